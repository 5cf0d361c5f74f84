' The best results of each level, which last from one sitting to the next.
DEFINT a-z

CONST opened_name$ = "opened"
CONST longest_run = 36000             ' Ten minutes: the clock and the ghost both stop there.

TYPE Best
  ghost$                              ' The quickest run's buttons, a character a frame, or "".
  stones                              ' A bit for each moonstone that any run has brought home.
  fireflies
END TYPE

DIM bests(level_count) AS Best

' A level's save is a digit for its moonstones, two for its fireflies, and then its ghost.
' A rewind takes bests() back but not the saves, so each screen loads them afresh.
SUB load_bests
  FOR number = 1 TO level_count
    LOCAL saved$ = FETCH$($"level{number}")
    bests(number).stones = lenient_number(LEFT$(saved$, 1)) AND 7
    bests(number).fireflies = lenient_number(MID$(saved$, 2, 2))
    bests(number).ghost$ = MID$(saved$, 4, longest_run)
  NEXT
END SUB

FUNCTION lenient_number(digits$)
  LOCAL n = 0
  FOR i = 1 TO LEN(digits$)
    n = 10 * n + INSTR("123456789", MID$(digits$, i, 1))
  NEXT
  RETURN n
END FUNCTION

' Call load_bests first.
SUB keep_best(number, run$, stones, fireflies)
  LOCAL b AS Best
  b = bests(number)
  IF b.ghost$ = "" OR LEN(run$) < LEN(b.ghost$) THEN b.ghost$ = run$
  b.stones OR= stones
  b.fireflies = MAX(b.fireflies, fireflies)
  bests(number) = b
  STORE $"level{number}", number$(b.stones) + pad_left$(number$(b.fireflies), 2) + b.ghost$
END SUB

' A run that was rewound sets no record, but it does open the next level.
SUB open_level(number)
  IF number > FETCH(opened_name$) THEN STORE opened_name$, number
END SUB

' In frames, or 0 for a level that has never been finished.
FUNCTION best_time(number)
  RETURN LEN(bests(number).ghost$)
END FUNCTION

FUNCTION is_gold(number, frames)
  RETURN frames > 0 AND frames <= lands(number).gold * 60
END FUNCTION

' The last level that may be played.
FUNCTION last_open()
  FOR number = 1 TO level_count
    IF best_time(number) = 0 AND number >= FETCH(opened_name$) THEN RETURN number
  NEXT
  RETURN level_count
END FUNCTION

' Such as 1:07.25.
FUNCTION time$(frames)
  RETURN clock$(frames \ 60) + "." + RIGHT$(number$(100 + (frames MOD 60) * 100 \ 60), 2)
END FUNCTION
