' What is written over a race: place, lap, times, the chart and the lights.
DEFINT a-z

' Text with a dark edge, which can be read over anything.
SUB label(x, y, text$, colour)
  FOR dy = -1 TO 1
    FOR dx = -1 TO 1
      TEXT x + dx, y + dy, text$, black
    NEXT
  NEXT
  TEXT x, y, text$, colour
END SUB

SUB centred(y, text$, colour)
  label 160 - TEXTWIDTH(text$) \ 2, y, text$, colour
END SUB

SUB small_label(x, y, text$, colour)
  FONT "small"
  label x, y, text$, colour
  FONT
END SUB

FUNCTION time$(frames)
  RETURN clock$(frames \ 60) + "." + RIGHT$($"0{(frames MOD 60) * 100 \ 60}", 2)
END FUNCTION

FUNCTION ordinal$(place)
  RETURN $"{place}{IF(place > 3, "th", MID$("stndrd", 2 * place - 1, 2))}"
END FUNCTION

SUB draw_hud(s AS Seat, k AS Kart)
  LOCAL top = s.view.top, bottom = top + s.view.rows, is_whole = s.view.rows = 200
  LOCAL notice_y = top + IF(is_whole, 40, 14)
  IF k.draft > draft_time \ 3 OR k.boost > 0 THEN draw_wind s.view, k
  label 6, top + 5, $"LAP {k.lap}/{laps}", white
  label 258, top + 5, time$(IF(k.finish > 0, k.finish, clock)), white
  IF COUNT(karts) > 1 THEN
    draw_place k.place, bottom, IF(is_whole, 4, 3)
  ELSE
    IF lap_record(circuit) > 0 THEN small_label 6, 17, "Record " + time$(lap_record(circuit)), yellow
    small_label 6, 26, "This lap " + time$(IF(k.finish > 0, k.last_lap, clock - k.lap_start)), white
  END IF
  IF is_whole THEN draw_speed k
  IF s.notice_time > 0 THEN
    big_title notice_y, s.notice$, 2, s.notice_colours$
  ELSEIF is_reversed(k) THEN
    big_title notice_y, "WRONG WAY", 2, fire$
  END IF
END SUB

SUB draw_place(place, bottom, scale)
  LOCAL colours$ = IF(place = 1, gold$, IF(place <= 3, ice$, fire$))
  big_text 6, bottom - 8 * scale - 2, LEFT$(ordinal$(place), 1), scale, colours$
  label 8 + 8 * scale, bottom - 13, MID$(ordinal$(place), 2), white
END SUB

SUB draw_speed(k AS Kart)
  CONST bars = 14, colours$ = "CCCCCC11119933"
  LOCAL lit = k.speed! / boost_speed! * bars
  FOR bar = 1 TO bars
    RECTFILL 253 + 4 * bar, 191 - bar, 5, bar + 5, black
    IF bar <= lit THEN RECTFILL 254 + 4 * bar, 192 - bar, 3, bar + 3, colour_at(colours$, bar)
  NEXT
  small_label 257, 176, $"{CINT(k.speed! * 50)} km/h", white
END SUB

' Streaks that fly out from the middle of the view.
SUB draw_wind(v AS View, k AS Kart)
  LOCAL angle!, reach, dx, dy, middle = v.top + v.horizon + 10
  CLIP 0, v.top, 320, v.rows
  FOR streak = 1 TO IF(k.boost > 0, 10, 4)
    angle! = 2.4 * (streak + 10 * ((clock + streak) \ 6)) : reach = 100 + 14 * ((clock + streak) MOD 6)
    dx = reach * COS(angle!) : dy = 0.6 * reach * SIN(angle!)
    LINE 160 + dx, middle + dy, 160 + 1.2 * dx, middle + 1.2 * dy, white
  NEXT
  CLIP
END SUB

SUB draw_chart(x, y)
  SPRITE chart, x, y
  FOR EACH k IN karts
    IF k.pad = 0 THEN draw_dot x, y, k, 1
  NEXT
  FOR EACH k IN karts
    IF k.pad > 0 THEN draw_dot x, y, k, 2
  NEXT
END SUB

SUB draw_dot(x, y, k AS Kart, radius)
  CIRCLEFILL x + charted(k.x!), y + charted(k.y!), radius + 1, black
  CIRCLEFILL x + charted(k.x!), y + charted(k.y!), radius, drivers(k.driver).body
END SUB

' Three lamps, of which `lit` are on.
SUB draw_lights(y, lit)
  rounded_box 119, y - 1, 82, 28, white
  rounded_box 120, y, 80, 26, black
  FOR lamp = 1 TO 3
    CIRCLEFILL 108 + 26 * lamp, y + 13, 9, IF(lamp <= lit, bright_red, red)
    IF lamp <= lit THEN CIRCLEFILL 105 + 26 * lamp, y + 10, 2, white
  NEXT
END SUB
