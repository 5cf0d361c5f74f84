' The world through one camera: the sky, the floor, and all that stands on it from the back forwards.
DEFINT a-z

CONST chase_distance = 56, nearest_drawn = 26, furthest_drawn = 760
CONST kart_scale! = 0.27   ' Pixels of the world for each of a kart's frame.

TYPE View
  top, rows                ' Its part of the screen.
  horizon                  ' Rows of sky.
  focus!                   ' The distance at which a pixel of the world is a pixel of the screen.
  x!, y!, height!, heading!
  ahead_x!, ahead_y!
  rush!                    ' 0 to 1: a boost widens the lens.
END TYPE

ENUM prop_figure, kart_figure, ghost_figure, puff_figure

' Something that a view can see, and where.
TYPE Figure
  kind, number
  scale!, x!, y!
END TYPE

DIM figures() AS Figure, ghost AS Kart
ghost_shows = FALSE

FUNCTION whole_view() AS View
  RETURN View{rows = 200, horizon = 68, focus! = 204, height! = 30}
END FUNCTION

FUNCTION half_view(half) AS View
  RETURN View{top = 101 * half, rows = 99, horizon = 30, focus! = 140, height! = 23}
END FUNCTION

' Swings the camera towards a side of the kart: 0 is behind it. With `ease!` at 1 it gets there at once.
SUB chase(v AS View, k AS Kart, side!, ease!)
  v.heading! += turn_between!(v.heading!, k.course! + side!) * ease!
  v.rush! += (IF(k.boost > 0, 1, 0) - v.rush!) * 0.08
  v.ahead_x! = COS(v.heading!) : v.ahead_y! = SIN(v.heading!)
  v.x! = k.x! - v.ahead_x! * chase_distance : v.y! = k.y! - v.ahead_y! * chase_distance
END SUB

SUB draw_view(v AS View)
  LOCAL focus! = v.focus! * (1 - 0.14 * v.rush!)
  CLIP 0, v.top, 320, v.rows
  draw_sky v, focus!
  draw_floor v, focus!
  gather_figures v, focus!
  FOR EACH f IN figures
    SELECT CASE f.kind
      CASE prop_figure: draw_prop f, props(f.number)
      CASE kart_figure: draw_kart f, karts(f.number), v
      CASE ghost_figure: draw_ghost f, v
      CASE puff_figure: draw_puff f, puffs(f.number)
    END SELECT
  NEXT
  CLIP
END SUB

SUB draw_sky(v AS View, focus!)
  LOCAL across! = 204 / focus!, down! = MIN(204 / v.focus!, sky_height / v.horizon)
  LOCAL left! = v.heading! * sky_width / (2 * PI) - 160 * across!
  FOR y = 0 TO v.horizon - 1
    TEXLINE 0, v.top + y, 319, v.top + y, panorama, left!, sky_height - (v.horizon - y) * down!, across!, 0
  NEXT
END SUB

' Each row of the screen is a line across the world, at the distance where it meets the ground.
SUB draw_floor(v AS View, focus!)
  CONST hidden = 3         ' Rows so far off that they would be only noise.
  LOCAL size!, du!, dv!, y
  FOR row = 0 TO v.rows - v.horizon - 1
    size! = v.height! / (row + hidden + 0.5) : y = v.top + v.horizon + row
    du! = -v.ahead_y! * size! : dv! = v.ahead_x! * size!
    TEXLINE 0, y, 319, y, world, v.x! + dv! * focus! - 160 * du!, v.y! - du! * focus! - 160 * dv!, du!, dv!
    IF row < v.horizon \ 9 THEN fade_box 0, y, 320, 1, fade_steps - 144 * row \ v.horizon, lands(circuit).haze
  NEXT
END SUB

SUB gather_figures(v AS View, focus!)
  ERASE figures
  FOR i = 0 TO UBOUND(props)
    sight v, focus!, prop_figure, i, props(i).x!, props(i).y!
  NEXT
  FOR i = 0 TO UBOUND(karts)
    sight v, focus!, kart_figure, i, karts(i).x!, karts(i).y!
  NEXT
  FOR i = 0 TO UBOUND(puffs)
    sight v, focus!, puff_figure, i, puffs(i).x!, puffs(i).y!
  NEXT
  IF ghost_shows THEN sight v, focus!, ghost_figure, 0, ghost.x!, ghost.y!
  SORT figures BY scale!
END SUB

SUB sight(v AS View, focus!, kind, number, x!, y!)
  LOCAL depth! = (x! - v.x!) * v.ahead_x! + (y! - v.y!) * v.ahead_y!
  IF depth! < nearest_drawn OR depth! > furthest_drawn THEN EXIT SUB
  LOCAL scale! = focus! / depth!, right! = (y! - v.y!) * v.ahead_x! - (x! - v.x!) * v.ahead_y!
  IF ABS(right!) - 60 > 160 / scale! THEN EXIT SUB
  APPEND figures, Figure{kind = kind, number = number, scale! = scale!, x! = 160 + right! * scale!,
    y! = v.top + v.horizon - 3 + v.height! * scale!}
END SUB

SUB draw_prop(f AS Figure, p AS Prop)
  LOCAL scale! = f.scale! * p.size!
  LOCAL width! = SPRITEWIDTH(p.sprite) * scale!, height! = SPRITEHEIGHT(p.sprite) * scale!
  SPRITE p.sprite, f.x! - width! / 2, f.y! - height!, 0, p.flip, 0, scale!
END SUB

SUB draw_puff(f AS Figure, p AS Puff)
  CIRCLEFILL f.x!, f.y! - p.height! * f.scale!, p.size! * f.scale!, p.colour
END SUB

SUB draw_kart(f AS Figure, k AS Kart, v AS View)
  LOCAL shake = IF(is_off_road(k) AND k.speed! > 0.5, (clock \ 2) MOD 2, 0)
  PATTERN &5A5A
  ELLIPSEFILL f.x!, f.y! + f.scale!, 9 * f.scale!, 3.8 * f.scale!, black
  PATTERN
  wear drivers(k.driver)
  draw_body f.x!, f.y! - shake, f.scale! * kart_scale!, seen_from!(k, v) + 0.16 * k.wheel! + 0.2 * k.drift
  RECOLOUR
END SUB

' The ghost is only every other row of a kart.
SUB draw_ghost(f AS Figure, v AS View)
  LOCAL scale! = f.scale! * kart_scale!
  RECOLOUR white
  RECOLOUR black, bright_cyan
  FOR y = CINT(f.y! - kart_base * scale!) AND NOT 1 TO f.y! + 18 * scale! STEP 2
    CLIP 0, y, 320, 1
    draw_body f.x!, f.y!, scale!, seen_from!(ghost, v)
  NEXT
  RECOLOUR
  CLIP 0, v.top, 320, v.rows
END SUB

SUB wear(d AS Driver)
  RECOLOUR bright_red, d.body : RECOLOUR red, d.shade : RECOLOUR yellow, d.helmet
END SUB

SUB draw_body(x!, y!, scale!, angle!)
  SPRITE kart, x! - 40 * scale!, y! - kart_base * scale!, angle! * kart_views / (2 * PI), 0, 0, scale!
END SUB

FUNCTION seen_from!(k AS Kart, v AS View)
  RETURN k.heading! - ATAN2(k.y! - v.y!, k.x! - v.x!)
END FUNCTION
