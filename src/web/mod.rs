//! The console in a browser: the pure session compiled to WebAssembly, under a page of plain
//! JavaScript in `page/`.
//!
//! `packaging/player.sh` builds [`player`] into `player.wasm.lzma`. The command has only
//! [`engine`], which puts that file in a page.

#[cfg(feature = "cli")]
pub mod engine;
#[cfg(web_player)]
mod player;
