//! Whoever has the other seat at the bomb.

use crate::{
    bomb::CommandError,
    bots::{Defuser, Expert},
    game::{Game, PartnerRole},
    language::MAX_LINE_CHARS,
};

pub enum Partner {
    /// A person at the station. The session knows nothing more of them; the station follows the session.
    HumanExpert,
    BotExpert(Box<BotExpert>),
    BotDefuser(Box<Defuser>),
}

/// The bot expert, and its conversation with the player so far.
pub struct BotExpert {
    pub bot: Expert,
    pub conversation: Vec<Exchange>,
}

pub struct Exchange {
    pub said: String,
    pub reply: String,
}

impl Partner {
    pub(super) fn of(game: &Game) -> Option<Self> {
        Some(match game.partner? {
            PartnerRole::Expert => Self::HumanExpert,
            PartnerRole::BotExpert => {
                Self::BotExpert(Box::new(BotExpert { bot: Expert::new(&game.catalog), conversation: Vec::new() }))
            }
            PartnerRole::BotDefuser => Self::BotDefuser(Box::new(Defuser::new(
                game.spec.plan()?,
                game.defuser_style,
                game.misreadings.clone(),
            ))),
        })
    }

    pub fn as_bot_expert(&self) -> Option<&BotExpert> {
        if let Self::BotExpert(expert) = self { Some(expert) } else { None }
    }

    pub fn as_bot_defuser(&self) -> Option<&Defuser> {
        if let Self::BotDefuser(defuser) = self { Some(defuser) } else { None }
    }
}

impl BotExpert {
    /// Says a line to the bot, and returns its reply.
    pub(super) fn tell(&mut self, said: String) -> Result<String, CommandError> {
        if said.chars().count() > MAX_LINE_CHARS {
            return Err(CommandError::refused(&said, format!("is longer than {MAX_LINE_CHARS} characters")));
        }
        let reply = self.bot.hear(&said).say;
        self.conversation.push(Exchange { said, reply: reply.clone() });
        Ok(reply)
    }
}
