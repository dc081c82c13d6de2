//! How well and how fast the bot expert hears squares, through the real binary and beside plain Whisper.
//!
//! `docs/voice.md` says what it needs and has its figures. Arguments choose parts: `human`, `serials`, `synthetic`,
//! `noise`, `speed` and `aloud`.

mod devices;

use std::{
    env,
    f32::consts::TAU,
    io::{BufRead, BufReader, Write},
    path::{Path, PathBuf},
    process::{Child, ChildStdout, Command, Stdio},
    time::{Duration, Instant},
};

use devices::Devices;
use hound::{SampleFormat, WavReader, WavSpec, WavWriter};
use itertools::Itertools;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};
use serde_json::Value;

const ZEITNOT: &str = env!("CARGO_BIN_EXE_zeitnot");
const RECORDINGS: &str = "/usr/share/asterisk/sounds/en_US_f_Allison";
const NATO: [&str; 8] = ["alpha", "bravo", "charlie", "delta", "echo", "foxtrot", "golf", "hotel"];

#[derive(Clone)]
struct Sound {
    samples: Vec<f32>,
    rate: u32,
}

impl Sound {
    fn read(path: &Path) -> Self {
        let mut reader = WavReader::open(path).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
        let samples = reader.samples::<i16>().map(|sample| f32::from(sample.unwrap()) / 32768.0).collect();
        Self { samples, rate: reader.spec().sample_rate }
    }

    /// Joins recordings, with a fifth of a second of silence at each end.
    fn recorded(names: &[String]) -> Self {
        let words =
            names.iter().flat_map(|name| Self::read(&Path::new(RECORDINGS).join(format!("{name}.wav"))).samples);
        Self { samples: [0.0; 1600].into_iter().chain(words).chain([0.0; 1600]).collect(), rate: 8000 }
    }

    /// Adds white noise that is so many decibels weaker than the sound.
    fn with_noise(&self, decibels: f32, rng: &mut Xoshiro256PlusPlus) -> Self {
        let power = self.samples.iter().map(|sample| sample * sample).sum::<f32>() / self.samples.len() as f32;
        let reach = (3.0 * power / 10f32.powf(decibels / 10.0)).sqrt();
        Self { samples: self.samples.iter().map(|sample| sample + rng.random_range(-reach..=reach)).collect(), ..*self }
    }

    fn write(&self, path: &Path) {
        let spec =
            WavSpec { channels: 1, sample_rate: self.rate, bits_per_sample: 32, sample_format: SampleFormat::Float };
        let mut writer = WavWriter::create(path, spec).unwrap();
        self.samples.iter().for_each(|&sample| writer.write_sample(sample).unwrap());
        writer.finalize().unwrap();
    }
}

/// A running `zeitnot` that answers each line with one.
struct Process(Child, BufReader<ChildStdout>);

impl Process {
    fn start(arguments: &[&str]) -> Self {
        Self::spawn(Command::new(ZEITNOT).args(arguments))
    }

    fn spawn(command: &mut Command) -> Self {
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let output = BufReader::new(child.stdout.take().unwrap());
        Self(child, output)
    }

    fn ask(&mut self, line: &str) -> String {
        writeln!(self.0.stdin.as_ref().unwrap(), "{line}").unwrap();
        let mut reply = String::new();
        assert!(self.1.read_line(&mut reply).unwrap() > 0, "zeitnot has ended");
        reply
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.0.wait().ok();
    }
}

struct Bench {
    expert: Process,
    /// What the bot is told before each sound.
    opening: &'static str,
    file: PathBuf,
    rng: Xoshiro256PlusPlus,
}

impl Bench {
    /// Returns what the bot takes `sound` for, unless it asks, and how long that takes.
    fn hear(&mut self, sound: &Sound) -> (Option<String>, Duration) {
        sound.write(&self.file);
        self.expert.ask("new bomb");
        self.expert.ask(self.opening);
        let start = Instant::now();
        let reply: Value = serde_json::from_str(&self.expert.ask(&format!("@{}", self.file.display()))).unwrap();
        assert!(reply["understood"] == true || !reply["say"].to_string().contains("download"), "{}", reply["say"]);
        ((reply["understood"] == true).then(|| reply["heard"].as_str().unwrap().to_owned()), start.elapsed())
    }

