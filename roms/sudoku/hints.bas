' Turns the easiest deduction into a hint: its name, a reason, and cells and marks to light up.
DEFINT a-z
INCLUDE "board.bas"
INCLUDE "logic.bas"

CONST mistake = -1            ' In place of a technique: a digit on the grid is wrong.

' Shows the next step. The grid must not be complete.
SUB show_hint
  LOCAL cell = first_mistake()
  IF cell >= 0 THEN
    found.technique = mistake : found.placed = choice_of(cell, digits(cell))
    point_at cell, pink
    say "MISTAKE", "This " + number$(digits(cell)) + " does not belong here.", pink
    EXIT SUB
  END IF
  study_grid
  deduce
  SELECT CASE found.technique
    CASE box_single TO naked_single: light_single
    CASE beyond_patterns: choose_gift
    CASE ELSE: light_pattern
  END SELECT
  say technique_name$(), reason$(), bright_green
END SUB

' Does what the hint on show says.
SUB follow_hint
  SELECT CASE found.technique
    CASE mistake: digits(found.placed \ 9) = 0
    CASE box_single TO naked_single, beyond_patterns: write_digit found.placed \ 9, digit_of(found.placed)
    CASE ELSE
      FOR i = 0 TO found.victims - 1
        ruled_out(found.victim(i) \ 9) OR= digit_bit(digit_of(found.victim(i)))
      NEXT
      pencil_candidates
  END SELECT
END SUB

FUNCTION first_mistake()
  FOR cell = 0 TO last_cell
    IF digits(cell) > 0 AND digits(cell) <> answer(cell) THEN RETURN cell
  NEXT
  RETURN -1
END FUNCTION

SUB point_at(cell, colour)
  tint(cell) = colour
  move_cursor cell
END SUB

' Lights the unit that is being searched, or for a naked single all that the cell sees.
SUB light_single
  LOCAL target = found.placed \ 9
  IF found.technique = naked_single THEN
    FOR cell = 0 TO last_cell
      IF sees(cell, target) THEN tint(cell) = bright_cyan
    NEXT
  ELSE
    FOR place = 0 TO 8
      tint(unit_cell(found.unit, place)) = bright_cyan
    NEXT
  END IF
  point_at target, bright_green
END SUB

SUB light_pattern
  LOCAL cell
  showing_candidates = TRUE
  FOR i = 0 TO found.victims - 1
    cell = found.victim(i) \ 9
    doomed(cell) OR= digit_bit(digit_of(found.victim(i)))
    point_at cell, yellow
  NEXT
  FOR i = 0 TO found.reasons - 1
    FOR place = 0 TO 8
      IF now.options(found.reason(i)) AND (1 << place) THEN tint(choice_at(found.reason(i), place) \ 9) = bright_cyan
    NEXT
  NEXT
END SUB

' With no pattern to show, it gives away the blank that has the fewest candidates.
SUB choose_gift
  LOCAL best, fewest = 10
  FOR cell = 0 TO last_cell
    IF digits(cell) = 0 AND BITCOUNT(candidates(cell)) < fewest THEN best = cell : fewest = BITCOUNT(candidates(cell))
  NEXT
  found.placed = choice_of(best, answer(best))
  point_at best, bright_green
END SUB

FUNCTION technique_name$()
  LOCAL name$
  RESTORE technique_names
  FOR _each = 1 TO found.technique
    READ name$
  NEXT
  RETURN name$
END FUNCTION

technique_names:
DATA HIDDEN SINGLE, LAST CELL, HIDDEN SINGLE, NAKED SINGLE, POINTING, CLAIMING
DATA NAKED PAIR, HIDDEN PAIR, NAKED TRIPLE, HIDDEN TRIPLE, NAKED QUAD, HIDDEN QUAD
DATA X-WING, SWORDFISH, JELLYFISH, XY-WING, XYZ-WING, TRIAL & ERROR

FUNCTION reason$()
  LOCAL unit$ = unit_name$(found.unit), placed$ = number$(digit_of(found.placed))
  LOCAL lost$ = number$(digit_of(found.victim(0))), size$ = number$(found.reasons)
  SELECT CASE found.technique
    CASE box_single, line_single: RETURN "In this " + unit$ + ", " + placed$ + " fits only the green cell."
    CASE last_in_line: RETURN "This " + unit$ + " lacks only a " + placed$ + "."
    CASE naked_single: RETURN "Only " + placed$ + " is left for the green cell."
    CASE pointing: RETURN "This box's " + lost$ + " is in a blue cell, so not further along the line."
    CASE claiming: RETURN "This " + unit$ + "'s " + lost$ + " is in a blue cell, so not elsewhere in that box."
    CASE naked_pair, naked_triple, naked_quad: RETURN "The blue cells use up " + set_digits$() + " in this " + unit$ + "."
    CASE hidden_pair, hidden_triple, hidden_quad: RETURN set_digits$() + " fit only the blue cells of this " + unit$ + ", and fill them."
    CASE x_wing, swordfish, jellyfish: RETURN "The blue " + lost$ + "s of " + size$ + " " + unit$ + "s use up " + size$ + " " + unit_name$(first_row + first_column - found.unit) + "s."
    CASE xy_wing, xyz_wing: RETURN "One blue cell must be " + lost$ + ", so no yellow cell can be."
    CASE ELSE: RETURN "No pattern that I know helps. Only " + placed$ + " works in the green cell."
  END SELECT
END FUNCTION

FUNCTION unit_name$(unit)
  IF unit < first_row THEN RETURN "box"
  IF unit < first_column THEN RETURN "row"
  RETURN "column"
END FUNCTION

' The digits of a subset, as "2,5,7".
FUNCTION set_digits$()
  LOCAL bits, rule, list$
  FOR i = 0 TO found.reasons - 1
    rule = found.reason(i)
    IF rule <= last_cell THEN bits OR= candidates(rule) ELSE bits OR= digit_bit(digit_of(choice_at(rule, 0)))
  NEXT
  FOR digit = 1 TO 9
    IF bits AND digit_bit(digit) THEN list$ += "," + number$(digit)
  NEXT
  RETURN MID$(list$, 2)
END FUNCTION
