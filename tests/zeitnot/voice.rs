//! Hearing and speaking through the real binary. `scripts/test` downloads the models, and says where they are.

use std::{
    fs,
    io::{BufRead, BufReader, Read, Write},
    net::TcpListener,
    process::{Command, Stdio},
    sync::mpsc,
    thread,
    time::Duration,
};

use hound::{SampleFormat, WavReader, WavSpec, WavWriter};
use serde_json::Value;

use crate::process::{Home, KillOnDrop, output_of};

const RECORDINGS: &str = "/usr/share/asterisk/sounds/en_US_f_Allison";
const RECORDED_RATE: u32 = 8000;

/// Builds a command that has the models, and only the sound devices that `devices` describes to ALSA.
fn with_models(home: &Home, arguments: &str, devices: &str) -> Option<Command> {
    let Some(models) = std::env::var_os("ZEITNOT_TEST_MODELS") else {
        eprintln!("SKIPPED, because ZEITNOT_TEST_MODELS is not set");
        return None;
    };
    let mut command = without_models(home, arguments);
    command.env("ZEITNOT_MODELS", models).env("ALSA_CONFIG_PATH", home.write("alsa.conf", devices));
    Some(command)
}

fn without_models(home: &Home, arguments: &str) -> Command {
    let mut command = home.command(arguments);
    command.env_remove("ZEITNOT_MODELS").env("ALSA_CONFIG_PATH", home.write("alsa.conf", ""));
    command
}

/// Returns a person saying a square, between two seconds of silence, with so many more milliseconds between the words.
fn recorded(square: &str, pause: usize) -> Vec<i16> {
    let words = [format!("phonetic/{}_p", &square[..1]), format!("digits/{}", &square[1..])];
    let read = |word| {
        WavReader::open(format!("{RECORDINGS}/{word}.wav")).unwrap().into_samples().map(Result::unwrap).collect()
    };
    let ([file, rank], silence) = (words.map(read), |millis| vec![0; millis * RECORDED_RATE as usize / 1000]);
    [silence(1000), file, silence(pause), rank, silence(1000)].concat()
}

/// Writes recorded samples at a multiple of their rate, and returns the line that names the file.
fn wav(home: &Home, name: &str, samples: &[i16], (speed, channels, bits): (u32, u16, u16)) -> String {
    let sample_format = if bits == 32 { SampleFormat::Float } else { SampleFormat::Int };
    let spec = WavSpec { channels, sample_rate: speed * RECORDED_RATE, bits_per_sample: bits, sample_format };
    let path = home.write(name, "");
    let mut writer = WavWriter::create(&path, spec).unwrap();
    for pair in samples.windows(2) {
        for step in 0..speed * u32::from(channels) {
            let share = (step / u32::from(channels)) as f32 / speed as f32;
            let sample = (f32::from(pair[0]) * (1.0 - share) + f32::from(pair[1]) * share) / 32768.0;
            match sample_format {
                SampleFormat::Float => writer.write_sample(sample).unwrap(),
                SampleFormat::Int => writer.write_sample((sample * 2f32.powi(i32::from(bits) - 1)) as i32).unwrap(),
            }
        }
    }
    writer.finalize().unwrap();
    format!("@{path}")
}

/// Returns a function that waits for the next line of `output`.
fn lines_of(output: impl Read + Send + 'static) -> impl Fn() -> String {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || BufReader::new(output).lines().map_while(Result::ok).try_for_each(|line| sender.send(line)));
    move || receiver.recv_timeout(Duration::from_secs(120)).unwrap()
}

fn heard(replies: &[Value]) -> Vec<&str> {
    replies
        .iter()
        .map(|reply| if reply["understood"] == true { reply["heard"].as_str().unwrap() } else { "?" })
        .collect()
}

#[test]
fn a_recorded_square_is_heard_in_any_common_format_and_silence_changes_nothing() {
    let home = Home::new();
    let Some(command) = with_models(&home, "expert --json", "") else { return };
    let square = recorded("h4", 0);
    let files = [
        wav(&home, "plain.wav", &square, (1, 1, 16)),
        wav(&home, "silence.wav", &[0; 16_000], (2, 1, 16)),
        wav(&home, "with space.WAV", &square, (6, 2, 24)),
        wav(&home, "float.wav", &square, (4, 1, 32)),
        wav(&home, "coarse.wav", &square, (2, 1, 8)),
    ];
    let input = String::from_iter(files.map(|file| format!("new bomb\r\nshoddy chess 43\r\n{file}\r\n")));
    let replies = output_of(command, input).json_lines();
    assert_eq!(Vec::from_iter(heard(&replies).chunks(3).map(|three| three[2])), ["h4", "?", "h4", "h4", "h4"]);
}

#[test]
fn a_square_is_heard_through_a_virtual_microphone() {
    let home = Home::new();
    // The pause in the second square is long enough for its first word to be recognised, and too short to end the phrase.
    let samples = [recorded("h4", 0), recorded("d2", 150)].concat();
    let sound = home.write("sound.raw", Vec::from_iter(samples.into_iter().flat_map(i16::to_le_bytes)));
    let devices = format!(
        r#"pcm.default {{ type asym; capture.pcm {{ type plug; slave {{ format S16_LE; rate {RECORDED_RATE}; channels 1;
           pcm {{ type file; file "/dev/null"; infile "{sound}"; slave.pcm {{ type null }} }} }} }} }}"#
    );
    let Some(mut command) = with_models(&home, "expert --json --voice --listen headphones", &devices) else { return };
    let mut expert = KillOnDrop(command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap());
    writeln!(expert.0.stdin.as_ref().unwrap(), "shoddy chess 43").unwrap();
    let next_line = lines_of(expert.0.stdout.take().unwrap());
    let next = || serde_json::from_str(&next_line()).unwrap();
    assert_eq!(heard(&[next(), next(), next()]), ["shoddy-chess 43", "h4", "d2"]);
}

