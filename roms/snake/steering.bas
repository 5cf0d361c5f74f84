' Turns keys and pads into queued turns. Alone, everything steers the one snake.
' In a duel, WASD and pad 1 steer the first, and the arrows and pad 2 the second.
DEFINT a-z

CONST letter_keys$ = "WDSA"             ' In the order north, east, south, west.
CONST arrow_keys$ = "↑→↓←"
CONST first_arrow = 240, last_arrow = 247   ' The last four are with Shift.
CONST pad_count = 4

DIM buttons$(west), was_pushed(pad_count, west)
buttons$(north) = "up" : buttons$(east) = "right" : buttons$(south) = "down" : buttons$(west) = "left"

SUB steer
  steer_by_keys
  FOR pad = 1 TO pad_count
    steer_by_pad snakes((pad - 1) MOD snake_count), pad
  NEXT
END SUB

' Empties the buffer, which keeps even the keys of one frame in order.
SUB steer_by_keys
  LOCAL key$, code
  DO
    key$ = UPPER$(INKEY$)
    IF key$ = "" THEN EXIT SUB
    code = ASC(key$)
    IF code >= first_arrow AND code <= last_arrow THEN
      queue_turn snakes(snake_count - 1), INSTR(arrow_keys$, CHR$(first_arrow + code MOD 4)) - 1
    ELSEIF way_of(key$) >= 0 THEN
      queue_turn snakes(0), way_of(key$)
    END IF
  LOOP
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
  IF snake_count = 1 THEN RETURN 0
  RETURN n + 1
END FUNCTION

' A slanting stick holds two directions, of which only the stronger is meant.
FUNCTION leans_elsewhere(pad, way)
  LOCAL along! = ABS(STICKX(pad)), aside! = ABS(STICKY(pad))
  IF across(way) = 0 THEN SWAP along!, aside!
  RETURN along! > 0.5 AND aside! > along!
END FUNCTION
