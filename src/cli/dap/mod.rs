//! `cpc16 dap`: the debugger, behind the Debug Adapter Protocol.
//!
//! Every request gets one response, however malformed it is, and the end of the input ends the run.

mod adapter;
mod show;
mod sources;
mod threads;
mod variables;
#[cfg(feature = "desktop")]
mod window;
mod wire;

use std::time::{Duration, Instant};

use clap::Args;

use crate::play::session::RunError;
use adapter::Adapter;

/// How long a headless game runs between looks at the client.
const TURN: Duration = Duration::from_millis(10);

/// Be a debugger for an editor, on standard input and output
#[derive(Args)]
pub struct Dap {}

impl Dap {
    pub fn execute(self) -> Result<(), RunError> {
        let mut adapter = Adapter::new();
        while adapter.has_client() {
            match adapter.debugger.as_mut().filter(|debugger| debugger.is_moving()) {
                Some(debugger) => {
                    let deadline = Instant::now() + TURN;
                    debugger.work(|| Instant::now() > deadline);
                    adapter.pass_on_news();
                    adapter.serve(false)
                }
                None => adapter.serve(true),
            };
            if adapter.awaiting_window.is_some() {
                play_in_window(&mut adapter);
            }
        }
        end_run(&mut adapter, 0);
        Ok(())
    }
}

fn play_in_window(adapter: &mut Adapter) {
    #[cfg(feature = "desktop")]
    let shown = crate::desktop::run(adapter, Default::default()).map_err(|it| it.to_string());
    #[cfg(not(feature = "desktop"))]
    let shown = Err("this cpc16 was built without a window".to_owned());

    match (shown, adapter.awaiting_window.take()) {
        (Ok(()), _) => end_run(adapter, 0),
        (Err(reason), Some(launch)) => {
            adapter.debugger = None;
            let advice = "launch with \"headless\": true to do without one";
            adapter.finish_launch(&launch, Err(format!("{reason}; {advice}")));
        }
        (Err(reason), None) => {
            adapter.outbox.output("stderr", &(reason + "\n"));
            end_run(adapter, 2);
        }
    }
}

fn end_run(adapter: &mut Adapter, status: i32) {
    if let Some(debugger) = &mut adapter.debugger {
        debugger.exit(status);
    }
    adapter.pass_on_news();
}
