' The tunes of the later worlds. Each has three strains, which come round in changing voices.

' The Reactor hums.
TUNE reactor_tune
  t126
  LOOP
  A: @pluck v12 l8 o5 f r4 f r4 a- r | b- r a- r f r e- r | f r4 f r4 > c r | d r c r < b-2
  A: f r4 f r4 a- r | b- r > c r e- r c r | < b- r a- r g r e- r | f2 r2
  B: @bass v11 l8 o2 f r f > f r < f r > f | < f r f > f r < f r > f | < f r f > f r < f r > f | << b- r b- > b- r < b- r > b-
  B: f r f > f r < f r > f | < a- r a- > a- r < a- r > a- | < e- r e- > e- r < e- r > e- | < f r f > f r < f r > f
  C: v8 q7 l8 @minor o4 f1 | f1 | f1 | @major < b-1 | @minor > f1 | @major < a-1 | > e-1 | @minor f1
  DRUMS: v9 l8 [k h k h s h k h]7 k s k s s s s s

  A: @pluck v12 l8 o6 c2 e-4 f4 | d4. c < b-2 | > c2 < a-4 > c4 | < b-4. a- g2
  A: > c2 e-4 f4 | a-4. g f4 d4 | e-4 c4 < b-4 g4 | f2. r4
  B: @bass v11 l8 o2 f r f > f r < f r > f | << b- r b- > b- r < b- r > b- | a- r a- > a- r < a- r > a- | < e- r e- > e- r < e- r > e-
  B: < f r f > f r < f r > f | << b- r b- > b- r < b- r > b- | e- r e- > e- r < e- r > e- | < f r f > f r < f r > f
  C: v8 q7 l8 @minor o4 f1 | @major < b-1 | a-1 | > e-1 | @minor f1 | @major < b-1 | > e-1 | @minor f1
  DRUMS: v9 l8 [k h k h s h k h]7 k s k s s s s s

  A: @lead v11 l8 o5 f r4 f r4 a- r | b- r a- r f r e- r | f r4 f r4 > c r | d r c r < b-2
  A: f r4 f r4 a- r | b- r > c r e- r c r | < b- r a- r g r e- r | f2 r2
  B: @bass v11 l8 o2 f r f > f r < f r > f | < f r f > f r < f r > f | < f r f > f r < f r > f | << b- r b- > b- r < b- r > b-
  B: f r f > f r < f r > f | < a- r a- > a- r < a- r > a- | < e- r e- > e- r < e- r > e- | < f r f > f r < f r > f
  C: @pluck v9 q7 l8 o4 f > f c f < f > f c f | < f > f c f < f > f c f | < f > f c f < f > f c f | << b- > b- f b- < b- > b- f b-
  C: f > f c f < f > f c f | << a- > a- e- a- < a- > a- e- a- | e- > e- < b- > e- < e- > e- < b- > e- | < f > f c f < f > f c f
  DRUMS: v9 l8 [k h s k h k s o]7 k s k s s s s s

  A: @bell v12 l8 o6 a-4 g4 f2 | g4 f4 e-2 | f4 e-4 d4 < b-4 | > c1
  A: < a-4 > c4 e-2 | < b-4 > d4 f2 | c4 e-4 g4 e-4 | f1
  B: @bass v11 l8 o2 a-1 | e-1 | < b-1 | > f1 | a-1 | < b-1 | > c1 | f1
  C: @pluck v9 q7 l8 o3 a- > a- e- a- < a- > a- e- a- | e- > e- < b- > e- < e- > e- < b- > e- | << b- > b- f b- < b- > b- f b- | f > f c f < f > f c f
  C: << a- > a- e- a- < a- > a- e- a- | < b- > b- f b- < b- > b- f b- | c > c < g > c < c > c < g > c | < f > f c f < f > f c f
  DRUMS: v7 l8 [h r2.^8]8

  A: @lead v11 l8 o6 c2 e-4 f4 | d4. c < b-2 | > c2 < a-4 > c4 | < b-4. a- g2
  A: > c2 e-4 f4 | a-4. g f4 d4 | e-4 c4 < b-4 g4 | f2. r4
  B: @bass v11 l8 o2 f r f > f r < f r > f | << b- r b- > b- r < b- r > b- | a- r a- > a- r < a- r > a- | < e- r e- > e- r < e- r > e-
  B: < f r f > f r < f r > f | << b- r b- > b- r < b- r > b- | e- r e- > e- r < e- r > e- | < f r f > f r < f r > f
  C: @pluck v9 q7 l8 o4 f > f c f < f > f c f | << b- > b- f b- < b- > b- f b- | < a- > a- e- a- < a- > a- e- a- | e- > e- < b- > e- < e- > e- < b- > e-
  C: < f > f c f < f > f c f | << b- > b- f b- < b- > b- f b- | e- > e- < b- > e- < e- > e- < b- > e- | < f > f c f < f > f c f
  DRUMS: v9 l8 [k h s k h k s o]7 k s k s s s s s

  A: @pluck v12 l8 o6 a-4 g4 f2 | g4 f4 e-2 | f4 e-4 d4 < b-4 | > c1
  A: < a-4 > c4 e-2 | < b-4 > d4 f2 | c4 e-4 g4 e-4 | f1
  B: @bass v11 l8 o2 a- r a- > a- r < a- r > a- | < e- r e- > e- r < e- r > e- | << b- r b- > b- r < b- r > b- | f r f > f r < f r > f
  B: < a- r a- > a- r < a- r > a- | << b- r b- > b- r < b- r > b- | c r c > c r < c r > c | < f r f > f r < f r > f
  C: v8 q7 l8 @major o3 a-1 | > e-1 | < b-1 | @minor > f1 | @major < a-1 | b-1 | @minor > c1 | f1
  DRUMS: v9 l8 [k h k h s h k h]7 k s k s s s s s

  A: @pluck v12 l8 o5 f r4 f r4 a- r | b- r a- r f r e- r | f r4 f r4 > c r | d r c r < b-2
  A: f r4 f r4 a- r | b- r > c r e- r c r | < b- r a- r g r e- r | f2 r2
  B: @bass v11 l8 o2 f r f > f r < f r > f | < f r f > f r < f r > f | < f r f > f r < f r > f | << b- r b- > b- r < b- r > b-
  B: f r f > f r < f r > f | < a- r a- > a- r < a- r > a- | < e- r e- > e- r < e- r > e- | < f r f > f r < f r > f
  C: v8 q5 l8 @minor r4 o4 f4 r4 f4 | r4 f4 r4 f4 | r4 f4 r4 f4 | @major r4 < b-4 r4 b-4
  C: @minor r4 > f4 r4 f4 | @major r4 < a-4 r4 a-4 | r4 > e-4 r4 e-4 | @minor r4 f4 r4 f4
  DRUMS: v9 l8 [k h s k h k s o]7 k s k s s s s s
