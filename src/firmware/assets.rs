//! Hands a program's sprites, maps and tunes to the parts of the machine that use them.
