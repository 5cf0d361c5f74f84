' Opens an imported file: one puzzle at once, or a list to pick from.
DEFINT a-z
INCLUDE "editor.bas"
INCLUDE "formats.bas"

CONST collection_save$ = "collection.name", place_save$ = "collection.place"
CONST page_size = 7

DIM collection$()
file_name$ = ""

' The game's own saves can be imported too, and are no puzzle files.
FUNCTION is_puzzle_file(name$)
  LOCAL own$() = ["game", "game.seconds", earlier$, earlier$ + ".seconds", "draft", "scores.initials"]
  FOR EACH save$ IN own$
    IF LOWER$(name$) = save$ THEN RETURN FALSE
  NEXT
  RETURN name$ <> "" AND RIGHT$(LOWER$(name$), 7) <> ".scores"
END FUNCTION

SUB open_collection
  LOCAL name$ = LEFT$(FETCH$(collection_save$), 64)
  IF name$ <> "" THEN open_file name$
END SUB

SUB open_file(name$)
  LOCAL n
  file_name$ = name$
  clear_desk
  IF NOT thought_through(@read_file, "Reading your file.") THEN EXIT SUB
  IF COUNT(collection$) = 0 THEN notice$ = $"No 9x9 puzzle in {LEFT$(name$, 22)}" : SFX sfx_wrong : EXIT SUB
  IF COUNT(collection$) > 1 THEN
    IF FETCH$(collection_save$) = name$ THEN n = CLAMP(FETCH(place_save$, 0), 0, UBOUND(collection$))
    IF STOREFREE > 256 THEN STORE collection_save$, name$ : STORE place_save$, n
    n = picked_puzzle(n)
    IF n = dismissed THEN EXIT SUB
    IF STOREFREE > 256 THEN STORE place_save$, n
  END IF
  read_grid collection$(n), digits()
  IF is_saved_puzzle(grid_text$(digits())) THEN continue_game ELSE edit_puzzle collection$(n)
END SUB

SUB read_file
  parse_puzzles FETCH$(file_name$), collection$()
END SUB

FUNCTION picked_puzzle(n)
  LOCAL m AS Menu, choice, turn, more_item
  make_page m, n
  DO
    more_item = m.count - 1
    IF m.marked < more_item THEN n += m.marked - 1 - n MOD page_size
    IF stale THEN draw_collection m, n
    IF player.key$ = "P" THEN print_grid
    FRAME
    read_controls player
    stale = acted(player) OR player.pointed OR MOUSEWHEEL <> 0
    turn = player.dx + SGN(MOUSEWHEEL) + 10 * ((player.button$ = "l") - (player.button$ = "r"))
    choice = menu_choice(m, player)
    IF asks_for_menu(player) OR choice = m.count THEN RETURN dismissed
    IF choice = more_item OR turn <> 0 THEN
      n = turned_page(n, IF(choice = more_item, 1, turn))
      make_page m, n
      IF choice = more_item THEN m.marked = m.count - 1
    ELSEIF choice > 0 THEN
      RETURN n - n MOD page_size + choice - 1
    END IF
  LOOP
END FUNCTION

' The first puzzle of a page, so many pages on. The pages go round.
FUNCTION turned_page(n, turn)
  LOCAL pages = UBOUND(collection$) \ page_size + 1
  RETURN page_size * (((n \ page_size + turn) MOD pages + pages) MOD pages)
END FUNCTION

SUB make_page(m AS Menu, n)
  LOCAL labels$(), first = n - n MOD page_size
  FOR shown = first TO MIN(first + page_size - 1, UBOUND(collection$))
    APPEND labels$, $"Puzzle {shown + 1}"
  NEXT
  APPEND labels$, "More"
  APPEND labels$, "Back"
  list_menu m, labels$(), 6
  m.column = 25 : m.width = 15 : m.marked = n - first + 1
  stale = TRUE
END SUB

SUB draw_collection(m AS Menu, n)
  read_grid collection$(n), digits()
  all_clues = TRUE
  CLS blue
  draw_board no_cell
  put_text 26, 2, $"{COUNT(collection$)} puzzles", yellow, blue
  put_text 26, 4, $"{81 - times_used(0)} clues", sky, blue
  draw_menu m
  draw_prompt $"[↑↓] choose  [←→] page  [{confirm_name$(player)}] play"
END SUB
