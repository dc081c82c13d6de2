//! Reads the notices that the Tweaks mod adds to a log, which are JSON values cut into lines.

use std::{collections::HashMap, time::Duration};

use serde::{Deserialize, Deserializer, de::IgnoredAny};

use super::limits::clean_name;
use crate::{bomb::TimerReading, text::straighten_quotes};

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
    /// The instance number of that module.
    #[serde(rename = "loggingID")]
    pub logging_id: Option<u64>,
    /// The seconds on the bomb's clock, which can be slightly below 0.
    pub bomb_time: f64,
    /// The real seconds since the bomb was built.
    pub real_time: f64,
    /// The account of the time won or lost, which events have only in time mode.
    pub time_mode: Option<IgnoredAny>,
    pub solves: usize,
    #[serde(deserialize_with = "strike_count")]
    pub strikes: Option<u32>,
    /// The name of each module of one bomb, by module id.
    pub display_names: HashMap<String, String>,
    /// The instance numbers that each module of one bomb has in the log, by module id.
    pub ids: HashMap<String, Vec<u64>>,
}

/// Time mode sets the count to -1 for a moment, which must not spoil the rest of the notice.
fn strike_count<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<u32>, D::Error> {
    i64::deserialize(deserializer).map(|count| count.try_into().ok())
}

impl Notice {
    pub fn clock(&self) -> TimerReading {
        TimerReading(Duration::try_from_secs_f64(self.bomb_time).unwrap_or_default())
    }
}

#[derive(Clone, Copy, PartialEq, Deserialize, Default)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
pub enum NoticeKind {
    /// A description of a bomb, which has no type in the log.
    #[default]
    #[serde(rename = "")]
    BombInfo,
    RoundStart,
    Pass,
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
        let notice = (self.lines_left == 0).then(|| serde_json::from_str(&straighten_quotes(&self.text)).ok());
        let mut notice: Notice = notice??;
        notice.display_names.values_mut().for_each(|name| *name = clean_name(name));
        Some(notice)
    }
}
