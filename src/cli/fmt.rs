//! `cpc16 fmt`: gives cartridges one layout.

use std::env;
use std::path::{Path, PathBuf};

use clap::Args;

use crate::cartridge::{LARGEST, text};
use crate::host::folder::names_in;
use crate::host::project::{self, Drafts, Project};
use crate::host::{files, terminal};
use crate::play::session::RunError;
use crate::tools::queries::{self, FormatError};

/// Give a cartridge's files the standard layout
#[derive(Args)]
pub struct Fmt {
    /// A file, or a folder to search for `.bas` files
    #[arg(required = true, value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Change nothing, but name the files that would change, and fail if there are any
    #[arg(long)]
    check: bool,
}

impl Fmt {
    /// A file that fails does not stop the others.
    pub fn execute(self) -> Result<(), RunError> {
        let (mut project, mut has_failed, mut troubles) = (None, false, Vec::new());
        for path in self.paths.iter().flat_map(|path| files_at(path)) {
            match self.tidy(&path, &mut project) {
                Ok(()) => {}
                Err(RunError::Program) => has_failed = true,
                Err(RunError::Usage(trouble)) => troubles.push(trouble),
            }
        }
        match (troubles.is_empty(), has_failed) {
            (false, _) => Err(RunError::Usage(troubles.join("\nerror: "))),
            (true, true) => Err(RunError::Program),
            (true, false) => Ok(()),
        }
    }

    /// `last` is the program of the file before, which this one is likely to share.
    fn tidy(&self, path: &Path, last: &mut Option<Project>) -> Result<(), RunError> {
        let name = path.display();
        let unreadable = |error| files::cannot("read", path, &error);
        let real = path.canonicalize().map_err(unreadable)?;
        let project = match last.take().filter(|project| project.file(&real).is_some()) {
            Some(project) => last.insert(project),
            None => last.insert(
                Project::around(&real, &Drafts::new())
                    .map_err(|reason| format!("cannot format {name}: {reason}"))?,
            ),
        };
        let bytes = files::read(&real, LARGEST).map_err(unreadable)?;
        let written = text::characters(&bytes);
        let tidy = match queries::format(
            &project.model,
            project.file(&real).unwrap_or_default(),
            &written,
        ) {
            Ok(tidy) if tidy == written => return Ok(()),
            Ok(tidy) => tidy,
            Err(refusal) => return explain(path, refusal),
        };
        if self.check {
            let same = written.split('\n').zip(tidy.split('\n')).take_while(|(a, b)| a == b);
            terminal::tell(format_args!("{name}:{}:1: this is not formatted", same.count() + 1));
            return Err(RunError::Program);
        }
        files::overwrite(&real, &text::encode_like(&bytes, &tidy))
            .map_err(|error| files::cannot("write", path, &error))?;
        terminal::print(&format!("Formatted {name}\n"));
        Ok(())
    }
}

fn explain(path: &Path, refusal: FormatError) -> Result<(), RunError> {
    if let FormatError::Syntax(report) = &refusal {
        let here = env::current_dir().map(|it| it.join("").display().to_string());
        let here = here.ok().filter(|folder| folder.len() > 1).unwrap_or_default();
        terminal::tell(report.to_string().replace(&here, ""));
    }
    terminal::tell(format_args!("{} is left alone: {refusal}", path.display()));
    if let FormatError::Listing = refusal { Ok(()) } else { Err(RunError::Program) }
}

/// The path itself, or the BASIC files under it. Hidden ones and links are passed over.
fn files_at(path: &Path) -> Vec<PathBuf> {
    if !path.is_dir() {
        return vec![path.into()];
    }
    let entries = names_in(path).into_iter().map(|name| path.join(name));
    entries
        .filter(|it| !it.is_symlink() && (it.is_dir() || project::is_basic(it)))
        .flat_map(|entry| files_at(&entry))
        .collect()
}
