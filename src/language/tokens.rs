//! Gives each word of a line its possible meanings in one form.

use itertools::Itertools;

use super::{
    english::{Common, ENGLISH, common},
    error::NotUnderstood,
    field::Grammar,
    phrases::{Found, PhraseTable, Phrases},
    vocabulary::Vocabulary,
    words::{Gap, Word, first_as_typed, split},
};
use crate::text::UnknownWord;

/// After these words, `one` is more likely a pronoun than a number. So it is after an ordinal or a colour.
const BEFORE_PRONOUN: [&str; 13] = [
    "the",
    "this",
    "that",
    "last",
    "top",
    "bottom",
    "middle",
    "other",
    "another",
    "striped",
    "leftmost",
    "rightmost",
    "whichever",
];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Token<'a> {
    /// The word of a choice, which several fields may have.
    Value(&'a str),
    /// The label of the field with this index.
    Label(usize),
    Verb,
    /// The module's name, or its parts in the plural.
    Name,
    /// One of the module's parts.
    Part,
    Number(usize),
    /// A place in a list, counted from 1.
    Place(usize),
    Stage(usize),
    /// A comma or the end of a sentence.
    Pause(Gap),
    Common(Common),
}

/// A token, and the word that it came from.
#[derive(Debug, Clone, Copy)]
pub struct Said<'a> {
    pub token: Token<'a>,
    pub word: &'a Word,
}

impl Said<'_> {
    pub fn is(&self, common: Common) -> bool {
        self.token == Token::Common(common)
    }

    pub fn is_value(&self) -> bool {
        matches!(self.token, Token::Value(_))
    }

    /// Returns whether a new clause starts after this.
    pub fn is_break(&self) -> bool {
        matches!(self.token, Token::Pause(_) | Token::Common(Common::Then))
    }

    pub fn unexpected(&self) -> NotUnderstood {
        NotUnderstood::unexpected(self.word)
    }
}

impl Found<Token<'_>> {
    fn has_value(&self) -> bool {
        self.meanings.iter().any(|token| matches!(token, Token::Value(_)))
    }
}

/// One way to read a word or a phrase.
#[derive(Clone)]
pub struct Sense<'a> {
    pub tokens: Vec<Token<'a>>,
    /// Whether this is taken only if the line makes no sense otherwise.
    pub is_unlikely: bool,
}

/// A word or a phrase of the line, with each way to read it.
pub struct Span<'a> {
    pub word: &'a Word,
    pub senses: Vec<Sense<'a>>,
}

fn likely(tokens: Vec<Token>) -> Sense {
    Sense { tokens, is_unlikely: false }
}

fn unlikely(tokens: Vec<Token>) -> Sense {
    Sense { tokens, is_unlikely: true }
}

/// The phrases of one form and its module.
pub struct Lexicon<'a> {
    grammar: &'a Grammar,
    table: PhraseTable<Token<'a>>,
    vocabulary: &'a Vocabulary,
}

impl<'a> Lexicon<'a> {
    pub fn new(grammar: &'a Grammar, vocabulary: &'a Vocabulary) -> Self {
        let mut table = PhraseTable::default();
        for (index, field) in grammar.fields.iter().enumerate() {
            if field.label.is_some() || (!field.is_flag && grammar.fields.len() > 1) {
                field.label.iter().chain([&field.title]).for_each(|label| table.add(split(label), Token::Label(index)));
            }
            // Fields often share their choices, as the wheels of a password do.
            if grammar.fields[..index].iter().all(|earlier| earlier.choices != field.choices) {
                for choice in &field.choices {
                    for phrase in choice.spellings.iter().chain([&choice.word]) {
                        table.add(split(phrase), Token::Value(&choice.word));
                    }
                }
            }
        }
        grammar.verbs.iter().for_each(|verb| table.add(split(verb), Token::Verb));
        let synonyms = vocabulary.words.iter().chain(&ENGLISH.words).map(|(word, phrases)| (split(word), phrases));
        // `1st` always stands for a place, because `first` may be a value.
        let is_place = |word: &Word| word.ordinal().is_some() && word.typed.starts_with(|c: char| c.is_ascii_digit());
        let own_meanings = |key: &[Word]| if key.iter().all(is_place) { Vec::new() } else { table.meanings(key) };
        let mut general = Vec::new();
        for (own, word, phrases) in synonyms.map(|(word, phrases)| (own_meanings(&word), word, phrases)).collect_vec() {
            own.iter().for_each(|meaning| table.add_all(phrases, meaning));
            general.extend(
                general_meanings(&word).into_iter().filter(|_| own.is_empty()).map(|meaning| (phrases, meaning)),
            );
        }
        let titles = Phrases(grammar.fields.iter().map(|field| split(&field.title)).collect());
        general.extend([
            (&titles, Token::Name),
            (&vocabulary.parts, Token::Part),
            (&vocabulary.names, Token::Name),
            (&vocabulary.ignore, Token::Common(Common::Filler)),
        ]);
        // A phrase that is a value, a label or a verb of this form means nothing else.
        for (phrases, meaning) in general {
            for phrase in &phrases.0 {
                if table.meanings(phrase).is_empty() {
                    table.add(phrase.clone(), meaning);
                }
            }
        }
        Self { grammar, table, vocabulary }
    }

