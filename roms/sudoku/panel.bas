' The panel beside the grid: a keypad, nine buttons and a message. Keys, pads and the mouse all
' come out of read_command$ as the key that means the same, so a screen handles each command once.
DEFINT a-z
INCLUDE "lib/dialog.bas"
INCLUDE "lib/music.bas"
INCLUDE "board.bas"

CONST panel_x = 194, panel_width = 124, keypad_y = 21, key_size = 20
CONST no_button = -1, middle_key = 4
CONST message_column = 26, message_row = 17, message_width = 14
CONST enter$ = CHR$(13), rub_out$ = CHR$(127), menu$ = CHR$(9)

TYPE Button
  x, y, width, height
  label$                      ' Its key's letter is in [brackets]. Without one, it opens the menu.
  command$
END TYPE

DIM player AS Controls, buttons() AS Button
DIM play_labels$() = ["[N]otes", "[E]rase", "[U]ndo", "[H]int", "[R]edo", "[F]ill", "[A]nswer", "[P]rint", "Menu"]
focus = no_button             ' The button that the D-pad is on, when it has left the grid.
hovered = no_button
pencilling = FALSE
heading$ = "" : message$ = "" : heading_colour = white
stale = TRUE                  ' The screen needs drawing again.

' Takes nine labels. The first three stand beside the keypad.
SUB make_panel(labels$())
  ERASE buttons
  FOR i = 0 TO 8
    add_button $"[{i + 1}]", key_size * (i MOD 3), key_size * (i \ 3), key_size, key_size
  NEXT
  FOR i = 0 TO 2
    add_button labels$(i), 62, key_size * i, 62, key_size
  NEXT
  FOR i = 0 TO 5
    add_button labels$(3 + i), 62 * (i MOD 2), 61 + 13 * (i \ 2), 60 + 2 * (i MOD 2), 13
  NEXT
  focus = no_button : hovered = no_button : pencilling = FALSE : stale = TRUE
  clear_lights
END SUB

SUB add_button(label$, x, y, width, height)
  LOCAL command$ = IF(INSTR(label$, "[") = 0, menu$, MID$(label$, INSTR(label$, "[") + 1, 1))
  APPEND buttons, Button{x = panel_x + x, y = keypad_y + y, width = width - 1, height = height - 1, label$ = label$, command$ = command$}
END SUB

SUB say(title$, text$, colour)
  heading$ = title$ : message$ = text$ : heading_colour = colour
  stale = TRUE
END SUB

' Moves the cursor or the focus, and gives this frame's command, or "".
' The arguments are the commands of a pad's x and y.
FUNCTION read_command$(extra$, hint$)
  read_controls player
  IF acted(player) THEN stale = TRUE
  SELECT CASE asked_action(player)
    CASE extra_action: RETURN extra$
    CASE hint_action: IF player.key$ = "" THEN RETURN hint$
    CASE undo_action: RETURN "U"
    CASE redo_action: RETURN "R"
    CASE menu_action: RETURN menu$
  END SELECT
  IF player.pointed THEN follow_mouse
  IF player.click AND hovered <> no_button THEN RETURN buttons(hovered).command$
  IF focus <> no_button THEN RETURN panel_command$()
  RETURN grid_command$()
END FUNCTION

SUB follow_mouse
  LOCAL before = hovered
  hovered = no_button
  FOR i = 0 TO UBOUND(buttons)
    IF pointing_at(player, buttons(i).x, buttons(i).y, buttons(i).width + 1, buttons(i).height + 1) THEN hovered = i
  NEXT
  IF player.click THEN focus = no_button
  stale OR= player.click OR hovered <> before
END SUB

FUNCTION grid_command$()
  ' Only a click moves the cursor, so that the mouse can cross the grid to the keypad.
  player.pointed = player.click
  LOCAL picked = grid_picked(board, player)
  IF board.moved THEN SFX sfx_tick
  IF player.enter THEN RETURN enter$
  IF player.backspace THEN RETURN rub_out$
  IF player.cancel THEN RETURN "E"
  IF picked AND NOT player.click AND player.key$ <> " " THEN open_keypad : RETURN ""
  RETURN typed_command$()
END FUNCTION

FUNCTION typed_command$()
  RETURN IF(player.key$ > " " AND player.key$ <= "~", player.key$, "")
END FUNCTION

