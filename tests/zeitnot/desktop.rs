//! The real window on a private X server, with a pointer and a keyboard to play it.

use std::{
    io::{BufRead, BufReader, Read, Write},
    os::unix::{net::UnixStream, process::ExitStatusExt},
    process::{Command, Stdio},
    sync::{
        Mutex, MutexGuard, PoisonError,
        mpsc::{self, Receiver},
    },
    time::{Duration, Instant},
};

use rustix::process::{Pid, Signal, kill_process};
use serde_json::Value;

use crate::{
    interactive::wait_for_exit,
    process::{Home, KillOnDrop},
    station::Client,
};

/// How long a test waits for the window, which is slow without a graphics card.
const TIMEOUT: Duration = Duration::from_secs(120);

/// Software rendering takes every core, so only one window is open at a time.
static WINDOW_LOCK: Mutex<()> = Mutex::new(());

pub struct Desktop {
    /// The latest line of the game's probe.
    pub state: Value,
    states: Receiver<Value>,
    display: String,
    game: KillOnDrop,
    _server: KillOnDrop,
    _lock: MutexGuard<'static, ()>,
}

/// Starts a private X server, and returns it with its value for `DISPLAY`.
pub fn start_x_server() -> (KillOnDrop, String) {
    let mut server = Command::new("Xvfb");
    server.args(["-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp", "-noreset"]);
    let mut server =
        KillOnDrop(server.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect("scripts/test installs Xvfb"));
    let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    (server, format!(":{number}"))
}

/// Sends `WM_DELETE_WINDOW` in the X11 wire protocol. A window manager would do this, and xdotool cannot without one.
fn send_close_request(display: &str, window: u32) {
    const INTERN_ATOM: u32 = 16;
    const SEND_EVENT: u32 = 25;
    const CLIENT_MESSAGE: u32 = 33;
    let socket = UnixStream::connect(format!("/tmp/.X11-unix/X{}", &display[1..])).unwrap();
    let send = |words: &[u32]| words.iter().for_each(|word| (&socket).write_all(&word.to_le_bytes()).unwrap());
    let receive = |count: u32| {
        let mut bytes = vec![0; 4 * count as usize];
        (&socket).read_exact(&mut bytes).unwrap();
        bytes.as_chunks().0.iter().map(|&word| u32::from_le_bytes(word)).collect::<Vec<_>>()
    };
    // The length of both names is a multiple of four, so they need no padding.
    let atom = |name: &str| {
        let length = name.len() as u32;
        send(&[INTERN_ATOM | (2 + length / 4) << 16, length]);
        (&socket).write_all(name.as_bytes()).unwrap();
        receive(8)[2]
    };
    // The greeting asks for little-endian numbers and version 11.
    send(&[u32::from(b'l') | 11 << 16, 0, 0]);
    receive(receive(2)[1] >> 16);
    let [protocols, delete] = ["WM_PROTOCOLS", "WM_DELETE_WINDOW"].map(atom);
    send(&[SEND_EVENT | 11 << 16, window, 0, CLIENT_MESSAGE | 32 << 8, window, protocols, delete, 0, 0, 0, 0]);
    // One more round trip shows that the server has passed the event on.
    atom("WM_PROTOCOLS");
}

impl Desktop {
    pub fn open(home: &Home, arguments: &str) -> Self {
        let lock = WINDOW_LOCK.lock().unwrap_or_else(PoisonError::into_inner);
        let (server, display) = start_x_server();

        let mut game = home.command(arguments);
        game.env("DISPLAY", &display).env("ZEITNOT_PROBE", "1").stdout(Stdio::piped());
        let mut game = KillOnDrop(game.spawn().unwrap());
        let mut lines = BufReader::new(game.0.stdout.take().unwrap()).lines().map_while(Result::ok);
        let (sender, states) = mpsc::channel();
        std::thread::spawn(move || lines.try_for_each(|line| sender.send(serde_json::from_str(&line).unwrap())));

        let mut desktop = Self { state: Value::Null, states, display, game, _server: server, _lock: lock };
        desktop.wait_for("a screen", |state| state["widgets"].as_object().is_some_and(|widgets| !widgets.is_empty()));
        // There is no window manager to give it the keyboard.
        desktop.send("search --name Zeitnot windowfocus");
        desktop
    }

