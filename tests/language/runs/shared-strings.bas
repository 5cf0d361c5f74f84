' A copy of a string stays as it was, whichever of the two is changed.
TYPE Pair
  left$, right$(1)
END TYPE
DIM one AS Pair, other AS Pair
a$ = "ab" + STR$(1) : b$ = a$ : c$ = a$
a$ += a$ : MID$(b$, 1) = "X"
PRINT #8, a$; "/"; b$; "/"; c$    '=> ab 1ab 1/Xb 1/ab 1
PRINT #8, longer$(c$); "/"; c$    '=> ab 1!/ab 1
PRINT #8, same$(c$) + "?"; "/"; c$    '=> ab 1?/ab 1
one.left$ = c$ : one.right$(1) = c$ : other = one
one.left$ += "l" : other.right$(1) += "r" : c$ = ""
PRINT #8, one.left$; one.right$(1); "/"; other.left$; other.right$(1)    '=> ab 1lab 1/ab 1ab 1r

FUNCTION longer$(text$)
  text$ += "!"
  RETURN text$
END FUNCTION

FUNCTION same$(text$)
  RETURN text$
END FUNCTION
