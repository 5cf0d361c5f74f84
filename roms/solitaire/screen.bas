' The screen that all three modes share: the board with a button in each corner, the list
' of moves beside it, and two lines for messages below.
DEFINT a-z

CONST board_x = 16, board_y = 16, board_pitch = 24
CONST list_column = 24, list_row = 3, list_rows = 16, list_x = 8 * list_column - 8
CONST verdict_row = 20, message_row = 24, help_row = 25, footer_y = 8 * message_row - 8

CONST no_corner = -1, top_left = 0, top_right = 1, bottom_left = 2, bottom_right = 3
CONST button_width = 44, button_height = 26

SUB draw_table(v AS View, g AS Game, heading$)
  RECTFILL 0, 0, list_x, footer_y, blue
  RECTFILL list_x, 0, 320 - list_x, footer_y, black
  draw_labels v
  CLIP 0, 0, list_x, footer_y
  draw_board v, g
  CLIP
  RECTFILL list_x - 2, 0, 2, footer_y, black   ' Keeps the list's stripes off the table.
  put_text list_column + 1, 1, heading$, bright_cyan, black
  put_accented list_column + 9, 1, "PEGS [" + number$(pegs_left(g)) + "]", white, yellow, black
  RECTFILL list_x + 4, 10, 130, 2, orange
  draw_moves g
END SUB

' The letters and numbers hug the cross, which leaves the corners free.
SUB draw_labels(v AS View)
  LOCAL first, nudge
  FOR i = 0 TO side - 1
    first = 2
    IF in_cross(i, 0) THEN first = 0
    nudge = 4
    IF i = 1 THEN nudge = 0     ' B and 2 would touch.
    TEXT peg_x(v, place_at(i, first)) + nudge, peg_y(v, place_at(i, first)) - 14, CHR$(ASC("A") + i), bright_cyan
    TEXT peg_x(v, place_at(first, i)) - 14, peg_y(v, place_at(first, i)) + nudge, number$(i + 1), bright_cyan
  NEXT
END SUB

' One roomy column for as long as the moves fit in it, and then two. Stripes part the rows, and
' run out of step in the second column to part it from the first.
SUB draw_moves(g AS Game)
  LOCAL left = list_x + 32, stripe_x = -28, stripe_width = 130, column, row, x, y, ink, paper, last = list_rows
  IF g.jumps > list_rows THEN left = list_x : stripe_x = 0 : stripe_width = 64 : last = most_jumps
  FOR n = 1 TO last
    column = (n - 1) \ list_rows : row = (n - 1) MOD list_rows
    x = left + 72 * column : y = 8 * (list_row - 1 + row)
    IF (row + column) MOD 2 = 0 THEN paper = blue ELSE paper = black
    ink = white
    IF n = g.jumps THEN paper = bright_blue : ink = yellow
    RECTFILL x + stripe_x, y, stripe_width, 8, paper
    IF n > g.jumps THEN CONTINUE
    TEXT x, y, pad_left$(number$(n), 2), bright_cyan
    TEXT x + 24, y, jump_name$(g.history(n)), ink
  NEXT
END SUB

' Says how the game has ended, if it has.
SUB draw_verdict(g AS Game)
  IF solved(g) THEN
    draw_banner "SOLVED", "A PERFECT GAME!", green
  ELSEIF pegs_left(g) = 1 THEN
    draw_banner "NO MOVES LEFT", "1 PEG, OFF CENTRE", red
  ELSEIF stuck(g) THEN
    draw_banner "NO MOVES LEFT", number$(pegs_left(g)) + " PEGS REMAIN", red
  END IF
END SUB

SUB draw_banner(headline$, detail$, paper)
  RECTFILL list_x, 8 * verdict_row - 12, 320 - list_x, 24, paper
  put_text list_column + (17 - LEN(headline$)) \ 2, verdict_row, headline$, yellow, paper
  put_text list_column + (17 - LEN(detail$)) \ 2, verdict_row + 1, detail$, white, paper
END SUB

SUB draw_footer(message$, ink, help$)
  prompt_line message_row, message$, ink, yellow, black
  prompt_line help_row, help$, grey, bright_cyan, black
END SUB

' Each button names the key or the pad's button that also works it.
SUB draw_button(corner, label$, key$, marked)
  LOCAL x = button_x(corner), y = button_y(corner), face = bright_blue, edge = sky, ink = white, accent = yellow
  IF marked THEN face = yellow : edge = white : ink = black : accent = red
  rounded_box x + 1, y + 2, button_width, button_height, black
  rounded_box x, y, button_width, button_height, edge
  rounded_box x + 1, y + 1, button_width - 2, button_height - 2, face
  IF key$ = "" THEN y += 5
  TEXT x + button_width \ 2 - 4 * LEN(label$), y + 4, label$, ink
  TEXT x + button_width \ 2 - 4 * LEN(key$), y + 14, key$, accent
END SUB

FUNCTION button_x(corner)
  RETURN 3 + 134 * (corner MOD 2)
END FUNCTION

FUNCTION button_y(corner)
  RETURN 8 + 143 * (corner \ 2)
END FUNCTION

FUNCTION pointed_corner(c AS Controls)
  FOR corner = top_left TO bottom_right
    IF pointing_at(c, button_x(corner), button_y(corner), button_width, button_height) THEN RETURN corner
  NEXT
  RETURN no_corner
END FUNCTION

FUNCTION clicked(c AS Controls, corner)
  RETURN c.click AND pointed_corner(c) = corner
END FUNCTION

FUNCTION touched(c AS Controls)
  RETURN acted(c) OR c.pointed
END FUNCTION

FUNCTION for_device$(c AS Controls, keys$, pad$)
  IF c.on_pad THEN RETURN pad$
  RETURN keys$
END FUNCTION

' For the modes in which the player only watches.
FUNCTION wants_menu(c AS Controls)
  RETURN c.cancel OR c.key$ = "M" OR clicked(c, bottom_right)
END FUNCTION
