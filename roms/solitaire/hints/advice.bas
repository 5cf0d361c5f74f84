' Works out a hint: a jump that wins, or else the jump that lost the game. It runs as a task.
DEFINT a-z
INCLUDE "beam.bas"
INCLUDE "table.bas"
INCLUDE "table_data.bas"

CONST failed_size = 500009
CONST english_effort = 1 << 62, french_effort = 500000
CONST most_searched_french = 16     ' With more pegs than this, the beam goes first.

ENUM winnable, lost, unsure

TYPE Advice
  verdict
  best AS Jump       ' If winnable.
  lost_at            ' If lost, the first jump, from 1, that is known to leave no win.
  exact              ' Whether there was a win before that jump.
END TYPE

DIM advice AS Advice, asked AS Game

' Gives the task. Once that has ended, `advice` is ready.
FUNCTION start_advice(g AS Game)
  asked = g
  RETURN START(@think)
END FUNCTION

SUB think
  LOCAL failed(failed_size - 1)
  prepare_search asked.problem
  effort = IF(puzzle.holes = english, english_effort, french_effort)
  advice = Advice{verdict = lost, lost_at = tabled_mistake(), exact = TRUE}
  IF advice.lost_at > 0 THEN EXIT SUB
  IF BITCOUNT(asked.pegs) > fewest_tabled AND puzzle.holes = english OR finds_win(asked.pegs, failed()) THEN
    advice = Advice{verdict = winnable, best = winning_jump()}
  ELSEIF effort < 0 THEN
    advice.verdict = unsure
  ELSE
    find_mistake failed()
  END IF
END SUB

' The first jump that the table knows to lose, or 0.
FUNCTION tabled_mistake()
  LOCAL pegs = asked.problem.pegs
  FOR n = 0 TO UBOUND(asked.history)
    pegs XOR= flips(asked.history(n))
    IF is_tabled(puzzle.holes, pegs) AND NOT table_wins(openings$, pegs) THEN RETURN n + 1
  NEXT
  RETURN 0
END FUNCTION

FUNCTION finds_win(pegs, failed())
  IF puzzle.holes = french AND BITCOUNT(pegs) > most_searched_french AND NOT HAS(plan, pegs) THEN
    IF beam_wins(pegs, 256) OR beam_wins(pegs, 1024) THEN RETURN TRUE
  END IF
  RETURN can_win(pegs, failed())
END FUNCTION

' Of those that the table or the plan knows, one that goes on with the chain if it can.
FUNCTION winning_jump() AS Jump
  LOCAL jumps() AS Jump, best AS Jump, after, landed = nowhere
  IF COUNT(asked.history) > 0 THEN landed = asked.history(UBOUND(asked.history)).target
  list_open_jumps asked, jumps()
  FOR EACH j IN jumps
    after = asked.pegs XOR flips(j)
    IF NOT IF(is_tabled(puzzle.holes, after), table_wins(openings$, after), plan(asked.pegs) = after) THEN CONTINUE
    IF j.source = landed THEN RETURN j
    IF best.source = best.target THEN best = j
  NEXT
  RETURN best
END FUNCTION

' Goes back until the game could be won. Each search starts with what the last one ruled out.
SUB find_mistake(failed())
  WHILE COUNT(asked.history) > 0
    advice.lost_at = COUNT(asked.history)
    undo_jump asked
    IF COUNT(asked.history) = 0 OR is_tabled(puzzle.holes, asked.pegs) THEN EXIT SUB
    IF finds_win(asked.pegs, failed()) THEN EXIT SUB
    IF effort < 0 THEN advice.exact = FALSE : EXIT SUB
  WEND
END SUB
