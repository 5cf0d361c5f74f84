' The title and the choices before a race. Behind them, the computer races itself.
DEFINT a-z

CONST dimmed$ = "5985F5050E07D555"

DIM show AS View
show_time = 0

' Starts the race that goes on behind the menus.
SUB begin_show(number)
  LOCAL g AS Grid
  visit number
  g = usual_grid(field_size)
  form_grid g.drivers, 19
  ERASE puffs
  ghost_shows = FALSE
  show = whole_view() : show_time = 0
  chase show, karts(UBOUND(karts)), 0, 1
  MUSIC title_tune
END SUB

' Keeps whatever race there is going, and follows the player's kart.
SUB run_show
  IF NOT is_painted() THEN CLS black : EXIT SUB
  show_time += 1
  FOR EACH k IN karts
    drive k, classes(UBOUND(classes))
  NEXT
  advance_race
  run_puffs
  FOR EACH k IN karts
    IF k.driver = 0 THEN chase show, k, 0, 0.12
  NEXT
  draw_view show
  fade fade_steps - show_time, black
END SUB

SUB dim_box(x, y, width, height)
  REMAP x, y, width, height, dimmed$
  fade_box x, y, width, height, 8, black
  RECT x, y, width, height, white
END SUB

SUB make_choices(m AS Menu, items$, row)
  make_menu m, items$, row
  m.paper = black : m.spacing = 1
END SUB

SUB draw_choices(m AS Menu)
  rounded_box 8 * m.column - 13, 8 * m.row - 13, 8 * m.width + 10, 8 * m.count + 10, white
  rounded_box 8 * m.column - 12, 8 * m.row - 12, 8 * m.width + 8, 8 * m.count + 8, black
  draw_menu m
END SUB

SUB hint(text$)
  FONT "small"
  centred 190, text$, white
  FONT
END SUB

FUNCTION choose_mode()
  LOCAL m AS Menu, choice
  make_choices m, "Cup|One race|Time trial|Two players", 21
  m.column = 2
  begin_show 0
  DO
    read_controls player
    choice = menu_choice(m, player)
    run_show
    draw_logo
    draw_choices m
    draw_keys
    FRAME
  LOOP WHILE choice = 0
  RETURN choice
END FUNCTION

' The name is written once on a sprite, and then leant forward a row at a time.
SPRITE logo SIZE 272x40

SUB draw_logo
  IF SPRITEPIXEL(logo, 12, 4) < 0 THEN TARGET logo : big_text 4, 2, "TAILWIND", 4, "44226441" : TARGET
  FOR y = 0 TO 39
    STRETCH logo, 0, y, 272, 1, 34 - y \ 3, 6 + y, 272, 1
  NEXT
END SUB

SUB draw_keys
  LOCAL go$ = for_device$(player, confirm_key$(), "A"), brake$ = cancel_name$(player)
  small_label 222, 168, $"{go$}  accelerate", white
  small_label 222, 177, $"{brake$}  brake, or drift", white
  small_label 222, 186, "Long drifts give a turbo", yellow
END SUB

' Gives the item chosen from a menu under a heading, or 0 for going back.
FUNCTION ask(heading$, items$, marked)
  LOCAL m AS Menu, choice
  make_choices m, items$, 11
  m.marked = marked
  DO
    read_controls player
    IF player.cancel THEN SFX sfx_back : RETURN 0
    choice = menu_choice(m, player)
    run_show
    big_title 24, heading$, 2, gold$
    draw_choices m
    hint $"{confirm_name$(player)} choose     {cancel_name$(player)} back"
    FRAME
  LOOP WHILE choice = 0
  RETURN choice
END FUNCTION

' False if the player went back.
FUNCTION choose_class()
  LOCAL items$(), note$
  FOR number = 0 TO UBOUND(classes)
    note$ = IF(cup_record(number) > 0, ordinal$(cup_record(number)) + " in the cup", classes(number).blurb$)
    APPEND items$, pad_right$(classes(number).name$, 11) + note$
  NEXT
  LOCAL choice = ask("HOW FAST?", JOIN$(items$(), "|"), class + 1)
  IF choice > 0 THEN class = choice - 1
  RETURN choice > 0
END FUNCTION

FUNCTION choose_circuit()
  LOCAL m AS Menu, items$(), choice
  FOR EACH c IN circuits
    APPEND items$, c.name$
  NEXT
  make_choices m, JOIN$(items$(), "|"), 20
  m.column = 2
  m.marked = last_circuit + 1
  begin_show last_circuit
  DO
    read_controls player
    IF player.cancel THEN SFX sfx_back : RETURN FALSE
    choice = menu_choice(m, player)
    last_circuit = m.marked - 1
    IF last_circuit <> circuit THEN begin_show last_circuit
    run_show
    big_title 6, UPPER$(circuits(circuit).name$), 2, gold$
    draw_choices m
    draw_circuit_card
    FRAME
  LOOP WHILE choice = 0
  RETURN TRUE
END FUNCTION

SUB draw_circuit_card
  rounded_box 243, 123, 74, 74, white
  rounded_box 244, 124, 72, 72, black
  IF is_painted() THEN draw_chart 256, 125
  TEXT 248, 176, "Best lap", bright_cyan
  TEXT 248, 184, IF(lap_record(circuit) > 0, time$(lap_record(circuit)), "-:--.--"), white
END SUB

SUB play_duel
  SELECT CASE ask("TWO PLAYERS", "Cup|One race|Head to head", 1)
    CASE 1: IF choose_class() THEN play_cup 2
    CASE 2: IF choose_class() THEN play_circuits 2, field_size
    CASE 3: play_circuits 2, 2
  END SELECT
END SUB
