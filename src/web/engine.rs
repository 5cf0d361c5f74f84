//! The part of a web page that is the same for every game.

use crate::share::page::escape;

const PLAYER: &[u8] = include_bytes!("player.wasm.lzma");
const LICENCES: &str = include_str!("licences.txt");
const STYLE: &str = include_str!("page/page.css");
const MARKUP: &str = include_str!("page/console.html");

/// They become one module, so each comes after those that it imports.
const SCRIPTS: [&str; 11] = [
    include_str!("page/dom.js"),
    include_str!("page/lzma.js"),
    include_str!("page/machine.js"),
    include_str!("page/screen.js"),
    include_str!("page/speaker.js"),
    include_str!("page/clock.js"),
    include_str!("page/keyboard.js"),
    include_str!("page/pointers.js"),
    include_str!("page/gamepads.js"),
    include_str!("page/tools.js"),
    include_str!("page/main.js"),
];

/// How the lines start that a page does without: imports and comments.
const LEFT_OUT: [&str; 5] = ["import ", "//", "/**", "* ", "*/"];

/// What follows a page's [cover](crate::share::page::cover).
pub fn html() -> String {
    let lines = SCRIPTS.into_iter().flat_map(|script| script.split_inclusive('\n'));
    let is_needed = |line: &&str| !LEFT_OUT.iter().any(|start| line.starts_with(start));
    let script: String = lines.map(|line| line.trim_start_matches(' ')).filter(is_needed).collect();
    let (licences, player) = (escape(LICENCES), base85(PLAYER));
    format!(
        r#"<div id="engine">
<style>
{STYLE}</style>
{MARKUP}<dialog id="licences"><pre>{licences}</pre></dialog>
<script id="player" type="application/octet-stream">{player}</script>
<script type="module">
{script}</script>
</div>
"#
    )
}

/// Five digits from `(` up for each four bytes, which is 6% less than base 64. `~` stands for `<`,
/// which could end the element. The last four are filled up with zeros.
fn base85(bytes: &[u8]) -> String {
    let word = |four: &[u8]| four.iter().rev().fold(0, |word, &byte| word << 8 | u32::from(byte));
    let digits = |word: u32| (0..5).rev().map(move |place| (word / 85_u32.pow(place) % 85) as u8);
    let character = |digit| if b'(' + digit == b'<' { '~' } else { char::from(b'(' + digit) };
    bytes.chunks(4).map(word).flat_map(digits).map(character).collect()
}
