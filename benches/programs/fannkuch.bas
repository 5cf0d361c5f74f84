' Pancake flips over every permutation: short loops over small arrays.
CONST n% = 9
DIM p%(n%), q%(n%), s%(n%)

FUNCTION flips%()
  LOCAL i%, j%, t%, count%
  FOR i% = 1 TO n% : q%(i%) = p%(i%) : NEXT
  WHILE q%(1) <> 1
    i% = 1 : j% = q%(1)
    WHILE i% < j%
      t% = q%(i%) : q%(i%) = q%(j%) : q%(j%) = t%
      i% = i% + 1 : j% = j% - 1
    WEND
    count% = count% + 1
  WEND
  RETURN count%
END FUNCTION

SUB permute(k%)
  LOCAL i%, t%, f%
  IF k% = 1 THEN
    f% = flips%()
    total% = total% + f%
    IF f% > most% THEN most% = f%
    RETURN
  END IF
  FOR i% = 1 TO k%
    t% = p%(i%) : p%(i%) = p%(k%) : p%(k%) = t%
    permute k% - 1
    t% = p%(i%) : p%(i%) = p%(k%) : p%(k%) = t%
  NEXT
END SUB

total% = 0 : most% = 0
FOR m% = 1 TO n% : p%(m%) = m% : NEXT
FOR m% = 1 TO 2 : permute n% : NEXT
PRINT #8, $"{total%} {most%}"
