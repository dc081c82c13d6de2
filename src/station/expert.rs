//! The bot expert behind the Expert tab. The browser keeps the conversation, and sends it along with each new line.

use serde::Deserialize;

use crate::{
    bots::{Expert, ExpertReply},
    module_api::Catalog,
};

/// A conversation has at most this many lines.
pub const MAX_LINES: usize = 2000;

#[derive(Deserialize)]
pub struct LineForExpert {
    pub earlier: Vec<String>,
    line: String,
}

/// A bot expert, and the lines that it has heard. Keeping it saves hearing them all again for the next line.
pub struct Conversation {
    lines: Vec<String>,
    expert: Expert,
}

impl Conversation {
    /// Answers a line. The `latest` conversation is used if it is the one that the line continues.
    pub fn answer(latest: Option<Self>, request: LineForExpert, catalog: &Catalog) -> (Self, ExpertReply) {
        let LineForExpert { earlier, line } = request;
        let mut conversation = latest.filter(|latest| latest.lines == earlier).unwrap_or_else(|| {
            let mut expert = Expert::new(catalog);
            earlier.iter().for_each(|line| _ = expert.hear(line));
            Self { lines: earlier, expert }
        });
        let reply = conversation.expert.hear(&line);
        conversation.lines.push(line);
        (conversation, reply)
    }
}
