' Mode 3: the shortest solution, found by Ernest Bergholt in 1912. Jumps in a row by one
' peg count as one chain, and it takes 18.
DEFINT a-z

CONST demo_jump_frames = 28, chain_pause_frames = 30

DATA D2-D4, F3-D3, E1-E3, E4-E2, E6-E4, G5-E5, D5-F5, G3-G5-E5, C3-E3, A3-C3
DATA B5-D5-F5-F3-D3-B3, C7-C5, C4-C6, E7-C7-C5, A5-A3-C3, C1-E1-E3-E5, C2-C4-C6-E6-E4-C4, B4-D4

DIM shortest() AS Jump
read_solution

SUB read_solution
  LOCAL chain$
  FOR _each = 1 TO classic.par
    READ chain$
    FOR at = 1 TO LEN(chain$) - 4 STEP 3
      APPEND shortest, jump_named(MID$(chain$, at, 5))
    NEXT
  NEXT
END SUB

SUB demonstrate(c AS Controls)
  LOCAL v AS View, g AS Game, delay = chain_pause_frames, paused, changed = TRUE
  make_view v, board_x, board_y, board_pitch
  new_game g, classic
  DO
    IF animated(v, g) OR changed THEN draw_demonstration v, g, c, paused
    FRAME
    read_controls c
    changed = touched(c)
    IF c.dx < 0 OR asked_action(c) = undo_action OR clicked(c, top_left) THEN
      paused = TRUE
      IF COUNT(g.history) > 0 THEN undo_jump g : start_flight_back v, last_of(g.undone()), undo_frames
    ELSEIF c.dx > 0 OR asked_action(c) = redo_action OR clicked(c, top_right) THEN
      paused = TRUE
      IF NOT solved(g) THEN jump_on v, g, jump_frames
    ELSEIF c.confirm OR clicked(c, bottom_left) THEN
      paused = NOT (paused OR solved(g))
      IF solved(g) THEN new_game g, classic : settle v
    END IF
    IF NOT (paused OR solved(g)) THEN delay -= 1
    IF delay = 0 THEN
      jump_on v, g, demo_jump_frames
      delay = demo_jump_frames + 2 + IF(is_chained(shortest(), COUNT(g.history)), 0, chain_pause_frames)
    END IF
  LOOP UNTIL wants_title(c)
END SUB

' Makes the solution's next jump.
SUB jump_on(v AS View, g AS Game, duration)
  make_jump g, shortest(COUNT(g.history))
  start_flight v, last_of(g.history()), duration
END SUB

SUB draw_demonstration(v AS View, g AS Game, c AS Controls, paused)
  draw_table v, g, "DEMO"
  draw_button top_left, "LAST", "←", pointed_corner(c)
  draw_button top_right, "NEXT", "→", pointed_corner(c)
  draw_button bottom_left, IF(paused OR solved(g), "PLAY", "STOP"), for_device$(c, confirm_key$(), "A"), pointed_corner(c)
  draw_button bottom_right, "BACK", cancel_name$(c), pointed_corner(c)
  put_accented list_column + 1, verdict_row + 1, $"Chain [{MAX(1, chains_made(g))}] of {classic.par}", sky, white, black
  draw_verdict g
  draw_footer "The shortest solution: Bergholt, 1912", white, "One peg's jumps in a row make a chain"
END SUB
