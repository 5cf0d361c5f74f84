//! Turns a program's SPRITE, MAP and TUNE blocks into art and music in the machine.

use std::collections::HashMap;
use std::sync::Arc;

use super::notation::{Excerpt, NotationError};
use super::quota::ArtQuota;
use super::sheet::{Cutting, Sheet};
use super::{map, sprite, tune};
use crate::basic::asset::{Asset, AssetKind};
use crate::basic::diagnostic::Diagnostic;
use crate::basic::source::{Sources, Span};
use crate::machine::Machine;
use crate::machine::art::{Map, Piece, Sprite};

use crate::machine::sound::Tune;
use crate::wording::nearest;

type ReadFile<'a> = &'a dyn Fn(&str) -> Result<Arc<[u8]>, String>;

/// Loading gives up after this many mistakes.
const MOST_MISTAKES: usize = 100;

/// Replaces the machine's assets, unless they have mistakes. It may be a running machine.
pub fn load(
    machine: &mut Machine,
    assets: &[Asset],
    sources: &Sources,
    read_file: ReadFile,
) -> Vec<Diagnostic> {
    let mut loader = Loader {
        sources,
        read_file,
        quota: ArtQuota::default(),
        sheets: HashMap::new(),
        sprites: HashMap::new(),
        maps: HashMap::new(),
        diagnostics: Vec::new(),
        warnings: Vec::new(),
    };
    let count = assets.iter().map(|asset| asset.number).max().unwrap_or(0);
    let (mut pieces, mut tunes) = (vec![None; count], vec![None; count]);
    // Sprites go first, so that a map's legend can name one that is written after it.
    for kind in AssetKind::ALL {
        for asset in assets.iter().filter(|asset| asset.kind == kind) {
            let index = asset.number - 1;
            match kind {
                _ if loader.diagnostics.len() >= MOST_MISTAKES => break,
                AssetKind::Sprite => pieces[index] = loader.sprite(asset).map(Piece::Sprite),
                AssetKind::Map => pieces[index] = loader.map(asset).map(Piece::Map),
                AssetKind::Tune => tunes[index] = loader.tune(asset),
            }
        }
    }
    if loader.diagnostics.is_empty() {
        machine.art.replace(pieces);
        machine.sound.set_tunes(tunes);
    }
    loader.diagnostics.extend(loader.warnings.into_iter().take(MOST_MISTAKES));
    loader.diagnostics.sort_by_key(|diagnostic| diagnostic.span);
    loader.diagnostics
}

struct Loader<'a> {
    sources: &'a Sources,
    read_file: ReadFile<'a>,
    quota: ArtQuota,
    /// By path, so that a file is decoded once however many sprites it holds.
    sheets: HashMap<&'a str, Sheet>,
    /// By name, with its asset index; `None` for one with mistakes.
    sprites: HashMap<&'a str, Option<(usize, Sprite)>>,
    /// Likewise, those read so far.
    maps: HashMap<&'a str, Option<Map>>,
    diagnostics: Vec<Diagnostic>,
    warnings: Vec<Diagnostic>,
}

impl<'a> Loader<'a> {
    fn sprite(&mut self, asset: &'a Asset) -> Option<Sprite> {
        let [name, options, body] = self.parts(asset);
        let sprite = match &asset.file {
            Some((path, span)) => {
                let cutting = self.cut(path, self.excerpt(*span), name, options);
                cutting.map_err(Vec::from).map(|Cutting { sprite, warning }| {
                    self.warnings
                        .extend(warning.map(|it| diagnostic(asset, it, Diagnostic::warning)));
                    sprite
                })
            }
            None => sprite::parse(name, options, body, &mut self.quota),
        };
        let sprite = self.report(asset, sprite);
        self.sprites.insert(&asset.name, sprite.clone().map(|it| (asset.number - 1, it)));
        sprite
    }

