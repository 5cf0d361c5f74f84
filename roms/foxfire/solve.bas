' title: Foxfire route finder
' A tool, and no part of the game. It searches each level by the game's own rules, and prints a
' thorough route that takes everything, then a quick one. A digit is the buttons for six frames.
' Run it with `cpc16 run solve.bas --headless`. It stops, and says where, at anything out of reach.
DEFINT a-z
INCLUDE "rules.bas"

CONST stride = 6, most_nodes = 200000, slots = 999983, far = 9999, worst_rank = 99999

TYPE Cell
  column, row
END TYPE

TYPE Node
  f AS Fox
  parent, reached
  behind                              ' The next node in the queue with the same rank.
END TYPE

DIM nodes(most_nodes) AS Node, queue(worst_rank), seen(slots), distance(511, 63), runner AS Fox
node_count = 0 : best_rank = 0 : search = 0 : target_x = 0 : target_y = 0

FOR number = 1 TO level_count
  PRINT #8, "thorough "; route$(number, TRUE)
  PRINT #8, "quick "; route$(number, FALSE)
NEXT

FUNCTION route$(number, thorough)
  LOCAL steps$
  load_level number
  start_fox runner
  DO
    aim thorough
    LOCAL leg$ = leg_to_target$(14 - 4 * thorough)
    FOR i = 0 TO LEN(leg$) * stride - 1
      IF NOT runner.home THEN advance runner, VAL(MID$(leg$, 1 + i \ stride, 1))
      LOCAL _caught = caught_firefly(runner)
    NEXT
    steps$ += leg$
  LOOP UNTIL runner.home
  RETURN steps$
END FUNCTION

' Aims at whatever is left that is nearest to the start, and at the den last of all.
SUB aim(thorough)
  LOCAL nearest = far + 1
  measure_from start_x \ tile, start_y \ tile - 1
  FOR i = 0 TO UBOUND(things)
    LOCAL column = things(i).x \ tile, row = things(i).y \ tile - 1
    IF things(i).kind = den THEN
      IF nearest > far THEN nearest = far : target_x = column : target_y = row
    ELSEIF thorough AND things(i).kind = moonstone AND (runner.taken AND 1 << i) = 0 THEN
      IF distance(column, row) < nearest THEN
        nearest = distance(column, row) : target_x = column : target_y = row
      END IF
    END IF
  NEXT
  FOR x = 0 TO MAPWIDTH(level) - 1
    FOR y = 0 TO MAPHEIGHT(level) - 1
      IF thorough AND TILE$(level, x, y) = "o" AND distance(x, y) < nearest THEN
        nearest = distance(x, y) : target_x = x : target_y = y
      END IF
    NEXT
  NEXT
  measure_from target_x, target_y
END SUB

' Fills `distance` with the cells that a bird would fly from one place.
SUB measure_from(column, row)
  LOCAL cells() AS Cell = [Cell{column = column, row = row}]
  FOR x = 0 TO MAPWIDTH(level) - 1
    FOR y = 0 TO MAPHEIGHT(level) - 1 : distance(x, y) = far : NEXT
  NEXT
  distance(column, row) = 0
  FOR EACH here IN cells
    FOR side = 0 TO 3
      column = here.column + (side = 0) - (side = 1) : row = here.row + (side = 2) - (side = 3)
      IF is_open(column, row) AND distance(column, row) = far THEN
        distance(column, row) = distance(here.column, here.row) + 1
        APPEND cells, Cell{column = column, row = row}
      END IF
    NEXT
  NEXT
END SUB

' A best-first search, which ends on firm ground or in the den. More greed is quicker but less exact.
FUNCTION leg_to_target$(greed)
  LOCAL n AS Node, to_den = TILE$(level, target_x, target_y) = "g"
  ERASE queue
  search += 1 : node_count = 0 : best_rank = 0
  n.f = runner
  enqueue n, greed
  DO
    WHILE queue(best_rank) = 0
      best_rank += 1
      ASSERT best_rank < worst_rank, $"no way to {target_x}, {target_y}"
    WEND
    LOCAL at = queue(best_rank)
    queue(best_rank) = nodes(at).behind
    FOR buttons = 0 TO 6
      IF buttons = 3 OR buttons = 0 AND nodes(at).f.clock = 0 THEN CONTINUE
      n = nodes(at) : n.parent = at
      take_stride n, buttons
      IF n.f.faint > 0 OR n.f.home AND NOT to_den THEN CONTINUE
      IF n.f.home OR NOT to_den AND n.reached AND is_settled(n.f) THEN RETURN path$(n)
      enqueue n, greed
    NEXT
  LOOP
END FUNCTION

SUB take_stride(n AS Node, buttons)
  FOR _frame = 1 TO stride
    advance n.f, buttons
    IF n.f.faint > 0 OR n.f.home THEN EXIT SUB
    LOCAL across = n.f.x \ fine - target_x * tile, down = n.f.y \ fine - target_y * tile
    IF across > -4 AND across < tile + 4 AND down > 2 AND down < tile + 10 THEN n.reached = TRUE
  NEXT
END SUB

' Whether a fox would still be safe on the ground after a rest.
FUNCTION is_settled(f AS Fox)
  LOCAL rested AS Fox
  rested = f
  FOR _frame = 1 TO 6 * stride
    IF NOT rested.grounded OR rested.faint > 0 THEN RETURN FALSE
    advance rested, 0
  NEXT
  RETURN TRUE
END FUNCTION

' Leaves out a fox that is much like one already met.
SUB enqueue(n AS Node, greed)
  LOCAL speed = n.f.dx \ 20
  IF weather = icy AND n.f.grounded THEN speed = n.f.dx \ stride
  LOCAL key = (((n.f.x \ 96) * 211 + n.f.y \ 96 + 20) * 13 + speed + 6) * 11 + n.f.dy \ 32 + 5
  key = (((key * 2 - n.reached) * 2 + n.f.buttons \ jump_button) * 16 + n.f.clock \ 30 MOD 16) MOD slots
  IF seen(key) = search THEN EXIT SUB
  seen(key) = search
  LOCAL row = CLAMP(n.f.y \ fine - 1, 0, level_height - 1) \ tile
  LOCAL rank = n.f.clock - runner.clock
  IF NOT n.reached THEN rank += 100 + greed * distance(n.f.x \ fine \ tile, row)
  rank = MIN(rank, worst_rank)
  node_count += 1
  ASSERT node_count <= most_nodes, $"gave up on {target_x}, {target_y}"
  n.behind = queue(rank)
  nodes(node_count) = n
  queue(rank) = node_count
  best_rank = MIN(best_rank, rank)
END SUB

FUNCTION path$(n AS Node)
  IF n.parent = 0 THEN RETURN ""
  RETURN path$(nodes(n.parent)) + HEX$(n.f.buttons)
END FUNCTION
