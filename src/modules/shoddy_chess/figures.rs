//! The tables and boards of the manual page, and a solution set out for reading.

use super::{
    expert::{Answer, Coordinates, Rules, Seen},
    pieces::Placement,
};
use crate::{
    chess::{BitBoard, Square, color_name},
    page::{Block, Span, Style, Table},
    text::{join, list},
};

pub fn figure(rules: &Rules, name: &str) -> Option<Vec<Block>> {
    match name {
        "queues" => {
            let rows = rules.queues.iter().enumerate().map(|(digit, queue)| [digit.to_string(), join(queue, " ")]);
            Some(vec![Block::Table(Table::new(["#", "Queue"], rows))])
        }
        "swap" => {
            let text = format!("With a {} module on the bomb, the digits trade places.", list(&rules.swapped_by, "or"));
            Some(vec![Block::text(text)])
        }
        "start" => Some(vec![Block::Boards(vec![Placement::start().diagram("At the start", BitBoard::EMPTY)])]),
        "example" => example(rules),
        _ => None,
    }
}

fn example(rules: &Rules) -> Option<Vec<Block>> {
    let squares = vec![Square::H4, Square::A6, Square::E4, Square::G6, Square::E2];
    let seen = Seen { number: "43".parse().ok()?, swap: false, coordinates: Coordinates(squares) };
    let opening = Block::Paragraph(vec![
        Span::plain("The number is "),
        Span { text: seen.number.to_string(), style: Style::Literal },
        Span::plain(", so White reads queue 4 and Black queue 3."),
    ]);
    Some([vec![opening], rules.follow(&seen).ok()?.explain(&seen)].concat())
}

impl Answer {
    /// Who moved at each stage, and what is left to do on the board.
    pub fn explain(&self, seen: &Seen) -> Vec<Block> {
        let stages = (1..).zip(&seen.coordinates.0).zip(&self.movers);
        let rows = stages
            .map(|((stage, square), mover): ((u32, _), _)| [stage.to_string(), square.to_string(), mover.to_string()]);
        let to_place = self.board.only(!self.preplaced);
        let placements = join(to_place.pieces().map(|(square, piece)| format!("{piece} {square}")), ", ");

        let mut blocks = vec![
            Block::Table(Table::new(["Stage", "Square", "Mover"], rows)),
            Block::Boards(vec![self.board.diagram("The final board", to_place.differences(&Placement::EMPTY))]),
        ];
        if let Some(color) = self.dead_king {
            blocks.push(Block::text(format!("The {} king is captured: press !!! now.", color_name(color))));
        }
        blocks.push(Block::text(match placements.as_str() {
            "" => "There is nothing to place.".to_owned(),
            _ => format!("Place {placements}."),
        }));
        blocks
    }
}
