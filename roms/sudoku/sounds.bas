' The title's music and the game's own effects.
DEFINT a-z

' Each digit has a note of a pentatonic scale, so any run of them makes a tune.
SUB sound_digit(digit)
  SFX sfx_digit, 12 * ((digit - 1) \ 5) + VAL(MID$("02479", (digit - 1) MOD 5 + 1, 1))
END SUB

TUNE sfx_digit
  @bell t160 v11 o4 g8
END TUNE

TUNE sfx_tick
  @pluck t240 v7 o5 d32
END TUNE

TUNE sfx_pencil
  @noise t240 v7 o6 c32 r32 o7 c32
END TUNE

TUNE sfx_unit
  @bell t180 v11 o5 l16 r g b > d g4
END TUNE

TUNE sfx_hint
  @flute t180 v11 o5 l16 d a8
END TUNE

TUNE sfx_deal
  @pluck t200 v10 o4 l32 g a b > d e g a b > d8
END TUNE

TUNE theme
  t88
  LOOP
  A: @bell v12 o5 l8  e4 g a b4 a g | e4 d e < b2 > | c4 e g a4 g e | d4 e d < a2 >
  A:                  e4 g a b4 > d < b | a4 g a e2 | g4 e d < b4 > d < b | a4 b > d e2
  B: @pluck v9 o3 l8  [e b > e < b]2 | [g > d g d <]2 | [c g > c < g]2 | [d a > d < a]2
  B:                  [e b > e < b]2 | [c g > c < g]2 | [g > d g d <]2 | d a > d < a e b > e < b
  C: @pad v8 o2 l1    e g c d | e c g d2 e2
END TUNE
