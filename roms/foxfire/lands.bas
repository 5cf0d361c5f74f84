' What sets each level's land apart: its name, tune, colours and the scenery behind it.
DEFINT a-z

ENUM hills, pines, spires, clouds, peaks

TYPE Land
  name$, hint$
  gold                                ' The seconds to beat.
  sky$                                ' Three colours, from the top down.
  ground$                             ' What the ground's C, D, E and 9 become.
  far, far_colour, near, near_colour  ' Two layers of scenery.
  tune
  on_moon                             ' The Earth is in its sky.
END TYPE

' In the order of the courses in world.bas. Levels count from 1, so the first is blank.
DIM lands() AS Land = [Land{},
  Land{name$ = "CLOVER MEADOW", gold = 25, tune = meadow_tune, hint$ = "Hold [jump] to go higher",
    sky$ = "AA2", ground$ = "CDE9", far = peaks, far_colour = bright_blue, near = hills, near_colour = cyan},
  Land{name$ = "SUNSET WOOD", gold = 30, tune = wood_tune, hint$ = "Bounce on bats, never on hedgehogs",
    sky$ = "7B1", ground$ = "CD57", far = hills, far_colour = red, near = pines, near_colour = magenta},
  Land{name$ = "ECHO CAVERN", gold = 30, tune = cavern_tune, hint$ = "[Jump] against a wall to kick off it",
    sky$ = "550", ground$ = "287B", far = spires, far_colour = blue, near = spires, near_colour = bright_blue},
  Land{name$ = "THE SKYWAY", gold = 34, tune = skyway_tune, hint$ = "Clouds flicker before they melt",
    sky$ = "6AB", ground$ = "19EB", far = peaks, far_colour = magenta, near = clouds, near_colour = sky},
  Land{name$ = "FROST PASS", gold = 30, tune = pass_tune, hint$ = "Ice is slow to start and slow to stop",
    sky$ = "06A", ground$ = "4282", far = peaks, far_colour = grey, near = pines, near_colour = blue},
  Land{name$ = "MOON TOWER", gold = 26, tune = tower_tune, hint$ = "The way to the moon is at the very top",
    sky$ = "507", ground$ = "CDF4", far = peaks, far_colour = black, near = clouds, near_colour = blue},
  Land{name$ = "MOON GARDEN", gold = 36, tune = moon_tune, on_moon = TRUE, hint$ = "On the moon, a [jump] goes a long way",
    sky$ = "555", ground$ = "4F0F", far = hills, far_colour = blue, near = hills, near_colour = bright_blue},
  Land{name$ = "STARFALL", gold = 38, tune = starfall_tune, hint$ = "Rising air will carry you",
    sky$ = "506", ground$ = "2A76", far = peaks, far_colour = black, near = clouds, near_colour = blue},
  Land{name$ = "GLOWWORM MINE", gold = 44, tune = mine_tune, hint$ = "Fireflies show the way in the dark",
    sky$ = "550", ground$ = "9EF4", far = spires, far_colour = blue, near = spires, near_colour = cyan},
  Land{name$ = "AMBER DUNES", gold = 46, tune = dunes_tune, hint$ = "Wait out a gust before a long [jump]",
    sky$ = "A24", ground$ = "199B", far = hills, far_colour = yellow, near = hills, near_colour = pink},
  Land{name$ = "EMBER FALLS", gold = 60, tune = ember_tune, hint$ = "Right, then left, then right again",
    sky$ = "5E7", ground$ = "F059", far = spires, far_colour = red, near = spires, near_colour = black},
  Land{name$ = "HOME FELL", gold = 62, tune = fell_tune, hint$ = "Nearly home. The cubs are waiting",
    sky$ = "500", ground$ = "4A0A", far = peaks, far_colour = bright_blue, near = pines, near_colour = black}]

SUB draw_ground(l AS Land, map, x, y)
  FOR i = 1 TO 4
    RECOLOUR colour_at("CDE9", i), colour_at(l.ground$, i)
  NEXT
  MAP map, x, y, ticks \ 8
  RECOLOUR
