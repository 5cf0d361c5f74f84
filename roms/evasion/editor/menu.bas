' The page that lists every command of the editor with its key, in two columns.
DEFINT a-z

CONST menu_rows = 7

DIM command_names$(do_leave)
FOR command = 1 TO do_leave
  READ command_names$(command)
NEXT
DATA "Test from here", "Insert a row", "Delete the row", "Undo", "Save", "Redo", "Faster"
DATA "Slower", "Save as", "Load", "New level", "Share", "Enter a code", "Leave"

' Gives the command that was chosen, or 0.
FUNCTION choose_command()
  LOCAL g AS Grid, command = 0
  make_grid g, 12, 28, 2, menu_rows, 16
  g.cell_width = 148 : g.wraps = TRUE : g.column = 0 : g.row = 0
  DO
    draw_commands g
    next_frame
    IF player.key$ <> "" THEN command = INSTR(command_keys$, player.key$)
    IF grid_picked(g, player) THEN command = 1 + g.column * menu_rows + g.row
  LOOP UNTIL command > 0 OR player.cancel
  IF command = do_menu THEN RETURN 0
  RETURN command
END FUNCTION

SUB draw_commands(g AS Grid)
  LOCAL column, row
  draw_page "EDITOR"
  FOR i = 0 TO do_leave - 1
    column = 3 + 19 * (i \ menu_rows) : row = 5 + 2 * (i MOD menu_rows)
    put_accented column, row, "[" + MID$(command_keys$, i + 1, 1) + "] " + command_names$(i + 1), white, yellow, black
  NEXT
  draw_cursor g, sky
  centre_keys 20, "[,] and [.] turn the brush; [P] picks it up"
  centre_keys 22, "Mouse: [left] lays, [right] rubs out"
  centre_keys 24, prompt$("[ENTER] choose  [X] back", "[A] choose  [B] back")
END SUB
