' The screen that all the modes share: the board with a button in each corner, the list
' of moves beside it, and two lines for messages below.
DEFINT a-z

CONST board_x = 16, board_y = 16, board_pitch = 24
CONST list_column = 24, list_row = 3, list_rows = 16, list_x = 8 * list_column - 8
CONST verdict_row = 20, message_row = 24, help_row = 25, footer_y = 8 * message_row - 8
CONST button_width = 38, button_height = 26

ENUM top_left, top_right, bottom_left, bottom_right, no_corner

SUB draw_table(v AS View, g AS Game, heading$)
  RECTFILL 0, 0, list_x, footer_y, blue
  RECTFILL list_x, 0, 320 - list_x, footer_y, black
  draw_labels v, g.problem.holes
  CLIP 0, 0, list_x, footer_y
  draw_board v, g
  CLIP
  RECTFILL list_x - 2, 0, 2, footer_y, black   ' Keeps the list's stripes off the table.
  put_text list_column, 1, heading$, bright_cyan, black
  put_accented list_column + 10, 1, $"PEGS [{pegs_left(g)}]", white, yellow, black
  RECTFILL list_x, 10, 136, 2, orange
  draw_moves g
END SUB

' The letters and numbers hug the board, which leaves the corners free.
SUB draw_labels(v AS View, holes)
  LOCAL top, left, nudge
  FOR i = 0 TO side - 1
    top = place_at(i, indent(holes, i)) : left = place_at(indent(holes, i), i)
    nudge = IF(i = 1 OR (holes = french AND ABS(i - 3) > 1), 0, 4)     ' Or they would touch.
    TEXT peg_x(v, top) + nudge, peg_y(v, top) - 14, CHR$(ASC("A") + i), bright_cyan
    TEXT peg_x(v, left) - 14, peg_y(v, left) + IF(i = 1 OR (holes = french AND i = 0), 0, 4), number$(i + 1), bright_cyan
  NEXT
END SUB

' One roomy column for as long as the moves fit in it, and then two. Stripes part the rows, and
' run out of step in the second column to part it from the first. A chain goes on in green.
SUB draw_moves(g AS Game)
  LOCAL made = COUNT(g.history), roomy = made <= list_rows, first = MAX(0, made - 2 * list_rows)
  LOCAL column, row, x, y, n, paper
  FOR slot = 0 TO IF(roomy, list_rows, 2 * list_rows) - 1
    column = slot \ list_rows : row = slot MOD list_rows : n = first + slot
    x = list_x + 72 * column : y = 8 * (list_row - 1 + row)
    paper = IF(n = made - 1, bright_blue, IF((row + column) MOD 2, black, blue))
    RECTFILL x, y, IF(roomy, 136, 64), 8, paper
    IF n >= made THEN CONTINUE
    IF roomy THEN x += 32
    TEXT x, y, pad_left$(number$(n + 1), 2), bright_cyan
    TEXT x + 24, y, jump_name$(g.history(n)), IF(is_chained(g.history(), n), bright_green, white)
  NEXT
END SUB

' Says how the game has ended, if it has.
SUB draw_verdict(g AS Game)
  IF solved(g) THEN
    draw_banner "SOLVED", IF(g.helped, "WITH SOME HELP", "A PERFECT GAME!"), green
  ELSEIF pegs_left(g) = 1 THEN
    draw_banner "NO MOVES LEFT", IF(g.problem.goal = centre, "1 PEG, OFF CENTRE", "1 PEG, OFF GOAL"), red
  ELSEIF stuck(g) THEN
    draw_banner "NO MOVES LEFT", $"{pegs_left(g)} PEGS REMAIN", red
  END IF
END SUB

SUB draw_banner(headline$, detail$, paper)
  RECTFILL list_x, 8 * verdict_row - 12, 320 - list_x, 32, paper
  put_text list_column + (17 - LEN(headline$)) \ 2, verdict_row, headline$, yellow, paper
  put_text list_column + (17 - LEN(detail$)) \ 2, verdict_row + 2, detail$, white, paper
END SUB

SUB draw_medal(x, y, medal)
  IF medal <> no_medal THEN SPRITE medals, x, y, medal - bronze
END SUB

SUB draw_footer(message$, ink, help$)
  prompt_line message_row, message$, ink, yellow, black
  prompt_line help_row, help$, grey, bright_cyan, black
END SUB

' Each button names the key or the pad's button that also works it.
SUB draw_button(corner, label$, key$, marked_corner)
  LOCAL x = button_x(corner), y = button_y(corner), marked = corner = marked_corner
  rounded_box x + 1, y + 2, button_width, button_height, black
  rounded_box x, y, button_width, button_height, IF(marked, white, sky)
  rounded_box x + 1, y + 1, button_width - 2, button_height - 2, IF(marked, yellow, bright_blue)
  key$ = LEFT$(key$, 4)
  TEXT x + button_width \ 2 - 4 * LEN(label$), y + 4, label$, IF(marked, black, white)
  TEXT x + button_width \ 2 - 4 * LEN(key$), y + 14, key$, IF(marked, red, yellow)
END SUB

FUNCTION button_x(corner)
  RETURN 1 + 142 * (corner MOD 2)
END FUNCTION

FUNCTION button_y(corner)
  RETURN IF(corner < bottom_left, 1, 156)
END FUNCTION

FUNCTION pointed_corner(c AS Controls)
  IF c.on_pad THEN RETURN no_corner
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

' For the modes in which the player only watches.
FUNCTION wants_title(c AS Controls)
  RETURN asks_for_menu(c) OR clicked(c, bottom_right)
END FUNCTION
