' Alpha-beta search over the most promising moves, deepened step by step until time is up.
' Values are for the side to move. Depth is in half moves: an answer to a three costs half as much
' as a free move, and blocking a four costs nothing, so forcing lines are followed further.
DEFINT a-z

CONST free_move = 2, forced_move = 1
CONST victory = 1000000, decisive = victory - 1000
CONST breadth = 9, desperate_breadth = 15     ' The second applies while every move so far loses.
CONST trusted_moves = 3                       ' Later ones get a shallower look first.
CONST fours_at_leaves = 4, memo_mask = 8191

' What an earlier visit learnt about a position: its value lies between the two bounds.
TYPE Memo
  hash, depth, lowest, highest, point
END TYPE

DIM memos(memo_mask) AS Memo

' Unless it is wary, the computer prizes its own lines above its rival's: on so small a board,
' careful blocking leads to a draw.
wary = FALSE

' The best of the listed moves. No deeper pass starts after `patience` frames.
FUNCTION searched_move(list(), most_depth, patience)
  LOCAL value
  ERASE memos
  FOR depth = free_move TO most_depth STEP free_move
    IF COUNT(list) = 1 OR stopped OR frames_thought > patience THEN EXIT FOR
    value = bring_best_forward(list(), depth)
    IF ABS(value) > decisive THEN EXIT FOR
  NEXT
  RETURN list(0) AND point_mask
END FUNCTION

FUNCTION bring_best_forward(list(), depth)
  LOCAL best = -victory, value
  FOR place = 0 TO UBOUND(list)
    value = move_value(list(place) AND point_mask, place, depth - free_move, best, victory)
    IF stopped THEN EXIT FOR
    IF value > best THEN best = value : promote list(), list(place) AND point_mask
  NEXT
  RETURN best
END FUNCTION

' The first move is searched in full. The others need only be shown to be no better.
FUNCTION move_value(point, place, depth, alpha, beta)
  LOCAL value = alpha + 1
  try_stone point
  IF place >= trusted_moves AND depth >= 2 * free_move THEN value = -position_value(depth - free_move, -alpha - 1, -alpha)
  IF value > alpha AND place > 0 AND beta > alpha + 1 THEN value = -position_value(depth, -alpha - 1, -alpha)
  IF value > alpha THEN value = -position_value(depth, -beta, -alpha)
  take_back
  RETURN value
END FUNCTION

FUNCTION position_value(depth, alpha, beta)
  IF us.total >= makes_five THEN RETURN victory - ply
  IF them.total >= 2 * makes_five THEN RETURN ply + 1 - victory
  IF ply >= deepest - 1 OR stopped THEN RETURN 0
  IF them.total >= makes_five THEN RETURN move_value(point_that(them, makes_five), 0, depth, alpha, beta)
  IF us.total >= makes_open_four THEN RETURN victory - ply - 2
  IF us.total >= makes_four_and_more AND can_force(makes_four_and_more, fours_at_leaves) THEN RETURN victory - ply - 10
  IF depth <= -free_move OR (depth <= 0 AND them.total < makes_open_four) THEN RETURN standing()
  RETURN best_value(depth, alpha, beta, memos(position_hash() AND memo_mask))
END FUNCTION

' Whoever moved last looks better than they are, so this counts the position before that too.
FUNCTION standing()
  LOCAL ours = us.total + past_them(ply - 1).total AND score_mask
  LOCAL theirs = them.total + past_us(ply - 1).total AND score_mask
  IF wary THEN RETURN ours - theirs
  IF ply MOD 2 = 0 THEN RETURN 3 * ours - 2 * theirs
  RETURN 2 * ours - 3 * theirs
END FUNCTION

FUNCTION best_value(depth, alpha, beta, memo AS Memo)
  LOCAL hash = position_hash(), known = memo.hash = hash
  IF known AND memo.depth >= depth THEN
    IF memo.lowest >= beta THEN RETURN memo.lowest
    IF memo.highest <= alpha THEN RETURN memo.highest
  END IF

  LOCAL list(), cost = free_move, best = -victory, best_point, value
  IF them.total >= makes_open_four THEN
    list_defences list()
    cost = forced_move
  ELSE
    list_best list(), desperate_breadth
  END IF
  IF COUNT(list) = 0 THEN RETURN 0
  IF known THEN promote list(), memo.point

  FOR place = 0 TO UBOUND(list)
    IF place >= breadth AND best > -decisive THEN EXIT FOR
    value = move_value(list(place) AND point_mask, place, depth - cost, MAX(alpha, best), beta)
    IF stopped THEN RETURN 0
    IF value > best THEN best = value : best_point = list(place) AND point_mask
    IF best >= beta THEN EXIT FOR
  NEXT

  memo.hash = hash : memo.depth = depth : memo.point = best_point
  memo.lowest = IF(best > alpha, best, -victory)
  memo.highest = IF(best < beta, best, victory)
  RETURN best
END FUNCTION
