' The banner that says how a round ended.
DEFINT a-z

CONST mourning_frames = 45   ' Until then a player is still steering, not spelling or choosing by mouse.
CONST banner_column = 2, banner_width = 21, banner_rows = 9

' Gives resume_run for the next round, restart_run or leave_run. Enter is heard from the first frame.
FUNCTION show_banner()
  LOCAL choice = 0, clicked
  DO
    since_end += 1
    IF since_end = mourning_frames \ 2 THEN SFX IF(has_won_round() OR best.fresh = 1, sfx_win, sfx_lose)
    IF has_won_round() AND since_end MOD IF(is_triumph(), 20, 90) = 1 THEN launch_firework
    show_game 0
    draw_banner
    FRAME
    player.typing = is_spelling()
    read_controls player
    clicked = player.click AND since_end > mourning_frames \ 2
    IF asks_to_leave() OR (clicked AND pointing_at(player, 8, 8 * banner_row() + 47, 8 * banner_width, 16)) THEN
      SFX sfx_back
      choice = IF(match_is_over(), leave_run, show_menu(0))
    ELSEIF player.confirm OR clicked THEN
      choice = IF(match_is_over(), restart_run, resume_run)
    END IF
    IF NOT player.typing THEN consume_controls player
    IF choice = 0 THEN edit_initials best, player
  LOOP UNTIL choice > 0
  player.typing = FALSE
  RETURN choice
END FUNCTION

' While initials are being spelled, M is one of their letters.
FUNCTION asks_to_leave()
  RETURN asks_for_menu(player) AND NOT (player.typing AND asked_action(player) = title_action)
END FUNCTION

FUNCTION is_spelling()
  RETURN best.fresh > 0 AND since_end > mourning_frames
END FUNCTION

' It keeps to the half of the field where the crash is not.
FUNCTION banner_row()
  LOCAL loser = IF(snakes(0).crashed, 0, UBOUND(snakes))
  RETURN IF(snakes(loser).aim.y < field.size \ 2, 14, 4)
END FUNCTION

SUB draw_banner
  LOCAL row = banner_row(), keys_column = banner_column + IF(player.on_pad, 4, 2)
  draw_panel banner_column, row, banner_width, banner_rows, yellow, blue
  banner_line row + 1, heading$(), white
  banner_line row + 3, verdict$(), bright_green
  banner_line row + 4, standing$(), white
  put_accented keys_column, row + 6, $"[{confirm_name$(player)}] {next_step$()}", sky, yellow, blue
  put_accented keys_column, row + 7, for_device$(player, "  [TAB] menu", "[B] menu"), sky, yellow, blue
END SUB

SUB banner_line(row, text$, ink)
  put_text banner_column + (banner_width - LEN(text$)) \ 2, row, text$, ink, blue
END SUB

FUNCTION heading$()
  IF is_duel() THEN RETURN IF(match_is_over(), "MATCH OVER", $"ROUND {rounds}")
  IF snakes(0).crashed THEN RETURN IF(match_is_over(), "GAME OVER", "OUCH!")
  IF mode = classic THEN RETURN "FIELD FULL!"
  RETURN IF(match_is_over(), "ALL STAGES CLEAR!", "STAGE CLEAR")
END FUNCTION

FUNCTION verdict$()
  IF is_duel() THEN
    IF round_winner() = nobody THEN RETURN "A DRAW"
    RETURN skins(round_winner()).name$ + IF(match_is_over(), " IS CHAMPION", " WINS")
  END IF
  IF NOT snakes(0).crashed THEN RETURN IF(match_is_over(), "YOU WIN", $"Bonus {stage_points()}")
  IF best.fresh = 1 THEN RETURN "A new record!"
  RETURN IF(is_wall(field, snakes(0).aim.x, snakes(0).aim.y), "You hit the wall", "You bit yourself")
END FUNCTION

FUNCTION standing$()
  IF is_duel() THEN RETURN $"{skins(0).name$} {wins(0)} - {wins(1)} {skins(1).name$}"
  IF match_is_over() THEN RETURN IF(rewound(match), "Rewound: no record", "")
  IF snakes(0).crashed THEN RETURN IF(lives = 1, "Last life", $"{lives} lives left")
  RETURN "Next: " + stages(stage + 1).name$
END FUNCTION

FUNCTION next_step$()
  IF match_is_over() THEN RETURN "play again"
  IF is_duel() THEN RETURN "next round"
  RETURN IF(snakes(0).crashed, "try again", "next stage")
END FUNCTION
