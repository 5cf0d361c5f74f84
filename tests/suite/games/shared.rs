//! The BASIC library in `roms/lib`, used as a cartridge would use it.

use crate::support::{Run, Sandbox};

const FILES: [&str; 11] = [
    "actions", "controls", "dialog", "effects", "entry", "grid", "menu", "moves", "pause",
    "scores", "title",
];

/// A cartridge that runs `setup`, and then `each_frame` with the controls in `c`.
fn cartridge(setup: &str, each_frame: &str) -> String {
    let includes = FILES.map(|name| format!("INCLUDE \"lib/{name}.bas\"\n")).concat();
    let game_loop = format!("DO\nread_controls c\n{each_frame}\nFRAME\nLOOP");
    format!("DEFINT a-z\n{includes}DIM c AS Controls\n{setup}\n{game_loop}\n")
}

/// The script's lines are parted by commas.
fn play(setup: &str, each_frame: &str, script: &str) -> Run {
    Run::source(cartridge(setup, each_frame)).script(&script.replace(", ", "\n")).finish().ok()
}

#[test]
fn each_file_stands_alone() {
    for name in FILES.iter().chain(&["attempt", "colours", "music", "sounds", "text"]) {
        let run = Run::source(format!("INCLUDE \"lib/{name}.bas\"")).finish().ok();
        assert_eq!(run.stderr, "");
    }
}

#[test]
fn a_press_counts_once_and_typed_letters_are_not_buttons() {
    let report = r#"IF c.dx THEN PRINT #8, ">";
        IF c.confirm THEN PRINT #8, "!";
        IF c.cancel THEN PRINT #8, "?";"#;
    let script = "tap right, tap pad1.right, tap z, tap pad3.a, tap x, tap pad1.b, tap enter";
    assert_eq!(play("", report, script).stdout.trim(), ">>!!??!");
    assert_eq!(play("c.typing = TRUE", report, script).stdout.trim(), ">>!?!");
    assert_eq!(play("c.pad = 3", report, "tap pad2.a, tap pad3.b").stdout.trim(), "?");
}

#[test]
fn a_second_reading_in_one_frame_repeats_no_button() {
    let count = "IF c.confirm OR c.click THEN PRINT #8, \"!\";";
    let twice = format!("{count}\nread_controls c\n{count}");
    assert_eq!(play("", &twice, "tap pad1.a, tap mouse.left, tap z").stdout.trim(), "!!!");
}

#[test]
fn a_menu_is_worked_in_every_way() {
    let run = play(
        "DIM m AS Menu : make_menu m, \"One|Two|Three\", 10",
        "n = menu_choice(m, c) : draw_menu m\nIF n THEN PRINT #8, number$(n);",
        "tap enter, tap up, tap pad1.a, tap 2, tap 4, tap pad2.down, tap down, tap space, \
        point 160 92, tap mouse.left, point 5 5, tap mouse.left",
    );
    assert_eq!(run.stdout.trim(), "13212");
    assert!(run.screen.contains("2 Two") && run.screen.contains("3 Three"), "{}", run.screen);
}

#[test]
fn a_grid_cursor_stops_or_wraps_and_follows_the_mouse() {
    let grid = "DIM g AS Grid : make_grid g, 10, 20, 3, 3, 16";
    let report = "IF grid_picked(g, c) THEN PRINT #8, number$(g.column); number$(g.row); \" \";";
    let script = "tap left, tap left, tap enter, point 57 20, tap mouse.left, point 58 20, \
        tap mouse.left, tap pad1.down, tap pad1.a";
    assert_eq!(play(grid, report, script).stdout.trim(), "01 20 21");
    assert_eq!(play(&format!("{grid} : g.wraps = TRUE"), report, script).stdout.trim(), "21 20 21");
}

#[test]
fn a_line_is_typed_or_spelled_with_the_pad() {
    let run = play(
        "DIM e AS Entry : make_entry e, 3, \"abcz\" : c.typing = TRUE",
        "spell_entry e, c\nIF line_entered(e, c) THEN PRINT #8, e.text$ : e.text$ = \"\"",
        "type \"\\nz9abc\", tap backspace, tap enter, tap pad1.up, tap pad1.up, tap pad1.right, \
        tap pad1.down, tap pad1.right, tap pad1.left, tap enter",
    );
    assert_eq!(run.stdout, "ZA\nBZ\n");
}

