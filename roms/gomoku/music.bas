' Each tune plays two strains, repeats them with a third voice, and closes with another.

' The title's.
TUNE sunset
  t92
  @koto = @pluck decay 70 vibrato 12 5
  A: @flute v12 l4
     [o5 e4. g8 a g8 e8 | d e8 d8 < b2 | > e g8 a8 b > d8 < b8 | a2. r
     o5 b4. > d8 e d8 < b8 | a g8 e8 g2 | a g8 e8 d < b8 > d8 | e2. r
     o5 g2 a b | > d4. < b8 a2 | b8 a8 g e g | a2. r
     o5 g8 a8 b > d < b | a4. g8 e2 | d e8 g8 a g | < b2. r]2
     o6 e2 d < b | > d2 < b a | b a8 g8 e2 | d2. r
     o5 e g a2 | b8 a8 g d2 | e d < b > d | e1
  B: @koto v11 l8
     [o3 e b > e < b > g < b > e < b | g > d g d b d g d | < e b > e < b > g < b > e < b | d a > d < a > e < a > d < a
     o3 e b > e < b > g < b > e < b | g > d g d b d g d | < d a > d < a > e < a > d < a | e b > e < b > g < b > e < b
     o3 g > d g d b d g d | < d a > d < a > e < a > d < a | e b > e < b > g < b > e < b | < a > e a e > d < e a e
     o3 g > d g d b d g d | << a > e a e > d < e a e | d a > d < a > e < a > d < a | < b > f+ b f+ > e < f+ b f+]2
     o3 e4 b4 > e4 < b4 | g4 > d4 g4 d4 | < e4 b4 > e4 < b4 | d4 a4 > d4 < a4
     o2 a4 > e4 a4 e4 | g4 > d4 g4 d4 | << b4 > f+4 b4 f+4 | e4 b4 > e4 < b4
  C: @pad v6 l1 [r]16
     o4 g | b | g | e | g | b | e | g
     o4 b | e | g | d | b | d | e | e
     o4 g | b | g | e | d | b | e | g
END TUNE

' Quiet, for play.
TUNE moss_garden
  t58
  @koto = @pluck decay 70 vibrato 12 5
  A: @koto v10 l4
     [o5 a2 g8 e8 d | e2. r | c d8 e8 g e | d2. r
     o5 a > c8 < a8 g2 | e8 g8 e d c | d4. c8 < a g | a2. r
     o5 r g a > c | d2 c8 < a8 g | a2. r | g8 a8 g e2
     o5 r d e g | a4. g8 e c | d8 e8 d c d | e2. r]2
     o6 c2 r < a | g2 r e | d e8 g8 a2 | g1
     o5 e2 r c | d2 r < a | > c d c < g | a1
  B: @bell v7 l2
     [o2 a > e | c g | c g | d a
     o2 a > e | c g | d a | < a > e
     o3 c g | g > d | < f > c | < c g
     o3 g > d | << a > e | d a | e b]2
     o3 f1 | c1 | d1 | g1
     o2 a1 | > d1 | c1 | < a1
  C: @pad v6 l1 [r]16
     o4 c | e | e | g | c | e | g | c
     o4 e | > c | < a | e | > c | < c | g | a
     o4 a | e | g | > c | < c | g | e | c
END TUNE

' Quiet, for play.
TUNE lanterns
  t68
  @koto = @pluck decay 70 vibrato 12 5
  A: @flute v8 l4
     [o5 d2 f | g4. f8 d | c < a > c | d2 r
     o5 f g a | g2 f8 d8 | c d c | < a2 r
     o5 a2 g | f d f | g4. a8 g | c2 r
     o5 d f8 g8 a | g f d | c2 < a | > d2 r]2
     o4 r f g | a2. | r > c d | f2.
     o5 g f d | c2 < a | g a > c | d2.
  B: @koto v8 l4
     [o3 d a > d | < g > d g | < f > c f | < d a > d
     o3 f > c f | < g > d g | < c g > c | << a > e a
     o3 f > c f | << b- > f b- | c g > c | < f > c f
     o3 d a > d | < g > d g | << a > e a | d a > d]2
     o2 b-2 > b- | f2 > f | < g2 > g | << b-2 > b-
     o3 g2 > g | < f2 > f | < c2 > c | < d2 > d
  C: @pad v6 l2. [r]16
     o4 f | > c | < a | f | a | > c | < d | d
     o4 a | d | d | a | f | > c | < d | f
     o4 d | a | > c | < d | > c | < a | d | f
END TUNE
