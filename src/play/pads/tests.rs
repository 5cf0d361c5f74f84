use std::collections::BTreeSet;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::*;

/// One joystick that nobody knows, on axes 0 and 1.
struct Bench {
    pads: Pads,
    setups: Setups,
}

fn joystick() -> Model {
    let stick = [Some(Source::Plus(0)), Some(Source::Plus(1))];
    let mapping = Mapping { buttons: Mapping::guessed_buttons(0..).collect(), stick };
    Model { id: "stick".into(), name: "Stick".into(), mapping, is_guessed: true }
}

impl Bench {
    fn new() -> Self {
        let mut bench = Self { pads: Pads::default(), setups: Setups::new() };
        bench.pads.report(Report::Connected(7, joystick()));
        assert_eq!(bench.wait(1), ["plug 1"]);
        bench
    }

    fn wait(&mut self, frames: u32) -> Vec<String> {
        let events = (0..frames).flat_map(|_| self.pads.take_events(&mut self.setups));
        events.map(|event| event.to_string()).collect()
    }

    /// Gives an element each value in turn, and then lets the pad settle.
    fn sweep(&mut self, element: Element, values: &[f32]) -> Vec<String> {
        let mut events = Vec::new();
        for &value in values {
            self.pads.report(Report::Moved(7, element, value));
            events.extend(self.wait(1));
        }
        [events, self.wait(4)].concat()
    }

    fn tap(&mut self, number: u32) -> Vec<String> {
        self.sweep(Element::Button(number), &[1.0, 0.0])
    }

    fn set_up_directions(&mut self, [across, down]: [u32; 2], sign: f32) {
        self.pads.start_setup(Pad::ONE);
        for (axis, value) in [(down, -sign), (down, sign), (across, -sign), (across, sign)] {
            assert!(self.sweep(Element::Axis(axis), &[value, 0.0]).is_empty());
        }
    }
}

#[test]
fn a_set_up_learns_axes_buttons_and_triggers_and_skips_what_is_missing() {
    let mut bench = Bench::new();
    bench.set_up_directions([4, 5], -1.0);
    for number in [3, 2, 3, 3] {
        bench.tap(number);
    }
    // One trigger is first heard of near its rest, and the other fully pulled.
    bench.sweep(Element::Axis(2), &[-0.9, -0.1, 0.8, 1.0, 0.1, -1.0]);
    bench.sweep(Element::Axis(3), &[1.0, -1.0]);
    bench.tap(3);
    bench.tap(11);
    assert!(bench.pads.setup().is_none());

    assert_eq!(bench.tap(3), ["hold pad1.a", "release pad1.a"]);
    assert_eq!(bench.tap(11), ["hold pad1.start", "release pad1.start"]);
    assert!(bench.tap(0).is_empty());
    assert_eq!(
        bench.sweep(Element::Axis(5), &[1.0, -1.0]),
        ["hold pad1.up", "release pad1.up", "hold pad1.down"]
    );
    assert_eq!(bench.sweep(Element::Axis(2), &[1.0]), ["hold pad1.l"]);
    assert_eq!(bench.sweep(Element::Axis(3), &[1.0]), ["hold pad1.r"]);
    assert_eq!(bench.sweep(Element::Axis(0), &[0.5]), ["stick 1 0.5 0"]);
}

#[test]
fn a_stick_that_is_set_up_upside_down_stays_a_stick() {
    let mut bench = Bench::new();
    bench.set_up_directions([0, 1], -1.0);
    bench.tap(1);
    bench.wait(400);
    assert_eq!(bench.sweep(Element::Axis(1), &[0.75]), ["stick 1 0 -0.75"]);
}

#[test]
fn a_set_up_that_is_left_unanswered_changes_nothing() {
    let mut bench = Bench::new();
    bench.set_up_directions([0, 1], 1.0);
    bench.wait(400);
    assert!(bench.pads.setup().is_none() && bench.setups.is_empty());
}

#[test]
fn holding_fire_is_start_until_the_pad_shows_that_it_has_one() {
    let mut bench = Bench::new();
    bench.sweep(Element::Button(0), &[1.0]);
    assert!(bench.wait(60).is_empty());
    assert_eq!(bench.wait(600), ["hold pad1.start", "release pad1.start"]);

    bench.sweep(Element::Axis(0), &[1.0]);
    assert!(bench.wait(200).is_empty(), "running while firing is play");
    bench.sweep(Element::Axis(0), &[0.0]);
    bench.sweep(Element::Button(1), &[1.0]);
    assert_eq!(bench.wait(45).len(), 2);

    bench.tap(9);
    bench.sweep(Element::Axis(0), &[1.0, 0.0]);
    assert!(bench.wait(200).is_empty());
}

#[test]
fn a_pad_gets_its_number_back_and_a_fifth_waits_for_one() {
    let mut bench = Bench::new();
    for id in 1..=4 {
        bench.pads.report(Report::Connected(id, joystick()));
    }
    assert_eq!(bench.wait(1), ["plug 2", "plug 3", "plug 4"]);
    bench.pads.report(Report::Disconnected(2));
    bench.pads.report(Report::Disconnected(1));
    bench.pads.report(Report::Connected(1, joystick()));
    assert_eq!(bench.wait(1), ["unplug 3", "plug 3", "unplug 2", "plug 2"]);
    assert_eq!(bench.pads.id_of(Pad::ALL[2]), Some(4));
}

#[test]
fn no_run_of_reports_leaves_a_button_held() {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let (mut bench, mut held) = (Bench::new(), BTreeSet::new());
    let elements = [0, 1, 2].map(Element::Axis).into_iter().chain([0, 1, 9].map(Element::Button));
    let elements: Vec<_> = elements.collect();
    for round in 0..20_000 {
        let element = elements[rng.random_range(0..elements.len())];
        let value = [0.0, 1.0, -1.0, 0.4, f32::NAN, f32::INFINITY][rng.random_range(0..6)];
        bench.pads.report(Report::Moved(7, element, value));
        match rng.random_range(0..200) {
            0 => bench.pads.start_setup(Pad::ONE),
            1 => bench.pads.skip_button(),
            _ => {}
        }
        let at_rest = round % 100 == 0;
        for &element in elements.iter().filter(|_| at_rest) {
            bench.pads.report(Report::Moved(7, element, 0.0));
        }
        for line in bench.wait(rng.random_range(1..5)) {
            match line.split_once(' ') {
                Some(("hold", button)) => held.insert(button.to_owned()),
                Some(("release", button)) => held.remove(button),
                _ => false,
            };
        }
        assert!(!at_rest || held.is_empty(), "{held:?} in round {round}");
    }
}
