//! One game between the player and CLUELESS.

use jiff::Timestamp;

use super::{
    Level,
    evaluation::value,
    levels::Skill,
    search::{SearchLimits, search_best_move},
};
use crate::{
    chess::{Color, Ending, Game, Move, Piece, Position, Variant},
    random::Seed,
};

/// The settings of a new match.
#[derive(Debug, Clone, Copy)]
pub struct MatchOptions {
    pub variant: Variant,
    /// The starting position, if it is not the standard one. It must be a position of `variant`.
    pub start: Option<Position>,
    /// The player's colour, which is otherwise chosen at random.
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
    /// Whether the player has asked for a hint or taken a move back.
    pub is_aided: bool,
    /// Whether the result goes into the record. It does not for a game from a set position, or one that is continued
    /// after its end.
    pub counts: bool,
}

impl Match {
    /// Starts a match. From a set position the player has the move, unless `options` gives a colour.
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

    /// Returns the opponent's move, or `None` if it is not its turn.
    pub fn reply(&self) -> Option<Move> {
        let is_due = self.game.position().turn() != self.human && self.ending().is_none();
        is_due
            .then(|| search_best_move(&self.game, self.level.skill(), self.seed, &SearchLimits::default()))
            .flatten()
            .map(|choice| choice.mv)
    }

    pub fn best_move(&self) -> Option<Move> {
        search_best_move(&self.game, Skill::FULL_STRENGTH, self.seed, &SearchLimits::default()).map(|choice| choice.mv)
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

    /// Returns a warning if it is the player's turn and their king or queen is attacked.
    pub fn warning(&self) -> Option<String> {
        let position = self.game.position();
        let attacker = |piece| {
            let mut squares = (position.all(piece) & position.side(self.human)).into_iter();
            squares.find_map(|square| position.first_piece(position.attackers_of(square, !self.human)))
        };
        match (attacker(Piece::King), attacker(Piece::Queen)) {
            _ if !self.is_humans_turn() => None,
            (Some(attacker), _) if position.is_check() => Some(format!("Check! Your king is attacked by {attacker}.")),
            (_, attacker) => attacker.map(|attacker| format!("Careful: your queen is attacked by {attacker}.")),
        }
    }

    /// Returns the pieces that `color` has captured, the most valuable first.
    pub fn taken_by(&self, color: Color) -> Vec<Piece> {
        let own_moves = self.game.moves().filter(|(before, _)| before.turn() == color);
        let mut pieces: Vec<_> = own_moves.filter_map(|(before, mv)| before.captured(mv)).collect();
        pieces.sort_by_key(|&piece| -value(piece));
        pieces
    }

    /// Returns the result from the player's point of view, or `None` if the game has not ended.
    pub fn verdict(&self) -> Option<&'static str> {
        Some(
            self.ending()?
                .winner()
                .map_or("A draw", |winner| if winner == self.human { "You win" } else { "You lose" }),
        )
    }
}
