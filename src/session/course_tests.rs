//! Scripted learners who play the course through a session, at three seconds for each thing that they do.

use std::time::Duration;

use super::{Clock, Input, Session};
use crate::{
    bomb::Slot,
    game::Game,
    history::History,
    module_api::{Catalog, KnownEdgework},
    random::Seed,
    store::TempStore,
    testing::fail,
    text::Named,
    trainer::{
        AnnotatedGame, CourseStep, Exercise, PadInput, PlayedGame, Purpose, Rules, ScratchpadLevel, Situation, Skipped,
        StepState, TrainerInput,
    },
};

struct Learner {
    history: History,
    /// The learner gets every stage with this situation wrong, except in a worked example.
    forgets: Option<Situation>,
    time: Duration,
    games: u64,
    _store: TempStore,
}

impl Learner {
    fn new(forgets: Option<Situation>) -> Self {
        let store = TempStore::new();
        Self {
            history: History::new(store.0.clone(), Catalog::built_in()),
            forgets,
            time: Duration::ZERO,
            games: 0,
            _store: store,
        }
    }

    /// Plays the next exercises, up to `most` of them, and returns them.
    fn follow_course(&mut self, most: usize) -> Vec<Exercise> {
        let play_next = || self.history.course(&mut fail).next_exercise().inspect(|&exercise| self.play(exercise));
        std::iter::from_fn(play_next).take(most).collect()
    }

    fn start(&mut self, exercise: Exercise) -> Session {
        self.games += 1;
        let game = Game::of_exercise(exercise, &self.history.catalog, Seed(self.games)).unwrap();
        Session::new(game).saved_in(&self.history).with_clock(Clock::Skipping)
    }

    fn play(&mut self, exercise: Exercise) {
        let mut session = self.start(exercise);
        let (truth, plan) = (truth(session.game()), session.game().spec.plan().cloned());
        let forgets = self.forgets.filter(|_| exercise.purpose != Purpose::Example);
        let act = |session: &mut Session, input: Input| {
            session.advance(Duration::from_secs(3));
            session.apply(input);
        };
        let go_on = |session: &mut Session, slot: usize| match &plan {
            None => act(session, Input::Trainer(TrainerInput::NextStage)),
            Some(plan) => {
                let (instance, edgework) =
                    (session.bomb().module(Slot(slot)), KnownEdgework::of(session.bomb().edgework()));
                for command in plan.modules[slot].solution_commands(instance, edgework).unwrap() {
                    act(session, Input::Line(format!("{} {command}", slot + 1)));
                }
            }
        };
        let (given, level) = (session.trainer().pad.given(), session.trainer().pad.level());
        if given == 0 {
            let swap = truth.seen.swap && forgets != Some(Situation::Swap);
            act(&mut session, Input::Trainer(PadInput::Number { number: truth.seen.number, swap }.into()));
        }
        for (number, stage) in truth.numbered().skip(given) {
            go_on(&mut session, number);
            let is_missed = forgets.is_some_and(|situation| {
                stage.situations.contains(&situation) && !matches!(situation, Situation::Swap | Situation::DeadKing)
            });
            let input = match exercise.step.whole_game() {
                None if is_missed => TrainerInput::NameMover(truth.stages[number % 2].choice.piece),
                None => TrainerInput::NameMover(stage.choice.piece),
                Some(_) if level == ScratchpadLevel::Assist => stage.to.to_string().parse::<PadInput>().unwrap().into(),
                Some(_) => PadInput::Move { from: stage.choice.from, to: stage.to }.into(),
            };
            act(&mut session, Input::Trainer(input));
        }
        let has_fallen = truth.end().dead_king().is_some();
        if !has_fallen || forgets == Some(Situation::DeadKing) {
            go_on(&mut session, truth.stages.len() + 1);
        }
        if has_fallen {
            act(&mut session, Input::Line("1 !!!".to_owned()));
        }
        for (square, piece) in session.trainer().pad.sheet().to_place() {
            act(&mut session, Input::Line(format!("1 place {piece} {square}")));
        }
        act(&mut session, Input::Line("1 submit".to_owned()));
        if !session.is_over() {
            go_on(&mut session, truth.stages.len() + 1);
        }
        assert!(session.is_over(), "{exercise:?}");
        self.time += session.bomb().now();
    }
}

fn truth(game: &Game) -> AnnotatedGame {
    match (game.spec.drill(), game.spec.plan()) {
        (Some(drill), _) => game.catalog.rules::<Rules>().annotate(&drill.game).unwrap(),
        (_, plan) => {
            PlayedGame::unplayed(Slot(0), &plan.unwrap().modules[0], game.bomb.module(Slot(0))).unwrap().annotated
        }
    }
}

