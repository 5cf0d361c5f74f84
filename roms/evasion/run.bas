' One go at the belt: the rules and the score, a frame at a time.
DEFINT a-z

ENUM rolling, crashed, finished
CONST row_points = 10, gem_points = 25
CONST chain_frames = 150, longest_chain = 5     ' Gems in quick succession are worth more.
CONST rush_speed! = 1.25                        ' Added to the belt's.
CONST rush_frames_a_point = 3

TYPE Run
  belt AS Belt
  ball AS Ball
  state
  score
  rows               ' How many the ball has left behind.
  gems
  chain, chain_left
  rushing
  took_gem           ' In this frame.
END TYPE

SUB start_level(r AS Run, l AS Level, world, first)
  ERASE r
  r.belt.course = l
  r.belt.world = world
  r.rows = first
  start_belt r.belt, first
  place_ball r.ball
END SUB

SUB start_endless(r AS Run)
  ERASE r
  r.belt.endless = TRUE
  start_belt r.belt, 0
  place_ball r.ball
END SUB

SUB advance(r AS Run)
  LOCAL speed! = belt_speed!(r.belt)
  ' The press that started the run is not a rush.
  r.rushing = r.belt.tick > 20 AND (HELD("a", 0) OR spare_key_held(" ") OR MOUSEHELD)
  IF r.rushing THEN speed! += rush_speed!
  IF r.rushing AND r.belt.tick MOD rush_frames_a_point = 0 THEN r.score += 1
  roll_belt r.belt, speed!
  steer_ball r.ball
  pull_ball r.belt, r.ball
  gather_gems r
  IF belt_kills(r.belt, r.ball.x!, r.ball.y!) THEN
    r.state = crashed
  ELSE
    count_rows r
  END IF
END SUB

SUB gather_gems(r AS Run)
  r.chain_left = MAX(r.chain_left - 1, 0)
  IF r.chain_left = 0 THEN r.chain = 0
  r.took_gem = take_gem(r.belt, r.ball.x!, r.ball.y!)
  IF NOT r.took_gem THEN EXIT SUB
  r.gems += 1
  r.chain = MIN(r.chain + 1, longest_chain)
  r.chain_left = chain_frames
  r.score += r.chain * gem_points
END SUB

SUB count_rows(r AS Run)
  IF row_at(r.belt, r.ball.y! + ball_radius) <= r.rows THEN EXIT SUB
  r.rows += 1
  r.score += row_points
  IF NOT r.belt.endless AND r.rows = r.belt.course.rows THEN r.state = finished
END SUB

' One star for finishing, two with half of the gems, and three with them all.
FUNCTION stars_won(r AS Run)
  LOCAL gems = gems_in(r.belt.course)
  IF r.gems = gems THEN RETURN 3
  IF 2 * r.gems >= gems THEN RETURN 2
  RETURN 1
END FUNCTION
