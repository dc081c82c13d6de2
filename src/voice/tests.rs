use super::*;
use crate::{
    language::{KnownWords, respellings},
    module_api::Catalog,
};

#[test]
fn squares_serials_and_labels_are_spelled() {
    let catalog = Catalog::built_in();
    for (written, spoken) in [
        ("Heard e4. #1 Shoddy Chess: Place WP2 on b3", "heard echo 4. shoddy chess, place white pawn 2 on bravo 3."),
        ("serial QC6EA1, lit FRK", "serial quebec charlie 6 echo alpha 1, lit foxtrot romeo kilo."),
        ("Is there a rca port?", "is there a romeo charlie alpha port?"),
        ("Morse Code: Transmit on 3.505 MHz.", "morse code, transmit on 3 point 5 0 5 megahertz."),
        ("!2 Morse Code: it blinks: -.  ..", "module 2, morse code, it blinks, long short, short short."),
        ("Who's on First: Press THEIR, top left", "who's on first, press tango hotel echo india romeo, top left."),
        ("Maze: Go up, up, left, down, down, down.", "maze, go up twice, left, down 3 times."),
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

#[test]
fn only_a_clear_meaning_without_a_rival_is_acted_on() {
    let choose = |candidates: &[(&str, f32)]| {
        let all = candidates.iter().map(|&(text, score)| Candidate { text: text.to_owned(), score, weakest: score });
        let square =
            |line: &str| ["b4", "d4"].into_iter().find(|square| line.replace(' ', "").eq_ignore_ascii_case(square));
        Transcript::new(all.collect()).choose(square)
    };
    let (sure, unsure) =
        (|text: &str| Hearing::Sure(text.to_owned(), "b4"), |text: &str| Hearing::Unsure(text.to_owned()));
    assert_eq!(choose(&[("B4", -1.0), ("b 4", -1.0), ("D4", -2.5)]), sure("B4"));
    assert_eq!(choose(&[("before", -0.7), ("B4", -1.0)]), sure("B4"));
    assert_eq!(choose(&[("B, for.", -0.5)]), sure("B 4"));
    assert_eq!(choose(&[("B4", -0.5), ("D4", -1.5)]), unsure("B4"));
    assert_eq!(choose(&[("B4", -3.5)]), unsure("B4"));
    assert_eq!(choose(&[("hello", -0.1)]), Hearing::NotUnderstood("hello".to_owned()));
    assert_eq!(choose(&[("", -0.1), ("B4", -2.0)]), Hearing::Nothing);
    assert_eq!(choose(&[]), Hearing::Nothing);
}

#[test]
fn commas_inside_one_morse_letter_are_never_believed() {
    assert_eq!(respellings("Dot, dash, dot."), ["Dot dash dot"]);
}

#[test]
fn a_word_may_be_unknown_only_once_it_cannot_grow_into_a_known_one() {
    let words = KnownWords::general();
    assert_eq!([" Foxt", " Foxq", " echo 4, bra"].map(|text| words.count_unknown(text, false)), [0, 1, 0]);
    assert_eq!([" Foxt", " the luck", " E4, blues"].map(|text| words.count_unknown(text, true)), [1, 1, 0]);
}
