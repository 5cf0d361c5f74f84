' The rules, for one snake or two. Nothing here draws, plays a sound or reads a key.
DEFINT a-z

ENUM north, east, south, west   ' Clockwise, so opposite ways share parity.
CONST start_length = 5
CONST most_turns = 2      ' Enough for a U-turn; a longer queue feels like lag.
CONST best_streak = 5
CONST streak_slack = 10   ' Steps that may be wasted on the way to an apple.
CONST nobody = -1

TYPE Segment
  x, y
  heading                 ' The way by which the head came into this cell.
  fed                     ' An apple was eaten here.
END TYPE

TYPE Snake
  body() AS Segment       ' Head first. A step adds a head and drops the tail, and nothing else moves.
  aim AS Segment          ' The head to come.
  turns()                 ' The first is played next.
  score, streak, eaten, crashed
END TYPE

TYPE Food
  kind, x, y
  fresh, freshest         ' Steps for which it stays at its best, and how many it began with.
END TYPE

DIM field AS Layout, snakes() AS Snake, apple AS Food
DIM taken(full_size - 1, full_size - 1)
empty_cells = 0
quota = 0                 ' The apples that win the round, or 0 if no number does.

SUB start_round(l AS Layout, players, apples_to_win)
  LOCAL middle = l.size \ 2
  ERASE snakes, taken
  field = l : quota = apples_to_win
  empty_cells = l.size * l.size
  FOR y = 0 TO l.size - 1
    FOR x = 0 TO l.size - 1
      IF is_wall(l, x, y) THEN take x, y
    NEXT
  NEXT
  IF players = 1 THEN
    hatch IF(l.size = full_size, middle, middle - 1), middle, east
  ELSE
    hatch middle, middle - 3, east
    hatch middle - 1, middle + 2, west
  END IF
  place_food apple
END SUB

' Lays out a new snake, with its head at x, y.
SUB hatch(x, y, heading)
  LOCAL s AS Snake
  FOR behind = start_length - 1 TO 0 STEP -1
    s.aim = Segment{x = x - behind * across(heading), y = y - behind * down(heading), heading = heading}
    push_head s
  NEXT
  APPEND snakes, s
END SUB

' Keeps a turn for a later step. It is judged against the last turn in the queue,
' so two quick taps cannot fold the snake back into its own neck.
SUB queue_turn(s AS Snake, way)
  IF COUNT(s.turns) < most_turns AND way MOD 2 <> last_way(s) MOD 2 THEN APPEND s.turns, way
END SUB

' The way that a snake will face once its queue is played.
FUNCTION last_way(s AS Snake)
  RETURN IF(COUNT(s.turns) > 0, s.turns(UBOUND(s.turns)), s.aim.heading)
END FUNCTION

' Moves every snake one cell. All tails leave before any head arrives, so a snake
' may follow a tail closely, and neither player has the advantage of going first.
SUB step_snakes
  FOR EACH s IN snakes
    take_aim s
    IF NOT s.aim.fed THEN vacate s.body(UBOUND(s.body))
  NEXT
  FOR EACH s IN snakes
    s.crashed = is_blocked(s.aim.x, s.aim.y) OR heads_meet()
  NEXT
  apple.fresh = MAX(0, apple.fresh - 1)
  FOR EACH s IN snakes
    IF NOT s.crashed THEN advance s
    IF apple.fresh = 0 THEN s.streak = 0
  NEXT
  IF taken(apple.x, apple.y) AND empty_cells > 0 THEN place_food apple
END SUB

FUNCTION round_is_over()
  FOR EACH s IN snakes
    IF s.crashed OR (quota > 0 AND s.eaten >= quota) THEN RETURN TRUE
  NEXT
  RETURN empty_cells = 0
END FUNCTION

' The snake that won a duel's round, or nobody. Without a crash, it is the longer.
FUNCTION round_winner()
  LOCAL lead = snakes(0).eaten - snakes(1).eaten
  IF snakes(0).crashed AND snakes(1).crashed THEN RETURN nobody
  IF snakes(1).crashed THEN RETURN 0
  IF snakes(0).crashed THEN RETURN 1
  RETURN IF(lead = 0, nobody, IF(lead > 0, 0, 1))
END FUNCTION

SUB take_aim(s AS Snake)
  IF COUNT(s.turns) > 0 THEN s.aim.heading = s.turns(0) : REMOVE s.turns, 0
  s.aim.x += across(s.aim.heading)
  s.aim.y += down(s.aim.heading)
  s.aim.fed = s.aim.x = apple.x AND s.aim.y = apple.y
END SUB

SUB advance(s AS Snake)
  push_head s
  IF NOT s.aim.fed THEN REMOVE s.body, UBOUND(s.body) : EXIT SUB
  s.eaten += 1
  s.streak = MIN(s.streak + 1, best_streak)
  s.score += apple_points(s)
END SUB

FUNCTION apple_points(s AS Snake)
  RETURN speeds(speed).points * MAX(s.streak, 1)
END FUNCTION

SUB push_head(s AS Snake)
  INSERT s.body, 0, s.aim
  take s.aim.x, s.aim.y
END SUB

SUB take(x, y)
  taken(x, y) = TRUE
  empty_cells -= 1
END SUB

SUB vacate(tail AS Segment)
  taken(tail.x, tail.y) = FALSE
  empty_cells += 1
END SUB

' Counts its way to an empty cell, so that the last one is found as quickly as the first.
SUB place_food(f AS Food)
  LOCAL skip = RANDOM(0, empty_cells - 1)
  FOR y = 0 TO field.size - 1
    FOR x = 0 TO field.size - 1
      IF taken(x, y) THEN CONTINUE
      IF skip = 0 THEN
        f.x = x : f.y = y
        f.freshest = streak_slack + MAX(steps_to(f, snakes(0)), steps_to(f, snakes(UBOUND(snakes))))
        f.fresh = f.freshest
        EXIT SUB
      END IF
      skip -= 1
    NEXT
  NEXT
END SUB

FUNCTION steps_to(f AS Food, s AS Snake)
  RETURN ABS(f.x - s.aim.x) + ABS(f.y - s.aim.y)
END FUNCTION

FUNCTION is_blocked(x, y)
  RETURN x < 0 OR y < 0 OR x >= field.size OR y >= field.size OR taken(x, y)
END FUNCTION

FUNCTION is_duel()
  RETURN COUNT(snakes) = 2
END FUNCTION

FUNCTION heads_meet()
  RETURN is_duel() AND snakes(0).aim.x = snakes(1).aim.x AND snakes(0).aim.y = snakes(1).aim.y
END FUNCTION

' What a step that way adds to x, and to y.
FUNCTION across(way)
  RETURN (way = west) - (way = east)
END FUNCTION

FUNCTION down(way)
  RETURN (way = north) - (way = south)
END FUNCTION
