//! One game after another at the prompt, with the clock running while the player thinks.

use std::{
    io::Write,
    time::{Duration, Instant},
};

use super::{
    TerminalError,
    prompt::{Prompt, PromptInput},
    text_game::Session,
    warn,
};
use crate::{
    commands::parse,
    debrief::Debrief,
    game::{Game, GameSpec, PartnerRole},
    history::{Autosave, History},
    mission::Series,
    module_api::Catalog,
    station::{ExpertRequest, Phase, Station},
    trainer::ScratchpadLevel,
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
    pub fn play_one(mut self, game: Game, autosave: Autosave) -> Result<(), TerminalError> {
        self.play(game, autosave)?;
        if self.prompt.is_reading() {
            self.prompt.say("Press Enter to leave.")?;
            self.prompt.listen("", Duration::MAX)?;
        }
        Ok(())
    }

    pub fn play_series(
        mut self,
        mut series: Series,
        partner: Option<PartnerRole>,
        history: &History,
    ) -> Result<(), TerminalError> {
        if self.station.is_some() && self.prompt.is_at_keyboard() {
            self.prompt.say("Press Enter when your expert has the page open.")?;
            self.prompt.listen("", Duration::MAX)?;
        }
        loop {
            let game = Game::begin(GameSpec::Bomb(series.plan()), ScratchpadLevel::Board, self.catalog).with(partner);
            let autosave = history.keep(&game);
            let parting = self.play(game, autosave)?;
            let next = match parting {
                Parting::InputEnded => None,
                _ if self.prompt.is_at_keyboard() || self.station.is_some() => self.ask_what_next(&series)?,
                _ => (parting == Parting::Played && series.has_more()).then_some(ExpertRequest::Next),
            };
            match next {
                Some(ExpertRequest::Next) => series.advance(),
                Some(_) => {}
                None => return Ok(()),
            }
            self.prompt.say("")?;
        }
    }

    /// The expert may answer too, at the station.
    fn ask_what_next(&mut self, series: &Series) -> Result<Option<ExpertRequest>, TerminalError> {
        let next = series.next_in_words().to_lowercase();
        self.prompt.say(&format!("\nType again (same bomb), next ({next}) or quit."))?;
        self.prompt.vocabulary = ["again", "next", "quit"].map(str::to_owned).into();
        loop {
            match self.prompt.listen("", BEAT)? {
                PromptInput::Line(line) => match line.to_lowercase().as_str() {
                    "again" => return Ok(Some(ExpertRequest::Again)),
                    "next" | "new" => return Ok(Some(ExpertRequest::Next)),
                    "quit" | "exit" | "q" => return Ok(None),
                    _ => self.prompt.say("That bomb is over. Type again, next or quit.")?,
                },
                PromptInput::Closed => return Ok(None),
                PromptInput::Nothing => {}
            }
            if let Some(request) = self.station.as_ref().and_then(|station| station.request(Duration::ZERO)) {
                return Ok(Some(request));
            }
        }
    }

    fn play(&mut self, game: Game, mut autosave: Autosave) -> Result<Parting, TerminalError> {
        self.prompt.vocabulary = parse::vocabulary(&game.bomb);
        if let Some(station) = &self.station {
            station.begin_round();
        }
        let mut session = Session::new(game, self.catalog);
        let parting = self.converse(&mut session, &mut autosave);
        let id = autosave.id().to_owned();
        let kept = autosave.finish(&session.trainer, &session.bomb).map_err(warn);
        let parting = parting?;
        if let Some(station) = &self.station {
            station.end_round(Debrief::new(&session.trainer, &session.bomb));
        }
        let sheets = self.station.as_ref().map(Station::sheets).unwrap_or_default();
        self.prompt.say(&format!("\n{}", session.closing(kept.ok().map(|()| id.as_str()), sheets)))?;
        Ok(parting)
    }

    fn converse(&mut self, session: &mut Session, autosave: &mut Autosave) -> Result<Parting, TerminalError> {
        self.prompt.say(&session.opening())?;
        let mut last_moment = Instant::now();
        while !session.is_over() {
            if self.prompt.is_at_keyboard() && !self.prompt.is_reading() {
                // For Ctrl-C and a closed terminal.
                autosave.save(&session.trainer, &session.bomb, warn);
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
                PromptInput::Line(line) if !session.is_over() => {
                    session.run(&line).iter().try_for_each(|reply| self.prompt.say(reply))?
                }
                PromptInput::Line(_) | PromptInput::Nothing => {}
                PromptInput::Closed => return Ok(Parting::InputEnded),
            }
        }
        Ok(if session.trainer.is_over(&session.bomb) { Parting::Played } else { Parting::GaveUp })
    }
}
