' Thousands of short tasks, each of which takes a step in every frame.
DEFINT a-z
total = 0
FOR tick = 1 TO 500
  FOR i = 1 TO 200 : START @walk, i, 10 + i MOD 40 : NEXT
  FRAME
NEXT
PRINT #8, total

SUB walk(x, steps)
  FOR i = 1 TO steps
    x += i
    total += x
    FRAME
  NEXT
END SUB
