' What the player did this frame, by keys, pads or mouse, gathered in one record.
' Only read_controls takes keys from the buffer, one a frame and in order, so no key is
' lost, stolen or counted twice. Every widget of the library looks at the same record.
DEFINT a-z

TYPE Controls
  typing           ' Set it where Z, X and Space are text and not buttons.
  pad              ' Set it to hear only that pad; 0 hears all four.
  key$             ' The typed character, in capitals, or "".
  typed$           ' The same, as it was typed.
  dx, dy           ' -1, 0 or 1, with auto-repeat.
  enter, backspace
  confirm          ' Enter or a; unless typing, also Z and Space.
  cancel           ' b or the right mouse button; unless typing, also X and Backspace.
  x, y             ' The mouse pointer.
  pointed, click   ' The mouse moved or clicked; its left button went down.
  on_pad           ' The last thing touched was a pad, so prompts can name its buttons.
  _next_time!      ' The earliest TIME that belongs to a frame not yet read.
END TYPE

' A held arrow then moves a cursor about as fast as a held D-pad.
SPEED KEY 24, 4

' Buttons count only in a frame's first reading, so the press that leaves one screen
' does not also act on the next.
SUB read_controls(c AS Controls)
  LOCAL fresh = TIME >= c._next_time!
  c._next_time! = TIME + 1
  c.typed$ = INKEY$
  c.key$ = UPPER$(c.typed$)
  c.enter = c.key$ = CHR$(13)
  c.backspace = c.key$ = CHR$(127) OR c.key$ = CHR$(16)
  c.confirm = c.enter OR (c.typing = 0 AND (c.key$ = "Z" OR c.key$ = " "))
  c.cancel = (fresh AND MOUSEPRESSED("right")) OR (c.typing = 0 AND (c.key$ = "X" OR c.backspace))
  c.dx = (c.key$ = "←") - (c.key$ = "→")
  c.dy = (c.key$ = "↑") - (c.key$ = "↓")
  c.x = MOUSEX : c.y = MOUSEY
  c.click = fresh AND MOUSEPRESSED
  c.pointed = MOUSEMOVED OR c.click
  IF c.key$ <> "" OR c.pointed THEN c.on_pad = FALSE
  IF fresh AND REPEATED("any", c.pad) THEN _read_pad c
END SUB

' Forgets this frame's presses, so that nothing later in the frame acts on them again.
SUB consume_controls(c AS Controls)
  c.key$ = "" : c.typed$ = ""
  c.dx = 0 : c.dy = 0
  c.enter = FALSE : c.backspace = FALSE : c.confirm = FALSE : c.cancel = FALSE
  c.click = FALSE
END SUB

' The digit that was typed, or -1.
FUNCTION typed_digit(c AS Controls)
  IF c.key$ >= "0" AND c.key$ <= "9" THEN RETURN ASC(c.key$) - ASC("0")
  RETURN -1
END FUNCTION

FUNCTION pointing_at(c AS Controls, x, y, width, height)
  RETURN c.x >= x AND c.x < x + width AND c.y >= y AND c.y < y + height
END FUNCTION

' Keys that double as pad 1 are left out here: they come through the buffer.
SUB _read_pad(c AS Controls)
  LOCAL dx = _steered(c, "left") - _steered(c, "right")
  LOCAL dy = _steered(c, "up") - _steered(c, "down")
  LOCAL a = PRESSED("a", c.pad) AND NOT KEYPRESSED("z")
  LOCAL b = PRESSED("b", c.pad) AND NOT KEYPRESSED("x")
  IF dx <> 0 THEN c.dx = dx
  IF dy <> 0 THEN c.dy = dy
  c.confirm OR= a
  c.cancel OR= b
  IF dx <> 0 OR dy <> 0 OR a OR b THEN c.on_pad = TRUE
END SUB

FUNCTION _steered(c AS Controls, way$)
  RETURN REPEATED(way$, c.pad) AND NOT (KEYHELD(way$) OR KEYPRESSED(way$))
END FUNCTION
