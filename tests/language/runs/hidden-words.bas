' A program's own names hide every word for lists and tasks.
DEFINT a-z
TYPE Odd
  in, mod
  not
END TYPE
DIM count(2), has(1), odd AS Odd
start = 1 : each = 2 : in = 3 : by = 4 : running = 5 : _ = 6
count(1) = 7 : has(0) = 8 : odd.mod = 9
FOR each = 1 TO 2 : NEXT
PRINT #8, start; each; in; by; running; count(1); has(0); odd.mod; _
'=> 1  3  3  4  5  7  8  9  6
append 1 : insert : remove by : sort in, by : enum in, by : cancel : split : shuffle : frame 9
'=> append
'=> insert
'=> remove 4
'=> sort 7
'=> enum 12
'=> frame 9
PRINT #8, join$(1); "a""b"; TAB(6)(1 + 1) '=> ownab 2

SUB append(_n) : PRINT #8, "append" : END SUB
SUB insert : PRINT #8, "insert" : END SUB
SUB remove(n) : PRINT #8, "remove"; n : END SUB
SUB sort(a, b) : PRINT #8, "sort"; a + b : END SUB
SUB enum(a, b) : PRINT #8, "enum"; a * b : END SUB
SUB frame(n) : PRINT #8, "frame"; n : END SUB
SUB cancel : END SUB
SUB split : END SUB
SUB shuffle : END SUB
FUNCTION join$(_n) : RETURN "own" : END FUNCTION
