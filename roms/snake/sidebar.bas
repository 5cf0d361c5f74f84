' Draws what stands beside the field: a face that follows the game, and the scores.
DEFINT a-z

CONST side_column = 25, side_left = 8 * side_column - 8, side_width = 120
CONST chewing_frames = 24

SUB draw_sidebar
  IF is_duel() THEN
    draw_duellist 0, 1
    draw_duellist 1, 13
  ELSE
    draw_coils skins(0), side_left + side_width \ 2, 57
    draw_face 0, side_left + side_width \ 2 + 2 * SIN(ticks / 24), 28
    draw_tally snakes(0), 11
    draw_streak snakes(0), 15
    put_text side_column, 17, $"{speeds(speed).name$}, {field.name$}", yellow, blue
    IF mode = campaign AND NOT match_is_over() THEN draw_progress ELSE draw_scores best, side_column, 19, sky, white, blue
    IF is_spelling() THEN put_text side_column, 24, for_device$(player, "Type your name", "↑↓←→ your name"), bright_green, blue
  END IF
  IF since_end = 0 THEN put_accented 2, 25, $"[{for_device$(player, "TAB", "B")}] MENU", sky, white, blue
END SUB

FUNCTION points_at_menu()
  RETURN MOUSEX < 80 AND MOUSEY >= 190
END FUNCTION

SUB draw_tally(s AS Snake, row)
  put_text side_column, row, $"SCORE {s.score}", white, blue
  put_text side_column, row + 2, $"LENGTH {COUNT(s.body)}", white, blue
END SUB

SUB draw_progress
  put_text side_column, 19, $"STAGE {stage + 1} of {COUNT(stages)}", white, blue
  put_text side_column, 21, $"APPLES {snakes(0).eaten}/{quota}", white, blue
  RECTFILL side_left, 170, side_width, 4, black
  RECTFILL side_left, 170, side_width * snakes(0).eaten \ quota, 4, bright_red
  FOR life = 0 TO lives - 1
    SPRITE fruit_art, side_left + 14 * life, 180, heart_fruit
  NEXT
END SUB

' The bar drains as the apple goes stale. Eat it in time, and it is worth the multiple shown.
SUB draw_streak(s AS Snake, row)
  CONST bar_width = side_width - 24
  LOCAL y = 8 * row - 8
  rounded_box side_left, y, bar_width, 8, black
  IF s.streak = 0 THEN
    put_text side_column + 13, row, "x1", sky, blue
  ELSE
    RECTFILL side_left + 2, y + 2, (bar_width - 4) * apple.fresh \ apple.freshest, 4, colour_at("C1199", s.streak)
    put_text side_column + 13, row, $"x{MIN(s.streak + 1, best_streak)}", yellow, blue
  END IF
END SUB

' A face, a medal for each round that it has won, and its tally.
SUB draw_duellist(n, row)
  LOCAL y = 8 * row + 25
  draw_face n, side_left + 36, y
  FOR medal = 1 TO rounds_to_win
    CIRCLEFILL side_left + 100, y - 34 + 16 * medal, 6, black
    IF medal <= wins(n) THEN SPRITE medal_art, side_left + 96, y - 38 + 16 * medal
  NEXT
  draw_tally snakes(n), row + 8
  IF quota > 0 THEN put_text side_column, row + 9, $"APPLES {snakes(n).eaten}/{quota}", yellow, blue
END SUB

' It watches the apple, gapes when that is near, chews, and takes a crash badly.
SUB draw_face(n, x, y)
  LOCAL chewing = eater = n AND since_meal < chewing_frames
  LOCAL gaze! = ATAN2(apple.y - snakes(n).aim.y, apple.x - snakes(n).aim.x)
  IF chewing THEN y += since_meal \ 4 MOD 2
  wear skins(n)
  draw_cheeks skins(n), x, y, 26 - 4 * chewing
  RECOLOUR
  IF snakes(n).crashed THEN
    ELLIPSEFILL x, y + 10, 10, 2, black
    SPRITE big_tongue, x, y + 10, 0, 0, 0, 2
  ELSEIF steps_to(apple, snakes(n)) <= 5 AND NOT chewing THEN
    SPRITE open_mouth, x - 16, y + 4, 0, 0, 0, 2
  ELSE
    IF ticks MOD 70 > 30 THEN SPRITE big_tongue, x - 6, y + 10, ticks \ 5, 0, 0, 2
    SPRITE smile, x - 18, y + 5, 0, 0, 0, 2
  END IF
  FOR side = -1 TO 1 STEP 2
    RECTFILL x + 3 * side - 1, y + 3, 2, 2, skins(n).shade
    draw_eye x + 13 * side, y - 8, gaze!, snakes(n).crashed, chewing OR ticks MOD 200 > 192
  NEXT
END SUB

SUB draw_coils(k AS Skin, x, y)
  SPRITE tail_tip, x + 36, y - 9, ticks \ 12, 0, 0, 2
  FOR coil = 2 TO 0 STEP -1
    draw_lump k, x, y - 10 + 9 * coil, 16 + 12 * coil, 7
    FOR band = -coil TO coil
      SPRITE diamond, x + 15 * band - 3, y - 11 + 9 * coil - ABS(band) \ 2
    NEXT
  NEXT
END SUB

SUB draw_cheeks(k AS Skin, x, y, radius)
  draw_lump k, x, y - 1, radius, 19
  FOR spot = 0 TO 1
    SPRITE diamond, x - 3, y - 19 + 7 * spot
  NEXT
END SUB

' An outlined ellipse, lit from the top left.
SUB draw_lump(k AS Skin, x, y, half_width, half_height)
  ELLIPSEFILL x, y, half_width + 1, half_height + 1, black
  ELLIPSEFILL x, y, half_width, half_height, k.shade
  ELLIPSEFILL x - 1, y - 2, half_width - 2, half_height - 2, k.main
END SUB

SUB draw_eye(x, y, gaze!, dead, shut)
  IF shut AND NOT dead THEN SPRITE shut_eye, x - 7, y - 2, 0, 0, 0, 2 : EXIT SUB
  CIRCLEFILL x, y, 8, black
  CIRCLEFILL x, y, 7, white
  IF dead THEN
    SPRITE cross, x - 4, y - 4, 0, 0, 0, 2
  ELSE
    ELLIPSEFILL x + 3 * COS(gaze!), y + 2 * SIN(gaze!), 2, 4, black
  END IF
END SUB
