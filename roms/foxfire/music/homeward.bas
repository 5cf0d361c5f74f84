' The tunes of the last six lands.

' Moon Garden.
TUNE moon_tune
  t108
  LOOP
  A: @bell v12 l8 o5 d2 a2 | b4. g+ e2 | f+2 > c+2 | d4. c+ < a2
  A: b2 > f+2 | e4. < b g+2 | a4 f+4 g+4 e4 | d1
  B: @bass v11 l8 o2 d2. a4 | e2. b4 | f+2. > c+4 | < d2. a4 | < b2. > f+4 | e2. b4 | e2. b4 | d2. a4
  C: v8 q7 l8 @major o4 d1 | e1 | @minor f+1 | @major d1 | @minor < b1 | @major > e1 | e1 | d1
  DRUMS: v9 l8 [h r r r h r r r]7 h r h r h r h h

  A: @bell v12 l8 o6 f+4 d4 < a2 | > e4 < b4 g+2 | > c+4 < a4 f+4 a4 | b1
  A: > f+4 d4 < a4 > d4 | e4 g+4 < b2 | > c+4 e4 < a4 > c+4 | d1
  B: @bass v11 l8 o2 d2. a4 | e2. b4 | f+2. > c+4 | << b2. > f+4 | d2. a4 | e2. b4 | < a2. > e4 | d2. a4
  C: v8 q7 l8 @major o4 d1 | e1 | @minor f+1 | < b1 | @major > d1 | e1 | < a1 | > d1
  DRUMS: v9 l8 [h r r r h r r r]7 h r h r h r h h

  A: @bell v12 l8 o5 f+ r a r > d r4. | < g+ r b r > e r4. | < a r > c+ r f+ r4. | < b4 a4 f+2
  A: f+ r a r > d r4. | e r < b r g+ r4. | a2 e2 | f+1
  B: @bass v11 l8 o2 d1 | e1 | f+1 | < b1 | > d1 | e1 | < a1 | > d1
  C: @pluck v9 q7 l8 o4 d a > d < f+ > d < a > d < f+ | e b > e < g+ > e < b > e < g+ | f+ > c+ f+ < a > f+ c+ f+ < a | < b > f+ b d b f+ b d
  C: d a > d < f+ > d < a > d < f+ | e b > e < g+ > e < b > e < g+ | < a > e a c+ a e a c+ | d a > d < f+ > d < a > d < f+
  DRUMS: v7 l8 [h r2.^8]8

  A: @flute v12 l8 o5 d2 a2 | b4. g+ e2 | f+2 > c+2 | d4. c+ < a2
  A: b2 > f+2 | e4. < b g+2 | a4 f+4 g+4 e4 | d1
  B: @bass v11 l8 o2 d2. a4 | e2. b4 | f+2. > c+4 | < d2. a4 | < b2. > f+4 | e2. b4 | e2. b4 | d2. a4
  C: @pluck v9 q7 l8 o4 d a > d < f+ > d < a > d < f+ | e b > e < g+ > e < b > e < g+ | f+ > c+ f+ < a > f+ c+ f+ < a | d a > d < f+ > d < a > d < f+
  C: < b > f+ b d b f+ b d | e b > e < g+ > e < b > e < g+ | e b > e < g+ > e < b > e < g+ | d a > d < f+ > d < a > d < f+
  DRUMS: v9 l8 [k r r r h r r h]7 h r h r h r h h

  A: @bell v12 l8 o6 f+4 d4 < a2 | > e4 < b4 g+2 | > c+4 < a4 f+4 a4 | b1
  A: > f+4 d4 < a4 > d4 | e4 g+4 < b2 | > c+4 e4 < a4 > c+4 | d1
  B: @bass v11 l8 o2 d2. a4 | e2. b4 | f+2. > c+4 | << b2. > f+4 | d2. a4 | e2. b4 | < a2. > e4 | d2. a4
  C: v8 q5 l8 @major r4 o4 d4 r4 d4 | r4 e4 r4 e4 | @minor r4 f+4 r4 f+4 | r4 < b4 r4 b4
  C: @major r4 > d4 r4 d4 | r4 e4 r4 e4 | r4 < a4 r4 a4 | r4 > d4 r4 d4
  DRUMS: v9 l8 [k r r r h r r h]7 h r h r h r h h
END TUNE

