//! Reading and writing WAV files.

use std::{
    fs::{self, File},
    io,
    ops::RangeInclusive,
    path::{Path, PathBuf},
};

use hound::{SampleFormat, WavSpec, WavWriter};
use symphonia::{
    core::{codecs::audio::AudioDecoder, errors::Error as DecodeError, formats::FormatReader, io::MediaSourceStream},
    default::{codecs::PcmDecoder, formats::WavReader},
};

use super::clip::{Clip, MAX_LENGTH, mix_down};

const RATES: RangeInclusive<u32> = 4_000..=384_000;

#[derive(Debug, thiserror::Error)]
#[error("the file {}: {cause}", crate::text::printable(&path.to_string_lossy()))]
pub struct WavError {
    path: PathBuf,
    cause: WavCause,
}

#[derive(Debug, thiserror::Error)]
enum WavCause {
    #[error("{0}")]
    File(io::Error),
    #[error("this is not a file")]
    NotAFile,
    #[error("this is not a whole WAV file with plain samples ({0})")]
    Format(#[from] DecodeError),
    #[error("it has {0} samples a second, and {min} to {max} can be heard", min = RATES.start(), max = RATES.end())]
    Rate(u32),
    #[error("it is longer than {} seconds, which is the most that can be heard at once", MAX_LENGTH.as_secs())]
    TooLong,
}

impl Clip {
    pub fn read_wav(path: &Path) -> Result<Self, WavError> {
        let read = || match fs::metadata(path).map_err(WavCause::File)?.is_file() {
            true => decode(File::open(path).map_err(WavCause::File)?),
            false => Err(WavCause::NotAFile),
        };
        read().map_err(|cause| WavError { path: path.to_owned(), cause })
    }

    pub fn write_wav(&self, path: &Path) -> Result<(), WavError> {
        let spec =
            WavSpec { channels: 1, sample_rate: self.rate, bits_per_sample: 16, sample_format: SampleFormat::Int };
        let write = || {
            let mut writer = WavWriter::create(path, spec)?;
            self.samples.iter().try_for_each(|sample| writer.write_sample((sample * f32::from(i16::MAX)) as i16))?;
            writer.finalize()
        };
        write().map_err(|error| WavError { path: path.to_owned(), cause: WavCause::File(io::Error::other(error)) })
    }
}

fn decode(file: File) -> Result<Clip, WavCause> {
    let mut reader =
        WavReader::try_new(MediaSourceStream::new(Box::new(file), Default::default()), Default::default())?;
    let track = reader.tracks().first();
    let format =
        track.and_then(|track| track.codec_params.as_ref()?.audio()).ok_or(DecodeError::Unsupported("no sound"))?;
    let rate = format.sample_rate.unwrap_or(0);
    if !RATES.contains(&rate) {
        return Err(WavCause::Rate(rate));
    }
    let max_samples = MAX_LENGTH.as_secs() * u64::from(rate);
    // A program that writes to a pipe cannot know the length, and gives none or a huge one.
    let is_streamed = track.and_then(|track| track.num_frames).is_none_or(|length| length > max_samples);
    let mut decoder = PcmDecoder::try_new(format, &Default::default())?;
    let (mut samples, mut interleaved) = (Vec::new(), Vec::<f32>::new());
    while samples.len() as u64 <= max_samples {
        let packet = match reader.next_packet() {
            Err(DecodeError::IoError(error)) if is_streamed && error.kind() == io::ErrorKind::UnexpectedEof => None,
            packet => packet?,
        };
        let Some(packet) = packet else { return Ok(Clip { samples, rate }) };
        let sound = decoder.decode(&packet)?;
        sound.copy_to_vec_interleaved(&mut interleaved);
        samples.extend(mix_down(&interleaved, sound.spec().channels().count()));
    }
    Err(WavCause::TooLong)
}

#[cfg(test)]
mod tests {
    use proptest::{collection::vec, prelude::any};

    use super::*;
    use crate::testing::check;

    const LENGTH: usize = 20_000;
    const PCM_GUID: [u8; 16] = [1, 0, 0, 0, 0, 0, 0x10, 0, 0x80, 0, 0, 0xaa, 0, 0x38, 0x9b, 0x71];

    /// Returns a mono file that repeats one `sample`. `stated` replaces the length of its sound in bytes.
    fn file(tag: u16, extension: &[u8], sample: &[u8], stated: Option<u32>) -> Vec<u8> {
        let (width, sound) = (sample.len() as u32, sample.repeat(LENGTH));
        let length = stated.unwrap_or(sound.len() as u32);
        let words = |words: &[u32]| Vec::from_iter(words.iter().flat_map(|word| word.to_le_bytes()));
        let format =
            words(&[16 + extension.len() as u32, u32::from(tag) | 1 << 16, 8000, 8000 * width, width | width << 19]);
        let header = [b"WAVEJUNK\x03\0\0\0odd\0fmt ", &format[..], extension, b"data", &words(&[length])].concat();
        [b"RIFF", &words(&[length.saturating_add(header.len() as u32)])[..], &header, &sound].concat()
    }

    fn read(bytes: &[u8]) -> Result<Clip, WavError> {
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, bytes).unwrap();
        Clip::read_wav(file.path())
    }

    #[test]
    fn each_common_layout_gives_the_same_sound() {
        let (half, padded_24_bits) = (0x4000_i16.to_le_bytes(), [&[22, 0, 24, 0, 4, 0, 0, 0][..], &PCM_GUID].concat());
        for (name, bytes) in [
            ("16 bits", file(1, &[], &half, None)),
            ("24 bits in 32", file(0xfffe, &padded_24_bits, &0x4000_0000_i32.to_le_bytes(), None)),
            ("64-bit floats", file(3, &[], &0.5_f64.to_le_bytes(), None)),
            ("µ-law", file(7, &[0, 0], &[0x8f], None)),
            ("a stream with no length", file(1, &[], &half, Some(u32::MAX))),
            ("a stream with a huge length", file(1, &[], &half, Some(0x7fff_f000))),
        ] {
            let Clip { samples, rate } = read(&bytes).unwrap_or_else(|error| panic!("{name}: {error}"));
            assert!(rate == 8000 && samples.len() > LENGTH * 9 / 10, "{name}");
            assert!(samples.iter().all(|sample| (sample - 0.5).abs() < 0.02), "{name}: {}", samples[0]);
        }
    }

    #[test]
    fn a_damaged_header_is_refused_or_gives_sound_within_the_limits() {
        let extension = [&[22, 0, 16, 0, 4, 0, 0, 0][..], &PCM_GUID].concat();
        check((any::<bool>(), vec((0..80_usize, any::<u8>()), 1..4)), |(is_extended, changes)| {
            let mut bytes =
                if is_extended { file(0xfffe, &extension, &[0, 9], None) } else { file(1, &[], &[0, 9], None) };
            changes.into_iter().for_each(|(index, byte)| bytes[index] = byte);
            assert!(read(&bytes).iter().all(|clip| RATES.contains(&clip.rate) && clip.duration() <= MAX_LENGTH));
        });
    }
}
