' title: Solitaire's table of openings
' Not part of the game. It writes the table that hints/table.bas reads, in a few minutes:
'   cpc16 run make_table.bas --headless --frames 1000000 > hints/table_data.bas
' Run it again after adding a problem with more than `fewest_tabled` pegs.
DEFINT a-z
INCLUDE "problems.bas"
INCLUDE "hints/search.bas"
INCLUDE "hints/table.bas"

CONST line_length = 112, memo_size = 5000011

DIM wanted(%)                  ' Whether each position that the table must know can be won.
DIM memo(memo_size - 1)        ' Canonical positions that win, and the negatives of those that lose.
DIM image(BITCOUNT(english), 7)        ' For each number of pegs, the reflections of the position being tried.
DIM flipped(UBOUND(loss), 7)           ' The reflections of each kind of jump.

prepare_search classic
reflect_jumps
want_children classic.pegs
FOR EACH rung IN ladder
  want_children rung.pegs
NEXT

' Each size picks the bits afresh, and most sizes past 1.222 bits a position will do.
length = COUNT(wanted) * 1.23 / digit_bits
DO
  length += 1
  table$ = packed_table$(length)
LOOP WHILE table$ = ""

PRINT #8, $"' Made by make_table.bas, for {COUNT(wanted)} positions. Do not edit."
PRINT #8, $"CONST openings$ = ""{LEFT$(table$, line_length)}""";
FOR at = 1 + line_length TO length STEP line_length
  PRINT #8, " +"
  PRINT #8, $"    ""{MID$(table$, at, line_length)}""";
NEXT
PRINT #8

SUB reflect_jumps
  LOCAL jumps() AS Jump
  list_jumps english, english, jumps()
  FOR EACH j IN jumps
    FOR symmetry = 0 TO 7
      flipped(kind_of(j), symmetry) = reflection(flips(j), symmetry)
    NEXT
  NEXT
END SUB

FUNCTION reflection(pegs, symmetry)
  LOCAL places
  WHILE pegs <> 0
    places OR= 1 << reflected(LOWBIT(pegs), symmetry)
    pegs AND= pegs - 1
  WEND
  RETURN places
END FUNCTION

SUB want_children(pegs)
  LOCAL jumps() AS Jump, child, slack AS Weight
  IF BITCOUNT(pegs) > fewest_tabled THEN list_jumps pegs, english XOR pegs, jumps()
  FOR EACH j IN jumps
    child = canonical(pegs XOR flips(j))
    IF HAS(wanted, child) THEN CONTINUE
    FOR symmetry = 0 TO 7
      image(BITCOUNT(child), symmetry) = reflection(child, symmetry)
    NEXT
    slack = difference(total_weight(child), weight(centre))
    wanted(child) = wins(BITCOUNT(child), guards + slack.a, guards + slack.b, guards + slack.c)
    IF wanted(child) THEN want_children child
  NEXT
END SUB

' As search_wins, but it remembers wins too, and knows a position by any of its reflections. That
' is no gain for one hint, and a great one for all of them. `n` is the number of pegs.
FUNCTION wins(n, a, b, c)
  LOCAL pegs = image(n, 0), middles, middle, kind
  LOCAL key = MIN(pegs, image(n, 1), image(n, 2), image(n, 3), image(n, 4), image(n, 5), image(n, 6), image(n, 7))
  IF n = 1 THEN RETURN pegs = 1 << centre
  IF ABS(memo(key MOD memo_size)) = key THEN RETURN memo(key MOD memo_size) > 0
  FOR reach = 1 TO stride STEP stride - 1
    middles = jumpable(pegs, english XOR pegs, reach)
    WHILE middles <> 0
      middle = LOWBIT(middles)
      middles AND= middles - 1
      kind = 4 * middle + reach \ 4 + (pegs >> middle - reach AND 1)
      IF (a - loss(kind).a AND b - loss(kind).b AND c - loss(kind).c AND guards) <> guards THEN CONTINUE
      FOR symmetry = 0 TO 7
        image(n - 1, symmetry) = image(n, symmetry) XOR flipped(kind, symmetry)
      NEXT
      IF wins(n - 1, a - loss(kind).a, b - loss(kind).b, c - loss(kind).c) THEN memo(key MOD memo_size) = key : RETURN TRUE
    WEND
  NEXT
  memo(key MOD memo_size) = -key
  RETURN FALSE
END FUNCTION

' A bit that only one position picks can be set last, to make that position come out right. Taking
' such positions away frees more bits. If that takes them all, the bits are set in reverse order.
FUNCTION packed_table$(characters)
  LOCAL part_size = characters * digit_bits \ 3 - 1, bit, pegs, digits$
  LOCAL pickers(characters * digit_bits), picked_by(characters * digit_bits), bits(characters * digit_bits)
  LOCAL lonely(), order()
  FOR EACH position IN wanted
    FOR part = 0 TO 2
      bit = bit_for(position, part, part_size)
      pickers(bit) += 1 : picked_by(bit) XOR= position
    NEXT
  NEXT
  FOR first = 0 TO UBOUND(pickers)
    IF pickers(first) = 1 THEN APPEND lonely, first
  NEXT
  FOR EACH own IN lonely
    IF pickers(own) <> 1 THEN CONTINUE
    pegs = picked_by(own)
    APPEND order, own
    FOR part = 0 TO 2
      bit = bit_for(pegs, part, part_size)
      pickers(bit) -= 1
      IF bit <> own THEN picked_by(bit) XOR= pegs
      IF pickers(bit) = 1 THEN APPEND lonely, bit
    NEXT
  NEXT
  IF COUNT(order) < COUNT(wanted) THEN RETURN ""

  FOR n = UBOUND(order) TO 0 STEP -1
    pegs = picked_by(order(n))
    bit = -wanted(pegs)
    FOR part = 0 TO 2
      bit XOR= bits(bit_for(pegs, part, part_size))
    NEXT
    bits(order(n)) = bit
  NEXT
  FOR first = 0 TO characters * digit_bits - 1 STEP digit_bits
    digits$ += digit_for$(bits(), first)
  NEXT
  RETURN digits$
END FUNCTION

FUNCTION digit_for$(bits(), first)
  LOCAL value
  FOR place = 0 TO digit_bits - 1
    value OR= bits(first + place) << place
  NEXT
  RETURN CHR$(zero_digit + value)
END FUNCTION
