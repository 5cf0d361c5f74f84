' Draws the panel beside the board: the players, whose turn it is, the move line and the buttons.
DEFINT a-z

CONST panel_column = 28, panel_x = 8 * panel_column - 8, panel_width = 96
CONST status_row = 10, notes_row = 16

SUB draw_side_panel()
  LOCAL labels$() = ["Undo", "Hint", "Menu", "Redo"], actions() = [undo_action, hint_action, menu_action, redo_action]
  rounded_box panel_x - 8, 2, panel_width + 14, 197, cyan
  rounded_box panel_x - 7, 3, panel_width + 12, 195, black
  draw_player black_side, 2
  draw_player white_side, 6
  LINE panel_x, 8 * notes_row - 3, panel_x + panel_width - 2, 8 * notes_row - 3, blue
  IF game.puzzle > 0 THEN draw_puzzle_notes ELSE draw_recent_moves
  FOR n = 0 TO UBOUND(labels$)
    draw_button cell_x(buttons, n MOD 2), cell_y(buttons, n \ 2), labels$(n), action_name$(player, actions(n)), n = marked_button()
  NEXT
END SUB

' A card with the side's stone, who plays it and their wins, lit on its turn or when it has won.
SUB draw_player(side, row)
  LOCAL y = 8 * row - 8, wins$ = number$(tally(game.level, seat_of(side)))
  LOCAL edge = IF(side = game.winner, bright_green, IF(side = side_to_move() AND NOT game_over(), yellow, blue))
  rounded_box panel_x - 4, y - 2, panel_width + 6, 28, edge
  rounded_box panel_x - 3, y - 1, panel_width + 4, 26, blue
  CIRCLEFILL panel_x + 10, y + 11, 10, orange
  draw_loose_stone panel_x + 10, y + 11, side
  TEXT panel_x + 24, y, side_name$(side), white
  TEXT panel_x + 24, y + 8, player_name$(side), bright_cyan
  IF game.puzzle = 0 THEN TEXT panel_x + 24, y + 16, "Won " + wins$, yellow
END SUB

FUNCTION side_name$(side)
  RETURN IF(side = black_side, "Black", "White")
END FUNCTION

FUNCTION player_name$(side)
  IF game.level = two_players THEN RETURN $"Player {seat_of(side)}"
  RETURN IF(side = game.computer, level_names$(game.level), "You")
END FUNCTION

' The last four pairs of moves, as on a score sheet.
SUB draw_recent_moves()
  LOCAL first = 2 * MAX(0, UBOUND(game.moves) \ 2 - 3), y
  FOR i = first TO UBOUND(game.moves)
    y = 8 * notes_row + 9 * ((i - first) \ 2)
    IF i MOD 2 = 0 THEN TEXT panel_x - 4, y, pad_left$(number$(i \ 2 + 1), 3), cyan
    TEXT panel_x + 30 + 36 * (i MOD 2), y, point_name$(game.moves(i)), IF(i = UBOUND(game.moves), white, grey)
  NEXT
  IF COUNT(game.moves) > 0 THEN EXIT SUB
  panel_text notes_row + 2, "Make five", cyan
  panel_text notes_row + 3, "in a row.", cyan
END SUB

SUB draw_puzzle_notes()
  panel_text notes_row + 1, $"Puzzle {game.puzzle}", sky
  panel_text notes_row + 2, $"Win in [{game.allowed}]", white
  IF NOT game_over() THEN panel_text notes_row + 4, $"[{moves_left()}] to play", white
END SUB

SUB draw_button(x, y, label$, key$, marked)
  rounded_box x, y, buttons.cell_width - 2, buttons.cell_height - 2, IF(marked, orange, blue)
  TEXT x + 2, y + 3, label$, IF(marked, black, white)
  FONT "small"
  TEXT x + 42 - TEXTWIDTH(key$) \ 2, y + 4, key$, IF(marked, black, yellow)
  FONT
END SUB

SUB panel_text(row, text$, ink)
  put_accented panel_column, row, text$, ink, yellow, black
END SUB

SUB draw_waiting(typed AS Entry)
  panel_text status_row, "YOUR MOVE", yellow
  IF player.on_pad THEN
    panel_text status_row + 2, "[A] to place", white
  ELSE
    panel_text status_row + 2, ">", white
    draw_entry typed, panel_column + 2, status_row + 2, 10, white, black
  END IF
  IF notice$ <> "" THEN
    panel_text status_row + 4, notice$, IF(notice$ = illegal$, bright_red, bright_cyan)
  ELSEIF typed.text$ = "M" THEN
    panel_text status_row + 4, "[ENTER] leaves", grey
  ELSEIF hint = hint_coming THEN
    panel_text status_row + 4, "Looking...", bright_green
  ELSEIF hint = hint_shown THEN
    panel_text status_row + 4, IF(thought = nowhere, "No win seen", $"Hint: [{point_name$(thought)}]"), bright_green
    panel_text status_row + 5, reason$, bright_green
  ELSEIF COUNT(dangers) > 0 AND warns() THEN
    panel_text status_row + 4, danger$, pink
  ELSEIF COUNT(game.moves) < 2 AND NOT player.on_pad THEN
    panel_text status_row + 4, "as [F6 ENTER]", grey
  END IF
END SUB

' Five beads, with a wave running along them.
SUB draw_thinking(frames)
  RECTFILL panel_x, 8 * status_row - 8, panel_width, 40, black
  panel_text status_row, "THINKING", bright_cyan
  FOR bead = 0 TO 4
    IF frames \ 5 MOD 7 = bead THEN
      CIRCLEFILL panel_x + 5 + 13 * bead, 8 * status_row + 10, 4, white
    ELSE
      CIRCLEFILL panel_x + 5 + 13 * bead, 8 * status_row + 12, 2, cyan
    END IF
  NEXT
  panel_text status_row + 4, $"[{for_device$(player, "SPACE", "A")}] hurry", grey
END SUB

SUB draw_result(typed$)
  LOCAL onward$ = IF(game.puzzle > 0 AND game.winner = black_side, "next", "again")
  IF game.winner <> nobody THEN
    panel_text status_row, UPPER$(side_name$(game.winner)) + " WINS", bright_green
  ELSE
    panel_text status_row, IF(game.puzzle > 0, "OUT OF MOVES", "DRAW"), bright_cyan
  END IF
  panel_text status_row + 2, IF(typed$ = "", $"[{confirm_name$(player)}] {onward$}", "> " + typed$), white
  IF notice$ <> "" THEN
    panel_text status_row + 4, notice$, bright_cyan
  ELSEIF is_helped_win() THEN
    panel_text status_row + 4, "With help,", grey
    panel_text status_row + 5, "so no award", grey
  ELSEIF game.puzzle = 0 THEN
    panel_text status_row + 4, "Colours swap", grey
  END IF
END SUB
