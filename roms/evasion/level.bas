' A level: a grid of tile ids with a name and a speed. Row 0 is the first that the ball meets,
' and the finish line lies after the last.
DEFINT a-z

CONST columns = 7, last_column = columns - 1
CONST most_rows = 99, top_speed = 9, longest_name = 12

TYPE Level
  name$
  speed              ' 1 to top_speed.
  rows
  tiles(most_rows - 1, last_column)     ' Floor, beyond its rows.
END TYPE

' Pixels a frame.
FUNCTION level_speed!(l AS Level)
  RETURN 0.32 + 0.06 * l.speed
END FUNCTION

FUNCTION gems_in(l AS Level)
  LOCAL gems = 0
  FOR row = 0 TO l.rows - 1
    FOR column = 0 TO last_column
      IF kinds(l.tiles(row, column)).has_gem THEN gems += 1
    NEXT
  NEXT
  RETURN gems
END FUNCTION

' Makes that row an empty one, and moves the rest up. The level must have room.
SUB insert_row(l AS Level, at)
  FOR column = 0 TO last_column
    FOR row = l.rows TO at + 1 STEP -1
      l.tiles(row, column) = l.tiles(row - 1, column)
    NEXT
    l.tiles(at, column) = floor_tile
  NEXT
  l.rows += 1
END SUB

SUB delete_row(l AS Level, at)
  l.rows -= 1
  FOR column = 0 TO last_column
    FOR row = at TO l.rows - 1
      l.tiles(row, column) = l.tiles(row + 1, column)
    NEXT
    l.tiles(l.rows, column) = floor_tile
  NEXT
END SUB
