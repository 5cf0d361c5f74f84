' The speeds, the mazes and the campaign's stages. Add a line to a list, and the game offers it.
DEFINT a-z
INCLUDE "mazes.bas"
INCLUDE "stage_mazes.bas"

CONST full_size = 40, normal_frames = 6

ENUM classic, duel, campaign, rival_duel

TYPE Pace
  name$
  frames    ' From one step to the next, at 60 a second.
  points    ' For an apple, before any streak.
  tempo     ' Of the music, in per cent.
END TYPE

TYPE Layout
  name$
  plan      ' Its MAP.
  size      ' Cells each way. The fewer there are, the larger the snake is drawn.
  quota     ' The apples that clear a stage.
  frames    ' Of a stage's first steps, at normal speed.
END TYPE

DIM speeds() AS Pace = [
  Pace{name$ = "Easy", frames = 9, points = 5, tempo = 85},
  Pace{name$ = "Normal", frames = normal_frames, points = 10, tempo = 100},
  Pace{name$ = "Hard", frames = 4, points = 15, tempo = 112},
  Pace{name$ = "Wild", frames = 3, points = 20, tempo = 125}]

DIM mazes() AS Layout = [
  Layout{name$ = "Open", plan = open_plan, size = full_size},
  Layout{name$ = "Pillars", plan = pillars_plan, size = full_size},
  Layout{name$ = "Corners", plan = corners_plan, size = full_size},
  Layout{name$ = "Rooms", plan = rooms_plan, size = full_size},
  Layout{name$ = "Zigzag", plan = zigzag_plan, size = full_size},
  Layout{name$ = "Temple", plan = temple_plan, size = full_size},
  Layout{name$ = "Pocket", plan = pocket_plan, size = full_size}]

DIM stages() AS Layout = [
  Layout{name$ = "Nest", plan = nest_plan, size = 10, quota = 6, frames = 15},
  Layout{name$ = "Orchard", plan = orchard_plan, size = 10, quota = 9, frames = 14},
  Layout{name$ = "Yard", plan = yard_plan, size = 16, quota = 12, frames = 11},
  Layout{name$ = "Pillars", plan = pillars_plan, size = 20, quota = 14, frames = 10},
  Layout{name$ = "Corners", plan = corners_plan, size = 20, quota = 15, frames = 9},
  Layout{name$ = "Abbey", plan = abbey_plan, size = 16, quota = 16, frames = 10},
  Layout{name$ = "Rooms", plan = rooms_plan, size = 20, quota = 18, frames = 8},
  Layout{name$ = "Cellar", plan = cellar_plan, size = 10, quota = 26, frames = 12},
  Layout{name$ = "Zigzag", plan = zigzag_plan, size = 20, quota = 18, frames = 7},
  Layout{name$ = "Wheel", plan = wheel_plan, size = 16, quota = 22, frames = 8},
  Layout{name$ = "Temple", plan = temple_plan, size = 20, quota = 24, frames = 7},
  Layout{name$ = "Palace", plan = palace_plan, size = full_size, quota = 30, frames = 5}]

' The ones in use.
mode = classic : speed = 1 : maze = 0 : stage = 0

' Whether a cell is part of a maze, or outside its field.
FUNCTION is_wall(l AS Layout, x, y)
  IF MIN(x, y) < 0 OR MAX(x, y) >= l.size THEN RETURN TRUE
  RETURN TILE$(l.plan, x * MAPWIDTH(l.plan) \ l.size, y * MAPWIDTH(l.plan) \ l.size) <> "."
END FUNCTION
