//! Draws a face flat, for the manual.

use std::f32::consts::TAU;

use super::{
    label::{Fit, Label},
    layout::{Node, Property},
    part::{KeyStyle, Part, PartKind, Place},
};
use crate::{
    bomb::{BombState, Module},
    document::{
        drawing::{Drawing, Point},
        theme::{self, Rgb, Typeface},
    },
};

/// The height of a capital, as a fraction of the font size.
const CAPITAL_HEIGHT: f32 = 0.7;
/// Smaller text is enlarged to this font size where it has room, because the drawing is printed small.
const MIN_FONT_SIZE: f32 = 0.065;

/// Draws `layout` as `module` shows it now.
pub fn draw(layout: &Node, module: &dyn Module, state: &BombState) -> Drawing {
    draw_node(Drawing::new([1.0; 2]), layout, Place::new([0.0; 2], 0.0), module, state)
}

fn draw_node(drawing: Drawing, node: &Node, parent: Place, module: &dyn Module, state: &BombState) -> Drawing {
    let mut part = node.part.clone();
    for property in node.bindings.iter().filter_map(|binding| binding.evaluate(module, state)) {
        set(&mut part, property);
    }
    if !part.is_visible {
        return drawing;
    }
    part.place = Place { at: point_on(parent, part.place.at), angle: parent.angle + part.place.angle, ..part.place };
    let drawing = draw_part(drawing, &part);
    node.children.iter().fold(drawing, |drawing, child| draw_node(drawing, child, part.place, module, state))
}

fn set(part: &mut Part, property: Property) {
    use PartKind::{Counter, Display, Key, Text};
    match (property, &mut part.kind) {
        (
            Property::Text(text),
            Key { legend: Some(label), .. } | Display { label, .. } | Counter { label, .. } | Text(label),
        ) => {
            label.text = text;
        }
        (Property::Piece(new), PartKind::Piece { token, .. }) => *token = new,
        (Property::Paint(paint), _) => part.paint = paint,
        (Property::Visible(is_visible), _) => part.is_visible = is_visible,
        (Property::Place(place), _) => part.place = place,
        (Property::Text(_) | Property::Piece(_), _) => {}
        (Property::Enabled(_) | Property::Latched(_) | Property::Cut(_) | Property::Tone(_), _) => {}
    }
}

/// Converts a point on a part at `place` to a point on the face.
fn point_on(place: Place, [x, y]: Point) -> Point {
    let (sin, cos) = place.angle.sin_cos();
    [place.at[0] + x * cos - y * sin, place.at[1] + x * sin + y * cos]
}

fn draw_part(drawing: Drawing, part: &Part) -> Drawing {
    let (place, at, color) = (part.place, part.place.at, part.paint.color());
    let ends = |length: f32| [-0.5, 0.5].map(|side| point_on(place, [side * length, 0.0]));
    match part.kind {
        PartKind::Group | PartKind::ColorName { .. } | PartKind::Piece { token: None, .. } => drawing,
        PartKind::Piece { size, token: Some(token) } => drawing.inset(at, size, token.drawing()),
        PartKind::Grille { size } => bars(drawing, place, size, 0.056, 0.0),
        PartKind::Stripes { size } => {
            bars(drawing.slab(at, size, 0.0, color), place, size, 1.5 * size[1], 0.5 * size[1])
        }
        PartKind::Lid { size } => frame(drawing, place, size, None, 0.014, color),
        PartKind::Knob { radius } => drawing.disc(at, radius, color).disc(at, 0.62 * radius, theme::STEEL),
        PartKind::Bulb { length } => {
            let caps = drawing.slab(at, [length, 0.2 * length], 0.02, theme::BRASS);
            let glass = caps.slab(at, [0.68 * length, 0.34 * length], 0.15 * length, 0x3a2a18);
            glass.slab(at, [0.46 * length, 0.06 * length], 0.01, theme::AMBER)
        }
        PartKind::Globe { radius, glass } => drawing.lamp(at, radius, glass.unwrap_or(part.paint).color()),
        PartKind::Capacitor { size: [width, height] } => {
            let leads = drawing.slab(at, [0.025, height], 0.01, theme::STEEL);
            let can = leads.slab(at, [width, 0.74 * height], 0.03, color);
            can.slab(point_on(place, [0.0, -0.27 * height]), [width, 0.05 * height], 0.0, theme::STEEL)
        }
        PartKind::Plate => drawing.slab(at, [1.0; 2], 0.04, color),
        PartKind::Screw => drawing.disc(at, 0.018, color),
        PartKind::Terminal => drawing.disc(at, 0.034, color),
        PartKind::Recess { size } => drawing.slab(at, size, 0.025, color),
        PartKind::Key { size, style, ref legend } => {
            let cap = match style {
                KeyStyle::Standard | KeyStyle::Low => drawing.rimmed(at, size, color),
                KeyStyle::Pad => rectangle(drawing, place, size, 0.04, color),
                KeyStyle::Round => drawing.disc(at, size[0] / 2.0, color),
            };
            legend.iter().fold(cap, |cap, legend| text(cap, at, legend, part.paint.ink().color()))
        }
        PartKind::Tile { size } => drawing.slab(at, [size; 2], 0.0, color),
        PartKind::Screen { size } => drawing.rimmed(at, size, theme::GLASS),
        PartKind::Display { size, ref label } => text(drawing.rimmed(at, size, theme::GLASS), at, label, color),
        PartKind::Lamp { radius } => drawing.lamp(at, radius, color),
        PartKind::BarLamp { size } => drawing.rimmed(at, size.map(|side| side + 0.01), color),
        PartKind::Wire { length, stripe, .. } => wire(drawing, ends(length), color, stripe.map(|paint| paint.color())),
        PartKind::FixedWire { size } => wire(drawing, ends(size[0]), color, None),
        PartKind::Text(ref label) | PartKind::Counter { ref label, .. } => text(drawing, at, label, color),
        PartKind::Block { size, corner, wall: Some(wall), .. } => frame(drawing, place, size, corner, wall, color),
        PartKind::Block { size, corner, .. } => rectangle(drawing, place, size, corner.unwrap_or(0.0), color),
        PartKind::Rod { length, radius } => rectangle(drawing, place, [2.0 * radius, length], radius / 3.0, color),
    }
}

