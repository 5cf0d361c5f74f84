//! The four editors behind one face, so that the studio need not know their commands.

use std::any::Any;
use std::rc::Rc;

use super::art::{MapEditor, SpriteEditor, TuneEditor};
use super::code::CodeEditor;
use super::editor::{Context, Editor, Menu, Request, Tab};
use super::input::Event;
use super::project::{Location, Project};
use super::ui::{Painter, Point};

/// A command of whichever editor is shown.
pub type AnyCommand = Rc<dyn Any>;

/// What the studio has an editor do.
pub enum Task {
    Run(AnyCommand),
    Handle(Event),
    Tick,
}

pub trait Pane {
    fn perform(&mut self, task: Task, project: &mut Project, tab: Tab) -> Vec<Request<AnyCommand>>;
    fn refresh(&mut self, project: &Project);
    fn leave(&mut self);
    fn reveal(&mut self, location: &Location, project: &Project) -> bool;
    fn menus(&self, project: &Project) -> Vec<Menu<AnyCommand>>;
    fn paint(&self, project: &Project, painter: &mut Painter);
    fn status(&self, project: &Project) -> String;
    fn tooltip(&self, at: Point, project: &Project) -> Option<String>;
}

/// In the order of [`Tab`].
pub fn all() -> [Box<dyn Pane>; 4] {
    [boxed::<CodeEditor>(), boxed::<SpriteEditor>(), boxed::<MapEditor>(), boxed::<TuneEditor>()]
}

fn boxed<E: Editor + Default + 'static>() -> Box<dyn Pane> {
    Box::new(Tracked { editor: E::default(), revision: None })
}

/// An editor, and the revision that it last saw.
struct Tracked<E> {
    editor: E,
    revision: Option<u64>,
}

fn erased<C: 'static>(command: C) -> AnyCommand {
    Rc::new(command)
}

impl<E: Editor> Pane for Tracked<E> {
    fn perform(&mut self, task: Task, project: &mut Project, tab: Tab) -> Vec<Request<AnyCommand>> {
        self.refresh(project);
        let mut context = Context::new(project, tab);
        match task {
            Task::Run(command) => {
                if let Some(command) = command.downcast_ref::<E::Command>() {
                    self.editor.run(command.clone(), &mut context);
                }
            }
            Task::Handle(event) => self.editor.handle(event, &mut context),
            Task::Tick => self.editor.tick(&mut context),
        }
        let requests = context.requests;
        self.refresh(project);
        let erase = |request: Request<E::Command>| match request {
            Request::Ask(dialog) => Request::Ask(dialog.map(erased)),
            Request::Say(news) => Request::Say(news),
            Request::Refuse(reason) => Request::Refuse(reason),
            Request::Copy(text) => Request::Copy(text),
            Request::Show(tab, location) => Request::Show(tab, location),
            Request::Sound(samples) => Request::Sound(samples),
        };
        requests.into_iter().map(erase).collect()
    }

    fn refresh(&mut self, project: &Project) {
        if self.revision.replace(project.revision()) != self.revision {
            self.editor.refresh(project);
        }
    }

    fn leave(&mut self) {
        self.editor.leave();
    }

    fn reveal(&mut self, location: &Location, project: &Project) -> bool {
        self.refresh(project);
        self.editor.reveal(location, project)
    }

    fn menus(&self, project: &Project) -> Vec<Menu<AnyCommand>> {
        self.editor.menus(project).into_iter().map(|menu| menu.map(erased)).collect()
    }

    fn paint(&self, project: &Project, painter: &mut Painter) {
        self.editor.paint(project, painter);
    }

    fn status(&self, project: &Project) -> String {
        self.editor.status(project)
    }

    fn tooltip(&self, at: Point, project: &Project) -> Option<String> {
        self.editor.tooltip(at, project)
    }
}
