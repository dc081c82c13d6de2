use itertools::Itertools;
use proptest::{collection::vec, sample::select};

use super::*;
use crate::{
    bomb::{IndicatorLabel, Port},
    language::{EdgeworkQuestion, MAX_LINE_CHARS},
    testing::check,
};

/// Asserts that every line is understood, and that the last one has this short form and these commands.
#[track_caller]
fn assert_rows(rows: &[(&str, &str, &str)]) {
    for &(conversation, heard, commands) in rows {
        let replies = replies(conversation);
        assert!(replies.iter().all(|reply| reply.understood), "{conversation}: {replies:#?}");
        let last = replies.last().unwrap();
        assert_eq!((last.heard.as_str(), last.commands.join("; ").as_str()), (heard, commands), "{conversation}");
    }
}

#[test]
fn edgework_is_read_as_it_is_said_and_later_facts_add_to_earlier_ones() {
    for (conversation, known) in [
        ("no parallel port", "serial ?, batteries ?, lit ?, ports no parallel ?"),
        ("lit FRK, no CAR", "serial ?, batteries ?, lit FRK, ports ?"),
        ("CAR *FRK", "serial ?, batteries ?, lit FRK, ports ?"),
        ("FRK is unlit", "serial ?, batteries ?, lit no FRK ?, ports ?"),
        ("lit FRK ; lit BOB", "serial ?, batteries ?, lit BOB FRK, ports ?"),
        ("lit FRK and BOB ; BOB is off", "serial ?, batteries ?, lit FRK, ports ?"),
        ("SND, freak and b o b are lit, CAR is not", "serial ?, batteries ?, lit SND BOB FRK, ports ?"),
        ("lit FRK and CAR is unlit", "serial ?, batteries ?, lit FRK, ports ?"),
        ("lit FRK, no wait, CAR", "serial ?, batteries ?, lit CAR, ports ?"),
        ("batteries 3, serial AB1CD3, lit FRK, ports parallel", "serial AB1CD3, batteries 3, lit FRK, ports parallel"),
        ("1 holder, 2 batteries", "serial ?, batteries 2, lit ?, ports ?"),
        ("two AA batteries and a D", "serial ?, batteries 3, lit ?, ports ?"),
        ("3 in 2, no vowel, odd, no indicators", "serial odd, no vowel, batteries 3, lit none, ports ?"),
        ("more than two batteries, it ends in eight", "serial even, at least 3 batteries, lit ?, ports ?"),
        ("a serial port and PS/2 but no parallel", "serial ?, batteries ?, lit ?, ports no parallel serial ps2 ?"),
        ("ports none on 0 plates", "serial ?, batteries ?, lit ?, ports none"),
        ("serial five oh three double x-ray two", "serial 503XX2, batteries ?, lit ?, ports ?"),
        ("3B 2H // CAR *FRK // [Serial] [Empty] // AB1CD2", "serial AB1CD2, batteries 3, lit FRK, ports serial"),
        ("lit BOB ; edgework 0B 0H // AB1CD2", "serial AB1CD2, batteries 0, lit none, ports none"),
    ] {
        let recap = replies(&format!("{conversation} ; recap")).pop().unwrap().say;
        assert_eq!(recap, format!("{known}, strikes 0"), "{conversation}");
    }
}

#[test]
fn a_count_may_follow_a_signal_of_morse_code() {
    let heard = |line| replies(line).remove(0).heard;
    assert_eq!(heard("morse long 3 times, short long twice short"), heard("morse --- .--."));
}

#[test]
fn a_list_that_is_shorter_than_its_stated_length_gets_no_advice_yet() {
    let wires = "wires from the left: white, then white star, then white";
    let commands = |count| replies(&format!("complicated wires, {count} {wires}")).remove(0).commands;
    assert_eq!([3, 4].map(commands), [vec!["cut 1 2 3".to_owned()], vec![]]);
}

#[test]
fn a_word_that_is_spelled_wrongly_is_asked_about() {
    let is_understood = |first| {
        replies(&format!("wof display leed buttons uh huh, done, sure, like, {first} oscar uniform romeo, hold"))[0]
            .understood
    };
    assert_eq!(["yankee", "india"].map(is_understood), [true, false]);
}

