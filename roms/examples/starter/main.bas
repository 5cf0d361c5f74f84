' title: Starter
' cpc16: 1
' description: Catch the falling stars. Three misses end the game.
' controls: Left, right: fly
' controls: Z, Enter or pad A: start

' Change anything and save: the running game reloads. `cpc16 help WORD` explains a word.
DEFINT a-z                    ' Names are whole numbers, unless they end in ! (real) or $ (text).
INCLUDE "lib/colours.bas"     ' Built in: yellow, black and the rest.
INCLUDE "lib/text.bas"        ' Built in: centre_text and put_text.
INCLUDE "art.bas"

CONST ground = 184, saucer_y = 164, saucer_speed = 4, last_star = 2

TYPE Star
  x, y!
END TYPE

DIM stars(last_star) AS Star
saucer_x = 148 : score = 0 : lives = 0 : ticks = 0
best = FETCH("best", 0)

wait_for_start "CATCH THE STARS"
DO
  play
  wait_for_start "GAME OVER"
LOOP

SUB wait_for_start(message$)
  DO UNTIL PRESSED("a", 0) OR KEYPRESSED("enter")
    draw_scene
    centre_text 10, message$, yellow, black
    centre_text 13, "Press Z, Enter or button A", white, black
    FRAME
  LOOP
END SUB

SUB play
  score = 0 : lives = 3
  FOR i = 0 TO last_star
    drop stars(i), 64 * i
  NEXT
  saucer_x = 148
  stars(0).x = 236            ' The first star is always an easy one.
  WHILE lives > 0
    saucer_x = CLAMP(saucer_x + saucer_speed * STICKX(0), 0, 296)
    FOR i = 0 TO last_star
      fall stars(i)
    NEXT
    draw_scene
    FRAME
  WEND
END SUB

' Puts a star somewhere new, that far above the screen.
SUB drop(s AS Star, height)
  s.x = RANDOM(16, 296)
  s.y! = -8 - height
END SUB

SUB fall(s AS Star)
  s.y! += 0.7 + score / 60
  IF BOXHIT(s.x, s.y!, 9, 9, saucer_x, saucer_y, 24, 12) THEN
    SFX caught, score MOD 12  ' Each catch is a semitone higher.
    score += 1
    best = MAX(score, FETCH("best", 0))   ' A rewind takes variables back, but not saves.
    STORE "best", best
    drop s, 20
  ELSEIF s.y! > ground - 8 THEN
    SFX missed
    lives -= 1
    drop s, 0
  END IF
END SUB

SUB draw_scene
  ticks += 1
  CLS black
  CIRCLEFILL 50, 44, 16, grey
  CIRCLEFILL 57, 40, 15, black
  FOR x = 0 TO 320 STEP 80
    CIRCLEFILL x + 20, ground + 30 + x MOD 21, 64, blue
  NEXT
  RECTFILL 0, ground, 320, 16, green
  SPRITE saucer, saucer_x, saucer_y, ticks \ 10
  IF lives > 0 THEN
    FOR i = 0 TO last_star
      SPRITE twinkle, stars(i).x, stars(i).y!, ticks \ 8 + i
    NEXT
  END IF
  put_text 2, 25, "SCORE " + number$(score), white, green
  put_text 19, 25, STRING$(MAX(lives, 0), "♥"), pink, green
  put_text 31, 25, "BEST " + number$(best), yellow, green
END SUB
