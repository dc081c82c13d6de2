//! Translates between a session and text: a typed line becomes an input, and the events become the reply.

#[cfg(test)]
mod tests;

use std::time::Duration;

use itertools::Itertools;

use super::{debrief::retell, render::render, speech::sound_file, trainer, warn};
use crate::{
    bomb::{CommandError, Slot, Words},
    bots::{Defuser, Expert},
    commands::{self, ManualPage},
    debrief::Debrief,
    document::{Block, Table},
    game::{GameSpec, PartnerRole},
    manual::Page,
    session::{Event, Input, Narrator, Reply, Session, VoiceChat},
    text::{count, is_plain, sentence},
    trainer::{Exercise, Purpose, SheetLog, Trainer, TrainerInput},
    voice::Heard,
};

/// In a drill, a line that starts with any other word is for the trainer.
const DRILL_COMMANDS: [&str; 5] = ["edgework", "manual", "help", "quit", "exit"];
/// With the bot expert, a line that starts with any other word, and not with `!`, is said to the bot.
const UNSPOKEN_COMMANDS: [&str; 9] = ["look", "status", "time", "unsolved", "pause", "resume", "help", "quit", "exit"];

pub struct TextGame {
    pub session: Session,
    pub voice_chat: Option<VoiceChat>,
    narrator: Narrator,
}

impl TextGame {
    pub fn new(session: Session) -> Self {
        Self { narrator: Narrator::new(&session), session, voice_chat: None }
    }

    /// Returns the game of `session`, which keeps the voice of this one.
    pub fn followed_by(self, session: Session) -> Self {
        Self { voice_chat: self.voice_chat, ..Self::new(session) }
    }

    /// A defuser with an expert has neither the manual nor the scratchpad.
    fn has_manual(&self) -> bool {
        self.session.game().partner.is_none_or(|partner| partner == PartnerRole::BotDefuser)
    }

    pub fn opening(&self) -> String {
        const HELP: &str = "Type help for the commands.";
        let game = self.session.game();
        let heading = game.title().map(Block::Heading).into_iter().chain(game.exercise().into_iter().flat_map(lesson));
        let heading = render(&heading.collect_vec());
        let plan = match &game.spec {
            GameSpec::Bomb(plan) => plan,
            GameSpec::Drill(drill) => {
                let neighbour = if drill.game.swap { "Beside the module sits a solved Chess module.\n" } else { "" };
                let heading = if game.exercise().is_some() { heading + "\n" } else { drill.title() };
                return format!("{heading}\n{HELP}\n\n{neighbour}{}", trainer::stage(game).unwrap_or_default());
            }
        };
        let title = match game.partner {
            // The code would give the bomb away.
            Some(PartnerRole::BotDefuser) => "The bot has the bomb, and you have the manual.".to_owned(),
            _ => format!("{heading}\n\nBomb {}", plan.code()).trim_start().to_owned(),
        };
        let advice = match game.partner {
            None => plan.defs().into_iter().filter_map(|def| def.info.first_of_all.clone()).collect(),
            Some(PartnerRole::Expert) => Vec::new(),
            Some(PartnerRole::BotExpert) => {
                vec![format!("Expert: {} Start a line with ! to work the bomb.", Expert::GREETING)]
            }
            Some(PartnerRole::BotDefuser) => vec![Defuser::GREETING.to_owned()],
        };
        let advice: Vec<Block> = advice.into_iter().chain([HELP.to_owned()]).map(Block::text).collect();
        format!("{title}\n{}\n\n{}", Narrator::describe_bomb(&self.session), render(&advice))
    }

