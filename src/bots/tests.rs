use proptest::{collection::vec, sample::select};

use super::*;
use crate::{module_api::Catalog, testing::check};

#[track_caller]
fn converse(exchanges: &[(&str, &str)]) {
    let mut expert = Expert::new(Catalog::built_in());
    for (line, expected) in exchanges {
        let said = expert.hear(line).say;
        assert!(said.contains(expected), "{line}: {said}");
    }
}

#[test]
fn the_expert_asks_only_for_the_edgework_that_it_needs() {
    converse(&[
        ("wires blue, white, blue", "Cut wire 2"),
        ("wires red red blue blue", "What is the serial number?"),
        ("AB3CD", "is not a serial number"),
        ("ab3 cd5", "Cut wire 2, which is red"),
        ("button", "Tell me: colour; word."),
        ("button: it is red and says detonate", "How many batteries"),
        ("1", "Hold it"),
        ("blue", "shows a 4"),
        ("complicated wires blue lamp", "Which ports"),
        ("serial", "cut none"),
    ]);
}

#[test]
fn a_wrong_description_gives_a_wrong_answer_and_anything_told_can_be_corrected() {
    converse(&[
        ("serial AB3CD5", "Noted"),
        ("wires red red blue blue", "Cut wire 2"),
        ("serial AB3CD4", "Cut wire 2, which is red"),
        ("fix yellow blue black yellow", "Cut wire 1"),
        ("memory 1 4 3 2 1", "Press the 3, in position 2"),
        ("2 1 2 3 4", "position 2"),
        ("fix 1 4 4 3 2 1", "position 4"),
        ("strike", "Tell me: display"),
        ("#1", "Cut wire 1"),
        ("recap", "serial AB3CD4, batteries ?, lit ?, ports ?, strikes 1"),
    ]);
}

#[test]
fn the_expert_follows_shoddy_chess_between_other_modules_and_doubts_a_misheard_square() {
    converse(&[
        ("shoddy chess 43", "Read me each square"),
        ("wires blue white blue", "Cut wire 2"),
        ("hotel 4", "Stage 1 is noted"),
        ("a6", "Stage 2"),
        ("d4", "Perhaps stage 3 is e4, not d4"),
        ("fix 3 e4", "Stage 3"),
        ("board", "Place WP8 on h4, WP5 on e4, BP1 on a6. Then press a king."),
    ]);
}

#[test]
fn nothing_said_to_the_expert_panics_it_or_reaches_the_terminal_raw() {
    let words = "new fix undo strike strikes #1 #2 #0 serial AB3CD5 batteries lit ports none edgework recap wires button memory \
                 shoddy maze knob simon password morse sequence wire lousy chess keypad red blue a b e 0 1 2 3 4 43 e4 h4 ? board \
                 11111111111111111111 abcdef .- lamp : ; é \u{1b}";
    let catalog = Catalog::built_in();
    check(vec(vec(select(words.split(' ').collect::<Vec<_>>()), 0..8), 0..40), |lines| {
        let mut expert = Expert::new(catalog.clone());
        for words in lines {
            assert!(!expert.hear(&words.join(" ")).say.contains('\u{1b}'));
        }
        expert.sheets();
    });
}
