//! Reads a typed line as a command to the whole bomb. Every front end reads commands here.

use itertools::Itertools;
use strum::{Display, EnumString, VariantArray};

use super::{
    held::{HeldCommand, QueueCommand, Selection},
    notes::NotesEdit,
    question::Question,
    viewing::{is_claim_word, take_camera_words, take_direction, take_tilt},
};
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
    /// Look at one module, or at the whole bomb, from a direction in degrees clockwise from the top.
    Tilt {
        slot: Option<Slot>,
        degrees: i32,
    },
    Manual(ManualPage),
    Ask(Question),
    Notes(NotesEdit),
    Queue(QueueCommand),
    /// Break off the command that is running.
    Cancel,
    /// Break off the command that is running, and drop those that were typed ahead.
    Stop,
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
    #[strum(to_string = "look", serialize = "describe", serialize = "show", serialize = "zoom")]
    Look,
    Tilt,
    #[strum(to_string = "edgework", serialize = "edgework-45", serialize = "filledgework")]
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
    #[strum(to_string = "find", serialize = "search")]
    Find,
    #[strum(to_string = "claim", serialize = "release")]
    Claim,
    #[strum(to_string = "queue", serialize = "q")]
    Queue,
    #[strum(to_string = "showqueue", serialize = "showq", serialize = "listqueue", serialize = "listq")]
    ShowQueue,
    #[strum(to_string = "unqueue", serialize = "unq", serialize = "delqueue", serialize = "delq")]
    Unqueue,
    #[strum(to_string = "call", serialize = "callnow")]
    Call,
    Cancel,
    Stop,
    Manual,
    Help,
    #[strum(to_string = "quit", serialize = "exit", serialize = "explode", serialize = "detonate", serialize = "kapow")]
    Quit,
    #[strum(to_string = "hold", serialize = "pick", serialize = "drop", serialize = "let", serialize = "put")]
    Hold,
    Notes,
}

const MAX_NAMES: usize = 20;

/// Examples of the commands, each with what it does.
pub const HELP: [[&str; 2]; 11] = [
    ["!3 help", "the commands of module 3; the ! may be left out"],
    ["look", "the clock and every module; look 3 for one"],
    ["edgework", "batteries, indicators (* is lit), ports and the serial number"],
    ["status, time", "the clock, the strikes and the solves"],
    ["unsolved", "what is left; find maze looks for one kind"],
    ["notes1 TEXT", "writes pad 1 of 4; notes1, notes1append TEXT, notes1clear"],
    ["q !3 cut 2", "holds a command back; q alone lists the queue, and unqueue 3 removes it"],
    ["call", "carries out the next command in the queue; callall for all of them"],
    ["flip", "turns the bomb round"],
    ["pause, resume", "stops the clock, and starts it again"],
    ["quit", "gives up"],
];

impl Keyword {
    /// Reads a first word. Twitch Plays lets a second word join it, as in `callall`, and that is returned too.
    fn read(word: &str) -> Option<(Self, String)> {
        let word = word.to_lowercase();
        if let Ok(keyword) = word.parse() {
            return Some((keyword, String::new()));
        }
        if word.starts_with("notes") || word.starts_with("clearnotes") {
            return Some((Self::Notes, String::new()));
        }
        if is_claim_word(&word) {
            return Some((Self::Claim, String::new()));
        }
        (1..word.len()).rev().find_map(|length| {
            let (start, joined) = word.split_at_checked(length)?;
            let keyword = start.parse().ok()?;
            let may_join = match keyword {
                Self::Call => ["all", "allforce"].contains(&joined),
                Self::Claim | Self::ShowQueue | Self::Unqueue => joined == "all",
                Self::Queue => ["on", "off"].contains(&joined),
                Self::Find => is_claim_word(joined),
                _ => false,
            };
            may_join.then(|| (keyword, joined.to_owned()))
        })
    }
}

