' One go at a level: the player's buttons go to the rules, and what happens becomes sound and sparks.
DEFINT a-z

' How a screen ends.
ENUM stay, got_home, go_again, go_on, go_back
CONST hint_time = 200, streak_time = 40

DIM player AS Controls, hero AS Fox, ghost AS Fox, attempt AS Attempt, ready AS Countdown
run$ = ""                             ' The buttons so far, a character a frame.
fireflies = 0 : streak = 0 : last_catch = 0
hint_until = 0                        ' On the fox's clock.

FUNCTION play_level()
  LOCAL age = 0, buttons, outcome
  begin_level
  DO UNTIL hero.home
    ' The clock waits for the first move, so until then there is nothing to count down to.
    buttons = held_buttons()
    IF hero.clock = 0 THEN skip_countdown ready
    IF NOT counting_down(ready) AND (buttons <> 0 OR hero.clock > 0) THEN play_frame buttons
    follow hero, 8
    draw_level
    IF hero.clock < hint_until THEN draw_hint
    IF uses_mouse THEN draw_menu_button
    draw_countdown ready, 16, 5, black
    age += 1
    IF hero.events AND woke THEN age = 1
    IF age < 8 AND ready.frames = 0 THEN wipe fade_steps - 2 * age, black
    IF hero.faint > 0 AND hero.faint < 8 THEN wipe fade_steps - 2 * hero.faint, black
    show_frame
    read_controls player
    outcome = obey_commands()
    IF outcome <> stay THEN RETURN outcome
  LOOP
  RETURN got_home
END FUNCTION

SUB begin_level
  begin_attempt attempt
  load_bests
  load_level chosen
  start_fox hero
  start_fox ghost
  ERASE sparks
  run$ = "" : fireflies = 0 : last_catch = -streak_time : lead = 0 : squash = 0 : hint_until = hint_time
  ignore_held_buttons
  follow hero, 1
  MUSIC lands(chosen).tune
END SUB

FUNCTION obey_commands()
  LOCAL action = asked_action(player)
  IF action = hint_action THEN hint_until = hero.clock + hint_time
  IF action = redo_action THEN RETURN go_again
  IF action = title_action AND hero.clock = 0 THEN RETURN go_back
  IF asks_for_menu(player) OR (player.click AND points_at_menu()) THEN RETURN show_menu()
  RETURN stay
END FUNCTION

FUNCTION show_menu()
  LOCAL m AS Menu, choice
  make_run_menu m
  m.paper = black : m.bar = orange
  DO
    draw_level
    draw_dialog m, "MENU"
    show_frame
    read_controls player
    choice = run_menu_choice(m, player)
  LOOP UNTIL choice > 0
  start_countdown ready
  ignore_held_buttons
  RETURN IF(choice = resume_run, stay, IF(choice = restart_run, go_again, go_back))
END FUNCTION

SUB play_frame(buttons)
  advance hero, buttons
  IF LEN(run$) < longest_run THEN run$ += HEX$(buttons)
  IF ghost.clock < best_time(chosen) THEN
    advance ghost, ASC(MID$(bests(chosen).ghost$, ghost.clock + 1, 1)) AND 7
  END IF
  squash = MAX(0, squash - 1)
  react hero.events, hero.x \ fine, hero.y \ fine
  IF hero.faint = 0 AND caught_firefly(hero) THEN count_firefly
END SUB

SUB react(events, x, y)
  IF events AND jumped THEN SFX jump_sound : burst sparks, x, y, 4, 0.6, "4F"
  IF events AND landed THEN SFX land_sound : burst sparks, x, y, 5, 0.7, "4F" : squash = 4
  IF events AND sprang THEN SFX spring_sound : RUMBLE 0.3, 5, 0
  IF events AND stomped THEN SFX stomp_sound : burst sparks, x, y + 4, 16, 1.6, "4B7"
  IF events AND lit_lantern THEN SFX lantern_sound : burst sparks, x, y - 18, 20, 1.4, "4193"
  IF events AND found_stone THEN SFX stone_sound : burst sparks, x, y - 8, 30, 2, "42A6"
  IF events AND fainted THEN SFX faint_sound : jolt.strength = 10 : RUMBLE 0.8, 14, 0
  IF events AND woke THEN lead = 0 : follow hero, 1
  IF hero.wall <> 0 AND hero.faint = 0 AND ticks MOD 5 = 0 THEN
    burst sparks, x + half_width * hero.wall, y, 1, 0.4, "4F"
  END IF
END SUB

' Fireflies in quick succession climb a scale.
SUB count_firefly
  streak = IF(hero.clock - last_catch < streak_time, MIN(streak + 1, 6), 0)
  last_catch = hero.clock
  fireflies += 1
  SFX firefly_sound, 2 * streak
  IF fireflies = firefly_total THEN SFX stone_sound, 5
  burst sparks, hero.x \ fine, hero.y \ fine - 8, 6, 1, "419"
END SUB

SUB draw_hint
  IF uses_mouse AND chosen = 1 THEN
    prompt_line 2, "[Hold] to run; above the fox to [jump]", white, yellow, black
  ELSEIF hero.clock > 0 OR chosen > 1 THEN
    prompt_line 2, lands(chosen).hint$, white, yellow, black
  ELSEIF confirm_key$() <> "Z" THEN
    draw_prompt 2, "[D-PAD] run   [A] jump", $"[{confirm_key$()}] jump"
  ELSE
    draw_prompt 2, "[D-PAD] run   [A] jump", "[←→] run   [Z] or [SPACE] jump"
  END IF
END SUB

' Uses the wording for whichever the player touched last.
SUB draw_prompt(row, for_pad$, wording$)
  prompt_line row, for_device$(player, wording$, for_pad$), white, yellow, black
END SUB