    /// Gives the debrief, and commands that lead on from it. `at_station` has the sheets of the experts there.
    pub fn closing(&self, at_station: Option<SheetLog>) -> String {
        let game = self.session.game();
        let debrief = Debrief::new(game);
        let mut commands =
            Vec::from_iter(game.spec.plan().map(|plan| format!("Play it again: zeitnot play --text {}", plan.code())));
        if let (Some(id), Some(analysis)) = (self.session.history_id(), debrief.analyses.first()) {
            commands.push(format!("Every stage explained: zeitnot replay {id} --text"));
            let stage = analysis.findings.iter().find_map(|finding| finding.stage).map(|stage| stage.max(1));
            commands.extend(
                stage.map(|stage| format!("Again from stage {stage}: zeitnot replay {id} --again {stage} --text")),
            );
        }
        let log = at_station.unwrap_or_else(|| self.session.sheet_log());
        let team = game.partner.map(|_| debrief.for_team(&log)).unwrap_or_default();
        format!("{}\n\n{}", retell(&debrief, team), commands.join("\n")).trim_end().to_owned()
    }

    pub fn prompt(&self) -> String {
        let bomb = self.session.bomb();
        let clock = if self.session.game().is_timed() { format!("{} ", bomb.timer()) } else { String::new() };
        match bomb.strikes().len() {
            strikes @ 1.. if is_plain() => format!("{clock}{} ", count(strikes, "strike")),
            strikes => clock + &"X ".repeat(strikes.min(5)),
        }
    }

    /// Lets time pass, and tells what happened in it, if anything did.
    pub fn advance(&mut self, elapsed: Duration) -> Option<String> {
        self.session.advance(elapsed);
        self.tell_events()
    }

    pub fn apply(&mut self, input: Input) -> Option<String> {
        self.session.apply(input);
        self.tell_events()
    }

    /// Returns whether the game is safely stored.
    pub fn save(&mut self) -> bool {
        let is_saved = self.session.save();
        self.tell_events();
        is_saved
    }

    /// Passes a typed line to the bot expert, the trainer or the bomb, and returns the reply if there is one.
    pub fn run(&mut self, line: &str) -> Option<String> {
        if let Some((chat, path)) = self.voice_chat.as_mut().zip(sound_file(line)) {
            let heard = chat.hear_file(path, &self.session);
            return Some(self.answer_heard(heard));
        }
        let first = Words::new(line).peek().unwrap_or_default().to_lowercase();
        let game = self.session.game();
        let (is_drill, has_manual) = (game.is_drill(), self.has_manual());
        let is_spoken = game.partner == Some(PartnerRole::BotExpert)
            && !(first.starts_with('!')
                || UNSPOKEN_COMMANDS.contains(&&*first)
                || line.eq_ignore_ascii_case("edgework"));
        let input = match first.as_str() {
            _ if self.session.is_over() => return None,
            "" if !is_drill => return None,
            _ if is_spoken => Input::TellExpert(line.to_owned()),
            "pad" if has_manual => return Some(trainer::show_pad(&self.session.trainer().pad)),
            "look" if is_drill => return trainer::stage(game),
            word if is_drill && Trainer::is_module_command(word) => Input::Line(format!("1 {line}")),
            // `move left` and `undo` are for the bot defuser, unless the scratchpad has a use for them.
            _ if game.partner == Some(PartnerRole::BotDefuser)
                && game.trainer.as_ref().is_none_or(|trainer| trainer.parse(line).is_err()) =>
            {
                Input::Line(line.to_owned())
            }
            word if (is_drill && !word.starts_with('!') && !DRILL_COMMANDS.contains(&word))
                || (has_manual && TrainerInput::can_start_with(word)) =>
            {
                match self.session.trainer().parse(line) {
                    Ok(input) => Input::Trainer(input),
                    Err(error) => return Some(self.tell(Event::Reply(Err(error))).join("\n")),
                }
            }
            _ => Input::Line(line.to_owned()),
        };
        let is_taken = self.voice_chat.as_mut().is_some_and(|chat| chat.takes_typed(&input, &self.session));
        if is_taken { None } else { self.apply(input) }
    }

    /// Acts on what the player has said aloud since the last call, and returns the reply.
    pub fn answer_speech(&mut self) -> Option<String> {
        let heard = self.voice_chat.as_mut()?.poll(&self.session, Duration::MAX)?;
        Some(self.answer_heard(heard))
    }

