//! A cartridge's ways to read pads, keys and the mouse, by name.

use crate::basic::fault::Fault;
use crate::basic::service::{Call, Cost, Outcome, Reply};
use crate::basic::signature::{Objection, Validator};
use crate::charset;
use crate::firmware::{Builtin, Dialects, Run};
use crate::machine::Machine;
use crate::machine::input::{Button, Control, KEYPAD, Key, MouseButton, Pad, Query, Rumble, code};

const LONGEST_RUMBLE_FRAMES: i64 = 600;

const PAD_NAMES: Validator = |name| pad_buttons(name).err();
const KEY_NAMES: Validator = |name| keys(name).err();
const MOUSE_NAMES: Validator = |name| mouse_buttons(name).err();

const fn builtin(
    usage: &'static str,
    units: u64,
    summary: &'static str,
    example: &'static str,
    run: Run,
) -> Builtin {
    Builtin {
        usage,
        dialects: Dialects::Cartridge,
        cost: Cost::units(units),
        summary,
        example,
        run,
        ..Builtin::PLAIN
    }
}

pub const BUILTINS: &[Builtin] = &[
    builtin(
        "HELD(button$ [, pad%]) AS INTEGER",
        6,
        "Is true while a button is down: \"up\", \"down\", \"left\", \"right\", \"a\", \"b\", \"x\", \"y\", \
            \"l\", \"r\", \"select\" or \"any\". The pad is 1 to 4, or 0 for any; 1 if left out.",
        "x = 160\nIF HELD(\"left\") THEN x -= 2\nPLOT x, 100, 1",
        |machine, call| ask_pad(machine, call, Query::Held),
    ).validated_by(PAD_NAMES),
    builtin(
        "PRESSED(button$ [, pad%]) AS INTEGER",
        6,
        "Is true for the one frame in which a pad's button goes down.",
        "IF PRESSED(\"a\") THEN PRINT \"jump\"\nIF PRESSED(\"a\", 2) THEN PRINT \"player 2 jumps\"",
        |machine, call| ask_pad(machine, call, Query::Pressed),
    ).validated_by(PAD_NAMES),
    builtin(
        "REPEATED(button$ [, pad%]) AS INTEGER",
        6,
        "Is true when a pad's button goes down, again after 16 frames, then every 5: for menus and cursors.",
        "row% = 1\nIF REPEATED(\"down\") THEN row% += 1\nPRINT row%",
        |machine, call| ask_pad(machine, call, Query::Repeated),
    ).validated_by(PAD_NAMES),
    builtin(
        "STICKX[(pad%)] AS REAL",
        4,
        "Gives a pad's stick from -1 (left) to 1 (right). With the stick at rest, the D-pad gives -1 or 1. \
            Pad 0 is whichever is pushed furthest.",
        "PLOT 160 + 50 * STICKX, 100 + 50 * STICKY, 1",
        |machine, call| axis(machine, call, 0, [Button::Left, Button::Right]),
    ),
    builtin(
        "STICKY[(pad%)] AS REAL",
        4,
        "Gives a pad's stick from -1 (up) to 1 (down). With the stick at rest, the D-pad gives -1 or 1. \
            Pad 0 is whichever is pushed furthest.",
        "PLOT 160 + 50 * STICKX(2), 100 + 50 * STICKY(2), 3",
        |machine, call| axis(machine, call, 1, [Button::Up, Button::Down]),
    ),
    builtin(
        "PLUGGED[(pad%)] AS INTEGER",
        1,
        "Is true while a pad is plugged in. The keys that double as pad 1 do not count.",
        "IF NOT PLUGGED(2) THEN PRINT \"Player 2: use WASD\"",
        |machine, call| Ok(machine.controls.is_plugged(one_pad(call, 0)?).into()),
    ),
    builtin(
        "RUMBLE strength, frames% [, pad%]",
        4,
        "Shakes a pad, with a strength from 0 to 1, for up to 600 frames. Pad 0 is all of them.",
        "RUMBLE 0.6, 12",
        rumble,
    ),
    builtin(
        "KEYFOR$(button$)",
        6,
        "Gives the name of the key that doubles as a button of pad 1, or \"\" if none does. \
            The player can change these keys in the pause menu.",
        "PRINT \"Press \"; UPPER$(KEYFOR$(\"a\")); \" to jump\"",
        key_for,
    ).validated_by(PAD_NAMES),
    builtin(
        "BUTTONFOR$(character$)",
        12,
        "Gives the button of pad 1 whose key types this character from INKEY$, or \"\" if it is no such key's.",
        "key$ = INKEY$\nIF BUTTONFOR$(key$) = \"\" THEN PRINT key$;",
        button_for,
    ),
    builtin(
        "KEYHELD(key$) AS INTEGER",
        20,
        "Is true while a key is down: \"w\", \"1\", \"space\", \"enter\", \"shift\", \"f1\" and so on, or \"any\".",
        "IF KEYHELD(\"shift\") THEN PRINT \"run\" ELSE PRINT \"walk\"",
        |machine, call| ask_key(machine, call, Query::Held),
    ).validated_by(KEY_NAMES),
    builtin(
        "KEYPRESSED(key$) AS INTEGER",
        20,
        "Is true for the one frame in which a key goes down. It leaves the character for INKEY$.",
        "IF PRESSED(\"a\") OR KEYPRESSED(\"enter\") THEN PRINT \"start\"",
        |machine, call| ask_key(machine, call, Query::Pressed),
    ).validated_by(KEY_NAMES),
    builtin(
        "KEYREPEATED(key$) AS INTEGER",
        20,
        "Is true when a key goes down, again after 16 frames, then every 5.",
        "IF KEYREPEATED(\"pagedown\") THEN PRINT \"next page\"",
        |machine, call| ask_key(machine, call, Query::Repeated),
    ).validated_by(KEY_NAMES),
    builtin(
        "MOUSEX AS INTEGER",
        1,
        "Gives the mouse's pixel across the screen, 0 to 319.",
        "CIRCLE MOUSEX, MOUSEY, 3, 4",
        |machine, _| Ok(Reply::Int(machine.controls.mouse.x.into())),
    ),
    builtin(
        "MOUSEY AS INTEGER",
        1,
        "Gives the mouse's pixel down the screen, 0 to 199.",
        "PRINT \"row\"; MOUSEY \\ 8 + 1",
        |machine, _| Ok(Reply::Int(machine.controls.mouse.y.into())),
    ),
    builtin(
        "MOUSEMOVED AS INTEGER",
        1,
        "Is true in a frame in which the mouse has moved.",
        "IF MOUSEMOVED THEN PRINT MOUSEX; MOUSEY",
        |machine, _| Ok(machine.controls.mouse.moved.into()),
    ),
    builtin(
        "MOUSEHELD[(button$)] AS INTEGER",
        4,
        "Is true while a mouse button is down: \"left\" (if left out), \"right\", \"middle\" or \"any\".",
        "IF MOUSEHELD THEN PLOT MOUSEX, MOUSEY, 1",
        |machine, call| ask_mouse(machine, call, Query::Held),
    ).validated_by(MOUSE_NAMES),
    builtin(
        "MOUSEPRESSED[(button$)] AS INTEGER",
        4,
        "Is true for the one frame in which a mouse button goes down.",
        "IF MOUSEPRESSED(\"right\") THEN CLS",
        |machine, call| ask_mouse(machine, call, Query::Pressed),
    ).validated_by(MOUSE_NAMES),
    builtin(
        "MOUSEWHEEL AS INTEGER",
        1,
        "Gives the clicks that the wheel has turned in this frame; down the page is positive.",
        "top% = 0\ntop% += MOUSEWHEEL\nPRINT top%",
        |machine, _| Ok(Reply::Int(machine.controls.mouse.wheel.into())),
    ),
];

