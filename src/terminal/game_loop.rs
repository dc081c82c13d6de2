//! Feeds a session the lines from the prompt and the time between them, one game after another.

use std::{
    io::Write,
    time::{Duration, Instant},
};

use super::{
    TerminalError,
    prompt::{POLL_INTERVAL, Prompt, PromptInput},
    render::render,
    speech::{self, Speech},
    text_game::TextGame,
    warn,
};
use crate::{
    commands,
    game::Game,
    history::History,
    random::Seed,
    session::{Clock, Input, Session, VoiceChat},
    station::{ExpertRequest, Station},
};

/// Each of these declines the next game.
const QUIT_WORDS: [&str; 3] = ["quit", "exit", "q"];

struct GameLoop<'a> {
    prompt: Prompt<'a>,
    station: Option<Station>,
    /// A new game from a pipe is a script, and is given up if the script ends first. Any other game is kept.
    is_script: bool,
    /// How to talk aloud, if Enter is the talk key. In a drill it brings the next stage.
    instructions: Option<&'static str>,
}

/// Plays `session`, and the bombs that follow it, until the player leaves or the input ends.
pub fn play(
    session: Session,
    station: Option<Station>,
    speech: Option<Speech>,
    out: &mut dyn Write,
) -> Result<(), TerminalError> {
    let prompt = Prompt::new(out);
    let is_script = !prompt.is_at_keyboard() && !session.is_resumed();
    let mut game = TextGame::new(session.with_clock(Clock::Skipping));
    let can_talk = prompt.is_at_keyboard() && !game.session.game().is_drill();
    let instructions = speech.as_ref().filter(|_| can_talk).map(|speech| speech::instructions(speech.listening));
    game.voice_chat = speech.map(|speech| VoiceChat::new(speech.voice, &game.session));
    GameLoop { prompt, station, is_script, instructions }.run(game)
}

