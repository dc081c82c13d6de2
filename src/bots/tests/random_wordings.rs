//! Random bombs in random words: the advice is right or there is a question, and never wrong advice.

use super::wordings::Speaker;
use crate::{
    bomb::Slot,
    bots::Expert,
    mission::{Mission, Roster},
    module_api::{Catalog, KnownEdgework},
    random::Seed,
};

const MODULES: [&str; 11] = [
    "wires",
    "button",
    "keypad",
    "simon-says",
    "memory",
    "morse-code",
    "complicated-wires",
    "wire-sequence",
    "maze",
    "password",
    "chess",
];
const SEEDS: u64 = 100;
const FILLERS: [&str; 7] = ["uh", "um", "er", "like", "okay", "you know", "I think"];
/// These add nothing that is true, but a bot cannot know that. None has six different letters, as a wheel does.
const NOISE: [&str; 10] =
    ["banana", "maybe", "not", "or", "excepting", "beneath", "roughly", "purple", "whatever", "no"];

/// Describes many bombs with `extras` thrown in, and returns the conversations in which the expert had to ask.
fn questioned(extras: &[&str]) -> Vec<Vec<String>> {
    let (catalog, mut questioned) = (Catalog::built_in(), Vec::new());
    for (id, seed) in MODULES.into_iter().flat_map(|id| (0..SEEDS).map(move |seed| (id, seed))) {
        let def = catalog.find(id).unwrap();
        let bomb = Mission::of(Roster::listed([def.clone()])).plan(Seed(seed)).build();
        let solution = def.solution_commands(bomb.module(Slot(0)), KnownEdgework::of(bomb.edgework())).unwrap();
        let mut speaker = Speaker::new(Seed(seed).stream(id, 1));
        let mut lines = speaker.edgework(bomb.edgework());
        let start = lines.len();
        lines.extend(speaker.module(id, &def.seen(bomb.module(Slot(0))).unwrap(), solution[0] == "hold"));
        // A stray `no` or `not` in the edgework makes another true sentence, so noise goes into the module's lines.
        let first = if extras == NOISE { start } else { 0 };
        if !extras.is_empty() {
            let index = first + speaker.rng.below(lines.len() - first);
            let turns_a_feature = |word: &&str| id == "complicated-wires" && ["no", "not", "or"].contains(word);
            lines[index] = speaker
                .insert(&lines[index], &Vec::from_iter(extras.iter().copied().filter(|word| !turns_a_feature(word))));
        }
        let mut expert = Expert::new(&catalog);
        let replies = Vec::from_iter(lines.iter().map(|line| expert.hear(line)).take_while(|reply| reply.understood));
        let is_right = |command| solution.contains(command);
        assert!(replies.iter().flat_map(|reply| &reply.commands).all(is_right), "{lines:#?} {replies:#?} {solution:?}");
        if replies.len() < lines.len() || replies.last().unwrap().commands.last() != solution.last() {
            questioned.push(lines);
        }
    }
    questioned
}

#[test]
fn nine_in_ten_wordings_are_understood_at_first_try_with_or_without_fillers() {
    for extras in [&[][..], &FILLERS] {
        let questioned = questioned(extras);
        assert!(10 * questioned.len() <= MODULES.len() * SEEDS as usize, "{questioned:#?}");
    }
}

#[test]
fn a_stray_word_never_leads_to_wrong_advice() {
    assert!(!questioned(&NOISE).is_empty());
}
