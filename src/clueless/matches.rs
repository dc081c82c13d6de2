//! One game between the player and CLUELESS.

use jiff::Timestamp;

use super::{
    Level,
    evaluation::value,
    levels::Skill,
    search::{Limits, think},
};
use crate::{
    chess::{Color, Ending, Game, Move, Piece, Position, Variant},
    random::Seed,
};

/// What a new match is played on.
#[derive(Debug, Clone, Copy)]
pub struct MatchOptions {
    pub variant: Variant,
    /// By default the usual one. It must be a position of `variant`.
    pub start: Option<Position>,
    /// The player's. By default CLUELESS picks.
    pub color: Option<Color>,
    pub seed: Option<Seed>,
}

impl Default for MatchOptions {
    fn default() -> Self {
        Self { variant: Variant::Standard, start: None, color: None, seed: None }
    }
}

#[derive(Debug, Clone, PartialEq)]
pub struct Match {
    pub started: Timestamp,
    pub variant: Variant,
    pub level: Level,
    pub seed: Seed,
    pub human: Color,
    pub game: Game,
    pub has_resigned: bool,
    /// A hint was asked for, or a move taken back.
    pub is_aided: bool,
    /// False for a game from a set position, or one that goes on after it has been counted.
    pub counts: bool,
}

impl Match {
    /// From a set position the player has the move, unless the terms say otherwise.
    pub fn new(level: Level, options: MatchOptions) -> Self {
        let seed = options.seed.unwrap_or_else(Seed::fresh);
        let human = options
            .color
            .or(options.start.map(|start| start.turn()))
            .unwrap_or_else(|| *seed.stream("colour", 0).pick(&Color::ALL));
        let game = Game::new(options.start.unwrap_or(Position::start(options.variant.rules())));
        let (variant, counts) = (options.variant, options.start.is_none());
        Self {
            started: Timestamp::now(),
            variant,
            level,
            seed,
            human,
            game,
            has_resigned: false,
            is_aided: false,
            counts,
        }
    }

    pub fn ending(&self) -> Option<Ending> {
        self.game.ending().or(self.has_resigned.then_some(Ending::Resignation(!self.human)))
    }

    pub fn is_humans_turn(&self) -> bool {
        self.game.position().turn() == self.human && self.ending().is_none()
    }

    /// The opponent's move, if it is its turn.
    pub fn reply(&self) -> Option<Move> {
        let is_due = self.game.position().turn() != self.human && self.ending().is_none();
        is_due
            .then(|| think(&self.game, self.level.skill(), self.seed, &Limits::default()))
            .flatten()
            .map(|choice| choice.mv)
    }

    pub fn best_move(&self) -> Option<Move> {
        think(&self.game, Skill::COACH, self.seed, &Limits::default()).map(|choice| choice.mv)
    }

    fn humans_last_move(&self) -> Option<usize> {
        self.game.moves().rposition(|(before, _)| before.turn() == self.human)
    }

    pub fn can_take_back(&self) -> bool {
        self.humans_last_move().is_some()
    }

    /// Goes back to before the player's last move.
    pub fn take_back(&mut self) {
        if let Some(ply) = self.humans_last_move() {
            self.counts &= self.ending().is_none();
            (self.has_resigned, self.is_aided) = (false, true);
            self.game.truncate(ply);
        }
    }

    /// What the player must not miss on this turn.
    pub fn warning(&self) -> Option<String> {
        let position = self.game.position();
        let attacker = |piece| {
            let mut men = (position.all(piece) & position.side(self.human)).into_iter();
            men.find_map(|square| Some(position.attackers_of(square, !self.human)).filter(|men| !men.is_empty()))
                .map(|men| position.describe(men))
        };
        match (attacker(Piece::King), attacker(Piece::Queen)) {
            _ if !self.is_humans_turn() => None,
            (Some(attacker), _) if position.is_check() => Some(format!("Check! Your king is attacked by {attacker}.")),
            (_, attacker) => attacker.map(|attacker| format!("Careful: your queen is attacked by {attacker}.")),
        }
    }

    /// The men that `color` has taken, the dearest first.
    pub fn taken_by(&self, color: Color) -> Vec<Piece> {
        let own_moves = self.game.moves().filter(|(before, _)| before.turn() == color);
        let mut men: Vec<_> = own_moves.filter_map(|(before, mv)| before.captured(mv)).collect();
        men.sort_by_key(|&piece| -value(piece));
        men
    }

    /// From the player's side.
    pub fn verdict(&self) -> Option<&'static str> {
        Some(
            self.ending()?
                .winner()
                .map_or("A draw", |winner| if winner == self.human { "You win" } else { "You lose" }),
        )
    }
}
