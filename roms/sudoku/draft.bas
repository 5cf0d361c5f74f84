' Keeps the puzzle that is being entered, so that leaving or quitting does not lose it.
' The save "draft" is "DRAFT1" and 81 digits. Anything else counts as an empty grid.
DEFINT a-z
INCLUDE "rules.bas"

CONST draft_format$ = "DRAFT1"

SUB save_draft(grid())
  IF STOREFREE > 256 THEN STORE "draft", draft_format$ + grid_text$(grid())
END SUB

' Fills an empty grid, and says whether the draft had any clue.
FUNCTION load_draft(grid())
  LOCAL text$ = FETCH$("draft")
  IF LEFT$(text$, LEN(draft_format$)) <> draft_format$ OR LEN(text$) <> LEN(draft_format$) + 81 THEN RETURN FALSE
  read_grid MID$(text$, LEN(draft_format$) + 1), grid()
  RETURN grid_text$(grid()) <> STRING$(81, "0")
END FUNCTION
