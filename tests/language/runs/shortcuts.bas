' Cases that have a quicker way of their own give what the general way would.
DEFINT a-n

' A constant divisor, on both sides of 2^31 and of 0.
DATA 0, 6, 7, -7, -8, 2147483647, 2147483648, -9223372036854775807
FOR i = 1 TO 8
  READ n
  divisor = 7 : big = 2147483647
  PRINT #8, n \ 7 = n \ divisor; n MOD 7 = n MOD divisor; n \ 2147483647 = n \ big; n \ 1 = n;
  IF n MOD 8 = 0 THEN PRINT #8, "even eights" ELSE PRINT #8, n MOD 8
NEXT
'=> -1 -1 -1 -1 even eights
'=> -1 -1 -1 -1  6
'=> -1 -1 -1 -1  7
'=> -1 -1 -1 -1 -7
'=> -1 -1 -1 -1 even eights
'=> -1 -1 -1 -1  7
'=> -1 -1 -1 -1 even eights
'=> -1 -1 -1 -1 -7

' A loop that only fills leaves its counter past the limit, and touches nothing else.
DIM a(9999)
FOR i = 3 TO 9990 STEP 7 : a(i) = 5 : NEXT
FOR j = 20 TO 10 STEP -5 : a(j) = 1 : NEXT
k = 0
FOR n = 0 TO 9999 : k += a(n) : NEXT
PRINT #8, i; j; k
'=> 9992  5  7133

' Whole turns are taken off an angle exactly.
DEG
PRINT #8, SIN(-360); SIN(750.5) = SIN(30.5); COS(-1E9 - 80); SIN(359.99999999999994) <= 0
PRINT #8, SIN(1E15 + 0.5) = SIN(280.5); SIN(1E15 - 0.5) = SIN(279.5)
'=> 0 -1  1 -1
'=> -1 -1
