//! One game after another at the prompt, with the clock running while the player thinks.

use std::{
    io::Write,
    time::{Duration, Instant},
};

use super::{
    TerminalError,
    prompt::{Heard, Prompt},
    text_game::Session,
    warn,
};
use crate::{
    commands::parse,
    debrief::Review,
    game::{Partner, Setup, Sitting},
    history::{History, Keeper},
    mission::Series,
    module_api::Catalog,
    station::{Phase, Request, Station},
    trainer::Level,
};

/// How often the station hears of the clock, and is asked for its requests.
const BEAT: Duration = Duration::from_millis(200);

pub struct Rounds<'a> {
    prompt: Prompt<'a>,
    catalog: &'a Catalog,
    station: Option<Station>,
}

#[derive(PartialEq)]
enum Parting {
    Played,
    GaveUp,
    InputEnded,
}

impl<'a> Rounds<'a> {
    pub fn new(out: &'a mut dyn Write, catalog: &'a Catalog, station: Option<Station>) -> Self {
        Self { prompt: Prompt::new(out), catalog, station }
    }

    /// Plays until the game or the input ends, and stores it.
    pub fn play_one(mut self, sitting: Sitting, keeper: Keeper) -> Result<(), TerminalError> {
        self.play(sitting, keeper)?;
        if self.prompt.is_reading() {
            self.prompt.say("Press Enter to leave.")?;
            self.prompt.listen("", Duration::MAX)?;
        }
        Ok(())
    }

    pub fn play_series(
        mut self,
        mut series: Series,
        partner: Option<Partner>,
        history: &History,
    ) -> Result<(), TerminalError> {
        if self.station.is_some() && self.prompt.is_at_keyboard() {
            self.prompt.say("Press Enter when your expert has the page open.")?;
            self.prompt.listen("", Duration::MAX)?;
        }
        loop {
            let sitting = Sitting::begin(Setup::Bomb(series.plan()), Level::Board, self.catalog).with(partner);
            let keeper = history.keep(&sitting);
            let parting = self.play(sitting, keeper)?;
            let next = match parting {
                Parting::InputEnded => None,
                _ if self.prompt.is_at_keyboard() || self.station.is_some() => self.ask_what_next(&series)?,
                _ => (parting == Parting::Played && series.has_more()).then_some(Request::Next),
            };
            match next {
                Some(Request::Next) => series.advance(),
                Some(_) => {}
                None => return Ok(()),
            }
            self.prompt.say("")?;
        }
    }

    /// The expert may answer too, at the station.
    fn ask_what_next(&mut self, series: &Series) -> Result<Option<Request>, TerminalError> {
        let next = series.next_in_words().to_lowercase();
        self.prompt.say(&format!("\nType again (same bomb), next ({next}) or quit."))?;
        self.prompt.vocabulary = ["again", "next", "quit"].map(str::to_owned).into();
        loop {
            match self.prompt.listen("", BEAT)? {
                Heard::Line(line) => match line.to_lowercase().as_str() {
                    "again" => return Ok(Some(Request::Again)),
                    "next" | "new" => return Ok(Some(Request::Next)),
                    "quit" | "exit" | "q" => return Ok(None),
                    _ => self.prompt.say("That bomb is over. Type again, next or quit.")?,
                },
                Heard::Closed => return Ok(None),
                Heard::Nothing => {}
            }
            if let Some(request) = self.station.as_ref().and_then(|station| station.request(Duration::ZERO)) {
                return Ok(Some(request));
            }
        }
    }

    fn play(&mut self, sitting: Sitting, mut keeper: Keeper) -> Result<Parting, TerminalError> {
        self.prompt.vocabulary = parse::vocabulary(&sitting.bomb);
        if let Some(station) = &self.station {
            station.begin_round();
        }
        let mut session = Session::new(sitting, self.catalog);
        let parting = self.converse(&mut session, &mut keeper);
        let id = keeper.id().to_owned();
        let kept = keeper.finish(&session.desk, &session.bomb).map_err(warn);
        let parting = parting?;
        if let Some(station) = &self.station {
            station.end_round(Review::new(&session.desk, &session.bomb));
        }
        let sheets = self.station.as_ref().map(Station::sheets).unwrap_or_default();
        self.prompt.say(&format!("\n{}", session.closing(kept.ok().map(|()| id.as_str()), sheets)))?;
        Ok(parting)
    }

    fn converse(&mut self, session: &mut Session, keeper: &mut Keeper) -> Result<Parting, TerminalError> {
        self.prompt.say(&session.opening())?;
        let mut last_moment = Instant::now();
        while !session.is_over() {
            if self.prompt.is_at_keyboard() && !self.prompt.is_reading() {
                // For Ctrl-C and a closed terminal.
                keeper.save(&session.desk, &session.bomb, warn);
                self.prompt.say("")?;
            }
            let mut patience = session.time_to_next_event();
            if let Some(station) = &self.station {
                station.show(if session.console.is_paused { Phase::Paused } else { Phase::Running }, &session.bomb);
                patience = patience.min(BEAT);
            }
            let heard = self.prompt.listen(&session.prompt(), patience)?;
            let now = Instant::now();
            if let Some(news) = session.wait(now - std::mem::replace(&mut last_moment, now)) {
                self.prompt.say(&news)?;
            }
            match heard {
                Heard::Line(line) if !session.is_over() => {
                    session.run(&line).iter().try_for_each(|reply| self.prompt.say(reply))?
                }
                Heard::Line(_) | Heard::Nothing => {}
                Heard::Closed => return Ok(Parting::InputEnded),
            }
        }
        Ok(if session.desk.is_over(&session.bomb) { Parting::Played } else { Parting::GaveUp })
    }
}
