SUB first
  IF 1 THEN
    IF 2 THEN   '! 5 this IF is never closed
      PRINT
  END IF
END SUB
SUB second   '! 1 end it with END SUB
  FOR i = 1 TO 2   '! 3 end it with NEXT
SUB third
  IF 1 THEN PRINT
  END IF   '! 3 END IF without IF
  FOR i = 1 TO 2
  NEXT j   '! 8 write `NEXT i`
END SUB
PRINT (1 + 2   '! 7 is never closed
DO   '! 1 end it with LOOP
