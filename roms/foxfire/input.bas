' Turns pads, keys and the mouse into the three buttons that the rules know.
DEFINT a-z

CONST pointer_slack = 10, pointer_rise = 28   ' Pixels beside the fox that mean "run", and above it "jump".

stale_jump = FALSE : stale_click = FALSE
uses_mouse = FALSE

' The press that closed a menu is no move.
SUB ignore_held_buttons
  stale_jump = TRUE : stale_click = TRUE
  uses_mouse = MOUSEHELD
END SUB

FUNCTION held_buttons()
  LOCAL buttons = 0
  LOCAL jumping = HELD("a", 0) OR spare_key_held(" ") OR KEYHELD("up") OR held_by_key("up") OR spare_key_held("w")
  stale_jump AND= jumping
  stale_click AND= MOUSEHELD
  IF HELD("left", 0) OR spare_key_held("a") THEN buttons += left_button
  IF HELD("right", 0) OR spare_key_held("d") THEN buttons += right_button
  IF jumping AND NOT stale_jump THEN buttons += jump_button
  uses_mouse = MOUSEHELD OR (uses_mouse AND buttons = 0)
  IF MOUSEHELD AND NOT stale_click THEN buttons OR= pointer_buttons(hero)
  RETURN buttons
END FUNCTION

' The fox runs towards the pointer, and keeps jumping while that is above it. In the air it is
' measured from where the jump began, so a low pointer cuts a jump short and a high one does not.
FUNCTION pointer_buttons(f AS Fox)
  LOCAL across = MOUSEX + camera_x - f.x \ fine, buttons = 0
  LOCAL above = IF(f.dy < 0, eye_level, f.y \ fine) - (MOUSEY + camera_y)
  LOCAL must_let_go = (f.grounded OR f.wall <> 0) AND (f.buttons AND jump_button) <> 0
  IF across < -pointer_slack THEN buttons = left_button
  IF across > pointer_slack THEN buttons = right_button
  IF above > pointer_rise AND NOT must_let_go THEN buttons += jump_button
  RETURN buttons
END FUNCTION

FUNCTION points_at_menu()
  RETURN pointing_at(player, 280, 0, 40, 28)
END FUNCTION

SUB draw_menu_button
  rounded_box 284, 16, 36, 10, black
  TEXT 286, 17, "MENU", IF(points_at_menu(), yellow, white)
END SUB
