use std::time::Duration;

use super::{
    spoken_simulation::{Channel, simulate_aloud},
    *,
};
use crate::{
    bomb::{Outcome, Role, TimeLimit},
    game::{GameSpec, PartnerRole},
    language::Expectation,
    module_api::Catalog,
    random::Seed,
    testing::plan,
    text::join,
    trainer::{DrillKind, DrillOptions},
    voice::{Heard, Transcript, VoiceEvent, testing::FakeVoice},
};

/// Carries the words without sound, and loses every so many phrases.
struct Words {
    carried: usize,
    loses_every: usize,
}

impl Channel for Words {
    fn carry(&mut self, sentences: &[String], _: u16, _: &Expectation) -> (Transcript, Duration) {
        self.carried += 1;
        let is_lost = self.carried.is_multiple_of(self.loses_every);
        (
            if is_lost { Transcript::default() } else { Transcript::exactly(&sentences.join(" ")) },
            Duration::from_secs(1),
        )
    }
}

#[test]
fn each_bot_understands_the_spoken_words_of_the_other_on_every_module() {
    let catalog = Catalog::built_in();
    let ids = catalog.defs().filter(|def| def.info.role != Role::Needy).map(|def| &def.info.id);
    let every_module = join(ids, ",");
    for (modules, seed, loses_every) in [
        (&*every_module, 1, usize::MAX),
        (&every_module, 2, usize::MAX),
        ("shoddy-chess*2,wires*4", 3, usize::MAX),
        ("password*20", 5, usize::MAX),
        ("shoddy-chess,wires*3,maze,memory,button", 4, 7),
    ] {
        let mut plan = plan(modules, seed);
        plan.limits.time = TimeLimit::from_seconds(3600).unwrap();
        let session = simulate_aloud(&plan, &catalog, &mut Words { carried: 0, loses_every });
        assert_eq!((session.bomb().outcome(), session.bomb().strikes().len()), (Some(Outcome::Defused), 0), "{seed}");
    }
}

struct Talk {
    session: Session,
    chat: VoiceChat,
    voice: FakeVoice,
}

impl Talk {
    fn new(spec: GameSpec, partner: Option<PartnerRole>) -> Self {
        let session =
            Session::new(Game::new(spec, &Catalog::built_in()).with_partner(partner)).with_clock(Clock::Skipping);
        let voice = FakeVoice::default();
        let mut chat = VoiceChat::new(Box::new(voice.clone()), &session);
        chat.begin(&session);
        Self { session, chat, voice }
    }

    /// Says `line` aloud, and returns the spoken reply.
    fn say(&mut self, line: &str) -> String {
        self.voice.take_said();
        self.voice.hear(line);
        if let Some(Heard::Line(line)) = self.chat.poll(&self.session, Duration::MAX)
            && let Some(input) = self.chat.input_for(&line, &self.session)
        {
            self.session.apply(input);
        }
        self.chat.follow(&self.session.take_events(), &self.session);
        self.voice.take_said()
    }
}

#[test]
fn the_expert_says_back_what_it_heard_and_a_doubt_changes_nothing() {
    let mut talk = Talk::new(GameSpec::Bomb(plan("shoddy-chess,wires*3", 3)), Some(PartnerRole::BotExpert));
    talk.say("Shoddy Chess, 43.");
    for doubtful in ["", "Thank you.", "81", "Oh, 3.", "Sparkly 4.", "Shining chess, stage 1, hotel 4."] {
        let reply = talk.say(doubtful);
        assert!(reply.starts_with("say again?") || reply.starts_with("i made out"), "{doubtful}: {reply}");
    }
    assert_eq!(talk.session.partner().and_then(Partner::as_bot_expert).unwrap().conversation.len(), 1);
    assert_eq!(talk.say("Hotel for."), "heard hotel 4. shoddy chess, stage 1 is noted. go on.");
}

#[test]
fn without_time_to_spare_each_poll_weighs_one_transcript() {
    let mut talk = Talk::new(GameSpec::Bomb(plan("wires*3", 3)), Some(PartnerRole::BotExpert));
    let transcript =
        Transcript::of(&[("Wires, red, blue, glue.", -0.5), ("Wires, red, blue, blue.", -0.6), ("Why?", -4.0)]);
    talk.voice.state().events.push_back(VoiceEvent::Heard(transcript));
    let polls = [(); 4].map(|()| talk.chat.poll(&talk.session, Duration::ZERO));
    assert_eq!(polls, [None, None, Some(Heard::Line("Wires, red, blue, blue.".to_owned())), None]);
}

#[test]
fn a_spoken_quit_is_asked_about() {
    let mut talk = Talk::new(GameSpec::Bomb(plan("wires*2", 3)), Some(PartnerRole::BotDefuser));
    assert!(talk.say("Quit.").starts_with("heard quit. shall i give up?") && !talk.session.is_over());
    talk.say("Yes.");
    assert!(talk.session.is_over());
}

#[test]
fn a_drill_calls_each_stage_once_and_again_on_request() {
    let drill = DrillOptions::new(DrillKind::RealThing).deal(Catalog::built_in().rules(), Seed(1), Default::default);
    let mut talk = Talk::new(GameSpec::Drill(drill.unwrap()), None);
    assert!(talk.voice.take_said().starts_with("number "));
    let first = talk.say("Next.");
    assert!(first.starts_with("stage 1, "), "{first}");
    assert_eq!(talk.say("Say again?"), first);
    assert!(talk.say("Next.").starts_with("stage 2, "));
}
