' The title screen: the menu, beside a small board that plays itself.
DEFINT a-z

CONST title_jump_steps = 9, title_pause_steps = 14
CONST play_mode = 1, tries_mode = 2, demo_mode = 3, ladder_mode = 4, french_mode = 5, random_mode = 6

FUNCTION chosen_mode(last_mode, c AS Controls)
  LOCAL m AS Menu, v AS View, g AS Game, remarks$(), choice, waited, frames
  make_modes m, remarks$()
  m.marked = last_mode
  make_small_view v
  new_game g, classic
  c.typing = FALSE
  play_music [waltz, parlour, rainy_day]
  draw_backdrop
  big_title 10, "SOLITAIRE", 4, gold$
  put_text 20, 8, "32 pegs. Leave one,", orange, blue
  put_text 20, 9, "in the centre.", orange, blue
  draw_small_board v, g
  DO
    read_controls c
    choice = menu_choice(m, c)
    IF choice > 0 THEN EXIT DO
    frames += 1
    IF frames MOD title_step = 0 THEN
      IF NOT in_flight(v) THEN waited += 1
      IF waited = title_pause_steps THEN
        waited = 0
        IF solved(g) THEN new_game g, classic ELSE jump_on v, g, title_jump_steps
      END IF
      IF animated(v, g) OR waited = 0 THEN draw_small_board v, g
    END IF
    draw_menu m
    draw_footer remarks$(m.marked - 1), white, for_device$(c, "[1] to [6], or [↑↓] and [ENTER]", "[↑↓] and [A]")
    FRAME
  LOOP
  play_music [parlour, rainy_day]
  RETURN choice
END FUNCTION

SUB make_modes(m AS Menu, remarks$())
  LOCAL g AS Game, best$ = record_text$(classic)
  g = saved_game(classic)
  list_menu m, [IF(is_under_way(g), $"Play on: {pegs_left(g)} pegs", "Play"), "Computer tries", "Demonstration",
    "Ladder", "French board", "Random board"], 11
  m.column = 19 : m.width = 21
  APPEND remarks$, IF(best$ = "", "Jump over a peg to take it away.", best$)
  APPEND remarks$, "It jumps at random, again and again."
  APPEND remarks$, "The shortest way: 18 chains of jumps."
  APPEND remarks$, $"From 5 pegs up: [{medals_won(ladder(), silver)}] of {COUNT(ladder)} solved"
  APPEND remarks$, $"With 37 holes: [{medals_won(french_problems(), silver)}] of {COUNT(french_problems)} solved"
  APPEND remarks$, "Always new, and it can always be won."
END SUB

FUNCTION is_under_way(g AS Game)
  RETURN COUNT(g.history) > 0 AND NOT stuck(g)
END FUNCTION

SUB draw_backdrop
  CLS blue
  FOR band = 0 TO 7
    fade_box 0, 5 * band, 320, 5, fade_steps - 2 * band, bright_blue
  NEXT
  RECTFILL 0, footer_y - 2, 320, 18, black
END SUB

SUB make_small_view(v AS View)
  make_view v, 16, 56, 16
  v.silent = TRUE
END SUB

SUB draw_small_board(v AS View, g AS Game)
  CLIP 0, 46, 144, 134
  RECTFILL 0, 46, 144, 134, blue
  draw_board v, g
  CLIP
END SUB