    /// Prints a row for `squares` as they are, or with noise that is so many decibels weaker.
    fn row(&mut self, title: &str, squares: &[(String, Sound)], decibels: Option<f32>) {
        let (mut right, mut asked, mut wrong) = (0, 0, Vec::new());
        for (square, sound) in squares {
            let sound = decibels.map_or_else(|| sound.clone(), |decibels| sound.with_noise(decibels, &mut self.rng));
            match self.hear(&sound).0 {
                None => asked += 1,
                Some(heard) if heard == *square => right += 1,
                Some(heard) => wrong.push(format!("{square} as {heard}")),
            }
        }
        let noise = decibels.map_or("none".to_owned(), |decibels| format!("{decibels} dB down"));
        let examples = if wrong.is_empty() { String::new() } else { format!(": {}", wrong.join(", ")) };
        println!("| {title} | {noise} | {right} of {} | {asked} | {}{examples} |", squares.len(), wrong.len());
    }
}

fn each_square(mut sound_of: impl FnMut(char, usize) -> Sound) -> Vec<(String, Sound)> {
    ('a'..='h').cartesian_product(1..=8).map(|(file, rank)| (format!("{file}{rank}"), sound_of(file, rank))).collect()
}

fn recorded_in_nato_words() -> Vec<(String, Sound)> {
    each_square(|file, rank| Sound::recorded(&[format!("phonetic/{file}_p"), format!("digits/{rank}")]))
}

fn median(times: Vec<Duration>) -> f32 {
    times.iter().sorted().nth(times.len() / 2).unwrap().as_secs_f32()
}

fn human(bench: &mut Bench) {
    let nato = recorded_in_nato_words();
    let letters = each_square(|file, rank| Sound::recorded(&[format!("letters/{file}"), format!("digits/{rank}")]));
    for (title, squares) in [("recorded, “echo four”", nato), ("recorded, “E four”", letters)] {
        [None, Some(10.0)].into_iter().for_each(|decibels| bench.row(title, &squares, decibels));
    }
}

/// Each serial number answers the expert's question about some wires.
fn serials(bench: &mut Bench) {
    const SIGNS: &[u8] = b"0123456789ABCDEFGHIJKLMNPQRSTUVWXZ";
    let serial = |_| {
        let signs =
            [0..34, 0..34, 0..10, 10..34, 10..34, 0..10].map(|range| char::from(SIGNS[bench.rng.random_range(range)]));
        let name = |sign: char| {
            if sign.is_ascii_digit() {
                format!("digits/{sign}")
            } else {
                format!("phonetic/{}_p", sign.to_ascii_lowercase())
            }
        };
        (format!("serial {}", String::from_iter(signs)), Sound::recorded(&signs.map(name)))
    };
    let serials = (0..32).map(serial).collect_vec();
    let opening = std::mem::replace(&mut bench.opening, "wires black black black red black");
    bench.row("recorded, serial numbers", &serials, None);
    bench.opening = opening;
}

/// `ZEITNOT_BENCH_VOICES` lists folders that each have a Piper voice.
fn synthetic(bench: &mut Bench) {
    for folder in
        env::split_paths(&env::var_os("ZEITNOT_BENCH_VOICES").unwrap_or_default()).filter(|path| path.is_dir())
    {
        let squares = each_square(|file, rank| {
            let line = format!("{} {rank}", NATO[file as usize - 'a' as usize]);
            let mut say = Command::new(ZEITNOT);
            say.args(["voice", "say", &line, "--models"]).arg(&folder).arg("--out").arg(&bench.file);
            assert!(say.status().unwrap().success());
            Sound::read(&bench.file)
        });
        let title = format!("synthetic, {}", folder.file_name().unwrap().display());
        [None, Some(10.0)].into_iter().for_each(|decibels| bench.row(&title, &squares, decibels));
    }
}