' Starfall.
TUNE starfall_tune
  t168
  LOOP
  A: @pluck v12 l8 o6 e c+ < a e4. | > d < b a f+4. | > c+ < a e c+4 e | b4. e4.
  A: > e c+ < a e4 a | > f+ d < a f+4 > d | c+ < a b g+4 e | a2.
  B: @bass v11 l8 o1 a4 a > e4 e | d4 d a4 a | < a4 a > e4 e | e4 e b4 b
  B: < a4 a > e4 e | d4 d a4 a | e4 e b4 b | < a4 a > e4 e
  C: v8 q7 l8 @major o3 a2. | > d2. | < a2. | > e2. | < a2. | > d2. | e2. | < a2.
  DRUMS: v9 l8 [k h h s h h]7 k h h s t t

  A: @pluck v12 l8 o5 f+4 a > c+4 < a | e4 g+ > c+4 < g+ | d4 f+ a4 > d | c+4. < a4.
  A: f+4 a > c+4 e | d4 c+ < b4 f+ | e4 g+ b4 > d | c+2.
  B: @bass v11 l8 o2 f+4 f+ > c+4 c+ | < c+4 c+ g+4 g+ | d4 d a4 a | < a4 a > e4 e
  B: f+4 f+ > c+4 c+ | << b4 b > f+4 f+ | e4 e b4 b | < a4 a > e4 e
  C: v8 q7 l8 @minor o4 f+2. | c+2. | @major d2. | < a2. | @minor > f+2. | < b2. | @major > e2. | < a2.
  DRUMS: v9 l8 [k h h s h h]7 k h h s t t

  A: @lead v11 l8 o6 e c+ < a e4. | > d < b a f+4. | > c+ < a e c+4 e | b4. e4.
  A: > e c+ < a e4 a | > f+ d < a f+4 > d | c+ < a b g+4 e | a2.
  B: @bass v11 l8 o1 a4 a > e4 e | d4 d a4 a | < a4 a > e4 e | e4 e b4 b
  B: < a4 a > e4 e | d4 d a4 a | e4 e b4 b | < a4 a > e4 e
  C: @pluck v9 q7 l8 o4 a e c+ a e c+ | > d < a f+ > d < a f+ | a e c+ a e c+ | > e < b g+ > e < b g+
  C: a e c+ a e c+ | > d < a f+ > d < a f+ | > e < b g+ > e < b g+ | a e c+ a e c+
  DRUMS: v9 l8 [k h k s h h]7 k h h s t t

  A: @bell v12 l8 o5 d4. f+4. | e4. a4. | f+4. b4. | g+2.
  A: a4. > c+4. | d4. < a4. | b4 a g+4 b | > e2.
  B: @bass v11 l8 o2 d2. | < a2. | b2. | > e2. | f+2. | d2. | e2. | e2.
  C: @pluck v9 q7 l8 o5 d < a f+ > d < a f+ | a e c+ a e c+ | b f+ d b f+ d | > e < b g+ > e < b g+
  C: > f+ c+ < a > f+ c+ < a | > d < a f+ > d < a f+ | > e < b g+ > e < b g+ | > e < b g+ > e < b g+
  DRUMS: v7 l8 [h r2^8]8

  A: @lead v11 l8 o5 f+4 a > c+4 < a | e4 g+ > c+4 < g+ | d4 f+ a4 > d | c+4. < a4.
  A: f+4 a > c+4 e | d4 c+ < b4 f+ | e4 g+ b4 > d | c+2.
  B: @bass v11 l8 o2 f+4 f+ > c+4 c+ | < c+4 c+ g+4 g+ | d4 d a4 a | < a4 a > e4 e
  B: f+4 f+ > c+4 c+ | << b4 b > f+4 f+ | e4 e b4 b | < a4 a > e4 e
  C: @pluck v9 q7 l8 o5 f+ c+ < a > f+ c+ < a | > c+ < g+ e > c+ < g+ e | > d < a f+ > d < a f+ | a e c+ a e c+
  C: > f+ c+ < a > f+ c+ < a | b f+ d b f+ d | > e < b g+ > e < b g+ | a e c+ a e c+
  DRUMS: v9 l8 [k h k s h h]7 k h h s t t

  A: @pluck v12 l8 o5 d4. f+4. | e4. a4. | f+4. b4. | g+2.
  A: a4. > c+4. | d4. < a4. | b4 a g+4 b | > e2.
  B: @bass v11 l8 o2 d4 d a4 a | < a4 a > e4 e | < b4 b > f+4 f+ | e4 e b4 b
  B: f+4 f+ > c+4 c+ | < d4 d a4 a | e4 e b4 b | e4 e b4 b
  C: v8 q7 l8 @major o4 d2. | < a2. | @minor b2. | @major > e2. | @minor f+2. | @major d2. | e2. | e2.
  DRUMS: v9 l8 [k h h s h h]7 k h h s t t

  A: @pluck v12 l8 o6 e c+ < a e4. | > d < b a f+4. | > c+ < a e c+4 e | b4. e4.
  A: > e c+ < a e4 a | > f+ d < a f+4 > d | c+ < a b g+4 e | a2.
  B: @bass v11 l8 o1 a4 a > e4 e | d4 d a4 a | < a4 a > e4 e | e4 e b4 b
  B: < a4 a > e4 e | d4 d a4 a | e4 e b4 b | < a4 a > e4 e
  C: v8 q5 l8 @major r4 o3 a4 a4 | r4 > d4 d4 | r4 < a4 a4 | r4 > e4 e4 | r4 < a4 a4 | r4 > d4 d4 | r4 e4 e4 | r4 < a4 a4
  DRUMS: v9 l8 [k h k s h h]7 k h h s t t

  A: @pluck v12 l8 o5 f+4 a > c+4 < a | e4 g+ > c+4 < g+ | d4 f+ a4 > d | c+4. < a4.
  A: f+4 a > c+4 e | d4 c+ < b4 f+ | e4 g+ b4 > d | c+2.
  B: @bass v11 l8 o2 f+4 f+ > c+4 c+ | < c+4 c+ g+4 g+ | d4 d a4 a | < a4 a > e4 e
  B: f+4 f+ > c+4 c+ | << b4 b > f+4 f+ | e4 e b4 b | < a4 a > e4 e
  C: v8 q5 l8 @minor r4 o4 f+4 f+4 | r4 c+4 c+4 | @major r4 d4 d4 | r4 < a4 a4
  C: @minor r4 > f+4 f+4 | r4 < b4 b4 | @major r4 > e4 e4 | r4 < a4 a4
  DRUMS: v9 l8 [k h k s h h]7 k h h s t t
