' Big lettering with a gradient, an outline and a shadow.
DEFINT a-z
INCLUDE "lib/colours.bas"

' Gradients: a hex digit for each band of colour, from the top down.
CONST gold$ = "4111999E", ice$ = "4422AA66", fire$ = "119933EE", leaf$ = "41CCCDDD"

' Centres big text across the screen.
SUB big_title(y, text$, scale, gradient$)
  big_text 160 - 4 * scale * LEN(text$) + scale \ 2, y, text$, scale, gradient$
END SUB

' Each character is 8 * scale pixels square. It uses CLIP, and leaves it off.
SUB big_text(x, y, text$, scale, gradient$)
  LOCAL depth = (scale + 1) \ 2, bands = LEN(gradient$), height = 8 * scale, top
  TEXT x + depth + 1, y + depth + 1, text$, black, scale
  FOR dy = -1 TO 1
    FOR dx = -1 TO 1
      IF dx <> 0 OR dy <> 0 THEN TEXT x + dx, y + dy, text$, black, scale
    NEXT
  NEXT
  FOR band = 1 TO bands
    top = height * (band - 1) \ bands
    CLIP 0, y + top, 320, height * band \ bands - top
    TEXT x, y, text$, colour_at(gradient$, band), scale
  NEXT
  CLIP
END SUB

' Showing a changed picture is most of what a window costs, so a screen that only waits for the
' player should move in steps of this many frames.
CONST title_step = 3

' Rounds a count of frames down to a multiple of title_step.
FUNCTION title_clock(frames)
  RETURN frames - frames MOD title_step
END FUNCTION
