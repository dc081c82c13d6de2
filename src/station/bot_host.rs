//! Feeds a session what the experts at the station say to the bot defuser, and sends them its replies.

use std::time::{Duration, Instant};

use itertools::Itertools;

use super::{ExpertRequest, Station};
use crate::{
    bomb::Outcome,
    bots::Defuser,
    commands,
    session::{Clock, Event, Input, Narrator, Reply, Session},
    store::SaveError,
};

const POLL_INTERVAL: Duration = Duration::from_millis(200);

/// Plays `first` when an expert starts the clock, and then a bomb whenever one is asked for, until `should_stop`.
///
/// A game that is in play by then stays saved as unfinished.
pub fn host_bot(station: &Station, first: Session, should_stop: impl Fn() -> bool, warn: impl Fn(SaveError)) {
    station.share_clock(true);
    station.state.lock().chat = Some(Vec::new());
    let mut session = first.with_clock(Clock::Skipping);
    while !should_stop() {
        let request = station.next_request(POLL_INTERVAL);
        let Some(request @ (ExpertRequest::Again | ExpertRequest::Next)) = request else { continue };
        if session.is_over() {
            session = session.follow_up(request == ExpertRequest::Next).expect("a stored bomb has a follow-up");
        }
        play(station, &mut session, &should_stop, &warn);
    }
}

fn play(station: &Station, session: &mut Session, should_stop: impl Fn() -> bool, warn: impl Fn(SaveError)) {
    let mut narrator = Narrator::new(session);
    let mut reply = |session: &mut Session| {
        let mut lines = session.take_events().into_iter().flat_map(|event| match event {
            Event::Reply(Ok(Reply::Manual(_))) => vec!["You are the one with the manual.".to_owned()],
            Event::Reply(Ok(Reply::Help)) => {
                vec![commands::HELP.map(|row| row.join(": ")).join("\n"), commands::all_examples(session.bomb())]
            }
            Event::SaveFailed(error) => {
                warn(error);
                Vec::new()
            }
            event => narrator.narrate(&event, session),
        });
        let text = lines.join("\n");
        station.state.lock().add_to_chat(true, text);
    };
    station.begin_round(session);
    for text in [Narrator::describe_bomb(session), Defuser::GREETING.to_owned()] {
        station.state.lock().add_to_chat(true, text);
    }
    let mut last_moment = Instant::now();
    while !session.is_over() && !should_stop() {
        station.follow(session);
        let request = station.next_request(POLL_INTERVAL);
        session.advance(std::mem::replace(&mut last_moment, Instant::now()).elapsed());
        reply(session);
        if let Some(ExpertRequest::Say(line)) = request.filter(|_| !session.is_over()) {
            station.state.lock().add_to_chat(false, line.clone());
            session.apply(Input::Line(line));
            station.follow(session);
            reply(session);
        }
    }
    session.save();
    reply(session);
    if session.is_over() {
        let last_words = match session.bomb().outcome() {
            Some(Outcome::Defused) => "The bomb is defused. Well done!",
            Some(Outcome::OutOfTime) => "The time has run out, and the bomb has exploded.",
            Some(Outcome::OutOfStrikes) => "That was the last strike, and the bomb has exploded.",
            None => "I have given up on this bomb.",
        };
        station.state.lock().add_to_chat(true, last_words.to_owned());
        station.end_round(session);
    }
}
