' Solves as a person does: one deduction at a time, always the easiest that there is.
' The same deductions grade a puzzle and explain a hint.
DEFINT a-z
INCLUDE "rules.bas"

' Techniques, easiest first. A mistake is none: it is a wrong digit that a hint points out.
ENUM mistake, box_single, last_in_line, line_single, naked_single, pointing, claiming,
    naked_pair, hidden_pair, naked_triple, hidden_triple, naked_quad, hidden_quad,
    x_wing, swordfish, jellyfish, xy_wing, xyz_wing, beyond_patterns

TYPE Deduction
  technique
  unit                   ' Where it is, if it is in one unit.
  placed                 ' The choice that a single makes.
  reasons()              ' The rules whose options make the pattern.
  victims()              ' The choices that the pattern rules out.
END TYPE

DIM found AS Deduction
DIM family(8)            ' Nine rules whose bits mean the same: see find_set.

' The hardest technique that the grid needs. It must have one solution.
FUNCTION hardest_technique(grid())
  LOCAL hardest = box_single, blanks
  set_position grid()
  FOR cell = 0 TO last_cell
    IF grid(cell) = 0 THEN blanks += 1
  NEXT
  WHILE blanks > 0 AND hardest < beyond_patterns
    deduce
    hardest = MAX(hardest, found.technique)
    IF found.technique <= naked_single THEN take found.placed : blanks -= 1
    FOR EACH victim IN found.victims
      strike victim
    NEXT
  WEND
  RETURN hardest
END FUNCTION

' Leaves the position's easiest deduction in found.
SUB deduce
  ERASE found
  FOR technique = box_single TO xyz_wing
    found.technique = technique
    IF applies(technique) THEN EXIT SUB
  NEXT
  found = Deduction{technique = beyond_patterns}
END SUB

FUNCTION applies(technique)
  SELECT CASE technique
    CASE box_single: RETURN find_single(unit_rule(first_box, 1), unit_rule(first_row, 1) - 1)
    CASE last_in_line: RETURN find_last_in_line()
    CASE line_single: RETURN find_single(unit_rule(first_row, 1), last_rule)
    CASE naked_single: RETURN find_single(0, last_cell)
    CASE pointing: RETURN find_locked(unit_rule(first_box, 1), unit_rule(first_row, 1) - 1)
    CASE claiming: RETURN find_locked(unit_rule(first_row, 1), last_rule)
    CASE naked_pair, naked_triple, naked_quad: RETURN find_subset(2 + (technique - naked_pair) \ 2, TRUE)
    CASE hidden_pair, hidden_triple, hidden_quad: RETURN find_subset(2 + (technique - hidden_pair) \ 2, FALSE)
    CASE x_wing, swordfish, jellyfish: RETURN find_fish(2 + technique - x_wing)
    CASE ELSE: RETURN find_wing(2 + technique - xy_wing)
  END SELECT
END FUNCTION

FUNCTION find_single(first, last)
  FOR rule = first TO last
    IF BITCOUNT(now.options(rule) AND all_nine) = 1 THEN
      found.placed = choice_at(rule, LOWBIT(now.options(rule)))
      found.unit = unit_of(rule)
      APPEND found.reasons, rule
      RETURN TRUE
    END IF
  NEXT
  RETURN FALSE
END FUNCTION

FUNCTION find_last_in_line()
  LOCAL blanks
  FOR unit = first_row TO last_unit
    blanks = 0
    FOR place = 0 TO 8
      IF now.options(unit_cell(unit, place)) < met THEN blanks += 1
    NEXT
    IF blanks = 1 THEN RETURN find_single(unit_rule(unit, 1), unit_rule(unit, 9))
  NEXT
  RETURN FALSE
END FUNCTION

' Locked candidates: if all of a digit's places in one unit lie in a second, it has no other place there.
FUNCTION find_locked(first, last)
  LOCAL options
  FOR rule = first TO last
    options = now.options(rule) AND all_nine
    IF options = 0 OR BITCOUNT(options) > 3 THEN CONTINUE
    FOR side = 1 TO 3
      IF locks(rule, side) THEN RETURN TRUE
    NEXT
  NEXT
  RETURN FALSE
END FUNCTION

