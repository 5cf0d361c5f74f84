' The speeds and the mazes. Add a line to either list, and the title offers it.
DEFINT a-z
INCLUDE "mazes.bas"

CONST most_levels = 16

TYPE Pace
  name$
  frames    ' From one step to the next, at 60 a second.
  points    ' For an apple, before any streak.
  tempo     ' Of the music, in per cent.
END TYPE

TYPE Layout
  name$
  plan      ' Its MAP.
END TYPE

DIM speeds(most_levels - 1) AS Pace, mazes(most_levels - 1) AS Layout
speed_count = 0 : maze_count = 0

add_speed "Easy", 9, 5, 85
add_speed "Normal", 6, 10, 100
add_speed "Hard", 4, 15, 112
add_speed "Wild", 3, 20, 125

add_maze "Open", open_plan
add_maze "Pillars", pillars_plan
add_maze "Corners", corners_plan
add_maze "Rooms", rooms_plan
add_maze "Zigzag", zigzag_plan
add_maze "Temple", temple_plan
add_maze "Pocket", pocket_plan

' The ones in use.
speed = 1 : maze = 0

SUB add_speed(name$, frames, points, tempo)
  speeds(speed_count).name$ = name$
  speeds(speed_count).frames = frames
  speeds(speed_count).points = points
  speeds(speed_count).tempo = tempo
  speed_count += 1
END SUB

SUB add_maze(name$, plan)
  mazes(maze_count).name$ = name$
  mazes(maze_count).plan = plan
  maze_count += 1
END SUB

' Whether a cell is part of the maze, or outside the field.
FUNCTION is_wall(x, y)
  RETURN MIN(x, y) < 0 OR MAX(x, y) >= field_size OR TILE$(mazes(maze).plan, x \ 2, y \ 2) <> "."
END FUNCTION
