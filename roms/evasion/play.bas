' Playing: each mode's round of runs, a run itself, and the menu that interrupts it.
DEFINT a-z

CONST no_number = -1           ' For a level that is not a bundled one.

DIM game AS Run, attempt AS Attempt, ready AS Countdown, endless_scores AS Scores
DIM track() AS Spot, confetti AS Sparks, jolt AS Shake
shown_number = no_number : shown_best = 0
restarting = FALSE             ' The player broke off the run to start it again.
load_scores endless_scores, "endless"

' A finish with a rewind opens the next level, but wins no more than that first star.
SUB play_levels(number)
  DO
    begin_attempt attempt
    start_level game, levels(number), world_of(number), 0
    play_run number, best_of(number)
    IF game.state = finished THEN record_finish number, stars_earned(), IF(rewound(attempt), 0, game.score)
    IF NOT wants_more("menu") THEN EXIT SUB
    IF game.state = finished AND NOT restarting THEN
      IF number >= level_count - 1 THEN EXIT SUB
      number += 1
    END IF
  LOOP
END SUB

FUNCTION stars_earned()
  RETURN IF(rewound(attempt), 1, stars_won(game))
END FUNCTION

SUB play_own(l AS Level, first, origin$)
  DO
    begin_attempt attempt
    start_level game, l, world_for(l), first
    play_run no_number, 0
  LOOP WHILE wants_more(origin$)
END SUB

SUB play_endless
  DO
    begin_attempt attempt
    start_endless game
    refresh_scores endless_scores
    endless_scores.fresh = 0
    play_run no_number, endless_scores.points(1)
    add_run_score endless_scores, attempt, game.score
  LOOP WHILE wants_more("menu")
  endless_scores.fresh = 0
END SUB

' Plays until a crash or the finish, or until the player breaks off, when the state is still rolling.
SUB play_run(number, best)
  shown_number = number : shown_best = best : restarting = FALSE
  ERASE track, confetti, jolt
  skip_countdown ready
  WHILE game.state = rolling AND NOT breaks_off()
    IF NOT counting_down(ready) THEN play_frame
    IF game.state <> rolling THEN EXIT WHILE
    draw_game
    draw_countdown ready, 13, IF(game.ball.y! < 100, 18, 5), black
    next_frame
  WEND
  consume_controls player
  game.rushing = FALSE
  MUSICSPEED 100
  IF game.state = crashed THEN show_crash
  IF game.state = finished THEN SFX finish_sound
END SUB

SUB play_frame
  LOCAL zone = game.rows \ zone_rows
  advance game
  IF game.took_gem THEN
    SFX gem_sound, 2 * game.chain - 2
    burst confetti, game.ball.x!, game.ball.y!, 10, 1.5, "1"
  END IF
  IF game.belt.endless AND game.rows \ zone_rows > zone THEN SFX zone_sound
  MUSIC worlds(game.belt.world).tune
  MUSICSPEED 94 + 16 * belt_speed!(game.belt) - 20 * game.rushing
END SUB

' A run that could set a record is never dropped without the menu. Q is an older name for M.
FUNCTION breaks_off()
  LOCAL to_title = asked_action(player) = title_action OR player.key$ = "Q"
  LOCAL is_own = shown_number = no_number AND NOT game.belt.endless, choice
  IF (to_title AND game.score = 0) OR (is_own AND (to_title OR player.cancel)) THEN RETURN TRUE
  IF asked_action(player) = redo_action AND game.belt.tick > 60 AND NOT game.belt.endless THEN
    choice = restart_run
  ELSEIF to_title OR asks_for_menu(player) OR (player.click AND points_at_menu()) THEN
    choice = show_menu()
  END IF
  restarting = choice = restart_run
  RETURN choice > resume_run
END FUNCTION

FUNCTION show_menu()
  LOCAL m AS Menu, choice
  make_run_menu m
  m.paper = black : m.accent = sky : m.column -= 2
  DO
    draw_game
    draw_dialog m, "MENU"
    next_frame
    choice = run_menu_choice(m, player)
  LOOP UNTIL choice > 0
  start_countdown ready
  RETURN choice
END FUNCTION

SUB show_crash
  SFX crash_sound
  RUMBLE 0.8, 15, 0
  jolt.strength = 18
  burst confetti, game.ball.x!, game.ball.y!, 60, 3, "41199F"
END SUB

SUB draw_game
  IF jolt.strength > 0 THEN CLS black   ' Otherwise the belt and the casing cover everything.
  run_shake jolt
  CAMERA jolt.x, jolt.y
  draw_floor game.belt
  IF game.belt.bottom < game.belt.first THEN paint_run_up game.belt
  run_trail track(), game
  draw_obstacles game.belt
  run_sparks confetti
  draw_ball game.ball
  CAMERA
  draw_gauges game, shown_number, shown_best
END SUB

SUB paint_run_up(b AS Belt)
  LOCAL y = row_top(b, b.first - 1)
  paint_floor b, y + 8, IF(b.endless, "ENDLESS", b.course.name$), 2
  IF shown_number <> no_number THEN
    paint_floor b, y + 28, worlds(b.world).name$, 1
    paint_floor b, y + 44, worlds(b.world).warning$, 1
  END IF
  paint_floor b, y + 60, $"Hold {for_device$(player, "SPACE", "A")} to rush", 1
  paint_floor b, y + 76, $"{for_device$(player, "TAB", "B")} for the menu", 1
END SUB
