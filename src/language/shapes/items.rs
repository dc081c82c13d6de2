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
    let (statements, tokens) = take_statements(&tokens, fields);
    let tokens = with_numbers_first(tokens, fields);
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
    if items.is_empty() && !statements.is_empty() {
        items = earlier.picks.chunks(fields.len() + 1).map(<[_]>::to_vec).collect();
    }
    statements.iter().try_for_each(|statement| statement.apply(&mut items))?;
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

/// A clause that gives one feature to several items, such as `stars on 2 and 4` or `all the lights are off`.
struct Statement<'a> {
    feature: Said<'a>,
    field: usize,
    pick: usize,
    /// The numbers of the items, or `last`. Without any it is about them all.
    places: Vec<Said<'a>>,
}

impl Statement<'_> {
    fn apply(&self, items: &mut [Item]) -> Result<(), NotUnderstood> {
        let index = |said: &Said| match said.token {
            Token::Number(number) | Token::Place(number) => number.checked_sub(1),
            _ => items.len().checked_sub(1),
        };
        let indices = self
            .places
            .iter()
            .map(|said| index(said).filter(|&index| index < items.len()).ok_or_else(|| said.unexpected()));
        let indices: Vec<usize> = indices.try_collect()?;
        // An absence needs no keeping, because silence means it too.
        if items.is_empty() && self.pick == 0 {
            return Err(self.feature.unexpected());
        }
        for (index, item) in items.iter_mut().enumerate() {
            if indices.contains(&index) || (indices.is_empty() && item[self.field + 1].is_empty()) {
                item[self.field + 1] = vec![self.pick];
            }
        }
        Ok(())
    }
}

/// Returns the field that a token is a value of, and its pick there.
fn locate(said: &Said, fields: &[Field]) -> Option<(usize, usize)> {
    let Token::Value(word) = said.token else { return None };
    fields.iter().enumerate().find_map(|(index, field)| Some((index, field.position(word)?)))
}

fn is_head(said: &Said, fields: &[Field]) -> bool {
    locate(said, fields).is_some_and(|(field, _)| field == 0)
}

/// Splits `tokens` into the clauses that are about several items, and the rest.
fn take_statements<'a>(tokens: &[Said<'a>], fields: &[Field]) -> (Vec<Statement<'a>>, Vec<Said<'a>>) {
    let (mut statements, mut rest, mut end) = (Vec::new(), Vec::new(), 0);
    while end < tokens.len() {
        // The numbers of `stars on 2, 3 and 4` run on past their commas.
        let mut clauses = tokens[end..].split_inclusive(Said::is_break);
        let first = clauses.next().map_or(0, <[_]>::len);
        let is_numbers =
            |clause: &&[Said]| clause.iter().all(|said| is_number(said) || said.is_break() || said.is(Common::And));
        let clause = &tokens[end..end + first + clauses.take_while(is_numbers).map(<[_]>::len).sum::<usize>()];
        end += clause.len();
        let places = clause.iter().copied().filter(|said| is_number(said) || said.is(Common::Last)).collect_vec();
        let statement = clause.iter().filter(|said| said.is_value()).exactly_one().ok().and_then(|&feature| {
            let (field, pick) = locate(&feature, fields).filter(|&(field, _)| fields[field].is_flag)?;
            let is_about_all = clause.iter().any(|said| said.is(Common::All));
            let is_absent_from_all = pick == 1 && feature.word.typed.ends_with('s');
            // In `2 stars` the number is a count, and in `2 lit, blue` it starts an item.
            let is_count = feature.word.typed.ends_with('s') && clause.first().is_some_and(is_number);
            let follows_items = !tokens[end..].iter().any(|said| is_head(said, fields));
            let fits = if places.is_empty() { is_about_all || is_absent_from_all } else { follows_items && !is_about_all && !is_count };
            let is_plain = clause.iter().all(|said| {
                !matches!(said.token, Token::Common(word) if ![Common::All, Common::OfThem, Common::And, Common::Last, Common::Then].contains(&word))
            });
            (fits && is_plain).then_some(Statement { feature, field, pick, places })
        });
        match statement {
            Some(statement) => statements.push(statement),
            None => rest.extend_from_slice(clause),
        }
    }
    (statements, rest)
}

/// Moves the number to the front of each clause that has one head and one number, as in `nothing on 1, 2 is black`.
fn with_numbers_first<'a>(mut tokens: Vec<Said<'a>>, fields: &[Field]) -> Vec<Said<'a>> {
    let is_one_item = |clause: &[Said]| {
        clause.iter().filter(|said| is_head(said, fields)).count() <= 1
            && clause.iter().filter(|said| is_number(said)).count() <= 1
    };
    if *fields[0].count.end() == 1 && tokens.split(Said::is_break).all(is_one_item) {
        for clause in tokens.split_mut(Said::is_break).filter(|clause| clause.iter().any(|said| is_head(said, fields)))
        {
            if let Some(index) = clause.iter().position(is_number) {
                clause[..=index].rotate_right(1);
            }
        }
    }
    tokens
}

fn is_number(said: &Said) -> bool {
    matches!(said.token, Token::Number(_) | Token::Place(_))
}

/// Splits `tokens` into items. With `joins_heads`, two heads that have only a space between them are one item.
fn group(tokens: &[Said], fields: &[Field], joins_heads: bool) -> Result<Vec<Item>, NotUnderstood> {
    let (locate, is_head) = (|said: &Said| locate(said, fields), |said: &Said| is_head(said, fields));
    // In `blue 1 to B red 3 to C` each number follows its head.
    let numbers_lead = *fields[0].count.end() > 1
        || tokens.iter().find(|said| is_head(said) || is_number(said)).is_some_and(is_number)
        || !tokens.windows(2).any(|pair| is_head(&pair[0]) && is_number(&pair[1]));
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
        if said.is(Common::Same) {
            items.extend(items.last().is_some_and(|item| !item[1].is_empty()).then(new_item));
            let [.., model, item] = &mut items[..] else { return Err(said.unexpected()) };
            item[1..].clone_from_slice(&model[1..]);
            (previous, is_after_boundary) = (Some(said), false);
            continue;
        }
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
