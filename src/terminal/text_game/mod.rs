//! What each typed line does to a game, and the reply. It has no input, output or clock of its own.

#[cfg(test)]
mod tests;

use std::time::Duration;

use super::{render, retell, trainer};
use crate::{
    bomb::{Bomb, CommandError, Slot, Words},
    bots::Expert,
    commands::parse,
    debrief::Debrief,
    document::{Block, Table},
    game::{Game, GameSpec, PartnerRole},
    manual::Page,
    module_api::Catalog,
    session::{
        Console,
        console::{self, Response},
    },
    text::{count, is_plain, join},
    trainer::{Drill, Sheet, Trainer},
};

pub struct Session {
    /// With the tables of this game.
    catalog: Catalog,
    pub(super) bomb: Bomb,
    pub(super) trainer: Trainer,
    pub(super) console: Console,
    expert: Option<Expert>,
    has_quit: bool,
}

/// In a drill, any other word is for the scratchpad.
const DRILL_COMMANDS: [&str; 5] = ["edgework", "manual", "help", "quit", "exit"];
/// With the bot expert, any other line that does not start with `!` is said to it.
const UNSPOKEN: [&str; 9] = ["look", "status", "time", "unsolved", "pause", "resume", "help", "quit", "exit"];

impl Session {
    pub fn new(Game { trainer, mut bomb, .. }: Game, catalog: &Catalog) -> Self {
        bomb.settle();
        let catalog = catalog.with(trainer.spec.defs(catalog));
        let console = Console::new(&trainer.spec, trainer.help.partner == Some(PartnerRole::BotDefuser));
        let expert = (trainer.help.partner == Some(PartnerRole::BotExpert)).then(|| Expert::new(catalog.clone()));
        Self { catalog, bomb, trainer, console, expert, has_quit: false }
    }

    /// A defuser with a partner has neither the manual nor the scratchpad.
    fn has_manual(&self) -> bool {
        self.trainer.help.partner.is_none_or(|partner| partner == PartnerRole::BotDefuser)
    }

    pub fn opening(&self) -> String {
        const HELP: &str = "Type help for the commands.";
        let plan = match &self.trainer.spec {
            GameSpec::Bomb(plan) => plan,
            GameSpec::Drill(drill) => {
                let company = if drill.game.swap { "Beside the module sits a solved Chess module.\n" } else { "" };
                return format!("{}\n{HELP}\n\n{company}{}", drill.title(), self.drill_stage().unwrap_or_default());
            }
        };
        let (title, advice) = (format!("Bomb {}", plan.code()), |text: &str| vec![text.to_owned()]);
        let (title, advice) = match self.trainer.help.partner {
            None => (title, plan.defs().into_iter().filter_map(|kind| kind.info.first_of_all.clone()).collect()),
            Some(PartnerRole::Expert) => (title, Vec::new()),
            Some(PartnerRole::BotExpert) => {
                (title, advice(&format!("Expert: {} Start a line with ! to work the bomb.", Expert::GREETING)))
            }
            // The code would give the bomb away.
            Some(PartnerRole::BotDefuser) => {
                ("The bot has the bomb, and you have the manual.".to_owned(), advice(console::BOT_GREETING))
            }
        };
        let advice: Vec<Block> = advice.into_iter().chain([HELP.to_owned()]).map(Block::text).collect();
        format!("{title}\n{}\n\n{}", self.console.look_at_all(&self.bomb), render(&advice))
    }

    /// `id` names the game in the history, if it was saved. `sheets` are those of the experts at the station.
    pub fn closing(&self, id: Option<&str>, mut sheets: Vec<Sheet>) -> String {
        let debrief = Debrief::new(&self.trainer, &self.bomb);
        let mut ways_on = Vec::from_iter(
            debrief.spec.plan().map(|plan| format!("Play it again: zeitnot play --text {}", plan.code())),
        );
        if let (Some(id), Some(analysis)) = (id, debrief.analyses.first()) {
            ways_on.push(format!("Every stage explained: zeitnot replay {id} --text"));
            let stage = analysis.findings.iter().find_map(|finding| finding.stage).map(|stage| stage.max(1));
            ways_on.extend(
                stage.map(|stage| format!("Again from stage {stage}: zeitnot replay {id} --again {stage} --text")),
            );
        }
        sheets.extend(self.expert.iter().flat_map(Expert::sheets));
        sheets.push(self.trainer.pad.sheet().clone());
        let team = self.trainer.help.partner.map(|_| debrief.for_team(&sheets)).unwrap_or_default();
        format!("{}\n\n{}", retell(&debrief, team), ways_on.join("\n")).trim_end().to_owned()
    }

    pub fn prompt(&self) -> String {
        let is_timed = self.trainer.spec.drill().is_none_or(Drill::is_timed);
        let clock = if is_timed { format!("{} ", self.bomb.timer()) } else { String::new() };
        match self.bomb.strikes().len() {
            strikes @ 1.. if is_plain() => format!("{clock}{} ", count(strikes, "strike")),
            strikes => clock + &"X ".repeat(strikes.min(5)),
        }
    }

    pub fn is_over(&self) -> bool {
        self.has_quit || self.trainer.is_over(&self.bomb)
    }