fn ask_pad(machine: &mut Machine, call: &mut Call, query: Query) -> Outcome {
    let buttons = pad_buttons(call.text(0))?;
    let pads = pads(call, 1)?.iter();
    let controls = pads.flat_map(|&pad| buttons.iter().map(move |&it| Control::Pad(pad, it)));
    ask_any(machine, controls, query)
}

fn ask_key(machine: &mut Machine, call: &mut Call, query: Query) -> Outcome {
    ask_any(machine, keys(call.text(0))?.iter().map(|&key| Control::Key(key)), query)
}

fn ask_mouse(machine: &mut Machine, call: &mut Call, query: Query) -> Outcome {
    let buttons = mouse_buttons(if call.given(0) { call.text(0) } else { b"left" })?;
    ask_any(machine, buttons.iter().map(|&button| Control::Mouse(button)), query)
}

fn key_for(machine: &mut Machine, call: &mut Call) -> Outcome {
    let key_bindings = machine.controls.key_bindings();
    let key = pad_buttons(call.text(0))?.iter().find_map(|&button| key_bindings[button as usize]);
    Ok(Reply::Text(key.map_or("", Key::name).into()))
}

fn button_for(machine: &mut Machine, call: &mut Call) -> Outcome {
    let &[character] = call.text(0) else { return Ok(Reply::Text(Vec::new())) };
    let key_bindings = machine.controls.key_bindings();
    let button = Button::ALL.iter().find(|&&button| {
        key_bindings[button as usize].is_some_and(|key| has_typed(machine, key, character))
    });
    Ok(Reply::Text(button.map_or("", |button| button.name()).into()))
}

