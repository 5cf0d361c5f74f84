' The board, its jumps and their names. Nothing here draws or reads input.
DEFINT a-z

CONST off_board = 0, peg = 1, hole = 2
CONST side = 7, holes = 33, most_jumps = 31

' A place is an index into the board. A margin of two keeps every jump inside the array.
CONST margin = 2, stride = side + 2 * margin
CONST last_place = stride * stride - 1, centre = last_place \ 2
CONST nowhere = 0

TYPE Jump
  source, target
END TYPE

TYPE Game
  board(last_place)              ' off_board, peg or hole.
  jumps
  history(most_jumps) AS Jump    ' From 1.
END TYPE

' Every jump that the shape of the board allows: hole by hole, and clockwise at each.
DIM possible(75) AS Jump, opening AS Game
survey_board

SUB survey_board
  LOCAL ways(3), count
  ways(0) = -stride : ways(1) = 1 : ways(2) = stride : ways(3) = -1
  FOR row = 0 TO side - 1
    FOR column = 0 TO side - 1
      IF in_cross(column, row) THEN opening.board(place_at(column, row)) = peg
    NEXT
  NEXT
  opening.board(centre) = hole
  FOR place = 0 TO last_place
    IF opening.board(place) = off_board THEN CONTINUE
    FOR way = 0 TO 3
      IF opening.board(place + 2 * ways(way)) = off_board THEN CONTINUE
      possible(count).source = place
      possible(count).target = place + 2 * ways(way)
      count += 1
    NEXT
  NEXT
END SUB

FUNCTION in_cross(column, row)
  RETURN ABS(column - 3) <= 1 OR ABS(row - 3) <= 1
END FUNCTION

FUNCTION place_at(column, row)
  RETURN (row + margin) * stride + column + margin
END FUNCTION

FUNCTION column_of(place)
  RETURN place MOD stride - margin
END FUNCTION

FUNCTION row_of(place)
  RETURN place \ stride - margin
END FUNCTION

FUNCTION jumped(j AS Jump)
  RETURN (j.source + j.target) \ 2
END FUNCTION

SUB new_game(g AS Game)
  g = opening
END SUB

FUNCTION pegs_left(g AS Game)
  RETURN holes - 1 - g.jumps
END FUNCTION

FUNCTION solved(g AS Game)
  RETURN g.jumps = most_jumps AND g.board(centre) = peg
END FUNCTION

' For a jump out of possible(), whose shape is known to be right.
FUNCTION is_open(g AS Game, j AS Jump)
  RETURN g.board(j.target) = hole AND g.board(j.source) = peg AND g.board((j.source + j.target) \ 2) = peg
END FUNCTION

FUNCTION stuck(g AS Game)
  FOR i = 0 TO UBOUND(possible)
    IF is_open(g, possible(i)) THEN RETURN FALSE
  NEXT
  RETURN TRUE
END FUNCTION

' Why a jump is against the rules, or "" if it is not.
FUNCTION objection$(g AS Game, j AS Jump)
  LOCAL across = ABS(column_of(j.target) - column_of(j.source))
  LOCAL down = ABS(row_of(j.target) - row_of(j.source))
  IF j.source = nowhere OR j.target = nowhere THEN RETURN "name two holes, A1 to G7"
  IF g.board(j.source) = off_board THEN RETURN place_name$(j.source) + " is off the board"
  IF g.board(j.target) = off_board THEN RETURN place_name$(j.target) + " is off the board"
  IF g.board(j.source) = hole THEN RETURN "there is no peg on " + place_name$(j.source)
  IF across > 0 AND down > 0 THEN RETURN "jump across or down only"
  IF across + down <> 2 THEN RETURN "jump over exactly one peg"
  IF g.board(j.target) = peg THEN RETURN place_name$(j.target) + " is not empty"
  IF g.board(jumped(j)) = hole THEN RETURN "no peg to jump on " + place_name$(jumped(j))
  RETURN ""
END FUNCTION

SUB make_jump(g AS Game, j AS Jump)
  g.board(j.source) = hole : g.board(jumped(j)) = hole : g.board(j.target) = peg
  g.jumps += 1
  g.history(g.jumps) = j
END SUB

' Takes back the last jump, and gives it in j.
SUB take_back(g AS Game, j AS Jump)
  j = g.history(g.jumps)
  g.board(j.source) = peg : g.board(jumped(j)) = peg : g.board(j.target) = hole
  g.jumps -= 1
END SUB

FUNCTION place_name$(place)
  RETURN CHR$(ASC("A") + column_of(place)) + CHR$(ASC("1") + row_of(place))
END FUNCTION

FUNCTION jump_name$(j AS Jump)
  RETURN place_name$(j.source) + "-" + place_name$(j.target)
END FUNCTION

' Reads "D2D4", "D2-D4" or "D2 D4". An end that cannot be read is nowhere.
SUB read_jump(text$, j AS Jump)
  text$ = TRIM$(text$)
  LOCAL rest$ = TRIM$(MID$(text$, 3))
  IF LEFT$(rest$, 1) = "-" THEN rest$ = TRIM$(MID$(rest$, 2))
  j.source = place_named(LEFT$(text$, 2))
  j.target = place_named(rest$)
END SUB

FUNCTION place_named(name$)
  IF LEN(name$) <> 2 THEN RETURN nowhere
  LOCAL column = INSTR("ABCDEFG", LEFT$(name$, 1)) - 1, row = INSTR("1234567", RIGHT$(name$, 1)) - 1
  IF column < 0 OR row < 0 THEN RETURN nowhere
  RETURN place_at(column, row)
END FUNCTION
