' Text and panels in character cells, which count from 1 as LOCATE's do.
' All of it is the built-in font on plain paper, so input scripts can read it.
DEFINT a-z
INCLUDE "lib/colours.bas"

' Writes in character cells, which count from 1.
SUB put_text(column, row, text$, ink, paper)
  RECTFILL 8 * column - 8, 8 * row - 8, 8 * LEN(text$), 8, paper
  TEXT 8 * column - 8, 8 * row - 8, text$, ink
END SUB

' As put_text, centred.
SUB centre_text(row, text$, ink, paper)
  put_text 1 + (40 - LEN(text$)) \ 2, row, text$, ink, paper
END SUB

' Clears a whole row and centres a line on it. What stands in [brackets] takes the accent
' colour, without the brackets: "[ENTER] play".
SUB prompt_line(row, text$, ink, accent, paper)
  LOCAL length = LEN(text$), at = INSTR(text$, "[")
  WHILE at > 0
    length -= 2
    at = INSTR(at + 1, text$, "[")
  WEND
  RECTFILL 0, 8 * row - 8, 320, 8, paper
  put_accented 1 + (40 - length) \ 2, row, text$, ink, accent, paper
END SUB

' As put_text, with what is in [brackets] in the accent colour.
SUB put_accented(column, row, text$, ink, accent, paper)
  LOCAL opening, closing
  DO
    opening = INSTR(text$, "[")
    IF opening = 0 THEN EXIT DO
    closing = INSTR(opening, text$, "]")
    IF closing = 0 THEN EXIT DO
    put_text column, row, LEFT$(text$, opening - 1), ink, paper
    put_text column + opening - 1, row, MID$(text$, opening + 1, closing - opening - 1), accent, paper
    column += closing - 2
    text$ = MID$(text$, closing + 1)
  LOOP
  put_text column, row, text$, ink, paper
END SUB

' A framed box with a shadow. The frame takes the outer ring of cells.
SUB draw_panel(column, row, columns, rows, edge, paper)
  LOCAL x = 8 * column - 6, y = 8 * row - 6, width = 8 * columns - 4, height = 8 * rows - 4
  rounded_box x + 2, y + 2, width, height, black
  rounded_box x, y, width, height, edge
  rounded_box x + 2, y + 2, width - 4, height - 4, paper
END SUB

' A filled box, in pixels, with its corners taken off.
SUB rounded_box(x, y, width, height, colour)
  RECTFILL x + 2, y, width - 4, height, colour
  RECTFILL x + 1, y + 1, width - 2, height - 2, colour
  RECTFILL x, y + 2, width, height - 4, colour
END SUB

' A number without the space that STR$ puts before it.
FUNCTION number$(n)
  RETURN $"{n}"
END FUNCTION

' Adds spaces on the left, up to that width.
FUNCTION pad_left$(text$, width)
  RETURN SPACE$(MAX(0, width - LEN(text$))) + text$
END FUNCTION

' Adds spaces on the right, up to that width.
FUNCTION pad_right$(text$, width)
  RETURN text$ + SPACE$(MAX(0, width - LEN(text$)))
END FUNCTION

' The text with a stand-in for each character that is not among those allowed.
FUNCTION restrict$(text$, allowed$, stand_in$)
  FOR at = 1 TO LEN(text$)
    IF INSTR(allowed$, MID$(text$, at, 1)) = 0 THEN MID$(text$, at, 1) = stand_in$
  NEXT
  RETURN text$
END FUNCTION

' The value of up to nine digits, or -1 for any other text. Unlike VAL, it is safe on a damaged save.
FUNCTION whole_number(text$)
  IF text$ = "" OR LEN(text$) > 9 OR INSTR(restrict$(text$, "0123456789", "?"), "?") > 0 THEN RETURN -1
  RETURN VAL(text$)
END FUNCTION

' Seconds as "3:07".
FUNCTION clock$(seconds)
  RETURN $"{seconds \ 60}:{ABS(seconds MOD 60) \ 10}{ABS(seconds MOD 10)}"
END FUNCTION
