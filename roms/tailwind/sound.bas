' The music, the effects and the engines.
DEFINT a-z

' A short note that is struck again every frame, so it stops by itself when the race does.
SUB hum(k AS Kart)
  CONST at_once = 128
  LOCAL period = 1100 / (1 + 0.55 * k.speed!) + 9 * (clock MOD 3)
  SOUND at_once + IF(k.pad = 1, 1, 4), period, 4, IF(k.gas, 8, 6), 0, 0, IF(k.drift <> 0, 5, 0)
END SUB

TUNE light_beep
  t120 v13 o4 q6 a8
END TUNE

TUNE thud
  @boom t240 v13 o3 c8
END TUNE

TUNE whoosh
  @rush = noise attack 4 decay 45 sustain 0 slide 40
  @rush t120 v13 o4 c4
END TUNE

TUNE charged
  @pluck t240 v11 o5 l32 c g
END TUNE

TUNE flag_tune
  t150
  A: @lead v13 o5 l8 g16 g16 > c < g > c e4 c e | g2 t110 f e d c | c1
  B: @bass v13 o2 l4 c c e e | g g g g | c1
  C: @major v10 o4 l2 c c | f g | c1
END TUNE

TUNE title_tune
  t118
  LOOP
  A: @flute v12 o5 l8
  A: e4. d c4 < a4 | > c4. d e4 a4 | g2. e g | d2. r4 | e4. d c4 < a4 | > c4. d f4 a4 | g4. e c4 e4 | d2 < b2 >
  A: @lead a4 a g a4 > c4 < | b4. g d2 | g4 g e g4 b4 | a4. e c2 | f4 f e f4 a4 | g4. f e4 d4 | e1 | g+2 b2
  A: @bell o5 [a e c e]2 | [a f c f]2 | [g e c e]2 | [g d < b > d]2 | [a e c e]2 | [a f c f]2 | [g e c e]2 | b g d g b2
  B: @bass v13 o2 l8 [a a > a < a]2 [f f > f < f]2 [c c > c < c]2 [g g > g < g]2
  B: [a a > a < a]2 [f f > f < f]2 [c c > c < c]2 [g g > g < g]2
  B: [f f > f < f]2 [g g > g < g]2 [e e > e < e]2 [a a > a < a]2 [d d > d < d]2 [g g > g < g]2 [e e > e < e]4
  B: l2 [a a f f c c g g]2
  C: v9 o4 l1 [@minor < a > @major f c g]2 f g @minor e < a > d @major g e e [@minor < a > @major f c g]2
  DRUMS: v11 l8 k h s h k k s h
END TUNE

TUNE coast_tune
  t148
  LOOP
  A: @lead v12 o5 l8
  A: f+4 a f+4 e d4 | e4. c+4 < a4. > | d4 f+ b4 a f+4 | g2 r d e g
  A: f+4 a > d4 c+ < a4 | b4. a4 e4. | g4 f+ g4 a b4 | a2. r4
  A: f+4 a f+4 e d4 | e4. c+4 < a4. > | d4 f+ b4 > c+ d4 < | b2 r g a b
  A: > d4 c+ < a4 f+ a4 | e4. f+4 g4. | g4 f+ d4 e c+4 | d2. r4
  A: @flute b2 a4 g4 | a2 e2 | a2 g4 f+4 | f+2 d2 | g2 f+4 e4 | a2 > c+2 | d1 | < r2 @lead a g f+ e
  A: @pluck o5 [d g b g]2 | [e a > c+ < a]2 | [c+ f+ a f+]2 | [d f+ b f+]2
  A: [e g b g]2 | [e a > c+ < a]2 | [d f+ a f+]2 | e4 a4 > c+4 e4
  B: @bass v13 o2 l8 [[d > d <]4 [a > a <]4 [b > b <]4 [g > g <]4 [d > d <]4 [a > a <]4 [g > g <]4 [a > a <]4]2
  B: [[g g > g < g]2 [a a > a < a]2 [f+ f+ > f+ < f+]2 [b b > b < b]2
  B: [e e > e < e]2 [a a > a < a]2 [d d > d < d]2 [a > a <]4]2
  C: v9 o4 l1 [@major d < a @minor b @major g > d < a g a >]2 [@major g a @minor f+ b e @major a d a]2
  DRUMS: v11 l8 [k h s h k k s h]3 k h s h k s s16 s16 o
END TUNE

TUNE hills_tune
  t156
  LOOP
  A: @lead v12 o5 l8
  A: d g b g d4 r d | e g > c < g e4 r e | f+ a > d < a f+4 e f+ | g4 b4 d2
  A: d g b g > d4 < b g | > c4 < g e g4 a b | a4 f+ d e4 f+4 | g2. r4
  A: d g b g d4 r d | e g > c < g e4 r e | f+ a > d < a > c4 < b a | b4 g4 d2
  A: b > d < b g d4 g b | > e4 c < g e4 g > c < | b4 a f+ d4 f+4 | g2. r4
  A: @flute e2 g4 b4 | > c2. < g4 | b2 g4 d4 | f+2. a4 | g2 e4 g4 | > c2 e2 | d2 c4 < b4 | a1
  A: @bell b g e g b2 | > c < g e g > c2 < | b g d g b2 | a f+ d f+ a2
  A: b g e g b2 | > c < g e g > e2 | d4 c4 < b4 a4 | f+4 a4 > c4 d4
  B: @bass v13 o2 l4 [g > d < g > d < | c g c g | d a d a
  B: g > d < g > d < | g > d < g > d < | c g c g | d a d a | g d g r]2
  B: l8 [[e > e <]4 [c > c <]4 [g > g <]4 [d > d <]4 [e > e <]4 [c > c <]4 [d > d <]8]2
  C: v9 o4 l1 @major [g c d g]4 [@minor e @major c g d @minor e @major c d d]2
  DRUMS: v11 l8 [k h s h]7 k s16 s16 s t
END TUNE

TUNE chase_tune
  t164
  LOOP
  A: @lead v12 o5 l8
  A: e4 r e g e b4 | a4 g4 f+ g e4 | e4 r e g e > c4 < | b4 a4 f+2
  A: e4 r e g e b4 | > d4 < b4 a b g4 | g4 e g a4 g a | b2 d+2
  A: e4 r e g e b4 | a4 g4 f+ g e4 | e4 r e g e > c4 | d4 c4 < a2
  A: b4 r b > e < b g4 | a b a g e2 | g4 e g > c4 < b a | b1
  A: @flute > c2. < a4 | b2. g4 | a2 f+4 d4 | g2 b2 | > c2. e4 | < b2. g4 | f+2 a2 | b1
  A: @pluck o5 l16 [a e c e]4 | [g e < b > e]4 | [a f+ d f+]4 | [b g d g]4
  A: [a e c e]4 | [g e < b > e]4 | [f+ d+ < b > d+]4 | [b f+ d+ f+]4
  B: @bass v13 o2 l8 [[e e > e < e]4 [c c > c < c]2 [d d > d < d]2 [e e > e < e]4 [c c > c < c]2 [< b b > b < b >]2]2
  B: [[a > a <]4 [e > e <]4 [d > d <]4 [g > g <]4 [a > a <]4 [e > e <]4 [< b > b]8]2
  C: v9 o4 l1 [@minor e e @major c d @minor e e @major c < b >]2 [@minor a e @major d g @minor a e @major < b b >]2
  DRUMS: v11 l8 [k h s k h k s h]3 k h s k s16 s16 s t t
END TUNE
