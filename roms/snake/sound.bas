' The effects.
INCLUDE "lib/sounds.bas"

TUNE sfx_munch
  t220
  A: @pluck v13 o5 l32 c g > c16
  B: @noise v10 o5 l64 c r c
END TUNE

TUNE sfx_ripe
  @bell t200 v12 o6 l32 e g+ b8
END TUNE

TUNE sfx_crash
  t140
  A: @boom v15 o4 c4.
  B: @zap v13 o5 g4
END TUNE
