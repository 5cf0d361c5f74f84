' What the game asks of the engine: a move, a hint, and the threats to warn of.
DEFINT a-z

thinker = 0           ' The task.
thought = nowhere     ' Its point, once it has ended.
reason$ = ""          ' For a hint, in 12 columns.

DIM dangers()         ' Where the side that has just moved would win, or make a four that cannot be stopped.
danger$ = ""

SUB start_thinking(work AS SUB())
  CANCEL thinker
  follow_game
  start_clock
  thinker = START(work)
END SUB

SUB choose_move()
  thought = computer_move(game.level)
END SUB

SUB choose_hint()
  IF game.puzzle > 0 AND us.total < makes_open_four AND them.total < makes_five THEN
    thought = forcing_move(makes_three, moves_left() - 2)
    reason$ = IF(thought = nowhere, "Try undo", "forces a win")
  ELSE
    thought = computer_move(top_level)
    reason$ = reason_for$(thought)
  END IF
END SUB

FUNCTION reason_for$(point)
  IF us.rating(point) >= makes_five THEN RETURN "makes five"
  IF them.rating(point) >= makes_five THEN RETURN "stops five"
  IF us.rating(point) >= makes_open_four OR found_win THEN RETURN "forces a win"
  IF us.rating(point) >= makes_four THEN RETURN "makes a four"
  IF them.total >= makes_open_four THEN RETURN "stops a four"
  IF us.rating(point) >= makes_three THEN RETURN "makes three"
  RETURN IF(them.rating(point) > us.rating(point), "defends", "builds")
END FUNCTION

' A threat is no danger to a side that can make five first.
SUB find_dangers()
  ERASE dangers
  follow_game
  LOCAL threat = IF(them.total >= makes_five, makes_five, makes_open_four)
  FOR point = 0 TO last_point
    IF them.rating(point) >= threat AND us.total < makes_five THEN APPEND dangers, point
  NEXT
  danger$ = IF(threat = makes_five, "Mind the 4!", "Mind the 3!")
END SUB
