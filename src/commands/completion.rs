//! Tab completion for commands.

use itertools::Itertools;
use strum::VariantArray;

use super::parse::Keyword;
use crate::bomb::Bomb;

/// Lists the beginnings of the commands that make sense on `bomb`.
pub fn completions(bomb: &Bomb) -> Vec<String> {
    let keywords = Keyword::VARIANTS
        .iter()
        .filter(|&&keyword| !matches!(keyword, Keyword::Hold | Keyword::Claim))
        .map(Keyword::to_string);
    let of_modules = bomb.modules().flat_map(|(slot, instance)| {
        let verbs = instance.info.commands.iter().filter_map(|command| command.split(' ').next());
        verbs.chain(["help"]).map(move |verb| format!("{slot} {verb}"))
    });
    keywords.chain(of_modules).dedup().collect()
}

/// Returns the `completions` that continue what has been typed, each with a space after it.
pub fn complete(typed: &str, completions: &[String]) -> Vec<String> {
    let start = typed.trim_start_matches(['!', ' ']);
    let (prefix, start) = (&typed[..typed.len() - start.len()], start.to_lowercase());
    completions.iter().filter(|line| line.starts_with(&start)).map(|line| format!("{prefix}{line} ")).collect()
}
