//! Lists the ways in which a whole line can be read, with its corrections and negations carried out.

use itertools::Itertools;

use super::{
    english::Common,
    error::NotUnderstood,
    field::{Field, Grammar, Shape},
    tokens::{Said, Span, Token},
    words::Gap,
};

/// A line that can be read in more ways than this is refused.
const MAX_READINGS: usize = 600;
/// A reading takes at most this many words in their unlikely sense.
const MAX_UNLIKELY_SENSES: usize = 4;

/// One way to read a line.
pub struct Reading<'a> {
    pub tokens: Vec<Said<'a>>,
    /// How many unlikely choices it took. Readings with a lower cost win.
    pub cost: usize,
}

/// How much a correction such as `no wait` takes back.
#[derive(Clone, Copy, PartialEq)]
enum Reach {
    LastValue,
    /// As many values as follow it in the same clause.
    AsMany,
    /// Every value of the same kind.
    Everything,
}

/// Returns every reading that takes exactly `cost` words in their unlikely sense, or `None` if there are no more.
pub fn readings<'a>(spans: &[Span<'a>], cost: usize) -> Result<Option<Vec<Vec<Said<'a>>>>, NotUnderstood> {
    let doubtful = spans.iter().positions(|span| span.senses.iter().any(|sense| sense.is_unlikely)).collect_vec();
    if cost > doubtful.len().min(MAX_UNLIKELY_SENSES) {
        return Ok(None);
    }
    let mut readings = Vec::new();
    for chosen in doubtful.into_iter().combinations(cost) {
        let senses = spans.iter().enumerate().map(|(index, span)| {
            let is_unlikely = chosen.contains(&index);
            span.senses.iter().filter(move |sense| sense.is_unlikely == is_unlikely)
        });
        for senses in senses.multi_cartesian_product() {
            if readings.len() * (1 + spans.len() / 40) >= MAX_READINGS {
                return Err(NotUnderstood::Unclear(
                    "that can be read in too many ways. Would you say it more plainly?",
                ));
            }
            let tokens = spans
                .iter()
                .zip(senses)
                .flat_map(|(span, sense)| sense.tokens.iter().map(|&token| Said { token, word: span.word }));
            readings.push(tokens.collect());
        }
    }
    Ok(Some(readings))
}

/// Carries out the negations and corrections in `tokens`. A correction can often be read in more than one way.
pub fn resolve<'a>(tokens: Vec<Said<'a>>, grammar: &'a Grammar) -> Result<Vec<Reading<'a>>, NotUnderstood> {
    let tokens = with_plain_corrections(tokens, grammar);
    let tokens = if grammar.verbs.is_empty() { tokens } else { without_prohibitions(tokens)? };
    let mut tokens = negate(tokens, grammar)?;
    if let Some(restart) = tokens.iter().rposition(|said| said.is(Common::Restart)) {
        tokens.drain(..=restart);
    }
    if !tokens.iter().any(|said| said.is(Common::Correction)) {
        return Ok(vec![Reading { tokens, cost: 0 }]);
    }
    let first = correct(&tokens, Reach::LastValue, &grammar.fields)?;
    let wider = [Reach::AsMany, Reach::Everything].map(|reach| correct(&tokens, reach, &grammar.fields));
    Ok([first].into_iter().chain(wider.into_iter().flatten()).collect())
}

