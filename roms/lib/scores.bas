' High-score tables that last. A score is saved at once under the last initials used, and so
' is each change to them: there is nothing to confirm, and a restart need never wait.
DEFINT a-z
INCLUDE "lib/attempt.bas"
INCLUDE "lib/entry.bas"
INCLUDE "lib/sounds.bas"

CONST score_places = 5
CONST _initials = 3, _most_points = 999999999
CONST _score_format$ = "1"
' Frames in which a player who has just lost is still steering, not spelling.
CONST _score_grace = 20

TYPE Scores
  title$                   ' Tells this table from the cartridge's others.
  are_times                ' Seconds, of which fewer are better.
  count
  points(score_places)     ' From 1, best first.
  names$(score_places)
  fresh                    ' The place of the score just added, or 0.
  _letter, _age
  _saved$                  ' The save that this copy was made from.
END TYPE

' Loads the table of that name. A damaged one is empty.
SUB load_scores(s AS Scores, title$)
  _load_table s, title$, FALSE
END SUB

' As load_scores, for seconds, of which fewer are better.
SUB load_times(s AS Scores, title$)
  _load_table s, title$, TRUE
END SUB

' A rewind takes variables back but not saves, so the table in memory may be out of date. This
' catches up with the save, and follows the fresh score to its new place.
SUB refresh_scores(s AS Scores)
  IF FETCH$(_table_name$(s)) = s._saved$ THEN EXIT SUB
  LOCAL points = s.points(s.fresh), equals_ahead = s.fresh - _first_with(s, points)
  _read_table s
  IF s.fresh = 0 THEN EXIT SUB
  s.fresh = _first_with(s, points) + equals_ahead
  IF s.fresh > s.count OR s.points(s.fresh) <> points THEN s.fresh = 0
END SUB

' Enters a score if it is good enough, and sets s.fresh. An equal score that came first stays ahead.
SUB add_score(s AS Scores, points)
  s.fresh = 0 : s._letter = 0 : s._age = 0
  refresh_scores s
  IF points <= 0 THEN EXIT SUB
  s.fresh = _insert_score(s, MIN(points, _most_points), FETCH$("scores.initials", "YOU"))
  IF s.fresh > 0 THEN _save_table s
END SUB

' The same for a run that began with begin_attempt. One that was rewound takes no place.
SUB add_run_score(s AS Scores, run AS Attempt, points)
  add_score s, IF(rewound(run), 0, points)
END SUB

' Call it each frame after add_score. Typing, or the D-pad, changes the fresh score's initials.
SUB edit_initials(s AS Scores, c AS Controls)
  s._age += 1
  refresh_scores s
  IF s.fresh = 0 OR s._age <= _score_grace OR c.confirm OR c.cancel THEN EXIT SUB
  LOCAL name$ = s.names$(s.fresh), at = s._letter + 1
  IF c.key$ <> "" AND INSTR(_name_characters$, c.key$) > 0 THEN
    MID$(name$, at) = c.key$
    s._letter = at MOD _initials
  ELSEIF c.dy <> 0 THEN
    MID$(name$, at) = _turned$(_name_characters$, MID$(name$, at, 1), -c.dy)
  ELSEIF c.dx <> 0 OR c.backspace THEN
    s._letter = (s._letter + c.dx + c.backspace + _initials) MOD _initials
  ELSE
    EXIT SUB
  END IF
  SFX sfx_move
  s.names$(s.fresh) = name$
  _store_if_room "scores.initials", name$
  _save_table s
END SUB

' Five rows of 15 cells. The fresh score is in the accent colour.
SUB draw_scores(s AS Scores, column, row, ink, accent, paper)
  LOCAL line$, colour
  refresh_scores s
  FOR place = 1 TO score_places
    line$ = "---" + pad_left$("-", 10)
    IF place <= s.count THEN line$ = s.names$(place) + pad_left$(_points$(s, place), 10)
    colour = ink
    IF place = s.fresh THEN colour = accent
    put_text column, row + place - 1, number$(place) + " " + line$, colour, paper
  NEXT
  IF s.fresh > 0 AND s._age MOD 40 >= _score_grace THEN
    put_text column + 2 + s._letter, row + s.fresh - 1, MID$(s.names$(s.fresh), s._letter + 1, 1), paper, accent
  END IF
END SUB

FUNCTION _points$(s AS Scores, place)
  IF s.are_times THEN RETURN RIGHT$(clock$(s.points(place)), 9)
  RETURN number$(s.points(place))
END FUNCTION

' Returns the place that the score took, or 0.
FUNCTION _insert_score(s AS Scores, points, name$)
  LOCAL place = s.count + 1
  WHILE place > 1 AND _beats(s, points, s.points(place - 1))
    place -= 1
  WEND
  IF place > score_places THEN RETURN 0
  s.count = MIN(s.count + 1, score_places)
  FOR lower = s.count TO place + 1 STEP -1
    s.points(lower) = s.points(lower - 1) : s.names$(lower) = s.names$(lower - 1)
  NEXT
  s.points(place) = points : s.names$(place) = _clean_initials$(name$)
  RETURN place
END FUNCTION

' The best place that has those points, or the one after the last.
FUNCTION _first_with(s AS Scores, points)
  FOR place = 1 TO s.count
    IF s.points(place) = points THEN RETURN place
  NEXT
  RETURN s.count + 1
END FUNCTION

FUNCTION _beats(s AS Scores, points, other)
  IF s.are_times THEN RETURN points < other
  RETURN points > other
END FUNCTION

FUNCTION _clean_initials$(name$)
  RETURN restrict$(pad_right$(LEFT$(name$, _initials), _initials), _name_characters$, "-")
END FUNCTION

SUB _load_table(s AS Scores, title$, are_times)
  ERASE s
  s.title$ = title$ : s.are_times = are_times
  _read_table s
END SUB

' A saved table is its format's digit, then three initials and nine digits for each place.
' Anything else counts as empty.
SUB _read_table(s AS Scores)
  LOCAL saved$ = FETCH$(_table_name$(s)), points, _place
  s._saved$ = saved$ : s.count = 0 : s.points(1) = 0 : s.names$(1) = ""
  IF LEFT$(saved$, 1) <> _score_format$ THEN EXIT SUB
  FOR at = 2 TO MIN(LEN(saved$) - 11, 12 * score_places) STEP 12
    points = _digits_value(MID$(saved$, at + _initials, 9))
    IF points > 0 THEN _place = _insert_score(s, points, MID$(saved$, at, _initials))
  NEXT
END SUB

SUB _save_table(s AS Scores)
  LOCAL saved$ = _score_format$
  FOR place = 1 TO s.count
    saved$ += s.names$(place) + RIGHT$("00000000" + number$(s.points(place)), 9)
  NEXT
  _store_if_room _table_name$(s), saved$
  s._saved$ = FETCH$(_table_name$(s))
END SUB

SUB _store_if_room(name$, text$)
  IF STOREFREE > 256 THEN STORE name$, text$
END SUB

FUNCTION _table_name$(s AS Scores)
  RETURN LEFT$(s.title$, 56) + ".scores"
END FUNCTION

' 0 unless the text is all digits.
FUNCTION _digits_value(text$)
  LOCAL value, digit
  FOR at = 1 TO LEN(text$)
    digit = INSTR("0123456789", MID$(text$, at, 1)) - 1
    IF digit < 0 THEN RETURN 0
    value = 10 * value + digit
  NEXT
  RETURN value
END FUNCTION
