' Short lists of the moves that are worth trying, with the most promising first.
DEFINT a-z

CONST most_candidates = 40, point_bits = 7, point_mask = (1 << point_bits) - 1

TYPE Candidates
  count
  entries(most_candidates)    ' From 1. A priority above point_bits, and a point below.
END TYPE

' The points that matter most to the two sides together.
SUB list_best(list AS Candidates, most)
  LOCAL least = 0
  FOR point = 0 TO last_point
    IF (us.rating(point) + them.rating(point) AND score_mask) > least THEN
      offer list, point, us.rating(point) + them.rating(point), most
      IF list.count = most THEN least = list.entries(most) >> point_bits
    END IF
  NEXT
END SUB

' The points where we make at least that threat.
SUB list_attacks(list AS Candidates, threat, most)
  FOR point = 0 TO last_point
    IF us.rating(point) >= threat THEN offer list, point, us.rating(point), most
  NEXT
END SUB

' Every answer to an open three: a point where they could make a four, or a four of our own.
SUB list_defences(list AS Candidates)
  FOR point = 0 TO last_point
    IF (us.rating(point) OR them.rating(point)) >= makes_four THEN offer list, point, us.rating(point) + them.rating(point), most_candidates
  NEXT
END SUB

' Puts a point in its place by the score of a rating. A full list drops its last.
SUB offer(list AS Candidates, point, rating, most)
  LOCAL entry = (rating AND score_mask) << point_bits OR point, place = list.count
  IF place < most THEN
    list.count += 1 : place += 1
  ELSEIF entry < list.entries(place) THEN
    EXIT SUB
  END IF
  WHILE place > 1 AND list.entries(place - 1) < entry
    list.entries(place) = list.entries(place - 1)
    place -= 1
  WEND
  list.entries(place) = entry
END SUB

SUB append(list AS Candidates, entry)
  list.count += 1
  list.entries(list.count) = entry
END SUB

' Moves a point to the front, if it is listed.
SUB promote(list AS Candidates, point)
  FOR place = list.count TO 2 STEP -1
    IF (list.entries(place) AND point_mask) = point THEN SWAP list.entries(place), list.entries(place - 1)
  NEXT
END SUB

FUNCTION candidate(list AS Candidates, place)
  RETURN list.entries(place) AND point_mask
END FUNCTION
