//! Works out what an expert's line asks of the bot defuser. Nothing here changes the bot or the bomb.

use itertools::Itertools;

use super::Defuser;
use crate::{
    bomb::{Bomb, Role, Slot, Words},
    commands::{self, Command, Question, module_label},
    language::{
        Common, Gap, NotUnderstood, Opening, Request, Shape, Subject, Word, check_length, common, opening, orders_in,
        request, skip_fillers, split, subjects,
    },
    text::{list, quote},
};

#[derive(Debug, Clone, PartialEq)]
pub enum Meaning {
    /// The line is a typed command, such as `pause`, which the bot has no part in.
    Typed,
    /// The text commands for one module.
    Orders {
        slot: Slot,
        commands: Vec<String>,
    },
    /// The expert wants to hear about these things and these modules.
    Answer {
        subjects: Vec<Subject>,
        slots: Vec<Slot>,
    },
    DescribeBomb,
    AskToGiveUp,
    GiveUp,
    /// The line asks for nothing.
    Acknowledge,
}

#[derive(Debug, Clone, PartialEq, thiserror::Error)]
pub enum DefuserError {
    #[error(transparent)]
    Words(#[from] NotUnderstood),
    #[error("which module do you mean: {}?", list(.0, "or"))]
    WhichModule(Vec<String>),
    #[error("there is no module {}. Which one do you mean?", quote(.0))]
    NoSuchModule(String),
    #[error("{0} is solved. Which module is next?")]
    Solved(String),
    #[error("{0} is needy, and I look after it myself")]
    Needy(String),
}

/// The module that a line starts by naming, and the words after that.
struct Address<'a> {
    slots: Vec<Slot>,
    words: &'a [Word],
}

impl Defuser {
    /// Returns what `line` means, or the question that it raises.
    pub fn understand(&self, line: &str, bomb: &Bomb) -> Result<Meaning, DefuserError> {
        check_length(line)?;
        let typed = commands::parse(line, bomb);
        if let Ok(Command::Module { slot, line }) = &typed
            && is_command(line, *slot, bomb)
        {
            return Ok(Meaning::Orders { slot: *slot, commands: vec![line.clone()] });
        }
        let words = split(line);
        let request = request(&words);
        let is_quit = matches!(&words[..], [word] if word.is("quit") || word.is("exit"));
        match (request, &typed) {
            (Some(Request::Yes), _) if self.is_asking_to_give_up => return Ok(Meaning::GiveUp),
            (Some(Request::No), _) if self.is_asking_to_give_up => return Ok(Meaning::Acknowledge),
            _ if is_quit => return Ok(Meaning::Typed),
            (Some(Request::GiveUp), _) | (_, Ok(Command::Quit)) => return Ok(Meaning::AskToGiveUp),
            (_, Ok(Command::Look(Some(slot)))) => return Ok(describe([*slot])),
            _ => {}
        }
        let is_typed = match &typed {
            Ok(Command::Module { .. } | Command::Ask(Question::About(_) | Question::HowToHold)) | Err(_) => false,
            Ok(_) => true,
        };
        let spoken = self.spoken(line, &words, bomb);
        let has_bang = line.trim_start().starts_with('!') && !line.trim_start().starts_with("!!!");
        match spoken {
            Ok(Meaning::Orders { .. }) => spoken,
            _ if is_typed || has_bang => Ok(Meaning::Typed),
            _ => spoken,
        }
    }

