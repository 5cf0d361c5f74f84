' Draws a level in play, through a camera that follows the fox.
DEFINT a-z

CONST bar_height = 8, longest_lead = 36

' The frames of fox_art.
ENUM standing, blinking = 2, crouching, striding, leaping = 8, falling, sleeping

DIM sparks AS Sparks, jolt AS Shake
camera_x = 0 : camera_y = 0
lead = 0                              ' How far the camera looks ahead.
eye_level = 0                         ' The ground that it rests on, so that a hop does not move it.
ticks = 0                             ' Counts every frame, for animation.
squash = 0                            ' Frames left of the crouch after a landing.

SUB show_frame
  ticks += 1
  FRAME
END SUB

' The camera goes all the way to its place at an ease of 1, and more gently at a higher one.
SUB follow(f AS Fox, ease)
  LOCAL y = f.y \ fine
  IF ABS(f.dx) = top_speed THEN lead = CLAMP(lead + f.facing, -longest_lead, longest_lead)
  IF f.grounded THEN eye_level = y ELSE eye_level = CLAMP(eye_level, y, y + 64)
  camera_x = CLAMP(f.x \ fine + lead - 160, 0, level_width - 320)
  camera_y += (eye_level - 124 - camera_y) \ ease
  camera_y = CLAMP(camera_y, -bar_height, level_height - 200)
END SUB

SUB draw_level
  draw_scenery lands(chosen), camera_x, level_height - 200 - camera_y
  run_shake jolt
  CAMERA camera_x + jolt.x, camera_y + MIN(jolt.y, 0)
  FOR EACH t IN things
    IF t.kind = fish THEN draw_thing t, 0
  NEXT
  draw_ground lands(chosen), level, 0, 0
  FOR i = 0 TO UBOUND(things)
    IF things(i).kind = fish OR (hero.beaten AND 1 << i) THEN CONTINUE
    draw_thing things(i), hero.taken AND 1 << i
  NEXT
  IF ghost.clock > 0 AND ghost.clock < best_time(chosen) THEN draw_ghost
  draw_fox hero
  run_sparks sparks
  CAMERA
  IF weather = dark AND NOT hero.home THEN draw_darkness hero.x \ fine - camera_x, hero.y \ fine - camera_y - 8
  IF weather = windy THEN draw_wind
  draw_bar
END SUB

' Outside a ring round the fox, only what glows keeps its colour.
SUB draw_darkness(x, y)
  CONST dimmed$ = "510505555E055550", band = 4
  LOCAL radius = 76 + 3 * SIN(ticks / 9), reach
  FOR top = bar_height TO 199 STEP band
    reach = SQR(MAX(0, radius ^ 2 - (top - y) ^ 2))
    REMAP 0, top, MAX(0, x - reach), band, dimmed$
    REMAP x + reach, top, 320, band, dimmed$
  NEXT
END SUB

' A few streaks give warning of a gust.
SUB draw_wind
  LOCAL streaks = IF(is_gusting(hero.clock), 36, IF(is_gusting(hero.clock + 40), 6, 0))
  FOR i = 1 TO streaks
    RECTFILL 340 - (scatter(i) + ticks * (6 + i MOD 3)) MOD 360, 12 + scatter(i + 50) MOD 180, 8 + i MOD 12, 1, white
  NEXT
END SUB

