//! Reads a list in which a number is the length (`4 wires`), a count (`two blue`) or a place (`1 red, 2 blue`).

use itertools::Itertools;

use super::take_total;
use crate::language::{
    english::Common,
    error::NotUnderstood,
    field::{Entries, Grammar, Intent, Picks, Shape},
    tokens::{Said, Token},
};

/// What a number that stands beside a value is taken for.
#[derive(Clone, Copy, PartialEq)]
enum Numbers {
    Counts,
    Places,
}

#[derive(Clone, Copy, PartialEq)]
enum Place {
    /// This counts from 1.
    Nth(usize),
    Last,
    All,
}

/// One value, how often it comes, and where it stands if that was said.
#[derive(Clone, Default)]
struct Entry {
    pick: usize,
    count: Option<usize>,
    places: Vec<Place>,
}

pub fn arrange(
    tokens: &[Said],
    grammar: &Grammar,
    earlier: &Entries,
    intent: Intent,
) -> Vec<Result<Entries, NotUnderstood>> {
    let (total, tokens) = take_total(tokens);
    let read = |tokens: &[Said], total: Option<usize>, numbers| {
        let entries = entries(tokens, grammar, numbers)?;
        merge(&entries, total, grammar, earlier, intent)
    };
    let numbers = tokens.iter().filter(|said| matches!(said.token, Token::Number(_))).collect_vec();
    if grammar.shape != Shape::List || numbers.is_empty() {
        return vec![read(&tokens, total, Numbers::Counts)];
    }
    let each_has_number = numbers.len() == tokens.iter().filter(|said| said.is_value()).count();
    let counts_up = (1..)
        .zip(&numbers)
        .all(|(place, said)| said.token == Token::Number(place) && said.word.typed == said.word.text);
    let mut results = Vec::new();
    if !(each_has_number && counts_up && numbers.len() >= 3) {
        results.push(read(&tokens, total, Numbers::Counts));
    }
    results.extend(each_has_number.then(|| read(&tokens, total, Numbers::Places)));
    let start = tokens.iter().position(|said| !said.is_break()).unwrap_or(0);
    if let (None, Token::Number(total)) = (total, tokens[start].token) {
        let result = read(&tokens[start + 1..], Some(total), Numbers::Counts);
        // A bare number is the length only if the list is that long, or has not started.
        results.extend(result.ok().filter(|list| list.is_empty() || list.picks[0].len() == total).map(Ok));
    }
    results
}

/// Gives each value the numbers and places that stand beside it.
fn entries(tokens: &[Said], grammar: &Grammar, numbers: Numbers) -> Result<Vec<Entry>, NotUnderstood> {
    let (mut entries, mut next, mut dangling) = (Vec::<Entry>::new(), Entry::default(), None);
    let has_all = tokens.iter().take_while(|said| !said.is(Common::Except)).any(|said| said.is(Common::All));
    for clause in tokens.split(|said| said.is_break() || said.is(Common::And) || (has_all && said.is(Common::Except))) {
        let starts_with_value = clause.first().is_some_and(Said::is_value) && dangling.is_none();
        let ends_with_value = clause.last().is_some_and(Said::is_value);
        let values_come_first = starts_with_value && (!ends_with_value || grammar.shape == Shape::Steps);
        for (index, said) in clause.iter().enumerate() {
            let is_beside = |offset, word| {
                index.checked_add_signed(offset).and_then(|index| clause.get(index)).is_some_and(|other| other.is(word))
            };
            let follows_value = index > 0
                && (values_come_first || clause[index - 1].is_value() && !clause[index..].iter().any(Said::is_value));
            let (count, place, looks_back) = match said.token {
                Token::Value(word) => {
                    let pick = grammar.fields[0].position(word).ok_or_else(|| said.unexpected())?;
                    entries.push(Entry { pick, ..std::mem::take(&mut next) });
                    dangling = None;
                    continue;
                }
                _ if grammar.shape == Shape::Stages => return Err(said.unexpected()),
                Token::Number(number) if numbers == Numbers::Places => (None, Some(Place::Nth(number)), follows_value),
                Token::Number(number) => {
                    let is_times =
                        is_beside(-1, Common::Times) || is_beside(1, Common::Times) || is_beside(1, Common::OfThem);
                    // In `black 3 times red` the count belongs to black, as `twice` would.
                    let is_like_twice =
                        starts_with_value && clause.get(index + 1).is_some_and(|next| next.word.is("times"));
                    (
                        Some(number),
                        None,
                        follows_value || is_like_twice || (is_times && !clause.iter().any(Said::is_value)),
                    )
                }
                Token::Common(word @ (Common::Twice | Common::Thrice)) => {
                    (Some(if word == Common::Twice { 2 } else { 3 }), None, index > 0 || !ends_with_value)
                }
                Token::Common(Common::Double) => (Some(2), None, false),
                Token::Common(Common::Triple) => (Some(3), None, false),
                Token::Common(Common::Times | Common::OfThem) => continue,
                // `second to last` is not understood.
                Token::Common(Common::Last) if index > 0 && matches!(clause[index - 1].token, Token::Place(_)) => {
                    return Err(said.unexpected());
                }
                Token::Place(number) => (None, Some(Place::Nth(number)), follows_value),
                Token::Common(Common::Last) => (None, Some(Place::Last), follows_value),
                Token::Common(Common::All) => (None, Some(Place::All), false),
                _ => return Err(said.unexpected()),
            };
            dangling = dangling.or(Some(said).filter(|_| !looks_back));
            let entry = if looks_back { entries.last_mut().ok_or_else(|| said.unexpected())? } else { &mut next };
            if count.is_some_and(|count| {
                entry.count.replace(count).is_some() || count == 0 || count > *grammar.fields[0].count.end()
            }) {
                return Err(said.unexpected());
            }
            entry.places.extend(place);
        }
        // A count does not reach across a comma, so `wires, 3, red blue blue` has one red wire.
        if next.count.is_some() && next.places.is_empty() {
            break;
        }
    }
    dangling.map_or(Ok(entries), |said| Err(said.unexpected()))
}