/// Turns the corrections that are worded as denials into plain ones: `black, sorry, not black, blue`, and `3, no 4`
/// where a denial could mean nothing else.
fn with_plain_corrections<'a>(tokens: Vec<Said<'a>>, grammar: &Grammar) -> Vec<Said<'a>> {
    let (mut kept, mut rest) = (Vec::<Said>::new(), &tokens[..]);
    while let [said, after @ ..] = rest {
        let last = kept.iter().rfind(|old| !old.is_break() && !old.is(Common::Correction)).filter(|old| old.is_value());
        let pair = last
            .zip(after.first())
            .filter(|_| said.is(Common::Not) && !grammar.fields.iter().any(|field| field.is_flag));
        let is_retraction = pair.is_some_and(|(last, next)| last.token == next.token && said.word.is("not"));
        let is_replacement = pair.is_some_and(|(last, next)| {
            said.word.is("no")
                && (grammar.shape == Shape::Fields || (!grammar.verbs.is_empty() && after.len() == 1))
                && are_alike(last.token, next.token, &grammar.fields)
        });
        let is_apology = said.word.is("sorry") && after.first().is_none_or(Said::is_break) && {
            matches!(kept[..], [.., correction, value] if correction.is(Common::Correction) && value.is_value())
        };
        if is_retraction || is_replacement {
            kept.push(Said { token: Token::Common(Common::Correction), ..*said });
        } else if !is_apology {
            kept.push(*said);
        }
        rest = &after[usize::from(is_retraction)..];
    }
    kept
}

/// Removes from an order what is not to be done, as in `don't cut 5, cut 4` and `cut 4 and leave the rest`.
///
/// A prohibition ends at the next verb or `then`. It must name something, and nothing that the order names too.
fn without_prohibitions(tokens: Vec<Said>) -> Result<Vec<Said>, NotUnderstood> {
    let (mut kept, mut prohibitions) = (Vec::<Said>::new(), Vec::<Vec<Said>>::new());
    let is_object = |said: &Said| said.is_value() || said.is(Common::Rest);
    let mut is_prohibited = false;
    for said in tokens {
        let has_object = prohibitions.last().is_some_and(|last| last.iter().any(is_object));
        is_prohibited &= !(has_object
            && (said.token == Token::Verb || said.is(Common::Then) || said.token == Token::Pause(Gap::Stop)));
        // In `red green no yellow blue`, the `no` may be a correction as well.
        if said.is(Common::Not) && said.word.is("no") && kept.iter().any(Said::is_value) {
            return Err(said.unexpected());
        }
        if said.is(Common::Not) || said.is(Common::Leave) {
            prohibitions.push(Vec::new());
            is_prohibited = true;
        }
        match prohibitions.last_mut().filter(|_| is_prohibited) {
            Some(prohibition) => prohibition.push(said),
            None => kept.push(said),
        }
    }
    let is_ordered =
        |said: &Said| said.is_value() && kept.iter().any(|other| other.token == said.token || other.word.is("all"));
    let is_unclear = |prohibition: &&Vec<Said>| {
        let start = prohibition.iter().take_while(|said| !said.is_break()).any(is_object);
        let is_double = prohibition.iter().any(|said| said.is(Common::Correction));
        !start || is_double || prohibition.iter().any(is_ordered) || !kept.iter().any(Said::is_value)
    };
    match prohibitions.iter().find(is_unclear) {
        Some(prohibition) => Err(prohibition[0].unexpected()),
        None => Ok(kept),
    }
}

/// Turns `no star` into the value for the star's absence. Any other negation is not understood.
fn negate<'a>(tokens: Vec<Said<'a>>, grammar: &'a Grammar) -> Result<Vec<Said<'a>>, NotUnderstood> {
    let absence = |said: &Said| {
        let flag =
            grammar.fields.iter().find(|field| field.is_flag && said.token == Token::Value(&field.choices[0].word));
        flag.map(|field| Token::Value(&field.choices[1].word))
    };
    let (mut result, mut was_negated) = (Vec::new(), false);
    let mut rest = tokens.into_iter().peekable();
    while let Some(said) = rest.next() {
        was_negated = said.is(Common::Not) || (said.is(Common::Or) && was_negated);
        if !was_negated {
            result.push(said);
            continue;
        }
        let next = rest.next().ok_or_else(|| said.unexpected())?;
        match absence(&next) {
            Some(token) => {
                result.push(Said { token, ..next });
                rest.next_if(|again| again.token == next.token);
            }
            // The expert offers a repair as `stage 3 is e4, not d4`, and it may be said back so.
            None if grammar.shape == Shape::Stages && rest.peek().is_none() && result.iter().any(Said::is_value) => {}
            None => return Err(said.unexpected()),
        }
    }
    Ok(result)
}

