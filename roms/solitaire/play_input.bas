' What keys, pads and the mouse mean in a game.
DEFINT a-z

CONST habit_frames = 20     ' An Enter so soon after H is only a habit, and takes no offer.

' The action of the button in each corner.
DIM corner_actions() = [undo_action, hint_action, redo_action, menu_action]

' U undoes at once, but "u2u4" is only a wrong jump, and must change nothing.
SUB listen(s AS Session, c AS Controls)
  read_move_controls s.line, c
  c.confirm OR= offers_to_go_back(s) AND s.line.shortcut$ = "H" AND KEYPRESSED("enter") AND s.age > habit_frames
  IF s.line.on_trial THEN s.kept = s.game : s.kept_abandoned = s.abandoned
  IF NOT s.line.take_back OR s.game.pegs = s.kept.pegs THEN EXIT SUB
  s.game = s.kept : s.abandoned = s.kept_abandoned
  settle s.view
  note_change s
END SUB

SUB obey(s AS Session, c AS Controls)
  LOCAL idle = s.line.entry.text$ = "", action = wanted_action(s, c)
  IF action <> no_action THEN
    perform s, action, c
  ELSEIF c.cancel THEN
    IF idle THEN undo s ELSE s.line.entry.text$ = ""
  ELSEIF offer$(s) <> "" AND ((idle AND c.confirm AND takes_offer(s)) OR (c.click AND c.y >= footer_y)) THEN
    accept_offer s
  ELSEIF (c.enter AND NOT idle) OR (c.key$ <> "" AND c.dx = 0 AND c.dy = 0 AND NOT c.confirm) THEN
    take_key s, c
  ELSEIF s.view.lifted <> nowhere AND (c.dx <> 0) <> (c.dy <> 0) THEN
    jump_towards s, c.dx, c.dy
  ELSE
    steer s, c
  END IF
END SUB

' A letter goes on the line if that is begun. So does M, and an R from a typist who has nothing
' to redo: both wait for Enter.
FUNCTION wanted_action(s AS Session, c AS Controls)
  IF c.click AND pointed_corner(c) <> no_corner THEN RETURN corner_actions(pointed_corner(c))
  LOCAL action = asked_action(c)
  IF action = title_action OR action = extra_action THEN RETURN no_action
  IF c.key$ > " " AND s.line.entry.text$ <> "" THEN RETURN no_action
  IF c.key$ = "R" AND COUNT(s.game.undone) = 0 AND s.line.shortcut$ <> "R" THEN RETURN no_action
  RETURN action
END FUNCTION

' On a corner, confirm presses the button, unless that is HINT and it has just answered.
FUNCTION takes_offer(s AS Session)
  LOCAL corner = cursor_corner(s)
  RETURN corner = no_corner OR (corner_actions(corner) = hint_action AND offers_to_go_back(s))
END FUNCTION

SUB perform(s AS Session, action, c AS Controls)
  s.line.entry.text$ = ""
  SELECT CASE action
    CASE undo_action: undo s
    CASE redo_action: redo s
    CASE hint_action: ask_for_hint s
    CASE menu_action: open_menu s, c
  END SELECT
END SUB

SUB take_key(s AS Session, c AS Controls)
  s.view.lifted = nowhere
  hush s
  IF line_entered(s.line.entry, c) THEN
    SELECT CASE TRIM$(s.line.entry.text$)
      CASE "R", "RESTART", "RESET": restart s
      CASE "UNDO": undo s
      CASE "REDO": redo s
      CASE "HINT": ask_for_hint s
      CASE "M", "MENU": s.ending = left_for_title
      CASE ELSE: try_jump s, jump_named(s.line.entry.text$)
    END SELECT
    s.line.entry.text$ = ""
  ELSEIF s.line.entry.text$ = " " THEN
    s.line.entry.text$ = ""
  END IF
END SUB

' The cursor lands with the peg, ready for the next jump of a chain.
SUB jump_towards(s AS Session, dx, dy)
  LOCAL source = s.view.lifted, target = place_at(column_of(source) + 2 * dx, row_of(source) + 2 * dy)
  IF target = nowhere THEN refuse s, "that is off the board" : EXIT SUB
  try_jump s, Jump{source = source, target = target}
  IF s.view.lifted = nowhere THEN s.view.grid.column = column_of(target) : s.view.grid.row = row_of(target)
END SUB

SUB steer(s AS Session, c AS Controls)
  ' The mouse presses the buttons itself, and must not leave the cursor on one in passing.
  c.pointed AND= among(s.game.problem.holes, place_at((c.x - s.view.grid.x) \ board_pitch, (c.y - s.view.grid.y) \ board_pitch))
  LOCAL before = cursor_corner(s), picked = grid_picked(s.view.grid, c)
  LOCAL corner = cursor_corner(s), stepped = c.dx <> 0 OR c.dy <> 0
  ' A button covers two cells each way, but takes one step to cross.
  IF stepped AND corner <> no_corner AND corner = before THEN picked = grid_picked(s.view.grid, c)
  IF stepped OR picked THEN s.line.entry.text$ = ""
  IF stepped AND s.view.grid.moved THEN SFX sfx_move, -12
  ' Steering away turns down the offer to go back.
  IF (stepped OR picked) AND offers_to_go_back(s) THEN s.advised = FALSE
  IF picked AND corner = no_corner THEN
    pick s, cursor_place(s)
    s.dragging = c.click
  ELSEIF c.confirm AND corner <> no_corner THEN
    perform s, corner_actions(corner), c
  ELSEIF s.dragging AND NOT MOUSEHELD THEN
    s.dragging = FALSE
    IF s.view.lifted <> nowhere AND NOT among(s.game.pegs, cursor_place(s)) THEN pick s, cursor_place(s)
  END IF
END SUB

FUNCTION cursor_place(s AS Session)
  RETURN place_at(s.view.grid.column, s.view.grid.row)
END FUNCTION

FUNCTION cursor_corner(s AS Session)
  IF among(s.game.problem.holes, cursor_place(s)) THEN RETURN no_corner
  RETURN s.view.grid.column \ 4 + 2 * (s.view.grid.row \ 4)
END FUNCTION

SUB pick(s AS Session, place)
  IF stuck(s.game) THEN EXIT SUB
  IF place = s.view.lifted THEN
    undo s
  ELSEIF can_jump(s.game, place) THEN
    settle s.view
    s.view.lifted = place
    hush s
    SFX lift_sound
  ELSEIF among(s.game.pegs, place) THEN
    refuse s, $"the peg on {place_name$(place)} cannot jump"
  ELSEIF s.view.lifted = nowhere THEN
    refuse s, $"there is no peg on {place_name$(place)}"
  ELSE
    try_jump s, Jump{source = s.view.lifted, target = place}
  END IF
END SUB
