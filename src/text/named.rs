//! Enums that are written as words. They are read in any letter case, and a typo gets a suggestion.

use super::format::{list, quote};

/// A word that is not one of those allowed in its place.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{} is not {wanted}; {advice}", quote(.word))]
pub struct UnknownWord {
    word: String,
    wanted: &'static str,
    advice: String,
}

impl UnknownWord {
    /// Creates the error, with a suggestion from `known`. `wanted` completes "… is not", as in `a colour`.
    pub fn new(word: &str, wanted: &'static str, known: impl IntoIterator<Item = impl ToString>) -> Self {
        const MIN_SIMILARITY: f64 = 0.8;
        let known: Vec<String> = known.into_iter().map(|name| name.to_string()).collect();
        let typed = word.to_lowercase();
        let nearest = (known.iter())
            .map(|name| (strsim::jaro_winkler(&typed, &name.to_lowercase()), name))
            .filter(|(similarity, _)| *similarity >= MIN_SIMILARITY)
            .max_by(|a, b| a.0.total_cmp(&b.0));
        let advice = match nearest {
            Some((_, name)) => format!("did you mean {name}?"),
            None => format!("use {}", list(&known, "or")),
        };
        Self::with_advice(word, wanted, advice)
    }

    pub fn word(&self) -> &str {
        &self.word
    }

    /// Creates the error for a kind of word that has too many valid forms to list.
    pub fn with_advice(word: &str, wanted: &'static str, advice: impl Into<String>) -> Self {
        Self { word: word.to_owned(), wanted, advice: advice.into() }
    }
}

/// An enum whose every value has a name. Declare one with [`named_enum`].
pub trait Named: Copy + Into<&'static str> + 'static {
    const ALL: &'static [Self];

    fn name(self) -> &'static str {
        self.into()
    }
}

/// Declares an enum that parses from, prints as and serialises as its names.
macro_rules! named_enum {
    (
        $(#[$meta:meta])*
        pub enum $type:ident as $wanted:literal { $($(#[$doc:meta])* $variant:ident = $name:literal),+ $(,)? }
    ) => {
        $(#[$meta])*
        #[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(strum::Display, strum::IntoStaticStr, serde_with::SerializeDisplay, serde_with::DeserializeFromStr)]
        pub enum $type { $($(#[$doc])* #[strum(to_string = $name)] $variant),+ }

        impl $crate::text::Named for $type {
            const ALL: &'static [Self] = &[$(Self::$variant),+];
        }

        impl std::str::FromStr for $type {
            type Err = $crate::text::UnknownWord;
            fn from_str(word: &str) -> Result<Self, Self::Err> {
                use $crate::text::Named;
                let found = Self::ALL.iter().find(|value| value.name().eq_ignore_ascii_case(word.trim()));
                found.copied().ok_or_else(|| Self::Err::new(word, $wanted, Self::ALL))
            }
        }
    };
}
pub(crate) use named_enum;
