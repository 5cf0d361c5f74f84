' A match: the player's turns, the computer's, undo and the game menu.
DEFINT a-z

CONST illegal$ = "ILLEGAL"
CONST least_thought = 24      ' Frames. An instant reply is easy to miss.
CONST result_frames = 30      ' A double tap must not wipe the result away.
CONST no_command = 0, resume_command = 1, undo_command = 2, swap_command = 3
CONST print_command = 4, restart_command = 5, leave_command = 6, menu_command = 7

DIM move_line AS MoveLine
DIM kept_game AS Game         ' As it was before the last letter, in case that began a typed move.
notice$ = ""
command = no_command          ' Asked for, and not yet carried out.
second_pad = FALSE            ' Whether pad 2 has joined in.
stale = TRUE                  ' Whether the screen needs drawing again.

' Returns when the player leaves for the title.
SUB run_match()
  make_grid cursor, board_x, board_y, size, size, pitch
  make_move_line move_line, 8
  notice$ = "" : command = no_command : second_pad = FALSE : stale = TRUE
  move_age = party_frames
  DO
    IF computer_to_move() THEN
      take_computer_turn
    ELSE
      show_match
      FRAME
      hear_player
    END IF
    IF command = menu_command THEN command = chosen_from_menu()
    IF command = leave_command THEN EXIT SUB
    obey_command
  LOOP
END SUB

SUB hear_player()
  player.pad = pad_to_hear()
  read_move_controls move_line, player
  IF NOT (acted(player) OR player.pointed) THEN EXIT SUB
  stale = TRUE
  IF acted(player) THEN notice$ = ""
  ' U undoes at once, but "u5" is only a wrong move, and must change nothing.
  IF move_line.on_trial THEN kept_game = game
  IF move_line.take_back AND game.count <> kept_game.count THEN game = kept_game : save_game
  ' Neither a Space that hurried the computer nor an Enter straight after P is meant for the cursor.
  IF player.key$ = " " OR (player.enter AND move_line.shortcut$ = "P") THEN player.confirm = FALSE
  command = asked_command()
  IF command <> no_command THEN EXIT SUB
  IF line_entered(move_line.entry, player) THEN
    IF move_line.entry.text$ = "UNDO" THEN command = undo_command ELSE attempt_move point_named(move_line.entry.text$)
  ELSEIF grid_picked(cursor, player) THEN
    IF NOT game_over() THEN
      attempt_move point_at(cursor.column, cursor.row)
    ELSEIF move_age > result_frames THEN
      command = restart_command
    END IF
  ELSEIF cursor.moved THEN
    move_line.entry.text$ = ""
  END IF
  move_line.entry.text$ = TRIM$(move_line.entry.text$)
END SUB

' Two players share a pad until pad 2 is touched. From then on it has white.
FUNCTION pad_to_hear()
  second_pad = (second_pad OR PRESSED("any", 2)) AND PLUGGED(2)
  IF game.level <> two_players OR game_over() OR NOT second_pad THEN RETURN 0
  IF side_to_move() = black_side AND NOT PLUGGED(1) THEN RETURN 0
  RETURN side_to_move()
END FUNCTION

FUNCTION asked_command()
  IF player.cancel OR (player.click AND over_button(undo_row)) THEN RETURN undo_command
  IF player.key$ = CHR$(9) OR player.button$ = "x" OR (player.click AND over_button(menu_row)) THEN RETURN menu_command
  IF move_line.entry.text$ = "" AND player.key$ = "U" THEN RETURN undo_command
  IF move_line.entry.text$ = "" AND player.key$ = "P" THEN RETURN print_command
  RETURN no_command
END FUNCTION

SUB attempt_move(point)
  move_line.entry.text$ = ""
  IF legal(point) THEN
    cursor.column = point MOD size : cursor.row = point \ size
    play_stone point
  ELSE
    notice$ = illegal$
    SFX sfx_wrong
  END IF
END SUB

SUB play_stone(point)
  sound_stone point, side_to_move()
  make_move point
  save_game
  notice$ = "" : move_age = 0
  IF game_over() THEN sound_ending
END SUB

SUB take_computer_turn()
  show_match
  FRAME    ' The press that began this turn must not also interrupt it.
  LOCAL point = computer_move()
  think_until least_thought
  ' At least one FRAME, so that the next drawing has a whole budget and cannot tear.
  DO
    FRAME
  LOOP UNTIL must_stop()
  IF command = no_command THEN play_stone point
