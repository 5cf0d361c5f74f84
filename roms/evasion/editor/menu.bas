' The page that lists every command of the editor with its key, in two columns.
DEFINT a-z

CONST menu_rows = 7

DIM command_names$() = ["Test from here", "Insert a row", "Delete the row", "Undo", "Save", "Redo", "Faster",
  "Slower", "Save as", "Load", "New level", "Share", "Enter a code", "Leave"]

' Gives the command that was chosen, or 0.
FUNCTION choose_command()
  LOCAL g AS Grid, command = 0
  make_grid g, 8, 28, 2, menu_rows, 16
  g.cell_width = 152 : g.wraps = TRUE : g.column = 0 : g.row = 0
  DO
    draw_commands g
    next_frame
    IF player.key$ <> "" THEN command = INSTR(command_keys$, player.key$)
    IF grid_picked(g, player) THEN command = 1 + g.column * menu_rows + g.row
  LOOP UNTIL command > 0 OR goes_back()
  RETURN command
END FUNCTION

SUB draw_commands(g AS Grid)
  LOCAL x, y
  draw_page "EDITOR"
  rounded_box cell_x(g, g.column), cell_y(g, g.row), g.cell_width, g.cell_height, bright_blue
  FOR i = 0 TO do_leave - 1
    x = cell_x(g, i \ menu_rows) + 8 : y = cell_y(g, i MOD menu_rows) + 4
    TEXT x, y, MID$(command_keys$, i + 1, 1), yellow
    TEXT x + 16, y, command_names$(i), white
  NEXT
  centre_keys 20, "[,] [.] change tile  [P] picks one up"
  centre_keys 22, "Mouse: [left] lays, [right] rubs out"
  centre_keys 24, confirm_or_back$("choose")
END SUB
