//! What is known of a pad: gilrs's mapping, with the signs that gilrs drops.
//!
//! An SDL mapping such as `dpup:-a1,dpdown:+a1` gives each end of an axis its own job, and
//! `lefty:a1~` turns one over. gilrs keeps one job for each axis and no sign, so the line is read
//! again here. gilrs still says which of the device's elements the line's `a1` is.

use gilrs::{Axis, Button as Native, Gamepad, Gilrs, MappingSource};

use super::element;
use crate::machine::input::Button;
use crate::play::pads::{Element, Mapping, Model, Source};

/// SDL's name, gilrs's and ours.
const BUTTONS: [(&str, Native, Button); 15] = [
    ("dpup", Native::DPadUp, Button::Up),
    ("dpdown", Native::DPadDown, Button::Down),
    ("dpleft", Native::DPadLeft, Button::Left),
    ("dpright", Native::DPadRight, Button::Right),
    ("a", Native::South, Button::A),
    ("b", Native::East, Button::B),
    ("x", Native::West, Button::X),
    ("y", Native::North, Button::Y),
    ("leftshoulder", Native::LeftTrigger, Button::L),
    ("lefttrigger", Native::LeftTrigger2, Button::L),
    ("rightshoulder", Native::RightTrigger, Button::R),
    ("righttrigger", Native::RightTrigger2, Button::R),
    ("start", Native::Start, Button::Start),
    ("guide", Native::Mode, Button::Start),
    ("back", Native::Select, Button::Select),
];

const AXES: [(&str, Axis); 4] = [
    ("leftx", Axis::LeftStickX),
    ("lefty", Axis::LeftStickY),
    ("rightx", Axis::RightStickX),
    ("righty", Axis::RightStickY),
];

/// The numbers that a joystick's first button may have.
const FIRST_BUTTONS: &[u32] = cfg_select! {
    target_os = "linux" => &[0x120, 0x100, 0x2c0],
    target_os = "macos" => &[0x9_0001],
    _ => &[0],
};

pub fn of(gamepad: Gamepad, gilrs: &Gilrs) -> Model {
    let id: String = gamepad.uuid().iter().map(|byte| format!("{byte:02x}")).collect();
    let of_button = |button| gamepad.button_code(button).map(|code| element(gamepad, code));
    let of_axis = |axis| gamepad.axis_code(axis).map(|code| element(gamepad, code));
    let named = |name: &str| {
        let button = BUTTONS.iter().find(|(its, ..)| *its == name).and_then(|it| of_button(it.1));
        button.or_else(|| of_axis(AXES.iter().find(|(its, _)| *its == name)?.1))
    };
    let is_listed = gamepad.mapping_source() == MappingSource::SdlMappings;
    // gilrs shows the lines of its database only to a debugger's eye.
    let database = if is_listed { format!("{gilrs:?}").to_lowercase() } else { String::new() };
    let mut mapping = read(line_for(&id, &database), named);

    let hat = [(Axis::DPadX, Button::Left, Button::Right), (Axis::DPadY, Button::Up, Button::Down)];
    for (axis, low, high) in hat {
        mapping
            .buttons
            .extend(of_axis(axis).into_iter().flat_map(Element::sources).zip([low, high]));
    }
    let is_guessed = !is_listed && !mapping.has(Button::A);
    if is_guessed {
        mapping.buttons.extend(FIRST_BUTTONS.iter().flat_map(|&it| Mapping::guessed_buttons(it..)));
    }
    Model { id, name: gamepad.name().into(), mapping, is_guessed }
}

/// The line for a model, in text that has each line in quotes.
fn line_for<'a>(id: &str, database: &'a str) -> &'a str {
    let start = database.find(&format!("\"{id},")).map_or(database.len(), |quote| quote + 1);
    database[start..].split('"').next().unwrap_or_default()
}

/// `kept` gives the element that gilrs has for one of SDL's names, if it has kept that name.
fn read(line: &str, kept: impl Fn(&str) -> Option<Element>) -> Mapping {
    let entries = || line.split(',').filter_map(|entry| entry.split_once(':'));
    let unsigned = |value: &str| value.trim_matches(['+', '-', '~']).to_owned();
    let source = |name: &str| {
        let value = entries().find(|(its, _)| *its == name).map_or("", |(_, value)| value);
        let mut sharing = entries().filter(|(_, other)| unsigned(other) == unsigned(value));
        let element = kept(name).or_else(|| sharing.find_map(|(other, _)| kept(other)))?;
        Some(match element {
            Element::Button(number) => Source::Button(number),
            Element::Axis(number) if value.starts_with('-') != value.ends_with('~') => {
                Source::Minus(number)
            }
            Element::Axis(number) => Source::Plus(number),
        })
    };
    let buttons = BUTTONS.iter().filter_map(|&(name, _, button)| Some((source(name)?, button)));
    Mapping { buttons: buttons.collect(), stick: [source("leftx"), source("lefty")] }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_kind_of_sign_is_kept() {
        let database = r#"{1: "01,other,a:b9,", 2: "02,pad,a:b0,dpdown:+a4,dpleft:+a3,dpright:-a3,dpup:-a4,lefttrigger:+a2,lefty:a1~,righttrigger:-a2,"}"#;
        let mapping = read(line_for("02", database), |name| match name {
            "a" => Some(Element::Button(288)),
            "dpright" => Some(Element::Axis(30)),
            "dpup" => Some(Element::Axis(40)),
            "righttrigger" => Some(Element::Axis(20)),
            "lefty" => Some(Element::Axis(10)),
            _ => None,
        });
        let spell = |(source, button): &(Source, Button)| format!("{}:{source}", button.name());
        let buttons: Vec<String> = mapping.buttons.iter().map(spell).collect();
        assert_eq!(
            buttons.join(" "),
            "up:-a40 down:+a40 left:+a30 right:-a30 a:b288 l:+a20 r:-a20"
        );
        assert_eq!(mapping.stick, [None, Some(Source::Minus(10))]);
    }
}
