' Runs long work as a task, shows that the computer is thinking, and lets the player stop it.
' Keys typed meanwhile wait their turn.
DEFINT a-z
INCLUDE "panel.bas"

' Says whether the work was finished.
FUNCTION thought_through(work AS SUB(), about$)
  LOCAL task = START(work), frames
  say "THINKING", about$, bright_cyan
  draw_message
  draw_prompt $"[{cancel_name$(player)}] or [click] to stop"
  WHILE RUNNING(task)
    draw_spinner frames \ 3
    FRAME
    frames += 1
    IF RUNNING(task) AND wants_to_stop() THEN CANCEL task : CLEAR INPUT : SFX sfx_back : RETURN FALSE
  WEND
  RETURN TRUE
END FUNCTION

FUNCTION wants_to_stop()
  RETURN PRESSED("b", 0) OR KEYPRESSED("backspace") OR KEYPRESSED("space") OR MOUSEPRESSED OR MOUSEPRESSED("right")
END FUNCTION

SUB draw_spinner(phase)
  FOR i = 0 TO 8
    RECTFILL 203 + 12 * i, 174, 9, 7, colour_at("42A600000", 1 + (phase + 9 - i) MOD 9)
  NEXT
END SUB

' Shows an empty grid to think over.
SUB clear_desk
  ERASE clues
  reset_grid
  make_panel play_labels$()
  draw_screen "", "", ""
END SUB
