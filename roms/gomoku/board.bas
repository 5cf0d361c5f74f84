' Draws the board, its stones and its marks. It changes nothing in the game.
DEFINT a-z

CONST falling_frames = 6, ripple_frames = 16, party_frames = 150

DIM cursor AS Grid, confetti AS Sparks
pitch = 0                   ' The size of a point's square.
move_age = party_frames     ' Frames since the last stone was played.

confetti.gravity! = 0.04

SUB lay_out_board()
  pitch = IF(size = small_board, 16, 12)
  make_grid cursor, IF(size = small_board, 22, 20), IF(size = small_board, 14, 13), size, size, pitch
END SUB

FUNCTION point_x(point)
  RETURN cell_x(cursor, point MOD size) + pitch \ 2 - 1
END FUNCTION

FUNCTION point_y(point)
  RETURN cell_y(cursor, point \ size) + pitch \ 2 - 1
END FUNCTION

' `aim` is the point that the player is picking, or nowhere.
SUB draw_board(aim)
  CLS black
  draw_wood
  draw_lines aim
  FOR EACH point IN game.moves
    IF point = last_move() THEN draw_last_move point ELSE draw_stone point_x(point), point_y(point), game.stones(point)
  NEXT
  IF game.winner <> nobody THEN draw_winning_line
  IF aim <> nowhere THEN draw_aim aim
END SUB

SUB draw_wood()
  rounded_box 2, 6, 200, 193, red
  rounded_box 2, 2, 200, 192, orange
  LINE 4, 2, 199, 2, yellow
  LINE 2, 4, 2, 191, yellow
  PATTERN &8080
  FOR streak = 1 TO 46
    RECTFILL 24 + 4 * (streak * 19 MOD 44), 16 + streak * 53 MOD 130, 1, 16 + streak * 7 MOD 30, yellow
  NEXT
  PATTERN
END SUB

SUB draw_lines(aim)
  LOCAL left = point_x(0), top = point_y(0), span = pitch * (size - 1), star = pitch * (size \ 4 + 1), label$
  FOR i = 0 TO size - 1
    RECTFILL left + i * pitch, top, 1, span, red
    RECTFILL left, top + i * pitch, span, 1, red
    TEXT left + i * pitch - 3, cursor.y - 9, CHR$(ASC("A") + i), IF(aim <> nowhere AND aim MOD size = i, white, red)
    label$ = number$(i + 1)
    TEXT cursor.x - 1 - 8 * LEN(label$), top + i * pitch - 3, label$, IF(aim <> nowhere AND aim \ size = i, white, red)
  NEXT
  RECT left - 1, top - 1, span + 3, span + 3, red
  FOR row = -1 TO 1
    FOR column = -1 TO 1
      IF (row + column) MOD 2 = 0 THEN CIRCLEFILL point_x(centre) + column * star, point_y(centre) + row * star, 2, red
    NEXT
  NEXT
END SUB

SUB draw_stone(x, y, side)
  SPRITE IF(size = small_board, stone, small_stone), x - pitch \ 2 + 1, y - pitch \ 2 + 1, side - black_side
END SUB

' A stone off the board casts no shadow.
SUB draw_loose_stone(x, y, side)
  RECOLOUR red, -1
  SPRITE stone, x - 7, y - 7, side - black_side
  RECOLOUR
END SUB

' The stone drops, sends out a ripple, and keeps a red spot.
SUB draw_last_move(point)
  LOCAL x = point_x(point), y = point_y(point)
  IF move_age < falling_frames THEN
    draw_stone x, y - falling_frames + move_age, game.stones(point)
  ELSE
    draw_stone x, y, game.stones(point)
    CIRCLEFILL x, y, 2, bright_red
    IF move_age < ripple_frames THEN CIRCLE x, y, 6 + move_age \ 2, yellow
  END IF
END SUB

' Rings the winning stones, and threads each to the next.
SUB draw_winning_line()
  LOCAL x, y, ink, last = last_move(), behind, ahead
  FOR way = 0 TO 3
    IF NOT wins_along(last, way) THEN CONTINUE
    behind = run_length(last, way, -1) : ahead = run_length(last, way, 1)
    FOR distance = -behind TO ahead
      x = point_x(along(last, way, distance)) : y = point_y(along(last, way, distance))
      ink = bright_green
      IF move_age < party_frames AND move_age \ 5 MOD 8 = distance + behind THEN ink = white
      CIRCLE x, y, pitch \ 2 - 1, ink
      CIRCLE x, y, pitch \ 2, ink
      IF distance < ahead THEN draw_thread x, y, way
    NEXT
  NEXT
  CIRCLEFILL point_x(last), point_y(last), 2, bright_red
END SUB

SUB draw_thread(x, y, way)
  FOR i = 0 TO pitch
    RECTFILL x + i * way_x(way) - 1, y + i * way_y(way) - 1, 3, 3, bright_green
  NEXT
END SUB

' Brackets, round a ghost of the stone if there is room for one.
SUB draw_aim(point)
  IF legal(point) THEN
    PATTERN &5A5A
    CIRCLEFILL point_x(point), point_y(point), pitch \ 3, IF(side_to_move() = white_side, white, black)
    PATTERN
  END IF
  draw_corners point_x(point) - pitch \ 2 - 1, point_y(point) - pitch \ 2 - 1, pitch + 3, pitch + 3, bright_blue
END SUB

SUB draw_warning(point)
  LOCAL x = point_x(point), y = point_y(point)
  TRIANGLEFILL x, y - 6, x - 6, y + 5, x + 6, y + 5, white
  TRIANGLEFILL x, y - 4, x - 4, y + 4, x + 4, y + 4, bright_red
  RECTFILL x, y - 1, 1, 3, white
  PLOT x, y + 3, white
END SUB

SUB draw_hint(point)
  CIRCLEFILL point_x(point), point_y(point), pitch \ 2 - 2, green
  CIRCLEFILL point_x(point), point_y(point), pitch \ 2 - 4, bright_green
END SUB

' Fireworks over the board.
SUB celebrate()
  IF move_age MOD 16 = 0 AND move_age < party_frames - 40 THEN
    burst confetti, 40 + move_age * 37 MOD 140, 30 + move_age * 23 MOD 110, 32, 2, "442A6"
  END IF
  run_sparks confetti
END SUB
