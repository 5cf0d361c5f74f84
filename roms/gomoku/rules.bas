' The board, the moves so far, and who has won. Nothing here draws or reads input.
' Points are numbered row by row, from 0 at A1.
DEFINT a-z

CONST small_board = 11, large_board = 15, most_points = large_board * large_board, nowhere = -1
CONST two_players = 0, top_level = 4

ENUM nobody, black_side, white_side

TYPE Game
  level                  ' The computer's, or two_players.
  computer               ' The side that it has, or nobody.
  swapped                ' Of two players, the second has black.
  moves(), undone()      ' The last of `undone` is the first to redo.
  stones(most_points - 1)     ' The side on each point.
  winner
  helped                 ' By a hint, an undo, a swap, a rewind or hurrying the computer.
  counted                ' It has ended once, and is in the tally.
  is_saved
  puzzle                 ' Its number from 1, or 0 in a match.
  given, allowed         ' A puzzle's stones, and the moves in which to win it.
  blocks()               ' Which moves blocked a four. A puzzle does not count those.
END TYPE

DIM game AS Game
size = 0 : last_point = 0 : centre = 0

' The four ways that a line can run: across, down, and the two diagonals.
DIM way_x() = [1, 0, 1, 1], way_y() = [0, 1, 1, -1]

SUB new_game(level, computer, board_size)
  game = Game{level = level, computer = computer}
  size = board_size : last_point = size * size - 1 : centre = last_point \ 2
END SUB

FUNCTION side_to_move()
  RETURN black_side + COUNT(game.moves) MOD 2
END FUNCTION

FUNCTION last_move()
  RETURN game.moves(UBOUND(game.moves))
END FUNCTION

' Black's, in a puzzle.
FUNCTION moves_left()
  LOCAL left = game.allowed
  FOR n = game.given TO UBOUND(game.moves) STEP 2
    IF NOT game.blocks(n) THEN left -= 1
  NEXT
  RETURN left
END FUNCTION

FUNCTION other_side(side)
  RETURN black_side + white_side - side
END FUNCTION

FUNCTION game_over()
  RETURN game.winner <> nobody OR COUNT(game.moves) > last_point OR (game.puzzle > 0 AND moves_left() <= 0)
END FUNCTION

FUNCTION computer_to_move()
  RETURN side_to_move() = game.computer AND NOT game_over()
END FUNCTION

FUNCTION legal(point)
  RETURN point <> nowhere AND game.stones(point) = nobody AND NOT game_over()
END FUNCTION

SUB make_move(point)
  APPEND game.blocks, makes_a_line(point, other_side(side_to_move()))
  IF makes_a_line(point, side_to_move()) THEN game.winner = side_to_move()
  game.stones(point) = side_to_move()
  APPEND game.moves, point
END SUB

SUB unmake_move()
  APPEND game.undone, last_move()
  game.stones(last_move()) = nobody
  REMOVE game.blocks, UBOUND(game.moves)
  REMOVE game.moves, UBOUND(game.moves)
  game.winner = nobody
END SUB

SUB remake_move()
  make_move game.undone(UBOUND(game.undone))
  REMOVE game.undone, UBOUND(game.undone)
END SUB

' Whether a stone on this empty point would make five.
FUNCTION makes_a_line(point, side)
  game.stones(point) = side
  LOCAL made = wins_along(point, 0) OR wins_along(point, 1) OR wins_along(point, 2) OR wins_along(point, 3)
  game.stones(point) = nobody
  RETURN made
END FUNCTION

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
  RETURN $"{CHR$(ASC("A") + point MOD size)}{point \ size + 1}"
END FUNCTION

' The point with a name such as "F6", or nowhere.
FUNCTION point_named(name$)
  IF name$ = "" OR MID$(name$, 2, 1) = "0" THEN RETURN nowhere
  RETURN point_at(ASC(name$) - ASC("A"), whole_number(MID$(name$, 2)) - 1)
END FUNCTION

' The moves so far, as "F6 G7 ...".
FUNCTION move_list$()
  LOCAL names$()
  FOR EACH point IN game.moves
    APPEND names$, point_name$(point)
  NEXT
  RETURN JOIN$(names$(), " ")
END FUNCTION
