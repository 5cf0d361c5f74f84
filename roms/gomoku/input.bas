' Turns keys, pads and the mouse into a command for the match.
DEFINT a-z

' The first eight are the game menu's items, in order.
ENUM no_command, resume_command, undo_command, swap_command, print_command, restart_command, leave_command,
    warn_command, music_command, menu_command, redo_command, hint_command, again_command, place_command

DIM move_line AS MoveLine
DIM kept_game AS Game         ' As it was before the last letter, in case that began a typed move.
DIM buttons AS Grid, button_commands() = [undo_command, hint_command, menu_command, redo_command]
on_buttons = FALSE            ' The cursor has left the board by its right edge.
second_pad = FALSE            ' Whether pad 2 has joined in.
wanted_point = nowhere        ' For place_command.

SUB prepare_input()
  make_move_line move_line, 8
  move_line.words$ = ["UNDO", "REDO"]
  move_line.patient$ = "H"
  make_grid buttons, panel_x - 4, 165, 2, 2, 52
  buttons.cell_height = 16
  on_buttons = FALSE : second_pad = FALSE
END SUB

FUNCTION heard_command()
  player.pad = pad_to_hear()
  read_move_controls move_line, player
  IF NOT (acted(player) OR player.pointed) THEN RETURN no_command
  stale = TRUE
  IF acted(player) THEN notice$ = ""
  IF move_line.on_trial THEN kept_game = game
  IF move_line.take_back THEN take_letter_back
  ' Neither a Space that hurried the computer nor an Enter straight after P is meant for the cursor.
  IF player.key$ = " " OR (player.enter AND move_line.shortcut$ = "P") THEN player.confirm = FALSE
  LOCAL command = shortcut_command()
  IF command <> no_command THEN RETURN command
  IF line_entered(move_line.entry, player) THEN RETURN typed_command(move_line.entry.text$)
  move_line.entry.text$ = TRIM$(move_line.entry.text$)
  RETURN steered_command()
END FUNCTION

' U undoes at once, but "u5" is only a wrong move and must change nothing; and "h8" asks for no hint.
SUB take_letter_back()
  drop_hint
  IF move_line.shortcut$ = "T" THEN switch_warnings
  IF COUNT(game.moves) <> COUNT(kept_game.moves) THEN game = kept_game : note_change
END SUB

' Two players share a pad until pad 2 is touched. From then on it is the second player's.
FUNCTION pad_to_hear()
  second_pad = (second_pad OR PRESSED("any", 2)) AND PLUGGED(2)
  IF game.level <> two_players OR game_over() OR NOT second_pad THEN RETURN 0
  IF seat_of(side_to_move()) = 1 AND NOT PLUGGED(1) THEN RETURN 0
  RETURN seat_of(side_to_move())
END FUNCTION

FUNCTION shortcut_command()
  IF player.click AND pointed_button() <> nowhere THEN RETURN button_commands(pointed_button())
  IF player.cancel AND on_buttons THEN on_buttons = FALSE : RETURN resume_command
  IF player.cancel THEN RETURN undo_command
  IF player.key$ > " " AND move_line.entry.text$ <> "" THEN RETURN no_command
  IF player.key$ = "P" THEN RETURN print_command
  IF player.key$ = "T" THEN RETURN warn_command
  SELECT CASE asked_action(player)
    CASE undo_action: RETURN undo_command
    CASE redo_action: RETURN redo_command
    CASE hint_action: RETURN hint_command
    CASE menu_action: RETURN menu_command
    CASE extra_action: RETURN warn_command
  END SELECT
  RETURN no_command
END FUNCTION

FUNCTION typed_command(text$)
  SELECT CASE text$
    CASE "UNDO": RETURN undo_command
    CASE "REDO": RETURN redo_command
    CASE "M": RETURN leave_command
  END SELECT
  wanted_point = point_named(text$)
  RETURN place_command
END FUNCTION

FUNCTION steered_command()
  LOCAL picked
  IF player.pointed THEN on_buttons = FALSE
  IF player.dx <> 0 OR player.dy <> 0 THEN move_line.entry.text$ = ""
  IF on_buttons THEN
    on_buttons = player.dx >= 0 OR buttons.column > 0
    picked = grid_picked(buttons, player)
    RETURN IF(picked, button_commands(marked_button()), no_command)
  END IF
  IF player.dx > 0 AND (cursor.column = size - 1 OR game_over()) THEN
    on_buttons = TRUE : buttons.column = 0 : buttons.row = 1
    RETURN no_command
  END IF
  picked = grid_picked(cursor, player)
  IF cursor.moved THEN move_line.entry.text$ = ""
  wanted_point = point_at(cursor.column, cursor.row)
  IF game_over() THEN RETURN IF((picked OR player.click) AND move_age > result_frames, again_command, no_command)
  RETURN IF(picked, place_command, no_command)
END FUNCTION

FUNCTION pointed_button()
  IF NOT pointing_at(player, buttons.x, buttons.y, 2 * buttons.cell_width, 2 * buttons.cell_height) THEN RETURN nowhere
  RETURN (player.x - buttons.x) \ buttons.cell_width + 2 * ((player.y - buttons.y) \ buttons.cell_height)
END FUNCTION

FUNCTION marked_button()
  IF on_buttons THEN RETURN buttons.column + 2 * buttons.row
  RETURN IF(player.on_pad, nowhere, pointed_button())
END FUNCTION

' While the computer thinks, typed keys stay in the buffer for the player's turn, so U and X need
' only cut the thinking short. resume_command does that.
FUNCTION command_while_thinking()
  player.x = MOUSEX : player.y = MOUSEY
  LOCAL clicked = no_command
  IF MOUSEPRESSED THEN clicked = IF(pointed_button() = nowhere, resume_command, button_commands(pointed_button()))
  IF KEYPRESSED("tab") THEN CLEAR INPUT : RETURN menu_command
  IF pressed_while_thinking("select") OR clicked = menu_command THEN RETURN menu_command
  IF PRESSED("b", 0) AND held_by_typing("b") THEN RETURN IF(move_line.steering, resume_command, no_command)
  IF pressed_while_thinking("b") OR pressed_while_thinking("l") OR MOUSEPRESSED("right") OR clicked = undo_command THEN RETURN undo_command
  IF pressed_while_thinking("a") OR clicked = resume_command OR KEYPRESSED("space") OR KEYPRESSED("u") THEN RETURN resume_command
  RETURN no_command
END FUNCTION

' A button's key counts only for a player who steers, and must not act again from the buffer.
FUNCTION pressed_while_thinking(button$)
  IF NOT PRESSED(button$, 0) THEN RETURN FALSE
  IF NOT held_by_key(button$) THEN RETURN TRUE
  IF move_line.steering THEN CLEAR INPUT
  RETURN move_line.steering
END FUNCTION

FUNCTION menu_command_chosen()
  LOCAL options AS Menu, choice
  make_dark_menu options, ["Play on", "Undo", "Swap colours", "Print moves", IF(game.puzzle > 0, "Try again", "New game"),
    "Title screen", IF(warns(), "Warnings: on", "Warnings: off"), music_label$()], 7
  options.column = 5
  player.typing = FALSE : player.pad = 0
  draw_board nowhere
  draw_side_panel
  WHILE choice = 0
    draw_dialog options, "MENU"
    FRAME
    read_controls player
    choice = dialog_choice(options, player)
  WEND
  RETURN IF(choice = dismissed, resume_command, choice)
END FUNCTION
