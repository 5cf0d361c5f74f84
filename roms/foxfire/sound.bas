' The effects, and the fanfare for getting home.

TUNE home_tune
  t170
  A: @lead o5 l8  c e g > c4 < g > c e2.
  B: @bass o3 l4  c e8 g4 e8 g8 > c2.
END TUNE

TUNE jump_sound
  @rise v10 t200 o4 g8
END TUNE

TUNE land_sound
  @noise v7 t200 o3 c32
END TUNE

TUNE spring_sound
  t200 o3 c32~>>g4
END TUNE

TUNE stomp_sound
  @zap t200 o5 c16 g8
END TUNE

TUNE firefly_sound
  @pluck v11 t220 o6 l32 c g8
END TUNE

TUNE lantern_sound
  @bell t200 o5 l16 g > c e4
END TUNE

TUNE stone_sound
  @bell v13 t200 o5 l16 c e g > c e g > c4
END TUNE

TUNE faint_sound
  A: t160 o5 e16 c16~<<c4
  B: @boom o4 c4
END TUNE
