' Draws the board, and the jump that is in the air. The rules never wait for a picture:
' a jump has already been made when its flight begins, and the next one cuts it short.
DEFINT a-z

CONST peg_size = 16, rim = 5

TYPE View
  grid AS Grid        ' Its cells are 16 or 24 pixels, which keeps pegs in character cells.
  flight AS Jump
  age, duration       ' Of the flight, in frames. It is over when they are equal.
  undoing, silent
  lifted              ' The place of the peg in the player's hand.
  sparks AS Sparks
  party               ' Frames of fireworks still to come.
END TYPE

SUB make_view(v AS View, x, y, pitch)
  LOCAL inset = (pitch - peg_size) \ 2
  v = View{lifted = nowhere}
  make_grid v.grid, x - inset, y - inset, side, side, pitch
  v.sparks.gravity! = 0.05
END SUB

SUB start_flight(v AS View, j AS Jump, duration)
  v.flight = j : v.age = 0 : v.duration = duration : v.undoing = FALSE
  v.lifted = nowhere : v.party = 0
END SUB

SUB start_flight_back(v AS View, j AS Jump, duration)
  start_flight v, j, duration
  SWAP v.flight.source, v.flight.target
  v.undoing = TRUE
END SUB

SUB settle(v AS View)
  v.age = v.duration : v.lifted = nowhere : v.party = 0
END SUB

FUNCTION in_flight(v AS View)
  RETURN v.age < v.duration
END FUNCTION

' Moves on by a frame, and says whether the picture has changed.
FUNCTION animated(v AS View, g AS Game)
  LOCAL moving = in_flight(v) OR v.sparks.count > 0 OR v.party > 0
  IF in_flight(v) THEN
    v.age += 1
    IF NOT in_flight(v) AND NOT v.undoing THEN land v, g
  ELSEIF v.party > 0 THEN
    v.party -= 1
    IF v.party MOD 15 = 0 THEN sparkle v, g.history(v.party * 7 \ 15 MOD COUNT(g.history)).source, 30, 2.2, "44119B3"
  END IF
  RETURN moving
END FUNCTION

SUB land(v AS View, g AS Game)
  IF v.duration > 8 THEN sparkle v, jumped(v.flight), 14, 1.3, "422A6"
  IF v.silent THEN EXIT SUB
  IF solved(g) THEN
    SFX sfx_win
    v.party = 240
  ELSE
    SFX land_sound, COUNT(g.history) \ 2
  END IF
END SUB

SUB sparkle(v AS View, place, count, speed!, colours$)
  burst v.sparks, peg_x(v, place) + peg_size \ 2, peg_y(v, place) + peg_size \ 2, count, speed!, colours$
END SUB

FUNCTION peg_x(v AS View, place)
  RETURN cell_x(v.grid, column_of(place)) + (v.grid.cell_width - peg_size) \ 2
END FUNCTION

FUNCTION peg_y(v AS View, place)
  RETURN cell_y(v.grid, row_of(place)) + (v.grid.cell_height - peg_size) \ 2
END FUNCTION

SUB draw_board(v AS View, g AS Game)
  LOCAL shown = shown_pegs(v, g)
  draw_wood v, g.problem.holes
  FOR place = 0 TO last_place
    IF NOT among(g.problem.holes, place) THEN CONTINUE
    LOCATE peg_x(v, place) \ 8 + 1, peg_y(v, place) \ 8 + 1
    PRINT IF(among(shown, place), peg$, hole$);
  NEXT
  IF g.problem.goal <> centre OR NOT among(shown, centre) THEN SPRITE goal_mark, peg_x(v, g.problem.goal) + 4, peg_y(v, g.problem.goal) + 4
  IF v.lifted <> nowhere THEN draw_raised peg_x(v, v.lifted), peg_y(v, v.lifted), 4
  IF in_flight(v) THEN
    draw_flight v
  ELSEIF solved(g) THEN
    SPRITE marble, peg_x(v, g.problem.goal), peg_y(v, g.problem.goal), golden
  END IF
  run_sparks v.sparks
