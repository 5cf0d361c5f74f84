' A line of typed text that, unlike INPUT, lets the game run on.
DEFINT a-z
INCLUDE "lib/controls.bas"
INCLUDE "lib/text.bas"

CONST _name_characters$ = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-. "

TYPE Entry
  text$        ' In capitals.
  longest
  allowed$     ' The characters that it takes, or "" for all of ASCII.
END TYPE

SUB make_entry(e AS Entry, longest, allowed$)
  e.text$ = "" : e.longest = longest : e.allowed$ = UPPER$(allowed$)
END SUB

' Takes this frame's key, and says whether Enter finished a line. Such an Enter is
' consumed; on an empty line it is left for a cursor or a menu. The caller clears e.text$.
FUNCTION line_entered(e AS Entry, c AS Controls)
  IF c.enter AND e.text$ <> "" THEN
    consume_controls c
    RETURN TRUE
  END IF
  IF c.backspace THEN
    _rub_out e
  ELSEIF c.key$ >= " " AND c.key$ <= "~" AND LEN(e.text$) < e.longest THEN
    IF e.allowed$ = "" OR INSTR(e.allowed$, c.key$) > 0 THEN e.text$ += c.key$
  END IF
  RETURN FALSE
END FUNCTION

' Lets a pad write too: up and down turn the last character, right adds one, left rubs one out.
SUB spell_entry(e AS Entry, c AS Controls)
  LOCAL wheel$ = IF(e.allowed$ = "", _name_characters$, e.allowed$)
  IF c.dx < 0 THEN
    _rub_out e
  ELSEIF c.dx > 0 OR (c.dy <> 0 AND e.text$ = "") THEN
    IF LEN(e.text$) < e.longest THEN e.text$ += LEFT$(wheel$, 1)
  ELSEIF c.dy <> 0 THEN
    MID$(e.text$, LEN(e.text$)) = _turned$(wheel$, RIGHT$(e.text$, 1), -c.dy)
  END IF
END SUB

' Shows as much of the line's end as fits in so many cells, and a caret.
SUB draw_entry(e AS Entry, column, row, width, ink, paper)
  LOCAL shown$ = RIGHT$(e.text$, MAX(0, width - 1))
  put_text column, row, pad_right$(shown$ + "_", width), ink, paper
END SUB

SUB _rub_out(e AS Entry)
  e.text$ = LEFT$(e.text$, MAX(0, LEN(e.text$) - 1))
END SUB

FUNCTION _turned$(wheel$, character$, steps)
  LOCAL place = MAX(0, INSTR(wheel$, character$) - 1)
  RETURN MID$(wheel$, (place + steps + LEN(wheel$)) MOD LEN(wheel$) + 1, 1)
END FUNCTION
