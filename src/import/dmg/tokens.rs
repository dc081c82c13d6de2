//! Splits DMG text into tokens. Where several kinds of token would fit, the first that is tried wins.

use itertools::Itertools;

use super::{error::DmgError, settings::Keyword};

#[derive(Debug, Clone, PartialEq)]
pub enum Token {
    /// A comment whose first line is the name of the mission.
    Name(String),
    /// A comment that describes the mission.
    About(String),
    /// A setting. A bare time and `3X` count as the settings `time` and `strikes`.
    Setting {
        keyword: Keyword,
        value: Option<String>,
    },
    /// The start of a bomb. A `!` before it or before a pool asks to avoid repeated modules.
    Open {
        count: u64,
        avoids_repeats: bool,
    },
    Close,
    Pool {
        count: u64,
        avoids_repeats: bool,
        members: Vec<String>,
    },
    Invalid(DmgError),
}

#[derive(Clone, Copy)]
pub struct Position {
    pub line: usize,
    pub column: usize,
}

impl Default for Position {
    fn default() -> Self {
        Self { line: 1, column: 1 }
    }
}

pub struct Tokens<'a> {
    rest: &'a str,
    position: Position,
}

const DOUBLE_QUOTES: [char; 4] = ['"', '“', '”', '„'];
const SINGLE_QUOTES: [char; 3] = ['\'', '‘', '’'];

fn ends_word(c: char) -> bool {
    c.is_whitespace() || c == ')'
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text, position: Position::default() }
    }

    fn take(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        for c in taken.chars() {
            let Position { line, column } = &mut self.position;
            (*line, *column) = if c == '\n' { (*line + 1, 1) } else { (*line, *column + 1) };
        }
        self.rest = rest;
        taken
    }

    fn take_while(&mut self, predicate: impl Fn(char) -> bool) -> &'a str {
        self.take(self.rest.find(|c| !predicate(c)).unwrap_or(self.rest.len()))
    }

    fn take_if(&mut self, chars: &[char]) -> bool {
        self.rest.chars().next().filter(|c| chars.contains(c)).map(|c| self.take(c.len_utf8())).is_some()
    }

    /// Reads a comment. Returns `None` unless it names or describes the mission.
    fn comment(&mut self) -> Option<Token> {
        if self.rest.starts_with("//") {
            let text = self.take_while(|c| c != '\n');
            let name = text.strip_prefix("////").map(|name| Token::Name(name.trim().to_owned()));
            return name.or_else(|| text.strip_prefix("///").map(|about| Token::About(about.trim().to_owned())));
        }
        let text = self.take(self.rest[2..].find("*/").map_or(self.rest.len(), |end| end + 4));
        let text = text.strip_prefix("/**")?.trim_end_matches('/');
        let lines = text.lines().map(|line| line.trim().trim_matches('*').trim());
        Some(Token::Name(lines.filter(|line| !line.is_empty()).join("\n")))
    }

    fn setting(&mut self) -> Option<Token> {
        // No setting has a bracket in it. Stopping at one keeps a run of opening brackets from being scanned for each.
        let word = &self.rest[..self.rest.find(|c| ends_word(c) || c == '(').unwrap_or(self.rest.len())];
        let (head, tail) = word.split_at(word.find(|c: char| !c.is_alphanumeric() && c != '_').unwrap_or(word.len()));
        let (keyword, value) = match (word.strip_suffix(['x', 'X']), tail.chars().next()) {
            (Some(strikes), _) if is_number(strikes) => (Keyword::Strikes, Some(strikes)),
            (_, Some(':')) if is_number(head) => (Keyword::Time, Some(word)),
            (_, None) => (Keyword::find(head)?, None),
            (_, Some(':')) => (Keyword::find(head)?, Some(&tail[1..])),
            (_, Some('!')) => {
                (Keyword::find(head).filter(|keyword| keyword.allows_exclamation_mark())?, Some(&tail[1..]))
            }
            _ => return None,
        };
        let mut value = value.map(|value| value.replace(DOUBLE_QUOTES, "").replace(SINGLE_QUOTES, ""));
        self.take(word.len());
        // A list of rooms goes on after the spaces that follow a comma.
        while let Some(rooms) = value.as_mut().filter(|rooms| keyword == Keyword::Room && rooms.ends_with(',')) {
            self.take_while(|c| c == ' ' || c == '\t');
            let room = self.take_while(|c| !ends_word(c));
            if room.is_empty() {
                break;
            }
            rooms.push_str(room);
        }
        Some(Token::Setting { keyword, value })
    }

    /// Reads a count such as `3*`, or returns 1 if there is none. A bare number is a module's id.
    fn count(&mut self) -> u64 {
        let digits = self.rest.trim_start_matches(|c: char| c.is_ascii_digit());
        let Some(after) = digits.trim_start().strip_prefix(['*', ';']).filter(|_| digits.len() < self.rest.len())
        else {
            return 1;
        };
        let count = self.rest[..self.rest.len() - digits.len()].parse().unwrap_or(u64::MAX);
        self.take(self.rest.len() - after.trim_start().len());
        count
    }

    fn members(&mut self) -> Result<Vec<String>, DmgError> {
        let mut text = String::new();
        loop {
            text += self.take_while(|c| !ends_word(c) && !DOUBLE_QUOTES.contains(&c) && !SINGLE_QUOTES.contains(&c));
            if let Some(quotes) = [&DOUBLE_QUOTES[..], &SINGLE_QUOTES].into_iter().find(|quotes| self.take_if(quotes)) {
                text += self.take_while(|c| !quotes.contains(&c) && c != '\n');
                if !self.take_if(quotes) {
                    return Err(DmgError::UnclosedQuote);
                }
            } else if !text.ends_with([',', '+']) || self.take_while(char::is_whitespace).is_empty() {
                break;
            }
        }
        let text = text.replace(DOUBLE_QUOTES, "").replace(SINGLE_QUOTES, "");
        let member = |written: &str| match written.split_whitespace().join(" ") {
            id if id.is_empty() => Err(DmgError::MissingModule),
            id if id.contains(|c: char| c.is_control() || c == '\u{fffd}') => Err(DmgError::BadId(id)),
            id => Ok(id),
        };
        text.split([',', '+']).map(member).collect()
    }
}

/// Returns the numbers of the lines on which something other than a comment starts.
pub fn lines_outside_comments(text: &str) -> impl Iterator<Item = usize> {
    let tokens = Tokens::new(text).filter(|(_, token)| !matches!(token, Token::Name(_) | Token::About(_)));
    tokens.map(|(position, _)| position.line).dedup()
}

/// Yields each token with its position.
impl Iterator for Tokens<'_> {
    type Item = (Position, Token);

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            self.take_while(|c| c.is_whitespace() || c == '\u{feff}');
            let position = self.position;
            let token = if self.rest.is_empty() {
                return None;
            } else if self.rest.starts_with("//") || self.rest.starts_with("/*") {
                let Some(comment) = self.comment() else { continue };
                comment
            } else if self.take_if(&[')']) {
                Token::Close
            } else if let Some(setting) = self.setting() {
                setting
            } else {
                let (avoids_repeats, count) = (self.take_if(&['!']), self.count());
                if self.take_if(&['(']) {
                    Token::Open { count, avoids_repeats }
                } else {
                    self.members().map_or_else(Token::Invalid, |members| Token::Pool { count, avoids_repeats, members })
                }
            };
            return Some((position, token));
        }
    }
}
