' The music. Each tune has three strains, which come round in changing voices.

' A snake charmer's air, over a drone.
TUNE title_tune
  t104
  LOOP
  A: @flute v12 l8 o5 e4 f g+ a4 g+ f | e f e d f4 e4 | e4 g+ a b4 > c < b | a b a g+ f g+ f4
  A: b4 > c d e4 d c | < b > c < b a > c < b4. | a4 g+ f g+ a f d | f4. d e2
  B: @bass v11 l8 o2 e r b e r e b4 | e r b e r e b4 | e r b e r e b4 | f r > c < f r f > c4
  B: < e r b e r e b4 | e r b e r e b4 | d r a d r d a4 | f r > c < f r f > c4
  C: v8 q7 l8 @major o4 e1 | e1 | e1 | f1 | e1 | e1 | @minor d1 | @major f1
  DRUMS: v9 l8 [t r h t r h t h]7 t r t t t r t t

  A: @flute v12 l8 o6 e4 d4 c4 < b4 | > c d c4 < b2 | a4 b4 > c4 < a4 | b2. r4
  A: > c4 d4 e4 f4 | e4 d c d2 | c < b a g+ a g+ f4 | e2. r4
  B: @bass v11 l8 o1 a r > e < a r a > e4 | < a r > e < a r a > e4 | < a r > e < a r a > e4 | e r b e r e b4
  B: c r g+ c r c g+4 | d r a d r d a4 | f r > c < f r f > c4 | < e r b e r e b4
  C: v8 q7 l8 @minor o3 a1 | a1 | a1 | @major > e1 | @pluck c1 | @minor d1 | @major f1 | e1
  DRUMS: v9 l8 [t r h t r h t h]7 t r t t t r t t

  A: @pluck v12 l8 o5 e r e r g+ r e r | f r f r a r f r | g+ r g+ r b r g+ r | a4 > c4 < a2
  A: > d4. c4. < b4 | > c4. < b4. a4 | g+4 a4 f4 g+4 | e2 r2
  B: @bass v11 l8 o2 e1 | f1 | e1 | < a1 | > d1 | < a1 | > f1 | e1
  C: @pluck v9 q7 l8 o4 e b > e < b g+ b > e < b | f > c f c < a > c f c | < e b > e < b g+ b > e < b | < a > e a e c e a e
  C: d a > d < a f a > d < a | < a > e a e c e a e | f > c f c < a > c f c | < e b > e < b g+ b > e < b
  DRUMS: v7 l8 [h r2.^8]8

  A: @bell v12 l8 o5 e4 f g+ a4 g+ f | e f e d f4 e4 | e4 g+ a b4 > c < b | a b a g+ f g+ f4
  A: b4 > c d e4 d c | < b > c < b a > c < b4. | a4 g+ f g+ a f d | f4. d e2
  B: @bass v11 l8 o2 e r b e r e b4 | e r b e r e b4 | e r b e r e b4 | f r > c < f r f > c4
  B: < e r b e r e b4 | e r b e r e b4 | d r a d r d a4 | f r > c < f r f > c4
  C: @pluck v9 q7 l8 o4 e b > e < b g+ b > e < b | e b > e < b g+ b > e < b | e b > e < b g+ b > e < b | f > c f c < a > c f c
  C: < e b > e < b g+ b > e < b | e b > e < b g+ b > e < b | d a > d < a f a > d < a | f > c f c < a > c f c
  DRUMS: v9 l8 [t r h t k h t h]7 t r t t t r t t

  A: @bell v12 l8 o6 e4 d4 c4 < b4 | > c d c4 < b2 | a4 b4 > c4 < a4 | b2. r4
  A: > c4 d4 e4 f4 | e4 d c d2 | c < b a g+ a g+ f4 | e2. r4
  B: @bass v11 l8 o1 a r > e < a r a > e4 | < a r > e < a r a > e4 | < a r > e < a r a > e4 | e r b e r e b4
  B: c r g+ c r c g+4 | d r a d r d a4 | f r > c < f r f > c4 | < e r b e r e b4
  C: @pluck v9 q7 l8 o3 a > e a e c e a e | < a > e a e c e a e | < a > e a e c e a e | e b > e < b g+ b > e < b
  C: c g+ > c < g+ e g+ > c < g+ | d a > d < a f a > d < a | f > c f c < a > c f c | < e b > e < b g+ b > e < b
  DRUMS: v9 l8 [t r h t k h t h]7 t r t t t r t t
