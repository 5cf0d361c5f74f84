' A matrix product: sums over two-dimensional arrays of reals.
CONST n% = 120
DIM a(n%, n%), b(n%, n%), c(n%, n%)

SUB multiply()
  LOCAL i%, j%, k%, sum
  FOR i% = 1 TO n%
    FOR j% = 1 TO n%
      sum = 0
      FOR k% = 1 TO n%
        sum = sum + a(i%, k%) * b(k%, j%)
      NEXT
      c(i%, j%) = sum
    NEXT
  NEXT
END SUB

FOR y% = 1 TO n% : FOR x% = 1 TO n%
    a(y%, x%) = (y% + x%) MOD 7 : b(y%, x%) = (y% * x%) MOD 5
  NEXT : NEXT
FOR r% = 1 TO 20 : multiply : NEXT
PRINT #8, c(7, 9)
