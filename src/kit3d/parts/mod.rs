//! What each kind of [`Part`] looks like in three dimensions. A change here restyles every face.

mod electrical;
mod hardware;
mod wire;

use bevy::{light::NotShadowCaster, prelude::*};

pub use hardware::{contact_shadow, grille, plate, screen, screw, stripes};
pub use wire::{WireHalf, WireShadow};

use super::{
    color_names::ColorName,
    components::{ChessPiece, at, shown_if},
    glow::glow,
    motion::Travel,
    press::Pressable,
    shape::Shape,
};
use crate::{
    document::theme,
    module_api::face::{GLASS, KEY_HEIGHT, KeyStyle, Label, Paint, Part, PartKind, TILE_HEIGHT, palette},
};

/// The entities of one part that its bindings change. In a simple part they are all the same entity.
#[derive(Clone, Copy)]
pub struct PartEntities {
    pub root: Entity,
    /// The entity that has the part's paint.
    pub body: Entity,
    /// The entity that has the part's text, or its chess piece.
    pub label: Entity,
}

pub fn spawn_part(part: &Part, parent: Entity, commands: &mut Commands) -> PartEntities {
    let (paint, transform) = (part.paint, Transform::from(part.place));
    let mut root = commands.spawn((ChildOf(parent), transform, shown_if(part.is_visible)));
    if let Some(name) = &part.name {
        root.insert(Name::new(name.clone()));
    }
    if let Some(control) = part.control {
        root.insert(Pressable(control));
    }
    let mut entities = PartEntities { root: root.id(), body: root.id(), label: root.id() };
    match part.kind {
        PartKind::Group => {}
        PartKind::Plate => _ = root.insert(plate(paint)),
        PartKind::Screw => _ = root.insert(screw(transform)),
        PartKind::Terminal => _ = root.insert(wire::terminal()),
        PartKind::Recess { size: [width, height] } => {
            root.insert((Shape::block(width, height, 0.01).corner(0.025), paint, NotShadowCaster));
        }
        PartKind::Grille { size } => _ = root.with_child(grille(size.into(), Transform::IDENTITY)),
        PartKind::Stripes { size } => _ = root.with_child(stripes(size.into(), Transform::IDENTITY)),
        PartKind::Lid { size } => _ = root.insert(hardware::lid(size.into())),
        PartKind::Key { size, style, ref legend } => {
            let (cap, top, travel) = key_cap(size, style);
            root.insert((cap, paint, Travel::of(travel))).with_child(contact_shadow(cap));
            if style == KeyStyle::Pad {
                root.with_child(glow(1.15 * size[0], top + 0.004));
            }
            if let Some(legend) = legend {
                entities.label = spawn_child(&mut root, (legend.clone(), paint.ink(), at(0.0, 0.0, top + 0.002)));
            }
        }
        PartKind::Knob { radius } => _ = root.insert(hardware::knob(radius, paint)),
        PartKind::Tile { size } => {
            root.insert((Shape::block(size, size, TILE_HEIGHT), paint, NotShadowCaster));
        }
        PartKind::Piece { size, token } => {
            let scale = Transform::from_scale(vec3(size, size, 1.0));
            entities.label = spawn_child(&mut root, (ChessPiece(token), palette::PIECE, scale));
        }
        PartKind::Screen { size: [width, height] } => _ = root.insert(screen(width, height, paint)),
        PartKind::Display { size: [width, height], ref label } => {
            root.insert(screen(width, height, paint.backlight()));
            entities.label = spawn_child(&mut root, (label.clone(), paint, at(0.0, 0.0, GLASS)));
            entities.body = entities.label;
        }
        PartKind::Lamp { radius } => {
            root.insert(electrical::bezel(radius));
            entities.body = spawn_child(&mut root, electrical::lens(radius, paint));
        }
        PartKind::BarLamp { size: [width, height] } => {
            root.insert((Shape::block(width, height, 0.02), paint)).with_child(glow(0.65 * width.max(height), 0.0195));
        }
        PartKind::Bulb { length } => {
            root.insert(electrical::bulb(length));
            entities.body = spawn_child(&mut root, electrical::filament(length, paint));
        }
        PartKind::Globe { radius, glass: None } => _ = root.insert(electrical::globe(radius, paint)),
        PartKind::Globe { radius, glass: Some(glass) } => {
            root.insert(electrical::globe(radius, glass)).with_child(electrical::globe_stem(radius));
            entities.body = spawn_child(&mut root, electrical::globe_filament(radius, paint));
        }
        PartKind::Capacitor { size } => {
            root.insert(electrical::capacitor_fittings(size.into()));
            entities.body = spawn_child(&mut root, electrical::capacitor_can(size.into(), paint));
        }
        PartKind::Wire { length, stripe, lift } => {
            let number = part.control.map_or(0, |control| control.0.into());
            root.insert(wire::wire(number, length, paint, stripe, lift));
        }
        PartKind::FixedWire { size } => _ = root.insert(wire::fixed_wire(size, paint)),
        PartKind::ColorName { ref text, width } => {
            root.insert((ColorName, Shape::block(width, 0.065, 0.002).corner(0.015), Paint::Lit(theme::NIGHT)));
            let label = Label::new(text, 0.042).no_wider_than(width - 0.015);
            entities.label = spawn_child(&mut root, (label, paint, at(0.0, 0.0, 0.004)));
        }
        PartKind::Text(ref label) => _ = root.insert((label.clone(), paint)),
        PartKind::Counter { ref label, cells } => {
            let unlit = (ChildOf(parent), label.all_lit(cells), paint.unlit(), at(0.0, 0.0, -0.001) * transform);
            root.insert((label.clone(), paint)).commands().spawn(unlit);
        }
        PartKind::Block { size: [width, height], depth, corner, bevel, wall } => {
            let shape = Shape::block(width, height, depth);
            let shape = corner.map_or(shape, |radius| shape.corner(radius));
            let shape = bevel.map_or(shape, |radius| shape.bevel(radius));
            root.insert((wall.map_or(shape, |thickness| shape.hollow(thickness)), paint));
            if depth > 0.025 && wall.is_none() {
                root.with_child(contact_shadow(shape));
            }
        }
        PartKind::Rod { length, radius } => {
            root.insert((Shape::rod(Vec3::NEG_Y * length / 2.0, Vec3::Y * length / 2.0, radius), paint));
        }
    }
    entities
}

fn spawn_child(parent: &mut EntityCommands, bundle: impl Bundle) -> Entity {
    let child_of = ChildOf(parent.id());
    parent.commands().spawn((child_of, bundle)).id()
}

/// Returns the shape of a key, the height of its top, and how far it sinks.
fn key_cap([width, height]: [f32; 2], style: KeyStyle) -> (Shape, f32, f32) {
    let cap = |depth| Shape::block(width, height, depth).corner(0.024).bevel((width.min(height) / 8.0).min(0.022));
    match style {
        KeyStyle::Standard => (cap(KEY_HEIGHT), KEY_HEIGHT, 0.034),
        KeyStyle::Low => (cap(0.05), 0.05, 0.025),
        KeyStyle::Pad => (cap(0.07).corner(0.05).bevel(0.035), 0.07, 0.035),
        KeyStyle::Round => (Shape::disc(width / 2.0, 0.13).bevel(0.05), 0.13, 0.06),
    }
}