impl GameLoop<'_> {
    fn run(&mut self, mut game: TextGame) -> Result<(), TerminalError> {
        if self.station.is_some() && self.prompt.is_at_keyboard() {
            self.prompt.say("Press Enter when your expert has the page open.")?;
            if let PromptInput::Closed = self.prompt.listen("", Duration::MAX)? {
                return Ok(());
            }
        }
        loop {
            let has_input_left = self.play_game(&mut game)?;
            if !game.session.is_over() {
                return self.leave_unfinished(&mut game);
            }
            self.show_debrief(&game)?;
            let next = if has_input_left { self.choose_next(&game.session)? } else { None };
            if game.session.history_id().is_none() && game.save() {
                self.prompt.say("The game is saved now.")?;
            }
            let Some(next) = next else { return Ok(()) };
            game = game.followed_by(next);
            self.prompt.say("")?;
        }
    }

    /// Returns whether the input is still open.
    fn play_game(&mut self, game: &mut TextGame) -> Result<bool, TerminalError> {
        self.prompt.completions = commands::completions(game.session.bomb());
        self.station.iter().for_each(|station| station.begin_round(&game.session));
        self.prompt.say(&game.opening())?;
        self.instructions.iter().try_for_each(|instructions| self.prompt.say(instructions))?;
        game.voice_chat.iter_mut().for_each(|chat| chat.begin(&game.session));
        let interval = if game.voice_chat.is_some() { speech::POLL_INTERVAL } else { POLL_INTERVAL };
        let mut last_moment = Instant::now();
        while !game.session.is_over() {
            if self.prompt.is_at_keyboard() && !self.prompt.is_reading() {
                self.prompt.say("")?;
            }
            self.station.iter().for_each(|station| station.follow(&game.session));
            let input = self.prompt.listen(&game.prompt(), interval)?;
            let has_signal = self.prompt.has_signal();
            // Opening a saved game only to look at it must not even move its clock.
            if input != PromptInput::Closed || has_signal {
                let elapsed = std::mem::replace(&mut last_moment, Instant::now()).elapsed();
                game.advance(elapsed).iter().try_for_each(|news| self.prompt.say(news))?;
            }
            game.answer_speech().iter().try_for_each(|reply| self.prompt.say(reply))?;
            match input {
                PromptInput::Line(line)
                    if line.is_empty()
                        && let Some(chat) = game.voice_chat.as_mut().filter(|_| self.instructions.is_some()) =>
                {
                    self.prompt.say(speech::start_listening(&mut chat.conversation))?
                }
                PromptInput::Line(line) => {
                    let reply = game.run(&line);
                    // The station must keep the experts' sheets before anyone can hear of a strike and correct them.
                    self.station.iter().for_each(|station| station.follow(&game.session));
                    reply.iter().try_for_each(|reply| self.prompt.say(reply))?
                }
                PromptInput::NotText => self.prompt.say("Not done: that line is not UTF-8 text")?,
                PromptInput::Nothing => {}
                PromptInput::Closed => {
                    if self.is_script && !has_signal {
                        game.apply(Input::GiveUp);
                    }
                    return Ok(false);
                }
            }
        }
        Ok(true)
    }

    fn leave_unfinished(&mut self, game: &mut TextGame) -> Result<(), TerminalError> {
        if game.save() {
            self.prompt.say("\nThe game is saved. Go on with: zeitnot resume --text")?;
        }
        Ok(())
    }

    fn show_debrief(&mut self, game: &TextGame) -> Result<(), TerminalError> {
        self.station.iter().for_each(|station| station.end_round(&game.session));
        Ok(self.prompt.say(&format!("\n{}", game.closing(self.station.as_ref().map(Station::sheet_log))))?)
    }

    /// Returns the game that follows a finished one. A person is asked, and a pipe goes on through its mission.
    fn choose_next(&mut self, finished: &Session) -> Result<Option<Session>, TerminalError> {
        if let Some(history) = finished.history().filter(|_| finished.game().exercise().is_some()) {
            return self.go_on_with_course(history);
        }
        let is_interactive = self.prompt.is_at_keyboard() || self.station.is_some();
        match finished.series() {
            Some(series) if is_interactive => {
                let request = self.ask_what_next(&series.next_in_words().to_lowercase())?;
                return Ok(request.and_then(|request| finished.follow_up(request == ExpertRequest::Next)));
            }
            Some(series) if series.has_more() && finished.game().is_over() => return Ok(finished.follow_up(true)),
            _ if is_interactive && finished.history_id().is_none() => self.prompt.say("Press Enter to save again.")?,
            // The line editor has to finish its line, or it would leave the terminal without echo.
            _ if self.prompt.is_reading() => self.prompt.say("Press Enter to leave.")?,
            _ => return Ok(None),
        }
        self.prompt.listen("", Duration::MAX).map(|_| None)
    }

    /// Says where the player stands in the course, and deals the next exercise unless they leave.
    fn go_on_with_course(&mut self, history: &History) -> Result<Option<Session>, TerminalError> {
        let course = history.course(&mut warn);
        self.prompt.say(&format!("\n{}", render(&course.standing())))?;
        let next = course.next_exercise();
        self.prompt.say(if next.is_some() {
            "Press Enter to go on, or type quit."
        } else {
            "Press Enter to leave."
        })?;
        let goes_on = match self.prompt.listen("", Duration::MAX)? {
            PromptInput::Line(line) => !QUIT_WORDS.contains(&line.trim().to_lowercase().as_str()),
            _ => false,
        };
        let game =
            next.filter(|_| goes_on).map(|exercise| Game::of_exercise(exercise, &history.catalog, Seed::fresh()));
        Ok(game
            .and_then(|game| game.map_err(warn).ok())
            .map(|game| Session::new(game).saved_in(history).with_clock(Clock::Skipping)))
    }

    /// Either the player at the prompt or the expert at the station may answer.
    fn ask_what_next(&mut self, next: &str) -> Result<Option<ExpertRequest>, TerminalError> {
        self.prompt.say(&format!("\nType again (same bomb), next ({next}) or quit."))?;
        self.prompt.completions = ["again", "next", "quit"].map(str::to_owned).into();
        loop {
            match self.prompt.listen("", POLL_INTERVAL)? {
                PromptInput::Line(line) => match line.to_lowercase().as_str() {
                    "again" => return Ok(Some(ExpertRequest::Again)),
                    "next" | "new" => return Ok(Some(ExpertRequest::Next)),
                    word if QUIT_WORDS.contains(&word) => return Ok(None),
                    _ => self.prompt.say("That bomb is over. Type again, next or quit.")?,
                },
                PromptInput::Closed => return Ok(None),
                PromptInput::Nothing | PromptInput::NotText => {}
            }
            if let Some(request) = self.station.as_ref().and_then(|station| station.next_request(Duration::ZERO)) {
                return Ok(Some(request));
            }
        }
    }
}
