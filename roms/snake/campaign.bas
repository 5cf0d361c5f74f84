' What the campaign adds to the rules: lives, a pace that rises, bonus fruit and saved progress.
DEFINT a-z

ENUM apple_fruit, cherry_fruit, plum_fruit, heart_fruit
CONST start_lives = 3, most_lives = 6
CONST apples_per_bonus = 4
CONST cherry_worth = 10, stage_worth = 5   ' In apples; the second is for each of a stage's number.
CONST plum_steps = 40                      ' For which a plum slows the snake.
CONST progress_name$ = "campaign.cleared"

DIM bonus AS Food         ' It is on the field while it is fresh.
DIM bonus_order() = [cherry_fruit, plum_fruit, cherry_fruit, heart_fruit]
lives = 0 : slow_steps = 0
banked = 0                ' The score that the next round starts with.

SUB start_stage
  start_round stages(stage), 1, stages(stage).quota
  snakes(0).score = banked
END SUB

' The frames of a step. A stage ends a quarter quicker than it began.
FUNCTION stage_pace()
  LOCAL frames! = field.frames * speeds(speed).frames / normal_frames
  IF slow_steps > 0 THEN RETURN frames! * 1.4
  RETURN MAX(2, frames! * (1 - snakes(0).eaten / quota / 4))
END FUNCTION

' Call it after each step. It says whether the snake ate the bonus.
FUNCTION step_bonus(s AS Snake)
  LOCAL ate = bonus.fresh > 0 AND steps_to(bonus, s) = 0
  slow_steps = MAX(0, slow_steps - 1)
  bonus.fresh = IF(ate, 0, MAX(0, bonus.fresh - 1))
  IF ate THEN
    reward s
  ELSEIF s.aim.fed AND s.eaten MOD apples_per_bonus = 0 AND s.eaten < quota THEN
    bonus.kind = bonus_order((s.eaten \ apples_per_bonus - 1) MOD COUNT(bonus_order))
    DO
      place_food bonus
    LOOP WHILE bonus.x = apple.x AND bonus.y = apple.y
  END IF
  RETURN ate
END FUNCTION

SUB reward(s AS Snake)
  SELECT CASE bonus.kind
    CASE cherry_fruit: s.score += cherry_worth * speeds(speed).points
    CASE plum_fruit: slow_steps = plum_steps
    CASE heart_fruit: lives = MIN(lives + 1, most_lives)
  END SELECT
END SUB

' A stage that was cleared with a rewind still opens the next: that is help, not a record.
SUB settle_stage(s AS Snake)
  IF s.crashed THEN
    lives -= 1
  ELSE
    s.score += stage_points()
    IF stage >= stages_cleared() AND STOREFREE > 64 THEN STORE progress_name$, stage + 1
  END IF
  banked = s.score
END SUB

FUNCTION stage_points()
  RETURN (stage + 1) * stage_worth * speeds(speed).points
END FUNCTION

FUNCTION stages_cleared()
  RETURN CLAMP(FETCH(progress_name$), 0, COUNT(stages))
END FUNCTION
