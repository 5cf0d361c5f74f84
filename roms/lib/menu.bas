' A menu that the pad, the arrows, Enter, number keys and the mouse all work.
DEFINT a-z
INCLUDE "lib/controls.bas"
INCLUDE "lib/sounds.bas"
INCLUDE "lib/text.bas"

CONST _most_items = 24

TYPE Menu
  items$(_most_items)   ' From 1. A game may change them at any time.
  count, marked
  column, row, width    ' In character cells.
  spacing               ' Rows from one item to the next.
  numbered              ' Whether the keys 1 to 9 are shown, and choose.
  ink, paper, accent, bar, bar_ink
END TYPE

' Makes a centred menu. Change its fields afterwards to taste.
SUB list_menu(m AS Menu, items$(), row)
  m = Menu{count = MIN(COUNT(items$), _most_items)}
  FOR item = 1 TO m.count
    m.items$(item) = items$(item - 1)
    m.width = MAX(m.width, LEN(m.items$(item)) + 4)
  NEXT
  m.column = 1 + (40 - m.width) \ 2 : m.row = row : m.spacing = 2
  m.marked = 1 : m.numbered = TRUE
  m.ink = white : m.paper = blue : m.accent = yellow : m.bar = yellow : m.bar_ink = black
END SUB

' The same, of items that are parted by "|".
SUB make_menu(m AS Menu, items$, row)
  LOCAL parts$()
  SPLIT items$, "|", parts$()
  IF COUNT(parts$) > 0 AND parts$(UBOUND(parts$)) = "" THEN REMOVE parts$, UBOUND(parts$)
  list_menu m, parts$(), row
END SUB

' The item that was chosen in this frame, from 1, or else 0. A choice consumes the controls.
FUNCTION menu_choice(m AS Menu, c AS Controls)
  LOCAL before = m.marked, digit = typed_digit(c), chosen = c.confirm, pointed
  IF m.count = 0 THEN RETURN 0
  m.marked = (m.marked + c.dy + m.count - 1) MOD m.count + 1
  IF c.pointed THEN pointed = _item_pointed_at(m, c)
  IF pointed > 0 THEN m.marked = pointed : chosen OR= c.click
  IF m.numbered AND digit >= 1 AND digit <= m.count THEN m.marked = digit : chosen = TRUE
  IF chosen THEN
    SFX sfx_choose
    consume_controls c
    RETURN m.marked
  END IF
  IF m.marked <> before THEN SFX sfx_move
  RETURN 0
END FUNCTION

' Paints its own paper, so the screen need not be cleared first.
SUB draw_menu(m AS Menu)
  LOCAL x = 8 * m.column - 8, y, rim = _menu_rim(m), ink, accent
  FOR item = 1 TO m.count
    y = _item_top(m, item)
    ink = m.ink : accent = m.accent
    RECTFILL x, y - rim, 8 * m.width, 8 + 2 * rim, m.paper
    IF item = m.marked THEN
      rounded_box x, y - rim, 8 * m.width, 8 + 2 * rim, m.bar
      ink = m.bar_ink : accent = m.bar_ink
    END IF
    IF m.numbered THEN
      IF item <= 9 THEN TEXT x + 8, y, number$(item), accent
      TEXT x + 24, y, m.items$(item), ink
    ELSE
      TEXT x + 8 * ((m.width - LEN(m.items$(item))) \ 2), y, m.items$(item), ink
    END IF
  NEXT
END SUB

FUNCTION _item_pointed_at(m AS Menu, c AS Controls)
  LOCAL rim = _menu_rim(m)
  FOR item = 1 TO m.count
    IF pointing_at(c, 8 * m.column - 8, _item_top(m, item) - rim, 8 * m.width, 8 + 2 * rim) THEN RETURN item
  NEXT
  RETURN 0
END FUNCTION

FUNCTION _item_top(m AS Menu, item)
  RETURN 8 * (m.row - 1 + (item - 1) * m.spacing)
END FUNCTION

' How far the bar stands out above and below its text.
FUNCTION _menu_rim(m AS Menu)
  RETURN IF(m.spacing > 1, 3, 0)
END FUNCTION
