//! Snapshots and what rests on them: rewind, recordings, captures and reloading.

use std::fs;
use std::io::Cursor;
use std::thread::sleep;
use std::time::Duration;

use cpc16::{Cartridge, Console, Input, Options};
use rand::RngExt;

use crate::support::{Conversation, Random, Run, Sandbox, repository, seeded};

const COUNTER: &str = "DO\n n% += 1\n LOCATE 1, 1 : PRINT n%; \"  \"\n FRAME\nLOOP";

/// Its picture and sound depend on the seed, the saves and every input.
const DOODLE: &str = "visits = FETCH(\"visits\") + 1 : STORE \"visits\", visits
    DO
      x = (x + JOY(0) + visits + MOUSEX) MOD 320
      trail$ = RIGHT$(trail$ + INKEY$, 20)
      CIRCLEFILL x, RND * 200, 4, RND * 15
      LOCATE 1, 1 : PRINT trail$; x
      IF JOY(0) AND RND < 0.2 THEN SOUND 129, 100 + x, 5, 12
      FRAME
    LOOP";

const CONTROLS: [&str; 6] = ["left", "z", "q", "pad1.up", "pad1.b", "space"];

fn random_line(random: &mut Random, controls: &[&str]) -> String {
    let control = controls[random.random_range(0..controls.len())];
    match random.random_range(0..5) {
        0 | 1 => format!("hold {control}"),
        2 | 3 => format!("release {control}"),
        _ => format!("point {} 9", random.random_range(0..320)),
    }
}

#[test]
fn a_snapshot_runs_on_to_the_same_frames_and_samples() {
    let listing = "10 SOUND 1,100+RND*99+JOY(0),3:PRINT INKEY$;:DRAW RND*640,RND*400:GOTO 10";
    for (seed, source) in (0..6).zip([DOODLE, listing].into_iter().cycle()) {
        let random = &mut seeded(seed);
        let mut input = || Input::parse(&random_line(random, &CONTROLS)).unwrap();
        let inputs: Vec<_> = (0..60).map(|_| input()).collect();
        let (before, after) = inputs.split_at(5 + 7 * seed as usize);
        let run_on = |console: &mut Console, inputs: &[Input]| -> Vec<_> {
            inputs
                .iter()
                .map(|input| (console.step(input).samples, console.pixels().to_vec()))
                .collect()
        };
        let cartridge = Cartridge::from_text(source).unwrap();
        let mut options = Options::default();
        options.seed = seed;
        let mut console = Console::new(&cartridge, options).unwrap();
        run_on(&mut console, before);
        let mut snapshot = console.clone();
        let original = run_on(&mut console, after);
        assert!(original.iter().any(|(samples, _)| samples.iter().any(|&sample| sample != 0)));
        assert!(original == run_on(&mut snapshot, after), "seed {seed}");
    }
}

fn count_after(script: &str) -> u32 {
    let script = format!("{script}\nrelease f8\nwait 1");
    Run::source(COUNTER).script(&script).finish().ok().screen.trim().parse().unwrap()
}

#[test]
fn rewind_goes_back_at_double_speed_for_half_a_minute() {
    assert_eq!(count_after("wait 100\nhold f8\nwait 20"), 61);
    assert_eq!(
        count_after("wait 100\nhold f8\nwait 20\nrelease f8\nwait 10\nhold f8\nwait 20"),
        31
    );
    assert_eq!(count_after("wait 10\nhold f8\nwait 20"), 1);
    assert!((340..=401).contains(&count_after("wait 2200\nhold f8\nwait 1100")));
}

