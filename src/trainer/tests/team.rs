use super::*;
use crate::{
    bomb::Slot,
    chess::Square,
    document::Block,
    modules::shoddy_chess::SquareCall,
    random::SeededRng,
    testing::{command, cut_right_wire, plan},
    trainer::team::{ErrorKind, judge},
};

/// Returns a paper sheet with the number of `game`, and the first `stages` of its moves made by hand.
fn tracked(game: &AnnotatedGame, stages: usize) -> Scratchpad {
    let mut pad = Scratchpad::new(&rules(), None);
    pad.set_level(ScratchpadLevel::Paper);
    pad.apply(PadInput::Number { number: game.seen.number, swap: game.seen.swap });
    game.stages[..stages].iter().for_each(|stage| pad.edit(Edit::Move(stage.choice.from, stage.to)));
    pad
}

/// Plants a mistake of `kind` at `stage`. Returns the sheet and the submitted board, or `None` if it cannot be made there.
fn planted(kind: ErrorKind, game: &AnnotatedGame, stage: usize, rng: &mut SeededRng) -> Option<(Sheet, Placement)> {
    let (truth, before, squares) = (&game.stages[stage - 1], game.after(stage - 1), &game.seen.coordinates.0);
    let mut pad = tracked(game, game.stages.len());
    // A square that is also that of a neighbouring stage makes a list that a mistake at that stage could give too.
    let nearby = &squares[stage.saturating_sub(2)..squares.len().min(stage + 1)];
    let other = Some(*rng.pick(&Square::ALL)).filter(|square| !nearby.contains(square))?;
    let calls = vec![SquareCall(Some(other))];
    let mut move_instead = |piece: PieceId| {
        pad = tracked(game, stage - 1);
        pad.edit(Edit::Move(before.board().find(piece)?, truth.to));
        Some(())
    };
    match kind {
        ErrorKind::ForgottenRule => {
            move_instead(PieceId { name: *truth.choice.blocked.first()?, ..truth.choice.piece })?
        }
        ErrorKind::WrongMover => {
            let next = before.turn_from(truth.choice.at.next())?.piece;
            move_instead(Some(next).filter(|&next| next != truth.choice.piece && truth.situations.is_empty())?)?
        }
        ErrorKind::MisheardCall => pad.apply(PadInput::Fix { stage, calls }),
        ErrorKind::ExtraMove => pad.apply(PadInput::Insert { stage, calls }),
        ErrorKind::UnreadStage if rng.chance(1, 2) => pad.apply(PadInput::Fix { stage, calls: vec![SquareCall(None)] }),
        ErrorKind::UnreadStage => {
            pad.apply(PadInput::Delete { stage: squares.get(stage).filter(|&&next| next != truth.to).map(|_| stage)? })
        }
        _ => {
            let mut board = game.end().board();
            board[truth.to].take()?;
            return Some((pad.sheet().clone(), board));
        }
    }
    Some((pad.sheet().clone(), pad.sheet().board))
}

#[test]
fn a_mistake_of_each_kind_planted_at_a_random_stage_is_found_as_that_kind_at_that_stage() {
    use ErrorKind::*;
    let rules = rules();
    let in_tracker = [MisheardCall, UnreadStage, ExtraMove, ForgottenRule, WrongMover].map(|kind| (kind, None, true));
    let on_board =
        [(WrongDictation, Some(BotSeat::Defuser)), (WrongEntry, Some(BotSeat::Expert)), (WrongEntryOrDictation, None)];
    for (kind, bot, has_stage) in in_tracker.into_iter().chain(on_board.map(|(kind, bot)| (kind, bot, false))) {
        let cases = (0..).filter_map(|seed| {
            let mut rng = Seed(seed).stream("planted mistake", 0);
            let game = annotated(&rules, 5 + rng.below(40), seed);
            let stage = 1 + rng.below(game.stages.len());
            planted(kind, &game, stage, &mut rng)
                .map(|(sheet, board)| (seed, judge(&game, &sheet, Some(&board), bot), stage))
        });
        for (seed, errors, stage) in cases.take(100) {
            let found = Vec::from_iter(errors.iter().map(|error| (error.kind, error.stage)));
            assert_eq!(found, [(kind, has_stage.then_some(stage))], "seed {seed}: {errors:#?}");
        }
    }
}

