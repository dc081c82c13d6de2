//! A text-mode game that keeps running while a test types into it, through a pipe or at a terminal.

use std::{
    io::{Read, Write},
    os::unix::process::ExitStatusExt,
    process::{Child, Command, ExitStatus, Stdio},
    sync::{Arc, Mutex},
    thread::{self, JoinHandle},
};

use rustix::process::{Pid, Signal, kill_process};

use crate::{
    process::{Home, KillOnDrop, eventually, with_environment_of},
    station::Client,
};

/// The line editor turns bracketed paste on each time that it starts to read a line.
const PROMPT_MARKER: &str = "\x1b[?2004h";
pub const CTRL_C: &[u8] = b"\x03";
pub const CTRL_D: &[u8] = b"\x04";

pub struct TextGame {
    /// The game itself, or the `script` process that holds its terminal.
    child: KillOnDrop,
    game_id: Pid,
    is_at_terminal: bool,
    output: Arc<Mutex<Vec<u8>>>,
    reader: JoinHandle<()>,
    lines_typed: usize,
}

impl TextGame {
    pub fn piped(home: &Home, arguments: &str) -> Self {
        Self::spawn(home.command(arguments))
    }

    /// Starts the game on a pseudo-terminal.
    pub fn at_terminal(home: &Home, arguments: &str) -> Self {
        let game = home.command("");
        let mut script = with_environment_of(&game, "script");
        script.args(["--quiet", "--return", "--command", &format!("echo $$; exec \"$GAME\" {arguments}"), "/dev/null"]);
        script.env("GAME", game.get_program()).env("SHELL", "/bin/sh").env("TERM", "xterm");
        let mut game = Self::spawn(script);
        game.game_id = Pid::from_raw(game.first_line().parse().unwrap()).unwrap();
        game.is_at_terminal = true;
        game
    }

    fn spawn(mut command: Command) -> Self {
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let (mut stdout, output) = (child.stdout.take().unwrap(), Arc::<Mutex<Vec<u8>>>::default());
        let collected = Arc::clone(&output);
        let reader = thread::spawn(move || {
            let mut buffer = [0; 4096];
            while let Ok(length @ 1..) = stdout.read(&mut buffer) {
                collected.lock().unwrap().extend(&buffer[..length]);
            }
        });
        let game_id = Pid::from_child(&child);
        Self { child: KillOnDrop(child), game_id, is_at_terminal: false, output, reader, lines_typed: 0 }
    }

    pub fn output(&self) -> String {
        String::from_utf8_lossy(&self.output.lock().unwrap()).into_owned()
    }

    #[track_caller]
    fn wait_for(&self, what: &str, condition: impl Fn(&str) -> bool) {
        let _ = eventually(|| self.reader.is_finished() || condition(&self.output()));
        assert!(condition(&self.output()), "waiting for {what} in:\n{}", self.output().replace('\x1b', "^["));
    }

    fn first_line(&self) -> String {
        self.wait_for("a line", |output| output.contains('\n'));
        self.output().lines().next().unwrap().to_owned()
    }

    /// Returns a client of the station whose address the game printed first.
    pub fn station(&self) -> Client {
        Client::new(&self.first_line())
    }

    /// Waits until the game has dealt with every line that was typed.
    pub fn wait_until_idle(&mut self) {
        if self.is_at_terminal {
            self.wait_for("the prompt", |output| output.matches(PROMPT_MARKER).count() > self.lines_typed);
        } else {
            // A pipe gets no prompt, but an unknown command is quoted back and changes nothing.
            let unknown = format!("marker{}", self.lines_typed);
            self.type_line(format!("!{unknown}"));
            self.wait_for(&unknown, |output| output.contains(&unknown));
        }
    }

    /// Sends raw bytes. At a terminal, it first waits for the prompt.
    pub fn press(&mut self, keys: &[u8]) {
        if self.is_at_terminal {
            self.wait_until_idle();
        }
        self.child.0.stdin.as_ref().unwrap().write_all(keys).unwrap();
    }

    pub fn type_line(&mut self, line: impl AsRef<[u8]>) {
        self.press(&[line.as_ref(), if self.is_at_terminal { b"\r" } else { b"\n" }].concat());
        self.lines_typed += 1;
    }

    /// Types each line of `lines`, and waits until the game has dealt with them.
    pub fn play(&mut self, lines: &str) {
        lines.lines().for_each(|line| self.type_line(line));
        self.wait_until_idle();
    }

    /// Sends `signal` to the game, and asserts that the game dies by it.
    #[track_caller]
    pub fn end_by(&mut self, signal: Signal) {
        kill_process(self.game_id, signal).unwrap();
        let status = self.wait_for_exit();
        // Like a shell, `script` reports a death by a signal as 128 plus its number.
        let cause = if self.is_at_terminal { status.code().map(|code| code - 128) } else { status.signal() };
        assert_eq!(cause, Some(signal.as_raw()), "{status}");
    }

    /// Closes the terminal under the game, as closing its window does, and waits until the game has gone.
    pub fn close_terminal(&mut self) {
        self.child.0.kill().unwrap();
        // Nobody may be there to collect the orphan, so a zombie counts as gone.
        let status = format!("/proc/{}/status", self.game_id.as_raw_nonzero());
        let is_running = || std::fs::read_to_string(&status).is_ok_and(|status| !status.contains("State:\tZ"));
        assert!(eventually(|| !is_running()), "the game outlived its terminal");
    }

    #[track_caller]
    pub fn wait_for_exit(&mut self) -> ExitStatus {
        let status = wait_for_exit(&mut self.child.0);
        assert!(eventually(|| self.reader.is_finished()));
        status
    }
}

#[track_caller]
pub fn wait_for_exit(child: &mut Child) -> ExitStatus {
    // `Child::wait` would close standard input, and the end of the input also ends a game.
    assert!(eventually(|| child.try_wait().unwrap().is_some()), "the process did not end");
    child.wait().unwrap()
}
