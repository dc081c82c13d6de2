//! Fills fields by their labels, by the kind of each value, and otherwise in order.

use itertools::Itertools;

use crate::language::{
    english::Common,
    error::NotUnderstood,
    field::{Entries, Field, Grammar, Intent, Picks, Shape},
    tokens::{Said, Token},
};

const WHICH_FIELD: NotUnderstood = NotUnderstood::Unclear("which is which? Name each part, and then say what it shows");

/// A value, and what the line says about where it belongs.
#[derive(Clone, Copy)]
struct Value<'a> {
    said: Said<'a>,
    text: &'a str,
    clause: usize,
    /// Its place in its field, if that was said.
    place: Option<usize>,
}

/// Values in a row, and the field that their label names.
#[derive(Default)]
struct Run<'a> {
    label: Option<usize>,
    values: Vec<Value<'a>>,
}

pub fn arrange(
    tokens: &[Said],
    grammar: &Grammar,
    earlier: &Entries,
    intent: Intent,
) -> Result<Entries, NotUnderstood> {
    let fields = &grammar.fields;
    let runs = runs(tokens, grammar)?;
    let fresh = assign(&runs, fields, &[]).map(|picks| Entries { picks, total: None });
    if earlier.is_empty() {
        return fresh;
    }
    if let Some(index) = fields.iter().zip(&earlier.picks).position(|(field, picks)| field.is_half_filled(picks.len()))
    {
        return finish_field(index, &runs, fields, earlier, intent);
    }
    let mut filled = earlier.picks.iter().positions(|picks| !picks.is_empty()).collect_vec();
    let covers = |new: &Entries, filled: &[usize]| filled.iter().all(|&index| !new.picks[index].is_empty());
    if fresh.as_ref().is_ok_and(|new| new.extends(earlier) || (intent == Intent::Correct && covers(new, &filled))) {
        return fresh;
    }
    let overlay = |new: Vec<Picks>| {
        let picks =
            new.into_iter().zip(&earlier.picks).map(|(new, old)| if new.is_empty() { old.clone() } else { new });
        Entries { picks: picks.collect(), total: None }
    };
    let last_filled = filled.pop_if(|_| intent == Intent::Correct);
    if let Ok(picks) = assign(&runs, fields, &filled) {
        return Ok(overlay(picks));
    }
    filled.extend(last_filled);
    let fresh = fresh?;
    let has_one_field = |value: &Value| fields.iter().filter(|field| field.position(value.text).is_some()).count() == 1;
    let is_placed = |run: &Run| run.label.is_some() || run.values.iter().all(has_one_field);
    // While fields are still empty, a surplus value is more likely a slip than a new value for a filled one.
    let may_restate = intent == Intent::Correct || grammar.unfilled(earlier).is_empty();
    if (may_restate && covers(&fresh, &filled)) || runs.iter().all(is_placed) {
        Ok(overlay(fresh.picks))
    } else {
        Err(WHICH_FIELD)
    }
}

/// Goes on with a field that the last line left half filled. The line has the rest of it, or says it all again.
fn finish_field(
    index: usize,
    runs: &[Run],
    fields: &[Field],
    earlier: &Entries,
    intent: Intent,
) -> Result<Entries, NotUnderstood> {
    let (field, mut entries) = (&fields[index], earlier.clone());
    let values = runs
        .iter()
        .flat_map(|run| &run.values)
        .map(|value| field.position(value.text).ok_or_else(|| value.said.unexpected()));
    let new: Picks = values.try_collect()?;
    let old = &mut entries.picks[index];
    if new.len() == *field.count.end() && (intent == Intent::Correct || old.iter().all(|pick| new.contains(pick))) {
        old.clear();
    } else if intent == Intent::Correct {
        old.pop();
    }
    old.extend(new);
    let is_elsewhere = runs.iter().any(|run| run.label.is_some_and(|label| label != index));
    if old.len() > *field.count.end() || is_elsewhere {
        Err(field.wrong_count(earlier.picks[index].len()))
    } else {
        Ok(entries)
    }
}

