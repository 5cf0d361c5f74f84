' The game in progress, and which levels have been beaten.
' A game is saved as words: the format, the level, the computer's side, then the moves, as in
' "GOMOKU1 4 2 F6 G7". Loading replays them by the rules, so junk cannot make a bad board.
DEFINT a-z

CONST game_save$ = "game", save_format$ = "GOMOKU1", longest_save = 600

SUB save_game()
  IF game.count = 0 OR game_over() THEN
    FORGET game_save$
  ELSE
    STORE game_save$, save_format$ + STR$(game.level) + STR$(game.computer) + " " + move_list$()
  END IF
  IF game.computer <> nobody AND game.winner = other_side(game.computer) THEN STORE beaten_save$(game.level), 1
END SUB

' Says whether there was a game to go on with.
FUNCTION load_game()
  LOCAL words$ = TRIM$(LEFT$(FETCH$(game_save$), longest_save)), level, computer, point
  IF word_at$(words$, 1) <> save_format$ THEN RETURN FALSE
  level = digit_up_to(word_at$(words$, 2), top_level)
  computer = digit_up_to(word_at$(words$, 3), white_side)
  IF level < 0 OR computer < 0 OR (level = two_players) <> (computer = nobody) THEN RETURN FALSE
  new_game level, computer
  WHILE word_at$(words$, game.count + 4) <> ""
    point = point_named(word_at$(words$, game.count + 4))
    IF NOT legal(point) THEN RETURN FALSE
    make_move point
  WEND
  RETURN game.count > 0 AND NOT game_over()
END FUNCTION

' Copies a save that would not load to where no game replaces it, and says what is wrong.
FUNCTION set_save_aside$()
  LOCAL save$ = FETCH$(game_save$), format$ = LEFT$(save$, LEN(save_format$))
  IF save$ = "" THEN RETURN ""
  IF STOREFREE > 2 * LEN(save$) THEN STORE game_save$ + ".unread", save$
  IF format$ > save_format$ AND format$ <= "GOMOKU9" THEN RETURN "The save is in a newer format, " + format$
  RETURN "The saved game is damaged"
END FUNCTION

FUNCTION beaten(level)
  RETURN STORED(beaten_save$(level))
END FUNCTION

FUNCTION beaten_save$(level)
  RETURN "beaten." + number$(level)
END FUNCTION

' The word at a place, from 1, or "" past the last.
FUNCTION word_at$(words$, place)
  LOCAL start = 1
  words$ += " "
  FOR _skipped = 2 TO place
    start = INSTR(start, words$, " ") + 1
    IF start > LEN(words$) THEN RETURN ""
  NEXT
  RETURN MID$(words$, start, INSTR(start, words$, " ") - start)
END FUNCTION

' The value of a word that is one digit, or else -1.
FUNCTION digit_up_to(word$, highest)
  IF LEN(word$) <> 1 THEN RETURN -1
  RETURN INSTR(LEFT$("0123456789", highest + 1), word$) - 1
END FUNCTION
