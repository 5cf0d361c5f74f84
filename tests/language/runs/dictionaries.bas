DEFINT a-z
TYPE Tile
  kind
  names$()
END TYPE
TYPE Shop
  price($)
END TYPE
DIM price($), cells(%) AS Tile, word$(%), shop AS Shop, other AS Shop

price("axe") = 3 : price("bow") += 5 : price("cap") = 1 : price("axe") *= 2
PRINT #8, price("axe"); price("none"); HAS(price, "none"); HAS(price, "bow"); COUNT(price) '=> 6  0  0 -1  3
REMOVE price, "axe" : REMOVE price, "none"
price("axe") = 9
PRINT #8, listed$(price) '=> bow=5 cap=1 axe=9

cells(7).kind = 1
APPEND cells(-2).names$, "door"
PRINT #8, cells(99).kind; COUNT(cells(99).names$); cells(-2).names$(0); COUNT(cells) '=> 0  0 door 2

' Passing a missing entry adds it only for a routine that might write to it.
PRINT #8, kind_of(cells(50)); HAS(cells, 50) '=> 0  0
paint cells(51)
PRINT #8, cells(51).kind '=> 4

word$(1) = "a" : word$(1) += "bc" : word$(2) = word$(1) + word$(3)
SWAP word$(2), word$(4)
PRINT #8, word$(4); LEN(word$(2)); COUNT(word$) '=> abc 0  3

' Keys that are added on the way are visited, and removing others skips none.
ERASE cells
FOR i = 1 TO 100 : cells(i).kind = i : NEXT
sum = 0
FOR EACH key IN cells
  sum += key
  REMOVE key
  REMOVE cells, key + 1
  IF key = 99 THEN cells(1000).kind = 1
NEXT
PRINT #8, sum; COUNT(cells) '=> 3500  0

shop.price("egg") = 2
other = shop
shop.price("egg") = 3
PRINT #8, listed$(other.price($)); " "; listed$(shop.price()) '=> egg=2 egg=3

FUNCTION listed$(of($))
  LOCAL parts$()
  FOR EACH name$ IN of : APPEND parts$, $"{name$}={of(name$)}" : NEXT
  RETURN JOIN$(parts$, " ")
END FUNCTION

FUNCTION kind_of(tile AS Tile)
  RETURN tile.kind
END FUNCTION

SUB paint(tile AS Tile)
  repaint tile
END SUB

SUB repaint(tile AS Tile)
  tile.kind = 4
END SUB
