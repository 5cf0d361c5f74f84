' Names for the 16 colours of the fixed palette.
DEFINT a-z

CONST blue = 0, yellow = 1, bright_cyan = 2, bright_red = 3
CONST white = 4, black = 5, bright_blue = 6, magenta = 7
CONST cyan = 8, orange = 9, sky = 10, pink = 11
CONST bright_green = 12, green = 13, red = 14, grey = 15

' The colour that a string of hex digits, such as "4193", has at a position from 1.
FUNCTION colour_at(colours$, position)
  IF colours$ = "" THEN RETURN white
  LOCAL digit$ = UPPER$(MID$(colours$, CLAMP(position, 1, LEN(colours$)), 1))
  RETURN MAX(0, INSTR("0123456789ABCDEF", digit$) - 1)
END FUNCTION
