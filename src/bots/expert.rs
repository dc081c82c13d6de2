//! The bot expert. It has the manual and what it was told, and is never given the bomb.

use super::edgework::{self, EdgeworkAnswerError};
use crate::{
    bomb::{Edgework, EdgeworkError, Role},
    module_api::{Advice, AnswerError, Catalog, EdgeworkPart, Field, KnownEdgework, ModuleDef, Report, ReportError},
    text::{count, join, quote, sentence},
    trainer::Sheet,
};

/// One module that has been talked about.
pub struct Topic {
    pub def: ModuleDef,
    pub reports: Vec<Report>,
}

pub struct Expert {
    catalog: Catalog,
    known: KnownEdgework,
    topics: Vec<Topic>,
    current: Option<usize>,
    asked: Option<EdgeworkPart>,
}

/// Why the bot expert did not understand a line.
#[derive(Debug, thiserror::Error)]
enum ExpertError {
    #[error(transparent)]
    Report(#[from] ReportError),
    #[error(transparent)]
    EdgeworkAnswer(#[from] EdgeworkAnswerError),
    #[error(transparent)]
    EdgeworkLine(#[from] EdgeworkError),
    #[error("{} is none of my modules; recap lists them", quote(.0))]
    UnknownTopic(String),
    #[error("name the module first, as in: wires red blue blue")]
    NoTopic,
    #[error("name the module, as in: new memory")]
    MissingModuleName,
    #[error("say how many, as in: strikes 1")]
    MissingStrikeCount,
    #[error("you have told me nothing of this module yet")]
    NothingToFix,
}

impl Topic {
    /// Returns the fields of the next report, or `None` if there is no more to tell.
    fn next_fields(&self) -> Option<Vec<Field>> {
        self.def.speaker().fields(self.reports.len())
    }

    /// Reads `words` as the report at `index`, which replaces an earlier report or is the next one.
    fn set_report(&mut self, index: usize, words: &str) -> Result<(), ReportError> {
        let report = self.def.speaker().read_report(index, words)?;
        self.reports.splice(index..self.reports.len().min(index + 1), [report]);
        Ok(())
    }

    fn add_report(&mut self, words: &str) -> Result<(), ReportError> {
        self.set_report(self.reports.len(), words)
    }

    fn recap(&self) -> String {
        join(self.numbered().map(|(number, report)| format!("{number}) {report}")), "  ")
    }

    /// Returns each report with the number by which the defuser corrects it.
    pub fn numbered(&self) -> impl Iterator<Item = (usize, &Report)> {
        (self.def.speaker().first_report_number()..).zip(&self.reports)
    }
}

fn split_first_word(line: &str) -> (&str, &str) {
    let line = line.trim_start();
    line.split_once(char::is_whitespace).unwrap_or((line, ""))
}

impl Expert {
    pub const GREETING: &str = "I have the manual. Name a module and tell me what you see, as in: wires red blue blue. \
                                If there is Shoddy Chess, start with its number.";

    pub const HELP: [[&str; 2]; 8] = [
        ["wires red blue blue", "names a module and describes it; its name alone says what I need"],
        ["e4, strip red", "continues with the current module, or with Shoddy Chess"],
        ["fix 2 WORDS", "corrects the second thing that you said of it; fix WORDS the last; undo"],
        ["#3, new memory", "goes back to my third module; starts another of a kind"],
        ["serial AB3CD4", "also batteries 2, lit FRK, ports none, or edgework and the whole line"],
        ["strike", "tells me that the current module struck; strikes 1 only sets the count"],
        ["again", "repeats my advice"],
        ["recap", "all that I have been told"],
    ];

    pub fn new(catalog: Catalog) -> Self {
        Self { catalog, known: KnownEdgework::default(), topics: Vec::new(), current: None, asked: None }
    }

    pub fn topics(&self) -> &[Topic] {
        &self.topics
    }

    /// Returns the index of the topic that is being talked about.
    pub fn current(&self) -> Option<usize> {
        self.current
    }

    /// Returns the part of the edgework that the expert has asked for and is waiting to hear.
    pub fn asked(&self) -> Option<EdgeworkPart> {
        self.asked
    }

    /// Returns what the expert has written down of each Shoddy Chess game, for the debrief.
    pub fn sheets(&self) -> Vec<Sheet> {
        self.topics.iter().filter_map(|topic| Sheet::from_reports(&topic.def, &topic.reports)).collect()
    }

    /// Takes one line from the defuser, and returns the reply.
    pub fn hear(&mut self, line: &str) -> Advice {
        self.handle_line(line).unwrap_or_else(|error| Advice::new(sentence(error), []))
    }

    fn handle_line(&mut self, line: &str) -> Result<Advice, ExpertError> {
        let (word, rest) = split_first_word(line);
        let word = word.trim_end_matches([':', ',', '!', '.']).to_lowercase();
        // After a question about the edgework, the line is first tried as its answer.
        let answer_error = match self.asked.map(|part| edgework::read_answer(part, line, &mut self.known)) {
            Some(Ok(())) => return Ok(self.advise()),
            result => result.and_then(Result::err),
        };
        if let Some(part) = edgework::part_named(&word) {
            edgework::read_answer(part, rest, &mut self.known)?;
            return Ok(self.advise());
        }
        if let Some(number) = word.strip_prefix('#') {
            let number = number.parse::<usize>().ok().filter(|number| (1..=self.topics.len()).contains(number));
            self.current = Some(number.ok_or(ExpertError::UnknownTopic(word))? - 1);
            return self.handle_line(rest);
        }
        match word.as_str() {
            "" | "again" | "repeat" => {}
            "help" => return Ok(Advice::new(join(Self::HELP.map(|row| row.join(": ")), "\n"), [])),
            "recap" => return Ok(Advice::new(self.recap(), [])),
            "edgework" => self.known = KnownEdgework::of(&rest.parse::<Edgework>()?).with_strikes(self.known.strikes),
            "strikes" => {
                self.known.strikes = rest.trim().parse::<u8>().or(Err(ExpertError::MissingStrikeCount))?.into()
            }
            "strike" => return Ok(self.count_strike()),
            "undo" => _ = self.current_topic()?.reports.pop(),
            "fix" => self.fix(rest)?,
            "new" => {
                let (def, words) = self.split_module_name(rest).ok_or(ExpertError::MissingModuleName)?;
                self.start_topic(def, words)?;
            }
            _ => match self.split_module_name(line) {
                Some((def, words)) => self.continue_or_start_topic(def, words)?,
                None => return self.continue_unnamed(line).map_err(|error| answer_error.map_or(error, Into::into)),
            },
        }
        Ok(self.advise())
    }

    fn current_topic(&mut self) -> Result<&mut Topic, ExpertError> {
        self.current.map(|index| &mut self.topics[index]).ok_or(ExpertError::NoTopic)
    }

    /// Returns the module that `line` starts with, and the rest of the line.
    fn split_module_name<'a>(&self, line: &'a str) -> Option<(ModuleDef, &'a str)> {
        let words: Vec<_> = line.split_whitespace().take(4).map(|word| word.trim_end_matches(',')).collect();
        let (def, length) = self.catalog.find_at_start(&words)?;
        Some((def.clone(), (0..length).fold(line, |rest, _| split_first_word(rest).1).trim()))
    }

    /// Starts a topic, with `words` as its first report if there are any.
    fn start_topic(&mut self, def: ModuleDef, words: &str) -> Result<(), ReportError> {
        let mut topic = Topic { def, reports: Vec::new() };
        topic.add_report(words).or_else(|error| if words.is_empty() { Ok(()) } else { Err(error) })?;
        self.current = Some(self.topics.len());
        self.topics.push(topic);
        Ok(())
    }

    /// Adds `words` to the latest topic about that kind of module if they fit there, and starts a topic otherwise.
    fn continue_or_start_topic(&mut self, def: ModuleDef, words: &str) -> Result<(), ReportError> {
        let Some(index) = self.topics.iter().rposition(|topic| topic.def.info.id == def.info.id) else {
            return self.start_topic(def, words);
        };
        let (latest, role) = (&mut self.topics[index], def.info.role);
        let expects_more = latest.next_fields().is_some();
        // A needy module is described afresh each time that it wakes.
        let result = if role == Role::Needy { latest.set_report(0, words) } else { latest.add_report(words) };
        match result {
            Err(error) if !(expects_more && words.is_empty()) => {
                // Words that fit neither way were more likely meant for a boss's next stage than for a second boss.
                self.start_topic(def, words)
                    .map_err(|other| if expects_more && role == Role::Boss { error } else { other })
            }
            _ => {
                self.current = Some(index);
                Ok(())
            }
        }
    }

    /// Takes words that name no module as the current topic's next report, or a boss's, or else as a correction.
    fn continue_unnamed(&mut self, words: &str) -> Result<Advice, ExpertError> {
        let Err(error) = self.current_topic()?.add_report(words) else { return Ok(self.advise()) };
        let takes_words = |topic: &mut Topic| topic.def.info.role == Role::Boss && topic.add_report(words).is_ok();
        if let Some(boss) = self.topics.iter_mut().position(takes_words) {
            self.current = Some(boss);
            return Ok(self.advise());
        }
        let topic = self.current_topic()?;
        let correction = topic.set_report(topic.reports.len().saturating_sub(1), words);
        correction.map_err(|other| if error == ReportError::NoMoreReports { other } else { error })?;
        let advice = self.advise();
        Ok(Advice { say: format!("I take that in place of what you said last. {}", advice.say), ..advice })
    }

    /// Replaces the report whose number `words` start with, or else the last report.
    fn fix(&mut self, words: &str) -> Result<(), ExpertError> {
        let topic = self.current_topic()?;
        let last = topic.reports.len().checked_sub(1).ok_or(ExpertError::NothingToFix)?;
        let (number, rest) = split_first_word(words);
        let index = topic.numbered().position(|(known, _)| number.parse() == Ok(known));
        Ok(match index {
            Some(index) => topic.set_report(index, rest).or_else(|error| topic.set_report(last, words).or(Err(error))),
            None => topic.set_report(last, words),
        }?)
    }

    fn count_strike(&mut self) -> Advice {
        self.known.strikes += 1;
        let strikes = count(self.known.strikes, "strike");
        let Ok(topic) = self.current_topic() else { return Advice::new(format!("That makes {strikes}."), []) };
        let recap = topic.recap();
        topic.reports.truncate(topic.def.speaker().reports_after_strike(topic.reports.len()));
        let Advice { say, commands } = self.advise();
        let hint = "Correct me with fix, or check the edgework with recap.";
        Advice::new(format!("That makes {strikes}. I had heard: {recap}. {hint} {say}"), commands)
    }

    /// Gives advice on the current topic, from all that is known now.
    fn advise(&mut self) -> Advice {
        self.asked = None;
        let Some(index) = self.current else { return Advice::new("Noted. Which module?", []) };
        let topic = &self.topics[index];
        let advice = match topic.def.speaker().advice(&topic.reports, self.known) {
            Some(Ok(advice)) => advice,
            Some(Err(AnswerError::Needs(part))) => Advice::new(edgework::question(*self.asked.insert(part)), []),
            Some(Err(AnswerError::Impossible(reason))) => {
                Advice::new(format!("That cannot be right: {reason}. Correct me with fix or undo."), [])
            }
            None => {
                let titles = topic.next_fields().into_iter().flatten().map(|field| field.title.to_lowercase());
                Advice::new(format!("Tell me: {}.", join(titles, "; ")), [])
            }
        };
        Advice { say: format!("#{} {}: {}", index + 1, topic.def.info.name, advice.say), ..advice }
    }

    fn recap(&self) -> String {
        let recap =
            |(index, topic): (usize, &Topic)| format!("#{} {}: {}", index + 1, topic.def.info.name, topic.recap());
        join([self.known.to_string()].into_iter().chain(self.topics.iter().enumerate().map(recap)), "\n")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn expert_after(lines: &[&str]) -> Expert {
        let mut expert = Expert::new(Catalog::built_in());
        for line in lines {
            expert.handle_line(line).unwrap();
        }
        expert
    }

    #[test]
    fn words_that_fit_their_fields_but_not_each_other_are_refused_and_change_nothing() {
        for (opening, line) in [
            ("wire sequence", "red, none, none"),
            ("complicated wires", "star red"),
            ("password", "abcdef g"),
            ("shoddy chess 43", "e"),
            ("shoddy chess 43", "board 4"),
        ] {
            let mut expert = expert_after(&[opening]);
            let before = expert.recap();
            assert!(matches!(expert.handle_line(line), Err(ExpertError::Report(ReportError::Malformed(_)))), "{line}");
            assert_eq!(expert.recap(), before);
        }
    }

    #[test]
    fn each_kind_of_misunderstanding_has_its_own_error() {
        let error = |lines, line| expert_after(lines).handle_line(line).unwrap_err();
        assert!(matches!(error(&[], "red blue"), ExpertError::NoTopic));
        assert!(matches!(error(&[], "new"), ExpertError::MissingModuleName));
        assert!(matches!(error(&[], "strikes many"), ExpertError::MissingStrikeCount));
        assert!(matches!(error(&["wires"], "#2"), ExpertError::UnknownTopic(word) if word == "#2"));
        assert!(matches!(error(&["wires"], "fix red"), ExpertError::NothingToFix));
        assert!(matches!(
            error(&["wires red red blue blue"], "AB3CD"),
            ExpertError::EdgeworkAnswer(EdgeworkAnswerError::Serial(_))
        ));
    }
}
