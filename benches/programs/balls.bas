' Bouncing balls: an array of records.
TYPE Ball
  x, y, dx, dy
END TYPE

DIM balls(499) AS Ball

SUB advance()
  LOCAL i%
  FOR i% = 0 TO 499
    balls(i%).dy = balls(i%).dy + 0.125
    balls(i%).x = balls(i%).x + balls(i%).dx
    balls(i%).y = balls(i%).y + balls(i%).dy
    IF balls(i%).x < 0 OR balls(i%).x > 320 THEN balls(i%).dx = -balls(i%).dx : hits% = hits% + 1
    IF balls(i%).y > 200 THEN balls(i%).dy = -ABS(balls(i%).dy) : hits% = hits% + 1
  NEXT
END SUB

hits% = 0
FOR k% = 0 TO 499 : balls(k%).x = k% MOD 300 : balls(k%).y = k% MOD 150 : balls(k%).dx = k% MOD 7 - 3 : NEXT
FOR k% = 1 TO 12000 : advance : NEXT
PRINT #8, hits%
