' What lasts: progress, the player's own levels, and the editor's draft. Whatever is read may be
' junk. The names have a slash, so that no imported file can take the place of one.
DEFINT a-z

CONST own_prefix$ = "level/", draft_name$ = "editor/draft"
CONST most_stars = 3, most_points = 99999999

FUNCTION stars_of(number)
  RETURN saved_number($"stars/{number + 1}", most_stars)
END FUNCTION

FUNCTION best_of(number)
  RETURN saved_number($"best/{number + 1}", most_points)
END FUNCTION

SUB record_finish(number, stars, score)
  keep_highest $"stars/{number + 1}", stars, most_stars
  keep_highest $"best/{number + 1}", score, most_points
END SUB

' The first level that has not been finished, or level_count. Later ones are locked.
FUNCTION levels_done()
  FOR number = 0 TO level_count - 1
    IF stars_of(number) = 0 THEN RETURN number
  NEXT
  RETURN level_count
END FUNCTION

' A trial opens when its world is finished.
FUNCTION is_open(number)
  IF is_trial(number) THEN RETURN levels_done() >= levels_a_world * (world_of(number) + 1)
  RETURN number <= levels_done()
END FUNCTION

FUNCTION saved_number(name$, highest)
  RETURN CLAMP(FETCH(name$), 0, highest)
END FUNCTION

SUB keep_highest(name$, value, highest)
  IF value > saved_number(name$, highest) AND has_room("") THEN STORE name$, value
END SUB

FUNCTION has_room(text$)
  RETURN STOREFREE > LEN(text$) + 256
END FUNCTION

FUNCTION own_count()
  RETURN STORECOUNT(own_prefix$ + "*")
END FUNCTION

FUNCTION own_name$(index)
  RETURN UPPER$(MID$(STORENAME$(own_prefix$ + "*", index), LEN(own_prefix$) + 1))
END FUNCTION

' The code of the player's level of that name, or "".
FUNCTION own_code$(name$)
  RETURN FETCH$(own_prefix$ + name$)
END FUNCTION

' Gives whether there was room.
FUNCTION save_own(l AS Level)
  LOCAL code$ = encode$(l)
  IF NOT has_room(code$) THEN RETURN FALSE
  STORE own_prefix$ + l.name$, code$
  RETURN TRUE
END FUNCTION
