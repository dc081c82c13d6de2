//! The parts that faces are made of. They say what a thing is, and leave how it looks to whoever shows them.

use super::{
    label::Label,
    paint::{Paint, palette},
};
use crate::{
    bomb::Control,
    document::{Token, drawing::Point},
};

/// The height of a standard key's top, for whatever sits on the key.
pub const KEY_HEIGHT: f32 = 0.06;
/// The height of a knob's top.
pub const KNOB_HEIGHT: f32 = 0.11;
/// The height of a tile's top.
pub const TILE_HEIGHT: f32 = 0.012;
/// The height at which things are shown on a screen.
pub const GLASS: f32 = 0.015;

/// Where a part is, relative to its parent.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Place {
    pub at: Point,
    pub z: f32,
    /// The anticlockwise rotation, in radians.
    pub angle: f32,
    /// The factor by which the part is stretched towards the player.
    pub z_scale: f32,
}

impl Place {
    pub const fn new(at: Point, z: f32) -> Self {
        Self { at, z, angle: 0.0, z_scale: 1.0 }
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum KeyStyle {
    Standard,
    /// A key that is low enough for a door to slide over it.
    Low,
    /// A large, soft key that can light up.
    Pad,
    /// A large round button with a long travel.
    Round,
}

#[derive(Debug, Clone, PartialEq)]
pub enum PartKind {
    /// Shows nothing itself, and holds other parts.
    Group,
    /// The plate that the whole face is built on.
    Plate,
    Screw,
    /// A dark area that sets other parts off from the plate.
    Recess {
        size: Point,
    },
    /// Slots in the plate, as in front of a loudspeaker.
    Grille {
        size: Point,
    },
    /// A strip of black and yellow warning paint.
    Stripes {
        size: Point,
    },
    /// A clear cover, which lifts when the player moves in on the module.
    Lid {
        size: Point,
    },
    Knob {
        radius: f32,
    },
    /// The picture of a chess piece, if there is one.
    Piece {
        size: f32,
        token: Option<Token>,
    },
    /// Sinks while it is pressed.
    Key {
        size: Point,
        style: KeyStyle,
        legend: Option<Label>,
    },
    /// A square of a board.
    Tile {
        size: f32,
    },
    /// Dark glass in a rim, for other parts to be shown on at the height [`GLASS`].
    Screen {
        size: Point,
    },
    /// A screen with one line of text, in the part's paint.
    Display {
        size: Point,
        label: Label,
    },
    Lamp {
        radius: f32,
    },
    /// One rectangular lamp of a gauge.
    BarLamp {
        size: Point,
    },
    /// A glass tube along the x axis. The part's paint is that of the filament.
    Bulb {
        length: f32,
    },
    /// A round light bulb that faces the player. The part's paint is that of its filament inside see-through `glass`,
    /// or else that of the whole bulb.
    Globe {
        radius: f32,
        glass: Option<Paint>,
    },
    /// A can that lies along the y axis. Its size includes its leads.
    Capacitor {
        size: Point,
    },
    /// The post at the end of a wire.
    Terminal,
    /// A wire that can be cut. It runs along the part's x axis, and `lift` raises it over wires that it crosses.
    Wire {
        length: f32,
        stripe: Option<Paint>,
        lift: f32,
    },
    /// A wire that cannot be cut, with its two terminals.
    FixedWire {
        size: Point,
    },
    /// A tag that names a colour. It is shown only to players who turn that setting on.
    ColorName {
        text: String,
        width: f32,
    },
    Text(Label),
    /// Segments or dots on a screen. Those of its `cells` that are off show faintly behind it.
    Counter {
        label: Label,
        cells: usize,
    },
    /// A raised rectangle or disc. With a `wall` it is a hollow frame. `None` leaves a radius to the kit.
    Block {
        size: Point,
        depth: f32,
        corner: Option<f32>,
        bevel: Option<f32>,
        wall: Option<f32>,
    },
    /// A cylinder that lies along the part's y axis.
    Rod {
        length: f32,
        radius: f32,
    },
}

#[derive(Debug, Clone, PartialEq)]
pub struct Part {
    pub kind: PartKind,
    pub place: Place,
    pub paint: Paint,
    pub is_visible: bool,
    /// The control that a press on this part works.
    pub control: Option<Control>,
    /// The word for that control in text commands.
    pub control_name: Option<String>,
    /// The name by which tests and tools find the part.
    pub name: Option<String>,
}

/// These make a part, centred on `at`.
impl Part {
    fn new(kind: PartKind, at: Point, paint: Paint) -> Self {
        let place = Place::new(at, 0.0);
        Self { kind, place, paint, is_visible: true, control: None, control_name: None, name: None }
    }

    pub fn group(at: Point) -> Self {
        Self::new(PartKind::Group, at, palette::PLATE)
    }

    pub fn plate() -> Self {
        Self::new(PartKind::Plate, [0.0; 2], palette::PLATE)
    }

    pub fn screw(at: Point) -> Self {
        Self::new(PartKind::Screw, at, palette::STEEL)
    }

    pub fn recess(at: Point, size: Point) -> Self {
        Self::new(PartKind::Recess { size }, at, palette::RECESS)
    }

    pub fn grille(at: Point, size: Point) -> Self {
        Self::new(PartKind::Grille { size }, at, palette::INK)
    }

    pub fn stripes(at: Point, size: Point) -> Self {
        Self::new(PartKind::Stripes { size }, at, palette::WARNING)
    }

    pub fn lid(at: Point, size: Point) -> Self {
        Self::new(PartKind::Lid { size }, at, palette::STEEL)
    }

    pub fn knob(control: usize, at: Point, radius: f32) -> Self {
        Self::new(PartKind::Knob { radius }, at, palette::BAKELITE).control(control)
    }

    /// Makes a chess piece that gets its figure from a binding.
    pub fn piece(at: Point, size: f32) -> Self {
        Self::new(PartKind::Piece { size, token: None }, at, palette::PIECE)
    }

    pub fn key(control: usize, at: Point, size: Point) -> Self {
        Self::new(PartKind::Key { size, style: KeyStyle::Standard, legend: None }, at, palette::IVORY).control(control)
    }

    /// Makes a key that shows `word`, and that text commands call by it.
    pub fn word_key(control: usize, word: impl ToString, at: Point, size: Point) -> Self {
        let legend = Label::new(word.to_string(), 0.4 * size[1]).no_wider_than(0.85 * size[0]);
        Self::key(control, at, size).legend(legend).typed_as(word)
    }

    pub fn arrow_key(control: usize, arrow: char, at: Point, size: Point) -> Self {
        Self::key(control, at, size).legend(Label::sign(arrow, 0.55 * size[0].min(size[1])))
    }

    pub fn tile(control: usize, at: Point, size: f32, paint: Paint) -> Self {
        Self::new(PartKind::Tile { size }, at, paint).control(control)
    }

    pub fn screen(at: Point, size: Point) -> Self {
        Self::new(PartKind::Screen { size }, at, palette::GLASS)
    }

    pub fn display(at: Point, size: Point, label: Label) -> Self {
        Self::new(PartKind::Display { size, label: label.no_wider_than(size[0] - 0.06) }, at, palette::CHALK)
    }

    pub fn counter(at: Point, digits: usize, height: f32) -> Self {
        let kind = PartKind::Counter { label: Label::segments("", height), cells: digits };
        Self::new(kind, at, palette::LAMP_AMBER).raised(GLASS)
    }

    /// Makes a row of dot matrix characters, to go on a screen. Text that is shorter than `cells` needs padding.
    pub fn dot_matrix(at: Point, cells: usize, height: f32) -> Self {
        Self::new(PartKind::Counter { label: Label::dots("", height), cells }, at, palette::LAMP_GREEN).raised(GLASS)
    }

    pub fn bulb(at: Point, length: f32) -> Self {
        Self::new(PartKind::Bulb { length }, at, palette::LAMP_AMBER)
    }

    pub fn globe(at: Point, radius: f32, glass: Option<Paint>) -> Self {
        Self::new(PartKind::Globe { radius, glass }, at, palette::WHITE)
    }

    pub fn capacitor(at: Point, size: Point) -> Self {
        Self::new(PartKind::Capacitor { size }, at, Paint::Gloss(0x1d4592))
    }

    pub fn lamp(at: Point, radius: f32) -> Self {
        Self::new(PartKind::Lamp { radius }, at, palette::LAMP_OFF)
    }

    pub fn bar_lamp(at: Point, size: Point) -> Self {
        Self::new(PartKind::BarLamp { size }, at, palette::LAMP_OFF)
    }

    pub fn terminal(at: Point) -> Self {
        Self::new(PartKind::Terminal, at, palette::BRASS)
    }

    /// Makes a wire between two points. Text commands call it by its number, which is `control` plus one.
    pub fn wire(control: usize, [from, to]: [Point; 2], paint: Paint) -> Self {
        let [dx, dy] = [to[0] - from[0], to[1] - from[1]];
        let kind = PartKind::Wire { length: dx.hypot(dy), stripe: None, lift: 0.0 };
        let middle = [from[0] + dx / 2.0, from[1] + dy / 2.0];
        Self::new(kind, middle, paint).rotated(dy.atan2(dx)).control(control).numbered("wire")
    }

    pub fn fixed_wire(at: Point, size: Point, paint: Paint) -> Self {
        Self::new(PartKind::FixedWire { size }, at, paint)
    }

    pub fn color_name(color: impl ToString, at: Point, width: f32) -> Self {
        Self::new(PartKind::ColorName { text: color.to_string().to_uppercase(), width }, at, palette::CHALK)
    }

    /// Makes text that is printed on the plate, unless it is [raised](Self::raised).
    pub fn text(at: Point, label: Label, paint: Paint) -> Self {
        Self::new(PartKind::Text(label), at, paint).raised(0.002)
    }

    pub fn block(at: Point, size: Point, depth: f32, paint: Paint) -> Self {
        Self::new(PartKind::Block { size, depth, corner: None, bevel: None, wall: None }, at, paint)
    }

    pub fn disc(at: Point, radius: f32, depth: f32, paint: Paint) -> Self {
        Self::block(at, [2.0 * radius; 2], depth, paint).corner(radius)
    }

    pub fn rod(at: Point, length: f32, radius: f32, paint: Paint) -> Self {
        Self::new(PartKind::Rod { length, radius }, at, paint)
    }
}

/// These change a part. One that is meant for another kind of part does nothing.
impl Part {
    pub fn paint(self, paint: Paint) -> Self {
        Self { paint, ..self }
    }

    /// Sets the height of the part's base above its parent's.
    pub fn raised(self, z: f32) -> Self {
        Self { place: Place { z, ..self.place }, ..self }
    }

    pub fn rotated(self, angle: f32) -> Self {
        Self { place: Place { angle, ..self.place }, ..self }
    }

    pub fn hidden(self) -> Self {
        Self { is_visible: false, ..self }
    }

    /// Makes the part pressable. Saved games store the number, so it cannot change after a release.
    pub fn control(self, number: usize) -> Self {
        Self { control: Some(Control(number as u8)), ..self }
    }

    pub fn named(self, name: impl ToString) -> Self {
        Self { name: Some(name.to_string()), ..self }
    }

    /// Names the part, and lets text commands call its control by the same word.
    pub fn typed_as(self, word: impl ToString) -> Self {
        Self { control_name: Some(word.to_string()), ..self }.named(word)
    }

    /// Names the part by its control, counting from 1, as in `key 3`. Text commands call it by the number alone.
    pub fn numbered(self, noun: &str) -> Self {
        let number = self.control.map_or(0, |Control(index)| usize::from(index) + 1);
        self.typed_as(number).named(format!("{noun} {number}"))
    }

    /// Sets the text on a key. It is dark or light, whichever shows on the key's paint.
    pub fn legend(mut self, label: Label) -> Self {
        if let PartKind::Key { size, legend, .. } = &mut self.kind {
            *legend = Some(label.no_wider_than(0.88 * size[0]));
        }
        self
    }

    pub fn style(mut self, key_style: KeyStyle) -> Self {
        if let PartKind::Key { style, .. } = &mut self.kind {
            *style = key_style;
        }
        self
    }

    pub fn striped(mut self, paint: Option<Paint>) -> Self {
        if let PartKind::Wire { stripe, .. } = &mut self.kind {
            *stripe = paint;
        }
        self
    }

    pub fn lifted(mut self, height: f32) -> Self {
        if let PartKind::Wire { lift, .. } = &mut self.kind {
            *lift = height;
        }
        self
    }

    pub fn corner(mut self, radius: f32) -> Self {
        if let PartKind::Block { corner, .. } = &mut self.kind {
            *corner = Some(radius);
        }
        self
    }

    pub fn bevel(mut self, radius: f32) -> Self {
        if let PartKind::Block { bevel, .. } = &mut self.kind {
            *bevel = Some(radius);
        }
        self
    }

    pub fn hollow(mut self, thickness: f32) -> Self {
        if let PartKind::Block { wall, .. } = &mut self.kind {
            *wall = Some(thickness);
        }
        self
    }
}
