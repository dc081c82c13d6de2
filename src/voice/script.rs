//! Turns what a bot writes into sentences to speak, and a long list into groups that wait for "next".

use std::collections::VecDeque;

use itertools::Itertools;

use crate::{
    language::{self, Request, end_sentence, request, split},
    module_api::Catalog,
};

/// A bot starts with this word when it says back what it heard.
pub const SAID_BACK: &str = "Heard";
/// A sentence with more words or more items than these is dictated.
const MAX_WORDS_AT_ONCE: usize = 24;
const MAX_ITEMS_AT_ONCE: usize = 11;
const MAX_GROUP_WORDS: usize = 19;
const MAX_GROUP_ITEMS: usize = 4;
const ASK_FOR_NEXT: &str = "say next.";

/// Returns `line` in the words in which it is spoken.
pub fn pronounce(line: &str, catalog: &Catalog) -> String {
    let named = catalog.defs().filter(|def| line.contains(&def.info.name));
    let mut spoken = language::pronounce(line, &named.map(|def| &*def.vocabulary).collect_vec());
    end_sentence(&mut spoken);
    spoken
}

/// What a bot still has to say of its last reply.
#[derive(Default)]
pub struct Dictation {
    /// The sentences of each group. The first group has been said.
    groups: VecDeque<Vec<String>>,
}

impl Dictation {
    pub fn new(reply: &str, catalog: &Catalog) -> Self {
        let mut groups = vec![Vec::new()];
        for line in reply.lines().map(|line| pronounce(line, catalog)) {
            for sentence in line.split_inclusive(['.', '?', '!']).map(str::trim) {
                let is_long = (word_count(sentence) > MAX_WORDS_AT_ONCE
                    || sentence.split(',').count() > MAX_ITEMS_AT_ONCE)
                    && !is_said_back(sentence);
                let parts = if is_long { in_groups(sentence) } else { vec![sentence.to_owned()] };
                for (index, part) in parts.into_iter().filter(|part| part.contains(char::is_alphanumeric)).enumerate() {
                    groups.extend((index > 0).then(Vec::new));
                    groups.last_mut().expect("there is a first group").push(part);
                }
            }
        }
        Self { groups: groups.into() }
    }

    /// Returns the sentences to say now.
    pub fn current(&self) -> Vec<String> {
        let cue = (self.groups.len() > 1).then(|| ASK_FOR_NEXT.to_owned());
        self.groups.front().into_iter().flatten().cloned().chain(cue).collect()
    }

    /// Returns the sentences of each group.
    pub fn into_groups(self) -> Vec<Vec<String>> {
        self.groups.into()
    }

    /// Takes the listener's line. Returns whether it asks for the next group or for this one again; any other ends the dictation.
    pub fn follow(&mut self, line: &str) -> bool {
        match request(&split(line)).filter(|_| self.groups.len() > 1) {
            Some(Request::Next | Request::Yes) => _ = self.groups.pop_front(),
            Some(Request::Repeat) => {}
            _ => self.groups.clear(),
        }
        !self.groups.is_empty()
    }
}

/// Returns whether a spoken `sentence` only says back what the bot heard.
pub fn is_said_back(sentence: &str) -> bool {
    sentence.starts_with(&SAID_BACK.to_lowercase())
}

fn word_count(text: &str) -> usize {
    text.split(' ').count()
}

fn in_groups(sentence: &str) -> Vec<String> {
    let mut groups = Vec::<Vec<&str>>::new();
    for item in sentence.trim_end_matches('.').split(", ") {
        let has_room = |group: &&mut Vec<&str>| {
            let words = group.iter().chain([&item]).map(|item| word_count(item)).sum::<usize>();
            group.len() < MAX_GROUP_ITEMS && words <= MAX_GROUP_WORDS
        };
        match groups.last_mut().filter(has_room) {
            Some(group) => group.push(item),
            None => groups.push(vec![item]),
        }
    }
    groups.into_iter().map(|group| group.join(", ") + ".").collect()
}