    /// Splits `words` into spans. A word without any meaning is an error.
    pub fn spans(&self, words: &'a [Word]) -> Result<Vec<Span<'a>>, NotUnderstood> {
        let (mut spans, mut index) = (Vec::new(), 0);
        while let Some(word) = words.get(index) {
            if index > 0 && word.follows_pause() {
                spans.push(Span { word, senses: vec![likely(vec![Token::Pause(word.gap)])] });
            }
            let (length, mut senses) = self.senses(&words[index..]).ok_or_else(|| self.unknown(words, index))?;
            let previous = index.checked_sub(1).map(|index| &words[index]).filter(|_| !word.follows_pause());
            let is_pronoun = word.typed == "one" && previous.is_some() && ends_in_description(&words[..index]);
            if length == 1 && (is_pronoun || is_article(previous, &words[index..])) {
                senses = vec![likely(Vec::new())];
            } else if word.typed == "one" && length == 1 && previous.is_some_and(comes_before_pronoun) {
                senses = senses.into_iter().map(|sense| unlikely(sense.tokens)).chain([likely(Vec::new())]).collect();
            } else if word.typed == "one" && length == 1 && previous.is_some_and(|word| !word.is_digits()) {
                senses.push(unlikely(Vec::new()));
            }
            // In `light, sorry, no light` the `no` belongs to the feature, and not to the apology.
            if length > 1 && words[index + length - 1].is("no") && self.starts_with_flag(&words[index + length..]) {
                senses = vec![likely([Common::Correction, Common::Not].map(Token::Common).into())];
            }
            // In `the screen says THERE`, the word after the label is a filler although it could be a value.
            let follows_label = spans.last().is_some_and(|span: &Span| {
                span.senses.iter().any(|sense| matches!(sense.tokens[..], [Token::Label(_)]))
            });
            let precedes_value = words.get(index + length).is_some_and(|next| {
                let found = self.table.find_spelled(&words[index + length..]);
                !next.follows_pause() && found.is_some_and(|found| found.has_value())
            });
            if follows_label
                && precedes_value
                && senses.iter().any(|sense| sense.is_unlikely && sense.tokens == [Token::Common(Common::Filler)])
            {
                senses.iter_mut().for_each(|sense| sense.is_unlikely ^= true);
            }
            // An order often starts with `okay` or `right` and a comma, although those are buttons and a direction too.
            let is_opener = index == 0
                && length == 1
                && (word.is("okay") || word.is("ok") || word.is("right"))
                && !self.grammar.verbs.is_empty();
            let precedes_verb = || {
                (1..words.len().min(4)).any(|start| {
                    self.table.find(&words[start..]).is_some_and(|found| found.meanings.contains(&Token::Verb))
                })
            };
            if is_opener
                && senses.iter().any(|sense| matches!(sense.tokens[..], [Token::Value(_)]))
                && (precedes_verb() || !word.is("right"))
            {
                senses = senses.into_iter().map(|sense| likely(sense.tokens)).chain([likely(Vec::new())]).collect();
            }
            // A dash after the module's name may be punctuation. Anywhere else, Morse code is never a filler.
            if word.is_morse()
                && !spans.iter().all(|span| matches!(span.senses[0].tokens[..], [] | [Token::Name | Token::Pause(_)]))
            {
                senses.retain(|sense| !sense.is_unlikely);
            }
            for sense in &mut senses {
                sense.tokens.retain(|&token| token != Token::Common(Common::Filler));
            }
            senses.sort_by_key(|sense| sense.is_unlikely);
            senses.dedup_by(|a, b| a.tokens == b.tokens);
            spans.push(Span { word, senses });
            index += length;
        }
        Ok(spans)
    }

    /// Returns whether `words` go on without a pause with a feature that is there or not, such as a star.
    fn starts_with_flag(&self, words: &[Word]) -> bool {
        let is_flag = |token: &Token| {
            self.grammar.fields.iter().any(|field| field.is_flag && *token == Token::Value(&field.choices[0].word))
        };
        self.table.find(words).is_some_and(|found| !words[0].follows_pause() && found.meanings.iter().any(is_flag))
    }

    /// Returns whether `clause` has a word that the form takes as a value. A run of letters does not count.
    pub fn has_value(&self, clause: &[Word]) -> bool {
        let is_value = |index: usize| {
            let is_filler = !clause[index].is_morse()
                && common(&clause[index..]).is_some_and(|found| found.meanings == [Common::Filler]);
            !is_filler && self.table.find(&clause[index..]).is_some_and(|found| found.has_value())
        };
        (0..clause.len()).any(is_value)
    }

    /// Returns the words of `clause` that are in no table.
    pub fn unlisted_words<'w>(&self, mut clause: &'w [Word]) -> Vec<&'w Word> {
        let mut unlisted = Vec::new();
        while let Some(first) = clause.first() {
            let length =
                self.table.find(clause).map(|found| found.length).max(common(clause).map(|found| found.length));
            unlisted.extend(length.is_none().then_some(first));
            clause = &clause[length.unwrap_or(1)..];
        }
        unlisted
    }

    /// Returns the length of the phrase that `words` start with, or `None` if their first word has no meaning.
    pub fn phrase_length(&self, words: &[Word]) -> Option<usize> {
        self.senses(words).map(|(length, _)| length)
    }

    /// Returns whether the module has a use for `word` in any of its forms.
    pub fn is_in_vocabulary(&self, word: &Word) -> bool {
        let is_word = |phrase: &Vec<Word>| matches!(&phrase[..], [only] if only.text == word.text);
        self.vocabulary.words.iter().any(|(key, phrases)| *key == word.text || phrases.0.iter().any(is_word))
    }

    /// Returns the length of the phrase that `words` start with, and the ways to read it.
    fn senses(&self, words: &[Word]) -> Option<(usize, Vec<Sense<'a>>)> {
        let each = |meanings: Vec<Token<'a>>, sense: fn(Vec<Token<'a>>) -> Sense<'a>| {
            meanings.into_iter().map(|token| sense(vec![token])).collect_vec()
        };
        // Where letters are values, as on the wheels of a password, `o r` is two of them and not the word `or`.
        let spelled =
            self.table.find_spelled(words).filter(|found| found.has_value() || self.value(&words[0]).is_none());
        let own =
            spelled.or_else(|| self.table.find(words)).filter(|_| !(words[0].is("?") && words[0].gap == Gap::None));
        let general = common(words).map(|Found { length, meanings }| Found {
            length,
            meanings: meanings.into_iter().map(Token::Common).collect_vec(),
        });
        let (length, mut senses) = match (own, general) {
            (Some(own), Some(general)) if own.length == general.length => {
                let is_value = own.meanings.iter().any(|token| !matches!(token, Token::Common(_) | Token::Place(_)));
                let mut senses = each(own.meanings, likely);
                senses.extend(each(general.meanings, unlikely).into_iter().filter(|_| is_value));
                (own.length, senses)
            }
            (own, general) => match [own, general].into_iter().flatten().max_by_key(|found| found.length) {
                Some(found) => (found.length, each(found.meanings, likely)),
                None => (1, vec![likely(self.unlisted(&words[0])?)]),
            },
        };
        // `no wait` is also two buttons of Who's on First.
        if length > 1
            && !senses.iter().any(|sense| matches!(sense.tokens[..], [Token::Value(_)]))
            && let Some(values) = words[..length].iter().map(|word| self.value(word)).collect()
        {
            senses.iter_mut().for_each(|sense| sense.is_unlikely = true);
            senses.push(likely(values));
        }
        Some(self.with_number(words, length, &senses).unwrap_or((length, senses)))
    }

    /// Reads `stage 3`, `third stage` and `wire 3` as one token, where the first `length` words have `senses`.
    fn with_number(&self, words: &[Word], length: usize, senses: &[Sense<'a>]) -> Option<(usize, Vec<Sense<'a>>)> {
        let next = words.get(length).filter(|word| !word.follows_pause())?;
        let alone = |token| self.value(next).map(|value| vec![token, value]).or_else(|| self.characters(next));
        match (&senses[0].tokens[..], next.number()) {
            (&[Token::Common(Common::Stage)], Some(number)) => {
                let apart = alone(Token::Common(Common::Stage)).map(unlikely);
                Some((length + 1, [likely(vec![Token::Stage(number)])].into_iter().chain(apart).collect()))
            }
            // In an order, the number of a part is a value.
            (&[Token::Part], Some(number)) if self.grammar.verbs.is_empty() => {
                let apart = alone(Token::Part).map(likely);
                Some((length + 1, [likely(vec![Token::Place(number)])].into_iter().chain(apart).collect()))
            }
            (&[Token::Place(number)], None) => {
                let meanings =
                    [self.table.meanings(std::slice::from_ref(next)), general_meanings(std::slice::from_ref(next))];
                let is_stage = meanings.concat().first() == Some(&Token::Common(Common::Stage));
                is_stage.then(|| (length + 1, vec![likely(vec![Token::Stage(number)])]))
            }
            _ => None,
        }
    }

    fn value(&self, word: &Word) -> Option<Token<'a>> {
        self.table.meanings(std::slice::from_ref(word)).into_iter().find(|token| matches!(token, Token::Value(_)))
    }

    /// Reads a word such as `rgb` or `43` as one value for each of its characters.
    fn characters(&self, word: &Word) -> Option<Vec<Token<'a>>> {
        word.text.chars().map(|c| self.value(&Word::new(&c.to_string(), Gap::None))).collect()
    }

    /// Reads a word that no table has: a plural, a run of values, a number or an ordinal.
    fn unlisted(&self, word: &Word) -> Option<Vec<Token<'a>>> {
        const MIN_SINGULAR_LENGTH: usize = 3;
        let singular = |ending| word.typed.strip_suffix(ending).filter(|stem| stem.len() >= MIN_SINGULAR_LENGTH);
        let plural = ["s", "es"].into_iter().find_map(|ending| {
            let found = self.table.meanings(&[Word::new(singular(ending)?, word.gap)]);
            found.first().map(|&token| if token == Token::Part { Token::Name } else { token })
        });
        let single = |token| vec![token];
        let place = word.ordinal().map(Token::Place).or(plural).map(single);
        place.or_else(|| self.characters(word)).or_else(|| word.number().map(Token::Number).map(single))
    }

    fn unknown(&self, words: &[Word], index: usize) -> NotUnderstood {
        const MAX_LISTED_CHOICES: usize = 12;
        let start = words[..=index].iter().rposition(|word| word.gap != Gap::None).unwrap_or(0);
        let typed = first_as_typed(&words[start..]);
        let choices = self.grammar.fields.iter().flat_map(|field| &field.choices).map(|choice| &choice.word);
        let choices = choices.unique().collect_vec();
        let is_near = |choice: &&&String| strsim::jaro_winkler(&typed, &choice.to_lowercase()) >= 0.85;
        let advice = match choices.iter().find(is_near) {
            Some(choice) => format!("did you mean {choice}?"),
            None if choices.len() <= MAX_LISTED_CHOICES => format!("is it {}?", crate::text::list(choices, "or")),
            None => "would you say it another way?".to_owned(),
        };
        UnknownWord::with_advice(&typed, "a word that I know here", advice).into()
    }
}

