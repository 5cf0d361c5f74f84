' Forced wins: runs of fours and open threes that leave the other side no good answer.
' Every defence is tried, so a win that is found is sure. Out of time, none is found.
DEFINT a-z

CONST later_attacks = 8       ' After the first move, only so many threes are tried.
CONST safe_moves = 12         ' Enough to choose from.
CONST known_mask = 4095

' Positions that are known to hold no win within some depth, and ones that are lost.
DIM failed_hash(known_mask), failed_depth(known_mask), lost_hash(known_mask)
winning_point = nowhere

' The move that starts our shortest forced win, or nowhere. See can_force for the arguments.
FUNCTION forcing_move(weakest, most_depth)
  FOR depth = 1 TO most_depth
    IF can_force(weakest, depth) THEN RETURN winning_point
  NEXT
  RETURN nowhere
END FUNCTION

' Whether we win with `depth` threats, none below `weakest`, and then an open four.
' If so, winning_point is the first move.
FUNCTION can_force(weakest, depth)
  IF us.total >= makes_five THEN RETURN TRUE
  IF ply >= deepest - 1 OR them.total >= 2 * makes_five THEN RETURN FALSE
  IF them.total >= makes_five THEN RETURN forces(point_that(them, makes_five), weakest, depth)
  IF us.total >= makes_open_four THEN RETURN TRUE
  IF depth = 0 OR us.total < weakest OR stopped THEN RETURN FALSE
  RETURN some_threat_forces(weakest, depth)
END FUNCTION

FUNCTION some_threat_forces(weakest, depth)
  LOCAL hash = position_hash() XOR weakest, slot = hash AND known_mask
  IF failed_hash(slot) = hash AND failed_depth(slot) >= depth THEN RETURN FALSE
  LOCAL attacks(), threat = weakest, most = most_candidates
  ' Only a four is faster than their open three, and only a double threat ends the run.
  IF them.total >= makes_open_four THEN threat = MAX(threat, makes_four)
  IF depth = 1 THEN threat = MAX(threat, makes_two_threes)
  IF ply > 1 AND threat < makes_four THEN most = later_attacks
  list_attacks attacks(), threat, most
  FOR EACH entry IN attacks
    IF forces(entry AND point_mask, weakest, depth - 1) THEN RETURN TRUE
    IF stopped THEN RETURN FALSE
  NEXT
  failed_hash(slot) = hash : failed_depth(slot) = depth
  RETURN FALSE
END FUNCTION

FUNCTION forces(point, weakest, depth)
  try_stone point
  LOCAL won = cannot_escape(weakest, depth)
  take_back
  IF won THEN winning_point = point
  RETURN won
END FUNCTION

' Whether every answer to their threat loses.
FUNCTION cannot_escape(weakest, depth)
  IF us.total >= makes_five OR them.total < makes_open_four THEN RETURN FALSE
  IF them.total >= 2 * makes_five THEN RETURN TRUE
  IF them.total >= makes_five THEN RETURN loses(point_that(them, makes_five), weakest, depth)
  IF us.total >= makes_open_four OR stopped THEN RETURN FALSE
  LOCAL defences(), hash = position_hash()
  ' Fours that only delay the end can be played in any order, so the same position comes often.
  IF lost_hash(hash AND known_mask) = hash THEN RETURN TRUE
  list_defences defences()
  FOR EACH entry IN defences
    IF NOT loses(entry AND point_mask, weakest, depth) THEN RETURN FALSE
  NEXT
  IF COUNT(defences) = most_candidates THEN RETURN FALSE
  lost_hash(hash AND known_mask) = hash
  RETURN TRUE
END FUNCTION

' Whether they can force a win after our move there, or after a pass for nowhere.
FUNCTION loses(point, weakest, depth)
  IF point = nowhere THEN try_passing ELSE try_stone point
  LOCAL lost = can_force(weakest, depth)
  take_back
  RETURN lost
END FUNCTION

' Strikes out the moves that allow a forced win, the quickest losses first.
' If every move loses, those that hold out longest stay. Past the first safe_moves, the list
' is a reserve that has not been checked.
SUB keep_safe(list(), weakest, most_depth)
  LOCAL safe()
  FOR depth = 0 TO most_depth
    IF COUNT(list) = 1 OR stopped THEN EXIT SUB
    ' A stone never does its owner harm, so while a pass is safe there is nothing to fear.
    IF NOT loses(nowhere, weakest, depth) THEN CONTINUE
    ERASE safe
    FOR place = 0 TO UBOUND(list)
      IF COUNT(safe) < safe_moves THEN
        IF fails_to_defend(list(place) AND point_mask, weakest, depth) OR (stopped AND place >= safe_moves) THEN CONTINUE
      END IF
      APPEND safe, list(place)
    NEXT
    IF COUNT(safe) = 0 THEN EXIT SUB
    list() = safe()
  NEXT
END SUB

' A four only puts the trouble off, unless it is gone once the four has been blocked.
FUNCTION fails_to_defend(point, weakest, depth)
  IF us.rating(point) < makes_four THEN RETURN loses(point, weakest, depth)
  try_stone point
  try_stone point_that(them, makes_five)
  LOCAL failed = loses(nowhere, weakest, depth)
  take_back
  take_back
  RETURN failed
END FUNCTION
