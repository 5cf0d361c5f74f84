' One go at a level: the player's buttons go to the rules, and what happens becomes sound and sparks.
DEFINT a-z

' How a screen ends.
CONST stay = 0, got_home = 1, go_again = 2, go_on = 3, go_back = 4
CONST hint_time = 200, streak_time = 40

DIM player AS Controls, hero AS Fox, ghost AS Fox
run$ = ""                             ' The buttons so far, a character a frame.
fireflies = 0 : streak = 0 : last_catch = 0

FUNCTION play_level()
  LOCAL stale = jump_button, age = 0
  begin_level
  DO UNTIL hero.home
    ' The press that chose the level is no jump, and the clock waits for the first move.
    stale AND= held_buttons()
    LOCAL buttons = held_buttons() AND NOT stale
    IF buttons <> 0 OR hero.clock > 0 THEN play_frame buttons
    follow hero, 8
    draw_level
    IF hero.clock < hint_time THEN draw_hint
    age += 1
    IF hero.events AND woke THEN age = 1
    IF age < 8 THEN wipe fade_steps - 2 * age, black
    IF hero.faint > 0 AND hero.faint < 8 THEN wipe fade_steps - 2 * hero.faint, black
    show_frame
    read_controls player
    IF asked_to_leave() <> stay THEN RETURN asked_to_leave()
  LOOP
  RETURN got_home
END FUNCTION

SUB begin_level
  load_bests
  load_level chosen
  start_fox hero
  start_fox ghost
  ERASE sparks
  run$ = "" : fireflies = 0 : last_catch = -streak_time : lead = 0 : squash = 0
  follow hero, 1
  MUSIC lands(chosen).tune
END SUB

FUNCTION held_buttons()
  LOCAL buttons = 0
  IF HELD("left", 0) OR spare_key_held("a") THEN buttons += left_button
  IF HELD("right", 0) OR spare_key_held("d") THEN buttons += right_button
  IF HELD("a", 0) OR spare_key_held(" ") OR KEYHELD("up") OR held_by_key("up") OR spare_key_held("w") THEN buttons += jump_button
  RETURN buttons
END FUNCTION

FUNCTION asked_to_leave()
  IF PRESSED("y", 0) OR (KEYPRESSED("r") AND spare_key_held("r")) THEN RETURN go_again
  IF PRESSED("x", 0) OR (KEYPRESSED("m") AND spare_key_held("m")) THEN RETURN go_back
  RETURN stay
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
  IF hero.clock - last_catch < streak_time THEN streak = MIN(streak + 1, 6) ELSE streak = 0
  last_catch = hero.clock
  fireflies += 1
  SFX firefly_sound, 2 * streak
  IF fireflies = firefly_total THEN SFX stone_sound, 5
  burst sparks, hero.x \ fine, hero.y \ fine - 8, 6, 1, "419"
END SUB

SUB draw_hint
  IF hero.clock > 0 OR chosen > 1 THEN
    prompt_line 2, lands(chosen).hint$, white, yellow, black
  ELSEIF confirm_key$() <> "Z" THEN
    draw_prompt 2, "[D-PAD] run   [A] jump", "[" + confirm_key$() + "] jump"
  ELSE
    draw_prompt 2, "[D-PAD] run   [A] jump", "[←→] run   [Z] or [SPACE] jump"
  END IF
END SUB

' Uses the wording for whichever the player touched last.
SUB draw_prompt(row, for_pad$, wording$)
  IF player.on_pad THEN wording$ = for_pad$
  prompt_line row, wording$, white, yellow, black
END SUB
