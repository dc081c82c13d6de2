//! The tables and boards of the manual page, and the sheet on which an expert tracks a game.

use super::{
    noted::{Coordinates, Seen},
    pieces::Placement,
    queues::PIECES,
    rules::Rules,
};
use crate::{
    chess::{BitBoard, Square},
    document::{Block, Span, Style, Table},
    random::Seed,
    text::{capitalised, join, list},
};

pub fn figure(rules: &Rules, name: &str) -> Option<Vec<Block>> {
    match name {
        "queues" => {
            let rows = rules.queues.iter().enumerate().map(|(digit, queue)| [digit.to_string(), join(queue, "  ")]);
            Some(Table::new(["#", "Queue"], rows).into())
        }
        "swap" => {
            let names = rules.swapped_by.iter().map(|id| join(id.split('-').map(capitalised), " "));
            let text = format!("With a {} module on the bomb, the digits trade places.", list(names, "or"));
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
    let seen = if rules.follow(&seen).is_ok() { seen } else { example_for_other_queues(rules, seen) };
    let opening = Block::Paragraph(vec![
        Span::plain("The number is "),
        Span { text: seen.number.to_string(), style: Style::Literal },
        Span::plain(", so White reads queue 4 and Black queue 3."),
    ]);
    Some([vec![opening], rules.possible_games(&(&seen).into()).ok()?.explain(rules)].concat())
}

/// Plays as many stages from the same number, for a user's queues that the usual squares do not fit.
fn example_for_other_queues(rules: &Rules, mut seen: Seen) -> Seen {
    let (mut game, mut rng) = (rules.start(seen.number, seen.swap), Seed(0).stream("example", 0));
    let moves = std::iter::from_fn(|| {
        let turn = game.turn()?;
        let mv = game.choose(&turn, &mut rng);
        game.play(&turn, mv);
        Some(mv.to)
    });
    seen.coordinates.0 = moves.take(seen.coordinates.0.len()).collect();
    seen
}

pub fn tracking_sheet(rules: &Rules) -> Vec<Block> {
    const COLUMNS: usize = 5;
    const ROWS: usize = 12;
    let opening = ["Number", "Swapped?", "White's queue", "Black's queue", "Serial number"];
    let queues = (rules.queues.iter().enumerate())
        .map(|(digit, queue)| [digit.to_string()].into_iter().chain(queue.iter().map(ToString::to_string)));
    let stage_cell = |stage: usize| format!("{stage} {}", if stage % 2 == 1 { '○' } else { '●' });
    let stages = (1..=ROWS).map(|row| (0..COLUMNS).map(move |column| stage_cell(row + column * ROWS)));
    vec![
        Block::text("Cross each name off its queue as you pass it. ○ is White's stage, and ● is Black's."),
        Block::Table(Table::new(opening, [opening.map(|_| "")])),
        Block::Table(Table::new(["Queue"].into_iter().chain([""; PIECES]), queues)),
        Block::Table(Table::new(["Square, mover"; COLUMNS], stages)),
        Block::Boards(vec![
            Placement::start().diagram("At the start", BitBoard::EMPTY),
            Placement::EMPTY.diagram("At the end", BitBoard::EMPTY),
        ]),
    ]
}
