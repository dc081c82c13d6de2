//! Splits DMG text into tokens. At each start, the first kind that fits wins.

use crate::text::quote;

#[derive(Debug, Clone, PartialEq)]
pub enum Token {
    /// The text of a comment that names the mission, and of one that describes it.
    PieceName(String),
    About(String),
    /// With a keyword in small letters. A time and `3X` come as `time` and `strikes`.
    DmgSetting {
        keyword: String,
        value: Option<String>,
    },
    Open {
        count: u64,
        is_sparing: bool,
    },
    Close,
    Pool {
        count: u64,
        is_sparing: bool,
        members: Vec<String>,
    },
    Bad(String),
}

pub struct Tokens<'a> {
    rest: &'a str,
    line: usize,
    column: usize,
}

const DOUBLE_QUOTES: [char; 4] = ['"', '“', '”', '„'];
const SINGLE_QUOTES: [char; 3] = ['\'', '‘', '’'];

fn ends_word(sign: char) -> bool {
    sign.is_whitespace() || sign == ')'
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|sign| sign.is_ascii_digit())
}

impl<'a> Tokens<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text, line: 1, column: 1 }
    }

    fn take(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        for sign in taken.chars() {
            (self.line, self.column) = if sign == '\n' { (self.line + 1, 1) } else { (self.line, self.column + 1) };
        }
        self.rest = rest;
        taken
    }

    fn take_while(&mut self, goes_on: impl Fn(char) -> bool) -> &'a str {
        self.take(self.rest.find(|sign| !goes_on(sign)).unwrap_or(self.rest.len()))
    }

    fn take_if(&mut self, signs: &[char]) -> bool {
        self.rest.chars().next().filter(|sign| signs.contains(sign)).map(|sign| self.take(sign.len_utf8())).is_some()
    }

    /// `None` for one that means nothing.
    fn comment(&mut self) -> Option<Token> {
        if self.rest.starts_with("//") {
            let text = self.take_while(|sign| sign != '\n');
            let name = text.strip_prefix("////").map(|name| Token::PieceName(name.trim().to_owned()));
            return name.or_else(|| text.strip_prefix("///").map(|about| Token::About(about.trim().to_owned())));
        }
        let text = self.take(self.rest[2..].find("*/").map_or(self.rest.len(), |end| end + 4));
        let text = text.strip_prefix("/**")?.trim_end_matches('/');
        Some(Token::PieceName(
            text.lines()
                .map(|line| line.trim().trim_matches('*').trim())
                .filter(|line| !line.is_empty())
                .collect::<Vec<_>>()
                .join("\n"),
        ))
    }

    fn setting(&mut self) -> Option<Token> {
        let word = &self.rest[..self.rest.find(ends_word).unwrap_or(self.rest.len())];
        let (head, tail) =
            word.split_at(word.find(|sign: char| !sign.is_alphanumeric() && sign != '_').unwrap_or(word.len()));
        let (keyword, value) = match (word.strip_suffix(['x', 'X']), tail.chars().next()) {
            (Some(strikes), _) if is_number(strikes) => ("strikes".to_owned(), Some(strikes)),
            (_, Some(':')) if is_number(head) => ("time".to_owned(), Some(word)),
            (_, None) if super::settings::is_keyword(head) => (head.to_lowercase(), None),
            (_, Some(separator @ (':' | '!'))) if super::settings::takes(head, separator) => {
                (head.to_lowercase(), Some(&tail[1..]))
            }
            _ => return None,
        };
        self.take(word.len());
        Some(Token::DmgSetting {
            keyword,
            value: value.map(|value| value.replace(DOUBLE_QUOTES, "").replace(SINGLE_QUOTES, "")),
        })
    }

    /// Reads `3*`, with any spaces. A bare number is a module.
    fn count(&mut self) -> u64 {
        let digits = self.rest.trim_start_matches(|sign: char| sign.is_ascii_digit());
        let Some(after) = digits.trim_start().strip_prefix(['*', ';']).filter(|_| digits.len() < self.rest.len())
        else {
            return 1;
        };
        let count = self.rest[..self.rest.len() - digits.len()].parse().unwrap_or(u64::MAX);
        self.take(self.rest.len() - after.trim_start().len());
        count
    }

    fn members(&mut self) -> Result<Vec<String>, String> {
        let mut text = String::new();
        loop {
            text += self.take_while(|sign| {
                !ends_word(sign) && !DOUBLE_QUOTES.contains(&sign) && !SINGLE_QUOTES.contains(&sign)
            });
            if let Some(quotes) = [&DOUBLE_QUOTES[..], &SINGLE_QUOTES].into_iter().find(|quotes| self.take_if(quotes)) {
                text += self.take_while(|sign| !quotes.contains(&sign) && sign != '\n');
                if !self.take_if(quotes) {
                    return Err("a quote is never closed".to_owned());
                }
            } else if !text.ends_with([',', '+']) || self.take_while(char::is_whitespace).is_empty() {
                break;
            }
        }
        let text = text.replace(DOUBLE_QUOTES, "").replace(SINGLE_QUOTES, "");
        let members: Vec<_> =
            text.split([',', '+']).map(|member| member.split_whitespace().collect::<Vec<_>>().join(" ")).collect();
        match members
            .iter()
            .find(|member| member.is_empty() || member.contains(|sign: char| sign.is_control() || sign == '\u{fffd}'))
        {
            Some(member) if member.is_empty() => {
                Err("a module is missing here; a comma or plus has one directly before it, and one after".to_owned())
            }
            Some(member) => Err(format!("{} is not a module's id", quote(member))),
            None => Ok(members),
        }
    }
}

/// Each token, after its line and column.
impl Iterator for Tokens<'_> {
    type Item = (usize, usize, Token);

    fn next(&mut self) -> Option<Self::Item> {
        loop {
            self.take_while(|sign| sign.is_whitespace() || sign == '\u{feff}');
            let (line, column) = (self.line, self.column);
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
                let (is_sparing, count) = (self.take_if(&['!']), self.count());
                if self.take_if(&['(']) {
                    Token::Open { count, is_sparing }
                } else {
                    self.members().map_or_else(Token::Bad, |members| Token::Pool { count, is_sparing, members })
                }
            };
            return Some((line, column, token));
        }
    }
}
