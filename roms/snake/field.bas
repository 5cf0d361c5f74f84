' Draws the field: the wall, the maze, the fruit, and the sparks and points over them.
DEFINT a-z

CONST field_left = 12, field_top = 20, field_pixels = 160, brick_size = 8
CONST popup_frames = 36

TYPE Popup
  x, y, age
  text$
END TYPE

SPRITE maze_canvas SIZE 176x176

DIM popups() AS Popup
cell = 4   ' Pixels each way.

' The maze stands still, so it is drawn once a round.
SUB paint_maze
  LOCAL side = MAPWIDTH(field.plan), block = field_pixels \ side, here$
  cell = field_pixels \ field.size
  TARGET maze_canvas
  CAMERA -brick_size, -brick_size
  paint_floor
  IF mode = campaign THEN dress_bricks stage \ 3
  FOR row = 0 TO side - 1
    FOR column = 0 TO side - 1
      here$ = TILE$(field.plan, column, row)
      IF here$ <> "." THEN STRETCH IF(here$ = "#", brick, earth), 0, 0, brick_size, brick_size, block * column, block * row, block, block
    NEXT
  NEXT
  FOR along = 0 TO field_pixels STEP brick_size
    SPRITE brick, along, -brick_size
    SPRITE brick, field_pixels, along
    SPRITE brick, along - brick_size, field_pixels
    SPRITE brick, -brick_size, along - brick_size
  NEXT
  RECOLOUR
  CAMERA
  TARGET
END SUB

' Large cells are chequered, to help in lining up a turn.
SUB paint_floor
  PATTERN &0400, black
  RECTFILL 0, 0, field_pixels, field_pixels, blue
  PATTERN &A5A5, black
  IF field.size < full_size THEN
    FOR y = 0 TO field.size - 1
      FOR x = y MOD 2 TO field.size - 1 STEP 2
        RECTFILL cell * x, cell * y, cell, cell, blue
      NEXT
    NEXT
  END IF
  PATTERN
END SUB

' Each quarter of the campaign is built of its own stone.
SUB dress_bricks(quarter)
  RECOLOUR orange, colour_at("9241", 1 + quarter MOD 4)
  RECOLOUR red, colour_at("E8F7", 1 + quarter MOD 4)
END SUB

' From here to the last CAMERA, 0, 0 is the field's top left pixel.
SUB draw_field(lag)
  run_shake shake
  CAMERA shake.x - field_left, shake.y - field_top
  SPRITE maze_canvas, -brick_size, -brick_size
  draw_popups
  FOR n = 0 TO UBOUND(snakes)
    wear skins(n)
    IF field.size = full_size THEN draw_small_snake snakes(n), lag ELSE draw_large_snake snakes(n), lag
  NEXT
  RECOLOUR
  CLIP 0, 0, side_left, 200   ' Sparks keep off the scores.
  run_sparks sparks
  CLIP
  IF bonus.fresh > 0 THEN draw_bonus
  IF empty_cells > 0 THEN draw_apple
  CAMERA
END SUB

' A ring closes on a new apple, to draw the eye.
SUB draw_apple
  LOCAL x = centre_of(apple.x), y = centre_of(apple.y)
  IF since_meal < 10 AND since_end = 0 THEN CIRCLE x, y, 11 + cell \ 2 - since_meal, pink
  IF field.size = full_size THEN
    SPRITE apple_art, x - 3, y - 5, ticks \ 16
  ELSE
    SPRITE fruit_art, x - 6, y - 7 + ticks \ 16 MOD 2, apple_fruit
  END IF
END SUB

' The bar under it shrinks as its time runs out.
SUB draw_bonus
  LOCAL x = centre_of(bonus.x) - 6, y = centre_of(bonus.y) - 6
  IF bonus.fresh > 6 OR ticks MOD 8 < 5 THEN SPRITE fruit_art, x, y, bonus.kind
  RECTFILL x, y + 12, 1 + 11 * bonus.fresh \ bonus.freshest, 1, white
END SUB

FUNCTION centre_of(place)
  RETURN cell * place + cell \ 2
END FUNCTION

SUB throw_sparks(s AS Snake, count, speed!, colours$)
  burst sparks, centre_of(s.aim.x), centre_of(s.aim.y), count, speed!, colours$
END SUB

SUB launch_firework
  burst sparks, 20 + since_end * 37 MOD 120, 20 + since_end * 53 MOD 120, 40, 1.5, "412B7"
END SUB

SUB raise_popup(s AS Snake, text$)
  LOCAL x = CLAMP(cell * s.aim.x - 4 * LEN(text$), 0, field_pixels - 8 * LEN(text$))
  APPEND popups, Popup{x = x, y = MAX(cell * s.aim.y - 10, popup_frames \ 3), text$ = text$}
END SUB

SUB draw_popups
  FOR EACH p IN popups
    TEXT p.x, p.y - p.age \ 3, p.text$, colour_at("1119E", 1 + 5 * p.age \ popup_frames)
    p.age += 1
    IF p.age = popup_frames THEN REMOVE p
  NEXT
END SUB