#[test]
fn the_bots_defuse_a_module_through_sound_alone() {
    let arguments = "simulate --voice --json --modules wires --seed 3 --time 30:00 --strikes 9";
    let home = Home::new();
    let Some(command) = with_models(&home, arguments, "") else { return };
    assert_eq!(output_of(command, "").json_lines()[0]["defused"], 1);
}

#[test]
fn without_devices_each_lack_is_told_once_and_typing_goes_on() {
    let home = Home::new();
    let Some(command) = with_models(&home, "expert --voice --listen hands-free", "") else { return };
    let output = output_of(command, "wires red blue blue\n");
    output.assert_prints("Cut wire 3");
    output.assert_reports(0, &["no microphone was found", "no loudspeaker was found"]);
    assert_eq!(output.stderr.lines().count(), 2, "{}", output.stderr);
}

#[test]
fn devices_that_hang_are_each_told_of_once_and_typing_goes_on() {
    let home = Home::new();
    // Nothing writes to one pipe or reads from the other, so both devices hang, even when they are closed.
    let [input, output] = ["input", "output"].map(|name| home.write(name, ""));
    let _pipes = [&input, &output].map(|path| {
        fs::remove_file(path).unwrap();
        assert!(Command::new("mkfifo").arg(path).status().unwrap().success());
        fs::File::options().read(true).write(true).open(path).unwrap()
    });
    let devices = format!(
        r#"pcm.default {{ type asym; capture.pcm {{ type file; file "/dev/null"; infile "{input}"; slave.pcm {{ type null }} }};
           playback.pcm {{ type file; file "{output}"; slave.pcm {{ type null }} }} }}"#
    );
    let Some(mut command) = with_models(&home, "expert --voice --listen hands-free", &devices) else { return };
    let mut expert =
        KillOnDrop(command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap());
    let (next_warning, next_reply) =
        (lines_of(expert.0.stderr.take().unwrap()), lines_of(expert.0.stdout.take().unwrap()));
    let warnings = next_warning() + &next_warning();
    assert!(
        warnings.contains("the microphone has stopped") && warnings.contains("the loudspeaker has stopped"),
        "{warnings}"
    );
    writeln!(expert.0.stdin.as_ref().unwrap(), "wires red blue blue").unwrap();
    assert!(next_reply().contains("Cut wire 3"));
}

#[test]
fn a_missing_or_damaged_model_gets_one_message_and_typing_goes_on() {
    let home = Home::new();
    let ask = |arguments: &str, cause: &str| {
        let output = output_of(without_models(&home, arguments), "wires red blue blue\n");
        output.assert_prints("Cut wire 3");
        output.assert_reports(0, &[cause]);
        assert_eq!(output.stderr.matches(cause).count(), 1, "{}", output.stderr);
    };
    ask("expert --voice", "zeitnot voice download");
    let own = home.write("speech/model.safetensors", "not a model");
    ask("expert --voice", "was damaged");
    assert!(!fs::exists(own).unwrap());
    let named = home.write("named/model.safetensors", "not a model");
    ask(&format!("expert --voice --models {}", home.path.join("named").display()), "model.safetensors cannot be used");
    assert!(fs::exists(named).unwrap());
}

#[test]
fn a_file_that_cannot_be_heard_is_named_with_the_cause() {
    let home = Home::new();
    let whole = wav(&home, "whole.wav", &[9; 8000], (1, 1, 16));
    let cases = [
        (format!("@{}", home.path.join("missing.wav").display()), "No such file"),
        (format!("@{}", home.write("text.wav", "hello")), "not a whole WAV file"),
        (format!("@{}", home.write("cut.wav", &fs::read(&whole[1..]).unwrap()[..1001])), "not a whole WAV file"),
        (wav(&home, "long.wav", &vec![0; 31 * RECORDED_RATE as usize], (1, 1, 16)), "longer than 30 seconds"),
    ];
    let input = String::from_iter(cases.iter().map(|(line, _)| format!("{line}\n")));
    let replies = output_of(without_models(&home, "expert --json"), input).json_lines();
    assert_eq!(heard(&replies), ["?"; 4]);
    for (reply, (line, cause)) in replies.iter().zip(&cases) {
        let say = reply["say"].as_str().unwrap();
        assert!(say.contains(&line[1..]) && say.contains(cause), "{say}");
    }
}

#[test]
fn a_broken_download_is_not_kept() {
    let (home, hub) = (Home::new(), TcpListener::bind("127.0.0.1:0").unwrap());
    let address = format!("http://{}", hub.local_addr().unwrap());
    let download = || {
        let mut command = without_models(&home, "voice download");
        command.env("HF_ENDPOINT", &address).env("NO_PROXY", "*");
        output_of(command, "").assert_reports(1, &["tokenizer.json was not downloaded"]);
        assert_eq!(fs::read_dir(home.path.join("speech")).map_or(0, Iterator::count), 0);
    };
    let replies =
        ["200 OK\r\nContent-Length: 5\r\n\r\nwrong", "200 OK\r\nContent-Length: 999\r\n\r\ncut", "404 No\r\n\r\n"];
    let server = thread::spawn(move || {
        for (reply, stream) in replies.into_iter().zip(hub.incoming()) {
            let mut stream = stream.unwrap();
            BufReader::new(&stream).lines().map_while(Result::ok).find(String::is_empty);
            write!(stream, "HTTP/1.1 {reply}").unwrap();
        }
    });
    replies.iter().for_each(|_| download());
    server.join().unwrap();
    // Now nothing answers at that address.
    download();
}
