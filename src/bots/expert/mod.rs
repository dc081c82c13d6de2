//! The bot expert. It has the manual and what it was told, and is never given the bomb.
//!
//! A line is first understood, which changes nothing. Only then do its meanings go into the notes.

mod error;
mod notes;
mod reports;
mod understanding;

use std::{collections::VecDeque, sync::OnceLock};

use error::ExpertError;
use itertools::Itertools;
pub use notes::Topic;
use notes::{Meaning, Notes, Progress, Target};
use serde::Serialize;
use understanding::Listener;

use super::{
    listening::{prompt_about, words_about},
    names::ModuleNames,
};
use crate::{
    bomb::Role,
    language::{EdgeworkQuestion, Expectation, Fact, Request, split},
    module_api::{Advice, AnswerError, Catalog, ModuleDef},
    text::{count, join, list, or_else, printable, sentence},
    trainer::Sheet,
    voice::{self, NoMeaning, SAID_BACK},
};

/// How many changes can be undone in a row.
const MAX_UNDOS: usize = 50;
/// It has the letters that no square has, or a serial number would be heard as made of the few in the examples.
const EDGEWORK_PROMPT: &str = "Serial, kilo, 3, x-ray. India, juliet, lima, mike, november, papa, quebec, sierra, tango, uniform, victor, \
                               whiskey, zulu. 2 batteries in 1 holder. Lit foxtrot romeo kilo, unlit none. Ports, parallel, DVI.";

pub struct Expert {
    names: ModuleNames,
    notes: Notes,
    /// The notes as they were before each of the last changes, and the topic that the change was about.
    earlier: VecDeque<(Notes, Option<usize>)>,
    /// The part of what the bot expects to hear that never changes.
    expectation: OnceLock<Expectation>,
}

/// The bot expert's reply to one line. `expert --json` prints it.
#[derive(Debug, Clone, Default, PartialEq, Serialize)]
pub struct ExpertReply {
    pub say: String,
    /// This is false if the line changed nothing because it was not understood.
    pub understood: bool,
    /// What the line was taken to mean, in short form.
    pub heard: String,
    /// The text commands for the module at hand. There are none while the expert needs to hear more.
    pub commands: Vec<String>,
}

impl Expert {
    pub const GREETING: &str = "I have the manual. Name a module and tell me what you see, as in: wires red blue blue. \
                                If there is Shoddy Chess, start with its number.";

    pub const HELP: [[&str; 2]; 10] = [
        ["wires red blue blue", "names a module and describes it; its name alone says what I need"],
        ["e4, the strip is red", "goes on with the current module, or with Shoddy Chess"],
        ["no wait, blue", "corrects the last thing; fix 2 WORDS corrects the second thing about this module"],
        ["2 batteries, no vowel", "gives any of the edgework, in any order"],
        ["back to the maze", "returns to a module, as #3 does; new memory starts another of a kind"],
        ["strike", "tells me that the current module struck; strikes 1 only sets the count"],
        ["undo", "takes back your last line"],
        ["repeat, why?", "repeats my advice; gives the rule behind it"],
        ["next, done", "goes on to the next stage or module; new bomb makes me forget everything"],
        ["recap", "lists all that I have been told"],
    ];

    pub fn new(catalog: &Catalog) -> Self {
        Self {
            names: ModuleNames::new(catalog.defs()),
            notes: Notes::default(),
            earlier: VecDeque::new(),
            expectation: OnceLock::new(),
        }
    }

    pub fn topics(&self) -> impl ExactSizeIterator<Item = &Topic> {
        self.notes.topics.iter().map(AsRef::as_ref)
    }

    /// Returns the index of the topic that is being talked about.
    pub fn current(&self) -> Option<usize> {
        self.notes.current
    }

    /// Returns the question about the edgework that the expert is waiting to have answered.
    pub fn asked(&self) -> Option<EdgeworkQuestion> {
        self.notes.asked()
    }