SUB draw_thing(t AS Thing, taken)
  LOCAL x = thing_x(t, hero.clock), y = thing_y(t, hero.clock)
  IF ABS(x - camera_x - 160) > 190 THEN EXIT SUB
  LOCAL backwards = thing_x(t, hero.clock + 2) < x
  SELECT CASE t.kind
    CASE raft, lift: SPRITE raft_art, x - 24, y
    CASE cloud, late_cloud: draw_cloud x, y, cloud_life(t, hero.clock)
    CASE mushroom: stand_sprite mushroom_art, x, y, is_springing(x) AND 1, FALSE
    CASE lantern: stand_sprite lantern_art, x, y, taken <> 0 AND 1 + ticks \ 8 MOD 2, FALSE
    CASE moonstone
      IF taken = 0 THEN stand_sprite moonstone_art, x, y - 3 + 2 * SIN(ticks / 12), ticks \ 7, FALSE
    CASE den: stand_sprite den_art, x, y, 0, FALSE
    CASE beetle: stand_sprite beetle_art, x, y, ticks \ 8, backwards
    CASE hedgehog: stand_sprite hedgehog_art, x, y, ticks \ 8, backwards
    CASE bat: stand_sprite bat_art, x, y, ticks \ 7, FALSE
    CASE fish: stand_sprite fish_art, x, y, ticks \ 5, thing_y(t, hero.clock + 2) > y AND 2
  END SELECT
END SUB

FUNCTION is_springing(x)
  RETURN hero.thrown AND hero.dy < 30 - spring_speed AND ABS(hero.x \ fine - x) < 2 * tile
END FUNCTION

' Draws a sprite by the middle of its foot.
SUB stand_sprite(art, x, y, pose, flip)
  SPRITE art, x - SPRITEWIDTH(art) \ 2, y - SPRITEHEIGHT(art), pose, flip
END SUB

' A cloud that is away leaves its outline, to show where it will be.
SUB draw_cloud(x, y, life)
  IF life <= 0 THEN
    RECOLOUR white, -1 : RECOLOUR bright_cyan, -1 : RECOLOUR black, white
  ELSEIF life < 40 AND life MOD 10 < 5 THEN
    RECOLOUR white, grey
  END IF
  SPRITE cloud_art, x - 17, y - 2
  RECOLOUR
END SUB

SUB draw_fox(f AS Fox)
  LOCAL x = f.x \ fine, y = f.y \ fine
  IF f.faint > 0 THEN
    LOCAL age = faint_time - f.faint
    stand_sprite fox_art, x, y + age * (age - 24) \ 5, sleeping, 2
  ELSEIF f.wall <> 0 AND NOT f.grounded THEN
    SPRITE fox_art, x - 8 - 3 * f.wall - (f.wall > 0 AND 1), y - 20, standing, f.wall < 0, 2 + f.wall
  ELSE
    stand_sprite fox_art, x - f.facing, y, pose_of(f), f.facing < 0
  END IF
END SUB

FUNCTION pose_of(f AS Fox)
  IF f.home THEN RETURN sleeping
  IF NOT f.grounded AND f.dy < 0 THEN RETURN leaping
  IF NOT f.grounded THEN RETURN falling
  IF squash > 0 OR f.dx * f.facing < 0 THEN RETURN crouching
  IF f.buttons AND left_button + right_button THEN RETURN striding + f.clock \ 4 MOD 4
  IF ticks MOD 160 < 8 THEN RETURN blinking
  RETURN standing + ticks \ 20 MOD 2
END FUNCTION

SUB draw_ghost
  RECOLOUR grey
  RECOLOUR black, white
  draw_fox ghost
  RECOLOUR
END SUB

SUB draw_bar
  RECTFILL 0, 0, 320, bar_height, black
  put_text 1, 1, lands(chosen).name$, white, black
  put_text 17, 1, $"☼{fireflies}/{firefly_total}", yellow, black
  draw_stones 26, 1, stones_of(hero)
  put_text 34, 1, time$(LEN(run$)), time_colour(LEN(run$)), black
END SUB

SUB draw_stones(column, row, stones)
  FOR i = 0 TO 2
    put_text column + i, row, IF(stones AND 1 << i, "♦", "·"), IF(stones AND 1 << i, bright_cyan, grey), black
  NEXT
END SUB

FUNCTION time_colour(frames)
  RETURN IF(is_gold(chosen, frames), yellow, white)
END FUNCTION
