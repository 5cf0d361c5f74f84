' title: Evasion
' author: cpc16
' id: cpc16-evasion
' cpc16: 1
' description: Roll a red ball up a conveyor full of obstacles.
' description: Four worlds, an endless belt, and an editor.
' controls: Mouse, stick, arrows, WASD: roll
' controls: Hold Space, pad A or click: rush
' controls: Tab, pad B: menu
' controls: Editor: Tab or Select lists commands
DEFINT a-z
INCLUDE "lib/effects.bas"
INCLUDE "lib/grid.bas"
INCLUDE "lib/pause.bas"
INCLUDE "lib/scores.bas"
INCLUDE "lib/title.bas"

' The rules.
INCLUDE "tiles.bas"
INCLUDE "level.bas"
INCLUDE "worlds.bas"
INCLUDE "levels.bas"
INCLUDE "endless.bas"
INCLUDE "belt.bas"
INCLUDE "ball.bas"
INCLUDE "run.bas"
INCLUDE "route.bas"
INCLUDE "code.bas"
INCLUDE "saves.bas"

' What is seen and heard.
INCLUDE "art.bas"
INCLUDE "music.bas"
INCLUDE "world_music.bas"
INCLUDE "field.bas"
INCLUDE "gauges.bas"

' The screens.
INCLUDE "dialogs.bas"
INCLUDE "title.bas"
INCLUDE "play.bas"
INCLUDE "verdict.bas"
INCLUDE "sharing.bas"
INCLUDE "editor/commands.bas"
INCLUDE "editor/input.bas"
INCLUDE "editor/menu.bas"
INCLUDE "editor/view.bas"

DIM player AS Controls
ticks = 0

BORDER black
MUSIC theme_tune
read_controls player
title_screen import_file$()

' Every screen acts on the player's controls, draws itself, and then calls this.
SUB next_frame
  FRAME
  ticks += 1
  read_controls player
END SUB
