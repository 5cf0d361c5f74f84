' title: Pad test
' description: Shows what the console hears from four pads, the keyboard and the mouse.
' controls: A: rumble
DEFINT a-z
INCLUDE "lib/colours.bas"

typed$ = "" : held$ = ""
DO
  CLS black
  FOR pad = 1 TO 4
    CAMERA -160 * ((pad - 1) MOD 2), -88 * ((pad - 1) \ 2)
    draw_pad pad
    IF PRESSED("a", pad) THEN RUMBLE 0.6, 12, pad
  NEXT
  CAMERA
  key$ = INKEY$
  IF key$ <> "" THEN typed$ = STR$(ASC(key$))
  TEXT 8, 184, "KEY CODE" + typed$, white
  TEXT 168, 184, "MOUSE" + STR$(MOUSEX) + STR$(MOUSEY), white
  IF MOUSEHELD THEN CIRCLEFILL MOUSEX, MOUSEY, 3, yellow ELSE CIRCLE MOUSEX, MOUSEY, 3, yellow
  FRAME
LOOP

SUB draw_pad(pad)
  LOCAL body = blue
  IF PLUGGED(pad) THEN body = sky
  RECTFILL 28, 28, 104, 36, body
  CIRCLEFILL 30, 50, 22, body
  CIRCLEFILL 130, 50, 22, body
  held$ = ""
  RESTORE buttons
  FOR _button = 1 TO 11
    draw_button pad
  NEXT
  CIRCLE 80, 54, 8, black
  CIRCLEFILL 80 + 6 * STICKX(pad), 54 + 6 * STICKY(pad), 3, white
  TEXT 8, 8, LEFT$("PAD" + STR$(pad) + held$, 18), white
END SUB

SUB draw_button(pad)
  LOCAL name$, x, y, colour = grey
  READ name$, x, y
  IF HELD(name$, pad) THEN colour = yellow : held$ += " " + UPPER$(name$)
  CIRCLEFILL x, y, 4, colour
END SUB

buttons:
DATA up, 30, 40, down, 30, 60, left, 20, 50, right, 40, 50
DATA y, 130, 40, a, 130, 60, x, 120, 50, b, 140, 50
DATA l, 36, 23, r, 124, 23, select, 80, 36
