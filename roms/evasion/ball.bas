' Steering. The ball has one top speed, whether it follows the mouse, a stick or keys.
DEFINT a-z

CONST ball_speed = 3                    ' Pixels a frame: less than a wall is deep.
CONST nudge! = 1, pick_up! = 0.25       ' A push starts gently, so that a tap is a small move.

TYPE Ball
  x!, y!
  pace!
  follows_mouse
  is_pulled                             ' By a magnet, in the last frame.
END TYPE

SUB place_ball(b AS Ball)
  ERASE b
  b.x! = field_x + field_width \ 2
  b.y! = field_height - 48
END SUB

SUB steer_ball(b AS Ball)
  LOCAL dx! = CLAMP(STICKX(0) + spare_key_held("a") - spare_key_held("d"), -1, 1)
  LOCAL dy! = CLAMP(STICKY(0) + spare_key_held("w") - spare_key_held("s"), -1, 1)
  b.follows_mouse = dx! = 0 AND dy! = 0 AND (b.follows_mouse OR MOUSEMOVED)
  push_ball b, dx!, dy!
  IF b.follows_mouse THEN follow_mouse b
  b.is_pulled = FALSE
END SUB

SUB push_ball(b AS Ball, dx!, dy!)
  IF dx! = 0 AND dy! = 0 THEN b.pace! = 0 : EXIT SUB
  b.pace! = CLAMP(b.pace! + pick_up!, nudge!, ball_speed)
  move_ball b, dx! * b.pace!, dy! * b.pace!, b.pace!
END SUB

' Near a magnet the pointer holds the ball as if on elastic, or it would never feel the pull.
SUB follow_mouse(b AS Ball)
  LOCAL grip! = IF(b.is_pulled, 0.15, 1)
  move_ball b, grip! * (inside_x!(MOUSEX) - b.x!), grip! * (inside_y!(MOUSEY) - b.y!), ball_speed
END SUB

SUB move_ball(b AS Ball, dx!, dy!, furthest!)
  LOCAL share! = furthest! / MAX(SQR(dx! * dx! + dy! * dy!), furthest!)
  b.x! = inside_x!(b.x! + dx! * share!)
  b.y! = inside_y!(b.y! + dy! * share!)
END SUB

FUNCTION inside_x!(x!)
  RETURN CLAMP(x!, field_x + ball_radius, field_x + field_width - 1 - ball_radius)
END FUNCTION

FUNCTION inside_y!(y!)
  RETURN CLAMP(y!, ball_radius, field_height - 1 - ball_radius)
END FUNCTION
