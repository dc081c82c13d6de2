//! Talking aloud during a game: with either bot, or with a drill that calls its stages.

use std::{path::Path, time::Duration};

use super::{Event, Input, Narrator, Partner, Reply, Session};
use crate::{
    bomb::Slot,
    bots::DefuserMeaning,
    commands::{self, Command},
    language::{Expectation, KnownWords, Request, request, split},
    text::sentence,
    trainer::TrainerInput,
    voice::{Conversation, Heard, Listener, NoMeaning, SAID_BACK, Voice},
};

#[derive(PartialEq)]
pub enum Meaning {
    Expert(String),
    Defuser(DefuserMeaning),
    Drill(Request),
}

impl Listener for Session {
    type Meaning = Meaning;

    fn expectation(&self) -> Expectation {
        match self.partner() {
            Some(Partner::BotExpert(expert)) => expert.bot.expectation(),
            Some(Partner::BotDefuser(defuser)) => defuser.expectation(self.bomb()),
            _ => Expectation::new("Next. Say again.", KnownWords::general()),
        }
    }

    fn meaning_of(&self, line: &str) -> Result<Meaning, NoMeaning> {
        match (self.partner(), request(&split(line))) {
            (Some(Partner::BotExpert(expert)), _) => expert.bot.meaning_of(line).map(Meaning::Expert),
            (Some(Partner::BotDefuser(defuser)), _) => {
                defuser.understand(line, self.bomb()).map(Meaning::Defuser).map_err(NoMeaning::asking)
            }
            (_, Some(request @ (Request::Next | Request::Repeat))) => Ok(Meaning::Drill(request)),
            _ => Err(NoMeaning::asking("say next, or say again")),
        }
    }
}

pub struct VoiceChat {
    pub conversation: Conversation<Session>,
    narrator: Narrator,
    /// The stage that a drill has called last.
    called: String,
}

impl VoiceChat {
    /// Returns whether there is anybody to talk to in `session`.
    pub fn suits(session: &Session) -> bool {
        matches!(session.partner(), Some(Partner::BotExpert(_) | Partner::BotDefuser(_))) || session.game().is_drill()
    }

    pub fn new(voice: Box<dyn Voice>, session: &Session) -> Self {
        let conversation = Conversation::new(voice, &session.game().catalog);
        Self { conversation, narrator: Narrator::new(session), called: String::new() }
    }

    /// Opens the conversation of a game that starts or is resumed.
    pub fn begin(&mut self, session: &Session) {
        (self.narrator, self.called) = (Narrator::new(session), String::new());
        self.conversation.stop_speaking();
        match session.partner() {
            Some(Partner::BotDefuser(_)) => self.conversation.say(&Narrator::describe_bomb(session)),
            Some(_) => self.conversation.say("I have the manual. What do you see?"),
            None => self.call_stage(session),
        }
        self.conversation.listen_as(session);
    }

    /// Says what the bot or the drill has to say about `events`.
    pub fn follow(&mut self, events: &[Event], session: &Session) {
        if events.is_empty() {
            return;
        }
        let lines = Vec::from_iter(events.iter().flat_map(|event| match (event, session.partner()) {
            (Event::Reply(Ok(Reply::Expert(reply))), _) => vec![reply.clone()],
            (_, Some(Partner::BotDefuser(_))) => self.narrator.narrate(event, session),
            _ => Vec::new(),
        }));
        if !lines.is_empty() {
            self.conversation.say(&lines.join("\n"));
        }
        self.call_stage(session);
        self.conversation.listen_as(session);
    }

    /// Calls what a drill's module shows, if that has changed.
    pub fn call_stage(&mut self, session: &Session) {
        let bomb = session.bomb();
        if session.game().is_drill() && !session.is_over() {
            let shown = bomb.module(Slot(0)).module.describe(&bomb.state());
            let call = sentence(shown.lines().next().unwrap_or_default());
            if std::mem::replace(&mut self.called, call.clone()) != call {
                self.conversation.say(&call);
            }
        }
    }

    pub fn poll(&mut self, session: &Session, budget: Duration) -> Option<Heard> {
        self.conversation.poll(session, budget)
    }

    pub fn hear_file(&mut self, path: &Path, session: &Session) -> Heard {
        self.conversation.hear_file(path, session)
    }

    /// Returns whether a typed `input` only asks the bot to go on with its dictation, which it then does.
    pub fn takes_typed(&mut self, input: &Input, session: &Session) -> bool {
        match (input, session.partner()) {
            (Input::TellExpert(line), _) | (Input::Line(line), Some(Partner::BotDefuser(_))) => {
                self.conversation.takes(line)
            }
            _ => false,
        }
    }

    /// Returns the input that a spoken `line` stands for, unless the conversation has answered it already.
    pub fn input_for(&mut self, line: &str, session: &Session) -> Option<Input> {
        if self.conversation.takes(line) {
            return None;
        }
        match session.partner() {
            Some(Partner::BotDefuser(_)) => {
                self.conversation.say(&sentence(format!("{SAID_BACK} {line}")));
                // A typed `quit` ends the game at once, but a word that may be misheard must be asked about.
                let is_quit = matches!(commands::parse(line.trim_end_matches('.'), session.bomb()), Ok(Command::Quit));
                Some(Input::Line(if is_quit { "give up" } else { line }.to_owned()))
            }
            Some(_) => Some(Input::TellExpert(line.to_owned())),
            None if request(&split(line)) == Some(Request::Next) => Some(Input::Trainer(TrainerInput::NextStage)),
            None => {
                self.conversation.say(&self.called);
                None
            }
        }
    }
}
