' Counts words, and keeps a sparse set of cells that changes.
DEFINT a-z
DIM words$(), tally($), cells(%)
FOR i = 0 TO 1999 : APPEND words$, $"word{(i * 7919) MOD 10007}" : NEXT
seed = 1
FOR i = 1 TO 3000000
  seed = seed * 75 MOD 65537
  tally(words$(seed MOD 2000)) += 1
NEXT
FOR i = 1 TO 2000000
  seed = seed * 75 MOD 65537
  key = (seed MOD 30011) * 1009
  IF HAS(cells, key) AND i MOD 3 = 0 THEN REMOVE cells, key ELSE cells(key) += 1
NEXT
most = 0 : total = 0
FOR EACH word$ IN tally : most = MAX(most, tally(word$)) : NEXT
FOR EACH cell IN cells : total += cells(cell) : NEXT
PRINT #8, $"{most} {total}"