    fn spoken(&self, line: &str, words: &[Word], bomb: &Bomb) -> Result<Meaning, DefuserError> {
        let (words, is_polite) = match opening(words) {
            Some((Opening::Polite, rest)) => (rest, true),
            _ => (words, false),
        };
        let address = self.address(words, bomb)?;
        let (slots, words) = address.map_or((None, words), |address| (Some(address.slots), address.words));
        let mentions = self.names.find(words);
        let mentioned = mentions.iter().flat_map(|mention| self.slots_of(&mention.def.info.id)).collect_vec();
        // `what with the question mark` names a button.
        let goes_on_asking = |next: &Word| !next.is("with") && !next.is("without");
        let is_asked = matches!(opening(words), Some((Opening::Question, [next, ..])) if goes_on_asking(next))
            // `WHAT?` is a button of Who's on First.
            || (!is_polite && matches!(words, [.., last, mark] if mark.is("?") && !last.is("what")));
        let read_order = |order: &Vec<Word>| match &slots {
            // In `2 down`, the number may be a count for the module at hand.
            Some(slots) => {
                self.order(line, order, slots, bomb).or_else(|error| self.order_with_number(line, bomb).ok_or(error))
            }
            None => self.unaddressed_order(line, order, &mentioned, bomb),
        };
        let order = (!is_asked).then(|| orders_in(words).iter().map(read_order).find_or_first(Result::is_ok)).flatten();
        let error = match order {
            Some(Ok(meaning)) => return Ok(meaning),
            Some(Err(error)) => Some(error),
            None => None,
        };
        let named = slots.unwrap_or(mentioned);
        let is_question = is_asked
            || words.last().is_some_and(|word| word.is("?"))
            || matches!(opening(words), Some((Opening::Question | Opening::Aside | Opening::GoBack, _)));
        let subjects = subjects(words);
        let rest = mentions.first().map_or(words.to_vec(), |mention| mention.rest(words));
        let request = request(&rest);
        let is_bare = skip_fillers(&rest).is_empty() || request.is_some();
        let is_noun_phrase =
            !subjects.is_empty() && skip_fillers(words).len() <= 4 && !words.iter().any(Word::is_digits);
        match error {
            // `let go` has only fillers, but it is an order that lacks its digit.
            Some(error @ DefuserError::Words(NotUnderstood::Unclear(_) | NotUnderstood::Ambiguous(_)))
                if !is_question && request.is_none() && subjects.is_empty() =>
            {
                Err(error)
            }
            Some(error) if !(is_question || is_bare || is_noun_phrase) => Err(error),
            _ if is_bare
                && !is_question
                && named.is_empty()
                && subjects.is_empty()
                && !matches!(request, Some(Request::Repeat | Request::Next)) =>
            {
                Ok(Meaning::Acknowledge)
            }
            _ => Ok(self.answer(subjects, &named, request, bomb)),
        }
    }

    /// Chooses what to say to a question about `subjects`, or about the `named` modules.
    fn answer(&self, mut subjects: Vec<Subject>, named: &[Slot], request: Option<Request>, bomb: &Bomb) -> Meaning {
        let asks_for_square = subjects.contains(&Subject::Square);
        subjects.retain(|&subject| {
            subject != Subject::Square && (named.is_empty() || !matches!(subject, Subject::Modules | Subject::Lit))
        });
        if !named.is_empty() {
            // The description has the module's number, so any of several can be taken.
            let first_unsolved = || named.iter().copied().find(|&slot| !bomb.module(slot).module.is_solved());
            return Meaning::Answer {
                subjects,
                slots: Vec::from_iter(self.choose(named, bomb).ok().or_else(first_unsolved)),
            };
        }
        if !subjects.is_empty() {
            return if subjects == [Subject::Modules] {
                Meaning::DescribeBomb
            } else {
                Meaning::Answer { subjects, slots: Vec::new() }
            };
        }
        let at_hand = self.at_hand_or_only(bomb);
        let wants_bosses = asks_for_square || request == Some(Request::Repeat);
        let bosses = self.bosses.iter().copied().filter(|&boss| wants_bosses && !bomb.module(boss).module.is_solved());
        let slots = at_hand.into_iter().chain(bosses).unique_by(|slot| slot.0).collect_vec();
        if slots.is_empty() { Meaning::DescribeBomb } else { describe(slots) }
    }

