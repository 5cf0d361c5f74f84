' The tunes of the first six lands. Each has three strains, which come round in changing voices.

' Clover Meadow.
TUNE meadow_tune
  t152
  LOOP
  A: @lead v11 l8 o5 d g g a b4 g4 | e g g a g4 e4 | d g g a b > d < b g | a4 a b a2
  A: d g g a b4 > d4 | e d c < b > c4 < e4 | d g b g a4 f+4 | g2 r2
  B: @bass v11 l8 o2 g4 > d4 < g4 > d4 | < c4 g4 c4 g4 | g4 > d4 < g4 > d4 | < d4 a4 d4 a4
  B: g4 > d4 < g4 > d4 | < c4 g4 c4 g4 | d4 a4 d4 a4 | g4 > d4 < g4 > d4
  C: v8 q7 l8 @major o3 g1 | > c1 | < g1 | > d1 | < g1 | > c1 | d1 | < g1
  DRUMS: v9 l8 [k h r h s h r h]7 k h r h s s s s

  A: @lead v11 l8 o5 b4. a g4 e4 | g4. e c4 e4 | d4 g4 b4 a g | a4. b a4 d4
  A: b4. a g4 b4 | > c4. d e4 c4 | < b > d < b g a f+ d f+ | g2. r4
  B: @bass v11 l8 o2 e4 b4 e4 b4 | c4 g4 c4 g4 | g4 > d4 < g4 > d4 | < d4 a4 d4 a4
  B: e4 b4 e4 b4 | c4 g4 c4 g4 | d4 a4 d4 a4 | g4 > d4 < g4 > d4
  C: v8 q7 l8 @minor o4 e1 | @major c1 | < g1 | > d1 | @minor e1 | @major c1 | d1 | < g1
  DRUMS: v9 l8 [k h r h s h r h]7 k h r h s s s s

  A: @flute v12 l8 o5 d g g a b4 g4 | e g g a g4 e4 | d g g a b > d < b g | a4 a b a2
  A: d g g a b4 > d4 | e d c < b > c4 < e4 | d g b g a4 f+4 | g2 r2
  B: @bass v11 l8 o2 g4 > d4 < g4 > d4 | < c4 g4 c4 g4 | g4 > d4 < g4 > d4 | < d4 a4 d4 a4
  B: g4 > d4 < g4 > d4 | < c4 g4 c4 g4 | d4 a4 d4 a4 | g4 > d4 < g4 > d4
  C: @pluck v9 q7 l8 o3 g b > d < b g b > d < b | > c e g e c e g e | < g b > d < b g b > d < b | > d f+ a f+ d f+ a f+
  C: < g b > d < b g b > d < b | > c e g e c e g e | d f+ a f+ d f+ a f+ | < g b > d < b g b > d < b
  DRUMS: v9 l8 [k h h h s h k h]7 k h r h s s s s

  A: @pluck v12 l8 o5 e4 c4 e4 g4 | d4 < b4 > d2 | c4 < a4 > c4 e4 | d1
  A: e4 g4 > c4 < g4 | b4 g4 d4 g4 | a4 e4 f+4 a4 | g2 d2
  B: @bass v11 l8 o2 c1 | g1 | < a1 | > d1 | c1 | g1 | d1 | g1
  C: @pluck v9 q7 l8 o4 c e g e c e g e | < g b > d < b g b > d < b | a > c e c < a > c e c | d f+ a f+ d f+ a f+
  C: c e g e c e g e | < g b > d < b g b > d < b | > d f+ a f+ d f+ a f+ | < g b > d < b g b > d < b
  DRUMS: v7 l8 [h r2.^8]8

  A: @flute v12 l8 o5 b4. a g4 e4 | g4. e c4 e4 | d4 g4 b4 a g | a4. b a4 d4
  A: b4. a g4 b4 | > c4. d e4 c4 | < b > d < b g a f+ d f+ | g2. r4
  B: @bass v11 l8 o2 e4 b4 e4 b4 | c4 g4 c4 g4 | g4 > d4 < g4 > d4 | < d4 a4 d4 a4
  B: e4 b4 e4 b4 | c4 g4 c4 g4 | d4 a4 d4 a4 | g4 > d4 < g4 > d4
  C: @pluck v9 q7 l8 o4 e g b g e g b g | c e g e c e g e | < g b > d < b g b > d < b | > d f+ a f+ d f+ a f+
  C: e g b g e g b g | c e g e c e g e | d f+ a f+ d f+ a f+ | < g b > d < b g b > d < b
  DRUMS: v9 l8 [k h h h s h k h]7 k h r h s s s s

  A: @lead v11 l8 o5 e4 c4 e4 g4 | d4 < b4 > d2 | c4 < a4 > c4 e4 | d1
  A: e4 g4 > c4 < g4 | b4 g4 d4 g4 | a4 e4 f+4 a4 | g2 d2
  B: @bass v11 l8 o2 c4 g4 c4 g4 | g4 > d4 < g4 > d4 | << a4 > e4 < a4 > e4 | d4 a4 d4 a4
  B: c4 g4 c4 g4 | g4 > d4 < g4 > d4 | < d4 a4 d4 a4 | g4 > d4 < g4 > d4
  C: v8 q7 l8 @major o4 c1 | < g1 | @minor a1 | @major > d1 | c1 | < g1 | > d1 | < g1
  DRUMS: v9 l8 [k h r h s h r h]7 k h r h s s s s

  A: @lead v11 l8 o5 d g g a b4 g4 | e g g a g4 e4 | d g g a b > d < b g | a4 a b a2
  A: d g g a b4 > d4 | e d c < b > c4 < e4 | d g b g a4 f+4 | g2 r2
  B: @bass v11 l8 o2 g4 > d4 < g4 > d4 | < c4 g4 c4 g4 | g4 > d4 < g4 > d4 | < d4 a4 d4 a4
  B: g4 > d4 < g4 > d4 | < c4 g4 c4 g4 | d4 a4 d4 a4 | g4 > d4 < g4 > d4
  C: v8 q5 l8 @major r4 o3 g4 r4 g4 | r4 > c4 r4 c4 | r4 < g4 r4 g4 | r4 > d4 r4 d4
  C: r4 < g4 r4 g4 | r4 > c4 r4 c4 | r4 d4 r4 d4 | r4 < g4 r4 g4
  DRUMS: v9 l8 [k h h h s h k h]7 k h r h s s s s
