' For games that do not wait for the player: a countdown before play starts or resumes, and the
' menu that interrupts a run.
DEFINT a-z
INCLUDE "lib/dialog.bas"

CONST _beat_frames = 25, _countdown_beats = 3

ENUM resume_run = 1, restart_run, leave_run

TYPE Countdown
  frames      ' Left to wait. Set it to 0 to start at once.
  _pauses
END TYPE

TUNE _sfx_beat
  @bell t160 v12 o5 e8
END TUNE

' Starts a count of three, which takes 75 frames.
SUB start_countdown(c AS Countdown)
  c = Countdown{frames = _countdown_beats * _beat_frames, _pauses = PAUSES}
END SUB

' Ends the countdown, and forgets the pauses so far.
SUB skip_countdown(c AS Countdown)
  c = Countdown{_pauses = PAUSES}
END SUB

' Call it once a frame, and move nothing while it is true. A pause starts the count again.
FUNCTION counting_down(c AS Countdown)
  IF PAUSES <> c._pauses THEN start_countdown c
  IF c.frames = 0 THEN RETURN FALSE
  IF c.frames MOD _beat_frames = 0 THEN SFX _sfx_beat
  c.frames -= 1
  IF c.frames = 0 THEN SFX _sfx_beat, 12
  RETURN TRUE
END FUNCTION

' A panel of 11 cells by 3, for as long as the count lasts.
SUB draw_countdown(c AS Countdown, column, row, paper)
  IF c.frames = 0 THEN EXIT SUB
  draw_panel column, row, 11, 3, yellow, paper
  put_text column + 2, row + 1, $"READY {(c.frames - 1) \ _beat_frames + 1}", white, paper
END SUB

' A menu for draw_dialog: Carry on, Start again, Leave.
SUB make_run_menu(m AS Menu)
  list_menu m, ["Carry on", "Start again", "Leave"], 11
END SUB

' Gives resume_run, restart_run, leave_run or 0. Going back resumes, R restarts and M leaves.
FUNCTION run_menu_choice(m AS Menu, c AS Controls)
  LOCAL action = asked_action(c), choice = dialog_choice(m, c)
  IF action = redo_action THEN choice = restart_run
  IF action = title_action THEN choice = leave_run
  IF choice <> 0 THEN consume_controls c
  RETURN IF(choice = dismissed, resume_run, choice)
END FUNCTION
