' The boards, their jumps and their names. Nothing here draws or reads input.
' A place is 8 * row + column, and a set of places is a number with a bit for each. The spare
' column keeps the rows apart, so one shift finds the neighbours of all the pegs at once.
DEFINT a-z

CONST side = 7, stride = 8, last_place = 54, centre = 27, nowhere = -1
CONST english = &1C1C7F7F7F1C1C, french = &1C3E7F7F7F3E1C

TYPE Jump
  source, target
END TYPE

TYPE Problem
  name$
  holes, pegs
  goal                 ' The place for the last peg.
  par                  ' The fewest chains that solve it, or 0 if that is not known.
END TYPE

TYPE Game
  problem AS Problem
  pegs
  history() AS Jump
  undone() AS Jump     ' The last is the first to redo.
  helped               ' By a hint or a rewind.
END TYPE

FUNCTION place_at(column, row)
  RETURN IF(MIN(column, row) < 0 OR MAX(column, row) >= side, nowhere, stride * row + column)
END FUNCTION

FUNCTION column_of(place)
  RETURN place MOD stride
END FUNCTION

FUNCTION row_of(place)
  RETURN place \ stride
END FUNCTION

FUNCTION among(places, place)
  RETURN place <> nowhere AND (places >> place AND 1) = 1
END FUNCTION

FUNCTION jumped(j AS Jump)
  RETURN (j.source + j.target) \ 2
END FUNCTION

' The three places that a jump changes.
FUNCTION flips(j AS Jump)
  RETURN 1 << j.source OR 1 << (j.source + j.target) \ 2 OR 1 << j.target
END FUNCTION

' Every jump from a peg over a peg into a gap: place by place, and clockwise at each.
SUB list_jumps(pegs, gaps, jumps() AS Jump)
  LOCAL ways() = [-stride, 1, stride, -1], rest = pegs, source
  ERASE jumps
  WHILE rest <> 0
    source = LOWBIT(rest)
    rest AND= rest - 1
    FOR EACH way IN ways
      IF source + 2 * way < 0 OR source + 2 * way > last_place THEN CONTINUE
      IF pegs >> source + way AND gaps >> source + 2 * way AND 1 THEN APPEND jumps, Jump{source = source, target = source + 2 * way}
    NEXT
  WEND
END SUB

SUB list_open_jumps(g AS Game, jumps() AS Jump)
  list_jumps g.pegs, g.problem.holes XOR g.pegs, jumps()
END SUB

FUNCTION can_jump(g AS Game, place)
  LOCAL jumps() AS Jump
  list_open_jumps g, jumps()
  FOR EACH j IN jumps
    IF j.source = place THEN RETURN TRUE
  NEXT
  RETURN FALSE
END FUNCTION

FUNCTION stuck(g AS Game)
  LOCAL gaps = g.problem.holes XOR g.pegs
  RETURN (jumpable(g.pegs, gaps, 1) OR jumpable(g.pegs, gaps, stride)) = 0
END FUNCTION

' The pegs with a peg on one side and a gap on the other: across for a reach of 1, down for `stride`.
FUNCTION jumpable(pegs, gaps, reach)
  RETURN pegs AND (pegs >> reach AND gaps << reach OR pegs << reach AND gaps >> reach)
END FUNCTION

FUNCTION pegs_left(g AS Game)
  RETURN BITCOUNT(g.pegs)
END FUNCTION

FUNCTION solved(g AS Game)
  RETURN g.pegs = 1 << g.problem.goal
END FUNCTION

' Jumps in a row by one peg are a chain. This says whether a jump, from 0, goes on with one.
FUNCTION is_chained(jumps() AS Jump, n)
  RETURN n > 0 AND n < COUNT(jumps) AND jumps(n).source = jumps(n - 1).target
END FUNCTION

FUNCTION chains_made(g AS Game)
  LOCAL chains
  FOR n = 0 TO UBOUND(g.history)
    IF NOT is_chained(g.history(), n) THEN chains += 1
  NEXT
  RETURN chains
END FUNCTION

' Why a jump is against the rules, or "" if it is not.
FUNCTION objection$(g AS Game, j AS Jump)
  LOCAL across = ABS(column_of(j.target) - column_of(j.source))
  LOCAL down = ABS(row_of(j.target) - row_of(j.source))
  IF j.source = nowhere OR j.target = nowhere THEN RETURN "name two holes, A1 to G7"
  IF NOT among(g.problem.holes, j.source) THEN RETURN $"{place_name$(j.source)} is off the board"
  IF NOT among(g.problem.holes, j.target) THEN RETURN $"{place_name$(j.target)} is off the board"
  IF NOT among(g.pegs, j.source) THEN RETURN $"there is no peg on {place_name$(j.source)}"
  IF across > 0 AND down > 0 THEN RETURN "jump across or down only"
  IF across + down <> 2 THEN RETURN "jump over exactly one peg"
  IF among(g.pegs, j.target) THEN RETURN $"{place_name$(j.target)} is not empty"
  IF NOT among(g.pegs, jumped(j)) THEN RETURN $"no peg to jump on {place_name$(jumped(j))}"
  RETURN ""
END FUNCTION

SUB new_game(g AS Game, p AS Problem)
  g = Game{problem = p, pegs = p.pegs}
END SUB

SUB make_jump(g AS Game, j AS Jump)
  g.pegs XOR= flips(j)
  APPEND g.history, j
  ERASE g.undone
END SUB

SUB undo_jump(g AS Game)
  move_last_jump g, g.history(), g.undone()
END SUB

SUB redo_jump(g AS Game)
  move_last_jump g, g.undone(), g.history()
END SUB

SUB move_last_jump(g AS Game, from() AS Jump, onto() AS Jump)
  APPEND onto, last_of(from())
  REMOVE from, UBOUND(from)
  g.pegs XOR= flips(last_of(onto()))
END SUB

FUNCTION last_of(jumps() AS Jump) AS Jump
  RETURN jumps(UBOUND(jumps))
END FUNCTION

FUNCTION place_name$(place)
  RETURN $"{CHR$(ASC("A") + column_of(place))}{row_of(place) + 1}"
END FUNCTION

FUNCTION jump_name$(j AS Jump)
  RETURN $"{place_name$(j.source)}-{place_name$(j.target)}"
END FUNCTION

' Reads "D2D4", "D2-D4", "D2 D4" or "D2 TO D4". An end that cannot be read is nowhere.
FUNCTION jump_named(text$) AS Jump
  LOCAL rest$ = TRIM$(MID$(TRIM$(text$), 3)), links$() = ["->", "-", ">", ",", "TO"]
  FOR EACH link$ IN links$
    IF LEFT$(rest$, LEN(link$)) = link$ THEN rest$ = TRIM$(MID$(rest$, LEN(link$) + 1)) : EXIT FOR
  NEXT
  RETURN Jump{source = place_named(LEFT$(TRIM$(text$), 2)), target = place_named(rest$)}
END FUNCTION

FUNCTION place_named(name$)
  IF LEN(name$) <> 2 THEN RETURN nowhere
  RETURN place_at(ASC(name$) - ASC("A"), ASC(RIGHT$(name$, 1)) - ASC("1"))
END FUNCTION

' A place under one of the board's eight symmetries, 0 to 7.
FUNCTION reflected(place, symmetry)
  LOCAL column = IF(symmetry AND 1, side - 1 - column_of(place), column_of(place))
  LOCAL row = IF(symmetry AND 2, side - 1 - row_of(place), row_of(place))
  RETURN IF(symmetry AND 4, place_at(row, column), place_at(column, row))
END FUNCTION
