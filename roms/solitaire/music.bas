' Each tune plays two strains, repeats them with a third voice, and closes with another.

' The title's.
TUNE waltz
  t126
  A: @bell v12 l4
     [o5 e g > c | < b2 g | a > c < a | g2 e
     o5 f a f | e g > c | < d8 e8 f a | g2.
     o5 e g > c | d2 < b | > c < a f | e2 a
     o5 f8 g8 a > d | < g > c e | d < a b | > c2.]2
     o5 a4. b8 > c | < b2 e | f a > d | c2 < g
     o5 a8 g8 f a | g e > c | < b8 a8 g d | c2.
  B: @pluck v10 l4
     [o3 c > e g | < e > g b | < f > a > c | << c > e g
     o3 d > f a | < c > e g | < d > f a | < g > b > d
     o3 c > e g | < g > b > d | << f > a > c | <<< a >> c e
     o3 d > f a | < c > e g | < g > b > d | << c > e g]2
     o2 a > e > c | < e b > g | < d a > f | < c g > e
     o3 f > c a | < c g > e | < g > d b | < c g > e
  C: @pad v6 l2. [r]16
     o4 e | g | a | e | f | e | f | b
     o4 e | b | a | c | f | e | b | e
     o4 c | g | f | e | a | e | b | e
END TUNE

' Quiet, for play.
TUNE parlour
  t72
  A: @bell v10 l4
     [o5 a2 g f | > c2. < a | b- a g d | g2. r
     o5 a2 > c d | c < a f2 | g4. a8 b- e | f2. r
     o6 d2 c < b- | a2 f2 | g a b- > d | c2. r
     o6 d4. c8 < b- f | a g8 f8 d2 | g2 a g | e2. r]2
     o5 r d f a | b-2. a | r c e g | a2. g
     o5 f d < b- > d | c2 f a | g2 e2 | f1
  B: @pluck v8 l4
     [o3 f > c a c | << a > e > c < e | g > d b- d | < c g > e < g
     o3 f > c a c | < d a > f < a | c g > e < g | f > c a c
     o2 b- > f > d < f | f > c a c | < g > d b- d | << a > e > c < e
     o2 b- > f > d < f | d a > f < a | g > d b- d | < c g > e < g]2
     o3 d2 > f2 | < g2 > b-2 | < c2 > e2 | < f2 > a2
     o2 b-2 >> d2 | < f2 > a2 | < c2 > e2 | < f2 > a2
  C: @pad v6 l1 [r]16
     o4 a | c | b- | e | a | f | e | a
     o4 d | a | b- | c | d | f | b- | e
     o4 f | b- | e | a | d | a | e | a
END TUNE

' Quiet, for play.
TUNE rainy_day
  t66
  A: @flute v9 l4
     [o5 e2 c | d8 c8 < a2 | g > c e | d2.
     o5 e2 a | g8 f8 d2 | < b > c d | < b2 r
     o5 c e g | f2 d | e4. d8 c | < a2.
     o5 f e d | c2 < a | b2 g+ | a2 r]2
     o4 r a > c | < b2 > d | g2 e | c2.
     o5 r d f | e2 c | d c < b | a2.
  B: @pluck v8 l4
     [o2 a >> e c | < f >> c < a | < c > g e | < g >> d < b
     o2 a >> e c | < d > a f | < g >> d < b | < e > b g+
     o3 c > g e | < d > a f | << a >> e c | < f >> c < a
     o3 d > a f | << a >> e c | < e > b g+ | << a >> e c]2
     o3 f > a2 | < g > b2 | < e > g2 | << a >> c2
     o3 d > f2 | << a >> c2 | < e > g+2 | << a >> c2
  C: @pad v6 l2. [r]16
     o4 c | a | e | b | c | f | b | g+
     o4 e | f | c | a | f | c | g+ | c
     o4 a | b | g | c | f | c | g+ | c
END TUNE