END TUNE

' Sunset Wood.
TUNE wood_tune
  t138
  LOOP
  A: @flute v12 l8 o5 a4 e a > c4 < b a | g4 d g b4 a g | f4 c f a4 g f | e4 g4 b2
  A: a4 e a > c4 d e | d4 < b g > d4 c < b | a f a > c < b g e g | a2. r4
  B: @bass v11 l8 o1 a4 > e a r a e4 | g4 > d g r g d4 | < f4 > c f r f c4 | < e4 b > e r e < b4
  B: < a4 > e a r a e4 | g4 > d g r g d4 | < f4 > c f r f c4 | << a4 > e a r a e4
  C: v8 q7 l8 @minor o3 a1 | @major g1 | > f1 | @minor e1 | < a1 | @major g1 | > f1 | @minor < a1
  DRUMS: v9 l8 [k r h k s r h h]7 k r h k s r t t

  A: @flute v12 l8 o6 c4. < g e4 g4 | b4. g d4 g4 | a4. f d4 f a | b4 a4 g2
  A: > c4. d e4 c4 | d4. c < b4 g4 | a b > c < a b4 g4 | a2. r4
  B: @bass v11 l8 o2 c4 g > c r c < g4 | g4 > d g r g d4 | < d4 a > d r d < a4 | e4 b > e r e < b4
  B: c4 g > c r c < g4 | g4 > d g r g d4 | < e4 b > e r e < b4 | < a4 > e a r a e4
  C: v8 q7 l8 @major o4 c1 | < g1 | @minor > d1 | e1 | @major c1 | < g1 | @minor > e1 | < a1
  DRUMS: v9 l8 [k r h k s r h h]7 k r h k s r t t

  A: @bell v12 l8 o5 c2 f2 | e2 c2 | d4 e4 f4 a4 | e1
  A: f2 > c2 | < b2 g2 | a4 f4 d4 f4 | e2 g2
  B: @bass v11 l8 o2 f1 | c1 | d1 | < a1 | > f1 | g1 | d1 | e1
  C: @pluck v9 q7 l8 o4 f > c f c < f > c f c | < c g > c < g c g > c < g | d a > d < a d a > d < a | < a > e a e < a > e a e
  C: f > c f c < f > c f c | << g > d g d < g > d g d | d a > d < a d a > d < a | e b > e < b e b > e < b
  DRUMS: v7 l8 [h r2.^8]8

  A: @lead v11 l8 o5 a4 e a > c4 < b a | g4 d g b4 a g | f4 c f a4 g f | e4 g4 b2
  A: a4 e a > c4 d e | d4 < b g > d4 c < b | a f a > c < b g e g | a2. r4
  B: @bass v11 l8 o1 a4 > e a r a e4 | g4 > d g r g d4 | < f4 > c f r f c4 | < e4 b > e r e < b4
  B: < a4 > e a r a e4 | g4 > d g r g d4 | < f4 > c f r f c4 | << a4 > e a r a e4
  C: @pluck v9 q7 l8 o3 a > e a e < a > e a e | < g > d g d < g > d g d | f > c f c < f > c f c | < e b > e < b e b > e < b
  C: < a > e a e < a > e a e | < g > d g d < g > d g d | f > c f c < f > c f c | << a > e a e < a > e a e
  DRUMS: v9 l8 [k h h k s h h h]7 k r h k s r t t

  A: @lead v11 l8 o6 c4. < g e4 g4 | b4. g d4 g4 | a4. f d4 f a | b4 a4 g2
  A: > c4. d e4 c4 | d4. c < b4 g4 | a b > c < a b4 g4 | a2. r4
  B: @bass v11 l8 o2 c4 g > c r c < g4 | g4 > d g r g d4 | < d4 a > d r d < a4 | e4 b > e r e < b4
  B: c4 g > c r c < g4 | g4 > d g r g d4 | < e4 b > e r e < b4 | < a4 > e a r a e4
  C: @pluck v9 q7 l8 o4 c g > c < g c g > c < g | < g > d g d < g > d g d | d a > d < a d a > d < a | e b > e < b e b > e < b
  C: c g > c < g c g > c < g | < g > d g d < g > d g d | e b > e < b e b > e < b | < a > e a e < a > e a e
  DRUMS: v9 l8 [k h h k s h h h]7 k r h k s r t t

  A: @flute v12 l8 o5 c2 f2 | e2 c2 | d4 e4 f4 a4 | e1
  A: f2 > c2 | < b2 g2 | a4 f4 d4 f4 | e2 g2
  B: @bass v11 l8 o2 f4 > c f r f c4 | < c4 g > c r c < g4 | d4 a > d r d < a4 | < a4 > e a r a e4
  B: f4 > c f r f c4 | < g4 > d g r g d4 | < d4 a > d r d < a4 | e4 b > e r e < b4
  C: v8 q5 l8 @major r4 o4 f4 r4 f4 | r4 c4 r4 c4 | @minor r4 d4 r4 d4 | r4 < a4 r4 a4
  C: @major r4 > f4 r4 f4 | r4 < g4 r4 g4 | @minor r4 > d4 r4 d4 | r4 e4 r4 e4
  DRUMS: v9 l8 [k h h k s h h h]7 k r h k s r t t
