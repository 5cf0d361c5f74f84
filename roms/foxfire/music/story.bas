' The tunes of the title and the ending.

' The fox's own song.
TUNE title_tune
  t104
  LOOP
  A: @flute v12 l8 o5 e4. g a4 g e | d4. e c2 | c4. d e4 g e | d2. r4
  A: e4. g a4 > c < b | a4. g e2 | f4 a f e4 d4 | c2. r4
  B: @bass v11 l8 o2 c1 | < a1 | > f1 | g1 | c1 | < a1 | > f1 | c1
  C: @pluck v9 q7 l8 o4 c g > c < g e g > c < g | < a > e a e c e a e | f > c f c < a > c f c | << g > d g d < b > d g d
  C: c g > c < g e g > c < g | < a > e a e c e a e | f > c f c < a > c f c | < c g > c < g e g > c < g
  DRUMS: v7 l8 [h r2.^8]8

  A: @flute v12 l8 o5 a4. b > c4 < b a | g4. e g2 | f4. g a4 g f | e2. r4
  A: a4. b > c4 d e | d4. c < a2 | g4 > c4 < b4 > d4 | c2. r4
  B: @bass v11 l8 o2 f2 > c2 | < c2 g2 | d2 a2 | < a2 > e2 | f2 > c2 | < d2 a2 | g2 > d2 | < c2 g2
  C: v8 q7 l8 @major o4 f1 | c1 | @minor d1 | < a1 | @major > f1 | @minor d1 | @major < g1 | > c1
  DRUMS: v9 l8 [h r r r r r r r]7 k r r r h r h r

  A: @flute v12 l8 o5 e2 c2 | f2 a2 | g2 e2 | d1
  A: e2 g2 | a2 > c2 | < g4 f4 d4 < b4 | > c1
  B: @bass v11 l8 o1 a1 | > f1 | c1 | g1 | c1 | f1 | g1 | c1
  C: @pluck v9 q7 l8 o3 a > e a e c e a e | f > c f c < a > c f c | < c g > c < g e g > c < g | < g > d g d < b > d g d
  C: c g > c < g e g > c < g | f > c f c < a > c f c | << g > d g d < b > d g d | c g > c < g e g > c < g
  DRUMS: v7 l8 [h r2.^8]8

  A: @bell v12 l8 o5 e4. g a4 g e | d4. e c2 | c4. d e4 g e | d2. r4
  A: e4. g a4 > c < b | a4. g e2 | f4 a f e4 d4 | c2. r4
  B: @bass v11 l8 o2 c2 g2 | < a2 > e2 | f2 > c2 | < g2 > d2 | < c2 g2 | < a2 > e2 | f2 > c2 | < c2 g2
  C: @pluck v9 q7 l8 o4 c g > c < g e g > c < g | < a > e a e c e a e | f > c f c < a > c f c | << g > d g d < b > d g d
  C: c g > c < g e g > c < g | < a > e a e c e a e | f > c f c < a > c f c | < c g > c < g e g > c < g
  DRUMS: v9 l8 [k r r r h r r r]7 k r r r h r h r

  A: @bell v12 l8 o5 a4. b > c4 < b a | g4. e g2 | f4. g a4 g f | e2. r4
  A: a4. b > c4 d e | d4. c < a2 | g4 > c4 < b4 > d4 | c2. r4
  B: @bass v11 l8 o2 f2 > c2 | < c2 g2 | d2 a2 | < a2 > e2 | f2 > c2 | < d2 a2 | g2 > d2 | < c2 g2
  C: @pluck v9 q7 l8 o4 f > c f c < a > c f c | < c g > c < g e g > c < g | d a > d < a f a > d < a | < a > e a e c e a e
  C: f > c f c < a > c f c | < d a > d < a f a > d < a | < g > d g d < b > d g d | c g > c < g e g > c < g
  DRUMS: v9 l8 [k r r r h r r r]7 k r r r h r h r
END TUNE

' The same song as a lullaby.
TUNE ending_tune
  t96
  LOOP
  A: @bell v12 l8 o5 a4. > c d4 | c4 < a4 g4 | f4. g a4 | g2.
  A: a4. > c d4 | f4 e4 d4 | < b-4 a4 g4 | f2.
  B: @bass v11 l8 o2 f2. | f2. | d2. | c2. | f2. | < b-2. | > c2. | f2.
  C: @pluck v9 q7 l8 o4 f a > c f c < a | f a > c f c < a | d f a > d < a f | c e g > c < g e
  C: f a > c f c < a | < b- > d f b- f d | c e g > c < g e | f a > c f c < a
  DRUMS: v7 l8 [h r2^8]8

  A: @bell v12 l8 o6 d4. e f4 | c2 < a4 | b-4. > c d4 | < a2.
  A: > d4. e f4 | a4 g4 f4 | c4 d4 e4 | f2.
  B: @bass v11 l8 o1 b-2 > f4 | f2 > c4 | < g2 > d4 | < d2 a4 | < b-2 > f4 | f2 > c4 | < c2 g4 | f2 > c4
  C: v8 q7 l8 @major o3 b-2. | > f2. | @minor < g2. | > d2. | @major < b-2. | > f2. | c2. | f2.
  DRUMS: v9 l8 [h r r r r r]7 k r h r h r

  A: @flute v12 l8 o5 a4. > c d4 | c4 < a4 g4 | f4. g a4 | g2.
  A: a4. > c d4 | f4 e4 d4 | < b-4 a4 g4 | f2.
  B: @bass v11 l8 o2 f2 > c4 | < f2 > c4 | < d2 a4 | c2 g4 | f2 > c4 | << b-2 > f4 | c2 g4 | f2 > c4
  C: @pluck v9 q7 l8 o4 f a > c f c < a | f a > c f c < a | d f a > d < a f | c e g > c < g e
  C: f a > c f c < a | < b- > d f b- f d | c e g > c < g e | f a > c f c < a
  DRUMS: v9 l8 [k r r r h r]7 k r h r h r

  A: @bell v12 l8 o6 d4. e f4 | c2 < a4 | b-4. > c d4 | < a2.
  A: > d4. e f4 | a4 g4 f4 | c4 d4 e4 | f2.
  B: @bass v11 l8 o1 b-2 > f4 | f2 > c4 | < g2 > d4 | < d2 a4 | < b-2 > f4 | f2 > c4 | < c2 g4 | f2 > c4
  C: v8 q5 l8 @major r4 o3 b-4 b-4 | r4 > f4 f4 | @minor r4 < g4 g4 | r4 > d4 d4
  C: @major r4 < b-4 b-4 | r4 > f4 f4 | r4 c4 c4 | r4 f4 f4
  DRUMS: v9 l8 [k r r r h r]7 k r h r h r

  A: @bell v12 l8 o5 a4. > c d4 | c4 < a4 g4 | f4. g a4 | g2.
  A: a4. > c d4 | f4 e4 d4 | < b-4 a4 g4 | f2.
  B: @bass v11 l8 o2 f2 > c4 | < f2 > c4 | < d2 a4 | c2 g4 | f2 > c4 | << b-2 > f4 | c2 g4 | f2 > c4
  C: v8 q7 l8 @major o4 f2. | f2. | @minor d2. | @major c2. | f2. | < b-2. | > c2. | f2.
  DRUMS: v9 l8 [h r r r r r]7 k r h r h r
END TUNE
