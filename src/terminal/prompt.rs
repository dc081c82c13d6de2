//! Lines from the player: at a keyboard with editing, history and completion, and otherwise from a pipe.
//!
//! They are read on a thread of their own, so that the bomb can go off in the middle of one.

use std::{
    io::{self, IsTerminal, Write},
    sync::mpsc::{self, Receiver, RecvTimeoutError, Sender},
    time::Duration,
};

use rustyline::{Config, Editor, ExternalPrinter, error::ReadlineError, history::MemHistory};

use super::TerminalError;
use crate::{
    commands::parse::complete,
    text::{LineError, Lines, typed_line},
};

pub enum PromptInput {
    Line(String),
    /// The time ran out. The line that is being typed stays as it is.
    Nothing,
    Closed,
}

pub struct Prompt<'a> {
    out: &'a mut dyn Write,
    lines: Receiver<Result<String, LineError>>,
    keyboard: Option<Keyboard>,
    pub vocabulary: Vec<String>,
}

struct Keyboard {
    /// A prompt and its completions, for each line that is wanted.
    requests: Sender<(String, Vec<String>)>,
    /// Writes above the line that is being typed. A plain terminal has none.
    printer: Option<Box<dyn ExternalPrinter + Send>>,
    is_reading: bool,
}

impl<'a> Prompt<'a> {
    pub fn new(out: &'a mut dyn Write) -> Self {
        let (sender, lines) = mpsc::sync_channel(0);
        let config = Config::builder().auto_add_history(true).completion_type(rustyline::CompletionType::List).build();
        let editor = io::stdin()
            .is_terminal()
            .then(|| Editor::<Completer, _>::with_history(config.clone(), MemHistory::with_config(&config)).ok());
        let Some(mut editor) = editor.flatten() else {
            std::thread::spawn(move || {
                Lines::decoding(io::stdin()).try_for_each(|line| sender.send(line.map(|(_, line)| line)))
            });
            return Self { out, lines, keyboard: None, vocabulary: Vec::new() };
        };
        let printer = editor.create_external_printer().ok().map(|printer| Box::new(printer) as Box<_>);
        let (requests, wanted) = mpsc::channel::<(String, Vec<String>)>();
        std::thread::spawn(move || {
            wanted.iter().zip(1..).try_for_each(|((prompt, vocabulary), number)| {
                editor.set_helper(Some(Completer(vocabulary)));
                match editor.readline(&prompt) {
                    Ok(line) => sender.send(typed_line(number, &line)).ok(),
                    // As Ctrl-C would without the editor. The game was saved before the prompt.
                    Err(ReadlineError::Interrupted) => std::process::exit(130),
                    Err(_) => None,
                }
            })
        });
        Self { out, lines, keyboard: Some(Keyboard { requests, printer, is_reading: false }), vocabulary: Vec::new() }
    }

    pub fn is_at_keyboard(&self) -> bool {
        self.keyboard.is_some()
    }

    /// While this holds, the terminal is not fit to be left.
    pub fn is_reading(&self) -> bool {
        self.keyboard.as_ref().is_some_and(|keyboard| keyboard.is_reading)
    }

    pub fn say(&mut self, text: &str) -> io::Result<()> {
        match &mut self.keyboard {
            Some(Keyboard { printer: Some(printer), is_reading: true, .. }) => {
                printer.print(format!("{text}\n")).map_err(io::Error::other)
            }
            _ => writeln!(self.out, "{text}"),
        }
    }

    pub fn listen(&mut self, prompt: &str, patience: Duration) -> Result<PromptInput, TerminalError> {
        self.out.flush()?;
        if let Some(keyboard) = self.keyboard.as_mut().filter(|keyboard| !keyboard.is_reading) {
            keyboard.requests.send((format!("{prompt}> "), self.vocabulary.clone())).ok();
        }
        let line = self.lines.recv_timeout(patience);
        if let Some(keyboard) = &mut self.keyboard {
            keyboard.is_reading = matches!(line, Err(RecvTimeoutError::Timeout));
        }
        Ok(match line {
            Ok(line) => PromptInput::Line(line?),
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
