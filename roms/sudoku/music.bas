' Each tune plays two strains, repeats them with a third voice, and closes with another.

' The title's.
TUNE theme
  t88
  A: @bell v12 l4
     [o5 e g8 a8 b a8 g8 | e d8 e8 < b2 | > c e8 g8 a g8 e8 | d e8 d8 < a2
     o5 e g8 a8 b > d8 < b8 | a g8 a8 e2 | g e8 d8 < b > d8 < b8 | a b8 > d8 e2
     o5 g4. a8 g e | f+ a > d2 | < b4. a8 f+ d | e2. r
     o6 c < b8 a8 e a | b g8 e8 g2 | a g e c | d+2 f+2]2
     o5 b2 g d | a2 f+ d | g e8 g8 > c2 | < b2. r
     o5 a > c < a e | g2 e g | f+4. e8 d f+ | e1
  B: @pluck v9 l8
     [o3 e b > e < b > g < b > e < b | g > d g d b d g d | < c g > c < g > e < g > c < g | d a > d < a > f+ < a > d < a
     o3 e b > e < b > g < b > e < b | c g > c < g > e < g > c < g | g > d g d b d g d | < e b > e < b > g < b > e < b
     o3 c g > c < g > e < g > c < g | d a > d < a > f+ < a > d < a | < b > f+ b f+ > d < f+ b f+ | e b > e < b > g < b > e < b
     o2 a > e a e > c < e a e | e b > e < b > g < b > e < b | < a > e a e > c < e a e | < b > f+ b f+ > e- < f+ b f+]2
     o3 g4 > d4 b4 d4 | < d4 a4 > f+4 < a4 | c4 g4 > e4 < g4 | g4 > d4 b4 d4
     o2 a4 > e4 > c4 < e4 | c4 g4 > e4 < g4 | d4 a4 > f+4 < a4 | e4 b4 > g4 < b4
  C: @pad v6 l1 [r]16
     o4 g | b | e | f+ | g | e | b | g
     o4 e | f+ | d | g | c | g | c | e-
     o4 b | f+ | e | b | c | e | f+ | g
END TUNE

' Quiet, for play.
TUNE graphite
  t64
  A: @bell v9 l4
     [o5 f+2 a2 | r e f+ d | < b2. > d | e1
     o5 f+2 a b | > d2 < b2 | g f+ e d | e2. r
     o5 b2. a | f+2 c+2 | d e g b | a1
     o5 g2 b g | f+2 d2 | e d < b > c+ | d2. r]2
     o5 r2 d f+ | g1 | r2 f+ a | e1
     o4 r b > d g | f+2 a2 | e2. d | d1
  B: @pluck v7 l4
     [o3 d a > d f+ | << b > f+ b > d | < g > d g b | << a > e a > c+
     o3 d a > d f+ | < g > d g b | < e b > e g | << a > e a > c+
     o3 g > d g b | < f+ > c+ f+ a | < g > d g b | < d a > d f+
     o3 e b > e g | << b > f+ b > d | << a > e a > d | < d a > d f+]2
     o2 b2 >> f+2 | < g2 >> d2 | << d2 > a2 | << a2 >> e2
     o3 g2 >> d2 | << d2 > a2 | << a2 >> e2 | < d2 > a2
  C: @pad v6 l1 [r]16
     o4 f+ | d | b | c+ | f+ | b | g | c+
     o4 b | a | b | f+ | g | d | d | f+
     o4 d | b | f+ | c+ | b | f+ | d | f+
END TUNE

' Quiet, for play.
TUNE ninth_square
  t70
  A: @flute v8 l4
     [o4 b2 > d | e2. | d < b g | a2.
     o4 b2 > g | e2 c | < a b > c | d2 r
     o5 e f+ g | f+2 d | e4. d8 c | < b2.
     o5 c e a | g2 d | e c < a | g2 r]2
     o4 r g b | > c2. | r < a > d | < b2.
     o5 g e c | d2 < b | a2 f+ | g2.
  B: @pluck v7 l4
     [o3 g > d b | < c g > e | < g > d b | < d a > f+
     o3 e b > g | < c g > e | << a > e > c | < d a > f+
     o3 c g > e | << b > f+ > d | << a > e > c | < e b > g
     o2 a > e > c | < g > d b | < d a > g | < g > d b]2
     o3 e2 > b | < c2 > g | < d2 > a | < g2 >> d
     o3 c2 > g | < g2 >> d | << d2 > a | < g2 >> d
  C: @pad v6 l2. [r]16
     o4 b | e | b | f+ | g | e | c | f+
     o4 e | d | c | g | c | b | g | b
     o4 g | e | f+ | b | e | b | f+ | b
END TUNE
