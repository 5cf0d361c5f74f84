' The title screen, where the player picks a speed, a maze and a mode.
DEFINT a-z
INCLUDE "lib/title.bas"

ENUM play_item = 1, duel_item, speed_item, maze_item
CONST parade_top = 50, parade_height = 38

' Two menus stand side by side, and left and right go between them.
DIM choices AS Menu, more_choices AS Menu
on_right = FALSE

' Runs the title until a mode is chosen.
SUB choose_mode
  LOCAL chosen
  open_title
  DO
    read_controls player
    accept_wasd
    change_sides
    IF on_right THEN chosen = menu_choice(more_choices, player) ELSE chosen = menu_choice(choices, player)
    IF chosen >= speed_item THEN
      change_setting 1
    ELSEIF chosen > 0 THEN
      EXIT DO
    ELSEIF player.dx <> 0 AND NOT on_right AND choices.marked >= speed_item THEN
      SFX sfx_move
      change_setting player.dx
    END IF
    draw_title
    FRAME
  LOOP
  mode = marked_mode()
END SUB

SUB open_title
  player.typing = FALSE : ticks = 0 : on_right = FALSE
  MUSIC title_tune
  MUSICSPEED 100
  CLS blue
  big_title 8, "SNAKE", 5, leaf$
  list_menu choices, ["PLAY", "DUEL FOR TWO", "speed", "maze"], 13
  choices.column = 2 : choices.width = 15 : choices.numbered = FALSE
  list_menu more_choices, ["CAMPAIGN", "DUEL THE COMPUTER"], 13
  more_choices.column = 19 : more_choices.width = 21 : more_choices.numbered = FALSE
  show_settings
END SUB

FUNCTION marked_mode()
  IF on_right THEN RETURN IF(more_choices.marked = play_item, campaign, rival_duel)
  RETURN IF(choices.marked = duel_item, duel, classic)
END FUNCTION

' The keys that steer work the menu too. On PLAY, the A key does what the prompt's A does.
SUB accept_wasd
  LOCAL way = INSTR(letter_keys$, player.key$) - 1
  IF player.key$ = "" OR way < 0 THEN EXIT SUB
  player.dx = across(way) : player.dy = down(way)
  IF way = west AND NOT on_right AND choices.marked = play_item THEN player.confirm = TRUE
END SUB

SUB change_sides
  LOCAL was_on_right = on_right
  IF on_right THEN choices.marked = more_choices.marked ELSE more_choices.marked = MIN(choices.marked, duel_item)
  IF player.pointed THEN
    on_right = pointing_at(player, 144, 92, 168, 32)
  ELSEIF player.dx <> 0 AND choices.marked <= duel_item THEN
    on_right = player.dx > 0
  ELSEIF player.dy > 0 AND choices.marked = duel_item THEN
    on_right = FALSE
  END IF
  IF on_right <> was_on_right THEN SFX sfx_move
END SUB

SUB change_setting(by)
  IF choices.marked = speed_item THEN speed = (speed + by + COUNT(speeds)) MOD COUNT(speeds)
  IF choices.marked = maze_item THEN maze = (maze + by + COUNT(mazes)) MOD COUNT(mazes)
  show_settings
END SUB

SUB show_settings
  choices.items$(speed_item) = "Speed " + pad_left$(speeds(speed).name$, 7)
  choices.items$(maze_item) = "Maze " + pad_left$(mazes(maze).name$, 8)
  draw_plan mazes(maze), 138, 128
END SUB

' Each speed has its own high scores in each maze, and in the campaign.
SUB load_best(of_mode)
  LOCAL title$ = $"{speeds(speed).name$}-{IF(of_mode = campaign, "Campaign", mazes(maze).name$)}"
  IF best.title$ <> title$ THEN load_scores best, title$
  best.fresh = 0
END SUB

SUB draw_title
  IF ticks MOD title_step = 0 THEN draw_parade
  ticks += 1
  draw_side choices, NOT on_right
  draw_side more_choices, on_right
  load_best marked_mode()
  put_text side_column, 17, IF(marked_mode() = campaign, "BEST CAMPAIGNS", "BEST SNAKES   "), yellow, blue
  draw_scores best, side_column, 18, sky, white, blue
  prompt_line 24, mode_help$(), sky, white, blue
  prompt_line 25, IF(choices.marked >= speed_item, "[←] [→] to change", "[ENTER] or [A] to play"), sky, yellow, blue
END SUB

SUB draw_side(m AS Menu, has_mark)
  m.bar = IF(has_mark, yellow, blue) : m.bar_ink = IF(has_mark, black, white)
  draw_menu m
END SUB

FUNCTION mode_help$()
  SELECT CASE marked_mode()
    CASE duel: RETURN "[WASD] or [pad 1] against [arrows] or [pad 2]"
    CASE campaign: RETURN $"[{COUNT(stages)} stages], from the Nest to the Palace"
    CASE rival_duel: RETURN $"Trap it, or be first to [{rival_quota} apples]"
  END SELECT
  RETURN "[WASD], [arrows], [D-pad] or [stick], or [mouse]"
END FUNCTION

' A maze in a box of 44 pixels.
SUB draw_plan(l AS Layout, x, y)
  LOCAL side = MAPWIDTH(l.plan), dot = full_size \ side, inset = 22 - side * dot \ 2
  RECTFILL x + inset - 2, y + inset - 2, side * dot + 4, side * dot + 4, orange
  FOR row = 0 TO side - 1
    FOR column = 0 TO side - 1
      IF TILE$(l.plan, column, row) = "." THEN RECTFILL x + inset + column * dot, y + inset + row * dot, dot, dot, black
    NEXT
  NEXT
  RECTFILL x + 16, y + 22, 7, full_size \ l.size, bright_green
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
