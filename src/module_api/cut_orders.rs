//! Reads an order that says which of several wires to cut, such as `cut all but the last` or `leave, cut, cut`.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::places::places;
use crate::{
    language::{Choices, Form, NotUnderstood, Word},
    text::join,
};

/// One thing that an order asks for.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum CutStep<T> {
    /// Cuts the wire with this number.
    Cut(usize),
    /// Does something else that the module offers, such as going to its next panel.
    Other(T),
}

#[derive(Clone, Copy, PartialEq)]
enum Verb {
    Cut,
    Leave,
}

#[derive(Clone, PartialEq)]
enum Term<T> {
    Verb(Verb),
    /// What follows gets the opposite of the verb before it.
    Except,
    /// A word such as `only` or `too`, which shows that wires without a verb are to be cut.
    Implied,
    Wires(Vec<usize>),
    /// Every wire that the order does not name.
    Rest,
    Other(T),
}

const CUT: &[&str] = &["cuts", "cutting", "gets cut"];
const LEAVE: &[&str] = &[
    "skip",
    "ignore",
    "none",
    "nothing",
    "don't",
    "dont",
    "but not",
    "and not",
    "don't cut",
    "dont cut",
    "do not cut",
    "don't touch",
    "dont touch",
    "do not touch",
    "no cut",
    "no cuts",
    "nothing to cut",
    "cut nothing",
    "cut none",
    "safe to leave",
];
const EXCEPT: &[&str] = &["but", "except for", "apart from", "other than", "besides"];
const IMPLIED: &[&str] = &["just", "too", "also", "as well", "want"];
const REST: &[&str] = &["all", "everything", "every", "both", "others", "everything else", "other ones", "remaining"];

/// Makes the form for the wires that have these `numbers`.
///
/// `names` are the module's own phrases for one or more of them. `others` are its other orders, each with its word.
pub fn cut_order_form<T: Clone + PartialEq + 'static>(
    numbers: Vec<usize>,
    names: impl IntoIterator<Item = (String, Vec<usize>)>,
    others: impl IntoIterator<Item = (&'static str, T)>,
) -> Form<Vec<CutStep<T>>> {
    let mut phrases = BTreeMap::<Vec<usize>, Vec<String>>::new();
    for (phrase, wires) in common_names(&numbers).into_iter().chain(names) {
        phrases.entry(wires).or_default().push(phrase);
    }
    let keywords = [
        ("cut", Term::Verb(Verb::Cut)),
        ("leave", Term::Verb(Verb::Leave)),
        ("except", Term::Except),
        ("only", Term::Implied),
        ("rest", Term::Rest),
    ];
    let keywords = keywords.into_iter().chain(others.into_iter().map(|(word, other)| (word, Term::Other(other))));
    let terms = (phrases.keys().map(|wires| (join(wires, " & "), Term::Wires(wires.clone()))))
        .chain(keywords.map(|(word, term)| (word.to_owned(), term)));
    let spellings = |term: &Term<T>| {
        let fixed = |phrases: &[&str]| phrases.iter().map(ToString::to_string).collect_vec();
        match term {
            Term::Verb(Verb::Cut) => fixed(CUT),
            Term::Verb(Verb::Leave) => fixed(LEAVE),
            Term::Except => fixed(EXCEPT),
            Term::Implied => fixed(IMPLIED),
            Term::Rest => {
                fixed(REST).into_iter().chain((2..=numbers.len()).map(|count| format!("other {count}"))).collect()
            }
            Term::Wires(wires) => phrases[wires].clone(),
            Term::Other(_) => Vec::new(),
        }
    };
    let terms = Choices::with_words("Wires", terms).also(spellings).several(1..=4 * numbers.len() + 4);
    terms.allowing(&["go", "press"]).rewriting(keep_as_leave).try_map(move |terms| steps(&terms, &numbers))
}

/// Rewrites `keep` and `stay`, which are fillers elsewhere. Skipping one of them here would cut the wrong wires.
fn keep_as_leave(words: &[Word]) -> Vec<Word> {
    let is_leave = |word: &Word| ["keep", "keeping", "stay", "stays", "staying"].contains(&word.text.as_str());
    words.iter().map(|word| if is_leave(word) { Word::new("leave", word.gap) } else { word.clone() }).collect()
}

