' A spectral norm: a small function, called from the innermost loop.
CONST n% = 450
DIM u(n%), v(n%), t(n%)

FUNCTION entry(i%, j%)
  RETURN 1 / ((i% + j%) * (i% + j% + 1) / 2 + i% + 1)
END FUNCTION

SUB twice(x(), y())
  LOCAL i%, j%, s
  FOR i% = 0 TO n% - 1
    s = 0
    FOR j% = 0 TO n% - 1 : s = s + entry(i%, j%) * x(j%) : NEXT
    t(i%) = s
  NEXT
  FOR i% = 0 TO n% - 1
    s = 0
    FOR j% = 0 TO n% - 1 : s = s + entry(j%, i%) * t(j%) : NEXT
    y(i%) = s
  NEXT
END SUB

FOR k% = 0 TO n% : u(k%) = 1 : NEXT
FOR k% = 1 TO 10 : twice u(), v() : twice v(), u() : NEXT
PRINT #8, CINT(u(0) / v(0) * 1000000)
