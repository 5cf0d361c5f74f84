' Answers at once for English positions with too many pegs to search in time.
'
' The table holds no positions. Each position picks three of its bits, and make_table.bas has set
' them so that their XOR is 1 for a win. That takes only 1.23 bits a position, but gives a true
' answer only for those that it was made for: all that are one jump from a position that can be won.
DEFINT a-z
INCLUDE "../rules.bas"

CONST fewest_tabled = 22
CONST digit_bits = 6, zero_digit = ASC("0")

FUNCTION is_tabled(holes, pegs)
  RETURN holes = english AND BITCOUNT(pegs) >= fewest_tabled
END FUNCTION

' The least of a position's eight reflections, which stands for them all.
FUNCTION canonical(pegs)
  LOCAL least = pegs
  FOR turn = 1 TO 7
    pegs = IF(turn MOD 2, upside_down(pegs), transposed(pegs))
    least = MIN(least, pegs)
  NEXT
  RETURN least
END FUNCTION

FUNCTION upside_down(pegs)
  LOCAL image
  FOR row = 0 TO side - 1
    image = image << stride OR pegs >> stride * row AND &7F
  NEXT
  RETURN image
END FUNCTION

' Swaps rows with columns, a pair of diagonals at a time.
FUNCTION transposed(pegs)
  CONST diagonal = &40201008040201
  LOCAL image = pegs AND diagonal, above
  FOR distance = 1 TO side - 1
    above = diagonal >> stride * distance
    image OR= (pegs AND above) << (stride - 1) * distance OR pegs >> (stride - 1) * distance AND above
  NEXT
  RETURN image
END FUNCTION

' A canonical position's bit in one of the table's three parts, 0 to 2.
FUNCTION bit_for(pegs, part, part_size)
  RETURN part * part_size + pegs MOD (part_size - 2 * part)
END FUNCTION

FUNCTION table_wins(table$, pegs)
  LOCAL key = canonical(pegs), bit, sum
  FOR part = 0 TO 2
    bit = bit_for(key, part, LEN(table$) * digit_bits \ 3 - 1)
    sum XOR= ASC(MID$(table$, bit \ digit_bits + 1, 1)) - zero_digit >> bit MOD digit_bits
  NEXT
  RETURN (sum AND 1) = 1
END FUNCTION
