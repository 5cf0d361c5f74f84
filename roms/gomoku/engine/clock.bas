' The thinking clock. The engine runs as a task, and gives up a stage of thought when the game,
' which ticks the clock once a frame, says that it is `stopped`.
DEFINT a-z

frames_thought = 0 : deadline = 0
hurried = FALSE : stopped = FALSE

SUB start_clock()
  frames_thought = 0 : hurried = FALSE
  think_until answer_by
END SUB

SUB tick_clock()
  frames_thought += 1
  think_until deadline
END SUB

' Lets the next stage of thought run until so many frames after the clock was started.
SUB think_until(frames)
  deadline = frames
  stopped = hurried OR frames_thought >= deadline
END SUB