END SUB

' The engine calls this once a frame. Typed keys stay in the buffer for the player's turn,
' so U and X need only cut the thinking short. After the menu, the computer thinks afresh.
FUNCTION interrupted_while_thinking()
  player.x = MOUSEX : player.y = MOUSEY
  LOCAL click = MOUSEPRESSED, hurry = pressed_while_thinking("a")
  IF PRESSED("b", 0) AND held_by_typing("b") THEN
    hurry OR= move_line.steering
  ELSEIF pressed_while_thinking("b") OR MOUSEPRESSED("right") OR (click AND over_button(undo_row)) THEN
    command = undo_command
  END IF
  IF pressed_while_thinking("x") OR (click AND over_button(menu_row)) THEN command = menu_command
  IF KEYPRESSED("tab") THEN command = menu_command : CLEAR INPUT
  show_match
  draw_thinking frames_thought()
  RETURN command <> no_command OR hurry OR click OR KEYPRESSED("space") OR KEYPRESSED("u")
END FUNCTION

' A button's key counts only for a player who steers, and must not act again from the buffer.
FUNCTION pressed_while_thinking(button$)
  IF NOT PRESSED(button$, 0) THEN RETURN FALSE
  IF NOT held_by_key(button$) THEN RETURN TRUE
  IF move_line.steering THEN CLEAR INPUT
  RETURN move_line.steering
END FUNCTION

SUB obey_command()
  IF command = no_command THEN EXIT SUB
  notice$ = "" : move_line.entry.text$ = "" : stale = TRUE
  SELECT CASE command
    CASE undo_command: undo_turn
    CASE swap_command: swap_colours
    CASE print_command: PRINT #8, move_list$() : notice$ = "Printed"
    CASE restart_command: new_game game.level, game.computer
  END SELECT
  command = no_command
END SUB

' Takes back a move, and against the computer goes back to the player's last turn.
SUB undo_turn()
  IF game.count = 0 OR (game.count = 1 AND game.computer = black_side) THEN SFX sfx_wrong : EXIT SUB
  unmake_move
  IF computer_to_move() THEN unmake_move
  save_game
  move_age = party_frames
  SFX sfx_undo
END SUB

SUB swap_colours()
  IF game.computer = nobody THEN notice$ = "Swap seats!" : EXIT SUB
  game.computer = other_side(game.computer)
  IF game.count > 0 AND NOT game_over() THEN save_game
END SUB

' The items are in the order of the commands.
FUNCTION chosen_from_menu()
  LOCAL options AS Menu, choice
  make_menu options, "Play on|Undo|Swap colours|Print moves|New game|Title screen", 8
  options.column = 6 : options.paper = black : options.bar = orange : options.accent = orange
  player.typing = FALSE : player.pad = 0
  draw_board nowhere
  draw_side_panel
  draw_panel 4, 6, options.width + 4, 15, yellow, black
  DO
    draw_menu options
    FRAME
    read_controls player
    IF player.cancel OR player.key$ = CHR$(9) OR player.button$ = "x" THEN RETURN resume_command
    choice = menu_choice(options, player)
  LOOP UNTIL choice > 0
  RETURN choice
END FUNCTION

' Draws everything while something moves, and otherwise only the move line.
SUB show_match()
  LOCAL party = game.winner <> nobody AND move_age <= party_frames
  IF stale OR party OR move_age <= ripple_frames THEN
    draw_board aimed_point()
    IF party AND game.winner <> game.computer THEN celebrate
    draw_side_panel
    IF game_over() THEN draw_result move_line.entry.text$, notice$
    IF computer_to_move() THEN draw_thinking 0
  END IF
  IF NOT (game_over() OR computer_to_move()) THEN draw_waiting move_line.entry, notice$
  stale = FALSE
  move_age += 1
END SUB

' The point that is being typed, or else the cursor's.
FUNCTION aimed_point()
  IF game_over() OR computer_to_move() THEN RETURN nowhere
  IF move_line.entry.text$ <> "" THEN RETURN point_named(move_line.entry.text$)
  RETURN point_at(cursor.column, cursor.row)
END FUNCTION
