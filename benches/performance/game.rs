//! The window on a private X server, and the lines that its meter and its probe print.

use std::{
    fs,
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
    sync::mpsc::{self, Receiver},
    thread,
    time::{Duration, Instant},
};

use serde_json::{Value, json};

pub struct Game {
    pub started: Instant,
    /// The length of each frame seen so far, in milliseconds.
    pub frames: Vec<f64>,
    pub process: Child,
    /// The address of the game's station, if it has one.
    pub address: Option<String>,
    probe: Value,
    lines: Receiver<Value>,
    display: String,
    server: Child,
}

impl Game {
    pub fn open(arguments: &str, environment: &[(&str, &str)]) -> Self {
        Self::open_at("low", arguments, environment)
    }

    pub fn open_at(quality: &str, arguments: &str, environment: &[(&str, &str)]) -> Self {
        let mut server = Command::new("Xvfb");
        server.args(["-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp", "-noreset"]);
        let mut server = server.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect("Xvfb");
        let display = format!(":{}", BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap());

        let mut command = crate::zeitnot(arguments);
        let home = crate::work_folder().join("home");
        fs::create_dir_all(&home).unwrap();
        fs::write(home.join("settings.json"), json!({"version": 1, "quality": quality}).to_string()).unwrap();
        command.env("DISPLAY", &display).env("ZEITNOT_METER", "1").envs(environment.iter().copied());
        let started = Instant::now();
        let mut process = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
        let mut output = BufReader::new(process.stdout.take().unwrap()).lines().map_while(Result::ok);
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || {
            output.try_for_each(|line| sender.send(serde_json::from_str(&line).unwrap_or(line.into())))
        });

        let mut game =
            Self { started, frames: Vec::new(), process, address: None, probe: Value::Null, lines, display, server };
        // Drawing runs behind the logic, so the picture is on the screen only by now.
        game.next_frames(4);
        game
    }

    pub fn send(&self, input: &str) {
        assert!(
            Command::new("xdotool").args(input.split(' ')).env("DISPLAY", &self.display).status().unwrap().success()
        );
    }

    pub fn press(&self, key: &str) {
        self.send(&format!("search --name Zeitnot windowfocus key {key}"));
    }

    pub fn wait_for(&mut self, condition: impl Fn(&Value) -> bool) -> Value {
        let deadline = Instant::now() + Duration::from_secs(20);
        loop {
            let line = self.lines.recv_timeout(deadline.saturating_duration_since(Instant::now()));
            let line = line.unwrap_or_else(|error| panic!("{error}: {}", self.probe));
            match (line["seconds"].as_f64(), line.as_str()) {
                (Some(seconds), _) => self.frames.push(seconds * 1000.0),
                (_, Some(address)) => self.address = Some(address.to_owned()),
                _ => self.probe = line.clone(),
            }
            if condition(&line) {
                return line;
            }
        }
    }

    pub fn next_frames(&mut self, count: usize) -> Vec<f64> {
        (0..count).for_each(|_| _ = self.wait_for(|line| line["seconds"].is_number()));
        self.frames[self.frames.len() - count..].to_vec()
    }

    pub fn wait_for_rest(&mut self) {
        self.next_frames(4);
        self.wait_for(|line| line["phase"] == "Ticking" && line["still"] == true);
    }

    /// Clicks a widget. It needs `ZEITNOT_PROBE`.
    pub fn choose(&mut self, label: &str) {
        let is_ready = |line: &Value| line["widgets"][label].is_array() && line["widgets_still"] == true;
        if !is_ready(&self.probe) {
            self.wait_for(is_ready);
        }
        let (spot, releases) = (&self.probe["widgets"][label], self.probe["releases"].as_u64());
        self.send(&format!("mousemove {} {} click 1", spot[0], spot[1]));
        self.wait_for(|line| line["releases"].as_u64() > releases);
    }

    pub fn memory(&self, key: &str) -> f64 {
        crate::memory(self.process.id(), key).unwrap()
    }

    /// Returns the processor time that all the game's threads have used so far, in milliseconds.
    pub fn processor_time(&self) -> f64 {
        let stat = fs::read_to_string(format!("/proc/{}/stat", self.process.id())).unwrap();
        // Linux counts it in hundredths of a second.
        stat.split(' ').skip(13).take(2).map(|field| 10.0 * field.parse::<f64>().unwrap()).sum()
    }

    /// Returns the processor use over six seconds without input, in per cent of one core.
    pub fn processor_use(&self) -> f64 {
        thread::sleep(Duration::from_secs(3));
        let before = self.processor_time();
        thread::sleep(Duration::from_secs(6));
        (self.processor_time() - before) / 60.0
    }
}

impl Drop for Game {
    fn drop(&mut self) {
        for child in [&mut self.process, &mut self.server] {
            child.kill().ok();
            child.wait().ok();
        }
    }
}