END TUNE

' Echo Cavern.
TUNE cavern_tune
  t120
  LOOP
  A: @bell v12 l8 o5 d4 a4 f e d4 | r f a > d < b-4 a4 | b-4 f4 d f b-4 | a4. g e2
  A: d4 a4 f g a4 | > d4 < a > d f4 e d | < b-4 > d4 d-4 < a4 | > d2. r4
  B: @bass v11 l8 o2 d d > d < d d d > d < d | d d > d < d d d > d < d | < b- b- > b- < b- b- b- > b- < b- | a a > a < a a a > a < a
  B: > d d > d < d d d > d < d | d d > d < d d d > d < d | < a a > a < a a a > a < a | > d d > d < d d d > d < d
  C: v8 q7 l8 @minor o4 d1 | d1 | @major < b-1 | a1 | @minor > d1 | d1 | @major < a1 | @minor > d1
  DRUMS: v9 l8 [k r h r t r h h]7 k r t r t r t t

  A: @bell v12 l8 o5 b- r b- r g r4. | > d r d r < a r4. | > d- r d- r < a r e r | f r f r d r4.
  A: b- r b- r > d r4. | g r g r d r4. | e4 d-4 < a4 g4 | f2 d2
  B: @bass v11 l8 o2 g g > g < g g g > g < g | d d > d < d d d > d < d | < a a > a < a a a > a < a | > d d > d < d d d > d < d
  B: < b- b- > b- < b- b- b- > b- < b- | > g g > g < g g g > g < g | < a a > a < a a a > a < a | > d d > d < d d d > d < d
  C: v8 q7 l8 @minor o3 g1 | > d1 | @major < a1 | @minor > d1 | @major < b-1 | @minor g1 | @major a1 | @minor > d1
  DRUMS: v9 l8 [k r h r t r h h]7 k r t r t r t t

  A: @flute v12 l8 o6 d1 | < b-2 g2 | a1 | e2 d-2
  A: d4 f4 b-2 | g4 b-4 > d2 | d-2 e2 | < a1
  B: @bass v11 l8 o2 d1 | g1 | < a1 | a1 | b-1 | > g1 | < a1 | a1
  C: @pluck v9 q7 l8 o4 d r a r > d r < a r | < g r > d r g r d r | < a r > e r a r e r | < a r > e r a r e r
  C: < b- r > f r b- r f r | < g r > d r g r d r | < a r > e r a r e r | < a r > e r a r e r
  DRUMS: v7 l8 [h r2.^8]8

  A: @pluck v12 l8 o5 d4 a4 f e d4 | r f a > d < b-4 a4 | b-4 f4 d f b-4 | a4. g e2
  A: d4 a4 f g a4 | > d4 < a > d f4 e d | < b-4 > d4 d-4 < a4 | > d2. r4
  B: @bass v11 l8 o2 d d > d < d d d > d < d | d d > d < d d d > d < d | < b- b- > b- < b- b- b- > b- < b- | a a > a < a a a > a < a
  B: > d d > d < d d d > d < d | d d > d < d d d > d < d | < a a > a < a a a > a < a | > d d > d < d d d > d < d
  C: @pluck v9 q7 l8 o4 d r a r > d r < a r | d r a r > d r < a r | < b- r > f r b- r f r | < a r > e r a r e r
  C: d r a r > d r < a r | d r a r > d r < a r | < a r > e r a r e r | d r a r > d r < a r
  DRUMS: v9 l8 [k r h k t r h h]7 k r t r t r t t

  A: @pluck v12 l8 o5 b- r b- r g r4. | > d r d r < a r4. | > d- r d- r < a r e r | f r f r d r4.
  A: b- r b- r > d r4. | g r g r d r4. | e4 d-4 < a4 g4 | f2 d2
  B: @bass v11 l8 o2 g g > g < g g g > g < g | d d > d < d d d > d < d | < a a > a < a a a > a < a | > d d > d < d d d > d < d
  B: < b- b- > b- < b- b- b- > b- < b- | > g g > g < g g g > g < g | < a a > a < a a a > a < a | > d d > d < d d d > d < d
  C: @pluck v9 q7 l8 o3 g r > d r g r d r | d r a r > d r < a r | < a r > e r a r e r | d r a r > d r < a r
  C: < b- r > f r b- r f r | < g r > d r g r d r | < a r > e r a r e r | d r a r > d r < a r
  DRUMS: v9 l8 [k r h k t r h h]7 k r t r t r t t

  A: @bell v12 l8 o6 d1 | < b-2 g2 | a1 | e2 d-2
  A: d4 f4 b-2 | g4 b-4 > d2 | d-2 e2 | < a1
  B: @bass v11 l8 o2 d d > d < d d d > d < d | g g > g < g g g > g < g | < a a > a < a a a > a < a | a a > a < a a a > a < a
  B: b- b- > b- < b- b- b- > b- < b- | > g g > g < g g g > g < g | < a a > a < a a a > a < a | a a > a < a a a > a < a
  C: v8 q5 l8 @minor r4 o4 d4 r4 d4 | r4 < g4 r4 g4 | @major r4 a4 r4 a4 | r4 a4 r4 a4
  C: r4 b-4 r4 b-4 | @minor r4 g4 r4 g4 | @major r4 a4 r4 a4 | r4 a4 r4 a4
  DRUMS: v9 l8 [k r h k t r h h]7 k r t r t r t t
