' Reads puzzles from other programs' files: .sdk and .ss have nine rows, perhaps with rules
' between them, and .sdm has a puzzle of 81 characters on each line.
DEFINT a-z
INCLUDE "lib/text.bas"

CONST cell_characters$ = "123456789.0X-_", dividers$ = " |!,;:" + CHR$(9), dashes$ = "---------"

' Each puzzle comes out as 81 characters, of which all but 1 to 9 are blanks.
SUB parse_puzzles(text$, puzzles$())
  LOCAL lines$(), rows$(), wanted = TRUE, cells$
  ERASE puzzles$
  SPLIT UPPER$(text$), CHR$(10), lines$()
  FOR EACH line$ IN lines$
    line$ = TRIM$(line$)
    ' An .sdk may also have sections for a game in progress.
    IF LEFT$(line$, 1) = "[" THEN wanted = line$ = "[PUZZLE]"
    IF NOT wanted OR LEFT$(line$, 1) = "#" THEN CONTINUE
    cells$ = cells_in$(line$)
    IF LEN(cells$) = 81 THEN APPEND puzzles$, cells$
    IF LEN(cells$) = 9 THEN APPEND rows$, cells$
  NEXT
  drop_rules rows$()
  FOR first = 0 TO COUNT(rows$) - 9 STEP 9
    APPEND puzzles$, ""
    FOR row = first TO first + 8
      puzzles$(UBOUND(puzzles$)) += rows$(row)
    NEXT
  NEXT
END SUB

' A run of 81 cells, whatever name or rating stands beside it; or else all the cells of a line
' that has only cells and dividers before any comment.
FUNCTION cells_in$(line$)
  LOCAL all$, run, foreign, character$
  line$ = LEFT$(line$, INSTR(line$ + "#", "#") - 1) + " "
  FOR at = 1 TO LEN(line$)
    character$ = MID$(line$, at, 1)
    IF INSTR(cell_characters$, character$) > 0 THEN all$ += character$ : run += 1 : CONTINUE
    IF run = 81 THEN RETURN RIGHT$(all$, 81)
    foreign OR= INSTR(dividers$, character$) = 0
    run = 0
  NEXT
  RETURN IF(foreign, "", all$)
END FUNCTION

' Nine dashes are an empty row only where dashes are the blanks, and the rows then add up.
SUB drop_rules(rows$())
  LOCAL dashed
  FOR EACH row$ IN rows$
    dashed OR= row$ <> dashes$ AND INSTR(row$, "-") > 0
  NEXT
  IF dashed AND COUNT(rows$) MOD 9 = 0 THEN EXIT SUB
  FOR EACH row$ IN rows$
    IF row$ = dashes$ THEN REMOVE row$
  NEXT
END SUB
