//! Programs and blocks of memory on the disc: `LOAD`, `SAVE`, `RUN`, `CHAIN` and `MERGE`.

use super::editing::line_range;
use super::interpreter::{Interpreter, NextStep, word};
use super::session::USUAL_ZONE;
use crate::basic::fault::{ErrorCode, Fault};
use crate::basic::service::{Call, Cost, Outcome, Reply};
use crate::firmware::disc::drive;
use crate::listing::syntax::operation::Filing;
use crate::listing::syntax::{DIRECT_COMMAND, PROGRAM_START, TokenisedProgram, lines_of};
use crate::listing::text::program_text;
use crate::machine::disc::{File, Kind};

/// For each use of the drive, which is far quicker than a real one, and for each byte.
const DRIVE: Cost = Cost::new(20_000, 100_000);
const UNITS_PER_BYTE: u64 = 20;

/// The program in a file.
fn program_in(file: &File) -> Result<TokenisedProgram, Fault> {
    let mut program = TokenisedProgram::default();
    match file.kind {
        Kind::Basic => program = TokenisedProgram::from_image(&file.bytes),
        Kind::Text => program.enter_text(&file.bytes)?,
        Kind::Binary => return Err(Fault::new(ErrorCode::FILE_TYPE, "it is not a BASIC program")),
    }
    Ok(program)
}

impl Interpreter<'_> {
    pub(super) fn filing(&mut self, operation: Filing, call: &mut Call) -> Outcome {
        call.charge(DRIVE);
        self.machine.disc.abandon_files();
        match operation {
            Filing::Load => match self.read_file(call)? {
                file if file.kind == Kind::Binary => self.load_block(&file, call.optional_int(1)),
                file => self.load_program(&file).and_then(|()| self.leave(NextStep::Ready)),
            },
            Filing::Run => {
                let file = self.read_file(call)?;
                self.load_program(&file)?;
                self.run_from(PROGRAM_START)
            }
            Filing::Merge => {
                let mut program = self.program();
                program.merge(program_in(&self.read_file(call)?)?);
                self.clear();
                self.replace_program(&program.image())?;
                self.leave(NextStep::Ready)
            }
            Filing::Chain => {
                let program = program_in(&self.read_file(call)?)?;
                self.machine.text.zone = USUAL_ZONE;
                self.chain(&program, call)
            }
            Filing::ChainMerge => {
                let mut program = self.program();
                program.delete(line_range(call, 2));
                program.merge(program_in(&self.read_file(call)?)?);
                self.chain(&program, call)
            }
            Filing::Save | Filing::SaveProtected => {
                let bytes = self.program().image().into();
                let protected = operation == Filing::SaveProtected;
                let file =
                    File { kind: Kind::Basic, protected, load: PROGRAM_START, entry: 0, bytes };
                self.write_file(&file, call)
            }
            Filing::SaveText => {
                let program = self.program();
                let lines =
                    program.list(0..=u16::MAX).flat_map(|line| line.into_iter().chain(*b"\r\n"));
                self.write_file(&File::text(lines.collect::<Vec<_>>()), call)
            }
            Filing::SaveBinary => {
                let (load, entry) = (word(call, 1), word(call, 3));
                let byte = |offset| self.machine.peek(load.wrapping_add(offset));
                let bytes = (0..word(call, 2)).map(byte).collect();
                let file = File { kind: Kind::Binary, protected: false, load, entry, bytes };
                self.write_file(&file, call)
            }
        }
    }

    /// A text is taken for a listing, in any of the forms that one comes in.
    fn read_file(&mut self, call: &mut Call) -> Result<File, Fault> {
        let mut file = drive(self.machine, |disc, saves| disc.read(saves, call.text(0)))?;
        call.charge(Cost::units(file.bytes.len() as u64 * UNITS_PER_BYTE));
        if file.kind == Kind::Text {
            file.bytes = program_text(&file.bytes).into();
        }
        Ok(file)
    }

    fn write_file(&mut self, file: &File, call: &mut Call) -> Outcome {
        call.charge(Cost::units(file.bytes.len() as u64 * UNITS_PER_BYTE));
        drive(self.machine, |disc, saves| disc.write(saves, call.text(0), file))?;
        Ok(Reply::Done)
    }

    /// A tokenised program is loaded as it is, with whatever hides in or after its lines.
    pub(super) fn load_program(&mut self, file: &File) -> Result<(), Fault> {
        let image = match file.kind {
            Kind::Basic => file.bytes.to_vec(),
            Kind::Text => program_in(file)?.image(),
            Kind::Binary => return self.load_binary_program(file),
        };
        let (size, room) = (image.len(), usize::from(self.state.workspace.top() - PROGRAM_START));
        if size > room {
            let detail = format!("the program takes {size} bytes, and there are {room}");
            return Err(Fault::new(ErrorCode::MEMORY_FULL, detail));
        }
        self.new_program()?;
        self.replace_program(&image)
    }

    fn load_block(&mut self, file: &File, address: Option<i64>) -> Outcome {
        let start = address.map_or(file.load, |address| address as u16);
        let end = usize::from(start) + file.bytes.len();
        let clear_of_basic =
            start >= self.state.workspace.lowest_load() || end <= DIRECT_COMMAND.into();
        if !clear_of_basic || end > usize::from(u16::MAX) + 1 {
            let detail = format!("the file loads at &{start:04X}, and must fit above HIMEM");
            return Err(Fault::new(ErrorCode::MEMORY_FULL, detail));
        }
        // A CPC moves its strings out of the way, and then back over whatever was loaded there.
        let strings = self.state.workspace.strings();
        for (address, &byte) in (start..=u16::MAX).zip(&*file.bytes) {
            if !strings.contains(&address) {
                self.machine.poke(address, byte);
            }
        }
        self.state.processor.look_for_patches(self.machine);
        Ok(Reply::Done)
    }

    fn chain(&mut self, program: &TokenisedProgram, call: &Call) -> Outcome {
        let image = program.image();
        self.replace_program(&image)?;
        let start = match word(call, 1) {
            0 => Some(PROGRAM_START),
            number => lines_of(&image).find(|line| line.number == number).map(|line| line.address),
        };
        let missing = || Fault::new(ErrorCode::NO_SUCH_LINE, word(call, 1).to_string());
        self.leave(NextStep::Go(start.ok_or_else(missing)?))
    }
}
