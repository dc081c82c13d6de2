//! Reads edgework as people say it, in any order and as little of it as they like.

mod counts;
mod line;
mod modded;
mod serial;
mod widgets;

use std::{collections::BTreeMap, fmt, sync::LazyLock};

pub use line::EdgeworkLine;
use serde::Deserialize;

use super::{
    english::{Common, Request, common, load, request},
    error::NotUnderstood,
    phrases::{PhraseTable, Phrases},
    words::{Gap, Word, first_as_typed, split},
};
use crate::{
    bomb::{Edgework, IndicatorLabel, Port, SerialNumber},
    text::{Named, UnknownWord, join},
};

/// One thing that is said about the edgework.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Fact {
    Serial(SerialNumber),
    IsOdd(bool),
    HasVowel(bool),
    /// The fewest and the most batteries that there can be.
    Batteries(u8, u8),
    /// Batteries of one size, which add to those of the other.
    Cells(CellSize, u8),
    Holders(u8),
    Lit(IndicatorLabel, bool),
    /// Whatever was said before, no indicator is lit.
    NoneLit,
    /// An indicator that has not been called lit is not lit.
    NoOtherLit,
    /// The indicator is there and dark. This comes with a [`Self::Lit`] that says that it is not lit.
    Unlit(IndicatorLabel),
    NoneUnlit,
    NoOtherUnlit,
    EmptyPlate(bool),
    Port(Port, bool),
    NoPorts,
    NoOtherPorts,
    Strikes(u8),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum CellSize {
    Aa,
    D,
}

impl Fact {
    /// Returns all that the rules can ask about `edgework`.
    pub fn all_of(edgework: &Edgework) -> impl Iterator<Item = Self> {
        let batteries = edgework.batteries() as u8;
        [Self::Serial(edgework.serial), Self::Batteries(batteries, batteries), Self::Holders(edgework.holders() as u8)]
            .into_iter()
            .chain([Self::NoneLit, Self::NoneUnlit, Self::NoPorts, Self::EmptyPlate(edgework.has_empty_plate())])
            .chain(edgework.indicators(true).map(|label| Self::Lit(label, true)))
            .chain(edgework.indicators(false).map(Self::Unlit))
            .chain(edgework.ports().map(|port| Self::Port(port, true)))
    }

    /// Asks which is meant if two of the `facts` of one line contradict each other.
    pub fn check_together(facts: &[Self]) -> Result<(), NotUnderstood> {
        let contradicts = |a: &Self, b: &Self| match (*a, *b) {
            (Self::Lit(a, is_lit), Self::Lit(b, other)) => a == b && is_lit != other,
            (Self::Port(a, is_there), Self::Port(b, other)) => a == b && is_there != other,
            (Self::Serial(serial), Self::IsOdd(is_odd)) => serial.is_odd() != is_odd,
            (Self::Cells(..) | Self::Unlit(_), _) => false,
            _ => a != b && std::mem::discriminant(a) == std::mem::discriminant(b),
        };
        let pair = facts.iter().find_map(|a| Some([a, facts.iter().find(|b| contradicts(a, b))?]));
        pair.map_or(Ok(()), |pair| Err(NotUnderstood::Ambiguous(pair.map(Self::to_string))))
    }

    /// Writes `facts` in short form.
    pub fn in_short(facts: &[Self]) -> String {
        // A line that lists all the indicators or ports starts by clearing them, which needs no saying.
        let is_needless = |fact: &&Self| match fact {
            Self::NoneLit => facts.iter().any(|other| matches!(other, Self::Lit(_, true))),
            Self::NoPorts => facts.iter().any(|other| matches!(other, Self::Port(_, true))),
            Self::Unlit(label) => facts.contains(&Self::Lit(*label, false)),
            Self::NoneUnlit | Self::NoOtherUnlit => facts.len() > 1,
            Self::EmptyPlate(false) => facts.contains(&Self::NoPorts),
            _ => false,
        };
        join(facts.iter().filter(|fact| !is_needless(fact)), ", ")
    }
}

