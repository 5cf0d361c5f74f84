' Shows that the computer is thinking, and lets the player stop it. Long work calls keep_thinking
' often and never FRAME, so it gets the whole of each frame. Keys typed meanwhile wait their turn.
DEFINT a-z
INCLUDE "panel.bas"

interrupted = FALSE
last_look! = 0

SUB start_thinking(task$)
  interrupted = FALSE
  say "THINKING", task$, bright_cyan
  draw_message
  IF player.on_pad THEN draw_prompt "[B] stop" ELSE draw_prompt "[" + cancel_key$() + "] or [click] to stop"
  FRAME
END SUB

SUB keep_thinking
  IF TIME = last_look! THEN EXIT SUB
  last_look! = TIME
  draw_spinner INT(TIME / 15)
  IF PRESSED("b", 0) OR KEYPRESSED("backspace") OR KEYPRESSED("space") OR MOUSEPRESSED OR MOUSEPRESSED("right") THEN
    interrupted = TRUE
    CLEAR INPUT
    SFX sfx_back
  END IF
END SUB

SUB draw_spinner(phase)
  FOR i = 0 TO 8
    RECTFILL 203 + 12 * i, 174, 9, 7, colour_at("42A600000", 1 + (phase + 9 - i) MOD 9)
  NEXT
END SUB
