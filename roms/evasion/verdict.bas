' What follows a crash or a finish.
DEFINT a-z

CONST mourning_frames = 20     ' Until then a player is still steering, not typing initials.

' Shows how the run ended, and says whether the player wants another. Whatever is still held
' from the run neither restarts it nor spells initials.
FUNCTION wants_more(origin$)
  LOCAL more, let_go, age = 0
  IF game.state = rolling THEN RETURN restarting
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
    restarting = asked_action(player) = redo_action AND NOT is_initial()
    more = restarting OR asks_again()
  LOOP UNTIL more OR asks_to_leave()
  player.typing = FALSE
  consume_controls player
  RETURN more
END FUNCTION

' Only a new press counts, since a rush key that is still held types again and again.
FUNCTION asks_again()
  IF player.click AND points_at_menu() THEN RETURN FALSE
  IF player.enter OR player.click OR KEYPRESSED("space") THEN RETURN TRUE
  RETURN PRESSED("a", 0) AND NOT (player.typing AND held_by_key("a"))
END FUNCTION

' Tab is the way out while letters are initials.
FUNCTION asks_to_leave()
  IF player.click AND points_at_menu() THEN RETURN TRUE
  RETURN (asks_for_menu(player) OR player.key$ = "Q") AND NOT is_initial()
END FUNCTION

FUNCTION is_initial()
  RETURN endless_scores.fresh > 0 AND player.key$ >= "A" AND player.key$ <= "Z"
END FUNCTION

' The panel keeps clear of the ball, so that the player sees what went wrong.
SUB draw_verdict(origin$)
  LOCAL rows = 7, top = 1, action$ = "again"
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
  centre_on_belt top + rows - 2, $"[{confirm_name$(player)}] {action$}  [{for_device$(player, "TAB", "B")}] {origin$}", grey
END SUB

SUB draw_crash_report(top)
  IF game.belt.endless THEN
    draw_scores endless_scores, 11, top + 3, white, yellow, black
    IF endless_scores.fresh > 0 THEN centre_on_belt top + 8, for_device$(player, "Type", "Spell") + " your initials", sky
    IF rewound(attempt) AND endless_scores.fresh = 0 THEN centre_on_belt top + 8, "Rewound: no record", sky
  ELSE
    centre_on_belt top + 3, $"{100 * game.rows \ game.belt.course.rows}% of the way", white
  END IF
END SUB

SUB draw_finish_report(top)
  LOCAL heading$ = "LEVEL COMPLETE", score$ = $"{game.score} points"
  IF shown_number = level_count - 1 THEN heading$ = "ALL LEVELS COMPLETE!"
  IF shown_best > 0 AND game.score > shown_best THEN score$ += ", a record"
  IF rewound(attempt) AND shown_number <> no_number THEN score$ = "Rewound: no record"
  centre_on_belt top + 1, heading$, bright_green
  draw_stars 115, 8 * top + 11, stars_earned(), 2
  centre_on_belt top + 6, $"{game.gems} of {gems_in(game.belt.course)} gems", white
  centre_on_belt top + 7, score$, white
  IF ends_a_world(shown_number) THEN centre_on_belt top + 8, "A trial is on the map", yellow
END SUB

FUNCTION ends_a_world(number)
  RETURN number MOD levels_a_world = levels_a_world - 1 AND NOT is_trial(number)
END FUNCTION
