//! The tables and boards of the manual page.

use super::{
    expert::{Coordinates, Rules, Seen},
    pieces::Placement,
};
use crate::{
    chess::{BitBoard, Square},
    document::{Block, Span, Style, Table},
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
    Some([vec![opening], rules.possible_games(&(&seen).into()).ok()?.explain(rules)].concat())
}