END TUNE

' The Skyway.
TUNE skyway_tune
  t156
  LOOP
  A: @flute v12 l8 o5 f4 a4 > c4 | d2 < b g | > c4 < a4 > c4 | g2.
  A: f4 e4 c4 | d4 < b4 g4 | a4 > c4 < b4 | > c2.
  B: @bass v11 l8 o2 f4 > c4 c4 | < g4 > d4 d4 | < f4 > c4 c4 | < c4 g4 g4
  B: f4 > c4 c4 | < g4 > d4 d4 | < f4 > c4 c4 | < c4 g4 g4
  C: v8 q7 l8 @major o4 f2. | < g2. | > f2. | c2. | f2. | < g2. | > f2. | c2.
  DRUMS: v9 l8 [k r h r h r]7 k r t r t t

  A: @flute v12 l8 o6 f4. e d4 | e4. c < a4 | > d4. < b g4 | > c2 < a > c
  A: f4. g a4 | g4. f d4 | c4 < b4 g4 | f2.
  B: @bass v11 l8 o2 d4 a4 a4 | < a4 > e4 e4 | g4 > d4 d4 | < f4 > c4 c4
  B: < f4 > c4 c4 | < g4 > d4 d4 | < c4 g4 g4 | f4 > c4 c4
  C: v8 q7 l8 @minor o4 d2. | < a2. | @major g2. | > f2. | f2. | < g2. | > c2. | f2.
  DRUMS: v9 l8 [k r h r h r]7 k r t r t t

  A: @bell v12 l8 o5 f4 a4 > c4 | d2 < b g | > c4 < a4 > c4 | g2.
  A: f4 e4 c4 | d4 < b4 g4 | a4 > c4 < b4 | > c2.
  B: @bass v11 l8 o2 f4 > c4 c4 | < g4 > d4 d4 | < f4 > c4 c4 | < c4 g4 g4
  B: f4 > c4 c4 | < g4 > d4 d4 | < f4 > c4 c4 | < c4 g4 g4
  C: @pluck v9 q7 l8 o4 f a > c f c < a | < g b > d g d < b | > f a > c f c < a | c e g > c < g e
  C: f a > c f c < a | < g b > d g d < b | > f a > c f c < a | c e g > c < g e
  DRUMS: v9 l8 [k r h h s r]7 k r t r t t

  A: @pluck v12 l8 o5 a2. | > c2 e4 | d2. | f2 d4
  A: e4 c4 e4 | g2 d4 | c4 d4 e4 | f2.
  B: @bass v11 l8 o1 a2. | a2. | > d2. | d2. | c2. | g2. | c2. | f2.
  C: @pluck v9 q7 l8 o3 a > c e a e c | < a > c e a e c | d f a > d < a f | d f a > d < a f
  C: c e g > c < g e | < g b > d g d < b | > c e g > c < g e | f a > c f c < a
  DRUMS: v7 l8 [h r2^8]8

  A: @bell v12 l8 o6 f4. e d4 | e4. c < a4 | > d4. < b g4 | > c2 < a > c
  A: f4. g a4 | g4. f d4 | c4 < b4 g4 | f2.
  B: @bass v11 l8 o2 d4 a4 a4 | < a4 > e4 e4 | g4 > d4 d4 | < f4 > c4 c4
  B: < f4 > c4 c4 | < g4 > d4 d4 | < c4 g4 g4 | f4 > c4 c4
  C: @pluck v9 q7 l8 o4 d f a > d < a f | < a > c e a e c | < g b > d g d < b | > f a > c f c < a
  C: f a > c f c < a | < g b > d g d < b | > c e g > c < g e | f a > c f c < a
  DRUMS: v9 l8 [k r h h s r]7 k r t r t t

  A: @flute v12 l8 o5 a2. | > c2 e4 | d2. | f2 d4
  A: e4 c4 e4 | g2 d4 | c4 d4 e4 | f2.
  B: @bass v11 l8 o1 a4 > e4 e4 | < a4 > e4 e4 | d4 a4 a4 | d4 a4 a4 | c4 g4 g4 | g4 > d4 d4 | < c4 g4 g4 | f4 > c4 c4
  C: v8 q7 l8 @minor o3 a2. | a2. | > d2. | d2. | @major c2. | < g2. | > c2. | f2.
  DRUMS: v9 l8 [k r h r h r]7 k r t r t t

  A: @flute v12 l8 o5 f4 a4 > c4 | d2 < b g | > c4 < a4 > c4 | g2.
  A: f4 e4 c4 | d4 < b4 g4 | a4 > c4 < b4 | > c2.
  B: @bass v11 l8 o2 f4 > c4 c4 | < g4 > d4 d4 | < f4 > c4 c4 | < c4 g4 g4
  B: f4 > c4 c4 | < g4 > d4 d4 | < f4 > c4 c4 | < c4 g4 g4
  C: v8 q5 l8 @major r4 o4 f4 f4 | r4 < g4 g4 | r4 > f4 f4 | r4 c4 c4 | r4 f4 f4 | r4 < g4 g4 | r4 > f4 f4 | r4 c4 c4
  DRUMS: v9 l8 [k r h h s r]7 k r t r t t

  A: @flute v12 l8 o6 f4. e d4 | e4. c < a4 | > d4. < b g4 | > c2 < a > c
  A: f4. g a4 | g4. f d4 | c4 < b4 g4 | f2.
  B: @bass v11 l8 o2 d4 a4 a4 | < a4 > e4 e4 | g4 > d4 d4 | < f4 > c4 c4
  B: < f4 > c4 c4 | < g4 > d4 d4 | < c4 g4 g4 | f4 > c4 c4
  C: v8 q5 l8 @minor r4 o4 d4 d4 | r4 < a4 a4 | @major r4 g4 g4 | r4 > f4 f4
  C: r4 f4 f4 | r4 < g4 g4 | r4 > c4 c4 | r4 f4 f4
  DRUMS: v9 l8 [k r h h s r]7 k r t r t t
