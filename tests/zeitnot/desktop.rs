//! The real window on a private X server, with a pointer and a keyboard to play it.

use std::{
    io::{BufRead, BufReader},
    process::{Command, Stdio},
    sync::{
        Mutex, MutexGuard, PoisonError,
        mpsc::{self, Receiver},
    },
    time::{Duration, Instant},
};

use serde_json::Value;

use crate::{
    process::{Home, Running},
    station::Client,
};

/// Only a hung game waits this long.
const PATIENCE: Duration = Duration::from_secs(120);

/// Software rendering takes every core, so windows take turns.
static TURN: Mutex<()> = Mutex::new(());

pub struct Desktop {
    /// The latest line of the game's probe.
    pub state: Value,
    states: Receiver<Value>,
    display: String,
    _game: Running,
    _server: Running,
    _turn: MutexGuard<'static, ()>,
}

/// With its name for `DISPLAY`.
pub fn start_x_server() -> (Running, String) {
    let mut server = Command::new("Xvfb");
    server.args(["-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp", "-noreset"]);
    let mut server =
        Running(server.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect("scripts/test installs Xvfb"));
    let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    (server, format!(":{number}"))
}

impl Desktop {
    pub fn open(home: &Home, arguments: &str) -> Self {
        let turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        let (server, display) = start_x_server();

        let mut game = home.command(arguments);
        game.env("DISPLAY", &display).env("ZEITNOT_PROBE", "1").stdout(Stdio::piped());
        let mut game = Running(game.spawn().unwrap());
        let mut lines = BufReader::new(game.0.stdout.take().unwrap()).lines().map_while(Result::ok);
        let (sender, states) = mpsc::channel();
        std::thread::spawn(move || lines.try_for_each(|line| sender.send(serde_json::from_str(&line).unwrap())));

        let mut desktop = Self { state: Value::Null, states, display, _game: game, _server: server, _turn: turn };
        desktop.wait_for("a screen", |state| state["widgets"].as_object().is_some_and(|widgets| !widgets.is_empty()));
        // There is no window manager to give it the keyboard.
        desktop.send("search --name Zeitnot windowfocus");
        desktop
    }

    pub fn send(&self, input: &str) {
        let status = Command::new("xdotool").args(input.split(' ')).env("DISPLAY", &self.display).status();
        assert!(status.expect("scripts/test installs xdotool").success(), "xdotool {input}");
    }

    pub fn wait_for(&mut self, what: &str, is_so: impl Fn(&Value) -> bool) {
        let deadline = Instant::now() + PATIENCE;
        self.state = self.states.try_iter().last().unwrap_or_else(|| self.state.take());
        while !is_so(&self.state) {
            let next = self.states.recv_timeout(deadline.saturating_duration_since(Instant::now()));
            self.state = next.unwrap_or_else(|error| panic!("waiting for {what}: {error}\n{}", self.state));
        }
    }

    pub fn wait_for_phase(&mut self, phase: &str) {
        self.wait_for(phase, |state| state["phase"] == phase);
    }

    fn point_to(&self, spot: &Value) {
        self.send(&format!("mousemove {} {}", spot[0], spot[1]));
    }

    /// Clicks the egui widget with this label.
    pub fn choose(&mut self, label: &str) {
        self.wait_for(label, |state| state["widgets"][label].is_array() && state["widgets_still"] == true);
        self.point_to(&self.state["widgets"][label]);
        self.click();
    }

    /// Returns when the game has seen the whole click.
    pub fn click(&mut self) {
        let before = self.state["releases"].clone();
        self.send("click 1");
        self.wait_for("the click", |state| state["releases"] != before);
    }

    /// Puts the pointer on a module or a part, once the camera has come to rest.
    pub fn point_at(&mut self, name: &str) {
        self.wait_for(name, |state| state["bomb"]["still"] == true && state["bomb"]["spots"][name].is_array());
        self.point_to(&self.state["bomb"]["spots"][name]);
        self.wait_for(&format!("the pointer on {name}"), |state| state["bomb"]["under_pointer"] == name);
    }

    pub fn press(&mut self, part: &str) {
        self.point_at(part);
        self.click();
    }

    /// Flips the bomb first if the module is on the far side.
    pub fn move_in(&mut self, module: &str) {
        self.wait_for("the camera", |state| state["bomb"]["still"] == true);
        if self.state["bomb"]["spots"][module].is_null() {
            self.send("key f");
        }
        self.press(module);
        self.wait_for(module, |state| state["bomb"]["reach"] == module);
    }

    pub fn move_out(&mut self) {
        self.send("click 3");
        self.wait_for("the whole bomb", |state| state["bomb"]["reach"].is_null() && state["bomb"]["still"] == true);
    }

    /// Walks the keyboard's frame to a module or a part with the arrows, and presses Enter there.
    pub fn reach_by_keys(&mut self, name: &str) {
        self.wait_for(name, |state| {
            state["bomb"]["still"] == true
                && state["bomb"]["spots"][name].is_array()
                && state["bomb"]["cursor"].is_string()
        });
        while self.state["bomb"]["cursor"] != name {
            let (spots, here) = (&self.state["bomb"]["spots"], self.state["bomb"]["cursor"].clone());
            let [right, down] = [0, 1].map(|axis| {
                spots[name][axis].as_i64().unwrap() - spots[here.as_str().unwrap()][axis].as_i64().unwrap()
            });
            self.send(match right.abs() > down.abs() {
                true if right > 0 => "key Right",
                true => "key Left",
                false if down > 0 => "key Down",
                false => "key Up",
            });
            self.wait_for("the frame to move", |state| state["bomb"]["cursor"] != here);
        }
        self.send("key Return");
    }

    /// Types a line into the field that has the keyboard.
    pub fn enter(&mut self, line: &str) {
        self.send(&format!("type {line}"));
        self.wait_for(line, |state| state["widgets"][line].is_array());
        self.send("key Return");
    }

    /// The one whose address is on the screen.
    pub fn station(&mut self) -> Client {
        self.wait_for_text("http://127.0.0.1:");
        Client::of(self.state["widgets"].as_object().unwrap().keys().find(|label| label.starts_with("http")).unwrap())
    }

    pub fn wait_for_text(&mut self, text: &str) {
        self.wait_for(text, |state| state["widgets"].as_object().unwrap().keys().any(|label| label.contains(text)));
    }
}
