//! Decides who takes each event: a dialog, a shortcut, the bars, or the editor.

use super::commands::{Command, DESTINATIONS};
use super::editor::{Menu, Request};
use super::editors::Task;
use super::effect::StudioEffect;
use super::input::{Chord, Event, Gesture, Mouse, Stroke};
use super::ui::{BODY, Dialog, Point, Reply};
use super::{Studio, Tone, bars};
use crate::machine::input::Key;

impl Studio {
    pub(super) fn route(&mut self, event: Event) {
        match event {
            Event::Key(stroke) => {
                (self.mouse_rest, self.news) =
                    (None, self.news.take().filter(|_| stroke.is_repeat));
                self.strike(stroke)
            }
            Event::Mouse(mouse) => {
                self.mouse_rest = (mouse.gesture == Gesture::Move).then_some(0);
                self.point(mouse)
            }
            Event::KeyUp(_) => self.perform(Task::Handle(event)),
            _ => self.deliver(event),
        }
    }

    fn strike(&mut self, stroke: Stroke) {
        // A held Space must not start and stop a tune over and over.
        let chord = stroke.chord().filter(|chord| !stroke.is_repeat || chord.key != Key::Space);
        let command = chord.and_then(|chord| self.shortcut(chord));
        let count = || self.menus().len();
        match (command, stroke.key, self.open_menu) {
            (Some(command @ Command::Editor(_)), ..) => self.run(command),
            (Some(command), ..) => {
                self.finish_drag();
                self.run(command)
            }
            (_, Some(Key::Left), Some(open)) => self.drop_menu((open + count() - 1) % count()),
            (_, Some(Key::Right), Some(open)) => self.drop_menu((open + 1) % count()),
            (_, Some(Key::F10), Some(_)) => self.close_dialog(),
            (_, Some(Key::F10 | Key::Escape), _) if self.dialog.is_none() => self.drop_menu(0),
            _ => self.deliver(Event::Key(stroke)),
        }
    }

    /// A dialog leaves only the shared shortcuts, and not those that would change the work under it.
    fn shortcut(&self, chord: Chord) -> Option<Command> {
        let menus: Vec<Menu<_>> =
            if self.dialog.is_some() { self.shared_menus().into() } else { self.menus() };
        let mut actions = menus.into_iter().flat_map(|menu| menu.actions);
        let action = actions.find(|action| action.enabled && action.chord == Some(chord));
        let command = Command::of_chord(chord).or(action.map(|action| action.command));
        command.filter(|command| self.dialog.is_none() || !matches!(command, Command::Travel(_)))
    }

    /// So that a stroke that can be seen is part of what is saved, run or left behind.
    fn finish_drag(&mut self) {
        if std::mem::take(&mut self.editor_has_mouse)
            && let Some(release) = self.input.release_button()
        {
            self.perform(Task::Handle(release));
        }
    }

    fn point(&mut self, mouse: Mouse) {
        let is_press = matches!(mouse.gesture, Gesture::Down { .. });
        let is_release = matches!(mouse.gesture, Gesture::Up(_));
        if is_press {
            self.news = None;
            self.editor_has_mouse = self.dialog.is_none() && BODY.contains(mouse.at);
        }
        let is_free = matches!(mouse.gesture, Gesture::Move | Gesture::Wheel(_));
        if self.editor_has_mouse || is_free && self.dialog.is_none() && BODY.contains(mouse.at) {
            self.editor_has_mouse &= !is_release;
            return self.perform(Task::Handle(Event::Mouse(mouse)));
        }
        let title = bars::titles(&self.menus()).iter().position(|area| area.contains(mouse.at));
        match (title, self.open_menu) {
            (Some(title), Some(open)) if title != open => self.drop_menu(title),
            _ if self.dialog.is_some() => self.deliver(Event::Mouse(mouse)),
            (Some(title), _) if is_press => self.drop_menu(title),
            _ if mouse.is_left_press() => self.click(mouse.at),
            _ => {}
        }
    }

    fn click(&mut self, at: Point) {
        let menus = self.menus();
        let button =
            bars::buttons(&menus).into_iter().find(|(area, it)| it.enabled && area.contains(at));
        let destination = bars::destinations().iter().position(|area| area.contains(at));
        let command = destination.map(|index| Command::go_to(DESTINATIONS[index].2));
        if let Some(command) = command.or(button.map(|(_, action)| action.command.clone())) {
            self.run(command);
        }
    }

    fn drop_menu(&mut self, index: usize) {
        let mut menus = self.menus();
        let title = bars::titles(&menus)[index];
        self.ask(Dialog::menu(
            Point::new(title.x, title.bottom()),
            menus.swap_remove(index).actions,
        ));
        self.open_menu = Some(index);
    }

    /// Gives an event to the dialog if there is one, and else to the editor.
    pub(super) fn deliver(&mut self, event: Event) {
        let Some(dialog) = &mut self.dialog else { return self.perform(Task::Handle(event)) };
        let copied = dialog.selected_text().filter(|_| matches!(event, Event::Cut | Event::Copy));
        let reply = dialog.handle(&event);
        if let Some(text) = copied {
            self.copy(text);
        }
        match reply {
            Reply::Waiting => {}
            Reply::Cancelled => self.close_dialog(),
            Reply::Chosen(command) => {
                self.answered = self.dialog.take();
                self.close_dialog();
                self.run(command);
                self.answered = None;
            }
        }
    }

    pub(super) fn perform(&mut self, task: Task) {
        for request in self.panes[self.tab as usize].perform(task, &mut self.project, self.tab) {
            match request {
                Request::Say(news) => self.say(Tone::Plain, news),
                Request::Refuse(reason) => self.refuse(reason),
                Request::Ask(dialog) => self.ask(dialog.map(Command::Editor)),
                Request::Copy(text) => self.copy(text),
                Request::Show(tab, location) => self.reveal(tab, &location),
                Request::Sound(samples) => self.samples = samples,
            }
        }
    }

    /// A prompt whose answer is at fault opens again.
    pub(super) fn refuse(&mut self, reason: String) {
        match self.answered.take().and_then(|dialog| dialog.with_complaint(&reason)) {
            Some(prompt) => self.ask(prompt),
            None => self.say(Tone::Bad, reason),
        }
    }

    pub(super) fn copy(&mut self, text: String) {
        self.clipboard.clone_from(&text);
        self.request(StudioEffect::Copy(text));
    }
}
