//! The rules of chess for someone who has never played. The engine draws every diagram.

use super::{markdown, page::Page};
use crate::{
    chess::{BitBoard, Position, Rules, Square},
    document::{Block, Diagram},
};

impl Page {
    pub fn of_chess() -> Self {
        let blocks = markdown::blocks(include_str!("../../assets/manual/chess.md"), |name| {
            Some(vec![Block::Boards(figure(name)?)])
        });
        Self { title: "The rules of chess".to_owned(), blocks }
    }
}

fn figure(name: &str) -> Option<Vec<Diagram>> {
    use Square::*;
    let set_up = |fen: &str| Position::from_fen(fen, Rules::STANDARD).ok();
    let reach = |caption: &str, fen, from| {
        let position = set_up(fen)?;
        Some(Diagram::of_position(caption, &position, position.moves_from(from).iter().map(|mv| mv.to).collect()))
    };
    let before_and_after = |fen, text| {
        let position = set_up(fen)?;
        let mv = position.find_move(text)?;
        let after = Diagram::of_position(format!("After {}", position.san(mv)), &position.after(mv), BitBoard::EMPTY);
        Some(vec![Diagram::of_position("Before", &position, mv.to.bitboard()), after])
    };
    let pair = |[left, right]: [Option<Diagram>; 2]| Some(vec![left?, right?]);
    match name {
        "start" => Some(vec![Diagram::of_position("The start", &Position::start(Rules::STANDARD), BitBoard::EMPTY)]),
        "king and queen" => {
            pair([reach("King", "k7/8/8/8/3K4/8/8/8 w", D4), reach("Queen", "k7/8/5p2/8/3Q4/8/8/7K w", D4)])
        }
        "rook and bishop" => {
            pair([reach("Rook", "k7/8/3p4/8/3R2P1/8/8/7K w", D4), reach("Bishop", "k7/8/5p2/8/3B4/8/8/7K w", D4)])
        }
        "knight and pawn" => {
            pair([reach("Knight", "k7/8/8/3PP3/3N4/8/8/7K w", D4), reach("Pawn", "k7/8/8/8/8/4n3/3P4/7K w", D2)])
        }
        "castling" => before_and_after("4k3/8/8/8/8/8/5PPP/4K2R w K", "e1g1"),
        "en passant" => before_and_after("4k3/8/8/3pP3/8/8/8/4K3 w - d6", "e5d6"),
        "promotion" => before_and_after("8/3P4/7k/8/8/8/8/4K3 w", "d7d8q"),
        "check and mate" => pair([
            reach("Check: the king can flee", "6k1/8/8/8/8/7P/5PP1/r5K1 w", G1),
            reach("Checkmate", "6k1/8/8/8/8/8/5PPP/r5K1 w", G1),
        ]),
        "stalemate" => Some(vec![reach("Stalemate, with White to move", "8/8/8/8/8/5kq1/8/7K w", H1)?]),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_diagram_is_drawn_and_marks_what_its_caption_says() {
        let boards = Page::of_chess()
            .blocks
            .into_iter()
            .filter_map(|block| if let Block::Boards(boards) = block { Some(boards) } else { None });
        let marks: Vec<_> = boards.flatten().map(|diagram| diagram.marked.len()).collect();
        assert_eq!(marks, [0, 8, 25, 10, 11, 8, 3, 1, 0, 1, 0, 1, 0, 1, 0, 0]);
    }
}
