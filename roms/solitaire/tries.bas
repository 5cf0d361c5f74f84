' Mode 2: the computer jumps at random until it is stuck, and then tries again.
DEFINT a-z

CONST slowest = 1, usual_speed = 2, flat_out = 5
CONST flat_out_probes = 26000     ' Jumps looked at in a frame, which leaves time to draw it.
CONST most_pegs_stuck = 26        ' No game ends in fewer than six jumps.

TYPE Trial
  view AS View
  attempt, best
  endings(most_pegs_stuck)        ' How many attempts left each number of pegs.
  speed, delay
  finished                        ' The attempt on the board has been counted.
  probes
END TYPE

DIM frames_per_jump() = [40, 14, 5, 1]
DIM possible() AS Jump            ' Every jump that the board's shape allows.
list_jumps english, english, possible()

SUB computer_tries(g AS Game, c AS Controls)
  LOCAL t AS Trial, changed
  make_view t.view, board_x, board_y, board_pitch
  t.attempt = 1 : t.speed = usual_speed : t.delay = 20
  draw_trial t, g, c
  DO
    FRAME
    read_controls c
    changed = touched(c)
    choose_speed t, c
    t.delay -= 1
    IF t.delay <= 0 AND NOT solved(g) THEN
      IF t.speed = flat_out THEN race t, g ELSE amble t, g
      IF solved(g) THEN count_ending t, g : start_flight t.view, last_of(g.history()), jump_frames
      changed = TRUE
    END IF
    IF animated(t.view, g) OR changed THEN draw_trial t, g, c
  LOOP UNTIL wants_title(c)
END SUB

SUB choose_speed(t AS Trial, c AS Controls)
  LOCAL speed = t.speed + c.dx - c.dy
  IF c.key$ = "-" OR clicked(c, top_left) THEN speed -= 1
  IF c.key$ = "+" OR c.key$ = "=" OR clicked(c, top_right) THEN speed += 1
  speed = CLAMP(speed, slowest, flat_out)
  IF speed <> t.speed THEN t.speed = speed : t.delay = 0 : SFX sfx_move, 2 * speed
END SUB

' One step that can be watched: a jump, the discovery that there is none, or a fresh board.
SUB amble(t AS Trial, g AS Game)
  t.delay = frames_per_jump(t.speed - slowest)
  IF t.finished THEN
    try_again t, g
  ELSEIF jumped_at_random(t, g) THEN
    IF t.delay > 1 THEN start_flight t.view, last_of(g.history()), t.delay - 1 ELSE settle t.view
  ELSE
    count_ending t, g
    t.delay *= 4
  END IF
END SUB

' As many whole attempts as fit in a frame. The last stays on the board.
SUB race(t AS Trial, g AS Game)
  settle t.view
  t.probes = 0
  WHILE t.probes < flat_out_probes
    IF t.finished THEN try_again t, g
    DO WHILE jumped_at_random(t, g) : LOOP
    IF solved(g) THEN EXIT SUB
    count_ending t, g
  WEND
END SUB

SUB try_again(t AS Trial, g AS Game)
  new_game g, classic
  t.attempt += 1 : t.finished = FALSE
END SUB

SUB count_ending(t AS Trial, g AS Game)
  LOCAL pegs = pegs_left(g)
  t.endings(pegs) += 1 : t.finished = TRUE
  IF t.best = 0 OR pegs < t.best THEN t.best = pegs : SFX sfx_coin
END SUB

' Picks a hole and a direction at random, and rotates from there to the first legal jump.
FUNCTION jumped_at_random(t AS Trial, g AS Game)
  LOCAL ways = COUNT(possible), start = RANDOM(0, ways - 1), pegs = g.pegs, at
  FOR i = start TO start + ways - 1
    at = i MOD ways
    IF pegs >> possible(at).source AND NOT pegs >> possible(at).target AND pegs >> (possible(at).source + possible(at).target) \ 2 AND 1 THEN
      make_jump g, possible(at)
      t.probes += i - start + 5     ' Making a jump costs about as much as looking at four.
      RETURN TRUE
    END IF
  NEXT
  t.probes += ways
  RETURN FALSE
END FUNCTION

SUB draw_trial(t AS Trial, g AS Game, c AS Controls)
  LOCAL tally$ = $"ATTEMPT [{t.attempt}]", speed$ = IF(t.speed = flat_out, "flat out", $"{t.speed} of {flat_out}")
  IF t.best > 0 THEN tally$ += $"   BEST [{UPPER$(peg_count$(t.best))}]"
  draw_table t.view, g, "CHANCE"
  draw_button top_left, "SLOW", "←", pointed_corner(c)
  draw_button top_right, "FAST", "→", pointed_corner(c)
  draw_button bottom_right, "BACK", cancel_name$(c), pointed_corner(c)
  IF solved(g) THEN draw_verdict g ELSE draw_histogram t, g
  draw_footer tally$, white, $"[← →] speed: {pad_right$(speed$, 8)}  chart: pegs left"
END SUB

SUB draw_histogram(t AS Trial, g AS Game)
  CONST base_y = 173, tallest = 26, bar_pitch = 5, left = list_x - 1
  LOCAL most = 1, height, colour
  FOR pegs = 1 TO most_pegs_stuck
    most = MAX(most, t.endings(pegs))
  NEXT
  RECTFILL left + bar_pitch, base_y, bar_pitch * most_pegs_stuck, 1, grey
  FOR pegs = 1 TO most_pegs_stuck
    height = (t.endings(pegs) * tallest + most - 1) \ most
    colour = cyan
    IF t.finished AND pegs = pegs_left(g) AND t.speed < flat_out THEN colour = white
    IF pegs = t.best THEN colour = yellow
    RECTFILL left + bar_pitch * pegs, base_y - height, bar_pitch - 1, height, colour
    IF pegs = 1 OR pegs MOD 5 = 0 THEN TEXT left + bar_pitch * pegs + 2 - 4 * LEN(number$(pegs)), base_y + 2, number$(pegs), grey
  NEXT
END SUB
