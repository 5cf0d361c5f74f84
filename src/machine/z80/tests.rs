//! Checks the processor against plain arithmetic and the CPC's table of timings.

use super::Register::{A, B, F};
use super::flag::{CARRY, HALF_CARRY, PARITY, SIGN, SUBTRACT, ZERO};
use super::{Bus, Pair, Stop, TRAP, Z80};

struct Board {
    ram: Vec<u8>,
    interrupts: bool,
}

impl Board {
    fn with(code: &[u8]) -> Self {
        let mut ram = code.to_vec();
        ram.resize(0x1_0000, 0);
        Self { ram, interrupts: false }
    }
}

impl Bus for Board {
    fn read(&self, address: u16) -> u8 {
        self.ram[usize::from(address)]
    }

    fn write(&mut self, address: u16, byte: u8) {
        self.ram[usize::from(address)] = byte;
    }

    fn input(&mut self, _: u16) -> u8 {
        0xFF
    }

    fn output(&mut self, _: u16, _: u8) {}

    fn interrupts(&self) -> bool {
        self.interrupts
    }

    fn acknowledge_interrupt(&mut self) {
        self.interrupts = false;
    }
}

fn step(cpu: &mut Z80, board: &mut Board) {
    cpu.run(board, cpu.clock + 1);
}

#[test]
fn sums_and_differences_set_the_flags_that_plain_arithmetic_gives() {
    for (opcode, sign) in [(0x88, 1), (0x98, -1)] {
        let mut board = Board::with(&[opcode]);
        for case in 0..0x2_0000_u32 {
            let [a, b, carry, _] = case.to_le_bytes();
            let mut cpu = Z80::default();
            (cpu[A], cpu[B], cpu[F]) = (a, b, carry);
            step(&mut cpu, &mut board);
            let work = |read: fn(u8) -> i32| read(a) + sign * (read(b) + i32::from(carry));
            let result = work(i32::from);
            assert_eq!(cpu[A], result as u8);
            let expected = [
                (CARRY, !(0..256).contains(&result)),
                (HALF_CARRY, !(0..16).contains(&work(|byte| (byte % 16).into()))),
                (PARITY, !(-128..128).contains(&work(|byte| byte.cast_signed().into()))),
                (ZERO, result as u8 == 0),
                (SIGN, result as u8 >= 128),
                (SUBTRACT, sign < 0),
            ];
            for (flag, set) in expected {
                assert_eq!(cpu.has(flag), set, "flag {flag} of {opcode:X} on {a}, {b}, {carry}");
            }
        }
    }
}

#[test]
fn daa_makes_sums_and_differences_decimal() {
    let packed = |number: i32| (number / 10 * 16 + number % 10) as u8;
    for (opcode, sign) in [(0x80, 1), (0x90, -1)] {
        let mut board = Board::with(&[opcode, 0x27]);
        for (a, b) in (0..10_000).map(|case| (case / 100, case % 100)) {
            let mut cpu = Z80::default();
            (cpu[A], cpu[B]) = (packed(a), packed(b));
            cpu.run(&mut board, 2);
            let result = a + sign * b;
            let expected = (packed(result.rem_euclid(100)), !(0..100).contains(&result));
            assert_eq!((cpu[A], cpu.has(CARRY)), expected);
        }
    }
}

#[test]
fn pairs_are_subtracted_with_the_borrow() {
    let mut board = Board::with(&[0xED, 0x52]);
    let edges = [0, 1, 0xFF, 0x100, 0xFFF, 0x7FFF, 0x8000, 0xFFFF_u16];
    for (hl, de) in edges.into_iter().flat_map(|hl| edges.map(|de| (hl, de))) {
        let mut cpu = Z80::default();
        cpu.set_pair(Pair::HL, hl);
        cpu.set_pair(Pair::DE, de);
        cpu[F] = CARRY;
        step(&mut cpu, &mut board);
        let signed = i32::from(hl.cast_signed()) - i32::from(de.cast_signed()) - 1;
        assert_eq!(cpu.pair(Pair::HL), signed as u16);
        assert_eq!((cpu.has(CARRY), cpu.has(ZERO)), (hl <= de, signed as u16 == 0));
        assert_eq!(cpu.has(PARITY), i16::try_from(signed).is_err());
    }
}

/// The flags are clear and BC is 0, so NZ holds and the block instructions repeat.
#[test]
fn instructions_take_the_microseconds_that_a_cpc_gives_them() {
    let timings: [(u32, &[&[u8]]); 7] = [
        (1, &[&[0x00], &[0x41], &[0x80], &[0xD9], &[0xF3], &[0xFB], &[0xE9], &[0xEB]]),
        (2, &[&[0x06], &[0x7E], &[0x03], &[0xCB, 0], &[0xED, 0x44], &[0x28], &[0xC8], &[0xF9]]),
        (3, &[&[0x01], &[0x09], &[0x34], &[0xC1], &[0xC3], &[0x18], &[0xC9], &[0xD3], &[0xCC]]),
        (4, &[&[0xC5], &[0xFF], &[0x3A], &[0xED, 0x42], &[0xED, 0x78], &[0x10], &[0xC0]]),
        (5, &[&[0xCD], &[0x22], &[0xDD, 0x7E], &[0xED, 0xA0], &[0xED, 0xA3], &[0xED, 0x6F]]),
        (6, &[&[0xE3], &[0xED, 0x43], &[0xDD, 0x36], &[0xFD, 0xCB, 0, 0x46], &[0xED, 0xB0]]),
        (7, &[&[0xDD, 0xCB, 0, 0xC6], &[0xDD, 0xE3]]),
    ];
    for (micros, instructions) in timings {
        for code in instructions {
            let mut cpu = Z80::default();
            step(&mut cpu, &mut Board::with(code));
            assert_eq!(cpu.clock, micros, "{code:02X?}");
        }
    }
}

#[test]
fn a_vectored_interrupt_wakes_a_halt() {
    // im 2: ld a,&20: ld i,a: ei: halt
    let mut board = Board::with(&[0xED, 0x5E, 0x3E, 0x20, 0xED, 0x47, 0xFB, 0x76]);
    board.ram[0x20FF..][..2].copy_from_slice(&[0x00, 0x30]);
    board.ram[0x3000..][..2].fill(TRAP);
    let mut cpu = Z80::default();
    assert_eq!(cpu.run(&mut board, 100), Stop::Deadline);
    board.interrupts = true;
    assert_eq!(cpu.run(&mut board, 200), Stop::Trap(0x3000));
    assert_eq!((cpu.clock, board.read(cpu.sp)), (109, 8));
}

#[test]
fn memory_full_of_prefixes_still_meets_the_deadline() {
    let mut cpu = Z80::default();
    assert_eq!(cpu.run(&mut Board::with(&[0xDD; 0x1_0000]), 100_000), Stop::Deadline);
    assert_eq!(cpu.clock, 100_000);
}
