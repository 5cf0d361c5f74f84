' The grid as the player has it, and its history for undo and redo. It draws nothing.
DEFINT a-z
INCLUDE "rules.bas"

' A move is kept as text: a full stop, then 8 hex digits for each cell that changed. Two are the
' cell, and six the bits that flipped, so making the same changes again undoes them.
CONST change_length = 8, longest_history = 60000

DIM clues(last_cell), answer(last_cell), digits(last_cell)
DIM marks(last_cell)          ' Pencil marks, as bits.
DIM ruled_out(last_cell)      ' Candidates that hints have disproved, as bits.
DIM clashing(last_cell)
DIM recorded(last_cell)       ' Each cell, packed, as the last move left it.
past$ = "" : future$ = ""     ' The nearest move is at the end of each.
level = 0 : seconds = 0
ranked = FALSE                ' Whether finishing earns a place in the best times.
has_clashes = FALSE : complete = FALSE

' Starts afresh from clues().
SUB reset_grid
  copy_grid clues(), digits()
  ERASE marks, ruled_out
  past$ = "" : future$ = ""
  take_stock
END SUB

SUB take_stock
  has_clashes = find_clashes(digits(), clashing())
  complete = NOT has_clashes
  FOR cell = 0 TO last_cell
    recorded(cell) = packed(cell)
    IF digits(cell) = 0 THEN complete = FALSE
  NEXT
END SUB

FUNCTION packed(cell)
  RETURN (digits(cell) << 18) OR (ruled_out(cell) << 9) OR marks(cell)
END FUNCTION

SUB unpack(cell, bits)
  digits(cell) = CLAMP(bits >> 18, 0, 9)
  ruled_out(cell) = (bits >> 9) AND all_nine
  marks(cell) = bits AND all_nine
END SUB

' Writes a digit, and rubs out the pencil marks that it makes impossible.
SUB write_digit(cell, digit)
  digits(cell) = digit : marks(cell) = 0
  FOR other = 0 TO last_cell
    IF sees(cell, other) THEN marks(other) AND= NOT digit_bit(digit)
  NEXT
END SUB

' Makes one move of all that has changed since the last.
SUB end_move
  LOCAL changes$
  FOR cell = 0 TO last_cell
    IF packed(cell) <> recorded(cell) THEN changes$ += HEX$(cell, 2) + HEX$(packed(cell) XOR recorded(cell), 6)
  NEXT
  IF changes$ = "" THEN EXIT SUB
  past$ += "." + changes$ : future$ = ""
  IF LEN(past$) > longest_history THEN past$ = MID$(past$, INSTR(LEN(past$) - longest_history, past$ + ".", "."))
  take_stock
END SUB

' Undo and redo give the first cell that they changed, or -1 if there was no move.
FUNCTION undo()
  LOCAL last$ = last_move$(past$)
  past$ = LEFT$(past$, LEN(past$) - LEN(last$)) : future$ += last$
  RETURN flip_cells(last$)
END FUNCTION

FUNCTION redo()
  LOCAL last$ = last_move$(future$)
  future$ = LEFT$(future$, LEN(future$) - LEN(last$)) : past$ += last$
  RETURN flip_cells(last$)
END FUNCTION

FUNCTION last_move$(history$)
  FOR at = LEN(history$) - change_length TO 1 STEP -change_length
    IF MID$(history$, at, 1) = "." THEN RETURN MID$(history$, at)
  NEXT
  RETURN ""
END FUNCTION

FUNCTION flip_cells(changes$)
  LOCAL cell = -1
  FOR at = LEN(changes$) - change_length + 1 TO 2 STEP -change_length
    cell = MIN(hex_value(MID$(changes$, at, 2)), last_cell)
    IF clues(cell) = 0 THEN unpack cell, packed(cell) XOR hex_value(MID$(changes$, at + 2, 6))
  NEXT
  take_stock
  RETURN cell
END FUNCTION

FUNCTION hex_value(text$)
  LOCAL value
  FOR at = 1 TO LEN(text$)
    value = 16 * value + INSTR("123456789ABCDEF", MID$(text$, at, 1))
  NEXT
  RETURN value
END FUNCTION

' Sets the position from the grid, less what hints have ruled out.
SUB study_grid
  set_position digits()
  FOR cell = 0 TO last_cell
    FOR digit = 1 TO 9
      IF (candidates(cell) AND ruled_out(cell) AND digit_bit(digit)) <> 0 AND digit <> answer(cell) THEN strike choice_of(cell, digit)
    NEXT
  NEXT
END SUB

' Pencils in every digit that could go in each blank.
SUB pencil_candidates
  study_grid
  FOR cell = 0 TO last_cell
    IF digits(cell) = 0 THEN marks(cell) = candidates(cell)
  NEXT
END SUB