pub fn parse(line: &str, bomb: &Bomb) -> Result<Command, CommandError> {
    let line = line.trim();
    let mut words = Words::new(line.strip_prefix('!').filter(|rest| !rest.starts_with('!')).unwrap_or(line));
    if words.peek().is_some_and(|word| word.starts_with(|c: char| c.is_ascii_digit())) {
        return module_command(parse_slot(&mut words, bomb)?, words);
    }
    let (mut word, mut text) = (words.expect("a command")?, line);
    if word.trim_end_matches('1').eq_ignore_ascii_case("bomb") {
        (word, text) = (words.next().unwrap_or("status"), text_after(word, line));
    }
    let Some((keyword, joined)) = Keyword::read(word) else {
        let unknown = || UnknownWord::new(word, "a command", Keyword::VARIANTS).into();
        return Question::about_edgework(line).map(Command::Ask).ok_or_else(unknown);
    };
    let text = text_after(word, text);
    let command = match keyword {
        Keyword::Notes => return NotesEdit::parse(word, text).map(Command::Notes),
        Keyword::Queue if joined.is_empty() => return queue_command(text, bomb).map(Command::Queue),
        // Twitch Plays can be told that the queue is in use. Here it always is.
        Keyword::Queue | Keyword::ShowQueue => {
            words.skip_any(&["all"]);
            Command::Queue(QueueCommand::List)
        }
        Keyword::Call => {
            words.skip_any(&["now"]);
            let key = joined + &words.join(" ");
            Command::Queue(QueueCommand::Call(match key.to_lowercase().replace(' ', "").as_str() {
                "" => Selection::FirstUnnamed,
                "all" => Selection::AllUnnamed,
                "allforce" => Selection::All,
                _ => Selection::First(key),
            }))
        }
        Keyword::Unqueue => {
            let key = if joined.is_empty() { rest_of(&mut words, "a module's number, a name or all")? } else { joined };
            let selection = if key.eq_ignore_ascii_case("all") { Selection::All } else { Selection::Every(key) };
            Command::Queue(QueueCommand::Remove(selection))
        }
        Keyword::Claim => return claim_command(word, words, bomb),
        Keyword::Look => Command::Look(words.peek().map(|_| parse_slot(&mut words, bomb)).transpose()?),
        Keyword::Tilt => Command::Tilt { slot: None, degrees: take_tilt(&mut words) },
        Keyword::Manual => Command::Manual(match words.peek() {
            None => ManualPage::Overview,
            Some(word) if word.contains(|c: char| c.is_ascii_digit()) => {
                ManualPage::OfSlot(parse_slot(&mut words, bomb)?)
            }
            Some(_) => ManualPage::Named(words.join(" ")),
        }),
        // The answer has the whole edgework, whichever edge was asked for.
        Keyword::Edgework => {
            take_direction(&mut words);
            words.skip_any(&["back"]);
            Command::Ask(Question::Edgework)
        }
        Keyword::Status => Command::Ask(Question::Status),
        Keyword::Time => Command::Ask(Question::Time),
        Keyword::Unsolved => Command::Ask(Question::Unsolved { names: Vec::new() }),
        Keyword::Find => {
            words.expect("a name")?;
            let name = |part: &str| part.split_whitespace().skip_while(|word| is_claim_word(word)).join(" ");
            let names: Vec<_> = text.split([',', ';']).map(name).filter(|name| !name.is_empty()).collect();
            if names.len() > MAX_NAMES {
                return Err(CommandError::refused(word, format!("takes at most {MAX_NAMES} names")));
            }
            return Ok(Command::Ask(Question::Unsolved { names }));
        }
        Keyword::Flip => {
            words.skip_any(&["around", "round"]);
            Command::Flip
        }
        Keyword::Hold => {
            words.skip_any(&["up", "go", "down"]);
            Command::Ask(Question::HowToHold)
        }
        Keyword::Cancel => Command::Cancel,
        Keyword::Stop => Command::Stop,
        Keyword::Pause => Command::SetPaused(true),
        Keyword::Resume => Command::SetPaused(false),
        Keyword::Help => Command::Help,
        Keyword::Quit => Command::Quit,
    };
    words.finish().map(|()| command)
}

/// Returns what follows `word` in `line`, as it was typed.
fn text_after<'a>(word: &str, line: &'a str) -> &'a str {
    line.split_once(word).map_or("", |(_, text)| text.trim())
}

