' The title screen, where the player starts a game, picks a puzzle or goes on with a saved game.
DEFINT a-z

CONST two_players_item = 1, computer_item = 2, continue_item = 3, puzzles_item = 4, size_item = 5, earlier_item = 6
CONST colour_item = top_level + 1, back_item = top_level + 2
CONST puzzle_columns = 9, tile_size = 26

DIM level_names$() = ["", "Novice", "Pupil", "Expert", "Master"]
player_side = black_side

' Returns once `game` is ready to play.
SUB run_title()
  LOCAL modes AS Menu, trouble$ = set_bad_save_aside$(), choice, ready
  player.typing = FALSE : player.pad = 0
  make_modes modes
  IF FETCH$(game_save$) <> "" AND trouble$ = "" THEN modes.marked = continue_item
  DO
    read_controls player
    choice = menu_choice(modes, player)
    SELECT CASE choice
      CASE two_players_item: new_game two_players, nobody, chosen_size() : ready = TRUE
      CASE computer_item: ready = level_chosen()
      CASE continue_item: ready = load_game(FETCH$(game_save$))
      CASE puzzles_item: ready = puzzle_chosen()
      CASE size_item: switch_size : make_modes modes : modes.marked = size_item
      CASE earlier_item: ready = earlier_game_chosen()
    END SELECT
    IF ready THEN EXIT SUB
    draw_scenery $"[↑↓] choose   [{confirm_name$(player)}] start"
    draw_menu modes
    IF trouble$ <> "" THEN
      prompt_line 25, trouble$, pink, pink, black
    ELSEIF modes.marked < continue_item AND STORED(game_save$) THEN
      prompt_line 25, "Your game will wait under Earlier games", pink, pink, black
    END IF
    FRAME
  LOOP
END SUB

SUB make_modes(m AS Menu)
  LOCAL items$() = ["Two players", "Play the computer"], earlier$()
  APPEND items$, IF(load_game(FETCH$(game_save$)), $"Continue, move {COUNT(game.moves) + 1}", "No game under way")
  APPEND items$, $"Puzzles, {puzzles_solved()} of {COUNT(puzzles)}"
  APPEND items$, $"Board: {chosen_size()}x{chosen_size()}"
  list_earlier_games earlier$()
  IF COUNT(earlier$) > 0 THEN APPEND items$, "Earlier games"
  make_dark_menu m, items$(), IF(COUNT(earlier$) > 0, 13, 14)
END SUB

SUB make_dark_menu(m AS Menu, items$(), row)
  list_menu m, items$(), row
  m.paper = black : m.bar = orange : m.accent = orange
END SUB

' Starts a game against the computer, unless the player backs out.
FUNCTION level_chosen()
  LOCAL levels AS Menu, choice, items$(), styles$() = ["", "for a child", "blocks lines", "plans ahead", "has no mercy"]
  FOR level = 1 TO top_level
    APPEND items$, pad_right$(level_names$(level), 8) + pad_right$(styles$(level), 13) +
        pad_left$(tally_text$(level), 7) + IF(beaten(level), " ☼", "  ")
  NEXT
  APPEND items$, "Swap"
  APPEND items$, "Back"
  make_dark_menu levels, items$(), 13
  DO
    levels.items$(colour_item) = "Swap    you have " + LOWER$(side_name$(player_side))
    draw_scenery $"[←→] swap colours   [{cancel_name$(player)}] back"
    draw_menu levels
    FRAME
    read_controls player
    choice = menu_choice(levels, player)
    IF asks_for_menu(player) OR choice = back_item THEN SFX sfx_back : RETURN FALSE
    IF choice = colour_item OR player.dx <> 0 OR player.key$ = "S" THEN player_side = other_side(player_side)
  LOOP UNTIL choice >= 1 AND choice <= top_level
  new_game choice, other_side(player_side), chosen_size()
  RETURN TRUE
END FUNCTION

FUNCTION earlier_game_chosen()
  LOCAL games AS Menu, saves$(), items$(), choice
  list_earlier_games saves$()
  FOR EACH save$ IN saves$
    IF NOT load_game(save$) THEN CONTINUE
    APPEND items$, $"{IF(game.level = two_players, "Two players", level_names$(game.level))}, {size}x{size}, move {COUNT(game.moves) + 1}"
  NEXT
  APPEND items$, "Back"
  make_dark_menu games, items$(), 13
  DO
    draw_scenery $"The last {most_earlier_games} unfinished games are kept"
    draw_menu games
    FRAME
    read_controls player
    choice = menu_choice(games, player)
    IF asks_for_menu(player) OR choice = COUNT(items$) THEN SFX sfx_back : RETURN FALSE
  LOOP UNTIL choice > 0
  RETURN bring_back_game(choice - 1)
END FUNCTION

FUNCTION puzzle_chosen()
  LOCAL tiles AS Grid, first = 0, picked, marked
  make_grid tiles, 160 - puzzle_columns * tile_size \ 2, 100, puzzle_columns, COUNT(puzzles) \ puzzle_columns, tile_size
  WHILE first < UBOUND(puzzles) AND puzzle_result(first + 1) <> unsolved
    first += 1
  WEND
  tiles.column = first MOD puzzle_columns : tiles.row = first \ puzzle_columns : tiles.wraps = TRUE
  DO
    marked = tiles.row * puzzle_columns + tiles.column + 1
    IF picked THEN SFX sfx_choose : start_puzzle marked : RETURN TRUE
    draw_scenery $"[{confirm_name$(player)}] start   [{cancel_name$(player)}] back"
    draw_puzzle_tiles tiles, marked
    FRAME
    read_controls player
    picked = grid_picked(tiles, player)
    IF tiles.moved THEN SFX sfx_move
  LOOP UNTIL asks_for_menu(player) OR (player.click AND NOT picked)
  SFX sfx_back
  RETURN FALSE
END FUNCTION

SUB draw_puzzle_tiles(tiles AS Grid, marked)
  LOCAL x, y, faces() = [blue, cyan, green]
  FOR n = 1 TO COUNT(puzzles)
    x = cell_x(tiles, (n - 1) MOD puzzle_columns) : y = cell_y(tiles, (n - 1) \ puzzle_columns)
    rounded_box x + 1, y + 1, tile_size - 2, tile_size - 2, IF(n = marked, orange, faces(puzzle_result(n)))
    TEXT x + tile_size \ 2 - 4 * LEN(number$(n)), y + 4, number$(n), IF(n = marked, black, white)
    IF puzzle_result(n) <> unsolved THEN TEXT x + tile_size \ 2 - 4, y + 14, IF(puzzle_result(n) = solved_alone, "☼", "○"), yellow
  NEXT
  centre_text 24, $"Black to win in {puzzles(marked - 1).allowed}", white, black
END SUB
