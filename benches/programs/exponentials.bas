' Little but exponentials.
SUB add_up()
  LOCAL i%, x, s
  FOR i% = 1 TO 5000000
    x = i% * 0.00001
    s = s + EXP(-x)
  NEXT
  PRINT #8, CINT(s)
END SUB

add_up