END TUNE

' Glow-worm Mine.
TUNE mine_tune
  t116
  LOOP
  A: @pluck v12 l8 o5 g r d r g r a b- | a r g r d r4. | e- r c r e- r g a | g r e- r d r4.
  A: g r d r g r a b- | > c r < b- r a r f r | e- r g r f r d r | g r4. < g r4.
  B: @bass v11 l8 o2 g r > d r < g r > d r | < g r > d r < g r > d r | < c r g r c r g r | g r > d r < g r > d r
  B: < g r > d r < g r > d r | < f r > c r < f r > c r | < d r a r d r a r | g r > d r < g r > d r
  C: v8 q7 l8 @minor o3 g1 | g1 | > c1 | < g1 | g1 | @major > f1 | @minor d1 | < g1
  DRUMS: v9 l8 [t r r r h r h r]7 t r t r t r t t

  A: @pluck v12 l8 o5 b-4. a g2 | > c4. < b- a2 | > d4 < b-4 f4 b-4 | a1
  A: g4. e- c2 | b-4. g d2 | e-4 f4 a4 f4 | g2. r4
  B: @bass v11 l8 o2 e- r b- r e- r b- r | f r > c r < f r > c r | << b- r > f r < b- r > f r | d r a r d r a r
  B: c r g r c r g r | g r > d r < g r > d r | < f r > c r < f r > c r | < g r > d r < g r > d r
  C: v8 q7 l8 @major o4 e-1 | f1 | < b-1 | @minor > d1 | c1 | < g1 | @major > f1 | @minor < g1
  DRUMS: v9 l8 [t r r r h r h r]7 t r t r t r t t

  A: @bell v12 l8 o5 d2 e-4 d4 | < b-1 | > c2 d4 c4 | < a1
  A: b-4 > e-4 g2 | c4 e-4 > c2 | < a2 f2 | d1
  B: @bass v11 l8 o2 g1 | e-1 | c1 | f1 | e-1 | c1 | d1 | d1
  C: @pluck v9 q7 l8 o3 g r b- r > d r < b- r | > e- r g r b- r g r | c r e- r g r e- r | f r a r > c r < a r
  C: e- r g r b- r g r | c r e- r g r e- r | d r f r a r f r | d r f r a r f r
  DRUMS: v7 l8 [h r2.^8]8

  A: @flute v12 l8 o5 g r d r g r a b- | a r g r d r4. | e- r c r e- r g a | g r e- r d r4.
  A: g r d r g r a b- | > c r < b- r a r f r | e- r g r f r d r | g r4. < g r4.
  B: @bass v11 l8 o2 g r > d r < g r > d r | < g r > d r < g r > d r | < c r g r c r g r | g r > d r < g r > d r
  B: < g r > d r < g r > d r | < f r > c r < f r > c r | < d r a r d r a r | g r > d r < g r > d r
  C: @pluck v9 q7 l8 o3 g r b- r > d r < b- r | g r b- r > d r < b- r | > c r e- r g r e- r | < g r b- r > d r < b- r
  C: g r b- r > d r < b- r | > f r a r > c r < a r | d r f r a r f r | < g r b- r > d r < b- r
  DRUMS: v9 l8 [t r h r t r h h]7 t r t r t r t t

  A: @flute v12 l8 o5 b-4. a g2 | > c4. < b- a2 | > d4 < b-4 f4 b-4 | a1
  A: g4. e- c2 | b-4. g d2 | e-4 f4 a4 f4 | g2. r4
  B: @bass v11 l8 o2 e- r b- r e- r b- r | f r > c r < f r > c r | << b- r > f r < b- r > f r | d r a r d r a r
  B: c r g r c r g r | g r > d r < g r > d r | < f r > c r < f r > c r | < g r > d r < g r > d r
  C: @pluck v9 q7 l8 o4 e- r g r b- r g r | f r a r > c r < a r | < b- r > d r f r d r | d r f r a r f r
  C: c r e- r g r e- r | < g r b- r > d r < b- r | > f r a r > c r < a r | < g r b- r > d r < b- r
  DRUMS: v9 l8 [t r h r t r h h]7 t r t r t r t t

  A: @pluck v12 l8 o5 d2 e-4 d4 | < b-1 | > c2 d4 c4 | < a1
  A: b-4 > e-4 g2 | c4 e-4 > c2 | < a2 f2 | d1
  B: @bass v11 l8 o2 g r > d r < g r > d r | < e- r b- r e- r b- r | c r g r c r g r | f r > c r < f r > c r
  B: < e- r b- r e- r b- r | c r g r c r g r | d r a r d r a r | d r a r d r a r
  C: v8 q5 l8 @minor r4 o3 g4 r4 g4 | @major r4 > e-4 r4 e-4 | @minor r4 c4 r4 c4 | @major r4 f4 r4 f4
  C: r4 e-4 r4 e-4 | @minor r4 c4 r4 c4 | r4 d4 r4 d4 | r4 d4 r4 d4
  DRUMS: v9 l8 [t r h r t r h h]7 t r t r t r t t
