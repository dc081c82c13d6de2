//! The two bots at one bomb, with nothing between them but sound. Either may mishear, or have to ask again.

use std::time::Duration;

use super::{
    Input, Partner, Session,
    simulation::{carry_out, play_in_order, played_out, with_bot_defuser},
};
use crate::{
    bomb::{Role, Slot},
    bots::{Defuser, DefuserMeaning, Expert},
    commands::describe_subject,
    language::{Expectation, Request, Subject, acknowledges, request, split},
    mission::Plan,
    module_api::Catalog,
    text::{count, join},
    voice::{Dictation, Hearing, Listener, Transcript, is_said_back, pronounce},
};

/// The defuser gives up on an exchange after this many lines.
const MAX_LINES: usize = 40;
/// It describes the module afresh after this many lines in a row that got nowhere.
const MAX_FAILURES: usize = 6;
/// This stands between the letters of Morse code, which are read out one at a time, as they blink.
const LETTER_GAP: &str = "  ";
const ASK_AGAIN: &str = "say again?";
/// The voice needs about this long for a word.
const TIME_PER_WORD: Duration = Duration::from_millis(450);

/// Carries speech from one bot to the other.
pub trait Channel {
    /// Speaks `sentences` at a rate in percent. Returns what a recogniser makes of them, and how long they took.
    fn carry(&mut self, sentences: &[String], rate: u16, expectation: &Expectation) -> (Transcript, Duration);
}

struct Simulation<'a> {
    session: Session,
    expert: Expert,
    dictation: Dictation,
    last_reply: Vec<String>,
    channel: &'a mut dyn Channel,
    /// The modules that the expert has heard of, in order.
    introduced: Vec<Slot>,
    /// What the defuser has been asked about the edgework since the last strike.
    edgework: Vec<Subject>,
    /// How many lines in a row got nowhere. Both bots speak more slowly after each.
    failures: usize,
}

/// What the defuser takes the expert's words for.
#[derive(PartialEq)]
enum Advice {
    Orders {
        commands: Vec<String>,
        has_more: bool,
    },
    Question(Vec<Subject>),
    /// The expert wants to hear more about the module.
    GoOn,
    SayAgain,
    Noted,
}