/// Whether a character is this key's. The keypad shares its characters with other keys, so one of
/// its keys counts only while it is down.
fn has_typed(machine: &mut Machine, key: Key, character: u8) -> bool {
    const ARROWS: [Key; 4] = [Key::Up, Key::Down, Key::Left, Key::Right];
    if key >= Key::Keypad0 {
        return KEYPAD.get(key as usize - Key::Keypad0 as usize) == Some(&character)
            && machine.controls.ask(Control::Key(key), Query::Held);
    }
    match character {
        // Plain, then with Shift.
        code::UP..code::CONTROL_UP => key == ARROWS[usize::from(character - code::UP) % 4],
        _ => Key::typing(character).is_some_and(|(typist, _)| typist == key),
    }
}

fn pad_buttons(name: &[u8]) -> Result<&'static [Button], Objection> {
    named(name, Button::ALL, Button::named).map_err(|name| Objection {
        help: match Key::named(&name) {
            Some(_) => "for a key, use KEYHELD or KEYPRESSED".into(),
            None => format!("the buttons are {}", Button::names()),
        },
        message: format!("a pad has no button \"{name}\""),
    })
}

fn keys(name: &[u8]) -> Result<&'static [Key], Objection> {
    named(name, Key::ALL, Key::named).map_err(|name| {
        let likeness =
            |key: &&Key| (strsim::jaro(&name.to_lowercase(), key.name()) * 1000.0) as i32;
        let help = match Key::ALL.iter().max_by_key(likeness).filter(|key| likeness(key) > 800) {
            Some(key) => format!("did you mean \"{}\"?", key.name()),
            None => "keys have names like \"w\", \"1\", \"enter\", \"space\" and \"f1\"".into(),
        };
        Objection { message: format!("there is no key \"{name}\""), help }
    })
}

fn mouse_buttons(name: &[u8]) -> Result<&'static [MouseButton], Objection> {
    named(name, MouseButton::ALL, MouseButton::named).map_err(|name| Objection {
        message: format!("the mouse has no button \"{name}\""),
        help: format!("the buttons are {}", MouseButton::names()),
    })
}

fn ask_any(
    machine: &mut Machine,
    controls: impl Iterator<Item = Control>,
    query: Query,
) -> Outcome {
    let answers = controls.filter(|&control| machine.controls.ask(control, query));
    Ok((answers.count() > 0).into())
}

/// The one of `all` with this name, or all of them for "any". The error is the name, fit to show.
fn named<T: PartialEq>(
    name: &[u8],
    all: &'static [T],
    look_up: fn(&str) -> Option<T>,
) -> Result<&'static [T], String> {
    let name = &name[..name.len().min(24)];
    if name.eq_ignore_ascii_case(b"any") {
        return Ok(all);
    }
    let found = str::from_utf8(name).ok().and_then(look_up);
    let found = found.and_then(|found| all.iter().find(|&known| *known == found));
    found
        .map(std::slice::from_ref)
        .ok_or_else(|| name.iter().map(|&c| charset::decode(c)).collect())
}

fn pads(call: &Call, index: usize) -> Result<&'static [Pad], Fault> {
    let number = if call.given(index) { call.int_in(index, "the pad", 0..=4)? } else { 1 };
    Ok(if number == 0 { &Pad::ALL } else { &Pad::ALL[number as usize - 1..number as usize] })
}

fn one_pad(call: &Call, index: usize) -> Result<Pad, Fault> {
    let number = if call.given(index) { call.int_in(index, "the pad", 1..=4)? } else { 1 };
    Ok(Pad::ALL[number as usize - 1])
}

fn axis(machine: &mut Machine, call: &mut Call, axis: usize, sides: [Button; 2]) -> Outcome {
    let pushes = pads(call, 0)?.iter().map(|&pad| {
        let tilt = machine.controls.tilt(pad).axes()[axis];
        let [back, forth] =
            sides.map(|side| machine.controls.ask(Control::Pad(pad, side), Query::Held));
        if tilt == 0.0 { f64::from(forth) - f64::from(back) } else { tilt }
    });
    let further = |most: f64, push: f64| if push.abs() > most.abs() { push } else { most };
    Ok(Reply::Real(pushes.fold(0.0, further)))
}

fn rumble(machine: &mut Machine, call: &mut Call) -> Outcome {
    let strength = call.real(0).clamp(0.0, 1.0) as f32;
    let frames = call.int(1).clamp(0, LONGEST_RUMBLE_FRAMES) as u32;
    let milliseconds = frames * 1000 / call.dialect.frames_per_second();
    for &pad in pads(call, 2)? {
        machine.controls.rumble(Rumble { pad, strength, milliseconds });
    }
    Ok(Reply::Done)
}
