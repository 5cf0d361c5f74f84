' title: Solitaire
' author: cpc16
' id: cpc16-solitaire
' cpc16: 1
' description: Jump the pegs until one is left, in the centre. Or watch the computer try.
' controls: Type d2d4, Enter: jump
' controls: D-pad, pad A: pick a peg, a hole
' controls: Mouse: click or drag a peg
' controls: U or pad B: undo
' controls: H or pad X: hint
' controls: R and Enter, or pad Y: restart
' controls: M and Enter: menu
DEFINT a-z
INCLUDE "lib/effects.bas"
INCLUDE "lib/grid.bas"
INCLUDE "lib/menu.bas"
INCLUDE "lib/moves.bas"
INCLUDE "lib/title.bas"
INCLUDE "rules.bas"
INCLUDE "search.bas"
INCLUDE "art.bas"
INCLUDE "sound.bas"
INCLUDE "board.bas"
INCLUDE "screen.bas"
INCLUDE "title.bas"
INCLUDE "best.bas"
INCLUDE "play.bas"
INCLUDE "play_screen.bas"
INCLUDE "hint.bas"
INCLUDE "tries.bas"
INCLUDE "demo.bas"

DIM player AS Controls, modes AS Menu, own_game AS Game, computer_game AS Game
BORDER blue
make_modes modes
new_game own_game

DO
  SELECT CASE chosen_mode(modes, player)
    CASE 1
      play own_game, player
    CASE 2
      new_game computer_game
      computer_tries computer_game, player
    CASE 3
      demonstrate player
  END SELECT
LOOP
