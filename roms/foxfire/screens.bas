' The screens between levels: the title, the results and the ending.
DEFINT a-z

SUB choose_level
  MUSIC title_tune
  load_level chosen
  DO
    read_controls player
    load_bests
    LOCAL wanted = CLAMP(chosen + player.dx, 1, first_unfinished())
    IF wanted <> chosen THEN chosen = wanted : load_level chosen : SFX firefly_sound, chosen
    draw_title
    show_frame
  LOOP UNTIL player.confirm
  SFX lantern_sound
END SUB

SUB draw_title
  LOCAL now = title_clock(ticks)
  draw_lawn lands(chosen), now
  stand_sprite fox_art, 150, 176, striding + now \ 6 MOD 4, FALSE
  SPRITE firefly_tile, 184 + 8 * SIN(now / 23), 152 + 4 * SIN(now / 9), now \ 6
  big_title 18, "FOXFIRE", 4, fire$
  draw_panel 8, 9, 26, 10, orange, black
  centre_text 10, number$(chosen) + " " + lands(chosen).name$, yellow, black
  IF chosen > 1 THEN put_text 10, 10, "◀", white, black
  IF chosen < first_unfinished() THEN put_text 31, 10, "▶", white, black
  draw_tally 12, "Best time", best_time(chosen), bests(chosen).stones, bests(chosen).fireflies
  FOR number = 1 TO level_count
    draw_progress 160 + 16 * number - 8 * (level_count + 1), 132, number
  NEXT
  draw_prompt 25, "[A] play   [D-PAD] level", "[ENTER] play   [←→] level"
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
  LOCAL taken$ = "-:--.--"
  IF frames > 0 THEN taken$ = time$(frames)
  tally_line row, label$, taken$, time_colour(frames)
  tally_line row + 1, "Gold time", time$(lands(chosen).gold * 60), grey
  IF caught = firefly_total THEN
    tally_line row + 2, "Fireflies", "all " + number$(caught), yellow
  ELSE
    tally_line row + 2, "Fireflies", number$(caught) + "/" + number$(firefly_total), white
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
  LOCAL verdict$ = verdict_on$(LEN(run$)), age = 0
  keep_best chosen, run$, stones_of(hero), fireflies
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
    IF is_gold(chosen, LEN(run$)) THEN centre_text 13, "GOLD MEDAL", yellow, black
    draw_prompt 25, "[A] next   [Y] again   [X] levels", "[ENTER] next   [R] again   [M] levels"
    show_frame
    read_controls player
    age += 1
    ' A jump that was meant for the last ledge must not skip the results.
    IF player.enter OR player.confirm AND age > 30 THEN RETURN go_on
  LOOP UNTIL asked_to_leave() <> stay
  RETURN asked_to_leave()
END FUNCTION

FUNCTION verdict_on$(frames)
  LOCAL best = best_time(chosen)
  IF best = 0 THEN RETURN "Now race your ghost!"
  IF frames < best THEN RETURN "NEW BEST by " + time$(best - frames)
  RETURN "Your best is " + time$(best)
END FUNCTION

SUB curl_up(f AS Fox)
  FOR i = 0 TO thing_count - 1
    IF things(i).kind = den THEN f.x = things(i).x * fine : f.y = things(i).y * fine : f.wall = 0
  NEXT
END SUB

SUB show_ending
  LOCAL frames = 0, stones = 0, medals = 0
  FOR number = 1 TO level_count
    frames += best_time(number)
    stones += BITCOUNT(bests(number).stones)
    IF is_gold(number, best_time(number)) THEN medals += 1
  NEXT
  MUSIC title_tune
  DO
    draw_lawn lands(level_count), 0
    stand_sprite den_art, 160, 176, 0, FALSE
    stand_sprite fox_art, 160, 176, sleeping, FALSE
    FOR i = 1 TO stones
      LOCAL angle! = ticks / 90 + i * 2 * PI / stones
      stand_sprite moonstone_art, 160 + 130 * SIN(angle!), 142 + 12 * COS(angle!), ticks \ 7, FALSE
    NEXT
    big_title 22, "GOOD NIGHT", 3, gold$
    draw_panel 8, 8, 26, 7, orange, black
    centre_text 9, "THE END", yellow, black
    tally_line 11, "Best times", time$(frames), white
    tally_line 12, "Gold medals", number$(medals) + "/" + number$(level_count), white
    tally_line 13, "Moonstones", number$(stones) + "/" + number$(3 * level_count), white
    draw_prompt 25, "[A] levels", "[ENTER] levels"
    show_frame
    read_controls player
  LOOP UNTIL player.confirm
END SUB
