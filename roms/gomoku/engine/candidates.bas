' Short lists of the moves that are worth trying, with the most promising first.
' An entry is a priority above point_bits, and a point below.
DEFINT a-z

CONST most_candidates = 40, point_bits = 8, point_mask = (1 << point_bits) - 1

' The points that matter most to the two sides together.
SUB list_best(list(), most)
  LOCAL least = 0
  FOR point = 0 TO last_point
    IF (us.rating(point) + them.rating(point) AND score_mask) > least THEN
      offer list(), point, us.rating(point) + them.rating(point), most
      IF COUNT(list) = most THEN least = list(most - 1) >> point_bits
    END IF
  NEXT
END SUB

' The points where we make at least that threat.
SUB list_attacks(list(), threat, most)
  FOR point = 0 TO last_point
    IF us.rating(point) >= threat THEN offer list(), point, us.rating(point), most
  NEXT
END SUB

' Every answer to an open three: a point where they could make a four, or a four of our own.
SUB list_defences(list())
  FOR point = 0 TO last_point
    IF (us.rating(point) OR them.rating(point)) >= makes_four THEN offer list(), point, us.rating(point) + them.rating(point), most_candidates
  NEXT
END SUB

' Puts a point in its place by the score of a rating. A full list drops its last.
SUB offer(list(), point, rating, most)
  LOCAL entry = (rating AND score_mask) << point_bits OR point, place = COUNT(list)
  WHILE place > 0 AND list(place - 1) < entry
    place -= 1
  WEND
  INSERT list, place, entry
  IF COUNT(list) > most THEN REMOVE list, most
END SUB

SUB keep_first(list(), most)
  WHILE COUNT(list) > most
    REMOVE list, UBOUND(list)
  WEND
END SUB

' Moves a point to the front, if it is listed.
SUB promote(list(), point)
  FOR place = UBOUND(list) TO 1 STEP -1
    IF (list(place) AND point_mask) = point THEN SWAP list(place), list(place - 1)
  NEXT
END SUB
