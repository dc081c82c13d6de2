//! Reads what is counted: batteries, holders, plates and strikes.

use super::{CellSize, EdgeworkQuestion, Fact, Reader, Term, Token};
use crate::language::error::NotUnderstood;

/// A number, or a bound on one, and how many tokens give it.
struct Quantity {
    fewest: u8,
    most: u8,
    length: usize,
}

impl Reader<'_> {
    /// Reads a count and what it counts, in either order, and returns whether there was one.
    pub(super) fn counts(&mut self) -> Result<bool, NotUnderstood> {
        use Term::{Aa, Batteries, D, EmptyPlates, Holders, In, Plates, Strikes};
        let noun = |ahead: usize| match self.peek(ahead) {
            Some(Token::Term(noun @ (Batteries | Aa | D | Holders | Plates | EmptyPlates | Strikes))) => Some(noun),
            _ => None,
        };
        let (noun, quantity, length) = match (self.quantity(0), noun(0)) {
            (Some(quantity), _) => {
                let length = quantity.length;
                let is_alone = matches!(self.peek(length), None | Some(Token::Comma | Token::And));
                match noun(length) {
                    // The second noun of `2 AA batteries` adds nothing.
                    Some(size @ (Aa | D)) => {
                        (size, quantity, length + 1 + usize::from(noun(length + 1) == Some(Batteries)))
                    }
                    Some(noun) => (noun, quantity, length + 1),
                    None if self.peek(length) == Some(Token::Term(In)) => (Batteries, quantity, length),
                    None if is_alone && self.asked == Some(EdgeworkQuestion::Batteries) => {
                        (Batteries, quantity, length)
                    }
                    None if is_alone && self.asked == Some(EdgeworkQuestion::Holders) => (Holders, quantity, length),
                    None => return Ok(false),
                }
            }
            (None, Some(EmptyPlates)) => return Ok(self.take(1, [Fact::EmptyPlate(true)])),
            (None, Some(first)) => {
                let start = 1 + usize::from(self.peek(1) == Some(Token::Comma));
                match self.quantity(start).filter(|_| self.peek(start) != Some(Token::Not)) {
                    Some(quantity) if first == Batteries && matches!(noun(start + quantity.length), Some(Aa | D)) => {
                        return Ok(self.take(start, []));
                    }
                    Some(quantity) if first != Plates => {
                        let length = start + quantity.length;
                        (first, quantity, length)
                    }
                    _ if first == Plates => return Ok(self.take(1, [])),
                    _ => return Err(NotUnderstood::Unclear("how many are there?")),
                }
            }
            // `in 2` gives the holders.
            (None, None) => match (self.peek(0), self.quantity(1)) {
                (Some(Token::Term(In)), Some(quantity)) => {
                    let noun = noun(1 + quantity.length);
                    let length = 1 + quantity.length + usize::from(noun.is_some());
                    (noun.unwrap_or(Holders), quantity, length)
                }
                _ => return Ok(false),
            },
        };
        let Quantity { fewest, most, .. } = quantity;
        let fact = match noun {
            Batteries => Some(Fact::Batteries(fewest, most)),
            _ if fewest != most => return Err(self.unexpected()),
            Aa => Some(Fact::Cells(CellSize::Aa, most)),
            D => Some(Fact::Cells(CellSize::D, most)),
            Holders => Some(Fact::Holders(most)),
            EmptyPlates => Some(Fact::EmptyPlate(most > 0)),
            Strikes => Some(Fact::Strikes(most)),
            _ => (most == 0).then_some(Fact::NoPorts),
        };
        Ok(self.take(length, fact))
    }

    fn quantity(&self, start: usize) -> Option<Quantity> {
        use {Term::*, Token::Term as T};
        let skipped = usize::from(self.peek(start) == Some(T(Only)));
        let (fewest, most, length) = match (self.peek(start + skipped)?, self.peek(start + skipped + 1)) {
            (Token::Number(number), Some(T(OrMore))) => (number, u8::MAX, 2),
            (Token::Number(1), Some(T(Single))) => (1, 1, 2),
            (Token::Number(number), _) => (number, number, 1),
            (Token::Not | T(None), _) => (0, 0, 1),
            (T(Single), _) => (1, 1, 1),
            (T(MoreThan), Some(Token::Number(number))) => (number.checked_add(1)?, u8::MAX, 2),
            (T(AtLeast), Some(Token::Number(number))) => (number, u8::MAX, 2),
            (T(FewerThan), Some(Token::Number(number))) => (0, number.checked_sub(1)?, 2),
            _ => return Option::None,
        };
        Some(Quantity { fewest, most, length: skipped + length })
    }
}

/// Adds up the batteries of each size, as in `2 AA, 1 D and 2 AA`. A total in the same line makes them needless.
pub fn add_up_cells(facts: Vec<Fact>) -> Vec<Fact> {
    let has_total = facts.iter().any(|fact| matches!(fact, Fact::Batteries(..)));
    let mut result = Vec::new();
    for fact in facts {
        let is_needless = result.contains(&fact) || (has_total && matches!(fact, Fact::Cells(..)));
        let earlier = result.iter_mut().find_map(|earlier| match (earlier, fact) {
            (Fact::Cells(size, count), Fact::Cells(same, more)) if *size == same => Some((count, more)),
            _ => None,
        });
        match earlier {
            Some((count, more)) => *count = count.saturating_add(more),
            None if is_needless => {}
            None => result.push(fact),
        }
    }
    result
}
