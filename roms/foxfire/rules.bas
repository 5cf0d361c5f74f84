' How a fox moves, and what it meets. Nothing here draws, sounds or reads a pad,
' so the same buttons always give the same run: a ghost is only a string of them.
DEFINT a-z
INCLUDE "world.bas"

CONST left_button = 1, right_button = 2, jump_button = 4

' Places and speeds are in sixteenths of a pixel, and times in frames.
CONST fine = 16, half_width = 5, height = 13
CONST top_speed = 36, grip = 4, air_grip = 3, ice_grip = 1
CONST jump_speed = 86, kick_speed = 80, spring_speed = 124, fall_speed = 80, slide_speed = 20
CONST rising_gravity = 4, falling_gravity = 6, cut_gravity = 12
CONST moon_gravity = 2, moon_jump_speed = 76, updraft_pull = 9, updraft_speed = 64, gust_speed = 12
CONST coyote_time = 6                 ' A jump still works this long after leaving a ledge,
CONST buffer_time = 7                 ' and is kept this long if it is pressed too soon.
CONST kick_time = 9, faint_time = 44

' What happened in the last frame, as bits of a fox's `events`.
CONST jumped = 1, landed = 2, sprang = 4, stomped = 8, fainted = 16, woke = 32
CONST lit_lantern = 64, found_stone = 128

TYPE Fox
  x, y                                ' The middle of its feet.
  dx, dy, facing
  clock, buttons, events
  grounded, wall                      ' The wall that it slides down is on side -1 or 1.
  carried                             ' How far its platform is about to move it sideways.
  coyote, buffer, kick, faint         ' Each counts down.
  thrown                              ' By a mushroom, so letting go does not cut the jump.
  safe_x, safe_y
  beaten, taken                       ' A bit for each foe, and for each moonstone and lantern.
  home
END TYPE

SUB start_fox(f AS Fox)
  ERASE f
  f.safe_x = start_x : f.safe_y = start_y
  wake f
END SUB

SUB wake(f AS Fox)
  f.x = f.safe_x * fine : f.y = f.safe_y * fine
  f.dx = 0 : f.dy = 0 : f.facing = 1
  f.grounded = TRUE : f.wall = 0 : f.carried = 0 : f.buffer = 0 : f.kick = 0 : f.beaten = 0
END SUB

' Plays one frame.
SUB advance(f AS Fox, buttons)
  LOCAL way = SGN(buttons AND right_button) - (buttons AND left_button), old_feet = f.y \ fine
  f.clock += 1
  f.events = 0
  IF buttons AND NOT f.buttons AND jump_button THEN f.buffer = buffer_time
  f.buttons = buttons
  IF f.faint > 0 THEN
    f.faint -= 1
    IF f.faint = 0 THEN wake f : f.events = woke
    EXIT SUB
  END IF
  steer f, way
  try_jump f
  pull_down f, way
  move_across f
  LOCAL was_grounded = f.grounded
  move_down f
  meet_things f, old_feet
  IF f.grounded AND NOT was_grounded THEN f.events OR= landed
  IF is_in_danger(f.x \ fine, f.y \ fine) THEN hurt f
END SUB

SUB steer(f AS Fox, way)
  IF f.kick > 0 THEN f.kick -= 1 : EXIT SUB
  LOCAL hold = air_grip
  IF f.grounded THEN hold = grip
  IF f.grounded AND weather = icy THEN hold = ice_grip
  f.dx += CLAMP(way * top_speed - f.dx, -hold, hold)
  IF way <> 0 THEN f.facing = way
END SUB

SUB try_jump(f AS Fox)
  IF f.grounded THEN f.coyote = coyote_time + 1 ELSE f.coyote = MAX(0, f.coyote - 1)
  IF f.buffer = 0 THEN EXIT SUB
  f.buffer -= 1
  IF f.coyote > 0 THEN
    launch f, IF(weather = floaty, moon_jump_speed, jump_speed), jumped
  ELSE
    ' A wall that is only nearly touched will do, for players turn away just before they jump.
    LOCAL away = is_blocked(f.x + 4 * fine, f.y) - is_blocked(f.x - 4 * fine, f.y)
    IF away = 0 THEN EXIT SUB
    launch f, kick_speed, jumped
    f.dx = away * top_speed : f.facing = away : f.kick = kick_time
  END IF
END SUB

SUB launch(f AS Fox, speed, event)
  f.dy = -speed
  f.thrown = event = sprang
  f.grounded = FALSE : f.coyote = 0 : f.buffer = 0
  f.events OR= event
END SUB

SUB pull_down(f AS Fox, way)
  LOCAL rising = f.thrown OR (f.buttons AND jump_button)
  IF MAPHIT(level, f.x \ fine, f.y \ fine - height, 1, height, ":") THEN
    f.dy = MAX(f.dy - updraft_pull, -updraft_speed) : f.thrown = TRUE
  ELSEIF f.dy >= 0 THEN
    f.dy = MIN(f.dy + IF(weather = floaty, moon_gravity + 1, falling_gravity), fall_speed)
  ELSEIF rising THEN
    f.dy += IF(weather = floaty, moon_gravity, rising_gravity)
  ELSE
    f.dy += cut_gravity
  END IF
  f.wall = 0
  IF way <> 0 AND f.dy > 0 AND NOT f.grounded AND is_blocked(f.x + way * fine, f.y) THEN
    f.wall = way
    f.dy = MIN(f.dy, slide_speed)
  END IF
END SUB

