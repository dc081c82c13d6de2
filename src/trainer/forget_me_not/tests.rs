use super::*;
use crate::{
    bomb::{Bomb, Outcome, Slot, Words},
    debrief::Debrief,
    game::{Game, GameSpec},
    mission::{Mission, Plan},
    module_api::Catalog,
    modules::forget_me_not::ForgetMeNot,
    random::Seed,
    text::join,
};

const STAGES: usize = 12;

fn plan(seed: u64) -> Plan {
    let (catalog, edgework) = (Catalog::built_in(), "1B 1H // CAR *FRK // [Serial] // 4K7TP2".parse().ok());
    let code = Mission { edgework, ..drill(&catalog, STAGES) }.plan(Seed(seed)).code();
    Plan::from_code(&code, &catalog).unwrap()
}

fn type_in(bomb: &mut Bomb, line: &str) {
    bomb.settle();
    let steps = bomb.module(Slot(0)).module.parse(Words::new(line), &bomb.state()).unwrap();
    bomb.perform(Slot(0), &steps);
}

/// Returns the digits that are shown, and their answers.
fn digits(bomb: &Bomb) -> (Vec<u8>, Vec<u8>) {
    bomb.module(Slot(0))
        .downcast::<ForgetMeNot>()
        .unwrap()
        .stages
        .iter()
        .map(|stage| (stage.shown, stage.answer))
        .unzip()
}

#[test]
fn the_drill_is_played_by_key_and_its_debrief_names_the_first_wrong_digit() {
    for index in 0..STAGES {
        let mut game = Game::new(GameSpec::Bomb(plan(index as u64)), &Catalog::built_in());
        let (bomb, (_, answers)) = (&mut game.bomb, digits(&plan(index as u64).build()));
        (0..STAGES).for_each(|_| type_in(bomb, "next"));
        let wrong = (answers[index] + 3) % 10;
        type_in(bomb, &format!("press {}{wrong}", join(&answers[..index], "")));
        type_in(bomb, &format!("press {}", join(&answers[index..], "")));
        assert_eq!((bomb.outcome(), bomb.strikes().len()), (Some(Outcome::Defused), 1));
        let account = format!("{:?}", Debrief::new(&game).account());
        assert!(account.contains(&format!("first wrong digit was {wrong} at stage {},", index + 1)), "{account}");
    }
}

#[test]
fn each_kind_of_mistake_in_the_notes_is_told_apart() {
    let bomb = plan(1).build();
    let (shown, _) = digits(&bomb);
    let right = DigitNotes {
        digits: join(&shown, ", "),
        serial: "4k7tp2".into(),
        lit: vec!["FRK".parse().unwrap()],
        unlit: vec!["CAR".parse().unwrap()],
        ports: vec!["Serial".into()],
    };
    let with = |digits: &[&[u8]]| DigitNotes { digits: join(digits.concat(), ""), ..right.clone() };
    assert_ne!(shown[4], shown[5]);
    for (notes, verdict) in [
        (right.clone(), "all right"),
        (with(&[&shown[..4], &[(shown[4] + 1) % 10], &shown[5..]]), "at stage 5, which showed"),
        (with(&[&shown[..4], &shown[5..]]), "of stage 5, so all that follows"),
        (with(&[&shown[..7]]), "stop after 7 stages"),
        (with(&[&shown, &[1]]), "go on after stage 12"),
        (DigitNotes { unlit: Vec::new(), ..right.clone() }, "not the edgework: stage 1"),
        (DigitNotes { digits: "12o4".into(), ..right.clone() }, "stage 3 is 'o'"),
    ] {
        let report = format!("{:?}", DigitGame::all_unplayed(&bomb)[0].compared_with(&[notes]));
        assert!(report.contains(verdict), "{verdict}: {report}");
    }
}
