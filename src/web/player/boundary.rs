//! All that crosses between the console and its page. `page/machine.js` is the other side.
//!
//! Numbers cross as they are. For text or bytes the page first calls [`argument`] and fills what
//! that gives, and the function that it then calls takes its arguments in order.
//!
//! Each `no_mangle` is sound because the module is linked with nothing else that has such a name.

use std::cell::RefCell;

use super::Player;
use crate::machine::input::Input;
use crate::play::keyboard::Conventions;
use crate::play::pads::{Element, Report};
use crate::share::page::Contents;

static PLAYER: Global<Option<Player>> = Global(RefCell::new(None));
static ARGUMENTS: Global<Vec<Vec<u8>>> = Global(RefCell::new(Vec::new()));

struct Global<T>(RefCell<T>);

// SAFETY: the player is built without atomics, so its memory is never shared with a second thread.
#[cfg(not(target_feature = "atomics"))]
unsafe impl<T> Sync for Global<T> {}

/// What the console asks of the page.
pub mod page {
    mod imports {
        // SAFETY: the page only reads the memory that it is pointed at, and only during the call.
        #[link(wasm_import_module = "page")]
        unsafe extern "C" {
            pub safe fn print(text: *const u8, length: usize);
            pub safe fn log(text: *const u8, length: usize);
            pub safe fn copy(text: *const u8, length: usize);
            pub safe fn set_title(text: *const u8, length: usize);
            pub safe fn answer(text: *const u8, length: usize);
            pub safe fn toggle_full_screen();
            pub safe fn rumble(device: usize, strength: f32, milliseconds: u32);
            pub safe fn show(
                rgba: *const u32,
                bytes: usize,
                border: u32,
                look: *const u8,
                length: usize,
            );
            pub safe fn play(samples: *const i16, count: usize, gain: f32);
            pub safe fn download(
                name: *const u8,
                length: usize,
                file: *const u8,
                size: usize,
                is_cover: bool,
            );
            pub safe fn load(key: *const u8, length: usize) -> i32;
            pub safe fn store(key: *const u8, length: usize, value: *const u8, size: usize)
            -> bool;
        }
    }

    pub use imports::rumble;

    /// The browser's storage is blocked, or has no room.
    pub struct Refused;

    pub fn print(line: &str) {
        imports::print(line.as_ptr(), line.len());
    }

    pub fn log(message: &str) {
        imports::log(message.as_ptr(), message.len());
    }

    pub fn copy(text: &str) {
        imports::copy(text.as_ptr(), text.len());
    }

    pub fn set_title(title: &str) {
        imports::set_title(title.as_ptr(), title.len());
    }

    pub fn answer(text: &str) {
        imports::answer(text.as_ptr(), text.len());
    }

    pub fn toggle_full_screen() {
        imports::toggle_full_screen();
    }

    pub fn show(rgba: &[u32], border: u32, look: &str) {
        imports::show(rgba.as_ptr(), size_of_val(rgba), border, look.as_ptr(), look.len());
    }

    pub fn play(samples: &[i16], gain: f32) {
        imports::play(samples.as_ptr(), samples.len(), gain);
    }

    pub fn download(name: &str, file: &[u8]) {
        imports::download(name.as_ptr(), name.len(), file.as_ptr(), file.len(), false);
    }

    /// The page adds its own engine to the cover.
    pub fn download_page(name: &str, cover: &str) {
        imports::download(name.as_ptr(), name.len(), cover.as_ptr(), cover.len(), true);
    }

    pub fn load(key: &str) -> Result<Option<String>, Refused> {
        match imports::load(key.as_ptr(), key.len()) {
            ..0 => Err(Refused),
            _ => Ok(super::texts().next()),
        }
    }

    pub fn store(key: &str, value: &str) -> Result<(), Refused> {
        imports::store(key.as_ptr(), key.len(), value.as_ptr(), value.len())
            .then_some(())
            .ok_or(Refused)
    }
}

fn arguments() -> impl Iterator<Item = Vec<u8>> {
    ARGUMENTS.0.take().into_iter()
}

fn texts() -> impl Iterator<Item = String> {
    arguments().map(|bytes| String::from_utf8_lossy(&bytes).into_owned())
}

fn text() -> String {
    texts().next().unwrap_or_default()
}

fn with_player<T: Default>(work: impl FnOnce(&mut Player) -> T) -> T {
    PLAYER
        .0
        .try_borrow_mut()
        .ok()
        .and_then(|mut player| player.as_mut().map(work))
        .unwrap_or_default()
}

