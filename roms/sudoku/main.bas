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
' controls: P: print   M: title
' controls: Tab, Select: menu
DEFINT a-z
INCLUDE "editor.bas"
INCLUDE "collection.bas"
INCLUDE "music.bas"
INCLUDE "sounds.bas"

TYPE TitleItem
  label$
  action AS SUB()
END TYPE

tick = 0
notice$ = ""
BORDER blue
IF is_puzzle_file(IMPORTED$) THEN open_file IMPORTED$
DO
  run_title
  FRAME
LOOP

SUB run_title
  CONST continue_item = 4
  LOCAL items() AS TitleItem, labels$(), choices AS Menu, chosen
  IF STORED(earlier$) AND NOT STORED("game") THEN swap_games
  APPEND items, TitleItem{label$ = "New puzzle", action = @new_game}
  APPEND items, TitleItem{label$ = "Your own puzzle", action = @open_draft}
  APPEND items, TitleItem{label$ = "Best times", action = @show_times}
  IF STORED("game") THEN APPEND items, TitleItem{label$ = "Continue", action = @continue_game}
  IF STORED(earlier$) THEN APPEND items, TitleItem{label$ = "Earlier game", action = @continue_earlier_game}
  IF STORED(collection_save$) THEN APPEND items, TitleItem{label$ = "Your collection", action = @open_collection}
  FOR EACH item IN items
    APPEND labels$, item.label$
  NEXT
  list_menu choices, labels$(), MIN(14, 18 - COUNT(items))
  IF STORED("game") THEN choices.marked = continue_item
  play_music [theme, graphite, ninth_square]
  chosen = choose(choices, FALSE)
  items(chosen - 1).action
END SUB

SUB new_game
  LOCAL choices AS Menu, chosen
  list_menu choices, ["Gentle    box singles", "Steady    any singles", "Tricky    pairs and triples", "Fiendish  fish and wings", "Back"], 13
  IF game_is_begun() THEN notice$ = IF(STORED(earlier$), "Your game will replace the Earlier game", "Your game will wait under Earlier game")
  FRAME
  chosen = choose(choices, TRUE)
  notice$ = ""
  IF chosen < gentle OR chosen > fiendish THEN EXIT SUB
  level = chosen
  begin_attempt attempt
  clear_desk
  IF thought_through(@deal, $"Making a {LOWER$(level_names$(level))} puzzle.") THEN play_new level
END SUB

SUB deal
  make_puzzle level, clues(), answer()
END SUB

SUB open_draft
  edit_puzzle ""
END SUB

SUB continue_game
  IF NOT STORED("game") THEN EXIT SUB   ' A rewind can bring back the menu of a finished game.
  begin_attempt attempt
  clear_desk
  notice$ = load_game$()
  IF notice$ = "" THEN play ELSE SFX sfx_wrong
END SUB

SUB continue_earlier_game
  swap_games
  continue_game
END SUB

' Runs a menu under the logo, and gives the item chosen, or 0 if the player backed out.
FUNCTION choose(choices AS Menu, may_cancel)
  LOCAL chosen
  choices.paper = black
  DO
    read_controls player
    chosen = menu_choice(choices, player)
    IF may_cancel AND asks_for_menu(player) THEN SFX sfx_back : RETURN 0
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
    draw_prompt $"[↑↓] choose  [{confirm_name$(player)}] go"
  END IF
END SUB
