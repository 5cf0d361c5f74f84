' Results, and the cup: a race on every circuit, for points.
DEFINT a-z

DIM awards() = [10, 8, 6, 5, 4, 3, 2, 1]

' A line of a table. Those with the least `order` come first.
TYPE Entry
  driver, order
  detail$
END TYPE

DIM table() AS Entry, points(field_size - 1)

SUB play_cup(humans)
  LOCAL g AS Grid, outcome, rewinds_before = REWINDS
  ERASE points
  g = usual_grid(field_size)
  FOR round = 0 TO UBOUND(circuits)
    DO
      outcome = play_race(round, humans, g)
    LOOP WHILE outcome = again
    IF outcome = abandoned THEN EXIT SUB
    list_finishers
    FOR place = 0 TO UBOUND(table)
      points(table(place).driver) += awards(place)
      table(place).detail$ += pad_left$($"+{awards(place)}", 4)
    NEXT
    outcome = show_table("RESULTS", "Go on")
    list_points
    IF round < UBOUND(circuits) THEN outcome = show_table($"ROUND {round + 1} OF {COUNT(circuits)}", "Next race")
    ' The leaders start the next race from the back.
    FOR place = 0 TO UBOUND(table)
      g.drivers(UBOUND(table) - place) = table(place).driver
    NEXT
  NEXT
  IF REWINDS = rewinds_before THEN offer_cup best_player_place()
  show_podium
END SUB

FUNCTION show_results(choices$)
  list_finishers
  RETURN IF(show_table("RESULTS", choices$) = 1, again, abandoned)
END FUNCTION

SUB list_finishers
  ERASE table
  FOR EACH k IN karts
    APPEND table, Entry{driver = k.driver, order = k.place, detail$ = IF(k.finish > 0, time$(k.finish), "-:--.--")}
  NEXT
  SORT table BY order
END SUB

' The sort is stable, so the last race settles a tie.
SUB list_points
  FOR EACH e IN table
    e.order = -points(e.driver) : e.detail$ = $"{points(e.driver)} pts"
  NEXT
  SORT table BY order
END SUB

FUNCTION best_player_place()
  FOR place = 0 TO UBOUND(table)
    IF table(place).driver < COUNT(seats) THEN RETURN place + 1
  NEXT
  RETURN field_size
END FUNCTION

FUNCTION name_of$(driver)
  IF driver >= COUNT(seats) THEN RETURN drivers(driver).name$
  RETURN IF(COUNT(seats) = 1, "YOU", $"PLAYER {driver + 1}")
END FUNCTION

' Gives the choice that was made under it.
FUNCTION show_table(heading$, choices$)
  LOCAL m AS Menu, choice, frames
  make_choices m, choices$, 23
  m.numbered = m.count > 1
  show = whole_view() : show.heading! = seats(0).view.heading! : show_time = fade_steps
  DO
    read_controls player
    frames += 1
    ' A thumb that is still racing must not skip the table.
    IF frames > 20 THEN choice = IF(player.cancel, m.count, menu_choice(m, player))
    run_show
    big_title 6, heading$, 2, gold$
    dim_box 40, 28, 240, 14 * COUNT(table) + 22
    FOR place = 0 TO MIN(UBOUND(table), frames \ 3)
      draw_entry_line table(place), place + 1, 36 + 14 * place
    NEXT
    draw_lap_line 37 + 14 * COUNT(table)
    draw_choices m
    FRAME
  LOOP WHILE choice = 0
  RETURN choice
END FUNCTION

SUB draw_entry_line(e AS Entry, place, y)
  LOCAL colour = IF(e.driver < COUNT(seats), yellow, white)
  label 48, y, ordinal$(place), colour
  wear drivers(e.driver)
  draw_body 90, y + 7, 0.28, PI / 2
  RECOLOUR
  label 108, y, name_of$(e.driver), colour
  label 272 - TEXTWIDTH(e.detail$), y, e.detail$, colour
END SUB

SUB draw_lap_line(y)
  LOCAL record$ = IF(is_honest(), "Record " + time$(lap_record(circuit)), "Rewound, so no record")
  FONT "small"
  centred y, $"Best lap {time$(karts(seats(0).kart).best_lap)}      {record$}", bright_cyan
  FONT
END SUB

SUB show_podium
  LOCAL confetti AS Sparks, frames, place = best_player_place()
  confetti.gravity! = 0.03
  MUSIC title_tune
  SFX IF(place <= 3, sfx_win, sfx_lose)
  DO
    read_controls player
    frames += 1
    show.heading! += 0.004 : show.ahead_x! = COS(show.heading!) : show.ahead_y! = SIN(show.heading!)
    ERASE karts, puffs
    draw_view show
    big_title 10, IF(place = 1, "CHAMPION!", "THE CUP IS RUN"), IF(place = 1, 3, 2), gold$
    centred 40, $"{name_of$(table(place - 1).driver)}: {ordinal$(place)} in the {classes(class).name$} cup", white
    draw_step 2, 76, 36, frames : draw_step 3, 244, 26, frames : draw_step 1, 160, 52, frames
    IF place <= 3 AND frames MOD 20 = 0 THEN burst confetti, RANDOM(30, 290), RANDOM(30, 80), 30, 1.8, "41B32C"
    run_sparks confetti
    FRAME
  LOOP UNTIL frames > 40 AND (player.confirm OR player.cancel OR player.click)
END SUB

SUB draw_step(place, x, height, frames)
  LOCAL top = 200 - height, driver = table(place - 1).driver
  RECTFILL x - 42, top - 14, 84, 14, white
  RECTFILL x - 42, top, 84, height, colour_at("9FE", place)
  RECT x - 42, top - 14, 85, height + 15, black
  wear drivers(driver)
  draw_body x, top - 10, 1, frames / 40 + place
  RECOLOUR
  label x - TEXTWIDTH(name_of$(driver)) \ 2, top + 4, name_of$(driver), white
  small_label x - 16, top + 15, table(place - 1).detail$, yellow
  IF place = 1 THEN SPRITE trophy, x - 16, top - 94 + 2 * SIN(frames / 12), 0, 0, 0, 2
END SUB
