' Draws the grid: digits, pencil marks, the cursor, clashes, what a hint lights up, and ripples.
DEFINT a-z
INCLUDE "lib/grid.bas"
INCLUDE "lib/text.bas"
INCLUDE "art.bas"
INCLUDE "game.bas"

CONST board_x = 5, board_y = 5, cell_size = 20, board_size = 9 * cell_size
CONST ripple_colours$ = "C1", ripple_frames = 10, no_paper = -1, no_cell = -1

TYPE Ray
  from, onto                  ' Cells.
END TYPE

DIM board AS Grid
DIM rays() AS Ray             ' Lines from what blocks to what it blocks.
DIM barred(last_cell)         ' Whether to cross the cell out.
DIM vital(last_cell)          ' Candidates that make a hint's pattern, as bits.
DIM tint(last_cell)           ' A colour for the cell, or 0.
DIM doomed(last_cell)         ' Candidates to show as ruled out, as bits.
DIM ripple(last_cell)         ' Counts down; the cell flashes for the last few frames.
showing_candidates = FALSE    ' A hint shows the position's candidates in place of the pencil marks.
hint_shown = FALSE
all_clues = FALSE             ' Every digit is drawn as a clue.
ripple_left = 0
make_grid board, board_x, board_y, 9, 9, cell_size
board.wraps = TRUE

FUNCTION cursor_cell()
  RETURN 9 * board.row + board.column
END FUNCTION

SUB move_cursor(cell)
  board.row = cell \ 9 : board.column = cell MOD 9
END SUB

SUB clear_lights
  ERASE tint, doomed, vital, barred, rays
  showing_candidates = FALSE : hint_shown = FALSE
END SUB

' Makes a cell flash when a wave from another reaches it.
SUB ripple_cell(cell, origin)
  ripple(cell) = ripple_frames + 2 * (ABS(cell \ 9 - origin \ 9) + ABS(cell MOD 9 - origin MOD 9))
  ripple_left = MAX(ripple_left, ripple(cell) + 1)
END SUB

SUB ripple_board(origin)
  FOR cell = 0 TO last_cell
    ripple_cell cell, origin
  NEXT
END SUB

' `cursor` is a cell, or no_cell.
SUB draw_board(cursor)
  rounded_box board_x - 1, board_y - 1, board_size + 6, board_size + 6, black
  rounded_box board_x - 4, board_y - 4, board_size + 7, board_size + 7, orange
  RECTFILL board_x - 2, board_y - 4, board_size + 3, 1, yellow
  RECTFILL board_x - 4, board_y - 2, 1, board_size + 3, yellow
  RECTFILL board_x, board_y, board_size, board_size, grey
  FOR cell = 0 TO last_cell
    draw_paper cell, cursor, cell_x(board, cell MOD 9), cell_y(board, cell \ 9)
  NEXT
  FOR EACH r IN rays
    draw_ray r
  NEXT
  FOR cell = 0 TO last_cell
    draw_cell cell, cell_x(board, cell MOD 9), cell_y(board, cell \ 9)
  NEXT
  RECOLOUR
  FOR offset = -1 TO board_size STEP 3 * cell_size
    RECTFILL board_x + offset, board_y - 1, 2, board_size + 2, black
    RECTFILL board_x - 1, board_y + offset, board_size + 2, 2, black
  NEXT
  IF ripple_left > 0 THEN ripple_left -= 1
  IF cursor = no_cell THEN EXIT SUB
  RECT cell_x(board, board.column), cell_y(board, board.row), cell_size + 1, cell_size + 1, bright_red
  RECT cell_x(board, board.column) - 1, cell_y(board, board.row) - 1, cell_size + 3, cell_size + 3, bright_red
END SUB

' The palette has no pale colour, so the cursor's row and column are half yellow.
SUB draw_paper(cell, cursor, x, y)
  LOCAL paper = cell_paper(cell, cursor)
  IF paper = white AND NOT hint_shown AND cursor <> no_cell AND (cell \ 9 = board.row OR cell MOD 9 = board.column) THEN PATTERN &5A5A, yellow
  RECTFILL x + 1, y + 1, cell_size - 1, cell_size - 1, paper
  PATTERN
  IF ripple(cell) > 0 THEN ripple(cell) -= 1
END SUB

SUB draw_ray(r AS Ray)
  LOCAL x = board_x + cell_size \ 2, y = board_y + cell_size \ 2
  LINE x + cell_size * (r.from MOD 9), y + cell_size * (r.from \ 9), x + cell_size * (r.onto MOD 9), y + cell_size * (r.onto \ 9), orange
END SUB

SUB draw_cell(cell, x, y)
  IF digits(cell) > 0 THEN
    RECOLOUR white, cell_ink(cell)
    SPRITE numerals, x + 6, y + 4, digits(cell) - 1
  ELSEIF showing_candidates THEN
    draw_marks vital(cell), black, bright_green, x, y
    draw_marks doomed(cell), white, bright_red, x, y
    draw_marks candidates(cell) AND NOT (vital(cell) OR doomed(cell)), blue, no_paper, x, y
  ELSEIF barred(cell) THEN
    RECOLOUR
    SPRITE cross, x + 6, y + 6
  ELSE
    draw_marks marks(cell), blue, no_paper, x, y
  END IF
END SUB

FUNCTION cell_paper(cell, cursor)
  IF ripple(cell) > 0 AND ripple(cell) <= ripple_frames THEN RETURN colour_at(ripple_colours$, 2 - 2 * ripple(cell) \ (ripple_frames + 1))
  IF tint(cell) > 0 THEN RETURN tint(cell)
  IF clashing(cell) THEN RETURN pink
  IF cell = cursor THEN RETURN yellow
  RETURN IF(cursor <> no_cell AND digits(cell) > 0 AND digits(cell) = digits(cursor), bright_cyan, white)
END FUNCTION

FUNCTION cell_ink(cell)
  IF clashing(cell) THEN RETURN red
  RETURN IF(clues(cell) > 0 OR all_clues, black, bright_blue)
END FUNCTION

' Each digit has its own ninth of the cell.
SUB draw_marks(bits, ink, paper, x, y)
  LOCAL place, left, top
  WHILE bits <> 0
    place = LOWBIT(bits)
    left = x + 3 + 6 * (place MOD 3) : top = y + 2 + 6 * (place \ 3)
    RECOLOUR white, ink
    IF paper <> no_paper THEN RECTFILL left - 1, top - 1, 5, 7, paper
    SPRITE small_numerals, left, top, place
    bits AND= bits - 1
  WEND
END SUB
