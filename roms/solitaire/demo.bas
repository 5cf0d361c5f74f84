' Mode 3: the shortest solution, found by Ernest Bergholt in 1912. Jumps in a row by one
' peg count as one chain, and it takes 18.
DEFINT a-z

CONST chains = 18, demo_jump_frames = 28, chain_pause_frames = 30

DATA D2-D4, F3-D3, E1-E3, E4-E2, E6-E4, G5-E5, D5-F5, G3-G5-E5, C3-E3, A3-C3
DATA B5-D5-F5-F3-D3-B3, C7-C5, C4-C6, E7-C7-C5, A5-A3-C3, C1-E1-E3-E5, C2-C4-C6-E6-E4-C4, B4-D4

DIM shortest(most_jumps) AS Jump, chain_of(most_jumps + 1)
read_solution

SUB read_solution
  LOCAL chain$, count
  FOR chain = 1 TO chains
    READ chain$
    FOR at = 1 TO LEN(chain$) - 4 STEP 3
      count += 1
      read_jump MID$(chain$, at, 5), shortest(count)
      chain_of(count) = chain
    NEXT
  NEXT
END SUB

SUB demonstrate(c AS Controls)
  LOCAL v AS View, g AS Game, delay = chain_pause_frames, paused, changed = TRUE
  make_view v, board_x, board_y, board_pitch
  new_game g
  DO
    IF animated(v, g) OR changed THEN draw_demonstration v, g, c, paused
    FRAME
    read_controls c
    changed = touched(c)
    IF c.confirm OR clicked(c, top_left) THEN
      IF solved(g) THEN new_game g : settle v ELSE paused = NOT paused
    END IF
    IF NOT paused THEN delay -= 1
    IF delay <= 0 AND NOT solved(g) THEN
      make_jump g, shortest(g.jumps + 1)
      start_flight v, g.history(g.jumps), demo_jump_frames
      delay = demo_jump_frames + 2
      IF chain_of(g.jumps + 1) <> chain_of(g.jumps) THEN delay += chain_pause_frames
    END IF
    IF solved(g) THEN delay = chain_pause_frames
  LOOP UNTIL wants_menu(c)
END SUB

SUB draw_demonstration(v AS View, g AS Game, c AS Controls, paused)
  LOCAL action$ = "PAUSE", confirm$ = for_device$(c, "ENTER", "A")
  IF paused THEN action$ = "GO ON"
  IF solved(g) THEN action$ = "AGAIN"
  draw_table v, g, "DEMO"
  draw_button top_left, action$, confirm$, pointed_corner(c) = top_left
  draw_button bottom_right, "MENU", for_device$(c, "M", "B"), pointed_corner(c) = bottom_right
  IF solved(g) THEN
    draw_verdict g
  ELSE
    put_accented list_column + 1, verdict_row + 1, "Chain [" + number$(MAX(1, chain_of(g.jumps))) + "] of " + number$(chains), sky, white, black
  END IF
  draw_footer "The shortest solution: Bergholt, 1912", white, "One peg's jumps in a row make a chain"
END SUB