impl fmt::Display for Fact {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let no = |is_there| if is_there { "" } else { "no " };
        match *self {
            Self::Serial(serial) => write!(f, "serial {serial}"),
            Self::IsOdd(is_odd) => write!(f, "serial {}", if is_odd { "odd" } else { "even" }),
            Self::HasVowel(has_vowel) => write!(f, "{}vowel", no(has_vowel)),
            Self::Batteries(fewest, most) if fewest == most => write!(f, "batteries {most}"),
            Self::Batteries(0, most) => write!(f, "fewer than {} batteries", u16::from(most) + 1),
            Self::Batteries(fewest, u8::MAX) => write!(f, "at least {fewest} batteries"),
            Self::Batteries(fewest, most) => write!(f, "batteries {fewest} to {most}"),
            Self::Cells(size, count) => write!(f, "{count} {}", if size == CellSize::Aa { "AA" } else { "D" }),
            Self::Holders(count) => write!(f, "holders {count}"),
            Self::Lit(label, true) => write!(f, "lit {label}"),
            Self::Lit(label, false) => write!(f, "{label} not lit"),
            Self::NoneLit => f.write_str("no lit indicators"),
            Self::NoOtherLit => f.write_str("no other lit"),
            Self::Unlit(label) => write!(f, "unlit {label}"),
            Self::NoneUnlit => f.write_str("no unlit indicators"),
            Self::NoOtherUnlit => f.write_str("no other unlit"),
            Self::EmptyPlate(is_there) => write!(f, "{}empty plate", no(is_there)),
            Self::Port(port, is_there) => write!(f, "{}{port} port", no(is_there)),
            Self::NoPorts => f.write_str("no ports"),
            Self::NoOtherPorts => f.write_str("no other ports"),
            Self::Strikes(count) => write!(f, "strikes {count}"),
        }
    }
}

/// What an expert needs to know of the edgework. It prints as the question.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display)]
pub enum EdgeworkQuestion {
    #[strum(to_string = "What is the serial number?")]
    Serial,
    #[strum(to_string = "What is the serial number? Its last digit is enough.")]
    LastDigit,
    #[strum(to_string = "What is the serial number? Or just say whether it has a vowel.")]
    Vowel,
    #[strum(to_string = "How many batteries are there?")]
    Batteries,
    #[strum(to_string = "Is there a lit {0} indicator?")]
    Lit(IndicatorLabel),
    #[strum(to_string = "Is there a {0} port?")]
    Port(Port),
    #[strum(to_string = "How many battery holders are there?")]
    Holders,
    #[strum(to_string = "What are all the indicators, lit and unlit?")]
    Indicators,
    #[strum(to_string = "What are all the ports?")]
    Ports,
    #[strum(to_string = "Is there an empty port plate?")]
    EmptyPlate,
}

/// A word of edgework other than the name of an indicator or a port.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Term {
    /// This is the serial number or the serial port.
    Serial,
    SerialNumber,
    LastDigit,
    Odd,
    Even,
    Vowel,
    Batteries,
    Aa,
    D,
    Holders,
    In,
    MoreThan,
    AtLeast,
    OrMore,
    FewerThan,
    Single,
    Indicator,
    Indicators,
    Lit,
    Unlit,
    On,
    Star,
    Port,
    Ports,
    Plates,
    EmptyPlates,
    None,
    Only,
    Others,
    Strikes,
    Edgework,
    Ignored,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Token {
    Term(Term),
    Indicator(IndicatorLabel),
    Port(Port),
    Serial(SerialNumber),
    Number(u8),
    Not,
    And,
    Or,
    Comma,
    Correction,
}

/// All of `words.yaml`.
#[derive(Deserialize)]
struct EdgeworkWords {
    terms: BTreeMap<Term, Phrases>,
    indicators: BTreeMap<IndicatorLabel, Phrases>,
    ports: BTreeMap<Port, Phrases>,
}

