//! What each typed line does to a bomb, and the reply. It has no input, output or clock of its own.

#[cfg(test)]
mod tests;

use std::time::Duration;

use super::{desk, render, retell};
use crate::{
    bomb::{Bomb, CommandError, Event, Role, Slot, Words},
    manual::Page,
    modules::Catalog,
    page::{Block, Table},
    practice::{Desk, Drill, Review, Setup, Sitting},
    text::{count, join},
};

pub struct Session<'a> {
    catalog: &'a Catalog,
    pub(super) bomb: Bomb,
    pub(super) desk: Desk,
    /// The needy modules that the player has been told are awake.
    awake: Vec<Slot>,
    has_quit: bool,
}

const BOMB_COMMANDS: [&str; 7] = ["look", "edgework", "manual", "pad", "help", "quit", "exit"];
/// In a drill these need no `!1` before them.
const BOARD_COMMANDS: [&str; 5] = ["!!!", "place", "clear", "submit", "press"];

impl<'a> Session<'a> {
    pub fn new(Sitting { desk, mut bomb, .. }: Sitting, catalog: &'a Catalog) -> Self {
        bomb.settle();
        Self { catalog, bomb, desk, awake: Vec::new(), has_quit: false }
    }

    pub fn opening(&self) -> String {
        const HELP: &str = "Type help for the commands.";
        match &self.desk.setup {
            Setup::Bomb(plan) => {
                let advice = plan.kinds().into_iter().filter_map(|kind| kind.info.first_of_all.clone());
                let advice: Vec<Block> = advice.chain([HELP.to_owned()]).map(Block::text).collect();
                format!("Bomb {}\n{}\n\n{}", plan.code(), self.look_at_all(), render(&advice))
            }
            Setup::Drill(drill) => {
                let company = if drill.game.swap { "Beside the module sits a solved Chess module.\n" } else { "" };
                format!("{}\n{HELP}\n\n{company}{}", drill.title(), self.drill_stage().unwrap_or_default())
            }
        }
    }

    /// `id` names the game in the history, if it was saved.
    pub fn closing(&self, id: Option<&str>) -> String {
        let review = Review::new(&self.desk, &self.bomb);
        let mut ways_on = Vec::new();
        if let Setup::Bomb(plan) = &review.setup {
            ways_on.push(format!("Play it again: zeitnot play --text {}", plan.code()));
        }
        if let (Some(id), Some(debrief)) = (id, review.debriefs.first()) {
            ways_on.push(format!("Every stage explained: zeitnot replay {id} --text"));
            let stage = debrief.findings.iter().find_map(|finding| finding.stage).map(|stage| stage.max(1));
            ways_on.extend(
                stage.map(|stage| format!("Again from stage {stage}: zeitnot replay {id} --again {stage} --text")),
            );
        }
        format!("{}\n\n{}", retell(&review, false), ways_on.join("\n")).trim_end().to_owned()
    }

    pub fn prompt(&self) -> String {
        let is_timed = self.desk.setup.drill().is_none_or(Drill::is_timed);
        let clock = if is_timed { format!("{} ", self.bomb.timer()) } else { String::new() };
        clock + &"X ".repeat(self.bomb.strikes().len().min(5))
    }

    pub fn is_over(&self) -> bool {
        self.has_quit || self.desk.is_over(&self.bomb)
    }

    /// In real time: the explosion, a needy module's alarm, or a paced drill's next stage.
    pub fn time_to_next_event(&self) -> Duration {
        let events = self.desk.next_cue(&self.bomb).into_iter().chain(self.bomb.next_alarm().map(|(moment, _)| moment));
        events.fold(self.bomb.runs_out_at(), Duration::min).saturating_sub(self.bomb.now())
    }

    /// Gives the news, if a stage came meanwhile.
    pub fn wait(&mut self, time: Duration) -> Option<String> {
        let (actions, replies) = (self.bomb.log().len(), self.desk.replies.len());
        self.desk.advance_to(self.bomb.now() + time, &mut self.bomb);
        if self.desk.setup.drill().is_none() {
            return Some(self.news().join("\n")).filter(|news| !news.is_empty());
        }
        (self.bomb.log().len() > actions).then(|| {
            self.bomb.settle();
            let missed =
                self.desk.pad.remark.clone().filter(|_| self.desk.replies.len() > replies).map(|remark| remark.text);
            join(missed.into_iter().chain(self.news()).chain(self.drill_stage()), "\n")
        })
    }

