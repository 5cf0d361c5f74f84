' Plays tunes in turn, with a rest after each, and lets the player switch them off for good.
DEFINT a-z

CONST _music_rest = 240

DIM _playlist()
_music_task = 0

' The tunes must have no LOOP. If the first is the one that the last list began with, it plays on.
SUB play_music(tunes())
  IF COUNT(_playlist) > 0 AND COUNT(tunes) > 0 AND _playlist(0) = tunes(0) THEN EXIT SUB
  _playlist() = tunes()
  _restart_music
END SUB

' Turns the music off or on, and saves the choice as music.off.
SUB switch_music
  IF STORED("music.off") THEN FORGET "music.off" ELSE IF STOREFREE > 64 THEN STORE "music.off", 1
  _restart_music
END SUB

' For a menu.
FUNCTION music_label$()
  RETURN IF(STORED("music.off"), "Music: off", "Music: on")
END FUNCTION

SUB _restart_music
  CANCEL _music_task
  STOPMUSIC
  IF COUNT(_playlist) > 0 AND NOT STORED("music.off") THEN _music_task = START(@_play_in_turn)
END SUB

SUB _play_in_turn
  DO
    FOR EACH piece IN _playlist
      MUSIC piece
      DO
        FRAME 30
      LOOP WHILE MUSICPLAYING
      FRAME _music_rest
    NEXT
  LOOP
END SUB
