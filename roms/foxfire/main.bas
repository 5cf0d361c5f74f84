' title: Foxfire
' author: cpc16
' id: cpc16-foxfire
' cpc16: 1
' description: Run a fox to the moon and home again, through twelve lands.
' description: Find the moonstones, then race your own ghost.
' controls: D-pad, arrows or A, D: run
' controls: Z, Space or pad A: jump; hold for height
' controls: Jump against a wall to kick off it
' controls: Mouse: hold to run, above to jump
' controls: R or pad R: start the level again
' controls: Tab or pad B: menu
DEFINT a-z
INCLUDE "lib/attempt.bas"
INCLUDE "lib/effects.bas"
INCLUDE "lib/pause.bas"
INCLUDE "lib/title.bas"
INCLUDE "rules.bas"
INCLUDE "art.bas"
INCLUDE "sound.bas"
INCLUDE "music/story.bas"
INCLUDE "music/outward.bas"
INCLUDE "music/homeward.bas"
INCLUDE "lands.bas"
INCLUDE "best.bas"
INCLUDE "view.bas"
INCLUDE "input.bas"
INCLUDE "play.bas"
INCLUDE "screens.bas"
INCLUDE "ending.bas"

BORDER black
load_bests
chosen = last_open()
DO
  choose_level
  DO
    outcome = play_level()
    IF outcome = got_home THEN outcome = show_results()
    IF outcome = go_on THEN chosen += 1
  LOOP UNTIL outcome = go_back OR chosen > level_count
  IF chosen > level_count THEN chosen = level_count : show_ending
LOOP
