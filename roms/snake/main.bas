' title: Snake
' author: cpc16
' id: cpc16-snake
' cpc16: 1
' description: Eat, grow, and keep out of your own way. Seven mazes, and a duel for two.
' controls: WASD, arrows, D-pad, stick: steer
' controls: Duel: WASD or pad 1, arrows or pad 2
' controls: Enter, pad A: play, or play again
' controls: Tab, pad B: menu, after a game
DEFINT a-z
INCLUDE "lib/controls.bas"
INCLUDE "lib/scores.bas"

INCLUDE "levels.bas"      ' speeds and mazes
INCLUDE "rules.bas"       ' the game itself, with no picture or sound
INCLUDE "steering.bas"    ' keys and pads become turns
INCLUDE "play.bas"        ' a round, from its start to its banner
INCLUDE "field.bas"       ' draws the maze, the snakes and the apple
INCLUDE "sidebar.bas"     ' draws the face and the scores
INCLUDE "title.bas"
INCLUDE "art.bas"
INCLUDE "sound.bas"

DIM player AS Controls, best AS Scores

BORDER blue
DO
  play_match players_chosen()
LOOP
