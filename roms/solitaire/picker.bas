' The screens on which a problem is picked: from a set, or at random.
DEFINT a-z

CONST picker_columns = 6, tile_width = 28, tile_height = 22, picker_x = 148, picker_y = 46
CONST back_width = 44, back_height = 40

SUB pick_and_play(title$, problems() AS Problem, c AS Controls)
  LOCAL n = first_unsolved(problems()), ending = left_game
  DO
    IF ending = wants_next THEN n = (n + 1) MOD COUNT(problems) ELSE n = picked_problem(title$, problems(), n, c)
    IF n = dismissed THEN EXIT SUB
    ending = played(problems(n), TRUE, c)
  LOOP UNTIL ending = left_for_title
END SUB

FUNCTION first_unsolved(problems() AS Problem)
  LOCAL r AS Record
  FOR n = 0 TO UBOUND(problems)
    r = record_of(problems(n))
    IF r.medal < silver THEN RETURN n
  NEXT
  RETURN 0
END FUNCTION

FUNCTION picked_problem(title$, problems() AS Problem, n, c AS Controls)
  LOCAL tiles AS Grid, picked, changed = TRUE
  make_grid tiles, picker_x, picker_y, picker_columns, COUNT(problems) \ picker_columns, tile_width
  tiles.cell_height = tile_height : tiles.wraps = TRUE
  tiles.column = n MOD picker_columns : tiles.row = n \ picker_columns
  c.typing = FALSE
  DO
    IF changed THEN draw_picker title$, problems(), tiles, c
    FRAME
    read_controls c
    IF asks_for_menu(c) OR (c.click AND pointing_at(c, 0, 0, back_width, back_height)) THEN SFX sfx_back : RETURN dismissed
    picked = grid_picked(tiles, c)
    changed = tiles.moved OR acted(c)
    IF tiles.moved THEN SFX sfx_move
  LOOP UNTIL picked
  SFX sfx_choose
  RETURN tiles.row * picker_columns + tiles.column
END FUNCTION

SUB draw_picker(title$, problems() AS Problem, tiles AS Grid, c AS Controls)
  LOCAL marked = tiles.row * picker_columns + tiles.column, v AS View, g AS Game
  draw_backdrop
  big_title 8, title$, 2, gold$
  draw_button top_left, "BACK", cancel_name$(c), no_corner
  make_small_view v
  new_game g, problems(marked)
  draw_small_board v, g
  FOR n = 0 TO UBOUND(problems)
    draw_tile cell_x(tiles, n MOD picker_columns), cell_y(tiles, n \ picker_columns), n, record_of(problems(n)), n = marked
  NEXT
  IF tiles.rows = 1 THEN draw_medal_key picker_x + 4, picker_y + 40
  LOCAL facts$ = $"[{g.problem.name$}]: {pegs_left(g)} pegs, ", best$ = record_text$(g.problem)
  facts$ += IF(g.problem.par > 0, $"a star for {g.problem.par} chains", $"the last on {place_name$(g.problem.goal)}")
  IF is_under_way(saved_game(g.problem)) THEN best$ = $"[{confirm_name$(c)}] goes on with your game"
  draw_footer facts$, white, IF(best$ = "", $"[{confirm_name$(c)}] or [click] to play", best$)
END SUB

SUB draw_tile(x, y, n, r AS Record, marked)
  rounded_box x + 1, y + 1, tile_width - 2, tile_height - 2, black
  rounded_box x, y, tile_width - 2, tile_height - 2, IF(marked, white, IF(r.medal >= silver, green, bright_blue))
  TEXT x + tile_width \ 2 - 4 * LEN(number$(n + 1)), y + IF(r.medal = no_medal, 6, 2), number$(n + 1), IF(marked, black, white)
  draw_medal x + tile_width \ 2 - 5, y + 10, r.medal
END SUB

SUB draw_medal_key(x, y)
  LOCAL meanings$() = ["One peg, anywhere", "Solved with help", "Solved alone"]
  FOR n = 0 TO UBOUND(meanings$)
    draw_medal x, y + 16 * n, bronze + n
    TEXT x + 16, y + 16 * n + 1, meanings$(n), bright_cyan
  NEXT
END SUB

SUB play_random(c AS Controls)
  LOCAL sizes() = [8, 12, 16, most_random_pegs], items$(), m AS Menu, p AS Problem, choice
  p = saved_random_problem()
  FOR EACH size IN sizes
    APPEND items$, $"{size} pegs"
  NEXT
  IF is_under_way(saved_game(p)) THEN APPEND items$, "Play on"
  list_menu m, items$(), 12
  IF COUNT(items$) > COUNT(sizes) THEN m.marked = COUNT(items$)
  choice = answer_to(m, "RANDOM BOARD", c)
  IF choice = dismissed THEN EXIT SUB
  IF choice <= COUNT(sizes) THEN p = random_problem(sizes(choice - 1))
  WHILE played(p, TRUE, c) = wants_next
    p = random_problem(MAX(sizes(0), BITCOUNT(p.pegs)))
  WEND
END SUB

FUNCTION answer_to(m AS Menu, heading$, c AS Controls)
  LOCAL choice
  m.paper = black
  c.typing = FALSE
  WHILE choice = 0
    draw_dialog m, heading$
    FRAME
    read_controls c
    choice = dialog_choice(m, c)
  WEND
  RETURN choice
END FUNCTION
