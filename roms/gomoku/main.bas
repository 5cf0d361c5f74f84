' title: Gomoku
' author: cpc16
' id: cpc16-gomoku
' description: Five in a row, against a friend or four levels of computer. With puzzles.
' controls: D-pad, arrows, mouse: pick a point
' controls: Enter, pad A, click: place a stone
' controls: Or type a point, such as F6
' controls: U, pad B or L: undo
' controls: R, pad R: redo   H, pad Y: hint
' controls: T, pad X: warn of threats
' controls: Tab, Select: menu
' controls: Space, pad A: hurry the computer
' controls: P: print the moves
DEFINT a-z
INCLUDE "lib/attempt.bas"
INCLUDE "lib/dialog.bas"
INCLUDE "lib/effects.bas"
INCLUDE "lib/grid.bas"
INCLUDE "lib/moves.bas"
INCLUDE "lib/music.bas"
INCLUDE "lib/title.bas"

INCLUDE "rules.bas"
INCLUDE "saves.bas"
INCLUDE "records.bas"
INCLUDE "puzzles.bas"
INCLUDE "engine/patterns.bas"
INCLUDE "engine/candidates.bas"
INCLUDE "engine/clock.bas"
INCLUDE "engine/threats.bas"
INCLUDE "engine/search.bas"
INCLUDE "engine/levels.bas"
INCLUDE "engine/advice.bas"
INCLUDE "art.bas"
INCLUDE "sound.bas"
INCLUDE "music.bas"
INCLUDE "board.bas"
INCLUDE "panel.bas"
INCLUDE "scenery.bas"
INCLUDE "title.bas"
INCLUDE "input.bas"
INCLUDE "play.bas"

DIM player AS Controls

BORDER black
DO
  play_music [sunset, moss_garden, lanterns]
  run_title
  play_music [moss_garden, lanterns]
  run_match
LOOP