#[test]
fn a_learner_who_is_always_right_ends_the_course_in_under_90_minutes() {
    let mut learner = Learner::new(None);
    let played = learner.follow_course(100);
    let course = learner.history.course(&mut fail);
    assert!(CourseStep::ALL.iter().all(|&step| course.state(step) == StepState::Passed), "{played:?}");
    assert_eq!(played.len(), 9 * 3 + 4);
    println!("the course took {} minutes", learner.time.as_secs().div_ceil(60));
    assert!(learner.time < Duration::from_secs(90 * 60), "{:?}", learner.time);
}

#[test]
fn a_learner_who_always_forgets_a_rule_is_held_at_it_and_told_which_it_is() {
    use Situation::*;
    for situation in [Blocked, Dead, NextQueue, Promoted, Swap, DeadKing] {
        let (mut learner, step) = (Learner::new(Some(situation)), CourseStep::teaching(situation));
        learner.follow_course(3 * step.number() + 8);
        while learner.follow_course(1)[0].purpose == Purpose::Review {}
        let course = learner.history.course(&mut fail);
        assert_eq!((course.next_step(), course.held_by()), (Some(step), Some(step)), "{situation}");
        assert!(format!("{:?}", course.standing()).contains(step.rule()));
    }
}

#[test]
fn a_missed_rule_comes_back_after_its_step_until_it_is_right() {
    let (mut learner, review) =
        (Learner::new(Some(Situation::Blocked)), Exercise { step: CourseStep::Blocked, purpose: Purpose::Review });
    learner.follow_course(8);
    learner.forgets = None;
    assert!(learner.follow_course(2).iter().all(|exercise| exercise.purpose == Purpose::Try));
    learner.forgets = Some(Situation::Blocked);
    assert_eq!(learner.follow_course(2), [review; 2]);
    learner.forgets = None;
    assert_eq!(learner.follow_course(2), [review, Exercise { step: CourseStep::Captures, purpose: Purpose::Example }]);
}

#[test]
fn one_clean_test_passes_a_step_and_a_failed_one_does_not() {
    let mut learner = Learner::new(Some(Situation::Promoted));
    for step in [CourseStep::Number, CourseStep::Captures, CourseStep::Promotion] {
        learner.play(Exercise { step, purpose: Purpose::Test });
    }
    let course = learner.history.course(&mut fail);
    let states = Vec::from_iter(CourseStep::ALL[..6].iter().map(|&step| course.state(step).name()));
    assert_eq!(states, ["passed", "next", "later", "passed", "later", "later"]);
}

#[test]
fn a_step_gives_no_more_help_than_its_own_also_after_a_restart() {
    let mut learner = Learner::new(None);
    let exercise = Exercise { step: CourseStep::Stages22, purpose: Purpose::Try };
    learner.start(exercise).apply(Input::Trainer(TrainerInput::NextStage));
    let mut session = Session::resume(&learner.history, &mut fail).unwrap();
    for input in [
        "43".parse::<PadInput>().unwrap().into(),
        PadInput::SetLevel(ScratchpadLevel::Assist).into(),
        TrainerInput::Hint,
    ] {
        session.apply(Input::Trainer(input));
    }
    let game = session.game();
    assert_eq!(
        (game.exercise(), game.scratchpad_level(), game.assists().hints),
        (Some(exercise), Some(ScratchpadLevel::Board), 0)
    );
}

#[test]
fn a_wrong_answer_is_explained_with_each_piece_that_was_skipped() {
    let mut learner = Learner::new(None);
    let mut session = learner.start(Exercise { step: CourseStep::Captures, purpose: Purpose::Test });
    let (truth, given) = (truth(session.game()), session.trainer().pad.given());
    for (number, stage) in truth.numbered().skip(given) {
        session.apply(Input::Trainer(TrainerInput::NextStage));
        let explanation = |session: &Session| session.game().trainer.as_ref().unwrap().explanation(session.bomb());
        assert_eq!(explanation(&session), None);
        session.apply(Input::Trainer(TrainerInput::NameMover(truth.stages[number % 2].choice.piece)));
        let explanation = explanation(&session).unwrap();
        let board = truth.after(number - 1).board();
        let blocked = explanation.skipped.iter().filter(|skipped| {
            matches!(skipped, Skipped::Blocked { by, .. } if !by.is_empty() && by.iter().all(|&square| board[square].is_some()))
        });
        let choice = &stage.choice;
        assert_eq!(
            (explanation.from, blocked.count(), explanation.skipped.len()),
            (choice.from, choice.blocked.len(), choice.blocked.len() + choice.dead.len())
        );
    }
}
