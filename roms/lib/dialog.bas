' A menu in a panel over the game, such as the one that Tab or Select opens.
DEFINT a-z
INCLUDE "lib/actions.bas"
INCLUDE "lib/menu.bas"

CONST dismissed = -1

' As menu_choice, but going back, or a click outside the panel, gives `dismissed`.
FUNCTION dialog_choice(m AS Menu, c AS Controls)
  LOCAL inside = pointing_at(c, 8 * m.column - 24, 8 * m.row - 40, 8 * m.width + 32, 8 * _dialog_rows(m))
  IF NOT (c.cancel OR asked_action(c) = menu_action OR (c.click AND NOT inside)) THEN RETURN menu_choice(m, c)
  SFX sfx_back
  consume_controls c
  RETURN dismissed
END FUNCTION

' The panel takes four rows above the first item, and two columns to each side.
SUB draw_dialog(m AS Menu, heading$)
  draw_panel m.column - 2, m.row - 4, m.width + 4, _dialog_rows(m), m.bar, m.paper
  put_text m.column + (m.width - LEN(heading$)) \ 2, m.row - 2, heading$, m.accent, m.paper
  draw_menu m
END SUB

FUNCTION _dialog_rows(m AS Menu)
  RETURN (m.count - 1) * m.spacing + 7
END FUNCTION
