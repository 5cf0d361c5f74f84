' The circuits. Each is a ring of points, x then y, that pull a smooth road towards themselves.
' The first is the start line, and the road should be straight on each side of it.
DEFINT a-z

CONST world_size = 1280

TYPE Circuit
  name$
  grip!          ' How quickly a kart goes the way that it points.
  points()
  pads()         ' Where each boost pad is, in hundredths of a lap.
END TYPE

DIM circuits() AS Circuit

add_circuit "Sunset Bay", 0.25, "14 47 83", "640 1120  900 1120  1160 1100  1170 800  900 700  880 480 " +
    "1100 330  950 110  600 140  480 420  200 380  90 700  150 1120  400 1120"
add_circuit "Clover Hills", 0.25, "8 44 66", "600 1130  860 1130  1150 1130  1170 820  800 880  620 660 " +
    "900 500  1180 480  1130 120  760 120  560 360  380 110  100 160  130 520  400 620  360 860  90 880 " +
    "120 1150  360 1130"
add_circuit "Red Canyon", 0.2, "6 38 55 78", "640 140  900 140  1180 130  1170 460  780 400  750 720 " +
    "1160 700  1160 1140  820 1160  580 880  380 1170  90 1100  130 760  460 600  120 420  130 120  400 140"
add_circuit "Aurora Lake", 0.1, "5 44 72", "140 640  140 400  130 110  480 120  500 450  820 450  820 120 " +
    "1170 130  1170 560  900 740  1190 950  1020 1190  740 1080  560 740  380 1180  120 1150  140 880"
add_circuit "Neon City", 0.3, "3 31 43 66 95", "600 1140  360 1140  100 1160  100 860  440 870  440 570 " +
    "100 590  110 120  400 120  620 110  630 410  920 410  910 110  1190 110  1180 650  740 620  740 920 " +
    "1180 870  1170 1170  840 1140"

SUB add_circuit(name$, grip!, pads$, points$)
  LOCAL c AS Circuit
  c.name$ = name$ : c.grip! = grip!
  read_numbers pads$, c.pads
  read_numbers points$, c.points
  APPEND circuits, c
END SUB

SUB read_numbers(text$, numbers())
  LOCAL words$()
  SPLIT text$, " ", words$()
  FOR EACH word$ IN words$
    IF word$ <> "" THEN APPEND numbers, VAL(word$)
  NEXT
END SUB