pub(super) static TOKENS: LazyLock<PhraseTable<Token>> = LazyLock::new(|| {
    let (words, mut table) = (load::<EdgeworkWords>(include_str!("words.yaml")), PhraseTable::default());
    words.terms.iter().for_each(|(&term, phrases)| table.add_all(phrases, &Token::Term(term)));
    words.indicators.iter().for_each(|(&label, phrases)| table.add_all(phrases, &Token::Indicator(label)));
    words.ports.iter().for_each(|(&port, phrases)| table.add_all(phrases, &Token::Port(port)));
    IndicatorLabel::ALL.iter().for_each(|&label| table.add(split(label.name()), Token::Indicator(label)));
    Port::ALL
        .iter()
        .filter(|&&port| port != Port::Serial)
        .for_each(|&port| table.add(split(port.name()), Token::Port(port)));
    table
});

/// The tokens of a line, and the facts that have been read from them.
struct Reader<'a> {
    tokens: Vec<(Token, &'a Word)>,
    position: usize,
    asked: Option<EdgeworkQuestion>,
    facts: Vec<Fact>,
}

/// Returns whether `words` have a word that only edgework uses.
pub fn mentions_edgework(words: &[Word]) -> bool {
    (0..words.len()).any(|index| match TOKENS.find(&words[index..]).map(|found| found.meanings[0]) {
        Some(Token::Term(Term::LastDigit)) => words[index].is("digit") || words[index].is("ends"),
        Some(Token::Term(term)) => {
            use Term::*;
            matches!(
                term,
                Serial
                    | SerialNumber
                    | Odd
                    | Even
                    | Vowel
                    | Batteries
                    | Holders
                    | Indicators
                    | Port
                    | Ports
                    | EmptyPlates
                    | Strikes
                    | Edgework
            ) && words[index].text.len() > 1
        }
        Some(Token::Indicator(_) | Token::Port(_)) => true,
        _ => false,
    })
}

/// Reads every fact in `words`, which may be the answer to the question that was `asked`.
pub fn read_edgework(words: &[Word], asked: Option<EdgeworkQuestion>) -> Result<Vec<Fact>, NotUnderstood> {
    let short_answer = request(words).filter(|answer| matches!(answer, Request::Yes | Request::No));
    if let Some(facts) = asked.zip(short_answer).and_then(|(asked, answer)| yes_or_no(asked, answer == Request::Yes)) {
        return Ok(facts);
    }
    let mut reader = Reader { tokens: corrected(tokens(words, asked)?)?, position: 0, asked, facts: Vec::new() };
    if let ([(Token::Term(Term::None), _)], Some(facts)) =
        (&reader.tokens[..], asked.and_then(|asked| yes_or_no(asked, false)))
    {
        return Ok(facts);
    }
    while let Some(token) = reader.peek(0) {
        let start = reader.position;
        if matches!(token, Token::Comma | Token::And | Token::Term(Term::Edgework)) {
            reader.position += 1;
        } else if !(reader.serial_facts() || reader.counts()? || reader.indicators()? || reader.ports())
            || reader.position == start
        {
            return Err(reader.unexpected());
        }
    }
    reader.finish()
}

fn yes_or_no(asked: EdgeworkQuestion, is_yes: bool) -> Option<Vec<Fact>> {
    Some(match (asked, is_yes) {
        (EdgeworkQuestion::Vowel, _) => vec![Fact::HasVowel(is_yes)],
        (EdgeworkQuestion::Lit(label), _) => vec![Fact::Lit(label, is_yes)],
        (EdgeworkQuestion::Port(port), _) => vec![Fact::Port(port, is_yes)],
        (EdgeworkQuestion::EmptyPlate, _) => vec![Fact::EmptyPlate(is_yes)],
        (EdgeworkQuestion::Serial | EdgeworkQuestion::LastDigit, _) | (_, true) => return None,
        (EdgeworkQuestion::Batteries, false) => vec![Fact::Batteries(0, 0)],
        (EdgeworkQuestion::Holders, false) => vec![Fact::Holders(0)],
        (EdgeworkQuestion::Indicators, false) => vec![Fact::NoneLit, Fact::NoneUnlit],
        (EdgeworkQuestion::Ports, false) => vec![Fact::NoPorts],
    })
}

