' The ending: the fox brings the moon's fire home, and sweeps it across the sky.
' A task tells the story by moving the actors, while the main loop draws them.
DEFINT a-z

CONST turf = 176, home_x = 236, sky_columns = 80

TYPE Scene
  fox_x, fox_y, pose
  cubs_out                            ' Pixels that the cubs have come from the den.
  lights                              ' Columns of the sky that are alight.
  words$
END TYPE

SUB show_ending
  LOCAL s AS Scene, story
  ERASE sparks
  MUSIC ending_tune
  story = START(@tell_story, s)
  DO
    draw_scene s
    IF RUNNING(story) THEN draw_words s.words$ ELSE draw_totals
    show_frame
    read_controls player
    IF NOT (player.confirm OR player.click OR asks_for_menu(player)) THEN CONTINUE
    IF NOT RUNNING(story) THEN EXIT SUB
    CANCEL story
    s = Scene{fox_x = home_x - 44, fox_y = turf, pose = sleeping, cubs_out = 70, lights = sky_columns}
  LOOP
END SUB

SUB tell_story(s AS Scene)
  s = Scene{fox_x = -20, fox_y = turf}
  s.words$ = "Over twelve lands the fox had carried the moon's fire in its tail."
  run_to s, 120
  FRAME 90
  s.words$ = "At home, three cubs were waiting in the dark."
  FOR pixels = 1 TO 70
    s.cubs_out = pixels
    FRAME 2
  NEXT
  FRAME 90
  s.words$ = "So it leapt, and swept its tail across the sky."
  leap s
  s.words$ = "The lights of the north have burned there ever since."
  run_to s, home_x - 44
  FRAME 240
  s.pose = sleeping
  FRAME 60
END SUB

SUB run_to(s AS Scene, x)
  WHILE s.fox_x < x
    s.fox_x += 1 : s.pose = striding + s.fox_x \ 5 MOD 4
    IF s.fox_x MOD 4 = 0 THEN burst sparks, s.fox_x - 10, s.fox_y - 10, 2, 0.5, "42C6"
    FRAME
  WEND
  s.pose = standing
END SUB

SUB leap(s AS Scene)
  CONST frames = 2 * sky_columns
  SFX spring_sound
  FOR age = 1 TO frames
    s.fox_y = turf - 120 * SIN(PI * age / frames) : s.pose = IF(2 * age < frames, leaping, falling)
    s.lights = age \ 2
    burst sparks, s.fox_x - 10, s.fox_y - 10, 2, 3, "42C6"
    FRAME
  NEXT
  SFX stone_sound
END SUB

SUB draw_scene(s AS Scene)
  LOCAL hop, now = title_clock(ticks)
  draw_sky "550"
  draw_heavens lands(level_count), 0
  draw_northern_lights s.lights, now
  draw_layer pines, black, 0, turf
  draw_ground lands(level_count), lawn, 0, turf - tile
  stand_sprite den_art, home_x, turf, 0, FALSE
  FOR cub = 1 TO IF(s.cubs_out > 0, 3, 0)
    hop = IF(s.pose = sleeping, 0, MAX(0, 8 * SIN(now / 7 + 2 * cub)))
    stand_sprite cub_art, home_x - s.cubs_out * (2 * cub - 1) \ 4 + 10, turf - hop, SGN(hop), 1
  NEXT
  stand_sprite fox_art, s.fox_x, s.fox_y, s.pose, FALSE
  run_sparks sparks
END SUB

' Curtains that hang from a wave, and spread from the middle of the sky.
SUB draw_northern_lights(lit, now)
  LOCAL hem, drop
  FOR column = (sky_columns - lit) \ 2 TO (sky_columns + lit) \ 2 - 1
    hem = 92 + 14 * SIN(column / 9 + now / 50) + 6 * SIN(column / 3.5 - now / 31)
    drop = 16 + 6 * SIN(column * 1.3 + now / 17)
    PATTERN &8020 : RECTFILL 4 * column, hem - 4 * drop, 4, 2 * drop, magenta
    PATTERN &A5A5 : RECTFILL 4 * column, hem - 2 * drop, 4, drop, cyan
    RECTFILL 4 * column, hem - drop, 4, drop, bright_green
    PATTERN : RECTFILL 4 * column, hem - 3, 4, 3, bright_green
  NEXT
END SUB

SUB draw_words(words$)
  RECTFILL 0, 180, 320, 20, black
  TEXTBOX 8, 184, 304, words$, white
END SUB

SUB draw_totals
  LOCAL frames = 0, stones = 0, medals = 0
  FOR number = 1 TO level_count
    frames += best_time(number)
    stones += BITCOUNT(bests(number).stones)
    IF is_gold(number, best_time(number)) THEN medals += 1
  NEXT
  big_title 14, IF(stones = 3 * level_count, "EVERY STONE", "GOOD NIGHT"), 3, gold$
  draw_panel 8, 13, 26, 7, orange, black
  centre_text 14, "THE END", yellow, black
  tally_line 16, "Best times", time$(frames), white
  tally_line 17, "Gold medals", $"{medals}/{level_count}", white
  tally_line 18, "Moonstones", $"{stones}/{3 * level_count}", white
  draw_prompt 25, "[A] levels", "[ENTER] levels"
END SUB
