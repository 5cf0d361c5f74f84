' Draws the field: the wall, the maze, the snakes, the apple, and the sparks over them.
DEFINT a-z

CONST cell = 4, brick_size = 8
CONST field_left = 12, field_top = 20, field_pixels = cell * field_size
CONST scale_gap = 2     ' Pixels from one scale of a snake to the next.
CONST popup_frames = 36

TYPE Popup
  x, y, life
  text$
END TYPE

DIM points_won AS Popup

' From here to the last CAMERA, 0, 0 is the field's top left pixel.
SUB draw_field(lag)
  run_shake shake
  CAMERA shake.x - field_left, shake.y - field_top
  draw_maze
  draw_popup
  FOR n = 0 TO snake_count - 1
    wear skins(n)
    draw_snake snakes(n), lag
  NEXT
  RECOLOUR
  CLIP 0, 0, side_left, 200   ' Sparks keep off the scores.
  run_sparks sparks
  CLIP
  IF empty_cells > 0 THEN draw_apple
  CAMERA
END SUB

SUB draw_maze
  PATTERN &0400, black
  RECTFILL 0, 0, field_pixels, field_pixels, blue
  PATTERN
  MAP mazes(maze).plan, 0, 0
  FOR along = 0 TO field_pixels STEP brick_size
    SPRITE brick, along, -brick_size
    SPRITE brick, field_pixels, along
    SPRITE brick, along - brick_size, field_pixels
    SPRITE brick, -brick_size, along - brick_size
  NEXT
END SUB

' A ring closes on a new apple, to draw the eye.
SUB draw_apple
  LOCAL x = cell * apple.x, y = cell * apple.y
  IF since_meal < 10 AND since_end = 0 THEN CIRCLE x + 2, y + 2, 13 - since_meal, pink
  SPRITE apple_art, x - 1, y - 3, ticks \ 16
END SUB

' A snake is a row of overlapping scales, laid from the tail up along the cells that it
' has passed through. Each is placed by its distance from the head, so all of them glide.
SUB draw_snake(s AS Snake, lag)
  LOCAL span = cell * (s.length - 1), part AS Segment, back, x, y, look
  IF s.body(s.head).fed THEN span -= lag   ' A growing snake's tail stands still.
  FOR distance = span - span MOD scale_gap TO 0 STEP -scale_gap
    part = s.body(slot(s, (distance + lag) \ cell))
    back = (distance + lag) MOD cell
    x = cell * part.x - back * across(part.heading)
    y = cell * part.y - back * down(part.heading)
    look = scale_look(s, distance, span, part.fed AND back < scale_gap)
    SPRITE scales, x - 1, y - 1, 2 * look + part.heading MOD 2
  NEXT
  draw_head s, x, y, part.heading
END SUB

' After a crash, a snake turns to bones from the head down.
FUNCTION scale_look(s AS Snake, distance, span, bulging)
  IF s.crashed AND distance < (since_end - 10) * (1 + s.length \ 16) THEN RETURN bone_scale
  IF span - distance < 3 THEN RETURN tip_scale
  IF span - distance < 7 THEN RETURN thin_scale
  IF bulging THEN RETURN bulging_scale
  IF distance MOD 8 = 0 THEN RETURN banded_scale
  RETURN plain_scale
END FUNCTION

SUB draw_head(s AS Snake, x, y, heading)
  LOCAL look = calm_head
  IF s.crashed THEN
    look = dead_head : heading = s.aim.heading
  ELSEIF steps_to_apple(s) <= 3 AND since_end = 0 THEN
    look = gaping_head
  ELSEIF ticks MOD 70 > 55 THEN
    SPRITE tongue, x + 5 * across(heading), y + 5 * down(heading), ticks \ 4, 0, heading
  END IF
  SPRITE head_art, x - 2, y - 2, look, 0, heading
END SUB

SUB throw_sparks(s AS Snake, count, speed!, colours$)
  burst sparks, cell * s.aim.x + cell \ 2, cell * s.aim.y + cell \ 2, count, speed!, colours$
END SUB

SUB launch_firework
  burst sparks, 20 + since_end * 37 MOD 120, 20 + since_end * 53 MOD 120, 40, 1.5, "412B7"
END SUB

SUB raise_points(s AS Snake)
  points_won.text$ = "+" + number$(apple_points(s))
  points_won.x = CLAMP(cell * s.aim.x - 4 * LEN(points_won.text$), 0, field_pixels - 8 * LEN(points_won.text$))
  points_won.y = MAX(cell * s.aim.y - 10, popup_frames \ 3)
  points_won.life = popup_frames
END SUB

SUB draw_popup
  LOCAL age = popup_frames - points_won.life
  IF points_won.life = 0 THEN EXIT SUB
  TEXT points_won.x, points_won.y - age \ 3, points_won.text$, colour_at("1119E", 1 + 5 * age \ popup_frames)
  points_won.life -= 1
END SUB