END TUNE

' Amber Dunes.
TUNE dunes_tune
  t128
  LOOP
  A: @flute v12 l8 o5 b2 > c < b a g+ | a4 b2. | a2 b a g+ f | g+4 e2.
  A: b4 > c4 d4 e4 | f e d c d2 | c4 < b a g+4 f4 | e2. r4
  B: @bass v11 l8 o2 e r4 b e r b r | e r4 b e r b r | < a r4 > e < a r > e r | e r4 b e r b r
  B: < a r4 > e < a r > e r | d r4 a d r a r | f r4 > c < f r > c r | < e r4 b e r b r
  C: v8 q7 l8 @major o4 e1 | e1 | @minor < a1 | @major > e1 | @minor < a1 | > d1 | @major f1 | e1
  DRUMS: v9 l8 [t r h t r h t h]7 t r t t t r t t

  A: @flute v12 l8 o6 e r e d e r f r | e4 c4 < a2 | > d r d c d r e r | d4 < a4 f2
  A: > c r c < b > c r d r | c4 < a4 f4 a4 | g+4 f4 d4 f4 | e2 r2
  B: @bass v11 l8 o1 a r4 > e < a r > e r | < a r4 > e < a r > e r | d r4 a d r a r | d r4 a d r a r
  B: f r4 > c < f r > c r | < f r4 > c < f r > c r | < d r4 a d r a r | e r4 b e r b r
  C: v8 q7 l8 @minor o3 a1 | a1 | > d1 | d1 | @major f1 | f1 | @minor d1 | @major e1
  DRUMS: v9 l8 [t r h t r h t h]7 t r t t t r t t

  A: @pluck v12 l8 o5 e4. f4. g+4 | a1 | f4. a4. > c4 | < b1
  A: > e4. d4. c4 | d4. c4. < a4 | > c4 < a4 f4 a4 | g+1
  B: @bass v11 l8 o2 e1 | < a1 | > f1 | e1 | < a1 | > d1 | f1 | e1
  C: @pluck v9 q7 l8 o4 e b > e < e b > e < e b | < a > e a < a > e a < a > e | f > c f < f > c f < f > c | < e b > e < e b > e < e b
  C: < a > e a < a > e a < a > e | d a > d < d a > d < d a | f > c f < f > c f < f > c | < e b > e < e b > e < e b
  DRUMS: v7 l8 [h r2.^8]8

  A: @lead v11 l8 o5 b2 > c < b a g+ | a4 b2. | a2 b a g+ f | g+4 e2.
  A: b4 > c4 d4 e4 | f e d c d2 | c4 < b a g+4 f4 | e2. r4
  B: @bass v11 l8 o2 e r4 b e r b r | e r4 b e r b r | < a r4 > e < a r > e r | e r4 b e r b r
  B: < a r4 > e < a r > e r | d r4 a d r a r | f r4 > c < f r > c r | < e r4 b e r b r
  C: @pluck v9 q7 l8 o4 e b > e < e b > e < e b | e b > e < e b > e < e b | < a > e a < a > e a < a > e | e b > e < e b > e < e b
  C: < a > e a < a > e a < a > e | d a > d < d a > d < d a | f > c f < f > c f < f > c | < e b > e < e b > e < e b
  DRUMS: v9 l8 [t r h t k h t h]7 t r t t t r t t

  A: @lead v11 l8 o6 e r e d e r f r | e4 c4 < a2 | > d r d c d r e r | d4 < a4 f2
  A: > c r c < b > c r d r | c4 < a4 f4 a4 | g+4 f4 d4 f4 | e2 r2
  B: @bass v11 l8 o1 a r4 > e < a r > e r | < a r4 > e < a r > e r | d r4 a d r a r | d r4 a d r a r
  B: f r4 > c < f r > c r | < f r4 > c < f r > c r | < d r4 a d r a r | e r4 b e r b r
  C: @pluck v9 q7 l8 o3 a > e a < a > e a < a > e | < a > e a < a > e a < a > e | d a > d < d a > d < d a | d a > d < d a > d < d a
  C: f > c f < f > c f < f > c | < f > c f < f > c f < f > c | < d a > d < d a > d < d a | e b > e < e b > e < e b
  DRUMS: v9 l8 [t r h t k h t h]7 t r t t t r t t

  A: @flute v12 l8 o5 e4. f4. g+4 | a1 | f4. a4. > c4 | < b1
  A: > e4. d4. c4 | d4. c4. < a4 | > c4 < a4 f4 a4 | g+1
  B: @bass v11 l8 o2 e r4 b e r b r | < a r4 > e < a r > e r | f r4 > c < f r > c r | < e r4 b e r b r
  B: < a r4 > e < a r > e r | d r4 a d r a r | f r4 > c < f r > c r | < e r4 b e r b r
  C: v8 q5 l8 @major r4 o4 e4 r4 e4 | @minor r4 < a4 r4 a4 | @major r4 > f4 r4 f4 | r4 e4 r4 e4
  C: @minor r4 < a4 r4 a4 | r4 > d4 r4 d4 | @major r4 f4 r4 f4 | r4 e4 r4 e4
  DRUMS: v9 l8 [t r h t k h t h]7 t r t t t r t t
