use std::{fs, time::Duration};

use proptest::{collection::vec, sample::select};

use super::*;
use crate::{
    bomb::{self, Action, CommandError, Control, Outcome, TimeLimit},
    game::{GameSpec, PartnerRole},
    history::{GameResult, History, SavedGame, Summary},
    mission::Plan,
    module_api::Catalog,
    store::{SaveError, StoreError, TempStore},
    testing::{answer, check, fail, plan},
    text::join,
    trainer::{DrillKind, DrillOptions, ScratchpadLevel, tests::deal},
};

const SECOND: Duration = Duration::from_secs(1);

fn history(store: &TempStore) -> History {
    History::new(store.0.clone(), Catalog::built_in())
}

fn start(plan: Plan, partner: Option<PartnerRole>) -> Session {
    Session::new(Game::new(GameSpec::Bomb(plan), &Catalog::built_in()).with_partner(partner))
}

fn with_time(mut plan: Plan, seconds: u64) -> Plan {
    plan.limits.time = TimeLimit::from_seconds(seconds).unwrap();
    plan
}

fn replies(session: &mut Session) -> Vec<Result<Reply, CommandError>> {
    let reply = |event| if let Event::Reply(reply) = event { Some(reply) } else { None };
    session.take_events().into_iter().filter_map(reply).collect()
}

fn type_line(session: &mut Session, line: &str) {
    session.apply(Input::Line(line.to_owned()));
}

fn cut_right_wire(session: &mut Session, slot: usize) {
    let wire = answer(session.game().spec.plan().unwrap(), session.bomb(), slot)["cut"].clone();
    type_line(session, &format!("{} cut {wire}", Slot(slot)));
}

/// Ends a session as SIGKILL would, and resumes whatever had been saved.
fn kill_and_resume(mut session: Session, history: &History) -> Option<Session> {
    session.autosave = None;
    Session::resume(history, &mut fail)
}

#[test]
fn the_two_clocks_make_the_same_presses_at_the_same_times() {
    let lines = ["1 hold", "1 release 3", "2 cut 1", "1 hold", "1 release 7"];
    let [mut skipping, mut real] = [Clock::Skipping, Clock::RealTime].map(|clock| {
        let mut plan = with_time(plan("button,wires", 1), 600);
        plan.limits.strikes = 9;
        start(plan, None).with_clock(clock)
    });
    for line in lines {
        type_line(&mut skipping, line);
        type_line(&mut real, line);
        while real.bomb().now() < skipping.bomb().now() {
            real.advance(Duration::from_micros(12_500));
        }
    }
    assert!(skipping.bomb().now() > SECOND);
    assert_eq!(skipping.bomb().log(), real.bomb().log());
    assert_eq!(replies(&mut skipping), replies(&mut real));
}

#[test]
fn commands_typed_ahead_are_answered_in_order_and_a_strike_drops_those_for_its_module() {
    let mut session = start(plan("button,wires", 1), None);
    let right = answer(session.game().spec.plan().unwrap(), session.bomb(), 1)["cut"].as_u64().unwrap();
    for line in ["1 hold", "1 tap", &format!("2 cut {}", right % 3 + 1), &format!("2 cut {right}")] {
        type_line(&mut session, line);
    }
    assert_eq!(replies(&mut session), []);
    session.advance(SECOND);
    let outcomes = replies(&mut session).into_iter().map(|reply| match reply {
        Ok(Reply::Module(report)) => Some((report.slot, report.has_struck)),
        _ => None,
    });
    assert_eq!(Vec::from_iter(outcomes), [Some((Slot(0), false)), None, Some((Slot(1), true))]);
    assert_eq!(session.bomb().solved(), 0);
}

#[test]
fn a_solve_is_reported_before_the_reply_to_its_command() {
    let mut session = start(plan("wires*2", 1), None);
    cut_right_wire(&mut session, 1);
    assert!(matches!(
        session.take_events()[..],
        [
            Event::CommandQueued(Slot(1)),
            Event::CommandStarted,
            Event::Bomb(bomb::Event::Solved(Slot(1))),
            Event::Reply(Ok(Reply::Module(_)))
        ]
    ));
}