#[test]
fn letters_that_happen_to_spell_a_word_stay_letters() {
    for [first, second] in [["evumro", "rivcfm"], ["setcol", "rowcan"]] {
        let line = format!("password {}, {}", first.chars().join(" "), second.chars().join(" "));
        assert_eq!(replies(&line)[0].heard, format!("password {first}, {second}"));
    }
}

#[test]
fn each_module_is_read_in_its_players_words() {
    assert_rows(&[
        ("4 simple wires red 2 blue white", "wires red blue blue white", "cut 2"),
        ("wires red 3 times blue white", "wires red red red blue white", "cut 2"),
        ("wires 1 red, 2 blue, 3 blue", "wires red blue blue", "cut 3"),
        ("wires, the top one is white, the last two are blue", "wires white blue blue", "cut 2"),
        ("five wires ; red blue blue ; white white", "wires red blue blue white white", "cut 2"),
        ("button blue abort ; white stripe", "strip white", "release 1"),
        ("button ; it's red ; and it says hold", "button red, hold", "tap"),
        ("symbols Ϭ, backwards e, not equal, a e", "keypad six, euro, tracks, ae", "press 1 2 3 4"),
        ("keypad star, psi, smiley, pilcrow", "keypad filled-star, pitchfork, smiley, paragraph", "press 2 3 4 1"),
        ("no vowel ; simon red ; blue", "simon-says red blue", "press blue yellow"),
        ("no vowel ; simon red ; simon red blue", "simon-says red blue", "press blue yellow"),
        ("memory 1 2 3 4 below, display three", "memory display 3, labels 1 2 3 4", "position 3"),
        ("morse dot dot dot", "morse-code s", ""),
        ("morse ; ... .... . .-.. .-..", "morse-code s h e l l", "tx 3.505"),
        ("morse dash dash dash, dash dot dot dot ; dot", "morse-code o b e", "tx 3.545"),
        ("morse romeo victor", "morse-code r v", "tx 3.595"),
        ("complicated blue lamp ; no parallel port", "no parallel port", ""),
        (
            "complicated white, red-white lit, white lit, red star",
            "complicated-wires white, red-white lamp, white lamp, red star",
            "",
        ),
        ("complicated red blue star, white", "complicated-wires red-blue star, white", ""),
        ("complicated red star blue star white", "complicated-wires red star, blue star, white", "cut 1 3"),
        ("complicated lit white, unlit red star", "complicated-wires white lamp, red star", "cut 2"),
        ("complicated red star ; next ; white", "complicated-wires red star, white", "cut 1 2"),
        ("wire sequence 3 blue c, 1 red c, 2 none", "wire-sequence 3 blue C, 1 red C, 2 none", "cut 1 down"),
        ("sequence ; black", "wire-sequence black", ""),
        ("sequence red c, none, none ; 1 red b, 3 blue a", "1 red B, 3 blue A", "cut 4 down"),
        ("maze ring 4 4, triangle 3 4, light 4 6", "maze ring 4 4, light 4 6, goal 3 4", "move llluuurddru"),
        ("maze a2 c4 e6", "maze ring 1 2, light 3 4, goal 5 6", "move rurrdddl"),
        (
            "maze ; row 6 column 5 is the goal ; circle (1,2) ; I'm at 3 4",
            "maze ring 1 2, light 3 4, goal 5 6",
            "move rurrdddl",
        ),
        ("password alpha bravo charlie", "password abc", ""),
        ("password alpha bravo charlie ; d e f", "password abcdef", ""),
        ("password afwqte ; hbcdxz", "password afwqte, hbcdxz", ""),
        ("password afwqte ; afwqte hbcdxz", "password afwqte, hbcdxz", ""),
        ("knob top on off on off on off, bottom 011011", "knob 101010, 011011", "point up"),
        (
            "whos on first r e d; ready first no wait nothing yes",
            "whos-on-first display RED, buttons READY, FIRST, NO, WAIT, NOTHING, YES",
            "press 3",
        ),
    ]);
}

