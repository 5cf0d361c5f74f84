//! A run's sound, as 16-bit stereo PCM.

use std::fs::File;
use std::io::{self, BufWriter};
use std::path::{Path, PathBuf};

use hound::{SampleFormat, WavSpec, WavWriter};

use crate::host::files;
use crate::machine::sound::SAMPLE_RATE;

/// A WAV file counts its bytes in 32 bits, which is over six hours.
const MOST_SAMPLES: u32 = 2_000_000_000;

pub struct Wav {
    path: PathBuf,
    writer: WavWriter<BufWriter<File>>,
}

impl Wav {
    pub fn create(path: &Path) -> Result<Self, String> {
        let spec = WavSpec {
            channels: 2,
            sample_rate: SAMPLE_RATE,
            bits_per_sample: 16,
            sample_format: SampleFormat::Int,
        };
        let writer = WavWriter::create(path, spec).map_err(|error| failure(path, error))?;
        Ok(Self { path: path.into(), writer })
    }

    pub fn add(&mut self, samples: &[i16]) -> Result<(), String> {
        if self.writer.len() > MOST_SAMPLES {
            return Err(format!("{} is as long as a WAV file can be", self.path.display()));
        }
        let mut writer = self.writer.get_i16_writer(samples.len() as u32);
        samples.iter().for_each(|&sample| writer.write_sample(sample));
        writer.flush().map_err(|error| failure(&self.path, error))
    }

    pub fn finish(self) -> Result<(), String> {
        self.writer.finalize().map_err(|error| failure(&self.path, error))
    }
}

fn failure(path: &Path, error: hound::Error) -> String {
    files::cannot("write", path, &io::Error::other(error))
}
