' Counts a grid's solutions, up to two. It takes every single, naked or hidden, and then guesses
' at the rule with the fewest options. Rules that have led to dead ends are preferred, so a
' contradiction in one corner of a sparse grid is not found afresh under every guess elsewhere.
DEFINT a-z
INCLUDE "rules.bas"

DIM solution(last_cell), other_solution(last_cell)
DIM trial(last_cell), dead_ends(last_rule)
solutions = 0 : solutions_wanted = 0 : guess_at_random = FALSE

' Sets `solutions` to 0, 1, or 2 for more, and leaves what it found in solution() and other_solution().
' The grid must have no clashes.
SUB count_solutions(grid())
  solutions_wanted = 2 : guess_at_random = FALSE
  start_search grid()
END SUB

' Leaves a random full grid in solution().
SUB find_random_grid
  LOCAL blank(last_cell)
  solutions_wanted = 1 : guess_at_random = TRUE
  start_search blank()
END SUB

SUB start_search(grid())
  solutions = 0
  ERASE dead_ends
  copy_grid grid(), trial()
  set_position grid()
  search
END SUB

SUB search
  LOCAL before AS Position, rule, choice
  WHILE take_singles()
    rule = tightest_rule()
    IF rule < 0 THEN keep_solution : EXIT SUB
    choice = guess(rule)
    before = now
    try choice
    search
    IF solutions = solutions_wanted THEN EXIT SUB
    now = before
    ERASE urgent
    strike choice
  WEND
END SUB

SUB try(choice)
  trial(choice \ 9) = choice MOD 9 + 1
  take choice
END SUB

' Says whether every rule can still be met.
FUNCTION take_singles()
  LOCAL rule
  WHILE COUNT(urgent) > 0
    rule = urgent(UBOUND(urgent))
    REMOVE urgent, UBOUND(urgent)
    IF now.options(rule) = met THEN CONTINUE
    IF now.options(rule) = 0 THEN dead_ends(rule) += 1 : RETURN FALSE
    try choice_at(rule, LOWBIT(now.options(rule)))
  WEND
  RETURN TRUE
END FUNCTION

' Gives -1 when all are met.
FUNCTION tightest_rule()
  LOCAL best = -1, best_score = 0, score, left
  FOR rule = 0 TO last_rule
    IF now.options(rule) < met THEN
      left = BITCOUNT(now.options(rule))
      score = 1000 * (1 + dead_ends(rule)) \ (left * left * left)
      IF score > best_score THEN best = rule : best_score = score
    END IF
  NEXT
  RETURN best
END FUNCTION

FUNCTION guess(rule)
  LOCAL options = now.options(rule)
  IF guess_at_random THEN
    FOR _skipped = 2 TO RANDOM(1, BITCOUNT(options))
      options AND= options - 1
    NEXT
  END IF
  RETURN choice_at(rule, LOWBIT(options))
END FUNCTION

SUB keep_solution
  solutions += 1
  IF solutions = 1 THEN copy_grid trial(), solution() ELSE copy_grid trial(), other_solution()
END SUB