FUNCTION locks(rule, side)
  LOCAL options = now.options(rule), shared, choice
  LOCAL second = rule_of(choice_at(rule, LOWBIT(options)), side)
  WHILE options <> 0
    choice = choice_at(rule, LOWBIT(options))
    IF rule_of(choice, side) <> second THEN RETURN FALSE
    shared OR= bit_of(choice, side)
    options AND= options - 1
  WEND
  IF now.options(second) = shared THEN RETURN FALSE
  found.unit = unit_of(rule)
  APPEND found.reasons, rule
  add_victims second, NOT shared
  RETURN TRUE
END FUNCTION

' Naked: so many cells of a unit have only so many digits. Hidden: so many digits have only so many cells.
FUNCTION find_subset(size, naked)
  FOR unit = 0 TO last_unit
    FOR i = 0 TO 8
      family(i) = IF(naked, unit_cell(unit, i), unit_rule(unit, i + 1))
    NEXT
    found.unit = unit
    IF find_set(size, 0, 0, 0) THEN RETURN TRUE
  NEXT
  RETURN FALSE
END FUNCTION

' Fish: in so many rows a digit has only so many columns, or the other way round.
FUNCTION find_fish(size)
  FOR first = first_row TO first_column STEP 9
    FOR digit = 1 TO 9
      FOR i = 0 TO 8
        family(i) = unit_rule(first + i, digit)
      NEXT
      found.unit = first
      IF find_set(size, 0, 0, 0) THEN RETURN TRUE
    NEXT
  NEXT
  RETURN FALSE
END FUNCTION

' Subsets and fish are one idea: if n rules of a family have only n options between them,
' the rest of the family cannot have those. This grows such a set of members, as bits.
FUNCTION find_set(size, start, members, options)
  LOCAL wider
  IF BITCOUNT(members) = size THEN RETURN set_bites(members, options)
  FOR i = start TO 8
    wider = options OR now.options(family(i))
    IF wider < met AND BITCOUNT(wider) <= size AND find_set(size, i + 1, members OR (1 << i), wider) THEN RETURN TRUE
  NEXT
  RETURN FALSE
END FUNCTION

FUNCTION set_bites(members, options)
  FOR i = 0 TO 8
    IF (members AND (1 << i)) = 0 THEN add_victims family(i), options
  NEXT
  IF COUNT(found.victims) = 0 THEN RETURN FALSE
  FOR i = 0 TO 8
    IF members AND (1 << i) THEN APPEND found.reasons, family(i)
  NEXT
  RETURN TRUE
END FUNCTION

' Wings: a pivot with so many candidates sees two cells that have two each, and three digits in all.
FUNCTION find_wing(size)
  LOCAL wings()
  FOR pivot = 0 TO last_cell
    IF BITCOUNT(now.options(pivot)) <> size THEN CONTINUE
    ERASE wings
    FOR cell = 0 TO last_cell
      IF BITCOUNT(now.options(cell)) = 2 AND BITCOUNT(now.options(cell) AND now.options(pivot)) = size - 1 AND sees(cell, pivot) THEN
        FOR EACH wing IN wings
          IF wing_bites(pivot, wing, cell) THEN RETURN TRUE
        NEXT
        APPEND wings, cell
      END IF
    NEXT
  NEXT
  RETURN FALSE
END FUNCTION

' One of the three must take the digit that the wings share, so no cell that sees all its places can.
FUNCTION wing_bites(pivot, a, b)
  LOCAL shared = candidates(a) AND candidates(b)
  IF BITCOUNT(shared) <> 1 OR BITCOUNT(candidates(pivot) OR candidates(a) OR candidates(b)) <> 3 THEN RETURN FALSE
  FOR cell = 0 TO last_cell
    IF sees(cell, a) AND sees(cell, b) AND ((candidates(pivot) AND shared) = 0 OR sees(cell, pivot)) THEN add_victims cell, shared
  NEXT
  IF COUNT(found.victims) = 0 THEN RETURN FALSE
  found.reasons = [pivot, a, b]
  RETURN TRUE
END FUNCTION

SUB add_victims(rule, options)
  options AND= now.options(rule) AND all_nine
  WHILE options <> 0
    APPEND found.victims, choice_at(rule, LOWBIT(options))
    options AND= options - 1
  WEND
END SUB