#[test]
fn skipping_a_promoted_pawn_or_starting_a_queue_again_is_a_forgotten_rule() {
    let rules = rules();
    for situation in [Situation::Promoted, Situation::NextQueue] {
        let cases = (0..).filter_map(|seed| {
            let game = annotated(&rules, 100, seed);
            let (stage, truth) = game.numbered().find(|(_, stage)| stage.situations.contains(&situation))?;
            let at = truth.choice.at;
            let cursor = if situation == Situation::Promoted {
                at.next()
            } else {
                at.start_of_queue().previous().start_of_queue()
            };
            let turn = game.after(stage - 1).turn_from(cursor).filter(|turn| turn.piece != truth.choice.piece)?;
            let mut pad = tracked(&game, stage - 1);
            pad.edit(Edit::Move(turn.from, truth.to));
            Some((judge(&game, pad.sheet(), None, None).remove(0), stage))
        });
        for (error, stage) in cases.take(20) {
            assert_eq!((error.kind, error.stage), (ErrorKind::ForgottenRule, Some(stage)), "{error:?}");
        }
    }
}

/// Plays the bomb whose game is `81 g3 b6 c3` for so many solves. A script line is for the tracker, or with `!` for the module.
fn verdicts(modules: &str, solves: usize, script: &str) -> Vec<String> {
    let (plan, rules) = (plan(modules, 3), rules());
    let (mut bomb, mut pad) = (plan.build(), Scratchpad::new(&rules, None));
    let mut log = SheetLog::starting_at(&bomb);
    (1..=solves).for_each(|slot| cut_right_wire(&plan, &mut bomb, slot));
    for line in script.split(';') {
        bomb.settle();
        match line.strip_prefix('!') {
            Some(line) => command(&mut bomb, 0, line),
            None => pad.apply(line.parse().unwrap()),
        }
        log.record(&bomb, || ExpertSheet::all_of_one([pad.sheet().clone()]));
    }
    let games = PlayedGame::all_on(&bomb, &rules);
    assert_eq!(games[0].slot, Slot(0));
    let report = team_report(&games, &log.ending_with(ExpertSheet::all_of_one([pad.sheet().clone()])), None);
    let lead = |block| if let Block::Item { spans, .. } = block { Some(spans[0].text.replace(". ", "")) } else { None };
    report.into_iter().filter_map(lead).collect()
}

#[test]
fn a_board_is_judged_by_the_tracker_as_it_stood_then() {
    use ErrorKind::*;
    let bomb = "shoddy-chess,wires*3";
    let right = "81;g2g3;b7b6";
    for (modules, solves, script, expected) in [
        (bomb, 3, format!("{right};!place wp7 g3 bp2 b6;!submit"), &[][..]),
        (bomb, 3, "81;g2g3;b7b5;!place wp7 g3 bp2 b5;!submit;fix 2 b6".to_owned(), &[MisheardCall]),
        (bomb, 3, format!("{right};!place wp7 g3;!submit"), &[WrongEntryOrDictation]),
        (bomb, 3, format!("{right};c2c3;!place wp7 g3 bp2 b6 wp3 c3;!submit"), &[ExtraMove]),
        (bomb, 3, "81;g3 b6;!place wp7 g4;!submit".to_owned(), &[Unknown]),
        (bomb, 3, "81;? ?".to_owned(), &[UnreadStage, UnreadStage]),
        (bomb, 0, "18".to_owned(), &[MisheardCall]),
        ("shoddy-chess,wires*3,chess", 0, "81".to_owned(), &[ForgottenRule]),
    ] {
        assert_eq!(
            verdicts(modules, solves, &script),
            Vec::from_iter(expected.iter().map(ToString::to_string)),
            "{script}"
        );
    }
}
