' How karts move, and who is winning. Nothing here draws, sounds or reads a pad.
DEFINT a-z
INCLUDE "course.bas"

CONST laps = 3, field_size = 8

' The feel. Speeds are pixels a frame, turns are radians a frame, and times are frames.
CONST top_speed! = 3, verge_speed! = 1.7, boost_speed! = 4.2, pickup! = 0.022, braking! = 0.06
CONST full_lock! = 0.029, drift_turn! = 0.019, drift_trim! = 0.02, least_drift_speed! = 1.8
CONST small_charge = 30, big_charge = 70, draft_time = 80
CONST small_boost = 26, big_boost = 52
CONST kart_size = 13

' What befell a kart in this frame, for the sounds and the sparks.
ENUM nothing, bumped, boosted, drafted, lapped

TYPE Kart
  driver                   ' Its colours and name. The players are the first.
  pad                      ' 0 while the computer drives.
  steer!, gas, brake       ' What its driver asks for.
  pace!                    ' Its share of the top speed.
  x!, y!, speed!
  heading!, course!        ' The way that it points, and the way that it goes.
  wheel!                   ' The steering, which follows steer! a little late.
  drift, charge            ' The side of a drift, -1 or 1, and how long it has lasted.
  boost, draft
  progress                 ' Nodes since the start line.
  along!, offset!          ' Pixels past that node, and to the right of it.
  lap, lap_start, last_lap, best_lap
  finish                   ' The clock when it took the flag.
  place, event
END TYPE

DIM karts() AS Kart
clock = 0

' Lines the drivers up in pairs, from the front, so many nodes beyond the grid.
SUB form_grid(drivers(), beyond)
  LOCAL spot AS Node, row
  ERASE karts
  clock = 0
  FOR slot = 0 TO UBOUND(drivers)
    row = grid_row(slot) + beyond
    spot = beside(row, grid_offset(slot))
    APPEND karts, Kart{driver = drivers(slot), pace! = 1, x! = spot.x!, y! = spot.y!, progress = row,
      heading! = spot.heading!, course! = spot.heading!, lap = 1, place = slot + 1}
  NEXT
END SUB

FUNCTION grid_row(slot)
  RETURN -3 - 2 * slot
END FUNCTION

FUNCTION grid_offset(slot)
  RETURN IF(slot MOD 2, 18, -18)
END FUNCTION

SUB advance_race
  clock += 1
  FOR EACH k IN karts
    k.event = nothing
    run_drift k
    run_engine k
    move_kart k
    follow_road k
    count_laps k
  NEXT
  FOR i = 0 TO UBOUND(karts)
    feel_draft karts(i)
    FOR j = i + 1 TO UBOUND(karts)
      collide karts(i), karts(j)
    NEXT
  NEXT
  rank_karts
END SUB

' Braking in a turn starts a drift. The longer it is held, the more boost its end gives.
SUB run_drift(k AS Kart)
  LOCAL can_drift = k.brake AND k.speed! > least_drift_speed!
  IF k.drift = 0 THEN
    IF can_drift AND ABS(k.steer!) > 0.3 THEN k.drift = SGN(k.steer!)
  ELSEIF can_drift THEN
    IF NOT is_off_road(k) THEN k.charge += 1
  ELSE
    IF k.charge >= small_charge THEN give_boost k, IF(k.charge >= big_charge, big_boost, small_boost), boosted
    k.drift = 0 : k.charge = 0
  END IF
END SUB

SUB give_boost(k AS Kart, frames, event)
  IF k.boost < frames - 10 THEN k.event = event
  k.boost = MAX(k.boost, frames)
END SUB

SUB run_engine(k AS Kart)
  LOCAL most! = k.pace! * IF(is_off_road(k), verge_speed!, top_speed!)
  k.boost = MAX(0, k.boost - 1)
  IF k.brake AND k.drift = 0 THEN
    k.speed! = MAX(0, k.speed! - braking!)
  ELSEIF k.boost > 0 THEN
    k.speed! += (k.pace! * boost_speed! - k.speed!) * 0.12
  ELSEIF k.speed! > most! THEN
    k.speed! += (most! - k.speed!) * 0.05
  ELSEIF k.gas OR k.drift <> 0 THEN
    k.speed! += (most! - k.speed!) * pickup!
  ELSE
    k.speed! *= 0.985
  END IF
END SUB

SUB move_kart(k AS Kart)
  LOCAL grip! = circuits(circuit).grip!
  k.wheel! += (k.steer! - k.wheel!) * 0.22
  IF k.drift <> 0 THEN
    k.heading! += k.drift * drift_turn! + k.wheel! * drift_trim!
    grip! = MIN(grip!, 0.1)
  ELSE
    k.heading! += k.wheel! * full_lock! * MIN(1, 0.3 + k.speed! / 1.5)
  END IF
  k.course! += turn_between!(k.course!, k.heading!) * grip!
  k.x! += COS(k.course!) * k.speed! : k.y! += SIN(k.course!) * k.speed!
