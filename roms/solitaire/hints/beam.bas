' Looks for a win where there are too many lines to try them all, as early on the French board.
' Jump by jump, it keeps only the positions whose pegs are closest to the centre.
DEFINT a-z
INCLUDE "search.bas"

TYPE Candidate
  pegs, spread
END TYPE

DIM spread_at(last_place)
FOR spot = 0 TO last_place
  spread_at(spot) = (column_of(spot) - 3) ^ 2 + (row_of(spot) - 3) ^ 2
NEXT

' A win goes into the plan. A failure proves nothing.
FUNCTION beam_wins(pegs, width)
  LOCAL beam() AS Candidate, found() AS Candidate, came_from(%), step_back = 1 << puzzle.goal
  APPEND beam, Candidate{pegs = pegs}
  WHILE COUNT(beam) > 0
    ERASE found
    FOR EACH parent IN beam
      add_children parent, found(), came_from()
    NEXT
    SORT found BY spread
    ERASE beam
    FOR i = 0 TO MIN(width, COUNT(found)) - 1
      APPEND beam, found(i)
    NEXT
  WEND
  WHILE HAS(came_from, step_back)
    plan(came_from(step_back)) = step_back
    step_back = came_from(step_back)
  WEND
  RETURN step_back = pegs
END FUNCTION

SUB add_children(parent AS Candidate, found() AS Candidate, came_from(%))
  LOCAL middles, middle, way, after
  FOR reach = 1 TO stride STEP stride - 1
    middles = jumpable(parent.pegs, puzzle.holes XOR parent.pegs, reach)
    WHILE middles <> 0
      middle = LOWBIT(middles)
      middles AND= middles - 1
      after = parent.pegs XOR 1 << middle XOR 1 << middle + reach XOR 1 << middle - reach
      IF HAS(came_from, after) THEN CONTINUE
      came_from(after) = parent.pegs
      way = IF(after >> middle + reach AND 1, reach, -reach)
      APPEND found, Candidate{pegs = after,
        spread = parent.spread + spread_at(middle + way) - spread_at(middle) - spread_at(middle - way)}
    WEND
  NEXT
END SUB