END TUNE

' At normal speed, a step is a semiquaver.
TUNE hunting_tune
  t150
  LOOP
  A: @pluck v12 l8 o5 e r e g b r a g | a4 g e r2 | c r c e g r f+ e | f+4 d < b r2
  A: > e r e g b r > d < b | > c4 < b a r4 g a | b g e g a f+ d f+ | e2 r2
  B: @bass v11 l8 o2 e r b e e r b e | < a r > e < a a r > e < a | > c r g c c r g c | d r a d d r a d
  B: e r b e e r b e | < a r > e < a a r > e < a | > d r a d d r a d | e r b e e r b e
  C: v8 q7 l8 @minor o4 e1 | < a1 | @major > c1 | d1 | @minor e1 | < a1 | @major > d1 | @minor e1
  DRUMS: v9 l8 [k h s h k h s h]7 k h s h s s t t

  A: @lead v11 l8 o5 g4. a b4 > d4 | < a4. g f+4 d4 | e4. f+ g4 b4 | f+2. r4
  A: g4. a b4 > d4 | e4. d < a4 > c4 | < b4 g4 a g f+ e | d4 f+4 b4 r4
  B: @bass v11 l8 o2 g r > d < g g r > d < g | d r a d d r a d | e r b e e r b e | < b r > f+ < b b r > f+ < b
  B: > g r > d < g g r > d < g | < a r > e < a a r > e < a | > c r g c c r g c | < b r > f+ < b b r > f+ < b
  C: @pluck v9 q7 l8 o3 g > d g d < g > d g d | d a > d < a d a > d < a | e b > e < b e b > e < b | < b > f+ b f+ < b > f+ b f+
  C: < g > d g d < g > d g d | < a > e a e < a > e a e | c g > c < g c g > c < g | < b > f+ b f+ < b > f+ b f+
  DRUMS: v9 l8 [k h s h k k s h]7 k h s h s s t t

  A: @lead v11 l8 o5 e r e g b r a g | a4 g e r2 | c r c e g r f+ e | f+4 d < b r2
  A: > e r e g b r > d < b | > c4 < b a r4 g a | b g e g a f+ d f+ | e2 r2
  B: @bass v11 l8 o2 e r b e e r b e | < a r > e < a a r > e < a | > c r g c c r g c | d r a d d r a d
  B: e r b e e r b e | < a r > e < a a r > e < a | > d r a d d r a d | e r b e e r b e
  C: @pluck v9 q7 l8 o4 e b > e < b e b > e < b | < a > e a e < a > e a e | c g > c < g c g > c < g | d a > d < a d a > d < a
  C: e b > e < b e b > e < b | < a > e a e < a > e a e | d a > d < a d a > d < a | e b > e < b e b > e < b
  DRUMS: v9 l8 [k h s h k k s h]7 k h s h s s t t

  A: @flute v12 l8 o6 c2 e2 | d4 < b4 g2 | a2 > c2 | < b4 g4 e2
  A: > c4 e4 g4 e4 | f+4 d4 < a4 > d4 | e4 d4 c4 < a4 | b1
  B: @bass v11 l8 o2 c1 | g1 | < a1 | > e1 | c1 | d1 | < a1 | b1
  C: @pluck v9 q7 l8 o4 c g > c < g c g > c < g | < g > d g d < g > d g d | < a > e a e < a > e a e | e b > e < b e b > e < b
  C: c g > c < g c g > c < g | d a > d < a d a > d < a | < a > e a e < a > e a e | < b > f+ b f+ < b > f+ b f+
  DRUMS: v7 l8 [h r2.^8]8

  A: @pluck v12 l8 o5 g4. a b4 > d4 | < a4. g f+4 d4 | e4. f+ g4 b4 | f+2. r4
  A: g4. a b4 > d4 | e4. d < a4 > c4 | < b4 g4 a g f+ e | d4 f+4 b4 r4
  B: @bass v11 l8 o2 g r > d < g g r > d < g | d r a d d r a d | e r b e e r b e | < b r > f+ < b b r > f+ < b
  B: > g r > d < g g r > d < g | < a r > e < a a r > e < a | > c r g c c r g c | < b r > f+ < b b r > f+ < b
  C: v8 q7 l8 @major o3 g1 | > d1 | @minor e1 | < b1 | @major g1 | @minor a1 | @major > c1 | @minor < b1
  DRUMS: v9 l8 [k h s h k h s h]7 k h s h s s t t

  A: @lead v11 l8 o6 c2 e2 | d4 < b4 g2 | a2 > c2 | < b4 g4 e2
  A: > c4 e4 g4 e4 | f+4 d4 < a4 > d4 | e4 d4 c4 < a4 | b1
  B: @bass v11 l8 o2 c r g c c r g c | g r > d < g g r > d < g | < a r > e < a a r > e < a | > e r b e e r b e
  B: c r g c c r g c | d r a d d r a d | < a r > e < a a r > e < a | b r > f+ < b b r > f+ < b
  C: @pluck v9 q7 l8 o4 c g > c < g c g > c < g | < g > d g d < g > d g d | < a > e a e < a > e a e | e b > e < b e b > e < b
  C: c g > c < g c g > c < g | d a > d < a d a > d < a | < a > e a e < a > e a e | < b > f+ b f+ < b > f+ b f+
  DRUMS: v9 l8 [k h s h k k s h]7 k h s h s s t t

  A: @pluck v12 l8 o5 e r e g b r a g | a4 g e r2 | c r c e g r f+ e | f+4 d < b r2
  A: > e r e g b r > d < b | > c4 < b a r4 g a | b g e g a f+ d f+ | e2 r2
  B: @bass v11 l8 o2 e r b e e r b e | < a r > e < a a r > e < a | > c r g c c r g c | d r a d d r a d
  B: e r b e e r b e | < a r > e < a a r > e < a | > d r a d d r a d | e r b e e r b e
  C: v8 q5 l8 @minor r4 o4 e4 r4 e4 | r4 < a4 r4 a4 | @major r4 > c4 r4 c4 | r4 d4 r4 d4
  C: @minor r4 e4 r4 e4 | r4 < a4 r4 a4 | @major r4 > d4 r4 d4 | @minor r4 e4 r4 e4
  DRUMS: v9 l8 [k h s h k k s h]7 k h s h s s t t

  A: @pluck v12 l8 o5 g4. a b4 > d4 | < a4. g f+4 d4 | e4. f+ g4 b4 | f+2. r4
  A: g4. a b4 > d4 | e4. d < a4 > c4 | < b4 g4 a g f+ e | d4 f+4 b4 r4
  B: @bass v11 l8 o2 g r > d < g g r > d < g | d r a d d r a d | e r b e e r b e | < b r > f+ < b b r > f+ < b
  B: > g r > d < g g r > d < g | < a r > e < a a r > e < a | > c r g c c r g c | < b r > f+ < b b r > f+ < b
  C: v8 q5 l8 @major r4 o3 g4 r4 g4 | r4 > d4 r4 d4 | @minor r4 e4 r4 e4 | r4 < b4 r4 b4
  C: @major r4 g4 r4 g4 | @minor r4 a4 r4 a4 | @major r4 > c4 r4 c4 | @minor r4 < b4 r4 b4
  DRUMS: v9 l8 [k h s h k k s h]7 k h s h s s t t
