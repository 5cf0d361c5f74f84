' One race, from the lights to the flag.
DEFINT a-z

CONST light_time = 45, lap_of_honour = 200

ENUM finished, again, abandoned, carry_on

' A player's kart, and their part of the screen.
TYPE Seat
  kart
  view AS View
  notice$, notice_colours$, notice_time
END TYPE

' The drivers, from the front.
TYPE Grid
  drivers()
END TYPE

DIM seats() AS Seat
countdown = 0
rewinds_at_start = 0

' The quickest rivals start at the front, and the players at the back.
FUNCTION usual_grid(starters) AS Grid
  LOCAL g AS Grid
  FOR driver = starters - 1 TO 0 STEP -1
    APPEND g.drivers, driver
  NEXT
  RETURN g
END FUNCTION

' Gives `finished`, `again` or `abandoned`.
FUNCTION play_race(number, humans, g AS Grid)
  LOCAL pauses_seen = PAUSES, outcome = carry_on, since_flag, frames
  set_up_race number, humans, g
  DO
    read_controls player
    IF wants_menu() THEN outcome = race_menu() : pauses_seen = -1
    IF outcome <> carry_on THEN EXIT DO
    IF PAUSES <> pauses_seen THEN pauses_seen = PAUSES : countdown = 3 * light_time
    IF countdown > 0 THEN count_down ELSE run_race
    IF all_home() THEN since_flag += 1
    frames += 1
    draw_race
    fade fade_steps - frames, black
    FRAME
  LOOP UNTIL since_flag = lap_of_honour
  MUSICSPEED 100
  RETURN IF(outcome = carry_on, finished, outcome)
END FUNCTION

SUB set_up_race(number, humans, g AS Grid)
  LOCAL s AS Seat
  STOPMUSIC
  visit number
  DO
    CLS black : FRAME
  LOOP UNTIL is_painted()
  form_grid g.drivers, 0
  ERASE seats, puffs
  FOR driver = 0 TO humans - 1
    FOR i = 0 TO UBOUND(karts)
      IF karts(i).driver = driver THEN s.kart = i : karts(i).pad = driver + 1
    NEXT
    IF humans = 1 THEN s.view = whole_view() ELSE s.view = half_view(driver)
    chase s.view, karts(s.kart), 2.5, 1
    APPEND seats, s
    extend_trail karts(s.kart)
  NEXT
  load_ghost
  ghost_shows = FALSE
  countdown = 4 * light_time
  rewinds_at_start = REWINDS
END SUB

' The brake is on b, so here only Select, Tab, M and a click on the clock open the menu.
FUNCTION wants_menu()
  RETURN asked_action(player) = menu_action OR asked_action(player) = title_action OR
      (player.click AND pointing_at(player, 250, 0, 70, 16))
END FUNCTION

FUNCTION race_menu()
  LOCAL m AS Menu, choice
  make_menu m, "Carry on|Start again|Leave the race", 11
  PAUSEMUSIC
  DO
    draw_race
    draw_dialog m, "PIT STOP"
    FRAME
    read_controls player
    choice = dialog_choice(m, player)
  LOOP WHILE choice = 0
  RESUMEMUSIC
  RETURN IF(choice = 2, again, IF(choice = 3, abandoned, carry_on))
END FUNCTION

SUB count_down
  IF countdown MOD light_time = 0 AND countdown <= 3 * light_time THEN SFX light_beep
  countdown -= 1
  FOR EACH s IN seats
    chase s.view, karts(s.kart), 0, 0.04
    IF countdown = 0 THEN announce s, "GO!", leaf$
  NEXT
  IF countdown = 0 THEN SFX light_beep, 12
  IF countdown = 0 AND NOT all_home() THEN MUSIC lands(circuit).tune
END SUB

SUB run_race
  FOR EACH k IN karts
    IF k.pad > 0 AND k.finish = 0 THEN read_driver k, COUNT(seats) ELSE drive k, classes(class)
  NEXT
  advance_race
  run_puffs
  FOR EACH s IN seats
    follow_player s, karts(s.kart)
  NEXT
  IF COUNT(karts) = 1 THEN place_ghost clock - karts(0).lap_start
END SUB

SUB follow_player(s AS Seat, k AS Kart)
  s.notice_time = MAX(0, s.notice_time - 1)
  IF k.finish > 0 THEN chase s.view, k, 2.6, 0.04 ELSE chase s.view, k, 0, 0.16
  IF k.event = lapped THEN end_lap s, k
  IF k.finish > 0 THEN EXIT SUB
  SELECT CASE k.event
    CASE bumped: SFX thud : RUMBLE 0.5, 6, k.pad
    CASE boosted: SFX whoosh : RUMBLE 0.25, 12, k.pad
    CASE drafted: SFX whoosh, 5 : announce s, "TAILWIND!", ice$
  END SELECT
  IF k.charge = small_charge OR k.charge = big_charge THEN SFX charged, k.charge \ 10
  hum k
  extend_trail k
END SUB

SUB end_lap(s AS Seat, k AS Kart)
  LOCAL is_record = is_honest() AND offer_lap(k)
  IF k.finish > 0 THEN
    announce s, IF(k.place = 1 AND COUNT(karts) > 1, "YOU WIN!", "FINISH"), gold$
    s.notice_time = lap_of_honour
    IF all_home() THEN MUSICSPEED 100 : MUSIC flag_tune
    EXIT SUB
  END IF
  SFX sfx_coin
  announce s, time$(k.last_lap), ice$
  IF is_record THEN announce s, "RECORD " + time$(k.last_lap), gold$
  IF k.lap = laps THEN MUSICSPEED 110
  IF k.lap = laps AND NOT is_record THEN announce s, "FINAL LAP", fire$
END SUB

' A race that was rewound sets no records.
FUNCTION is_honest()
  RETURN REWINDS = rewinds_at_start
END FUNCTION

SUB announce(s AS Seat, text$, colours$)
  s.notice$ = text$ : s.notice_colours$ = colours$ : s.notice_time = 70
END SUB

FUNCTION all_home()
  FOR EACH s IN seats
    IF karts(s.kart).finish = 0 THEN RETURN FALSE
  NEXT
  RETURN TRUE
END FUNCTION

SUB draw_race
  FOR EACH s IN seats
    draw_view s.view
    draw_hud s, karts(s.kart)
  NEXT
  IF COUNT(seats) = 2 THEN RECTFILL 0, 99, 320, 2, black
  draw_chart 268, IF(COUNT(seats) = 2, 52, 16)
  IF countdown > 0 THEN draw_lights IF(COUNT(seats) = 2, 86, 3), 3 - (countdown - 1) \ light_time
  IF clock = 0 THEN centred IF(COUNT(seats) = 2, 20, 190), UPPER$(circuits(circuit).name$), yellow
END SUB
