//! Works out what a line means, from the line and the notes alone. Nothing here changes the notes.

use itertools::Itertools;

use super::{
    error::{ExpertError, MAX_TOPICS},
    notes::{Edit, Meaning, Notes, Progress, Target, Topic},
    reports::TopicReader,
};
use crate::{
    bomb::{Edgework, Role},
    bots::names::{Mention, ModuleNames},
    language::{
        Common, EdgeworkLine, Fact, Intent, NotUnderstood, Opening, Request, Word, check_length, common, is_remark,
        mentions_edgework, opening, opening_correction, read_edgework, request, skip_fillers, split,
        without_closing_question,
    },
    module_api::ModuleDef,
};

/// A line is tried in parts only if it has at most this many words.
const MAX_WORDS_IN_PARTS: usize = 150;
/// Edgework at the end of a line is found without a comma if it has at most this many words.
const MAX_EDGEWORK_WORDS: usize = 30;
/// A line is cut into at most this many parts.
const MAX_PARTS: usize = 8;
/// Words that name no module are tried on at most this many of the other open ones.
const MAX_OTHER_TOPICS: usize = 6;

type Meanings = Result<Vec<Meaning>, ExpertError>;

#[derive(Clone, Copy)]
pub struct Listener<'a> {
    pub notes: &'a Notes,
    pub names: &'a ModuleNames,
}