END TUNE

' A lilting walk.
TUNE garden_tune
  t132
  LOOP
  A: @flute v12 l8 o4 g4 b > d4 < b | > c4 e g4 e | d4 < b g a b | a4. d4.
  A: g4 b > d4 g | f4 c < a > c e | d4 < b a4 f | g2.
  B: @bass v11 l8 o2 g4 r > d4 r | < c4 r g4 r | g4 r > d4 r | < d4 r a4 r
  B: g4 r > d4 r | < f4 r > c4 r | < d4 r a4 r | g4 r > d4 r
  C: v8 q7 l8 @major o3 g2. | > c2. | < g2. | @minor > d2. | @major < g2. | > f2. | @minor d2. | @major < g2.
  DRUMS: v9 l8 [k h h s h h]7 k h h s t t

  A: @flute v12 l8 o5 g4 g a4 b | a4 f c4. | e4 e f4 g | d4. < b4.
  A: > c4 e g e c | < b4 > d g d < b | a4 > c f4 < a | g2 r4
  B: @bass v11 l8 o2 g4 r > d4 r | < f4 r > c4 r | < c4 r g4 r | g4 r > d4 r
  B: < c4 r g4 r | g4 r > d4 r | < f4 r > c4 r | < g4 r > d4 r
  C: v8 q7 l8 @major o3 g2. | > f2. | c2. | < g2. | > c2. | < g2. | > f2. | < g2.
  DRUMS: v9 l8 [k h h s h h]7 k h h s t t

  A: @pluck v12 l8 o4 g4 b > d4 < b | > c4 e g4 e | d4 < b g a b | a4. d4.
  A: g4 b > d4 g | f4 c < a > c e | d4 < b a4 f | g2.
  B: @bass v11 l8 o2 g4 r > d4 r | < c4 r g4 r | g4 r > d4 r | < d4 r a4 r
  B: g4 r > d4 r | < f4 r > c4 r | < d4 r a4 r | g4 r > d4 r
  C: @pluck v9 q7 l8 o3 g b > d g d < b | > c e g > c < g e | < g b > d g d < b | > d f a > d < a f
  C: < g b > d g d < b | > f a > c f c < a | d f a > d < a f | < g b > d g d < b
  DRUMS: v9 l8 [k h k s h h]7 k h h s t t

  A: @bell v12 l8 o5 e4. < b4. | > c4 d e4. | d4. < a4. | b4 > c d4.
  A: e4 f g4. | a4 g f4. | e4 d c4 < b | a2.
  B: @bass v11 l8 o2 e2. | c2. | d2. | g2. | e2. | f2. | c2. | d2.
  C: @pluck v9 q7 l8 o4 e g b > e < b g | c e g > c < g e | d f a > d < a f | < g b > d g d < b
  C: > e g b > e < b g | f a > c f c < a | c e g > c < g e | d f a > d < a f
  DRUMS: v7 l8 [h r2^8]8

  A: @pluck v12 l8 o5 g4 g a4 b | a4 f c4. | e4 e f4 g | d4. < b4.
  A: > c4 e g e c | < b4 > d g d < b | a4 > c f4 < a | g2 r4
  B: @bass v11 l8 o2 g4 r > d4 r | < f4 r > c4 r | < c4 r g4 r | g4 r > d4 r
  B: < c4 r g4 r | g4 r > d4 r | < f4 r > c4 r | < g4 r > d4 r
  C: @pluck v9 q7 l8 o3 g b > d g d < b | > f a > c f c < a | c e g > c < g e | < g b > d g d < b
  C: > c e g > c < g e | < g b > d g d < b | > f a > c f c < a | < g b > d g d < b
  DRUMS: v9 l8 [k h k s h h]7 k h h s t t

  A: @flute v12 l8 o5 e4. < b4. | > c4 d e4. | d4. < a4. | b4 > c d4.
  A: e4 f g4. | a4 g f4. | e4 d c4 < b | a2.
  B: @bass v11 l8 o2 e4 r b4 r | c4 r g4 r | d4 r a4 r | g4 r > d4 r | < e4 r b4 r | f4 r > c4 r | < c4 r g4 r | d4 r a4 r
  C: v8 q7 l8 @minor o4 e2. | @major c2. | @minor d2. | @major < g2. | @minor > e2. | @major f2. | c2. | @minor d2.
  DRUMS: v9 l8 [k h h s h h]7 k h h s t t

  A: @flute v12 l8 o4 g4 b > d4 < b | > c4 e g4 e | d4 < b g a b | a4. d4.
  A: g4 b > d4 g | f4 c < a > c e | d4 < b a4 f | g2.
  B: @bass v11 l8 o2 g4 r > d4 r | < c4 r g4 r | g4 r > d4 r | < d4 r a4 r
  B: g4 r > d4 r | < f4 r > c4 r | < d4 r a4 r | g4 r > d4 r
  C: v8 q5 l8 @major r4 o3 g4 g4 | r4 > c4 c4 | r4 < g4 g4 | @minor r4 > d4 d4
  C: @major r4 < g4 g4 | r4 > f4 f4 | @minor r4 d4 d4 | @major r4 < g4 g4
  DRUMS: v9 l8 [k h k s h h]7 k h h s t t

  A: @flute v12 l8 o5 g4 g a4 b | a4 f c4. | e4 e f4 g | d4. < b4.
  A: > c4 e g e c | < b4 > d g d < b | a4 > c f4 < a | g2 r4
  B: @bass v11 l8 o2 g4 r > d4 r | < f4 r > c4 r | < c4 r g4 r | g4 r > d4 r
  B: < c4 r g4 r | g4 r > d4 r | < f4 r > c4 r | < g4 r > d4 r
  C: v8 q5 l8 @major r4 o3 g4 g4 | r4 > f4 f4 | r4 c4 c4 | r4 < g4 g4 | r4 > c4 c4 | r4 < g4 g4 | r4 > f4 f4 | r4 < g4 g4
  DRUMS: v9 l8 [k h k s h h]7 k h h s t t
