' The longest Collatz chain: division and a branch that is hard to predict.
FUNCTION steps%(n%)
  LOCAL count%
  WHILE n% <> 1
    IF n% MOD 2 = 0 THEN n% = n% \ 2 ELSE n% = 3 * n% + 1
    count% = count% + 1
  WEND
  RETURN count%
END FUNCTION

best% = 0
FOR i% = 1 TO 150000
  s% = steps%(i%)
  IF s% > best% THEN best% = s%
NEXT
PRINT #8, best%
