' The game in progress, and the unfinished games that newer ones have pushed aside.
' A game is saved as words: the format, the level, the computer's side, any flags, then the moves,
' as in "GOMOKU1 4 2 LARGE F6 G7". Loading replays them by the rules, so junk cannot make a bad board.
DEFINT a-z

CONST game_save$ = "game", earlier_save$ = "earlier", save_format$ = "GOMOKU1"
CONST longest_save = 1000, most_earlier_games = 5

' A new game takes the saved one's place only with its first stone.
SUB save_game()
  IF game.puzzle > 0 OR (COUNT(game.moves) = 0 AND NOT game.is_saved) OR STOREFREE < 8 * longest_save THEN EXIT SUB
  IF NOT game.is_saved THEN push_game_aside
  game.is_saved = TRUE
  IF COUNT(game.moves) = 0 OR game_over() THEN FORGET game_save$ : EXIT SUB
  LOCAL flags$ = IF(size = large_board, "LARGE ", "") + IF(game.swapped, "SWAPPED ", "") +
      IF(game.helped, "HELPED ", "") + IF(game.counted, "COUNTED ", "")
  STORE game_save$, $"{save_format$} {game.level} {game.computer} {flags$}{move_list$()}"
END SUB

' Says whether the text was a game to go on with.
FUNCTION load_game(text$)
  LOCAL words$(), level, computer
  text$ = TRIM$(LEFT$(text$, longest_save))
  SPLIT text$, " ", words$()
  IF COUNT(words$) < 4 OR words$(0) <> save_format$ THEN RETURN FALSE
  level = whole_number(words$(1)) : computer = whole_number(words$(2))
  IF level < two_players OR level > top_level OR computer < nobody OR computer > white_side THEN RETURN FALSE
  IF (level = two_players) <> (computer = nobody) THEN RETURN FALSE
  new_game level, computer, IF(words$(3) = "LARGE", large_board, small_board)
  game.is_saved = TRUE
  FOR n = 3 TO UBOUND(words$)
    SELECT CASE words$(n)
      CASE "LARGE"
      CASE "SWAPPED": game.swapped = TRUE
      CASE "HELPED": game.helped = TRUE
      CASE "COUNTED": game.counted = TRUE
      CASE ELSE
        IF NOT legal(point_named(words$(n))) THEN RETURN FALSE
        make_move point_named(words$(n))
    END SELECT
  NEXT
  RETURN COUNT(game.moves) > 0 AND NOT game_over()
END FUNCTION

' Moves a save that would not load to where no game replaces it, and says what is wrong.
FUNCTION set_bad_save_aside$()
  LOCAL save$ = FETCH$(game_save$), format$ = LEFT$(save$, LEN(save_format$))
  IF save$ = "" OR load_game(save$) THEN RETURN ""
  IF STOREFREE > 2 * LEN(save$) THEN STORE game_save$ + ".unread", save$
  IF format$ > save_format$ AND format$ <= "GOMOKU9" THEN RETURN "The save is in a newer format, " + format$
  RETURN "The saved game is damaged"
END FUNCTION

' The newest comes first. It loads each, so it leaves `game` changed.
SUB list_earlier_games(saves$())
  split_earlier_games saves$()
  FOR EACH save$ IN saves$
    IF NOT load_game(save$) THEN REMOVE save$
  NEXT
END SUB

SUB split_earlier_games(saves$())
  SPLIT LEFT$(FETCH$(earlier_save$), most_earlier_games * longest_save), "/", saves$()
  WHILE COUNT(saves$) > most_earlier_games
    REMOVE saves$, UBOUND(saves$)
  WEND
END SUB

SUB push_game_aside()
  LOCAL saves$()
  IF NOT is_game_saved() THEN EXIT SUB
  split_earlier_games saves$()
  INSERT saves$, 0, TRIM$(LEFT$(FETCH$(game_save$), longest_save))
  STORE earlier_save$, JOIN$(saves$(), "/")
  FORGET game_save$
END SUB

FUNCTION is_game_saved()
  RETURN LEFT$(FETCH$(game_save$), LEN(save_format$)) = save_format$
END FUNCTION

' Swaps an earlier game, from 0, with the one in progress. A rewind can bring back a list that is out of date.
FUNCTION bring_back_game(n)
  LOCAL saves$(), wanted$
  list_earlier_games saves$()
  IF n >= COUNT(saves$) OR STOREFREE < 8 * longest_save THEN RETURN FALSE
  wanted$ = saves$(n)
  REMOVE saves$, n
  STORE earlier_save$, JOIN$(saves$(), "/")
  push_game_aside
  STORE game_save$, wanted$
  RETURN load_game(wanted$)
END FUNCTION
