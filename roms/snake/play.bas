' A match: each round's start, its steps, their sparks and sounds, and the banner at its end.
DEFINT a-z
INCLUDE "lib/effects.bas"
INCLUDE "lib/text.bas"

CONST rounds_to_win = 3
CONST ready_frames = 75      ' Time to look at a maze, or to find your snake.
CONST mourning_frames = 45   ' Until then a player is still steering, not spelling initials.
CONST tab_key = 9

DIM wins(1), sparks AS Sparks, shake AS Shake
ticks = 0        ' Frames since the round began.
since_meal = 0   ' Frames since an apple was eaten.
since_end = 0    ' Frames since the round ended.
eater = 0        ' The snake that ate last, or -1.

' Plays round after round, until the player asks for the menu.
SUB play_match(players)
  ERASE wins
  DO
    IF match_is_won() THEN ERASE wins
    start_round players
    play_round
    settle_round
  LOOP WHILE plays_again()
END SUB

SUB play_round
  LOCAL pace = speeds(speed).frames, clock = 0
  ERASE sparks, shake, points_won
  sparks.gravity! = 0.03
  since_meal = 0 : since_end = 0 : eater = -1 : best.fresh = 0
  STOPSFX
  MUSIC hunting_tune
  MUSICSPEED speeds(speed).tempo
  IF snake_count = 2 OR maze > 0 THEN get_ready
  DO
    show_game glide(clock, pace)
    FRAME
    steer
    clock += 1
    IF clock MOD pace = 0 THEN
      step_snakes
      celebrate_meals
    END IF
  LOOP UNTIL round_is_over()
END SUB

' How many pixels the picture trails the rules, so that a step looks like a slide.
FUNCTION glide(clock, pace)
  IF clock < pace THEN RETURN 0
  RETURN cell - cell * (clock MOD pace + 1) \ pace
END FUNCTION

SUB get_ready
  FOR waited = 0 TO ready_frames - 1
    IF waited MOD (ready_frames \ 3) = 0 THEN SFX sfx_ready
    show_game 0
    draw_panel 7, 5, 11, 3, yellow, blue
    put_text 9, 6, "READY " + number$(3 - 3 * waited \ ready_frames), white, blue
    FRAME
    steer
  NEXT
  SFX sfx_ready, 12
END SUB

SUB celebrate_meals
  FOR n = 0 TO snake_count - 1
    IF snakes(n).aim.fed AND NOT snakes(n).crashed THEN
      eater = n : since_meal = 0
      SFX sfx_munch, 2 * snakes(n).streak
      RUMBLE 0.25, 4, pad_of(n)
      throw_sparks snakes(n), 10 + 3 * snakes(n).streak, 1.2, "1B9E"
      raise_points snakes(n)
    END IF
  NEXT
END SUB

SUB settle_round
  STOPMUSIC
  FOR n = 0 TO snake_count - 1
    IF snakes(n).crashed THEN
      SFX sfx_crash
      RUMBLE 1, 20, pad_of(n)
      shake.strength = 20
      throw_sparks snakes(n), 40, 2, "4119E"
    END IF
  NEXT
  IF snake_count = 1 THEN
    add_score best, snakes(0).score
  ELSEIF round_winner() >= 0 THEN
    wins(round_winner()) += 1
  END IF
END SUB

' Shows how the round ended. A restart is heard from the first frame.
FUNCTION plays_again()
  DO
    since_end += 1
    IF since_end = mourning_frames THEN SFX closing_tune()
    IF is_triumph() AND since_end MOD 20 = 1 THEN launch_firework
    show_game 0
    draw_banner
    FRAME
    player.typing = is_spelling()
    read_controls player
    IF player.confirm THEN RETURN TRUE
    IF player.cancel OR player.key$ = CHR$(tab_key) THEN SFX sfx_back : RETURN FALSE
    IF NOT player.typing THEN consume_controls player
    edit_initials best, player
  LOOP
END FUNCTION

FUNCTION is_spelling()
  RETURN best.fresh > 0 AND since_end > mourning_frames
END FUNCTION

FUNCTION match_is_won()
  RETURN MAX(wins(0), wins(1)) = rounds_to_win
END FUNCTION

FUNCTION is_triumph()
  RETURN match_is_won() OR NOT (snakes(0).crashed OR snakes(1).crashed)
END FUNCTION

FUNCTION closing_tune()
  IF is_triumph() OR best.fresh = 1 THEN RETURN sfx_win
  RETURN sfx_lose
END FUNCTION

SUB show_game(lag)
  ticks += 1 : since_meal += 1
  CLS blue
  draw_field lag
  draw_sidebar
END SUB

' It keeps to the half of the field where the crash is not.
SUB draw_banner
  LOCAL row = 4, heading$ = "GAME OVER", again$ = "[ENTER] play again", leave$ = "  [TAB] menu"
  LOCAL loser = -snakes(1).crashed
  IF snakes(loser).aim.y < field_size \ 2 THEN row = 15
  IF NOT snakes(loser).crashed THEN heading$ = "FIELD FULL!"
  IF player.on_pad THEN again$ = "  [A] play again" : leave$ = "  [B] menu"
  draw_panel 3, row, 19, 8, yellow, blue
  put_text 3 + (19 - LEN(heading$)) \ 2, row + 1, heading$, white, blue
  put_text 3 + (19 - LEN(verdict$())) \ 2, row + 3, verdict$(), bright_green, blue
  put_accented 4, row + 5, again$, sky, yellow, blue
  put_accented 4, row + 6, leave$, sky, yellow, blue
END SUB

FUNCTION verdict$()
  IF snake_count = 2 THEN
    IF round_winner() < 0 THEN RETURN "A DRAW"
    IF match_is_won() THEN RETURN skins(round_winner()).name$ + " IS CHAMPION"
    RETURN skins(round_winner()).name$ + " WINS"
  END IF
  IF NOT snakes(0).crashed THEN RETURN "YOU WIN"
  IF best.fresh = 1 THEN RETURN "A new record!"
  IF is_wall(snakes(0).aim.x, snakes(0).aim.y) THEN RETURN "You hit the wall"
  RETURN "You bit yourself"
END FUNCTION