END TUNE

' The Cold Store glitters.
TUNE cold_tune
  t148
  LOOP
  A: @bell v12 l8 o5 b f+ > d < f+ > c+ < f+ b f+ | a4 f+4 d2 | g d g e b e > d < e | > c+2. r4
  A: < b f+ > d < f+ > f+ < f+ > d < f+ | > e4 d4 c+4 < a4 | g4 b4 a4 f+4 | b2. r4
  B: @bass v11 l8 o1 b4 r b > f+4 r f+ | d4 r d a4 r a | e4 r e b4 r b | < a4 r a > e4 r e
  B: < b4 r b > f+4 r f+ | < a4 r a > e4 r e | f+4 r f+ > c+4 r c+ | << b4 r b > f+4 r f+
  C: v8 q7 l8 @minor o3 b1 | @major > d1 | @minor e1 | @major < a1 | @minor b1 | @major a1 | @minor > f+1 | < b1
  DRUMS: v9 l8 [k r h r s r h h]7 k r s r s r s s

  A: @bell v12 l8 o6 d4. e d4 < b4 | > c+4. d c+4 < a4 | b4. > c+ < b4 g4 | f+2 a2
  A: > d4. e f+4 d4 | e4. d c+4 e4 | d4 < b4 > c+4 < a4 | b2 r2
  B: @bass v11 l8 o2 g4 r g > d4 r d | << a4 r a > e4 r e | e4 r e b4 r b | f+4 r f+ > c+4 r c+
  B: < g4 r g > d4 r d | << a4 r a > e4 r e | f+4 r f+ > c+4 r c+ | << b4 r b > f+4 r f+
  C: v8 q7 l8 @major o3 g1 | a1 | @minor > e1 | f+1 | @major < g1 | a1 | @minor > f+1 | < b1
  DRUMS: v9 l8 [k r h r s r h h]7 k r s r s r s s

  A: @flute v12 l8 o5 b f+ > d < f+ > c+ < f+ b f+ | a4 f+4 d2 | g d g e b e > d < e | > c+2. r4
  A: < b f+ > d < f+ > f+ < f+ > d < f+ | > e4 d4 c+4 < a4 | g4 b4 a4 f+4 | b2. r4
  B: @bass v11 l8 o1 b4 r b > f+4 r f+ | d4 r d a4 r a | e4 r e b4 r b | < a4 r a > e4 r e
  B: < b4 r b > f+4 r f+ | < a4 r a > e4 r e | f+4 r f+ > c+4 r c+ | << b4 r b > f+4 r f+
  C: @pluck v9 q7 l8 o4 b f+ d f+ b f+ d f+ | > d < a f+ a > d < a f+ a | > e < b g b > e < b g b | a e c+ e a e c+ e
  C: b f+ d f+ b f+ d f+ | a e c+ e a e c+ e | > f+ c+ < a > c+ f+ c+ < a > c+ | < b f+ d f+ b f+ d f+
  DRUMS: v9 l8 [k h h k s h h o]7 k r s r s r s s

  A: @pluck v12 l8 o5 f+1 | g2 b2 | a1 | f+2 d2
  A: e4 g4 b4 > e4 | d2 < b2 | > c+4 < a4 f+4 a4 | > c+1
  B: @bass v11 l8 o1 b1 | > g1 | d1 | d1 | e1 | g1 | f+1 | < a1
  C: @pluck v9 q7 l8 o4 b f+ d f+ b f+ d f+ | g d < b > d g d < b > d | > d < a f+ a > d < a f+ a | > d < a f+ a > d < a f+ a
  C: > e < b g b > e < b g b | g d < b > d g d < b > d | > f+ c+ < a > c+ f+ c+ < a > c+ | < a e c+ e a e c+ e
  DRUMS: v7 l8 [h r2.^8]8

  A: @flute v12 l8 o6 d4. e d4 < b4 | > c+4. d c+4 < a4 | b4. > c+ < b4 g4 | f+2 a2
  A: > d4. e f+4 d4 | e4. d c+4 e4 | d4 < b4 > c+4 < a4 | b2 r2
  B: @bass v11 l8 o2 g4 r g > d4 r d | << a4 r a > e4 r e | e4 r e b4 r b | f+4 r f+ > c+4 r c+
  B: < g4 r g > d4 r d | << a4 r a > e4 r e | f+4 r f+ > c+4 r c+ | << b4 r b > f+4 r f+
  C: @pluck v9 q7 l8 o4 g d < b > d g d < b > d | a e c+ e a e c+ e | > e < b g b > e < b g b | > f+ c+ < a > c+ f+ c+ < a > c+
  C: < g d < b > d g d < b > d | a e c+ e a e c+ e | > f+ c+ < a > c+ f+ c+ < a > c+ | < b f+ d f+ b f+ d f+
  DRUMS: v9 l8 [k h h k s h h o]7 k r s r s r s s

  A: @bell v12 l8 o5 f+1 | g2 b2 | a1 | f+2 d2
  A: e4 g4 b4 > e4 | d2 < b2 | > c+4 < a4 f+4 a4 | > c+1
  B: @bass v11 l8 o1 b4 r b > f+4 r f+ | g4 r g > d4 r d | < d4 r d a4 r a | d4 r d a4 r a
  B: e4 r e b4 r b | g4 r g > d4 r d | < f+4 r f+ > c+4 r c+ | << a4 r a > e4 r e
  C: v8 q7 l8 @minor o3 b1 | @major g1 | > d1 | d1 | @minor e1 | @major < g1 | @minor > f+1 | @major < a1
  DRUMS: v9 l8 [k r h r s r h h]7 k r s r s r s s

  A: @bell v12 l8 o5 b f+ > d < f+ > c+ < f+ b f+ | a4 f+4 d2 | g d g e b e > d < e | > c+2. r4
  A: < b f+ > d < f+ > f+ < f+ > d < f+ | > e4 d4 c+4 < a4 | g4 b4 a4 f+4 | b2. r4
  B: @bass v11 l8 o1 b4 r b > f+4 r f+ | d4 r d a4 r a | e4 r e b4 r b | < a4 r a > e4 r e
  B: < b4 r b > f+4 r f+ | < a4 r a > e4 r e | f+4 r f+ > c+4 r c+ | << b4 r b > f+4 r f+
  C: v8 q5 l8 @minor r4 o3 b4 r4 b4 | @major r4 > d4 r4 d4 | @minor r4 e4 r4 e4 | @major r4 < a4 r4 a4
  C: @minor r4 b4 r4 b4 | @major r4 a4 r4 a4 | @minor r4 > f+4 r4 f+4 | r4 < b4 r4 b4
  DRUMS: v9 l8 [k h h k s h h o]7 k r s r s r s s

  A: @bell v12 l8 o6 d4. e d4 < b4 | > c+4. d c+4 < a4 | b4. > c+ < b4 g4 | f+2 a2
  A: > d4. e f+4 d4 | e4. d c+4 e4 | d4 < b4 > c+4 < a4 | b2 r2
  B: @bass v11 l8 o2 g4 r g > d4 r d | << a4 r a > e4 r e | e4 r e b4 r b | f+4 r f+ > c+4 r c+
  B: < g4 r g > d4 r d | << a4 r a > e4 r e | f+4 r f+ > c+4 r c+ | << b4 r b > f+4 r f+
  C: v8 q5 l8 @major r4 o3 g4 r4 g4 | r4 a4 r4 a4 | @minor r4 > e4 r4 e4 | r4 f+4 r4 f+4
  C: @major r4 < g4 r4 g4 | r4 a4 r4 a4 | @minor r4 > f+4 r4 f+4 | r4 < b4 r4 b4
  DRUMS: v9 l8 [k h h k s h h o]7 k r s r s r s s
