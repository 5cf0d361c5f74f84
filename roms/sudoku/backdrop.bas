' What is behind the menus: an endless grid that drifts by, and the name on bobbing tiles.
DEFINT a-z
INCLUDE "lib/text.bas"
INCLUDE "lib/title.bas"
INCLUDE "art.bas"

SUB draw_backdrop(tick)
  CONST size = 24
  LOCAL drift = tick \ 4, first = drift \ size, shown
  CLS blue
  CAMERA drift, drift
  RECOLOUR white, bright_blue
  FOR column = first TO first + 14
    RECTFILL size * column, drift, 1 - (column MOD 3 = 0), 200, bright_blue
    FOR row = first TO first + 9
      IF column = first THEN RECTFILL drift, size * row, 320, 1 - (row MOD 3 = 0), bright_blue
      shown = (column * column + 3 * row * row + column * row) MOD 7 < 3
      IF shown THEN SPRITE numerals, size * column + 8, size * row + 7, column + 3 * row + row \ 3
    NEXT
  NEXT
  RECOLOUR
  CAMERA
END SUB

SUB draw_logo(tick)
  LOCAL x, y
  FOR i = 0 TO 5
    x = 23 + 46 * i : y = 20 + 3 * SIN(tick / 20 - i * 0.8)
    rounded_box x + 3, y + 4, 43, 46, black
    rounded_box x - 1, y - 1, 44, 47, black
    rounded_box x, y, 42, 45, colour_at("39D86E", i + 1)
    rounded_box x, y, 42, 40, colour_at("B1C2A9", i + 1)
    rounded_box x + 3, y + 3, 36, 34, white
    TEXT x + 7, y + 6, MID$("SUDOKU", i + 1, 1), black, 4
  NEXT
END SUB
