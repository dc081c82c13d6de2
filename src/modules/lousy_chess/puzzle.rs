//! The board on which the defuser plays the last moves.

use super::game::{Board, Game, Player, Ply, squares};
use crate::{
    chess::{self, BitBoard, Color, Position, Square, parse_square, side_name},
    document::{Diagram, Token},
    module_api::{face::TILE_HEIGHT, prelude::*},
    text::is_plain,
};

/// The key that makes the pieces flat or tall. The controls before it are the squares.
const SWITCH: u8 = 64;

pub struct LousyChess {
    pub(super) players: [Player; 2],
    game: Game,
    /// The index of the ply that the defuser must play next.
    next_ply: usize,
    has_picked_piece: bool,
    is_flat: bool,
}

impl LousyChess {
    pub(super) fn new(players: [Player; 2], game: Game, next_ply: usize) -> Self {
        Self { players, game, next_ply, has_picked_piece: false, is_flat: true }
    }

    pub(super) fn board(&self) -> &Board {
        self.game.plies.get(self.next_ply).map_or(&self.game.board, |ply| &ply.before)
    }

    pub(super) fn turn(&self) -> Color {
        Color::index(self.next_ply % 2)
    }

    pub(super) fn move_number(&self) -> usize {
        self.next_ply.min(self.game.plies.len() - 1) / 2 + 1
    }

    fn picked_square(&self) -> Option<Square> {
        self.game.plies.get(self.next_ply).filter(|_| self.has_picked_piece).map(|ply| ply.from)
    }

    fn has_piece_of(&self, color: Color, square: Square) -> bool {
        self.board().at(square).is_some_and(|piece| piece.color == color)
    }

    fn is_selectable(&self, square: Square) -> bool {
        squares().has(square) && !self.is_solved() && self.has_piece_of(self.turn(), square) != self.has_picked_piece
    }
}

fn add_square(face: &mut Layout<LousyChess>, square: Square) {
    const SIZE: f32 = 0.138;
    const PLINTH: f32 = 0.08;
    let at = |file: f32, rank: f32| [SIZE * file - 0.365, SIZE * rank - 0.315];
    let (file, rank) = (f32::from(square.file() as u8), f32::from(square.rank() as u8));
    if rank == 0.0 {
        face.add(Part::text(at(file, -0.8), Label::new(square.file(), 0.04), palette::PRINT));
    }
    if file == 0.0 {
        face.add(Part::text(at(-0.73, rank), Label::new(square.rank(), 0.04), palette::PRINT));
    }
    let wood = if BitBoard::DARK_SQUARES.has(square) { palette::DARK_WOOD } else { palette::LIGHT_WOOD };
    let token = move |module: &LousyChess, _: &BombState| {
        module.board().at(square).map(|piece| Token { color: piece.color, piece: piece.kind, number: None })
    };
    let mut tile = face
        .add(Part::tile(square as usize, at(file, rank), SIZE, wood).typed_as(square))
        .bind_paint(move |module, _| if module.picked_square() == Some(square) { palette::LAMP_AMBER } else { wood })
        .bind_enabled(move |module, _| module.is_selectable(square));
    // A full piece stands on a plinth.
    tile.add(Part::disc([0.0; 2], 0.062, PLINTH - TILE_HEIGHT, palette::STEEL).raised(TILE_HEIGHT))
        .bind_visible(move |module, _| !module.is_flat && module.board().at(square).is_some());
    tile.add(Part::piece([0.0; 2], 0.95 * SIZE))
        .bind_piece(token)
        .bind_place(|module, _| Place::new([0.0; 2], 0.002 + if module.is_flat { TILE_HEIGHT } else { PLINTH }));
}

impl Puzzle for LousyChess {
    fn layout(&self, face: &mut Layout<Self>) {
        let display = |y, text: String| Part::display([0.375, y], [0.21, 0.14], Label::new(text, 0.07));
        face.add(Part::plate().paint(Paint::Wood(0x3d2419)));
        for square in squares() {
            add_square(face, square);
        }
        face.add(display(0.23, self.players[0].to_string()));
        face.add(display(0.08, self.players[1].to_string()));
        face.add(display(-0.07, String::new()).paint(palette::LAMP_AMBER))
            .bind_text(|module, _| module.move_number().to_string());
        face.add(Part::key(SWITCH.into(), [0.375, -0.32], [0.2, 0.12]).named("switch").legend(Label::blank(0.04)))
            .bind_text(|module, _| if module.is_flat { "FULL" } else { "FLAT" }.to_owned());
    }

    fn act(&mut self, action: Action, _: &BombState) -> Verdict {
        self.is_flat ^= action == Action::Press(Control(SWITCH));
        let square = action.pressed().and_then(Square::try_index);
        let Some(square) = square.filter(|&square| self.is_selectable(square)) else { return Verdict::Ignored };
        let Ply { from, to, ref reason, .. } = self.game.plies[self.next_ply];
        if square != if self.has_picked_piece { to } else { from } {
            let (side, number) = (side_name(self.turn()), self.move_number());
            return Verdict::Strike(format!(
                "Chose {square} for {side}'s move {number}, which is {from}-{to}: {reason}."
            ));
        }
        self.next_ply += usize::from(self.has_picked_piece);
        self.has_picked_piece = !self.has_picked_piece;
        Verdict::solved_if(self.is_solved())
    }

    fn is_solved(&self) -> bool {
        self.next_ply == self.game.plies.len()
    }

    fn describe(&self, _: &BombState) -> String {
        let board = if is_plain() {
            let position = Position::from_pieces(chess::Rules::SHODDY, self.turn(), self.board().pieces());
            Diagram::of_position("", &position, BitBoard::EMPTY).in_words()
        } else {
            let ranks = (1..=6).rev().zip(self.board().rows());
            join(ranks.map(|(rank, row)| format!("{rank}  {}", join(row.chars(), " "))), "\n") + "\n   a b c d e"
        };
        let ([white, black], number, side) = (self.players, self.move_number(), side_name(self.turn()));
        let picked = self.picked_square().map_or(String::new(), |square| format!(", from {square}"));
        format!("White {white}, Black {black}, move {number}, {side} to play{picked}\n{board}")
    }

    fn parse(&self, mut words: Words, _: &BombState) -> Result<Vec<Step>, CommandError> {
        let tap = |word: &str| match parse_square(word) {
            Ok(square) if squares().has(square) => Ok(Step::Tap(Control(square as u8))),
            _ => Err(CommandError::refused(word, "is not a square from a1 to e6")),
        };
        match words.keyword("a command", &["press", "switch", "highlight"])? {
            "switch" => words.finish().map(|()| Step::taps([SWITCH])),
            // The description already says whose move it is, so there is nothing to highlight.
            "highlight" => words.finish().map(|()| Vec::new()),
            _ => {
                [words.expect("a square")?].into_iter().chain(words).flat_map(|word| word.split('-')).map(tap).collect()
            }
        }
    }
}
