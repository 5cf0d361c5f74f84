//! Sound output through cpal, for every system but Linux.

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use rtrb::Consumer;

use super::feed::{Feed, Pair, pairs_in};

/// What the ring should hold on average: half a frame, and a cushion in case the next is late.
const WANTED: usize = pairs_in(32);

pub struct Output {
    _stream: cpal::Stream,
}

impl Output {
    pub fn open(ring: Consumer<Pair>) -> Result<Self, String> {
        let device = cpal::default_host().default_output_device().ok_or("there is no device")?;
        let config = device.default_output_config().map_err(|error| error.to_string())?.config();
        let channels = usize::from(config.channels).max(1);
        let mut feed = Feed::new(ring, config.sample_rate);
        let mut running = false;
        let fill = move |samples: &mut [f32], _: &cpal::OutputCallbackInfo| {
            feed.catch_up(0);
            running |= feed.waiting() >= WANTED;
            if running {
                feed.steer(feed.waiting(), WANTED);
            }
            for speakers in samples.chunks_mut(channels) {
                let next = if running { feed.pull() } else { None };
                running = next.is_some();
                let pair = next.unwrap_or_else(|| feed.fade());
                speakers.fill(0.0);
                for (speaker, sample) in speakers.iter_mut().zip(pair) {
                    *speaker = sample / 32768.0;
                }
            }
        };
        let stream = device.build_output_stream(config, fill, |_| {}, None);
        let stream = stream.map_err(|error| error.to_string())?;
        stream.play().map_err(|error| error.to_string())?;
        Ok(Self { _stream: stream })
    }

    /// The device asks for samples by itself.
    pub fn wake(&self) {}
}
