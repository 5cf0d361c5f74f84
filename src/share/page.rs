//! A game, or the whole console, as one web page that fetches nothing.
//!
//! A page is its [`cover`], which this writes, and then the engine: the player and its scripts,
//! which are the same in every page. So a page can make another from its own engine.

use base64::Engine;
use base64::prelude::BASE64_STANDARD as BASE64;
use image::RgbImage;
use image::codecs::png::{CompressionType, FilterType, PngEncoder};

use crate::cartridge::archive::Archive;
use crate::cartridge::seal::put_field;
use crate::cartridge::{Cartridge, Header, Origin};

/// Lets the page reach nothing but itself.
const POLICY: &str = "default-src 'none'; img-src data:; style-src 'unsafe-inline'; \
    script-src 'unsafe-inline' 'unsafe-eval'";

/// What a page plays. It is read only by the player that travels with it, so it has no version.
pub enum Contents {
    Game(Cartridge),
    /// With all the files of `roms/`, which the player does not hold.
    Console(Archive),
}

const GAME: &[u8] = b"game";
const BUNDLED_GAME: &[u8] = b"bundled";
const CONSOLE: &[u8] = b"console";

impl Contents {
    fn to_bytes(&self) -> Vec<u8> {
        let (kind, name, archive) = match self {
            Self::Game(game) if matches!(game.origin(), Origin::Bundled(_)) => {
                (BUNDLED_GAME, game.name(), game.archive())
            }
            Self::Game(game) => (GAME, game.name(), game.archive()),
            Self::Console(roms) => (CONSOLE, String::new(), roms),
        };
        let mut bytes = Vec::new();
        for field in [kind, name.as_bytes(), &archive.to_bytes()] {
            put_field(&mut bytes, field);
        }
        bytes
    }

    #[cfg(web_player)]
    pub fn from_bytes(mut bytes: &[u8]) -> Option<Self> {
        let mut field = || crate::cartridge::seal::take_field(&mut bytes).ok();
        let (kind, name) = (field()?, str::from_utf8(field()?).ok()?);
        let archive = Archive::from_bytes(field()?).ok()?;
        let origin = match kind {
            CONSOLE => return Some(Self::Console(archive)),
            BUNDLED_GAME => Origin::Bundled(name.into()),
            _ => Origin::Recorded { name: name.into(), prefix: String::new() },
        };
        archive.open(origin).ok().map(Self::Game)
    }
}

/// The first part of a page: all that is not its engine.
pub fn cover(header: &Header, label: &RgbImage, contents: &Contents) -> String {
    let [title, author, description] =
        [&header.title, &header.author, &header.description].map(|it| escape(it));
    let label = BASE64.encode(png(label));
    let contents = BASE64.encode(contents.to_bytes());
    format!(
        r#"<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="{POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
<title>{title}</title>
<meta name="author" content="{author}">
<meta name="description" content="{description}">
<link rel="icon" href="data:,">
<div id="cover">
<img alt="A cassette" src="data:image/png;base64,{label}">
<h1>{title}</h1>
<p>{description}</p>
<p id="invitation">Click, tap or press a key to play</p>
</div>
<script id="contents" type="application/octet-stream">{contents}</script>
"#
    )
}

/// Text as it may stand in an element or in a quoted attribute.
pub fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

fn png(image: &RgbImage) -> Vec<u8> {
    let mut png = Vec::new();
    let encoder =
        PngEncoder::new_with_quality(&mut png, CompressionType::Best, FilterType::NoFilter);
    image.write_with_encoder(encoder).expect("memory takes any write");
    png
}
