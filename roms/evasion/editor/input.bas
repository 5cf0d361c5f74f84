' The editor's loop: turns keys, pad and mouse into commands.
DEFINT a-z

SUB edit_levels
  open_editor
  DO
    draw_editor
    next_frame
    IF NOT MOUSEHELD AND NOT MOUSEHELD("right") THEN ed.dragging = FALSE
    edit_by_keys
    edit_by_pad
    edit_by_mouse
    edit_by_cursor
  LOOP UNTIL ed.leaving
END SUB

SUB edit_by_keys
  LOCAL command = 0
  IF player.key$ <> "" THEN command = INSTR(command_keys$, player.key$)
  SELECT CASE player.key$
    CASE CHR$(26): command = do_undo          ' Control with Z, Y and S.
    CASE CHR$(25): command = do_redo
    CASE CHR$(19): command = do_save
    CASE CHR$(224): command = do_insert       ' Insert and Delete.
    CASE CHR$(16): command = do_delete
    CASE CHR$(9), "H": command = do_menu
    CASE "Q": command = do_leave
    CASE "B": ed.in_palette = NOT ed.in_palette
    CASE CHR$(248): move_cursor 0, page_rows  ' Page Up and Down.
    CASE CHR$(249): move_cursor 0, -page_rows
    CASE "[", ",": turn_brush -1
    CASE "]", ".": turn_brush 1
    CASE "=": command = do_faster
    CASE "P": ed.brush = ed.level.tiles(ed.row, ed.column)
  END SELECT
  IF command > 0 THEN obey command
END SUB

SUB edit_by_pad
  SELECT CASE player.button$
    CASE "l": obey do_undo
    CASE "r": obey do_redo
    CASE "x": turn_brush 1
    CASE "y", "select": obey do_menu
  END SELECT
END SUB

' Arrows and the D-pad, which paint while a button is held. Going right from the tape's edge leads into the palette.
SUB edit_by_cursor
  LOCAL cancel = player.cancel AND NOT MOUSEPRESSED("right")
  LOCAL moved = player.dx <> 0 OR player.dy <> 0
  IF ed.in_palette THEN
    move_in_palette
    IF player.confirm OR cancel THEN ed.in_palette = FALSE : SFX sfx_choose
  ELSEIF player.dx > 0 AND ed.column = last_column THEN
    ed.in_palette = TRUE
  ELSE
    IF moved THEN move_cursor player.dx, -player.dy
    IF player.confirm OR cancel THEN ed.painting = FALSE
    IF player.confirm OR (moved AND (HELD("a", 0) OR spare_key_held(" "))) THEN lay_tile ed.brush
    IF cancel OR (moved AND HELD("b", 0)) THEN lay_tile floor_tile
  END IF
END SUB

SUB move_cursor(across, up)
  ed.column = CLAMP(ed.column + across, 0, last_column)
  ed.row = CLAMP(ed.row + up, 0, highest_row())
  follow_cursor
END SUB

' The buttons lie below the palette, so going down to them opens the menu of commands.
SUB move_in_palette
  IF player.dx < 0 AND ed.brush MOD palette_columns = 0 THEN
    ed.in_palette = FALSE
  ELSEIF player.dy > 0 AND ed.brush + palette_columns > last_tile THEN
    ed.in_palette = FALSE
    obey do_menu
  ELSEIF player.dx <> 0 OR player.dy <> 0 THEN
    turn_brush player.dx + palette_columns * player.dy
  END IF
END SUB

SUB turn_brush(steps)
  ed.brush = (ed.brush + steps + last_tile + 1) MOD (last_tile + 1)
  SFX sfx_move
END SUB

SUB edit_by_mouse
  IF MOUSEWHEEL <> 0 THEN scroll_to ed.scroll - tile_size * MOUSEWHEEL
  IF player.click OR MOUSEPRESSED("right") THEN ed.painting = FALSE
  IF pointing_at(player, tape_x, tape_y, field_width, tape_height) THEN
    point_at_tape
  ELSEIF pointing_at(player, 0, tape_y, tape_x, tape_height) THEN
    IF MOUSEHELD THEN scroll_to (tape_y + tape_height - player.y) * tape_length() \ tape_height - tape_height \ 2
  ELSEIF player.click AND player.x >= buttons_x THEN
    click_side
  END IF
END SUB

SUB point_at_tape
  LOCAL row = (tape_y + tape_height - 1 - player.y + ed.scroll) \ tile_size
  LOCAL erasing = MOUSEPRESSED("right")
  IF player.click OR erasing THEN ed.dragging = TRUE
  IF row > highest_row() OR NOT (player.pointed OR erasing) THEN EXIT SUB
  ed.row = row
  ed.column = (player.x - tape_x) \ tile_size
  ed.in_palette = FALSE
  IF ed.dragging AND MOUSEHELD THEN lay_tile ed.brush
  IF ed.dragging AND MOUSEHELD("right") THEN lay_tile floor_tile
END SUB

SUB click_side
  LOCAL id = palette_columns * ((player.y - palette_y) \ swatch_height) + (player.x - side_x) \ swatch
  IF pointing_at(player, side_x, palette_y, palette_columns * swatch, palette_rows * swatch_height) THEN
    ed.brush = id
    SFX sfx_move
  ELSEIF pointed_button() >= 0 THEN
    obey buttons(pointed_button()).command
  END IF
END SUB