END TUNE

' A market dance.
TUNE bazaar_tune
  t138
  LOOP
  A: @lead v11 l8 o5 d r e- g- g g- e- r | g-4 d4 d r4. | g r a b- > c < b- a r | b-4 g4 g r4.
  A: > c r < b- r a r g r | b- r a r g r g- r | e- g- g e- g- e- d c | d4 d r d r4.
  B: @bass v11 l8 o2 d r4 d r4 a r | d r4 d r4 a r | g r4 g r4 > d r | < g r4 g r4 > d r
  B: < c r4 c r4 g r | g r4 g r4 > d r | < e- r4 e- r4 b- r | d r4 d r4 a r
  C: v8 q7 l8 @major o4 d1 | d1 | @minor < g1 | g1 | > c1 | < g1 | @major > e-1 | d1
  DRUMS: v9 l8 [t r h t r h t h]7 t r t t t r t t

  A: @lead v11 l8 o6 d4. d c < b- > d4 | c4. c < b- a > c4 | < b-4. b- a g b-4 | a2 r g- g a
  A: > d4. e- g- e- d4 | e-4 d4 c4 < b-4 | a4 g4 g-4 e-4 | d2. r4
  B: @bass v11 l8 o2 g r4 g r4 > d r | < c r4 c r4 g r | e- r4 e- r4 b- r | d r4 d r4 a r
  B: g r4 g r4 > d r | < c r4 c r4 g r | e- r4 e- r4 b- r | d r4 d r4 a r
  C: v8 q7 l8 @minor o3 g1 | > c1 | @major e-1 | d1 | @minor < g1 | > c1 | @major e-1 | d1
  DRUMS: v9 l8 [t r h t r h t h]7 t r t t t r t t

  A: @pluck v12 l8 o5 d r e- g- g g- e- r | g-4 d4 d r4. | g r a b- > c < b- a r | b-4 g4 g r4.
  A: > c r < b- r a r g r | b- r a r g r g- r | e- g- g e- g- e- d c | d4 d r d r4.
  B: @bass v11 l8 o2 d r4 d r4 a r | d r4 d r4 a r | g r4 g r4 > d r | < g r4 g r4 > d r
  B: < c r4 c r4 g r | g r4 g r4 > d r | < e- r4 e- r4 b- r | d r4 d r4 a r
  C: @pluck v9 q7 l8 o4 d a > d < d a > d < d a | d a > d < d a > d < d a | < g > d g < g > d g < g > d | < g > d g < g > d g < g > d
  C: c g > c < c g > c < c g | < g > d g < g > d g < g > d | e- b- > e- < e- b- > e- < e- b- | d a > d < d a > d < d a
  DRUMS: v9 l8 [t r h t k h t h]7 t r t t t r t t

  A: @flute v12 l8 o5 g2 b-2 | a4 g4 g-2 | e-2 g2 | g-4 e-4 d2
  A: c4 e-4 g4 e-4 | d4 g-4 a4 g-4 | e-4 g4 b-4 g e- | g-1
  B: @bass v11 l8 o2 g1 | d1 | e-1 | d1 | c1 | d1 | e-1 | d1
  C: @pluck v9 q7 l8 o3 g > d g < g > d g < g > d | d a > d < d a > d < d a | e- b- > e- < e- b- > e- < e- b- | d a > d < d a > d < d a
  C: c g > c < c g > c < c g | d a > d < d a > d < d a | e- b- > e- < e- b- > e- < e- b- | d a > d < d a > d < d a
  DRUMS: v7 l8 [h r2.^8]8

  A: @pluck v12 l8 o6 d4. d c < b- > d4 | c4. c < b- a > c4 | < b-4. b- a g b-4 | a2 r g- g a
  A: > d4. e- g- e- d4 | e-4 d4 c4 < b-4 | a4 g4 g-4 e-4 | d2. r4
  B: @bass v11 l8 o2 g r4 g r4 > d r | < c r4 c r4 g r | e- r4 e- r4 b- r | d r4 d r4 a r
  B: g r4 g r4 > d r | < c r4 c r4 g r | e- r4 e- r4 b- r | d r4 d r4 a r
  C: @pluck v9 q7 l8 o3 g > d g < g > d g < g > d | c g > c < c g > c < c g | e- b- > e- < e- b- > e- < e- b- | d a > d < d a > d < d a
  C: < g > d g < g > d g < g > d | c g > c < c g > c < c g | e- b- > e- < e- b- > e- < e- b- | d a > d < d a > d < d a
  DRUMS: v9 l8 [t r h t k h t h]7 t r t t t r t t

  A: @lead v11 l8 o5 g2 b-2 | a4 g4 g-2 | e-2 g2 | g-4 e-4 d2
  A: c4 e-4 g4 e-4 | d4 g-4 a4 g-4 | e-4 g4 b-4 g e- | g-1
  B: @bass v11 l8 o2 g r4 g r4 > d r | < d r4 d r4 a r | e- r4 e- r4 b- r | d r4 d r4 a r
  B: c r4 c r4 g r | d r4 d r4 a r | e- r4 e- r4 b- r | d r4 d r4 a r
  C: v8 q7 l8 @minor o3 g1 | @major > d1 | e-1 | d1 | @minor c1 | @major d1 | e-1 | d1
  DRUMS: v9 l8 [t r h t r h t h]7 t r t t t r t t

  A: @lead v11 l8 o5 d r e- g- g g- e- r | g-4 d4 d r4. | g r a b- > c < b- a r | b-4 g4 g r4.
  A: > c r < b- r a r g r | b- r a r g r g- r | e- g- g e- g- e- d c | d4 d r d r4.
  B: @bass v11 l8 o2 d r4 d r4 a r | d r4 d r4 a r | g r4 g r4 > d r | < g r4 g r4 > d r
  B: < c r4 c r4 g r | g r4 g r4 > d r | < e- r4 e- r4 b- r | d r4 d r4 a r
  C: v8 q5 l8 @major r4 o4 d4 r4 d4 | r4 d4 r4 d4 | @minor r4 < g4 r4 g4 | r4 g4 r4 g4
  C: r4 > c4 r4 c4 | r4 < g4 r4 g4 | @major r4 > e-4 r4 e-4 | r4 d4 r4 d4
  DRUMS: v9 l8 [t r h t k h t h]7 t r t t t r t t
