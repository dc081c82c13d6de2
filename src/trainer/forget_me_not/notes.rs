//! What an expert has written down for Forget Me Not, and the answers that follow from it.

use itertools::Itertools;
use serde::Deserialize;

use crate::{
    bomb::{IndicatorLabel, NotASerialNumber, Port},
    document::{Block, Table},
    language::Fact,
    module_api::{AnswerError, KnownEdgework},
    modules::forget_me_not::{Rules, Stage, in_groups},
    text::{count, join, quote, sentence},
};

/// The notes are as the expert typed them. Whatever the lists leave out is taken to be absent from the bomb.
#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default)]
pub struct DigitNotes {
    pub digits: String,
    pub serial: String,
    pub lit: Vec<IndicatorLabel>,
    pub unlit: Vec<IndicatorLabel>,
    pub ports: Vec<String>,
}

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum NotesError {
    #[error("stage {stage} is {}, which is not a digit", quote(&.found.to_string()))]
    NotADigit { stage: usize, found: char },
    #[error("the answers depend on the serial number, the indicators and the ports, so enter those under Notes")]
    NoSerial,
    #[error(transparent)]
    Serial(#[from] NotASerialNumber),
    #[error(transparent)]
    Answer(#[from] AnswerError),
}

impl DigitNotes {
    /// Returns the digit of each stage. Spaces and punctuation may stand between them.
    pub fn shown(&self) -> Result<Vec<u8>, NotesError> {
        let signs = self.digits.chars().filter(|&sign| !sign.is_whitespace() && !",.;-/".contains(sign));
        let digit = |(stage, found): (usize, char)| {
            found.to_digit(10).map(|digit| digit as u8).ok_or(NotesError::NotADigit { stage, found })
        };
        (1..).zip(signs).map(digit).collect()
    }

    fn edgework(&self) -> Result<KnownEdgework, NotesError> {
        let serial = Some(&self.serial).filter(|serial| !serial.trim().is_empty()).ok_or(NotesError::NoSerial)?;
        let facts = [Fact::Serial(serial.parse()?), Fact::NoneLit, Fact::NoneUnlit, Fact::NoPorts]
            .into_iter()
            .chain(self.lit.iter().map(|&label| Fact::Lit(label, true)))
            .chain(self.unlit.iter().copied().map(Fact::Unlit))
            .chain(self.ports.iter().filter_map(|name| Some(Fact::Port(Port::read(name).ok()?, true))));
        let mut edgework = KnownEdgework::default();
        facts.for_each(|fact| edgework.learn(fact));
        Ok(edgework)
    }

    pub fn stages(&self, rules: &Rules) -> Result<Vec<Stage>, NotesError> {
        Ok(rules.stages(&self.shown()?, self.edgework()?)?)
    }

    /// Returns what the tracker shows: the answers so far, the edgework that they assume, and how each comes about.
    pub fn tracker(&self, rules: &Rules) -> Vec<Block> {
        let stages = match self.stages(rules) {
            _ if self.shown() == Ok(Vec::new()) => return Vec::new(),
            Ok(stages) => stages,
            Err(error) => return vec![Block::text(sentence(error))],
        };
        let or_none = |list: String| if list.is_empty() { "none".to_owned() } else { list };
        let [lit, unlit, ports] = [join(&self.lit, " "), join(&self.unlit, " "), self.ports.join(" ")].map(or_none);
        let serial = self.serial.trim().to_uppercase();
        vec![
            Block::heading(format!("Press {}", in_groups(&stages.iter().map(|stage| stage.answer).collect_vec()))),
            Block::text(format!(
                "That is {}, with serial {serial}, lit {lit}, unlit {unlit}, ports {ports}.",
                count(stages.len(), "stage")
            )),
            stage_table(&stages),
        ]
    }
}

pub(super) fn stage_table(stages: &[Stage]) -> Block {
    let row = |(number, stage): (usize, &Stage)| {
        [
            number.to_string(),
            stage.shown.to_string(),
            format!("{}: {}", stage.added, stage.reason),
            stage.answer.to_string(),
        ]
    };
    Block::Table(Table::new(["Stage", "Shown", "Added", "Answer"], (1..).zip(stages).map(row)))
}
