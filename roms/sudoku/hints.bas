' Turns the easiest deduction into a hint: its name, a reason, and cells and marks to light up.
DEFINT a-z
INCLUDE "board.bas"
INCLUDE "logic.bas"

DIM technique_names$() = ["MISTAKE", "HIDDEN SINGLE", "LAST CELL", "HIDDEN SINGLE", "NAKED SINGLE", "POINTING", "CLAIMING",
  "NAKED PAIR", "HIDDEN PAIR", "NAKED TRIPLE", "HIDDEN TRIPLE", "NAKED QUAD", "HIDDEN QUAD",
  "X-WING", "SWORDFISH", "JELLYFISH", "XY-WING", "XYZ-WING", "TRIAL & ERROR"]

' Shows the next step. The grid must not be complete.
SUB show_hint
  LOCAL cell = first_mistake()
  hint_shown = TRUE
  IF cell >= 0 THEN
    found.technique = mistake : found.placed = choice_of(cell, digits(cell))
    point_at cell, pink
    say "MISTAKE", $"This {digits(cell)} does not belong here.", pink
    EXIT SUB
  END IF
  study_grid
  deduce
  SELECT CASE found.technique
    CASE box_single TO naked_single: light_single
    CASE beyond_patterns: choose_gift
    CASE ELSE: light_pattern
  END SELECT
  say technique_names$(found.technique), reason$(), bright_green
END SUB

' Does what the hint on show says.
SUB follow_hint
  SELECT CASE found.technique
    CASE mistake: digits(found.placed \ 9) = 0
    CASE box_single TO naked_single, beyond_patterns: write_digit found.placed \ 9, digit_of(found.placed)
    CASE ELSE
      FOR EACH victim IN found.victims
        ruled_out(victim \ 9) OR= digit_bit(digit_of(victim))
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
  IF found.technique <> last_in_line THEN light_blockers found.reasons(0)
  point_at target, bright_green
END SUB

' Shows why a rule has lost its other options: each is crossed out, with a line from the digit
' that blocks it. One that an earlier hint ruled out has no such digit.
SUB light_blockers(rule)
  LOCAL choice, cell, blocker
  FOR place = 0 TO 8
    choice = choice_at(rule, place) : cell = choice \ 9
    IF digits(cell) > 0 OR (now.options(rule) AND 1 << place) <> 0 THEN CONTINUE
    IF rule > last_cell THEN barred(cell) = TRUE
    blocker = blocker_of(choice)
    IF blocker < 0 THEN CONTINUE
    tint(blocker) = orange
    IF rule > last_cell AND (blocker \ 9 = cell \ 9 OR blocker MOD 9 = cell MOD 9) THEN APPEND rays, Ray{from = blocker, onto = cell}
  NEXT
END SUB

' A cell with the choice's digit that sees the choice's cell, or -1. One that is lit already is best.
FUNCTION blocker_of(choice)
  LOCAL best = -1
  FOR cell = 0 TO last_cell
    IF digits(cell) = digit_of(choice) AND sees(cell, choice \ 9) AND (best < 0 OR tint(cell) = orange) THEN best = cell
  NEXT
  RETURN best
END FUNCTION

SUB light_pattern
  LOCAL cell
  showing_candidates = TRUE
  FOR EACH victim IN found.victims
    cell = victim \ 9
    doomed(cell) OR= digit_bit(digit_of(victim))
    point_at cell, yellow
  NEXT
  FOR EACH rule IN found.reasons
    FOR place = 0 TO 8
      IF now.options(rule) AND 1 << place THEN light_candidate choice_at(rule, place)
    NEXT
    IF found.technique <= claiming OR found.technique = hidden_pair THEN light_blockers rule
  NEXT
  IF found.technique < xy_wing THEN EXIT SUB
  tint(found.reasons(0)) = orange
  FOR wing = 1 TO 2
    APPEND rays, Ray{from = found.reasons(0), onto = found.reasons(wing)}
  NEXT
END SUB

SUB light_candidate(choice)
  tint(choice \ 9) = bright_cyan
  vital(choice \ 9) OR= digit_bit(digit_of(choice))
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

FUNCTION reason$()
  LOCAL unit$ = unit_name$(found.unit), placed = digit_of(found.placed), size = COUNT(found.reasons)
  LOCAL lost = IF(COUNT(found.victims) > 0, digit_of(found.victims(0)), 0)
  SELECT CASE found.technique
    CASE box_single, line_single
      IF COUNT(rays) = 0 THEN RETURN $"In this {unit$}, {placed} fits only the green cell."
      RETURN $"Orange {placed}s bar all of this {unit$} but the green cell."
    CASE last_in_line: RETURN $"This {unit$} lacks only a {placed}."
    CASE naked_single
      IF ruled_out(found.placed \ 9) <> 0 THEN RETURN $"Orange digits and past hints leave only {placed} for the green cell."
      RETURN $"The orange digits leave only {placed} for the green cell."
    CASE pointing: RETURN $"This box's {lost} is in a blue cell, so not further along the line."
    CASE claiming: RETURN $"This {unit$}'s {lost} is in a blue cell, so not elsewhere in that box."
    CASE naked_pair, naked_triple, naked_quad: RETURN $"The blue cells use up {set_digits$()} in this {unit$}."
    CASE hidden_pair, hidden_triple, hidden_quad: RETURN $"{set_digits$()} fit only the blue cells of this {unit$}, and fill them."
    CASE x_wing, swordfish, jellyfish: RETURN $"The blue {lost}s of {size} {unit$}s use up {size} {unit_name$(first_row + first_column - found.unit)}s."
    CASE xy_wing: RETURN $"The orange pivot makes one blue wing {lost}, so no yellow is {lost}."
    CASE xyz_wing: RETURN $"The orange pivot or a blue wing is {lost}, so no yellow is {lost}."
    CASE ELSE: RETURN $"No pattern that I know helps. Only {placed} works in the green cell."
  END SELECT
END FUNCTION

FUNCTION unit_name$(unit)
  RETURN IF(unit < first_row, "box", IF(unit < first_column, "row", "column"))
END FUNCTION

' The digits of a subset, as "2,5,7".
FUNCTION set_digits$()
  LOCAL bits, names$()
  FOR EACH rule IN found.reasons
    bits OR= IF(rule <= last_cell, candidates(rule), digit_bit(digit_of(choice_at(rule, 0))))
  NEXT
  FOR digit = 1 TO 9
    IF bits AND digit_bit(digit) THEN APPEND names$, number$(digit)
  NEXT
  RETURN JOIN$(names$(), ",")
END FUNCTION
