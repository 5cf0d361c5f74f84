' Runs the search for a hint while the game stays alive, and says what it found.
DEFINT a-z

' Any key, button or click stops the search. It is left in c to be obeyed, unless
' stopping is all that it could mean.
SUB find_hint(s AS Session, g AS Game, c AS Controls)
  LOCAL thought AS Search, frames
  s.wants_hint = FALSE
  settle s.view
  start_search thought, g
  DO UNTIL acted(c)
    search_on thought
    IF thought.verdict <> thinking THEN give_hint s, thought : EXIT SUB
    say s, "Thinking" + pad_right$(STRING$(frames \ 10 MOD 4, "."), 4) + for_device$(c, "[SPACE]", "[B]") + " stops", white
    draw_session s, g, c
    FRAME
    frames += 1
    listen s, g, c
  LOOP
  say s, "Hint cancelled.", white
  IF c.cancel OR c.confirm THEN consume_controls c
END SUB

SUB give_hint(s AS Session, thought AS Search)
  SELECT CASE thought.verdict
    CASE winnable
      s.hint = thought.best
      tell_hint s
      SFX hint_sound
    CASE lost
      say s, "This game can no longer be won.", pink
      SFX sfx_wrong
    CASE unsure
      say s, "No win found. I cannot tell for sure.", orange
      SFX sfx_back
  END SELECT
END SUB
