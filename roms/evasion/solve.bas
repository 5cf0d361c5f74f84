' title: Evasion route finder
' A tool, and no part of the game. It searches each bundled level by the game's own rules, and prints
' a way through for the D-pad. A letter is the direction, or a dot none, for eight frames.
' Run it with `cpc16 run solve.bas --headless`. It stops at a level that it cannot finish.
DEFINT a-z
INCLUDE "lib/controls.bas"
INCLUDE "art.bas"
INCLUDE "music.bas"
INCLUDE "world_music.bas"
INCLUDE "tiles.bas"
INCLUDE "level.bas"
INCLUDE "worlds.bas"
INCLUDE "levels.bas"
INCLUDE "endless.bas"
INCLUDE "belt.bas"
INCLUDE "ball.bas"

CONST stride = 8, moves$ = "ULR.D"
CONST grain = 14      ' Of balls that are this close together, only one is followed.
CONST margin = 2      ' Pixels that a route leaves to spare on each side.

TYPE Try
  ball AS Ball
  route$
END TYPE

FOR EACH l IN levels
  PRINT #8, route_through$(l)
NEXT

FUNCTION route_through$(l AS Level)
  LOCAL b AS Belt, tries() AS Try = [Try{}], move
  b.course = l
  start_belt b, 0
  place_ball tries(0).ball
  DO
    branch tries()
    FOR frames = 1 TO stride
      roll_belt b, level_speed!(l)
      FOR EACH t IN tries
        move = INSTR(moves$, RIGHT$(t.route$, 1))
        push_ball t.ball, (move = 2) - (move = 3), (move = 1) - (move = 5)
        pull_ball b, t.ball
        IF belt_kills(b, t.ball.x!, t.ball.y!) OR (frames = stride AND is_close(b, t.ball)) THEN
          REMOVE t
        ELSEIF row_at(b, t.ball.y! + ball_radius) >= l.rows THEN
          RETURN t.route$
        END IF
      NEXT
    NEXT
    ASSERT COUNT(tries) > 0, $"no way through {l.name$} at row {b.bottom}"
  LOOP
END FUNCTION

FUNCTION is_close(b AS Belt, ball AS Ball)
  RETURN belt_kills(b, inside_x!(ball.x! - margin), ball.y!) OR belt_kills(b, inside_x!(ball.x! + margin), ball.y!)
END FUNCTION

' Replaces the tries with one for each move from each place that has been reached.
SUB branch(tries() AS Try)
  LOCAL seen(%), branches() AS Try, place
  FOR EACH t IN tries
    place = 100 * INT(t.ball.x! / grain) + INT(t.ball.y! / grain)
    IF HAS(seen, place) THEN CONTINUE
    seen(place) = TRUE
    FOR move = 1 TO LEN(moves$)
      APPEND branches, Try{ball = t.ball, route$ = t.route$ + MID$(moves$, move, 1)}
    NEXT
  NEXT
  tries() = branches()
END SUB