#[test]
fn a_correction_replaces_what_it_takes_back() {
    assert_rows(&[
        ("wires red, red, no wait, blue, um, blue", "wires red blue blue", "cut 3"),
        ("wires red blue blue ; no wait, white", "wires red blue white", "cut 3"),
        ("wires red blue blue ; the first one is white", "wires white blue blue", "cut 2"),
        ("wires red blue blue ; fix white blue blue ; undo", "undo", "cut 3"),
        ("button red abort, sorry, blue", "button blue, abort", "hold"),
        ("memory 1 4 3 2 1 ; 2 1 2 3 4 ; fix 1 4 4 3 2 1", "memory display 4, labels 4 3 2 1", "position 4"),
        ("memory 1 4 3 2 1 ; strike ; 3 1 2 3 4", "memory display 3, labels 1 2 3 4", "position 3"),
        ("2 batteries ; button red detonate ; 2 batteries, I mean 1", "batteries 1", "hold"),
    ]);
}

#[test]
fn ports_are_no_serial_number_and_a_heading_is_about_what_follows_it() {
    assert_rows(&[
        ("ports serial dvi ps2", "serial port, dvi port, ps2 port, no other ports", ""),
        ("unlit: CAR lit: FRK", "CAR not lit, lit FRK, no other lit", ""),
    ]);
}

#[test]
fn a_line_with_several_subjects_keeps_them_all() {
    assert_rows(&[
        ("serial odd, wires red red blue blue, done", "serial odd; wires red red blue blue", "cut 2"),
        ("button white detonate and there are 2 batteries", "button white, detonate; batteries 2", "tap"),
        ("wires red blue blue, button blue abort", "wires red blue blue; button blue, abort", "hold"),
        ("shoddy 43 h4 a6", "shoddy-chess 43, h4, a6", ""),
    ]);
}

#[test]
fn what_could_mean_two_things_gets_a_question_and_changes_nothing() {
    let long = format!("wires red blue blue ; {}", "#1 ".repeat(20_000));
    for conversation in [
        "wires red red blue blue ; hotel 4",
        "wires red red blue blue ; fix 3 e4",
        "wires red red blue blue ; AB3CD",
        "wires from the bottom: red blue blue",
        "wires red, not blue, blue, white",
        "wires red blue blue or white",
        "wires maybe red blue blue",
        "wires 3 red blue blue",
        "4 wires red blue blue white white",
        "wires red blue blue, no wait",
        "indicators FRK CAR",
        "edgework 4",
        "banana password, first column: xwfoam",
        "2 batteries, 3 batteries",
        "lit FRK, unlit FRK",
        "keypad omega, psi, six, copyright",
        "memory 1 2 3 3 4",
        "memory 1 4 3 2 1 ; stage 3: 1 2 3 4 1",
        "maze 1 2 ring 3 4 light 5 6",
        "password abcde fghijkl",
        "complicated red, two white",
        "keypad going clockwise: omega, trident, six, euro",
        "keypad in a spiral pattern: omega, trident, six, euro",
        "the four colour flashy one, red is blinking",
        "complicated red, white, both lit",
        "complicated red, white, 2 stars",
        "wires red blue blue, no yellow",
        "shoddy 43 ; h4 ; wait, a6",
        "shoddy 43 ; h4 ; maze ring 1 2, light 3 4 ; a6",
        "red blue blue",
        "wires ; #2",
        "wires red blue blue ; #1 #1 #1",
        &long,
    ] {
        let (before, _) = conversation.rsplit_once(" ; ").unwrap_or(("", ""));
        let [.., asked, after] = &replies(&format!("{conversation} ; recap"))[..] else {
            panic!("there are two lines")
        };
        assert!(!asked.understood && asked.commands.is_empty(), "{conversation:.80}: {asked:?}");
        assert_eq!(after.say, replies(&format!("{before} ; recap")).pop().unwrap().say, "{conversation:.80}");
    }
}

#[test]
fn a_line_is_read_up_to_the_limit_and_refused_past_it() {
    let line = |length| format!("{:>length$}", "wires red blue blue");
    assert_eq!([MAX_LINE_CHARS, MAX_LINE_CHARS + 1].map(|length| replies(&line(length))[0].understood), [true, false]);
}

