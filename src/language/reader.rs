//! Reads a line with a form. It tries every way to read the words, and asks if more than one makes sense.

use itertools::Itertools;

use super::{
    english::{Common, Marker, marker},
    error::NotUnderstood,
    field::{Entries, Grammar, Intent, Shape},
    form::Form,
    readings::{Reading, readings, resolve},
    remarks::{clauses, is_harmless, is_question, is_remark},
    shapes,
    tokens::{Lexicon, Said, Token},
    vocabulary::Vocabulary,
    words::{Gap, Word},
};

/// A line more likely has a filler that looks like a value than it stops in the middle of a field.
const COST_OF_HALF_A_FIELD: usize = 2;

/// What is known before a line is read.
#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub vocabulary: &'a Vocabulary,
    /// What earlier lines have said of the same form.
    pub earlier: &'a Entries,
    pub intent: Intent,
}

/// What a line means in one form.
#[derive(Debug, Clone, PartialEq)]
pub struct Understood {
    /// All that has now been said of the form.
    pub entries: Entries,
    /// The stage that the line named, as in `stage 3 is e4`.
    pub stage: Option<usize>,
    /// Whether the entries fill the form.
    pub is_whole: bool,
}

/// Rules out a reading. This and [`Agree`] are trait objects, so that the reader is compiled once and not for each form.
type Check<'a> = &'a dyn Fn(&Understood) -> Result<(), NotUnderstood>;
/// Returns whether two readings mean the same.
type Agree<'a> = &'a dyn Fn(&Understood, &Understood) -> bool;

impl<T> Form<T> {
    /// Reads one line that must fill the whole form.
    pub fn read_whole(&self, words: &[Word], vocabulary: &Vocabulary) -> Result<T, NotUnderstood>
    where
        T: PartialEq,
    {
        let context = Context { vocabulary, earlier: &Entries::default(), intent: Intent::Add };
        let value = |understood: &Understood| match self.grammar.unfilled(&understood.entries).first() {
            Some(field) => Err(field.missing()),
            None => (self.decode)(&understood.entries.picks),
        };
        value(&self.grammar.best(words, context, &|one| value(one).map(drop), &|a, b| value(a).ok() == value(b).ok())?)
    }

    /// Reads a line that may fill the form in part. `check` rules out whole readings whose value is impossible.
    pub fn read(
        &self,
        words: &[Word],
        context: Context,
        check: impl Fn(&Understood, T) -> Result<(), NotUnderstood>,
    ) -> Result<Understood, NotUnderstood> {
        let check = |one: &Understood| self.value_of(&one.entries)?.map_or(Ok(()), |value| check(one, value));
        self.grammar.best(words, context, &check, &|a, b| a.entries.picks == b.entries.picks && a.stage == b.stage)
    }

    /// Returns the value of `entries`, or `None` if they do not fill the form.
    pub fn value_of(&self, entries: &Entries) -> Result<Option<T>, NotUnderstood> {
        self.grammar.unfilled(entries).is_empty().then(|| (self.decode)(&entries.picks)).transpose()
    }
}

impl Grammar {
    /// Reads the whole line, or else the line without its chat.
    fn best(&self, words: &[Word], context: Context, check: Check, agree: Agree) -> Result<Understood, NotUnderstood> {
        let rewritten = self.rewrite.map(|rewrite| rewrite(words));
        let (words, lexicon) = (rewritten.as_deref().unwrap_or(words), Lexicon::new(self, context.vocabulary));
        self.likeliest(&lexicon, words, context, check, agree).or_else(|error| {
            // If something is still missing, what was left out may have been about just that.
            let is_safe = |understood: &Understood| understood.is_whole || understood.entries.is_empty();
            let read = |shorter: &Vec<Word>| {
                let result =
                    (shorter.len() < words.len()).then(|| self.likeliest(&lexicon, shorter, context, check, agree));
                result?.ok().filter(is_safe)
            };
            let plain = self.without_remarks(&lexicon, &without_comparisons(&lexicon, words));
            let bare = || {
                self.takes_descriptions
                    .then(|| clauses(&plain).flat_map(|clause| without_unknown_words(&lexicon, clause)).collect())
            };
            read(&plain).or_else(|| read(&bare()?).filter(|understood| understood.is_whole)).ok_or(error)
        })
    }