/// Nothing here is a square, so the bot must ask each time.
fn noise(bench: &mut Bench) {
    let shapes: [fn(f32, f32) -> f32; 6] = [
        |_, _| 0.0,
        |_, hiss| hiss,
        |time, hiss| hiss * (TAU * 3.0 * time).sin().max(0.0),
        |time, hiss| hiss * (-40.0 * (time % 0.4)).exp(),
        |time, _| (TAU * 440.0 * time).sin(),
        |time, hiss| {
            (1..8).map(|overtone| (TAU * 120.0 * overtone as f32 * time).sin() / 8.0).sum::<f32>() + hiss / 20.0
        },
    ];
    let mut sounds = Vec::new();
    for (shape, (gain, seconds)) in shapes.into_iter().cartesian_product([(0.01, 1), (0.1, 2), (0.8, 4)]) {
        let samples =
            (0..16_000 * seconds).map(|index| gain * shape(index as f32 / 16_000.0, bench.rng.random_range(-1.0..1.0)));
        sounds.push(Sound { samples: samples.collect(), rate: 16_000 });
    }
    let others = [
        "tt-weasels",
        "vm-goodbye",
        "hello-world",
        "auth-thankyou",
        "tt-monkeys",
        "beep",
        "digits/day-2",
        "digits/mon-3",
    ];
    sounds.extend(others.map(|name| Sound::recorded(&[name.to_owned()])));
    let mut backwards = recorded_in_nato_words();
    backwards.iter_mut().for_each(|(_, sound)| sound.samples.reverse());
    sounds.extend(backwards.into_iter().step_by(5).map(|(_, sound)| sound));
    let taken = sounds.iter().filter_map(|sound| bench.hear(sound).0).collect_vec();
    println!(
        "\nOf {} noises, silences, other words and reversed squares, {} were taken for something: {taken:?}",
        sounds.len(),
        taken.len()
    );
}

fn speed(bench: &mut Bench) {
    let squares = recorded_in_nato_words();
    let mut plain = Process::start(&["voice", "baseline"]);
    let mut times = [Vec::new(), Vec::new()];
    // The first clip waits for the models to load, and the median leaves it out.
    for (_, sound) in squares.iter().step_by(3) {
        times[0].push(bench.hear(sound).1);
        let start = Instant::now();
        plain.ask(&bench.file.to_string_lossy());
        times[1].push(start.elapsed());
    }
    let [own, plain] = times.map(median);
    let seconds =
        squares.iter().map(|(_, sound)| sound.samples.len() as f32 / 8000.0).sum::<f32>() / squares.len() as f32;
    println!(
        "\nA phrase of {seconds:.1} s has its reply after {own:.2} s. Plain Whisper takes {plain:.2} s, so that is {:.2}×.",
        own / plain
    );
}

/// Plays a game of Shoddy Chess hands-free, from microphone to loudspeaker.
fn aloud(bench: &mut Bench) {
    let devices = Devices::start(bench.file.parent().unwrap());
    let mut command = Command::new(ZEITNOT);
    command.args(["expert", "--json", "--voice", "--listen", "hands-free"]).env("ALSA_CONFIG_PATH", &devices.config);
    let mut expert = Process::spawn(&mut command);
    expert.ask("shoddy chess 43");
    devices.hear_reply();
    let time = |(_, sound): (String, Sound)| {
        sound.write(&bench.file);
        devices.time_reply(&bench.file)
    };
    let times = recorded_in_nato_words().into_iter().step_by(7).map(time).collect_vec();
    let (count, slowest) = (times.len(), times.iter().max().unwrap().as_secs_f32());
    println!(
        "\nHands-free, the voice starts {:.2} s after the phrase. The slowest of {count} took {slowest:.2} s.",
        median(times)
    );
}

fn main() {
    let chosen = env::args().skip(1).filter(|argument| !argument.starts_with('-')).collect_vec();
    let folder = tempfile::tempdir().unwrap();
    let (expert, rng) = (Process::start(&["expert", "--json"]), Xoshiro256PlusPlus::seed_from_u64(1));
    let mut bench = Bench { expert, opening: "shoddy chess 43", file: folder.path().join("phrase.wav"), rng };
    println!("| speaker | noise | right | asked again | wrong |\n|---|---|---|---|---|");
    let parts: [(_, fn(&mut Bench)); 6] = [
        ("human", human),
        ("serials", serials),
        ("synthetic", synthetic),
        ("noise", noise),
        ("speed", speed),
        ("aloud", aloud),
    ];
    for (name, part) in parts {
        if chosen.is_empty() || chosen.iter().any(|chosen| chosen == name) {
            part(&mut bench);
        }
    }
}
