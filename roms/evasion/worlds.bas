' The worlds. Each has its floor, its colours, its tune and an obstacle of its own.
DEFINT a-z

CONST levels_a_world = 3, endless_rows_a_world = 50

TYPE World
  name$, warning$
  tune
  wall, wall_shade, casing
  paint              ' Of words on the floor.
END TYPE

' In the order of the frames of plate_art.
DIM worlds() AS World = [
  World{name$ = "THE DEPOT", warning$ = "Presses open and shut", tune = theme_tune,
    wall = bright_cyan, wall_shade = cyan, casing = grey, paint = sky},
  World{name$ = "THE REACTOR", warning$ = "Vents glow, then flare", tune = reactor_tune,
    wall = bright_green, wall_shade = green, casing = green, paint = sky},
  World{name$ = "THE COLD STORE", warning$ = "Saws run in their slots", tune = cold_tune,
    wall = white, wall_shade = bright_cyan, casing = cyan, paint = yellow},
  World{name$ = "THE FURNACE", warning$ = "Magnets pull you in", tune = furnace_tune,
    wall = white, wall_shade = grey, casing = red, paint = sky}]

' The campaign's levels come first, and then a trial for each world.
level_count = levels_a_world * COUNT(worlds)

FUNCTION world_of(number)
  RETURN IF(number < level_count, number \ levels_a_world, number - level_count)
END FUNCTION

FUNCTION is_trial(number)
  RETURN number >= level_count
END FUNCTION

' A player's own level is set in the world of its latest obstacle.
FUNCTION world_for(l AS Level)
  LOCAL world = 0
  FOR row = 0 TO l.rows - 1
    FOR column = 0 TO last_column
      world = MAX(world, l.tiles(row, column) - press_tile)
    NEXT
  NEXT
  RETURN world
END FUNCTION
