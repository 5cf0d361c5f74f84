' The screen on which players enter a puzzle of their own, to have it solved or to play it.
DEFINT a-z
INCLUDE "draft.bas"
INCLUDE "play.bas"

DIM editor_labels$() = ["[S]olve", "[E]rase", "[U]ndo", "[T]ry it", "[R]edo", "[B]lank", "[C]lear", "[P]rint", "Menu"]

answer_shown = FALSE
past_the_end = FALSE          ' The last cell was typed, so more typing would be an 82nd character.
mid_rows = FALSE              ' Typing from the start of a row put the cursor where it is.
old_draft = FALSE             ' The grid is the last visit's, and has not been touched.

' With a puzzle, it plays that at once, or else shows why it cannot. With "" it opens the draft.
SUB edit_puzzle(puzzle$)
  LOCAL command$, before, warned
  ERASE clues
  reset_grid
  old_draft = load_draft(digits())
  take_stock
  make_panel editor_labels$()
  play_music [graphite, ninth_square]
  answer_shown = FALSE : past_the_end = FALSE : mid_rows = FALSE
  move_cursor 0
  resume_editing
  IF old_draft THEN say "YOUR PUZZLE", "As you left it. Move to a cell to go on, or just type a new one.", sky
  IF puzzle$ <> "" THEN
    read_grid puzzle$, digits()
    end_move
    old_draft = FALSE : warned = judge()
    IF warned AND may_replace_game(FALSE) THEN play_own : EXIT SUB
  END IF
  DO
    before = cursor_cell()
    command$ = read_command$("T", "S")
    IF command$ = menu$ THEN command$ = menu_command$("Clear the grid")
    IF cursor_cell() <> before OR (player.click AND hovered = no_button) THEN
      past_the_end = FALSE : mid_rows = FALSE : old_draft = FALSE
    END IF
    SELECT CASE command$
      CASE ""
      CASE "M": EXIT SUB
      CASE "P": print_grid
      CASE "S", enter$: IF judge() THEN show_solution
      CASE "T": IF judge() AND may_replace_game(warned) THEN play_own : EXIT SUB
      CASE ELSE: edit command$
    END SELECT
    IF command$ <> "" THEN warned = command$ = "T"
    IF stale THEN draw_editor
    FRAME
  LOOP
END SUB

SUB edit(command$)
  LOCAL cell = cursor_cell(), only_undo = answer_shown AND command$ = "U"
  resume_editing
  IF only_undo THEN EXIT SUB
  ' Typing straight away starts a new puzzle, and undo brings the old one back.
  IF old_draft AND (typed_digit(player) >= 0 OR player.key$ = ".") THEN ERASE digits
  old_draft = FALSE
  SELECT CASE command$
    CASE "1" TO "9": type_clue VAL(command$)
    CASE "0", ".", "B": type_clue 0
    CASE "E": digits(cell) = 0 : past_the_end = FALSE : SFX sfx_back
    CASE rub_out$: back_space
    CASE "C": ERASE digits : go_to 0 : SFX sfx_back
    CASE "U": go_to undo() : SFX sfx_back
    CASE "R": go_to redo() : SFX sfx_back
  END SELECT
  end_move
  save_draft digits()
END SUB

SUB go_to(cell)
  IF cell >= 0 THEN move_cursor cell : past_the_end = FALSE
END SUB

SUB type_clue(digit)
  IF past_the_end THEN refuse "All 81 cells are typed. Move to one to change it." : EXIT SUB
  digits(cursor_cell()) = digit
  mid_rows OR= board.column = 0
  IF digit > 0 THEN sound_digit digit ELSE SFX sfx_tick
  IF cursor_cell() = last_cell THEN past_the_end = TRUE ELSE move_cursor cursor_cell() + 1
END SUB

' Rubs out the digit under the cursor, or else the one that was typed before it.
SUB back_space
  IF digits(cursor_cell()) = 0 AND NOT past_the_end THEN go_to cursor_cell() - 1
  digits(cursor_cell()) = 0 : past_the_end = FALSE
  SFX sfx_back
END SUB

' Takes away the last verdict, and any solution that came with it.
SUB resume_editing
  IF answer_shown THEN copy_grid clues(), digits() : ERASE clues
  answer_shown = FALSE : all_clues = TRUE
  clear_lights
  say "YOUR PUZZLE", "Type it row by row, with 0 or . for a blank, or use the keypad.", sky
END SUB

' Says whether the grid has exactly one solution, and if not, tells the player why.
FUNCTION judge()
  resume_editing
  ' Someone who ends each row with Enter types on. Anyone else is ready for another puzzle.
  IF past_the_end OR NOT mid_rows OR board.column > 0 THEN go_to 0 : mid_rows = FALSE
  IF has_clashes THEN
    say "NO SOLUTION", "The red clues share a row, a column or a box.", pink
    SFX sfx_wrong
    RETURN FALSE
  END IF
  draw_editor
  IF NOT thought_through(@solve_digits, "Looking for solutions.") THEN say "STOPPED", "The grid is as you left it.", orange : RETURN FALSE
  IF solutions = 1 THEN RETURN TRUE
  IF solutions = 0 THEN say "NO SOLUTION", "No clues clash, but they cannot all be right.", pink ELSE show_doubt
  SFX sfx_lose
  RETURN FALSE
END FUNCTION

SUB solve_digits
  count_solutions digits()
END SUB

SUB show_doubt
  FOR cell = 0 TO last_cell
    IF solution(cell) <> other_solution(cell) THEN tint(cell) = orange
  NEXT
  say "MORE THAN ONE", "Two solutions differ in the orange cells. Add a clue.", orange
END SUB

SUB show_solution
  copy_grid digits(), clues()
  copy_grid solution(), digits()
  answer_shown = TRUE : all_clues = FALSE
  ripple_board 0
  say "SOLVED", "This is its only solution. Try it lets you play it.", bright_green
  SFX sfx_win
END SUB

' Only two games are kept, so a third needs a second press.
FUNCTION may_replace_game(warned)
  IF warned OR NOT (game_is_begun() AND STORED(earlier$)) THEN RETURN TRUE
  say "SURE?", "The Earlier game will be lost. Press Try it to go on.", orange
  RETURN FALSE
END FUNCTION

SUB play_own
  copy_grid digits(), clues()
  copy_grid solution(), answer()
  play_new own_level
END SUB

SUB draw_editor
  LOCAL prompt$ = "[1]-[9] clue  [0] blank  [ENTER] solve"
  IF focus <> no_button THEN prompt$ = $"[ENTER] press  [{cancel_key$()}] back to the grid"
  IF player.on_pad THEN prompt$ = "[A] keypad [B] erase [X] try it [Y] solve"
  IF player.on_pad AND focus <> no_button THEN prompt$ = "[A] press  [B] back to the grid"
  IF answer_shown THEN draw_screen "Solution", "", prompt$ ELSE draw_screen "Your clues", number$(81 - times_used(0)), prompt$
END SUB
