' Draws the editor: a scroll bar, the tape, the palette and buttons, and a line of advice.
DEFINT a-z

CONST tape_x = 12, tape_y = 10, tape_height = 172, page_rows = 5
CONST side_x = 244, palette_y = 9, palette_columns = 4, palette_rows = 8, swatch = 18, swatch_height = 17
CONST buttons_x = 241, buttons_y = 145, button_width = 39, button_height = 10

TYPE Button
  label$             ' With its key in brackets.
  command
END TYPE

' Two to a row.
DIM buttons() AS Button = [
  Button{label$ = "[T]est", command = do_test}, Button{label$ = "[S]ave", command = do_save},
  Button{label$ = "[I]ns", command = do_insert}, Button{label$ = "[D]el", command = do_delete},
  Button{label$ = "[U]ndo", command = do_undo}, Button{label$ = "[R]edo", command = do_redo},
  Button{label$ = "Menu", command = do_menu}, Button{label$ = "Exit", command = do_leave}]

' With room for the finish.
FUNCTION tape_length()
  RETURN MAX((ed.level.rows + 1) * tile_size + 8, tape_height)
END FUNCTION

SUB scroll_to(pixels)
  ed.scroll = CLAMP(pixels, 0, tape_length() - tape_height)
END SUB

' Keeps the cursor in the window, with the rows beside it.
SUB follow_cursor
  scroll_to CLAMP(ed.scroll, (ed.row + 2) * tile_size + 8 - tape_height, (ed.row - 1) * tile_size)
END SUB

FUNCTION tape_top(row)
  RETURN tape_y + tape_height - (row + 1) * tile_size + ed.shown_scroll
END FUNCTION

SUB draw_editor
  LOCAL gap = ed.scroll - ed.shown_scroll
  ed.shown_scroll += gap \ 3 + SGN(gap)
  CLS black
  draw_tape
  draw_scroll_bar
  draw_palette
  draw_buttons
  draw_heading
  draw_advice
END SUB

SUB draw_tape
  LOCAL first = ed.shown_scroll \ tile_size, y
  CLIP tape_x, tape_y, field_width, tape_height
  FOR row = first TO MIN(first + page_rows + 1, ed.level.rows - 1)
    y = tape_top(row)
    FOR column = 0 TO last_column
      RECT tape_x + column * tile_size, y, tile_size, tile_size, blue
      draw_reach ed.level.tiles(row, column), tape_x + column * tile_size, y, ticks
      draw_tile ed.level.tiles(row, column), tape_x + column * tile_size, y, ticks, 1
    NEXT
    IF row = ed.passable THEN fade_box tape_x, y, field_width, tile_size, 3, orange
  NEXT
  draw_finish tape_x, tape_top(ed.level.rows)
  IF NOT ed.in_palette THEN draw_tape_cursor tape_x + ed.column * tile_size, tape_top(ed.row)
  CLIP
END SUB

' It shows a ghost of the brush, now and then.
SUB draw_tape_cursor(x, y)
  IF ticks MOD 60 < 30 AND ed.level.tiles(ed.row, ed.column) <> ed.brush THEN
    RECOLOUR bright_blue
    draw_tile ed.brush, x, y, ticks, 1
    RECOLOUR
  END IF
  draw_corners x, y, tile_size, tile_size, yellow
END SUB

SUB draw_scroll_bar
  LOCAL height = tape_height * tape_height \ tape_length()
  LOCAL below = tape_height * ed.shown_scroll \ tape_length()
  RECTFILL 2, tape_y, 6, tape_height, blue
  RECTFILL 2, MAX(tape_y + tape_height - below - height, tape_y), 6, height, sky
END SUB

SUB draw_palette
  LOCAL x, y, colour = white
  FOR id = 0 TO last_tile
    x = side_x + swatch * (id MOD palette_columns) : y = palette_y + swatch_height * (id \ palette_columns)
    RECTFILL x, y, 16, 16, blue
    IF id = door_tile THEN draw_door_swatch x, y ELSE draw_tile id, x, y, IF(id = saw_tile, 0, ticks), 2
  NEXT
  IF ed.in_palette THEN colour = yellow
  x = side_x + swatch * (ed.brush MOD palette_columns) : y = palette_y + swatch_height * (ed.brush \ palette_columns)
  RECT x - 1, y - 1, swatch, swatch, colour
  RECT x - 2, y - 2, swatch + 2, swatch + 2, colour
END SUB

' Shut and at full size, since an open door is next to nothing at half.
SUB draw_door_swatch(x, y)
  CLIP x, y, 16, 16
  draw_tile door_tile, x - 8, y + 2, 0, 1
  CLIP
  TEXT x, y + 7, "←→", white
END SUB

SUB draw_buttons
  LOCAL x, y, face
  FOR button = 0 TO UBOUND(buttons)
    x = buttons_x + button_width * (button MOD 2) : y = buttons_y + button_height * (button \ 2)
    IF button = pointed_button() THEN face = bright_blue ELSE face = blue
    rounded_box x, y, button_width - 2, button_height - 1, face
    CAMERA -x - (button_width - 2) \ 2 + 4 * shown_length(buttons(button).label$) - 1, -y - 1
    put_accented 1, 1, buttons(button).label$, white, yellow, face
    CAMERA
  NEXT
END SUB

' The button under the mouse, or -1.
FUNCTION pointed_button()
  IF NOT pointing_at(player, buttons_x, buttons_y, 2 * button_width, (COUNT(buttons) \ 2) * button_height) THEN RETURN -1
  RETURN (player.x - buttons_x) \ button_width + 2 * ((player.y - buttons_y) \ button_height)
END FUNCTION

SUB draw_heading
  LOCAL name$ = ed.level.name$, place$ = $"ROW {ed.row + 1}/{ed.level.rows}"
  IF name$ = "" THEN name$ = "EDITOR"
  IF ed.unsaved THEN name$ += "*"
  put_text 1, 1, name$, white, black
  IF ed.row = ed.level.rows THEN place$ = "NEW ROW"
  put_text 15, 1, place$, sky, black
  put_text 25, 1, $"SPD {ed.level.speed}", sky, black
  put_text 31, 1, pad_left$(kinds(ed.brush).name$ + STR$(ed.brush), 10), white, black
END SUB

SUB draw_advice
  IF ed.news$ <> "" AND ticks < ed.news_until THEN
    centre_text 24, ed.news$, bright_cyan, black
  ELSEIF ed.passable < ed.level.rows THEN
    centre_text 24, $"NO WAY THROUGH at row {ed.passable + 1}", orange, black
  ELSEIF ed.too_fast THEN
    centre_text 24, "TOO FAST for the ball: lower the speed", orange, black
  END IF
  centre_keys 25, for_device$(player, $"[SPACE] lay [{cancel_key$()}] rub [B] tiles [TAB] menu", "[A] lay [B] rub [X] tile [L] undo [SEL] menu")
END SUB
