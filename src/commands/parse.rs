//! Commands to a whole bomb, in the words of Twitch Plays. Text mode, the bot defuser and the window read them alike.

use crate::{
    bomb::{Bomb, CommandError, Edgework, Slot, Widget, Words},
    module_api::EdgeworkPart,
    text::{Named, UnknownWord, count, join, list, or_else, printable},
};

pub enum Order<'a> {
    /// For the module itself.
    Module(Slot, Words<'a>),
    Look(Option<Slot>),
    Manual(Option<Slot>),
    /// The manual's page on a module, by its name.
    Page(String),
    Flip,
    Pause(bool),
    Help,
    Quit,
    /// It asked for something, and this is the answer.
    Answered(String),
}

/// Each command, and then its other names.
const COMMANDS: [&[&str]; 14] = [
    &["look", "describe", "view", "show"],
    &["edgework"],
    &["status", "info"],
    &["time", "timer", "clock"],
    &["flip", "turn", "rotate", "spin"],
    &["pause"],
    &["resume", "unpause"],
    &["unsolved", "unclaimed"],
    &["find"],
    &["manual"],
    &["help"],
    &["quit", "exit", "explode", "detonate", "kapow"],
    &["hold", "pick", "drop", "let", "put"],
    &["notes"],
];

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

/// Reads orders, and keeps the note pads that they write on.
#[derive(Default)]
pub struct Orders {
    notes: [String; 4],
}

impl Orders {
    /// A line that is refused has changed nothing.
    pub fn read<'a>(&mut self, line: &'a str, bomb: &Bomb) -> Result<Order<'a>, CommandError> {
        let line = line.trim();
        let mut words = Words::new(line.strip_prefix('!').filter(|rest| !rest.starts_with('!')).unwrap_or(line));
        if words.peek().is_some_and(|word| word.starts_with(|sign: char| sign.is_ascii_digit())) {
            return Ok(module_order(read_slot(&mut words, bomb)?, words, bomb));
        }
        let mut word = words.expect("a command")?;
        if word.trim_end_matches('1').eq_ignore_ascii_case("bomb") {
            word = words.next().unwrap_or("status");
        }
        if word.to_lowercase().starts_with("notes") {
            let text = line.split_once(word).map_or("", |(_, text)| text.trim());
            return self.write_notes(word, text).map(Order::Answered);
        }
        let command = COMMANDS.iter().find(|names| names.iter().any(|name| name.eq_ignore_ascii_case(word)));
        let Some(&&[command, ..]) = command else {
            let unknown = || UnknownWord::new(word, "a command", COMMANDS.map(|names| names[0])).into();
            return asked_about(line).map(|part| Order::Answered(tell(part, bomb.edgework()))).ok_or_else(unknown);
        };
        let order = match (command, words.peek()) {
            ("look", None) => Order::Look(None),
            ("look", Some(_)) => Order::Look(Some(read_slot(&mut words, bomb)?)),
            ("manual", None) => Order::Manual(None),
            ("manual", Some(word)) if word.contains(|sign: char| sign.is_ascii_digit()) => {
                Order::Manual(Some(read_slot(&mut words, bomb)?))
            }
            ("manual", Some(_)) => Order::Page(join(words.by_ref(), " ")),
            ("edgework", _) => {
                words.skip_any(&["top", "bottom", "left", "right", "45", "-45"]);
                Order::Answered(bomb.edgework().to_string())
            }
            ("status", _) => Order::Answered(status(bomb)),
            ("time", _) => Order::Answered(bomb.time_in_words()),
            ("unsolved", _) => Order::Answered(find(bomb, "")),
            ("find", _) => {
                Order::Answered(find(bomb, &join([words.expect("a name")?].into_iter().chain(words.by_ref()), " ")))
            }
            ("flip", _) => {
                words.skip_any(&["around", "round"]);
                Order::Flip
            }
            ("hold", _) => {
                words.skip_any(&["up", "go", "down"]);
                Order::Answered(
                    "The bomb is always in hand. For a module, start with its number, as in !3 hold.".to_owned(),
                )
            }
            ("pause" | "resume", _) => Order::Pause(command == "pause"),
            ("help", _) => Order::Help,
            _ => Order::Quit,
        };
        words.finish().map(|()| order)
    }

    /// `word` is as in `notes2append`.
    fn write_notes(&mut self, word: &str, text: &str) -> Result<String, CommandError> {
        const LONGEST: usize = 10_000;
        let lower = word.to_lowercase();
        let deed = lower["notes".len()..].trim_start_matches(|sign: char| sign.is_ascii_digit());
        let number = Some(&lower["notes".len()..lower.len() - deed.len()]).filter(|digits| !digits.is_empty());
        let number: usize = number.map_or(1, |digits| digits.parse().unwrap_or(0));
        let refusal = || CommandError::refused(word, "is not one of notes1 to notes4, with or without append or clear");
        let pad = self.notes.get_mut(number.wrapping_sub(1)).ok_or_else(refusal)?;
        match deed {
            _ if pad.len() + text.len() > LONGEST && !text.is_empty() => {
                return Err(CommandError::refused(word, format!("holds at most {LONGEST} signs")));
            }
            "" if text.is_empty() => {}
            "" => *pad = printable(text),
            "append" => *pad = format!("{pad} {}", printable(text)).trim().to_owned(),
            "clear" => pad.clear(),
            _ => return Err(refusal()),
        }
        Ok(format!("Notes {number}: {}", if pad.is_empty() { "(empty)" } else { pad }))
    }
}

