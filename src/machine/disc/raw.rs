//! Files as machine code opens them: of any kind, and with every byte as it is stored.

use super::stream::{END_MARK, Reader};
use super::{Disc, DiscError, File, Kind, Name, Output};
use crate::machine::saves::Saves;

/// The part of a header that a program is shown.
const SHOWN: usize = 64;
const RECORD: usize = 128;
const TYPE: usize = 18;
const TEXT_TYPE: u8 = 0x16;

impl Disc {
    /// Gives the file's header, which for a text is made up.
    pub fn open_any_input(&mut self, saves: &Saves, name: &[u8]) -> Result<Vec<u8>, DiscError> {
        if self.input.is_some() {
            return Err(DiscError::AlreadyOpen);
        }
        let (header, bytes) = self.read_as(saves, name, |name, stored| {
            if File::has_header(stored) {
                return Some((stored[..SHOWN].to_vec(), File::decode(stored)?.bytes));
            }
            // A CPC ends a text with the mark, unless it fills its last record.
            let lacks_mark = !stored.len().is_multiple_of(RECORD) && !stored.ends_with(&[END_MARK]);
            let bytes = stored.iter().copied().chain(lacks_mark.then_some(END_MARK));
            Some((text_header(name), bytes.collect()))
        })?;
        self.input = Some(Reader::new(bytes));
        Ok(header)
    }

    /// Puts this on the disc under the output file's name, in place of what was written to that.
    pub fn close_output_as(&mut self, saves: &mut Saves, file: &File) -> Result<(), DiscError> {
        let Output { user, name, .. } = self.output.take().ok_or(DiscError::NotOpen)?;
        let name = self.with_usual_extension(name, file.kind);
        self.area(user).replace(saves, &name, file.encode(&name))
    }

    pub fn abandon_output(&mut self) {
        self.output = None;
    }
}

fn text_header(name: &Name) -> Vec<u8> {
    let mut header = File { kind: Kind::Binary, ..File::text([]) }.encode(name);
    header.truncate(SHOWN);
    header[TYPE] = TEXT_TYPE;
    header
}