    /// In real time: the explosion, a needy module's alarm, or a paced drill's next stage.
    pub fn time_to_next_event(&self) -> Duration {
        if self.console.is_paused {
            return Duration::MAX;
        }
        let events =
            self.trainer.next_cue(&self.bomb).into_iter().chain(self.bomb.next_wakeup().map(|(moment, _)| moment));
        events.fold(self.bomb.runs_out_at(), Duration::min).saturating_sub(self.bomb.now())
    }

    /// Gives the news, if there is any.
    pub fn wait(&mut self, time: Duration) -> Option<String> {
        if self.trainer.spec.drill().is_none() || self.console.is_paused {
            return Some(self.console.wait(time, &mut self.bomb).join("\n")).filter(|news| !news.is_empty());
        }
        let (actions, replies) = (self.bomb.log().len(), self.trainer.replies.len());
        self.trainer.advance_to(self.bomb.now() + time, &mut self.bomb);
        (self.bomb.log().len() > actions).then(|| {
            self.bomb.settle();
            let missed = self
                .trainer
                .pad
                .remark
                .clone()
                .filter(|_| self.trainer.replies.len() > replies)
                .map(|remark| remark.text);
            join(missed.into_iter().chain(self.console.news(&mut self.bomb)).chain(self.drill_stage()), "\n")
        })
    }

    /// The reply, if there is one. A rejected line changes nothing.
    pub fn run(&mut self, line: &str) -> Option<String> {
        let first = Words::new(line).peek().unwrap_or_default().to_lowercase();
        let is_drill = self.trainer.spec.drill().is_some();
        let has_manual = self.has_manual();
        let reply = match (first.as_str(), &mut self.expert) {
            ("", _) if !is_drill => return None,
            (word, Some(expert))
                if !word.starts_with('!') && !UNSPOKEN.contains(&word) && line.to_lowercase() != "edgework" =>
            {
                let said = format!("Expert: {}", expert.hear(line).say);
                Ok(join(said.lines().map(|line| render(&[Block::text(line)])), "\n"))
            }
            ("pad", _) if has_manual => Ok(trainer::show_pad(&self.trainer.pad)),
            ("look", _) if is_drill => Ok(self.drill_stage().unwrap_or_default()),
            (word, _) if is_drill && Trainer::is_for_module(word) => self.command_bomb(&format!("1 {line}")),
            (word, _) if is_drill && !word.starts_with('!') && !DRILL_COMMANDS.contains(&word) => {
                self.command_desk(line)
            }
            (word, _) if has_manual && Trainer::knows(word) => self.command_desk(line),
            _ => self.command_bomb(line),
        };
        Some(reply.unwrap_or_else(|error| format!("Not done: {error}"))).filter(|reply| !reply.is_empty())
    }

    fn command_bomb(&mut self, line: &str) -> Result<String, CommandError> {
        let actions = self.bomb.log().len();
        let page_of = |name: &str| self.catalog.find(name).map(Page::of_module);
        let pages = match self.console.run(line, &mut self.bomb)? {
            Response::Lines(lines) => {
                let stage = self.drill_stage().filter(|_| self.bomb.log().len() > actions);
                return Ok(join(lines.into_iter().chain(stage), "\n"));
            }
            Response::Help => return Ok(self.help()),
            Response::Quit => {
                self.has_quit = true;
                return Ok("Giving up.".to_owned());
            }
            _ if !self.has_manual() => return Err(CommandError::refused("manual", "is with your expert")),
            Response::Manual(None) if self.trainer.spec.drill().is_none() => vec![Page::of_bomb(), Page::of_edgework()],
            Response::Manual(slot) => vec![page_of(&self.bomb.module(slot.unwrap_or(Slot(0))).info.id)?],
            Response::Page(name) => vec![page_of(&name)?],
        };
        Ok(render(
            &pages
                .into_iter()
                .flat_map(|page| [vec![Block::Heading(page.title)], page.blocks].concat())
                .collect::<Vec<_>>(),
        ))
    }

    fn help(&self) -> String {
        let table = |title: &str, rows: &[[&str; 2]]| Block::Table(Table::new([title, ""], rows.iter().copied()));
        if self.trainer.spec.drill().is_some() {
            return render(&[table("Drill", &DRILL_HELP), table("Scratchpad", &trainer::HELP)]);
        }
        let mut tables = vec![table("Bomb", &parse::HELP)];
        tables.extend(self.expert.as_ref().map(|_| table("To the expert", &Expert::HELP)));
        if self.has_manual() {
            tables.push(table(
                "Manual",
                &[["manual 3, manual maze", "the rules of a module; manual alone for the bomb"]],
            ));
            tables.push(table("Scratchpad", &trainer::HELP));
        }
        format!("{}\n\n{}", render(&tables), console::examples(&self.bomb).join("\n"))
    }
}

const DRILL_HELP: [[&str; 2]; 6] = [
    ["Enter", "brings the next stage; so does next"],
    ["p5", "names the mover, where the drill asks for it"],
    ["!!!", "when a king is captured"],
    ["place wp3 c4", "rebuilds the board, with clear c4 and submit"],
    ["look", "the module again; manual for its rules"],
    ["quit", "gives up"],
];
