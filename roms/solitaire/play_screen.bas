' Draws a game in the player's hands: the buttons, the cursor and its marks, the typed line and the help.
DEFINT a-z

CONST entry_row = 22

DIM corner_labels$() = ["UNDO", "HINT", "REDO", "MENU"]

SUB draw_session(s AS Session, c AS Controls)
  LOCAL marked = IF(cursor_corner(s) = no_corner, pointed_corner(c), cursor_corner(s)), par = s.game.problem.par
  draw_table s.view, s.game, IF(s.in_a_set, UPPER$(s.game.problem.name$), "PLAY")
  draw_marks s
  FOR corner = top_left TO bottom_right
    draw_button corner, corner_labels$(corner), action_name$(c, corner_actions(corner)), marked
  NEXT
  IF s.line.entry.text$ = "" AND stuck(s.game) THEN
    draw_verdict s.game
    IF solved(s.game) THEN draw_medal list_x + 22, 8 * verdict_row - 9, medal_for(s.game)
  ELSE
    put_accented list_column, verdict_row, $"CHAINS [{chains_made(s.game)}]", sky, white, black
    IF par > 0 THEN put_accented list_column + 10, verdict_row, $"BEST [{par}]", sky, white, black
    rounded_box list_x, 8 * entry_row - 11, 136, 14, blue
    draw_entry s.line.entry, list_column + 1, entry_row, 15, yellow, blue
  END IF
  draw_footer s.message$, s.message_ink, help_for$(s, c)
  IF s.line.entry.text$ = "" AND offer$(s) <> "" THEN
    prompt_line help_row, offer$(s) + IF(takes_offer(s), $" [{confirm_name$(c)}]", ""), white, yellow, bright_blue
  END IF
END SUB

' Only this line changes meanwhile, which leaves the search nearly all of each frame.
SUB draw_thinking(s AS Session, c AS Controls)
  prompt_line message_row, $"Thinking{pad_right$(STRING$(s.age \ 10 MOD 4, "."), 4)}[{for_device$(c, "SPACE", "B")}] stops", white, yellow, black
END SUB

SUB draw_marks(s AS Session)
  LOCAL jumps() AS Jump
  IF s.advised AND advice.verdict = winnable THEN
    ring s.view, advice.best.source, bright_green
    ring s.view, advice.best.target, bright_green
    draw_arrow s.view, advice.best, bright_green
  END IF
  IF s.view.lifted <> nowhere THEN list_open_jumps s.game, jumps()
  FOR EACH j IN jumps
    IF j.source = s.view.lifted THEN ring s.view, j.target, yellow
  NEXT
  IF s.line.entry.text$ = "" AND cursor_corner(s) = no_corner THEN draw_cursor s.view.grid, white
END SUB

FUNCTION help_for$(s AS Session, c AS Controls)
  IF s.line.entry.text$ = "R" THEN RETURN "Nothing to redo. [ENTER] starts again"
  IF s.line.entry.text$ = "M" THEN RETURN "[ENTER] goes to the title"
  IF stuck(s.game) THEN RETURN ""
  IF s.view.lifted <> nowhere THEN RETURN for_device$(c, "Pick a hole, or press an [arrow]", "[D-pad] jumps   [B] puts it down")
  IF s.in_a_set AND COUNT(s.game.history) = 0 THEN RETURN $"Leave one peg, on [{place_name$(s.game.problem.goal)}]"
  RETURN for_device$(c, "Type [d2d4 ENTER], or pick a peg", "[A] lifts a peg, then [D-pad] jumps")
END FUNCTION