END SUB

' The farther a layer is, the less it moves as the camera goes right and climbs.
SUB draw_scenery(l AS Land, scroll, climb)
  draw_sky l.sky$
  IF l.far <> spires THEN draw_heavens l, scroll
  draw_layer l.far, l.far_colour, scroll \ 6, 150 + climb \ 16
  draw_layer l.near, l.near_colour, scroll \ 3 + 500, 176 + climb \ 8
END SUB

SUB draw_sky(colours$)
  CLS colour_at(colours$, 1)
  FOR band = 1 TO 2
    LOCAL top = 56 * band - 20, colour = colour_at(colours$, band + 1)
    PATTERN &8020 : RECTFILL 0, top, 320, 8, colour
    PATTERN &A5A5 : RECTFILL 0, top + 8, 320, 8, colour
    PATTERN &7FDF : RECTFILL 0, top + 16, 320, 8, colour
    PATTERN : RECTFILL 0, top + 24, 320, 56 * band, colour
  NEXT
END SUB

' Stars and a moon in a dark sky, or else the sun and drifting clouds.
SUB draw_heavens(l AS Land, scroll)
  LOCAL colour = colour_at(l.sky$, 1)
  IF colour = black OR colour = blue THEN
    FOR i = 1 TO 30
      IF (ticks \ 12 + i) MOD 9 > 0 THEN PLOT scatter(i) MOD 320, 10 + scatter(i + 40) MOD 90, white
    NEXT
    CIRCLEFILL 294, 56, 16, IF(l.on_moon, sky, white)
    CIRCLEFILL 289, 52, IF(l.on_moon, 7, 4), IF(l.on_moon, green, grey)
    CIRCLEFILL 300, 62, IF(l.on_moon, 4, 2), IF(l.on_moon, green, grey)
  ELSE
    CIRCLEFILL 294, 56, 16, yellow
    IF l.near = clouds THEN EXIT SUB  ' Up there, these would look like somewhere to land.
    FOR i = 1 TO 3
      LOCAL x = 360 - (scroll \ 12 + ticks \ 20 + 140 * i) MOD 420, y = 14 + 13 * i
      ELLIPSEFILL x, y, 24, 3, white
      ELLIPSEFILL x + 5, y - 3, 11, 4, white
    NEXT
  END IF
END SUB

SUB draw_layer(shape, colour, scroll, horizon)
  LOCAL gap = IF(shape = pines OR shape = clouds, 36, 72)
  FOR i = scroll \ gap TO (scroll + 320) \ gap + 3
    LOCAL x = (i - 1) * gap - scroll, size = 36 + scatter(i) MOD 40
    SELECT CASE shape
      CASE hills
        ELLIPSEFILL x, horizon, 56, size * 2 \ 3, colour
      CASE clouds
        CIRCLEFILL x, horizon, size \ 2, colour
      CASE pines
        FOR tier = 0 TO 2
          LOCAL top = horizon - size + 1 + tier * size \ 4, spread = 10 + 5 * tier
          TRIANGLEFILL x, top, x - spread, top + size \ 2, x + spread, top + size \ 2, colour
        NEXT
      CASE spires
        TRIANGLEFILL x, horizon - size, x - 14, horizon, x + 14, horizon, colour
        TRIANGLEFILL x + 30, size + 20, x + 18, 0, x + 42, 0, colour
      CASE peaks
        TRIANGLEFILL x, horizon - size, x - size, horizon, x + size, horizon, colour
        IF size > 56 THEN draw_snowcap x, horizon - size
    END SELECT
  NEXT
  RECTFILL 0, horizon, 320, 200 - horizon, colour
END SUB

SUB draw_snowcap(x, y)
  TRIANGLEFILL x, y, x - 11, y + 11, x + 4, y + 8, white
  TRIANGLEFILL x, y, x + 12, y + 12, x - 2, y + 8, white
END SUB

' A number that looks random, but is always the same for one n.
FUNCTION scatter(n)
  n MOD= 1000
  RETURN (n * n * 7919 + n * 104729) MOD 1009
END FUNCTION
