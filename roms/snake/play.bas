' A match: its rounds, their steps, sparks and sounds, and the menu that interrupts them.
DEFINT a-z
INCLUDE "lib/effects.bas"

CONST rounds_to_win = 3

DIM wins(1), match AS Attempt, ready AS Countdown, sparks AS Sparks, shake AS Shake
ticks = 0
rounds = 0       ' Begun in this match.
since_meal = 0   ' Frames since an apple was eaten.
since_end = 0    ' Frames since the round ended.
eater = nobody   ' The snake that ate last.

' Plays match after match, until the player leaves.
SUB play_matches
  LOCAL choice
  load_best mode
  DO
    ERASE wins
    rounds = 0 : banked = 0 : lives = start_lives
    begin_attempt match
    DO
      choice = play_round()
      IF choice = resume_run THEN settle_round : choice = show_banner()
      IF choice = resume_run AND mode = campaign AND NOT snakes(0).crashed THEN stage += 1
    LOOP WHILE choice = resume_run
    IF NOT match_is_over() THEN record_score
    IF mode = campaign AND is_triumph() THEN stage = 0
  LOOP WHILE choice = restart_run
END SUB

' Gives resume_run if the round was played to its end, or else what the player chose from the menu.
FUNCTION play_round()
  LOCAL pace, phase = 0, lag = 0, has_moved = FALSE, choice
  open_round
  pace = step_frames()
  DO
    ' The picture trails the rules by `lag` pixels, so that a step looks like a slide.
    IF has_moved THEN lag = cell - cell * (phase + 1) \ pace
    show_game lag
    draw_countdown ready, 8, IF(snakes(0).aim.y < field.size \ 2 AND has_moved, 19, 5), blue
    FRAME
    steer
    IF wants_menu THEN
      choice = show_menu(lag)
      IF choice <> resume_run THEN RETURN choice
      start_countdown ready
    END IF
    ' The open field has nothing to study, so there a first turn is the signal to start.
    IF mode = classic AND maze = 0 AND NOT has_moved AND COUNT(snakes(0).turns) > 0 THEN ready.frames = 0
    IF NOT counting_down(ready) THEN phase += 1
    IF phase = pace THEN
      play_step
      phase = 0 : pace = step_frames() : has_moved = TRUE
    END IF
  LOOP UNTIL round_is_over()
  RETURN resume_run
END FUNCTION

SUB open_round
  SELECT CASE mode
    CASE classic: start_round mazes(maze), 1, 0
    CASE duel: start_round mazes(maze), 2, 0
    CASE rival_duel: start_round mazes(maze), 2, rival_quota
    CASE campaign: start_stage
  END SELECT
  paint_maze
  ERASE sparks, shake, popups, bonus
  sparks.gravity! = 0.03
  rounds += 1 : since_meal = 0 : since_end = 0 : slow_steps = 0
  eater = nobody : best.fresh = 0 : is_led = FALSE
  STOPSFX
  MUSIC round_tune()
  MUSICSPEED speeds(speed).tempo
  start_countdown ready
END SUB

FUNCTION step_frames()
  RETURN IF(mode = campaign, stage_pace(), speeds(speed).frames)
END FUNCTION

' A long game works its way through all the tunes.
FUNCTION round_tune()
  CONST stages_a_tune = 2, apples_a_tune = 40
  LOCAL tunes() = [hunting_tune, garden_tune, bazaar_tune, palace_tune]
  IF mode = campaign THEN RETURN tunes((stage \ stages_a_tune + 2) MOD COUNT(tunes))
  RETURN tunes((maze + wins(0) + wins(1) + snakes(0).eaten \ apples_a_tune) MOD COUNT(tunes))
END FUNCTION

SUB play_step
  ' The rival grows sharper with each round that it loses.
  IF mode = rival_duel THEN steer_rival snakes(1), 14 - 5 * wins(0)
  step_snakes
  FOR n = 0 TO UBOUND(snakes)
    IF snakes(n).aim.fed AND NOT snakes(n).crashed THEN celebrate_meal n
  NEXT
  IF mode <> campaign OR snakes(0).crashed THEN EXIT SUB
  IF step_bonus(snakes(0)) THEN celebrate_bonus snakes(0)
  IF bonus.fresh > 0 AND bonus.fresh = bonus.freshest THEN SFX sfx_ripe
  MUSICSPEED speeds(speed).tempo + IF(slow_steps > 0, -20, 12 * snakes(0).eaten \ quota)
END SUB

SUB celebrate_meal(n)
  eater = n : since_meal = 0
  SFX sfx_munch, 2 * snakes(n).streak
  IF n < humans() THEN RUMBLE 0.25, 4, pad_of(n)
  throw_sparks snakes(n), 10 + 3 * snakes(n).streak, 1.2, "1B9E"
  raise_popup snakes(n), $"+{apple_points(snakes(n))}"
  MUSIC round_tune()
END SUB

SUB celebrate_bonus(s AS Snake)
  SFX sfx_coin
  throw_sparks s, 30, 1.8, "412B7"
  SELECT CASE bonus.kind
    CASE cherry_fruit: raise_popup s, $"+{cherry_worth * speeds(speed).points}"
    CASE plum_fruit: raise_popup s, "SLOW"
    CASE heart_fruit: raise_popup s, "LIFE"
  END SELECT
END SUB

' The music keeps its place, so that short rounds do not repeat its first bars.
SUB settle_round
  PAUSEMUSIC
  FOR n = 0 TO UBOUND(snakes)
    IF NOT snakes(n).crashed THEN CONTINUE
    SFX sfx_crash
    IF n < humans() THEN RUMBLE 1, 20, pad_of(n)
    shake.strength = 20
    throw_sparks snakes(n), 40, 2, "4119E"
  NEXT
  IF mode = campaign THEN settle_stage snakes(0)
  IF is_duel() AND round_winner() <> nobody THEN wins(round_winner()) += 1
  IF match_is_over() THEN record_score
END SUB

SUB record_score
  IF NOT is_duel() THEN add_run_score best, match, snakes(0).score
END SUB

FUNCTION match_is_over()
  IF NOT round_is_over() THEN RETURN FALSE
  IF is_duel() THEN RETURN MAX(wins(0), wins(1)) = rounds_to_win
  RETURN mode = classic OR lives = 0 OR (stage = UBOUND(stages) AND NOT snakes(0).crashed)
END FUNCTION

FUNCTION has_won_round()
  IF NOT is_duel() THEN RETURN NOT snakes(0).crashed
  RETURN round_winner() <> nobody AND round_winner() < humans()
END FUNCTION

FUNCTION is_triumph()
  RETURN match_is_over() AND has_won_round()
END FUNCTION

FUNCTION show_menu(lag)
  LOCAL m AS Menu, choice
  make_run_menu m
  SFX sfx_back
  DO
    show_game lag
    draw_dialog m, "MENU"
    FRAME
    read_controls player
    choice = run_menu_choice(m, player)
  LOOP UNTIL choice > 0
  RETURN choice
END FUNCTION

SUB show_game(lag)
  ticks += 1 : since_meal += 1
  CLS blue
  draw_field lag
  draw_sidebar
END SUB