fn text(drawing: Drawing, at: Point, label: &Label, color: Rgb) -> Drawing {
    let font_size = match label.fit {
        Fit::Line { height, max_width } => {
            let width = label.text.chars().map(estimated_width).sum::<f32>();
            (height / CAPITAL_HEIGHT).max(MIN_FONT_SIZE).min(max_width / width)
        }
        Fit::Square(size) => 1.2 * size,
    };
    // Thin segments and dots would be lost at this size.
    let typeface =
        if matches!(label.typeface, Typeface::Segments | Typeface::Dots) { Typeface::Bold } else { label.typeface };
    if label.text.trim().is_empty() { drawing } else { drawing.text_in(typeface, at, font_size, &label.text, color) }
}

/// Returns about how wide a character is in the bold font, as a fraction of the font size.
fn estimated_width(char: char) -> f32 {
    match char {
        'M' | 'W' | 'm' | 'w' => 0.9,
        ' ' | '.' | '\'' | '!' | '-' | 'I' | 'i' | 'l' => 0.3,
        _ => 0.63,
    }
}

/// Draws a row of dark bars, which lean to the right by `slant`.
fn bars(drawing: Drawing, place: Place, [width, height]: Point, pitch: f32, slant: f32) -> Drawing {
    let (count, reach) = (((width - slant) / pitch) as u8, height / 2.0 - slant / 4.0);
    (0..count).map(|bar| pitch * (f32::from(bar) - f32::from(count - 1) / 2.0)).fold(drawing, |drawing, x| {
        let [from, to] = [-1.0, 1.0].map(|end| point_on(place, [x + end * slant / 2.0, end * reach]));
        drawing.line(from, to, 0.42 * pitch, theme::INK)
    })
}

fn wire(drawing: Drawing, [from, to]: [Point; 2], color: Rgb, stripe: Option<Rgb>) -> Drawing {
    let along = |fraction: f32| [0, 1].map(|axis| from[axis] + fraction * (to[axis] - from[axis]));
    let mut drawing = drawing.line(from, to, 0.05, theme::INK).line(from, to, 0.036, color);
    if let Some(stripe) = stripe {
        for start in [0.15, 0.35, 0.55, 0.75] {
            drawing = drawing.line(along(start), along(start + 0.1), 0.036, stripe);
        }
    }
    drawing.lamp(from, 0.028, theme::BRASS).lamp(to, 0.028, theme::BRASS)
}

/// A slab cannot be rotated, so a rotated rectangle is drawn as two wide lines with a disc in each corner.
fn rectangle(drawing: Drawing, place: Place, [width, height]: Point, corner: f32, color: Rgb) -> Drawing {
    if place.angle == 0.0 || 2.0 * corner >= width.max(height) {
        return drawing.slab(place.at, [width, height], corner, color);
    }
    let point = |x, y| point_on(place, [x, y]);
    let [x, y] = [width / 2.0 - corner, height / 2.0 - corner];
    let corners = [point(x, y), point(-x, y), point(-x, -y), point(x, -y)];
    (corners.into_iter().fold(drawing, |drawing, at| drawing.disc(at, corner, color)))
        .line(point(-x, 0.0), point(x, 0.0), height, color)
        .line(point(0.0, -y), point(0.0, y), width, color)
}

/// Draws a hollow disc as a ring of short lines, and any other hollow block as four lines.
fn frame(drawing: Drawing, place: Place, size: Point, corner: Option<f32>, wall: f32, color: Rgb) -> Drawing {
    const SEGMENTS: u8 = 32;
    let [x, y] = size.map(|side| (side - wall) / 2.0);
    let sides: Vec<[Point; 2]> = if corner.is_some_and(|corner| 2.0 * corner >= size[0]) {
        // Each segment is a tangent that is long enough to meet its neighbours at the outer edge.
        let half_length = size[0] / 2.0 * (TAU / f32::from(SEGMENTS) * 0.6).tan();
        let segment = |step: u8| {
            let turned = Place { angle: TAU * f32::from(step) / f32::from(SEGMENTS), ..Place::new([0.0; 2], 0.0) };
            [-half_length, half_length].map(|along| point_on(turned, [x, along]))
        };
        (0..SEGMENTS).map(segment).collect()
    } else {
        vec![[[-x, -y], [x, -y]], [[x, -y], [x, y]], [[x, y], [-x, y]], [[-x, y], [-x, -y]]]
    };
    sides
        .into_iter()
        .fold(drawing, |drawing, [from, to]| drawing.line(point_on(place, from), point_on(place, to), wall, color))
}