END TUNE

' Ember Falls.
TUNE ember_tune
  t160
  LOOP
  A: @lead v11 l8 o5 d r d f r d a r | g r f r e r c r | d r d f r d b- r | a2 r f g a
  A: > d r d c r < a > d r | e r d r c r < g r | b-4 a4 g4 e4 | d2 r2
  B: @bass v11 l8 o2 d d r d d r a > d | < c c r c c r g > c | << b- b- r b- b- r > f b- | d d r d d r a > d
  B: < d d r d d r a > d | < c c r c c r g > c | < g g r g g r > d g | < d d r d d r a > d
  C: v8 q7 l8 @minor o4 d1 | @major c1 | < b-1 | @minor > d1 | d1 | @major c1 | @minor < g1 | > d1
  DRUMS: v9 l8 [k h k h s h k h]7 k s k s s s s s

  A: @lead v11 l8 o5 b-4. > d4. f4 | e4. c4. < g4 | a4. > c4. e4 | d2 < a2
  A: b-4. > d4. g4 | f4. e4. d4 | c4 < a4 > c4 e4 | d2. r4
  B: @bass v11 l8 o1 b- b- r b- b- r > f b- | c c r c c r g > c | << a a r a a r > e a | d d r d d r a > d
  B: < g g r g g r > d g | << b- b- r b- b- r > f b- | < a a r a a r > e a | d d r d d r a > d
  C: v8 q7 l8 @major o3 b-1 | > c1 | @minor < a1 | > d1 | < g1 | @major b-1 | @minor a1 | > d1
  DRUMS: v9 l8 [k h k h s h k h]7 k s k s s s s s

  A: @pluck v12 l8 o5 d r d f r d a r | g r f r e r c r | d r d f r d b- r | a2 r f g a
  A: > d r d c r < a > d r | e r d r c r < g r | b-4 a4 g4 e4 | d2 r2
  B: @bass v11 l8 o2 d d r d d r a > d | < c c r c c r g > c | << b- b- r b- b- r > f b- | d d r d d r a > d
  B: < d d r d d r a > d | < c c r c c r g > c | < g g r g g r > d g | < d d r d d r a > d
  C: @pluck v9 q7 l8 o4 d a f a d a f a | c g e g c g e g | < b- > f d f < b- > f d f | d a f a d a f a
  C: d a f a d a f a | c g e g c g e g | < g > d < b- > d < g > d < b- > d | d a f a d a f a
  DRUMS: v9 l8 [k h s k h k s o]7 k s k s s s s s

  A: @flute v12 l8 o5 f4 g4 a2 | g4 a4 b-2 | a4 b-4 > c2 | d1
  A: f4 e4 d2 | e4 d4 c2 | d4 < b-4 g4 b-4 | a1
  B: @bass v11 l8 o2 f1 | g1 | < a1 | > d1 | < b-1 | > c1 | g1 | < a1
  C: @pluck v9 q7 l8 o4 f > c < a > c < f > c < a > c | << g > d < b- > d < g > d < b- > d | < a > e c e < a > e c e | d a f a d a f a
  C: < b- > f d f < b- > f d f | c g e g c g e g | < g > d < b- > d < g > d < b- > d | < a > e c e < a > e c e
  DRUMS: v7 l8 [h r2.^8]8

  A: @pluck v12 l8 o5 b-4. > d4. f4 | e4. c4. < g4 | a4. > c4. e4 | d2 < a2
  A: b-4. > d4. g4 | f4. e4. d4 | c4 < a4 > c4 e4 | d2. r4
  B: @bass v11 l8 o1 b- b- r b- b- r > f b- | c c r c c r g > c | << a a r a a r > e a | d d r d d r a > d
  B: < g g r g g r > d g | << b- b- r b- b- r > f b- | < a a r a a r > e a | d d r d d r a > d
  C: @pluck v9 q7 l8 o3 b- > f d f < b- > f d f | c g e g c g e g | < a > e c e < a > e c e | d a f a d a f a
  C: < g > d < b- > d < g > d < b- > d | < b- > f d f < b- > f d f | < a > e c e < a > e c e | d a f a d a f a
  DRUMS: v9 l8 [k h s k h k s o]7 k s k s s s s s

  A: @lead v11 l8 o5 f4 g4 a2 | g4 a4 b-2 | a4 b-4 > c2 | d1
  A: f4 e4 d2 | e4 d4 c2 | d4 < b-4 g4 b-4 | a1
  B: @bass v11 l8 o2 f f r f f r > c f | < g g r g g r > d g | << a a r a a r > e a | d d r d d r a > d
  B: << b- b- r b- b- r > f b- | c c r c c r g > c | < g g r g g r > d g | << a a r a a r > e a
  C: v8 q7 l8 @major o4 f1 | @minor < g1 | a1 | > d1 | @major < b-1 | > c1 | @minor < g1 | a1
  DRUMS: v9 l8 [k h k h s h k h]7 k s k s s s s s

  A: @lead v11 l8 o5 d r d f r d a r | g r f r e r c r | d r d f r d b- r | a2 r f g a
  A: > d r d c r < a > d r | e r d r c r < g r | b-4 a4 g4 e4 | d2 r2
  B: @bass v11 l8 o2 d d r d d r a > d | < c c r c c r g > c | << b- b- r b- b- r > f b- | d d r d d r a > d
  B: < d d r d d r a > d | < c c r c c r g > c | < g g r g g r > d g | < d d r d d r a > d
  C: v8 q5 l8 @minor r4 o4 d4 r4 d4 | @major r4 c4 r4 c4 | r4 < b-4 r4 b-4 | @minor r4 > d4 r4 d4
  C: r4 d4 r4 d4 | @major r4 c4 r4 c4 | @minor r4 < g4 r4 g4 | r4 > d4 r4 d4
  DRUMS: v9 l8 [k h s k h k s o]7 k s k s s s s s
