DEFINT a-z
TYPE Point
  x, y
END TYPE
TYPE Shape
  name$
  corners(2) AS Point
  grid(1, 2), cube(1, 1, 1)
  step
END TYPE
DIM a AS Shape, many(2) AS Shape, list(4), space(2, 3, 4)

a.name$ = "tri" + "angle" : a.corners(2).y = 5 : a.grid(1, 2) = 6 : a.cube(1, 0, 1) = 7 : a.step = 8
many(1) = a
a.name$ += "s" : nudge many(1).corners(2)
PRINT #8, a.name$; " "; many(1).name$; a.corners(2).y; many(1).corners(2).y   '=> triangles triangle 5  6
PRINT #8, corner(many(1).grid()); many(1).cube(1, 0, 1); many(1).step   '=> 6  7  8
SWAP many(1), many(2) : SWAP list(0), many(2).step
PRINT #8, many(2).name$; list(0); UBOUND(space, 3); UBOUND(a.corners)   '=> triangle 8  4  2
ERASE many
PRINT #8, LEN(many(2).name$)   '=> 0
PRINT #8, depth(9999); mirror$("stressed"); fresh; fresh   '=> 9999 desserts 1  1
text = 3 : len = 4
PRINT #8, text; len; LEN("ab")   '=> 3  4  2
i = 50 : counts
PRINT #8, i   '=> 50

SUB nudge(p AS Point)
  p.y += 1
END SUB

FUNCTION corner(table())
  RETURN table(UBOUND(table), UBOUND(table, 2))
END FUNCTION

FUNCTION depth(n)
  IF n = 0 THEN RETURN 0
  RETURN depth(n - 1) + 1
END FUNCTION

FUNCTION mirror$(word$)
  IF LEN(word$) < 2 THEN RETURN word$
  RETURN mirror$(MID$(word$, 2)) + LEFT$(word$, 1)
END FUNCTION

' Locals start at zero on every call.
FUNCTION fresh()
  LOCAL n, seen(3), s AS Shape
  n += 1 : seen(1) += n : s.step += seen(1)
  RETURN s.step
END FUNCTION

SUB counts
  FOR i = 1 TO 3 : NEXT
END SUB
