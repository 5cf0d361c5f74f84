' The screens between levels: the title and the results.
DEFINT a-z

SUB choose_level
  MUSIC title_tune
  load_level chosen
  DO
    read_controls player
    load_bests
    LOCAL way = player.dx
    IF player.click THEN way = pointed_way()
    LOCAL wanted = CLAMP(chosen + way, 1, last_open())
    IF player.click AND pointed_level() > 0 THEN wanted = MIN(pointed_level(), last_open())
    IF wanted <> chosen THEN chosen = wanted : load_level chosen : SFX firefly_sound, chosen
    draw_title
    show_frame
  LOOP UNTIL player.confirm OR (player.click AND way = 0 AND pointed_level() = 0)
  SFX lantern_sound
END SUB

' -1 or 1 while the mouse is on an arrow that is shown.
FUNCTION pointed_way()
  IF chosen > 1 AND pointing_at(player, 56, 64, 40, 24) THEN RETURN -1
  IF chosen < last_open() AND pointing_at(player, 224, 64, 40, 24) THEN RETURN 1
  RETURN 0
END FUNCTION

' The level whose dot the mouse is on, or 0.
FUNCTION pointed_level()
  FOR number = 1 TO level_count
    IF pointing_at(player, dot_x(number) - 8, 124, 16, 16) THEN RETURN number
  NEXT
  RETURN 0
END FUNCTION

FUNCTION dot_x(number)
  RETURN 160 + 16 * number - 8 * (level_count + 1)
END FUNCTION

SUB draw_title
  LOCAL now = title_clock(ticks)
  draw_lawn lands(chosen), now
  stand_sprite fox_art, 150, 176, striding + now \ 6 MOD 4, FALSE
  SPRITE firefly_tile, 184 + 8 * SIN(now / 23), 152 + 4 * SIN(now / 9), now \ 6
  big_title 18, "FOXFIRE", 4, fire$
  IF best_time(1) = 0 THEN draw_premise
  draw_panel 8, 9, 26, 10, orange, black
  centre_text 10, $"{chosen} {lands(chosen).name$}", yellow, black
  IF chosen > 1 THEN put_text 10, 10, "◀", white, black
  IF chosen < last_open() THEN put_text 31, 10, "▶", white, black
  draw_tally 12, "Best time", best_time(chosen), bests(chosen).stones, bests(chosen).fireflies
  FOR number = 1 TO level_count
    draw_progress dot_x(number), 132, number
  NEXT
  draw_prompt 25, "[A] play   [D-PAD] level", "[ENTER] play   [←→] level"
END SUB

SUB draw_premise
  CONST premise$ = "The north has gone dark. Fetch fire from the moon!"
  FONT "small"
  rounded_box 156 - TEXTWIDTH(premise$) \ 2, 53, TEXTWIDTH(premise$) + 8, 10, black
  TEXT 160 - TEXTWIDTH(premise$) \ 2, 55, premise$, white
  FONT
END SUB

SUB draw_lawn(l AS Land, scroll)
  draw_scenery l, scroll, 0
  draw_ground l, lawn, -(scroll MOD 320), 160
END SUB

' A dot for a level: hollow until it is finished, and yellow once nothing is left to do there.
SUB draw_progress(x, y, number)
  IF best_time(number) = 0 THEN
    CIRCLE x, y, 2, grey
  ELSEIF is_gold(number, best_time(number)) AND bests(number).stones = 7 THEN
    CIRCLEFILL x, y, 3, yellow
  ELSE
    CIRCLEFILL x, y, 2, bright_green
  END IF
  IF number = chosen THEN CIRCLE x, y, 5, white
END SUB

SUB draw_tally(row, label$, frames, stones, caught)
  tally_line row, label$, IF(frames > 0, time$(frames), "-:--.--"), time_colour(frames)
  tally_line row + 1, "Gold time", time$(lands(chosen).gold * 60), grey
  IF caught = firefly_total THEN
    tally_line row + 2, "Fireflies", $"all {caught}", yellow
  ELSE
    tally_line row + 2, "Fireflies", $"{caught}/{firefly_total}", white
  END IF
  tally_line row + 3, "Moonstones", "", white
  draw_stones 29, row + 3, stones
END SUB

SUB tally_line(row, label$, value$, colour)
  put_text 10, row, label$, sky, black
  put_text 32 - LEN(value$), row, value$, colour, black
END SUB

FUNCTION show_results()
  load_bests
  LOCAL counts = NOT rewound(attempt), verdict$ = IF(counts, verdict_on$(LEN(run$)), "Rewound: no record")
  LOCAL age = 0, outcome
  IF counts THEN keep_best chosen, run$, stones_of(hero), fireflies ELSE open_level chosen + 1
  MUSIC home_tune
  ERASE ghost
  curl_up hero
  DO
    IF age MOD 20 = 0 THEN
      burst sparks, camera_x + RANDOM(20, 300), camera_y + RANDOM(20, 150), 24, 1.8, "4193"
    END IF
    draw_level
    draw_panel 8, 4, 26, 11, orange, black
    centre_text 5, "HOME SAFE", yellow, black
    draw_tally 7, "Time", LEN(run$), stones_of(hero), fireflies
    centre_text 12, verdict$, bright_green, black
    IF counts AND is_gold(chosen, LEN(run$)) THEN centre_text 13, "GOLD MEDAL", yellow, black
    draw_prompt 25, "[A] next   [R] again   [B] levels", "[ENTER] next   [R] again   [M] levels"
    show_frame
    read_controls player
    age += 1
    outcome = results_choice(age)
  LOOP UNTIL outcome <> stay
  RETURN outcome
END FUNCTION

' A jump that was meant for the last ledge must not skip the results. The prompt can be clicked.
FUNCTION results_choice(age)
  LOCAL action = asked_action(player)
  IF player.click AND player.y >= 188 AND player.x >= 120 THEN RETURN IF(player.x < 200, go_again, go_back)
  IF player.enter OR ((player.confirm OR player.click) AND age > 30) THEN RETURN go_on
  IF action = redo_action THEN RETURN go_again
  RETURN IF(asks_for_menu(player) OR action = extra_action, go_back, stay)
END FUNCTION

FUNCTION verdict_on$(frames)
  LOCAL best = best_time(chosen)
  IF best = 0 THEN RETURN "Now race your ghost!"
  IF frames < best THEN RETURN "NEW BEST by " + time$(best - frames)
  RETURN "Your best is " + time$(best)
END FUNCTION

SUB curl_up(f AS Fox)
  FOR EACH t IN things
    IF t.kind = den THEN f.x = t.x * fine : f.y = t.y * fine : f.wall = 0
  NEXT
END SUB
