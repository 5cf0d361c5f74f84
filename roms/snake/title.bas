' The title screen, where the player picks a speed, a maze, and a game or a duel.
DEFINT a-z
INCLUDE "lib/menu.bas"
INCLUDE "lib/title.bas"

CONST play_item = 1, duel_item = 2, speed_item = 3, maze_item = 4
CONST parade_top = 50, parade_height = 38

DIM choices AS Menu

' Runs the title until a game is chosen, and says for how many players.
FUNCTION players_chosen()
  LOCAL chosen
  open_title
  DO
    read_controls player
    accept_wasd
    chosen = menu_choice(choices, player)
    IF chosen = play_item THEN RETURN 1
    IF chosen = duel_item THEN RETURN 2
    IF chosen > 0 THEN change_setting 1
    IF player.dx <> 0 AND choices.marked >= speed_item THEN SFX sfx_move : change_setting player.dx
    IF ticks MOD title_step = 0 THEN draw_parade
    ticks += 1
    draw_menu choices
    draw_help
    FRAME
  LOOP
END FUNCTION

SUB open_title
  player.typing = FALSE : ticks = 0
  MUSIC title_tune
  MUSICSPEED 100
  CLS blue
  big_title 8, "SNAKE", 5, leaf$
  make_menu choices, "PLAY|DUEL FOR TWO|speed|maze", 13
  choices.column = 2 : choices.width = 15 : choices.numbered = FALSE
  show_settings
END SUB

' The keys that steer work the menu too. On PLAY, the A key does what the prompt's A does.
SUB accept_wasd
  LOCAL way = INSTR(letter_keys$, player.key$) - 1
  IF player.key$ = "" OR way < 0 THEN EXIT SUB
  player.dx = across(way) : player.dy = down(way)
  IF way = west AND choices.marked = play_item THEN player.confirm = TRUE
END SUB

SUB change_setting(by)
  IF choices.marked = speed_item THEN speed = (speed + by + speed_count) MOD speed_count
  IF choices.marked = maze_item THEN maze = (maze + by + maze_count) MOD maze_count
  show_settings
END SUB

' Each speed has its own high scores in each maze.
SUB show_settings
  choices.items$(speed_item) = "Speed " + pad_left$(speeds(speed).name$, 7)
  choices.items$(maze_item) = "Maze " + pad_left$(mazes(maze).name$, 8)
  draw_plan 138, 102
  load_scores best, speeds(speed).name$ + "-" + mazes(maze).name$
  put_text side_column, 13, "BEST SNAKES", yellow, blue
  draw_scores best, side_column, 15, sky, white, blue
END SUB

' The maze, at a pixel to a cell.
SUB draw_plan(x, y)
  RECTFILL x, y, field_size + 4, field_size + 4, orange
  FOR row = 0 TO field_size - 2 STEP 2
    FOR column = 0 TO field_size - 2 STEP 2
      IF NOT is_wall(column, row) THEN RECTFILL x + 2 + column, y + 2 + row, 2, 2, black
    NEXT
  NEXT
  RECTFILL x + 2 + start_x - (start_length - 1), y + 2 + start_y, start_length, 1, bright_green
END SUB

SUB draw_help
  LOCAL steering$ = "Steer: [WASD], [arrows], [D-pad] or [stick]", action$ = "[ENTER] or [A] to play"
  IF choices.marked = duel_item THEN steering$ = "[WASD] or [pad 1] against [arrows] or [pad 2]"
  IF choices.marked >= speed_item THEN action$ = "[←] [→] to change"
  prompt_line 22, steering$, sky, white, blue
  prompt_line 24, action$, sky, yellow, blue
END SUB

' A big snake winds across the screen, after an apple that it never catches.
SUB draw_parade
  CONST links = 56, gap = 3
  LOCAL nose = (ticks + 170) MOD 540 - 48, x, y, radius
  RECTFILL 0, parade_top, 320, parade_height, blue
  FOR layer = 0 TO 2
    FOR link = links TO 0 STEP -1
      x = nose - gap * link : y = parade_y(x)
      radius = MIN(6, 1 + (links - link) \ 3)
      IF layer = 0 THEN CIRCLEFILL x, y, radius + 1, black
      IF layer = 1 THEN CIRCLEFILL x, y, radius, green
      IF layer = 2 THEN CIRCLEFILL x, y - 1, radius - 1, colour_at("CCCC1", 1 + link MOD 5)
    NEXT
  NEXT
  y = parade_y(nose)
  IF ticks MOD 50 > 30 THEN SPRITE big_tongue, nose + 16, y - 1, ticks \ 4, 0, 3
  SPRITE profile, nose - 6, y - 11
  SPRITE apple_art, nose + 36, parade_top + 20 - 16 * ABS(SIN(ticks / 10)), 0, 0, 0, 2
END SUB

FUNCTION parade_y(x)
  RETURN parade_top + 20 + 8 * SIN((x + ticks) / 14)
END FUNCTION
