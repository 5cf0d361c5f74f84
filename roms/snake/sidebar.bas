' Draws what stands beside the field: a face that follows the game, and the scores.
DEFINT a-z

CONST side_column = 25, side_left = 8 * side_column - 8, side_width = 120
CONST chewing_frames = 24

SUB draw_sidebar
  IF snake_count = 1 THEN
    draw_face 0, side_left + side_width \ 2, 38
    draw_tally snakes(0), 10
    draw_streak snakes(0), 14
    put_text side_column, 17, speeds(speed).name$ + ", " + mazes(maze).name$, yellow, blue
    draw_scores best, side_column, 19, sky, white, blue
    IF is_spelling() THEN draw_spelling_hint
  ELSE
    draw_duellist 0, 1
    draw_duellist 1, 13
  END IF
END SUB

SUB draw_tally(s AS Snake, row)
  put_text side_column, row, "SCORE " + number$(s.score), white, blue
  put_text side_column, row + 2, "LENGTH " + number$(s.length), white, blue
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
    put_text side_column + 13, row, "x" + number$(MIN(s.streak + 1, best_streak)), yellow, blue
  END IF
END SUB

SUB draw_spelling_hint
  LOCAL hint$ = "Type your name"
  IF player.on_pad THEN hint$ = "↑↓←→ your name"
  put_text side_column, 24, hint$, bright_green, blue
END SUB

' A face, a medal for each round that it has won, and its tally.
SUB draw_duellist(n, row)
  LOCAL y = 8 * row + 24
  draw_face n, side_left + 36, y
  FOR medal = 1 TO rounds_to_win
    CIRCLEFILL side_left + 100, y - 34 + 16 * medal, 6, black
    IF medal <= wins(n) THEN SPRITE medal_art, side_left + 96, y - 38 + 16 * medal
  NEXT
  draw_tally snakes(n), row + 9
END SUB

' It watches the apple, gapes when that is near, chews, and takes a crash badly.
SUB draw_face(n, x, y)
  LOCAL chewing = eater = n AND since_meal < chewing_frames
  LOCAL gaze! = ATAN2(apple.y - snakes(n).aim.y, apple.x - snakes(n).aim.x)
  IF chewing THEN y += since_meal \ 4 MOD 2
  draw_cheeks skins(n), x, y, 28 - 3 * chewing
  IF snakes(n).crashed THEN
    ELLIPSEFILL x, y + 10, 10, 2, black
    SPRITE big_tongue, x, y + 10, 0, 0, 0, 2
  ELSEIF steps_to_apple(snakes(n)) <= 5 AND NOT chewing THEN
    SPRITE open_mouth, x - 16, y + 4, 0, 0, 0, 2
  ELSE
    IF ticks MOD 70 > 55 THEN SPRITE big_tongue, x - 6, y + 12, ticks \ 4, 0, 0, 2
    SPRITE smile, x - 18, y + 6, 0, 0, 0, 2
  END IF
  FOR side = -1 TO 1 STEP 2
    RECTFILL x + 4 * side - 1, y + 1, 2, 2, skins(n).shade
    draw_eye skins(n), x + 14 * side, y - 13, gaze!, snakes(n).crashed, chewing OR ticks MOD 200 > 192
  NEXT
END SUB

SUB draw_cheeks(k AS Skin, x, y, radius)
  ELLIPSEFILL x, y + 1, radius + 1, 20, black
  FOR side = -1 TO 1 STEP 2
    CIRCLEFILL x + 14 * side, y - 13, 12, black
  NEXT
  ELLIPSEFILL x, y + 1, radius, 19, k.shade
  ELLIPSEFILL x - 1, y - 1, radius - 2, 17, k.main
  TRIANGLEFILL x - 3, y - 17, x + 2, y - 17, x, y - 8, k.band
END SUB

SUB draw_eye(k AS Skin, x, y, gaze!, dead, shut)
  CIRCLEFILL x, y, 11, k.main
  CIRCLEFILL x, y, 9, k.shade
  IF dead THEN
    CIRCLEFILL x, y, 8, white
    SPRITE cross, x - 5, y - 5, 0, 0, 0, 2
  ELSEIF shut THEN
    CIRCLEFILL x, y + 2, 9, k.main
    RECTFILL x - 6, y, 13, 2, black
  ELSE
    CIRCLEFILL x, y, 8, white
    ELLIPSEFILL x + 4 * COS(gaze!), y + 3 * SIN(gaze!), 3, 4, black
    RECTFILL x + 4 * COS(gaze!) - 1, y + 3 * SIN(gaze!) - 2, 2, 2, white
  END IF
END SUB