END TUNE

' Frost Pass.
TUNE pass_tune
  t144
  LOOP
  A: @bell v12 l8 o5 b r b r > e r < b r | > d4 < b4 g2 | a r a r > c+ r < a r | b4 g4 e2
  A: b r b r > e r f+ r | g4 f+4 d2 | c+4 < a4 f+4 a4 | e2. r4
  B: @bass v11 l8 o2 e r4 b r4 > e r | < g r4 > d r4 g r | << a r4 > e r4 a r | e r4 b r4 > e r
  B: < e r4 b r4 > e r | < g r4 > d r4 g r | << a r4 > e r4 a r | e r4 b r4 > e r
  C: v8 q7 l8 @minor o4 e1 | @major < g1 | a1 | @minor > e1 | e1 | @major < g1 | a1 | @minor > e1
  DRUMS: v9 l8 [k h h h s h h h]7 h h h h s s s s

  A: @bell v12 l8 o6 d4 e4 f+2 | e4 c+4 < a2 | b4 > d4 g2 | f+4 d4 < a2
  A: > d4 e4 f+4 a4 | g4 e4 < b2 | a4 > c+4 d4 < f+4 | e2 r2
  B: @bass v11 l8 o2 d r4 a r4 > d r | << a r4 > e r4 a r | g r4 > d r4 g r | < d r4 a r4 > d r
  B: < d r4 a r4 > d r | < e r4 b r4 > e r | < d r4 a r4 > d r | < e r4 b r4 > e r
  C: v8 q7 l8 @major o4 d1 | < a1 | g1 | > d1 | d1 | @minor e1 | @major d1 | @minor e1
  DRUMS: v9 l8 [k h h h s h h h]7 h h h h s s s s

  A: @pluck v12 l8 o5 g4. f+4. e4 | f+4. e4. d4 | e4. g4. b4 | > c+1
  A: d4. < b4. g4 | a4. > c+4. e4 | d2 f+2 | e1
  B: @bass v11 l8 o2 g1 | d1 | e1 | < a1 | > g1 | < a1 | b1 | > e1
  C: @pluck v9 q7 l8 o4 g d < b g > g d < b g | >> d < a f+ d > d < a f+ d | > e < b g e > e < b g e | a e c+ < a > a e c+ < a
  C: > g d < b g > g d < b g | > a e c+ < a > a e c+ < a | > b f+ d < b > b f+ d < b | >> e < b g e > e < b g e
  DRUMS: v7 l8 [h r2.^8]8

  A: @flute v12 l8 o5 b r b r > e r < b r | > d4 < b4 g2 | a r a r > c+ r < a r | b4 g4 e2
  A: b r b r > e r f+ r | g4 f+4 d2 | c+4 < a4 f+4 a4 | e2. r4
  B: @bass v11 l8 o2 e r4 b r4 > e r | < g r4 > d r4 g r | << a r4 > e r4 a r | e r4 b r4 > e r
  B: < e r4 b r4 > e r | < g r4 > d r4 g r | << a r4 > e r4 a r | e r4 b r4 > e r
  C: @pluck v9 q7 l8 o5 e < b g e > e < b g e | g d < b g > g d < b g | > a e c+ < a > a e c+ < a | >> e < b g e > e < b g e
  C: > e < b g e > e < b g e | g d < b g > g d < b g | > a e c+ < a > a e c+ < a | >> e < b g e > e < b g e
  DRUMS: v9 l8 [k h h k s h h h]7 h h h h s s s s

  A: @flute v12 l8 o6 d4 e4 f+2 | e4 c+4 < a2 | b4 > d4 g2 | f+4 d4 < a2
  A: > d4 e4 f+4 a4 | g4 e4 < b2 | a4 > c+4 d4 < f+4 | e2 r2
  B: @bass v11 l8 o2 d r4 a r4 > d r | << a r4 > e r4 a r | g r4 > d r4 g r | < d r4 a r4 > d r
  B: < d r4 a r4 > d r | < e r4 b r4 > e r | < d r4 a r4 > d r | < e r4 b r4 > e r
  C: @pluck v9 q7 l8 o5 d < a f+ d > d < a f+ d | a e c+ < a > a e c+ < a | > g d < b g > g d < b g | >> d < a f+ d > d < a f+ d
  C: > d < a f+ d > d < a f+ d | > e < b g e > e < b g e | > d < a f+ d > d < a f+ d | > e < b g e > e < b g e
  DRUMS: v9 l8 [k h h k s h h h]7 h h h h s s s s

  A: @bell v12 l8 o5 g4. f+4. e4 | f+4. e4. d4 | e4. g4. b4 | > c+1
  A: d4. < b4. g4 | a4. > c+4. e4 | d2 f+2 | e1
  B: @bass v11 l8 o2 g r4 > d r4 g r | < d r4 a r4 > d r | < e r4 b r4 > e r | << a r4 > e r4 a r
  B: g r4 > d r4 g r | << a r4 > e r4 a r | < b r4 > f+ r4 b r | e r4 b r4 > e r
  C: v8 q5 l8 @major r4 o3 g4 r4 g4 | r4 > d4 r4 d4 | @minor r4 e4 r4 e4 | @major r4 < a4 r4 a4
  C: r4 g4 r4 g4 | r4 a4 r4 a4 | @minor r4 b4 r4 b4 | r4 > e4 r4 e4
  DRUMS: v9 l8 [k h h k s h h h]7 h h h h s s s s
