//! What each typed line does to a bomb, and the reply. It has no input, output or clock of its own.

use std::time::Duration;

use super::render;
use crate::{
    bomb::{Bomb, CommandError, Event, Role, Slot, Words},
    manual::Page,
    mission::Plan,
    modules::Catalog,
    page::{Block, Table},
    text::{count, join},
};

pub struct Session<'a> {
    plan: &'a Plan,
    catalog: &'a Catalog,
    bomb: Bomb,
    has_quit: bool,
}

impl<'a> Session<'a> {
    pub fn new(plan: &'a Plan, catalog: &'a Catalog) -> Self {
        Self { plan, catalog, bomb: plan.build(), has_quit: false }
    }

    pub fn opening(&self) -> String {
        let advice = self.plan.kinds().into_iter().filter_map(|kind| kind.info.first_of_all.clone());
        let advice: Vec<Block> = advice.chain(["Type help for the commands.".to_owned()]).map(Block::text).collect();
        format!("Bomb {}\n{}\n\n{}", self.plan.code(), self.look_at_all(), render(&advice))
    }

    pub fn closing(&self) -> String {
        let page = Page::of_game(&self.bomb);
        format!("{}. {}\n\nPlay it again: zeitnot play --text {}", page.title, render(&page.blocks), self.plan.code())
    }

    pub fn prompt(&self) -> String {
        format!("{}{} ", self.bomb.timer(), " X".repeat(self.bomb.strikes().len().min(5)))
    }

    pub fn is_over(&self) -> bool {
        self.has_quit || self.bomb.outcome().is_some()
    }

    /// In real time.
    pub fn time_left(&self) -> Duration {
        self.bomb.runs_out_at() - self.bomb.now()
    }

    pub fn wait(&mut self, time: Duration) {
        self.bomb.advance_to(self.bomb.now() + time);
    }

    /// The reply, which a blank line does not get. A rejected line changes nothing.
    pub fn run(&mut self, line: &str) -> Option<String> {
        let words = Words::new(line);
        let first = words.peek()?;
        let reply = if first.starts_with(|c: char| c == '!' || c.is_ascii_digit()) {
            self.command_module(words)
        } else {
            self.command_bomb(words)
        };
        Some(reply.unwrap_or_else(|error| format!("Not done: {error}")))
    }

    fn command_bomb(&mut self, mut words: Words) -> Result<String, CommandError> {
        let command = words.keyword("a command", &["look", "edgework", "manual", "help", "quit", "exit"])?;
        let reply = match (command, words.peek()) {
            ("look", None) => self.look_at_all(),
            ("look", Some(_)) => self.look_at(self.slot(&mut words)?),
            ("edgework", _) => self.bomb.edgework().to_string(),
            ("manual", None) => show(Page::of_bomb()),
            ("manual", Some(word)) if word.contains(|c: char| c.is_ascii_digit()) => {
                show(Page::of_module(&self.plan.modules[self.slot(&mut words)?.0]))
            }
            ("manual", Some(_)) => show(Page::of_module(self.catalog.find(&join(words.by_ref(), " "))?)),
            ("help", _) => self.help(),
            _ => "Leaving the bomb.".to_owned(),
        };
        words.finish()?;
        self.has_quit = matches!(command, "quit" | "exit");
        Ok(reply)
    }

