' The effects.
DEFINT a-z
INCLUDE "lib/sounds.bas"

TUNE sfx_stone
  t240
  A: @pluck v14 o5 e16
  DRUMS: v12 h32
END TUNE

TUNE sfx_undo
  @pluck t200 v12 o5 l32 a e d < a16
END TUNE

TUNE sfx_hint
  @bell t180 v11 o6 e16 b4
END TUNE

TUNE sfx_tie
  @bell t120 v12 o5 l8 e d e2
END TUNE

DIM scale() = [0, 3, 5, 7, 10]

' Each point has a note, and white's are an octave above black's, so a game plays a tune.
SUB sound_stone(point, side)
  SFX sfx_stone, scale(point MOD 5) - 12 * (white_side - side)
END SUB

SUB sound_ending()
  SFX IF(game.winner = nobody, sfx_tie, IF(game.winner = game.computer, sfx_lose, sfx_win))
END SUB
