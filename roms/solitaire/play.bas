' Mode 1: the player jumps, by typing or by picking a peg and a hole.
DEFINT a-z

CONST jump_frames = 20, undo_frames = 10, entry_row = 22
CONST undo_button = top_left, hint_button = top_right, restart_button = bottom_left, menu_button = bottom_right

TYPE Session
  view AS View
  line AS MoveLine
  message$, message_ink
  hint AS Jump
  abandoned AS Game     ' The game before a restart, which undo brings back.
  kept AS Game          ' Both games before the last letter, in case it began a typed jump.
  kept_abandoned AS Game
  dragging, wants_hint, leaving
END TYPE

' An unfinished game carries on where it was left.
SUB play(g AS Game, c AS Controls)
  LOCAL s AS Session, changed = TRUE
  make_view s.view, board_x, board_y, board_pitch
  make_move_line s.line, 14
  IF stuck(g) THEN new_game g
  DO
    IF animated(s.view, g) OR changed THEN draw_session s, g, c
    FRAME
    listen s, g, c
    changed = touched(c) OR s.dragging OR s.wants_hint
    IF s.wants_hint THEN find_hint s, g, c
    obey s, g, c
  LOOP UNTIL s.leaving
END SUB

' U undoes at once, but "u2u4" is only a wrong jump, and must change nothing.
SUB listen(s AS Session, g AS Game, c AS Controls)
  read_move_controls s.line, c
  IF s.line.on_trial THEN s.kept = g : s.kept_abandoned = s.abandoned
  IF NOT s.line.take_back THEN EXIT SUB
  IF g.jumps <> s.kept.jumps THEN settle s.view : forget_advice s
  g = s.kept : s.abandoned = s.kept_abandoned
END SUB

SUB obey(s AS Session, g AS Game, c AS Controls)
  LOCAL idle = s.line.entry.text$ = ""
  IF (idle AND c.key$ = "U") OR clicked(c, undo_button) THEN
    press_button s, g, undo_button
  ELSEIF (idle AND c.key$ = "H") OR c.button$ = "x" OR clicked(c, hint_button) THEN
    press_button s, g, hint_button
  ELSEIF c.button$ = "y" OR clicked(c, restart_button) THEN
    press_button s, g, restart_button
  ELSEIF clicked(c, menu_button) THEN
    press_button s, g, menu_button
  ELSEIF c.cancel THEN
    IF NOT idle THEN s.line.entry.text$ = "" ELSE press_button s, g, undo_button
  ELSEIF (c.enter AND NOT idle) OR (c.key$ <> "" AND c.dx = 0 AND c.dy = 0 AND NOT c.confirm) THEN
    take_key s, g, c
  ELSE
    steer s, g, c
  END IF
END SUB

SUB press_button(s AS Session, g AS Game, button)
  SELECT CASE button
    CASE undo_button: undo s, g
    CASE hint_button: s.wants_hint = NOT solved(g)
    CASE restart_button: restart s, g
    CASE menu_button: s.leaving = TRUE
  END SELECT
END SUB

SUB take_key(s AS Session, g AS Game, c AS Controls)
  LOCAL j AS Jump
  s.view.lifted = nowhere
  hush s
  IF line_entered(s.line.entry, c) THEN
    SELECT CASE TRIM$(s.line.entry.text$)
      CASE "R", "RESTART", "RESET": restart s, g
      CASE "UNDO": undo s, g
      CASE "M", "MENU": s.leaving = TRUE
      CASE ELSE
        read_jump s.line.entry.text$, j
        attempt s, g, j
    END SELECT
    s.line.entry.text$ = ""
  ELSEIF s.line.entry.text$ = " " THEN
    s.line.entry.text$ = ""
  END IF
END SUB

