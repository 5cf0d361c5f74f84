//! What Windows needs of the files that are made for it.

/// Where a program's first header says that its second is, and where that has the subsystem.
const SECOND_HEADER_AT: usize = 0x3C;
const SUBSYSTEM_AT: usize = 92;
const WINDOWED: u8 = 2;

/// Marks a Windows program as one that needs no console window. Any other is left alone.
pub fn open_no_console(program: &mut [u8]) {
    let start = program.get(SECOND_HEADER_AT..).and_then(<[u8]>::first_chunk).copied();
    let start = start.filter(|_| program.starts_with(b"MZ")).map(u32::from_le_bytes);
    let header = start.and_then(|start| program.get_mut(start as usize..));
    let header = header.filter(|header| header.starts_with(b"PE\0\0"));
    if let Some(subsystem) = header.and_then(|header| header.get_mut(SUBSYSTEM_AT)) {
        *subsystem = WINDOWED;
    }
}

/// Whether Windows takes this file name for a device, as it does whatever the extension.
pub fn names_a_device(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or_default().trim_end().to_ascii_lowercase();
    let port = stem.strip_suffix(|it: char| it.is_ascii_digit());
    ["con", "prn", "aux", "nul", "conin$", "conout$"].contains(&&*stem)
        || port.is_some_and(|port| ["com", "lpt"].contains(&port))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_windows_program_loses_its_console() {
        let mut program = [3; 200];
        program[SECOND_HEADER_AT..][..8].copy_from_slice(b"\x40\0\0\0PE\0\0");
        let mut other = program;
        program[..2].copy_from_slice(b"MZ");
        open_no_console(&mut program);
        open_no_console(&mut other);
        assert_eq!([program[0x40 + 92], other[0x40 + 92]], [2, 3]);
    }

    #[test]
    fn devices_are_known_in_any_case_and_with_any_extension() {
        assert!(["CON.BAS", "nul", "Com1.bin", "LPT9"].into_iter().all(names_a_device));
        assert!(!["CONSOLE.BAS", "COM.BAS", "COM10", "A.CON"].into_iter().any(names_a_device));
    }
}