fn rest_of(words: &mut Words, wanted: &'static str) -> Result<String, CommandError> {
    Ok([words.expect(wanted)?].into_iter().chain(words).join(" "))
}

fn module_command(slot: Slot, mut words: Words) -> Result<Command, CommandError> {
    let tilt = take_camera_words(&mut words);
    if words.clone().all(is_claim_word) {
        return Ok(tilt.map_or(Command::Look(Some(slot)), |degrees| Command::Tilt { slot: Some(slot), degrees }));
    }
    let line = words.join(" ");
    Ok(match line.to_lowercase().as_str() {
        "look" | "show" => Command::Look(Some(slot)),
        "manual" | "manual pdf" => Command::Manual(ManualPage::OfSlot(slot)),
        "help" | "help pdf" => Command::Ask(Question::Examples(slot)),
        "solve" => {
            return Err(CommandError::refused(&line, "is for the moderators of Twitch Plays; here you solve it"));
        }
        _ => Command::Module { slot, line },
    })
}

/// Reads `claim 3`, `view 1 2` and their like. No claim is needed here, so they show the modules that they name.
fn claim_command(verb: &str, words: Words, bomb: &Bomb) -> Result<Command, CommandError> {
    let is_about_all = |word: &str| ["all", "any", "van", "mod", "queued"].contains(&&*word.to_lowercase());
    let numbers = words.filter(|word| !is_claim_word(word) && !is_about_all(word));
    let slots: Vec<_> = numbers.map(|word| parse_slot(&mut Words::new(word), bomb)).try_collect()?;
    Ok(match slots[..] {
        // A player who means the button has left out its number.
        _ if verb.eq_ignore_ascii_case("release") => Command::Ask(Question::HowToHold),
        [slot] => Command::Look(Some(slot)),
        _ if verb.eq_ignore_ascii_case("view") => Command::Look(None),
        _ => Command::Ask(Question::Claims),
    })
}

/// Reads what follows `queue`: nothing, a command, or a name and then a command that starts with `!`.
fn queue_command(text: &str, bomb: &Bomb) -> Result<QueueCommand, CommandError> {
    let starts_with_number = text.starts_with(|c: char| c.is_ascii_digit());
    let start =
        text.find('!').filter(|&start| !starts_with_number || text[start + 1..].starts_with(char::is_alphanumeric));
    let (name, line) = text.split_at(start.unwrap_or(0));
    let name = Some(Words::new(name).join(" ")).filter(|name| !name.is_empty());
    if name.is_none() && ["", "on", "off"].contains(&&*line.to_lowercase()) {
        return Ok(QueueCommand::List);
    }
    if let Some(name) = name.as_ref().filter(|name| ["all", "now"].contains(&&*name.to_lowercase())) {
        return Err(CommandError::refused(name, "cannot be a name, as call has a use for that word"));
    }
    // This is checked before the command is parsed, so that a line of many `q`s does not recurse.
    let verb = Words::new(line.trim_start_matches('!')).find(|word| !word.to_lowercase().starts_with("bomb"));
    let keyword = verb.and_then(Keyword::read).map(|(keyword, _)| keyword);
    if matches!(keyword, Some(Keyword::Queue | Keyword::ShowQueue | Keyword::Unqueue | Keyword::Call | Keyword::Quit)) {
        return Err(CommandError::refused(line, "cannot be queued"));
    }
    parse(line, bomb)?;
    Ok(QueueCommand::Add(HeldCommand { name, line: line.to_owned() }))
}

/// Reads `3` or `!3`.
fn parse_slot(words: &mut Words, bomb: &Bomb) -> Result<Slot, CommandError> {
    let (word, last) = (words.expect("a module's number")?, bomb.modules().len());
    let number = word.strip_prefix('!').unwrap_or(word).parse().ok().filter(|number| (1..=last).contains(number));
    number
        .map(|number: usize| Slot(number - 1))
        .ok_or_else(|| CommandError::refused(word, format!("is not a module on this bomb; use !1 to !{last}")))
}