END TUNE

' Home Fell, where the fox's song comes back at a run.
TUNE fell_tune
  t156
  LOOP
  A: @lead v11 l8 o5 f+4. a b4 a f+ | e4. f+ d4 < a4 | > d4. e f+4 a f+ | e2 r < a > d e
  A: f+4. a b4 > d c+ | < b4. a f+4 a4 | g4 b g f+4 e4 | d2 r2
  B: @bass v11 l8 o2 d4 a > d < d4 a > d | << b4 > f+ b < b4 > f+ b | g4 > d g < g4 > d g | << a4 > e a < a4 > e a
  B: d4 a > d < d4 a > d | << b4 > f+ b < b4 > f+ b | g4 > d g < g4 > d g | < d4 a > d < d4 a > d
  C: v8 q7 l8 @major o4 d1 | @minor < b1 | @major g1 | a1 | > d1 | @minor < b1 | @major g1 | > d1
  DRUMS: v9 l8 [k h s h k h s h]7 k h s h s s t t

  A: @lead v11 l8 o6 d4 d c+ d4 f+4 | e4. c+ < a2 | b4 b a b4 > d4 | < a4. f+ d2
  A: g4 b4 > d4 g4 | f+4 e4 d4 < b4 | a4 > d4 e4 c+4 | d2. r4
  B: @bass v11 l8 o2 d4 a > d < d4 a > d | << a4 > e a < a4 > e a | < b4 > f+ b < b4 > f+ b | d4 a > d < d4 a > d
  B: < g4 > d g < g4 > d g | < e4 b > e < e4 b > e | << a4 > e a < a4 > e a | d4 a > d < d4 a > d
  C: v8 q7 l8 @major o4 d1 | < a1 | @minor b1 | @major > d1 | < g1 | @minor > e1 | @major < a1 | > d1
  DRUMS: v9 l8 [k h s h k h s h]7 k h s h s s t t

  A: @flute v12 l8 o5 f+4. a b4 a f+ | e4. f+ d4 < a4 | > d4. e f+4 a f+ | e2 r < a > d e
  A: f+4. a b4 > d c+ | < b4. a f+4 a4 | g4 b g f+4 e4 | d2 r2
  B: @bass v11 l8 o2 d4 a > d < d4 a > d | << b4 > f+ b < b4 > f+ b | g4 > d g < g4 > d g | << a4 > e a < a4 > e a
  B: d4 a > d < d4 a > d | << b4 > f+ b < b4 > f+ b | g4 > d g < g4 > d g | < d4 a > d < d4 a > d
  C: @pluck v9 q7 l8 o4 d f+ a > d < d f+ a > d | << b > d f+ b < b > d f+ b | < g b > d g < g b > d g | < a > c+ e a < a > c+ e a
  C: d f+ a > d < d f+ a > d | << b > d f+ b < b > d f+ b | < g b > d g < g b > d g | d f+ a > d < d f+ a > d
  DRUMS: v9 l8 [k h s h k k s h]7 k h s h s s t t

  A: @bell v12 l8 o5 b2 f+2 | g4 a4 b2 | a2 e2 | f+4 g4 a2
  A: b4 > c+4 d2 | e4 f+4 g2 | a4 g4 f+4 e4 | e2 < a2
  B: @bass v11 l8 o1 b1 | > g1 | < a1 | > f+1 | < b1 | > e1 | < a1 | a1
  C: @pluck v9 q7 l8 o3 b > d f+ b < b > d f+ b | < g b > d g < g b > d g | < a > c+ e a < a > c+ e a | f+ a > c+ f+ < f+ a > c+ f+
  C: << b > d f+ b < b > d f+ b | e g b > e < e g b > e | << a > c+ e a < a > c+ e a | < a > c+ e a < a > c+ e a
  DRUMS: v7 l8 [h r2.^8]8

  A: @flute v12 l8 o6 d4 d c+ d4 f+4 | e4. c+ < a2 | b4 b a b4 > d4 | < a4. f+ d2
  A: g4 b4 > d4 g4 | f+4 e4 d4 < b4 | a4 > d4 e4 c+4 | d2. r4
  B: @bass v11 l8 o2 d4 a > d < d4 a > d | << a4 > e a < a4 > e a | < b4 > f+ b < b4 > f+ b | d4 a > d < d4 a > d
  B: < g4 > d g < g4 > d g | < e4 b > e < e4 b > e | << a4 > e a < a4 > e a | d4 a > d < d4 a > d
  C: @pluck v9 q7 l8 o4 d f+ a > d < d f+ a > d | << a > c+ e a < a > c+ e a | < b > d f+ b < b > d f+ b | d f+ a > d < d f+ a > d
  C: << g b > d g < g b > d g | e g b > e < e g b > e | << a > c+ e a < a > c+ e a | d f+ a > d < d f+ a > d
  DRUMS: v9 l8 [k h s h k k s h]7 k h s h s s t t

  A: @lead v11 l8 o5 b2 f+2 | g4 a4 b2 | a2 e2 | f+4 g4 a2
  A: b4 > c+4 d2 | e4 f+4 g2 | a4 g4 f+4 e4 | e2 < a2
  B: @bass v11 l8 o1 b4 > f+ b < b4 > f+ b | g4 > d g < g4 > d g | << a4 > e a < a4 > e a | f+4 > c+ f+ < f+4 > c+ f+
  B: << b4 > f+ b < b4 > f+ b | e4 b > e < e4 b > e | << a4 > e a < a4 > e a | < a4 > e a < a4 > e a
  C: v8 q7 l8 @minor o3 b1 | @major g1 | a1 | @minor > f+1 | < b1 | > e1 | @major < a1 | a1
  DRUMS: v9 l8 [k h s h k h s h]7 k h s h s s t t

  A: @lead v11 l8 o5 f+4. a b4 a f+ | e4. f+ d4 < a4 | > d4. e f+4 a f+ | e2 r < a > d e
  A: f+4. a b4 > d c+ | < b4. a f+4 a4 | g4 b g f+4 e4 | d2 r2
  B: @bass v11 l8 o2 d4 a > d < d4 a > d | << b4 > f+ b < b4 > f+ b | g4 > d g < g4 > d g | << a4 > e a < a4 > e a
  B: d4 a > d < d4 a > d | << b4 > f+ b < b4 > f+ b | g4 > d g < g4 > d g | < d4 a > d < d4 a > d
  C: v8 q5 l8 @major r4 o4 d4 r4 d4 | @minor r4 < b4 r4 b4 | @major r4 g4 r4 g4 | r4 a4 r4 a4
  C: r4 > d4 r4 d4 | @minor r4 < b4 r4 b4 | @major r4 g4 r4 g4 | r4 > d4 r4 d4
  DRUMS: v9 l8 [k h s h k k s h]7 k h s h s s t t

  A: @lead v11 l8 o6 d4 d c+ d4 f+4 | e4. c+ < a2 | b4 b a b4 > d4 | < a4. f+ d2
  A: g4 b4 > d4 g4 | f+4 e4 d4 < b4 | a4 > d4 e4 c+4 | d2. r4
  B: @bass v11 l8 o2 d4 a > d < d4 a > d | << a4 > e a < a4 > e a | < b4 > f+ b < b4 > f+ b | d4 a > d < d4 a > d
  B: < g4 > d g < g4 > d g | < e4 b > e < e4 b > e | << a4 > e a < a4 > e a | d4 a > d < d4 a > d
  C: v8 q5 l8 @major r4 o4 d4 r4 d4 | r4 < a4 r4 a4 | @minor r4 b4 r4 b4 | @major r4 > d4 r4 d4
  C: r4 < g4 r4 g4 | @minor r4 > e4 r4 e4 | @major r4 < a4 r4 a4 | r4 > d4 r4 d4
  DRUMS: v9 l8 [k h s h k k s h]7 k h s h s s t t
END TUNE