    /// The reply, if there is one. A rejected line changes nothing.
    pub fn run(&mut self, line: &str) -> Option<String> {
        let words = Words::new(line);
        let first = words.peek().unwrap_or_default().to_lowercase();
        let reply = match (self.desk.setup.drill().is_some(), first.as_str()) {
            (false, "") => return None,
            (true, word) if BOARD_COMMANDS.contains(&word) => self.command_slot(Slot(0), words),
            (_, word) if word.starts_with('!') => self.command_module(words),
            (false, word) if word.starts_with(|c: char| c.is_ascii_digit()) => self.command_module(words),
            (true, word) if !BOMB_COMMANDS.contains(&word) => self.command_desk(line),
            (false, word) if Desk::knows(word) => self.command_desk(line),
            _ => self.command_bomb(words),
        };
        Some(reply.unwrap_or_else(|error| format!("Not done: {error}"))).filter(|reply| !reply.is_empty())
    }

    fn command_bomb(&mut self, mut words: Words) -> Result<String, CommandError> {
        let command = words.keyword("a command", &BOMB_COMMANDS)?;
        let reply = match (command, words.peek()) {
            ("look", None) if self.desk.setup.drill().is_some() => self.drill_stage().unwrap_or_default(),
            ("manual", None) if self.desk.setup.drill().is_some() => self.manual(Slot(0))?,
            ("pad", _) => desk::show_pad(&self.desk.pad),
            ("look", None) => self.look_at_all(),
            ("look", Some(_)) => self.look_at(self.slot(&mut words)?),
            ("edgework", _) => self.bomb.edgework().to_string(),
            ("manual", None) => show(Page::of_bomb()),
            ("manual", Some(word)) if word.contains(|c: char| c.is_ascii_digit()) => {
                self.manual(self.slot(&mut words)?)?
            }
            ("manual", Some(_)) => show(Page::of_module(self.catalog.find(&join(words.by_ref(), " "))?)),
            ("help", _) => self.help(),
            _ => "Giving up.".to_owned(),
        };
        words.finish()?;
        self.has_quit = matches!(command, "quit" | "exit");
        Ok(reply)
    }

    fn command_module(&mut self, mut words: Words) -> Result<String, CommandError> {
        let slot = self.slot(&mut words)?;
        self.command_slot(slot, words)
    }

    fn command_slot(&mut self, slot: Slot, words: Words) -> Result<String, CommandError> {
        let mounted = self.bomb.module(slot);
        match words.peek().map(str::to_lowercase).as_deref() {
            None | Some("look") => return Ok(self.look_at(slot)),
            Some("help") => return Ok(self.examples(slot)),
            Some("manual") => return self.manual(slot),
            Some(_) if mounted.module.is_solved() => {
                return Err(CommandError::refused(words.latest(), "is already solved"));
            }
            Some(_) => {}
        }
        // Doors that are moving would swallow the presses.
        self.bomb.settle();
        let steps = self.bomb.module(slot).module.parse(words, &self.bomb.facts())?;

        let bosses_before = self.look_at_bosses_except(slot);
        self.bomb.perform(slot, &steps);
        self.bomb.settle();
        let mut reply = self.news();
        if !self.bomb.module(slot).module.is_solved() && !self.is_over() {
            reply.push(self.drill_stage().unwrap_or_else(|| self.look_at(slot)));
        }
        reply.extend(self.look_at_bosses_except(slot).into_iter().filter(|now| !bosses_before.contains(now)));
        Ok(reply.join("\n"))
    }

    /// Reads `!3`, `3` or `! 3`.
    fn slot(&self, words: &mut Words) -> Result<Slot, CommandError> {
        let mut word = words.expect("a module's number")?;
        if word == "!" {
            word = words.expect("a module's number")?;
        }
        let last = self.bomb.modules().len();
        let number = word.strip_prefix('!').unwrap_or(word).parse().ok().filter(|number| (1..=last).contains(number));
        number
            .map(|number: usize| Slot(number - 1))
            .ok_or_else(|| CommandError::refused(word, format!("is not a module on this bomb; use !1 to !{last}")))
    }

    fn manual(&self, slot: Slot) -> Result<String, CommandError> {
        let own =
            self.desk.setup.kinds(self.catalog).into_iter().find(|kind| kind.info.id == self.bomb.module(slot).info.id);
        Ok(show(Page::of_module(own.map_or_else(|| self.catalog.find(&self.bomb.module(slot).info.id), Ok)?)))
    }