    /// Removes each harmless clause that has an unknown word and no value.
    fn without_remarks(&self, lexicon: &Lexicon, words: &[Word]) -> Vec<Word> {
        let first = self.fields.first();
        let is_open_ended = matches!(self.shape, Shape::Items(_))
            || first.is_some_and(|field| field.count.end() - field.count.start() > 1 || field.is_optional);
        let clauses = Vec::from_iter(clauses(words));
        let first_value = clauses.iter().position(|clause| lexicon.has_value(clause));
        let has_run = |clause: &[Word]| lexicon.spans(clause).is_ok() && !is_question(clause);
        let has_only_foreign_words = |clause: &[Word]| {
            let unlisted = lexicon.unlisted_words(clause);
            !unlisted.is_empty() && (is_question(clause) || !unlisted.iter().any(|word| lexicon.is_in_vocabulary(word)))
        };
        let is_chat = |index: usize, clause: &[Word]| match first_value {
            _ if lexicon.has_value(clause) || !has_only_foreign_words(clause) => false,
            // A line that only names the module may describe its looks in any words.
            None => {
                let may_be_letters = has_run(clause) && (clauses.len() == 1 || !is_remark(clause));
                words.len() > 2 && is_harmless(clause) && !may_be_letters
            }
            // After the start of a list of any length, a clause could be one more entry.
            Some(first) => is_remark(clause) && (index < first || !is_open_ended || is_question(clause)),
        };
        clauses
            .iter()
            .enumerate()
            .filter(|&(index, clause)| !is_chat(index, clause))
            .flat_map(|(_, clause)| clause.to_vec())
            .collect()
    }

    /// Returns the likeliest reading that passes `check`. Two equally likely ones must `agree`.
    fn likeliest(
        &self,
        lexicon: &Lexicon,
        words: &[Word],
        context: Context,
        check: Check,
        agree: Agree,
    ) -> Result<Understood, NotUnderstood> {
        let spans = lexicon.spans(words)?;
        let (mut found, mut first_error) = (Vec::<(usize, Understood)>::new(), None);
        for cost in 0.. {
            if found.iter().any(|&(found_at, _)| found_at < cost) {
                break;
            }
            let Some(readings) = readings(&spans, cost)? else { break };
            for candidate in readings.into_iter().flat_map(|tokens| self.candidates(tokens, context)) {
                match candidate.and_then(|(extra, understood)| check(&understood).map(|()| (cost + extra, understood)))
                {
                    Ok(candidate) => found.push(candidate),
                    Err(error) => _ = first_error.get_or_insert(error),
                }
            }
        }
        let lowest = found.iter().map(|&(cost, _)| cost).min();
        found.retain(|&(cost, _)| Some(cost) == lowest);
        // `a a` is two letters if that fills the form, although it could be two fillers that say nothing.
        let has_whole = found.iter().any(|(_, understood)| understood.is_whole && !understood.entries.is_empty());
        let mut best =
            found.into_iter().map(|(_, understood)| understood).filter(|one| !has_whole || !one.entries.is_empty());
        let first = best.next().ok_or_else(|| first_error.unwrap_or(NotUnderstood::Unclear("what do you see?")))?;
        match best.find(|other| !agree(&first, other)) {
            Some(other) => Err(NotUnderstood::Ambiguous([first, other].map(|one| self.write(&one.entries)))),
            None => Ok(first),
        }
    }

    /// Returns each meaning that one row of tokens could have, with its cost, and each reason why it has none.
    fn candidates<'a>(
        &'a self,
        tokens: Vec<Said<'a>>,
        context: Context,
    ) -> Vec<Result<(usize, Understood), NotUnderstood>> {
        if self.needs_verb && tokens.iter().any(Said::is_value) && !tokens.iter().any(|said| said.token == Token::Verb)
        {
            return vec![Err(NotUnderstood::Unclear("what shall I do with it?"))];
        }
        let tokens = without_first_as_adverb(tokens);
        let readings = match resolve(tokens, self) {
            Ok(readings) => readings,
            Err(error) => return vec![Err(error)],
        };
        let once_each = readings.iter().filter(|_| self.takes_descriptions).filter_map(without_repeats).collect_vec();
        let mut candidates = Vec::new();
        for mut reading in readings.into_iter().chain(once_each) {
            reading.tokens.retain(|said| said.token != Token::Verb && !said.is(Common::Stage));
            let (stage, results) = match take_stage(&mut reading.tokens, self.shape) {
                Ok(stage) => (stage, shapes::arrange(&reading.tokens, self, context.earlier, context.intent)),
                Err(error) => (None, vec![Err(error)]),
            };
            candidates.extend(results.into_iter().map(|entries| {
                let entries = entries?;
                let mut fields = self.fields.iter().zip(&entries.picks);
                let is_cut_short = !matches!(self.shape, Shape::Items(_))
                    && fields.any(|(field, picks)| field.is_half_filled(picks.len()));
                Ok((
                    reading.cost + if is_cut_short { COST_OF_HALF_A_FIELD } else { 0 },
                    Understood { is_whole: self.unfilled(&entries).is_empty(), entries, stage },
                ))
            }));
        }
        candidates
    }
}

