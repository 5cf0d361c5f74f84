' Makes endless mode, one row at a time.
'
' A row's entry is the exit of the row below. Its own exit is chosen at random, and the tiles from
' one to the other are drawn from outside the sets that would block that way. The rest are free.
'
' Two things keep it fair. An exit is never further off than the ball has time to roll. And every
' third row is a bulkhead, open only at its exit, so a blind alley shows its end before you enter.
DEFINT a-z

CONST frames_per_tile = 16   ' From rest and by keys, the ball needs 14.
CONST rows_in_hand = 2       ' The most time that easy rows can save up for a hard one.
CONST bulkhead_every = 3, zone_rows = 25

TYPE Maker
  entry
  spare!                     ' Frames that the ball has in hand.
END TYPE

' Sets of tiles, with a bit for each id.
CONST every_tile = (1 << (last_tile + 1)) - 1
CONST hazards = every_tile - ((1 << mine_tile) - 1)
walled_top = walled_at(top_wall)
walled_bottom = walled_at(bottom_wall)
walled_left = walled_at(left_wall)
walled_right = walled_at(right_wall)

FUNCTION walled_at(side)
  LOCAL set = 0
  FOR id = 0 TO last_tile
    IF kinds(id).walls AND side THEN set OR= 1 << id
  NEXT
  RETURN set
END FUNCTION

' Pixels a frame. It rises for ever, but never to a row in less than frames_per_tile.
FUNCTION endless_speed!(row)
  RETURN 1.25 - 0.72 * 120 / (120 + MAX(row, 0))
END FUNCTION

SUB make_row(m AS Maker, row, ids())
  LOCAL way_out = choose_exit(m, row)
  LOCAL first = MIN(m.entry, way_out), last = MAX(m.entry, way_out), allowed
  FOR column = 0 TO last_column
    allowed = every_tile
    IF column >= first AND column <= last THEN
      allowed AND= NOT hazards
      IF column = m.entry THEN allowed AND= NOT walled_bottom
      IF column = way_out THEN allowed AND= NOT walled_top
      IF column > first THEN allowed AND= NOT walled_left
      IF column < last THEN allowed AND= NOT walled_right
    END IF
    IF (row + 1) MOD bulkhead_every = 0 AND column <> way_out THEN allowed AND= walled_top
    ids(column) = draw_from(allowed, row)
  NEXT
  m.entry = way_out
END SUB

FUNCTION choose_exit(m AS Maker, row)
  LOCAL row_frames! = tile_size / endless_speed!(row), reach, way_out
  m.spare! = MIN(m.spare! + row_frames!, rows_in_hand * row_frames!) - frames_per_tile
  reach = INT(m.spare! / frames_per_tile)
  way_out = RANDOM(MAX(m.entry - reach, 0), MIN(m.entry + reach, last_column))
  m.spare! -= ABS(way_out - m.entry) * frames_per_tile
  RETURN way_out
END FUNCTION

' A random member of a set, by weight.
FUNCTION draw_from(set, row)
  LOCAL total = 0, chosen, id, weight
  WHILE set <> 0
    id = LOWBIT(set)
    set XOR= 1 << id
    weight = tile_weight(id, row)
    total += weight
    IF weight > 0 AND RANDOM(1, total) <= weight THEN chosen = id
  WEND
  RETURN chosen
END FUNCTION

' The floor starts open. Each zone crowds it more, and the first few bring a new hazard.
' Saws and magnets reach into other tiles, where they could bar the way, so they are left out.
FUNCTION tile_weight(id, row)
  LOCAL zone = row \ zone_rows
  SELECT CASE id
    CASE floor_tile: RETURN MAX(300 - 2 * row, 40)
    CASE top_wall: RETURN 30
    CASE gem_tile: RETURN 14
    CASE mine_tile: RETURN 10
    CASE spinner_tile: RETURN 10 * MIN(zone, 1)
    CASE door_tile: RETURN 10 * MIN(zone \ 2, 1)
    CASE press_tile: RETURN 6
    CASE vent_tile: RETURN 8 * MIN(zone \ 2, 1)
    CASE saw_tile, magnet_tile: RETURN 0
    CASE crate_tile: RETURN 5
  END SELECT
  IF BITCOUNT(kinds(id).walls) = 1 THEN RETURN 10
  IF BITCOUNT(kinds(id).walls) = 2 THEN RETURN 2 + MIN(zone, 3)
  RETURN 1
END FUNCTION
