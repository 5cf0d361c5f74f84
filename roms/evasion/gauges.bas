' Draws the machine's casing on either side of the belt: a meter on the left, and gauges on the right.
DEFINT a-z

CONST left_casing = field_x - rail_width, right_casing = field_x + field_width + rail_width
CONST gauge_column = 35, gauge_width = 5     ' In character cells.
CONST gauge_x = 8 * gauge_column - 12, gauge_pixels = 8 * gauge_width + 8
CONST fastest_belt! = 1.25                   ' Pixels a frame that fill the meter.

SUB draw_gauges(r AS Run, number, best)
  draw_casing worlds(r.belt.world).casing
  IF r.belt.endless THEN
    draw_meter belt_speed!(r.belt) / fastest_belt!, orange
    draw_gauge 14, "ROWS", short_number$(r.rows)
    draw_gauge 18, "SPEED", number$(60 * belt_speed!(r.belt))
  ELSE
    draw_meter r.rows / r.belt.course.rows, bright_green
    draw_gauge 14, "LEVEL", IF(number = no_number, "OWN", IF(is_trial(number), "TRIAL", number$(number + 1)))
    draw_gauge 18, "TO GO", number$(r.belt.course.rows - r.rows)
  END IF
  draw_gauge 2, "SCORE", short_number$(r.score)
  draw_gauge 6, "BEST", short_number$(MAX(best, r.score))
  draw_gauge 10, "GEMS", short_number$(r.gems)
  draw_bonuses r
  draw_menu_button
END SUB

SUB draw_menu_button
  RECTFILL 3, 186, 21, 11, black
  FONT "small"
  TEXT 14 - TEXTWIDTH("MENU") \ 2, 189, "MENU", IF(points_at_menu(), yellow, sky)
  FONT
END SUB

FUNCTION points_at_menu()
  RETURN pointing_at(player, 0, 180, left_casing, 20)
END FUNCTION

SUB draw_casing(colour)
  draw_steel 0, left_casing, colour
  draw_steel right_casing, 320 - right_casing, colour
END SUB

SUB draw_steel(x, width, colour)
  RECTFILL x, 0, width, field_height, colour
  RECTFILL x, 0, 1, field_height, white
END SUB

' A dark window, sunk in the casing.
SUB draw_recess(x, y, width, height)
  RECTFILL x + 1, y + 1, width, height, white
  RECTFILL x, y, width, height, black
END SUB

SUB draw_gauge(row, label$, value$)
  draw_recess gauge_x, 8 * row - 12, gauge_pixels, 24
  put_text gauge_column, row, label$, sky, black
  put_text gauge_column, row + 1, pad_left$(value$, gauge_width), white, black
END SUB

' A column of lamps, of which that share is lit.
SUB draw_meter(share!, colour)
  CONST lamps = 29, pitch = 6
  draw_recess 5, 4, 15, lamps * pitch + 4
  FOR lamp = 1 TO lamps
    RECTFILL 8, 7 + (lamps - lamp) * pitch, 9, pitch - 2, IF(lamp <= share! * lamps, colour, blue)
  NEXT
END SUB

' Two signs that light up: the chain of gems, with the time that it has left, and the rush.
SUB draw_bonuses(r AS Run)
  draw_recess gauge_x, 164, gauge_pixels, 30
  TEXT gauge_x + 4, 168, $"x{MAX(r.chain, 1)}", IF(r.chain > 0, yellow, blue)
  RECTFILL gauge_x + 23, 170, 20, 4, blue
  RECTFILL gauge_x + 23, 170, 20 * r.chain_left \ chain_frames, 4, yellow
  TEXT gauge_x + 8, 182, "RUSH", IF(r.rushing, orange, blue)
END SUB

FUNCTION short_number$(n)
  RETURN IF(LEN(number$(n)) > gauge_width, $"{n \ 1000}K", number$(n))
END FUNCTION
