//! Reads the serial number, or as much of it as the rules need: its last digit, and whether it has a vowel.

use super::{EdgeworkQuestion, Fact, Reader, Term, Token};
use crate::{
    bomb::SerialNumber,
    language::{
        english::{Common, common},
        words::{Gap, Word},
    },
};

const LENGTH: usize = 6;

/// Reads the serial number that `words` start with, and returns how many words it takes.
///
/// Unless it `is_named`, it must have the pattern of a real one, or be one word that answers a question about it.
pub fn read(words: &[Word], is_named: bool, is_asked: bool) -> Option<(SerialNumber, usize)> {
    let (mut text, mut index, mut repeats) = (String::new(), 0, 1);
    while text.len() < LENGTH {
        let word = words.get(index)?;
        let is_joined =
            word.gap == Gap::None || words.get(index + 1).is_some_and(|next| next.gap == Gap::None && !next.is("?"));
        let general = common(&words[index..]).filter(|_| !is_joined && word.text.len() > 1 && !word.is("oh"));
        let characters = match general.as_ref().map(|found| (&found.meanings[..], found.length)) {
            Some(([Common::Double], length)) => {
                (repeats, index) = (2, index + length);
                continue;
            }
            Some(([Common::Filler], length)) if !text.is_empty() => {
                index += length;
                continue;
            }
            Some((meanings, length)) if meanings.contains(&Common::Correction) && text.pop().is_some() => {
                index += length;
                continue;
            }
            Some(_) => return None,
            None if word.is("oh") && !is_joined => "0",
            None if word.text.len() == 1 || word.is_digits() => &word.text,
            None if is_joined || (word.typed.len() <= 3 && is_named) => &word.typed,
            None => return None,
        };
        text += &characters.repeat(std::mem::replace(&mut repeats, 1));
        index += 1;
    }
    let is_cut_short = words.get(index).is_some_and(|next| next.gap == Gap::None && !next.is("?"));
    let is_one_word = words[1..index].iter().all(|word| word.gap == Gap::None);
    let is_real = matches!(text.as_bytes(), [_, _, b'0'..=b'9', b'a'..=b'z', b'a'..=b'z', _]);
    let is_likely = is_named || is_real || (is_asked && (is_one_word || index == LENGTH));
    text.parse().ok().filter(|_| is_likely && !is_cut_short).map(|serial| (serial, index))
}

impl Reader<'_> {
    /// Reads a statement about the serial number, and returns whether there was one.
    pub(super) fn serial_facts(&mut self) -> bool {
        use {Term::*, Token::Term as T};
        let is_about_it =
            |token: Option<Token>| matches!(token, Some(Token::Serial(_) | T(Odd | Even | Vowel | LastDigit)));
        let previous = self.position.checked_sub(1).map(|index| self.tokens[index].0);
        let next = (1..4)
            .map(|ahead| self.peek(ahead))
            .find(|token| !matches!(token, Some(Token::Comma | Token::Not)))
            .flatten();
        let is_digit_asked = self.asked == Some(EdgeworkQuestion::LastDigit) && self.tokens.len() == 1;
        let may_be_a_modules_digit = self.tokens[self.position].1.is("digit")
            && self.asked != Some(EdgeworkQuestion::LastDigit)
            && ![Serial, SerialNumber].into_iter().any(|term| self.has(term));
        let parity = |digit: u8| [Fact::IsOdd(digit % 2 == 1)];
        match (self.peek(0), self.peek(1), self.peek(2)) {
            (Some(Token::Serial(serial)), ..) => self.take(1, [Fact::Serial(serial)]),
            (Some(T(SerialNumber | Serial)), ..) if is_about_it(next) => self.take(1, []),
            (Some(T(SerialNumber | Serial)), ..) if matches!(previous, Some(T(Odd | Even | Vowel))) => self.take(1, []),
            (Some(T(LastDigit)), Some(Token::Number(_)), _) if may_be_a_modules_digit => false,
            (Some(T(LastDigit)), Some(Token::Number(digit @ ..10)), _) => self.take(2, parity(digit)),
            (Some(T(LastDigit)), Some(T(SerialNumber | Serial) | Token::Comma), Some(Token::Number(digit @ ..10))) => {
                self.take(3, parity(digit))
            }
            (Some(T(LastDigit)), ..) if self.has(Odd) || self.has(Even) || next == Some(T(LastDigit)) => {
                self.take(1, [])
            }
            (Some(Token::Number(digit @ ..10)), ..) if is_digit_asked => self.take(1, parity(digit)),
            (Some(T(Odd | Even)), Some(T(Batteries | Holders)), after) if !matches!(after, Some(Token::Number(_))) => {
                false
            }
            (Some(T(word @ (Odd | Even))), ..) => self.take(1, [Fact::IsOdd(word == Odd)]),
            (Some(Token::Not), Some(T(word @ (Odd | Even))), _) => self.take(2, [Fact::IsOdd(word == Even)]),
            (Some(Token::Not | Token::Number(0)), Some(T(Vowel)), _) => self.take(2, [Fact::HasVowel(false)]),
            (Some(Token::Number(_)), Some(T(Vowel)), _) => self.take(2, [Fact::HasVowel(true)]),
            (Some(T(Vowel)), Some(T(None)), _)
            | (Some(T(Vowel)), Some(Token::Not), Option::None | Some(Token::Comma)) => {
                self.take(2, [Fact::HasVowel(false)])
            }
            (Some(T(Vowel)), Some(Token::Comma), Some(T(None))) => self.take(3, [Fact::HasVowel(false)]),
            (Some(T(Vowel)), ..) => self.take(1, [Fact::HasVowel(true)]),
            _ => false,
        }
    }
}
