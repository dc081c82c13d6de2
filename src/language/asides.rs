//! Removes the parts of a line that ask for nothing: an expert's reasons, and a defuser's closing question.

use super::{
    english::{Marker, Opening, marker, opening_here, skip_fillers},
    words::{Gap, Word},
};

/// Returns the ways to take an expert's line as an order, likeliest first.
///
/// In `it flashes red, so press blue` the reason has a colour too, so it has to go before the order is read.
pub fn orders_in(words: &[Word]) -> Vec<Vec<Word>> {
    let words = without_asides(words);
    let verb = (0..words.len()).find(|&index| is(Marker::Order, &words[index..]));
    // In `okay now press middle` the first word is no button, and in `for red press blue` the first colour is a reason.
    let is_case = |verb: usize| {
        let start = words[..verb].iter().position(|word| word.is("for"));
        start.is_some_and(|start| {
            skip_fillers(&words[..start]).is_empty() && !words[start..verb].iter().any(|word| word.is("then"))
        })
    };
    let is_only_order = |verb: usize| {
        !(verb + 1..words.len()).any(|index| is(Marker::Order, &words[index..]) || words[index].is("for"))
    };
    if let Some(verb) = verb.filter(|&verb| is_case(verb) && is_only_order(verb)) {
        return vec![words[verb..].to_vec(), words];
    }
    let is_after_opener =
        |&verb: &usize| skip_fillers(&words[..verb]).is_empty() && words[..verb].iter().any(|word| word.is("now"));
    if let Some(verb) = verb.filter(is_after_opener) {
        return vec![words[verb..].to_vec(), words];
    }
    let is_conclusion =
        |&index: &usize| is(Marker::Conclusion, &words[index..]) && !skip_fillers(&words[..index]).is_empty();
    let conclusion = (0..verb.unwrap_or(words.len())).rfind(is_conclusion);
    let Some(conclusion) = conclusion.filter(|&end| !(0..end).any(|index| is(Marker::Condition, &words[index..])))
    else {
        return vec![words];
    };
    // In `so red, then press blue` the order starts before its verb.
    let from_verb = verb.filter(|&verb| !words[verb - 1].is("then") && !words[verb - 1].is("and"));
    let from_verb = from_verb.map(|verb| words[verb..].to_vec());
    from_verb.into_iter().chain([words.clone(), words[conclusion + 1..].to_vec()]).collect()
}

/// Removes each aside, such as `tell me the colour` or `because it is odd`. It ends with its sentence, at a `then`, or
/// at a clause that starts with an order.
fn without_asides(words: &[Word]) -> Vec<Word> {
    let mut is_aside = false;
    let is_kept = |&(index, word): &(usize, &Word)| {
        let rest = &words[index..];
        let starts = matches!(opening_here(rest), Some((Opening::Aside, _))) || is(Marker::Reason, rest);
        let ends = word.gap == Gap::Stop || word.is("then") || (word.follows_pause() && is(Marker::Order, rest));
        is_aside = starts || (is_aside && !ends);
        !is_aside
    };
    words.iter().enumerate().filter(is_kept).map(|(_, word)| word.clone()).collect()
}

/// Removes a question such as `which do I cut?` from the end of a description.
pub fn without_closing_question(words: &[Word]) -> &[Word] {
    const MAX_QUESTION_WORDS: usize = 8;
    let last_clause = words.iter().rposition(Word::follows_pause).unwrap_or(0);
    let first = last_clause.max(words.len().saturating_sub(MAX_QUESTION_WORDS));
    let start = (first..words.len()).find(|&index| is(Marker::ClosingQuestion, &words[index..]));
    start.filter(|&start| !skip_fillers(&words[..start]).is_empty()).map_or(words, |start| &words[..start])
}

fn is(wanted: Marker, words: &[Word]) -> bool {
    marker(words) == Some(wanted)
}
