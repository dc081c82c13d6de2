//! The bot expert behind the Expert tab. The browser keeps the conversation, and sends it along with each new line.

use serde::{Deserialize, Serialize};

use crate::{
    bots::{Expert, ExpertReply},
    module_api::Catalog,
    random::RuleSeed,
    voice::Dictation,
};

/// A conversation has at most this many lines.
pub const MAX_LINES: usize = 2000;

#[derive(Deserialize)]
pub struct LineForExpert {
    pub earlier: Vec<String>,
    line: String,
    /// Without this, the tables are those of the station.
    rule_seed: Option<RuleSeed>,
}

#[derive(Serialize)]
pub struct ReplyOfExpert {
    #[serde(flatten)]
    written: ExpertReply,
    /// The reply as it is said aloud: the sentences of each group of a dictation.
    spoken: Vec<Vec<String>>,
}

/// A bot expert, and the lines that it has heard. Keeping it saves hearing them all again for the next line.
pub struct Conversation {
    lines: Vec<String>,
    rule_seed: RuleSeed,
    expert: Expert,
}

impl Conversation {
    /// Answers a line. The `latest` conversation is used if it is the one that the line continues.
    pub fn answer(latest: Option<Self>, request: LineForExpert, catalog: &Catalog) -> (Self, ReplyOfExpert) {
        let LineForExpert { earlier, line, rule_seed } = request;
        let rule_seed = rule_seed.unwrap_or(catalog.rule_seed());
        let mut conversation =
            latest.filter(|latest| latest.lines == earlier && latest.rule_seed == rule_seed).unwrap_or_else(|| {
                let mut expert = Expert::new(&catalog.with_rule_seed(rule_seed));
                earlier.iter().for_each(|line| _ = expert.hear(line));
                Self { lines: earlier, rule_seed, expert }
            });
        let reply = conversation.expert.hear(&line);
        conversation.lines.push(line);
        (conversation, ReplyOfExpert { spoken: Dictation::new(&reply.say, catalog).into_groups(), written: reply })
    }
}
