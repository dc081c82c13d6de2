//! Lines from the player: at a keyboard with editing, history and completion, and otherwise from a pipe.
//!
//! They are read on a thread of their own, so that the bomb can go off in the middle of one.

use std::{
    collections::VecDeque,
    io::{self, IsTerminal, Write},
    sync::mpsc::{self, Receiver, RecvTimeoutError, Sender},
    time::{Duration, Instant},
};

use rustyline::{Config, Editor, ExternalPrinter, error::ReadlineError, history::MemHistory};

use super::{
    TerminalError,
    signals::{self, SignalGuard},
};
use crate::{
    commands::complete,
    text::{LineError, Lines, check_typed_line},
};

/// How often the prompt looks for a signal, and a game lets its time pass.
pub const POLL_INTERVAL: Duration = Duration::from_millis(100);

#[derive(PartialEq)]
pub enum PromptInput {
    Line(String),
    /// The time ran out. The line that is being typed stays as it is.
    Nothing,
    /// The keyboard sent bytes that are not UTF-8, and the line was dropped.
    NotText,
    /// The input has ended, or a signal asks the process to stop.
    Closed,
}

pub struct Prompt<'a> {
    out: &'a mut dyn Write,
    lines: Receiver<Result<PromptInput, LineError>>,
    /// The further lines of text that was pasted into the editor and entered at once.
    pasted: VecDeque<String>,
    keyboard: Option<Keyboard>,
    pub completions: Vec<String>,
    signals: SignalGuard,
}

struct Keyboard {
    /// Asks the editor's thread for a line, with the prompt and the completions.
    requests: Sender<(String, Vec<String>)>,
    /// Writes above the line that is being typed. A terminal without cursor movement has none.
    printer: Option<Box<dyn ExternalPrinter + Send>>,
    is_reading: bool,
}

impl<'a> Prompt<'a> {
    pub fn new(out: &'a mut dyn Write) -> Self {
        let signals = SignalGuard::new();
        let (sender, lines) = mpsc::sync_channel(0);
        let config = Config::builder().auto_add_history(true).completion_type(rustyline::CompletionType::List).build();
        let editor = io::stdin()
            .is_terminal()
            .then(|| Editor::<Completer, _>::with_history(config.clone(), MemHistory::with_config(&config)).ok());
        let Some(mut editor) = editor.flatten() else {
            std::thread::spawn(move || {
                Lines::decoding(io::stdin())
                    .try_for_each(|line| sender.send(line.map(|(_, line)| PromptInput::Line(line))))
            });
            return Self { out, lines, pasted: VecDeque::new(), keyboard: None, completions: Vec::new(), signals };
        };
        let printer = editor.create_external_printer().ok().map(|printer| Box::new(printer) as Box<_>);
        let (requests, wanted) = mpsc::channel::<(String, Vec<String>)>();
        std::thread::spawn(move || {
            wanted.iter().zip(1..).try_for_each(|((prompt, completions), number)| {
                editor.set_helper(Some(Completer(completions)));
                match editor.readline(&prompt) {
                    Ok(line) => sender.send(check_typed_line(number, &line).map(PromptInput::Line)).ok(),
                    Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                        sender.send(Ok(PromptInput::NotText)).ok()
                    }
                    Err(ReadlineError::Interrupted) => {
                        signals::note_ctrl_c();
                        None
                    }
                    Err(_) => None,
                }
            })
        });
        Self {
            out,
            lines,
            pasted: VecDeque::new(),
            keyboard: Some(Keyboard { requests, printer, is_reading: false }),
            completions: Vec::new(),
            signals,
        }
    }

    pub fn is_at_keyboard(&self) -> bool {
        self.keyboard.is_some()
    }

    /// Whether the editor is in the middle of a line, during which the terminal has no echo.
    pub fn is_reading(&self) -> bool {
        self.keyboard.as_ref().is_some_and(|keyboard| keyboard.is_reading)
    }

    /// Whether a signal asks the process to stop. It ends by that signal when the prompt is dropped.
    pub fn has_signal(&self) -> bool {
        self.signals.has_signal()
    }

    pub fn say(&mut self, text: &str) -> io::Result<()> {
        match &mut self.keyboard {
            Some(Keyboard { printer: Some(printer), is_reading: true, .. }) => {
                printer.print(format!("{text}\n")).map_err(io::Error::other)
            }
            _ => writeln!(self.out, "{text}"),
        }
    }

    /// Shows `prompt` unless a line is already being typed, and waits about `timeout` for the line.
    pub fn listen(&mut self, prompt: &str, timeout: Duration) -> Result<PromptInput, TerminalError> {
        self.out.flush()?;
        if !self.has_signal()
            && let Some(line) = self.pasted.pop_front()
        {
            return Ok(PromptInput::Line(line));
        }
        if let Some(keyboard) = self.keyboard.as_mut().filter(|keyboard| !keyboard.is_reading) {
            keyboard.requests.send((format!("{prompt}> "), self.completions.clone())).ok();
        }
        let (start, mut line) = (Instant::now(), Err(RecvTimeoutError::Timeout));
        while matches!(line, Err(RecvTimeoutError::Timeout)) && start.elapsed() < timeout && !self.has_signal() {
            line = self.lines.recv_timeout(POLL_INTERVAL.min(timeout));
        }
        if let Some(keyboard) = &mut self.keyboard {
            keyboard.is_reading = matches!(line, Err(RecvTimeoutError::Timeout));
        }
        Ok(match line {
            Ok(Ok(PromptInput::Line(text))) => {
                self.pasted.extend(text.lines().map(|line| line.trim().to_owned()));
                PromptInput::Line(self.pasted.pop_front().unwrap_or_default())
            }
            Ok(input) => input?,
            Err(_) if self.has_signal() => PromptInput::Closed,
            Err(RecvTimeoutError::Timeout) => PromptInput::Nothing,
            Err(RecvTimeoutError::Disconnected) => PromptInput::Closed,
        })
    }
}

impl Write for Prompt<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.out.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}

struct Completer(Vec<String>);

impl rustyline::completion::Completer for Completer {
    type Candidate = String;

    fn complete(&self, line: &str, end: usize, _: &rustyline::Context) -> rustyline::Result<(usize, Vec<String>)> {
        Ok((0, complete(&line[..end], &self.0)))
    }
}

impl rustyline::hint::Hinter for Completer {
    type Hint = String;
}

impl rustyline::highlight::Highlighter for Completer {}
impl rustyline::validate::Validator for Completer {}
impl rustyline::Helper for Completer {}