/// Returns the phrases that name wires on any module: `3`, `last`, `first two` and `2 through 5`.
fn common_names(numbers: &[usize]) -> Vec<(String, Vec<usize>)> {
    let single = numbers.iter().map(|&number| (number.to_string(), number)).chain(places(numbers));
    let mut names = single.map(|(phrase, number)| (phrase, vec![number])).collect_vec();
    for count in 2..=numbers.len() {
        names.push((format!("1st {count}"), numbers[..count].to_vec()));
        names.push((format!("last {count}"), numbers[numbers.len() - count..].to_vec()));
        for run in numbers.windows(count) {
            names.extend(
                ["through", "thru", "to"].map(|word| (format!("{} {word} {}", run[0], run[count - 1]), run.to_vec())),
            );
        }
    }
    names.extend((numbers.len() > 1).then(|| (format!("all {}", numbers.len()), numbers.to_vec())));
    names
}

fn steps<T: Clone + PartialEq>(terms: &[Term<T>], numbers: &[usize]) -> Result<Vec<CutStep<T>>, NotUnderstood> {
    const WHICH: NotUnderstood = NotUnderstood::Unclear("which wires shall I cut? Name each of them once");
    let verb_of = |term: &Term<T>| if let Term::Verb(verb) = term { Some(*verb) } else { None };
    let is_object = |term: &Term<T>| matches!(term, Term::Wires(_) | Term::Rest);
    let verbs = terms.iter().filter_map(verb_of).collect_vec();
    let others = terms.iter().filter_map(|term| if let Term::Other(other) = term { Some(other.clone()) } else { None });
    let others = others.dedup().map(CutStep::Other);
    let cuts = if terms.iter().any(is_object) {
        let first_other = terms.iter().position(|term| matches!(term, Term::Other(_))).unwrap_or(terms.len());
        if terms[first_other..].iter().any(is_object) {
            return Err(NotUnderstood::Unclear("which of those comes first? Give me the cuts, and then the rest"));
        }
        if terms.len() == 1 {
            return Err(NotUnderstood::Unclear("shall I cut that, or leave it?"));
        }
        named_cuts(&terms[..first_other], numbers).ok_or(WHICH)?
    } else if verbs.len() == numbers.len() {
        // `leave, cut, cut` has a verb for each wire.
        numbers.iter().zip(verbs).filter(|&(_, verb)| verb == Verb::Cut).map(|(&number, _)| number).collect()
    } else if verbs.contains(&Verb::Cut) {
        return Err(WHICH);
    } else {
        Vec::new()
    };
    let steps = cuts.into_iter().map(CutStep::Cut).chain(others).collect_vec();
    if steps.is_empty() { Err(NotUnderstood::Unclear("I have cut nothing. What shall I do next?")) } else { Ok(steps) }
}

/// Gives each wire in `terms` its verb, and returns those to cut. Returns `None` if the order contradicts itself.
fn named_cuts<T>(terms: &[Term<T>], numbers: &[usize]) -> Option<Vec<usize>> {
    let mut terms = terms.iter().filter(|term| !matches!(term, Term::Implied)).collect_vec();
    if let [.., rest @ Term::Rest, leave @ Term::Verb(Verb::Leave)] = &mut terms[..] {
        std::mem::swap(rest, leave);
    }
    // In `1 cut, 2 leave` each verb follows its wires.
    let is_reversed = matches!(terms[..], [Term::Wires(_) | Term::Rest, .., Term::Verb(_)]);
    if is_reversed {
        terms.reverse();
    }
    let (mut verb, mut rest, mut named) = (Verb::Cut, None, Vec::new());
    for (index, term) in terms.iter().enumerate() {
        match term {
            Term::Verb(Verb::Cut) if !matches!(terms.get(index + 1), Some(Term::Wires(_) | Term::Rest)) => return None,
            Term::Verb(said) => verb = *said,
            Term::Except if is_reversed => return None,
            Term::Except => verb = if verb == Verb::Cut { Verb::Leave } else { Verb::Cut },
            Term::Wires(wires) if wires == numbers && wires.len() > 1 => rest = Some(verb),
            Term::Wires(wires) => named.extend(wires.iter().map(|&number| (number, verb))),
            Term::Rest if rest.replace(verb).is_some_and(|earlier| earlier != verb) => return None,
            Term::Rest | Term::Implied | Term::Other(_) => {}
        }
    }
    named.dedup();
    let verb_for = |number: usize| named.iter().find(|&&(other, _)| other == number).map(|&(_, verb)| verb).or(rest);
    // `cut all of the red one` and `cut every second wire` do not mean all the wires.
    let narrows_rest = terms.windows(2).any(|pair| matches!(pair, [Term::Rest, Term::Wires(_)]));
    (named.iter().map(|&(number, _)| number).all_unique() && !narrows_rest)
        .then(|| numbers.iter().copied().filter(|&number| verb_for(number) == Some(Verb::Cut)).collect())
}