    fn answer_heard(&mut self, heard: Heard) -> String {
        let (shown, input) = match heard {
            Heard::Line(line) => {
                let input = self.voice_chat.as_mut().and_then(|chat| chat.input_for(&line, &self.session));
                (format!("You: {line}"), input)
            }
            Heard::AskedAgain(question) => (question, None),
            Heard::Fault(fault) => (sentence(fault), None),
        };
        [render(&[Block::text(shown)])].into_iter().chain(input.and_then(|input| self.apply(input))).join("\n")
    }

    fn tell_events(&mut self) -> Option<String> {
        let events = self.session.take_events();
        self.voice_chat.iter_mut().for_each(|chat| chat.follow(&events, &self.session));
        let lines: Vec<_> = events.into_iter().flat_map(|event| self.tell(event)).collect();
        (!lines.is_empty()).then(|| lines.join("\n"))
    }

    fn tell(&mut self, event: Event) -> Vec<String> {
        let mut lines = self.narrator.narrate(&event, &self.session);
        let game = self.session.game();
        match event {
            Event::SaveFailed(error) => warn(error),
            Event::PacedStage(change) => lines.extend(trainer::paced_stage(change, game)),
            Event::Reply(Ok(Reply::Trainer(change))) => lines.extend(trainer::reply(change, game)),
            Event::Reply(Ok(Reply::Module(_))) => lines.extend(trainer::stage(game)),
            Event::Reply(Ok(Reply::Help)) => lines.push(self.help()),
            Event::Reply(Ok(Reply::Expert(reply))) => {
                lines.extend(format!("Expert: {reply}").lines().map(|line| render(&[Block::text(line)])));
            }
            Event::Reply(Ok(Reply::Manual(page))) => match self.manual(page) {
                Ok(text) => lines.push(text),
                Err(error) => return self.tell(Event::Reply(Err(error))),
            },
            _ => {}
        }
        lines
    }

    fn manual(&self, page: ManualPage) -> Result<String, CommandError> {
        let game = self.session.game();
        let page_of = |name: &str| game.catalog.find(name).map(Page::of_module);
        let pages = match page {
            _ if !self.has_manual() => return Err(CommandError::refused("manual", "is with your expert")),
            ManualPage::Overview if game.is_drill() => return self.manual(ManualPage::OfSlot(Slot(0))),
            ManualPage::Overview => vec![Page::of_bomb(), Page::of_edgework()],
            ManualPage::OfSlot(slot) => vec![page_of(&game.bomb.module(slot).info.id)?],
            ManualPage::Named(name) => vec![page_of(&name)?],
        };
        let blocks = pages.into_iter().flat_map(|page| [Block::Heading(page.title)].into_iter().chain(page.blocks));
        Ok(render(&blocks.collect_vec()))
    }

    fn help(&self) -> String {
        let table = |title: &str, rows: &[[&str; 2]]| Block::Table(Table::new([title, ""], rows.iter().copied()));
        let game = self.session.game();
        if game.is_drill() {
            return render(&[table("Drill", &trainer::DRILL_HELP), table("Scratchpad", &trainer::SCRATCHPAD_HELP)]);
        }
        let mut tables = vec![table("Bomb", &commands::HELP)];
        if game.partner == Some(PartnerRole::BotExpert) {
            tables.push(table("To the expert", &Expert::HELP));
        }
        if self.has_manual() {
            tables.push(table(
                "Manual",
                &[["manual 3, manual maze", "the rules of a module; manual alone for the bomb"]],
            ));
            tables.extend(game.trainer.as_ref().map(|_| table("Scratchpad", &trainer::SCRATCHPAD_HELP)));
        }
        format!("{}\n\n{}", render(&tables), commands::all_examples(&game.bomb))
    }
}

/// Returns what to read before an exercise. A short try has the rule only, as its example had the whole lesson.
fn lesson(Exercise { step, purpose }: Exercise) -> Vec<Block> {
    let is_first = purpose == Purpose::Example || step.whole_game().is_some();
    let more = [step.lesson().to_owned(), format!("To pass: {}", step.pass_mark())].into_iter().filter(|_| is_first);
    [step.rule().to_owned()].into_iter().chain(more).map(Block::text).collect()
}