END SUB

' Finds the kart's node, and whatever the road has for it there.
SUB follow_road(k AS Kart)
  measure k, nodes(wrapped(k.progress))
  IF ABS(k.along!) > node_gap / 2 THEN
    k.progress += SGN(k.along!)
    measure k, nodes(wrapped(k.progress))
  END IF
  LOCAL side = nodes(wrapped(k.progress)).pad_side
  IF side <> 0 AND ABS(k.offset! - side * pad_offset) < pad_reach + 3 THEN give_boost k, big_boost, boosted
  IF ABS(k.offset!) > barrier - kart_size / 2 THEN hit_barrier k, nodes(wrapped(k.progress))
END SUB

SUB measure(k AS Kart, n AS Node)
  k.along! = (k.x! - n.x!) * n.dx! + (k.y! - n.y!) * n.dy!
  k.offset! = (k.y! - n.y!) * n.dx! - (k.x! - n.x!) * n.dy!
END SUB

' The barrier turns a kart back along the road, so nobody is ever stuck.
SUB hit_barrier(k AS Kart, n AS Node)
  LOCAL side = SGN(k.offset!), over! = k.offset! - side * (barrier - kart_size / 2)
  k.x! += n.dy! * over! : k.y! -= n.dx! * over!
  LOCAL force! = side * SIN(k.course! - n.heading!)
  IF force! <= 0 THEN EXIT SUB
  IF force! * k.speed! > 0.5 THEN k.event = bumped
  k.speed! *= 1 - 0.4 * force!
  k.charge = 0
  k.heading! += 0.3 * turn_between!(k.heading!, n.heading! - 0.3 * side)
  k.course! += 0.5 * turn_between!(k.course!, n.heading! - 0.3 * side)
END SUB

FUNCTION is_off_road(k AS Kart)
  RETURN ABS(k.offset!) > road_edge + 2
END FUNCTION

FUNCTION is_reversed(k AS Kart)
  RETURN COS(k.heading! - nodes(wrapped(k.progress)).heading!) < -0.3
END FUNCTION

SUB count_laps(k AS Kart)
  IF k.finish > 0 OR k.progress < k.lap * COUNT(nodes) THEN EXIT SUB
  k.last_lap = clock - k.lap_start : k.lap_start = clock
  IF k.best_lap = 0 OR k.last_lap < k.best_lap THEN k.best_lap = k.last_lap
  IF k.lap = laps THEN k.finish = clock ELSE k.lap += 1
  k.event = lapped
END SUB

' Staying close behind another kart earns a boost: the tailwind.
SUB feel_draft(k AS Kart)
  LOCAL sheltered, lead
  FOR EACH other IN karts
    lead = other.progress - k.progress
    sheltered OR= lead >= 2 AND lead <= 12 AND ABS(other.offset! - k.offset!) < kart_size
  NEXT
  k.draft = IF(sheltered AND k.speed! > 2 AND k.boost = 0, k.draft + 1, MAX(0, k.draft - 3))
  IF k.draft >= draft_time AND k.event = nothing THEN k.draft = 0 : give_boost k, big_boost, drafted
END SUB

SUB collide(a AS Kart, b AS Kart)
  LOCAL dx! = b.x! - a.x!, dy! = b.y! - a.y!, gap! = SQR(dx! * dx! + dy! * dy!)
  IF gap! >= kart_size OR gap! = 0 THEN EXIT SUB
  LOCAL push! = (kart_size - gap!) / gap! / 2, shared! = (a.speed! - b.speed!) * 0.15
  a.x! -= dx! * push! : a.y! -= dy! * push! : a.speed! -= shared!
  b.x! += dx! * push! : b.y! += dy! * push! : b.speed! += shared!
  IF kart_size - gap! < 0.7 THEN EXIT SUB
  IF a.event = nothing THEN a.event = bumped
  IF b.event = nothing THEN b.event = bumped
END SUB

SUB rank_karts
  FOR i = 0 TO UBOUND(karts)
    karts(i).place = 1
    FOR j = 0 TO i - 1
      IF standing!(karts(j)) >= standing!(karts(i)) THEN karts(i).place += 1 ELSE karts(j).place += 1
    NEXT
  NEXT
END SUB

' More is better. Those that have finished are ahead of all that have not.
FUNCTION standing!(k AS Kart)
  RETURN IF(k.finish > 0, 1E9 - k.finish, k.progress * node_gap + k.along!)
END FUNCTION
