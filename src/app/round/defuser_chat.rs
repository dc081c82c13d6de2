//! What has been said between the player and the bot defuser in this round.

use bevy::prelude::*;
use itertools::Itertools;

use crate::{
    bots::Defuser,
    commands,
    session::{Event, Narrator, Reply, Session},
};

#[derive(Resource)]
pub struct DefuserChat {
    narrator: Narrator,
    pub lines: Vec<ChatLine>,
}

pub struct ChatLine {
    pub is_from_bot: bool,
    pub text: String,
}

impl DefuserChat {
    pub(super) fn new(session: &Session) -> Self {
        let opening = [Narrator::describe_bomb(session), Defuser::GREETING.to_owned()];
        Self {
            narrator: Narrator::new(session),
            lines: opening.map(|text| ChatLine { is_from_bot: true, text }).into(),
        }
    }

    pub(super) fn add_players_line(&mut self, text: &str) {
        self.lines.push(ChatLine { is_from_bot: false, text: text.to_owned() });
    }

    /// Adds what the bot has to say about `events`, as one message.
    pub(super) fn narrate(&mut self, events: &[Event], session: &Session) {
        let mut lines = events.iter().flat_map(|event| match event {
            Event::Reply(Ok(Reply::Help)) => vec![commands::all_examples(session.bomb())],
            event => self.narrator.narrate(event, session),
        });
        let text = lines.join("\n");
        self.lines.extend((!text.is_empty()).then_some(ChatLine { is_from_bot: true, text }));
    }
}
