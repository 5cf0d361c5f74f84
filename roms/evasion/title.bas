' The title, over a belt that runs by itself, and the map of levels with their records.
DEFINT a-z

CONST card_width = 96, trial_width = 28, card_height = 40

SUB title_screen(news$)
  LOCAL m AS Menu, scenery AS Belt, l AS Level, choice
  make_dark_menu m, ["Levels", "Endless", "Editor", "Level map", "My levels", "Enter a code"], 9
  m.column -= 2
  scenery.endless = TRUE
  start_belt scenery, 8 * zone_rows + run_up_rows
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
    IF choice > 0 THEN news$ = "" : MUSIC theme_tune
    IF ticks MOD title_step = 0 THEN roll_belt scenery, 1
    draw_title scenery, m, news$
    next_frame
  LOOP
END SUB

SUB draw_title(scenery AS Belt, m AS Menu, news$)
  LOCAL stars = 0
  refresh_scores endless_scores
  draw_floor scenery
  draw_obstacles scenery
  draw_casing worlds(scenery.world).casing
  draw_meter levels_done() / level_count, bright_green
  draw_logo
  draw_panel m.column - 1, m.row - 1, m.width + 2, 2 * m.count + 1, sky, black
  draw_menu m
  FOR number = 0 TO UBOUND(levels)
    stars += stars_of(number)
  NEXT
  draw_gauge 2, "LEVEL", number$(levels_done() MOD level_count + 1)
  draw_gauge 6, "STARS", $"{stars}/{most_stars * COUNT(levels)}"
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

' A row for each world: its levels, and then its trial.
SUB level_map
  LOCAL g AS Grid, number = MIN(levels_done(), level_count - 1)
  make_grid g, 4, 20, levels_a_world + 1, COUNT(worlds), card_height
  g.cell_width = card_width
  g.column = number MOD levels_a_world : g.row = world_of(number)
  DO
    IF grid_picked(g, player) THEN
      number = level_at(g.column, g.row)
      consume_controls player
      IF is_open(number) THEN play_levels number ELSE SFX sfx_wrong
    END IF
    draw_map g
    next_frame
  LOOP UNTIL goes_back()
  consume_controls player
END SUB

FUNCTION level_at(column, world)
  RETURN IF(column < levels_a_world, world * levels_a_world + column, level_count + world)
END FUNCTION

SUB draw_map(g AS Grid)
  LOCAL marked = level_at(g.column, g.row)
  CLS black
  centre_text 2, map_heading$(marked), yellow, black
  FOR world = 0 TO UBOUND(worlds)
    FOR column = 0 TO levels_a_world
      draw_card level_at(column, world), cell_x(g, column), cell_y(g, world)
    NEXT
  NEXT
  draw_corners cell_x(g, g.column), cell_y(g, g.row), width_of(marked), card_height, yellow
  centre_keys 24, confirm_or_back$("play")
END SUB

FUNCTION map_heading$(marked)
  IF NOT is_trial(marked) THEN RETURN $"LEVEL MAP: {worlds(world_of(marked)).name$}"
  IF NOT is_open(marked) THEN RETURN "Finish this world to open its trial"
  RETURN $"TRIAL: {levels(marked).name$}, best {best_of(marked)}"
END FUNCTION

FUNCTION width_of(number)
  RETURN IF(is_trial(number), trial_width, card_width)
END FUNCTION

SUB draw_card(number, x, y)
  LOCAL width = width_of(number), label$ = IF(is_trial(number), "?", number$(number + 1))
  IF NOT is_open(number) THEN
    RECT x + 2, y + 2, width - 4, card_height - 4, blue
    TEXT x + width \ 2 - 8 * LEN(label$), y + 12, label$, bright_blue, 2
    EXIT SUB
  END IF
  rounded_box x + 2, y + 2, width - 4, card_height - 4, blue
  RECTFILL x + 4, y + 36, width - 8, 2, worlds(world_of(number)).casing
  IF is_trial(number) THEN
    FOR star = 0 TO most_stars - 1
      SPRITE star_art, x + 9, y + 4 + 10 * star, -(star < stars_of(number))
    NEXT
  ELSE
    TEXT x + 4, y + 4, label$, sky
    TEXT x + 4, y + 12, levels(number).name$, white
    draw_stars x + 5, y + 25, stars_of(number), 1
    IF best_of(number) > 0 THEN TEXT x + 52, y + 28, pad_left$(short_number$(best_of(number)), 5), bright_cyan
  END IF
END SUB
