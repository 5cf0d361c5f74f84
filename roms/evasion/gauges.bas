' Draws the machine's casing on either side of the belt: a meter on the left, and gauges on the right.
DEFINT a-z

CONST left_casing = field_x - rail_width, right_casing = field_x + field_width + rail_width
CONST gauge_column = 35, gauge_width = 5     ' In character cells.
CONST gauge_x = 8 * gauge_column - 12, gauge_pixels = 8 * gauge_width + 8
CONST fastest_belt! = 1.25                   ' Pixels a frame that fill the meter.

SUB draw_gauges(r AS Run, number, best)
  draw_casing
  IF r.belt.endless THEN
    draw_meter belt_speed!(r.belt) / fastest_belt!, orange
    draw_gauge 14, "ROWS", short_number$(r.rows)
    draw_gauge 18, "SPEED", number$(60 * belt_speed!(r.belt))
  ELSE
    draw_meter r.rows / r.belt.course.rows, bright_green
    IF number >= 0 THEN draw_gauge 14, "LEVEL", number$(number + 1) ELSE draw_gauge 14, "LEVEL", "OWN"
    draw_gauge 18, "TO GO", number$(r.belt.course.rows - r.rows)
  END IF
  draw_gauge 2, "SCORE", short_number$(r.score)
  draw_gauge 6, "BEST", short_number$(MAX(best, r.score))
  draw_gauge 10, "GEMS", short_number$(r.gems)
  draw_bonuses r
END SUB

SUB draw_casing
  draw_steel 0, left_casing
  draw_steel right_casing, 320 - right_casing
END SUB

SUB draw_steel(x, width)
  RECTFILL x, 0, width, field_height, grey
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
  CONST lamps = 31, pitch = 6
  LOCAL ink
  draw_recess 5, 4, 15, lamps * pitch + 4
  FOR lamp = 1 TO lamps
    IF lamp <= share! * lamps THEN ink = colour ELSE ink = blue
    RECTFILL 8, 7 + (lamps - lamp) * pitch, 9, pitch - 2, ink
  NEXT
END SUB

' Two signs that light up: the chain of gems, with the time that it has left, and the rush.
SUB draw_bonuses(r AS Run)
  LOCAL chain_ink = blue, rush_ink = blue
  IF r.chain > 0 THEN chain_ink = yellow
  IF r.rushing THEN rush_ink = orange
  draw_recess gauge_x, 164, gauge_pixels, 30
  TEXT gauge_x + 4, 168, "x" + number$(MAX(r.chain, 1)), chain_ink
  RECTFILL gauge_x + 23, 170, 20, 4, blue
  RECTFILL gauge_x + 23, 170, 20 * r.chain_left \ chain_frames, 4, yellow
  TEXT gauge_x + 8, 182, "RUSH", rush_ink
END SUB

FUNCTION short_number$(n)
  IF LEN(number$(n)) > gauge_width THEN RETURN number$(n \ 1000) + "K"
  RETURN number$(n)
END FUNCTION
