' Turns keys, pads and the mouse into queued turns. One player may steer with any of them.
' In a duel for two, WASD, the mouse and pad 1 steer the first, and the arrows and pad 2 the second.
DEFINT a-z

CONST letter_keys$ = "WDSA"             ' In the order north, east, south, west.
CONST arrow_keys$ = "↑→↓←"
CONST first_arrow = 240, last_arrow = 247   ' The last four are with Shift.
CONST backspace_code = 127, pad_count = 4

DIM buttons$() = ["up", "right", "down", "left"], was_pushed(pad_count, west)
is_led = FALSE       ' The mouse button went down in this round, and is still held.
wants_menu = FALSE   ' In this frame.

SUB steer
  wants_menu = PRESSED("b", 0) OR PRESSED("select", 0) OR MOUSEPRESSED("right") OR (MOUSEPRESSED AND points_at_menu())
  steer_by_keys
  FOR pad = 1 TO pad_count
    steer_by_pad snakes((pad - 1) MOD humans()), pad
  NEXT
  IF NOT wants_menu THEN steer_by_mouse snakes(0)
END SUB

FUNCTION humans()
  RETURN IF(mode = duel, 2, 1)
END FUNCTION

' Empties the buffer, which keeps even the keys of one frame in order.
SUB steer_by_keys
  LOCAL key$, code
  DO
    key$ = UPPER$(INKEY$)
    IF key$ = "" THEN EXIT SUB
    code = ASC(key$)
    IF code >= first_arrow AND code <= last_arrow THEN
      queue_turn snakes(humans() - 1), INSTR(arrow_keys$, CHR$(first_arrow + code MOD 4)) - 1
    ELSEIF way_of(key$) >= 0 THEN
      queue_turn snakes(0), way_of(key$)
    ELSEIF BUTTONFOR$(key$) = "" THEN
      wants_menu OR= asks_for_menu(Controls{key$ = key$, cancel = code = backspace_code})
    END IF
  LOOP
END SUB

' A click turns the snake towards it at once, unless it is nearly dead ahead. While the button is
' held, the snake runs on until it is level with the pointer, and then turns.
SUB steer_by_mouse(s AS Snake)
  LOCAL dx = INT((MOUSEX - field_left) / cell) - s.aim.x, dy = INT((MOUSEY - field_top) / cell) - s.aim.y
  LOCAL way = last_way(s), ahead = dx * across(way) + dy * down(way)
  LOCAL to_right = dy * across(way) - dx * down(way)
  is_led = MOUSEPRESSED OR (is_led AND MOUSEHELD)
  IF MOUSEPRESSED THEN
    IF ahead >= 2 * ABS(to_right) THEN EXIT SUB
  ELSEIF NOT is_led OR COUNT(s.turns) > 0 OR ahead > 0 OR (dx = 0 AND dy = 0) THEN
    EXIT SUB
  END IF
  LOCAL clockwise = (way + 1) MOD 4
  IF to_right = 0 THEN to_right = IF(is_blocked(s.aim.x + across(clockwise), s.aim.y + down(clockwise)), -1, 1)
  queue_turn s, IF(to_right > 0, clockwise, (way + 3) MOD 4)
END SUB

' The way that a key steers, or -1. What the player has remapped comes before WASD.
FUNCTION way_of(key$)
  IF BUTTONFOR$(key$) = "" THEN RETURN INSTR(letter_keys$, key$) - 1
  FOR way = north TO west
    IF BUTTONFOR$(key$) = buttons$(way) THEN RETURN way
  NEXT
  RETURN -1
END FUNCTION

' A pad cannot say which of a frame's presses came first. Taking the sideways ones
' first is the only order in which two of them are both turns.
SUB steer_by_pad(s AS Snake, pad)
  LOCAL sideways = (last_way(s) + 1) MOD 2
  steer_if_pushed s, pad, sideways
  steer_if_pushed s, pad, sideways + 2
  steer_if_pushed s, pad, 1 - sideways
  steer_if_pushed s, pad, 3 - sideways
END SUB

SUB steer_if_pushed(s AS Snake, pad, way)
  LOCAL button$ = buttons$(way)
  LOCAL pushed = HELD(button$, pad) AND NOT leans_elsewhere(pad, way)
  LOCAL is_new = PRESSED(button$, pad) OR NOT was_pushed(pad, way)
  ' The keys that double as pad 1 have been heard already.
  IF pushed AND is_new AND NOT (pad = 1 AND held_by_typing(button$)) THEN queue_turn s, way
  was_pushed(pad, way) = pushed
END SUB

' The pad to shake for a snake. Alone, the player may be holding any of them.
FUNCTION pad_of(n)
  RETURN IF(mode = duel, n + 1, 0)
END FUNCTION

' A slanting stick holds two directions, of which only the stronger is meant.
FUNCTION leans_elsewhere(pad, way)
  LOCAL along! = ABS(STICKX(pad)), aside! = ABS(STICKY(pad))
  IF across(way) = 0 THEN SWAP along!, aside!
  RETURN along! > 0.5 AND aside! > along!
END FUNCTION
