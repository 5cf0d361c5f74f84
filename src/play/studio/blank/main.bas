' cpc16: 1
' description: A game of my own.

' F5 runs this, and F2 comes back. F1 explains the word at the cursor.
' F3 draws sprites, F4 lays out maps and F6 composes tunes.
INCLUDE "lib/colours.bas"
INCLUDE "art.bas"

DO
  CLS black
  TEXT 120, 92, "HELLO", yellow, 2
  FRAME
LOOP
