//! What a session does with the lines that are said to the bot defuser.

use std::time::Duration;

use super::{Clock, Event, Partner, Reply, Session};
use crate::{
    bots::{Defuser, DefuserMeaning, DefuserStyle},
    commands::{ModuleRequest, Question},
    text::sentence,
};

impl Session {
    /// Sets how the bot defuser behaves, if there is one. A resumed game keeps the style that it had.
    pub fn with_defuser_style(mut self, style: DefuserStyle) -> Self {
        if self.bot_defuser().is_some() && !self.is_resumed {
            self.game.defuser_style = style;
            self.partner = Partner::of(&self.game);
        }
        self
    }

    fn bot_defuser(&mut self) -> Option<&mut Defuser> {
        if let Some(Partner::BotDefuser(defuser)) = &mut self.partner { Some(defuser) } else { None }
    }

    /// Passes `line` to the bot defuser, and returns false if there is none. It acts at once only in a pause.
    pub(super) fn tell_defuser(&mut self, line: &str) -> bool {
        let (now, is_paused) = (self.bomb().now(), self.is_paused);
        let Some(defuser) = self.bot_defuser() else { return false };
        if is_paused {
            self.act_on(line);
        } else {
            defuser.receive(line, now);
            self.let_defuser_act_until(if self.clock == Clock::Skipping { Duration::MAX } else { now });
        }
        true
    }

    /// Has the bot defuser act on each line that it gets to by `limit`.
    pub(super) fn let_defuser_act_until(&mut self, limit: Duration) {
        while let Some((due, line)) = self.bot_defuser().and_then(|defuser| defuser.next_line(limit)) {
            if due > self.bomb().now() {
                self.run_pending_until(due);
                self.advance_to(due);
            }
            if !self.is_over() {
                self.act_on(&line);
            }
        }
    }

    fn act_on(&mut self, line: &str) {
        let (Some(Partner::BotDefuser(defuser)), bomb) = (&mut self.partner, &self.game.bomb) else { return };
        let meaning = defuser.understand(line, bomb);
        defuser.follow(meaning.as_ref().ok(), bomb);
        let say = |text: &str| Reply::Answer(text.to_owned());
        let replies = match meaning {
            Err(question) => vec![say(&sentence(question))],
            Ok(DefuserMeaning::Typed) => return self.run_line(line),
            Ok(DefuserMeaning::AskToGiveUp) => vec![say("Shall I give up? That ends the game. Say yes or no.")],
            Ok(DefuserMeaning::GiveUp) => return self.run_line("quit"),
            Ok(_) if self.is_paused => vec![say("The game is paused until you type resume.")],
            Ok(DefuserMeaning::Acknowledge) => vec![say("All right. What next?")],
            Ok(DefuserMeaning::DescribeBomb) => vec![Reply::Look(None)],
            Ok(DefuserMeaning::Orders { slot, commands }) => {
                return self.request_all(slot, commands.into_iter().map(ModuleRequest::Line));
            }
            Ok(DefuserMeaning::Answer { subjects, slots }) => {
                let answer = (!subjects.is_empty()).then(|| Question::About(subjects).answer(bomb, &self.game.catalog));
                let corrections = slots.iter().filter(|&&slot| defuser.read_again(slot, bomb)).count();
                let apology = (corrections > 0).then(|| say("Sorry, I misread that."));
                answer
                    .map(Reply::Answer)
                    .into_iter()
                    .chain(apology)
                    .chain(slots.into_iter().map(Some).map(Reply::Look))
                    .collect()
            }
        };
        replies.into_iter().for_each(|reply| self.emit(Event::Reply(Ok(reply))));
    }
}
