CONST most = 3
CONST double = 2 * score2   '! 20 is not a constant that is defined above
TYPE Ball
  speed
END TYPE
DIM b AS Ball, list(3)
score = 0 : lives% = 3
PRINT scroe   '! 7 did you mean `score`?
PRINT lives   '! 7 did you mean `lives%`?
PRNT "hi"   '! 1 did you mean `PRINT`?
CIRCLEFIL 1, 2, 3, 4   '! 1 did you mean `CIRCLEFILL`?
b.sped = 1   '! 3 did you mean `speed`?
most = 4   '! 1 is a constant
other(1) = 2   '! 1 needs `DIM other(10)`
PRINT list(1, 2)   '! 7 has 1 dimension, but is given 2 subscripts
score = "ten"   '! 9 expected a number, but this is a string
LINE 1, 2   '! 1 write `LINE x1%
move b   '! 1 it is declared as `move(it, by)`
move 1, 2   '! 6 expected a Ball record
SPRITE dot
  1
END SPRITE
MUSIC dot   '! 7 expected a TUNE, but this is a SPRITE
outside:
SUB move(it AS Ball, by)
  total = by   '! 3 declare it with `LOCAL total`
  GOTO outside   '! 8 a jump cannot leave it
  EXIT FOR   '! 3 not in a FOR loop
END SUB
SUB move   '! 5 is defined twice
END SUB
