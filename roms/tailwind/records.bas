' The best lap of each circuit, with the ghost that drives it again, and the best place in each cup.
DEFINT a-z

' A trail is this, then a sample every few frames: x and y in two bytes each, and the heading in one.
CONST trail_mark$ = "TW1", sample_gap = 4, sample_size = 5, fineness = 32
CONST longest_trail = 20000

DIM trails$(1)             ' Of the lap that each player is on.
best_trail$ = ""

FUNCTION record_name$(kind$, number)
  RETURN $"{circuits(number).name$}.{kind$}"
END FUNCTION

' In frames, or 0 if there is none.
FUNCTION lap_record(number)
  RETURN CLAMP(FETCH(record_name$("lap", number), 0), 0, 999999)
END FUNCTION

SUB load_ghost
  best_trail$ = FETCH$(record_name$("ghost", circuit), "")
  IF LEFT$(best_trail$, LEN(trail_mark$)) <> trail_mark$ THEN best_trail$ = ""
END SUB

SUB extend_trail(k AS Kart)
  IF clock = k.lap_start THEN trails$(k.pad - 1) = trail_mark$
  IF (clock - k.lap_start) MOD sample_gap <> 0 OR LEN(trails$(k.pad - 1)) > longest_trail THEN EXIT SUB
  trails$(k.pad - 1) += two_bytes$(k.x!) + two_bytes$(k.y!) + CHR$(CINT(k.heading! * 128 / PI) AND 255)
END SUB

FUNCTION two_bytes$(place!)
  LOCAL parts = CLAMP(place! * fineness, 0, 65535)
  RETURN CHR$(parts >> 8) + CHR$(parts AND 255)
END FUNCTION

' Saves the lap that has just ended if it is the best, and says whether it was.
FUNCTION offer_lap(k AS Kart)
  IF lap_record(circuit) > 0 AND k.last_lap >= lap_record(circuit) THEN RETURN FALSE
  STORE record_name$("lap", circuit), k.last_lap
  STORE record_name$("ghost", circuit), trails$(k.pad - 1)
  load_ghost
  RETURN TRUE
END FUNCTION

' Puts the ghost where it was so many frames into its lap.
SUB place_ghost(frames)
  LOCAL at = LEN(trail_mark$) + 1 + sample_size * (frames \ sample_gap), part! = (frames MOD sample_gap) / sample_gap
  ghost_shows = at + 2 * sample_size - 1 <= LEN(best_trail$)
  IF NOT ghost_shows THEN EXIT SUB
  ghost.x! = trail_place!(at) * (1 - part!) + trail_place!(at + sample_size) * part!
  ghost.y! = trail_place!(at + 2) * (1 - part!) + trail_place!(at + 2 + sample_size) * part!
  ghost.heading! = ASC(MID$(best_trail$, at + 4, 1)) * PI / 128
END SUB

FUNCTION trail_place!(at)
  RETURN (256 * ASC(MID$(best_trail$, at, 1)) + ASC(MID$(best_trail$, at + 1, 1))) / fineness
END FUNCTION

' The best place that a player has taken in the cup of a class, or 0.
FUNCTION cup_record(number)
  RETURN CLAMP(FETCH($"{classes(number).name$}.cup", 0), 0, field_size)
END FUNCTION

SUB offer_cup(place)
  IF cup_record(class) = 0 OR place < cup_record(class) THEN STORE $"{classes(class).name$}.cup", place
END SUB
