' Settles whether a position can be won, by trying every line that is not known to fail.
'
' Most lines fail early by a pagoda function: a weight for each hole, such that no jump raises the
' pegs' total. Pegs that weigh less than the goal can never reach it. The slack of all eight
' reflections of one function is kept in one number, 7 bits apart, above a guard bit that falls
' when the slack goes below 0. So one subtraction follows eight functions, and one AND tests them.
DEFINT a-z
INCLUDE "../rules.bas"

CONST guards = &81020408102040

TYPE Weight
  a, b, c                    ' Three functions.
END TYPE

DIM puzzle AS Problem        ' Of which only the holes and the goal matter.
DIM weight(last_place) AS Weight
DIM loss(4 * last_place + 3) AS Weight     ' For each kind of jump.
DIM plan(%)                  ' For positions that are known to win, the next on the way.
effort = 0                   ' How many more positions may be tried. Past 0, a failure proves nothing.

SUB prepare_search(p AS Problem)
  LOCAL jumps() AS Jump
  IF p.holes = puzzle.holes AND p.goal = puzzle.goal THEN EXIT SUB
  ERASE puzzle, plan, weight
  IF p.holes = english THEN read_weights
  list_jumps p.holes, p.holes, jumps()
  FOR EACH j IN jumps
    loss(kind_of(j)) = difference(total_weight(flips(j) XOR 1 << j.target), weight(j.target))
  NEXT
  puzzle = p
END SUB

' A number for a jump: the jumped place, then across or down, then backwards or forwards.
FUNCTION kind_of(j AS Jump)
  RETURN 4 * jumped(j) + ABS(j.source - jumped(j)) \ 4 + IF(j.source < j.target, 1, 0)
END FUNCTION

SUB read_weights
  LOCAL a, b, c, image
  RESTORE pagodas
  FOR place = 0 TO last_place
    IF NOT among(english, place) THEN CONTINUE
    READ a, b, c
    FOR symmetry = 0 TO 7
      image = reflected(place, symmetry)
      weight(image).a += a * (1 << 7 * symmetry)
      weight(image).b += b * (1 << 7 * symmetry)
      weight(image).c += c * (1 << 7 * symmetry)
    NEXT
  NEXT
END SUB

FUNCTION total_weight(pegs) AS Weight
  LOCAL total AS Weight, place
  WHILE pegs <> 0
    place = LOWBIT(pegs)
    pegs AND= pegs - 1
    total.a += weight(place).a : total.b += weight(place).b : total.c += weight(place).c
  WEND
  RETURN total
END FUNCTION

FUNCTION difference(more AS Weight, less AS Weight) AS Weight
  RETURN Weight{a = more.a - less.a, b = more.b - less.b, c = more.c - less.c}
END FUNCTION

' `failed` remembers lost positions. It may forget, which only costs time. Its size should be a
' prime that is far from a power of 2.
FUNCTION can_win(pegs, failed())
  LOCAL slack AS Weight
  IF HAS(plan, pegs) THEN RETURN TRUE
  slack = difference(total_weight(pegs), weight(puzzle.goal))
  RETURN search_wins(pegs, guards + slack.a, guards + slack.b, guards + slack.c, failed(), UBOUND(failed) + 1)
END FUNCTION

' A hint spends its time here, so `jumpable` and `kind_of` are written out.
FUNCTION search_wins(pegs, a, b, c, failed(), size)
  LOCAL gaps = puzzle.holes XOR pegs, middles, middle, kind, after
  effort -= 1
  IF (pegs AND pegs - 1) = 0 OR effort < 0 THEN RETURN pegs = 1 << puzzle.goal
  FOR reach = 1 TO stride STEP stride - 1
    middles = pegs AND (pegs >> reach AND gaps << reach OR pegs << reach AND gaps >> reach)
    WHILE middles <> 0
      middle = middles AND -middles
      after = pegs XOR middle XOR middle << reach XOR middle >> reach
      middles XOR= middle
      IF failed(after MOD size) = after THEN CONTINUE
      kind = 4 * LOWBIT(middle) + reach \ 4 - ((pegs AND middle >> reach) <> 0)
      IF (a - loss(kind).a AND b - loss(kind).b AND c - loss(kind).c AND guards) <> guards THEN CONTINUE
      IF search_wins(after, a - loss(kind).a, b - loss(kind).b, c - loss(kind).c, failed(), size) THEN plan(pegs) = after : RETURN TRUE
    WEND
  NEXT
  failed(pegs MOD size) = pegs
  RETURN FALSE
END FUNCTION

' The three weights of each hole of the English board, a row to a line.
pagodas:
DATA                     -3, 0,-1,  2, 0, 0, -1, 0,-1
DATA                      3, 0, 1,  2, 1, 2,  1, 0, 1
DATA -4,-1, 0,  4, 1, 0,  0, 0, 0,  4, 1, 0,  0, 0, 0,  4, 1, 0, -4,-1, 0
DATA  0, 0, 0,  3, 0, 1,  3, 0, 1,  6, 0, 2,  1, 0, 1,  5, 0, 1,  0, 0, 0
DATA -4,-1, 0,  4, 1, 0,  0, 0, 0,  4, 1, 0,  0, 0, 0,  4, 1, 0, -4,-1, 0
DATA                      3, 0, 1,  2, 1, 2,  1, 0, 1
DATA                     -3, 0,-1,  2, 0, 0, -1, 0,-1
