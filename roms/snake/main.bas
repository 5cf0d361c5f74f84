' title: Snake
' author: cpc16
' id: cpc16-snake
' cpc16: 1
' description: Eat, grow, and keep out of your own way.
' description: Twelve stages, seven mazes, and duels.
' controls: WASD, arrows, D-pad, stick: steer
' controls: Mouse: click to turn, hold to lead
' controls: Duel: WASD or pad 1, arrows or pad 2
' controls: Enter, pad A: play, or play again
' controls: Tab, pad B: menu
DEFINT a-z
INCLUDE "lib/pause.bas"
INCLUDE "lib/scores.bas"

' The game itself, with no picture or sound.
INCLUDE "levels.bas"
INCLUDE "rules.bas"
INCLUDE "campaign.bas"
INCLUDE "rival.bas"

' What is seen and heard.
INCLUDE "art.bas"
INCLUDE "music.bas"
INCLUDE "sound.bas"
INCLUDE "field.bas"
INCLUDE "snakes.bas"
INCLUDE "sidebar.bas"

' The screens.
INCLUDE "steering.bas"
INCLUDE "play.bas"
INCLUDE "banner.bas"
INCLUDE "title.bas"
INCLUDE "stage_map.bas"

DIM player AS Controls, best AS Scores

BORDER blue
DO
  choose_mode
  IF mode <> campaign OR stage_chosen() THEN play_matches
LOOP