/// Room for the next call's next argument. Nothing else touches it until that call.
#[unsafe(no_mangle)]
extern "C" fn argument(length: usize) -> *mut u8 {
    ARGUMENTS.0.borrow_mut().push_mut(vec![0; length]).as_mut_ptr()
}

/// Takes the page's contents.
#[unsafe(no_mangle)]
extern "C" fn switch_on(seed_high: u32, seed_low: u32, is_mac: bool) {
    std::panic::set_hook(Box::new(|panic| page::log(&panic.to_string())));
    let contents = arguments().next().and_then(|bytes| Contents::from_bytes(&bytes));
    let seed = u64::from(seed_high) << 32 | u64::from(seed_low);
    let conventions = Conventions { alt_types: is_mac, ..Conventions::default() };
    let player = Player::new(contents.expect("the page is damaged"), seed, conventions);
    PLAYER.0.replace(Some(player));
}

#[unsafe(no_mangle)]
extern "C" fn step() -> bool {
    with_player(Player::step)
}

#[unsafe(no_mangle)]
extern "C" fn show() {
    with_player(|player| player.screen.show(&player.session));
}

#[unsafe(no_mangle)]
extern "C" fn frames_per_second() -> u32 {
    with_player(|player| player.session.frames_per_second())
}

#[unsafe(no_mangle)]
extern "C" fn screen_text() {
    page::answer(&with_player(|player| player.session.screen_text()));
}

#[unsafe(no_mangle)]
extern "C" fn suspend() {
    with_player(Player::suspend);
}

/// Takes the key that another tab has written to.
#[unsafe(no_mangle)]
extern "C" fn storage_changed() {
    let key = text();
    with_player(|player| player.notice_storage(&key));
}

#[unsafe(no_mangle)]
extern "C" fn full_screen_is(on: bool) {
    with_player(|player| {
        player.is_full_screen = on;
        player.session.set_full_screen(on);
    });
}

/// Takes a message for the player.
#[unsafe(no_mangle)]
extern "C" fn notify() {
    with_player(|player| player.session.notify(&text()));
}

/// Takes lines of an input script.
#[unsafe(no_mangle)]
extern "C" fn input() {
    with_player(|player| player.devices.add(Input::parse(&text()).unwrap_or_default()));
}

/// Takes a `KeyboardEvent`'s `code` and `key`.
#[unsafe(no_mangle)]
extern "C" fn key_down() {
    if let [code, key] = &texts().collect::<Vec<_>>()[..] {
        with_player(|player| player.devices.key_down(code, key));
    }
}

/// Takes a `KeyboardEvent`'s `code`.
#[unsafe(no_mangle)]
extern "C" fn key_up() {
    with_player(|player| player.devices.key_up(&text()));
}

#[unsafe(no_mangle)]
extern "C" fn release_keys() {
    with_player(|player| player.devices.release_keys());
}

/// Takes the clipboard's text.
#[unsafe(no_mangle)]
extern "C" fn paste() {
    with_player(|player| player.pasted = Some(text()));
}

/// Takes the pad's name.
#[unsafe(no_mangle)]
extern "C" fn pad_connected(device: usize, is_standard: bool, buttons: u32) {
    let model = super::devices::pad_model(text(), is_standard, buttons);
    report(Report::Connected(device, model));
}

#[unsafe(no_mangle)]
extern "C" fn pad_disconnected(device: usize) {
    report(Report::Disconnected(device));
}

#[unsafe(no_mangle)]
extern "C" fn pad_button(device: usize, number: u32, value: f32) {
    report(Report::Moved(device, Element::Button(number), value));
}

#[unsafe(no_mangle)]
extern "C" fn pad_axis(device: usize, number: u32, value: f32) {
    report(Report::Moved(device, Element::Axis(number), value));
}

fn report(report: Report) {
    with_player(|player| player.devices.report(report));
}

/// Takes each file's name, then its bytes.
#[unsafe(no_mangle)]
extern "C" fn open() {
    let mut all = arguments();
    let file = || Some((String::from_utf8(all.next()?).ok()?, all.next()?));
    let files = std::iter::from_fn(file).collect();
    with_player(|player| player.open(files));
}

/// Takes the page's address.
#[unsafe(no_mangle)]
extern "C" fn follow_link() {
    with_player(|player| player.follow_link(&text()));
}

#[unsafe(no_mangle)]
extern "C" fn download_saves() {
    with_player(Player::download_saves);
}
