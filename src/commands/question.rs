//! Commands that only ask about the bomb, and their answers in words.

use itertools::Itertools;

use crate::{
    bomb::{Bomb, ModuleInfo, Slot, Widget},
    language::{Subject, split, subjects},
    module_api::{Catalog, ModuleDef},
    text::{Named, count, list, or_else},
};

#[derive(Debug, PartialEq)]
pub enum Question {
    Edgework,
    /// A free question, such as `how many batteries?`.
    About(Vec<Subject>),
    Status,
    Time,
    /// Asks for the unsolved modules that go by one of `names` or contain it, or with no names for all of them.
    Unsolved {
        names: Vec<String>,
    },
    /// Asks for examples of one module's commands.
    Examples(Slot),
    /// Twitch Plays picks the bomb up and puts it down. Zeitnot has no need to, and says so.
    HowToHold,
    /// Twitch Plays gives each module to the player who claims it. Zeitnot has only one defuser, and says so.
    Claims,
}

impl Question {
    /// Recognises a free question about the edgework.
    pub(super) fn about_edgework(line: &str) -> Option<Self> {
        let mut subjects = subjects(&split(line));
        subjects.retain(|subject| !matches!(subject, Subject::Modules | Subject::Square | Subject::Time));
        (!subjects.is_empty()).then_some(Self::About(subjects))
    }

    pub fn answer(&self, bomb: &Bomb, catalog: &Catalog) -> String {
        match *self {
            Self::Edgework => bomb.edgework().to_string(),
            Self::About(ref subjects) => subjects.iter().map(|&subject| describe_subject(subject, bomb)).join("; "),
            Self::Status => status(bomb),
            Self::Time => bomb.time_in_words(),
            Self::Unsolved { ref names } => unsolved(names, bomb, catalog),
            Self::Claims => "Every module is yours, with no need to claim it.".into(),
            Self::Examples(slot) => examples(slot, bomb),
            Self::HowToHold => "The bomb is always in hand. For a module, start with its number, as in !3 hold.".into(),
        }
    }
}

/// Answers a question about `subject`, in words that the bot expert understands too.
pub fn describe_subject(subject: Subject, bomb: &Bomb) -> String {
    let (edgework, or_none) = (bomb.edgework(), |text| or_else(text, "none"));
    let serial = edgework.serial;
    match subject {
        Subject::Edgework => edgework.to_string(),
        Subject::Serial => format!("serial {serial}"),
        Subject::LastDigit => format!("serial {serial}, which ends {}", if serial.is_odd() { "odd" } else { "even" }),
        Subject::Vowel => format!("serial {serial}, which has {} vowel", if serial.has_vowel() { "a" } else { "no" }),
        Subject::Batteries => format!("batteries {} in {}", edgework.batteries(), count(edgework.holders(), "holder")),
        Subject::Indicators | Subject::Lit => {
            let [lit, unlit] = [true, false].map(|lit| or_none(edgework.indicators(lit).join(" ")));
            format!("lit {lit}, unlit {unlit}")
        }
        Subject::Indicator(label) if edgework.indicators(true).contains(&label) => {
            format!("yes, there is a lit {label}")
        }
        Subject::Indicator(label) if edgework.indicators(false).contains(&label) => {
            format!("there is an unlit {label}")
        }
        Subject::Indicator(label) => format!("no, there is no {label}"),
        Subject::Ports => {
            let plates = edgework.widgets().filter(|widget| matches!(widget, Widget::Plate(_))).count();
            format!("ports {} on {}", or_none(edgework.ports().map(Named::name).join(" ")), count(plates, "plate"))
        }
        Subject::Port(port) if edgework.ports().contains(&port) => format!("yes, there is a {port} port"),
        Subject::Port(port) => format!("no, there is no {port} port"),
        Subject::EmptyPlate if edgework.has_empty_plate() => "there is an empty plate".to_owned(),
        Subject::EmptyPlate => "there is no empty plate".to_owned(),
        Subject::Strikes => bomb.strikes_in_words(),
        Subject::Time => bomb.time_in_words(),
        Subject::Modules | Subject::Square | Subject::Lamp => status(bomb),
    }
}

pub fn status(bomb: &Bomb) -> String {
    format!("{}, {}, {} of {} solved", bomb.time_in_words(), bomb.strikes_in_words(), bomb.solved(), bomb.solvable())
}

/// Names a module by its number and kind, as in `!3 Wires`.
pub fn module_label(slot: Slot, bomb: &Bomb) -> String {
    format!("!{slot} {}", bomb.module(slot).info.name)
}

fn unsolved(names: &[String], bomb: &Bomb, catalog: &Catalog) -> String {
    let names: Vec<_> = names.iter().unique().map(|name| (name.to_lowercase(), catalog.find(name).ok())).collect();
    let is_wanted = |info: &ModuleInfo| {
        let matches = |(name, def): &(String, Option<&ModuleDef>)| {
            def.is_some_and(|def| def.info.id == info.id) || info.name.to_lowercase().contains(name)
        };
        names.is_empty() || names.iter().any(matches)
    };
    let found = bomb.modules().filter(|(_, instance)| !instance.module.is_solved() && is_wanted(&instance.info));
    or_else(list(found.map(|(slot, _)| module_label(slot, bomb)), "and"), "No such module is left.")
}

fn examples(slot: Slot, bomb: &Bomb) -> String {
    let info = &bomb.module(slot).info;
    format!("{}: {}", info.name, info.commands.iter().map(|command| format!("!{slot} {command}")).join(" | "))
}

/// Lists example commands for each kind of module on the bomb, one kind to a line.
pub fn all_examples(bomb: &Bomb) -> String {
    bomb.modules().unique_by(|(_, instance)| &instance.info.id).map(|(slot, _)| examples(slot, bomb)).join("\n")
}
