' The kinds of tile. Each is a list of pieces, which both drawing and collisions go through,
' so what kills is exactly what is drawn.
'
' Ids are part of the level code: add new kinds at the end. Up to 15, an id is its walls.
DEFINT a-z
INCLUDE "lib/colours.bas"

CONST tile_size = 32, wall_depth = 4, ball_radius = 4
CONST top_wall = 1, right_wall = 2, bottom_wall = 4, left_wall = 8, all_walls = 15
CONST floor_tile = 0, crate_tile = 15, first_bend = 16, gem_tile = 20
ENUM mine_tile = 25, spinner_tile, door_tile, press_tile, vent_tile, saw_tile, magnet_tile
CONST last_tile = magnet_tile
CONST orbit_rate! = 2 * PI / 120, sway_rate! = 2 * PI / 200
CONST saw_sway = 36, magnet_reach = 52

TYPE Piece
  art
  x, y, turns
  orbit              ' The radius of the circle that it goes round, if it does.
  sway               ' How far it slides to each side.
  film()             ' The frames of its animation, unless they simply come in turn.
  pace               ' Frames for which each picture of its animation lasts.
END TYPE

TYPE Kind
  name$
  walls              ' The sides that are always shut.
  has_gem
  pieces() AS Piece
END TYPE

DIM kinds(last_tile) AS Kind
define_tiles

SUB define_tiles
  FOR id = floor_tile TO crate_tile
    define_kind id, "WALLS", id
  NEXT
  kinds(floor_tile).name$ = "FLOOR"
  kinds(crate_tile).name$ = "CRATE"
  add_piece crate_tile, Piece{art = crate_art, x = wall_depth, y = wall_depth}

  define_bend 0, left_wall + top_wall
  define_bend 1, top_wall + right_wall
  define_bend 2, right_wall + bottom_wall
  define_bend 3, bottom_wall + left_wall

  define_gem 0, 0
  define_gem 1, left_wall + right_wall
  define_gem 2, top_wall + bottom_wall
  define_gem 3, all_walls - bottom_wall
  define_gem 4, all_walls - top_wall

  define_hazard mine_tile, "MINE", Piece{art = mine_art, x = 10, y = 10, pace = 20, orbit = 7}
  define_hazard spinner_tile, "SPINNER", Piece{art = spinner_art, x = 4, y = 4, pace = 5}
  define_hazard door_tile, "DOOR", Piece{art = door_art, pace = 6}
  define_hazard press_tile, "PRESS", Piece{art = press_art, y = 10, pace = 7, film = [0, 0, 0, 1, 2, 3, 4, 4, 4, 4, 4, 4, 4, 4, 4, 3, 2, 1]}
  define_hazard vent_tile, "VENT", Piece{art = vent_art, pace = 8, film = [2, 3, 2, 3, 2, 1, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 1, 1]}
  define_hazard saw_tile, "SAW", Piece{art = saw_art, x = 8, y = 8, pace = 3, sway = saw_sway}
  define_hazard magnet_tile, "MAGNET", Piece{art = magnet_art, x = 9, y = 10}
END SUB

SUB define_kind(id, name$, walls)
  LOCAL far = tile_size - wall_depth
  kinds(id) = Kind{name$ = name$, walls = walls}
  IF walls AND left_wall THEN add_piece id, Piece{art = wall_art, turns = 3}
  IF walls AND right_wall THEN add_piece id, Piece{art = wall_art, x = far, turns = 3}
  IF walls AND top_wall THEN add_piece id, Piece{art = wall_art}
  IF walls AND bottom_wall THEN add_piece id, Piece{art = wall_art, y = far}
END SUB

SUB define_hazard(id, name$, p AS Piece)
  define_kind id, name$, 0
  add_piece id, p
END SUB

SUB define_bend(turns, walls)
  LOCAL x = wall_depth, y = wall_depth, far = tile_size - wall_depth - SPRITEWIDTH(bend_art)
  IF walls AND right_wall THEN x = far
  IF walls AND bottom_wall THEN y = far
  define_kind first_bend + turns, "BEND", walls
  add_piece first_bend + turns, Piece{art = bend_art, x = x, y = y, turns = turns}
END SUB

SUB define_gem(number, walls)
  define_kind gem_tile + number, "GEM", walls
  kinds(gem_tile + number).has_gem = TRUE
END SUB

SUB add_piece(id, p AS Piece)
  p.pace = MAX(p.pace, 1)
  APPEND kinds(id).pieces, p
END SUB

' Draws a tile as it is at that tick, at full size or, with a shrink of 2, at half.
SUB draw_tile(id, x, y, tick, shrink)
  FOR EACH p IN kinds(id).pieces
    SPRITE p.art, x + piece_x(p, tick) \ shrink, y + piece_y(p, tick) \ shrink, piece_frame(p, tick), 0, p.turns, 1 / shrink
  NEXT
  IF kinds(id).has_gem THEN SPRITE gem_art, x + 16 \ shrink - 5, y + 16 \ shrink - 4, tick \ 8
END SUB

' Draws the marks on the floor that show how far a tile reaches. They are harmless.
SUB draw_reach(id, x, y, tick)
  CONST middle = tile_size \ 2
  SELECT CASE id
    CASE vent_tile: CIRCLE x + middle, y + middle, middle - 1, bright_blue
    CASE saw_tile: RECTFILL x + middle - saw_sway - 6, y + middle - 2, 2 * saw_sway + 12, 4, black
    CASE magnet_tile: CIRCLE x + middle, y + middle, magnet_reach - tick \ 2 MOD 40, bright_blue
  END SELECT
END SUB

FUNCTION piece_x(p AS Piece, tick)
  IF p.orbit + p.sway = 0 THEN RETURN p.x
  RETURN p.x + p.orbit * COS(tick * orbit_rate!) + p.sway * SIN(tick * sway_rate!)
END FUNCTION

FUNCTION piece_y(p AS Piece, tick)
  IF p.orbit = 0 THEN RETURN p.y
  RETURN p.y + p.orbit * SIN(tick * orbit_rate!)
END FUNCTION

FUNCTION piece_frame(p AS Piece, tick)
  RETURN IF(COUNT(p.film) = 0, tick \ p.pace, p.film(tick \ p.pace MOD COUNT(p.film)))
END FUNCTION

' Whether a ball, centred at x, y from the tile's top left, shares a pixel with an obstacle.
FUNCTION tile_kills(id, x, y, tick)
  FOR EACH p IN kinds(id).pieces
    IF SPRITEHIT(p.art, piece_x(p, tick), piece_y(p, tick), ball_art, x - ball_radius, y - ball_radius,
      piece_frame(p, tick), 0, 0, 0, p.turns, 0) THEN RETURN TRUE
  NEXT
  RETURN FALSE
END FUNCTION