/// Returns what `words` mean in any form.
fn general_meanings<'a>(words: &[Word]) -> Vec<Token<'a>> {
    let place = if let [word] = words { word.ordinal().map(Token::Place) } else { None };
    let found = common(words).filter(|found| found.length == words.len());
    place.into_iter().chain(found.into_iter().flat_map(|found| found.meanings).map(Token::Common)).collect()
}

fn comes_before_pronoun(word: &Word) -> bool {
    word.ordinal().is_some() || word.is_color() || BEFORE_PRONOUN.contains(&word.text.as_str())
}

/// Returns whether `words` end in a description such as `the curly` or `the odd looking`, after which `one` is no number.
fn ends_in_description(words: &[Word]) -> bool {
    match words {
        [.., last] if last.is("looking") || last.is("shaped") => true,
        [.., article, last] => {
            article.is("the")
                && last.typed.ends_with(['y', 'e'])
                && !last.is_digits()
                && !last.is("wire")
                && !last.is("key")
        }
        _ => false,
    }
}

/// Returns whether `words` start with an `a` that cannot be the letter, as in `and a blue wire`.
fn is_article(previous: Option<&Word>, words: &[Word]) -> bool {
    let starts_phrase = previous.is_none_or(|word| word.is("and") || word.is("then"));
    matches!(words, [a, noun, ..] if a.typed == "a" && starts_phrase && noun.gap == Gap::Space && noun.text.len() > 2)
}
