' title: Maps
' description: Walk round a scrolling maze of tiles, and pick up its coins.
' controls: D-pad or arrows: walk
DEFINT a-z
INCLUDE "lib/colours.bas"
INCLUDE "lib/text.bas"

SPRITE wall
  999999959999999E
  9EEEEEE59EEEEEE5
  9EEEEEE59EEEEEE5
  5555555555555555
  999599999995999E
  EEE59EEEEEE59EEE
  EEE59EEEEEE59EEE
  5555555555555555
  999999959999999E
  9EEEEEE59EEEEEE5
  9EEEEEE59EEEEEE5
  5555555555555555
  999599999995999E
  EEE59EEEEEE59EEE
  EEE59EEEEEE59EEE
  5555555555555555
END SPRITE

SPRITE coin
  ................  ................
  ................  ................
  ................  ................
  ................  ................
  ......1111......  .......11.......
  .....144111.....  ......1411......
  ....14111191....  ......1419......
  ....14111191....  ......1419......
  ....11111191....  ......1119......
  ....11111191....  ......1119......
  .....119991.....  ......1199......
  ......1111......  .......11.......
  ................  ................
  ................  ................
  ................  ................
  ................  ................
END SPRITE

MAP maze
  # = wall
  o = coin
  ############################
  #...o...#.......o....#....o#
  #.####..#..#######...#..####
  #.#o....#..#o....#.........#
  #.#######..###...#######...#
  #.......o........#o........#
  #######..#####...###..######
  #o.......#...........o....o#
  ############################
END MAP

CONST tile = 16, size = 10
x = 19 : y = 19 : ticks = 0
DO
  ' Each way is tried alone, so that the walker slides along a wall.
  dx = 2 * STICKX : dy = 2 * STICKY
  IF NOT MAPHIT(maze, x + dx, y, size, size, "#") THEN x += dx
  IF NOT MAPHIT(maze, x, y + dy, size, size, "#") THEN y += dy
  column = (x + size \ 2) \ tile : row = (y + size \ 2) \ tile
  IF TILE$(maze, column, row) = "o" THEN SETTILE maze, column, row, "."

  ticks += 1
  CLS black
  CAMERA CLAMP(x - 160, 0, MAPWIDTH(maze) * tile - 320), -32
  MAP maze, 0, 0, ticks \ 12
  rounded_box x, y, size, size, bright_cyan
  CAMERA
  TEXT 8, 8, "COINS LEFT" + STR$(TILECOUNT(maze, "o")), white
  FRAME
LOOP