    fn command_module(&mut self, mut words: Words) -> Result<String, CommandError> {
        let slot = self.slot(&mut words)?;
        let mounted = self.bomb.module(slot);
        match words.peek().map(str::to_lowercase).as_deref() {
            None | Some("look") => return Ok(self.look_at(slot)),
            Some("help") => return Ok(self.examples(slot)),
            Some("manual") => return Ok(show(Page::of_module(&self.plan.modules[slot.0]))),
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
        let mut reply: Vec<String> =
            self.bomb.take_events().into_iter().filter_map(|event| self.announce(event)).collect();
        if !self.bomb.module(slot).module.is_solved() && !self.is_over() {
            reply.push(self.look_at(slot));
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

    fn announce(&self, event: Event) -> Option<String> {
        let name = |slot| format!("!{slot} {}", self.bomb.module(slot).info.name);
        match event {
            Event::Solved(slot) => Some(format!("{} is solved.", name(slot))),
            Event::Struck(slot) => Some(format!("Strike on {}! {}", name(slot), self.status())),
            Event::Ended(_) => None,
        }
    }

    fn status(&self) -> String {
        let bomb = &self.bomb;
        let strikes = count(bomb.limits().strikes.into(), "strike");
        let (solved, all) = (bomb.solved(), bomb.modules().len());
        format!("{} left, {} of {strikes}, {solved} of {all} solved", bomb.timer(), bomb.strikes().len())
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
        let general = [
            ["look", "the clock and every module; look 3 for one"],
            ["edgework", "batteries, indicators (* is lit), ports and the serial number"],
            ["manual 3", "the rules of module 3; manual alone for the bomb"],
            ["quit", "give up"],
        ];
        let table = Table::new(["Command", "Gives"], general.map(|row| row.map(str::to_owned)));
        let first_slot = |id: &String| self.bomb.modules().find(|(_, mounted)| mounted.info.id == *id);
        let examples =
            self.plan.kinds().into_iter().filter_map(|kind| Some(self.examples(first_slot(&kind.info.id)?.0)));
        format!("{}\n\n{}", render(&[Block::Table(table)]), join(examples, "\n"))
    }
}

fn show(page: Page) -> String {
    render(&[vec![Block::Heading(page.title)], page.blocks].concat())
}

#[cfg(test)]
mod tests {
    use proptest::{collection::vec, sample::select};

    use super::*;
    use crate::testing::{check, plan};

    #[test]
    fn a_rejected_line_quotes_the_word_at_fault() {
        let (plan, catalog) = (plan("shoddy-chess,wires,button,keypad", 1), Catalog::built_in());
        let mut session = Session::new(&plan, &catalog);
        let before = session.look_at_all();
        for (line, word) in [
            ("lok", "lok"),
            ("look 9", "9"),
            ("edgework now", "now"),
            ("manual wirez", "wirez"),
            ("quit it", "it"),
            ("!0 cut 1", "!0"),
            ("!2 snip 1", "snip"),
            ("!2 cut", "cut"),
            ("!2 cut 7", "7"),
            ("!2 cut 1 2", "2"),
            ("!3 release 4", "release"),
            ("!3 tap twice", "twice"),
            ("!4 press 1 2 35", "35"),
            ("!1 place wp1 a3", "place"),
            ("!1 !!! now", "now"),
        ] {
            let reply = session.run(line).unwrap();
            assert!(reply.starts_with(&format!("Not done: '{word}' ")), "{line}: {reply}");
        }
        assert_eq!(session.look_at_all(), before);
        assert!(!session.is_over());
    }

    #[test]
    fn any_line_is_carried_out_or_changes_nothing() {
        let addresses = vec!["!1", "!2", "!3", "!4", "4", "!", "look", "manual", "é"];
        let words = "cut press tap hold release place clear submit !!! all 1 2 3 4 0 256 wp1 bq1 wk a3 e1 é \u{1b}";
        let lines = vec((select(addresses), vec(select(words.split(' ').collect::<Vec<_>>()), 0..4)), 0..150);
        let catalog = Catalog::built_in();
        check((0..50u64, lines), |(seed, lines)| {
            let plan = plan("shoddy-chess,wires,button,keypad", seed);
            let mut session = Session::new(&plan, &catalog);
            for (address, words) in lines {
                let before = session.look_at_all();
                let reply = session.run(&format!("{address} {}", words.join(" "))).unwrap();
                assert!(!reply.contains('\u{1b}'), "{reply}");
                if reply.starts_with("Not done") {
                    assert_eq!(session.look_at_all(), before);
                }
            }
        });
    }
}
