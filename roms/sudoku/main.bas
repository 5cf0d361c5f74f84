' title: Sudoku
' author: cpc16
' id: cpc16-sudoku
' cpc16: 1
' description: Endless graded puzzles, hints that teach, and a solver for your own.
' controls: Arrows, click: choose a cell
' controls: 1-9, or pad A and keypad: write
' controls: 0, pad B: erase
' controls: N, pad X: pencil marks
' controls: H, pad Y: hint
' controls: U, R, pad L, R: undo, redo
' controls: A twice: show the answer
' controls: P: print   M: menu
DEFINT a-z
INCLUDE "lib/menu.bas"
INCLUDE "editor.bas"
INCLUDE "sounds.bas"

CONST new_item = 1, own_item = 2, times_item = 3, continue_item = 4, earlier_item = 5

tick = 0
notice$ = ""
BORDER blue
DO
  SELECT CASE title_choice()
    CASE new_item: new_game
    CASE own_item: STOPMUSIC : edit_puzzle
    CASE times_item: show_times
    CASE continue_item: continue_game
    CASE earlier_item: swap_games : continue_game
  END SELECT
  FRAME
LOOP

FUNCTION title_choice()
  LOCAL choices AS Menu, items$ = "New puzzle|Your own puzzle|Best times"
  IF STORED(earlier$) AND NOT STORED("game") THEN swap_games
  IF STORED("game") THEN items$ += "|Continue"
  IF STORED(earlier$) THEN items$ += "|Earlier game"
  make_menu choices, items$, 14
  IF STORED(earlier$) THEN choices.row = 13
  IF STORED("game") THEN choices.marked = continue_item
  MUSIC theme
  RETURN choose(choices, FALSE)
END FUNCTION

SUB new_game
  LOCAL choices AS Menu, chosen
  make_menu choices, "Gentle    box singles|Steady    any singles|Tricky    pairs and triples|Fiendish  fish and wings|Back", 13
  IF game_is_begun() THEN notice$ = "Your game will wait under Earlier game"
  IF game_is_begun() AND STORED(earlier$) THEN notice$ = "Your game will replace the Earlier game"
  FRAME
  chosen = choose(choices, TRUE)
  notice$ = ""
  IF chosen < gentle OR chosen > fiendish THEN EXIT SUB
  prepare "Making a " + LOWER$(level_name$(chosen)) + " puzzle."
  make_puzzle chosen, clues(), answer()
  IF NOT interrupted THEN play_new chosen
END SUB

SUB continue_game
  IF NOT STORED("game") THEN EXIT SUB   ' A rewind can bring back the menu of a finished game.
  prepare "Opening your game."
  notice$ = load_game$()
  IF notice$ <> "" THEN SFX sfx_wrong
  IF notice$ = "" AND NOT interrupted THEN play
END SUB

' Shows an empty grid to think over.
SUB prepare(task$)
  STOPMUSIC
  ERASE clues
  reset_grid
  make_panel play_buttons$
  draw_screen "", "", ""
  start_thinking task$
END SUB

' Runs a menu under the logo, and gives the item chosen, or 0 if the player backed out.
FUNCTION choose(choices AS Menu, may_cancel)
  LOCAL chosen
  choices.paper = black
  DO
    read_controls player
    chosen = menu_choice(choices, player)
    IF may_cancel AND player.cancel THEN SFX sfx_back : RETURN 0
    IF chosen > 0 THEN notice$ = "" : RETURN chosen
    draw_title choices
    FRAME
  LOOP
END FUNCTION

SUB draw_title(choices AS Menu)
  tick += 1
  draw_backdrop title_clock(tick)
  draw_logo title_clock(tick)
  draw_panel choices.column - 2, choices.row - 2, choices.width + 4, 2 * choices.count + 3, orange, black
  draw_menu choices
  RECTFILL 0, 189, 320, 3, blue
  IF notice$ <> "" THEN
    prompt_line 25, notice$, pink, pink, blue
  ELSE
    draw_prompt "[↑↓] choose  [" + confirm_name$() + "] go"
  END IF
END SUB
