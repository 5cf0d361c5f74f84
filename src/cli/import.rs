//! `cpc16 import`: other programs' art as the text of sprites and maps.

use std::cell::RefCell;
use std::path::{Path, PathBuf};

use clap::Args;

use crate::assets::import::{Cutting, ImportError, Options, import};
use crate::assets::notation::Excerpt;
use crate::assets::options;
use crate::host::{files, terminal};
use crate::play::session::RunError;

const LARGEST_FILE: usize = 16 << 20;

/// Turn a PNG sheet, an Aseprite file or a Tiled map into SPRITE and MAP blocks
#[derive(Args)]
pub struct Import {
    /// A .png, .aseprite, .ase, .tmx or .tmj file
    file: PathBuf,
    /// The file to write, for a cartridge to INCLUDE
    #[arg(short, long, value_name = "NAME.bas")]
    output: PathBuf,
    /// The name of a picture's sprite, in place of the file's
    #[arg(long)]
    name: Option<String>,
    /// Cut a PNG into frames of this size, in reading order
    #[arg(long, value_name = "WxH", value_parser = parse_size)]
    size: Option<(u32, u32)>,
    /// The pixels round the sheet
    #[arg(long, value_name = "N", default_value_t = 0, requires = "size")]
    margin: u16,
    /// The pixels between frames
    #[arg(long, value_name = "N", default_value_t = 0, requires = "size")]
    gap: u16,
    /// Keep up to 16 colours apart, even where two are nearest to the same one
    #[arg(long)]
    distinct: bool,
    /// Replace the output if it is there already
    #[arg(long)]
    force: bool,
}

impl Import {
    pub fn execute(self) -> Result<(), RunError> {
        let Self { file, output, name, size, margin, gap, distinct, force } = self;
        if !force && output.symlink_metadata().is_ok() {
            let output = output.display();
            return Err(
                format!("{output} is there already; choose another name, or add --force").into()
            );
        }
        let cutting = size.map(|size| Cutting { size, margin: margin.into(), gap: gap.into() });
        let sources = RefCell::new(Vec::new());
        let read_file = |path: &Path| {
            sources.borrow_mut().push(path.to_owned());
            files::read_promptly(path, LARGEST_FILE).map_err(|error| files::cause(&error))
        };
        let done =
            import(&file, &Options { name, cutting, distinct }, &read_file).map_err(|error| {
                match error {
                    ImportError::Unreadable { .. } => error.to_string(),
                    _ => format!("cannot import {}: {error}", file.display()),
                }
            })?;
        if sources.into_inner().iter().any(|source| files::is_same(source, &output)) {
            return Err(
                format!("{} is being imported; choose another output", output.display()).into()
            );
        }
        files::replace(&output, done.text.as_bytes())
            .map_err(|error| files::cannot("write", &output, &error))?;

        let list =
            |lines: &[String]| lines.iter().map(|line| format!("  {line}\n")).collect::<String>();
        let mut report = format!("Wrote {}:\n{}", output.display(), list(&done.contents));
        if !done.losses.is_empty() {
            report += &format!("Not carried over:\n{}", list(&done.losses));
        }
        let name = output.file_name().unwrap_or_default().display();
        terminal::print(&format!(
            "{report}A cartridge beside it uses it with INCLUDE \"{name}\"\n"
        ));
        Ok(())
    }
}

fn parse_size(text: &str) -> Result<(u32, u32), String> {
    let (width, height) = options::size(Excerpt { text, start: 0 }).map_err(|error| error.help)?;
    Ok((width as u32, height as u32))
}
