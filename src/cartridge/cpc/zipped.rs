//! Finds what to run in a zip: its discs, or else its tapes, or else its listings.

use super::error::OpenError;
use super::media::{self, Media, folder_of, label_of};
use super::zip::Member;
use super::{ListingFile, loose, neighbours, start};
use crate::cartridge::{MAIN, path};
use crate::machine::disc::{CAPACITY, Kind, Volume};

pub fn open(name: &str, zip: &[u8], asked: Option<&str>) -> Result<ListingFile, OpenError> {
    let mut media = Media::default();
    let members = media.unzip(zip)?;
    if members.iter().any(|member| media::is_volume(&member.bytes)) {
        media.add_members(&members)?;
        return start::choose(media.volumes, name, asked.or(media.start.as_deref()));
    }
    let programs = programs(&members);
    let is_called = |member: &Member, name: &str| {
        [member.file_name(), label_of(&member.path)].iter().any(|it| path::is_alike(it, name))
    };
    let called = |name| programs.iter().find(|member| is_called(member, name));
    let chosen = match (asked, programs.as_slice()) {
        (_, []) => return Err(media::nothing_to_run(&members)),
        (Some(asked), _) => members.iter().find(|member| is_called(member, asked)),
        (None, [only]) => Some(*only),
        (None, _) => called(label_of(name)).or_else(|| called(MAIN)).copied(),
    };
    if let Some(member) = chosen {
        let listing = loose(member.file_name(), &member.bytes, &folder_of(member, &members));
        let listing = listing.map_err(|error| error.within(&member.path))?;
        return listing.ok_or_else(|| OpenError::NotAProgram(member.file_name().into()));
    }
    let files = neighbours::gather_all(&folder_of(programs[0], &members));
    start::choose(vec![Volume::of_folder(&files)], name, asked).map_err(|error| match error {
        // Their names are too long for a disc, or they have a document's extension.
        OpenError::NoProgram(_) => {
            OpenError::SeveralPrograms(programs.iter().map(|it| it.file_name().into()).collect())
        }
        other => other,
    })
}

/// The likeliest programs: notes can look like a listing, and machine code may have a loader.
fn programs(members: &[Member]) -> Vec<&Member> {
    #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
    enum Rank {
        Basic,
        MachineCode,
        OtherText,
    }
    let rank = |member: &Member| {
        let bytes = Some(&member.bytes).filter(|bytes| bytes.len() <= CAPACITY)?;
        Some(match ListingFile::of_file(bytes).ok()??.program.kind {
            Kind::Text if !path::has_extension(&member.path, &["bas"]) => Rank::OtherText,
            Kind::Text | Kind::Basic => Rank::Basic,
            Kind::Binary => Rank::MachineCode,
        })
    };
    let ranked: Vec<_> = members.iter().filter_map(|it| Some((rank(it)?, it))).collect();
    let best = ranked.iter().map(|&(rank, _)| rank).min();
    ranked.into_iter().filter(|&(rank, _)| Some(rank) == best).map(|(_, it)| it).collect()
}
