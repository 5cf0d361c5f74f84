' The game's own effects.
DEFINT a-z

DIM digit_notes() = [0, 2, 4, 7, 9, 12, 14, 16, 19]

' Each digit has a note of a pentatonic scale, so any run of them makes a tune.
SUB sound_digit(digit)
  SFX sfx_digit, digit_notes(digit - 1)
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
