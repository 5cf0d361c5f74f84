' The music and the effects.

TUNE title_tune
  t104
  LOOP
  A: @flute o5 l8  e4. g a4 g e | d4. e c2 | c4. d e4 g e | d2. r4
  A:               e4. g a4 > c < b | a4. g e2 | f4 a f e4 d4 | c2. r4
  B: @pluck v11 o3 l8  [c g > e < g]2 | [< a > e > c < e]2 | [< f > c a c]2 | [< g > d b d]2
  B:                   [c g > e < g]2 | [< a > e > c < e]2 | < f > c a c < g > d b d | [c g > e < g]2
  C: @pad v8 o4 l1     e | c | < a | b | > e | e | c2 < b2 | > c
END TUNE

TUNE meadow_tune
  t152
  LOOP
  A: @lead v11 o5 l8  d g g a b4 g4 | e g g a g4 e4 | d g g a b > d < b g | a4 a b a2
  A:                  d g g a b4 > d4 | e d c < b > c4 < e4 | d g b g a4 f+4 | g2 r2
  A:                  b4. a g4 e4 | g4. e c4 e4 | d4 g4 b4 a g | a4. b a4 d4
  A:                  b4. a g4 b4 | > c4. d e4 c4 | < b > d < b g a f+ d f+ | g2. r4
  B: @bass o2 l4      g > d < g > d | c g c g | < g > d < g > d | d a d < a
  B:                  g > d < g > d | c g c g | < g > d d < a | g > d < g r
  B:                  > e b e b | c g c g | < g > d < g > d | d a d a
  B:                  e b e b | c g c g | < g > d d < a | g > d < g r
  C: @major v8 q4 o4 l4  r g r g | r c r c | r g r g | r d r d | r g r g | r c r c | r g r d | r g r g
  C:                  @minor r e r e | @major r c r c | r g r g | r d r d
  C:                  @minor r e r e | @major r c r c | r g r d | r g r g
  DRUMS: v10 l8       k h r h s h r h
END TUNE

TUNE wood_tune
  t138
  LOOP
  A: @flute o5 l8  a4 e a > c4 < b a | g4 d g b4 a g | f4 c f a4 g f | e4 g+4 b2
  A:               a4 e a > c4 d e | d4 < b g > d4 c < b | a f a > c < b g+ e g+ | a2. r4
  A:               > c4. < g e4 g4 | b4. g d4 g4 | a4. f d4 f a | b4 a4 g+2
  A:               > c4. d e4 c4 | d4. c < b4 g4 | a b > c < a b4 g+4 | a2. r4
  B: @bass o2 l8   a4 > e a r a e4 < | g4 > d g r g d4 < | f4 > c f r f c4 < | e4 b > e r e < b4
  B:               a4 > e a r a e4 < | g4 > d g r g d4 < | f4 > c4 < e4 b4 | a4 > e4 < a2
  C: v8 o4 l1      @minor a | @major g | f | e | @minor a | @major g | f2 e2 | @minor a
  DRUMS: v10 l8    k r h k s r h h
END TUNE

TUNE cavern_tune
  t120
  LOOP
  A: @bell o5 l8  d4 a4 f e d4 | r f a > d c4 < a4 | b-4 f4 d f b-4 | a4. g e2
  A:              d4 a4 f g a4 | > d4 c d f4 e d | < b-4 > d4 c+4 < a4 | > d2. < r4
  B: @bass o2 l8  [d d > d < d]4 | [< b- b- > b- < b- >]2 | [< a a > a < a >]2
  B:              [d d > d < d]4 | < b- b- > b- < b- a a > a < a > | [d d > d < d]2
  C: @bell v8 o5 l8  r8. d4 a4 f e d16 | r4 r16 f a > d c4 < a16 | r8. b-4 f4 d f b-16 | r8. a4. g e4^16
  DRUMS: v9 l8    k r h r t r h h
END TUNE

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