#[test]
fn the_expert_asks_only_for_the_edgework_that_decides() {
    use EdgeworkQuestion::*;
    for (conversation, question) in [
        ("wires blue white blue", None),
        ("wires red red blue blue", Some(LastDigit)),
        ("wires red red blue blue ; shoddy 43 ; h4", Some(LastDigit)),
        ("wires red red blue blue ; 7", None),
        ("simon red ; odd", Some(Vowel)),
        ("button white abort", Some(Batteries)),
        ("button white abort ; 1", None),
        ("button white abort ; 3", Some(Lit(IndicatorLabel::Frk))),
        ("button white abort ; 3 ; yes", Some(Lit(IndicatorLabel::Car))),
        ("button red detonate ; more than one", None),
        ("there is a DVI port ; complicated blue lamp", Some(EdgeworkQuestion::Port(self::Port::Parallel))),
        ("complicated blue lamp ; serial", None),
    ] {
        let mut expert = Expert::new(&Catalog::built_in());
        assert!(conversation.split(" ; ").all(|line| expert.hear(line).understood), "{conversation}");
        assert_eq!(expert.asked(), question, "{conversation}");
    }
}

#[test]
fn a_stage_is_called_in_the_middle_of_a_maze_and_an_impossible_one_is_repaired() {
    assert_rows(&[
        ("shoddy 43 h4 a6 ; maze ; ring 1 2 ; echo four", "e4", ""),
        (
            "shoddy 43 h4 a6 ; maze ; ring 1 2 ; e4 ; light 3 4, goal 5 6",
            "maze ring 1 2, light 3 4, goal 5 6",
            "move rurrdddl",
        ),
        (
            "shoddy 43 h4 a6 d4 ; stage 3 is e4, not d4 ; the board is open",
            "board",
            "place wp8 h4 wp5 e4 bp1 a6; submit",
        ),
        ("shoddy 43 h4 a6 d4 ; fix 3 e4 ; board", "board", "place wp8 h4 wp5 e4 bp1 a6; submit"),
    ]);
    assert!(replies("shoddy 43 ; h4 ; a6 ; d4")[3].say.contains("stage 3 is e4, not d4"));
}

#[test]
fn a_chess_module_swaps_the_digits_whenever_it_is_mentioned() {
    let board = |conversation: &str| replies(&format!("{conversation} ; board")).pop().unwrap().commands;
    let unswapped = board("shoddy 43 ; h4 a6");
    assert!(!unswapped.is_empty());
    for swapped in
        ["shoddy 34 swap", "there is a chess module on the bomb ; shoddy 34", "shoddy 34 ; we have lousy chess too"]
    {
        assert_eq!(board(&format!("{swapped} ; h4 a6")), unswapped, "{swapped}");
    }
    assert_eq!(board("chess ; there is no chess module ; shoddy 43 ; h4 a6"), unswapped);
}

#[test]
fn requests_repeat_explain_and_close_the_module_at_hand() {
    assert_rows(&[
        ("wires red blue blue ; say that again?", "repeat", "cut 3"),
        ("wires red blue blue ; done", "next", ""),
        ("wires red blue blue ; button blue abort ; back to the wires", "wires", "cut 3"),
        ("wires red blue blue ; undo ; white white blue", "wires white white blue", "cut 2"),
        ("vowel ; simon red ; that was a strike", "strike", "press yellow"),
        ("serial odd ; new bomb ; wires red red blue blue", "wires red red blue blue", ""),
    ]);
    assert!(replies("wires red blue blue ; why?")[1].say.contains("2 or more blue wires"));
}

#[test]
fn the_community_modules_are_told_in_plain_words() {
    for (lines, heard) in [
        ("fmn 7 ; the next digit is four", "4"),
        ("serial odd ; fast math letters A A", "fast-math letters A A"),
        ("simon states top left blue, flash red ; all four", "flash red yellow green blue"),
        ("wire placement red b1 to a1, blue c1 c2", "wire-placement red a1 b1, blue c1 c2"),
        ("shoddy 43 h4 ; fmn 7 ; a6", "a6"),
        ("shoddy 43 h4 ; fmn 7 ; a6, 2", "a6; 2"),
        ("fmn 7 ; shoddy 43 h4 ; 2 and a6", "2; a6"),
        ("shoddy 43 h4 ; fmn 7 ; a six", ""),
        ("fmn 7 ; a six", "6"),
        ("there is no empty plate", "no empty plate"),
    ] {
        assert_eq!(replies(lines).pop().unwrap().heard, heard, "{lines}");
    }
}