SUB open_keypad
  focus = middle_key : hovered = no_button
  SFX sfx_move
END SUB

FUNCTION panel_command$()
  LOCAL command$ = typed_command$()
  IF player.dx <> 0 OR player.dy <> 0 THEN focus = next_button(player.dx, player.dy) : SFX sfx_tick
  IF player.cancel THEN focus = no_button : SFX sfx_back : RETURN ""
  IF player.confirm THEN command$ = buttons(focus).command$
  ' Commands that are often wanted twice running keep the focus.
  IF command$ <> "" AND INSTR("NURHA", command$) = 0 AND NOT (pencilling AND focus < 9) THEN focus = no_button
  RETURN command$
END FUNCTION

' The nearest button that way, preferring one that is straight ahead.
FUNCTION next_button(dx, dy)
  LOCAL best = focus, nearest = 9999, across, down, distance
  FOR i = 0 TO UBOUND(buttons)
    across = buttons(i).x + buttons(i).width \ 2 - buttons(focus).x - buttons(focus).width \ 2
    down = buttons(i).y - buttons(focus).y
    distance = ABS(across) + IF(dy <> 0, 4, 8) * ABS(down)
    IF (dy * down > 0 OR (dy = 0 AND dx * across > 9)) AND distance < nearest THEN best = i : nearest = distance
  NEXT
  RETURN best
END FUNCTION

' Gives the command for the item that was chosen, or "".
FUNCTION menu_command$(clearing$)
  CONST music_item = 3
  LOCAL m AS Menu, choice, commands$() = ["", "C", "", "M"]
  list_menu m, ["Go on", clearing$, music_label$(), "Title screen"], 10
  m.paper = black
  WHILE choice = 0
    draw_dialog m, "MENU"
    FRAME
    read_controls player
    choice = dialog_choice(m, player)
  WEND
  stale = TRUE : hovered = no_button
  IF choice = music_item THEN switch_music
  RETURN IF(choice = dismissed, "", commands$(choice - 1))
END FUNCTION

SUB draw_screen(title$, corner$, prompt$)
  CLS blue
  draw_board cursor_cell()
  put_text message_column - 1, 2, " " + title$, yellow, blue
  put_text 40 - LEN(corner$), 2, corner$, white, blue
  FOR i = 0 TO UBOUND(buttons)
    draw_button buttons(i), i
  NEXT
  RECOLOUR
  draw_message
  draw_prompt prompt$
  stale = ripple_left > 0
END SUB

SUB draw_button(b AS Button, index)
  LOCAL face = bright_blue, ink = white, accent = yellow
  IF index < 9 THEN face = white : ink = bright_blue
  IF index < 9 AND times_used(index + 1) >= 9 THEN face = grey : ink = blue
  IF pencilling AND b.command$ = "N" THEN face = bright_green : ink = black : accent = black
  IF index = focus OR index = hovered THEN face = yellow : ink = black : accent = bright_red
  rounded_box b.x, b.y + 1, b.width, b.height - 1, black
  rounded_box b.x, b.y, b.width, b.height - 1, face
  IF index >= 9 THEN
    CAMERA -b.x - b.width \ 2 + 4 * (LEN(b.label$) - IF(b.command$ = menu$, 0, 2)), -b.y - (b.height - 8) \ 2
    put_accented 1, 1, b.label$, ink, accent, face
    CAMERA
  ELSEIF pencilling THEN
    draw_marks 1 << index, blue, no_paper, b.x - index MOD 3, b.y - index \ 3
  ELSE
    RECOLOUR white, ink
    SPRITE numerals, b.x + 5, b.y + 3, index
  END IF
END SUB

FUNCTION times_used(digit)
  LOCAL times
  FOR cell = 0 TO last_cell
    IF digits(cell) = digit THEN times += 1
  NEXT
  RETURN times
END FUNCTION

SUB draw_message
  rounded_box panel_x, 123, panel_width - 1, 66, heading_colour
  rounded_box panel_x + 1, 124, panel_width - 3, 64, black
  put_text message_column, message_row, heading$, heading_colour, black
  TEXTBOX 8 * message_column - 8, 8 * message_row + 3, 8 * message_width, message$, white
END SUB

SUB draw_prompt(text$)
  prompt_line 25, text$, sky, yellow, blue
END SUB

SUB print_grid
  PRINT #8, grid_text$(digits())
  SFX sfx_coin
END SUB
