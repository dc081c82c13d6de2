//! The queue of Twitch Plays: commands that are held back until someone calls them.
//!
//! Players use it to keep a solve waiting until whoever reads the boss module is ready for its next stage.

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::{
    bomb::{CommandError, Words},
    text::{or_else, printable},
};

const MAX_HELD: usize = 100;
const MAX_LINE_CHARS: usize = 2000;

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct HeldCommands(Vec<HeldCommand>);

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct HeldCommand {
    /// A command with a name is passed over by a plain `call`.
    pub name: Option<String>,
    pub line: String,
}

#[derive(Debug, PartialEq)]
pub enum QueueCommand {
    Add(HeldCommand),
    List,
    Call(Selection),
    Remove(Selection),
}

/// Which of the held commands are meant.
#[derive(Debug, PartialEq)]
pub enum Selection {
    FirstUnnamed,
    AllUnnamed,
    All,
    /// The first command that has this name, or that is for the module with this number.
    First(String),
    /// Every command that has this name, or that is for the module with this number.
    Every(String),
}

impl HeldCommand {
    fn answers_to(&self, key: &str) -> bool {
        let first_word = Words::new(self.line.trim_start_matches('!')).next();
        self.name.as_ref().is_some_and(|name| name.to_lowercase() == key.to_lowercase())
            || first_word.is_some_and(|word| word.eq_ignore_ascii_case(key.trim_start_matches('!')))
    }

    fn describe(&self) -> String {
        printable(&self.name.iter().fold(self.line.clone(), |line, name| format!("{line} ({name})")))
    }
}

impl HeldCommands {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn add(&mut self, command: HeldCommand) -> Result<(), CommandError> {
        if self.0.len() >= MAX_HELD {
            return Err(CommandError::refused("queue", format!("holds at most {MAX_HELD} commands")));
        }
        if command.name.iter().chain([&command.line]).map(|text| text.chars().count()).sum::<usize>() > MAX_LINE_CHARS {
            return Err(CommandError::refused(&command.line, format!("is longer than {MAX_LINE_CHARS} characters")));
        }
        self.0.push(command);
        Ok(())
    }

    /// Removes the selected commands and returns them in order. It is an error if there are none.
    pub fn take(&mut self, selection: &Selection) -> Result<Vec<HeldCommand>, CommandError> {
        let is_selected = |command: &mut HeldCommand| match selection {
            Selection::FirstUnnamed | Selection::AllUnnamed => command.name.is_none(),
            Selection::All => true,
            Selection::First(key) | Selection::Every(key) => command.answers_to(key),
        };
        let most = if matches!(selection, Selection::FirstUnnamed | Selection::First(_)) { 1 } else { usize::MAX };
        let taken: Vec<_> = self.0.extract_if(.., is_selected).take(most).collect();
        match selection {
            _ if !taken.is_empty() => Ok(taken),
            Selection::First(key) | Selection::Every(key) => Err(CommandError::refused(key, "is not in the queue")),
            _ if self.is_empty() => Err(CommandError::refused("queue", "is empty; fill it as in q !2 cut 3")),
            _ => Err(CommandError::refused("call", "needs a name, as every command in the queue has one")),
        }
    }

    /// Lists the queue, as a reply shows it.
    pub fn describe(&self) -> String {
        format!("Queue: {}", or_else(self.0.iter().map(HeldCommand::describe).join("; "), "(empty)"))
    }
}
