' Each problem's game in progress, and its record. Both are words, so that no imported file can be
' of the wrong kind. A game is the format, 1 if it was helped, the first position, how many jumps
' stand, and then all the jumps, those to redo included: "SOLITAIRE1 0 ooo...o 1 D2-D4 F3-D3".
' Loading plays them by the rules, so junk cannot make a bad board.
DEFINT a-z

CONST save_format$ = "SOLITAIRE1", longest_save = 400

ENUM no_medal, bronze, silver, gold, star

TYPE Record
  pegs       ' The fewest left, or 0 before any game has ended.
  medal
  chains     ' The fewest in a win without help, or 0.
END TYPE

SUB save_game(g AS Game)
  LOCAL whole AS Game, text$ = $"{save_format$} {-g.helped} {picture_of$(g.problem)} {COUNT(g.history)}"
  whole = g
  WHILE COUNT(whole.undone) > 0
    redo_jump whole
  WEND
  FOR EACH j IN whole.history
    text$ += " " + jump_name$(j)
  NEXT
  IF STOREFREE > 2 * longest_save THEN STORE "game." + g.problem.name$, text$
END SUB

SUB split_save(name$, words$())
  SPLIT TRIM$(LEFT$(FETCH$("game." + name$), longest_save)), " ", words$()
  IF COUNT(words$) < 4 OR words$(0) <> save_format$ THEN ERASE words$
END SUB

' The problem's saved game, or else a new one.
FUNCTION saved_game(p AS Problem) AS Game
  LOCAL g AS Game, words$()
  new_game g, p
  split_save p.name$, words$()
  IF COUNT(words$) = 0 OR words$(2) <> picture_of$(p) THEN RETURN g
  g.helped = words$(1) <> "0"
  FOR n = 4 TO UBOUND(words$)
    IF objection$(g, jump_named(words$(n))) <> "" THEN EXIT FOR
    make_jump g, jump_named(words$(n))
  NEXT
  WHILE COUNT(g.history) > MAX(0, whole_number(words$(3)))
    undo_jump g
  WEND
  RETURN g
END FUNCTION

' The random board that was last played. It has no pegs if there was none.
FUNCTION saved_random_problem() AS Problem
  LOCAL words$(), p AS Problem
  split_save random_name$, words$()
  p = english_problem(random_name$, 0, IF(COUNT(words$) > 0, words$(2), ""))
  IF BITCOUNT(p.pegs) > most_random_pegs THEN p.pegs = 0
  RETURN p
END FUNCTION

' The save "fewest pegs" is a record of the classic game that does not say where the last peg was.
FUNCTION record_of(p AS Problem) AS Record
  LOCAL words$(), r AS Record, fewest = whole_number(FETCH$("fewest pegs"))
  SPLIT LEFT$(FETCH$(record_name$(p)), 20), " ", words$()
  IF COUNT(words$) = 4 AND words$(0) = "RECORD1" THEN
    r.pegs = CLAMP(whole_number(words$(1)), 0, BITCOUNT(p.pegs))
    r.medal = CLAMP(whole_number(words$(2)), no_medal, star)
    r.chains = CLAMP(whole_number(words$(3)), 0, BITCOUNT(p.pegs))
  END IF
  IF p.name$ = classic.name$ AND fewest > 0 AND fewest <= BITCOUNT(p.pegs) THEN r.pegs = fewer(r.pegs, fewest)
  RETURN r
END FUNCTION

SUB record_result(g AS Game)
  LOCAL r AS Record
  r = record_of(g.problem)
  r.pegs = fewer(r.pegs, pegs_left(g))
  r.medal = MAX(r.medal, medal_for(g))
  IF medal_for(g) >= gold THEN r.chains = fewer(r.chains, chains_made(g))
  IF STOREFREE > 128 THEN STORE record_name$(g.problem), $"RECORD1 {r.pegs} {r.medal} {r.chains}"
END SUB

' Random boards of one size share a record.
FUNCTION record_name$(p AS Problem)
  RETURN "record." + p.name$ + IF(p.name$ = random_name$, number$(BITCOUNT(p.pegs)), "")
END FUNCTION

FUNCTION fewer(best, latest)
  RETURN IF(best = 0, latest, MIN(best, latest))
END FUNCTION

FUNCTION medal_for(g AS Game)
  IF pegs_left(g) > 1 THEN RETURN no_medal
  IF NOT solved(g) THEN RETURN bronze
  IF g.helped THEN RETURN silver
  RETURN IF(chains_made(g) <= g.problem.par, star, gold)
END FUNCTION

FUNCTION medals_won(problems() AS Problem, least)
  LOCAL won, r AS Record
  FOR EACH p IN problems
    r = record_of(p)
    IF r.medal >= least THEN won += 1
  NEXT
  RETURN won
END FUNCTION

' In 40 columns, with accents; or "" if there is none.
FUNCTION record_text$(p AS Problem)
  LOCAL r AS Record
  r = record_of(p)
  IF r.pegs = 0 THEN RETURN ""
  LOCAL best$ = $"Your best: [{peg_count$(r.pegs)}]", where$ = IF(p.goal = centre, "centre", "goal")
  SELECT CASE r.medal
    CASE bronze: RETURN $"{best$}, off {where$}"
    CASE silver: RETURN $"{best$}, {where$}, with help"
    CASE gold, star: RETURN $"{best$}, {where$}, [{r.chains}] chains"
  END SELECT
  RETURN best$
END FUNCTION

FUNCTION peg_count$(pegs)
  RETURN IF(pegs = 1, "1 peg", $"{pegs} pegs")
END FUNCTION
