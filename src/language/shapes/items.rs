//! Reads a row of items, such as wires, of which each has a colour and perhaps other features.
//!
//! The first field is the head. Commas part features as well as items, so a new head is what starts the next item.

use itertools::Itertools;

use super::take_total;
use crate::language::{
    english::Common,
    error::NotUnderstood,
    field::{Entries, Field, Grammar, Intent, Picks},
    tokens::{Said, Token},
    words::Gap,
};

const WHERE_ITEMS_END: NotUnderstood =
    NotUnderstood::Unclear("where does each one end? Give its colour first, and say next between them");

/// The number of an item if it was said, and then the picks of each field.
type Item = Vec<Picks>;

pub fn arrange(
    tokens: &[Said],
    grammar: &Grammar,
    max: usize,
    earlier: &Entries,
    intent: Intent,
) -> Result<Entries, NotUnderstood> {
    const MIN_BARE_HEADS: usize = 3;
    let fields = &grammar.fields;
    let (total, tokens) = take_total(tokens);
    // Commas or `next` show where items end, and then `red blue` is one wire. Without them it is two.
    let first_value = tokens.iter().position(Said::is_value).unwrap_or(tokens.len());
    let is_parted = tokens[first_value..].iter().any(|said| said.is_break() || is_number(said));
    let apart = if is_parted { None } else { Some(group(&tokens, fields, false)?) };
    let mut items =
        match apart.filter(|items| total.map_or(items.len() >= MIN_BARE_HEADS, |total| items.len() == total)) {
            Some(items) => items,
            None => group(&tokens, fields, true)?,
        };
    if items.first().is_some_and(|first| first[0].is_empty())
        && tokens.iter().any(|said| matches!(said.token, Token::Number(_)))
    {
        return Err(NotUnderstood::Unclear("is that number a count or a place? Number every one, or none"));
    }
    let old = earlier.picks.chunks(fields.len() + 1).map(<[_]>::to_vec).collect_vec();
    let is_unfinished = !grammar.unfilled(earlier).is_empty();
    let is_restated =
        total.is_some() || (items.len() > old.len() && items.starts_with(&old)) || Some(items.len()) == earlier.total;
    let total = total.or(earlier.total.filter(|_| is_unfinished));
    if grammar.growth > 0 && !is_restated && (items.len() <= grammar.growth || is_unfinished) {
        let replaces_last = intent == Intent::Correct && items.len() == 1;
        let new = std::mem::replace(&mut items, old);
        for item in new {
            let index = item[0]
                .first()
                .map_or(items.len().saturating_sub(replaces_last.into()), |number| number.saturating_sub(1));
            items.splice(index.min(items.len())..items.len().min(index + 1), [item]);
        }
    }
    let most = total.unwrap_or(max).min(max);
    if items.len() > most || total > Some(max) {
        let wanted = total.filter(|&total| total <= max).map_or(format!("at most {max}"), |total| total.to_string());
        return Err(NotUnderstood::WrongCount {
            title: fields[0].title.clone(),
            wanted,
            heard: items.len().max(total.unwrap_or(0)),
        });
    }
    Ok(Entries { picks: items.concat(), total })
}

fn is_number(said: &Said) -> bool {
    matches!(said.token, Token::Number(_) | Token::Place(_))
}

/// Splits `tokens` into items. With `joins_heads`, two heads that have only a space between them are one item.
fn group(tokens: &[Said], fields: &[Field], joins_heads: bool) -> Result<Vec<Item>, NotUnderstood> {
    let locate = |said: &Said| match said.token {
        Token::Value(word) => fields.iter().enumerate().find_map(|(index, field)| Some((index, field.position(word)?))),
        _ => None,
    };
    let is_head = |said: &Said| locate(said).is_some_and(|(field, _)| field == 0);
    // In `blue 1 to B, red 3 to C` each number follows its head.
    let numbers_lead = tokens.iter().find(|said| is_head(said) || is_number(said)).is_some_and(is_number)
        || *fields[0].count.end() > 1;
    let is_boundary = |said: &Said| {
        said.is(Common::Then)
            || said.is(Common::Last)
            || (numbers_lead && is_number(said))
            || said.token == Token::Pause(Gap::Stop)
    };
    // A feature that comes before the first head is taken to come before every head.
    let leading =
        tokens.iter().take_while(|said| !is_head(said)).filter_map(locate).map(|(field, _)| field).collect_vec();
    let is_strictly_parted = tokens.split(is_boundary).filter(|part| part.iter().any(is_head)).count() > 2;
    let new_item = || vec![Picks::new(); fields.len() + 1];
    let (mut items, mut previous) = (vec![new_item()], None::<&Said>);
    let mut is_after_boundary = false;
    for (index, said) in tokens.iter().enumerate() {
        let item = items.last().expect("there is always an item");
        let clause_has_head = || tokens[index..].iter().take_while(|next| !next.is_break()).any(is_head);
        let follows_comma = index > 0 && tokens[index - 1].is_break();
        let joins = |previous: &Said| {
            let is_joined = joins_heads
                || said.word.gap <= Gap::Hyphen
                || std::ptr::eq(said.word, previous.word)
                || tokens[index - 1].is(Common::And);
            is_head(previous) && is_joined && item[1].len() < *fields[0].count.end() && previous.token != said.token
        };
        let starts_item = match locate(said) {
            _ if is_boundary(said) => {
                is_after_boundary = true;
                is_number(said)
            }
            Some((0, _)) => is_after_boundary || !previous.is_some_and(joins),
            Some((field, _)) => {
                let leads_its_clause = follows_comma && clause_has_head() && fields[field].is_flag;
                leads_its_clause
                    || (leading.contains(&field)
                        && item[field + 1].is_empty() == item[1].is_empty()
                        && !is_strictly_parted)
                    || (is_after_boundary && is_strictly_parted)
                    || (is_after_boundary && leading.contains(&field))
            }
            None if said.is_break() || said.is(Common::And) || is_number(said) => false,
            None => return Err(said.unexpected()),
        };
        if starts_item && !item[1].is_empty() {
            if is_strictly_parted && !is_after_boundary && *fields[0].count.end() > 1 {
                return Err(WHERE_ITEMS_END);
            }
            items.push(new_item());
        }
        let item = items.last_mut().expect("there is always an item");
        match (said.token, locate(said)) {
            (Token::Number(number) | Token::Place(number), _) if item[0].is_empty() => item[0].push(number),
            (Token::Number(_) | Token::Place(_), _) => return Err(said.unexpected()),
            (_, Some((field, pick))) => {
                let is_early = field > 0 && item[0].is_empty() && item[1].is_empty() && !fields[field].is_flag;
                let picks = &mut item[field + 1];
                if is_early || (field > 0 && picks.first().is_some_and(|&old| old != pick || follows_comma)) {
                    return Err(said.unexpected());
                }
                picks.extend((!picks.contains(&pick)).then_some(pick));
                is_after_boundary = false;
            }
            _ => {}
        }
        previous = if said.is(Common::And) { previous } else { Some(said) };
    }
    items.retain(|item| item.iter().any(|picks| !picks.is_empty()));
    if items.iter().any(|item| item[1].is_empty()) { Err(fields[0].missing()) } else { Ok(items) }
}
