' Makes puzzles. It fills a random grid, takes clues away in opposite pairs while one solution
' remains, and grades what is left. If the grade is wrong it starts again.
DEFINT a-z
INCLUDE "solver.bas"
INCLUDE "logic.bas"

ENUM own_level, gentle, steady, tricky, fiendish

' After so many tries, about 5 seconds, a fiendish puzzle may need more than the hints can explain.
CONST fussy_tries = 150

DIM level_names$() = ["Your own", "Gentle", "Steady", "Tricky", "Fiendish"]
' Easy puzzles keep spare clues, so that there is usually more than one way forward.
DIM fewest_clues() = [0, 36, 28, 0, 0]

SUB make_puzzle(level, puzzle(), full())
  LOCAL tries
  DO
    tries += 1
    find_random_grid
    copy_grid solution(), full()
    copy_grid solution(), puzzle()
    dig puzzle(), fewest_clues(level)
  LOOP UNTIL suits(level, hardest_technique(puzzle()), tries)
END SUB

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
  LOCAL order(), left = 81, twin, digit, twin_digit
  FOR i = 0 TO centre
    APPEND order, i
    SWAP order(i), order(RANDOM(0, i))
  NEXT
  FOR EACH cell IN order
    IF left <= fewest THEN EXIT SUB
    twin = last_cell - cell
    digit = puzzle(cell) : twin_digit = puzzle(twin)
    puzzle(cell) = 0 : puzzle(twin) = 0
    count_solutions puzzle()
    IF solutions > 1 THEN
      puzzle(cell) = digit : puzzle(twin) = twin_digit
    ELSE
      left -= IF(cell = twin, 1, 2)
    END IF
  NEXT
END SUB