#[test]
fn scores_keep_their_order_and_initials_across_runs() {
    let show = "edit_initials s, c : draw_scores s, 1, 1, white, yellow, blue";
    let sandbox = Sandbox::new();
    let run = |scores: &str, script: &str| {
        let add = |points| format!("add_score s, {points}\n");
        let added: String = scores.split(' ').map(add).collect();
        let setup = format!("DIM s AS Scores : load_scores s, \"game\"\n{added}");
        sandbox.write("main.bas", cartridge(&setup, show)).write("s.txt", script);
        let command = "run main.bas --headless --data-dir data --input s.txt --screen-text -";
        sandbox.cpc16(command).ok().stdout.split_whitespace().collect::<Vec<_>>().join(" ")
    };
    let script = "type \"w\"\nwait 30\ntype \"ad\"\ntap pad1.up";
    assert_eq!(run("10 0 30 20", script), "1 YOU 30 2 ADV 20 3 YOU 10 4 --- - 5 --- -");
    assert_eq!(run("30 5 40 1", "wait 2"), "1 ADV 40 2 YOU 30 3 ADV 30 4 ADV 20 5 YOU 10");
}

#[test]
fn times_rank_lowest_first_and_junk_is_an_empty_table() {
    for junk in ["\"12.5\"", "\"1ABC1E9999999\"", "\"9ABC000000001\"", "STRING$(999, 255)"] {
        let setup = format!(
            "DIM s AS Scores : STORE \"t.scores\", {junk} : load_times s, \"t\"
            ASSERT s.count = 0, \"empty\" : add_score s, 187 : add_score s, 65"
        );
        let screen = play(&setup, "draw_scores s, 1, 1, white, white, blue", "wait 1").screen;
        assert!(screen.starts_with("1 YOU      1:05\n2 YOU      3:07\n"), "{screen}");
    }
}

#[test]
fn text_is_readable_in_panels_and_prompts() {
    let setup = r#"draw_panel 10, 1, 22, 3, sky, black : centre_text 2, "GAME OVER", white, black
        prompt_line 5, "[A] again  [B] menu", white, yellow, red"#;
    let screen = play(setup, "", "wait 1").screen;
    assert!(screen.contains(" GAME OVER "), "{screen}");
    assert_eq!(screen.lines().nth(4), Some("            A again  B menu"));
}

#[test]
fn effects_run_their_course_and_leave_the_random_numbers_alone() {
    let effects = r#"DIM p AS Sparks, k AS Shake : k.strength = 24 : burst p, 9, 9, 500, 2, "41"
        ASSERT p.count = 96, "full"
        FOR i = 1 TO 40 : run_sparks p : run_shake k : NEXT
        ASSERT p.count = 0 AND k.x = 0 AND k.y = 0, "over""#;
    let random = |setup: &str| play(setup, "PRINT #8, RND : END", "wait 5").stdout;
    assert_eq!(random(effects), random(""));
    for (effect, whites) in [("fade 0", 0), ("fade 4", 1), ("fade 16", 4), ("wipe 16", 4)] {
        let run = play(&format!("{effect}, white"), "", "wait 1");
        let count = run.picture().pixels().filter(|pixel| pixel.0 == [255; 3]).count();
        assert_eq!(count, whites * 640 * 400 / 4, "{effect}");
    }
}

#[test]
fn a_key_and_its_button_ask_for_the_same_action() {
    let report = "IF asked_action(c) THEN PRINT #8, action_name$(c, asked_action(c)); \" \";";
    let script = "tap h, tap pad1.y, tap u, tap pad1.l, tap r, tap pad2.r, tap tab, \
        tap pad1.select, tap m, tap pad1.x, tap q";
    assert_eq!(play("", report, script).stdout.trim(), "H Y U L R R TAB SEL M X");
}

#[test]
fn a_dialog_is_dismissed_by_going_back_or_by_a_click_outside() {
    let run = play(
        "DIM m AS Menu : make_menu m, \"One|Two\", 10",
        "n = dialog_choice(m, c) : draw_dialog m, \"MENU\"\nIF n THEN PRINT #8, number$(n); \" \";",
        "tap 2, tap pad1.b, tap tab, point 160 58, tap mouse.left, point 5 5, tap mouse.left",
    );
    assert_eq!(run.stdout.trim(), "2 -1 -1 -1");
}

#[test]
fn music_plays_its_tunes_in_turn_until_it_is_switched_off() {
    let run = play(
        "INCLUDE \"lib/music.bas\"\nplay_music [sfx_win, sfx_lose]",
        "IF c.confirm THEN switch_music : PRINT #8, music_label$()
        IF MUSICPLAYING AND NOT was THEN PRINT #8, \"tune\"
        was = MUSICPLAYING",
        "wait 800, tap enter, wait 800",
    );
    assert_eq!(run.stdout, "tune\ntune\ntune\nMusic: off\n");
}
