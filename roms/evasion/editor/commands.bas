' What the editor can do to the level in hand. Every change can be undone, and is kept as a draft
' at once, so that not even closing the console loses it.
DEFINT a-z

CONST undo_depth = 256, fresh_rows = 12

' In the order of the menu.
ENUM do_test = 1, do_insert, do_delete, do_undo, do_save, do_redo, do_faster
ENUM do_slower = do_faster + 1, do_save_as, do_load, do_new, do_share, do_code, do_leave, do_menu
CONST command_keys$ = "TIDUSR+-ALNCEM"

TYPE Editor
  level AS Level
  column, row        ' The cursor. A tile laid on the finish line adds a row.
  brush              ' The tile that it lays.
  in_palette         ' The D-pad is choosing the brush.
  scroll             ' Pixels of the tape that lie below the window.
  shown_scroll       ' Glides after it.
  dragging           ' A mouse button went down on the tape, and is still held.
  painting           ' The drag has laid a tile, and undo will take it all back as one.
  history$()         ' Codes, oldest first.
  present            ' Which of them the level is.
  unsaved
  passable           ' Rows that the ball can get through.
  too_fast           ' It could get through them all on a slower belt.
  news$, news_until
  leaving
END TYPE

DIM ed AS Editor

SUB open_editor
  LOCAL l AS Level
  IF decode$(FETCH$(draft_name$), l) <> "" THEN make_fresh l
  ERASE ed
  ed.brush = top_wall
  take_up l
  IF ed.unsaved THEN announce "Here is the work that you left unsaved."
END SUB

SUB make_fresh(l AS Level)
  ERASE l
  l.rows = fresh_rows : l.speed = 3
END SUB

' Starts on another level, with no history.
SUB take_up(l AS Level)
  ed.level = l
  ed.column = columns \ 2 : ed.row = 0
  ERASE ed.history$
  ed.present = 0
  note_change FALSE
END SUB

' Records the level as it now is: as a new step of the history, or in place of the present one.
SUB note_change(new_step)
  IF new_step THEN ed.present += 1
  WHILE COUNT(ed.history$) > ed.present
    REMOVE ed.history$, ed.present
  WEND
  APPEND ed.history$, encode$(ed.level)
  IF COUNT(ed.history$) > undo_depth THEN REMOVE ed.history$, 0 : ed.present -= 1
  review_level
END SUB

SUB review_level
  LOCAL in_time = rows_passable(ed.level, level_speed!(ed.level))
  ed.passable = in_time
  IF in_time < ed.level.rows THEN ed.passable = rows_passable(ed.level, 0)
  ed.too_fast = ed.passable > in_time
  ed.row = MIN(ed.row, highest_row())
  ed.news$ = ""
  ed.unsaved = is_unsaved()
  IF has_room(present_code$()) THEN STORE draft_name$, present_code$()
END SUB

FUNCTION highest_row()
  RETURN MIN(ed.level.rows, most_rows - 1)
END FUNCTION

FUNCTION present_code$()
  RETURN ed.history$(ed.present)
END FUNCTION

FUNCTION is_unsaved()
  LOCAL fresh AS Level
  IF ed.level.name$ <> "" THEN RETURN present_code$() <> own_code$(ed.level.name$)
  make_fresh fresh
  RETURN present_code$() <> encode$(fresh)
END FUNCTION

SUB announce(news$)
  ed.news$ = news$
  ed.news_until = ticks + 180
END SUB

SUB refuse(why$)
  SFX sfx_wrong
  announce why$
END SUB

SUB lay_tile(id)
  IF ed.level.tiles(ed.row, ed.column) = id THEN EXIT SUB
  ed.level.tiles(ed.row, ed.column) = id
  ed.level.rows = MAX(ed.level.rows, ed.row + 1)
  note_change NOT ed.painting
  ed.painting = TRUE
  SFX lay_sound, ed.column
END SUB

SUB obey(command)
  LOCAL _done
  consume_controls player
  ed.painting = FALSE : ed.dragging = FALSE
  SELECT CASE command
    CASE do_test: test_level
    CASE do_insert: add_row
    CASE do_delete: remove_row
    CASE do_undo: step_history -1, "There is nothing to undo."
    CASE do_redo: step_history 1, "There is nothing to redo."
    CASE do_faster: set_speed ed.level.speed + 1
    CASE do_slower: set_speed ed.level.speed - 1
    CASE do_save: _done = save_level(ed.level.name$ = "")
    CASE do_save_as: _done = save_level(TRUE)
    CASE do_share: IF ready_to_share() THEN share_level ed.level
    CASE do_load, do_code, do_new: replace_level command
    CASE do_leave: leave_editor
    CASE do_menu: obey choose_command()
  END SELECT
  follow_cursor
