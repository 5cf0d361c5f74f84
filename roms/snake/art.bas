' The sprites. Snakes are drawn in the first skin's colours, and wear swaps in another's.
DEFINT a-z
INCLUDE "lib/colours.bas"

TYPE Skin
  name$
  main, shade, band
END TYPE

DIM skins() AS Skin = [
  Skin{name$ = "GREEN", main = bright_green, shade = green, band = yellow},
  Skin{name$ = "PINK", main = pink, shade = magenta, band = bright_cyan}]

SUB wear(k AS Skin)
  RECOLOUR bright_green, k.main
  RECOLOUR green, k.shade
  RECOLOUR yellow, k.band
END SUB

' Each look has two frames, upright and level, so the light always comes from the top left.
ENUM plain_scale, banded_scale, bulging_scale, thin_scale, tip_scale, bone_scale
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
ENUM calm_head, gaping_head, dead_head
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

' For the smaller fields, in the order of the kinds of fruit.
SPRITE fruit_art
  ......DCC...  .......CCC..  .....D......  ............
  .....DCC....  ......DDC...  ....DCC.....  ..BB...BB...
  ..333D.333..  .....D.D....  ...66666....  .B4BB.BBBB..
  .3333333333.  ....D..D....  ..6AA66667..  B44BBBBBBB3.
  33B43333333E  ...D....D...  .6A4A666667.  B4BBBBBBBB3.
  33BB3333333E  .111....D...  .6AA6666667.  BBBBBBBBBB3.
  33333333333E  14119..111..  .6666666667.  .BBBBBBBB3..
  33333333333E  11119.14119.  .6666666677.  ..BBBBBB3...
  .33333333EE.  11199.11119.  .6666666777.  ...BBBB3....
  .3333333EEE.  .999..11199.  ..66667777..  ....BB3.....
  ..333EEEEE..  .......999..  ...777777...  .....3......
  ...EE..EE...  ............  ............  ............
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
