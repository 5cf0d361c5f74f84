' title: Sound
' description: A looping tune on one chip, and effects on the other.
' controls: Up, down and A: choose
DEFINT a-z
INCLUDE "lib/menu.bas"

TUNE theme
  t126
  LOOP
  A: @lead o5 l8      c e g e a4 g4 | f a > c < a g2 | e g e c d4 f4 | e d c < b > c2
  B: @bass o2 l4      c g c g | f a c g | c g d a | g < g > c2
  C: @major v9 o4 l2  c c | f c | c @minor d | @major g c
  DRUMS: l8           k h s h k k s h
END TUNE

TUNE coin
  @pluck t180 o5 l16 b > e4
END TUNE

TUNE laser
  @zap t160 o6 c8
END TUNE

TUNE siren
  @wail = attack 5 release 20 vibrato 300 4   ' An instrument of its own.
  @wail o5 a2
END TUNE

TUNE explosion
  @boom v15 o4 c2
END TUNE

DIM player AS Controls, sounds AS Menu
make_menu sounds, "Music on or off|Coin|Laser|Siren|Explosion", 8
coins = 0
DO
  read_controls player
  SELECT CASE menu_choice(sounds, player)
    CASE 1: IF MUSICPLAYING THEN STOPMUSIC ELSE MUSIC theme
    CASE 2: SFX coin, coins MOD 12 : coins += 1   ' A semitone higher each time.
    CASE 3: SFX laser
    CASE 4: SFX siren
    CASE 5: SFX explosion
  END SELECT
  CLS
  draw_menu sounds
  IF MUSICPLAYING THEN TEXT 104, 168, "♪ Now playing", 4
  FRAME
LOOP
