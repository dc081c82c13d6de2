//! The help that a player had in a game. Records are kept apart by it.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::{
    text::{Named, list, named_enum, or_else},
    trainer::ScratchpadLevel,
};

named_enum! {
    /// The seat that the player's partner has.
    pub enum PartnerRole as "a partner" { Expert = "expert", BotExpert = "bot-expert", BotDefuser = "bot-defuser" }
}

/// The most help that the player had at any point of a game.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Assists {
    pub scratchpad: Option<ScratchpadLevel>,
    pub hints: u32,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub partner: Option<PartnerRole>,
    /// Whether the clock ever ran slower than real time.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub slowed: bool,
}

/// Names the assists, without the number of hints.
impl fmt::Display for Assists {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kinds = [
            self.partner.map(Named::name),
            self.scratchpad.map(Named::name),
            (self.hints > 0).then_some("hints"),
            self.slowed.then_some("slow clock"),
        ];
        f.write_str(&or_else(list(kinds.into_iter().flatten(), "and"), "none"))
    }
}
