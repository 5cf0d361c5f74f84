' Draws the belt, the ball and the gauges beside them.
DEFINT a-z

CONST left_gauges = 1, right_gauges = 36, gauge_width = 5     ' In character cells.
CONST trail_length = 14

TYPE Trail
  x(trail_length - 1), y(trail_length - 1)     ' A ring of the latest places.
  count
END TYPE

SUB draw_belt(b AS Belt, theme)
  LOCAL y
  CLIP field_x, 0, field_width, field_height
  FOR row = b.bottom TO row_at(b, 0)
    y = row_top(b, row)
    draw_floor field_x, y
    IF b.endless THEN
      paint_milestone row, y
      theme = MAX(row, 0) \ zone_rows
    ELSEIF row = b.course.rows THEN
      draw_finish field_x, y
    END IF
    use_theme theme
    FOR column = 0 TO last_column
      draw_tile b.tiles(slot(row), column), column_left(column), y, tick_at(b, column), 1
    NEXT
    RECOLOUR
  NEXT
  CLIP
  draw_rail field_x - 6, INT(b.slid!)
  draw_rail field_x + field_width, INT(b.slid!)
END SUB

' The slats of one row, on black.
SUB draw_floor(x, y)
  FOR slat = y + 7 TO y + tile_size STEP 16
    RECTFILL x, slat, field_width, 1, blue
  NEXT
END SUB

SUB draw_finish(x, y)
  FOR square = 0 TO field_width \ 4 - 1
    RECTFILL x + 4 * square, y + 16 + 4 * (square MOD 2), 4, 4, yellow
    RECTFILL x + 4 * square, y + 24 + 4 * (square MOD 2), 4, 4, yellow
  NEXT
  TEXT x + field_width \ 2 - 48, y, "FINISH", yellow, 2
END SUB

SUB paint_milestone(row, y)
  IF row > 0 AND row MOD zone_rows = 0 THEN paint_floor y + 4, number$(row), 3
END SUB

SUB paint_floor(y, words$, scale)
  TEXT field_x + field_width \ 2 - 4 * scale * LEN(words$), y, words$, sky, scale
END SUB

SUB draw_rail(x, slid)
  RECTFILL x, 0, 6, field_height, blue
  FOR y = slid MOD 16 - 16 TO field_height STEP 16
    RECTFILL x + 1, y, 4, 6, bright_blue
  NEXT
END SUB

' Notes where the ball is on the belt, and draws the track that it has left there.
SUB run_trail(t AS Trail, r AS Run)
  LOCAL origin = row_top(r.belt, 0), at
  t.x(t.count MOD trail_length) = r.ball.x!
  t.y(t.count MOD trail_length) = r.ball.y! - origin
  t.count += 1
  FOR age = MIN(t.count, trail_length) TO 1 STEP -1
    at = (t.count - age) MOD trail_length
    IF age > trail_length \ 2 THEN
      CIRCLEFILL t.x(at), t.y(at) + origin, 2, blue
    ELSE
      CIRCLEFILL t.x(at), t.y(at) + origin, 3, bright_blue
    END IF
  NEXT
END SUB

SUB draw_ball(b AS Ball)
  SPRITE ball_art, CINT(b.x!) - ball_radius, CINT(b.y!) - ball_radius
END SUB

SUB draw_gauges(r AS Run, number, best)
  IF number >= 0 THEN draw_gauge left_gauges, 2, "LEVEL", number$(number + 1)
  IF r.belt.endless THEN
    draw_gauge left_gauges, 2, "ROWS", short_number$(r.rows)
    draw_gauge left_gauges, 6, "SPEED", number$(60 * belt_speed!(r.belt))
  ELSE
    draw_progress r.rows, r.belt.course.rows
  END IF
  draw_gauge right_gauges, 2, "SCORE", short_number$(r.score)
  IF best > 0 THEN draw_gauge right_gauges, 6, "BEST", short_number$(MAX(best, r.score))
  draw_gauge right_gauges, 10, "GEMS", short_number$(r.gems)
  IF r.chain > 0 THEN
    TEXT 284, 112, "x" + number$(r.chain), yellow, 2
    RECTFILL 284, 130, 32 * r.chain_left \ chain_frames, 2, yellow
  END IF
  IF r.rushing THEN TEXT 284, 176, "RUSH", orange
END SUB

SUB draw_gauge(column, row, label$, value$)
  put_text column, row, label$, sky, black
  put_text column, row + 1, value$, white, black
END SUB

SUB draw_progress(rows, total)
  CONST x = 16, y = 52, height = 132
  LOCAL done = height * rows \ total
  RECT x - 2, y - 2, 10, height + 4, blue
  RECTFILL x, y + height - done, 6, done, sky
  PATTERN &33CC, black
  RECTFILL x - 4, y - 10, 14, 6, yellow
  PATTERN
END SUB

FUNCTION short_number$(n)
  IF LEN(number$(n)) > gauge_width THEN RETURN number$(n \ 1000) + "K"
  RETURN number$(n)
END FUNCTION

SUB draw_stars(x, y, stars, scale)
  FOR star = 0 TO most_stars - 1
    SPRITE star_art, x + 10 * scale * star, y, -(star < stars), 0, 0, scale
  NEXT
END SUB
