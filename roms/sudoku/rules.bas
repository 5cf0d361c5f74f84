' Sudoku as 324 rules, each of which exactly one choice must meet. A choice is a digit in a cell.
' Rules 0 to 80 say "this cell has a digit"; the rest say "this unit has this digit somewhere".
' Seen so, a naked single and a hidden single are one thing: a rule with one option left.
DEFINT a-z

CONST last_cell = 80, last_rule = 323, all_nine = 511
CONST first_box = 0, first_row = 9, first_column = 18, last_unit = 26
CONST met = 512                       ' The options of a rule that needs nothing more.

TYPE Position
  options(last_rule)                  ' A bit for each choice that could still meet the rule.
END TYPE

DIM now AS Position
DIM unit_cell(last_unit, 8)
DIM choice_at(last_rule, 8)           ' The choice that each bit of a rule stands for.
DIM rule_of(728, 3), bit_of(728, 3)   ' A choice's four rules (cell, box, row, column), and its bit in each.
DIM urgent()                          ' A stack of rules that are down to one option, or none.
link_rules

SUB link_rules
  LOCAL row, column
  FOR cell = 0 TO last_cell
    row = cell \ 9 : column = cell MOD 9
    FOR digit = 1 TO 9
      link choice_of(cell, digit), 0, cell, digit - 1
    NEXT
    join_unit cell, box_of(cell), 3 * (row MOD 3) + column MOD 3
    join_unit cell, first_row + row, column
    join_unit cell, first_column + column, row
  NEXT
END SUB

SUB join_unit(cell, unit, place)
  unit_cell(unit, place) = cell
  FOR digit = 1 TO 9
    link choice_of(cell, digit), 1 + unit \ 9, unit_rule(unit, digit), place
  NEXT
END SUB

SUB link(choice, side, rule, place)
  choice_at(rule, place) = choice
  rule_of(choice, side) = rule
  bit_of(choice, side) = 1 << place
END SUB

FUNCTION choice_of(cell, digit)
  RETURN 9 * cell + digit - 1
END FUNCTION

FUNCTION digit_of(choice)
  RETURN choice MOD 9 + 1
END FUNCTION

FUNCTION digit_bit(digit)
  RETURN (1 << digit) >> 1
END FUNCTION

FUNCTION unit_rule(unit, digit)
  RETURN 80 + 9 * unit + digit
END FUNCTION

FUNCTION unit_of(rule)
  RETURN rule \ 9 - 9
END FUNCTION

FUNCTION box_of(cell)
  RETURN 3 * (cell \ 27) + (cell MOD 9) \ 3
END FUNCTION

' Whether two different cells share a row, a column or a box.
FUNCTION sees(a, b)
  RETURN a <> b AND (a \ 9 = b \ 9 OR a MOD 9 = b MOD 9 OR box_of(a) = box_of(b))
END FUNCTION

' Sets the position from a grid of digits, with 0 for a blank.
SUB set_position(grid())
  ERASE now
  FOR cell = 0 TO last_cell
    IF grid(cell) > 0 THEN meet_rules 9 * cell + grid(cell) - 1
  NEXT
  FOR cell = 0 TO last_cell
    IF grid(cell) > 0 THEN CONTINUE
    FOR choice = 9 * cell TO 9 * cell + 8
      IF (now.options(rule_of(choice, 1)) OR now.options(rule_of(choice, 2)) OR now.options(rule_of(choice, 3))) < met THEN allow choice
    NEXT
  NEXT
  ERASE urgent
  FOR rule = 0 TO last_rule
    IF now.options(rule) < met AND BITCOUNT(now.options(rule)) < 2 THEN APPEND urgent, rule
  NEXT
END SUB

' This and allow are written out in full, because the generator spends most of its time in them.
SUB meet_rules(choice)
  now.options(rule_of(choice, 0)) = met
  now.options(rule_of(choice, 1)) = met
  now.options(rule_of(choice, 2)) = met
  now.options(rule_of(choice, 3)) = met
END SUB

SUB allow(choice)
  now.options(rule_of(choice, 0)) OR= bit_of(choice, 0)
  now.options(rule_of(choice, 1)) OR= bit_of(choice, 1)
  now.options(rule_of(choice, 2)) OR= bit_of(choice, 2)
  now.options(rule_of(choice, 3)) OR= bit_of(choice, 3)
END SUB

' Rules out a choice that is still open.
SUB strike(choice)
  LOCAL rule
  FOR side = 0 TO 3
    rule = rule_of(choice, side)
    now.options(rule) XOR= bit_of(choice, side)
    IF BITCOUNT(now.options(rule)) < 2 THEN APPEND urgent, rule
  NEXT
END SUB

' Makes a choice, and rules out its rivals.
SUB take(choice)
  LOCAL rule
  FOR side = 0 TO 3
    rule = rule_of(choice, side)
    WHILE now.options(rule) <> bit_of(choice, side)
      strike choice_at(rule, LOWBIT(now.options(rule) XOR bit_of(choice, side)))
    WEND
  NEXT
  meet_rules choice
END SUB

' The digits that a cell could still take, as bits.
FUNCTION candidates(cell)
  RETURN now.options(cell) AND all_nine
END FUNCTION

' Flags every cell whose digit is twice in a unit, and says whether there is any.
FUNCTION find_clashes(grid(), clashing())
  LOCAL seen, twice, found = FALSE
  ERASE clashing
  FOR unit = 0 TO last_unit
    seen = 0 : twice = 0
    FOR place = 0 TO 8
      twice OR= seen AND digit_bit(grid(unit_cell(unit, place)))
      seen OR= digit_bit(grid(unit_cell(unit, place)))
    NEXT
    IF twice = 0 THEN CONTINUE
    found = TRUE
    FOR place = 0 TO 8
      IF twice AND digit_bit(grid(unit_cell(unit, place))) THEN clashing(unit_cell(unit, place)) = TRUE
    NEXT
  NEXT
  RETURN found
END FUNCTION

SUB copy_grid(source(), target())
  FOR cell = 0 TO last_cell
    target(cell) = source(cell)
  NEXT
END SUB

' Any character but 1 to 9 is a blank.
SUB read_grid(text$, grid())
  FOR cell = 0 TO last_cell
    grid(cell) = INSTR("123456789", MID$(text$, cell + 1, 1))
  NEXT
END SUB

FUNCTION grid_text$(grid())
  LOCAL text$
  FOR cell = 0 TO last_cell
    text$ += CHR$(ASC("0") + grid(cell))
  NEXT
  RETURN text$
END FUNCTION
