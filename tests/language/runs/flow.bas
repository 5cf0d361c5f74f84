FOR i% = 3 TO 1 STEP -1 : PRINT #8, i%; : NEXT : PRINT #8, i%   '=> 3  2  1  0
FOR x = 1 TO 0 : PRINT #8, "never" : NEXT x
FOR i% = 1 TO 2 : FOR j% = 1 TO 2 : n% += 1 : NEXT j%, i%
PRINT #8, n%   '=> 4
FOR i% = 9223372036854775806 TO 9223372036854775807 : n% += 1 : NEXT
PRINT #8, n%   '=> 6
DO
  WHILE TRUE
    n% += 1
    IF n% < 9 THEN CONTINUE
    EXIT DO
  WEND
LOOP
DO UNTIL n% = 12 : n% += 1 : LOOP WHILE n% < 11
PRINT #8, n%   '=> 11
IF n% = 1 THEN PRINT #8, "a" ELSE IF n% = 11 THEN PRINT #8, "b"; : PRINT #8, "c" ELSE PRINT #8, "d"   '=> bc
IF n% THEN IF n% = 1 THEN PRINT #8, "a" ELSE PRINT #8, "inner"   '=> inner
FOR i% = 0 TO 4
  SELECT CASE i% * 3
    CASE 0, 1 : PRINT #8, "low ";
    CASE 3 TO 6 : PRINT #8, "mid ";
    CASE IS > 9 : PRINT #8, "high"   '=> low mid mid else high
    CASE ELSE : PRINT #8, "else ";
  END SELECT
NEXT
SELECT CASE "b" + STR$(n%)
  CASE "a" TO "b" : PRINT #8, "no"
  CASE "b 11" : PRINT #8, "text"   '=> text
END SELECT
ON 2 GOSUB first, second
GOTO done
first:
PRINT #8, "first"
second:
PRINT #8, "second"   '=> second
RETURN
done:
