' The map of the campaign, where a player may start from any stage that has been reached.
DEFINT a-z
INCLUDE "lib/grid.bas"

CONST map_columns = 4

' Says whether a stage was chosen. A new player goes straight to the first.
FUNCTION stage_chosen()
  LOCAL g AS Grid
  stage = MIN(stages_cleared(), UBOUND(stages))
  IF stage = 0 THEN RETURN TRUE
  make_grid g, 8, 18, map_columns, (COUNT(stages) + map_columns - 1) \ map_columns, 56
  g.cell_width = 76 : g.column = stage MOD map_columns : g.row = stage \ map_columns
  draw_stage_map g
  DO
    draw_cursor g, yellow
    prompt_line 25, $"[{confirm_name$(player)}] play  [{cancel_name$(player)}] back", sky, yellow, blue
    FRAME
    draw_cursor g, blue
    read_controls player
    IF asks_for_menu(player) OR (player.click AND player.y >= 188) THEN SFX sfx_back : RETURN FALSE
    IF grid_picked(g, player) THEN
      stage = g.row * map_columns + g.column
      IF stage <= MIN(stages_cleared(), UBOUND(stages)) THEN RETURN TRUE
      SFX sfx_wrong
    END IF
  LOOP
END FUNCTION

SUB draw_stage_map(g AS Grid)
  LOCAL x, y, label$
  CLS blue
  centre_text 2, "CAMPAIGN", yellow, blue
  FONT "small"
  FOR number = 0 TO UBOUND(stages)
    x = cell_x(g, number MOD map_columns) + g.cell_width \ 2 : y = cell_y(g, number \ map_columns)
    label$ = $"{number + 1} {stages(number).name$}"
    draw_plan stages(number), x - 22, y + 3
    IF number > stages_cleared() THEN fade_box x - 22, y + 3, 44, 44, 12, blue
    IF number < stages_cleared() THEN SPRITE medal_art, x + 16, y + 1
    TEXT x - TEXTWIDTH(label$) \ 2, y + 49, label$, IF(number > stages_cleared(), sky, white)
  NEXT
  FONT
END SUB