/// Carries out each correction with the same `reach`.
fn correct<'a>(tokens: &[Said<'a>], reach: Reach, fields: &[Field]) -> Result<Reading<'a>, NotUnderstood> {
    let (mut kept, mut cost): (Vec<Said>, usize) = (Vec::new(), 0);
    let is_content = |said: &Said| {
        !said.is_break() && !matches!(said.token, Token::Common(_) | Token::Name | Token::Part | Token::Verb)
    };
    let mut index = 0;
    while let Some(&said) = tokens.get(index) {
        index += 1;
        if !said.is(Common::Correction) {
            kept.push(said);
            continue;
        }
        if !kept.iter().any(is_content) {
            continue;
        }
        let skipped = tokens[index..].iter().position(is_content);
        index += skipped.ok_or(NotUnderstood::Unclear("what should it be instead?"))?;
        let (new, following) = (tokens[index], &tokens[index..]);
        let is_alike = |old: &Said| are_alike(old.token, new.token, fields);
        while kept.pop_if(|last| last.is_break()).is_some() {}
        if new.is_value() && !kept.iter().any(Said::is_value) {
            continue;
        }
        if !new.is_value() {
            // A label or a place that is said again takes its earlier values with it.
            let again = kept
                .iter()
                .rposition(|old| old.token == new.token)
                .map(|start| start..start + 1 + kept[start + 1..].iter().take_while(|old| !is_alike(old)).count());
            let last = kept.len().checked_sub(1).filter(|&last| is_alike(&kept[last])).map(|last| last..last + 1);
            kept.drain(again.or(last).ok_or_else(|| said.unexpected())?);
            continue;
        }
        let earlier = kept.iter().positions(is_alike).collect_vec();
        let in_clause = following.iter().take_while(|next| is_alike(next)).count();
        let in_line = following.iter().filter(|next| is_alike(next)).count();
        let repeats_start = earlier.first().is_some_and(|&first| kept[first].token == new.token);
        let count = match reach {
            Reach::LastValue => 1,
            Reach::AsMany => in_clause,
            Reach::Everything => earlier.len(),
        };
        let restates = count == earlier.len() && in_line >= count && (repeats_start || in_clause == count);
        // `red blue green, sorry, red blue yellow` starts again, and does not put all three in the place of green.
        let kept_before = earlier.iter().rev().skip(1).rev().map(|&index| kept[index].token).collect_vec();
        let said_again = following.iter().filter(|next| is_alike(next)).map(|next| next.token).take(kept_before.len());
        let starts_again = kept_before.len() >= 2 && in_line >= earlier.len() && said_again.eq(kept_before);
        cost += usize::from((count > 1 && !restates) || (starts_again && count < earlier.len()));
        let replaced = earlier.len().checked_sub(count.max(1)).map(|start| &earlier[start..]);
        match *replaced.ok_or_else(|| said.unexpected())? {
            // In `blue to C, sorry, blue to A` the correction starts again from the value that it repeats.
            [only] if kept[only].token == new.token && following.get(1).is_some_and(Said::is_value) => {
                kept.truncate(only)
            }
            [only] => {
                kept[only] = new;
                index += 1;
            }
            [first, .., last] if kept[first..last].iter().any(|old| old.is_value() && !is_alike(old)) => {
                return Err(said.unexpected());
            }
            ref several => several.iter().rev().for_each(|&old| _ = kept.remove(old)),
        }
    }
    Ok(Reading { tokens: kept, cost })
}

/// Returns whether one token could stand in the place of the other.
fn are_alike(a: Token, b: Token, fields: &[Field]) -> bool {
    match (a, b) {
        (Token::Value(a), Token::Value(b)) => {
            fields.iter().any(|field| field.position(a).and(field.position(b)).is_some())
        }
        _ => std::mem::discriminant(&a) == std::mem::discriminant(&b),
    }
}
