' Makes puzzles. It fills a random grid, takes clues away in opposite pairs while one solution
' remains, and grades what is left. If the grade is wrong it starts again.
DEFINT a-z
INCLUDE "solver.bas"
INCLUDE "logic.bas"

CONST own_level = 0, gentle = 1, steady = 2, tricky = 3, fiendish = 4
' After so many tries, about 5 seconds, a fiendish puzzle may need more than the hints can explain.
CONST fussy_tries = 150

FUNCTION level_name$(level)
  RETURN TRIM$(MID$("Your ownGentle  Steady  Tricky  Fiendish", 8 * level + 1, 8))
END FUNCTION

' Fills both grids, unless the player interrupts.
SUB make_puzzle(level, puzzle(), full())
  LOCAL tries
  DO
    tries += 1
    find_random_grid
    copy_grid solution(), full()
    copy_grid solution(), puzzle()
    dig puzzle(), fewest_clues(level)
  LOOP UNTIL interrupted OR suits(level, hardest_technique(puzzle()), tries)
END SUB

' Easy puzzles keep spare clues, so that there is usually more than one way forward.
FUNCTION fewest_clues(level)
  IF level = gentle THEN RETURN 36
  IF level = steady THEN RETURN 28
  RETURN 0
END FUNCTION

' People differ on how hard a line's last cell is, and a quad. No level has either as its hardest step.
FUNCTION suits(level, hardest, tries)
  SELECT CASE hardest
    CASE box_single: RETURN level = gentle
    CASE line_single, naked_single: RETURN level = steady
    CASE pointing TO hidden_triple: RETURN level = tricky
    CASE x_wing TO xyz_wing: RETURN level = fiendish
    CASE beyond_patterns: RETURN level = fiendish AND tries > fussy_tries
    CASE ELSE: RETURN FALSE
  END SELECT
END FUNCTION

SUB dig(puzzle(), fewest)
  CONST centre = last_cell \ 2
  LOCAL order(centre), left = 81, cell, twin, digit, twin_digit
  FOR i = 0 TO centre
    cell = RANDOM(0, i)
    order(i) = order(cell) : order(cell) = i
  NEXT
  FOR i = 0 TO centre
    IF left <= fewest OR interrupted THEN EXIT SUB
    cell = order(i) : twin = last_cell - cell
    digit = puzzle(cell) : twin_digit = puzzle(twin)
    puzzle(cell) = 0 : puzzle(twin) = 0
    IF count_solutions(puzzle()) > 1 THEN
      puzzle(cell) = digit : puzzle(twin) = twin_digit
    ELSE
      left -= 2 + (cell = twin)
    END IF
  NEXT
END SUB