/// Writes `entries` into `list`. Those without a place go after the one before them, and the first at `start`.
fn lay_out(entries: &[Entry], list: &[usize], start: usize, total: Option<usize>) -> Result<Picks, NotUnderstood> {
    const DISORDER: NotUnderstood = NotUnderstood::Unclear("would you read them all in order, from the first?");
    const MAX_PLACE: usize = 1000;
    let mut slots = list.iter().copied().map(Some).collect_vec();
    let (mut cursor, mut written, mut end) = (start, Vec::new(), None);
    for Entry { pick, count, places } in entries {
        for place in places.iter().map(Some).chain(places.is_empty().then_some(None)) {
            let mut count = count.unwrap_or(1);
            match place {
                None => {}
                Some(Place::Nth(number)) => {
                    cursor = number.checked_sub(1).filter(|&index| index < MAX_PLACE).ok_or(DISORDER)?
                }
                Some(Place::All) => {
                    (cursor, count) = (0, total.or((count > 1).then_some(count)).ok_or(DISORDER)?.min(MAX_PLACE))
                }
                Some(Place::Last) => {
                    let length =
                        total.or((start < list.len()).then_some(list.len())).map(|length| length.min(MAX_PLACE));
                    cursor = length.map_or(Some(slots.len()), |length| length.checked_sub(count)).ok_or(DISORDER)?;
                    end = Some(cursor + count);
                }
            }
            slots.resize(slots.len().max(cursor + count), None);
            slots[cursor..cursor + count].fill(Some(*pick));
            // In `all black except the third, which is blue`, a later place overrides `all`.
            written.extend((cursor..cursor + count).filter(|_| place != Some(&Place::All)));
            cursor += count;
        }
    }
    let is_sound = written.iter().all_unique() && end.is_none_or(|end| end == slots.len());
    slots.into_iter().collect::<Option<_>>().filter(|_| is_sound).ok_or(DISORDER)
}

/// Returns the list that `entries` make, alone or with the earlier one.
fn merge(
    entries: &[Entry],
    total: Option<usize>,
    grammar: &Grammar,
    earlier: &Entries,
    intent: Intent,
) -> Result<Entries, NotUnderstood> {
    let field = &grammar.fields[0];
    let old = earlier.picks.first().map_or(&[][..], Vec::as_slice);
    let is_unfinished = !grammar.unfilled(earlier).is_empty();
    let has_new_total = total.is_some();
    let total = total.or(earlier.total.filter(|_| is_unfinished));
    let is_whole = |list: &Picks| total.map_or(field.count.contains(&list.len()), |total| list.len() == total);
    let fresh = lay_out(entries, &[], 0, total);
    let has_places = entries.iter().any(|entry| !entry.places.is_empty());
    let list = match (fresh, intent) {
        (fresh, _) if old.is_empty() || has_new_total => fresh?,
        (Ok(new), Intent::Add) if new.starts_with(old) && (is_whole(&new) || new.len() > old.len()) => new,
        (Ok(new), Intent::Add) if new.len() <= grammar.growth && !has_places => [old, &new].concat(),
        (Ok(new), Intent::Correct) if new.len() == 1 && !has_places => lay_out(entries, old, old.len() - 1, total)?,
        (Ok(new), _) if is_whole(&new) && (!has_places || new.len() > 1) => new,
        (_, Intent::Add) if is_unfinished => lay_out(entries, old, old.len(), total)?,
        _ if entries.iter().all(|entry| !entry.places.is_empty()) => lay_out(entries, old, 0, total)?,
        (fresh, _) => return Err(field.wrong_count(fresh?.len())),
    };
    // A list may be left short only where it is clear that more must come.
    let length = total.or((field.count.start() == field.count.end()).then_some(*field.count.end()));
    match length {
        Some(length) if !field.count.contains(&length) => Err(field.wrong_count(length)),
        Some(length) if list.len() > length => {
            Err(NotUnderstood::WrongCount { title: field.title.clone(), wanted: length.to_string(), heard: list.len() })
        }
        None if !list.is_empty() && !field.count.contains(&list.len()) => Err(field.wrong_count(list.len())),
        _ => Ok(Entries { picks: vec![list], total }),
    }
}