    /// Returns what the expert has written down of each Shoddy Chess game, for the debrief.
    pub fn sheets(&self) -> Vec<Sheet> {
        self.topics().filter_map(|topic| Sheet::from_reports(&topic.def, &self.notes.reports(topic))).collect()
    }

    /// Takes one line from the defuser, and returns the reply.
    pub fn hear(&mut self, line: &str) -> ExpertReply {
        let meanings = match (Listener { notes: &self.notes, names: &self.names }).understand(line) {
            Ok(meanings) => meanings,
            Err(error) => return ExpertReply { say: sentence(error), ..ExpertReply::default() },
        };
        let before = self.notes.clone();
        let heard = meanings.iter().filter_map(|meaning| self.in_short(meaning)).join("; ");
        let (mut said, mut commands) = (Vec::new(), Vec::new());
        said.extend(meanings.iter().any(is_statement).then(|| sentence(format!("{SAID_BACK} {heard}"))));
        for (index, meaning) in meanings.iter().enumerate() {
            said.extend(self.take_in(meaning));
            // Advice is given at the end of the line, and before the talk turns to another module.
            let is_report = matches!(meaning, Meaning::Module(_, Some(_)));
            let later = &meanings[index + 1..];
            if later.is_empty() || (is_report && later.iter().any(|next| matches!(next, Meaning::Module(..)))) {
                let advice = self.reply_to(meaning);
                said.push(advice.say);
                commands = advice.commands;
            }
        }
        let is_change = |meaning| {
            is_statement(meaning)
                || matches!(
                    meaning,
                    &Meaning::Request(Request::Strike | Request::NewBomb) | Meaning::Module(Target::New { .. }, _)
                )
        };
        if meanings.iter().any(is_change) {
            self.earlier.truncate(MAX_UNDOS - 1);
            self.earlier.push_front((before, self.notes.current));
        }
        ExpertReply { say: said.join(" "), understood: true, heard, commands }
    }

    /// Writes `meaning` in short form, before it has gone into the notes.
    fn in_short(&self, meaning: &Meaning) -> Option<String> {
        Some(match meaning {
            Meaning::Request(request) => request.to_string(),
            Meaning::Edgework(facts) => Fact::in_short(facts),
            Meaning::Absent(def) => format!("no {}", def.info.id),
            Meaning::Nothing => return None,
            Meaning::Module(target, edit) => {
                let def = match target {
                    Target::Topic(index) => &self.notes.topics.get(*index)?.def,
                    Target::New { def, .. } => def,
                };
                let Some(edit) = edit else { return Some(def.info.id.clone()) };
                let grammar = def.speaker().grammar(edit.start).filter(|_| edit.reports.is_empty());
                let text = grammar.map_or_else(
                    || join(&edit.reports, ", "),
                    |grammar| or_else(grammar.write(&edit.draft), &join(edit.draft.total, "")),
                );
                if edit.start == 0 { format!("{} {text}", def.info.id).trim_end().to_owned() } else { text }
            }
        })
    }

    /// Changes the notes, and returns what there is to say about the change itself.
    fn take_in(&mut self, meaning: &Meaning) -> Option<String> {
        let (topic, strikes) = (self.notes.topic(), count(self.notes.known.strikes + 1, "strike"));
        let remark = match meaning {
            Meaning::Request(Request::Undo) => return Some(self.undo().to_owned()),
            Meaning::Request(Request::Strike) => Some(match topic.filter(|topic| !topic.reports.is_empty()) {
                Some(topic) => format!(
                    "That makes {strikes}. I had heard: {}. Correct me with fix, or check the edgework with recap.",
                    topic.recap()
                ),
                None => format!("That makes {strikes}."),
            }),
            Meaning::Request(Request::NewBomb) => Some("I have forgotten the last bomb.".to_owned()),
            Meaning::Module(Target::Topic(index), Some(edit)) => {
                let old = self.notes.topics[*index].reports.get(edit.start).zip(edit.reports.first());
                old.filter(|(old, new)| !new.entries().extends(old.entries()))
                    .map(|(old, _)| sentence(format!("That replaces {old}")))
            }
            Meaning::Module(Target::New { def, is_confirmed: true }, _) => {
                let is_changed = |topic: &&Topic| {
                    self.notes
                        .reports(topic)
                        .first()
                        .is_some_and(|first| topic.def.speaker().adjusted_for(first, &def.info.id).is_some())
                };
                self.topics()
                    .find(is_changed)
                    .map(|topic| format!("That changes {}, and I have allowed for it.", topic.def.info.name))
            }
            _ => None,
        };
        self.notes.apply(meaning);
        remark
    }

