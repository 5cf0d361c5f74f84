' Draws the panel beside the board: the players, whose turn it is, the move line and the buttons.
DEFINT a-z

CONST panel_column = 28, panel_x = 8 * panel_column - 8, panel_width = 96
CONST status_row = 10, undo_row = 21, menu_row = 23

SUB draw_side_panel()
  rounded_box panel_x - 8, 2, panel_width + 14, 196, cyan
  rounded_box panel_x - 7, 3, panel_width + 12, 194, black
  draw_player black_side, 2
  draw_player white_side, 6
  draw_recent_moves 15
  draw_button undo_row, "Undo", prompt$("U", "B")
  draw_button menu_row, "Menu", prompt$("TAB", "X")
END SUB

' A card with the side's stone and who plays it, lit on its turn or when it has won.
SUB draw_player(side, row)
  LOCAL y = 8 * row - 8, edge = blue
  IF side = game.winner THEN edge = bright_green
  IF side = side_to_move() AND NOT game_over() THEN edge = yellow
  rounded_box panel_x - 4, y - 2, panel_width + 6, 28, edge
  rounded_box panel_x - 3, y - 1, panel_width + 4, 26, blue
  CIRCLEFILL panel_x + 10, y + 11, 10, orange
  draw_loose_stone panel_x + 10, y + 11, side
  TEXT panel_x + 25, y + 3, side_name$(side), white
  TEXT panel_x + 25, y + 14, player_name$(side), bright_cyan
END SUB

FUNCTION side_name$(side)
  IF side = black_side THEN RETURN "Black"
  RETURN "White"
END FUNCTION

FUNCTION player_name$(side)
  IF game.level = two_players THEN RETURN "Player" + STR$(side)
  IF side = game.computer THEN RETURN level_name$(game.level)
  RETURN "You"
END FUNCTION

FUNCTION level_name$(level)
  RETURN word_at$("Novice Pupil Expert Master", level)
END FUNCTION

' The last four pairs of moves, as on a score sheet.
SUB draw_recent_moves(row)
  LOCAL first = 2 * MAX(0, (game.count - 1) \ 2 - 3), y, ink
  LINE panel_x, 8 * row - 5, panel_x + panel_width - 2, 8 * row - 5, blue
  FOR i = first TO game.count - 1
    y = 8 * row + 9 * ((i - first) \ 2) - 1
    ink = grey
    IF i = game.count - 1 THEN ink = white
    IF i MOD 2 = 0 THEN TEXT panel_x, y, pad_left$(number$(i \ 2 + 1), 2), cyan
    TEXT panel_x + 28 + 36 * (i MOD 2), y, point_name$(game.moves(i)), ink
  NEXT
  IF game.count > 0 THEN EXIT SUB
  TEXT panel_x, 8 * row + 3, "Make five", cyan
  TEXT panel_x, 8 * row + 13, "in a row.", cyan
END SUB

SUB draw_button(row, label$, key$)
  LOCAL paper = blue
  IF over_button(row) THEN paper = bright_blue
  rounded_box panel_x - 4, 8 * row - 3, panel_width + 6, 14, paper
  TEXT panel_x, 8 * row, label$, white
  TEXT panel_x + panel_width - 8 * LEN(key$), 8 * row, key$, yellow
END SUB

FUNCTION over_button(row)
  RETURN pointing_at(player, panel_x - 4, 8 * row - 3, panel_width + 6, 14)
END FUNCTION

' The name of a key, or of a button if the player is on a pad.
FUNCTION prompt$(key$, button$)
  IF player.on_pad THEN RETURN button$
  RETURN key$
END FUNCTION

SUB panel_text(row, text$, ink)
  put_accented panel_column, row, text$, ink, yellow, black
END SUB

SUB draw_waiting(move_line AS Entry, notice$)
  panel_text status_row, "YOUR MOVE", yellow
  IF player.on_pad THEN
    panel_text status_row + 2, "[A] to place", white
  ELSE
    panel_text status_row + 2, ">", white
    draw_entry move_line, panel_column + 2, status_row + 2, 10, white, black
  END IF
  IF notice$ = illegal$ THEN
    panel_text status_row + 4, notice$, bright_red
  ELSEIF notice$ <> "" THEN
    panel_text status_row + 4, notice$, bright_cyan
  ELSEIF game.count < 2 AND NOT player.on_pad THEN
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
  panel_text status_row + 4, "[" + prompt$("SPACE", "A") + "] hurry", grey
END SUB

SUB draw_result(typed$, notice$)
  IF game.winner = nobody THEN
    panel_text status_row, "DRAW", bright_cyan
  ELSE
    panel_text status_row, UPPER$(side_name$(game.winner)) + " WINS", bright_green
  END IF
  IF typed$ = "" THEN
    panel_text status_row + 2, "[" + prompt$("ENTER", "A") + "] again", white
  ELSE
    panel_text status_row + 2, "> " + typed$, grey
  END IF
  panel_text status_row + 4, notice$, bright_cyan
END SUB
