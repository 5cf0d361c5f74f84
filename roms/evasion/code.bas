' Turns a level into a short code, and back. Saves, shared files and undo all hold codes.
'
' A code is EV, the version, symbols of five bits each, and four symbols of checksum. The bits are
' the speed (4), the rows (7), the name's length (4) and its letters (6 each). Then each row is
' 1 for a copy of the row below, or 0 and its tiles: 0 as on the left, 10 as below, 11 and an id (5).
' Beyond the edges lies floor. Spaces, dashes and letter case do not matter.
DEFINT a-z

CONST code_mark$ = "EV", code_version = 1
CONST symbols$ = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"    ' No I, L or O, which read as 1 and 0.
CONST name_letters$ = " ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_!?.,'&+#()"
CONST check_symbols = 4, check_prime = 1048573, longest_code = 2000

TYPE Bits
  text$
  place              ' Symbols read so far.
  value, count       ' Bits that are not yet written, or not yet taken.
  ran_out
END TYPE

FUNCTION encode$(l AS Level)
  LOCAL b AS Bits
  b.text$ = code_mark$ + symbol$(code_version)
  put_bits b, l.speed, 4
  put_bits b, l.rows, 7
  put_bits b, LEN(l.name$), 4
  FOR i = 1 TO LEN(l.name$)
    put_bits b, INSTR(name_letters$, MID$(l.name$, i, 1)) - 1, 6
  NEXT
  FOR row = 0 TO l.rows - 1
    put_row b, l, row
  NEXT
  put_bits b, 0, (5 - b.count) MOD 5
  put_bits b, checksum(b.text$), 5 * check_symbols
  RETURN b.text$
END FUNCTION

SUB put_row(b AS Bits, l AS Level, row)
  LOCAL copied = 1, previous = floor_tile, id
  FOR column = 0 TO last_column
    IF l.tiles(row, column) <> tile_below(l, row, column) THEN copied = 0
  NEXT
  put_bits b, copied, 1
  IF copied THEN EXIT SUB
  FOR column = 0 TO last_column
    id = l.tiles(row, column)
    IF id = previous THEN
      put_bits b, 0, 1
    ELSEIF id = tile_below(l, row, column) THEN
      put_bits b, &X10, 2
    ELSE
      put_bits b, &X1100000 + id, 7
    END IF
    previous = id
  NEXT
END SUB

' Reads a code into a level, and gives "". If it cannot, it gives the reason and changes nothing.
FUNCTION decode$(typed$, result AS Level)
  LOCAL b AS Bits, l AS Level, code$, sound, whole
  IF LEN(typed$) > longest_code THEN RETURN "It is too long to be a level code."
  code$ = tidy_code$(typed$)
  IF form_fault$(code$) <> "" THEN RETURN form_fault$(code$)
  b.text$ = code$
  b.place = LEN(code_mark$) + 1
  sound = take_level(b, l)
  b.count = 0
  whole = checksum(LEFT$(code$, b.place)) = take_bits(b, 5 * check_symbols)
  IF b.ran_out THEN RETURN "It ends too soon: a part is missing or mistyped."
  IF NOT whole THEN RETURN "Its checksum is wrong: a character is mistyped."
  IF b.place < LEN(code$) THEN RETURN "It has extra characters after its end."
  IF NOT sound THEN RETURN "It holds a tile, name, size or speed that this game does not have."
  result = l
  RETURN ""
END FUNCTION

FUNCTION tidy_code$(typed$)
  LOCAL code$, c$
  FOR i = 1 TO LEN(typed$)
    c$ = UPPER$(MID$(typed$, i, 1))
    IF c$ = "I" OR c$ = "L" THEN c$ = "1"
    IF c$ = "O" THEN c$ = "0"
    IF c$ > " " AND c$ <> "-" THEN code$ += c$
  NEXT
  RETURN code$
END FUNCTION