    /// Reads `3`, `module 3`, `the third module`, and the `#2 Maze:` with which the bot expert starts its advice.
    fn address<'a>(&self, words: &'a [Word], bomb: &Bomb) -> Result<Option<Address<'a>>, DefuserError> {
        let header = words.iter().rposition(|word| word.is("#")).and_then(|hash| {
            let rest = words.get(hash + 2..)?;
            let mention = self.names.find(rest).into_iter().find(|mention| mention.at.start == 0)?;
            Some(Address { slots: self.slots_of(&mention.def.info.id).collect(), words: &rest[mention.at.end..] })
        });
        // Aloud, the header is only the name. Before an order, that is also a word of other modules.
        let spoken_header = || {
            let mention = self.names.find(words).into_iter().find(|mention| mention.at.start == 0)?;
            let rest = Some(&words[mention.at.end..]).filter(|rest| rest.first().is_some_and(Word::follows_pause))?;
            let is_address =
                mention.def.info.role == Role::Boss || matches!(opening(rest), Some((Opening::Question, _)));
            is_address.then(|| Address { slots: self.slots_of(&mention.def.info.id).collect(), words: rest })
        };
        if let Some(header) = header.or_else(spoken_header) {
            return Ok(Some(header));
        }
        let is_module = |word: &Word| word.is("module") || word.is("#");
        let numbered = words.windows(2).enumerate().find_map(|(index, pair)| {
            let number =
                if is_module(&pair[0]) { pair[1].number() } else { pair[0].ordinal().filter(|_| is_module(&pair[1])) };
            Some((number.filter(|_| !pair[1].follows_pause())?, index))
        });
        let (number, rest) = match (numbered, words) {
            (Some((number, index)), _) => {
                let is_first = skip_fillers(&words[..index]).is_empty()
                    || matches!(opening(&words[..index]), Some((Opening::GoBack, _)));
                // A question can name its module anywhere, and so can an order that ends with it.
                (
                    number,
                    if is_first {
                        &words[index + 2..]
                    } else if index + 2 == words.len() {
                        &words[..index]
                    } else {
                        words
                    },
                )
            }
            (None, [first, rest @ ..])
                if rest.first().is_none_or(|next| next.gap >= Gap::Space && !next.is("point")) =>
            {
                let is_address = |number: &usize| {
                    first.typed == first.text && *number <= self.defs.len() || rest.is_empty() && *number < 100
                };
                match first.number().filter(is_address) {
                    Some(number) => (number, rest),
                    None => return Ok(None),
                }
            }
            _ => return Ok(None),
        };
        let slot = number.checked_sub(1).filter(|&slot| slot < bomb.modules().len());
        Ok(Some(Address {
            slots: vec![Slot(slot.ok_or_else(|| DefuserError::NoSuchModule(number.to_string()))?)],
            words: rest,
        }))
    }

    fn slots_of(&self, id: &str) -> impl Iterator<Item = Slot> {
        self.defs.iter().positions(move |def| def.info.id == id).map(Slot)
    }

    /// Returns the modules that are still to be solved.
    fn workable(&self, bomb: &Bomb) -> impl Iterator<Item = Slot> {
        bomb.modules()
            .filter(|(_, instance)| instance.info.role != Role::Needy && !instance.module.is_solved())
            .map(|(slot, _)| slot)
    }

    /// Returns the unsolved module at hand, or else the only one that is still to be solved.
    fn at_hand_or_only(&self, bomb: &Bomb) -> Option<Slot> {
        self.unsolved_at_hand(bomb).or_else(|| self.workable(bomb).exactly_one().ok())
    }

    /// Returns the one of `slots` that is meant: the one at hand, or the only one that is not solved.
    fn choose(&self, slots: &[Slot], bomb: &Bomb) -> Result<Slot, DefuserError> {
        let unsolved = slots.iter().copied().filter(|&slot| !bomb.module(slot).module.is_solved()).collect_vec();
        match (self.at_hand.filter(|slot| unsolved.contains(slot)), &unsolved[..]) {
            (Some(slot), _) | (None, &[slot]) => Ok(slot),
            (None, []) => Ok(slots[0]),
            _ => Err(which(&unsolved, bomb)),
        }
    }

    /// Reads `words` as an order for the one of `slots` that is meant.
    fn order(&self, line: &str, words: &[Word], slots: &[Slot], bomb: &Bomb) -> Result<Meaning, DefuserError> {
        let slot = self.choose(slots, bomb)?;
        let (def, instance) = (&self.defs[slot.0], bomb.module(slot));
        let verb = Words::new(line).peek().unwrap_or_default();
        let is_example =
            |example: &String| Words::new(example).peek().is_some_and(|known| known.eq_ignore_ascii_case(verb));
        let commands = match def.info.role {
            _ if instance.module.is_solved() => return Err(DefuserError::Solved(module_label(slot, bomb))),
            _ if def.info.commands.iter().any(is_example) && is_command(line, slot, bomb) => {
                vec![line.trim().to_owned()]
            }
            Role::Needy => return Err(DefuserError::Needy(module_label(slot, bomb))),
            _ => {
                let read = |words: &[Word]| def.speaker().read_order(instance, words, &def.vocabulary);
                read(words).or_else(|error| {
                    self.with_last_order(words, slot).and_then(|words| read(&words).ok()).ok_or(error)
                })?
            }
        };
        Ok(Meaning::Orders { slot, commands })
    }

    /// Puts the last order for `slot` in the place of a `same again` at the start of `words`.
    fn with_last_order(&self, words: &[Word], slot: Slot) -> Option<Vec<Word>> {
        let (_, commands) = self.last_order.as_ref().filter(|(last, _)| *last == slot)?;
        let words = skip_fillers(words);
        let same = common(words).filter(|found| found.meanings == [Common::Same])?;
        Some([&split(&commands.join(" ")), &words[same.length..]].concat())
    }

    fn order_with_number(&self, line: &str, bomb: &Bomb) -> Option<Meaning> {
        let slot = self.at_hand_or_only(bomb)?;
        let words = split(line);
        let takes_counts = self.defs[slot.0].speaker().order_grammar(bomb.module(slot))?.shape == Shape::Steps;
        self.order(line, &orders_in(&words)[0], &[slot], bomb).ok().filter(|_| takes_counts && words.len() > 1)
    }

    /// Reads an order for the module at hand, for one that it names, or else for the only one that it fits.
    fn unaddressed_order(
        &self,
        line: &str,
        words: &[Word],
        named: &[Slot],
        bomb: &Bomb,
    ) -> Result<Meaning, DefuserError> {
        let order = |slots: &[Slot]| self.order(line, words, slots, bomb);
        let at_hand = self.unsolved_at_hand(bomb);
        let first = match (at_hand.map(|slot| order(&[slot])), named) {
            (Some(Ok(meaning)), _) => return Ok(meaning),
            (Some(Err(error)), []) => Some(error),
            (None, []) => None,
            (_, named) => match order(named) {
                Ok(meaning) => return Ok(meaning),
                Err(error) => Some(error),
            },
        };
        // While a regular module is at hand, an order goes to another only if it has words that this one has no use for.
        let is_foreign = words.len() > 1
            && matches!(
                first,
                Some(DefuserError::Words(NotUnderstood::UnknownWord(_) | NotUnderstood::Missing { .. }))
            );
        let is_busy = !is_foreign && at_hand.is_some_and(|slot| !self.bosses.contains(&slot));
        let others = self
            .workable(bomb)
            .filter(|slot| Some(*slot) != at_hand && (!is_busy || self.bosses.contains(slot)))
            .collect_vec();
        let kinds = others.iter().copied().into_group_map_by(|slot| &self.defs[slot.0].info.id);
        let results = kinds.into_values().sorted_by_key(|slots| slots[0].0).map(|slots| (order(&slots[..1]), slots));
        let (fitting, failing): (Vec<_>, Vec<_>) = results.partition(|(result, _)| result.is_ok());
        // An order that is repeated after its module is solved must not go to the next module of that kind.
        let is_like_last =
            |slot: Slot| self.at_hand.is_some_and(|last| self.defs[last.0].info.id == self.defs[slot.0].info.id);
        match (&fitting[..], &failing[..]) {
            ([(meaning, slots)], _) if slots.len() == 1 && !is_like_last(slots[0]) => meaning.clone(),
            ([], [(error, _)]) if first.is_none() => error.clone(),
            ([], _) => Err(first.unwrap_or_else(|| which(&others, bomb))),
            _ => Err(which(&fitting.iter().flat_map(|(_, slots)| slots.clone()).collect_vec(), bomb)),
        }
    }
}

fn describe(slots: impl IntoIterator<Item = Slot>) -> Meaning {
    Meaning::Answer { subjects: Vec::new(), slots: slots.into_iter().collect() }
}

fn which(slots: &[Slot], bomb: &Bomb) -> DefuserError {
    const MAX_LISTED: usize = 8;
    let labels = slots.iter().take(MAX_LISTED).map(|&slot| module_label(slot, bomb));
    DefuserError::WhichModule(labels.chain((slots.len() > MAX_LISTED).then(|| "another".to_owned())).collect())
}

/// Returns whether `line` is a text command of the module in `slot`.
fn is_command(line: &str, slot: Slot, bomb: &Bomb) -> bool {
    bomb.module(slot).module.parse(Words::new(line), &bomb.state()).is_ok()
}