END TUNE

' Moon Tower.
TUNE tower_tune
  t150
  LOOP
  A: @lead v11 l8 o5 c4 e-4 g2 | d4 f4 b-2 | e-4 g4 > c2 | d4 c4 < b-4 g4
  A: a-4 > c4 e-2 | < b-4 > d4 f2 | e-4 d4 c4 < b-4 | > c2. r4
  B: @bass v11 l8 o2 c r c g c r c g | < b- r b- > f < b- r b- > f | c r c g c r c g | g r g > d < g r g > d
  B: < a- r a- > e- < a- r a- > e- | << b- r b- > f < b- r b- > f | g r g > d < g r g > d | < c r c g c r c g
  C: v8 q7 l8 @minor o4 c1 | @major < b-1 | @minor > c1 | < g1 | @major a-1 | b-1 | @minor g1 | > c1
  DRUMS: v9 l8 [k h k h s h k h]7 k s k s s s s s

  A: @lead v11 l8 o6 e- r d c r < b- > c r | d r c < b- r f b- r | > c r < b- a- r f a- r | g2 < g2
  A: >> e- r d c r < b- > c r | f r e- d r < b- > d r | e-4 c4 d4 < b-4 | > c2 r2
  B: @bass v11 l8 o2 a- r a- > e- < a- r a- > e- | << b- r b- > f < b- r b- > f | f r f > c < f r f > c | < g r g > d < g r g > d
  B: < a- r a- > e- < a- r a- > e- | << b- r b- > f < b- r b- > f | g r g > d < g r g > d | < c r c g c r c g
  C: v8 q7 l8 @major o3 a-1 | b-1 | @minor > f1 | < g1 | @major a-1 | b-1 | @minor g1 | > c1
  DRUMS: v9 l8 [k h k h s h k h]7 k s k s s s s s

  A: @flute v12 l8 o5 f2 a-2 | g2 e-2 | a-2 > c2 | < b-2 g2
  A: > c2 f2 | e-2 c2 | d4 e-4 f4 d4 | g1
  B: @bass v11 l8 o2 f1 | c1 | a-1 | e-1 | f1 | c1 | < b-1 | > g1
  C: @pluck v9 q7 l8 o4 f a- > c f < f a- > c f | < c e- g > c < c e- g > c | << a- > c e- a- < a- > c e- a- | e- g b- > e- < e- g b- > e-
  C: < f a- > c f < f a- > c f | < c e- g > c < c e- g > c | << b- > d f b- < b- > d f b- | < g b- > d g < g b- > d g
  DRUMS: v7 l8 [h r2.^8]8

  A: @bell v12 l8 o5 c4 e-4 g2 | d4 f4 b-2 | e-4 g4 > c2 | d4 c4 < b-4 g4
  A: a-4 > c4 e-2 | < b-4 > d4 f2 | e-4 d4 c4 < b-4 | > c2. r4
  B: @bass v11 l8 o2 c r c g c r c g | < b- r b- > f < b- r b- > f | c r c g c r c g | g r g > d < g r g > d
  B: < a- r a- > e- < a- r a- > e- | << b- r b- > f < b- r b- > f | g r g > d < g r g > d | < c r c g c r c g
  C: @pluck v9 q7 l8 o4 c e- g > c < c e- g > c | << b- > d f b- < b- > d f b- | c e- g > c < c e- g > c | << g b- > d g < g b- > d g
  C: < a- > c e- a- < a- > c e- a- | < b- > d f b- < b- > d f b- | < g b- > d g < g b- > d g | c e- g > c < c e- g > c
  DRUMS: v9 l8 [k h s k h k s o]7 k s k s s s s s

  A: @bell v12 l8 o6 e- r d c r < b- > c r | d r c < b- r f b- r | > c r < b- a- r f a- r | g2 < g2
  A: >> e- r d c r < b- > c r | f r e- d r < b- > d r | e-4 c4 d4 < b-4 | > c2 r2
  B: @bass v11 l8 o2 a- r a- > e- < a- r a- > e- | << b- r b- > f < b- r b- > f | f r f > c < f r f > c | < g r g > d < g r g > d
  B: < a- r a- > e- < a- r a- > e- | << b- r b- > f < b- r b- > f | g r g > d < g r g > d | < c r c g c r c g
  C: @pluck v9 q7 l8 o3 a- > c e- a- < a- > c e- a- | < b- > d f b- < b- > d f b- | f a- > c f < f a- > c f | << g b- > d g < g b- > d g
  C: < a- > c e- a- < a- > c e- a- | < b- > d f b- < b- > d f b- | < g b- > d g < g b- > d g | c e- g > c < c e- g > c
  DRUMS: v9 l8 [k h s k h k s o]7 k s k s s s s s

  A: @lead v11 l8 o5 f2 a-2 | g2 e-2 | a-2 > c2 | < b-2 g2
  A: > c2 f2 | e-2 c2 | d4 e-4 f4 d4 | g1
  B: @bass v11 l8 o2 f r f > c < f r f > c | < c r c g c r c g | a- r a- > e- < a- r a- > e- | < e- r e- b- e- r e- b-
  B: f r f > c < f r f > c | < c r c g c r c g | < b- r b- > f < b- r b- > f | g r g > d < g r g > d
  C: v8 q5 l8 @minor r4 o4 f4 r4 f4 | r4 c4 r4 c4 | @major r4 < a-4 r4 a-4 | r4 > e-4 r4 e-4
  C: @minor r4 f4 r4 f4 | r4 c4 r4 c4 | @major r4 < b-4 r4 b-4 | @minor r4 g4 r4 g4
  DRUMS: v9 l8 [k h s k h k s o]7 k s k s s s s s
END TUNE
