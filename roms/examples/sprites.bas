' title: Sprites
' description: One sprite, animated, mirrored, turned, scaled and recoloured.
DEFINT a-z
INCLUDE "lib/colours.bas"

' A hex digit is a pixel's colour, and a dot lets the background show. There are two frames.
SPRITE duck
  ......111...  ............
  .....11511..  ......111...
  .....1111999  .....11511..
  1.....111...  .....1111999
  11.1111111..  14....111...
  1114441111..  1144411111..
  .111441111..  .111411111..
  ..1111111...  ..1111111...
  ...9...9....  ....9.9.....
  ...99..99...  ....9999....
END SPRITE

ticks = 0
DO
  ticks += 1
  CLS blue
  exhibit 0, "frame"
  SPRITE duck, 152, 10, ticks \ 10, 0, 0, 2
  exhibit 1, "flip"
  FOR flip = 0 TO 3
    SPRITE duck, 152 + 40 * flip, 50, 0, flip, 0, 2
  NEXT
  exhibit 2, "turns"
  FOR turns = 0 TO 3
    SPRITE duck, 152 + 40 * turns, 90, 0, 0, turns, 2
  NEXT
  exhibit 3, "scale"
  SPRITE duck, 152, 126, 0, 0, 0, 2 + SIN(ticks / 20)
  exhibit 4, "RECOLOUR"
  FOR i = 0 TO 3
    RECOLOUR yellow, sky + i
    SPRITE duck, 152 + 40 * i, 170, 0, 0, 0, 2
  NEXT
  RECOLOUR
  FRAME
LOOP

SUB exhibit(row, label$)
  TEXT 32, 16 + 40 * row, label$, white
END SUB
