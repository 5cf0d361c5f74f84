' The title screen: the menu, beside a small board that plays itself.
DEFINT a-z

CONST title_jump_steps = 9, title_pause_steps = 14

SUB make_modes(m AS Menu)
  make_menu m, "Play|Computer tries|Demonstration", 11
  m.column = 19 : m.width = 21
END SUB

FUNCTION chosen_mode(m AS Menu, c AS Controls)
  LOCAL v AS View, g AS Game, choice, waited, frames
  make_view v, 16, 64, 16
  v.silent = TRUE
  new_game g
  c.typing = FALSE
  MUSIC waltz
  draw_backdrop
  draw_small_board v, g
  DO
    read_controls c
    choice = menu_choice(m, c)
    IF choice > 0 THEN EXIT DO
    frames += 1
    IF frames MOD title_step = 0 THEN
      IF NOT in_flight(v) THEN waited += 1
      IF waited = title_pause_steps THEN waited = 0 : play_on v, g
      IF animated(v, g) OR waited = 0 THEN draw_small_board v, g
    END IF
    draw_menu m
    describe_mode m.marked
    prompt_line help_row, for_device$(c, "[1 2 3] or [↑↓] and [ENTER]", "[↑↓] and [A]"), white, yellow, black
    FRAME
  LOOP
  STOPMUSIC
  RETURN choice
END FUNCTION

SUB play_on(v AS View, g AS Game)
  IF solved(g) THEN
    new_game g
  ELSE
    make_jump g, shortest(g.jumps + 1)
    start_flight v, g.history(g.jumps), title_jump_steps
  END IF
END SUB

SUB draw_backdrop
  CLS blue
  FOR band = 0 TO 7
    fade_box 0, 5 * band, 320, 5, fade_steps - 2 * band, bright_blue
  NEXT
  RECTFILL 0, 189, 320, 11, black
  big_title 10, "SOLITAIRE", 4, gold$
  put_text 20, 8, "32 pegs. Leave one.", orange, blue
  IF best_result() > 0 THEN put_accented 20, 22, "Your best: [" + peg_count$(best_result()) + "]", white, yellow, blue
END SUB

SUB draw_small_board(v AS View, g AS Game)
  CLIP 0, 48, 144, 141
  RECTFILL 0, 48, 144, 141, blue
  draw_board v, g
  CLIP
END SUB

SUB describe_mode(mode)
  LOCAL first$, second$
  SELECT CASE mode
    CASE 1: first$ = "Jump over a peg to" : second$ = "take it away."
    CASE 2: first$ = "It jumps at random," : second$ = "again and again."
    CASE 3: first$ = "The shortest way:" : second$ = "18 chains of jumps."
  END SELECT
  put_text 20, 18, pad_right$(first$, 20), bright_cyan, blue
  put_text 20, 19, pad_right$(second$, 20), bright_cyan, blue
END SUB