END SUB

SUB add_row
  IF ed.level.rows = most_rows THEN refuse $"A level has at most {most_rows} rows." : EXIT SUB
  insert_row ed.level, ed.row
  note_change TRUE
  SFX lay_sound, -5
END SUB

SUB remove_row
  IF ed.level.rows = 1 THEN refuse "A level needs a row." : EXIT SUB
  ed.row = MIN(ed.row, ed.level.rows - 1)
  delete_row ed.level, ed.row
  note_change TRUE
  SFX lay_sound, -12
END SUB

SUB set_speed(speed)
  IF speed < 1 OR speed > top_speed THEN EXIT SUB
  ed.level.speed = speed
  note_change TRUE
  SFX lay_sound, speed
END SUB

' The name is no part of the history: undoing an edit does not undo a save.
SUB step_history(way, otherwise$)
  LOCAL name$ = ed.level.name$, _fault$
  IF ed.present + way < 0 OR ed.present + way > UBOUND(ed.history$) THEN refuse otherwise$ : EXIT SUB
  ed.present += way
  _fault$ = decode$(present_code$(), ed.level)
  ed.level.name$ = name$
  ed.history$(ed.present) = encode$(ed.level)
  review_level
  SFX sfx_back
END SUB

' Gives whether it was saved.
FUNCTION save_level(ask_name)
  LOCAL l AS Level
  l = ed.level
  IF ask_name AND NOT name_level(l) THEN RETURN FALSE
  IF NOT save_own(l) THEN refuse "Not saved: there is no room." : RETURN FALSE
  ed.level = l
  note_change FALSE
  announce $"Saved as {l.name$}."
  SFX sfx_coin
  RETURN TRUE
END FUNCTION

FUNCTION name_level(l AS Level)
  LOCAL e AS Entry, name$
  make_entry e, longest_name, name_letters$
  WHILE ask_text("SAVE", "What is this level's name?", e, MID$(name_letters$, 2, 45))
    name$ = TRIM$(e.text$)
    IF name$ <> "" AND (name$ = l.name$ OR may_replace(name$)) THEN l.name$ = name$ : RETURN TRUE
  WEND
  RETURN FALSE
END FUNCTION

FUNCTION may_replace(name$)
  IF own_code$(name$) = "" THEN RETURN TRUE
  RETURN choose("NAME IN USE", $"You already have a level called {name$}.", ["Pick another name", "Replace it"]) = 2
END FUNCTION

FUNCTION ready_to_share()
  IF ed.passable < ed.level.rows THEN
    IF choose("NO WAY THROUGH", "Nobody can finish this level.", ["Keep editing", "Share it anyway"]) <> 2 THEN RETURN FALSE
  END IF
  RETURN ed.level.name$ <> "" OR save_level(TRUE)
END FUNCTION

FUNCTION may_discard()
  IF NOT ed.unsaved THEN RETURN TRUE
  SELECT CASE choose("UNSAVED WORK", "This level has changes that are not saved.", ["Save them", "Discard them", "Keep editing"])
    CASE 1: RETURN save_level(ed.level.name$ = "")
    CASE 2: RETURN TRUE
  END SELECT
  RETURN FALSE
END FUNCTION

SUB replace_level(command)
  LOCAL l AS Level
  IF NOT may_discard() THEN EXIT SUB
  make_fresh l
  IF command = do_load AND NOT choose_own("LOAD", l) THEN EXIT SUB
  IF command = do_code AND NOT enter_code(l) THEN EXIT SUB
  take_up l
END SUB

SUB leave_editor
  ed.leaving = may_discard()
  IF ed.leaving AND ed.unsaved THEN FORGET draft_name$
END SUB

' The key that ends the test would rub out a tile if it were still repeating afterwards.
SUB test_level
  play_own ed.level, MIN(ed.row, ed.level.rows - 1), "editor"
  WHILE held_by_typing("b")
    draw_editor
    next_frame
    consume_controls player
  WEND
END SUB
