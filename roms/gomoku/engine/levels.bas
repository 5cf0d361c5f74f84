' How each of the four levels chooses its move.
DEFINT a-z

' The master's timetable, in frames from the start of its turn. The last is 2.4 seconds.
CONST attack_until = 24, defend_until = 70, last_pass_at = 96, answer_by = 144
CONST longest_fours = 16, longest_threats = 9, deepest_search = 14 * free_move
CONST opening_moves = 12    ' Black starts well ahead, so the master as white first draws level.

found_win = FALSE           ' Whether the master's last move began a forced win.

FUNCTION computer_move(level)
  found_win = FALSE
  wary = level = top_level AND side_to_move() = white_side AND COUNT(game.moves) < opening_moves
  IF COUNT(game.moves) = 0 THEN RETURN centre + RANDOM(-1, 1) * size + RANDOM(-1, 1)
  IF us.total >= makes_five THEN RETURN point_that(us, makes_five)
  IF level = 1 THEN RETURN novice_move()
  IF them.total >= makes_five THEN RETURN point_that(them, makes_five)
  IF us.total >= makes_open_four THEN RETURN point_that(us, makes_open_four)
  IF COUNT(game.moves) = 1 THEN RETURN first_reply()
  SELECT CASE level
    CASE 2: RETURN pupil_move()
    CASE 3: RETURN expert_move()
  END SELECT
  RETURN master_move()
END FUNCTION

' Plays somewhere near the action, and overlooks one four in three.
FUNCTION novice_move()
  LOCAL list()
  IF them.total >= makes_five AND RANDOM(1, 3) > 1 THEN RETURN point_that(them, makes_five)
  list_best list(), 12
  RETURN list(RANDOM(0, UBOUND(list))) AND point_mask
END FUNCTION

' Stops an open three, but looks no further ahead.
FUNCTION pupil_move()
  LOCAL list()
  list_choices list(), 120
  IF them.total >= makes_open_four THEN keep_blocks list()
  RETURN list(0) AND point_mask
END FUNCTION

' Sees short runs of fours, and two moves ahead.
FUNCTION expert_move()
  LOCAL list(), point = forcing_move(makes_four, 3)
  IF point <> nowhere THEN RETURN point
  list_choices list(), 10
  IF them.total >= makes_open_four THEN keep_blocks list()
  keep_first list(), breadth
  RETURN searched_move(list(), 2 * free_move, last_pass_at)
END FUNCTION

' Wins by force if it can. Otherwise it searches the moves that allow no forced win in return.
FUNCTION master_move()
  LOCAL list(), point
  think_until attack_until
  point = forcing_move(makes_four, longest_fours)
  IF point = nowhere THEN point = forcing_move(makes_three, longest_threats)
  IF point <> nowhere THEN found_win = TRUE : RETURN point

  think_until defend_until
  list_choices list(), 10
  IF them.total >= makes_open_four THEN keep_blocks list()
  keep_safe list(), makes_four, longest_fours
  keep_safe list(), makes_three, longest_threats
  keep_first list(), safe_moves

  think_until answer_by
  ' Black's second stone is free enough to vary, by how far the search looks.
  IF COUNT(game.moves) = 2 THEN RETURN searched_move(list(), RANDOM(3, 5) * free_move, last_pass_at)
  RETURN searched_move(list(), deepest_search, last_pass_at)
END FUNCTION

' Any point that touches the first stone and is no further out, or else a step towards the centre.
FUNCTION first_reply()
  LOCAL first = game.moves(0), point
  IF from_centre(first) > 3 THEN RETURN centre + RANDOM(-1, 1) * size + RANDOM(-1, 1)
  DO
    point = along(first, RANDOM(0, 3), 2 * RANDOM(0, 1) - 1)
  LOOP UNTIL from_centre(point) <= MAX(1, from_centre(first) - 1)
  RETURN point
END FUNCTION

FUNCTION from_centre(point)
  RETURN MAX(ABS(point MOD size - size \ 2), ABS(point \ size - size \ 2))
END FUNCTION

' The best points, with each score raised by up to `whim` per cent so that games differ.
SUB list_choices(list(), whim)
  LOCAL score
  FOR point = 0 TO last_point
    score = us.rating(point) + them.rating(point) AND score_mask
    IF score > 0 THEN offer list(), point, score * RANDOM(100, 100 + whim), most_candidates
  NEXT
END SUB

' Keeps the moves that stop their open three. Against two, it keeps those that stop one.
SUB keep_blocks(list())
  LOCAL blocks(), fewest = them.total \ makes_open_four, left
  FOR EACH entry IN list
    try_stone entry AND point_mask
    left = us.total \ makes_open_four
    take_back
    IF left < fewest THEN fewest = left : ERASE blocks
    IF left = fewest THEN APPEND blocks, entry
  NEXT
  list() = blocks()
END SUB
