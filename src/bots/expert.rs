//! The bot expert. It has the manual and what it was told, and is never given the bomb.

use super::edgework;
use crate::{
    bomb::{Edgework, Role},
    module_api::{Advice, AnswerError, Catalog, EdgeworkPart, Field, KnownEdgework, ModuleDef, Report},
    text::{count, join, quote, sentence},
    trainer::Sheet,
};

/// One module that has been talked about.
pub struct Topic {
    pub def: ModuleDef,
    pub told: Vec<Report>,
}

pub struct Expert {
    catalog: Catalog,
    known: KnownEdgework,
    topics: Vec<Topic>,
    current: Option<usize>,
    asked: Option<EdgeworkPart>,
}

/// An error is a remark on words that were not understood. They have changed nothing.
type Said = Result<Advice, String>;

impl Topic {
    /// What the expert needs to hear next.
    pub fn form(&self) -> Option<Vec<Field>> {
        self.def.speaker().form_after(self.told.len())
    }

    /// Takes `words` as the report at `index`, which may be the next one.
    fn take(&mut self, index: usize, words: &str) -> Result<(), String> {
        let form = self.def.speaker().form_after(index).ok_or("there is no more to tell of that module")?;
        let report = Report::read(&form, words).map_err(|error| error.to_string())?;
        self.told.splice(index..self.told.len().min(index + 1), [report]);
        Ok(())
    }

    fn recap(&self) -> String {
        join(self.numbered().map(|(number, report)| format!("{number}) {report}")), "  ")
    }

    /// Each report, with the number by which it is corrected.
    pub fn numbered(&self) -> impl Iterator<Item = (usize, &Report)> {
        (self.def.speaker().first_report()..).zip(&self.told)
    }
}

fn first_word(line: &str) -> (&str, &str) {
    let line = line.trim_start();
    line.split_once(char::is_whitespace).unwrap_or((line, ""))
}

impl Expert {
    pub const GREETING: &str = "I have the manual. Name a module and tell me what you see, as in: wires red blue blue. \
                                If there is Shoddy Chess, start with its number.";

    pub const HELP: [[&str; 2]; 8] = [
        ["wires red blue blue", "names a module and describes it; its name alone says what I need"],
        ["e4, strip red", "goes on with the module at hand, or with Shoddy Chess"],
        ["fix 2 WORDS", "corrects the second thing that you said of it; fix WORDS the last; undo"],
        ["#3, new memory", "goes back to my third module; starts another of a kind"],
        ["serial AB3CD4", "also batteries 2, lit FRK, ports none, or edgework and the whole line"],
        ["strike", "tells me that the module at hand struck; strikes 1 only sets the count"],
        ["again", "repeats my advice"],
        ["recap", "all that I have been told"],
    ];

    pub fn new(catalog: Catalog) -> Self {
        Self { catalog, known: KnownEdgework::default(), topics: Vec::new(), current: None, asked: None }
    }

    pub fn topics(&self) -> &[Topic] {
        &self.topics
    }

    /// The index of the topic at hand.
    pub fn current(&self) -> Option<usize> {
        self.current
    }

    /// The part of the edgework that it is waiting for.
    pub fn asked(&self) -> Option<EdgeworkPart> {
        self.asked
    }

    pub fn hear(&mut self, line: &str) -> Advice {
        self.understand(line).unwrap_or_else(|remark| Advice::new(sentence(remark), []))
    }

    fn understand(&mut self, line: &str) -> Said {
        let (word, rest) = first_word(line);
        let word = word.trim_end_matches([':', ',', '!', '.']).to_lowercase();
        let answer = self.asked.map(|part| edgework::note(part, line, &mut self.known));
        if answer == Some(Ok(())) {
            return Ok(self.advise());
        }
        if let Some(part) = edgework::part_named(&word) {
            edgework::note(part, rest, &mut self.known)?;
            return Ok(self.advise());
        }
        if let Some(number) = word.strip_prefix('#') {
            let index = number.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
            let index = index.filter(|&index| index < self.topics.len());
            self.current =
                Some(index.ok_or_else(|| format!("{} is none of my modules; recap lists them", quote(&word)))?);
            return self.understand(rest);
        }
        match word.as_str() {
            "" | "again" | "repeat" => {}
            "help" => return Ok(Advice::new(join(Self::HELP.map(|row| row.join(": ")), "\n"), [])),
            "recap" => return Ok(Advice::new(self.recap(), [])),
            "edgework" => self.known = KnownEdgework::of(&rest.parse::<Edgework>()?).with_strikes(self.known.strikes),
            "strikes" => {
                self.known.strikes = rest.trim().parse::<u8>().map_err(|_| "say how many, as in: strikes 1")?.into()
            }
            "strike" => return Ok(self.count_strike()),
            "undo" => _ = self.topic()?.told.pop(),
            "fix" => self.fix(rest)?,
            "new" => self.name(rest, true).ok_or("name the module, as in: new memory")??,
            _ => match self.name(line, false) {
                Some(named) => named?,
                None => return self.go_on(line).map_err(|remark| answer.and_then(Result::err).unwrap_or(remark)),
            },
        }
        Ok(self.advise())
    }