END SUB

' The pegs that stand on the board, which lag behind the rules during a flight.
FUNCTION shown_pegs(v AS View, g AS Game)
  IF v.lifted <> nowhere THEN RETURN g.pegs AND NOT (1 << v.lifted)
  IF in_flight(v) THEN RETURN g.pegs AND NOT (1 << v.flight.target) OR 1 << jumped(v.flight)
  RETURN g.pegs
END FUNCTION

SUB draw_wood(v AS View, holes)
  draw_outline v, holes, 2, 3, 0, black
  draw_outline v, holes, 0, 0, 0, orange
  draw_outline v, holes, -1, -1, 1, yellow
  draw_outline v, holes, 0, 0, 1, orange
  draw_outline v, holes, 0, 0, 2, IF(holes = french, green, red)
  ' Grooves show the ways that a peg can go.
  LOCAL x = peg_x(v, centre) + 7, y = peg_y(v, centre) + 7, pitch = v.grid.cell_width, reach
  PATTERN &5A5A
  FOR line = -3 TO 3
    reach = (3 - indent(holes, line + 3)) * pitch
    RECTFILL x - reach, y + line * pitch, 2 * reach, 2, black
    RECTFILL x + line * pitch, y - reach, 2, 2 * reach, black
  NEXT
  PATTERN
END SUB

' The first column of a row that has a hole, and so the first row of that column too.
FUNCTION indent(holes, row)
  RETURN LOWBIT(holes >> stride * row)
END FUNCTION

SUB draw_outline(v AS View, holes, dx, dy, inset, colour)
  LOCAL pitch = v.grid.cell_width, edge = rim - inset, size = peg_size + 2 * edge, first, width
  FOR row = 0 TO 2
    first = place_at(indent(holes, row), row)
    IF row > 0 AND column_of(first) = indent(holes, row - 1) THEN CONTINUE
    width = (6 - 2 * column_of(first)) * pitch + size
    rounded_box peg_x(v, first) - edge + dx, peg_y(v, first) - edge + dy, width, (6 - 2 * row) * pitch + size, colour
  NEXT
END SUB

SUB draw_flight(v AS View)
  LOCAL along! = v.age / v.duration
  LOCAL x = peg_x(v, v.flight.source), y = peg_y(v, v.flight.source)
  x += (peg_x(v, v.flight.target) - x) * along!
  y += (peg_y(v, v.flight.target) - y) * along!
  draw_raised x, y, 3 * v.grid.cell_height * along! * (1 - along!)
END SUB

' A golden peg at some height over its shadow.
SUB draw_raised(x, y, height)
  LOCAL scale! = 1 + height / 48, growth = peg_size * (scale! - 1) / 2
  PATTERN &5A5A
  ELLIPSEFILL x + 8 + height \ 4, y + 10, 7, 5, black
  PATTERN
  SPRITE marble, x - growth, y - height - growth, golden, 0, 0, scale!
END SUB

SUB ring(v AS View, place, colour)
  CIRCLE peg_x(v, place) + 7, peg_y(v, place) + 7, 9, colour
  CIRCLE peg_x(v, place) + 8, peg_y(v, place) + 8, 9, colour
END SUB

' An arrow's head, on the peg that a jump takes.
SUB draw_arrow(v AS View, j AS Jump, colour)
  LOCAL x = peg_x(v, jumped(j)) + 8, y = peg_y(v, jumped(j)) + 8
  LOCAL dx = SGN(column_of(j.target) - column_of(j.source)), dy = SGN(row_of(j.target) - row_of(j.source))
  LOCAL back_x, back_y
  FOR size = 7 TO 4 STEP -3
    back_x = x - (size - 2) * dx : back_y = y - (size - 2) * dy
    TRIANGLEFILL x + size * dx, y + size * dy, back_x + size * dy, back_y + size * dx, back_x - size * dy, back_y - size * dx, IF(size = 7, black, colour)
  NEXT
END SUB
