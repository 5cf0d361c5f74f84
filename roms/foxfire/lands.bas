' What sets each level's land apart: its name, tune, colours and the scenery behind it.
DEFINT a-z

CONST hills = 0, pines = 1, spires = 2, clouds = 3, peaks = 4

TYPE Land
  name$, hint$
  gold                                ' The seconds to beat.
  sky$                                ' Three colours, from the top down.
  ground$                             ' What the ground's C, D, E and 9 become.
  far, far_colour, near, near_colour  ' Two layers of scenery.
  tune
END TYPE

DIM lands(level_count) AS Land
describe 1, "CLOVER MEADOW", 25, meadow_tune, "Hold [jump] to go higher"
describe 2, "SUNSET WOOD", 30, wood_tune, "Bounce on bats, never on hedgehogs"
describe 3, "ECHO CAVERN", 30, cavern_tune, "[Jump] against a wall to kick off it"
describe 4, "THE SKYWAY", 34, meadow_tune, "Clouds flicker before they melt"
describe 5, "FROST PASS", 30, wood_tune, "Ice is slow to start and slow to stop"
describe 6, "MOON TOWER", 26, cavern_tune, "Home is at the very top"
paint 1, "AA2", "CDE9", peaks, bright_blue, hills, cyan
paint 2, "7B1", "CD57", hills, red, pines, magenta
paint 3, "550", "287B", spires, blue, spires, bright_blue
paint 4, "6AB", "19EB", peaks, magenta, clouds, sky
paint 5, "06A", "4282", peaks, grey, pines, blue
paint 6, "507", "CDF4", peaks, black, clouds, blue

SUB describe(number, name$, gold, tune, hint$)
  lands(number).name$ = name$ : lands(number).hint$ = hint$
  lands(number).gold = gold : lands(number).tune = tune
END SUB

SUB paint(number, sky$, ground$, far, far_colour, near, near_colour)
  lands(number).sky$ = sky$ : lands(number).ground$ = ground$
  lands(number).far = far : lands(number).far_colour = far_colour
  lands(number).near = near : lands(number).near_colour = near_colour
END SUB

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
    CIRCLEFILL 294, 56, 16, white
    CIRCLEFILL 289, 52, 4, grey : CIRCLEFILL 300, 62, 2, grey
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
  LOCAL gap = 72
  IF shape = pines OR shape = clouds THEN gap = 36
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
