' The sounds of glass on wood.

TUNE lift_sound
  @rise v10 t200 o4 g16
END TUNE

TUNE land_sound
  t200
  A: @pluck v13 o4 c32 g8
  B: @noise v9 o6 c64
END TUNE

TUNE hint_sound
  @bell v12 t180 o6 e16 b4
END TUNE
