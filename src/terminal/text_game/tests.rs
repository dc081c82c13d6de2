use proptest::{collection::vec, sample::select};

use super::*;
use crate::{
    game::Game,
    module_api::Catalog,
    random::Seed,
    session::Clock,
    testing::{check, plan},
    trainer::{DrillKind, DrillOptions, ScratchpadLevel},
};

fn start(game: Game) -> TextGame {
    TextGame::new(Session::new(game).with_clock(Clock::Skipping))
}

#[test]
fn a_rejected_line_quotes_the_word_at_fault() {
    let (plan, catalog) = (plan("shoddy-chess,wires,button,keypad", 1), Catalog::built_in());
    let mut game = start(Game::new(GameSpec::Bomb(plan), &catalog));
    let before = Narrator::describe_bomb(&game.session);
    for (line, word) in [
        ("lok", "lok"),
        ("look 9", "9"),
        ("edgework now", "now"),
        ("manual wirez", "wirez"),
        ("quit it", "it"),
        ("!0 cut 1", "0"),
        ("!2 snip 1", "snip"),
        ("!2 cut", "cut"),
        ("!2 cut 7", "7"),
        ("!2 cut 1 2", "2"),
        ("!3 release 4", "release"),
        ("!3 tap twice", "twice"),
        ("!4 press 1 2 35", "35"),
        ("!1 place wp1 a3", "place"),
        ("!1 !!! now", "now"),
    ] {
        let reply = game.run(line).unwrap();
        assert!(reply.starts_with(&format!("Not done: '{word}' ")), "{line}: {reply}");
    }
    assert_eq!(Narrator::describe_bomb(&game.session), before);
    assert!(!game.session.is_over());
}

#[test]
fn any_line_is_carried_out_or_changes_nothing() {
    let addresses = vec!["!1", "!2", "!3", "!4", "4", "!", "look", "manual", "é"];
    let words = "cut press tap hold release place clear submit !!! all 1 2 3 4 0 256 wp1 bq1 wk a3 e1 é \u{1b}";
    let lines = vec((select(addresses), vec(select(words.split(' ').collect::<Vec<_>>()), 0..4)), 0..150);
    let catalog = Catalog::built_in();
    check((0..50u64, lines), |(seed, lines)| {
        let plan = plan("shoddy-chess,wires,button,keypad", seed);
        let mut game = start(Game::new(GameSpec::Bomb(plan), &catalog));
        for (address, words) in lines {
            let before = Narrator::describe_bomb(&game.session);
            if game.session.is_over() {
                break;
            }
            game.session.apply(Input::Line(format!("{address} {}", words.join(" "))));
            for event in game.session.take_events() {
                if matches!(event, Event::Reply(Err(_))) {
                    assert_eq!(Narrator::describe_bomb(&game.session), before);
                }
                assert!(!game.tell(event).concat().contains('\u{1b}'));
            }
        }
    });
}

#[test]
fn nothing_typed_in_a_drill_panics_or_escapes() {
    let words = "next hint undo redo level paper board assist number note fix insert delete reset move remove repair pad look !!! place \
                 submit swap 31 43 0 1 2 99999999999999999999 ? e4 a4 a3 e2 b6 e2e4 e2e2 a2a4 e7e1 p1 k wp1 echo é \u{1b}";
    let lines = vec(vec(select(words.split(' ').collect::<Vec<_>>()), 0..3), 0..80);
    let (catalog, kinds) = (
        Catalog::built_in(),
        vec![DrillKind::FirstGame, DrillKind::WhoMoves, DrillKind::RealThing, DrillKind::Rebuild, DrillKind::Situation],
    );
    check(
        (
            0..50u64,
            select(kinds),
            select(vec![ScratchpadLevel::Paper, ScratchpadLevel::Board, ScratchpadLevel::Assist]),
            lines,
        ),
        |(seed, kind, level, lines)| {
            let drill = DrillOptions::new(kind).deal(catalog.rules(), Seed(seed), Default::default).unwrap();
            let mut game = start(Game::new(GameSpec::Drill(drill), &catalog).with_scratchpad_level(level));
            for words in lines {
                let reply = game.run(&words.join(" ")).unwrap_or_default();
                assert!(!reply.contains('\u{1b}'), "{reply}");
            }
            assert!(game.closing(None).contains(kind.title()));
        },
    );
}
