' Draws the snakes. Each is a row of overlapping scales, laid from the tail up along the cells that
' it has passed through. A scale is placed by its distance from the head, so all of them glide.
DEFINT a-z

CONST scale_gap = 2     ' Pixels from one scale of a small snake to the next.

' The pixels from head to tail. A growing snake's tail stands still.
FUNCTION span_of(s AS Snake, lag)
  RETURN cell * UBOUND(s.body) - IF(s.body(0).fed, lag, 0)
END FUNCTION

' Moves a scale to so many pixels behind the head's cell. Its x and y are then in pixels.
SUB place_scale(scale AS Segment, s AS Snake, behind)
  LOCAL index = MIN(behind \ cell, UBOUND(s.body)), back = behind - cell * index
  scale = s.body(index)
  scale.x = cell * scale.x - back * across(scale.heading)
  scale.y = cell * scale.y - back * down(scale.heading)
  scale.fed AND= back < cell \ 2
END SUB

SUB draw_small_snake(s AS Snake, lag)
  LOCAL span = span_of(s, lag), scale AS Segment
  FOR distance = span - span MOD scale_gap TO 0 STEP -scale_gap
    place_scale scale, s, distance + lag
    SPRITE scales, scale.x - 1, scale.y - 1, 2 * scale_look(s, distance, span, scale.fed) + scale.heading MOD 2
  NEXT
  draw_small_head s, scale.x, scale.y, scale.heading
END SUB

' After a crash, a snake turns to bones from the head down.
FUNCTION scale_look(s AS Snake, distance, span, bulging)
  IF s.crashed AND distance < (since_end - 10) * (1 + COUNT(s.body) \ 16) THEN RETURN bone_scale
  IF span - distance < 3 THEN RETURN tip_scale
  IF span - distance < 7 THEN RETURN thin_scale
  IF bulging THEN RETURN bulging_scale
  IF distance MOD 8 = 0 THEN RETURN banded_scale
  RETURN plain_scale
END FUNCTION

SUB draw_small_head(s AS Snake, x, y, heading)
  LOCAL look = calm_head
  IF s.crashed THEN
    look = dead_head : heading = s.aim.heading
  ELSEIF steps_to(apple, s) <= 3 AND since_end = 0 THEN
    look = gaping_head
  ELSEIF ticks MOD 70 > 55 THEN
    SPRITE tongue, x + 5 * across(heading), y + 5 * down(heading), ticks \ 4, 0, heading
  END IF
  SPRITE head_art, x - 2, y - 2, look, 0, heading
END SUB

' All of the shaded underside is drawn before any of the back.
SUB draw_large_snake(s AS Snake, lag)
  LOCAL span = span_of(s, lag), gap = cell \ 4, scale AS Segment, radius, colour
  FOR layer = 0 TO 1
    FOR distance = span - span MOD gap TO 0 STEP -gap
      place_scale scale, s, distance + lag
      radius = MIN(cell \ 2 - 1, 1 + (span - distance) \ 5) + IF(scale.fed, 1, 0)
      colour = IF(layer = 0, green, IF(distance \ gap MOD 6 = 5, yellow, bright_green))
      IF s.crashed AND distance < 4 * since_end THEN colour = IF(layer = 0, grey, white)
      CIRCLEFILL scale.x + cell \ 2, scale.y + cell \ 2 - layer, radius - layer, colour
    NEXT
  NEXT
  draw_large_head s, scale.x + cell \ 2, scale.y + cell \ 2, IF(s.crashed, s.aim.heading, scale.heading)
END SUB

SUB draw_large_head(s AS Snake, x, y, heading)
  LOCAL dx = across(heading), dy = down(heading), radius = cell \ 2 + 1, eye = (radius + 2) \ 3
  LOCAL gaping = steps_to(apple, s) <= 2 AND since_end = 0, eye_x, eye_y
  IF ticks MOD 70 > 50 AND NOT gaping THEN SPRITE tongue, x - 2 + (radius + 2) * dx, y - 2 + (radius + 2) * dy, ticks \ 4, 0, heading
  CIRCLEFILL x, y, radius, green
  CIRCLEFILL x, y - 1, radius - 1, bright_green
  IF gaping THEN CIRCLEFILL x + (radius - eye) * dx, y + (radius - eye) * dy, eye, red
  FOR side = -1 TO 1 STEP 2
    eye_x = x - dx + side * dy * (radius - eye) : eye_y = y - dy + side * dx * (radius - eye)
    CIRCLEFILL eye_x, eye_y, eye, white
    IF s.crashed THEN SPRITE cross, eye_x - 2, eye_y - 2 ELSE CIRCLEFILL eye_x + dx, eye_y + dy, 1, black
  NEXT
END SUB
