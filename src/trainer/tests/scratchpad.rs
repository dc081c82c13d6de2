use proptest::{collection::vec, sample::select};

use super::*;
use crate::{
    chess::{Color, Square},
    testing::check,
    text::join,
};

fn write(pad: &mut Scratchpad, lines: &str) {
    lines.split(';').for_each(|line| pad.apply(line.parse().unwrap()));
}

fn pad(lines: &str) -> Scratchpad {
    let mut pad = Scratchpad::new(&rules(), None);
    write(&mut pad, lines);
    pad
}

/// Returns the list, and the moves that were made.
fn contents(pad: &Scratchpad) -> [String; 2] {
    let sheet = pad.sheet();
    [join(&sheet.notes, " "), join(sheet.moves.iter().map(|mv| format!("{}{}", mv.from, mv.to)), " ")]
}

#[test]
fn a_stage_is_changed_inserted_or_deleted_on_the_list_and_on_the_board() {
    let by_hand = "43;h2h4;a7a6;e2e4;g7g6";
    for (lines, list, moves) in [
        (format!("{by_hand};fix 3 e3"), "h4 a6 e3 g6", "h2h4 a7a6 e2e3 g7g6"),
        (format!("{by_hand};fix 3 ?"), "h4 a6 ? g6", "h2h4 a7a6 e2e4 g7g6"),
        (format!("{by_hand};delete 4"), "h4 a6 e4", "h2h4 a7a6 e2e4"),
        (format!("level paper;{by_hand};delete 2"), "h4 e4 g6", "h2h4 e2e4 g7g6"),
        (format!("{by_hand};insert 3 d4"), "h4 a6 d4 e4 g6", "h2h4 a7a6"),
        ("level assist;43;h4 e4 g6;insert 2 a6".to_owned(), "h4 a6 e4 g6", "h2h4 a7a6 e2e4 g7g6"),
        ("level assist;43;h4 h5 a6;delete stage 2".to_owned(), "h4 a6", "h2h4 a7a6"),
        ("level assist;43;h4;1. h3 2. a6".to_owned(), "h3 a6", "h2h3 a7a6"),
        ("level assist;43;h4 a6;e4 g6 e2;undo".to_owned(), "h4 a6", "h2h4 a7a6"),
        ("level assist;43;h4 a6 c1 e4 g6;repair 1".to_owned(), "h4 a6 e4 g6", "h2h4 a7a6 e2e4 g7g6"),
        (format!("{by_hand};reset"), "", ""),
        (format!("{by_hand};reset;undo"), "h4 a6 e4 g6", "h2h4 a7a6 e2e4 g7g6"),
        ("43;g1h3;level assist;level paper".to_owned(), "h3", "g1h3"),
    ] {
        assert_eq!(contents(&pad(&lines)), [list, moves], "{lines}");
    }
}

#[test]
fn a_change_that_makes_a_move_illegal_gets_a_warning() {
    let tone = |lines| pad(lines).remark.map(|remark| remark.tone);
    assert_eq!([tone("43;h2h4;a7a6;fix 1 h3"), tone("43;h2h4;a7a6;fix 1 h5")], [None, Some(Tone::Bad)]);
}

#[test]
fn every_input_is_one_step_of_undo_and_the_stored_edits_give_the_same_sheet() {
    let lines = "43|43 swap|31|h4|a6|e4|?|h4 a6 e4|h2h4|a7a6|e2e4|g1f3|h4h5|remove d8|fix 1 h3|fix 2 ?|insert 1 a3|insert 2 ?|\
                 delete 1|delete 2|delete 9|repair 1|reset|undo|redo|level paper|level board|level assist";
    let rules = rules();
    check(vec(select(Vec::from_iter(lines.split('|'))), 0..25), |lines| {
        let mut pad = Scratchpad::new(&rules, None);
        for line in lines {
            let (before, edits) = (pad.sheet().clone(), pad.edits().len());
            write(&mut pad, line);
            let mut stored = Scratchpad::new(&rules, None);
            stored.restore(pad.level(), serde_json::from_value(serde_json::json!(pad.edits())).unwrap());
            assert_eq!(stored.sheet(), pad.sheet());
            if pad.edits().len() > edits {
                stored.apply(PadInput::Undo);
                assert_eq!(*stored.sheet(), before);
            }
        }
    });
}

#[test]
fn the_stored_size_grows_in_proportion_to_the_stages_up_to_the_limit() {
    let rules = rules();
    let game = (0..).find_map(|seed| repairs::longest_game(&rules, seed)).unwrap();
    let mut pad = pad("level assist;43");
    let mut sizes = Vec::new();
    for calls in game.coordinates.chunks(10) {
        pad.apply(PadInput::Note(calls.to_vec()));
        sizes.push(serde_json::to_string(pad.edits()).unwrap().len());
        if sizes.len() == 1 {
            write(&mut pad, "fix 6 ?");
        }
    }
    assert!(sizes[99] <= 11 * sizes[9], "{sizes:?}");
    write(&mut pad, "e4");
    assert_eq!((pad.sheet().moves.len(), pad.remark.as_ref().unwrap().tone), (MAX_NOTED_STAGES, Tone::Bad));
    write(&mut pad, "undo");
    assert_eq!(pad.sheet().notes.len(), MAX_NOTED_STAGES - 10);
}

#[test]
fn after_a_king_falls_every_piece_but_the_other_king_is_to_be_placed() {
    let lines = "level paper;43;d1h5;a7a6";
    assert_eq!(pad(lines).sheet().to_place().len(), 2);
    let fallen = pad(&format!("{lines};h5e8"));
    let to_place = fallen.sheet().to_place();
    assert_eq!((fallen.sheet().fallen_king(), to_place.len()), (Some(Color::Black), 30));
    assert!(to_place.iter().all(|&(square, _)| square != Square::E1));
}
