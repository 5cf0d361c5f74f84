' The buttons and keys that mean the same in every game, and their names for prompts.
DEFINT a-z
INCLUDE "lib/controls.bas"

ENUM no_action, hint_action, undo_action, redo_action, menu_action, title_action, extra_action

DIM _action_keys$() = ["", "H", "U", "R", "TAB", "M", ""], _action_buttons$() = ["", "Y", "L", "R", "SEL", "", "X"]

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
  RETURN for_device$(c, _action_keys$(action), _action_buttons$(action))
END FUNCTION

' The key or the button that confirms, for a prompt.
FUNCTION confirm_name$(c AS Controls)
  RETURN for_device$(c, "ENTER", "A")
END FUNCTION

' The key or the button that goes back, for a prompt.
FUNCTION cancel_name$(c AS Controls)
  RETURN for_device$(c, cancel_key$(), "B")
END FUNCTION

' One of two texts, for whichever the player touched last.
FUNCTION for_device$(c AS Controls, keys$, pad$)
  RETURN IF(c.on_pad, pad$, keys$)
END FUNCTION
