' The kinds of tile. Each is a list of pieces, which both drawing and collisions go through,
' so what kills is exactly what is drawn.
'
' Ids are part of the level code: add new kinds at the end. Up to 15, an id is its walls.
DEFINT a-z

CONST tile_size = 32, wall_depth = 4, ball_radius = 4
CONST top_wall = 1, right_wall = 2, bottom_wall = 4, left_wall = 8, all_walls = 15
CONST floor_tile = 0, crate_tile = 15, first_bend = 16, gem_tile = 20
CONST mine_tile = 25, spinner_tile = 26, door_tile = 27, last_tile = 27
CONST theme_count = 5, orbit_rate! = 2 * PI / 120

TYPE Piece
  art
  x, y, turns
  orbit              ' The radius of the circle that it goes round, if it does.
  pace               ' Frames for which each picture of its animation lasts.
END TYPE

TYPE Kind
  name$
  walls              ' The sides that are always shut.
  has_gem
  last_piece
  pieces(4) AS Piece
END TYPE

DIM kinds(last_tile) AS Kind
define_tiles

SUB define_tiles
  FOR id = floor_tile TO crate_tile
    define_kind id, "WALLS", id
  NEXT
  kinds(floor_tile).name$ = "FLOOR"
  kinds(crate_tile).name$ = "CRATE"
  add_piece crate_tile, crate_art, wall_depth, wall_depth, 0, 1

  define_bend 0, left_wall + top_wall
  define_bend 1, top_wall + right_wall
  define_bend 2, right_wall + bottom_wall
  define_bend 3, bottom_wall + left_wall

  define_gem 0, 0
  define_gem 1, left_wall + right_wall
  define_gem 2, top_wall + bottom_wall
  define_gem 3, all_walls - bottom_wall
  define_gem 4, all_walls - top_wall

  define_kind mine_tile, "MINE", 0
  add_piece mine_tile, mine_art, 10, 10, 0, 20
  kinds(mine_tile).pieces(0).orbit = 7
  define_kind spinner_tile, "SPINNER", 0
  add_piece spinner_tile, spinner_art, 4, 4, 0, 5
  define_kind door_tile, "DOOR", 0
  add_piece door_tile, door_art, 0, 0, 0, 6
END SUB

SUB define_kind(id, name$, walls)
  LOCAL far = tile_size - wall_depth
  kinds(id).name$ = name$
  kinds(id).walls = walls
  kinds(id).last_piece = -1
  IF walls AND left_wall THEN add_piece id, wall_art, 0, 0, 3, 1
  IF walls AND right_wall THEN add_piece id, wall_art, far, 0, 3, 1
  IF walls AND top_wall THEN add_piece id, wall_art, 0, 0, 0, 1
  IF walls AND bottom_wall THEN add_piece id, wall_art, 0, far, 0, 1
END SUB

SUB define_bend(turns, walls)
  LOCAL x = wall_depth, y = wall_depth, far = tile_size - wall_depth - SPRITEWIDTH(bend_art)
  IF walls AND right_wall THEN x = far
  IF walls AND bottom_wall THEN y = far
  define_kind first_bend + turns, "BEND", walls
  add_piece first_bend + turns, bend_art, x, y, turns, 1
END SUB

SUB define_gem(number, walls)
  define_kind gem_tile + number, "GEM", walls
  kinds(gem_tile + number).has_gem = TRUE
END SUB

SUB add_piece(id, art, x, y, turns, pace)
  LOCAL added AS Piece
  added.art = art : added.x = x : added.y = y : added.turns = turns : added.pace = pace
  kinds(id).last_piece += 1
  kinds(id).pieces(kinds(id).last_piece) = added
END SUB

' Draws a tile as it is at that tick, at full size or, with a shrink of 2, at half.
SUB draw_tile(id, x, y, tick, shrink)
  FOR i = 0 TO kinds(id).last_piece
    draw_piece kinds(id).pieces(i), x, y, tick, shrink
  NEXT
  IF kinds(id).has_gem THEN SPRITE gem_art, x + 16 \ shrink - 5, y + 16 \ shrink - 4, tick \ 8
END SUB

SUB draw_piece(p AS Piece, x, y, tick, shrink)
  x += piece_x(p, tick) \ shrink
  y += piece_y(p, tick) \ shrink
  IF shrink = 1 THEN
    SPRITE p.art, x, y, tick \ p.pace, 0, p.turns
  ELSE
    SPRITE p.art, x, y, tick \ p.pace, 0, p.turns, 1 / shrink
  END IF
END SUB

FUNCTION piece_x(p AS Piece, tick)
  IF p.orbit = 0 THEN RETURN p.x
  RETURN p.x + p.orbit * COS(tick * orbit_rate!)
END FUNCTION

FUNCTION piece_y(p AS Piece, tick)
  IF p.orbit = 0 THEN RETURN p.y
  RETURN p.y + p.orbit * SIN(tick * orbit_rate!)
END FUNCTION

' Whether a ball, centred at x, y from the tile's top left, shares a pixel with an obstacle.
FUNCTION tile_kills(id, x, y, tick)
  FOR i = 0 TO kinds(id).last_piece
    IF piece_touches(kinds(id).pieces(i), x - ball_radius, y - ball_radius, tick) THEN RETURN TRUE
  NEXT
  RETURN FALSE
END FUNCTION

FUNCTION piece_touches(p AS Piece, x, y, tick)
  LOCAL left = piece_x(p, tick), top = piece_y(p, tick)
  RETURN SPRITEHIT(p.art, left, top, ball_art, x, y, tick \ p.pace, 0, 0, 0, p.turns, 0)
END FUNCTION

' Colours the walls that are drawn from now on, until the next bare RECOLOUR.
SUB use_theme(theme)
  SELECT CASE theme MOD theme_count
    CASE 1: RECOLOUR 2, 12 : RECOLOUR 8, 13
    CASE 2: RECOLOUR 2, 4 : RECOLOUR 8, 7
    CASE 3: RECOLOUR 8, 7
    CASE 4: RECOLOUR 2, 4 : RECOLOUR 8, 15
  END SELECT
END SUB
