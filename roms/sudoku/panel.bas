' The panel beside the grid: a keypad, nine buttons and a message. Keys, pads and the mouse all
' come out of read_command$ as the key that means the same, so a screen handles each command once.
DEFINT a-z
INCLUDE "lib/controls.bas"
INCLUDE "lib/sounds.bas"
INCLUDE "board.bas"

CONST panel_x = 194, panel_width = 124, keypad_y = 21, key_size = 20
CONST last_button = 17, no_button = -1, middle_key = 4
CONST message_column = 26, message_row = 17, message_width = 14
CONST enter$ = CHR$(13), rub_out$ = CHR$(127)

TYPE Button
  x, y, width, height
  label$                      ' Its key's letter is in [brackets].
  command$
END TYPE

DIM player AS Controls, buttons(last_button) AS Button
focus = no_button             ' The button that the D-pad is on, when it has left the grid.
hovered = no_button
pencilling = FALSE
heading$ = "" : message$ = "" : heading_colour = white
stale = TRUE                  ' The screen needs drawing again.

' Takes nine labels, each followed by "|". The first three stand beside the keypad.
SUB make_panel(labels$)
  FOR i = 0 TO 8
    place_button buttons(i), key_size * (i MOD 3), key_size * (i \ 3), key_size, key_size
    buttons(i).command$ = number$(i + 1)
    IF i < 3 THEN
      place_button buttons(9 + i), 62, key_size * i, 62, key_size
    ELSE
      place_button buttons(9 + i), 62 * ((i - 3) MOD 2), 61 + 13 * ((i - 3) \ 2), 60 + 2 * ((i - 3) MOD 2), 13
    END IF
    label_button buttons(9 + i), LEFT$(labels$, INSTR(labels$, "|") - 1)
    labels$ = MID$(labels$, INSTR(labels$, "|") + 1)
  NEXT
  focus = no_button : hovered = no_button : pencilling = FALSE : stale = TRUE
  clear_lights
END SUB

SUB place_button(b AS Button, x, y, width, height)
  b.x = panel_x + x : b.y = keypad_y + y : b.width = width - 1 : b.height = height - 1
END SUB

SUB label_button(b AS Button, label$)
  b.label$ = label$
  b.command$ = UPPER$(MID$(label$, INSTR(label$, "[") + 1, 1))
END SUB

SUB say(title$, text$, colour)
  heading$ = title$ : message$ = text$ : heading_colour = colour
  stale = TRUE
END SUB

' Moves the cursor or the focus, and gives this frame's command, or "".
' shortcuts$ has the commands of a pad's x, y, l and r.
FUNCTION read_command$(shortcuts$)
  read_controls player
  IF acted(player) THEN stale = TRUE
  FOR i = 1 TO 4
    IF player.button$ = MID$("xylr", i, 1) THEN RETURN MID$(shortcuts$, i, 1)
  NEXT
  IF player.pointed THEN follow_mouse
  IF player.click AND hovered <> no_button THEN RETURN buttons(hovered).command$
  IF focus <> no_button THEN RETURN panel_command$()
  RETURN grid_command$()
END FUNCTION

SUB follow_mouse
  LOCAL before = hovered
  hovered = no_button
  FOR i = 0 TO last_button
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
  IF player.key$ > " " AND player.key$ <= "~" THEN RETURN player.key$
  RETURN ""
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
  FOR i = 0 TO last_button
    across = buttons(i).x + buttons(i).width \ 2 - buttons(focus).x - buttons(focus).width \ 2
    down = buttons(i).y - buttons(focus).y
    IF dy <> 0 THEN distance = 4 * ABS(down) + ABS(across) ELSE distance = ABS(across) + 8 * ABS(down)
    IF (dy * down > 0 OR (dy = 0 AND dx * across > 9)) AND distance < nearest THEN best = i : nearest = distance
  NEXT
  RETURN best
END FUNCTION

SUB draw_screen(title$, corner$, prompt$)
  CLS blue
  draw_board
  put_text message_column - 1, 2, " " + title$, yellow, blue
  put_text 40 - LEN(corner$), 2, corner$, white, blue
  FOR i = 0 TO last_button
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
    CAMERA -b.x - b.width \ 2 + 4 * (LEN(b.label$) - 2), -b.y - (b.height - 8) \ 2
    put_accented 1, 1, b.label$, ink, accent, face
    CAMERA
  ELSEIF pencilling THEN
    draw_marks 1 << index, 0, b.x - index MOD 3, b.y - index \ 3
  ELSE
    RECOLOUR white, ink
    SPRITE numerals, b.x + 5, b.y + 3, index
  END IF
END SUB

FUNCTION times_used(digit)
  LOCAL count
  FOR cell = 0 TO last_cell
    IF digits(cell) = digit THEN count += 1
  NEXT
  RETURN count
END FUNCTION

SUB draw_message
  LOCAL rest$ = message$, length
  rounded_box panel_x, 123, panel_width - 1, 66, heading_colour
  rounded_box panel_x + 1, 124, panel_width - 3, 64, black
  put_text message_column, message_row, heading$, heading_colour, black
  FOR row = 1 TO 5
    length = message_width
    WHILE length < LEN(rest$) AND length > 1 AND MID$(rest$, length + 1, 1) <> " "
      length -= 1
    WEND
    TEXT 8 * message_column - 8, 8 * message_row - 6 + 9 * row, LEFT$(rest$, length), white
    rest$ = MID$(rest$, length + 2)
  NEXT
END SUB

SUB draw_prompt(text$)
  prompt_line 25, text$, sky, yellow, blue
END SUB

SUB print_grid
  PRINT #8, grid_text$(digits())
  SFX sfx_coin
END SUB
