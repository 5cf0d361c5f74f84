DECLARE SUB go   '! 9 DECLARE is not needed
name = "Ada"   '! 8 the name of a string ends in `$`
PRINT name + "!"
a, b = 1, 2   '! 1 one variable can be assigned at a time
int x = 0   '! 1 a suffix gives that
PSET (10, 10), 4   '! 9 write `PLOT x, y, colour`
DIM list(3)
list[1] = 2   '! 5 round brackets
TEXT 1, 1, list(1), 4   '! 12 STR$
SPRITE ship   '! 1 end it with END SPRITE
  .1.
  111
SPRITE ship, 1, 2
IF list(0) THEN   '! 1 END on its own stops the program
  PRINT
END
