' A game in the player's hands: jumps, undo and redo, hints, and the game's menu.
DEFINT a-z

CONST jump_frames = 20, undo_frames = 10
CONST result_frames = 45     ' A double tap must not wipe the result away.

ENUM still_playing, left_game, left_for_title, wants_next

TYPE Session
  game AS Game
  abandoned AS Game     ' The game before a restart, which undo brings back.
  kept AS Game          ' Both games before the last letter, in case it began a typed line.
  kept_abandoned AS Game
  attempt AS Attempt
  view AS View
  line AS MoveLine
  message$, message_ink
  thinking, thinker     ' Whether a hint is on its way, and its task.
  advised               ' Whether `advice` is on show.
  age                   ' Frames since the game changed, or a hint was asked for.
  in_a_set              ' Whether there is a next problem.
  dragging, ending
END TYPE

SUB play(p AS Problem, c AS Controls)
  LOCAL _ending = played(p, FALSE, c)
END SUB

' Goes on with the problem's saved game, and says how the player left it.
FUNCTION played(p AS Problem, in_a_set, c AS Controls)
  LOCAL s AS Session, changed = TRUE
  s = Session{game = saved_game(p), in_a_set = in_a_set}
  make_view s.view, board_x, board_y, board_pitch
  make_move_line s.line, 14
  s.line.words$ = ["UNDO", "REDO", "HINT"]
  begin_attempt s.attempt
  IF stuck(s.game) THEN restart s
  DO
    IF animated(s.view, s.game) OR changed OR s.age = result_frames THEN draw_session s, c
    IF s.thinking THEN draw_thinking s, c
    FRAME
    s.age += 1
    listen s, c
    changed = touched(c) OR s.dragging OR (s.thinking AND NOT RUNNING(s.thinker))
    IF rewound(s.attempt) AND NOT stuck(s.game) THEN count_help s
    IF s.thinking THEN attend_to_hint s, c
    obey s, c
  LOOP UNTIL s.ending <> still_playing
  RETURN s.ending
END FUNCTION

SUB count_help(s AS Session)
  IF NOT s.game.helped THEN s.game.helped = TRUE : save_game s.game
END SUB

' After anything that changes the board.
SUB note_change(s AS Session)
  s.advised = FALSE : s.age = 0
  s.game.helped OR= rewound(s.attempt)
  say s, "", white
  save_game s.game
END SUB

SUB try_jump(s AS Session, j AS Jump)
  LOCAL reason$ = objection$(s.game, j)
  IF reason$ <> "" THEN refuse s, reason$ : EXIT SUB
  make_jump s.game, j
  follow_jump s
END SUB

SUB follow_jump(s AS Session)
  start_flight s.view, last_of(s.game.history()), jump_frames
  ERASE s.abandoned
  note_change s
  IF NOT stuck(s.game) THEN EXIT SUB
  record_result s.game
  IF solved(s.game) THEN say s, praise$(s.game), bright_green ELSE SFX sfx_lose
END SUB

FUNCTION praise$(g AS Game)
  LOCAL chains$ = $"[{chains_made(g)}] chains"
  IF g.problem.par = 0 THEN RETURN $"Well played! {chains$}."
  IF chains_made(g) <= g.problem.par THEN RETURN $"Well played! {chains$}, the fewest."
  RETURN $"Well played! {chains$}; best is [{g.problem.par}]."
END FUNCTION

SUB refuse(s AS Session, reason$)
  say s, "[ILLEGAL:] " + reason$, pink
  SFX sfx_wrong
END SUB

' Puts down the peg in hand, or else takes back a jump, or else a restart.
SUB undo(s AS Session)
  SFX sfx_back
  IF s.view.lifted <> nowhere THEN
    settle s.view
    hush s
  ELSEIF COUNT(s.game.history) > 0 THEN
    undo_jump s.game
    start_flight_back s.view, last_of(s.game.undone()), undo_frames
    note_change s
  ELSEIF COUNT(s.abandoned.history) > 0 THEN
    s.abandoned.helped OR= s.game.helped
    s.game = s.abandoned
    ERASE s.abandoned
    settle s.view
    note_change s
  ELSE
    say s, "There is nothing to undo.", white
  END IF
