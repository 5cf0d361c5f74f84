' What karts leave behind: flames, sparks, dust and rubber.
DEFINT a-z

TYPE Puff
  x!, y!, height!, dx!, dy!, size!
  colour, life
END TYPE

DIM puffs() AS Puff

' Moves the puffs on, and lets each kart make more.
SUB run_puffs
  FOR EACH p IN puffs
    p.x! += p.dx! : p.y! += p.dy! : p.height! += 0.2 : p.size! *= 0.9 : p.life -= 1
    IF p.life = 0 THEN REMOVE p
  NEXT
  FOR EACH k IN karts
    FOR side = -1 TO 1 STEP 2
      IF k.boost > 0 THEN throw_puff k, 2 * side, 2.5, 1.7, colour_at("41993", RANDOM(1, 5))
      IF k.drift <> 0 THEN throw_puff k, 6 * side, 0, 1.1, charge_colour(k) : mark_road k, 5 * side
      IF is_off_road(k) AND k.speed! > 1 THEN throw_puff k, 6 * side, 0, 1.2, lands(circuit).verge_speck
    NEXT
  NEXT
END SUB

FUNCTION charge_colour(k AS Kart)
  IF k.charge < small_charge OR RND < 0.3 THEN RETURN white
  RETURN IF(k.charge < big_charge, bright_cyan, orange)
END FUNCTION

' From the back of a kart, which it then nearly keeps up with.
SUB throw_puff(k AS Kart, right, height!, size!, colour)
  LOCAL dx! = COS(k.heading!), dy! = SIN(k.heading!), speed! = k.speed! - 0.7
  APPEND puffs, Puff{x! = k.x! - 8 * dx! - right * dy!, y! = k.y! - 8 * dy! + right * dx!, height! = height!,
    dx! = COS(k.course!) * speed! + (RND - 0.5) * 0.6, dy! = SIN(k.course!) * speed! + (RND - 0.5) * 0.6,
    size! = size!, colour = colour, life = RANDOM(6, 12)}
END SUB

' A drift leaves its rubber on the world itself.
SUB mark_road(k AS Kart, right)
  IF k.pad = 0 THEN EXIT SUB
  LOCAL x! = k.x! - right * SIN(k.heading!), y! = k.y! + right * COS(k.heading!)
  TARGET world
  LINE x!, y!, x! - k.speed! * COS(k.course!), y! - k.speed! * SIN(k.course!), black
  TARGET
END SUB
