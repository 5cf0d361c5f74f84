' Sound effects that most games want. Play one with SFX, as in SFX sfx_choose.

TUNE sfx_move
  @pluck t240 v10 o5 g32
END TUNE

TUNE sfx_choose
  @pluck t200 v12 o5 l32 e g > c8
END TUNE

TUNE sfx_back
  @pluck t200 v11 o5 l32 e c < g16
END TUNE

TUNE sfx_wrong
  t200 v12 o2 q6 a16 e8
END TUNE

TUNE sfx_coin
  @pluck t180 v12 o5 b32 > e8
END TUNE

TUNE sfx_boom
  @boom v15 o4 c2
END TUNE

TUNE sfx_win
  t170
  A: @lead v13 o5 l12 c e g > c4 < g12 > c12 r12 e2
  B: @bell v11 o4 l12 e g > c e4 c12 e12 r12 g2
END TUNE

TUNE sfx_lose
  @flute t150 v13 o4 l8 g e- d c4.
END TUNE
