' title: Tailwind
' author: cpc16
' id: cpc16-tailwind
' cpc16: 1
' description: Race karts round five circuits. Drift for a turbo, win the cup, and beat your own ghost.
' controls: D-pad, stick or arrows: steer
' controls: Z, up or pad A: accelerate
' controls: X, down or pad B: brake
' controls: Brake in a turn to drift; let go for a turbo
' controls: Player 2: pad 2, or W, A, S, D
' controls: Tab or pad Select: menu
DEFINT a-z
INCLUDE "lib/dialog.bas"
INCLUDE "lib/effects.bas"
INCLUDE "lib/title.bas"
INCLUDE "rules.bas"
INCLUDE "drivers.bas"
INCLUDE "art.bas"
INCLUDE "props.bas"
INCLUDE "sound.bas"
INCLUDE "lands.bas"
INCLUDE "skies.bas"
INCLUDE "paint.bas"
INCLUDE "puffs.bas"
INCLUDE "view.bas"
INCLUDE "records.bas"
INCLUDE "steering.bas"
INCLUDE "hud.bas"
INCLUDE "race.bas"
INCLUDE "screens.bas"
INCLUDE "cup.bas"

ENUM no_mode, cup_mode, race_mode, trial_mode, duel_mode

DIM player AS Controls
class = 0 : last_circuit = 0

BORDER black
DO
  SELECT CASE choose_mode()
    CASE cup_mode: IF choose_class() THEN play_cup 1
    CASE race_mode: IF choose_class() THEN play_circuits 1, field_size
    CASE trial_mode: play_circuits 1, 1
    CASE duel_mode: play_duel
  END SELECT
LOOP

' Single races, until the player backs out of the choice of circuit.
SUB play_circuits(humans, starters)
  LOCAL outcome
  WHILE choose_circuit()
    DO
      outcome = play_race(last_circuit, humans, usual_grid(starters))
      IF outcome = finished THEN outcome = show_results("Race again|Another circuit")
    LOOP WHILE outcome = again
  WEND
END SUB
