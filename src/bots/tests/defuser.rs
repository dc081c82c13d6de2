use std::time::Duration;

use crate::{
    bomb::{IndicatorLabel, Outcome, Port, Role, Slot},
    bots::{Defuser, DefuserMeaning as Meaning, DefuserStyle, Expert, Pace},
    commands::describe_subject,
    game::{Game, GameSpec, PartnerRole},
    language::Subject,
    module_api::Catalog,
    session::{Clock, Input, Partner, Session},
    testing::{answer, plan},
};

fn session(modules: &str, seed: u64, style: DefuserStyle) -> Session {
    let game = Game::new(GameSpec::Bomb(plan(modules, seed)), &Catalog::built_in());
    Session::new(game.with_partner(Some(PartnerRole::BotDefuser))).with_defuser_style(style).with_clock(Clock::Skipping)
}

fn bot(session: &Session) -> &Defuser {
    session.partner().and_then(Partner::as_bot_defuser).unwrap()
}

/// Says the lines of `conversation` but the last, and returns what the last one means.
fn meaning(modules: &str, conversation: &str) -> Option<Meaning> {
    let mut session = session(modules, 3, DefuserStyle::default());
    let mut lines = Vec::from_iter(conversation.split(" ; "));
    let last = lines.pop().unwrap();
    lines.into_iter().for_each(|line| session.apply(Input::Line(line.to_owned())));
    bot(&session).understand(last, session.bomb()).ok()
}

/// With seed 3, the first wires are yellow, black and black.
const BOMB: &str = "wires*2,button,maze,password,shoddy-chess,complicated-wires,morse-code";

#[test]
fn orders_are_taken_in_an_experts_words() {
    for (conversation, slot, commands) in [
        ("1 cut last", 0, "cut 3"),
        ("module 1 ; cut 2", 0, "cut 2"),
        ("the wires ; could you snip the yellow one?", 0, "cut 1"),
        ("1 ; first, cut the second black wire", 0, "cut 3"),
        ("3 hold it", 2, "hold"),
        ("press and immediately release the button", 2, "tap"),
        ("hold the button ; release on 1", 2, "release 1"),
        ("go right, down 3", 3, "move right down down down"),
        ("maze ; 2 down then left twice", 3, "move down down left left"),
        ("1 ; the word is point", 4, "point"),
        (
            "1 ; Press !!! now! Place WP2 on b3, the black queen on hotel four. Then press a king.",
            5,
            "!!!; place WP2 b3; place BQ h4; submit",
        ),
        ("complicated ; cut the first and the third", 6, "cut 1 3"),
        ("complicated ; cut all but 2", 6, "cut 1 3 4 5 6"),
        ("complicated ; cut the first three and leave the rest", 6, "cut 1 2 3"),
        ("complicated ; wire 1 cut, 2 leave, 5 cut", 6, "cut 1 5"),
        ("complicated ; don't cut, cut, leave, cut, cut, skip", 6, "cut 2 4 5"),
        ("1 ; there are two blacks, so cut the first because it is yellow", 0, "cut 1"),
        ("complicated ; first and third, the rest stay", 6, "cut 1 3"),
        ("hold the button ; wait for a 1 on the clock and release", 2, "release 1"),
        ("1 ; cut 2 no 3", 0, "cut 3"),
        ("maze ; for the wall on the left you go down", 3, "move down"),
        ("maze ; up left down, sorry, up left left", 3, "move up left left"),
        ("maze ; down, left ; same again and up", 3, "move down left up"),
        ("tune to three point six and transmit", 7, "tx 3.600"),
    ] {
        let commands = commands.split("; ").map(str::to_owned).collect();
        assert_eq!(meaning(BOMB, conversation), Some(Meaning::Orders { slot: Slot(slot), commands }), "{conversation}");
    }
}

#[test]
fn an_order_that_is_not_clear_gets_a_question() {
    for conversation in [
        "cut 2",
        "1 ; don't cut 2",
        "1 ; cut the black wire",
        "1 ; cut the red one",
        "1 ; cut 1 or 2",
        "1 cut 2 ; cut 2",
        "hold the button ; let go",
        "complicated ; cut every second wire",
        "complicated ; cut 2, leave 2",
        "complicated ; cut, leave",
        "maze ; go left unless there is a wall",
        "maze ; up left no down right",
        "complicated ; keep 2 and 3",
        "1 ; cut the scary one",
        "module 9",
    ] {
        assert_eq!(meaning(BOMB, conversation), None, "{conversation}");
    }
}