    fn topic(&mut self) -> Result<&mut Topic, String> {
        self.current
            .map(|index| &mut self.topics[index])
            .ok_or("name the module first, as in: wires red blue blue".to_owned())
    }

    /// `None` if the line does not start with a module. Otherwise it goes on with the last one of its kind, if it can.
    fn name(&mut self, line: &str, is_new: bool) -> Option<Result<(), String>> {
        let words: Vec<_> = line.split_whitespace().take(4).map(|word| word.trim_end_matches(',')).collect();
        let (def, length) = self.catalog.find_at_start(&words)?;
        let rest = (0..length).fold(line, |rest, _| first_word(rest).1).trim();
        let last = self.topics.iter().rposition(|topic| topic.def.info.id == def.info.id).filter(|_| !is_new);
        let mut topic = Topic { def: def.clone(), told: Vec::new() };
        let fresh = topic.take(0, rest);
        if let Some(index) = last {
            let old = &mut self.topics[index];
            let next = if def.info.role == Role::Needy { 0 } else { old.told.len() };
            let going_on = old.take(next, rest);
            if going_on.is_ok() || (old.form().is_some() && rest.is_empty()) {
                self.current = last;
                return Some(Ok(()));
            } else if old.form().is_some() && def.info.role == Role::Boss && fresh.is_err() {
                return Some(going_on);
            }
        }
        if fresh.is_err() && !rest.is_empty() {
            return Some(fresh);
        }
        self.current = Some(self.topics.len());
        self.topics.push(topic);
        Some(Ok(()))
    }

    /// Words with no module's name are the next report of the one at hand, or of a boss, or else a correction.
    fn go_on(&mut self, words: &str) -> Said {
        let topic = self.topic()?;
        let heard = topic.told.len();
        let Err(fault) = topic.take(heard, words) else { return Ok(self.advise()) };
        let is_for =
            |topic: &mut Topic| topic.def.info.role == Role::Boss && topic.take(topic.told.len(), words).is_ok();
        if let Some(boss) = self.topics.iter_mut().position(is_for) {
            self.current = Some(boss);
            return Ok(self.advise());
        }
        let topic = self.topic()?;
        let has_more = topic.form().is_some();
        topic.take(heard.saturating_sub(1), words).map_err(|other| if has_more { fault } else { other })?;
        let Advice { say, commands } = self.advise();
        Ok(Advice { say: format!("I take that in place of what you said last. {say}"), commands })
    }

    fn fix(&mut self, words: &str) -> Result<(), String> {
        let topic = self.topic()?;
        let last = topic.told.len().checked_sub(1).ok_or("you have told me nothing of this module yet")?;
        let (number, rest) = first_word(words);
        let index =
            number.parse::<usize>().ok().and_then(|number| number.checked_sub(topic.def.speaker().first_report()));
        match index.filter(|&index| index <= last) {
            Some(index) => topic.take(index, rest).or_else(|fault| topic.take(last, words).map_err(|_| fault)),
            None => topic.take(last, words),
        }
    }

    fn count_strike(&mut self) -> Advice {
        self.known.strikes += 1;
        let strikes = count(self.known.strikes, "strike");
        let Ok(topic) = self.topic() else { return Advice::new(format!("That makes {strikes}."), []) };
        let told = topic.recap();
        topic.told.truncate(topic.def.speaker().reports_after_strike(topic.told.len()));
        let advice = self.advise();
        Advice {
            say: format!(
                "That makes {strikes}. I had heard: {told}. Correct me with fix, or check the edgework with recap. {}",
                advice.say
            ),
            ..advice
        }
    }

    /// On the topic at hand, from all that is known now.
    fn advise(&mut self) -> Advice {
        self.asked = None;
        let Some(index) = self.current else { return Advice::new("Noted. Which module?", []) };
        let Topic { def, told } = &self.topics[index];
        let say = |text: String| Advice::new(text, []);
        let advice = if told.is_empty() {
            let titles = self.topics[index].form().into_iter().flatten().map(|field| field.title.to_lowercase());
            say(format!("Tell me: {}.", join(titles, "; ")))
        } else {
            def.speaker().advice(told, self.known).unwrap_or_else(|obstacle| match obstacle {
                AnswerError::Needs(part) => say(edgework::question(*self.asked.insert(part)).to_owned()),
                AnswerError::Because(cause) => {
                    say(format!("That cannot be right: {cause}. Correct me with fix or undo."))
                }
            })
        };
        Advice { say: format!("#{} {}: {}", index + 1, def.info.name, advice.say), ..advice }
    }

    fn recap(&self) -> String {
        let topics = (1..)
            .zip(&self.topics)
            .map(|(number, topic): (usize, _)| format!("#{number} {}: {}", topic.def.info.name, topic.recap()));
        join([self.known.to_string()].into_iter().chain(topics), "\n")
    }

    /// What it has written down of each Shoddy Chess game, for the debrief.
    pub fn sheets(&self) -> Vec<Sheet> {
        self.topics.iter().filter_map(|topic| Sheet::from_reports(&topic.def, &topic.told)).collect()
    }
}
