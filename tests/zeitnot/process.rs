//! Runs the binary as a user would.

use std::{
    fs,
    io::Write,
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
    thread,
    time::{Duration, Instant},
};

use serde_json::{Value, json};
use tempfile::TempDir;

/// How long a test waits for a condition. Only a program that hangs takes this long.
const TIMEOUT: Duration = Duration::from_secs(30);

/// The binary under test. A test runner that has moved it says where, in the variable that Cargo sets.
pub fn binary() -> PathBuf {
    std::env::var_os("CARGO_BIN_EXE_zeitnot").unwrap_or_else(|| env!("CARGO_BIN_EXE_zeitnot").into()).into()
}

/// What a process printed, and its exit code.
pub struct Output {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Output {
    /// Asserts that standard output contains `text`, wherever its lines are wrapped.
    #[track_caller]
    pub fn assert_prints(&self, text: &str) {
        let words: Vec<_> = self.stdout.split_whitespace().collect();
        assert!(words.join(" ").contains(text), "no {text:?} in:\n{}{}", self.stdout, self.stderr);
    }

    /// Asserts that one line of standard output contains all of `values`, in any order and any wording.
    #[track_caller]
    pub fn assert_line_has(&self, values: &[&str]) {
        let has_all = |line: &str| values.iter().all(|value| line.contains(value));
        assert!(self.stdout.lines().any(has_all), "no line with {values:?} in:\n{}{}", self.stdout, self.stderr);
    }

    /// Asserts the exit code, and that standard error contains each of `values`.
    #[track_caller]
    pub fn assert_reports(&self, code: i32, values: &[&str]) {
        assert_eq!(self.code, Some(code), "{}", self.stderr);
        for value in values {
            assert!(self.stderr.contains(value), "no {value:?} in:\n{}", self.stderr);
        }
    }

    /// Returns the commands on the answer sheet of `generate --solutions`, as one text for each module.
    pub fn solution_commands(&self) -> Vec<String> {
        let rows = self.stdout.lines().filter_map(|line| line.trim().strip_prefix("type "));
        rows.map(|commands| commands.replace('|', "\n")).collect()
    }

    pub fn json_lines(&self) -> Vec<Value> {
        parse_json_lines(&self.stdout)
    }
}

/// A child process that is killed when it is dropped.
pub struct KillOnDrop(pub Child);

impl Drop for KillOnDrop {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

/// A temporary `ZEITNOT_HOME`. As on a first run, the folder itself does not exist yet.
pub struct Home {
    pub path: PathBuf,
    _parent: TempDir,
}

impl Home {
    pub fn new() -> Self {
        let parent = TempDir::new().unwrap();
        Self { path: parent.path().join("home"), _parent: parent }
    }

    /// Builds a command that runs outside the checkout, has no display and listens only on loopback.
    /// `arguments` are split at spaces.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(binary());
        command
            .args(arguments.split_whitespace())
            .current_dir(std::env::temp_dir())
            .env_remove("DISPLAY")
            .env("ZEITNOT_HOME", &self.path)
            .env("ZEITNOT_HOST", "127.0.0.1");
        command
    }

    /// Writes a file into this folder and returns its path.
    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) -> String {
        let path = self.path.join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, content).unwrap();
        path.display().to_string()
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path.join(name)).unwrap()
    }

    /// Runs the binary to its end, with `input` on standard input.
    pub fn feed(&self, arguments: &str, input: impl AsRef<[u8]>) -> Output {
        output_of(self.command(arguments), input)
    }

    pub fn run(&self, arguments: &str) -> Output {
        self.feed(arguments, "")
    }

    /// Runs the binary with `path`, which may contain spaces, in place of `{}` among the arguments.
    pub fn feed_with_path(&self, arguments: &str, path: &str, input: &str) -> Output {
        let mut command = self.command("");
        command.args(arguments.split(' ').map(|word| word.replace("{}", path)));
        output_of(command, input)
    }

    /// Returns what `history --json` lists, oldest first.
    pub fn history(&self) -> Vec<Value> {
        self.run("history --json").json_lines()
    }

    /// Returns `[result, strikes]` for each game in the history.
    pub fn results(&self) -> Value {
        self.history().iter().map(|game| json!([game["result"], game["strikes"]])).collect()
    }

    /// Returns the contents of the saved games in `folder`, oldest first.
    pub fn saved_games(&self, folder: &str) -> Vec<Value> {
        let entries = fs::read_dir(self.path.join(folder)).into_iter().flatten();
        let mut names: Vec<_> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.retain(|name| name.ends_with(".json") && !name.starts_with('.'));
        names.sort();
        // A game that is still running may remove its file at any moment.
        let texts = names.iter().filter_map(|name| fs::read_to_string(self.path.join(folder).join(name)).ok());
        texts.map(|text| serde_json::from_str(&text).unwrap()).collect()
    }
}

/// Runs `command` to its end, with `input` on standard input.
pub fn output_of(mut command: Command, input: impl AsRef<[u8]>) -> Output {
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let (mut pipe, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    // The child may stop reading early, and it must be able to answer while we write.
    thread::spawn(move || pipe.write_all(&input));
    let output = child.wait_with_output().unwrap();
    let [stdout, stderr] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Output { code: output.status.code(), stdout, stderr }
}

/// Returns a command that runs `program` in the folder and environment of `command`.
pub fn with_environment_of(command: &Command, program: &str) -> Command {
    let mut wrapper = Command::new(program);
    wrapper.current_dir(command.get_current_dir().unwrap());
    for (name, value) in command.get_envs() {
        match value {
            Some(value) => wrapper.env(name, value),
            None => wrapper.env_remove(name),
        };
    }
    wrapper
}

pub fn feed(arguments: &str, input: impl AsRef<[u8]>) -> Output {
    Home::new().feed(arguments, input)
}

pub fn run(arguments: &str) -> Output {
    feed(arguments, "")
}

/// Polls until `condition` holds, and returns whether that happened within [`TIMEOUT`].
#[must_use]
pub fn eventually(mut condition: impl FnMut() -> bool) -> bool {
    let deadline = Instant::now() + TIMEOUT;
    while !condition() {
        if Instant::now() > deadline {
            return false;
        }
        thread::sleep(Duration::from_millis(10));
    }
    true
}

pub fn parse_json_lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

pub fn fixture_path(name: &str) -> String {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures").join(name).display().to_string()
}

pub fn read_fixture(name: &str) -> String {
    fs::read_to_string(fixture_path(name)).unwrap()
}

/// Returns the bomb that these arguments deal, with its answers.
pub fn solutions(bomb: &str) -> Value {
    run(&format!("generate {bomb} --json --solutions")).json_lines().remove(0)
}

/// Returns the squares and pieces that a Shoddy Chess answer leaves to the defuser.
pub fn pieces_to_place(answer: &Value) -> Vec<(&str, &str)> {
    let preplaced = answer["preplaced"].as_array().unwrap();
    let board =
        answer["board"].as_object().unwrap().iter().map(|(square, piece)| (square.as_str(), piece.as_str().unwrap()));
    board.filter(|(square, _)| !preplaced.iter().any(|fixed| fixed == square)).collect()
}
