' The screen on which a puzzle is played.
DEFINT a-z
INCLUDE "lib/attempt.bas"
INCLUDE "lib/effects.bas"
INCLUDE "hints.bas"
INCLUDE "saving.bas"
INCLUDE "times.bas"

CONST hint_seconds = 30

DIM attempt AS Attempt        ' Begun before the puzzle is made or opened.
DIM confetti AS Sparks
confetti.gravity! = 0.05
answer_asked = FALSE          ' Once, and a second time will show it.
a_was_held = FALSE            ' In the last frame. A held key types again, which is no second press.
won = FALSE                   ' The grid was finished by hand, and the player has yet to move on.

' Plays the puzzle in clues() and answer() from its start.
SUB play_new(new_level)
  level = new_level : seconds = 0 : ranked = level <> own_level
  reset_grid
  IF game_is_begun() THEN swap_games
  save_game
  play
END SUB

SUB play
  LOCAL command$, ticks
  make_panel play_labels$()
  play_music [graphite, ninth_square]
  all_clues = FALSE : answer_asked = FALSE : won = FALSE
  move_cursor last_cell \ 2
  ripple_board last_cell \ 2
  SFX sfx_deal
  describe_grid
  DO
    command$ = read_command$("N", "H")
    IF ranked AND rewound(attempt) THEN ranked = FALSE : keep_grid
    IF command$ = menu$ THEN command$ = menu_command$("Start again") ELSE IF command$ = "C" THEN command$ = ""
    IF won AND (player.confirm OR (player.click AND hovered = no_button)) THEN command$ = "M"
    IF command$ = "M" THEN EXIT DO
    IF command$ <> "" THEN obey command$
    IF answer_asked AND command$ = "" AND acted(player) THEN answer_asked = FALSE : describe_grid
    a_was_held = KEYHELD("a")
    IF NOT complete THEN ticks += 1
    IF ticks = 60 THEN ticks = 0 : add_seconds 1
    IF stale OR confetti.count > 0 THEN draw_play
    FRAME
  LOOP
  confetti.count = 0
  IF won AND best.fresh > 0 THEN sign_time
END SUB

SUB add_seconds(more)
  seconds = MIN(seconds + more, most_seconds)
  save_clock
  stale = TRUE
END SUB

SUB obey(command$)
  LOCAL following = hint_shown, sure = answer_asked
  IF command$ = "P" THEN print_grid : EXIT SUB
  answer_asked = FALSE
  clear_lights
  SELECT CASE command$
    CASE "1" TO "9": enter_digit VAL(command$)
    CASE "0", ".", "E", rub_out$: enter_digit 0
    CASE "N": pencilling = NOT pencilling : SFX sfx_move : describe_grid
    CASE "F": pencil_candidates : SFX sfx_pencil : finish_move
    CASE "C": start_again
    CASE "U": travel undo()
    CASE "R": travel redo()
    CASE "H": hint following
    CASE "A": IF sure AND (KEYPRESSED("a") OR NOT a_was_held) THEN show_answer ELSE offer_answer
    CASE enter$: open_keypad : describe_grid
    CASE ELSE: describe_grid
  END SELECT
END SUB

' A digit of 0 rubs out.
SUB enter_digit(digit)
  LOCAL cell = cursor_cell()
  IF clues(cell) > 0 THEN
    refuse "That cell is a clue, which cannot change."
  ELSEIF digit = 0 THEN
    digits(cell) = 0 : marks(cell) = 0
    SFX sfx_back
    finish_move
  ELSEIF pencilling AND digits(cell) > 0 THEN
    refuse "Erase the digit before you make notes here."
  ELSEIF pencilling THEN
    marks(cell) XOR= digit_bit(digit)
    SFX sfx_pencil
    finish_move
  ELSEIF digit <> digits(cell) THEN
    write_digit cell, digit
    finish_move
    applaud cell
  END IF
END SUB

' One move, so undo takes it back. The clock runs on.
SUB start_again
  copy_grid clues(), digits()
  ERASE marks, ruled_out
  SFX sfx_back
  finish_move
END SUB

SUB refuse(reason$)
  say "NOT HERE", reason$, orange
  SFX sfx_wrong
END SUB