impl Listener<'_> {
    /// Returns all that `line` means, in order, or the question that it raises.
    pub fn understand(self, line: &str) -> Meanings {
        check_length(line)?;
        let words = split(line);
        let words = if request(&words).is_some() { &words } else { without_closing_question(&words) };
        // With two bosses, `a6, 2` is a stage for each, although 2 could be the number of the square's stage.
        if self.is_stage_for_each_boss(words)
            && let Ok(meanings) = self.in_parts(words, ExpertError::NoTopic)
        {
            return Ok(meanings);
        }
        let error = match self.part(words) {
            Ok(meanings) => return Ok(meanings),
            Err(error) => error,
        };
        match written_edgework(line) {
            Some(edgework) => Ok(vec![Meaning::Edgework(Fact::all_of(&edgework).collect())]),
            None if words.len() > MAX_WORDS_IN_PARTS => Err(error),
            None => self.in_parts(words, error).or_else(|error| self.about_only_fit(words, &error).ok_or(error)),
        }
    }

    fn is_stage_for_each_boss(self, words: &[Word]) -> bool {
        let are_apart = |next: &Word| next.follows_pause() || next.is("and");
        let is_square_and_digit = match words {
            [file, _, digit] | [file, _, _, digit] if file.letter().is_some() => {
                are_apart(&words[2]) && digit.is_digits()
            }
            [digit, file, _] | [digit, _, file, _] => {
                digit.is_digits() && are_apart(&words[1]) && file.letter().is_some()
            }
            _ => false,
        };
        is_square_and_digit && self.has_different_bosses()
    }

    /// Understands words that name no module and suit none of the open ones, if they describe only one kind in full.
    fn about_only_fit(self, words: &[Word], error: &ExpertError) -> Option<Vec<Meaning>> {
        const MIN_VALUES: usize = 4;
        let is_foreign = matches!(error, ExpertError::NoTopic | ExpertError::Words(NotUnderstood::UnknownWord(_)));
        let is_free = self.notes.topic().is_none_or(|topic| topic.is_boss() || !topic.is_open());
        if !is_foreign || !is_free || words.len() < MIN_VALUES || !self.names.find(words).is_empty() {
            return None;
        }
        let is_whole = |meanings: &Vec<Meaning>| matches!(&meanings[..], [Meaning::Module(_, Some(edit))] if edit.reports.first().is_some_and(|report| report.entries().picks.concat().len() >= MIN_VALUES));
        let regular = self.names.defs().filter(|def| def.info.role == Role::Regular);
        regular.filter_map(|def| self.about_new(def, words, false).ok().filter(is_whole)).exactly_one().ok()
    }

    /// Understands a line that has several subjects, such as `serial odd, wires red red blue blue`.
    fn in_parts(self, words: &[Word], mut error: ExpertError) -> Meanings {
        let cuts = self.cuts(words);
        let (mut notes, mut meanings, mut start) = (self.notes.clone(), Vec::new(), 0);
        while start < words.len() {
            let listener = Listener { notes: &notes, ..self };
            let ends = cuts.iter().copied().filter(|&end| end > start).chain((start > 0).then_some(words.len()));
            let tries = ends.rev().map(|end| listener.part(&words[start..end]).map(|part| (end, part)));
            let (end, part) = match tries.find_or_first(Result::is_ok) {
                Some(Ok(found)) => found,
                // Chat may lead up to the edgework, as in `let me turn it round, two batteries`.
                _ if start == 0
                    && cuts.first().is_some_and(|&end| {
                        is_remark(&words[..end])
                            && self.names.find(&words[..end]).is_empty()
                            && self.notes.topic().is_none_or(|topic| !topic.is_open() || self.notes.asked().is_some())
                    }) =>
                {
                    (cuts[0], Vec::new())
                }
                Some(Err(own)) if start > 0 && !matches!(own, ExpertError::NoTopic) => return Err(own),
                _ => return Err(error),
            };
            for meaning in part {
                // In `wires red blue blue, done` only the description is done.
                let follows_report = matches!(meanings.last(), Some(Meaning::Module(_, Some(_))));
                if !(follows_report && matches!(meaning, Meaning::Request(Request::Next | Request::Solved))) {
                    notes.apply(&meaning);
                    meanings.push(meaning);
                }
            }
            if matches!(error, ExpertError::NoTopic) {
                error = NotUnderstood::Unclear("what is the rest of that about?").into();
            }
            start = end;
        }
        let facts = meanings.iter().filter_map(|meaning| match meaning {
            Meaning::Edgework(facts) => Some(facts),
            _ => None,
        });
        Fact::check_together(&facts.flatten().copied().collect_vec())?;
        Ok(meanings)
    }

    /// Returns the places at which the subject of a line may change.
    fn cuts(self, words: &[Word]) -> Vec<usize> {
        let starts_clause =
            |&index: &usize| words[index].follows_pause() || words[index].is("and") || words[index].is("then");
        let bounds = [0].into_iter().chain((1..words.len()).filter(starts_clause)).chain([words.len()]).collect_vec();
        let clauses = bounds.windows(2).map(|pair| &words[pair[0]..pair[1]]).collect_vec();
        let is_request = |index: usize| {
            let is_outer = index == 0 || index + 1 == clauses.len();
            is_outer && request(clauses[index]).is_some_and(|request| !matches!(request, Request::Yes | Request::No))
        };
        let is_edgework = |index: usize| mentions_edgework(clauses[index]);
        let names_module = |index: usize| !self.names.find(clauses[index]).is_empty();
        // One short line may give each boss its stage, as `e4, 7` does.
        let may_be_two_stages = clauses.len() == 2 && words.len() <= 4 && self.has_different_bosses();
        let changes_subject = |&index: &usize| {
            may_be_two_stages
                || is_edgework(index - 1) != is_edgework(index)
                || is_request(index - 1)
                || is_request(index)
                || names_module(index)
        };
        let mut cuts = (1..clauses.len()).filter(changes_subject).map(|index| bounds[index]).collect_vec();
        // Without commas, a line can still start with edgework or end with it.
        let is_edgework = |words: &[Word]| mentions_edgework(words) && read_edgework(words, None).is_ok();
        cuts.extend(
            self.names.find(words).iter().map(|mention| mention.at.start).filter(|&start| is_edgework(&words[..start])),
        );
        cuts.extend(
            (words.len().saturating_sub(MAX_EDGEWORK_WORDS).max(1)..words.len())
                .find(|&start| is_edgework(&words[start..])),
        );
        cuts.into_iter().sorted().dedup().take(MAX_PARTS - 1).collect()
    }

    /// Understands words that have one subject.
    fn part(self, words: &[Word]) -> Meanings {
        let request = request(words).or_else(|| self.counted_strike(words));
        if let Some(request) =
            request.filter(|request| !matches!(request, Request::Yes | Request::No | Request::GiveUp))
        {
            return Ok(vec![Meaning::Request(request)]);
        }
        let (opening, rest) = opening(words).map_or((None, words), |(opening, rest)| (Some(opening), rest));
        let addressed = skip_fillers(if opening == Some(Opening::GoBack) { rest } else { words });
        match (opening, addressed) {
            (_, [hash, number, rest @ ..]) if hash.is("#") => return self.about_numbered(number, rest),
            (Some(Opening::Fix), _) => return self.fix(rest),
            _ => {}
        }
        let words = if matches!(opening, Some(Opening::New | Opening::GoBack)) { rest } else { words };
        let mentions = self.names.find(words);
        // Right after a module is named, its own words come first, even if another module or the edgework has them too.
        let is_named_first =
            mentions.first().is_some_and(|mention| mention.at.start == 0) || opening == Some(Opening::New);
        let awaited =
            self.notes.current.filter(|&index| self.notes.topics[index].reports.is_empty() && !is_named_first);
        if awaited.is_some()
            && !mentions_edgework(words)
            && let Ok(meanings) = self.about_unnamed(words)
        {
            return Ok(meanings);
        }
        let edgework_error = match read_edgework(words, self.notes.asked()) {
            Ok(facts) => return Ok(vec![Meaning::Edgework(facts)]),
            Err(error) => ExpertError::from(error),
        };
        let named =
            mentions.iter().map(|mention| self.about_named(mention, words, opening)).find_or_first(Result::is_ok);
        let unnamed = match named {
            // In `it opened up, I see a chess board`, the name is only a part of what is said about another module.
            Some(Ok(meanings))
                if opening.is_none()
                    && matches!(meanings[..], [Meaning::Module(Target::New { is_confirmed: false, .. }, None)]) =>
            {
                let has_more = mentions.iter().all(|mention| mention.at.len() < words.len());
                return has_more.then(|| self.about_unnamed(words).ok()).flatten().map_or(Ok(meanings), Ok);
            }
            Some(Ok(meanings)) => return Ok(meanings),
            Some(Err(error)) if opening == Some(Opening::New) => return Err(error),
            _ => self.about_unnamed(words),
        };
        let is_denial = |mention: &&Mention| is_only_denial(&mention.rest(words));
        unnamed.or_else(|unnamed_error| match (named, mentions.iter().find(is_denial)) {
            (_, Some(mention)) => Ok(vec![Meaning::Absent(mention.def.clone())]),
            _ if skip_fillers(words).is_empty() && opening != Some(Opening::New) => Ok(vec![Meaning::Nothing]),
            (Some(Err(error)), _) if awaited.is_none() => Err(error),
            _ if matches!(unnamed_error, ExpertError::WhichModule(_) | ExpertError::ReplacesOrFollows) => {
                Err(unnamed_error)
            }
            _ if self.notes.asked().is_some() || mentions_edgework(words) => Err(edgework_error),
            _ => Err(unnamed_error),
        })
    }

    /// Reads `strike two` and `second strike` as one more strike, if that is the count.
    fn counted_strike(self, words: &[Word]) -> Option<Request> {
        let count = match skip_fillers(words) {
            [strike, count] if strike.is("strike") => count.number(),
            [count, strike] if strike.is("strike") => count.ordinal(),
            _ => None,
        };
        (count? == self.notes.known.strikes + 1).then_some(Request::Strike)
    }

    fn reader(&self, index: usize) -> TopicReader<'_> {
        TopicReader { topic: &self.notes.topics[index], edgework: self.notes.known }
    }

    /// Understands the words after `#3`.
    fn about_numbered(self, number: &Word, words: &[Word]) -> Meanings {
        let index =
            number.number().and_then(|number| number.checked_sub(1)).filter(|&index| index < self.notes.topics.len());
        let index = index.ok_or_else(|| ExpertError::UnknownTopic(number.typed.clone()))?;
        let switch = Meaning::Module(Target::Topic(index), None);
        let edit = match (request(words), opening(words)) {
            _ if words.is_empty() => return Ok(vec![switch]),
            _ if words[0].is("#") => return Err(NotUnderstood::unexpected(&words[0]).into()),
            (Some(request), _) if request < Request::GiveUp => return Ok(vec![switch, Meaning::Request(request)]),
            (_, Some((Opening::Fix, rest))) => self.reader(index).fix(rest)?,
            _ => self.reader(index).add_or_correct(words)?,
        };
        Ok(vec![Meaning::Module(Target::Topic(index), with_content(edit))])
    }

    /// Understands the words after `fix`, which are about the current topic or the one that they name.
    fn fix(self, words: &[Word]) -> Meanings {
        let fix = |index: usize, words: &[Word]| {
            let edit = with_content(self.reader(index).fix(words)?)
                .ok_or(NotUnderstood::Unclear("what should it be instead?"))?;
            Ok(vec![Meaning::Module(Target::Topic(index), Some(edit))])
        };
        let named = self.names.find(words).into_iter().find(|mention| mention.at.start == 0);
        let named = named.and_then(|mention| fix(self.notes.latest_of(mention.def)?, &words[mention.at.end..]).ok());
        let result = named.map_or_else(|| fix(self.notes.current.ok_or(ExpertError::NoTopic)?, words), Ok);
        result.or_else(|error| {
            let facts = read_edgework(words, None).ok().map(|facts| vec![Meaning::Edgework(facts)]);
            facts.or_else(|| self.bosses().find_map(|boss| fix(boss, words).ok())).ok_or(error)
        })
    }

    fn bosses(&self) -> impl Iterator<Item = usize> {
        self.notes.topics.iter().positions(|topic| topic.is_boss() && topic.is_open())
    }

    fn has_different_bosses(&self) -> bool {
        !self.bosses().map(|index| &self.notes.topics[index].def.info.id).all_equal()
    }

    /// Understands words that name a module. They go on with the latest one of its kind if they can.
    fn about_named(self, mention: &Mention, words: &[Word], opening: Option<Opening>) -> Meanings {
        let (def, rest) = (mention.def, mention.rest(words));
        // This holds for `there is a chess module`, but not for the name alone or in the middle of other talk.
        let is_confirmed = !rest.is_empty() && skip_fillers(&rest).is_empty();
        let Some(index) = self.notes.latest_of(def).filter(|_| opening != Some(Opening::New)) else {
            return self.about_new(def, words, is_confirmed);
        };
        let (reader, topic) = (self.reader(index), &self.notes.topics[index]);
        let about_it = |edit| Ok(vec![Meaning::Module(Target::Topic(index), edit)]);
        if let Some(request) = request(&rest).filter(|&request| request < Request::NewBomb && request != Request::Next)
        {
            return Ok(vec![Meaning::Module(Target::Topic(index), None), Meaning::Request(request)]);
        }
        if rest.iter().any(|word| word.is("done")) && request(&rest) == Some(Request::Next) {
            return Ok(vec![Meaning::Module(Target::Topic(index), None), Meaning::Request(Request::Solved)]);
        }
        if opening == Some(Opening::GoBack) && skip_fillers(&rest).is_empty() {
            return about_it(None);
        }
        let is_waiting = topic.takes_another_report() || topic.progress == Progress::Listening;
        let continued = match (opening_correction(words), topic.reports.last()) {
            (Some(_), Some(_)) if topic.progress != Progress::Closed => Some(reader.add_or_correct(words)),
            _ if !is_waiting => None,
            (_, Some(_)) if topic.takes_another_report() => Some(reader.next_report(words, Intent::Add)),
            _ => Some(reader.add(words)),
        };
        match (continued, self.about_new(def, words, is_confirmed)) {
            (Some(Ok(edit)), _) => about_it(with_content(edit).filter(|_| !skip_fillers(&rest).is_empty())),
            (Some(Err(error)), Err(_)) => Err(error),
            (_, Ok(mut meanings)) => {
                // A needy module is described afresh each time that it wakes, and Simon Says with each new flash.
                if let [Meaning::Module(target, Some(edit))] = &mut meanings[..]
                    && let ([new], [old]) = (&edit.reports[..], &topic.reports[..])
                    && (def.info.role == Role::Needy || new.entries().extends(old.entries()))
                {
                    *target = Target::Topic(index);
                }
                Ok(meanings)
            }
            (None, Err(error)) => Err(error),
        }
    }

    fn about_new(self, def: &ModuleDef, words: &[Word], is_confirmed: bool) -> Meanings {
        if self.notes.topics.len() >= MAX_TOPICS {
            return Err(ExpertError::TooManyTopics);
        }
        let edit = TopicReader { topic: &Topic::new(def.clone()), edgework: self.notes.known }.first_reports(words)?;
        let edit = if edit.reports.is_empty() { with_content(edit) } else { Some(edit) };
        Ok(vec![Meaning::Module(Target::New { def: def.clone(), is_confirmed }, edit)])
    }

    /// Understands words that name no module. They are for the current one, for a boss, or for another open one.
    fn about_unnamed(self, words: &[Word]) -> Meanings {
        let Notes { topics, current, .. } = self.notes;
        let with_words = |edit: Result<Edit, ExpertError>| with_content(edit?).ok_or(ExpertError::NoTopic);
        let found = |index, edit| Ok(vec![Meaning::Module(Target::Topic(index), Some(edit))]);
        let which =
            |indices: [usize; 2]| Err(ExpertError::WhichModule(indices.map(|index| topics[index].label(index))));
        let own = current.map(|index| (index, with_words(self.reader(index).add_or_correct(words))));
        let is_correction = opening_correction(words).is_some();
        let next_of = |index: usize| {
            let reader = Some(self.reader(index)).filter(|_| Some(index) != *current && !is_correction)?;
            let edit = if reader.topic.takes_another_report() {
                reader.next_report(words, Intent::Add)
            } else {
                reader.add(words)
            };
            Some((index, with_words(edit).ok()?))
        };
        let fitting_bosses = self.bosses().sorted_by_key(|&index| topics[index].reports.len()).filter_map(next_of);
        let mut fitting_bosses = fitting_bosses.filter(|(_, edit)| !edit.reports.is_empty());
        let (own, boss) = match own {
            Some((index, Ok(edit))) if topics[index].is_boss() => (None, Some((index, edit))),
            own => (own, fitting_bosses.next()),
        };
        // `a six` is a square for one boss, and a digit for the other.
        if let Some((first, _)) = boss
            && self.has_different_bosses()
            && let Some((other, _)) =
                fitting_bosses.find(|(other, _)| topics[*other].def.info.id != topics[first].def.info.id)
        {
            return which([first, other]);
        }
        match (own, boss) {
            // A square is a stage of the boss, unless it is the one thing that the current module still needs.
            (Some((index, Ok(edit))), Some((boss, _)))
                if !edit.reports.is_empty() && edit.start == topics[index].reports.len() =>
            {
                which([index, boss])
            }
            (_, Some((index, edit))) | (Some((index, Ok(edit))), None) => found(index, edit),
            (own, None) => {
                let is_waiting = |topic: &&std::sync::Arc<Topic>| {
                    !topic.is_boss() && (topic.takes_another_report() || topic.progress == Progress::Listening)
                };
                let others = topics.iter().positions(|topic| is_waiting(&topic)).rev().take(MAX_OTHER_TOPICS);
                // The module at hand is left only for words that it has no use for, or once it has its advice.
                let is_busy = |&(index, ref error): &(usize, Result<Edit, ExpertError>)| {
                    let is_foreign = matches!(error, Err(ExpertError::Words(NotUnderstood::UnknownWord(_))));
                    !topics[index].is_boss() && topics[index].is_open() && !is_foreign
                };
                let mut fitting = others.filter(|_| !own.as_ref().is_some_and(is_busy)).filter_map(next_of);
                match (fitting.next(), fitting.next()) {
                    (Some((index, edit)), None) => found(index, edit),
                    (Some((first, _)), Some((second, _))) => which([first, second]),
                    _ => Err(own.and_then(|(_, result)| result.err()).unwrap_or(ExpertError::NoTopic)),
                }
            }
        }
    }
}

/// Returns `edit`, unless it comes from a line that says nothing about the module.
fn with_content(edit: Edit) -> Option<Edit> {
    let has_draft = !edit.draft.is_empty() || edit.draft.total.is_some();
    (has_draft || edit.reports.iter().any(|report| !report.entries().is_empty())).then_some(edit)
}

/// Returns whether `words` are a negation between fillers, as in `there is no … on the bomb`.
fn is_only_denial(words: &[Word]) -> bool {
    let words = skip_fillers(words);
    common(words)
        .is_some_and(|found| found.meanings == [Common::Not] && skip_fillers(&words[found.length..]).is_empty())
}

/// Reads edgework in the notation that players paste, which may have widgets that only mods have.
fn written_edgework(line: &str) -> Option<Edgework> {
    let is_named = split(line).first().is_some_and(|word| word.is("edgework"));
    (is_named || line.contains("//")).then(|| EdgeworkLine::read(line).ok())?.map(|line| line.edgework)
}
