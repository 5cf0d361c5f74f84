//! The window's icon, which is the picture of `packaging/cpc16.svg`.

#[rustfmt::skip]
const ART: [&[u8; 16]; 16] = [
    b" .............. ",
    b"................",
    b"................",
    b"...YYYY..YYYYY..",
    b"..YY..YY.YYYYY..",
    b"..YY..YY.YYYYY..",
    b"..YY.....YYYYY..",
    b"..YY..YY.YYYYY..",
    b"..YY..YY.YYYYY..",
    b"...YYYY..YYYYY..",
    b"................",
    b"................",
    b"..RRRRGGGGBBBB..",
    b"..RRRRGGGGBBBB..",
    b"................",
    b" .............. ",
];

/// A square of ARGB pixels, row by row.
pub fn pixels(side: usize) -> impl Iterator<Item = u32> {
    (0..side * side).map(move |at| match ART[at / side * 16 / side][at % side * 16 / side] {
        b'.' => 0xff00_0080,
        b'Y' => 0xffff_ff00,
        b'R' => 0xffff_0000,
        b'G' => 0xff00_ff00,
        b'B' => 0xff00_80ff,
        _ => 0,
    })
}
