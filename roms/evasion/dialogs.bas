' Small screens that ask one thing and give the answer. Keys, pad and mouse work them all.
DEFINT a-z

CONST list_page = 8            ' Leaves room for a ninth item, which turns the page.
CONST key_columns = 12, key_size = 16, rub_key$ = "◀", done_key$ = "▶"

FUNCTION confirm_or_back$(action$)
  RETURN $"[{confirm_name$(player)}] {action$}  [{cancel_name$(player)}] back"
END FUNCTION

' The right half of the prompt at the foot of a page can be clicked.
FUNCTION goes_back()
  RETURN asks_for_menu(player) OR clicks_back()
END FUNCTION

FUNCTION clicks_back()
  RETURN player.click AND pointing_at(player, 160, 182, 160, 18)
END FUNCTION

' Centres a line in which [brackets] mark the keys, and leaves the rest of its row alone.
SUB centre_keys(row, line$)
  put_accented 1 + (40 - shown_length(line$)) \ 2, row, line$, grey, yellow, black
END SUB

' The same over the belt, which is to the left of the screen's middle.
SUB centre_on_belt(row, line$, ink)
  put_accented 1 + ((2 * field_x + field_width) \ 8 - shown_length(line$)) \ 2, row, line$, ink, yellow, black
END SUB

FUNCTION shown_length(line$)
  LOCAL length = LEN(line$)
  FOR i = 1 TO LEN(line$)
    IF MID$(line$, i, 1) = "[" THEN length -= 2
  NEXT
  RETURN length
END FUNCTION

' Centres lines of up to 34 characters, broken at spaces.
SUB centre_wrapped(row, words$, ink)
  LOCAL length
  WHILE words$ <> ""
    length = MIN(LEN(words$), 34)
    WHILE length > 20 AND MID$(words$ + " ", length + 1, 1) <> " "
      length -= 1
    WEND
    centre_text row, LEFT$(words$, length), ink, black
    words$ = TRIM$(MID$(words$, length + 1))
    row += 1
  WEND
END SUB

SUB draw_page(heading$)
  CLS black
  draw_rail 0, ticks \ 2
  draw_rail 314, ticks \ 2
  centre_text 2, heading$, yellow, black
END SUB

SUB make_dark_menu(m AS Menu, items$(), row)
  list_menu m, items$(), row
  m.paper = black : m.accent = sky
END SUB

' Gives the item that was chosen, from 1, or 0 for none.
FUNCTION choose(heading$, message$, items$())
  LOCAL m AS Menu, choice
  make_dark_menu m, items$(), IF(message$ = "", 5, 10)
  consume_controls player
  DO
    draw_page heading$
    centre_wrapped 5, message$, white
    draw_menu m
    centre_keys 24, confirm_or_back$("choose")
    next_frame
    choice = menu_choice(m, player)
  LOOP UNTIL choice > 0 OR goes_back()
  consume_controls player
  RETURN choice
END FUNCTION

SUB tell(heading$, message$)
  LOCAL _choice = choose(heading$, message$, ["OK"])
END SUB

' Loads one of the player's levels, and says whether it did.
FUNCTION choose_own(heading$, l AS Level)
  LOCAL count = own_count(), first = 0, shown, items$(), choice, fault$
  IF count = 0 THEN
    tell heading$, "You have no levels yet. Make one in the editor, or enter a friend's code."
    RETURN FALSE
  END IF
  DO
    shown = MIN(list_page, count - first)
    ERASE items$
    FOR index = first TO first + shown - 1
      APPEND items$, pad_right$(clean_name$(own_name$(index)), longest_name)
    NEXT
    IF count > list_page THEN APPEND items$, "More..."
    choice = choose(heading$, "", items$())
    IF choice = 0 THEN RETURN FALSE
    IF choice <= shown THEN EXIT DO
    first += list_page
    IF first >= count THEN first = 0
  LOOP
  fault$ = decode$(own_code$(own_name$(first + choice - 1)), l)
  IF fault$ <> "" THEN tell "THAT LEVEL IS DAMAGED", fault$
  RETURN fault$ = ""
END FUNCTION

FUNCTION clean_name$(name$)
  RETURN restrict$(LEFT$(name$, longest_name), name_letters$, "?")
END FUNCTION

' Edits a line, by typing or on a keyboard of these keys, and says whether it was entered.
FUNCTION ask_text(heading$, note$, e AS Entry, keys$)
  LOCAL g AS Grid, entered, key$
  keys$ = pad_right$(keys$, 4 * key_columns - 2) + rub_key$ + done_key$
  make_grid g, 60, 116, key_columns, 4, key_size
  g.wraps = TRUE : g.column = key_columns - 1 : g.row = 3
  consume_controls player
  player.typing = TRUE
  DO
    draw_text_page heading$, note$, e, g, keys$
    next_frame
    entered = line_entered(e, player)
    key$ = ""
    IF grid_picked(g, player) AND NOT player.enter THEN key$ = MID$(keys$, g.row * key_columns + g.column + 1, 1)
    IF player.button$ = "x" THEN key$ = rub_key$
    IF player.button$ = "y" THEN key$ = done_key$
    IF key$ <> "" THEN entered = press_key(e, key$)
  LOOP UNTIL entered OR player.cancel OR asked_action(player) = menu_action OR clicks_back()
  player.typing = FALSE
  consume_controls player
  RETURN entered
END FUNCTION

' Has a key of the screen's keyboard do what the real one would.
FUNCTION press_key(e AS Entry, key$)
  LOCAL c AS Controls
  c.key$ = key$ : c.backspace = key$ = rub_key$ : c.enter = key$ = done_key$
  SFX sfx_move
  RETURN line_entered(e, c)
END FUNCTION

SUB draw_text_page(heading$, note$, e AS Entry, g AS Grid, keys$)
  CONST width = 35, lines = 5
  LOCAL shown$ = e.text$ + "_", hidden = MAX((LEN(shown$) - 1) \ width + 1 - lines, 0)
  LOCAL column = 4, x, y
  IF e.longest < width THEN column = 20 - e.longest \ 2
  draw_page heading$
  centre_wrapped 4, note$, bright_cyan
  draw_panel column - 1, 7, MIN(e.longest + 1, width) + 2, MIN(e.longest \ width + 1, lines) + 2, sky, black
  FOR line = 0 TO lines - 1
    put_text column, 8 + line, MID$(shown$, (hidden + line) * width + 1, width), white, black
  NEXT
  FOR key = 0 TO LEN(keys$) - 1
    x = cell_x(g, key MOD key_columns) : y = cell_y(g, key \ key_columns)
    RECTFILL x + 1, y + 1, key_size - 2, key_size - 2, blue
    TEXT x + 4, y + 4, MID$(keys$, key + 1, 1), white
  NEXT
  draw_cursor g, yellow
  centre_keys 24, for_device$(player, "[ENTER] done  [TAB] back", "[A] type  [X] rub  [Y] done  [B] back")
END SUB