END TUNE

' The Furnace roars.
TUNE furnace_tune
  t164
  LOOP
  A: @lead v11 l8 o5 c r c r e- r c r | g4 f4 e-4 d4 | c r c r e- r c r | a-4 g4 b2
  A: > c r c r < g r > c r | < a-4 > c4 < f4 a-4 | g r f r e- r d r | c4 < b4 > c r4.
  B: @bass v11 l8 o2 c c > c < c c > c < c g | c c > c < c c > c < c g | c c > c < c c > c < c g | g g > g < g g > g < g > d
  B: < c c > c < c c > c < c g | f f > f < f f > f < f > c | < g g > g < g g > g < g > d | < c c > c < c c > c < c g
  C: v8 q7 l8 @minor o4 c1 | c1 | c1 | @major < g1 | @minor > c1 | f1 | @major < g1 | @minor > c1
  DRUMS: v9 l8 [k h k h s h k h]7 k s k s s s s s

  A: @lead v11 l8 o6 c2 e-4 c4 | d4. < b g2 | a-2 > c4 < a-4 | g4. e- c2
  A: f4 a-4 > c4 f4 | e-4 c4 < g4 e-4 | d4 g4 b4 > d4 | c2 r2
  B: @bass v11 l8 o2 a- a- > a- < a- a- > a- < a- > e- | < g g > g < g g > g < g > d | < f f > f < f f > f < f > c | < c c > c < c c > c < c g
  B: f f > f < f f > f < f > c | < c c > c < c c > c < c g | g g > g < g g > g < g > d | < c c > c < c c > c < c g
  C: v8 q7 l8 @major o3 a-1 | g1 | @minor > f1 | c1 | f1 | c1 | @major < g1 | @minor > c1
  DRUMS: v9 l8 [k h k h s h k h]7 k s k s s s s s

  A: @pluck v12 l8 o5 c r c r e- r c r | g4 f4 e-4 d4 | c r c r e- r c r | a-4 g4 b2
  A: > c r c r < g r > c r | < a-4 > c4 < f4 a-4 | g r f r e- r d r | c4 < b4 > c r4.
  B: @bass v11 l8 o2 c c > c < c c > c < c g | c c > c < c c > c < c g | c c > c < c c > c < c g | g g > g < g g > g < g > d
  B: < c c > c < c c > c < c g | f f > f < f f > f < f > c | < g g > g < g g > g < g > d | < c c > c < c c > c < c g
  C: @pluck v9 q7 l8 o4 c g e- g c g e- g | c g e- g c g e- g | c g e- g c g e- g | < g > d < b > d < g > d < b > d
  C: c g e- g c g e- g | f > c < a- > c < f > c < a- > c | << g > d < b > d < g > d < b > d | c g e- g c g e- g
  DRUMS: v9 l8 [k h s k h k s o]7 k s k s s s s s

  A: @flute v12 l8 o5 e-2 d4 c4 | a-1 | f2 e-4 d4 | b1
  A: > c4 < g4 > e-2 | f4 c4 < a-2 | g4 b4 > d4 f4 | g4 f4 d4 < b4
  B: @bass v11 l8 o2 c1 | a-1 | f1 | g1 | c1 | f1 | g1 | g1
  C: @pluck v9 q7 l8 o4 c g e- g c g e- g | < a- > e- c e- < a- > e- c e- | f > c < a- > c < f > c < a- > c | << g > d < b > d < g > d < b > d
  C: c g e- g c g e- g | f > c < a- > c < f > c < a- > c | << g > d < b > d < g > d < b > d | < g > d < b > d < g > d < b > d
  DRUMS: v7 l8 [h r2.^8]8

  A: @pluck v12 l8 o6 c2 e-4 c4 | d4. < b g2 | a-2 > c4 < a-4 | g4. e- c2
  A: f4 a-4 > c4 f4 | e-4 c4 < g4 e-4 | d4 g4 b4 > d4 | c2 r2
  B: @bass v11 l8 o2 a- a- > a- < a- a- > a- < a- > e- | < g g > g < g g > g < g > d | < f f > f < f f > f < f > c | < c c > c < c c > c < c g
  B: f f > f < f f > f < f > c | < c c > c < c c > c < c g | g g > g < g g > g < g > d | < c c > c < c c > c < c g
  C: @pluck v9 q7 l8 o3 a- > e- c e- < a- > e- c e- | < g > d < b > d < g > d < b > d | f > c < a- > c < f > c < a- > c | < c g e- g c g e- g
  C: f > c < a- > c < f > c < a- > c | < c g e- g c g e- g | < g > d < b > d < g > d < b > d | c g e- g c g e- g
  DRUMS: v9 l8 [k h s k h k s o]7 k s k s s s s s

  A: @lead v11 l8 o5 e-2 d4 c4 | a-1 | f2 e-4 d4 | b1
  A: > c4 < g4 > e-2 | f4 c4 < a-2 | g4 b4 > d4 f4 | g4 f4 d4 < b4
  B: @bass v11 l8 o2 c c > c < c c > c < c g | a- a- > a- < a- a- > a- < a- > e- | < f f > f < f f > f < f > c | < g g > g < g g > g < g > d
  B: < c c > c < c c > c < c g | f f > f < f f > f < f > c | < g g > g < g g > g < g > d | < g g > g < g g > g < g > d
  C: v8 q7 l8 @minor o4 c1 | @major < a-1 | @minor > f1 | @major < g1 | @minor > c1 | f1 | @major < g1 | g1
  DRUMS: v9 l8 [k h k h s h k h]7 k s k s s s s s

  A: @lead v11 l8 o5 c r c r e- r c r | g4 f4 e-4 d4 | c r c r e- r c r | a-4 g4 b2
  A: > c r c r < g r > c r | < a-4 > c4 < f4 a-4 | g r f r e- r d r | c4 < b4 > c r4.
  B: @bass v11 l8 o2 c c > c < c c > c < c g | c c > c < c c > c < c g | c c > c < c c > c < c g | g g > g < g g > g < g > d
  B: < c c > c < c c > c < c g | f f > f < f f > f < f > c | < g g > g < g g > g < g > d | < c c > c < c c > c < c g
  C: v8 q5 l8 @minor r4 o4 c4 r4 c4 | r4 c4 r4 c4 | r4 c4 r4 c4 | @major r4 < g4 r4 g4
  C: @minor r4 > c4 r4 c4 | r4 f4 r4 f4 | @major r4 < g4 r4 g4 | @minor r4 > c4 r4 c4
  DRUMS: v9 l8 [k h s k h k s o]7 k s k s s s s s

  A: @lead v11 l8 o6 c2 e-4 c4 | d4. < b g2 | a-2 > c4 < a-4 | g4. e- c2
  A: f4 a-4 > c4 f4 | e-4 c4 < g4 e-4 | d4 g4 b4 > d4 | c2 r2
  B: @bass v11 l8 o2 a- a- > a- < a- a- > a- < a- > e- | < g g > g < g g > g < g > d | < f f > f < f f > f < f > c | < c c > c < c c > c < c g
  B: f f > f < f f > f < f > c | < c c > c < c c > c < c g | g g > g < g g > g < g > d | < c c > c < c c > c < c g
  C: v8 q5 l8 @major r4 o3 a-4 r4 a-4 | r4 g4 r4 g4 | @minor r4 > f4 r4 f4 | r4 c4 r4 c4
  C: r4 f4 r4 f4 | r4 c4 r4 c4 | @major r4 < g4 r4 g4 | @minor r4 > c4 r4 c4
  DRUMS: v9 l8 [k h s k h k s o]7 k s k s s s s s
END TUNE