fn tokens(words: &[Word], asked: Option<EdgeworkQuestion>) -> Result<Vec<(Token, &Word)>, NotUnderstood> {
    let is_asked =
        matches!(asked, Some(EdgeworkQuestion::Serial | EdgeworkQuestion::LastDigit | EdgeworkQuestion::Vowel));
    let (mut tokens, mut index) = (Vec::<(Token, &Word)>::new(), 0);
    while let Some(word) = words.get(index) {
        let rest = &words[index..];
        let previous = tokens
            .iter()
            .rev()
            .map(|&(token, _)| token)
            .find(|token| !matches!(token, Token::Comma | Token::Correction));
        let is_named = matches!(previous, Some(Token::Term(Term::Serial | Term::SerialNumber) | Token::Serial(_)));
        let wants_serial = is_named || is_asked;
        tokens.extend((index > 0 && word.follows_pause()).then_some((Token::Comma, word)));
        let (own, general) = (TOKENS.find_spelled(rest), common(rest));
        let is_article = |next: &Word| {
            matches!(&*word.typed, "a" | "an") && ["battery", "d", "holder", "strike"].contains(&&*next.text)
        };
        let serial = serial::read(rest, is_named, is_asked)
            .filter(|&(_, length)| !(0..length).any(|start| starts_with_port(&rest[start..])));
        let (token, length) = match (serial, own, general) {
            (Some((serial, length)), ..) => (Some(Token::Serial(serial)), length),
            _ if rest.get(1).is_some_and(is_article) => (Some(Token::Number(1)), 1),
            (_, Some(own), general) if general.as_ref().is_none_or(|general| general.length <= own.length) => {
                (Some(own.meanings[0]).filter(|&token| token != Token::Term(Term::Ignored)), own.length)
            }
            (.., Some(general)) => {
                (general_token(&general.meanings).ok_or_else(|| NotUnderstood::unexpected(word))?, general.length)
            }
            _ => (
                Some(Token::Number(
                    word.number()
                        .and_then(|number| number.try_into().ok())
                        .ok_or_else(|| unknown(rest, wants_serial))?,
                )),
                1,
            ),
        };
        // `on` and `in` are fillers, except in `FRK on` and `3 in 2`.
        let is_filler = match token {
            // The letters of `3B 2H` and `1 D` count something only after a number. `h4` is a square.
            Some(Token::Term(Term::Batteries | Term::Holders | Term::D))
                if word.letter().is_some()
                    && (word.typed != word.text || !matches!(previous, Some(Token::Number(_)))) =>
            {
                return Err(unknown(rest, wants_serial));
            }
            // `the last one was a five` may be a square, unless the talk is about the serial number.
            Some(Token::Term(Term::LastDigit))
                if !wants_serial && rest.get(1).is_some_and(|next| next.typed == "one") && length == 2 =>
            {
                return Err(unknown(rest, false));
            }
            Some(Token::Term(Term::On)) => !matches!(previous, Some(Token::Indicator(_))),
            Some(Token::Term(Term::In)) => {
                !rest.get(1).is_some_and(Word::is_digits) || previous == Some(Token::Term(Term::LastDigit))
            }
            _ => false,
        };
        tokens.extend(token.filter(|_| !is_filler).map(|token| (token, word)));
        index += length;
    }
    Ok(tokens)
}

/// Returns whether `words` start with a port that stands alone. `serial dvi ps2` is three ports, and no serial number.
fn starts_with_port(words: &[Word]) -> bool {
    TOKENS.find(words).is_some_and(|found| {
        matches!(found.meanings[0], Token::Port(_))
            && words[0].gap != Gap::None
            && words[0].letter().is_none()
            && words.get(found.length).is_none_or(|next| next.gap != Gap::None)
    })
}

/// Returns the token for a common word, which is none for a filler. The outer `None` means that it has no place here.
fn general_token(meanings: &[Common]) -> Option<Option<Token>> {
    Some(match meanings {
        _ if meanings.contains(&Common::Correction) => Some(Token::Correction),
        _ if meanings.contains(&Common::Filler) => None,
        [Common::All | Common::OfThem | Common::Rest] => None,
        [Common::And] => Some(Token::And),
        [Common::Or] => Some(Token::Or),
        [Common::Then] => Some(Token::Comma),
        [Common::Not] => Some(Token::Not),
        _ => return None,
    })
}

