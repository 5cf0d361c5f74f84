' The theme, "Against the Belt", which the title and the Depot share, and the effects.
' The theme is in D minor, and its 40 bars go round in 70 seconds:
' verse, verse, climb, chorus, and a quiet bridge.

TUNE theme_tune
  t138
  @keys = @pluck decay 22 sustain 4
  LOOP

  ' Verse: Dm Dm Bb C, Dm Dm Gm A.
  A: @keys v12 o5 l8
  A: d r a d r f e d | c d r < a4. r4 > | d r b- d r a g f | e4 g e4 c r4
  A: d r a d r f e d | f g r a4. r > c < | b-4 a g4 f e d | c+4 e a4. r4
  B: @bass v12 o2 l8
  B: [[d d > d < d]4 < [b- b- > b- < b-]2 > [c c > c < c]2
  B:  [d d > d < d]4 < [g g > g < g]2 [a a > a < a]2 >]2
  C: v9 o4 l8 q5
  C: [@minor [r d]8 @major < [r b-]4 > [r c]4 @minor [r d]8 < [r g]4 @major [r a]4 >]2
  DRUMS: v11 l8 [k h h h k h s h]3 k h h h k k s s [k h s h k k s h]11 k h s h s16 s16 s t t

  ' The verse again, sung out.
  A: @lead v12 o5
  A: d4 a4. f e d | c d f a4. g a | b-4. a4 g f4 | g4 e c4 d e4
  A: f4 a > d4. c < a | > c d c < a4. f a | g4 b- > d4 c < b- g | a2 r a b > c+ <

  ' Climb: Bb C Am Dm, Gm Am Bb A.
  A: o5 > d4. < b-4. f4 | > e4. c4. < g4 | > c4. < a4. e4 | f e f a4. r4
  A: g a b-4 g a b-4 | a b- > c4 < a b- > c4 | < b- > c d4 < b- > c d4 | e2 c+4 < a4
  B: o1 [b-4 > b- f <]2 > [c4 > c < g]2 < [a4 > a e <]2 > [d4 > d < a]2
  B: o1 [g]8 [a]8 [b-]8 a a > c+ c+ e e a a
  C: v9 o3 l1 q8 @major b- > c @minor < a > d < g a @major b- a
  DRUMS: [k h s k h k s o]4 [k h k h s h k h]3 s s s s [s16]8

  ' Chorus: F C Dm Bb, F C Bb A.
  A: v13 o6 c4. < a4 > c f4 | e4. d4 c < g4 | a4 > d e f4 e d | d2 r < b- > c d
  A: c4. < a4 > c f4 | g4. f4 e c4 | d4 f d4 < b- > d4 | c+2 < a4 r4
  B: o2 [f > f <]4 [c > c <]4 [d > d <]4 < [b- > b- <]4
  B: o2 [f > f <]4 [c > c <]4 < [b- > b- <]4 [a > a <]4
  C: @pluck v10 o4 l16 q7 [f a > c < a]4 [e g > c < g]4 [f a > d < a]4 [f b- > d < b-]4
  C: [f a > c < a]4 [e g > c < g]4 [f b- > d < b-]4 [e a > c+ < a]4
  DRUMS: c h s h k k s h [k h s h k k s o]6 k s k s t t t t

  ' Bridge: Dm C Bb A, Dm C Gm A.
  A: @flute v12 o5 l4 a2. f | g2. e | f2 d f | e1 | a2 > d < a | g2 > c < g | b- a g f | e2 c+ e
  B: o2 l2 d d c c < b- b- a a > d d c c < g g l8 a a a a a a b > c+
  C: @bell v10 o5 l8 [d f a f]2 [c e g e]2 [< b- > d f d]2 [< a > c+ e c+]2
  C: [d f a f]2 [c e g e]2 [< b- > d g d]2 [< a > c+ e c+]2
  DRUMS: v9 l4 [k h h h]6 l8 [k h]4 v11 s s s s [s16]4 t t
END TUNE

TUNE gem_sound
  @bell t200 v13 o5 l32 a > d a8
END TUNE

TUNE zone_sound
  @pluck t180 v13 o5 l16 d f a > d8 < a > d4
END TUNE

TUNE crash_sound
  A: @boom v15 o4 c2
  B: @zap v13 o4 a4
END TUNE

TUNE finish_sound
  t170
  A: @lead v13 o5 l12 d f+ a > d4 < a > d f+ a2
  B: @pluck v12 o4 l12 a > d f+ a4 f+ a > d f+2
END TUNE

TUNE lay_sound
  @pluck t240 v11 o4 a32
END TUNE
