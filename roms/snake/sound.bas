' The music and the effects.
INCLUDE "lib/sounds.bas"

' A snake charmer's air, over a drone.
TUNE title_tune
  t104
  LOOP
  A: @flute v12 o5 l8
     e4 f g+ a4 g+ f | e f16 e16 d f e2 | e4 g+ a b4 > c < b | a b16 a16 g+ f g+2
     b4 > c d e4 d c | < b > c16 < b16 a > c < b2 | a4 g+ f g+ a f d | f4. e16 d16 e2
  B: @bass v12 o2 l8
     [e r b e r e b4]3 | f r > c < f r e b4 | [e r b e r e b4]2 | d r a d r d a4 | f r > c < f e2
  DRUMS: v9 l8 t r h t r h t h
END TUNE

' It plays faster at the higher speeds. At normal speed, a step is a semiquaver.
TUNE hunting_tune
  t150
  LOOP
  A: @pluck v11 o5 l8
     e r e g b r a g | a4 g e r2 | c r c e g r f+ e | f+4 d < b > r2
     e r e g b r > d < b | > c4 < b a r4 g a | b g e g a f+ d+ f+ | e2 r2
     @lead v10
     g4. a b4 > d4 | < a4. g f+4 d4 | e4. f+ g4 b4 | f+2. r4
     g4. a b4 > d4 | e4. d < a4 > c4 | < b4 g4 a g f+ e | d+4 f+4 b4 r4
  B: @bass v11 o2 l8
     [e r b e]2 | [a r > e < a]2 | [c r g c]2 | [d r a d]2
     [e r b e]2 | [a r > e < a]2 | e r b e b r f+ b | [e r b e]2
     [g r > d < g]2 | [d r a d]2 | [e r b e]2 | [b r f+ b]2
     [g r > d < g]2 | [a r > e < a]2 | [c r g c]2 | [b r f+ b]2
  DRUMS: v9 l8 k h s h k k s h
END TUNE

TUNE sfx_munch
  t220
  A: @pluck v13 o5 l32 c g > c16
  B: @noise v10 o5 l64 c r c
END TUNE

TUNE sfx_ready
  @bell t160 v12 o5 e8
END TUNE

TUNE sfx_crash
  t140
  A: @boom v15 o4 c4.
  B: @zap v13 o5 g4
END TUNE
