a$ = "hello" : b$ = a$ : MID$(b$, 2, 2) = "EXTRA" : b$ += b$
PRINT #8, a$; " "; b$   '=> hello hEXlohEXlo
PRINT #8, LEFT$(a$, 2); RIGHT$(a$, 99); MID$(a$, 9); MID$(a$, 2, 3)   '=> hehelloell
PRINT #8, INSTR(a$, "l"); INSTR(4, a$, "lo"); INSTR(a$, "z"); a$ < b$; a$ > "hell"   '=> 3  4  0  0 -1
DIM long$(1)
FOR i% = 1 TO 1048576 : long$(1) = long$(1) + "x" : NEXT
PRINT #8, LEN(long$(1)); ASC("£"); INSTR(long$(1), "xy")   '=> 1048576  163  0
' Each call's strings are given back, or this would fill the memory.
FOR i% = 1 TO 200 : keep long$(1) : NEXT
PRINT #8, USING "##.# &"; 1.25; "done"   '=> 1.3 done

SUB keep(s$)
  LOCAL copies$(1)
  copies$(0) = s$
  ASSERT copies$(0) = s$
END SUB
