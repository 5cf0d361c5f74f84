' The screens of play: a run, and what follows a crash or a finish.
DEFINT a-z

CONST no_number = -1           ' For a level that is not a bundled one.
CONST mourning_frames = 20     ' Until then a player is still steering, not typing initials.

DIM game AS Run, track AS Trail, confetti AS Sparks, jolt AS Shake, endless_scores AS Scores
shown_number = no_number : shown_best = 0
load_scores endless_scores, "endless"

SUB play_levels(number)
  DO
    start_level game, levels(number), 0
    play_run number, best_of(number)
    IF game.state = finished THEN record_finish number, stars_won(game), game.score
    IF NOT wants_more("menu") THEN EXIT SUB
    IF game.state = finished THEN number += 1
  LOOP UNTIL number = level_count
END SUB

SUB play_own(l AS Level, first, origin$)
  DO
    start_level game, l, first
    play_run no_number, 0
  LOOP WHILE wants_more(origin$)
END SUB

SUB play_endless
  DO
    start_endless game
    refresh_scores endless_scores
    play_run no_number, endless_scores.points(1)
    add_score endless_scores, game.score
  LOOP WHILE wants_more("menu")
  endless_scores.fresh = 0
END SUB

' Plays until a crash or the finish, or until the player leaves, when the state is still rolling.
SUB play_run(number, best)
  LOCAL zone = 0
  shown_number = number : shown_best = best
  ERASE track, confetti, jolt
  WHILE game.state = rolling AND NOT wants_out()
    advance game
    IF game.took_gem THEN
      SFX gem_sound, 2 * game.chain - 2
      burst confetti, game.ball.x!, game.ball.y!, 10, 1.5, "1"
    END IF
    IF game.belt.endless AND game.rows \ zone_rows > zone THEN zone += 1 : SFX zone_sound
    MUSICSPEED 94 + 16 * belt_speed!(game.belt) - 20 * game.rushing
    IF game.state = rolling THEN draw_game : next_frame
  WEND
  consume_controls player
  game.rushing = FALSE
  MUSICSPEED 100
  IF game.state = crashed THEN show_crash
  IF game.state = finished THEN SFX finish_sound
END SUB

' X and b are next to the rush button, so they do not end a run that could set a record.
FUNCTION wants_out()
  IF player.cancel AND shown_number = no_number AND NOT game.belt.endless THEN RETURN TRUE
  RETURN player.key$ = "Q" OR player.button$ = "y" OR MOUSEPRESSED("right")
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
  run_trail track, game
  draw_obstacles game.belt, MAX(shown_number, 0)
  run_sparks confetti
  draw_ball game.ball
  CAMERA
  draw_gauges game, shown_number, shown_best
END SUB

SUB paint_run_up(b AS Belt)
  LOCAL y = row_top(b, b.first - 1), name$ = b.course.name$
  IF b.endless THEN name$ = "ENDLESS"
  paint_floor y + 8, name$, 2
  paint_floor y + 44, prompt$("Hold SPACE to rush", "Hold A to rush"), 1
  paint_floor y + 60, prompt$("Q leaves", "Y leaves"), 1
END SUB

' Shows how the run ended, and says whether the player wants another. Whatever is still held
' from the run neither restarts it nor spells initials.
FUNCTION wants_more(origin$)
  LOCAL more, let_go, age = 0
  IF game.state = rolling THEN RETURN FALSE
  DO
    let_go OR= NOT HELD("any", 0) AND NOT KEYHELD("any")
    IF game.belt.endless AND let_go THEN edit_initials endless_scores, player
    IF game.state = finished AND age MOD 20 = 0 AND age < 200 THEN
      burst confetti, field_x + 16 + age * 37 MOD 192, 24 + age * 13 MOD 150, 30, 2.5, "41C2A"
    END IF
    draw_game
    draw_verdict origin$
    player.typing = endless_scores.fresh > 0 AND age >= mourning_frames
    next_frame
    age += 1
    more = asks_again()
  LOOP UNTIL more OR asks_to_leave()
  player.typing = FALSE
  consume_controls player
  RETURN more
END FUNCTION

' Only a new press counts, since a rush key that is still held types again and again.
FUNCTION asks_again()
  IF player.enter OR player.click OR KEYPRESSED("space") THEN RETURN TRUE
  RETURN PRESSED("a", 0) AND NOT (player.typing AND held_by_key("a"))
END FUNCTION

' Tab is the way out while letters are initials.
FUNCTION asks_to_leave()
  IF player.cancel OR player.button$ = "y" OR player.key$ = CHR$(9) THEN RETURN TRUE
  RETURN player.key$ = "Q" AND endless_scores.fresh = 0
END FUNCTION

' The panel keeps clear of the ball, so that the player sees what went wrong.
SUB draw_verdict(origin$)
  LOCAL rows = 7, top = 1, action$ = "again", leave_key$ = cancel_key$()
  IF endless_scores.fresh > 0 THEN leave_key$ = "TAB"
  IF game.belt.endless OR game.state = finished THEN rows = 12
  IF game.ball.y! < 100 THEN top = 26 - rows
  draw_panel 6, top, 26, rows, sky, black
  IF game.state = finished THEN
    draw_finish_report top
    IF shown_number <> no_number THEN action$ = "go on"
  ELSE
    centre_on_belt top + 1, "GAME OVER", orange
    draw_crash_report top
  END IF
  centre_on_belt top + rows - 2, prompt$("[ENTER] ", "[A] ") + action$ + "  [" + prompt$(leave_key$, "B") + "] " + origin$, grey
END SUB

SUB draw_crash_report(top)
  IF game.belt.endless THEN
    draw_scores endless_scores, 11, top + 3, white, yellow, black
    IF endless_scores.fresh > 0 THEN centre_on_belt top + 8, prompt$("Type", "Spell") + " your initials", sky
  ELSE
    centre_on_belt top + 3, number$(100 * game.rows \ game.belt.course.rows) + "% of the way", white
  END IF
END SUB

SUB draw_finish_report(top)
  LOCAL heading$ = "LEVEL COMPLETE", score$ = number$(game.score) + " points"
  IF shown_number = level_count - 1 THEN heading$ = "ALL LEVELS COMPLETE!"
  IF shown_best > 0 AND game.score > shown_best THEN score$ += ", a record"
  centre_on_belt top + 1, heading$, bright_green
  draw_stars 115, 8 * top + 11, stars_won(game), 2
  centre_on_belt top + 6, number$(game.gems) + " of" + STR$(gems_in(game.belt.course)) + " gems", white
  centre_on_belt top + 8, score$, white
END SUB
