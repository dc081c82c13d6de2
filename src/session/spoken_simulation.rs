//! The two bots at one bomb, with nothing between them but sound. Either may mishear, or have to ask again.

use std::time::Duration;

use super::{Clock, Event, Input, Partner, Session, simulation::play_in_order};
use crate::{
    bomb::{Role, Slot},
    bots::{Defuser, DefuserMeaning, Expert},
    commands::describe_subject,
    game::{Game, GameSpec, PartnerRole},
    language::{Expectation, Request, Subject, acknowledges, request, split},
    mission::Plan,
    module_api::Catalog,
    voice::{Dictation, Hearing, Listener, SAID_BACK, Transcript, pronounce},
};

/// The defuser gives up on an exchange after this many lines.
const MAX_LINES: usize = 40;
/// It describes the module afresh after this many lines in a row that got nowhere.
const MAX_FAILURES: usize = 6;
const ASK_AGAIN: &str = "say again?";

/// Carries speech from one bot to the other.
pub trait Channel {
    /// Speaks `sentences` at a rate in percent. Returns what a recogniser makes of them, and how long they took.
    fn carry(&mut self, sentences: &[String], rate: u16, expectation: &Expectation) -> (Transcript, Duration);
}

struct Simulation<'a> {
    session: Session,
    expert: Expert,
    dictation: Dictation,
    channel: &'a mut dyn Channel,
    /// The modules that the expert has heard of, in order.
    introduced: Vec<Slot>,
    /// How many lines in a row got nowhere. Both bots speak more slowly after each.
    failures: usize,
}

/// What the defuser takes the expert's words for.
#[derive(PartialEq)]
enum Advice {
    Orders { commands: Vec<String>, has_more: bool },
    Question(Vec<Subject>),
    SayAgain,
    Noted,
}

/// Plays the bomb to its end, and returns the finished session.
pub fn simulate_aloud(plan: &Plan, catalog: &Catalog, channel: &mut dyn Channel) -> Session {
    let game = Game::new(GameSpec::Bomb(plan.clone()), catalog).with_partner(Some(PartnerRole::BotDefuser));
    let (expert, session) = (Expert::new(&game.catalog), Session::new(game).with_clock(Clock::Skipping));
    let mut simulation = Simulation { session, expert, dictation: Dictation::default(), channel, introduced: Vec::new(), failures: 0 };
    play_in_order(plan, |slot| simulation.exchange(slot));
    let mut session = simulation.session;
    session.advance(session.bomb().runs_out_at());
    session
}

fn trace(s: String) { if std::env::var_os("K_TRACE").is_some() { eprintln!("{s}"); } }

