//! The page on how to read the edgework.

use super::{markdown, page::Page};
use crate::{
    bomb::{IndicatorLabel, Port},
    document::{Block, drawing::Drawing, theme},
    text::{Named, join},
};

impl Page {
    pub fn of_edgework() -> Self {
        Self {
            title: "Edgework".to_owned(),
            blocks: markdown::blocks(include_str!("../../assets/manual/edgework.md"), figure),
        }
    }
}

fn widget(color: theme::Rgb, caption: &str) -> Drawing {
    Drawing::plate([0.9, 0.42], color).captioned(caption)
}

fn figure(name: &str) -> Option<Vec<Block>> {
    let battery = |holder: Drawing, y: f32, width: f32| {
        holder.slab([0.0, y], [0.72, width], 0.03, theme::BRASS).slab([-0.11, y], [0.5, width], 0.03, theme::BLUE)
    };
    let indicator = |light, caption| {
        widget(theme::RED, caption).lamp([-0.29, 0.0], 0.09, light).screen(
            [0.13, 0.0],
            [0.54, 0.28],
            IndicatorLabel::Frk.name(),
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
            battery(widget(theme::RECESS, "One battery"), 0.0, 0.3),
            battery(battery(widget(theme::RECESS, "Two batteries"), 0.095, 0.15), -0.095, 0.15),
        ],
        "indicators" => {
            let both = vec![indicator(theme::CHALK, "Lit"), indicator(theme::LAMP_OFF, "Dark")];
            return Some(vec![
                Block::Drawings(both),
                Block::text(format!("The labels are {}.", join(IndicatorLabel::ALL, ", "))),
            ]);
        }
        "ports" => Port::ALL.iter().map(|&port| port_plate(port)).collect(),
        _ => return None,
    };
    Some(vec![Block::Drawings(drawings)])
}

fn port_plate(port: Port) -> Drawing {
    port.sockets().iter().fold(widget(theme::PLATE, port.short_name()), |plate, socket| {
        let plate = plate.slab(socket.at, socket.size.map(|side| side + 0.024), socket.corner + 0.012, theme::GUNMETAL);
        let plate = plate.slab(socket.at, socket.size, socket.corner, socket.color);
        socket.pins().fold(plate, |plate, pin| plate.disc(pin, socket.pin_radius(), socket.pin_color()))
    })
}