#[test]
fn free_questions_are_answered() {
    let about = |subject| Meaning::Answer { subjects: vec![subject], slots: Vec::new() };
    let module = |slot| Meaning::Answer { subjects: Vec::new(), slots: vec![Slot(slot)] };
    for (conversation, expected) in [
        ("what do you see?", Meaning::DescribeBomb),
        ("2 ; what do you see?", module(1)),
        ("describe the wires", module(0)),
        ("is it a little button?", module(2)),
        ("3 ; is the light lit?", module(2)),
        ("1 ; is the second wire black", module(0)),
        ("maze ; is it up", module(3)),
        ("how many strikes?", about(Subject::Strikes)),
        ("time?", about(Subject::Time)),
        ("is there a FRK?", about(Subject::Indicator(IndicatorLabel::Frk))),
        ("any serial port", about(Subject::Port(Port::Serial))),
        ("is the last digit odd?", about(Subject::LastDigit)),
        ("batteries", about(Subject::Batteries)),
        ("hold on", Meaning::Acknowledge),
        ("pause", Meaning::Typed),
    ] {
        assert_eq!(meaning(BOMB, conversation), Some(expected), "{conversation}");
    }
}

#[test]
fn the_bot_asks_before_it_gives_up() {
    for (lines, is_over) in [
        ("detonate", false),
        ("give up ; no", false),
        ("explode ; 1 ; yes", false),
        ("detonate ; yes", true),
        ("quit", true),
    ] {
        let mut session = session("button", 1, DefuserStyle::default());
        lines.split(" ; ").for_each(|line| session.apply(Input::Line(line.to_owned())));
        assert_eq!(session.is_over(), is_over, "{lines}");
    }
}

#[test]
fn each_bot_understands_the_very_words_of_the_other() {
    let catalog = Catalog::built_in();
    let solvable = catalog.defs().filter(|def| def.info.role == Role::Regular).map(|def| def.info.id.as_str());
    let modules = format!("shoddy-chess,{}", Vec::from_iter(solvable).join(","));
    for seed in 0..12 {
        let (mut session, mut expert) = (session(&modules, seed, DefuserStyle::default()), Expert::new(&catalog));
        let mut exchange = |slot: usize| {
            let instance = session.bomb().module(Slot(slot));
            if instance.module.is_solved() {
                return;
            }
            let line = format!("{}: {}", instance.info.name, bot(&session).describe(Slot(slot), session.bomb()));
            let mut reply = expert.hear(&line);
            while let Some(question) = expert.asked().filter(|_| reply.understood) {
                reply = expert.hear(&describe_subject(question.subject(), session.bomb()));
            }
            assert!(reply.understood, "seed {seed}: {line}: {reply:?}");
            if !reply.commands.is_empty() {
                let meaning = bot(&session).understand(&reply.say, session.bomb());
                assert!(matches!(meaning, Ok(Meaning::Orders { .. })), "seed {seed}: {}: {meaning:?}", reply.say);
                session.apply(Input::Line(reply.say));
            }
        };
        exchange(0);
        for slot in 1..modules.split(',').count() {
            (0..6).for_each(|_| exchange(slot));
            exchange(0);
        }
        assert_eq!(
            (session.bomb().outcome(), session.bomb().strikes().len()),
            (Some(Outcome::Defused), 0),
            "seed {seed}"
        );
    }
}

#[test]
fn a_slower_pace_takes_more_of_the_bombs_time() {
    let time_taken = |pace| {
        let mut session = session("wires", 1, DefuserStyle { pace, misread_percent: 0 });
        session.apply(Input::Line("what do you see".to_owned()));
        session.bomb().now()
    };
    assert_eq!([Pace::Instant, Pace::Quick, Pace::Slow].map(time_taken), [0, 1100, 5000].map(Duration::from_millis));
}

#[test]
fn a_misread_square_is_put_right_when_it_is_read_again() {
    let modules = "shoddy-chess,wires*4";
    let mut session = session(modules, 2, DefuserStyle { pace: Pace::Instant, misread_percent: 100 });
    for slot in 1..3 {
        let cut = answer(&plan(modules, 2), session.bomb(), slot)["cut"].clone();
        session.apply(Input::Line(format!("{} cut {cut}", slot + 1)));
    }
    let [first, second] = &session.game().misreadings.clone()[..] else { panic!("each stage is misread") };
    assert_ne!(second.said, second.shown);
    assert_eq!(bot(&session).describe(Slot(0), session.bomb()), format!("stage 2: {}", second.said));
    session.apply(Input::Line("read that again".to_owned()));
    assert_eq!(bot(&session).describe(Slot(0), session.bomb()), format!("stage 2: {}", second.shown));
    let misreadings = &session.game().misreadings;
    assert_eq!((&misreadings[0], misreadings[1].was_read_again), (first, true));
}