fn unknown(words: &[Word], wants_serial: bool) -> NotUnderstood {
    let typed = first_as_typed(words);
    if wants_serial {
        return UnknownWord::with_advice(&typed, "a serial number", "what are its six letters and digits?").into();
    }
    UnknownWord::with_advice(&typed, "a word of edgework that I know", "would you say it another way?").into()
}

/// Lets the token after each correction replace the last one of its kind.
fn corrected(tokens: Vec<(Token, &Word)>) -> Result<Vec<(Token, &Word)>, NotUnderstood> {
    let kind = |token: Token| match token {
        Token::Term(Term::Even) => Token::Term(Term::Odd),
        Token::Term(Term::Unlit) => Token::Term(Term::Lit),
        Token::Indicator(_) => Token::Indicator(IndicatorLabel::Nll),
        Token::Port(_) => Token::Port(Port::Serial),
        Token::Number(_) => Token::Number(0),
        other => other,
    };
    let is_alike = |a: Token, b: Token| kind(a) == kind(b) || matches!((a, b), (Token::Serial(_), Token::Serial(_)));
    let mut kept: Vec<(Token, &Word)> = Vec::new();
    let mut rest = tokens.into_iter().peekable();
    while let Some((token, word)) = rest.next() {
        if token != Token::Correction {
            kept.push((token, word));
            continue;
        }
        while kept.pop_if(|(last, _)| *last == Token::Comma).is_some() {}
        while rest
            .next_if(|(next, _)| matches!(next, Token::Comma | Token::Correction | Token::Term(Term::Only)))
            .is_some()
        {}
        if kept.is_empty() {
            continue;
        }
        let (mut clause_start, mut has_replaced) =
            (kept.iter().rposition(|(old, _)| *old == Token::Comma).unwrap_or(0), false);
        // What is said again replaces its like in the clause before, word by word, and the rest is added.
        while let Some(index) =
            rest.peek().and_then(|&(new, _)| kept[clause_start..].iter().rposition(|&(old, _)| is_alike(old, new)))
        {
            kept[clause_start + index] = rest.next().expect("it was peeked");
            (clause_start, has_replaced) = (clause_start + index + 1, true);
        }
        if !has_replaced {
            return Err(NotUnderstood::unexpected(word));
        }
    }
    Ok(kept)
}

impl Reader<'_> {
    fn peek(&self, ahead: usize) -> Option<Token> {
        self.tokens.get(self.position + ahead).map(|&(token, _)| token)
    }

    fn has(&self, term: Term) -> bool {
        self.tokens.iter().any(|&(token, _)| token == Token::Term(term))
    }

    /// Moves past `length` tokens, which gave `facts`. It returns true, to say that something was read.
    fn take(&mut self, length: usize, facts: impl IntoIterator<Item = Fact>) -> bool {
        self.position += length;
        self.facts.extend(facts);
        true
    }

    fn unexpected(&self) -> NotUnderstood {
        NotUnderstood::unexpected(self.tokens[self.position.min(self.tokens.len() - 1)].1)
    }

    /// Returns whether the line is the whole edgework, as in `3B 2H // *FRK // AB1CD2`. It lists all that there is.
    fn is_whole_edgework(&self) -> bool {
        let has_short_count =
            self.tokens.iter().any(|&(token, word)| token == Token::Term(Term::Batteries) && word.is("b"));
        self.tokens.iter().any(|(token, _)| matches!(token, Token::Serial(_)))
            && (has_short_count || self.has(Term::Edgework))
    }

    fn finish(mut self) -> Result<Vec<Fact>, NotUnderstood> {
        if self.is_whole_edgework() {
            self.facts.retain(|fact| !matches!(fact, Fact::NoOtherLit | Fact::NoOtherPorts));
            self.facts.splice(..0, [Fact::NoneLit, Fact::NoneUnlit, Fact::NoPorts]);
        }
        Fact::check_together(&self.facts)?;
        if self.facts.is_empty() {
            return Err(NotUnderstood::Unclear("what is the edgework? Say it as in: 2 batteries, lit FRK"));
        }
        Ok(counts::add_up_cells(self.facts))
    }
}
