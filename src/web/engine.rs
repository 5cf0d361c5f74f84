//! The part of a web page that is the same for every game.

use base64::Engine;
use base64::prelude::BASE64_STANDARD as BASE64;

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
    let (licences, player) = (escape(LICENCES), BASE64.encode(PLAYER));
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
