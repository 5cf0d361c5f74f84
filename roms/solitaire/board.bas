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
  ERASE v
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
    IF v.party MOD 15 = 0 THEN sparkle v, possible(v.party * 7 \ 15 MOD UBOUND(possible)).source, 30, 2.2, "44119B3"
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
    SFX land_sound, g.jumps \ 2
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
  draw_wood v
  FOR place = 0 TO last_place
    IF g.board(place) <> off_board THEN print_place v, place, shown_at(v, g, place)
  NEXT
  IF v.lifted <> nowhere THEN draw_raised peg_x(v, v.lifted), peg_y(v, v.lifted), 4
  IF in_flight(v) THEN
    draw_flight v
  ELSEIF solved(g) THEN
    SPRITE marble, peg_x(v, centre), peg_y(v, centre), golden
  END IF
  run_sparks v.sparks
END SUB

' What a place looks like, which lags behind the rules during a flight.
FUNCTION shown_at(v AS View, g AS Game, place)
  IF place = v.lifted THEN RETURN hole
  IF v.age < v.duration THEN
    IF place = v.flight.target THEN RETURN hole
    IF place = jumped(v.flight) THEN RETURN peg
  END IF
  RETURN g.board(place)
END FUNCTION

SUB print_place(v AS View, place, content)
  LOCATE peg_x(v, place) \ 8 + 1, peg_y(v, place) \ 8 + 1
  IF content = peg THEN PRINT peg$; ELSE PRINT hole$;
END SUB

SUB draw_wood(v AS View)
  draw_cross v, 2, 3, 0, black
  draw_cross v, 0, 0, 0, orange
  draw_cross v, -1, -1, 1, yellow
  draw_cross v, 0, 0, 1, orange
  draw_cross v, 0, 0, 2, red
  ' Grooves show the ways that a peg can go.
  LOCAL x = peg_x(v, centre) + 7, y = peg_y(v, centre) + 7, pitch = v.grid.cell_width, reach
  PATTERN &5A5A
  FOR line = -3 TO 3
    reach = pitch
    IF ABS(line) <= 1 THEN reach = 3 * pitch
    RECTFILL x - reach, y + line * pitch, 2 * reach, 2, black
    RECTFILL x + line * pitch, y - reach, 2, 2 * reach, black
  NEXT
  PATTERN
END SUB

SUB draw_cross(v AS View, dx, dy, inset, colour)
  LOCAL pitch = v.grid.cell_width, edge = rim - inset
  LOCAL x = peg_x(v, place_at(0, 0)) - edge + dx, y = peg_y(v, place_at(0, 0)) - edge + dy
  LOCAL narrow = 2 * pitch + peg_size + 2 * edge, wide = narrow + 4 * pitch
  rounded_box x + 2 * pitch, y, narrow, wide, colour
  rounded_box x, y + 2 * pitch, wide, narrow, colour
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