#[test]
fn only_a_bomb_with_shoddy_chess_has_a_trainer() {
    let has_trainer = |modules| start(plan(modules, 1), None).game().trainer.is_some();
    assert_eq!(["wires*3,chess", "shoddy-chess,wires*2"].map(has_trainer), [false, true]);
}

#[test]
fn input_is_on_disk_within_a_second_and_the_clock_within_five() {
    let store = TempStore::new();
    let history = history(&store);
    let mut session = Session::of_series(plan("wires*4", 5).into(), None, &history);
    cut_right_wire(&mut session, 0);
    for _ in 0..10 {
        type_line(&mut session, "status");
        session.advance(SECOND / 10);
    }
    let mut session = kill_and_resume(session, &history).unwrap();
    assert_eq!(session.bomb().solved(), 1);

    (0..9).for_each(|_| session.advance(SECOND));
    assert_eq!(kill_and_resume(session, &history).unwrap().bomb().now(), 6 * SECOND);
}

#[test]
fn a_resumed_game_has_its_partner_its_notes_its_mission_and_what_the_bot_knew() {
    let store = TempStore::new();
    let history = history(&store);
    let series = Series::new(vec![plan("wires*2", 0).into(), plan("maze", 0).into()], crate::random::Seed(7));
    let mut session = Session::of_series(series, Some(PartnerRole::BotExpert), &history);
    type_line(&mut session, "notes2 remember me");
    for line in ["serial AB3CD5", "wires red red blue blue", "recap"] {
        session.apply(Input::TellExpert(line.to_owned()));
    }
    let (recap, notes) = (replies(&mut session).pop(), session.notes().clone());
    let next_code = session.follow_up(true).unwrap().game().spec.plan().unwrap().code();
    drop(session);

    let mut resumed = Session::resume(&history, &mut fail).unwrap();
    resumed.apply(Input::TellExpert("recap".to_owned()));
    assert_eq!((replies(&mut resumed).pop(), resumed.notes()), (recap, &notes));
    assert_eq!((resumed.game().partner, notes.0[1].as_str()), (Some(PartnerRole::BotExpert), "remember me"));
    assert_eq!(resumed.follow_up(true).unwrap().game().spec.plan().unwrap().code(), next_code);
}

#[test]
fn a_game_is_resumed_only_once_its_player_has_gone_and_looking_at_it_changes_nothing() {
    let store = TempStore::new();
    let history = history(&store);
    let mut session = Session::of_series(plan("wires*2", 1).into(), None, &history);
    session.advance(SECOND);
    assert!(session.save() && Session::resume(&history, &mut fail).is_none());
    drop(session);

    let path = store.0.path("unfinished", &store.0.names("unfinished").unwrap()[0]).unwrap();
    let marked = fs::read_to_string(&path).unwrap() + " ";
    fs::write(&path, &marked).unwrap();
    drop(Session::resume(&history, &mut fail).unwrap());
    assert_eq!(fs::read_to_string(&path).unwrap(), marked);

    Session::resume(&history, &mut fail).unwrap().apply(Input::GiveUp);
    assert!(Session::resume(&history, &mut fail).is_none());
    assert_eq!(history.summaries(usize::MAX, &mut fail)[0].result, GameResult::Abandoned);
}

#[test]
fn a_win_that_cannot_be_saved_warns_once_and_is_saved_when_there_is_room() {
    let store = TempStore::new();
    let history = history(&store);
    // Unlike a lack of permission, a file in the way stops root too.
    let obstacle = store.0.folder("history").unwrap();
    fs::write(&obstacle, "").unwrap();
    let mut session = Session::of_series(plan("wires", 1).into(), None, &history);
    cut_right_wire(&mut session, 0);
    assert!(!session.save() && session.history_id().is_none());
    let is_failure = |event: &&Event| matches!(event, Event::SaveFailed(SaveError(StoreError::Write { .. })));
    assert_eq!(session.take_events().iter().filter(is_failure).count(), 1);

    fs::remove_file(obstacle).unwrap();
    session.advance(5 * SECOND);
    assert_eq!(history.summaries(usize::MAX, &mut fail)[0].result, GameResult::Won);
}