END SUB

SUB redo(s AS Session)
  IF COUNT(s.game.undone) = 0 THEN say s, "There is nothing to redo.", white : SFX sfx_back : EXIT SUB
  redo_jump s.game
  follow_jump s
END SUB

SUB restart(s AS Session)
  IF COUNT(s.game.history) > 0 THEN s.abandoned = s.game
  s.abandoned.helped OR= rewound(s.attempt)
  new_game s.game, s.game.problem
  begin_attempt s.attempt
  settle s.view
  note_change s
  IF COUNT(s.abandoned.history) > 0 THEN say s, "A new game. Undo brings back the last.", white
  SFX sfx_choose
END SUB

SUB ask_for_hint(s AS Session)
  IF solved(s.game) OR s.thinking THEN EXIT SUB
  settle s.view
  s.thinker = start_advice(s.game)
  s.thinking = TRUE : s.advised = FALSE : s.age = 0
END SUB

' Any other key, button or click stops the search. It is left in c to be obeyed, unless
' stopping is all that it could mean.
SUB attend_to_hint(s AS Session, c AS Controls)
  IF NOT RUNNING(s.thinker) AND NOT s.line.take_back THEN
    s.thinking = FALSE : s.advised = TRUE
    IF advice.verdict <> unsure THEN count_help s
    hush s
    SFX IF(advice.verdict = winnable, hint_sound, sfx_wrong)
  ELSEIF acted(c) AND asked_action(c) <> hint_action THEN
    CANCEL s.thinker
    s.thinking = FALSE
    say s, "Hint cancelled.", white
    IF c.cancel OR c.confirm THEN consume_controls c
  END IF
END SUB

' Clears the message, unless it is a hint that the player may be following.
SUB hush(s AS Session)
  IF NOT s.advised THEN say s, "", white : EXIT SUB
  SELECT CASE advice.verdict
    CASE winnable: say s, $"Hint: [{place_name$(advice.best.source)}] to [{place_name$(advice.best.target)}] leads to a win.", bright_green
    CASE lost: say s, "This game can no longer be won.", pink
    CASE unsure: say s, "No win found. I cannot tell for sure.", orange
  END SELECT
END SUB

SUB say(s AS Session, message$, ink)
  s.message$ = message$ : s.message_ink = ink
END SUB

FUNCTION offers_to_go_back(s AS Session)
  RETURN s.advised AND advice.verdict = lost AND advice.lost_at > 0
END FUNCTION

' What confirm does while the bottom line is lit, or "".
FUNCTION offer$(s AS Session)
  IF offers_to_go_back(s) THEN RETURN $"Lost {IF(advice.exact, "at", "by")} jump {advice.lost_at}. Go back there?"
  IF NOT stuck(s.game) OR s.age < result_frames THEN RETURN ""
  RETURN IF(solved(s.game) AND s.in_a_set, "On to the next one?", "Start again?")
END FUNCTION

SUB accept_offer(s AS Session)
  IF offers_to_go_back(s) THEN
    WHILE COUNT(s.game.history) > advice.lost_at
      undo_jump s.game
    WEND
    undo s
    IF advice.exact THEN say s, $"It can be won, but not by [{jump_name$(last_of(s.game.undone()))}].", white
  ELSEIF solved(s.game) AND s.in_a_set THEN
    s.ending = wants_next
  ELSE
    restart s
  END IF
END SUB

SUB open_menu(s AS Session, c AS Controls)
  CONST restart_item = 2, music_item = 3, leave_item = 4
  LOCAL m AS Menu
  list_menu m, ["Play on", "Start again", music_label$(), IF(s.in_a_set, "Other problems", "Title screen")], 10
  settle s.view
  SELECT CASE answer_to(m, "MENU", c)
    CASE restart_item: restart s
    CASE music_item: switch_music
    CASE leave_item: s.ending = left_game
  END SELECT
END SUB
