' Draws the belt and the ball.
DEFINT a-z

CONST rail_width = 6, shadow_x = 2, shadow_y = 3
CONST trail_length = 14

TYPE Spot
  x, y
END TYPE

' One whole row of plates is drawn and then copied, which is a quarter of the work.
SUB draw_floor(b AS Belt)
  LOCAL model = row_top(b, b.bottom + 2)
  FOR column = 0 TO last_column
    SPRITE plate_art, column_left(column), model, b.world
  NEXT
  FOR row = b.bottom TO row_at(b, 0)
    COPYRECT field_x, model, field_width, tile_size, field_x, row_top(b, row)
  NEXT
  FOR row = b.bottom TO row_at(b, 0)
    IF b.endless THEN
      IF row > 0 AND row MOD zone_rows = 0 THEN paint_floor b, row_top(b, row) + 4, number$(row), 3
    ELSEIF row = b.course.rows THEN
      draw_finish field_x, row_top(b, row)
    END IF
  NEXT
END SUB

' All the shadows come first, since they fall on the row below too.
SUB draw_obstacles(b AS Belt)
  CLIP field_x, 0, field_width, field_height
  FOR row = b.bottom TO row_at(b, 0)
    FOR column = 0 TO last_column
      IF b.tiles(slot(row), column) >= vent_tile THEN draw_reach b.tiles(slot(row), column), column_left(column), row_top(b, row), b.tick
    NEXT
  NEXT
  RECOLOUR black
  FOR row = b.bottom TO row_at(b, 0)
    draw_row b, row, shadow_x, shadow_y
  NEXT
  RECOLOUR
  RECOLOUR bright_cyan, worlds(b.world).wall
  RECOLOUR cyan, worlds(b.world).wall_shade
  FOR row = b.bottom TO row_at(b, 0)
    draw_row b, row, 0, 0
  NEXT
  RECOLOUR
  CLIP
  draw_rail field_x - rail_width, INT(b.slid!)
  draw_rail field_x + field_width, INT(b.slid!)
END SUB

SUB draw_row(b AS Belt, row, dx, dy)
  LOCAL y = row_top(b, row) + dy
  FOR column = 0 TO last_column
    draw_tile b.tiles(slot(row), column), column_left(column) + dx, y, tick_at(b, column), 1
  NEXT
END SUB

SUB draw_finish(x, y)
  FOR square = 0 TO field_width \ 4 - 1
    RECTFILL x + 4 * square, y + 16 + 4 * (square MOD 2), 4, 4, yellow
    RECTFILL x + 4 * square, y + 24 + 4 * (square MOD 2), 4, 4, yellow
  NEXT
  TEXT x + field_width \ 2 - 48, y, "FINISH", yellow, 2
END SUB

SUB paint_floor(b AS Belt, y, words$, scale)
  LOCAL x = field_x + field_width \ 2 - 4 * scale * LEN(words$)
  TEXT x + 1, y + 1, words$, black, scale
  TEXT x, y, words$, worlds(b.world).paint, scale
END SUB

' Its studs run with the belt.
SUB draw_rail(x, slid)
  RECTFILL x, 0, rail_width, field_height, black
  FOR y = slid MOD 16 - 16 TO field_height STEP 16
    RECTFILL x + 1, y, 4, 6, bright_blue
    RECTFILL x + 1, y, 1, 5, sky
  NEXT
END SUB

' Notes where the ball is on the belt, and draws the track that it has left there.
SUB run_trail(trail() AS Spot, r AS Run)
  LOCAL origin = row_top(r.belt, 0), is_old
  APPEND trail, Spot{x = r.ball.x!, y = r.ball.y! - origin}
  IF COUNT(trail) > trail_length THEN REMOVE trail, 0
  FOR i = 0 TO UBOUND(trail)
    is_old = COUNT(trail) - i > trail_length \ 2
    CIRCLEFILL trail(i).x, trail(i).y + origin, IF(is_old, 2, 3), IF(is_old, bright_blue, sky)
  NEXT
END SUB

SUB draw_ball(b AS Ball)
  CIRCLEFILL CINT(b.x!) + shadow_x, CINT(b.y!) + shadow_y, ball_radius, black
  SPRITE ball_art, CINT(b.x!) - ball_radius, CINT(b.y!) - ball_radius
END SUB

SUB draw_stars(x, y, stars, scale)
  FOR star = 0 TO most_stars - 1
    SPRITE star_art, x + 10 * scale * star, y, -(star < stars), 0, 0, scale
  NEXT
END SUB
