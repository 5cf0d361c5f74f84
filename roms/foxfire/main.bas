' title: Foxfire
' author: cpc16
' id: cpc16-foxfire
' cpc16: 1
' description: Run a fox home through six lands. Find the moonstones, then race your own ghost.
' controls: D-pad, arrows or A, D: run
' controls: Z, Space or pad A: jump
' controls: Hold it to jump higher
' controls: Jump against a wall to kick off it
' controls: R or pad Y: start the level again
' controls: M or pad X: choose a level
DEFINT a-z
INCLUDE "lib/colours.bas"
INCLUDE "lib/controls.bas"
INCLUDE "lib/effects.bas"
INCLUDE "lib/text.bas"
INCLUDE "lib/title.bas"
INCLUDE "rules.bas"
INCLUDE "art.bas"
INCLUDE "sound.bas"
INCLUDE "lands.bas"
INCLUDE "best.bas"
INCLUDE "view.bas"
INCLUDE "play.bas"
INCLUDE "screens.bas"

BORDER black
load_bests
chosen = first_unfinished()
DO
  choose_level
  DO
    outcome = play_level()
    IF outcome = got_home THEN outcome = show_results()
    IF outcome = go_on THEN chosen += 1
  LOOP UNTIL outcome = go_back OR chosen > level_count
  IF chosen > level_count THEN chosen = level_count : show_ending
LOOP
