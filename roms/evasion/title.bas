' The title, over a belt that runs by itself, and the map of levels with their records.
DEFINT a-z

CONST map_columns = 3, card_width = 104, card_height = 40

SUB title_screen(news$)
  LOCAL m AS Menu, scenery AS Belt, l AS Level, choice
  make_dark_menu m, "Levels|Endless|Editor|Level map|My levels|Enter a code", 9
  m.column -= 2
  scenery.endless = TRUE
  start_belt scenery, 5 * zone_rows
  FOR _row = 1 TO run_up_rows
    roll_belt scenery, tile_size
  NEXT
  DO
    IF player.key$ = "A" THEN player.confirm = TRUE   ' The prompt's A is a key as well as a button.
    choice = menu_choice(m, player)
    SELECT CASE choice
      CASE 1: play_levels levels_done() MOD level_count
      CASE 2: play_endless
      CASE 3: edit_levels
      CASE 4: level_map
      CASE 5: IF choose_own("MY LEVELS", l) THEN play_own l, 0, "menu"
      CASE 6: IF enter_code(l) THEN play_own l, 0, "menu"
    END SELECT
    IF choice > 0 THEN news$ = ""
    IF ticks MOD title_step = 0 THEN roll_belt scenery, 1
    draw_title scenery, m, news$
    next_frame
  LOOP
END SUB

SUB draw_title(scenery AS Belt, m AS Menu, news$)
  LOCAL stars = 0
  refresh_scores endless_scores
  draw_floor scenery
  draw_obstacles scenery, 0
  draw_casing
  draw_meter levels_done() / level_count, bright_green
  draw_logo
  draw_panel m.column - 1, m.row - 1, m.width + 2, 2 * m.count + 1, sky, black
  draw_menu m
  FOR number = 0 TO level_count - 1
    stars += stars_of(number)
  NEXT
  draw_gauge 2, "LEVEL", number$(levels_done() MOD level_count + 1)
  draw_gauge 6, "STARS", number$(stars) + "/" + number$(most_stars * level_count)
  draw_gauge 10, "BEST", short_number$(endless_scores.points(1))
  IF endless_scores.count > 0 THEN draw_gauge 14, "BY", endless_scores.names$(1)
  RECTFILL 0, 171, 320, 29, black
  RECTFILL 0, 171, 320, 1, sky
  IF news$ <> "" THEN
    centre_wrapped 23, news$, yellow
  ELSE
    centre_keys 23, "Roll: [mouse], [stick], [arrows] or [WASD]"
    centre_keys 25, "Choose: [ENTER] or [A]  Rush: [SPACE], [pad A]"
  END IF
END SUB

' The ball stands in for the O, and bobs.
SUB draw_logo
  draw_panel 7, 2, 24, 6, sky, black
  big_text 60, 20, "EVASI N", 3, ice$
  SPRITE ball_art, 183, 22 + 3 * SIN(title_clock(ticks) / 12), 0, 0, 0, 2
END SUB

SUB level_map
  LOCAL g AS Grid, number
  make_grid g, 4, 20, map_columns, level_count \ map_columns, card_height
  g.cell_width = card_width
  number = MIN(levels_done(), level_count - 1)
  g.column = number MOD map_columns : g.row = number \ map_columns
  DO
    IF grid_picked(g, player) THEN
      number = g.row * map_columns + g.column
      consume_controls player
      IF number <= levels_done() THEN play_levels number ELSE SFX sfx_wrong
    END IF
    draw_map g
    next_frame
  LOOP UNTIL player.cancel
  consume_controls player
END SUB

SUB draw_map(g AS Grid)
  LOCAL open = levels_done(), x, y
  CLS black
  centre_text 2, "LEVEL MAP", yellow, black
  FOR number = 0 TO level_count - 1
    x = cell_x(g, number MOD map_columns) : y = cell_y(g, number \ map_columns)
    IF number <= open THEN draw_card number, x, y ELSE draw_locked_card number, x, y
  NEXT
  draw_cursor g, yellow
  centre_keys 24, confirm_or_back$("play")
END SUB

SUB draw_card(number, x, y)
  rounded_box x + 2, y + 2, card_width - 4, card_height - 4, blue
  TEXT x + 4, y + 4, number$(number + 1), sky
  TEXT x + 4, y + 12, levels(number).name$, white
  draw_stars x + 5, y + 25, stars_of(number), 1
  IF best_of(number) > 0 THEN TEXT x + 60, y + 28, pad_left$(short_number$(best_of(number)), 5), bright_cyan
END SUB

SUB draw_locked_card(number, x, y)
  RECT x + 2, y + 2, card_width - 4, card_height - 4, blue
  TEXT x + card_width \ 2 - 8 * LEN(number$(number + 1)), y + 12, number$(number + 1), bright_blue, 2
END SUB