END TUNE

' A procession.
TUNE palace_tune
  t144
  LOOP
  A: @lead v11 l8 o5 a4. e a4 > c4 | < b4. g+ e2 | f4. d f4 a4 | g+4 f4 e2
  A: a4. e a4 > c4 | d4. c < b4 a4 | g+4 a4 b4 g+4 | a2. r4
  B: @bass v11 l8 o1 a r a r > e r < a r | > e r e r b r e r | d r d r a r d r | e r e r b r e r
  B: < a r a r > e r < a r | > d r d r a r d r | e r e r b r e r | < a r a r > e r < a r
  C: v8 q7 l8 @minor o3 a1 | @major > e1 | @minor d1 | @major e1 | @minor < a1 | > d1 | @major e1 | @minor < a1
  DRUMS: v9 l8 [k h k h s h k h]7 k s k s s s s s

  A: @lead v11 l8 o6 c r c r c < b a r | > d r d r d c < b r | > e4 c4 < a4 > c4 | < b2 e2
  A: f r f r a b > c r | d4 c4 < b4 a4 | g+4 e4 g+4 b4 | a2 r2
  B: @bass v11 l8 o1 a r a r > e r < a r | > d r d r a r d r | < a r a r > e r < a r | > e r e r b r e r
  B: f r f r > c r < f r | d r d r a r d r | e r e r b r e r | < a r a r > e r < a r
  C: v8 q7 l8 @minor o3 a1 | > d1 | < a1 | @major > e1 | f1 | @minor d1 | @major e1 | @minor < a1
  DRUMS: v9 l8 [k h k h s h k h]7 k s k s s s s s

  A: @bell v12 l8 o5 a4. e a4 > c4 | < b4. g+ e2 | f4. d f4 a4 | g+4 f4 e2
  A: a4. e a4 > c4 | d4. c < b4 a4 | g+4 a4 b4 g+4 | a2. r4
  B: @bass v11 l8 o1 a r a r > e r < a r | > e r e r b r e r | d r d r a r d r | e r e r b r e r
  B: < a r a r > e r < a r | > d r d r a r d r | e r e r b r e r | < a r a r > e r < a r
  C: @pluck v9 q7 l8 o3 a > c e c < a > c e c | e g+ b g+ e g+ b g+ | d f a f d f a f | e g+ b g+ e g+ b g+
  C: < a > c e c < a > c e c | d f a f d f a f | e g+ b g+ e g+ b g+ | < a > c e c < a > c e c
  DRUMS: v9 l8 [k h s k h k s o]7 k s k s s s s s

  A: @flute v12 l8 o5 c2 e2 | d2 f2 | e4 a4 g+4 a4 | b1
  A: > c2 < a2 | > d2 < a4 f4 | e4 f4 g+4 b4 | > e1
  B: @bass v11 l8 o1 a1 | > d1 | < a1 | > e1 | f1 | d1 | e1 | e1
  C: @pluck v9 q7 l8 o3 a > c e c < a > c e c | d f a f d f a f | < a > c e c < a > c e c | e g+ b g+ e g+ b g+
  C: f a > c < a f a > c < a | d f a f d f a f | e g+ b g+ e g+ b g+ | e g+ b g+ e g+ b g+
  DRUMS: v7 l8 [h r2.^8]8

  A: @bell v12 l8 o6 c r c r c < b a r | > d r d r d c < b r | > e4 c4 < a4 > c4 | < b2 e2
  A: f r f r a b > c r | d4 c4 < b4 a4 | g+4 e4 g+4 b4 | a2 r2
  B: @bass v11 l8 o1 a r a r > e r < a r | > d r d r a r d r | < a r a r > e r < a r | > e r e r b r e r
  B: f r f r > c r < f r | d r d r a r d r | e r e r b r e r | < a r a r > e r < a r
  C: @pluck v9 q7 l8 o3 a > c e c < a > c e c | d f a f d f a f | < a > c e c < a > c e c | e g+ b g+ e g+ b g+
  C: f a > c < a f a > c < a | d f a f d f a f | e g+ b g+ e g+ b g+ | < a > c e c < a > c e c
  DRUMS: v9 l8 [k h s k h k s o]7 k s k s s s s s

  A: @lead v11 l8 o5 c2 e2 | d2 f2 | e4 a4 g+4 a4 | b1
  A: > c2 < a2 | > d2 < a4 f4 | e4 f4 g+4 b4 | > e1
  B: @bass v11 l8 o1 a r a r > e r < a r | > d r d r a r d r | < a r a r > e r < a r | > e r e r b r e r
  B: f r f r > c r < f r | d r d r a r d r | e r e r b r e r | e r e r b r e r
  C: v8 q7 l8 @minor o3 a1 | > d1 | < a1 | @major > e1 | f1 | @minor d1 | @major e1 | e1
  DRUMS: v9 l8 [k h k h s h k h]7 k s k s s s s s

  A: @lead v11 l8 o5 a4. e a4 > c4 | < b4. g+ e2 | f4. d f4 a4 | g+4 f4 e2
  A: a4. e a4 > c4 | d4. c < b4 a4 | g+4 a4 b4 g+4 | a2. r4
  B: @bass v11 l8 o1 a r a r > e r < a r | > e r e r b r e r | d r d r a r d r | e r e r b r e r
  B: < a r a r > e r < a r | > d r d r a r d r | e r e r b r e r | < a r a r > e r < a r
  C: v8 q5 l8 @minor r4 o3 a4 r4 a4 | @major r4 > e4 r4 e4 | @minor r4 d4 r4 d4 | @major r4 e4 r4 e4
  C: @minor r4 < a4 r4 a4 | r4 > d4 r4 d4 | @major r4 e4 r4 e4 | @minor r4 < a4 r4 a4
  DRUMS: v9 l8 [k h s k h k s o]7 k s k s s s s s
END TUNE
