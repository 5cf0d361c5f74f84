' A match or a puzzle: the player's turns, the computer's, hints, undo and redo.
DEFINT a-z

CONST illegal$ = "ILLEGAL"
CONST least_thought = 24      ' Frames. An instant reply is easy to miss.
CONST result_frames = 30      ' A double tap must not wipe the result away.
CONST typed_hint_frames = 90  ' Time enough for an H to turn out to be a column.

ENUM no_hint, hint_coming, hint_shown

DIM attempt AS Attempt
hint = no_hint : hint_due = 0
notice$ = ""
stale = TRUE                  ' Whether the screen needs drawing again.

' Returns when the player leaves for the title.
SUB run_match()
  LOCAL command
  lay_out_board
  prepare_input
  begin_game
  DO
    IF computer_to_move() THEN
      command = computer_turn()
    ELSE
      show_match
      FRAME
      command = heard_command()
      IF hint = hint_coming THEN attend_to_hint
    END IF
    IF rewound(attempt) AND NOT game_over() THEN count_help
    IF command = menu_command THEN drop_hint : command = menu_command_chosen()
    IF command <> no_command THEN obey command
  LOOP UNTIL command = leave_command
END SUB

SUB begin_game()
  begin_attempt attempt
  move_age = party_frames
  drop_hint
  find_dangers
  notice$ = IF(game.puzzle = 0 AND NOT game.is_saved AND is_game_saved(), "Last is kept", "")
  stale = TRUE
END SUB

' After anything that changes the board.
SUB note_change()
  drop_hint
  IF rewound(attempt) THEN game.helped = TRUE : game.counted = TRUE
  IF game_over() THEN record_result
  save_game
  find_dangers
END SUB

SUB count_help()
  IF NOT game.helped THEN game.helped = TRUE : save_game
END SUB

SUB obey(command)
  notice$ = "" : move_line.entry.text$ = "" : stale = TRUE
  SELECT CASE command
    CASE place_command: attempt_move wanted_point
    CASE undo_command: undo_turn
    CASE redo_command: redo_turn
    CASE hint_command: ask_for_hint
    CASE swap_command: swap_colours
    CASE print_command: PRINT #8, move_list$() : notice$ = "Printed"
    CASE restart_command, again_command: play_again
    CASE warn_command: switch_warnings : notice$ = IF(warns(), "Warnings on", "Warnings off")
    CASE music_command: switch_music
    CASE leave_command: drop_hint
  END SELECT
END SUB

SUB attempt_move(point)
  IF NOT legal(point) THEN notice$ = illegal$ : SFX sfx_wrong : EXIT SUB
  cursor.column = point MOD size : cursor.row = point \ size
  play_stone point
END SUB

SUB play_stone(point)
  sound_stone point, side_to_move()
  make_move point
  ERASE game.undone
  note_change
  notice$ = "" : move_age = 0
  IF game_over() THEN sound_ending
END SUB

' Gives the command that broke in, if one did. The computer then thinks afresh.
FUNCTION computer_turn()
  LOCAL command
  show_match
  start_thinking @choose_move
  DO
    FRAME
    command = command_while_thinking()
    hurried OR= command = resume_command
    tick_clock
    IF command = undo_command OR command = menu_command THEN CANCEL thinker : RETURN command
    ' A level that searches plays worse in a hurry.
    IF hurried AND RUNNING(thinker) THEN count_help
    show_match
    draw_thinking frames_thought
  LOOP WHILE RUNNING(thinker) OR (frames_thought < least_thought AND NOT hurried)
  play_stone thought
  RETURN no_command
END FUNCTION

SUB ask_for_hint()
  IF game_over() OR hint <> no_hint THEN EXIT SUB
  start_thinking @choose_hint
  hint = hint_coming
  hint_due = IF(player.key$ = "H" AND NOT move_line.steering, typed_hint_frames, 0)
END SUB

SUB attend_to_hint()
  tick_clock
  IF RUNNING(thinker) OR frames_thought < hint_due THEN EXIT SUB
  hint = hint_shown : stale = TRUE
  count_help
  SFX sfx_hint
  IF thought = nowhere THEN EXIT SUB
  cursor.column = thought MOD size : cursor.row = thought \ size
  on_buttons = FALSE : move_line.steering = TRUE
END SUB

SUB drop_hint()
  CANCEL thinker
  hint = no_hint
END SUB

' Takes back a move, and against the computer goes back to the player's last turn.
SUB undo_turn()
  IF COUNT(game.moves) <= game.given + IF(game.computer = black_side, 1, 0) THEN SFX sfx_wrong : EXIT SUB
  unmake_move
  IF computer_to_move() THEN unmake_move
  ' Trying another line is part of solving a puzzle.
  game.helped OR= game.puzzle = 0
  note_change
  move_age = party_frames
  SFX sfx_undo
END SUB

SUB redo_turn()
  IF COUNT(game.undone) = 0 THEN SFX sfx_wrong : EXIT SUB
  remake_move
  IF computer_to_move() AND COUNT(game.undone) > 0 THEN remake_move
  note_change
  move_age = 0
  sound_stone last_move(), game.stones(last_move())
END SUB

SUB swap_colours()
  IF game.puzzle > 0 THEN notice$ = "Not here" : EXIT SUB
  change_sides
  game.helped OR= COUNT(game.moves) > 1
  ERASE game.undone
  IF NOT game_over() THEN note_change
END SUB

SUB change_sides()
  IF game.computer = nobody THEN game.swapped = NOT game.swapped ELSE game.computer = other_side(game.computer)
END SUB

' After a finished match the colours change hands, and after a solved puzzle comes the next.
SUB play_again()
  LOCAL solved = game.winner = black_side, helped = game.helped, swapped
  IF game.puzzle > 0 THEN
    start_puzzle IF(solved, game.puzzle MOD COUNT(puzzles) + 1, game.puzzle)
    game.helped = helped AND NOT solved
  ELSE
    IF game_over() THEN change_sides
    swapped = game.swapped
    new_game game.level, game.computer, size
    game.swapped = swapped
  END IF
  on_buttons = FALSE
  begin_game
END SUB

' Draws only while something moves or has changed.
SUB show_match()
  LOCAL party = game.winner <> nobody AND move_age <= party_frames, waiting = NOT (game_over() OR computer_to_move())
  IF stale OR party OR move_age <= ripple_frames THEN
    draw_board aimed_point()
    IF waiting THEN draw_advice
    IF party AND game.winner <> game.computer THEN celebrate
    draw_side_panel
    IF game_over() THEN draw_result move_line.entry.text$
    IF computer_to_move() THEN draw_thinking 0
    IF waiting THEN draw_waiting move_line.entry
  END IF
  stale = FALSE
  move_age += 1
END SUB

SUB draw_advice()
  FOR EACH point IN dangers
    IF warns() THEN draw_warning point
  NEXT
  IF hint = hint_shown AND thought <> nowhere THEN draw_hint thought
END SUB

' The point that is being typed, or else the cursor's.
FUNCTION aimed_point()
  IF game_over() OR computer_to_move() OR on_buttons THEN RETURN nowhere
  IF move_line.entry.text$ <> "" THEN RETURN point_named(move_line.entry.text$)
  RETURN point_at(cursor.column, cursor.row)
END FUNCTION
