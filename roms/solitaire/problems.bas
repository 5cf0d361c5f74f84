' What there is to solve: the classic game, the ladder, the French board and random boards.
DEFINT a-z
INCLUDE "rules.bas"

CONST random_name$ = "Random", most_random_pegs = 20

DIM classic AS Problem, ladder() AS Problem, french_problems() AS Problem
classic = english_problem("Classic", 18, "ooo ooo ooooooo ooo.ooo ooooooo ooo ooo")
read_ladder

' No game on the French board can both start and end in the centre.
add_french_problem "Paris", "D3", "D2"
add_french_problem "Lyon", "D3", "D5"
add_french_problem "Nantes", "D2", "D3"
add_french_problem "Dijon", "D2", "D6"
add_french_problem "Rouen", "C1", "E4"
add_french_problem "Calais", "C1", "E7"

SUB read_ladder
  LOCAL name$, par, picture$
  DO
    READ name$
    IF name$ = "" THEN EXIT SUB
    READ par, picture$
    APPEND ladder, english_problem(name$, par, picture$)
  LOOP
END SUB

SUB add_french_problem(name$, gap$, goal$)
  APPEND french_problems, Problem{name$ = name$, holes = french, pegs = french XOR 1 << place_named(gap$), goal = place_named(goal$)}
END SUB

' A picture has an "o" or a "." for each hole, row by row.
FUNCTION english_problem(name$, par, picture$) AS Problem
  LOCAL rest = english, pegs
  FOR at = 1 TO LEN(picture$)
    IF MID$(picture$, at, 1) = "o" THEN pegs OR= rest AND -rest
    IF MID$(picture$, at, 1) <> " " THEN rest AND= rest - 1
  NEXT
  RETURN Problem{name$ = name$, holes = english, pegs = pegs, goal = centre, par = par}
END FUNCTION

FUNCTION picture_of$(p AS Problem)
  LOCAL picture$
  FOR place = 0 TO last_place
    IF among(p.holes, place) THEN picture$ += IF(among(p.pegs, place), "o", ".")
  NEXT
  RETURN picture$
END FUNCTION

' Plays backwards from one peg in the centre, so there is always a way to win. A jump backwards
' is a jump of a gap over a gap onto a peg.
FUNCTION random_problem(peg_count) AS Problem
  LOCAL pegs = 1 << centre, jumps() AS Jump
  WHILE BITCOUNT(pegs) < peg_count
    list_jumps english XOR pegs, pegs, jumps()
    IF COUNT(jumps) = 0 THEN pegs = 1 << centre ELSE pegs XOR= flips(jumps(RANDOM(0, UBOUND(jumps))))
  WEND
  RETURN Problem{name$ = random_name$, holes = english, pegs = pegs, goal = centre}
END FUNCTION

' The name, the fewest chains, and the pegs. Cross, Plus, Fireplace, Pyramid, Arrow and Diamond
' are traditional.
DATA Tack,       4, "... .o. ...o... ..ooo.. ....... ... ..."
DATA Gull,       4, "... ... .oo.oo. ...o... ....... ... ..."
DATA Bell,       3, "... .o. ..o.o.. ..ooo.. ....... ... ..."
DATA Cross,      5, "... .o. ..ooo.. ...o... ...o... ... ..."
DATA Roof,       3, "... .o. ..o.o.. .oo.oo. ....... ... ..."
DATA Mushroom,   4, "... ooo ..ooo.. ...o... ....... ... ..."
DATA Bottle,     4, "... .o. ...o... ..ooo.. ..ooo.. ... ..."
DATA Fork,       5, "o.o ooo ...o... ...o... ...o... ... ..."
DATA Plus,       6, "... .o. ...o... .ooooo. ...o... .o. ..."
DATA Funnel,     5, "... ... .ooooo. ..ooo.. ...o... ... ..."
DATA Tower,      6, ".o. ooo ..ooo.. ..ooo.. ....... ... ..."
DATA Table,      8, "... ... .ooooo. ..ooo.. ..o.o.. ... ..."
DATA Umbrella,   6, ".o. ooo .ooooo. ...o... ...o... ... ..."
DATA Fireplace,  8, "ooo ooo ..ooo.. ..o.o.. ....... ... ..."
DATA Ring,       5, "... .o. ..ooo.. .oo.oo. ..ooo.. .o. ..."
DATA Fox,        6, "... o.o ..ooo.. ..ooo.. ..ooo.. .o. ..."
DATA Butterfly,  8, "... ... .oo.oo. .ooooo. .oo.oo. ... ..."
DATA Saucer,    10, "... ... ..ooo.. ooooooo ..ooo.. ... ..."
DATA Torch,      7, "ooo ooo ..ooo.. ..ooo.. ...o... .o. ..."
DATA Window,     9, "... ... .ooooo. .oo.oo. .ooooo. ... ..."
DATA Bobbin,     7, ".o. ooo ..ooo.. ...o... ..ooo.. ooo .o."
DATA Mask,       8, "... ... .ooooo. oo.o.oo .ooooo. ... ..."
DATA Pyramid,    8, "... .o. ..ooo.. .ooooo. ooooooo ... ..."
DATA Top Hat,   10, "ooo ooo ..ooo.. ooooooo ....... ... ..."
DATA Arrow,      9, ".o. ooo .ooooo. ...o... ...o... ooo ooo"
DATA Owl,        8, "o.o ooo .ooooo. .ooooo. ..o.o.. ... ..."
DATA Temple,     8, "... .o. ..ooo.. ooooooo ooooooo ... ..."
DATA Spindle,    6, ".o. ooo ..ooo.. .ooooo. ..ooo.. ooo .o."
DATA Hourglass, 11, "ooo ooo ..ooo.. ...o... ..ooo.. ooo ooo"
DATA Wheel,      9, "... ooo .ooooo. .oo.oo. .ooooo. ooo ..."
DATA Keyhole,   12, "ooo ooo ..ooo.. ..o.o.. ..ooo.. ooo ooo"
DATA Compass,    9, ".o. .o. .ooooo. ooooooo .ooooo. .o. .o."
DATA Beetle,     9, "... o.o .ooooo. ooooooo .ooooo. o.o ..."
DATA Lantern,    9, ".o. ooo .ooooo. .oo.oo. .ooooo. ooo .o."
DATA Castle,    12, "... o.o ooo.ooo ooooooo ooooooo ... ..."
DATA Diamond,    8, ".o. ooo .ooooo. ooo.ooo .ooooo. ooo .o."
DATA ""