    /// Takes back the last change. After a return to another module, that is its last report.
    fn undo(&mut self) -> &'static str {
        let has_moved_on =
            self.notes.current.is_some() && self.earlier.front().is_none_or(|&(_, about)| about != self.notes.current);
        if let Some(topic) = self.notes.topic_mut().filter(|topic| has_moved_on && !topic.reports.is_empty()) {
            topic.reports.pop();
            topic.progress = Progress::Listening;
            return "Undone.";
        }
        let Some((mut notes, about)) = self.earlier.pop_front() else { return "There is nothing to undo." };
        // A module that the line had started stays open, so that it can be described again without its name.
        if let Some(topic) =
            about.filter(|&index| index == notes.topics.len()).and_then(|index| self.notes.topics.get(index))
            && !(topic.reports.is_empty() && topic.draft.is_empty())
        {
            notes.topics.push(Topic::new(topic.def.clone()).into());
        }
        notes.current = about.filter(|&index| index < notes.topics.len()).or(notes.current);
        self.notes = notes;
        "Undone."
    }

    fn reply_to(&mut self, meaning: &Meaning) -> Advice {
        let say = |text: String| Advice::new(text, []);
        let advice = self.notes.advise();
        let commands = || advice.iter().flatten().flat_map(|advice| advice.commands.clone());
        match (meaning, self.notes.current) {
            (Meaning::Request(Request::Help), _) => {
                Advice::new(join(Self::HELP.map(|row| row.join(": ")), "\n"), commands())
            }
            (Meaning::Request(Request::Recap), _) => Advice::new(self.recap(), commands()),
            (_, None) => say(self.ask_for_module()),
            (_, Some(index)) => {
                let topic = &self.notes.topics[index];
                let advice = match (meaning, advice) {
                    (Meaning::Request(Request::Why), Some(Ok(advice))) => {
                        let reason = advice
                            .reason
                            .clone()
                            .unwrap_or("that is what the manual gives for what you told me".to_owned());
                        Advice { say: sentence(format!("Because {reason}")), ..advice }
                    }
                    (Meaning::Request(Request::Next), Some(Ok(advice))) if !advice.commands.is_empty() => {
                        say(ask_for_report(topic))
                    }
                    (_, None) => say(ask_for_report(topic)),
                    (_, Some(Ok(advice))) => advice,
                    (_, Some(Err(AnswerError::Needs(question)))) => say(question.to_string()),
                    (_, Some(Err(AnswerError::Impossible(reason)))) => {
                        say(format!("That cannot be right: {reason}. Correct me with fix or undo."))
                    }
                };
                Advice { say: format!("{}: {}", topic.label(index), advice.say), ..advice }
            }
        }
    }

    fn ask_for_module(&self) -> String {
        let open = self.topics().enumerate().filter(|(_, topic)| topic.is_open());
        let open = list(open.map(|(index, topic)| topic.label(index)), "and");
        if open.is_empty() {
            "Which module is next?".to_owned()
        } else {
            format!("Which module is next? Still open: {open}.")
        }
    }

    /// Finds the slips of a recogniser that would ruin a boss, in a line of so many `words`.
    fn doubt_about_spoken(&self, meanings: &[Meaning], words: usize) -> Option<ExpertError> {
        match meanings {
            // A misheard `a1` is `81`, which must not replace the number that a whole game rests on.
            [Meaning::Module(Target::Topic(index), Some(edit))] if edit.start == 0 && words <= 2 => {
                let topic = self.notes.topics.get(*index)?;
                (topic.is_boss() && !topic.reports.is_empty()).then_some(ExpertError::ReplacesOrFollows)
            }
            // If the first word of a boss's name is misheard, the rest may name another module.
            [Meaning::Module(Target::New { def, is_confirmed: false }, edit)]
                if words > 3 && edit.iter().all(|edit| edit.reports.is_empty()) =>
            {
                let suffix = format!(" {}", def.info.name);
                let mut bosses = self.names.defs().filter(|other| other.info.role == Role::Boss);
                let boss = bosses.find(|boss| boss.info.name.ends_with(&suffix))?;
                Some(ExpertError::WhichModule([boss.info.name.clone(), def.info.name.clone()]))
            }
            _ => None,
        }
    }

    fn recap(&self) -> String {
        let recap = |(index, topic): (usize, &Topic)| format!("{}: {}", topic.label(index), topic.recap());
        join([self.notes.known.to_string()].into_iter().chain(self.topics().enumerate().map(recap)), "\n")
    }
}

