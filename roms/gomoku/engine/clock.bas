' The thinking clock. A search runs on over many frames; it asks must_stop at every position,
' which lets the game draw and hear the player once a frame.
DEFINT a-z

CONST ticks_a_frame = 5     ' TIME counts 300 a second.

thinking_since = 0 : last_tick = 0 : deadline = 0
hurried = FALSE : stopped = FALSE

SUB start_clock()
  thinking_since = TIME : last_tick = TIME
  hurried = FALSE
END SUB

' Lets the next stage of thought run until so many frames after the clock was started.
SUB think_until(frames)
  deadline = frames
  stopped = hurried OR frames_thought() >= deadline
END SUB

FUNCTION frames_thought()
  RETURN (last_tick - thinking_since) \ ticks_a_frame
END FUNCTION

FUNCTION must_stop()
  IF TIME = last_tick THEN RETURN stopped
  last_tick = TIME
  hurried OR= interrupted_while_thinking()
  think_until deadline
  RETURN stopped
END FUNCTION
