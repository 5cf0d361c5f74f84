' Tells a run that was played straight through from one that was rewound, so that only the first
' sets a record. A rewind takes every variable back, but not REWINDS.
DEFINT a-z

TYPE Attempt
  _rewinds, _pauses
END TYPE

' Call it before making the level. After a rewind it also stirs RND, or a player could look at a
' level, rewind to before this call, and be dealt the same one.
SUB begin_attempt(a AS Attempt)
  a._rewinds = REWINDS : a._pauses = PAUSES
  IF REWINDS > 0 THEN RANDOMIZE RANDOM(0, 1 << 30) + REWINDS
END SUB

' Whether the player has rewound, or gone back to a mark, since begin_attempt.
FUNCTION rewound(a AS Attempt)
  RETURN REWINDS <> a._rewinds
END FUNCTION

' Whether the player has paused since begin_attempt.
FUNCTION was_paused(a AS Attempt)
  RETURN PAUSES <> a._pauses
END FUNCTION
