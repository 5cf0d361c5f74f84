' Little but fractional powers.
SUB add_up()
  LOCAL i%, x, s
  FOR i% = 1 TO 5000000
    x = i% * 0.00001
    s = s + x ^ 1.7
  NEXT
  PRINT #8, CINT(s / 1000)
END SUB

add_up
