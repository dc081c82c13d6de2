//! What the Tweaks mod adds to a log: values in JSON, cut into lines.

use std::collections::HashMap;

use serde::Deserialize;

const MAX_LINES: usize = 4000;

#[derive(Deserialize, Default)]
#[serde(default, rename_all = "camelCase")]
pub struct Notice {
    #[serde(rename = "type")]
    pub kind: String,
    pub serial: String,
    pub mission: Option<String>,
    #[serde(rename = "moduleID")]
    pub module: String,
    pub bomb_time: f64,
    pub solves: usize,
    /// By module, the numbers that its instances on one bomb have in the log.
    pub ids: HashMap<String, Vec<u64>>,
}

#[derive(Default)]
pub struct Pieces {
    wanted: usize,
    text: String,
}

impl Pieces {
    /// `text` is as in `LFAEvent 2`.
    pub fn announce(&mut self, text: &str) {
        let lines = ["LFAEvent ", "LFABombInfo "].iter().find_map(|lead| text.strip_prefix(lead)?.parse().ok());
        *self = Self { wanted: lines.filter(|&lines| lines <= MAX_LINES).unwrap_or(0), text: String::new() };
    }

    /// Whether a value has begun, so that a line in brackets is part of it.
    pub fn is_open(&self) -> bool {
        self.wanted > 0 && !self.text.is_empty()
    }

    pub fn add(&mut self, line: &str) -> Option<Notice> {
        self.wanted = self.wanted.checked_sub(usize::from(!line.is_empty())).filter(|_| self.wanted > 0)?;
        self.text.extend(line.chars().take(1000));
        (self.wanted == 0).then(|| serde_json::from_str(&crate::text::straighten_quotes(&self.text)).ok())?
    }
}
