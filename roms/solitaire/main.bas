' title: Solitaire
' author: cpc16
' id: cpc16-solitaire
' cpc16: 1
' description: Jump the pegs until one is left, in the centre. With a ladder of 36 problems.
' controls: Pad A, then a direction: jump
' controls: Or type d2d4 and Enter
' controls: Mouse: click or drag a peg
' controls: U, pad B or L: undo
' controls: R, pad R: redo
' controls: H, pad Y: hint
' controls: Tab, Select: menu
' controls: M and Enter: title
DEFINT a-z
INCLUDE "lib/attempt.bas"
INCLUDE "lib/dialog.bas"
INCLUDE "lib/effects.bas"
INCLUDE "lib/grid.bas"
INCLUDE "lib/moves.bas"
INCLUDE "lib/music.bas"
INCLUDE "lib/title.bas"
INCLUDE "rules.bas"
INCLUDE "problems.bas"
INCLUDE "saves.bas"
INCLUDE "hints/advice.bas"
INCLUDE "art.bas"
INCLUDE "sound.bas"
INCLUDE "music.bas"
INCLUDE "board.bas"
INCLUDE "screen.bas"
INCLUDE "title.bas"
INCLUDE "picker.bas"
INCLUDE "play.bas"
INCLUDE "play_input.bas"
INCLUDE "play_screen.bas"
INCLUDE "tries.bas"
INCLUDE "demo.bas"

DIM player AS Controls, computer_game AS Game
BORDER blue
mode = play_mode

DO
  mode = chosen_mode(mode, player)
  SELECT CASE mode
    CASE play_mode
      play classic, player
    CASE tries_mode
      new_game computer_game, classic
      computer_tries computer_game, player
    CASE demo_mode
      demonstrate player
    CASE ladder_mode
      pick_and_play "LADDER", ladder(), player
    CASE french_mode
      pick_and_play "FRENCH BOARD", french_problems(), player
    CASE random_mode
      play_random player
  END SELECT
LOOP
