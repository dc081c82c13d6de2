//! The pages that belong to no module: how to read the edgework, and a sheet to track Shoddy Chess on.

use super::{Page, markdown};
use crate::{
    bomb::{IndicatorLabel, Port},
    chess::BitBoard,
    document::{Block, Table, drawing::Drawing, theme},
    modules::shoddy_chess::{Placement, Rules},
    text::{Named, join},
};

impl Page {
    pub fn of_edgework() -> Self {
        Self {
            title: "Edgework".to_owned(),
            blocks: markdown::blocks(include_str!("../../assets/manual/edgework.md"), figure),
        }
    }

    pub(super) fn of_tracking_sheet(rules: &Rules) -> Self {
        const COLUMNS: usize = 5;
        const ROWS: usize = 12;
        let head = ["Number", "Swapped?", "White's queue", "Black's queue", "Serial number"];
        let opening = Table::new(head, [head.map(|_| String::new())]);
        let queues = rules
            .queues()
            .iter()
            .enumerate()
            .map(|(digit, queue)| [digit.to_string()].into_iter().chain(queue.iter().map(ToString::to_string)));
        let queues = Table::new(["Queue"].into_iter().chain([""; 16]), queues);
        let stages = (1..=ROWS).map(|row| {
            (0..COLUMNS)
                .map(move |column| row + column * ROWS)
                .map(|stage| format!("{stage} {}", if stage % 2 == 1 { '○' } else { '●' }))
        });
        let stages = Table::new(["Square, mover"; COLUMNS], stages);
        let boards = [
            Placement::start().diagram("At the start", BitBoard::EMPTY),
            Placement::EMPTY.diagram("At the end", BitBoard::EMPTY),
        ];
        let advice = Block::text("Cross each name off its queue as you pass it. ○ is White's stage, and ● is Black's.");
        let blocks = vec![
            advice,
            Block::Table(opening),
            Block::Table(queues),
            Block::Table(stages),
            Block::Boards(boards.into()),
        ];
        Self { title: "Tracking sheet".to_owned(), blocks }
    }
}

fn widget(color: theme::Rgb, caption: &str) -> Drawing {
    Drawing::plate([0.9, 0.42], color).captioned(caption)
}

fn figure(name: &str) -> Option<Vec<Block>> {
    let cell = |holder: Drawing, y: f32, width: f32| {
        holder.slab([0.0, y], [0.72, width], 0.03, theme::BRASS).slab([-0.11, y], [0.5, width], 0.03, theme::BLUE)
    };
    let indicator = |light, caption| {
        widget(theme::RED, caption).lamp([-0.29, 0.0], 0.09, light).screen(
            [0.13, 0.0],
            [0.54, 0.28],
            IndicatorLabel::Frk,
            theme::CHALK,
        )
    };
    let drawings = match name {
        "serial" => vec![
            widget(theme::IVORY, "")
                .slab([0.0, 0.125], [0.84, 0.12], 0.0, theme::RED)
                .text([0.0, 0.125], 0.08, "SERIAL No.", theme::CHALK)
                .text([0.0, -0.07], 0.17, "AB3CD4", theme::INK),
        ],
        "batteries" => vec![
            cell(widget(theme::RECESS, "One battery"), 0.0, 0.3),
            cell(cell(widget(theme::RECESS, "Two batteries"), 0.095, 0.15), -0.095, 0.15),
        ],
        "indicators" => {
            let both = vec![indicator(theme::CHALK, "Lit"), indicator(theme::LAMP_OFF, "Dark")];
            return Some(vec![
                Block::Drawings(both),
                Block::text(format!("The labels are {}.", join(IndicatorLabel::ALL, ", "))),
            ]);
        }
        "ports" => Port::ALL.iter().map(|&port| plate_with(port)).collect(),
        _ => return None,
    };
    Some(vec![Block::Drawings(drawings)])
}

fn plate_with(port: Port) -> Drawing {
    port.sockets().iter().fold(widget(theme::PLATE, port.short_name()), |plate, socket| {
        let plate = plate.slab(socket.at, socket.size.map(|side| side + 0.024), socket.corner + 0.012, theme::GUNMETAL);
        plate
            .slab(socket.at, socket.size, socket.corner, socket.color)
            .each(socket.pins(), |plate, _, pin| plate.disc(pin, socket.pin_radius(), socket.pin_color()))
    })
}
