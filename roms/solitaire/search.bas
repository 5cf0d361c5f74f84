' The search behind a hint, done a slice at a time so that the game runs on.
'
' It is a beam search: jump by jump, it keeps only the most compact positions. If that
' finds no win it starts again with a wider beam. It reports a win only when it has played
' one out, and a loss only when it had to leave out no position that could still win.
DEFINT a-z

CONST thinking = 0, winnable = 1, lost = 2, unsure = 3
CONST narrowest_beam = 64, widest_beam = 16384, widening = 4
CONST most_found = 4 * widest_beam
CONST table_size = 131071     ' A prime, to spread the positions.
CONST worst_spread = 184      ' That of a full board.
CONST slice_work = 7000       ' Positions to a frame, which leaves time to draw it.

' A position is a bit for each peg, at 8 * row + column. The spare column keeps rows apart.
CONST centre_bit = 1 << 27
CONST cross_bits = &1C1C7F7F7F1C1C

' A peg moves by twos, so only one on these holes can ever reach the centre.
CONST finisher_bits = &08002A000800

' Count 2 for the centre, 1 for these helpers and -1 for the outer corners: no jump raises
' the total, so a position that is worth less than the centre alone cannot be won.
CONST helper_bits = &001C2A362A1C00, corner_bits = &14004100410014

TYPE Candidate
  pegs
  spread       ' How far its pegs are from the centre. Less is more promising.
  first        ' Which of possible() began the line that led here.
END TYPE

TYPE Search
  verdict
  best AS Jump                          ' The jump to make, if winnable.
  examined
  root AS Candidate
  width, complete                       ' Complete, until a position is left out.
  beam(widest_beam - 1) AS Candidate
  beam_count, expanded
  found(most_found - 1) AS Candidate    ' One jump on from the beam.
  found_count, sifted
  tally(worst_spread)                   ' How many of those have each spread.
  cutoff, ties                          ' The worst spread that fits, and how many of it do.
  seen(table_size - 1)                  ' It may forget, which only costs time.
END TYPE

' By 4 * the source's bit + the way: the bits that a jump flips, and its change in spread.
DIM flips(255), spread_change(255), jump_number(255)
index_jumps

SUB index_jumps
  LOCAL j AS Jump, key
  FOR i = 0 TO UBOUND(possible)
    j = possible(i)
    key = 4 * bit_of(j.source) - (j.target < j.source) - 2 * (row_of(j.target) <> row_of(j.source))
    flips(key) = (1 << bit_of(j.source)) OR (1 << bit_of(jumped(j))) OR (1 << bit_of(j.target))
    spread_change(key) = spread_of(j.target) - spread_of(j.source) - spread_of(jumped(j))
    jump_number(key) = i
  NEXT
END SUB

FUNCTION bit_of(place)
  RETURN 8 * row_of(place) + column_of(place)
END FUNCTION

FUNCTION spread_of(place)
  LOCAL across = column_of(place) - 3, down = row_of(place) - 3
  RETURN across * across + down * down
END FUNCTION

SUB start_search(s AS Search, g AS Game)
  ERASE s.root
  s.root.first = -1
  FOR place = 0 TO last_place
    IF g.board(place) = peg THEN s.root.pegs OR= 1 << bit_of(place) : s.root.spread += spread_of(place)
  NEXT
  s.verdict = thinking : s.examined = 0
  start_beam s, narrowest_beam
END SUB

SUB start_beam(s AS Search, width)
  ERASE s.seen, s.tally
  s.width = width : s.complete = TRUE
  s.beam(0) = s.root
  s.beam_count = 1 : s.expanded = 0 : s.found_count = 0 : s.cutoff = -1
END SUB

' Thinks for most of a frame, or until there is a verdict.
SUB search_on(s AS Search)
  LOCAL pause = s.examined + slice_work
  WHILE s.verdict = thinking AND s.examined < pause
    IF s.cutoff >= 0 THEN
      sift s
    ELSEIF s.expanded < s.beam_count THEN
      expand s, s.beam(s.expanded)
      s.expanded += 1
    ELSEIF s.found_count > 0 THEN
      choose_cutoff s
    ELSEIF s.complete THEN
      s.verdict = lost
    ELSEIF s.width = widest_beam THEN
      s.verdict = unsure
    ELSE
      start_beam s, s.width * widening
      EXIT SUB
    END IF
  WEND
END SUB

SUB expand(s AS Search, from AS Candidate)
  LOCAL pegs = from.pegs, gaps = cross_bits AND NOT pegs
  s.examined += 1
  try_jumps s, from, 0, pegs AND pegs >> 1 AND gaps >> 2
  try_jumps s, from, 1, pegs AND pegs << 1 AND gaps << 2
  try_jumps s, from, 2, pegs AND pegs >> 8 AND gaps >> 16
  try_jumps s, from, 3, pegs AND (pegs AND &FFFFFFFFFFFF) << 8 AND (gaps AND &FFFFFFFFFF) << 16
END SUB

' Follows each of the movers' jumps: right, left, down or up for ways 0 to 3.
SUB try_jumps(s AS Search, from AS Candidate, way, movers)
  LOCAL key, pegs, first, spread
  s.examined += BITCOUNT(movers)
  WHILE movers <> 0
    key = 4 * LOWBIT(movers) + way
    movers AND= movers - 1
    pegs = from.pegs XOR flips(key)
    IF s.seen(pegs MOD table_size) = pegs OR (pegs AND finisher_bits) = 0 THEN CONTINUE
    IF BITCOUNT(pegs AND helper_bits) + 2 * SGN(pegs AND centre_bit) - BITCOUNT(pegs AND corner_bits) < 2 THEN CONTINUE
    first = from.first
    IF first < 0 THEN first = jump_number(key)
    IF pegs = centre_bit THEN s.verdict = winnable : s.best = possible(first)
    IF s.found_count = most_found THEN s.complete = FALSE : CONTINUE
    spread = from.spread + spread_change(key)
    s.seen(pegs MOD table_size) = pegs
    s.found(s.found_count).pegs = pegs
    s.found(s.found_count).spread = spread
    s.found(s.found_count).first = first
    s.found_count += 1
    s.tally(spread) += 1
  WEND
END SUB

SUB choose_cutoff(s AS Search)
  s.cutoff = 0 : s.ties = s.width
  WHILE s.cutoff < worst_spread AND s.tally(s.cutoff) < s.ties
    s.ties -= s.tally(s.cutoff)
    s.cutoff += 1
  WEND
  IF s.found_count > s.width THEN s.complete = FALSE
  s.beam_count = 0 : s.sifted = 0
  s.examined += worst_spread \ 4
END SUB

' Moves the best of the next few found positions into the beam.
SUB sift(s AS Search)
  CONST batch = 256
  LOCAL last = MIN(s.sifted + batch, s.found_count) - 1
  FOR i = s.sifted TO last
    IF s.found(i).spread > s.cutoff THEN CONTINUE
    IF s.found(i).spread = s.cutoff THEN
      IF s.ties = 0 THEN CONTINUE
      s.ties -= 1
    END IF
    s.beam(s.beam_count) = s.found(i)
    s.beam_count += 1
  NEXT
  s.examined += (last - s.sifted) \ 4
  s.sifted = last + 1
  IF s.sifted < s.found_count THEN EXIT SUB
  ERASE s.tally
  s.expanded = 0 : s.found_count = 0 : s.cutoff = -1
END SUB
