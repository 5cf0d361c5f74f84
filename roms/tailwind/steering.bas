' Turns pads, keys and the mouse into a kart's three controls.
DEFINT a-z

SUB read_driver(k AS Kart, humans)
  ' Someone racing alone may use any pad, and both sets of keys.
  LOCAL pad = IF(humans = 1, 0, k.pad)
  k.steer! = STICKX(pad)
  k.gas = HELD("a", pad) OR HELD("up", pad)
  k.brake = HELD("b", pad) OR HELD("x", pad) OR (HELD("down", pad) AND ABS(STICKY(pad)) > 0.9)
  IF k.pad = humans THEN read_letters k
  IF k.pad = 1 THEN read_mouse k
END SUB

SUB read_letters(k AS Kart)
  k.steer! = CLAMP(k.steer! + spare_key_held("a") - spare_key_held("d"), -1, 1)
  k.gas OR= spare_key_held("w")
  k.brake OR= spare_key_held("s")
END SUB

' The kart drives towards the side that the pointer is on, for as long as the button is down.
SUB read_mouse(k AS Kart)
  IF NOT MOUSEHELD THEN EXIT SUB
  k.steer! = CLAMP((MOUSEX - 160) / 80, -1, 1)
  k.gas = TRUE
  k.brake OR= MOUSEHELD("right")
END SUB
