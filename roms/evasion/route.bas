' Finds how far up a level the ball can get.
'
' The search goes from tile to tile. That is exact for shapes, as the ball fits every gap that the
' walls leave, and can time its way past whatever moves. For speed it is an estimate:
' it neither cuts corners nor waits.
DEFINT a-z

CONST never = 1000000
CONST search_cells = (most_rows + 1) * columns

TYPE Search
  row_frames                   ' How long a row takes to pass, or 0 on a belt that stands still.
  arrival(search_cells - 1)    ' The earliest frame for each cell; its first row is the run-up.
  queued(search_cells - 1)
  queue()
END TYPE

' The number of rows that the ball can leave by the top, at this speed of the belt.
FUNCTION rows_passable(l AS Level, speed!)
  LOCAL s AS Search, row, column, walls, passed = 0
  IF speed! > 0 THEN s.row_frames = tile_size / speed!
  FOR i = 0 TO (l.rows + 1) * columns - 1
    s.arrival(i) = never
  NEXT
  FOR i = 0 TO last_column
    arrive s, l, -1, i, 0, 0
  NEXT
  FOR EACH cell IN s.queue
    s.queued(cell) = FALSE
    row = cell \ columns - 1 : column = cell MOD columns
    walls = walls_at(l, row, column)
    IF (walls AND top_wall) = 0 THEN passed = MAX(passed, row + 1)
    IF passed = l.rows THEN EXIT FOR
    spread s, l, row, column, NOT walls, s.arrival(cell) + tile_size \ ball_speed
  NEXT
  RETURN passed
END FUNCTION

SUB spread(s AS Search, l AS Level, row, column, open, moment)
  IF open AND top_wall THEN arrive s, l, row + 1, column, bottom_wall, moment
  IF open AND left_wall THEN arrive s, l, row, column - 1, right_wall, moment
  IF open AND right_wall THEN arrive s, l, row, column + 1, left_wall, moment
  IF open AND bottom_wall THEN arrive s, l, row - 1, column, top_wall, moment
END SUB

' Enters a cell by one of its sides. It must have come on to the screen, and not yet have left.
SUB arrive(s AS Search, l AS Level, row, column, side, moment)
  LOCAL cell = (row + 1) * columns + column
  IF row < -1 OR row >= l.rows OR column < 0 OR column > last_column THEN EXIT SUB
  IF walls_at(l, row, column) AND side THEN EXIT SUB
  IF s.row_frames > 0 THEN
    moment = MAX(moment, row * s.row_frames)
    IF moment > (row + 6) * s.row_frames THEN EXIT SUB
  END IF
  IF moment >= s.arrival(cell) THEN EXIT SUB
  s.arrival(cell) = moment
  IF s.queued(cell) THEN EXIT SUB
  s.queued(cell) = TRUE
  APPEND s.queue, cell
END SUB

FUNCTION walls_at(l AS Level, row, column)
  RETURN IF(row < 0, 0, kinds(l.tiles(row, column)).walls)
END FUNCTION
