//! The campaign's stages, lives and bonus fruit.

use cpc16::{Input, State};

use super::player::{Player, with_driver};

/// Lets the computer's snake play each stage until it clears it, and prints what it met on the way.
const EVERY_STAGE: &str = r#"
mode = campaign
FOR stage = 0 TO UBOUND(stages)
  tries = 0 : ripened = 0
  DO
    tries += 1 : lives = start_lives
    ASSERT tries < 10, stages(stage).name$
    open_round
    ASSERT flood(apple.x, apple.y, 9999, Segment{x = -1}) = empty_cells, "a floor in one piece"
    first_pace = stage_pace() : steps = 0
    DO
      steer_rival snakes(0), 0
      play_step : steps += 1
      IF bonus.fresh > 0 AND bonus.fresh = bonus.freshest THEN ripened += 1
    LOOP UNTIL round_is_over() OR steps > 50 * quota   ' It can end up chasing its tail.
    IF NOT round_is_over() THEN snakes(0).crashed = TRUE
    slow_steps = 0
    settle_round
  LOOP WHILE snakes(0).crashed
  PRINT #8, stages_cleared(); ripened > 0; stage_pace() < first_pace; match_is_over()
NEXT
stage = UBOUND(stages)
show_game 0
draw_banner
"#;

#[test]
fn every_stage_can_be_cleared_and_has_bonus_fruit_and_a_rising_pace() {
    let mut console = with_driver(EVERY_STAGE);
    let mut printed = String::new();
    while console.state() == State::Running && console.frames() < 20_000 {
        printed += &console.step(&Input::default()).printed;
    }
    assert!(console.error().is_none(), "{}", console.error().unwrap());
    let found: Vec<i32> = printed.split_whitespace().map(|word| word.parse().unwrap()).collect();
    let expected: Vec<_> = (1..=12).flat_map(|n| [n, -1, -1, -i32::from(n == 12)]).collect();
    assert_eq!(found, expected);
    assert!(console.screen_text().contains("ALL STAGES CLEAR"));
}

#[test]
fn the_third_crash_ends_the_campaign() {
    let mut player = Player::after("pad1.right pad1.a");
    player.expect("STAGE 1 of 12").expect("APPLES 0/6");
    for standing in ["2 lives left", "Last life"] {
        player.until(standing, 300).expect_no("GAME OVER").tap_each("pad1.a");
    }
    player.until("GAME OVER", 300).tap_each("pad1.a").expect("STAGE 1 of 12");
}

#[test]
fn the_mouse_alone_starts_and_leaves_a_campaign() {
    let mut player = Player::new(1);
    player.click(230, 100).expect("STAGE 1").click(40, 196).expect("Carry on");
    player.click(160, 116).expect("DUEL FOR TWO");
}
