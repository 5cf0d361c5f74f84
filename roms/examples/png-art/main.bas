' title: PNG art
' description: Sprites cut from a picture. Paint on sheet.png and save it, and they change as you watch.
DEFINT a-z

' Each pixel becomes the nearest of the 16 colours, and transparent ones stay so.
SPRITE balloon FROM "sheet.png" SIZE 24x32 FRAMES 3
SPRITE bird FROM "sheet.png" SIZE 16x8 AT 0,32 FRAMES 2

ticks = 0
DO
  ticks += 1
  CLS 10
  FOR i = 0 TO 5
    SPRITE balloon, 20 + 50 * i, 90 + 50 * SIN(ticks / 90 + 2 * i), i
  NEXT
  SPRITE bird, ticks MOD 340 - 16, 28, ticks \ 10
  TEXT 8, 8, "sheet.png has" + STR$(SPRITEFRAMES(balloon)) + " balloons", 4
  FRAME
LOOP
