' Keeps the game in progress, with its history, so that it survives quitting.
' The save "game" is "SUDOKU1", the level, 1 if it is ranked, 81 clues, 81 packed cells of six hex
' digits, the moves to undo, "/" and the moves to redo. "game.seconds" is the clock, in hex.
' The game that a new one pushed aside is kept in the same way, as "earlier".
DEFINT a-z
INCLUDE "game.bas"
INCLUDE "generator.bas"
INCLUDE "thinking.bas"

CONST save_name$ = "SUDOKU", save_version$ = "1", earlier$ = "earlier"
CONST level_at = 8, ranked_at = 9, clues_at = 10, cells_at = clues_at + 81, history_at = cells_at + 6 * 81
CONST most_seconds = 999 * 60 + 59

SUB save_game
  LOCAL text$ = $"{save_name$}{save_version$}{level}{-ranked}{grid_text$(clues())}"
  FOR cell = 0 TO last_cell
    text$ += HEX$(packed(cell), 6)
  NEXT
  text$ += past$ + "/" + future$
  IF STOREFREE > LEN(text$) + 256 THEN STORE "game", text$
  save_clock
END SUB

SUB save_clock
  IF STOREFREE > 256 THEN STORE "game.seconds", HEX$(seconds, 4)
END SUB

' Whether the saved game has a move in it, and so is worth keeping.
FUNCTION game_is_begun()
  RETURN STORED("game") AND MID$(FETCH$("game"), history_at, 1) <> "/"
END FUNCTION

SUB swap_games
  swap_saves "game", earlier$
  swap_saves "game.seconds", earlier$ + ".seconds"
END SUB

' Both are forgotten first, so that the swap needs room only for a name.
SUB swap_saves(one$, other$)
  LOCAL first$ = FETCH$(one$), second$ = FETCH$(other$)
  IF STOREFREE < 64 THEN EXIT SUB
  FORGET one$ : FORGET other$
  IF second$ <> "" THEN STORE one$, second$
  IF first$ <> "" THEN STORE other$, first$
END SUB

FUNCTION is_saved_puzzle(puzzle$)
  RETURN MID$(FETCH$("game"), clues_at, 81) = puzzle$
END FUNCTION

SUB solve_clues
  count_solutions clues()
END SUB

' Gives "" if it went well, or else why the game was not opened.
FUNCTION load_game$()
  LOCAL text$ = FETCH$("game"), divide = INSTR(history_at, text$, "/")
  IF LEFT$(text$, 6) <> save_name$ THEN RETURN set_aside$()
  IF MID$(text$, 7, 1) > save_version$ THEN RETURN "The saved game needs a newer Sudoku"
  IF divide = 0 OR LEN(text$) > history_at + 2 * longest_history THEN RETURN set_aside$()
  read_grid MID$(text$, clues_at, 81), clues()
  FOR cell = 0 TO last_cell
    unpack cell, hex_value(MID$(text$, cells_at + 6 * cell, 6))
    IF clues(cell) > 0 AND clues(cell) <> digits(cell) THEN RETURN set_aside$()
  NEXT
  IF find_clashes(clues(), clashing()) THEN RETURN set_aside$()
  IF NOT thought_through(@solve_clues, "Opening your game.") THEN RETURN "Your game is as you left it"
  IF solutions <> 1 THEN RETURN set_aside$()
  copy_grid solution(), answer()
  level = INSTR("1234", MID$(text$, level_at, 1))
  ranked = level <> own_level AND MID$(text$, ranked_at, 1) = "1"
  past$ = MID$(text$, history_at, divide - history_at) : future$ = MID$(text$, divide + 1)
  seconds = MIN(hex_value(LEFT$(FETCH$("game.seconds"), 4)), most_seconds)
  take_stock
  RETURN ""
END FUNCTION

FUNCTION set_aside$()
  IF STOREFREE > LEN(FETCH$("game")) + 256 THEN STORE "game.damaged", FETCH$("game")
  FORGET "game"
  RETURN "The saved game was damaged"
END FUNCTION