/// Groups the values under their labels. A label comes first, unless it ends a clause that starts with a value.
fn runs<'a>(tokens: &[Said<'a>], grammar: &Grammar) -> Result<Vec<Run<'a>>, NotUnderstood> {
    let fields = &grammar.fields;
    let label = |said: &Said| match (said.token, grammar.shape) {
        (Token::Label(index), _) => Some(index),
        (Token::Place(number) | Token::Number(number), Shape::NumberedFields) => {
            number.checked_sub(1).filter(|&index| index < fields.len())
        }
        (Token::Common(Common::Last), Shape::NumberedFields) => Some(fields.len() - 1),
        _ => None,
    };
    let (mut runs, mut place, mut repeat) = (vec![Run::default()], None, 1);
    // Two columns are numbered in reading order, so each goes up in twos.
    let mut next_in_column = None;
    let tokens = tokens
        .iter()
        .filter(|said| !matches!(said.token, Token::Name | Token::Part | Token::Common(Common::OfThem)))
        .copied()
        .collect_vec();
    let clauses = tokens.split(|said| said.is_break() || said.is(Common::And)).enumerate();
    for (clause, tokens) in clauses {
        // In `1: abcdef 2: ghijkl` the first label still waits for its values.
        let is_awaited = runs.last().is_some_and(|run| run.label.is_some() && run.values.is_empty());
        let labels_follow =
            !is_awaited && tokens.first().is_some_and(Said::is_value) && tokens.last().and_then(label).is_some();
        if labels_follow {
            // In `1 2 and 6 3 are the rings` the label reaches back over the clauses that have no label.
            runs.extend(runs.last().is_some_and(|run| run.label.is_some()).then(Run::default));
        }
        for (index, said) in tokens.iter().enumerate() {
            let run = runs.last_mut().expect("there is always a run");
            match (label(said), said.token) {
                (Some(field), _) if labels_follow && !run.values.is_empty() => {
                    let surplus = run.values.len().saturating_sub(*fields[field].count.end());
                    let values = run.values.split_off(surplus);
                    runs.extend([Run { label: Some(field), values }, Run::default()]);
                }
                (Some(field), _) if labels_follow || (run.label == Some(field) && run.values.is_empty()) => {}
                (Some(field), _) => {
                    // In `1 2 ring 3 4 light 5 6` the first pair could be the ring as well as the second.
                    let fills = |field: &Field| {
                        field.count.contains(&run.values.len())
                            && run.values.iter().all(|value| field.position(value.text).is_some())
                    };
                    let is_followed = tokens.get(index + 1).is_some_and(
                        |next| matches!(next.token, Token::Value(text) if fields[field].position(text).is_some()),
                    );
                    if index > 0
                        && run.label.is_none()
                        && fills(&fields[field])
                        && is_followed
                        && said.word.typed != "to"
                    {
                        return Err(WHICH_FIELD);
                    }
                    runs.push(Run { label: Some(field), values: Vec::new() });
                }
                (None, Token::Value(text)) => {
                    let in_column = next_in_column.as_mut().map(|next: &mut usize| std::mem::replace(next, *next + 2));
                    let value = Value { said: *said, text, clause, place: place.take().or(in_column) };
                    run.values.extend(std::iter::repeat_n(value, std::mem::replace(&mut repeat, 1)));
                }
                (None, Token::Place(number)) => place = Some(number),
                (None, Token::Common(Common::LeftColumn)) => next_in_column = Some(1),
                (None, Token::Common(Common::RightColumn)) => next_in_column = Some(2),
                (None, Token::Common(Common::Double)) => repeat = 2,
                (None, Token::Common(Common::Triple)) => repeat = 3,
                _ => return Err(said.unexpected()),
            }
        }
    }
    // Values that all have their place may come in any order.
    for run in runs.iter_mut().filter(|run| run.values.is_sorted_by_key(|value| value.place.is_some())) {
        run.values.sort_by_key(|value| value.place);
    }
    if place.is_some() || repeat > 1 { Err(WHICH_FIELD) } else { Ok(runs) }
}

