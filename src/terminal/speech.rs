//! What the prompts of the bot expert and of a game share when the player talks aloud.

use std::{path::Path, time::Duration};

use crate::voice::{Conversation, Listener, Listening, Status, TalkKey, Voice};

/// A prompt looks this often for something that was said.
pub const POLL_INTERVAL: Duration = Duration::from_millis(20);

/// A voice for a prompt.
pub struct Speech {
    pub voice: Box<dyn Voice>,
    pub listening: Listening,
}

pub fn instructions(listening: Listening) -> &'static str {
    match listening {
        Listening::PushToTalk => "Press Enter on an empty line, and talk. A pause ends what you say. You can type too.",
        Listening::HandsFree => "Talk whenever the bot is quiet. Enter on an empty line stops it. You can type too.",
        Listening::Headphones => "Talk whenever you like. You can type too.",
    }
}

/// Starts to record, and returns what to tell the player.
pub fn start_listening(conversation: &mut Conversation<impl Listener>) -> &'static str {
    conversation.set_talk_key(TalkKey::Tapped);
    if conversation.status() == Status::Recording { "Listening." } else { "I cannot hear you, so please type." }
}

/// Returns the file that a line such as `@square.wav` names.
pub fn sound_file(line: &str) -> Option<&Path> {
    let path = Path::new(line.strip_prefix('@')?.trim().trim_matches(['"', '\'']));
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("wav")).then_some(path)
}