#[test]
fn the_example_of_every_module_is_understood_and_no_name_is_shared() {
    let catalog = Catalog::built_in();
    for def in catalog.defs() {
        let line = format!("{} {}", def.info.name, def.vocabulary.example.as_deref().unwrap_or_default());
        assert!(Expert::new(&catalog).hear(&line).understood, "{line}");
    }
    let spelling = |name: &Vec<crate::language::Word>| name.iter().map(|word| word.text.clone()).collect_vec();
    assert!(catalog.defs().flat_map(|def| def.vocabulary.names.0.iter().map(spelling).unique()).all_unique());
}

#[test]
fn nothing_said_to_the_expert_panics_it_or_reaches_the_terminal_raw() {
    let words = "new fix undo strike strikes #1 #2 #0 serial AB3CD5 batteries lit ports none edgework recap wires button memory \
                 shoddy maze knob simon password morse sequence complicated lousy chess keypad red blue a b e 0 1 2 3 4 43 e4 h4 ? \
                 board no wait not and , next last all two stage first dot dash column row star 11111111111111111111 abcdef .- \
                 lamp : ; é * [ \u{1b}";
    check(vec(vec(select(words.split(' ').collect::<Vec<_>>()), 0..8), 0..20), |lines| {
        crate::fuzzing::speech(lines.iter().map(|words| words.join(" ")).join("\n").as_bytes());
    });
}

#[test]
fn everyday_words_descriptions_and_statements_about_several_wires_are_understood() {
    assert_rows(&[
        ("let's do the wires first ; they happen to be red, blue, blue which do I cut", "wires red blue blue", "cut 3"),
        ("wires red black, sorry, not black, blue, blue", "wires red blue blue", "cut 3"),
        ("memory display 2, no 3, labels 1 2 3 4", "memory display 3, labels 1 2 3 4", "position 3"),
        ("omega, trident, flat six, euro", "keypad omega, pitchfork, six, euro", "press 3 4 2 1"),
        ("keypad horseshoe, omega, a spiky trident, six, euro", "keypad omega, pitchfork, six, euro", "press 3 4 2 1"),
        (
            "complicated white, same, white, stars on 1 and 3",
            "complicated-wires white star, white, white star",
            "cut 1 2 3",
        ),
        (
            "complicated no stars on any of them, white, white, the last is lit",
            "complicated-wires white, white lamp",
            "cut 1",
        ),
        ("maze ring top row, 4th from the left, light 2 across 3 down", "maze ring 4 1, light 2 3", ""),
        ("complicated white, white lit, sorry no light", "complicated-wires white, white", "cut 1 2"),
        ("maze ring 1 2, I'm column 3 row 2, oops row 1", "maze ring 1 2, light 3 1", ""),
        ("sequence red one to C, blue three to B", "wire-sequence 1 red C, 3 blue B", "cut 1 cut 3 down"),
        (
            "whos on first, display red, left column ready no nothing, right column first wait yes",
            "whos-on-first display RED, buttons READY, FIRST, NO, WAIT, NOTHING, YES",
            "press 3",
        ),
        ("four wires, all black except the third is blue", "wires black black blue black", "cut 1"),
        ("memory display 4 buttons 3 2 4 1", "memory display 4, labels 3 2 4 1", "position 4"),
        (
            "wof display you buttons middle right what blank yes no",
            "whos-on-first display YOU, buttons MIDDLE, RIGHT, WHAT, BLANK, YES, NO",
            "press 2",
        ),
        ("maze circle 3 2, red triangle 1 6", "maze ring 3 2, goal 1 6", ""),
        ("shoddy 43 ; h4 ; last one was a five", "a5", ""),
        ("password 1: fxjibs 2: twuigc 3: nbcryo", "password fxjibs, twuigc, nbcryo", "first"),
    ]);
}
