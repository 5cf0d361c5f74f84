' Paints a circuit on the sprite that the floor is drawn from, and the karts from every side.
' That is many frames of work, so a task does it while the menus go on.
DEFINT a-z

CONST kart_views = 48, chart_size = 48
SPRITE world SIZE 1280x1280
SPRITE chart SIZE 48x48
SPRITE gantry SIZE 224x104
SPRITE kart SIZE 80x72 FRAMES 48
SPRITE turned_slice SIZE 80x80
SPRITE bare_kart SIZE 80x72
CONST kart_base = 54       ' The row of a kart's frame at which its middle meets the road.

TYPE Prop
  x!, y!
  sprite, flip
  size!                    ' Pixels of the world for each of the sprite.
END TYPE

DIM props() AS Prop
kart_painter = START(@paint_karts)
painter = 0

SUB visit(number)
  IF number = circuit THEN EXIT SUB
  IF painter <> 0 THEN CANCEL painter
  lay_course number
  painter = START(@paint_circuit)
END SUB

FUNCTION is_painted()
  RETURN NOT RUNNING(painter) AND NOT RUNNING(kart_painter)
END FUNCTION

' Each view is a stack of slices, turned and then squashed as if seen from a little above.
SUB paint_karts
  CONST zoom = 3, squashed = 30
  FOR view = 0 TO kart_views - 1
    IF view MOD 4 = 0 THEN TARGET : FRAME
    TARGET bare_kart : CLS
    FOR slice = 0 TO SPRITEFRAMES(kart_slices) - 1
      TARGET turned_slice : CLS
      ROTATE kart_slices, 40, 40, 360 * view / kart_views, zoom, slice
      TARGET bare_kart
      FOR lift = zoom * slice TO zoom * slice + zoom - 1
        STRETCH turned_slice, 0, 0, 80, 80, 0, kart_base - squashed \ 2 - lift, 80, squashed
      NEXT
    NEXT
    TARGET kart, view
    outlined bare_kart
  NEXT
  TARGET
END SUB

SUB outlined(picture)
  RECOLOUR black
  SPRITE picture, -1, 0 : SPRITE picture, 1, 0 : SPRITE picture, 0, -1 : SPRITE picture, 0, 1
  RECOLOUR
  SPRITE picture, 0, 0
END SUB

SUB paint_circuit
  LOCAL land AS Land
  land = lands(circuit)
  FRAME
  paint_sky land
  paint_ground land.ground
  paint_band barrier + 4, land.wall, land.wall_stripe
  paint_band barrier, land.verge, land.verge
  scatter land.verge_speck, road_edge, barrier - 3, 14
  paint_band road_edge + 3, land.kerb, land.kerb_stripe
  paint_band road_edge - 3, land.road, land.road
  scatter land.road_speck, 0, road_edge - 6, 5
  paint_markings land
  paint_chart
  paint_gantry land
  plant_props land
END SUB

' Lets the main program have the next frame, and its screen.
SUB breathe
  TARGET : FRAME : TARGET world
END SUB

SUB paint_ground(tile)
  FOR y = 0 TO world_size - 1 STEP 2 * SPRITEHEIGHT(tile)
    IF y MOD 640 = 0 THEN breathe
    FOR x = 0 TO world_size - 1 STEP 2 * SPRITEWIDTH(tile)
      SPRITE tile, x, y, 0, 0, 0, 2
    NEXT
  NEXT
END SUB

' A disc at every node makes a band. A narrower one on top leaves just its edges.
SUB paint_band(radius, colour, stripe)
  FOR i = 0 TO UBOUND(nodes)
    IF i MOD 180 = 0 THEN breathe
    CIRCLEFILL nodes(i).x!, nodes(i).y!, radius, IF(i AND 2, colour, stripe)
  NEXT
END SUB

