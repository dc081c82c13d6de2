//! Arranges the tokens of a line into the entries of a form. Each [`Shape`] has its own rules for that.

mod fields;
mod items;
mod list;

use super::{
    english::Common,
    error::NotUnderstood,
    field::{Entries, Grammar, Intent, Shape},
    tokens::{Said, Token},
};

/// Returns each way to arrange `tokens`, or the reason why that way fails. The likeliest comes first.
pub fn arrange(
    tokens: &[Said],
    grammar: &Grammar,
    earlier: &Entries,
    intent: Intent,
) -> Vec<Result<Entries, NotUnderstood>> {
    // A line without a value says nothing, and does not say the earlier ones again.
    let earlier = if tokens.iter().any(Said::is_value) { earlier } else { &Entries::default() };
    match grammar.shape {
        Shape::Fields | Shape::NumberedFields => vec![fields::arrange(tokens, grammar, earlier, intent)],
        Shape::List | Shape::Steps | Shape::Stages => list::arrange(tokens, grammar, earlier, intent),
        Shape::Items(max) => vec![items::arrange(tokens, grammar, max, earlier, intent)],
    }
}

/// Returns the length that `tokens` give for a list, as in `4 wires` or `six of them`, and the other tokens.
fn take_total<'a>(tokens: &[Said<'a>]) -> (Option<usize>, Vec<Said<'a>>) {
    let mut rest = tokens.to_vec();
    let first_value = tokens.iter().position(Said::is_value).unwrap_or(tokens.len());
    let total = tokens.windows(2).enumerate().find_map(|(index, pair)| match (pair[0].token, pair[1].token) {
        (Token::Number(total), Token::Name | Token::Common(Common::OfThem)) => {
            // In `red, two of them` the number counts only the red ones.
            (index < first_value || pair[1].token == Token::Name).then_some((index, total))
        }
        // In `4 wires from the left` the plural starts the title of a field.
        (Token::Number(total), Token::Label(_)) if index < first_value && pair[1].word.typed.ends_with('s') => {
            Some((index, total))
        }
        _ => None,
    });
    if let Some((index, _)) = total {
        rest.drain(index..index + 2);
    }
    rest.retain(|said| !matches!(said.token, Token::Name | Token::Part | Token::Label(_)));
    (total.map(|(_, total)| total), rest)
}
