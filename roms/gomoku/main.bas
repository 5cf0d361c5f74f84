' title: Gomoku
' author: cpc16
' id: cpc16-gomoku
' description: Five in a row, against a friend or four levels of computer.
' controls: D-pad, arrows, mouse: pick a point
' controls: Enter, pad A, click: place a stone
' controls: Or type a point, such as F6
' controls: U, pad B: undo
' controls: Tab, pad X: game menu
' controls: Space, pad A: hurry the computer
' controls: P: print the moves
DEFINT a-z
INCLUDE "lib/effects.bas"
INCLUDE "lib/grid.bas"
INCLUDE "lib/menu.bas"
INCLUDE "lib/moves.bas"
INCLUDE "lib/title.bas"

INCLUDE "rules.bas"
INCLUDE "saves.bas"
INCLUDE "engine/patterns.bas"
INCLUDE "engine/candidates.bas"
INCLUDE "engine/clock.bas"
INCLUDE "engine/threats.bas"
INCLUDE "engine/search.bas"
INCLUDE "engine/levels.bas"
INCLUDE "art.bas"
INCLUDE "sound.bas"
INCLUDE "board.bas"
INCLUDE "panel.bas"
INCLUDE "title.bas"
INCLUDE "play.bas"

DIM player AS Controls

BORDER black
DO
  run_title
  run_match
LOOP
