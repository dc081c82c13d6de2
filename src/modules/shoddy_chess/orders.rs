//! Reads what an expert tells the bot defuser to do, such as `put the black queen on h4, then press a king`.

use super::pieces::{PieceId, PieceName};
use crate::{
    chess::{Color, Square, color_name, piece_name},
    module_api::prelude::*,
};

#[derive(Clone, Copy, PartialEq)]
enum Term {
    Piece(PieceId),
    Square(Square),
    Clear,
    Everything,
    Submit,
    Alarm,
}

/// Returns the ways to say a piece besides `WP2`: `w p 2`, `white P2` and `white pawn 2`.
fn spoken(piece: PieceId) -> [String; 4] {
    let (color, name) = (color_name(piece.color), piece.name.name());
    let (letter, number) = name.split_at(1);
    let kind = piece_name(piece.name.piece());
    [
        format!("{} {letter} {number}", &color[..1]),
        format!("{color} {name}"),
        format!("{color} {kind} {number}"),
        format!("{color} {kind} number {number}"),
    ]
}

pub fn form() -> Form<Vec<String>> {
    const MAX_TERMS: usize = 200;
    let names = PieceName::ALL.iter().filter(|&&name| name != PieceName::K);
    let pieces = names.flat_map(|&name| Color::ALL.map(|color| PieceId { color, name }));
    let keywords =
        [("clear", Term::Clear), ("everything", Term::Everything), ("submit", Term::Submit), ("!!!", Term::Alarm)];
    let terms = (pieces.map(|piece| (piece.to_string(), Term::Piece(piece))))
        .chain(Square::ALL.map(|square| (square.to_string(), Term::Square(square))))
        .chain(keywords.map(|(word, term)| (word.to_owned(), term)));
    Choices::with_words("Pieces and their squares", terms)
        .also(|term| if let Term::Piece(piece) = *term { spoken(piece).into() } else { Vec::new() })
        .several(1..=MAX_TERMS)
        .allowing(&["place", "press"])
        .try_map(|terms| commands(&terms))
}

fn commands(mut terms: &[Term]) -> Result<Vec<String>, NotUnderstood> {
    let mut commands: Vec<String> = Vec::new();
    while let [first, rest @ ..] = terms {
        let squares = rest.iter().map_while(|term| if let Term::Square(square) = term { Some(square) } else { None });
        let (count, squares) = (squares.clone().count(), join(squares, " "));
        let (command, length) = match (*first, rest.first(), count) {
            (Term::Alarm, ..) => ("!!!".to_owned(), 0),
            (Term::Submit, _, 0) => ("submit".to_owned(), 0),
            (Term::Clear, Some(Term::Everything), _) => ("clear all".to_owned(), 1),
            (Term::Clear, _, 1..) => (format!("clear {squares}"), count),
            (Term::Piece(piece), _, 1) => (format!("place {piece} {squares}"), 1),
            _ => return Err(NotUnderstood::Unclear("which piece goes where? Name each piece, and then its square")),
        };
        match (commands.last_mut(), first) {
            (Some(last), Term::Submit | Term::Alarm) if *last == command => {}
            _ => commands.push(command),
        }
        terms = &rest[length..];
    }
    Ok(commands)
}
