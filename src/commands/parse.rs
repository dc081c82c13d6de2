//! Reads a typed line as a command to the whole bomb. Every front end reads commands here.

use itertools::Itertools;
use strum::{Display, EnumString, VariantArray};

use super::{notes::NotesEdit, question::Question};
use crate::{
    bomb::{Bomb, CommandError, Slot, Words},
    text::UnknownWord,
};

#[derive(Debug, PartialEq)]
pub enum Command {
    /// A command of one module's own, such as `cut 3`. The module reads it when its turn comes.
    Module {
        slot: Slot,
        line: String,
    },
    /// Look at one module, or at the whole bomb.
    Look(Option<Slot>),
    Manual(ManualPage),
    Ask(Question),
    Notes(NotesEdit),
    Flip,
    SetPaused(bool),
    Help,
    Quit,
}

#[derive(Debug, PartialEq)]
pub enum ManualPage {
    Overview,
    OfSlot(Slot),
    /// The page of the module with this name, which need not be on the bomb.
    Named(String),
}

/// The first word of a command, with its synonyms.
#[derive(Clone, Copy, PartialEq, Display, EnumString, VariantArray)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub(super) enum Keyword {
    #[strum(to_string = "look", serialize = "describe", serialize = "view", serialize = "show")]
    Look,
    Edgework,
    #[strum(to_string = "status", serialize = "info")]
    Status,
    #[strum(to_string = "time", serialize = "timer", serialize = "clock")]
    Time,
    #[strum(to_string = "flip", serialize = "turn", serialize = "rotate", serialize = "spin")]
    Flip,
    Pause,
    #[strum(to_string = "resume", serialize = "unpause")]
    Resume,
    #[strum(to_string = "unsolved", serialize = "unclaimed")]
    Unsolved,
    Find,
    Manual,
    Help,
    #[strum(to_string = "quit", serialize = "exit", serialize = "explode", serialize = "detonate", serialize = "kapow")]
    Quit,
    #[strum(to_string = "hold", serialize = "pick", serialize = "drop", serialize = "let", serialize = "put")]
    Hold,
    Notes,
}

/// Examples of the commands, each with what it does.
pub const HELP: [[&str; 2]; 9] = [
    ["!3 help", "the commands of module 3; the ! may be left out"],
    ["look", "the clock and every module; look 3 for one"],
    ["edgework", "batteries, indicators (* is lit), ports and the serial number"],
    ["status, time", "the clock, the strikes and the solves"],
    ["unsolved", "what is left; find maze looks for one kind"],
    ["notes1 TEXT", "writes pad 1 of 4; notes1, notes1append TEXT, notes1clear"],
    ["flip", "turns the bomb round"],
    ["pause, resume", "stops the clock, and starts it again"],
    ["quit", "gives up"],
];

pub fn parse(line: &str, bomb: &Bomb) -> Result<Command, CommandError> {
    let line = line.trim();
    let mut words = Words::new(line.strip_prefix('!').filter(|rest| !rest.starts_with('!')).unwrap_or(line));
    if words.peek().is_some_and(|word| word.starts_with(|c: char| c.is_ascii_digit())) {
        return Ok(module_command(parse_slot(&mut words, bomb)?, words));
    }
    let mut word = words.expect("a command")?;
    if word.trim_end_matches('1').eq_ignore_ascii_case("bomb") {
        word = words.next().unwrap_or("status");
    }
    // The number of the pad and the verb are part of the word, as in `notes2append`.
    let keyword = if word.to_lowercase().starts_with("notes") { Ok(Keyword::Notes) } else { word.parse() };
    let Ok(keyword) = keyword else {
        let unknown = || UnknownWord::new(word, "a command", Keyword::VARIANTS).into();
        return Question::about_edgework(line).map(Command::Ask).ok_or_else(unknown);
    };
    let command = match keyword {
        Keyword::Notes => {
            let text = line.split_once(word).map_or("", |(_, text)| text.trim());
            return NotesEdit::parse(word, text).map(Command::Notes);
        }
        Keyword::Look => Command::Look(words.peek().map(|_| parse_slot(&mut words, bomb)).transpose()?),
        Keyword::Manual => Command::Manual(match words.peek() {
            None => ManualPage::Overview,
            Some(word) if word.contains(|c: char| c.is_ascii_digit()) => {
                ManualPage::OfSlot(parse_slot(&mut words, bomb)?)
            }
            Some(_) => ManualPage::Named(words.join(" ")),
        }),
        Keyword::Edgework => {
            words.skip_any(&["top", "bottom", "left", "right", "45", "-45"]);
            Command::Ask(Question::Edgework)
        }
        Keyword::Status => Command::Ask(Question::Status),
        Keyword::Time => Command::Ask(Question::Time),
        Keyword::Unsolved => Command::Ask(Question::Unsolved { name: String::new() }),
        Keyword::Find => {
            let name = [words.expect("a name")?].into_iter().chain(words.by_ref()).join(" ");
            Command::Ask(Question::Unsolved { name })
        }
        Keyword::Flip => {
            words.skip_any(&["around", "round"]);
            Command::Flip
        }
        Keyword::Hold => {
            words.skip_any(&["up", "go", "down"]);
            Command::Ask(Question::HowToHold)
        }
        Keyword::Pause => Command::SetPaused(true),
        Keyword::Resume => Command::SetPaused(false),
        Keyword::Help => Command::Help,
        Keyword::Quit => Command::Quit,
    };
    words.finish().map(|()| command)
}

fn module_command(slot: Slot, mut words: Words) -> Command {
    let line = words.join(" ");
    match line.to_lowercase().as_str() {
        "" | "look" | "view" | "show" | "zoom" | "claim" | "cv" | "unclaim" => Command::Look(Some(slot)),
        "manual" => Command::Manual(ManualPage::OfSlot(slot)),
        "help" => Command::Ask(Question::Examples(slot)),
        _ => Command::Module { slot, line },
    }
}

/// Reads `3` or `!3`.
fn parse_slot(words: &mut Words, bomb: &Bomb) -> Result<Slot, CommandError> {
    let (word, last) = (words.expect("a module's number")?, bomb.modules().len());
    let number = word.strip_prefix('!').unwrap_or(word).parse().ok().filter(|number| (1..=last).contains(number));
    number
        .map(|number: usize| Slot(number - 1))
        .ok_or_else(|| CommandError::refused(word, format!("is not a module on this bomb; use !1 to !{last}")))
}
