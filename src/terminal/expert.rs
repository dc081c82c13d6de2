//! The bot expert at a prompt, with no bomb: a line in, a reply out.

use std::{
    io::{self, Write},
    time::Duration,
};

use super::{
    TerminalError,
    prompt::{Prompt, PromptInput},
    render::render,
    speech::{self, Speech},
    warn,
};
use crate::{
    bots::{Expert, ExpertReply},
    document::Block,
    language::NotUnderstood,
    module_api::Catalog,
    text::{LineError, sentence},
    voice::{Conversation, Heard, Status, Voice, VoiceFault},
};

struct ExpertPrompt<'a> {
    expert: Expert,
    prompt: Prompt<'a>,
    conversation: Option<Conversation<Expert>>,
    as_json: bool,
}

/// Answers each line until the input ends, or until a person at a keyboard types `quit`.
///
/// Without `speech`, `voice_for_files` is called when the first line names a sound file.
pub fn talk(
    catalog: &Catalog,
    as_json: bool,
    speech: Option<Speech>,
    voice_for_files: impl Fn() -> Result<Box<dyn Voice>, VoiceFault>,
    out: &mut dyn Write,
) -> Result<(), TerminalError> {
    let (expert, mut prompt) = (Expert::new(catalog), Prompt::new(out));
    if prompt.is_at_keyboard() && !as_json {
        let aloud = speech.as_ref().map(|speech| speech::instructions(speech.listening));
        let lines = [Expert::GREETING].into_iter().chain(aloud).chain(["Type help for more, and quit to leave."]);
        prompt.say(&render(&Vec::from_iter(lines.map(Block::text))))?;
    }
    let (is_aloud, conversation) = (speech.is_some(), speech.map(|speech| Conversation::new(speech.voice, catalog)));
    let mut this = ExpertPrompt { expert, prompt, conversation, as_json };
    this.conversation.iter_mut().for_each(|conversation| conversation.listen_as(&this.expert));
    loop {
        this.answer_speech()?;
        let line = match this.prompt.listen("", if is_aloud { speech::POLL_INTERVAL } else { Duration::MAX }) {
            Ok(PromptInput::Line(line)) => line,
            Ok(PromptInput::Nothing) => continue,
            Ok(PromptInput::Closed) => return this.finish_speaking(),
            Ok(PromptInput::NotText) => {
                this.refuse("that line is not UTF-8 text")?;
                continue;
            }
            Err(TerminalError::Input(LineError::TooLong(_))) => {
                this.refuse(NotUnderstood::TooLong)?;
                continue;
            }
            Err(error) => return Err(error),
        };
        match (speech::sound_file(&line), &mut this.conversation) {
            _ if !as_json && ["quit", "exit"].contains(&&*line.to_lowercase()) => return Ok(()),
            (_, Some(conversation)) if line.is_empty() && is_aloud && this.prompt.is_at_keyboard() => {
                this.prompt.say(speech::start_listening(conversation))?
            }
            (Some(path), conversation) => {
                let opened = conversation.take().map_or_else(|| Ok(Conversation::new(voice_for_files()?, catalog)), Ok);
                let heard = opened.map_or_else(Heard::Fault, |opened| {
                    let conversation = conversation.insert(opened);
                    conversation.listen_as(&this.expert);
                    conversation.hear_file(path, &this.expert)
                });
                this.answer_heard(heard)?
            }
            (None, _) => this.answer(&line, is_aloud)?,
        }
    }
}

impl ExpertPrompt<'_> {
    fn answer_speech(&mut self) -> Result<(), TerminalError> {
        while let Some(heard) =
            self.conversation.as_mut().and_then(|conversation| conversation.poll(&self.expert, Duration::MAX))
        {
            match heard {
                Heard::Fault(fault) => warn(fault),
                heard => self.answer_heard(heard)?,
            }
        }
        Ok(())
    }

    /// When a pipe has ended, the bot still says its last reply to the end.
    fn finish_speaking(&mut self) -> Result<(), TerminalError> {
        let is_busy =
            |conversation: &Conversation<_>| matches!(conversation.status(), Status::Speaking | Status::Loading);
        while !self.prompt.is_at_keyboard()
            && !self.prompt.has_signal()
            && self.conversation.as_ref().is_some_and(is_busy)
        {
            std::thread::sleep(speech::POLL_INTERVAL);
        }
        self.answer_speech()
    }

    fn answer_heard(&mut self, heard: Heard) -> Result<(), TerminalError> {
        match heard {
            Heard::Line(line) => {
                if !self.as_json {
                    self.prompt.say(&render(&[Block::text(format!("You: {line}"))]))?;
                }
                self.answer(&line, true)
            }
            Heard::AskedAgain(question) => self.refuse(question),
            Heard::Fault(fault) => self.refuse(fault),
        }
    }

    fn answer(&mut self, line: &str, is_aloud: bool) -> Result<(), TerminalError> {
        let mut conversation = self.conversation.as_mut().filter(|_| is_aloud);
        // A program that reads the JSON has had the whole list, and its `next` is for the expert.
        if conversation.as_mut().is_some_and(|conversation| conversation.takes(line)) && !self.as_json {
            return Ok(());
        }
        let reply = self.expert.hear(line);
        if let Some(conversation) = conversation {
            conversation.say(&reply.say);
            conversation.listen_as(&self.expert);
        }
        self.print(&reply)
    }

    fn refuse(&mut self, cause: impl ToString) -> Result<(), TerminalError> {
        self.print(&ExpertReply { say: sentence(cause), ..ExpertReply::default() })
    }

    fn print(&mut self, reply: &ExpertReply) -> Result<(), TerminalError> {
        if self.as_json {
            return Ok(self.prompt.say(&serde_json::to_string(reply).map_err(io::Error::other)?)?);
        }
        Ok(reply.say.lines().try_for_each(|line| self.prompt.say(&render(&[Block::text(line)])))?)
    }
}
