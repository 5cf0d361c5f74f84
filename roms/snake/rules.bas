' The rules, for one snake or two. Nothing here draws, plays a sound or reads a key.
DEFINT a-z

CONST field_size = 40, start_length = 5
CONST start_x = 20, start_y = 20   ' The head of a snake that plays alone.
CONST north = 0, east = 1, south = 2, west = 3   ' Clockwise, so opposite ways share parity.
CONST most_turns = 2      ' Enough for a U-turn; a longer queue feels like lag.
CONST best_streak = 5
CONST streak_slack = 10   ' Steps that may be wasted on the way to an apple.
CONST ring_size = field_size * field_size + 1   ' A full field, and the cell just left.

TYPE Segment
  x, y
  heading                 ' The way by which the head came into this cell.
  fed                     ' An apple was eaten here.
END TYPE

TYPE Snake
  body(ring_size - 1) AS Segment   ' A ring: a step writes one new head, and nothing else moves.
  head, length            ' The head's slot in the ring, and how many slots count.
  aim AS Segment          ' The head to come.
  turns(most_turns)       ' Slot 1 is played next.
  waiting
  score, streak, crashed
END TYPE

TYPE Food
  x, y
  fresh, freshest         ' Steps left in which it keeps a streak going, and how many it began with.
END TYPE

DIM snakes(1) AS Snake, apple AS Food
DIM taken(field_size - 1, field_size - 1)
snake_count = 1
empty_cells = 0

SUB start_round(players)
  ERASE snakes
  snake_count = players
  empty_cells = field_size * field_size
  FOR y = 0 TO field_size - 1
    FOR x = 0 TO field_size - 1
      taken(x, y) = FALSE
      IF is_wall(x, y) THEN take x, y
    NEXT
  NEXT
  IF players = 1 THEN
    hatch snakes(0), start_x, start_y, east
  ELSE
    hatch snakes(0), 20, 17, east
    hatch snakes(1), 19, 22, west
  END IF
  place_apple
END SUB

' Lays out a new snake, with its head at x, y.
SUB hatch(s AS Snake, x, y, heading)
  s.aim.heading = heading
  FOR behind = start_length - 1 TO 0 STEP -1
    s.aim.x = x - behind * across(heading)
    s.aim.y = y - behind * down(heading)
    push_head s
  NEXT
  s.length = start_length
END SUB

' Keeps a turn for a later step. It is judged against the last turn in the queue,
' so two quick taps cannot fold the snake back into its own neck.
SUB queue_turn(s AS Snake, way)
  IF s.waiting = most_turns OR way MOD 2 = last_way(s) MOD 2 THEN EXIT SUB
  s.waiting += 1
  s.turns(s.waiting) = way
END SUB

' The way that a snake will face once its queue is played.
FUNCTION last_way(s AS Snake)
  IF s.waiting > 0 THEN RETURN s.turns(s.waiting)
  RETURN s.aim.heading
END FUNCTION

' Moves every snake one cell. All tails leave before any head arrives, so a snake
' may follow a tail closely, and neither player has the advantage of going first.
SUB step_snakes
  FOR n = 0 TO snake_count - 1
    take_aim snakes(n)
    IF NOT snakes(n).aim.fed THEN lift_tail snakes(n)
  NEXT
  FOR n = 0 TO snake_count - 1
    snakes(n).crashed = is_blocked(snakes(n).aim.x, snakes(n).aim.y) OR heads_meet()
  NEXT
  FOR n = 0 TO snake_count - 1
    IF NOT snakes(n).crashed THEN advance snakes(n)
  NEXT
  apple.fresh = MAX(0, apple.fresh - 1)
  IF apple.fresh = 0 THEN snakes(0).streak = 0 : snakes(1).streak = 0
  IF taken(apple.x, apple.y) AND empty_cells > 0 THEN place_apple
END SUB

FUNCTION round_is_over()
  RETURN snakes(0).crashed OR snakes(1).crashed OR empty_cells = 0
END FUNCTION

' The snake that won a duel's round, or -1 for a draw. A full field goes to the longer.
FUNCTION round_winner()
  IF snakes(0).crashed AND snakes(1).crashed THEN RETURN -1
  IF snakes(1).crashed THEN RETURN 0
  IF snakes(0).crashed THEN RETURN 1
  IF snakes(0).length > snakes(1).length THEN RETURN 0
  IF snakes(1).length > snakes(0).length THEN RETURN 1
  RETURN -1
END FUNCTION

SUB take_aim(s AS Snake)
  IF s.waiting > 0 THEN
    s.aim.heading = s.turns(1)
    s.waiting -= 1
    FOR turn = 1 TO s.waiting
      s.turns(turn) = s.turns(turn + 1)
    NEXT
  END IF
  s.aim.x += across(s.aim.heading)
  s.aim.y += down(s.aim.heading)
  s.aim.fed = s.aim.x = apple.x AND s.aim.y = apple.y
END SUB

SUB advance(s AS Snake)
  push_head s
  IF NOT s.aim.fed THEN EXIT SUB
  s.length += 1
  s.streak = MIN(s.streak + 1, best_streak)
  s.score += apple_points(s)
END SUB

FUNCTION apple_points(s AS Snake)
  RETURN speeds(speed).points * s.streak
END FUNCTION

SUB push_head(s AS Snake)
  s.head = (s.head + 1) MOD ring_size
  s.body(s.head) = s.aim
  take s.aim.x, s.aim.y
END SUB

SUB lift_tail(s AS Snake)
  LOCAL tail = slot(s, s.length - 1)
  taken(s.body(tail).x, s.body(tail).y) = FALSE
  empty_cells += 1
END SUB

SUB take(x, y)
  taken(x, y) = TRUE
  empty_cells -= 1
END SUB

' Counts its way to an empty cell, so that the last one is found as quickly as the first.
SUB place_apple
  LOCAL skip = RANDOM(0, empty_cells - 1)
  FOR y = 0 TO field_size - 1
    FOR x = 0 TO field_size - 1
      IF taken(x, y) THEN CONTINUE
      IF skip = 0 THEN
        apple.x = x : apple.y = y
        apple.freshest = streak_slack + MAX(steps_to_apple(snakes(0)), steps_to_apple(snakes(snake_count - 1)))
        apple.fresh = apple.freshest
        EXIT SUB
      END IF
      skip -= 1
    NEXT
  NEXT
END SUB

FUNCTION steps_to_apple(s AS Snake)
  RETURN ABS(apple.x - s.aim.x) + ABS(apple.y - s.aim.y)
END FUNCTION

FUNCTION is_blocked(x, y)
  RETURN x < 0 OR y < 0 OR x >= field_size OR y >= field_size OR taken(x, y)
END FUNCTION

FUNCTION heads_meet()
  RETURN snake_count = 2 AND snakes(0).aim.x = snakes(1).aim.x AND snakes(0).aim.y = snakes(1).aim.y
END FUNCTION

' Where the ring keeps the segment that is so many cells behind the head.
FUNCTION slot(s AS Snake, behind)
  RETURN (s.head - behind + ring_size) MOD ring_size
END FUNCTION

' What a step that way adds to x, and to y.
FUNCTION across(way)
  RETURN (way = west) - (way = east)
END FUNCTION

FUNCTION down(way)
  RETURN (way = north) - (way = south)
END FUNCTION
