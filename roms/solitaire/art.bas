' The pegs and holes. On the board each is a string that prints one glyph over another,
' a colour at a time, as on a CPC. A peg in the air is the same art as a sprite.
DEFINT a-z

CONST glass = 0, golden = 1

SPRITE marble
  ' glass           golden
  .....555555.....  .....555555.....
  ...55222AAA55...  ...5511199955...
  ..5522222AAA55..  ..551111199955..
  .552242222AA655.  .55114111199355.
  .52244422AAAA65.  .51144411999935.
  5222444222AAAA65  5111444111999935
  5A2224222AAAA665  5911141119999335
  5AA22222AAAA6665  5991111199993335
  5A2A222A2AAAA665  5919111919999335
  5AAAA2AAAAAA6605  59999199999933E5
  5AAAAAAAAAA66AA5  5999999999933995
  .5AAAAAAAA666A5.  .59999999933395.
  .556A6A6A666A55.  .55393939333955.
  ..55666666AA55..  ..553333339955..
  ...5566060A55...  ...5533E3E955...
  .....555555.....  .....555555.....
END SPRITE

SPRITE socket
  ................
  ................
  ......5555......
  ....55555555....
  ...5555555555...
  ...5555555555...
  ..55555555555E..
  ..5555555555E9..
  ..5555555555E9..
  ..555555555EE9..
  ...5555555EE9...
  ...555555EE99...
  ....9EEEE999....
  ......9999......
  ................
  ................
END SPRITE

SPRITE goal_mark
  ...1...
  ..111..
  1114111
  .11411.
  ..111..
  .11.11.
  .1...1.
END SPRITE

SPRITE medals
  ' bronze   silver     gold       star
  ..EEEEE..  ..FFFFF..  ..99999..  ....4....
  .E99999E.  .F44444F.  .9111119.  ....1....
  E99B999EE  F44444F4F  911411199  ...141...
  E9B99999E  F4444444F  914111119  111141111
  E999999EE  F444444FF  911111199  .1114119.
  E99999E9E  F44444F4F  911111919  ..11119..
  EE999E9EE  FF444F4FF  991119199  ..11919..
  .EE9E9EE.  .FF4F4FF.  .9919199.  .119.919.
  ..EEEEE..  ..FFFFF..  ..99999..  .9.....9.
END SPRITE

CONST ink$ = CHR$(15), back$ = CHR$(8), onward$ = CHR$(9), down$ = CHR$(10)
CONST overprint$ = CHR$(22) + CHR$(1), opaque$ = CHR$(22) + CHR$(0)

next_symbol = 128
peg$ = overprinted$(marble, glass)
hole$ = overprinted$(socket, 0)

' A string that prints a sprite's frame in two cells by two.
FUNCTION overprinted$(art, look)
  LOCAL top$ = layers$(art, look, 0, 0) + onward$ + layers$(art, look, 8, 0)
  LOCAL bottom$ = layers$(art, look, 0, 8) + onward$ + layers$(art, look, 8, 8)
  RETURN overprint$ + top$ + back$ + down$ + bottom$ + opaque$
END FUNCTION

' Makes a symbol for each colour in one cell of the art. Its string leaves the cursor where it was.
FUNCTION layers$(art, look, left, top)
  LOCAL rows(15, 7), used, colour, all$
  FOR y = 0 TO 7
    FOR x = 0 TO 7
      colour = SPRITEPIXEL(art, left + x, top + y, look)
      IF colour >= 0 THEN rows(colour, y) OR= 128 >> x : used OR= 1 << colour
    NEXT
  NEXT
  FOR c = 0 TO 15
    IF (used AND 1 << c) = 0 THEN CONTINUE
    SYMBOL next_symbol, rows(c, 0), rows(c, 1), rows(c, 2), rows(c, 3), rows(c, 4), rows(c, 5), rows(c, 6), rows(c, 7)
    all$ += ink$ + CHR$(c) + CHR$(next_symbol) + back$
    next_symbol += 1
  NEXT
  RETURN all$
END FUNCTION
