' A line for typed moves, such as "d2d4", that shares the keyboard with a cursor and with
' shortcuts of one letter. Those act at once, so only the next key can show that a letter was
' the start of a move after all: if that is a digit, the game takes back what the letter did.
' So it does if the letter goes on to spell one of the game's words, such as UNDO.
DEFINT a-z
INCLUDE "lib/entry.bas"

CONST _shortcut_frames = 60

TYPE MoveLine
  entry AS Entry
  words$()         ' Yours to set: typed commands that begin with a shortcut. At first, UNDO.
  patient$         ' Yours to set: shortcuts that wait for their digit as long as it takes.
  steering         ' The cursor was used last, so the keys that double as pad 1 are buttons.
  on_trial         ' This frame's letter may have to be taken back: keep a copy of the game.
  take_back        ' The last letter began a move, and is now on the line: put that copy back.
  shortcut$        ' The letter that acted just before this frame's key, or "".
  _letter$, _frames_left, _waits
END TYPE

SUB make_move_line(m AS MoveLine, longest)
  m = MoveLine{words$ = ["UNDO"]}
  make_entry m.entry, longest, ""
END SUB

' Call it in place of read_controls, and then line_entered with m.entry.
SUB read_move_controls(m AS MoveLine, c AS Controls)
  LOCAL character$ = INKEY$, idle = m.entry.text$ = ""
  m.steering AND= idle
  c.typing = NOT idle OR _starts_line(m, character$)
  _read_controls c, character$
  _judge_last_letter m, c, idle
  ' An Enter that follows a shortcut out of habit is not meant for the cursor.
  IF c.enter AND m.shortcut$ <> "" AND NOT m.steering THEN consume_controls c
  IF c.dx <> 0 OR c.dy <> 0 OR c.click OR (idle AND c.confirm) THEN m.steering = TRUE
  character$ = UPPER$(character$)
  m.on_trial = idle AND NOT m.take_back AND character$ >= "A" AND character$ <= "Z"
  IF NOT m.on_trial THEN EXIT SUB
  m._letter$ = character$ : m._frames_left = _shortcut_frames
  m._waits = c.dx <> 0 OR c.dy <> 0 OR INSTR(m.patient$, character$) > 0
END SUB

' A key that doubles as the D-pad always steers, since a step of the cursor harms nothing.
FUNCTION _starts_line(m AS MoveLine, character$)
  SELECT CASE BUTTONFOR$(character$)
    CASE "up", "down", "left", "right": RETURN FALSE
    CASE "": RETURN NOT m.steering OR (character$ <> "" AND character$ <> " ")
  END SELECT
  RETURN NOT m.steering
END FUNCTION

' A letter that only steered waits for its digit as long as it takes.
SUB _judge_last_letter(m AS MoveLine, c AS Controls, idle)
  IF NOT m._waits THEN m._frames_left = MAX(0, m._frames_left - 1)
  IF m._frames_left = 0 OR NOT idle THEN m._letter$ = ""
  m.shortcut$ = m._letter$
  m.take_back = m.shortcut$ <> "" AND typed_digit(c) >= 0
  FOR EACH word$ IN m.words$
    m.take_back OR= m.shortcut$ + c.key$ = LEFT$(word$, 2)
  NEXT
  IF m.take_back THEN m.entry.text$ = m.shortcut$
  IF acted(c) THEN m._letter$ = ""
END SUB