fn module_order<'a>(slot: Slot, words: Words<'a>, bomb: &Bomb) -> Order<'a> {
    let only_word = words.peek().filter(|_| words.clone().count() == 1).map(str::to_lowercase);
    match only_word.as_deref() {
        None if words.peek().is_none() => Order::Look(Some(slot)),
        Some("look" | "view" | "show" | "zoom" | "claim" | "cv" | "unclaim") => Order::Look(Some(slot)),
        Some("manual") => Order::Manual(Some(slot)),
        Some("help") => Order::Answered(examples(slot, bomb)),
        _ => Order::Module(slot, words),
    }
}

/// Reads `3` or `!3`.
fn read_slot(words: &mut Words, bomb: &Bomb) -> Result<Slot, CommandError> {
    let (word, last) = (words.expect("a module's number")?, bomb.modules().len());
    let number = word.strip_prefix('!').unwrap_or(word).parse().ok().filter(|number| (1..=last).contains(number));
    number
        .map(|number: usize| Slot(number - 1))
        .ok_or_else(|| CommandError::refused(word, format!("is not a module on this bomb; use !1 to !{last}")))
}

/// The part of the edgework that a question such as `how many batteries?` is about.
fn asked_about(line: &str) -> Option<EdgeworkPart> {
    let line = line.to_lowercase();
    let stems = [
        ("port", EdgeworkPart::Ports),
        ("batter", EdgeworkPart::Batteries),
        ("holder", EdgeworkPart::Batteries),
        ("indicator", EdgeworkPart::Indicators),
        ("lit", EdgeworkPart::Indicators),
        ("serial", EdgeworkPart::Serial),
        ("vowel", EdgeworkPart::Serial),
    ];
    stems
        .into_iter()
        .find(|(stem, _)| crate::text::words(&line).any(|word| word.starts_with(stem)))
        .map(|(_, part)| part)
}

/// One part of the edgework, in words that the bot expert understands too.
pub fn tell(part: EdgeworkPart, edgework: &Edgework) -> String {
    let or_none = |text| or_else(text, "none");
    match part {
        EdgeworkPart::Serial => format!("serial {}", edgework.serial),
        EdgeworkPart::Batteries => {
            format!("batteries {} in {}", edgework.batteries(), count(edgework.holders(), "holder"))
        }
        EdgeworkPart::Indicators => {
            let [lit, unlit] = [true, false].map(|lit| or_none(join(edgework.indicators(lit), " ")));
            format!("lit {lit}, unlit {unlit}")
        }
        EdgeworkPart::Ports => {
            let plates = edgework.widgets().filter(|widget| matches!(widget, Widget::Plate(_))).count();
            format!("ports {} on {}", or_none(join(edgework.ports().map(Named::name), " ")), count(plates, "plate"))
        }
    }
}

pub fn status(bomb: &Bomb) -> String {
    format!("{}, {}, {} of {} solved", bomb.time_in_words(), bomb.strikes_in_words(), bomb.solved(), bomb.solvable())
}

/// As in `!3 Wires`.
pub fn name(slot: Slot, bomb: &Bomb) -> String {
    format!("!{slot} {}", bomb.module(slot).info.name)
}

/// The unsolved modules whose names contain `part`.
fn find(bomb: &Bomb, part: &str) -> String {
    let part = part.to_lowercase();
    let found = bomb
        .modules()
        .filter(|(_, instance)| !instance.module.is_solved() && instance.info.name.to_lowercase().contains(&part));
    or_else(list(found.map(|(slot, _)| name(slot, bomb)), "and"), "No such module is left.")
}

pub fn examples(slot: Slot, bomb: &Bomb) -> String {
    let info = &bomb.module(slot).info;
    format!("{}: {}", info.name, join(info.commands.iter().map(|command| format!("!{slot} {command}")), " | "))
}

/// The beginnings of commands, for completion.
pub fn vocabulary(bomb: &Bomb) -> Vec<String> {
    let of_modules = bomb.modules().flat_map(|(slot, instance)| {
        let verbs = instance.info.commands.iter().filter_map(|command| command.split(' ').next());
        verbs.chain(["help"]).map(move |verb| format!("{slot} {verb}"))
    });
    let mut lines: Vec<_> =
        COMMANDS.iter().map(|names| names[0].to_owned()).filter(|name| name != "hold").chain(of_modules).collect();
    lines.dedup();
    lines
}

/// The entries of `vocabulary` that carry on from what has been typed, each with a space after it.
pub fn complete(typed: &str, vocabulary: &[String]) -> Vec<String> {
    let start = typed.trim_start_matches(['!', ' ']);
    let (lead, start) = (&typed[..typed.len() - start.len()], start.to_lowercase());
    vocabulary.iter().filter(|line| line.starts_with(&start)).map(|line| format!("{lead}{line} ")).collect()
}
