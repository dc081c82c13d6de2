//! The bot defuser at a bomb that nobody sees, talking to the experts at the station.

use std::{
    sync::atomic::{AtomicBool, Ordering},
    time::{Duration, Instant},
};

use super::{ExpertRequest, Phase, Station, Utterance};
use crate::{
    commands::parse,
    debrief::Debrief,
    game::{Game, GameSpec, PartnerRole},
    history::History,
    mission::Series,
    module_api::Catalog,
    session::{
        Console,
        console::{self, Response},
    },
    store::SaveError,
    text::join,
    trainer::ScratchpadLevel,
};

const BEAT: Duration = Duration::from_millis(200);
const MAX_UTTERANCES: usize = 20_000;

/// Plays a bomb whenever an expert asks for one, until `stop` is set.
pub fn host_bot(
    station: &Station,
    mut series: Series,
    (catalog, history): (&Catalog, &History),
    stop: &AtomicBool,
    warn: impl Fn(SaveError),
) {
    station.share_clock(true);
    station.link.board().talk = Some(Vec::new());
    let mut has_played = false;
    while !stop.load(Ordering::Relaxed) {
        match station.request(BEAT) {
            Some(ExpertRequest::Next) if has_played => series.advance(),
            Some(ExpertRequest::Next | ExpertRequest::Again) => {}
            Some(ExpertRequest::Say(_)) | None => continue,
        }
        has_played = true;
        let mut game = Game::begin(GameSpec::Bomb(series.plan()), ScratchpadLevel::Board, catalog)
            .with(Some(PartnerRole::BotDefuser));
        play(station, &mut game, stop);
        history.keep(&game).finish(&game.trainer, &game.bomb).unwrap_or_else(&warn);
        station.end_round(Debrief::new(&game.trainer, &game.bomb));
    }
}

fn play(station: &Station, Game { trainer, bomb, .. }: &mut Game, stop: &AtomicBool) {
    let say = |by_bot, text: String| {
        let mut board = station.link.board();
        let talk = board.talk.as_mut().filter(|talk| !text.is_empty() && talk.len() < MAX_UTTERANCES);
        if let Some(talk) = talk {
            talk.push(Utterance { by_bot, text });
        }
    };
    let mut console = Console::new(&trainer.spec, true);
    station.begin_round();
    say(true, console.look_at_all(bomb));
    say(true, console::BOT_GREETING.to_owned());
    let mut last_moment = Instant::now();
    while bomb.outcome().is_none() && !stop.load(Ordering::Relaxed) {
        station.show(if console.is_paused { Phase::Paused } else { Phase::Running }, bomb);
        let request = station.request(BEAT);
        let now = Instant::now();
        say(true, console.wait(now - std::mem::replace(&mut last_moment, now), bomb).join("\n"));
        let Some(ExpertRequest::Say(line)) = request.filter(|_| bomb.outcome().is_none()) else { continue };
        say(false, line.clone());
        let reply = match console.run(&line, bomb) {
            Ok(Response::Lines(lines)) => lines.join("\n"),
            Ok(Response::Manual(_) | Response::Page(_)) => "You are the one with the manual.".to_owned(),
            Ok(Response::Help) => {
                join(parse::HELP.map(|row| row.join(": ")).into_iter().chain(console::examples(bomb)), "\n")
            }
            Ok(Response::Quit) => return,
            Err(error) => format!("Not done: {error}"),
        };
        say(true, reply);
    }
}
