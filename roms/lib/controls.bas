' What the player did this frame, by keys, pads or mouse, gathered in one record.
' Only read_controls takes keys from the buffer, one a frame and in order, so no key is
' lost, stolen or counted twice. Every widget of the library looks at the same record.
DEFINT a-z

' Keys that type nothing, so that only the pad can tell of them.
CONST _silent_keys$ = " shift control capslock f1 f2 f3 f4 f5 f6 f7 f11 "

TYPE Controls
  typing           ' Set it where Space and the keys that double as pad 1 are text, not buttons.
  pad              ' Set it to hear only that pad; 0 hears all four.
  key$             ' The typed character, in capitals, or "".
  typed$           ' The same, as it was typed.
  dx, dy           ' -1, 0 or 1, with auto-repeat.
  enter, backspace
  confirm          ' Enter or a; unless typing, also Space.
  cancel           ' b or the right mouse button; unless typing, also Backspace.
  button$          ' "x", "y", "l", "r", "select" or "". The shoulders auto-repeat.
  x, y             ' The mouse pointer.
  pointed, click   ' The mouse moved or clicked; its left button went down.
  on_pad           ' The last thing touched was a pad, so prompts can name its buttons.
  _next_time!      ' The earliest TIME that belongs to a frame not yet read.
END TYPE

' A held arrow then moves a cursor about as fast as a held D-pad.
SPEED KEY 24, 4

' Call it once a frame, and leave INKEY$ to it.
SUB read_controls(c AS Controls)
  _read_controls c, INKEY$
END SUB

' Forgets this frame's presses, so that nothing later in the frame acts on them again.
SUB consume_controls(c AS Controls)
  c.key$ = "" : c.typed$ = "" : c.button$ = ""
  c.dx = 0 : c.dy = 0
  c.enter = FALSE : c.backspace = FALSE : c.confirm = FALSE : c.cancel = FALSE
  c.click = FALSE
END SUB

' Whether the player did anything in this frame, besides moving the mouse.
FUNCTION acted(c AS Controls)
  RETURN c.key$ <> "" OR c.button$ <> "" OR c.dx <> 0 OR c.dy <> 0 OR c.confirm OR c.cancel OR c.click
END FUNCTION

' The digit that was typed, or -1.
FUNCTION typed_digit(c AS Controls)
  RETURN IF(c.key$ >= "0" AND c.key$ <= "9", ASC(c.key$) - ASC("0"), -1)
END FUNCTION

' Whether the mouse is in a box of pixels.
FUNCTION pointing_at(c AS Controls, x, y, width, height)
  RETURN c.x >= x AND c.x < x + width AND c.y >= y AND c.y < y + height
END FUNCTION

' Whether the key that doubles as a button is what holds it down.
FUNCTION held_by_key(button$)
  LOCAL key$ = KEYFOR$(button$)
  RETURN key$ <> "" AND (KEYHELD(key$) OR KEYPRESSED(key$))
END FUNCTION

' The same, if that key types, so that its press will also come from INKEY$.
FUNCTION held_by_typing(button$)
  RETURN held_by_key(button$) AND INSTR(_silent_keys$, " " + KEYFOR$(button$) + " ") = 0
END FUNCTION

' For a game's own keys, such as WASD, which give way if the player makes buttons of them.
FUNCTION spare_key_held(character$)
  RETURN KEYHELD(character$) AND BUTTONFOR$(character$) = ""
END FUNCTION

' The key that confirms or cancels besides Enter, for a prompt: "Z" and "X", unless they are remapped.
FUNCTION confirm_key$()
  RETURN _key_label$("a", "SPACE")
END FUNCTION

' The name of the key for `b`, for a prompt.
FUNCTION cancel_key$()
  RETURN _key_label$("b", "BKSP")
END FUNCTION

FUNCTION _key_label$(button$, otherwise$)
  RETURN IF(KEYFOR$(button$) = "" OR LEN(KEYFOR$(button$)) > 5, otherwise$, UPPER$(KEYFOR$(button$)))
END FUNCTION

' Buttons count only in a frame's first reading, so the press that leaves one screen
' does not also act on the next.
SUB _read_controls(c AS Controls, character$)
  LOCAL fresh = TIME >= c._next_time!
  c._next_time! = TIME + 1
  consume_controls c
  IF character$ <> "" THEN _read_key c, character$
  c.cancel OR= fresh AND MOUSEPRESSED("right")
  c.x = MOUSEX : c.y = MOUSEY
  c.click = fresh AND MOUSEPRESSED
  c.pointed = MOUSEMOVED OR c.click
  IF character$ <> "" OR c.pointed THEN c.on_pad = FALSE
  IF fresh AND REPEATED("any", c.pad) THEN _read_pad c
END SUB

' A key that doubles as a button is that button alone, or while typing, text alone.
SUB _read_key(c AS Controls, character$)
  LOCAL button$
  c.enter = character$ = CHR$(13)
  c.backspace = character$ = CHR$(127) OR character$ = CHR$(16)
  IF c.typing = 0 THEN button$ = BUTTONFOR$(character$)
  ' Enter and Backspace lose nothing by doubling as the buttons that they stand for anyway.
  IF button$ = "" OR (c.enter AND button$ = "a") OR (c.backspace AND button$ = "b") THEN
    c.typed$ = character$ : c.key$ = UPPER$(character$)
    c.confirm = c.enter OR (c.typing = 0 AND character$ = " ")
    c.cancel = c.typing = 0 AND c.backspace
    c.dx = (character$ = "←") - (character$ = "→")
    c.dy = (character$ = "↑") - (character$ = "↓")
  ELSE
    c.enter = FALSE : c.backspace = FALSE
    _press c, button$
  END IF
END SUB

SUB _read_pad(c AS Controls)
  _hear c, "up", TRUE : _hear c, "down", TRUE : _hear c, "left", TRUE : _hear c, "right", TRUE
  _hear c, "a", FALSE : _hear c, "b", FALSE : _hear c, "x", FALSE : _hear c, "y", FALSE
  _hear c, "l", TRUE : _hear c, "r", TRUE : _hear c, "select", FALSE
END SUB

' A key that types is left out here: it comes through the buffer, in its turn.
SUB _hear(c AS Controls, button$, repeats)
  IF NOT (PRESSED(button$, c.pad) OR (repeats AND REPEATED(button$, c.pad))) THEN EXIT SUB
  LOCAL by_key = held_by_key(button$)
  IF by_key AND (c.typing <> 0 OR held_by_typing(button$)) THEN EXIT SUB
  _press c, button$
  c.on_pad = NOT by_key
END SUB

SUB _press(c AS Controls, button$)
  SELECT CASE button$
    CASE "up": c.dy = -1
    CASE "down": c.dy = 1
    CASE "left": c.dx = -1
    CASE "right": c.dx = 1
    CASE "a": c.confirm = TRUE
    CASE "b": c.cancel = TRUE
    CASE ELSE: c.button$ = button$
  END SELECT
END SUB