/// Plays the bomb to its end, and returns the finished session.
pub fn simulate_aloud(plan: &Plan, catalog: &Catalog, channel: &mut dyn Channel) -> Session {
    let session = with_bot_defuser(plan, catalog);
    let mut simulation = Simulation {
        expert: Expert::new(&session.game().catalog),
        session,
        dictation: Dictation::default(),
        last_reply: Vec::new(),
        channel,
        introduced: Vec::new(),
        edgework: Vec::new(),
        failures: 0,
    };
    play_in_order(plan, |slot| simulation.exchange(slot));
    played_out(simulation.session)
}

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
        let description = self.description(slot);
        let mut parts = description.split(LETTER_GAP).map(str::to_owned);
        let (mut line, mut orders) = (parts.next().unwrap_or_default(), String::new());
        let mut has_missed_reply = false;
        self.failures = 0;
        for _ in 0..MAX_LINES {
            if self.session.is_over() || self.failures > MAX_FAILURES * (1 + usize::from(self.is_boss(slot))) {
                return;
            }
            self.failures += 1;
            let reply = self.expert_answers(if has_missed_reply { ASK_AGAIN } else { &line });
            let hearing = self.defuser_hears(&reply, &orders, slot);
            // A reply that is clear and makes no sense a second time shows that the expert has misheard.
            if has_missed_reply && orders.is_empty() && matches!(hearing, Hearing::NotUnderstood(_)) {
                self.remark("scratch that", slot);
                has_missed_reply = false;
                continue;
            }
            has_missed_reply = !matches!(hearing, Hearing::Sure(..));
            let Hearing::Sure(heard, advice) = hearing else { continue };
            if advice != Advice::SayAgain && !self.introduced.contains(&slot) {
                self.introduced.push(slot);
            }
            match advice {
                Advice::SayAgain => continue,
                Advice::Noted => return,
                Advice::GoOn => match parts.next() {
                    Some(part) => line = part,
                    None => return,
                },
                Advice::Question(subjects) => {
                    self.edgework.extend(&subjects);
                    line =
                        join(subjects.into_iter().map(|subject| describe_subject(subject, self.session.bomb())), "; ");
                }
                Advice::Orders { has_more: true, .. } => {
                    (orders, line) = (format!("{orders} {}", without_cue(&heard).0), "next.".to_owned());
                }
                Advice::Orders { commands, .. } => return self.follow_orders(slot, commands),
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
        let other_bosses =
            Vec::from_iter(self.introduced.iter().filter(|&&other| other != slot && self.is_boss(other)));
        let has_twin = other_bosses.iter().any(|&&other| bomb.module(other).info.name == *name);
        match self.introduced.iter().position(|&other| other == slot) {
            Some(_) if self.is_boss(slot) && other_bosses.is_empty() => text,
            Some(index) if self.is_boss(slot) && has_twin => format!("#{}, {text}", index + 1),
            Some(_) if !text.contains(LETTER_GAP) => format!("{name}: {text}"),
            _ => format!("new {name}: {text}"),
        }
    }

    fn follow_orders(&mut self, slot: Slot, commands: Vec<String>) {
        let strikes = self.session.bomb().strikes().len();
        carry_out(&mut self.session, slot, commands);
        if self.session.bomb().strikes().len() > strikes && !self.session.is_over() {
            self.remark(&count(self.session.bomb().strikes().len(), "strike"), slot);
            // The expert may have misheard the edgework long ago.
            for subject in std::mem::take(&mut self.edgework) {
                self.remark(&describe_subject(subject, self.session.bomb()), slot);
            }
        }
    }

    /// Says `line` until the expert no longer asks for it again.
    fn remark(&mut self, line: &str, slot: Slot) {
        for _ in 0..MAX_FAILURES {
            let reply = self.expert_answers(line);
            if !matches!(self.defuser_hears(&reply, "", slot), Hearing::Sure(_, Advice::SayAgain)) {
                return;
            }
        }
    }

    /// Says `line` to the expert, and returns the sentences of its reply. What it says back only takes its time.
    fn expert_answers(&mut self, line: &str) -> Vec<String> {
        let spoken = pronounce(line, &self.session.game().catalog);
        let transcript = self.speak(std::slice::from_ref(&spoken), &self.expert.expectation());
        match transcript.choose(|line| self.expert.meaning_of(line).ok()) {
            Hearing::Sure(line, _) if request(&split(&line)) == Some(Request::Repeat) => {}
            Hearing::Sure(line, _) => {
                if !self.dictation.follow(&line) {
                    self.dictation = Dictation::new(&self.expert.hear(&line).say, &self.session.game().catalog);
                }
                let said_back: Vec<_>;
                (said_back, self.last_reply) =
                    self.dictation.current().into_iter().partition(|sentence| is_said_back(sentence));
                self.session.advance(TIME_PER_WORD * said_back.concat().split(' ').count() as u32);
            }
            _ => self.last_reply = vec![ASK_AGAIN.to_owned()],
        }
        self.last_reply.clone()
    }

    /// `orders` are the earlier groups of a dictation.
    fn defuser_hears(&mut self, reply: &[String], orders: &str, slot: Slot) -> Hearing<Advice> {
        let transcript = self.speak(reply, &self.session.expectation());
        transcript.choose(|line| {
            let ((line, has_more), words) = (without_cue(line), split(line));
            match self.defuser().understand(&format!("{orders} {line}"), self.session.bomb()) {
                _ if request(&words) == Some(Request::Repeat) => Some(Advice::SayAgain),
                Ok(DefuserMeaning::Orders { slot: named, commands }) if named == slot => {
                    Some(Advice::Orders { commands, has_more })
                }
                _ if acknowledges(&words) => Some(Advice::Noted),
                Ok(DefuserMeaning::Answer { subjects, .. }) if !subjects.is_empty() => Some(Advice::Question(subjects)),
                Ok(DefuserMeaning::Answer { .. }) if line.ends_with('?') => Some(Advice::GoOn),
                _ => None,
            }
        })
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
    let start =
        line.to_ascii_lowercase().rfind(" say").filter(|&start| request(&split(&line[start..])) == Some(Request::Next));
    (&line[..start.unwrap_or(line.len())], start.is_some())
}
