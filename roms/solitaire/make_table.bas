' title: Solitaire's table of openings
' Not part of the game. It writes the table that hints/table.bas reads, in a few minutes:
'   cpc16 run make_table.bas --headless --frames 1000000 > hints/table_data.bas
' Run it again after adding a problem with more than `fewest_tabled` pegs.
DEFINT a-z
INCLUDE "problems.bas"
INCLUDE "hints/search.bas"
INCLUDE "hints/table.bas"

CONST line_length = 112

DIM verdict(%)       ' Whether each canonical position can be won.
DIM wanted(%)        ' The same, for those that the table must know.
DIM failed(3000016)

prepare_search classic
effort = 1 << 62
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
  PRINT #8, $"  ""{MID$(table$, at, line_length)}""";
NEXT
PRINT #8

SUB list_children(pegs, children())
  LOCAL jumps() AS Jump
  list_jumps pegs, english XOR pegs, jumps()
  FOR EACH j IN jumps
    APPEND children, canonical(pegs XOR flips(j))
  NEXT
END SUB

SUB want_children(pegs)
  LOCAL children()
  IF BITCOUNT(pegs) > fewest_tabled THEN list_children pegs, children()
  FOR EACH child IN children
    IF HAS(wanted, child) THEN CONTINUE
    wanted(child) = wins(child)
    IF wanted(child) THEN want_children child
  NEXT
END SUB

FUNCTION wins(pegs)
  LOCAL children(), won
  IF HAS(verdict, pegs) THEN RETURN verdict(pegs)
  IF BITCOUNT(pegs) > fewest_tabled THEN list_children pegs, children() ELSE won = can_win(pegs, failed())
  FOR EACH child IN children
    won = won OR wins(child)
  NEXT
  ERASE plan
  verdict(pegs) = won
  RETURN won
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