' What is wrong with the way that a code is written, if anything.
FUNCTION form_fault$(code$)
  LOCAL version
  IF code$ = "" THEN RETURN "It is empty."
  IF LEFT$(code$, 2) <> code_mark$ THEN RETURN "It is not a level code: those start with EV."
  version = INSTR(symbols$, MID$(code$ + "1", 3, 1)) - 1
  IF version > code_version THEN RETURN "It is version" + STR$(version) + ", from a newer Evasion."
  IF version < 1 THEN RETURN "Its version, after the EV, is mistyped."
  FOR i = 1 TO LEN(code$)
    IF INSTR(symbols$, MID$(code$, i, 1)) = 0 THEN
      RETURN "Character" + STR$(i) + " is " + MID$(code$, i, 1) + ", which no code has."
    END IF
  NEXT
  RETURN ""
END FUNCTION

' Gives whether all that it read makes sense.
FUNCTION take_level(b AS Bits, l AS Level)
  LOCAL length, sound
  l.speed = take_bits(b, 4)
  l.rows = take_bits(b, 7)
  length = take_bits(b, 4)
  FOR i = 1 TO length
    l.name$ += MID$(name_letters$, take_bits(b, 6) + 1, 1)
  NEXT
  IF l.rows < 1 OR l.rows > most_rows THEN RETURN FALSE
  sound = l.speed >= 1 AND l.speed <= top_speed AND LEN(l.name$) = length AND length <= longest_name
  FOR row = 0 TO l.rows - 1
    IF NOT take_row(b, l, row) THEN sound = FALSE
  NEXT
  RETURN sound
END FUNCTION

FUNCTION take_row(b AS Bits, l AS Level, row)
  LOCAL copied = take_bits(b, 1), id = floor_tile, sound = TRUE
  FOR column = 0 TO last_column
    IF copied THEN
      id = tile_below(l, row, column)
    ELSEIF take_bits(b, 1) THEN
      IF take_bits(b, 1) THEN id = take_bits(b, 5) ELSE id = tile_below(l, row, column)
    END IF
    IF id > last_tile THEN sound = FALSE
    l.tiles(row, column) = id
  NEXT
  RETURN sound
END FUNCTION

FUNCTION tile_below(l AS Level, row, column)
  IF row = 0 THEN RETURN floor_tile
  RETURN l.tiles(row - 1, column)
END FUNCTION

SUB put_bits(b AS Bits, value, count)
  b.value = (b.value << count) + value
  b.count += count
  WHILE b.count >= 5
    b.count -= 5
    b.text$ += symbol$(b.value >> b.count)
    b.value AND= (1 << b.count) - 1
  WEND
END SUB

FUNCTION take_bits(b AS Bits, count)
  b.value AND= (1 << b.count) - 1
  WHILE b.count < count
    b.place += 1
    b.value <<= 5
    b.count += 5
    IF b.place > LEN(b.text$) THEN b.ran_out = TRUE ELSE b.value += symbol_at(b.text$, b.place)
  WEND
  b.count -= count
  RETURN b.value >> b.count
END FUNCTION

' The text as a number, modulo a prime: any one wrong symbol, or two that are swapped, changes it.
FUNCTION checksum(text$)
  LOCAL sum = 0
  FOR i = 1 TO LEN(text$)
    sum = (sum + symbol_at(text$, i)) * 7919 MOD check_prime
  NEXT
  RETURN sum
END FUNCTION

FUNCTION symbol$(value)
  RETURN MID$(symbols$, value + 1, 1)
END FUNCTION

FUNCTION symbol_at(text$, place)
  RETURN INSTR(symbols$, MID$(text$, place, 1)) - 1
END FUNCTION

' A code in groups of four, for people to copy.
FUNCTION grouped$(code$)
  LOCAL spaced$
  FOR i = 1 TO LEN(code$) STEP 4
    spaced$ += MID$(code$, i, 4) + " "
  NEXT
  RETURN TRIM$(spaced$)
END FUNCTION
