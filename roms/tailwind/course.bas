' The road of the circuit in use, as evenly spaced nodes along its middle.
DEFINT a-z
INCLUDE "circuits.bas"

CONST node_gap = 8
CONST road_edge = 44, barrier = 74       ' From the middle of the road.
CONST pad_reach = 13, pad_offset = 18

TYPE Node
  x!, y!
  heading!       ' In radians, clockwise from the east.
  dx!, dy!       ' One pixel along the road.
  pad_side       ' -1 or 1 where a boost pad lies to the left or the right.
END TYPE

DIM nodes() AS Node
circuit = -1

SUB lay_course(number)
  circuit = number
  ERASE nodes
  trace_road circuits(number).points
  FOR i = 0 TO UBOUND(nodes)
    aim_node nodes(i), nodes(wrapped(i - 1)), nodes(wrapped(i + 1))
  NEXT
  LOCAL side = 1
  FOR EACH share IN circuits(number).pads
    FOR i = 0 TO 2
      nodes(share * COUNT(nodes) \ 100 + i).pad_side = side
    NEXT
    side = -side
  NEXT
END SUB

' Walks the curve in small steps, and drops a node whenever it has gone far enough.
SUB trace_road(points())
  CONST steps = 200
  LOCAL x!, y!, last_x! = spline!(points, 0, 0), last_y! = spline!(points, 1, 0), owed!
  FOR at = 0 TO steps * (COUNT(points) \ 2) - 1
    x! = spline!(points, 0, at / steps) : y! = spline!(points, 1, at / steps)
    owed! -= SQR((x! - last_x!) ^ 2 + (y! - last_y!) ^ 2)
    IF owed! <= 0 THEN APPEND nodes, Node{x! = x!, y! = y!} : owed! += node_gap
    last_x! = x! : last_y! = y!
  NEXT
END SUB

' A cubic B-spline round the ring, `along!` points from the start. Axis 0 is x, and 1 is y.
FUNCTION spline!(points(), axis, along!)
  LOCAL size = COUNT(points), first = 2 * INT(along!) + axis + size - 2, t! = along! - INT(along!), u! = 1 - t!
  RETURN (u! * u! * u! * points(first MOD size) + (4 + t! * t! * (3 * t! - 6)) * points((first + 2) MOD size) +
    (4 + u! * u! * (3 * u! - 6)) * points((first + 4) MOD size) + t! * t! * t! * points((first + 6) MOD size)) / 6
END FUNCTION

SUB aim_node(n AS Node, before AS Node, after AS Node)
  n.heading! = ATAN2(after.y! - before.y!, after.x! - before.x!)
  n.dx! = COS(n.heading!) : n.dy! = SIN(n.heading!)
END SUB

' The node that is so many from the start line, in either direction and over any number of laps.
FUNCTION wrapped(progress)
  RETURN (progress MOD COUNT(nodes) + COUNT(nodes)) MOD COUNT(nodes)
END FUNCTION

' The place that is `right!` pixels to the side of a node.
FUNCTION beside(progress, right!) AS Node
  LOCAL n AS Node
  n = nodes(wrapped(progress))
  n.x! -= n.dy! * right! : n.y! += n.dx! * right!
  RETURN n
END FUNCTION

' How far the road turns to the right over the next few nodes, in radians.
FUNCTION bend!(progress, span)
  RETURN turn_between!(nodes(wrapped(progress)).heading!, nodes(wrapped(progress + span)).heading!)
END FUNCTION

' The shorter way round from one angle to another.
FUNCTION turn_between!(first!, second!)
  LOCAL turn! = second! - first!
  RETURN turn! - 2 * PI * INT(turn! / (2 * PI) + 0.5)
END FUNCTION
