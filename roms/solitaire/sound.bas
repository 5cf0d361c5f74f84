' The title's waltz, and the sounds of glass on wood.

TUNE waltz
  t126
  LOOP
  A: @bell v12 o5 l4  e g > c < | b2 g | a > c < a | g2 e | f a f | e g > c < | d8 e8 f a | g2.
  A:                  e g > c | d2 < b | > c < a f | e2 a | f8 g8 a > d < | g > c e | d < a b | > c2. <
  B: @bass v11 o3 l4  c2 < g | e2 b | f2 a | > c2 < g | d2 a | > c2 < g | d2 f | g2 b >
  B:                  c2 < g | g2 b | f2 a | a2 e | d2 f | e2 g | f2 g | > c2.
  C: @pluck v9 o4 l4  r e g | r e g | r f a | r e g | r d f | r e g | r d f | r d g
  C:                  r e g | r d g | r c f | r c e | r d f | r c g | r d f | r e r
END TUNE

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
