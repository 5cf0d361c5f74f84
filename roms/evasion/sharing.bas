' Giving levels to friends and taking theirs, as a code or a file. A level that comes in never
' takes the place of a different one.
DEFINT a-z

CONST file_ending$ = ".evasion"
CONST code_width = 35, code_lines = 6        ' Seven groups to a line.

SUB share_level(l AS Level)
  LOCAL code$ = grouped$(encode$(l)), file$ = file_name$(l.name$), first = 0
  LOCAL lines = (LEN(code$) - 1) \ code_width + 1
  EXPORT file$, code$ + CHR$(10)
  consume_controls player
  DO
    first = CLAMP(first + player.dy + MOUSEWHEEL, 0, MAX(lines - code_lines, 0))
    draw_page "THE CODE OF " + l.name$
    FOR line = 0 TO code_lines - 1
      put_text 4, 4 + 2 * line, MID$(code$, (first + line) * code_width + 1, code_width), white, black
    NEXT
    IF first + code_lines < lines THEN centre_keys 15, "[↓] more"
    centre_text 17, "Also in the data folder's exports:", grey, black
    centre_text 19, file$, bright_cyan, black
    centre_text 21, "A friend loads that with --import", grey, black
    centre_keys 24, for_device$(player, "[ENTER] back", "[A] back")
    next_frame
  LOOP UNTIL player.confirm OR player.cancel OR player.click
  consume_controls player
END SUB

FUNCTION file_name$(name$)
  RETURN restrict$(LOWER$(name$), "abcdefghijklmnopqrstuvwxyz0123456789_", "-") + file_ending$
END FUNCTION

' Asks until it gets a good code, which it keeps, or the player gives up. A refused code stays to
' be mended.
FUNCTION enter_code(l AS Level)
  LOCAL e AS Entry, fault$, note$ = "Type the code that a friend gave you. It starts with EV."
  make_entry e, longest_code, ""
  WHILE ask_text("ENTER A CODE", note$, e, symbols$)
    fault$ = adopt$(e.text$, l)
    IF fault$ = "" THEN RETURN TRUE
    note$ = "Refused. " + fault$
    SFX sfx_wrong
  WEND
  RETURN FALSE
END FUNCTION

' Takes in the file of --import, if any, and gives the news.
FUNCTION import_file$()
  LOCAL l AS Level, code$, fault$
  IF IMPORTED$ = "" THEN RETURN ""
  code$ = FETCH$(IMPORTED$)
  FORGET IMPORTED$
  fault$ = adopt$(code$, l)
  IF fault$ <> "" THEN RETURN "Import refused. " + fault$
  RETURN "Imported " + l.name$ + ". Find it in My levels."
END FUNCTION

' Decodes a level and saves it under a name that is free. Gives "", or the reason why not.
FUNCTION adopt$(code$, l AS Level)
  LOCAL fault$ = decode$(code$, l), name$ = TRIM$(l.name$), copy = 1
  IF fault$ <> "" THEN RETURN fault$
  IF name$ = "" THEN name$ = "UNTITLED"
  l.name$ = name$
  WHILE own_code$(l.name$) <> "" AND own_code$(l.name$) <> encode$(l)
    copy += 1
    l.name$ = LEFT$(name$, longest_name - LEN(STR$(copy))) + STR$(copy)
  WEND
  IF NOT save_own(l) THEN RETURN "There is no room to save it."
  RETURN ""
END FUNCTION
