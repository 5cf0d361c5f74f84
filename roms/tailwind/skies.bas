' The panoramas: a whole turn of the horizon, painted on a sprite.
DEFINT a-z

CONST sky_width = 1280, sky_height = 72
SPRITE panorama SIZE 1280x72

SUB paint_sky(land AS Land)
  TARGET panorama
  gradient land.sky$
  land.scenery
  TARGET
END SUB

' Each band is dithered into the next.
SUB gradient(colours$)
  LOCAL depth!
  FOR y = 0 TO sky_height - 1
    depth! = 1 + y * (LEN(colours$) - 1) / (sky_height - 4)
    RECTFILL 0, y, sky_width, 1, colour_at(colours$, INT(depth!))
    fade_box 0, y, sky_width, 1, 4 * CINT(4 * (depth! - INT(depth!))), colour_at(colours$, INT(depth!) + 1)
  NEXT
END SUB

SUB sunset
  stars 60, 14
  CIRCLEFILL 44, 56, 36, yellow
  PATTERN &5A5A : CIRCLEFILL 44, 56, 33, white : PATTERN
  CIRCLEFILL 44, 56, 29, white
  FOR i = 0 TO 27
    streak (i * 467) MOD sky_width, 16 + (i * 29) MOD 38, 18 + (i * 13) MOD 26
  NEXT
  ridge -2, 30, 2, magenta, pink
  ridge -5, 22, 5, blue, magenta
END SUB

SUB streak(x, y, length)
  ELLIPSEFILL x + 3, y + 1, length, 1, IF(y < 34, pink, yellow)
  ELLIPSEFILL x, y, length, 1, IF(y < 34, magenta, bright_red)
  ELLIPSEFILL x - length \ 3, y - 2, length \ 2, 1, IF(y < 34, magenta, bright_red)
END SUB

SUB alps
  FOR i = 0 TO 13
    cloud 40 + i * 91, 12 + (i * 37) MOD 22, 5 + (i * 5) MOD 4
  NEXT
  FOR i = 0 TO 23
    peak (i * 373) MOD sky_width, 22 + (i * 17) MOD 24, white, grey, cyan
  NEXT
  ridge 9, 10, 3, green, bright_green
END SUB

SUB cloud(x, y, size)
  FOR puff = -2 TO 2
    ELLIPSEFILL x + puff * size, y + ABS(puff) + 2, size + 2, size - ABS(puff), bright_cyan
  NEXT
  FOR puff = -2 TO 2
    ELLIPSEFILL x + puff * size - 1, y + ABS(puff), size + 1, size - ABS(puff), white
  NEXT
END SUB

' A mountain, lit from the left. It is drawn on both sides of the panorama's join.
SUB peak(middle, height, cap, lit, shaded)
  LOCAL top = sky_height - height, spread, spine, colour
  FOR x = middle - sky_width TO middle + sky_width STEP sky_width
    FOR y = 0 TO height
      spread = 1.4 * y + 2 * SIN(y / 2 + middle) : spine = 0.25 * y + 2 * SIN(y / 2.5 + middle)
      colour = IF(y < height \ 3, cap, lit)
      RECTFILL x - spread, top + y, spread + spine, 1, colour
      RECTFILL x + spine, top + y, spread - spine, 1, IF(y < height \ 3 + 2, bright_cyan, shaded)
    NEXT
  NEXT
END SUB

SUB mesas
  CIRCLEFILL 1210, 20, 11, white
  FOR i = 0 TO 8
    cloud 90 + i * 135, 10 + (i * 23) MOD 16, 4
  NEXT
  ridge 10, 8, 4, pink, pink
  FOR i = 0 TO 15
    mesa 50 + i * 78 + (i * 31) MOD 20, 5 + (i * 11) MOD 24, 18 + (i * 19) MOD 26
  NEXT
END SUB

SUB mesa(x, half, height)
  LOCAL spread
  FOR y = 0 TO height
    spread = half + y \ 6 + 2 * MAX(0, y - height * 2 \ 3) - IF(y = 0, 2, 0)
    RECTFILL x - spread, sky_height - height + y, 2 * spread, 1, IF(y MOD 7 = 5, red, bright_red)
    RECTFILL x - spread, sky_height - height + y, spread \ 2, 1, IF(y MOD 7 = 5, bright_red, orange)
    RECTFILL x + spread \ 2, sky_height - height + y, spread - spread \ 2, 1, red
  NEXT
END SUB

SUB aurora
  LOCAL hem, drop
  stars 260, 60
  FOR x = 0 TO sky_width - 1
    hem = 30 + 10 * wave!(x, 5, 0) + 4 * wave!(x, 17, 1) : drop = 7 + 3 * wave!(x, 43, 2) + 2 * wave!(x, 131, 0)
    PATTERN &5A5A : RECTFILL x, hem - 3 * drop, 1, 3 * drop, IF(wave!(x, 3, 1) > 0.3, magenta, cyan)
    PATTERN : RECTFILL x, hem - drop * 3 \ 2, 1, drop * 3 \ 2, cyan
    PATTERN &5A5A : RECTFILL x, hem - drop, 1, drop, bright_green
    PATTERN : RECTFILL x, hem - drop \ 3, 1, drop \ 3 + 1, bright_green
  NEXT
  FOR i = 0 TO 23
    peak (i * 373) MOD sky_width, 12 + (i * 17) MOD 18, white, sky, bright_blue
  NEXT
END SUB

SUB skyline
  stars 160, 36
  CIRCLEFILL 700, 22, 14, white : CIRCLEFILL 706, 19, 12, black
  FOR i = 0 TO 63
    RECTFILL i * 20, 34 + (i * 29) MOD 22, 17, 40, blue
  NEXT
  FOR i = 0 TO 48
    building i * 26 + (i * 7) MOD 5, 14 + (i * 5) MOD 8, 14 + (i * 37) MOD 41, colour_at("21B2", 1 + i MOD 4)
  NEXT
END SUB

SUB building(x, width, height, light)
  LOCAL top = sky_height - height
  RECTFILL x, top, width, height, black
  RECTFILL x, top, 1, height, bright_blue
  RECTFILL x, top, width, 1, light
  IF height > 44 THEN RECTFILL x + width \ 2, top - 7, 1, 7, grey : PLOT x + width \ 2, top - 8, bright_red
  FOR y = top + 3 TO sky_height - 2 STEP 3
    FOR pane = x + 3 TO x + width - 3 STEP 3
      IF RND < 0.45 THEN RECTFILL pane, y, 2, 1, light
    NEXT
  NEXT
END SUB

SUB stars(amount, depth)
  FOR i = 1 TO amount
    PLOT RANDOM(0, sky_width - 1), RANDOM(0, depth), IF(i MOD 3, grey, white)
  NEXT
END SUB

' A line of hills. Where `base` is low they sink out of sight, and leave islands.
SUB ridge(base, swell, seed, colour, rim)
  LOCAL height
  FOR x = 0 TO sky_width - 1
    height = base + swell * (0.6 * wave!(x, 5, seed) + 0.3 * wave!(x, 13, 2 * seed) + 0.12 * wave!(x, 37, seed))
    RECTFILL x, sky_height - height, 1, height, colour
    IF height > 0 THEN PLOT x, sky_height - height, rim
  NEXT
END SUB

' A whole number of waves to the turn, so that the ends meet.
FUNCTION wave!(x, waves, phase)
  RETURN SIN(2 * PI * waves * x / sky_width + phase)
END FUNCTION
