' A cursor on a grid of cells, for the pad, the arrows and the mouse.
DEFINT a-z
INCLUDE "lib/controls.bas"

TYPE Grid
  x, y                      ' The top left pixel.
  columns, rows
  cell_width, cell_height
  column, row               ' The cursor, from 0.
  wraps                     ' Whether it leaves by one edge and comes back by the other.
  moved                     ' Whether the last grid_picked moved it.
END TYPE

' The cursor starts in the middle.
SUB make_grid(g AS Grid, x, y, columns, rows, cell_size)
  g = Grid{x = x, y = y, columns = MAX(1, columns), rows = MAX(1, rows), cell_width = cell_size, cell_height = cell_size}
  g.column = g.columns \ 2 : g.row = g.rows \ 2
END SUB

' Moves the cursor, and says whether the player confirmed or clicked its cell.
FUNCTION grid_picked(g AS Grid, c AS Controls)
  LOCAL column = _stepped(g.column + c.dx, g.columns, g.wraps)
  LOCAL row = _stepped(g.row + c.dy, g.rows, g.wraps)
  LOCAL pointed = c.pointed AND pointing_at(c, g.x, g.y, g.columns * g.cell_width, g.rows * g.cell_height)
  IF pointed THEN column = (c.x - g.x) \ g.cell_width : row = (c.y - g.y) \ g.cell_height
  g.moved = column <> g.column OR row <> g.row
  g.column = column : g.row = row
  RETURN c.confirm OR (pointed AND c.click)
END FUNCTION

' The leftmost pixel of a column.
FUNCTION cell_x(g AS Grid, column)
  RETURN g.x + column * g.cell_width
END FUNCTION

' The top pixel of a row.
FUNCTION cell_y(g AS Grid, row)
  RETURN g.y + row * g.cell_height
END FUNCTION

' Corner brackets round the cursor's cell.
SUB draw_cursor(g AS Grid, colour)
  draw_corners cell_x(g, g.column), cell_y(g, g.row), g.cell_width, g.cell_height, colour
END SUB

' Four corner brackets, just inside a box of pixels.
SUB draw_corners(x, y, width, height, colour)
  LOCAL arm = MAX(2, MIN(width, height) \ 4), thickness = IF(arm > 3, 2, 1)
  FOR right = 0 TO 1
    FOR low = 0 TO 1
      RECTFILL x + right * (width - arm), y + low * (height - thickness), arm, thickness, colour
      RECTFILL x + right * (width - thickness), y + low * (height - arm), thickness, arm, colour
    NEXT
  NEXT
END SUB

FUNCTION _stepped(place, size, wraps)
  RETURN IF(wraps, (place + size) MOD size, CLAMP(place, 0, size - 1))
END FUNCTION
