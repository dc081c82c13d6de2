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
        let line = if after_level(line).is_some() { &line[line.find('[')?..] } else { line };
        let (source, text) = line.strip_prefix('[')?.split_once(']')?;
        let source = source.rsplit('.').next()?;
        Some(Self { source, tag: source.parse().unwrap_or(Tag::Other), text: text.trim() })
    }
}

/// Returns whether a text is a log or a part of one, even if no round was played in it.
pub fn is_log(text: &str) -> bool {
    const UNITY_LINES: [&str; 3] = ["Initialize engine version", "Mono path[", "GfxDevice:"];
    let is_log_line = |line: &str| {
        let is_ours = |entry: Entry| entry.tag != Tag::Other || entry.source.starts_with("Shoddy");
        let is_dated = || after_level(line).is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()));
        UNITY_LINES.iter().any(|start| line.starts_with(start))
            || Entry::parse(line).is_some_and(|entry| is_ours(entry) || is_dated())
    };
    text.lines().map(str::trim).any(is_log_line)
}

fn after_level(line: &str) -> Option<&str> {
    ["DEBUG", "INFO", "WARN", "ERROR"].iter().find_map(|level| line.strip_prefix(level)).map(str::trim_start)
}