SUB scatter(colour, nearest, furthest, amount)
  LOCAL right!
  breathe
  FOR EACH n IN nodes
    FOR speck = 1 TO amount
      right! = RANDOM(nearest, furthest) * IF(speck MOD 2, 1, -1)
      PLOT n.x! - n.dy! * right! + RANDOM(-3, 3), n.y! + n.dx! * right! + RANDOM(-3, 3), colour
    NEXT
  NEXT
END SUB

SUB paint_markings(land AS Land)
  breathe
  FOR i = 4 TO UBOUND(nodes) - 2
    IF i MOD 5 = 0 THEN RECOLOUR land.paint : stamp dash, i, 0 : RECOLOUR
  NEXT
  FOR i = 1 TO UBOUND(nodes) - 1
    IF nodes(i - 1).pad_side * nodes(i + 1).pad_side > 0 THEN stamp boost_pad, i, nodes(i).pad_side * pad_offset
  NEXT
  FOR right = -32 TO 32 STEP 16
    stamp chequer, 0, right
  NEXT
  FOR slot = 0 TO field_size - 1
    stamp grid_box, grid_row(slot) + 1, grid_offset(slot)
  NEXT
  TARGET
END SUB

' Lays a picture on the road, with its top towards the way ahead.
SUB stamp(picture, progress, right)
  LOCAL spot AS Node
  spot = beside(progress, right)
  ROTATE picture, spot.x!, spot.y!, 90 + spot.heading! * 180 / PI
END SUB

SUB paint_gantry(land AS Land)
  TARGET gantry : CLS
  FOR x = 0 TO 214 STEP 214
    RECTFILL x, 0, 10, 104, black
    FOR y = 1 TO 103 STEP 8
      RECTFILL x + 1, y, 8, 8, IF(y AND 8, land.kerb, land.kerb_stripe)
    NEXT
  NEXT
  RECTFILL 0, 0, 224, 26, black
  FOR square = 0 TO 147
    IF square MOD 2 = 0 THEN RECTFILL 1 + 6 * (square MOD 37), 1 + 6 * (square \ 37), 6, 6, white
  NEXT
  RECTFILL 42, 1, 140, 24, bright_red
  big_text 49, 6, "TAILWIND", 2, "4411"
  TARGET
END SUB

SUB paint_chart
  TARGET chart : CLS
  FOR radius = 2 TO 1 STEP -1
    FOR EACH n IN nodes
      CIRCLEFILL charted(n.x!), charted(n.y!), radius, IF(radius = 2, black, white)
    NEXT
  NEXT
  TARGET
END SUB

FUNCTION charted(place!)
  RETURN place! * chart_size / world_size
END FUNCTION

SUB plant_props(land AS Land)
  LOCAL turn!, right
  ERASE props
  plant gantry, 0, 0, 0.5, FALSE
  FOR i = 3 TO UBOUND(nodes) - 2 STEP 3
    turn! = bend!(i - 4, 8)
    IF ABS(turn!) > 0.4 AND i MOD 2 = 0 THEN
      plant chevron, i, -SGN(turn!) * (barrier + 4), 0.7, turn! < 0
    ELSE
      right = IF(i MOD 4 < 2, 1, -1) * (barrier + RANDOM(6, 22))
      plant IF(RND < 0.2, land.rare_prop, land.prop), i, right, 0.9 + RND / 3, RND < 0.5
    END IF
    IF i MOD 60 = 0 THEN FRAME
  NEXT
END SUB

SUB plant(picture, progress, right, size!, flip)
  LOCAL spot AS Node
  spot = beside(progress, right)
  IF right <> 0 AND is_in_the_way(spot) THEN EXIT SUB
  APPEND props, Prop{x! = spot.x!, y! = spot.y!, sprite = picture, flip = flip, size! = size!}
END SUB

' Beside one stretch of road may be on another.
FUNCTION is_in_the_way(spot AS Node)
  FOR i = 0 TO UBOUND(nodes) STEP 2
    IF (nodes(i).x! - spot.x!) ^ 2 + (nodes(i).y! - spot.y!) ^ 2 < barrier * barrier THEN RETURN TRUE
  NEXT
  RETURN FALSE
END FUNCTION
