READ a%, b$, c$, d
PRINT #8, a%; b$; "|"; c$; d   '=> 12 two words|a, b: c-1.5
RESTORE later : READ b$
PRINT #8, b$   '=> it's
ticks% = 0
EVERY 5 GOSUB tick
spin
PRINT #8, ticks%   '=> 3
END
DATA 12, two words , "a, b: c", -1.5  ' A comment is no item.
later:
DATA it's
tick:
FOR k% = 1 TO a% : NEXT
ticks% += 1
RETURN

SUB spin
  LOCAL mine$ = "kept" + STR$(1)
  DO : LOOP UNTIL ticks% = 3
  ASSERT mine$ = "kept 1"
END SUB
