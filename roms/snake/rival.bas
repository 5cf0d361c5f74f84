' The computer's snake. It takes the shortest way to the apple that leaves it room to move.
DEFINT a-z

CONST rival_quota = 7
CONST unreached = 0

TYPE Place
  x, y
END TYPE

DIM steps_from(full_size - 1, full_size - 1)   ' Filled by flood, from 1.

' It overlooks a new apple for so many steps, which is what gives a player the chance.
SUB steer_rival(s AS Snake, dawdle)
  LOCAL ways() = [s.aim.heading, (s.aim.heading + 1) MOD 4, (s.aim.heading + 3) MOD 4]
  LOCAL costs(), x, y, chosen = 0, _reached
  IF apple.freshest - apple.fresh >= dawdle OR apple.fresh = 0 THEN
    _reached = flood(apple.x, apple.y, full_size * full_size, s.aim)
  ELSE
    ERASE steps_from
  END IF
  FOR EACH way IN ways
    APPEND costs, distance_cost(s.aim.x + across(way), s.aim.y + down(way))
  NEXT
  FOR i = 0 TO UBOUND(ways)
    x = s.aim.x + across(ways(i)) : y = s.aim.y + down(ways(i))
    costs(i) += danger_cost(s, x, y)
    IF costs(i) < costs(chosen) THEN chosen = i
  NEXT
  queue_turn s, ways(chosen)
END SUB

FUNCTION distance_cost(x, y)
  IF is_blocked(x, y) OR steps_from(x, y) = unreached THEN RETURN full_size * full_size
  RETURN steps_from(x, y)
END FUNCTION

' Any danger outweighs any distance: worst a wall, then a dead end, then a cell that another head may take.
FUNCTION danger_cost(s AS Snake, x, y)
  CONST weight = 2 * full_size * full_size
  LOCAL needed = MIN(COUNT(s.body) + start_length, empty_cells \ 3), cost = 0
  IF is_blocked(x, y) THEN RETURN 2 * weight * needed
  FOR EACH other IN snakes
    IF steps_to(Food{x = x, y = y}, other) = 1 THEN cost += weight \ 2
  NEXT
  RETURN cost + weight * MAX(0, needed - flood(x, y, needed, Segment{x = -1}))
END FUNCTION

' Spreads from a cell until it has reached that many, or the goal. It gives how many it reached.
FUNCTION flood(x, y, most, goal AS Segment)
  LOCAL queue() AS Place = [Place{x = x, y = y}]
  ERASE steps_from
  steps_from(x, y) = 1
  FOR EACH here IN queue
    IF COUNT(queue) >= most THEN EXIT FOR
    FOR way = north TO west
      x = here.x + across(way) : y = here.y + down(way)
      IF x = goal.x AND y = goal.y AND goal.x >= 0 THEN RETURN COUNT(queue)
      IF is_blocked(x, y) OR steps_from(x, y) <> unreached THEN CONTINUE
      steps_from(x, y) = steps_from(here.x, here.y) + 1
      APPEND queue, Place{x = x, y = y}
    NEXT
  NEXT
  RETURN COUNT(queue)
END FUNCTION
