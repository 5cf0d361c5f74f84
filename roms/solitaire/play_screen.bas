' Draws mode 1: the buttons, the cursor and its marks, the typed line and the help.
DEFINT a-z

SUB draw_session(s AS Session, g AS Game, c AS Controls)
  LOCAL corner = cursor_corner(s.view.grid)
  IF corner = no_corner THEN corner = pointed_corner(c)
  draw_table s.view, g, "PLAY"
  draw_marks s, g
  draw_button undo_button, "UNDO", for_device$(c, "U", "B"), corner = undo_button
  draw_button hint_button, "HINT", for_device$(c, "H", "X"), corner = hint_button
  draw_button restart_button, "RESET", for_device$(c, "R", "Y"), corner = restart_button
  draw_button menu_button, "MENU", for_device$(c, "M", ""), corner = menu_button
  IF s.line.entry.text$ <> "" OR NOT stuck(g) THEN
    rounded_box list_x + 4, 8 * entry_row - 11, 130, 14, blue
    draw_entry s.line.entry, list_column + 1, entry_row, 15, yellow, blue
    put_text list_column + 1, verdict_row, "Your jump:", sky, black
  END IF
  draw_verdict g
  draw_footer s.message$, s.message_ink, help_for$(s, g, c)
END SUB

SUB draw_marks(s AS Session, g AS Game)
  IF s.hint.source <> nowhere THEN
    ring s.view, s.hint.source, bright_green
    ring s.view, s.hint.target, bright_green
  END IF
  FOR i = 0 TO UBOUND(possible)
    IF possible(i).source = s.view.lifted AND is_open(g, possible(i)) THEN ring s.view, possible(i).target, yellow
  NEXT
  IF s.line.entry.text$ = "" AND cursor_corner(s.view.grid) = no_corner THEN draw_cursor s.view.grid, white
END SUB

FUNCTION help_for$(s AS Session, g AS Game, c AS Controls)
  IF s.line.entry.text$ = "R" THEN RETURN "[ENTER] starts a new game"
  IF s.line.entry.text$ = "M" THEN RETURN "[ENTER] goes to the menu"
  IF stuck(g) THEN RETURN for_device$(c, "[R ENTER] new game   [U] undo", "[Y] new game   [B] undo")
  IF s.view.lifted <> nowhere THEN RETURN for_device$(c, "Now pick a hole", "[A] on a hole jumps   [B] puts it down")
  RETURN for_device$(c, "Type [d2d4 ENTER], or pick a peg", "[A] picks a peg, then a hole")
END FUNCTION
