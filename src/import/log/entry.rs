//! One line of a log, of the form `[Source] text`.

/// The sources whose lines are read, apart from modules.
#[derive(Clone, Copy, PartialEq, strum::EnumString)]
pub enum Tag {
    BatteryWidget,
    Bomb,
    BombGenerator,
    IndicatorWidget,
    MultipleBombs,
    PaceMaker,
    PortWidget,
    #[strum(serialize = "Rule Seed Modifier")]
    RuleSeedModifier,
    SerialNumber,
    State,
    Tweaks,
    WidgetGenerator,
    Other,
}

#[derive(Clone, Copy)]
pub struct Entry<'a> {
    /// The name in brackets, without its namespace.
    pub source: &'a str,
    pub tag: Tag,
    pub text: &'a str,
}

impl<'a> Entry<'a> {
    /// Parses a line, with or without the level and time that one kind of log puts first.
    pub fn parse(line: &'a str) -> Option<Self> {
        let has_level = ["DEBUG", "INFO", "WARN", "ERROR"].iter().any(|level| line.starts_with(level));
        let line = if has_level { &line[line.find('[')?..] } else { line };
        let (source, text) = line.strip_prefix('[')?.split_once(']')?;
        let source = source.rsplit('.').next()?;
        Some(Self { source, tag: source.parse().unwrap_or(Tag::Other), text: text.trim() })
    }
}

pub fn is_log(text: &str) -> bool {
    let mut entries = text.lines().filter_map(|line| Entry::parse(line.trim()));
    text.trim_start().starts_with("Initialize engine version")
        || entries.any(|entry| entry.tag == Tag::BombGenerator || entry.source.starts_with("Shoddy"))
}