#[test]
fn a_game_that_cannot_be_locked_is_resumed_all_the_same_with_one_warning() {
    let store = TempStore::new();
    let history = history(&store);
    Session::of_series(plan("wires", 1).into(), None, &history).advance(SECOND);
    let path = store.0.path("unfinished", &store.0.names("unfinished").unwrap()[0]).unwrap();
    fs::create_dir(path.with_extension("lock")).unwrap();

    let mut resumed = Session::resume(&history, &mut fail).unwrap();
    (0..3).for_each(|_| resumed.advance(5 * SECOND));
    assert!(matches!(resumed.take_events()[..], [Event::SaveFailed(SaveError(StoreError::Write { .. }))]));
}

#[test]
fn a_stored_game_replays_to_the_same_end_strike_for_strike() {
    let catalog = Catalog::built_in();
    let lines = vec!["", "", "43", "e4", "a2a4", "hint", "undo", "?", "level assist", "level paper", "p1"];
    let controls = vec![0, 0, 1, 2, 3, 4, 60, 64, 65, 66];
    let steps = vec((0..4_000_000u64, 0..4usize, select(controls), 0..3u8, select(lines)), 0..60);
    let drills = vec![None, Some(DrillKind::RealThing), Some(DrillKind::WhoMoves), Some(DrillKind::Rebuild)];
    check((0..100u64, select(drills), steps), |(seed, kind, steps)| {
        let options = kind.map(|kind| DrillOptions { pace: (seed % 2 == 0).then_some(3), ..DrillOptions::new(kind) });
        let spec = match options {
            Some(options) => GameSpec::Drill(deal(catalog.rules(), options, seed)),
            None => GameSpec::Bomb(plan("shoddy-chess,wires,button,keypad", seed)),
        };
        let mut session = Session::new(Game::new(spec, &catalog).with_scratchpad_level(ScratchpadLevel::Paper));
        for (micros, slot, control, choice, line) in steps {
            session.advance(Duration::from_micros(micros));
            let input = match choice {
                0 => Some(Input::Control { slot: Slot(slot), action: Action::Press(Control(control)) }),
                1 => Some(Input::Control { slot: Slot(slot), action: Action::Release(Control(control)) }),
                _ => session.trainer().parse(line).ok().map(Input::Trainer),
            };
            input.into_iter().for_each(|input| session.apply(input));
        }
        let stored = serde_json::to_string(&SavedGame::of(session.game())).unwrap();
        let again = serde_json::from_str::<SavedGame>(&stored).unwrap().replay(&catalog).unwrap();
        let [replayed, played] = [&again, session.game()].map(|game| {
            let Game { bomb, trainer, .. } = game;
            (
                bomb.strikes(),
                bomb.outcome(),
                bomb.timer(),
                trainer.as_ref().unwrap().pad.sheet(),
                Summary::new("", game),
            )
        });
        assert_eq!(replayed, played);
    });
}

#[test]
fn the_bots_defuse_every_module_by_talking() {
    let catalog = Catalog::built_in();
    let all = join(catalog.defs().map(|def| &def.info.id), ",") + ",shoddy-chess";
    for (modules, seeds) in
        [(all.as_str(), 0..60), ("shoddy-chess*2,wires*100", 0..8), ("knob,venting-gas,capacitor-discharge", 0..3)]
    {
        for seed in seeds {
            let session = simulate(&with_time(plan(modules, seed), 90 * 60), &catalog);
            let bomb = session.bomb();
            assert_eq!((bomb.outcome(), bomb.strikes()), (Some(Outcome::Defused), &[][..]), "{modules} {seed}");
        }
    }
}

#[test]
fn talking_takes_time() {
    let session = simulate(&with_time(plan("wires*9", 1), 10), &Catalog::built_in());
    assert_eq!(session.bomb().outcome(), Some(Outcome::OutOfTime));
}

