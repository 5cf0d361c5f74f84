' The conveyor: a ring of tile rows. The row that leaves at the bottom is refilled, from a level
' or by the endless maker, and comes back at the top.
DEFINT a-z

CONST field_x = 32, field_width = columns * tile_size, field_height = 200
CONST belt_rows = 8, run_up_rows = 5

TYPE Belt
  endless
  course AS Level    ' Where the rows come from, unless it is endless.
  maker AS Maker
  world
  first              ' The row that play starts from. Those below it are bare.
  bottom             ' The row that leaves next.
  slid!              ' Pixels by which it has left.
  tick               ' Frames since the start.
  tiles(belt_rows - 1, last_column)
END TYPE

SUB start_belt(b AS Belt, first)
  b.first = first
  b.bottom = first - run_up_rows
  b.maker.entry = columns \ 2
  FOR row = b.bottom TO b.bottom + belt_rows - 1
    refill b, row
  NEXT
END SUB

FUNCTION belt_speed!(b AS Belt)
  IF b.endless THEN RETURN endless_speed!(b.bottom)
  RETURN level_speed!(b.course)
END FUNCTION

SUB roll_belt(b AS Belt, pixels!)
  b.tick += 1
  b.slid! += pixels!
  IF b.slid! < tile_size THEN EXIT SUB
  b.slid! -= tile_size
  refill b, b.bottom + belt_rows
  b.bottom += 1
  IF b.endless THEN b.world = MAX(b.bottom, 0) \ endless_rows_a_world MOD COUNT(worlds)
END SUB

SUB refill(b AS Belt, row)
  LOCAL ids(last_column)
  IF row >= b.first AND b.endless THEN
    make_row b.maker, row, ids()
  ELSEIF row >= b.first AND row < b.course.rows THEN
    FOR column = 0 TO last_column
      ids(column) = b.course.tiles(row, column)
    NEXT
  END IF
  FOR column = 0 TO last_column
    b.tiles(slot(row), column) = ids(column)
  NEXT
END SUB

' A row's place in the ring. The run-up's rows are negative.
FUNCTION slot(row)
  RETURN (row + belt_rows) MOD belt_rows
END FUNCTION

FUNCTION row_top(b AS Belt, row)
  RETURN field_height - (row - b.bottom + 1) * tile_size + INT(b.slid!)
END FUNCTION

FUNCTION row_at(b AS Belt, y)
  RETURN b.bottom + (field_height - 1 - y + INT(b.slid!)) \ tile_size
END FUNCTION

FUNCTION column_left(column)
  RETURN field_x + column * tile_size
END FUNCTION

FUNCTION column_at(x)
  RETURN (x - field_x) \ tile_size
END FUNCTION

' Moving parts are a little ahead in each column, so that they ripple across the belt.
FUNCTION tick_at(b AS Belt, column)
  RETURN b.tick + 20 * column
END FUNCTION

' Whether a ball with its centre at this pixel touches an obstacle. Only a saw leaves its own tile.
FUNCTION belt_kills(b AS Belt, x, y)
  LOCAL id, first = column_at(x - ball_radius), last = column_at(x + ball_radius)
  FOR row = row_at(b, y + ball_radius) TO row_at(b, y - ball_radius)
    FOR column = MAX(first - 1, 0) TO MIN(last + 1, last_column)
      id = b.tiles(slot(row), column)
      IF id <> saw_tile AND (column < first OR column > last) THEN CONTINUE
      IF tile_kills(id, x - column_left(column), y - row_top(b, row), tick_at(b, column)) THEN RETURN TRUE
    NEXT
  NEXT
  RETURN FALSE
END FUNCTION

' Each magnet in reach draws the ball towards it, more strongly as it nears.
SUB pull_ball(b AS Belt, ball AS Ball)
  CONST strongest! = 1.5
  LOCAL dx!, dy!, distance!
  FOR row = MAX(row_at(b, ball.y! + magnet_reach), b.bottom) TO row_at(b, MAX(ball.y! - magnet_reach, 0))
    FOR column = 0 TO last_column
      IF b.tiles(slot(row), column) <> magnet_tile THEN CONTINUE
      dx! = column_left(column) + tile_size \ 2 - ball.x! : dy! = row_top(b, row) + tile_size \ 2 - ball.y!
      distance! = SQR(dx! * dx! + dy! * dy!)
      IF distance! >= magnet_reach THEN CONTINUE
      move_ball ball, dx!, dy!, strongest! * (1 - distance! / magnet_reach)
      ball.is_pulled = TRUE
    NEXT
  NEXT
END SUB

' Takes the gem that a ball at this pixel is near, and says whether there was one.
FUNCTION take_gem(b AS Belt, x, y)
  CONST middle = tile_size \ 2, reach = 11
  LOCAL row = row_at(b, y), column = column_at(x), id = b.tiles(slot(row), column)
  LOCAL dx = x - column_left(column) - middle, dy = y - row_top(b, row) - middle
  IF NOT kinds(id).has_gem OR dx * dx + dy * dy > reach * reach THEN RETURN FALSE
  b.tiles(slot(row), column) = kinds(id).walls
  RETURN TRUE
END FUNCTION
