//! The pads that are plugged in: each is given a player's number, and its own buttons and axes
//! become that player's events. A front end only reports what its devices do.

mod device;
mod mapping;
mod setup;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

pub use device::{Device, Model};
pub use mapping::{Bindings, Element, Mapping, Source};
use setup::Progress;
pub use setup::Setup;

use crate::machine::input::{Event, Pad};

/// A front end's number for a device, which it should get again when it is plugged back in.
pub type DeviceId = usize;

/// The set-up of each model, by [`Model::id`].
pub type Setups = BTreeMap<String, Bindings>;

/// A model's id as the settings can hold it, whatever a device calls itself.
pub fn plain_id(id: &str) -> String {
    id.to_ascii_lowercase().replace(|it: char| !it.is_ascii_alphanumeric(), "-")
}

#[derive(Clone, Debug)]
pub enum Report {
    Connected(DeviceId, Model),
    Disconnected(DeviceId),
    /// A button is 0 or 1, and an axis from -1 to 1.
    Moved(DeviceId, Element, f32),
}

#[derive(Default)]
pub struct Pads {
    seats: [Option<Seat>; Pad::ALL.len()],
    /// Devices past the fourth, which get a seat when one comes free.
    waiting: Vec<(DeviceId, Model)>,
    reports: Vec<Report>,
    setup: Option<Setup>,
}

/// A player's number is kept for a pad that has been pulled.
struct Seat {
    id: DeviceId,
    device: Option<Device>,
}

impl Pads {
    pub fn report(&mut self, report: Report) {
        self.reports.push(report);
    }

    /// This frame's events. A set-up that has been finished is added to `setups`.
    pub fn take_events(&mut self, setups: &mut Setups) -> Vec<Event> {
        let mut events = Vec::new();
        for report in std::mem::take(&mut self.reports) {
            match report {
                Report::Connected(id, model) => {
                    self.connect(id, Model { id: plain_id(&model.id), ..model }, &mut events);
                }
                Report::Disconnected(id) => self.disconnect(id, &mut events),
                Report::Moved(id, element, value) => {
                    let Some((pad, device)) = find(&mut self.seats, id) else { continue };
                    device.bind(setups.get(&device.model.id));
                    let before = device.pushed().clone();
                    device.set(element, value);
                    match self.setup.as_mut().filter(|setup| setup.pad == pad) {
                        Some(setup) if before != *device.pushed() => setup.watch(device.pushed()),
                        Some(_) => {}
                        None => device.report(&mut events),
                    }
                }
            }
        }
        self.advance_setup(setups, &mut events);
        for device in self.seats.iter_mut().flatten().filter_map(|seat| seat.device.as_mut()) {
            device.bind(setups.get(&device.model.id));
            device.end_frame(&mut events);
        }
        events
    }

    pub fn device(&self, pad: Pad) -> Option<&Device> {
        self.seats[pad.index()].as_ref()?.device.as_ref()
    }

    /// The device to shake for a player.
    pub fn id_of(&self, pad: Pad) -> Option<DeviceId> {
        self.seats[pad.index()].as_ref().filter(|seat| seat.device.is_some()).map(|seat| seat.id)
    }

    /// Whether some player has too few buttons for Start.
    pub fn has_joystick(&self) -> bool {
        Pad::ALL.into_iter().filter_map(|pad| self.device(pad)).any(Device::lacks_start)
    }

    pub fn setup(&self) -> Option<&Setup> {
        self.setup.as_ref()
    }

    pub fn start_setup(&mut self, pad: Pad) {
        self.setup = self.device(pad).map(|device| Setup::new(pad, device.pushed()));
    }

    pub fn skip_button(&mut self) {
        if let Some(setup) = &mut self.setup {
            setup.skip();
        }
    }

    pub fn cancel_setup(&mut self) {
        self.setup = None;
    }

    fn advance_setup(&mut self, setups: &mut Setups, events: &mut Vec<Event>) {
        let Some(mut setup) = self.setup.take() else { return };
        let seat = self.seats[setup.pad.index()].as_mut();
        let Some(device) = seat.and_then(|seat| seat.device.as_mut()) else { return };
        device.let_go(events);
        match setup.end_frame(device.pushed()) {
            Progress::Asking => self.setup = Some(setup),
            Progress::Done(bindings) => _ = setups.insert(device.model.id.clone(), bindings),
            Progress::Abandoned => {}
        }
    }

    fn connect(&mut self, id: DeviceId, model: Model, events: &mut Vec<Event>) {
        let is_taken = |seat: &Option<Seat>| seat.as_ref().is_some_and(|it| it.device.is_some());
        let seats = || self.seats.iter();
        let index = seats()
            .position(|seat| seat.as_ref().is_some_and(|seat| seat.id == id))
            // Someone whose only pad has gone flat, and who fetches another, is still player 1.
            .or_else(|| (!seats().any(is_taken)).then_some(0))
            .or_else(|| seats().position(Option::is_none))
            .or_else(|| seats().position(|seat| !is_taken(seat)));
        let Some(index) = index else { return self.waiting.push((id, model)) };
        let pad = Pad::ALL[index];
        self.seats[index] = Some(Seat { id, device: Some(Device::new(model, pad)) });
        events.push(Event::Plug(pad, true));
    }

    fn disconnect(&mut self, id: DeviceId, events: &mut Vec<Event>) {
        self.waiting.retain(|(other, _)| *other != id);
        let Some((pad, _)) = find(&mut self.seats, id) else { return };
        self.seats[pad.index()] = Some(Seat { id, device: None });
        events.push(Event::Plug(pad, false));
        if let Some((id, model)) = self.waiting.pop() {
            self.connect(id, model, events);
        }
    }
}

fn find(seats: &mut [Option<Seat>], id: DeviceId) -> Option<(Pad, &mut Device)> {
    Pad::ALL.into_iter().zip(seats).find_map(|(pad, seat)| {
        Some((pad, seat.as_mut().filter(|seat| seat.id == id)?.device.as_mut()?))
    })
}