#[test]
fn the_bot_defuser_does_as_it_is_told_answers_questions_and_tends_the_needy() {
    let plan = with_time(plan("shoddy-chess,keypad,wires,knob,capacitor-discharge,venting-gas", 1), 90 * 60);
    let mut session = start(plan, Some(PartnerRole::BotDefuser)).with_clock(Clock::Skipping);
    session.advance(600 * SECOND);
    assert!(session.take_events().is_empty());

    let serial = session.bomb().edgework().serial;
    for line in ["what is the serial number?", "describe 1"] {
        type_line(&mut session, line);
    }
    assert_eq!(replies(&mut session), [Ok(Reply::Answer(format!("serial {serial}"))), Ok(Reply::Look(Some(Slot(0))))]);
    type_line(&mut session, "!1 !!!");
    assert_eq!(Vec::from_iter(session.bomb().strikes().iter().map(|strike| strike.slot)), [Slot(0)]);
}

#[test]
fn a_queued_command_waits_for_its_call_and_outlasts_a_restart() {
    let store = TempStore::new();
    let history = history(&store);
    let mut session = Session::of_series(plan("wires*5", 5).into(), None, &history);
    let solved =
        |session: &Session| Vec::from_iter((0..5).filter(|&slot| session.bomb().module(Slot(slot)).module.is_solved()));
    for (slot, prefix) in ["!q last !", "!q !", "queue ", "q !", "q !"].into_iter().enumerate() {
        let wire = answer(session.game().spec.plan().unwrap(), session.bomb(), slot)["cut"].clone();
        type_line(&mut session, &format!("{prefix}{} cut {wire}", Slot(slot)));
    }
    type_line(&mut session, "pause\ncall\nresume\nunqueue !5");
    assert!(solved(&session).is_empty());
    drop(session);

    let mut session = Session::resume(&history, &mut fail).unwrap();
    let steps = [("call", &[1][..]), ("call 4", &[1, 3]), ("callall", &[1, 2, 3]), ("call LAST", &[0, 1, 2, 3])];
    for (line, expected) in steps {
        type_line(&mut session, line);
        assert_eq!(solved(&session), expected, "{line}");
    }
    session.take_events();
    type_line(&mut session, "call");
    assert!(matches!(replies(&mut session)[..], [Err(_)]));
}

#[test]
fn stop_lets_go_of_what_is_held_and_drops_what_was_typed_ahead() {
    let mut session = start(plan("capacitor-discharge,wires", 1), None);
    type_line(&mut session, "!1 hold 30; !2 cut 1");
    session.advance(SECOND);
    type_line(&mut session, "!stop");
    session.advance(SECOND);
    let log = Vec::from_iter(session.bomb().log().iter().map(|done| (done.at, done.slot, done.action)));
    assert!(matches!(log[..], [(Duration::ZERO, Slot(0), Action::Press(_)), (SECOND, Slot(0), Action::Release(_))]));
}

#[test]
fn find_takes_any_name_of_a_module() {
    let mut session = start(plan("wires,button,whos-on-first,complicated-wires", 1), None);
    let found = [("the button", "2"), ("who’s on first", "3"), ("Venn, BigButton", "24"), ("claim wire", "14")];
    for (names, slots) in found {
        type_line(&mut session, &format!("!find {names}"));
        let Some(Ok(Reply::Answer(answer))) = replies(&mut session).pop() else { panic!("{names}") };
        assert_eq!(String::from_iter(answer.chars().filter(char::is_ascii_digit)), slots, "{names}");
    }
}

#[test]
fn a_command_does_not_wait_for_another_module() {
    let mut session = start(plan("venting-gas,wires*2", 1), None).with_clock(Clock::Skipping);
    session.advance(91 * SECOND);
    session.apply(Input::Control { slot: Slot(0), action: Action::Press(Control(0)) });
    assert!(session.bomb().settles_at() > session.bomb().now());
    cut_right_wire(&mut session, 1);
    assert_eq!(session.bomb().log().last().map(|done| (done.slot, done.at)), Some((Slot(1), 91 * SECOND)));
}