    /// The solves, strikes and wakings since the last call.
    pub(super) fn news(&mut self) -> Vec<String> {
        let events = self.bomb.take_events();
        let running = self.bomb.modules().filter(|(_, mounted)| mounted.module.countdown(&self.bomb.facts()).is_some());
        let known = std::mem::replace(&mut self.awake, running.map(|(slot, _)| slot).collect());
        let woken = self
            .awake
            .iter()
            .filter(|slot| !known.contains(slot))
            .map(|&slot| format!("Awake: {}", self.look_at(slot)));
        events.into_iter().filter_map(|event| self.announce(event)).chain(woken).collect()
    }

    fn announce(&self, event: Event) -> Option<String> {
        let name = |slot| format!("!{slot} {}", self.bomb.module(slot).info.name);
        match event {
            Event::Struck(_) if self.desk.setup.drill().is_some() => {
                Some(format!("Strike {} of {}!", self.bomb.strikes().len(), self.bomb.limits().strikes))
            }
            Event::Solved(_) if self.desk.setup.drill().is_some() => None,
            Event::Solved(slot) => Some(format!("{} is solved.", name(slot))),
            Event::Struck(slot) => Some(format!("Strike on {}! {}", name(slot), self.status())),
            Event::Ended(_) => None,
        }
    }

    fn status(&self) -> String {
        let bomb = &self.bomb;
        let struck = bomb.strikes().len();
        let strikes = bomb
            .strike_limit()
            .map_or(count(struck, "strike"), |limit| format!("{struck} of {}", count(limit.into(), "strike")));
        format!("{}, {strikes}, {} of {} solved", bomb.time_in_words(), bomb.solved(), bomb.solvable())
    }

    fn look_at(&self, slot: Slot) -> String {
        let mounted = self.bomb.module(slot);
        let sight =
            if mounted.module.is_solved() { "solved".to_owned() } else { mounted.module.look(&self.bomb.facts()) };
        format!("!{slot} {}: {sight}", mounted.info.name)
    }

    fn look_at_all(&self) -> String {
        format!("{}\n{}", self.status(), join(self.bomb.modules().map(|(slot, _)| self.look_at(slot)), "\n"))
    }

    fn look_at_bosses_except(&self, except: Slot) -> Vec<String> {
        let bosses = self.bomb.modules().filter(|&(slot, mounted)| slot != except && mounted.info.role == Role::Boss);
        bosses.map(|(slot, _)| self.look_at(slot)).collect()
    }

    fn examples(&self, slot: Slot) -> String {
        let info = &self.bomb.module(slot).info;
        format!("{}: {}", info.name, join(info.commands.iter().map(|command| format!("!{slot} {command}")), " | "))
    }

    fn help(&self) -> String {
        let table = |title: &str, rows: &[[&str; 2]]| {
            Block::Table(Table::new([title, ""], rows.iter().map(|row| row.map(str::to_owned))))
        };
        let scratchpad = table("Scratchpad", &desk::HELP);
        let Setup::Bomb(plan) = &self.desk.setup else { return render(&[table("Drill", &DRILL_HELP), scratchpad]) };
        let first_slot = |id: &String| self.bomb.modules().find(|(_, mounted)| mounted.info.id == *id);
        let examples = plan.kinds().into_iter().filter_map(|kind| Some(self.examples(first_slot(&kind.info.id)?.0)));
        format!("{}\n\n{}", render(&[table("Bomb", &BOMB_HELP), scratchpad]), join(examples, "\n"))
    }
}

const BOMB_HELP: [[&str; 2]; 4] = [
    ["look", "the clock and every module; look 3 for one"],
    ["edgework", "batteries, indicators (* is lit), ports and the serial number"],
    ["manual 3", "the rules of module 3; manual alone for the bomb"],
    ["quit", "gives up"],
];

const DRILL_HELP: [[&str; 2]; 6] = [
    ["Enter", "brings the next stage; so does next"],
    ["p5", "names the mover, where the drill asks for it"],
    ["!!!", "when a king is captured"],
    ["place wp3 c4", "rebuilds the board, with clear c4 and submit"],
    ["look", "the module again; manual for its rules"],
    ["quit", "gives up"],
];

fn show(page: Page) -> String {
    render(&[vec![Block::Heading(page.title)], page.blocks].concat())
}
