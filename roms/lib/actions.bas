' The buttons and keys that mean the same in every game, and their names for prompts.
DEFINT a-z
INCLUDE "lib/controls.bas"

CONST no_action = 0, hint_action = 1, undo_action = 2, redo_action = 3
CONST menu_action = 4, title_action = 5, extra_action = 6

' What the player asked for in this frame, besides confirm and cancel.
FUNCTION asked_action(c AS Controls)
  IF c.button$ = "y" OR c.key$ = "H" THEN RETURN hint_action
  IF c.button$ = "l" OR c.key$ = "U" THEN RETURN undo_action
  IF c.button$ = "r" OR c.key$ = "R" THEN RETURN redo_action
  IF c.button$ = "select" OR c.key$ = CHR$(9) THEN RETURN menu_action
  IF c.key$ = "M" THEN RETURN title_action
  IF c.button$ = "x" THEN RETURN extra_action
  RETURN no_action
END FUNCTION

' For a run, in which every way of going back opens the menu first.
FUNCTION asks_for_menu(c AS Controls)
  RETURN c.cancel OR asked_action(c) = menu_action OR asked_action(c) = title_action
END FUNCTION

' The key or the button for an action, on whichever the player touched last.
FUNCTION action_name$(c AS Controls, action)
  SELECT CASE action
    CASE hint_action: RETURN for_device$(c, "H", "Y")
    CASE undo_action: RETURN for_device$(c, "U", "L")
    CASE redo_action: RETURN for_device$(c, "R", "R")
    CASE menu_action: RETURN for_device$(c, "TAB", "SEL")
    CASE title_action: RETURN for_device$(c, "M", "")
    CASE extra_action: RETURN for_device$(c, "", "X")
  END SELECT
  RETURN ""
END FUNCTION

FUNCTION confirm_name$(c AS Controls)
  RETURN for_device$(c, "ENTER", "A")
END FUNCTION

FUNCTION cancel_name$(c AS Controls)
  RETURN for_device$(c, cancel_key$(), "B")
END FUNCTION

FUNCTION for_device$(c AS Controls, keys$, pad$)
  IF c.on_pad THEN RETURN pad$
  RETURN keys$
END FUNCTION