FUNCTION is_blocked(x, y)
  RETURN MAPHIT(level, x \ fine - half_width, y \ fine - height, 2 * half_width, height, solid$)
END FUNCTION

' A gust holds back a fox that is off the ground.
SUB move_across(f AS Fox)
  IF is_gusting(f.clock) AND NOT f.grounded THEN f.carried -= gust_speed
  LOCAL x = CLAMP(f.x + f.dx + f.carried, half_width * fine, (level_width - half_width) * fine)
  WHILE x <> f.x AND is_blocked(x, f.y)
    x += CLAMP(f.x - x, -fine, fine)
    f.dx = 0
  WEND
  f.x = x : f.carried = 0
END SUB

SUB move_down(f AS Fox)
  LOCAL y = f.y + f.dy
  f.grounded = FALSE
  IF f.dy >= 0 THEN
    LOCAL floor = tile * ((f.y \ fine + tile - 1) \ tile)
    f.y = y
    IF y < floor * fine THEN EXIT SUB
    IF MAPHIT(level, f.x \ fine - half_width, floor, 2 * half_width, 1, solid$ + "=") THEN stand f, floor
  ELSEIF NOT is_blocked(f.x, y) OR slips_past(f, y) THEN
    f.y = y
  ELSE
    f.dy = 0
  END IF
END SUB

' Nudges a fox round a corner that would only just have caught its head.
FUNCTION slips_past(f AS Fox, y)
  FOR nudge = fine TO 4 * fine STEP fine
    IF NOT is_blocked(f.x + nudge, y) THEN f.x += nudge : RETURN TRUE
    IF NOT is_blocked(f.x - nudge, y) THEN f.x -= nudge : RETURN TRUE
  NEXT
  RETURN FALSE
END FUNCTION

SUB stand(f AS Fox, floor)
  f.y = floor * fine : f.dy = 0 : f.grounded = TRUE
END SUB

' Only the lower half of a tile of thorns or water hurts.
FUNCTION is_in_danger(x, y)
  RETURN y > level_height + tile OR (y - 1) MOD tile > 8 AND MAPHIT(level, x - 2, y - 1, 4, 1, "^~")
END FUNCTION

SUB hurt(f AS Fox)
  f.faint = faint_time
  f.events OR= fainted
END SUB

SUB meet_things(f AS Fox, old_feet)
  LOCAL x = f.x \ fine
  FOR i = 0 TO UBOUND(things)
    IF x < things(i).x - 32 OR x > things(i).x + things(i).range + 32 THEN CONTINUE
    IF things(i).kind <= late_cloud THEN
      ride f, things(i), old_feet
    ELSEIF ((f.beaten OR f.taken) AND 1 << i) = 0 THEN
      touch f, things(i), 1 << i, old_feet
    END IF
  NEXT
END SUB

SUB ride(f AS Fox, t AS Thing, old_feet)
  LOCAL x = thing_x(t, f.clock), top = thing_y(t, f.clock), reach = 24 + half_width
  IF t.kind >= cloud THEN
    IF cloud_life(t, f.clock) <= 0 THEN EXIT SUB
    reach = 16 + half_width
  END IF
  ' The slack keeps a fox on a lift that is going down.
  IF f.dy < 0 OR ABS(f.x \ fine - x) >= reach OR old_feet > top + 2 OR f.y \ fine < top - 1 THEN EXIT SUB
  stand f, top
  f.carried = (thing_x(t, f.clock + 1) - x) * fine
END SUB

SUB touch(f AS Fox, t AS Thing, bit, old_feet)
  LOCAL foot = thing_y(t, f.clock)
  LOCAL across = ABS(f.x \ fine - thing_x(t, f.clock)), above = foot - f.y \ fine
  IF across > 13 OR above < -height THEN EXIT SUB
  SELECT CASE t.kind
    CASE mushroom
      IF above >= 0 AND above < 10 AND f.dy >= 0 THEN launch f, spring_speed, sprang
    CASE lantern
      IF above < 0 OR above > 4 * tile THEN EXIT SUB
      f.safe_x = t.x : f.safe_y = t.y
      f.taken OR= bit : f.events OR= lit_lantern
    CASE moonstone
      IF above < tile THEN f.taken OR= bit : f.events OR= found_stone
    CASE den
      f.home = above >= 0 AND above < 2 * tile
    CASE ELSE
      IF above > 10 THEN EXIT SUB
      IF t.kind <= bat AND f.dy > 0 AND old_feet < foot - 3 THEN
        f.beaten OR= bit
        launch f, jump_speed, stomped
      ELSEIF across < 10 AND above < 8 THEN
        hurt f
      END IF
  END SELECT
END SUB

' Takes a firefly that the fox touches off the map, and says whether there was one.
FUNCTION caught_firefly(f AS Fox)
  LOCAL x = f.x \ fine, y = f.y \ fine
  FOR column = (x - 6) \ tile TO (x + 6) \ tile
    FOR row = (y - height) \ tile TO (y - 1) \ tile
      IF TILE$(level, column, row) = "o" THEN SETTILE level, column, row, "." : RETURN TRUE
    NEXT
  NEXT
  RETURN FALSE
END FUNCTION

' The level's three moonstones that a fox has found, as bits from left to right.
FUNCTION stones_of(f AS Fox)
  LOCAL stones = 0, bit = 1
  FOR i = 0 TO UBOUND(things)
    IF things(i).kind <> moonstone THEN CONTINUE
    IF f.taken AND 1 << i THEN stones += bit
    bit *= 2
  NEXT
  RETURN stones
END FUNCTION