impl voice::Listener for Expert {
    /// The line in short form.
    type Meaning = String;

    fn expectation(&self) -> Expectation {
        const SQUARES: &str = "Alpha 1. Charlie 3. Delta 6. Foxtrot 8. Hotel 5. Echo 4. Bravo 7. Golf 2.";
        let prompt_of = |def: &ModuleDef| {
            // A boss's first report is said once, and the others again and again.
            let grammar = def.speaker().grammar((def.info.role == Role::Boss).into());
            prompt_about(def, grammar, def.vocabulary.example.as_ref())
        };
        let at_hand = match self.notes.topic().filter(|topic| topic.is_open() && !topic.is_boss()) {
            _ if self.asked().is_some() => EDGEWORK_PROMPT.to_owned(),
            Some(topic) => prompt_of(&topic.def),
            None => "Wires, red, blue. Keypad. Simon Says. Maze. Shoddy Chess.".to_owned(),
        };
        let at_any_time = self.expectation.get_or_init(|| {
            let mut expectation = Expectation::new("", words_about(self.names.defs()));
            for def in self.names.defs() {
                expectation.prompts_by_name.add_all(&def.vocabulary.names, &prompt_of(def).into());
            }
            expectation
        });
        Expectation { prompt: format!("{SQUARES} {at_hand}"), ..at_any_time.clone() }
    }

    fn meaning_of(&self, line: &str) -> Result<String, NoMeaning> {
        let meanings =
            (Listener { notes: &self.notes, names: &self.names }).understand(line).map_err(NoMeaning::asking)?;
        if let Some(question) = self.doubt_about_spoken(&meanings, split(line).len()) {
            return Err(NoMeaning::asking(question));
        }
        let in_short = |meaning: &Meaning| match meaning {
            Meaning::Module(_, Some(edit)) => Some(format!("{} {}", edit.start, self.in_short(meaning)?)),
            _ => self.in_short(meaning),
        };
        Some(meanings.iter().filter_map(in_short).join("; "))
            .filter(|short| !short.is_empty())
            .ok_or(NoMeaning::OnlyFillers)
    }
}

/// Returns whether `meaning` tells the expert something about the bomb.
fn is_statement(meaning: &Meaning) -> bool {
    matches!(meaning, Meaning::Edgework(_) | Meaning::Module(_, Some(_)) | Meaning::Absent(_))
}

fn ask_for_report(topic: &Topic) -> String {
    let Some(grammar) = topic.next_grammar() else { return "Go on, or name the next module.".to_owned() };
    let wanted =
        list(grammar.unfilled(&topic.draft).iter().map(|field| format!("the {}", field.title.to_lowercase())), "and");
    match &topic.def.vocabulary.example {
        _ if !topic.draft.is_empty() => format!("Go on with {wanted}."),
        Some(example) if topic.reports.is_empty() => {
            sentence(format!("Tell me {wanted}, as in: {}", printable(example)))
        }
        _ => format!("Tell me {wanted}."),
    }
}