#[test]
fn rewind_keeps_the_saves() {
    let source = "DO : n += 1 : STORE \"best\", MAX(n, FETCH(\"best\"))
        LOCATE 1, 1 : PRINT n; FETCH(\"best\") : FRAME : LOOP";
    let run = Run::source(source).script("wait 80\nhold f8\nwait 30\nrelease f8\nwait 1").finish();
    assert_eq!(run.ok().screen, " 21  80\n");
}

/// Runs with these arguments, and gives the last picture and all the sound.
fn outcome(sandbox: &Sandbox, arguments: &str) -> (Vec<u8>, Vec<u8>) {
    sandbox.cpc16(&format!("{arguments} --headless --screenshot o.png --wav o.wav")).ok();
    (sandbox.read("o.png"), sandbox.read("o.wav"))
}

#[test]
fn a_recording_plays_back_the_same_through_the_shell() {
    let shell = ["f8", "escape", "down", "enter", "f12"];
    for seed in 0..4 {
        let random = &mut seeded(seed);
        let mut script = String::from("wait 9\ntap escape\ntap down\ntap enter\nwait 9\n");
        for _ in 0..30 {
            let line = random_line(random, &[&CONTROLS[..], &shell].concat());
            script += &format!("{line}\nwait {}\n", random.random_range(0..9));
        }
        let sandbox = Sandbox::new();
        sandbox.write("g/main.bas", DOODLE).write("s.txt", script);
        sandbox.cpc16("g --headless --frames 1 --data-dir d").ok();
        let original = outcome(&sandbox, "g --input s.txt --data-dir d --record r.txt");
        assert!(outcome(&sandbox, "./g --input r.txt --data-dir other") == original, "seed {seed}");
        fs::remove_dir_all(sandbox.path("g")).unwrap();
        assert!(outcome(&sandbox, "r.txt --data-dir other") == original, "seed {seed}");
        assert!(!sandbox.path("other").exists());
    }
}

#[test]
fn a_recording_says_when_its_cartridge_has_changed() {
    let sandbox = Sandbox::new();
    sandbox.write("a.bas", "PRINT #8, 1").cpc16("a.bas --headless --record r.txt").ok();
    assert_eq!(sandbox.cpc16("a.bas --headless --input r.txt").ok().stderr, "");
    sandbox.write("a.bas", "PRINT #8, 2");
    assert_eq!(sandbox.cpc16("a.bas --headless --input r.txt").fails(0, "changed").stdout, " 2 \n");
    assert_eq!(sandbox.cpc16("r.txt --headless").ok().stdout, " 1 \n");
}

#[test]
fn the_first_recording_format_still_plays_and_others_are_refused() {
    let recording = fs::read_to_string(repository("tests/fixtures/recording-1.txt")).unwrap();
    let play = |text: &str| Run::cartridge("r").file("r", text).finish();
    assert_eq!(play(&recording).ok().screen, "? Ada\nAda-42\n");
    play(&recording.replace("recording 1", "recording 3")).fails(2, "version 3");
    play(&recording[..recording.find("\nplay").unwrap()]).fails(2, "cut short");
    play(&recording.replace("\nplay", "A\nplay")).fails(2, "damaged");
}

#[test]
fn a_recording_cannot_ask_too_much_of_one_frame_or_of_its_opening() {
    let sandbox = Sandbox::new();
    sandbox.write("a.bas", "DO : FRAME : LOOP");
    sandbox.cpc16("a.bas --headless --frames 1 --record r.txt").ok();
    let recording = String::from_utf8(sandbox.read("r.txt")).unwrap();
    let play =
        |more: String| sandbox.write("r.txt", recording.clone() + &more).cpc16("r.txt --headless");
    let cartridge = recording.lines().find(|line| line.starts_with("cartridge ")).unwrap();
    let (_, data) = cartridge.rsplit_once(' ').unwrap();
    let reload = format!("reload {data}\n");
    for line in [&reload, "restart\n", "menu\n"] {
        play(format!("{}wait 1\n", line.repeat(32)).repeat(2)).ok();
        play(format!("{line}wait 0\n").repeat(33)).fails(2, "one frame has at most 32");
    }

    // Only the first few are unpacked before the run, but every one is refused at its own line.
    for (reloads, printed) in [(1, ""), (20, "begun\n")] {
        let line = recording.lines().count() + reloads + 2;
        let run = play(format!("echo begun\n{}reload AAAA\n", reload.repeat(reloads)));
        assert_eq!(
            run.fails(2, &format!("r.txt:{line}:1: the recorded cartridge")).stdout,
            printed
        );
    }
}

#[test]
fn a_mangled_recording_gives_a_run_or_a_message() {
    let recording = fs::read(repository("tests/fixtures/recording-1.txt")).unwrap();
    let random = &mut seeded(1);
    let sandbox = Sandbox::new();
    for _ in 0..40 {
        let mut mangled = recording.clone();
        let at = random.random_range(0..mangled.len() - 9);
        let filler = [&b"\""[..], b"\\", b"\n", b" -1 ", b"99999999999999999999", b"\xFF", b""];
        let filler = filler[random.random_range(0..filler.len())].iter().copied();
        mangled.splice(at..at + random.random_range(0..9), filler);
        let run = sandbox.write("r.txt", mangled).cpc16("r.txt --headless --frames 30");
        assert!(
            run.status == 0 || (run.status > 0 && run.stderr.contains("r.txt")),
            "{}",
            run.stderr
        );
    }
}

#[test]
fn a_strangers_recording_writes_no_files() {
    let sandbox = Sandbox::new();
    let recording = fs::read_to_string(repository("tests/fixtures/recording-1.txt")).unwrap();
    sandbox.write("r.txt", recording + "shot planted.png\n").cpc16("r.txt --headless").ok();
    assert!(!sandbox.path("planted.png").exists());
}

/// The images in a GIF, and its length in hundredths of a second.
fn gif_length(bytes: &[u8]) -> (u32, u32) {
    let mut decoder = gif::DecodeOptions::new().read_info(bytes).unwrap();
    assert_eq!((decoder.width(), decoder.height()), (640, 400));
    let (mut images, mut length) = (0, 0);
    while let Some(image) = decoder.read_next_frame().unwrap() {
        (images, length) = (images + 1, length + u32::from(image.delay));
    }
    (images, length)
}

#[test]
fn a_gif_lasts_as_long_as_the_run() {
    let gif =
        |source| Run::source(source).frames(60).args(["--gif", "a.gif"]).finish().file("a.gif");
    assert!(matches!(gif_length(&gif(COUNTER)), (30..=31, 100..=102)));
    assert_eq!(gif_length(&gif("DO : FRAME : LOOP")), (1, 100));
}

#[test]
fn a_wav_holds_notes_that_outlast_the_program() {
    let wav = Run::source("SOUND 1, 142, 100, 15").args(["--wav", "a.wav"]).finish().file("a.wav");
    let reader = hound::WavReader::new(Cursor::new(wav)).unwrap();
    assert_eq!((reader.spec().bits_per_sample, reader.spec().sample_rate), (16, 44_100));
    assert!((44_000..50_000).contains(&reader.duration()), "{}", reader.duration());
}

#[test]
fn hotkeys_save_a_screenshot_and_the_last_fifteen_seconds() {
    let source = "DO : n% += 1 : LOCATE 1, 1 : PRINT n% \\ 60 : FRAME : LOOP";
    let setup = Run::cartridge("a.bas").file("a.bas", source).args(["--data-dir", "d"]);
    let run = setup.script("wait 1000\ntap f12\nexpect \"a-1.png\"\ntap f9").finish().ok();
    assert!(
        run.screen.contains("a-1.gif") && run.file("d/captures/a-1.png").starts_with(b"\x89PNG")
    );
    assert!(matches!(gif_length(&run.file("d/captures/a-1.gif")).1, 1500..=1555));
}

/// Saves a file, and gives the screen a frame later.
pub fn edit(sandbox: &Sandbox, console: &mut Conversation, path: &str, text: &str) -> String {
    sandbox.write(path, text);
    sleep(Duration::from_millis(80));
    console.say("wait 1\nscreen")
}

#[test]
fn a_saved_file_is_reloaded_and_the_recording_follows() {
    let sandbox = Sandbox::new();
    let main = "INCLUDE \"art.bas\"\nDO : n% += 1 : SPRITE dot, 0, 100 : c% = PIXEL(0, 100)
        CLS : PRINT n%; c% : FRAME : LOOP";
    let art = |colour| format!("SPRITE dot\n{colour}\nEND SPRITE");
    sandbox.write("g/main.bas", main).write("g/art.bas", art("3"));
    let mut console = sandbox.converse("g --record r.txt");
    assert_eq!(console.say("wait 10\nscreen"), " 10  3\n");
    assert_eq!(edit(&sandbox, &mut console, "g/art.bas", &art("4")), " 11  4\n");
    assert!(edit(&sandbox, &mut console, "g/art.bas", &art("z")).contains("art.bas:"));
    assert_eq!(edit(&sandbox, &mut console, "g/art.bas", &art("6")), " 12  6\n");
    let with_more = format!("' More.\n\nSPRITE first\n1\nEND SPRITE\n{}", art("7"));
    assert_eq!(edit(&sandbox, &mut console, "g/art.bas", &with_more), " 13  7\n");
    assert_eq!(edit(&sandbox, &mut console, "g/art.bas", &art("8")), " 14  8\n");
    assert!(edit(&sandbox, &mut console, "g/art.bas", "INCLUDE \"new.bas\"").contains("art.bas:1"));
    assert_eq!(edit(&sandbox, &mut console, "g/new.bas", &art("5")), " 1  5\n");
    assert_eq!(
        edit(&sandbox, &mut console, "g/main.bas", &main.replace("+= 1", "+= 2")),
        " 2  5\n"
    );
    console.finish().ok();
    assert_eq!(sandbox.cpc16("r.txt --headless --screen-text -").ok().stdout, " 2  5\n");
}

#[test]
fn the_library_runs_past_any_number_of_exports() {
    let source = "FOR n = 1 TO 3 : EXPORT \"a.txt\", \"text\" : NEXT : PRINT \"done\"";
    let cartridge = Cartridge::from_text(source).unwrap();
    let mut console = Console::new(&cartridge, Options::default()).unwrap();
    for _ in 0..3 {
        console.step(&Input::default());
    }
    assert_eq!(console.screen_text(), "done\n");
}

#[test]
fn a_frames_input_is_script_lines_that_take_no_time() {
    assert_eq!(Input::parse("# Nothing yet.\n\n"), Ok(Input::default()));
    assert_eq!(Input::parse("HOLD W # Up.\npoint 1 2"), Input::parse("hold w\npoint 1 2"));
    assert!(Input::parse("hold w\nwait 3").unwrap_err().contains("`wait`"));
    assert!(Input::parse("hold nothing").unwrap_err().contains("not a key"));
}

#[test]
fn a_replay_shows_a_notice_in_the_same_frame() {
    let sandbox = Sandbox::new();
    sandbox.write("main.bas", "DO : FRAME : LOOP").write("keys.txt", "wait 2\ntap f12\nwait 9");
    sandbox.cpc16("main.bas --headless --input keys.txt --record r.txt --gif live.gif").ok();
    sandbox.cpc16("r.txt --headless --gif replay.gif").ok();
    assert!(sandbox.read("live.gif") == sandbox.read("replay.gif"));
}
