' The sprites. Snakes are drawn in the first skin's colours, and wear swaps in another's.
DEFINT a-z
INCLUDE "lib/colours.bas"

TYPE Skin
  name$
  main, shade, band
END TYPE

DIM skins(1) AS Skin
make_skin skins(0), "GREEN", bright_green, green, yellow
make_skin skins(1), "PINK", pink, magenta, bright_cyan

SUB make_skin(k AS Skin, name$, main, shade, band)
  k.name$ = name$ : k.main = main : k.shade = shade : k.band = band
END SUB

SUB wear(k AS Skin)
  RECOLOUR bright_green, k.main
  RECOLOUR green, k.shade
  RECOLOUR yellow, k.band
END SUB

' Each look has two frames, upright and level, so the light always comes from the top left.
CONST plain_scale = 0, banded_scale = 1, bulging_scale = 2, thin_scale = 3, tip_scale = 4, bone_scale = 5
SPRITE scales
  ......  ......    ......  ......    ..CD..  ..CC..
  ..CC..  ..CC..    ..11..  ..11..    .CCCD.  .CCCC.
  .CCCD.  .CCCC.    .111D.  .1111.    CCCCDD  CCCCCC
  .CCCD.  .CCCC.    .111D.  .1111.    CCCCDD  DCCCCD
  ..CC..  ..DD..    ..11..  ..DD..    .CCCD.  .DDDD.
  ......  ......    ......  ......    ..CD..  ..DD..

  ......  ......    ......  ......    ......  ......
  ......  ..CC..    ......  ......    ......  ..4...
  .CCD..  ..CC..    ..CD..  ..CC..    .4444.  ..4F..
  .CCD..  ..DD..    ..CD..  ..DD..    ..FF..  ..4F..
  ......  ......    ......  ......    ......  ..4...
  ......  ......    ......  ......    ......  ......
END SPRITE

' The head and the tongue face north, so a heading is also their number of quarter turns.
CONST calm_head = 0, gaping_head = 1, dead_head = 2
SPRITE head_art
  ........  .C....D.  ........
  ..CCCD..  .CCEECD.  ..4444..
  .CCCCCD.  .CCEECD.  .444444.
  C45CC54D  C45CC54D  .454454.
  C44CC44D  C44CC44D  .454454.
  .CCCCCD.  .CCCCCD.  .F4444F.
  ..CCCD..  ..CCCD..  ..F44F..
  ........  ........  ........
END SPRITE

SPRITE tongue
  B..B  ....
  .BB.  B..B
  .BB.  .BB.
  .BB.  .BB.
END SPRITE

SPRITE apple_art
  ...CC.  ..CC..
  ...D..  ...D..
  .3333.  .3333.
  3B3333  3B3333
  33333E  33333E
  33333E  33333E
  .3EEE.  .3EEE.
END SPRITE

SPRITE brick
  9999E999
  EEEE59EE
  EEEE59EE
  55555555
  E9999999
  59EEEEEE
  59EEEEEE
  55555555
END SPRITE

SPRITE earth
  E5E5E5E5
  5E5E5E5E
  E5EEE5EE
  5E5E5E5E
  E5E5E5E5
  5E5E5E5E
  E5EEE5EE
  5E5E5E5E
END SPRITE

' The parts of the face beside the field.
SPRITE smile
  5................5
  .55............55.
  ...555555555555...
  .....4......4.....
END SPRITE

SPRITE open_mouth
  .55555555555555.
  5544EEEEEEEE4455
  .5E4EEEEEEEE4E5.
  .5EEEE3333EEEE5.
  ..55E333333E55..
  ....55555555....
END SPRITE

SPRITE big_tongue
  ..33..  ..33..
  ..33..  ..33..
  ..33..  ..33..
  ..33..  ..33..
  ..33..  .3333.
  .3333.  .3..3.
  33..33  ......
END SPRITE

SPRITE diamond
  ...D...
  ..D1D..
  .D111D.
  D11111D
  .D111D.
  ..D1D..
  ...D...
END SPRITE

SPRITE tail_tip
  .....5..  ......5.
  ....515.  .....515
  ....515.  .....515
  ...5CC5.  ....5CC5
  ...5CD5.  ...5CD5.
  ..5CCD5.  ..5CCD5.
  .5CCD5..  .5CCD5..
  5CCCD5..  5CCCD5..
  CCCD5...  CCCD5...
  CDD5....  CDD5....
END SPRITE

SPRITE shut_eye
  ..555..
  .5...5.
  5.....5
END SPRITE

SPRITE cross
  5...5
  .5.5.
  ..5..
  .5.5.
  5...5
END SPRITE

SPRITE medal_art
  ..11111..
  .1441119.
  141191119
  141191119
  111191119
  111191119
  111191199
  .1111199.
  ..99999..
END SPRITE

' The head of the title's snake.
SPRITE profile
  ......5555.5555.......
  .....544445444455.....
  ....54444445444445....
  ....54445545445545....
  ...5544455454455455...
  ..5CC5444454444455C55.
  ..CCCC55555C5555CCCCC5
  .CCCCCCCCCCCCCCCCC5CC5
  .CCCCCCCCCCCCCCCCCCCC5
  CCCCCCCCCCCCCCCCCCCCC5
  CCCCCC5CCCCCCCCCCCCCD5
  CCCCCCC5CCCCCCCCCCDDD5
  CCCCCCCC5555555555555.
  .CCCCCCCCC4CCCCC4DD5..
  .DCCCCCCCCCCCCDDDD5...
  ..DDDDDDDDDDDDDD55....
  ...5DDDDDDDDD555......
  ....555555555.........
END SPRITE