SUB finish_move
  LOCAL was_complete = complete
  end_move
  IF complete AND NOT was_complete THEN win
  keep_grid
END SUB

SUB keep_grid
  won AND= complete
  IF won THEN FORGET "game" ELSE save_game
  describe_grid
END SUB

' Sounds a new digit, and sends a ripple along each unit that it completes.
SUB applaud(cell)
  LOCAL unit
  IF complete THEN EXIT SUB
  IF clashing(cell) THEN SFX sfx_wrong : EXIT SUB
  sound_digit digits(cell)
  FOR side = 1 TO 3
    unit = unit_of(rule_of(choice_of(cell, 1), side))
    IF NOT unit_done(unit) THEN CONTINUE
    SFX sfx_unit
    FOR place = 0 TO 8
      ripple_cell unit_cell(unit, place), cell
    NEXT
  NEXT
END SUB

FUNCTION unit_done(unit)
  LOCAL seen
  FOR place = 0 TO 8
    seen OR= digit_bit(digits(unit_cell(unit, place)))
  NEXT
  RETURN seen = all_nine
END FUNCTION

' Follows an undo or a redo to the cell that it changed.
SUB travel(cell)
  IF cell < 0 THEN SFX sfx_wrong ELSE move_cursor cell : SFX sfx_back
  keep_grid
END SUB

SUB hint(following)
  IF complete THEN EXIT SUB
  IF following THEN
    follow_hint
    finish_move
    IF digits(cursor_cell()) > 0 THEN applaud cursor_cell() ELSE SFX sfx_pencil
  ELSE
    show_hint
    add_seconds hint_seconds
    SFX sfx_hint
  END IF
END SUB

SUB offer_answer
  IF complete THEN EXIT SUB
  answer_asked = TRUE
  say "GIVE UP?", "Press Answer again to see it, and earn no best time.", orange
  SFX sfx_move
END SUB

SUB show_answer
  ranked = FALSE : focus = no_button
  copy_grid answer(), digits()
  end_move
  keep_grid
  ripple_board 0
  SFX sfx_deal
END SUB

SUB win
  best.fresh = 0
  IF ranked THEN record_time
  won = TRUE : ranked = FALSE
  ripple_board cursor_cell()
  FOR i = 0 TO 2
    burst confetti, 45 + 50 * i, 80 - 30 * (i MOD 2), 32, 2.5, "9377"
  NEXT
  SFX sfx_win
END SUB

SUB describe_grid
  IF won AND best.fresh > 0 THEN
    say "SOLVED", $"Well done! {clock$(seconds)} takes place {best.fresh} in the best times.", bright_green
  ELSEIF won THEN
    say "SOLVED", $"Well done! You took {clock$(seconds)}.", bright_green
  ELSEIF complete THEN
    say "THE ANSWER", "Undo takes it back. This puzzle earns no best time.", yellow
  ELSEIF has_clashes THEN
    say "CONFLICT", "The red digits share a row, a column or a box.", pink
  ELSEIF pencilling THEN
    say "NOTES", "Digits go in as pencil marks. Fill writes them all.", bright_green
  ELSE
    say $"{times_used(0)} TO GO", IF(ranked OR level = own_level, "Put 1 to 9 once in each row, column and box.", "After a rewind or the answer, a puzzle earns no best time."), sky
  END IF
END SUB

SUB draw_play
  draw_screen level_names$(level), clock$(seconds), play_prompt$()
  stale OR= confetti.count > 0
  run_sparks confetti
END SUB

FUNCTION play_prompt$()
  IF player.on_pad THEN
    IF won THEN RETURN "[A] go on"
    IF hint_shown THEN RETURN "[Y] again does it for you"
    IF focus <> no_button THEN RETURN "[A] press  [B] back to the grid"
    RETURN "[A] keypad [B] erase [X] notes [Y] hint [L] undo"
  END IF
  IF won THEN RETURN "[ENTER] or [click] to go on"
  IF hint_shown THEN RETURN "[H]int again does it for you"
  IF focus <> no_button THEN RETURN $"[ENTER] press  [{cancel_key$()}] back to the grid"
  RETURN "[Arrows] or [click] move  [1]-[9] write"
END FUNCTION
