' The longest common subsequence: a table filled in by comparing its cells.
CONST n% = 1000
DIM a%(n%), b%(n%), best%(n%, n%)

FUNCTION common%()
  LOCAL i%, j%
  FOR i% = 1 TO n%
    FOR j% = 1 TO n%
      IF a%(i%) = b%(j%) THEN
        best%(i%, j%) = best%(i% - 1, j% - 1) + 1
      ELSEIF best%(i% - 1, j%) >= best%(i%, j% - 1) THEN
        best%(i%, j%) = best%(i% - 1, j%)
      ELSE
        best%(i%, j%) = best%(i%, j% - 1)
      END IF
    NEXT
  NEXT
  RETURN best%(n%, n%)
END FUNCTION

s% = 1 : total% = 0
FOR r% = 1 TO 12
  FOR k% = 1 TO n%
    s% = (s% * 1366 + 150889) MOD 714025 : a%(k%) = s% MOD 4
    s% = (s% * 1366 + 150889) MOD 714025 : b%(k%) = s% MOD 4
  NEXT
  total% = total% + common%()
NEXT
PRINT #8, total%
