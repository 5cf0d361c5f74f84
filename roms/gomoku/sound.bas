' Music and effects, all in pentatonic scales.
DEFINT a-z
INCLUDE "lib/sounds.bas"

TUNE title_music
  t92
  @koto = @pluck decay 70 vibrato 12 5
  LOOP
  A: @flute v12 o5 l8  e4. g a4 g e | d4 e d < b2 > | e4 g a b4 > d < b | a2. r4
  A:                   b4. > d e4 d < b | a4 g e g2 | a4 g e d4 < b > d | e2. r4
  B: @koto v11 o4 l8   e b > e < b g b e b | d a > d < a g b d b | e b > e < b g b e b | d a > d < a e a d a
  B:                   e b > e < b g b e b | d a > d < a g b d b | d a > d < a e a d a | e b > e g e2 <
  C: @bass v11 o2 l2   e e | d g | e e | a a | e e | a g | d d | e e
END TUNE

TUNE sfx_stone
  t240
  A: @pluck v14 o5 e16
  DRUMS: v12 h32
END TUNE

TUNE sfx_undo
  @pluck t200 v12 o5 l32 a e d < a16
END TUNE

TUNE sfx_tie
  @bell t120 v12 o5 l8 e d e2
END TUNE

DIM scale(4)
FOR degree = 0 TO 4 : READ scale(degree) : NEXT
DATA 0, 3, 5, 7, 10

' Each point has a note, and white's are an octave above black's, so a game plays a tune.
SUB sound_stone(point, side)
  SFX sfx_stone, scale(point MOD 5) - 12 * (white_side - side)
END SUB

SUB sound_ending()
  IF game.winner = nobody THEN
    SFX sfx_tie
  ELSEIF game.winner = game.computer THEN
    SFX sfx_lose
  ELSE
    SFX sfx_win
  END IF
END SUB
