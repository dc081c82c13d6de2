use super::*;
use crate::{
    language::{KnownWords, respellings, split},
    module_api::Catalog,
};

#[test]
fn squares_serials_and_labels_are_spelled() {
    let catalog = Catalog::built_in();
    for (written, spoken) in [
        ("Heard e4. #1 Shoddy Chess: Place WP2 on b3", "heard echo 4. shoddy chess, place white pawn 2 on bravo 3."),
        ("serial QC6EA1, lit FRK", "serial quebec, charlie, 6, echo, alpha, 1, lit foxtrot romeo kilo."),
        ("Is there a rca port?", "is there a romeo charlie alpha port?"),
        ("Morse Code: Transmit on 3.505 MHz.", "morse code, transmit on 3 point 5 0 5 megahertz."),
        ("!2 Morse Code: it blinks: -.  ..", "module 2, morse code, it blinks, long short, short twice."),
        ("Who's on First: Press THEIR, top left", "who's on first, press tango hotel echo india romeo, top left."),
        ("Maze: Go up, up, left, down, down, down.", "maze, go up twice, then left, down 3 times."),
        ("Shoddy Chess: the number is 80, stage 12", "shoddy chess, the number is 8 0, stage 12."),
        ("Password: The word is WRITE.", "password, the word is whiskey romeo india tango echo."),
        ("Password: letters uqcwog", "password, letters uniform quebec charlie whiskey oscar golf."),
    ] {
        assert_eq!(pronounce(written, &catalog), spoken);
    }
}

#[test]
fn any_text_can_be_pronounced() {
    let catalog = Catalog::built_in();
    crate::testing::check("(Password|Maze|Shoddy Chess)?[ ,.:#!*é日a-cA-C0-9/-]{0,30}", |line| {
        let spoken = Dictation::new(&line, &catalog).into_groups().concat();
        assert!(spoken.iter().all(|sentence| sentence.contains(char::is_alphanumeric)), "{spoken:?}");
    });
}

#[test]
fn a_board_is_dictated_in_groups_that_wait_for_next() {
    let reply =
        "#1 Shoddy Chess: Place WP1 on a3, WP2 on b3, BQ on c8, BN1 on c6, WB2 on g2, BP7 on g6. Then press a king.";
    let mut dictation = Dictation::new(reply, &Catalog::built_in());
    let first = ["shoddy chess, place white pawn 1 on alpha 3, white pawn 2 on bravo 3.", "say next."];
    assert_eq!(dictation.current(), first);
    assert!(dictation.follow("Say again?"));
    assert_eq!(dictation.current(), first);
    assert!(dictation.follow("Okay, next.") && dictation.current()[0].starts_with("black queen on charlie 8"));
    assert!(dictation.follow("next"));
    assert_eq!(dictation.current(), ["black pawn 7 on golf 6.", "then press a king."]);
    assert!(!dictation.follow("next"));

    let mut interrupted = Dictation::new(reply, &Catalog::built_in());
    assert!(!interrupted.follow("strike") && !interrupted.follow("next"));
}

fn square(line: &str) -> Option<&'static str> {
    let standard = String::from_iter(split(line).into_iter().map(|word| word.text));
    ["b4", "d4", "b4b4"].into_iter().find(|square| standard == *square)
}

#[test]
fn only_a_clear_meaning_without_a_rival_is_acted_on() {
    let choose = |candidates: &[(&str, f32)]| Transcript::of(candidates).choose(square);
    let (sure, unsure) =
        (|text: &str| Hearing::Sure(text.to_owned(), "b4"), |text: &str| Hearing::Unsure(text.to_owned()));
    assert_eq!(choose(&[("B4", -1.0), ("b 4", -1.0), ("D4", -2.5)]), sure("B4"));
    assert_eq!(choose(&[("before", -0.7), ("B4", -1.0)]), sure("B4"));
    assert_eq!(choose(&[("B, for.", -0.5)]), sure("B, 4."));
    assert_eq!(choose(&[("B4.", -0.5), ("B4. B4.", -1.5)]), sure("B4."));
    assert_eq!(choose(&[("B4. B4.", -0.5), ("B4.", -1.5)]), unsure("B4. B4."));
    assert_eq!(choose(&[("B4", -0.5), ("D4", -1.5)]), unsure("B4"));
    assert_eq!(choose(&[("B4", -3.5)]), unsure("B4"));
    let doubtful = Transcript::of(&[("This is the B4.", -3.5)]).choose(|_| Some("b4"));
    assert_eq!(doubtful, unsure("This is the B4."));
    assert_eq!(choose(&[("hello", -0.1)]), Hearing::NotUnderstood("hello".to_owned()));
    assert_eq!(choose(&[("", -0.1), ("B4", -2.0)]), Hearing::Nothing);
    assert_eq!(choose(&[]), Hearing::Nothing);
}

#[test]
fn in_noise_a_single_letter_needs_more_certainty_than_a_nato_word() {
    let (letters, words) = ([("B4", -0.5), ("D4", -3.5)], [("Bravo 4", -0.5), ("Delta 4", -3.5)]);
    let choose = |candidates: &[(&str, f32)], is_noisy| Transcript::of(candidates).in_noise(is_noisy).choose(square);
    assert_eq!(choose(&letters, false), Hearing::Sure("B4".to_owned(), "b4"));
    assert_eq!(choose(&letters, true), Hearing::LetterInNoise);
    assert_eq!(choose(&words, true), Hearing::Sure("Bravo 4".to_owned(), "b4"));
}

#[test]
fn commas_inside_one_morse_letter_or_beside_a_count_are_never_believed() {
    assert_eq!(respellings("Left, twice up."), ["Left twice up"]);
    assert_eq!(respellings("Dot, dash, dot."), ["Dot dash dot"]);
}

#[test]
fn for_is_tried_as_a_number_first_unless_a_noun_follows() {
    let first = |heard| respellings(heard).swap_remove(0);
    let heard = ["Cut for in 6.", "Cut 2, for, six.", "Hotel for.", "The rules for wires."];
    assert_eq!(heard.map(first), ["Cut 4 in 6.", "Cut 2, 4, six.", "Hotel 4.", "The rules for wires."]);
}

#[test]
fn words_that_sound_alike_are_tried_in_each_others_place() {
    for (heard, meant) in [
        ("Play alpha to 2 bravo 32, charlie 1.", "Play alpha 2 to bravo 3 to charlie 1"),
        ("Kilo to move 12, white to play.", "Kilo 2 move 12 white to play"),
        ("Buttons, no, yes, what?", "Buttons no yes what"),
        ("Engines kilo 9 in delta 0.", "Engines kilo 9 and delta 0"),
    ] {
        assert!(respellings(heard).contains(&meant.to_owned()), "{:?}", respellings(heard));
    }
}

#[test]
fn a_word_may_be_unknown_only_once_it_cannot_grow_into_a_known_one() {
    let words = KnownWords::general();
    assert_eq!([" Foxt", " Foxq", " echo 4, bra"].map(|text| words.count_unknown(text, false)), [0, 1, 0]);
    assert_eq!([" Foxt", " the luck", " E4, blues"].map(|text| words.count_unknown(text, true)), [1, 1, 0]);
}
