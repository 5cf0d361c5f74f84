' The sunset behind the menus.
DEFINT a-z

CONST horizon = 77, shore = 92

title_frames = 0 : title_age = 0

SUB draw_scenery(help$)
  CLS black
  draw_sunset
  draw_branch
  big_title 10, "GOMOKU", 4, ice$
  FOR i = 0 TO 4
    draw_loose_stone 120 + 20 * i, 55 - MAX(0, 4 - ABS(title_age \ 2 MOD 60 - 4 * i - 4)), black_side + i MOD 2
  NEXT
  draw_petals
  prompt_line 25, help$, grey, white, black
  title_frames += 1 : title_age = title_clock(title_frames)
END SUB

SUB draw_sunset()
  CONST sky$ = "0773399B"
  LOCAL width
  FOR band = 0 TO 6
    RECTFILL 0, 11 * band, 320, 11, colour_at(sky$, band + 1)
    FOR blend = 1 TO 3
      fade_box 0, 11 * band + 3 * blend - 1, 320, 3, 4 * blend, colour_at(sky$, band + 2)
    NEXT
  NEXT
  CIRCLEFILL 62, horizon - 7, 18, yellow
  draw_mountain 264, 42
  RECTFILL 0, horizon, 320, shore - horizon, blue
  FOR ripple = 0 TO 6
    width = 20 - 2 * ripple + 3 * SIN(title_age / 20 + 2 * ripple)
    RECTFILL 62 - width, horizon + 1 + 2 * ripple, 2 * width, 1, colour_at("1119993", ripple + 1)
    RECTFILL 130 + (ripple * 67 + title_age \ 12) MOD 190, horizon + 2 + 2 * ripple, 14, 1, bright_blue
  NEXT
  SPRITE torii, 104, horizon - 13
  fade_box 0, shore - 2, 320, 2, 8, black
END SUB

' A cone with hollow sides, and a ragged cap of snow.
SUB draw_mountain(x, top)
  LOCAL half
  FOR y = 0 TO horizon - top - 1
    half = 7 + y + y * y \ 50
    RECTFILL x - half, top + y, 2 * half, 1, blue
  NEXT
  FOR tooth = -2 TO 2
    TRIANGLEFILL x + 3 * tooth - 2, top, x + 10 * tooth - 5, top + 12, x + 10 * tooth + 5, top + 12, white
    TRIANGLEFILL x + 11 * tooth, top + 20 - 2 * ABS(tooth), x + 10 * tooth - 5, top + 12, x + 10 * tooth + 5, top + 12, white
  NEXT
  TRIANGLEFILL x - 7, top, x + 7, top, x, top + 16, white
  RECTFILL x - 9, top + 3, 18, 10, white
END SUB

SUB draw_branch()
  FOR thick = 0 TO 2
    LINE 0, 8 + thick, 24, 20 + thick, black
    LINE 24, 20 + thick, 46, 42, black
    LINE 16, 16 + thick, 52, 6, black
    LINE 4 + thick, 10, 14, 48, black
  NEXT
  FOR flower = 1 TO 16
    SPRITE blossom, flower * 29 MOD 47, flower * flower * 7 MOD 43
  NEXT
END SUB

SUB draw_petals()
  FOR i = 1 TO 12
    SPRITE petal, (i * 83 + title_age \ 2) MOD 320, (i * 47 + title_age \ (3 + i MOD 3)) MOD (shore - 4), title_age \ 10 + i
  NEXT
END SUB
