' The board, the moves so far, and who has won. Nothing here draws or reads input.
' Points are numbered row by row, from 0 at A1 to 120 at K11.
DEFINT a-z

CONST size = 11, last_point = size * size - 1, centre = last_point \ 2, nowhere = -1
CONST nobody = 0, black_side = 1, white_side = 2
CONST two_players = 0, top_level = 4

TYPE Game
  level                  ' The computer's, or two_players.
  computer               ' The side that it has, or nobody.
  count, moves(last_point)
  stones(last_point)     ' The side on each point.
  winner
END TYPE

DIM game AS Game

' The four ways that a line can run: across, down, and the two diagonals.
DIM way_x(3), way_y(3)
FOR way = 0 TO 3 : READ way_x(way), way_y(way) : NEXT
DATA 1, 0,  0, 1,  1, 1,  1, -1

SUB new_game(level, computer)
  ERASE game
  game.level = level : game.computer = computer
END SUB

FUNCTION side_to_move()
  RETURN black_side + game.count MOD 2
END FUNCTION

FUNCTION other_side(side)
  RETURN black_side + white_side - side
END FUNCTION

FUNCTION game_over()
  RETURN game.winner <> nobody OR game.count > last_point
END FUNCTION

FUNCTION computer_to_move()
  RETURN side_to_move() = game.computer AND NOT game_over()
END FUNCTION

FUNCTION legal(point)
  RETURN point <> nowhere AND game.stones(point) = nobody AND NOT game_over()
END FUNCTION

SUB make_move(point)
  game.stones(point) = side_to_move()
  game.moves(game.count) = point
  game.count += 1
  FOR way = 0 TO 3
    IF wins_along(point, way) THEN game.winner = game.stones(point)
  NEXT
END SUB

SUB unmake_move()
  game.count -= 1
  game.stones(game.moves(game.count)) = nobody
  game.winner = nobody
END SUB

FUNCTION wins_along(point, way)
  RETURN run_length(point, way, -1) + 1 + run_length(point, way, 1) >= 5
END FUNCTION

' How many stones like this one follow it, forwards (1) or backwards (-1).
FUNCTION run_length(point, way, heading)
  LOCAL length = -1, further
  DO
    length += 1
    further = along(point, way, heading * (length + 1))
  LOOP WHILE further <> nowhere AND game.stones(further) = game.stones(point)
  RETURN length
END FUNCTION

FUNCTION along(point, way, distance)
  RETURN point_at(point MOD size + distance * way_x(way), point \ size + distance * way_y(way))
END FUNCTION

' Off the board is nowhere, so no line wraps round an edge.
FUNCTION point_at(column, row)
  IF column < 0 OR column >= size OR row < 0 OR row >= size THEN RETURN nowhere
  RETURN row * size + column
END FUNCTION

FUNCTION point_name$(point)
  RETURN CHR$(ASC("A") + point MOD size) + number$(point \ size + 1)
END FUNCTION

' The point with a name such as "F6", or nowhere.
FUNCTION point_named(name$)
  IF name$ = "" THEN RETURN nowhere
  FOR row = 1 TO size
    IF MID$(name$, 2) = number$(row) THEN RETURN point_at(ASC(name$) - ASC("A"), row - 1)
  NEXT
  RETURN nowhere
END FUNCTION

' The moves so far, as "F6 G7 ...".
FUNCTION move_list$()
  LOCAL list$
  FOR i = 0 TO game.count - 1
    list$ += " " + point_name$(game.moves(i))
  NEXT
  RETURN MID$(list$, 2)
END FUNCTION
