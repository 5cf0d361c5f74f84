' The best times: five for each level.
DEFINT a-z
INCLUDE "lib/scores.bas"
INCLUDE "lib/title.bas"
INCLUDE "backdrop.bas"
INCLUDE "generator.bas"

DIM best AS Scores            ' The table of the level that was last won.

SUB record_time
  load_times best, level_names$(level)
  add_score best, MAX(1, seconds)
END SUB

SUB show_times
  draw_times
  draw_prompt $"[{confirm_name$(player)}] back"
  DO
    FRAME
    read_controls player
  LOOP UNTIL player.confirm OR asks_for_menu(player) OR player.click
  SFX sfx_back
END SUB

' Lets the player put initials to the time that was just recorded.
SUB sign_time
  draw_times
  draw_prompt $"Enter your initials  [{confirm_name$(player)}] done"
  player.typing = TRUE
  DO
    draw_table best, level
    FRAME
    read_controls player
    edit_initials best, player
  LOOP UNTIL player.confirm OR player.cancel OR player.click
  player.typing = FALSE
  SFX sfx_choose
END SUB

SUB draw_times
  LOCAL table AS Scores
  draw_backdrop 0
  big_title 10, "BEST TIMES", 2, gold$
  FOR grade = gentle TO fiendish
    load_times table, level_names$(grade)
    draw_table table, grade
  NEXT
END SUB

SUB draw_table(table AS Scores, table_level)
  LOCAL column = 2 + 19 * ((table_level - 1) MOD 2), row = 5 + 10 * ((table_level - 1) \ 2)
  draw_panel column, row, 19, 9, sky, black
  put_text column + 2, row + 1, level_names$(table_level), yellow, black
  draw_scores table, column + 2, row + 3, white, bright_green, black
END SUB
