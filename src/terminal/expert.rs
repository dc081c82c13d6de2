//! The bot expert at a prompt, with no bomb: a line in, a reply out.

use std::{
    io::{self, Write},
    time::Duration,
};

use super::{
    TerminalError,
    prompt::{Prompt, PromptInput},
    render::render,
};
use crate::{
    bots::{Expert, ExpertReply},
    document::Block,
    language::NotUnderstood,
    text::{LineError, sentence},
};

/// Answers each line until the input ends, or until a person at a keyboard types `quit`.
pub fn talk(mut expert: Expert, as_json: bool, out: &mut dyn Write) -> Result<(), TerminalError> {
    let mut prompt = Prompt::new(out);
    let refusal = |cause: String| ExpertReply { say: sentence(cause), ..ExpertReply::default() };
    if prompt.is_at_keyboard() && !as_json {
        prompt.say(&render(&[Block::text(Expert::GREETING), Block::text("Type help for more, and quit to leave.")]))?;
    }
    loop {
        let reply = match prompt.listen("", Duration::MAX) {
            Ok(PromptInput::Line(line)) if !as_json && ["quit", "exit"].contains(&&*line.to_lowercase()) => {
                return Ok(());
            }
            Ok(PromptInput::Line(line)) => expert.hear(&line),
            Ok(PromptInput::NotText) => refusal("that line is not UTF-8 text".to_owned()),
            Ok(PromptInput::Nothing) => continue,
            Ok(PromptInput::Closed) => return Ok(()),
            Err(TerminalError::Input(LineError::TooLong(_))) => refusal(NotUnderstood::TooLong.to_string()),
            Err(error) => return Err(error),
        };
        if as_json {
            prompt.say(&serde_json::to_string(&reply).map_err(io::Error::other)?)?;
        } else {
            reply.say.lines().try_for_each(|line| prompt.say(&render(&[Block::text(line)])))?;
        }
    }
}
