' What a stone on each empty point would make, for each side, kept up to date move by move.
'
' The four points to either side along one line are a number in base 3, and a table gives that
' number's shape. The shapes of a point's four lines give its rating. A new stone changes one
' line of at most 32 points, so only those are rated again.
DEFINT a-z

' Shapes. One more stone raises a shape by 2, and the even ones are open at both ends.
CONST closed_three = 5, open_three = 6, closed_four = 7, open_four = 8, five = 9
CONST own_stone = 1, obstacle = 2, last_line = 6560     ' Eight digits in base 3.
CONST line_bits = 13, line_mask = (1 << line_bits) - 1

' A rating is a score, plus one of these threats. They stand 7 bits apart, so a sum of
' ratings holds both the whole score and the number of points with each threat.
CONST score_mask = (1 << 20) - 1
CONST makes_three = 1 << 20, makes_two_threes = 1 << 27
CONST makes_four = 1 << 34, makes_four_and_more = 1 << 41
CONST makes_open_four = 1 << 48, makes_five = 1 << 55

CONST deepest = 40      ' The most stones that a search may try at once.

' The board as one side sees it.
TYPE Outlook
  lines()               ' The four lines through each point, line_bits apart.
  rating()              ' 0 for a taken point.
  total                 ' The sum of the ratings.
  hash                  ' Of this side's stones.
END TYPE

' `us` is always the side to move. `ply` counts the stones that are being tried.
DIM us AS Outlook, them AS Outlook, unplayed AS Outlook
DIM past_us(deepest) AS Outlook, past_them(deepest) AS Outlook
ply = 0

DIM shape_score() = [0, 1, 2, 6, 10, 24, 36, 56, 100, 120]
DIM shape(last_line), rating_of(9999), stone_hash(most_points - 1)
' For each point in turn: the points in line with it, and what it counts for in their lines.
DIM first_link(most_points), linked(), link_weight()

' Sets the outlooks from the real game. No search may be running.
SUB follow_game()
  IF rating_of(0) = 0 THEN build_tables
  IF COUNT(unplayed.rating) <> size * size THEN link_board
  us = unplayed : them = unplayed : ply = 0
  FOR EACH point IN game.moves
    try_stone point
    ply = 0
  NEXT
END SUB

' Lets the other side move. take_back undoes it.
SUB try_passing()
  past_us(ply) = us : past_them(ply) = them
  us = them : them = past_us(ply)
  ply += 1
END SUB

' Plays for `us`, who then become `them`. The search spends most of its time here.
SUB try_stone(point)
  LOCAL p, v, r
  try_passing
  them.hash XOR= stone_hash(point)
  us.total -= us.rating(point) : us.rating(point) = 0
  them.total -= them.rating(point) : them.rating(point) = 0
  FOR link = first_link(point) TO first_link(point + 1) - 1
    p = linked(link)
    IF us.rating(p) = 0 THEN CONTINUE
    v = them.lines(p) + link_weight(link)
    r = rating_of(shape(v AND line_mask) + 10 * shape(v >> 13 AND line_mask) + 100 * shape(v >> 26 AND line_mask) + 1000 * shape(v >> 39))
    them.total += r - them.rating(p) : them.rating(p) = r : them.lines(p) = v
    v = us.lines(p) + obstacle * link_weight(link)
    r = rating_of(shape(v AND line_mask) + 10 * shape(v >> 13 AND line_mask) + 100 * shape(v >> 26 AND line_mask) + 1000 * shape(v >> 39))
    us.total += r - us.rating(p) : us.rating(p) = r : us.lines(p) = v
  NEXT
END SUB

SUB take_back()
  ply -= 1
  us = past_us(ply) : them = past_them(ply)
END SUB

FUNCTION position_hash()
  RETURN us.hash XOR them.hash >> 1
END FUNCTION

' The first point where a side has at least that threat.
FUNCTION point_that(side AS Outlook, threat)
  FOR point = 0 TO last_point
    IF side.rating(point) >= threat THEN RETURN point
  NEXT
  RETURN nowhere
END FUNCTION

SUB build_tables()
  ' A stone makes a line's number larger, so those that it leads to are already known.
  FOR number = last_line TO 0 STEP -1
    shape(number) = shape_of(number)
  NEXT
  FOR shapes = 0 TO UBOUND(rating_of)
    rating_of(shapes) = rate(shapes MOD 10, shapes \ 10 MOD 10, shapes \ 100 MOD 10, shapes \ 1000)
  NEXT
END SUB

SUB link_board()
  ERASE unplayed, linked, link_weight
  FOR point = 0 TO last_point
    link_point point
    stone_hash(point) = RANDOM(0, 1 << 61)
  NEXT
END SUB

' The shape of a line with a stone in its middle, from the best that one more stone can make.
FUNCTION shape_of(number)
  LOCAL weight = 1, own, best, fives
  FOR place = 0 TO 7
    SELECT CASE number \ weight MOD 3
      CASE own_stone
        own OR= 1 << place
      CASE 0
        best = MAX(best, shape(number + weight))
        IF shape(number + weight) = five THEN fives += 1
    END SELECT
    weight *= 3
  NEXT
  ' Any four in a row of the eight either span the middle or touch it.
  IF (own AND own >> 1 AND own >> 2 AND own >> 3) <> 0 THEN RETURN five
  IF fives > 1 THEN RETURN open_four
  RETURN MAX(0, best - 2)
END FUNCTION

' Lines that cross are worth more than the same lines apart.
FUNCTION rate(a, b, c, d)
  LOCAL best = MAX(a, b, c, d), second = MAX(MIN(a, b), MIN(c, d), MIN(MAX(a, b), MAX(c, d)))
  LOCAL sum = shape_score(a) + shape_score(b) + shape_score(c) + shape_score(d)
  LOCAL score = 1 + sum + MIN(shape_score(best), 30) * (sum - shape_score(best)) \ 64
  IF best = five THEN RETURN score + makes_five
  IF best = open_four OR second = closed_four THEN RETURN score + makes_open_four
  IF best = closed_four AND second >= closed_three THEN RETURN score + makes_four_and_more
  IF best = closed_four THEN RETURN score + makes_four
  IF second = open_three THEN RETURN score + makes_two_threes
  IF best = open_three THEN RETURN score + makes_three
  RETURN score
END FUNCTION

' Lists the points in line with this one, and rates it on an empty board, whose edges are obstacles.
SUB link_point(point)
  LOCAL other, shapes
  APPEND unplayed.lines, 0
  FOR way = 0 TO 3
    FOR distance = -4 TO 4
      IF distance = 0 THEN CONTINUE
      other = along(point, way, distance)
      IF other = nowhere THEN
        unplayed.lines(point) += obstacle * place_weight(way, distance)
      ELSE
        APPEND linked, other
        APPEND link_weight, place_weight(way, -distance)
      END IF
    NEXT
    shapes = 10 * shapes + shape(unplayed.lines(point) >> way * line_bits)
  NEXT
  first_link(point + 1) = COUNT(linked)
  APPEND unplayed.rating, rating_of(shapes)
  unplayed.total += rating_of(shapes)
END SUB

' What a stone at that distance adds to a point's lines.
FUNCTION place_weight(way, distance)
  RETURN CINT(3 ^ (distance + 4 + (distance > 0))) << way * line_bits
END FUNCTION