/// Removes each comparison that has an unknown word, as in `right, like the opposite of left`.
fn without_comparisons(lexicon: &Lexicon, words: &[Word]) -> Vec<Word> {
    let kept = clauses(words).flat_map(|clause| {
        let is_comparison = |&start: &usize| {
            marker(&clause[start..]) == Some(Marker::Comparison) && !lexicon.unlisted_words(&clause[start..]).is_empty()
        };
        &clause[..(0..clause.len()).find(is_comparison).unwrap_or(clause.len())]
    });
    kept.cloned().collect()
}

/// Removes each word of a clause that has no meaning in the form, unless it could deny, reorder or limit the others. In a
/// clause without a value such a word describes no value, and so it stays.
fn without_unknown_words(lexicon: &Lexicon, mut words: &[Word]) -> Vec<Word> {
    if !lexicon.has_value(words) {
        return words.to_vec();
    }
    let (mut kept, mut skipped_gap) = (Vec::new(), Gap::None);
    while let [first, ..] = words {
        // Without its first letters, a word that is spelled wrongly could become another, as `i o u r` would be `u r`.
        let is_spelled = matches!(words, [a, b, ..] if a.letter().is_some() && b.letter().is_some());
        let length = lexicon.phrase_length(words).or((is_spelled || !is_harmless(&words[..1])).then_some(1));
        skipped_gap = skipped_gap.max(first.gap);
        if let Some(length) = length {
            kept.push(Word { gap: std::mem::replace(&mut skipped_gap, Gap::None), ..first.clone() });
            kept.extend_from_slice(&words[1..length]);
        }
        words = &words[length.unwrap_or(1)..];
    }
    kept
}

/// Returns `reading` without each value that only repeats the one before it, or `None` if there is no such value.
fn without_repeats<'a>(reading: &Reading<'a>) -> Option<Reading<'a>> {
    let mut tokens = Vec::<Said>::new();
    for &said in &reading.tokens {
        if !said.is_value() || tokens.iter().rfind(|old| !old.is_break()).is_none_or(|last| last.token != said.token) {
            tokens.push(said);
        }
    }
    (tokens.len() < reading.tokens.len()).then_some(Reading { tokens, cost: reading.cost + 1 })
}

/// Removes the numbers of stages from `tokens`, and returns the stage of the first value.
fn take_stage(tokens: &mut Vec<Said>, shape: Shape) -> Result<Option<usize>, NotUnderstood> {
    let number = |said: &Said| match said.token {
        Token::Stage(number) => Some(number),
        Token::Number(number) | Token::Place(number) if shape == Shape::Stages => Some(number),
        _ => None,
    };
    // In `e4 is stage 3` the number comes after its value.
    let mut stages_before = 0;
    let is_single = tokens.iter().filter(|said| said.is_value()).count() == 1;
    let mut first = None;
    for said in tokens.iter() {
        stages_before += usize::from(shape == Shape::Stages && !is_single && said.is_value());
        if let Some(number) = number(said) {
            let start = number.checked_sub(stages_before).ok_or_else(|| said.unexpected())?;
            if *first.get_or_insert(start) != start {
                return Err(NotUnderstood::Unclear("would you give the stages one at a time, or in order?"));
            }
        }
    }
    tokens.retain(|said| number(said).is_none());
    Ok(first)
}

/// Removes the `first` of `first, cut 3`, `cut 3 first` and `wires first`, which is not the first wire.
fn without_first_as_adverb(mut tokens: Vec<Said>) -> Vec<Said> {
    let is_adverb = |&index: &usize| {
        let (before, after) = (&tokens[..index], &tokens[index + 1..]);
        let precedes_verb = after.iter().find(|said| !said.is_break()).is_some_and(|said| said.token == Token::Verb);
        let follows_object = matches!(before, [.., verb, object] if verb.token == Token::Verb && object.is_value())
            || matches!(before, [name] if name.token == Token::Name);
        let is_one_word = !matches!(tokens[index].token, Token::Value(text) if text.contains(' '));
        let is_only_value = tokens[index].is_value() && !before.iter().chain(after).any(Said::is_value);
        tokens[index].word.typed == "first"
            && is_one_word
            && !is_only_value
            && ((before.is_empty() && precedes_verb) || (follows_object && after.first().is_none_or(Said::is_break)))
    };
    if let Some(index) = (0..tokens.len()).find(is_adverb) {
        tokens.remove(index);
    }
    tokens
}
