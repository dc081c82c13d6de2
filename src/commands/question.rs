//! Commands that only ask about the bomb, and their answers in words.

use itertools::Itertools;

use crate::{
    bomb::{Bomb, Edgework, Slot, Widget},
    module_api::EdgeworkPart,
    text::{self, Named, count, list, or_else},
};

#[derive(Debug, PartialEq)]
pub enum Question {
    Edgework,
    EdgeworkPart(EdgeworkPart),
    Status,
    Time,
    /// Asks for the unsolved modules whose names contain `name`.
    Unsolved {
        name: String,
    },
    /// Asks for examples of one module's commands.
    Examples(Slot),
    /// Twitch Plays picks the bomb up and puts it down. Zeitnot has no need to, and says so.
    HowToHold,
}

impl Question {
    /// Recognises a free question such as `how many batteries?`.
    pub(super) fn about_edgework(line: &str) -> Option<Self> {
        use EdgeworkPart::*;
        let stems = [
            ("port", Ports),
            ("batter", Batteries),
            ("holder", Batteries),
            ("indicator", Indicators),
            ("lit", Indicators),
            ("serial", Serial),
            ("vowel", Serial),
        ];
        let line = line.to_lowercase();
        let (_, part) = stems.into_iter().find(|(stem, _)| text::words(&line).any(|word| word.starts_with(stem)))?;
        Some(Self::EdgeworkPart(part))
    }

    pub fn answer(&self, bomb: &Bomb) -> String {
        match *self {
            Self::Edgework => bomb.edgework().to_string(),
            Self::EdgeworkPart(part) => describe_edgework_part(part, bomb.edgework()),
            Self::Status => status(bomb),
            Self::Time => bomb.time_in_words(),
            Self::Unsolved { ref name } => unsolved(&name.to_lowercase(), bomb),
            Self::Examples(slot) => examples(slot, bomb),
            Self::HowToHold => "The bomb is always in hand. For a module, start with its number, as in !3 hold.".into(),
        }
    }
}

/// Describes one part of the edgework, in words that the bot expert understands too.
pub fn describe_edgework_part(part: EdgeworkPart, edgework: &Edgework) -> String {
    let or_none = |text| or_else(text, "none");
    match part {
        EdgeworkPart::Serial => format!("serial {}", edgework.serial),
        EdgeworkPart::Batteries => {
            format!("batteries {} in {}", edgework.batteries(), count(edgework.holders(), "holder"))
        }
        EdgeworkPart::Indicators => {
            let [lit, unlit] = [true, false].map(|lit| or_none(edgework.indicators(lit).join(" ")));
            format!("lit {lit}, unlit {unlit}")
        }
        EdgeworkPart::Ports => {
            let plates = edgework.widgets().filter(|widget| matches!(widget, Widget::Plate(_))).count();
            format!("ports {} on {}", or_none(edgework.ports().map(Named::name).join(" ")), count(plates, "plate"))
        }
    }
}

pub fn status(bomb: &Bomb) -> String {
    format!("{}, {}, {} of {} solved", bomb.time_in_words(), bomb.strikes_in_words(), bomb.solved(), bomb.solvable())
}

/// Names a module by its number and kind, as in `!3 Wires`.
pub fn module_label(slot: Slot, bomb: &Bomb) -> String {
    format!("!{slot} {}", bomb.module(slot).info.name)
}

fn unsolved(name: &str, bomb: &Bomb) -> String {
    let found = bomb
        .modules()
        .filter(|(_, instance)| !instance.module.is_solved() && instance.info.name.to_lowercase().contains(name));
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