impl Simulation<'_> {
    fn defuser(&self) -> &Defuser {
        self.session.partner().and_then(Partner::as_bot_defuser).expect("the game has a bot defuser")
    }

    /// The defuser describes a module, answers the expert's questions, and does as it is told.
    fn exchange(&mut self, slot: Slot) {
        if self.session.is_over() || self.session.bomb().module(slot).module.is_solved() {
            return;
        }
        // The defuser turns to the module.
        self.session.apply(Input::Line(slot.to_string()));
        let (mut statement, mut request, mut orders) = (self.description(slot), None, String::new());
        self.failures = 0;
        for _ in 0..MAX_LINES {
            if self.session.is_over() || self.failures > MAX_FAILURES * (1 + usize::from(self.is_boss(slot))) {
                return;
            }
            self.failures += 1;
            let reply = match request {
                Some(request) => Some(self.expert_answers(request)),
                None => self.state(&statement),
            };
            let Some(reply) = reply else { continue };
            self.introduced.extend((!self.introduced.contains(&slot)).then_some(slot));
            let (line, advice) = match self.defuser_hears(&reply, &orders, slot) {
                Hearing::Sure(line, advice) => (line, advice),
                _ => {
                    request = Some("say again.");
                    continue;
                }
            };
            match advice {
                Advice::SayAgain => continue,
                Advice::Noted => return,
                Advice::Question(subjects) => {
                    let answers = subjects.into_iter().map(|subject| describe_subject(subject, self.session.bomb()));
                    (statement, request) = (Vec::from_iter(answers).join("; "), None);
                }
                Advice::Orders { has_more: true, .. } => {
                    (orders, request) = (format!("{orders} {}", without_cue(&line).0), Some("next."));
                }
                Advice::Orders { commands, .. } => return self.carry_out(slot, commands),
            }
            self.failures = 0;
        }
    }

    fn is_boss(&self, slot: Slot) -> bool {
        self.session.bomb().module(slot).info.role == Role::Boss
    }

    fn description(&self, slot: Slot) -> String {
        let bomb = self.session.bomb();
        let (name, text) = (&bomb.module(slot).info.name, self.defuser().describe(slot, bomb));
        let has_twin = self.introduced.iter().any(|&other| other != slot && bomb.module(other).info.name == *name);
        match self.introduced.iter().position(|&other| other == slot) {
            Some(index) if has_twin && self.is_boss(slot) => format!("#{}, {text}.", index + 1),
            Some(_) => format!("{name}: {text}."),
            None => format!("new {name}: {text}."),
        }
    }

    fn carry_out(&mut self, slot: Slot, commands: Vec<String>) {
        let strikes = self.session.bomb().strikes().len();
        for command in commands {
            self.session.apply(Input::Line(format!("{slot} {command}")));
            if self.session.take_events().iter().any(|event| matches!(event, Event::Reply(Err(_)))) {
                break;
            }
        }
        if self.session.bomb().strikes().len() > strikes && !self.session.is_over() {
            trace("!!!! STRIKE".into());
            let count = format!("strikes {}.", self.session.bomb().strikes().len());
            (0..MAX_FAILURES).find_map(|_| self.state(&count));
        }
    }

    /// Tells the expert something. Returns the rest of the reply if the defuser hears it start by saying that back.
    fn state(&mut self, statement: &str) -> Option<Vec<String>> {
        let mut reply = self.expert_answers(statement);
        let rest = reply.split_off(1.min(reply.len()));
        let expectation = Expectation::new(format!("Say again? {SAID_BACK} wires, red. {SAID_BACK} echo 4."), self.session.expectation().words);
        let transcript = self.speak(&reply, &expectation);
        trace(format!("  readback {reply:?} => {:?}", transcript.likeliest()));
        let first_word = transcript.likeliest().and_then(|line| split(line).into_iter().next());
        acknowledges(&Vec::from_iter(first_word)).then_some(rest)
    }

    /// Says `line` to the expert, and returns the sentences of its reply.
    fn expert_answers(&mut self, line: &str) -> Vec<String> {
        let spoken = pronounce(line, &self.session.game().catalog);
        let transcript = self.speak(std::slice::from_ref(&spoken), &self.expert.expectation());
        let hearing = transcript.choose(|line| self.expert.meaning_of(line));
        trace(format!("{} D: {spoken}\n   => {hearing:?}", self.session.bomb().timer()));
        let (Hearing::Sure(line, _) | Hearing::NotUnderstood(line)) = hearing
        else {
            return vec![ASK_AGAIN.to_owned()];
        };
        if !self.dictation.follow(&line) {
            self.dictation = Dictation::new(&self.expert.hear(&line).say, &self.session.game().catalog);
        }
        self.dictation.current()
    }

    /// `orders` are the earlier groups of a dictation.
    fn defuser_hears(&mut self, reply: &[String], orders: &str, slot: Slot) -> Hearing<Advice> {
        let transcript = self.speak(reply, &self.session.expectation());
        let hearing = transcript.choose(|line| {
            let ((line, has_more), words) = (without_cue(line), split(line));
            match self.defuser().understand(&format!("{orders} {line}"), self.session.bomb()) {
                _ if request(&words) == Some(Request::Repeat) => Some(Advice::SayAgain),
                Ok(DefuserMeaning::Orders { slot: named, commands }) => (named == slot).then_some(Advice::Orders { commands, has_more }),
                _ if acknowledges(&words) => Some(Advice::Noted),
                Ok(DefuserMeaning::Answer { subjects, .. }) if !subjects.is_empty() => Some(Advice::Question(subjects)),
                _ => None,
            }
        });
        trace(format!(" E: {reply:?}\n   => {}", match &hearing { Hearing::Sure(l, Advice::Orders{commands,..}) => format!("Sure {l} {commands:?}"), Hearing::Sure(l, _) => format!("Sure {l}"), Hearing::Unsure(l) => format!("Unsure {l}"), Hearing::NotUnderstood(l) => format!("NotUnderstood {l} {:?}", self.defuser().understand(l, self.session.bomb())), _ => "Nothing".into() }));
        hearing
    }

    fn speak(&mut self, sentences: &[String], expectation: &Expectation) -> Transcript {
        let rate = 100 - 10 * self.failures.saturating_sub(1).min(3) as u16;
        let (transcript, duration) = self.channel.carry(sentences, rate, expectation);
        self.session.advance(duration);
        transcript
    }
}

/// Takes the `say next` off the end of a group of a dictation, and returns whether there was one.
fn without_cue(line: &str) -> (&str, bool) {
    let start = line.to_ascii_lowercase().rfind(" say").filter(|&start| request(&split(&line[start..])) == Some(Request::Next));
    (&line[..start.unwrap_or(line.len())], start.is_some())
}
