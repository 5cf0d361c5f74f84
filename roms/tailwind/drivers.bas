' The computer's drivers. They work the same three controls as a player does.
DEFINT a-z
INCLUDE "lib/colours.bas"
INCLUDE "rules.bas"

TYPE Driver
  name$
  body, shade, helmet
  talent!        ' Added to the pace of its class.
END TYPE

TYPE Class
  name$, blurb$
  pace!
  drifts         ' Whether its drivers know how.
END TYPE

DIM drivers() AS Driver, classes() AS Class

APPEND drivers, Driver{name$ = "Ruby", body = bright_red, shade = red, helmet = white}
APPEND drivers, Driver{name$ = "Iñigo", body = sky, shade = bright_blue, helmet = yellow, talent! = -0.05}
APPEND drivers, Driver{name$ = "Moss", body = bright_green, shade = green, helmet = white, talent! = -0.07}
APPEND drivers, Driver{name$ = "Zoé", body = pink, shade = magenta, helmet = bright_cyan, talent! = -0.04}
APPEND drivers, Driver{name$ = "Jürgen", body = white, shade = grey, helmet = bright_red, talent! = -0.03}
APPEND drivers, Driver{name$ = "Tango", body = orange, shade = red, helmet = sky, talent! = -0.015}
APPEND drivers, Driver{name$ = "Marina", body = bright_cyan, shade = cyan, helmet = pink}
APPEND drivers, Driver{name$ = "Volt", body = yellow, shade = orange, helmet = bright_blue, talent! = 0.015}

APPEND classes, Class{name$ = "Breeze", blurb$ = "easy", pace! = 0.86}
APPEND classes, Class{name$ = "Gale", blurb$ = "fair", pace! = 0.96}
APPEND classes, Class{name$ = "Hurricane", blurb$ = "hard", pace! = 1, drifts = TRUE}

' Aims at a point some way ahead, in a lane that wanders so that the field spreads out.
SUB drive(k AS Kart, skill AS Class)
  LOCAL ahead = k.progress + 7 + 0.3 / circuits(circuit).grip!, aim AS Node
  aim = beside(ahead, lane!(k, ahead))
  LOCAL error! = turn_between!(k.heading!, ATAN2(aim.y! - k.y!, aim.x! - k.x!))
  LOCAL coming! = bend!(k.progress + 2, 10)
  k.steer! = CLAMP(4 * error!, -1, 1)
  k.gas = ABS(error!) < 0.55 OR k.speed! < 2
  IF k.drift <> 0 THEN
    k.steer! = CLAMP(6 * error! - 0.3 * k.drift, -1, 1)
    k.brake = coming! * k.drift > 0.2 AND error! * k.drift > -0.25
  ELSE
    k.brake = skill.drifts AND coming! * k.steer! > 0.5
  END IF
  k.pace! = skill.pace! + drivers(k.driver).talent! + catch_up!(k)
END SUB

FUNCTION lane!(k AS Kart, ahead)
  LOCAL side, lead
  IF k.speed! < 2 THEN RETURN CLAMP(k.offset!, -24, 24)
  FOR look = 0 TO 8 STEP 2
    IF side = 0 THEN side = nodes(wrapped(ahead + 4 - look)).pad_side
  NEXT
  IF side <> 0 AND (k.driver + k.lap) MOD 2 = 0 THEN RETURN side * pad_offset
  FOR EACH other IN karts
    lead = other.progress - k.progress
    IF lead > 0 AND lead < 5 AND ABS(other.offset! - k.offset!) < kart_size THEN
      RETURN CLAMP(other.offset! + IF(other.offset! > 0, -24, 24), -30, 30)
    END IF
  NEXT
  RETURN 20 * SIN(ahead / 37 + 2.4 * k.driver) - 10 * bend!(ahead - 6, 8)
END FUNCTION

' Rivals ease off a little when far ahead of the best player, and press on when far behind.
FUNCTION catch_up!(k AS Kart)
  LOCAL lead, found
  FOR EACH other IN karts
    IF other.pad > 0 AND (NOT found OR other.progress - k.progress > lead) THEN
      lead = other.progress - k.progress : found = TRUE
    END IF
  NEXT
  RETURN CLAMP(lead / 1200, -0.05, 0.05)
END FUNCTION