    fn cut(
        &mut self,
        path: &'a str,
        place: Excerpt,
        name: Excerpt,
        options: Excerpt,
    ) -> Result<Cutting, NotationError> {
        if !self.sheets.contains_key(path) {
            let help = "name a PNG file in the cartridge's folder";
            let png = (self.read_file)(path).map_err(|reason| place.error(reason, help))?;
            let sheet = Sheet::decode(&png, place, &mut self.quota)?;
            self.sheets.insert(path, sheet);
        }
        self.sheets[path].cut(name, options, &mut self.quota)
    }

    fn map(&mut self, asset: &'a Asset) -> Option<Map> {
        let [name, options, body] = self.parts(asset);
        let legend = |name: Excerpt| find_sprite(&self.sprites, name);
        let lender = |name: Excerpt| find_map(&self.maps, name);
        let map = match &asset.file {
            Some((_, span)) => Err(not_from_a_file(self.excerpt(*span))),
            None => map::parse(name, options, body, &legend, &lender, &mut self.quota),
        };
        let map = self.report(asset, map);
        self.maps.insert(&asset.name, map.clone());
        map
    }

    fn tune(&mut self, asset: &Asset) -> Option<Tune> {
        let [name, options, body] = self.parts(asset);
        let tune = match (&asset.file, options.words().next()) {
            (Some((_, span)), _) => Err(not_from_a_file(self.excerpt(*span))),
            (_, Some(word)) => {
                let message = format!("unexpected {}", word.quoted());
                Err(word.error(message, "the notes start on the next line").into())
            }
            _ => tune::parse(name, body),
        };
        self.report(asset, tune)
    }

    fn parts(&self, asset: &Asset) -> [Excerpt<'a>; 3] {
        [asset.name_span, asset.options, asset.body].map(|span| self.excerpt(span))
    }

    fn excerpt(&self, span: Span) -> Excerpt<'a> {
        Excerpt { text: self.sources.text(span), start: span.start as usize }
    }

    fn report<T>(&mut self, asset: &Asset, result: Result<T, Vec<NotationError>>) -> Option<T> {
        let diagnostic = |mistake| diagnostic(asset, mistake, Diagnostic::error);
        result
            .map_err(|mistakes| self.diagnostics.extend(mistakes.into_iter().map(diagnostic)))
            .ok()
    }
}

fn diagnostic(
    asset: &Asset,
    error: NotationError,
    new: fn(Span, String) -> Diagnostic,
) -> Diagnostic {
    new(Span::new(asset.name_span.file, error.range), error.message).help(error.help)
}

fn find_sprite(
    sprites: &HashMap<&str, Option<(usize, Sprite)>>,
    name: Excerpt,
) -> Result<(usize, Sprite), NotationError> {
    let wanted = name.text.to_ascii_lowercase();
    match sprites.get(wanted.as_str()) {
        Some(Some(sprite)) => Ok(sprite.clone()),
        Some(None) => Err(name.error(format!("{} has mistakes", name.quoted()), "mend it first")),
        None => {
            let help = match nearest(&wanted, sprites.keys().copied(), 2) {
                Some(known) => format!("did you mean `{known}`?"),
                None => "name a SPRITE block, or write NONE for a tile that is not drawn".into(),
            };
            Err(name.error(format!("there is no sprite called {}", name.quoted()), help))
        }
    }
}

fn find_map(maps: &HashMap<&str, Option<Map>>, name: Excerpt) -> Result<Map, NotationError> {
    match maps.get(name.text.to_ascii_lowercase().as_str()) {
        Some(Some(map)) => Ok(map.clone()),
        Some(None) => Err(name.error(format!("{} has mistakes", name.quoted()), "mend it first")),
        None => {
            let message = format!("there is no map called {} above this one", name.quoted());
            Err(name.error(message, "a map can share the legend of any that comes before it"))
        }
    }
}

fn not_from_a_file(file: Excerpt) -> Vec<NotationError> {
    let help = "write it as a block; INCLUDE can keep the block in a file of its own";
    file.error("only a sprite can come FROM a file", help).into()
}