    pub fn send(&self, input: &str) {
        let status = Command::new("xdotool").args(input.split(' ')).env("DISPLAY", &self.display).status();
        assert!(status.expect("scripts/test installs xdotool").success(), "xdotool {input}");
    }

    /// Sends `signal` to the game, and asserts that the game dies by it.
    pub fn end_by(&mut self, signal: Signal) {
        kill_process(Pid::from_child(&self.game.0), signal).unwrap();
        assert_eq!(wait_for_exit(&mut self.game.0).signal(), Some(signal.as_raw()));
    }

    /// Does what the window's close button does, and asserts that the game exits without an error.
    pub fn close_window(&mut self) {
        let search = Command::new("xdotool").args(["getwindowfocus", "-f"]).env("DISPLAY", &self.display).output();
        send_close_request(&self.display, String::from_utf8(search.unwrap().stdout).unwrap().trim().parse().unwrap());
        assert_eq!(wait_for_exit(&mut self.game.0).code(), Some(0));
    }

    pub fn wait_for(&mut self, what: &str, condition: impl Fn(&Value) -> bool) {
        let deadline = Instant::now() + TIMEOUT;
        self.state = self.states.try_iter().last().unwrap_or_else(|| self.state.take());
        while !condition(&self.state) {
            let next = self.states.recv_timeout(deadline.saturating_duration_since(Instant::now()));
            self.state = next.unwrap_or_else(|error| panic!("waiting for {what}: {error}\n{}", self.state));
        }
    }

    pub fn wait_for_phase(&mut self, phase: &str) {
        self.wait_for(phase, |state| state["phase"] == phase);
    }

    fn move_pointer(&self, position: &Value) {
        self.send(&format!("mousemove {} {}", position[0], position[1]));
    }

    /// Clicks the egui widget with this label.
    pub fn choose(&mut self, label: &str) {
        self.wait_for(label, |state| state["widgets"][label].is_array() && state["widgets_still"] == true);
        self.move_pointer(&self.state["widgets"][label]);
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
        self.move_pointer(&self.state["bomb"]["spots"][name]);
        self.wait_for(&format!("the pointer on {name}"), |state| state["bomb"]["under_pointer"] == name);
    }

    pub fn press(&mut self, part: &str) {
        self.point_at(part);
        self.click();
    }

    /// Zooms in on a module, after flipping the bomb if the module is on the far side.
    pub fn zoom_in(&mut self, module: &str) {
        self.wait_for("the camera", |state| state["bomb"]["still"] == true);
        if self.state["bomb"]["spots"][module].is_null() {
            self.send("key f");
        }
        self.press(module);
        self.wait_for(module, |state| state["bomb"]["reach"] == module);
    }

    pub fn zoom_out(&mut self) {
        self.send("click 3");
        self.wait_for("the whole bomb", |state| state["bomb"]["reach"].is_null() && state["bomb"]["still"] == true);
    }

    /// Moves the keyboard's cursor to a module or a part with the arrows, and presses Enter there.
    pub fn select_with_keys(&mut self, name: &str) {
        self.wait_for(name, |state| state["bomb"]["still"] == true && state["bomb"]["spots"][name].is_array());
        if self.state["bomb"]["cursor"].is_null() {
            self.send("key Down");
            self.wait_for("the cursor", |state| state["bomb"]["cursor"].is_string());
        }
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
            self.wait_for("the cursor to move", |state| state["bomb"]["cursor"] != here);
        }
        self.send("key Return");
    }

    /// Types a line into the field that has the keyboard.
    pub fn enter(&mut self, line: &str) {
        self.send(&format!("type {line}"));
        self.wait_for(line, |state| state["widgets"][line].is_array());
        self.send("key Return");
    }

    /// Returns a client of the station whose address is on the screen.
    pub fn station(&mut self) -> Client {
        self.wait_for_text("http://127.0.0.1:");
        Client::new(self.state["widgets"].as_object().unwrap().keys().find(|label| label.starts_with("http")).unwrap())
    }

    pub fn wait_for_text(&mut self, text: &str) {
        self.wait_for(text, |state| state["widgets"].as_object().unwrap().keys().any(|label| label.contains(text)));
    }
}
