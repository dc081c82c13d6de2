//! Runs the binary as a user would.

use std::{
    io::Write,
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
    sync::atomic::{AtomicUsize, Ordering},
};

use serde_json::Value;

pub struct Finished {
    pub code: Option<i32>,
    pub out: String,
    pub errors: String,
}

impl Finished {
    /// Wherever the lines break.
    #[track_caller]
    pub fn assert_says(&self, text: &str) {
        let words: Vec<_> = self.out.split_whitespace().collect();
        assert!(words.join(" ").contains(text), "no {text:?} in:\n{}{}", self.out, self.errors);
    }

    pub fn json_lines(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

/// Ended when it is dropped.
pub struct Running(pub Child);

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

/// An empty folder for `ZEITNOT_HOME`, removed afterwards.
pub struct Home(pub PathBuf);

impl Home {
    pub fn new() -> Self {
        static MADE: AtomicUsize = AtomicUsize::new(0);
        let name = format!("home-{}-{}", std::process::id(), MADE.fetch_add(1, Ordering::Relaxed));
        Self(Path::new(env!("CARGO_TARGET_TMPDIR")).join(name))
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = command(arguments);
        command.env("ZEITNOT_HOME", &self.0);
        command
    }

    /// Gives the file's path.
    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> String {
        let path = self.0.join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(&path, content).unwrap();
        path.display().to_string()
    }

    pub fn feed(&self, arguments: &str, input: impl AsRef<[u8]>) -> Finished {
        finish(self.command(arguments), input)
    }
}

impl Drop for Home {
    fn drop(&mut self) {
        std::fs::remove_dir_all(&self.0).ok();
    }
}

/// Away from the checkout, with no display, and never listening beyond loopback. `arguments` are split at spaces.
fn command(arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_zeitnot"));
    command
        .args(arguments.split_whitespace())
        .current_dir(std::env::temp_dir())
        .env_remove("DISPLAY")
        .env("ZEITNOT_HOST", "127.0.0.1");
    command
}

pub fn finish(mut command: Command, input: impl AsRef<[u8]>) -> Finished {
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let (mut pipe, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    // It may stop reading early, and it must be able to answer while we write.
    std::thread::spawn(move || pipe.write_all(&input));
    let output = child.wait_with_output().unwrap();
    let [out, errors] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Finished { code: output.status.code(), out, errors }
}

pub fn feed(arguments: &str, input: impl AsRef<[u8]>) -> Finished {
    Home::new().feed(arguments, input)
}

pub fn run(arguments: &str) -> Finished {
    feed(arguments, "")
}

/// The bomb that these arguments deal, with its answers.
pub fn solutions(bomb: &str) -> Value {
    run(&format!("generate {bomb} --json --solutions")).json_lines().remove(0)
}

/// The squares and pieces that a Shoddy Chess answer leaves to the defuser.
pub fn pieces_to_place(answer: &Value) -> Vec<(&str, &str)> {
    let preplaced = answer["preplaced"].as_array().unwrap();
    let board =
        answer["board"].as_object().unwrap().iter().map(|(square, piece)| (square.as_str(), piece.as_str().unwrap()));
    board.filter(|(square, _)| !preplaced.iter().any(|fixed| fixed == square)).collect()
}
