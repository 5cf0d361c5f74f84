' Sparks, screen shake, fades and wipes. None of them waits, and none uses RND, so
' adding an effect never changes the game that a seed gives.
DEFINT a-z
INCLUDE "lib/colours.bas"

CONST _most_sparks = 96
CONST fade_steps = 16

TYPE _Spark
  x!, y!, dx!, dy!
  life, span
  colours$
END TYPE

TYPE Sparks
  gravity!      ' Added to each spark's downward speed, every frame.
  count         ' How many are alive. Set it to 0 to end them all.
  _all() AS _Spark
END TYPE

TYPE Shake
  strength      ' Set it to start a shake: about 8 for a bump, 24 for a crash.
  x, y          ' This frame's offset, for CAMERA.
END TYPE

_jitter_state = 1

' Throws sparks from a point, at up to so many pixels a frame. As they age they
' run through the colours, which are hex digits such as "4193".
SUB burst(s AS Sparks, x, y, count, speed!, colours$)
  LOCAL across, down, span
  IF s.count = 0 THEN ERASE s._all
  FOR _each = 1 TO MIN(count, _most_sparks - s.count)
    DO
      across = _jitter(100) : down = _jitter(100)
    LOOP UNTIL across * across + down * down <= 10000
    span = 28 + _jitter(10)
    APPEND s._all, _Spark{x! = x, y! = y, dx! = speed! * across / 100, dy! = speed! * down / 100,
      life = span, span = span, colours$ = colours$}
    s.count += 1
  NEXT
END SUB

' Moves the sparks on by a frame, and draws them. The call that ends the last one draws nothing.
SUB run_sparks(s AS Sparks)
  IF s.count = 0 THEN EXIT SUB
  FOR EACH spark IN s._all
    _run_spark spark, s.gravity!
    IF spark.life = 0 THEN REMOVE spark
  NEXT
  s.count = COUNT(s._all)
END SUB

SUB _run_spark(p AS _Spark, gravity!)
  LOCAL size = IF(3 * p.life > p.span, 2, 1)
  p.life -= 1
  IF p.life = 0 THEN EXIT SUB
  p.dy! += gravity!
  p.x! += p.dx! : p.y! += p.dy!
  RECTFILL p.x!, p.y!, size, size, colour_at(p.colours$, 1 + (p.span - p.life) * LEN(p.colours$) \ p.span)
END SUB

' Call it once a frame, then CAMERA s.x, s.y. A shake lasts as many frames as its strength.
SUB run_shake(s AS Shake)
  s.strength = MAX(0, s.strength - 1)
  s.x = _jitter((s.strength + 5) \ 6) : s.y = _jitter((s.strength + 5) \ 6)
END SUB

' Covers a box with an even dither: nothing at amount 0, and all of it at fade_steps.
SUB fade_box(x, y, width, height, amount, colour)
  CONST order$ = "F5D7A082E4C6B193"
  LOCAL bits
  FOR dot = 1 TO MIN(amount, fade_steps)
    bits OR= 1 << colour_at(order$, dot)
  NEXT
  IF bits = 0 THEN EXIT SUB
  PATTERN bits
  RECTFILL x, y, width, height, colour
  PATTERN
END SUB

' As fade_box, for the whole screen.
SUB fade(amount, colour)
  fade_box 0, 0, 320, 200, amount, colour
END SUB

' Closes blinds over the screen, from the left: open at amount 0, and shut at fade_steps.
SUB wipe(amount, colour)
  FOR slat = 0 TO 15
    RECTFILL 20 * slat, 0, CLAMP(amount * 35 \ fade_steps - slat, 0, 20), 200, colour
  NEXT
END SUB

' A number from -reach to reach.
FUNCTION _jitter(reach)
  _jitter_state = (_jitter_state * 1103515245 + 12345) AND &7FFFFFFF
  RETURN (_jitter_state >> 12) MOD (2 * reach + 1) - reach
END FUNCTION
