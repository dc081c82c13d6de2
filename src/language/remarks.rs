//! Finds the clauses of a line that are only chat, such as `let me turn it round` and `what do I press?`.

use super::{
    edgework::mentions_edgework,
    english::{Common, Opening, common, is_sensitive, opening},
    words::Word,
};

/// A shorter clause with an unknown word is more likely a value that the bot does not know.
const MIN_REMARK_WORDS: usize = 3;

/// Splits `words` at their commas and full stops.
pub fn clauses(words: &[Word]) -> impl Iterator<Item = &[Word]> {
    words.chunk_by(|_, next| !next.follows_pause())
}

pub fn is_question(words: &[Word]) -> bool {
    matches!(opening(words), Some((Opening::Question | Opening::Polite, _)))
}

/// Returns whether nothing in `clause` could deny, reorder, limit or add to the rest of its line.
pub fn is_harmless(clause: &[Word]) -> bool {
    let is_risky = |index: usize| {
        let is_structure = |meaning: &Common| matches!(meaning, Common::Not | Common::Or | Common::Restart);
        is_sensitive(&clause[index..])
            || clause[index].is_color()
            || common(&clause[index..]).is_some_and(|found| found.meanings.iter().any(is_structure))
    };
    !(0..clause.len()).any(is_risky) && !mentions_edgework(clause)
}

/// Returns whether `clause` is a harmless sentence without any number.
pub fn is_remark(clause: &[Word]) -> bool {
    let has_number = clause.iter().any(|word| word.is_digits() || word.ordinal().is_some());
    clause.len() >= MIN_REMARK_WORDS && !has_number && is_harmless(clause)
}
