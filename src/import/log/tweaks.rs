//! Reads the notices that the Tweaks mod adds to a log, which are JSON values cut into lines.

use std::collections::HashMap;

use serde::Deserialize;

const MAX_LINES: usize = 4000;

#[derive(Deserialize, Default)]
#[serde(default, rename_all = "camelCase")]
pub struct Notice {
    #[serde(rename = "type")]
    pub kind: NoticeKind,
    pub serial: String,
    pub mission: Option<String>,
    #[serde(rename = "moduleID")]
    pub module: String,
    pub bomb_time: f64,
    pub solves: usize,
    /// The instance numbers that each module of one bomb has in the log, by module id.
    pub ids: HashMap<String, Vec<u64>>,
}

#[derive(Deserialize, Default)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
pub enum NoticeKind {
    /// A description of a bomb, which has no type in the log.
    #[default]
    #[serde(rename = "")]
    BombInfo,
    RoundStart,
    Strike,
    BombSolve,
    BombDetonate,
    #[serde(other)]
    Other,
}

/// Joins the lines of one notice.
#[derive(Default)]
pub struct NoticeBuffer {
    lines_left: usize,
    text: String,
}

impl NoticeBuffer {
    /// Starts a notice from a header such as `LFAEvent 2`, which gives its number of lines.
    pub fn start(&mut self, text: &str) {
        let lines = ["LFAEvent ", "LFABombInfo "].iter().find_map(|prefix| text.strip_prefix(prefix)?.parse().ok());
        *self = Self { lines_left: lines.filter(|&lines| lines <= MAX_LINES).unwrap_or(0), text: String::new() };
    }

    /// Returns whether a notice has begun, in which case a line in brackets is part of it.
    pub fn is_open(&self) -> bool {
        self.lines_left > 0 && !self.text.is_empty()
    }

    pub fn add(&mut self, line: &str) -> Option<Notice> {
        self.lines_left = self.lines_left.checked_sub(usize::from(!line.is_empty())).filter(|_| self.lines_left > 0)?;
        self.text.extend(line.chars().take(1000));
        (self.lines_left == 0).then(|| serde_json::from_str(&crate::text::straighten_quotes(&self.text)).ok())?
    }
}
