' The level in play: its map, and the things in it.
' Where a thing is depends on the clock alone, so a fox and its ghost can share one world.
DEFINT a-z
INCLUDE "tiles.bas"
INCLUDE "levels.bas"
INCLUDE "levels_homeward.bas"

CONST tile = 16, solid$ = "0123456789ABCDEF"
CONST most_things = 63                ' A fox keeps a bit for each thing.
CONST cloud_cycle = 200, cloud_stay = 140, fish_cycle = 150, fish_leap = 70
CONST gust_cycle = 240, gust_length = 100

' The kinds of thing, in the order of their markers. Platforms come first and foes last.
CONST markers$ = "ruckml*gbvhf"
ENUM raft = 1, lift, cloud, late_cloud, mushroom, lantern, moonstone, den, beetle, bat, hedgehog, fish

ENUM calm, icy, floaty, dark, windy

TYPE Course
  map, weather
END TYPE

TYPE Thing
  kind
  x, y                                ' The middle of its foot, or of a platform's top, at rest.
  range                               ' How far it travels from there.
END TYPE

DIM courses() AS Course = [
  Course{map = meadow_map}, Course{map = wood_map}, Course{map = cavern_map},
  Course{map = skyway_map}, Course{map = pass_map, weather = icy}, Course{map = tower_map},
  Course{map = moon_map, weather = floaty}, Course{map = starfall_map}, Course{map = mine_map, weather = dark},
  Course{map = dunes_map, weather = windy}, Course{map = ember_map}, Course{map = fell_map}]

DIM things() AS Thing
level_count = COUNT(courses)
level = meadow_map : weather = calm : level_width = 0 : level_height = 0
firefly_total = 0 : start_x = 0 : start_y = 0

' Levels count from 1.
SUB load_level(number)
  level = courses(number - 1).map : weather = courses(number - 1).weather
  RESETMAP level
  level_width = MAPWIDTH(level) * tile
  level_height = MAPHEIGHT(level) * tile
  firefly_total = TILECOUNT(level, "o")
  ERASE things
  FOR column = 0 TO MAPWIDTH(level) - 1
    FOR row = 0 TO MAPHEIGHT(level) - 1
      LOCAL here$ = TILE$(level, column, row)
      IF here$ = "#" THEN
        dress_ground column, row
      ELSEIF here$ = "@" THEN
        start_x = column * tile + tile \ 2 : start_y = (row + 1) * tile
      ELSEIF INSTR(markers$, here$) > 0 THEN
        add_thing INSTR(markers$, here$), column, row
      END IF
    NEXT
  NEXT
END SUB

' Ground is taken to go on beyond the edges of the map.
FUNCTION is_open(column, row)
  IF column < 0 OR column >= MAPWIDTH(level) OR row < 0 OR row >= MAPHEIGHT(level) THEN RETURN FALSE
  RETURN INSTR(solid$ + "#", TILE$(level, column, row)) = 0
END FUNCTION

' Picks the tile with an edge on each open side, and now and then plants something on it.
SUB dress_ground(column, row)
  LOCAL sides = (is_open(column, row - 1) AND 1) + (is_open(column - 1, row) AND 2)
  sides += (is_open(column + 1, row) AND 4) + (is_open(column, row + 1) AND 8)
  SETTILE level, column, row, HEX$(sides)
  IF sides = 1 AND TILE$(level, column, row - 1) = "." THEN
    SETTILE level, column, row - 1, MID$(",..;...;.,.", 1 + (column + 3 * row) MOD 11, 1)
  END IF
END SUB

SUB add_thing(kind, column, row)
  LOCAL t AS Thing
  t = Thing{kind = kind, x = column * tile + tile \ 2, y = (row + 1) * tile}
  SELECT CASE kind
    CASE raft, lift
      t.x += tile : t.y -= tile
      t.range = tile * rail_length(column, row, kind = raft AND 1, kind = lift)
      SETTILE level, column, row, "-"
    CASE cloud, late_cloud
      t.x += tile \ 2 : t.y -= tile
    CASE beetle, hedgehog
      t.x -= tile * footing(column, row, -1)
      t.range = tile * (footing(column, row, -1) + footing(column, row, 1))
    CASE fish
      t.y += tile : t.range = 6 * tile
      SETTILE level, column, row, "~"
  END SELECT
  ASSERT COUNT(things) < most_things, "too many things in one level"
  APPEND things, t
END SUB

FUNCTION rail_length(column, row, across, down)
  LOCAL cells = 0
  WHILE TILE$(level, column + (cells + 1) * across, row + (cells + 1) * down) = "-"
    cells += 1
  WEND
  RETURN cells
END FUNCTION

' How many tiles a walker can go one way, up to two, before a wall, a drop or thorns.
FUNCTION footing(column, row, way)
  FOR cells = 0 TO 1
    column += way
    IF is_open(column, row + 1) OR NOT is_open(column, row) THEN RETURN cells
    IF TILE$(level, column, row) = "^" THEN RETURN cells
  NEXT
  RETURN 2
END FUNCTION

' Goes from 0 up to range and back, as distance grows.
FUNCTION to_and_fro(distance, range)
  RETURN range - ABS(distance MOD MAX(1, 2 * range) - range)
END FUNCTION

FUNCTION thing_x(t AS Thing, clock)
  SELECT CASE t.kind
    CASE raft: RETURN t.x + CLAMP(to_and_fro(clock, t.range + 40) - 20, 0, t.range)
    CASE beetle, hedgehog: RETURN t.x + to_and_fro(clock \ 2 + t.x, t.range)
  END SELECT
  RETURN t.x
END FUNCTION

FUNCTION thing_y(t AS Thing, clock)
  SELECT CASE t.kind
    CASE lift: RETURN t.y - CLAMP(to_and_fro(clock, t.range + 40) - 20, 0, t.range)
    CASE bat: RETURN t.y + 22 * SIN((clock + t.x) / 24)
    CASE fish
      LOCAL leap = MIN((clock + t.x) MOD fish_cycle, fish_leap)
      RETURN t.y - 4 * t.range * leap * (fish_leap - leap) \ (fish_leap * fish_leap)
  END SELECT
  RETURN t.y
END FUNCTION

FUNCTION is_gusting(clock)
  RETURN weather = windy AND clock MOD gust_cycle >= gust_cycle - gust_length
END FUNCTION

' The frames until a cloud melts; 0 or less while it is away.
FUNCTION cloud_life(t AS Thing, clock)
  IF t.kind = late_cloud THEN clock += cloud_cycle \ 2
  RETURN cloud_stay - clock MOD cloud_cycle
END FUNCTION
