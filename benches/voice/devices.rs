//! A microphone and a loudspeaker that run in real time: two null sinks of a private PulseAudio server.

use std::{
    fs,
    io::Read,
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
    sync::mpsc::{self, Receiver},
    thread,
    time::{Duration, Instant},
};

const AUDIBLE: f32 = 0.02;

pub struct Devices {
    /// The file for `ALSA_CONFIG_PATH`.
    pub config: PathBuf,
    address: String,
    /// The moments at which the microphone has had something audible.
    spoken: Receiver<Instant>,
    /// The moments at which the loudspeaker has had something audible.
    played: Receiver<Instant>,
    server: Child,
}

impl Devices {
    pub fn start(folder: &Path) -> Self {
        let [socket, config] = ["socket", "alsa.conf"].map(|name| folder.join(name));
        let mut server = Command::new("pulseaudio");
        server.args(["-n", "--use-pid-file=no", "--exit-idle-time=-1", "--log-target=null"]);
        server.args(["microphone", "loudspeaker"].map(|name| format!("--load=module-null-sink sink_name={name}")));
        server.arg(format!("--load=module-native-protocol-unix auth-anonymous=1 socket={}", socket.display()));
        let server =
            server.envs([("HOME", folder), ("XDG_RUNTIME_DIR", folder)]).spawn().expect("PulseAudio is needed");
        assert!(
            (0..100).any(|_| (thread::sleep(Duration::from_millis(100)), socket.exists()).1),
            "PulseAudio has not started"
        );
        let address = format!("unix:{}", socket.display());
        let [capture, playback] = ["microphone.monitor", "loudspeaker"]
            .map(|device| format!(r#"{{ type pulse; server "{address}"; device "{device}" }}"#));
        fs::write(&config, format!("pcm.default {{ type asym; capture.pcm {capture}; playback.pcm {playback} }}"))
            .unwrap();
        let [spoken, played] = ["microphone", "loudspeaker"].map(|sink| audible_moments(&address, sink));
        Self { config, address, spoken, played, server }
    }

    /// Waits until the bot has started to speak and has finished. Returns when it started.
    pub fn hear_reply(&self) -> Instant {
        let start = self.played.recv_timeout(Duration::from_secs(60)).expect("the bot says nothing");
        while self.played.recv_timeout(Duration::from_millis(1500)).is_ok() {}
        start
    }

    /// Plays a WAV file into the microphone, and returns the time from its last audible sample to the first one of the reply.
    pub fn time_reply(&self, file: &Path) -> Duration {
        let mut play = Command::new("paplay");
        let mut player = play.args(["--server", &self.address, "--device", "microphone"]).arg(file).spawn().unwrap();
        let start = self.hear_reply();
        assert!(player.wait().unwrap().success());
        start - self.spoken.try_iter().last().expect("the phrase is audible")
    }
}

impl Drop for Devices {
    fn drop(&mut self) {
        self.server.kill().and_then(|()| self.server.wait()).ok();
    }
}

/// Sends the time for every 10 ms in which `sink` plays something audible, until the server ends.
fn audible_moments(address: &str, sink: &str) -> Receiver<Instant> {
    let mut record = Command::new("parec");
    record.args(["--server", address, "--device", &format!("{sink}.monitor")]);
    record.args(["--format=float32le", "--rate=16000", "--channels=1", "--latency-msec=10"]);
    let mut recorder = record.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let (sender, moments) = mpsc::channel();
    thread::spawn(move || {
        let (mut sound, mut bytes) = (recorder.stdout.take().unwrap(), [0; 4 * 160]);
        while sound.read_exact(&mut bytes).is_ok() {
            if bytes.as_chunks().0.iter().any(|&sample| f32::from_le_bytes(sample).abs() > AUDIBLE) {
                sender.send(Instant::now()).ok();
            }
        }
        recorder.wait().ok();
    });
    moments
}
