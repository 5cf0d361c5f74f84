//! Sound output through cpal, for every system but Linux.

use std::sync::{Arc, Mutex, mpsc};
use std::thread;

use cpal::ErrorKind;
use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

use super::feed::{Feed, pairs_in};
use super::{RETRY, is_finished};

/// What the ring should hold on average: half a frame, and a cushion in case the next is late.
const WANTED: usize = pairs_in(32);

/// Plays on the default device, until the console has finished or the device is lost.
pub fn play(feed: &Arc<Mutex<Feed>>) -> Result<(), cpal::Error> {
    let device = cpal::default_host().default_output_device();
    let device = device.ok_or(cpal::Error::from(ErrorKind::DeviceNotAvailable))?;
    let config = device.default_output_config()?.config();
    let (channels, rate) = (usize::from(config.channels).max(1), config.sample_rate);
    let (shared, mut running) = (Arc::clone(feed), false);
    let on_demand = move |samples: &mut [f32], _: &cpal::OutputCallbackInfo| {
        samples.fill(0.0);
        if let Ok(mut feed) = shared.lock() {
            feed.set_device_rate(rate);
            running = fill(samples, channels, &mut feed, running);
        }
    };
    let (report, errors) = mpsc::channel::<cpal::Error>();
    let stream =
        device.build_output_stream(config, on_demand, move |it| _ = report.send(it), None)?;
    stream.play()?;
    while !is_finished(feed) {
        if let Some(error) = errors.try_iter().find(|error| error.kind() != ErrorKind::Xrun) {
            return Err(error);
        }
        thread::park_timeout(RETRY);
    }
    Ok(())
}

/// Says whether the feed is still running, or has to fill up again first.
fn fill(samples: &mut [f32], channels: usize, feed: &mut Feed, mut running: bool) -> bool {
    feed.catch_up(0);
    running |= feed.waiting() >= WANTED;
    if running {
        feed.steer(feed.waiting(), WANTED);
    }
    for speakers in samples.chunks_mut(channels) {
        let next = if running { feed.pull() } else { None };
        running = next.is_some();
        for (speaker, sample) in speakers.iter_mut().zip(next.unwrap_or_else(|| feed.fade())) {
            *speaker = sample / 32768.0;
        }
    }
    running
}