SUB steer(s AS Session, g AS Game, c AS Controls)
  ' The mouse presses the buttons itself, and must not leave the cursor on one in passing.
  c.pointed AND= in_cross((c.x - s.view.grid.x) \ board_pitch, (c.y - s.view.grid.y) \ board_pitch)
  LOCAL before = cursor_corner(s.view.grid), picked = grid_picked(s.view.grid, c)
  LOCAL corner = cursor_corner(s.view.grid), stepped = c.dx <> 0 OR c.dy <> 0
  ' A button covers two cells each way, but takes one step to cross.
  IF stepped AND corner <> no_corner AND corner = before THEN picked = grid_picked(s.view.grid, c)
  IF stepped OR picked THEN s.line.entry.text$ = ""
  IF stepped AND s.view.grid.moved THEN SFX sfx_move, -12
  IF picked AND corner = no_corner THEN
    pick s, g, cursor_place(s.view.grid)
    s.dragging = c.click
  ELSEIF c.confirm THEN
    press_button s, g, corner
  ELSEIF s.dragging AND NOT MOUSEHELD THEN
    s.dragging = FALSE
    IF s.view.lifted <> nowhere AND g.board(cursor_place(s.view.grid)) = hole THEN pick s, g, cursor_place(s.view.grid)
  END IF
END SUB

FUNCTION cursor_place(cursor AS Grid)
  RETURN place_at(cursor.column, cursor.row)
END FUNCTION

FUNCTION cursor_corner(cursor AS Grid)
  IF in_cross(cursor.column, cursor.row) THEN RETURN no_corner
  RETURN cursor.column \ 4 + 2 * (cursor.row \ 4)
END FUNCTION

SUB pick(s AS Session, g AS Game, place)
  LOCAL j AS Jump
  IF place = s.view.lifted THEN
    undo s, g
  ELSEIF g.board(place) = peg THEN
    settle s.view
    s.view.lifted = place
    hush s
    SFX lift_sound
  ELSEIF s.view.lifted = nowhere THEN
    refuse s, "there is no peg on " + place_name$(place)
  ELSE
    j.source = s.view.lifted : j.target = place
    attempt s, g, j
  END IF
END SUB

SUB attempt(s AS Session, g AS Game, j AS Jump)
  LOCAL reason$ = objection$(g, j)
  IF reason$ <> "" THEN refuse s, reason$ : EXIT SUB
  make_jump g, j
  start_flight s.view, j, jump_frames
  forget_advice s
  ERASE s.abandoned
  IF stuck(g) THEN
    record_result pegs_left(g)
    IF solved(g) THEN say s, "Well played!", bright_green ELSE SFX sfx_lose
  END IF
END SUB

SUB refuse(s AS Session, reason$)
  say s, "[ILLEGAL:] " + reason$, pink
  SFX sfx_wrong
END SUB

' Puts down the peg in hand, or else takes back a jump, or else a restart.
SUB undo(s AS Session, g AS Game)
  LOCAL j AS Jump
  forget_advice s
  SFX sfx_back
  IF s.view.lifted <> nowhere THEN
    settle s.view
  ELSEIF g.jumps > 0 THEN
    take_back g, j
    start_flight_back s.view, j, undo_frames
  ELSEIF s.abandoned.jumps > 0 THEN
    g = s.abandoned
    ERASE s.abandoned
    settle s.view
  ELSE
    say s, "There is nothing to undo.", white
  END IF
END SUB

SUB restart(s AS Session, g AS Game)
  IF g.jumps > 0 THEN s.abandoned = g
  new_game g
  settle s.view
  forget_advice s
  IF s.abandoned.jumps > 0 THEN say s, "A new game. Undo brings back the last.", white
  SFX sfx_choose
END SUB

SUB forget_advice(s AS Session)
  ERASE s.hint
  say s, "", white
END SUB

' Clears the message, unless it is a hint that the player may be following.
SUB hush(s AS Session)
  IF s.hint.source = nowhere THEN say s, "", white ELSE tell_hint s
END SUB

SUB tell_hint(s AS Session)
  say s, "Hint: [" + place_name$(s.hint.source) + "] to [" + place_name$(s.hint.target) + "] leads to a win.", bright_green
END SUB

SUB say(s AS Session, message$, ink)
  s.message$ = message$ : s.message_ink = ink
END SUB