/// Puts each value into a field. A value without a label goes into none of the `taken` ones.
fn assign(runs: &[Run], fields: &[Field], taken: &[usize]) -> Result<Vec<Picks>, NotUnderstood> {
    let takes = |index: usize, value: &Value| fields[index].position(value.text).is_some();
    let is_claimed =
        |index| runs.iter().any(|run| run.label == Some(index) && run.values.iter().any(|value| takes(index, value)));
    let free = (0..fields.len()).filter(|&index| !is_claimed(index) && !taken.contains(&index)).collect_vec();
    let mut placed: Vec<Vec<&Value>> = vec![Vec::new(); fields.len()];
    for run in runs {
        // Only a run that is too long for its own field goes on into the next ones.
        let own = run.label.map(|label| run.values.iter().filter(|value| takes(label, value)).count());
        let fits_own = run.label.zip(own).is_some_and(|(label, count)| count <= *fields[label].count.end());
        let later = free.iter().copied().filter(|&index| run.label != Some(index));
        let order = run.label.into_iter().chain(later).collect_vec();
        let needed: usize =
            order.iter().filter(|&&index| placed[index].is_empty()).map(|&index| fields[index].count.start()).sum();
        let has_surplus = run.values.len() > needed || order.len() == 1;
        for value in &run.values {
            let has_room = |&index: &usize| {
                let is_roomy = has_surplus || (fits_own && run.label == Some(index));
                let is_in_reach = run.label.is_none_or(|label| index >= label || !takes(label, value));
                let count = &fields[index].count;
                is_in_reach
                    && takes(index, value)
                    && placed[index].len() < *if is_roomy { count.end() } else { count.start() }
            };
            let is_repeated_flag =
                |index: usize| fields[index].is_flag && placed[index].iter().any(|old| old.text == value.text);
            if (0..fields.len()).any(is_repeated_flag) {
                continue;
            }
            let index = order.iter().copied().find(has_room).ok_or_else(|| value.said.unexpected())?;
            placed[index].push(value);
            if value.place.is_some_and(|place| place != placed[index].len() || *fields[index].count.end() == 1) {
                return Err(NotUnderstood::Unclear("would you read them in order, from the first?"));
            }
        }
    }
    check_counts(runs, fields, &placed)?;
    let picks =
        |(field, values): (&Field, Vec<&Value>)| values.iter().filter_map(|value| field.position(value.text)).collect();
    Ok(fields.iter().zip(placed).map(picks).collect())
}

/// Checks that no field is half filled, and that no clause is shared between two fields that it does not fill.
fn check_counts(runs: &[Run], fields: &[Field], placed: &[Vec<&Value>]) -> Result<(), NotUnderstood> {
    const LONG_FIELD: usize = 6;
    let has_values = placed.iter().any(|values| !values.is_empty());
    // A long field may be read out over several lines, one word for each value.
    let may_pause = |field: &Field, values: &[&Value]| {
        let are_words = values.iter().map(|value| std::ptr::from_ref(value.said.word)).all_unique();
        *field.count.start() >= LONG_FIELD && are_words && values.len() == placed.iter().map(Vec::len).sum::<usize>()
    };
    for (index, (field, values)) in fields.iter().zip(placed).enumerate() {
        let is_named = has_values && runs.iter().any(|run| run.label == Some(index));
        match values.len() {
            0 if is_named => return Err(field.missing()),
            heard if field.is_half_filled(heard) && !may_pause(field, values) => return Err(field.wrong_count(heard)),
            _ => {}
        }
    }
    for (first, second) in placed.iter().filter(|values| values.len() > 1).tuple_windows() {
        let is_labelled = |values: &[&Value]| {
            runs.iter().any(|run| {
                run.label.is_some() && run.values.first().is_some_and(|start| std::ptr::eq(start, values[0]))
            })
        };
        let (clause, all) = (second[0].clause, || first.iter().chain(second));
        let (last, word) = (first[first.len() - 1], second[0].said.word);
        let splits_clause = last.clause == clause && all().any(|value| value.clause != clause) && !is_labelled(second);
        let splits_word = std::ptr::eq(last.said.word, word) && all().any(|value| !std::ptr::eq(value.said.word, word));
        if splits_clause || splits_word {
            return Err(WHICH_FIELD);
        }
    }
    Ok(())
}
