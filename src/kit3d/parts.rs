//! What each kind of [`Part`] looks like in three dimensions. A change here restyles every face.

use bevy::{light::NotShadowCaster, prelude::*};

use super::{
    color_names::ColorName,
    components::{at, shown_if},
    motion::Travel,
    press::{Aim, PressSound, Pressable},
    shape::Shape,
    sound::Sound,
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
    /// The entity that has the part's text.
    pub label: Entity,
}

/// One half of a wire, which is hinged at its terminal.
#[derive(Component)]
pub struct WireHalf {
    pub when_cut: Transform,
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
        PartKind::Terminal => _ = root.insert(terminal()),
        PartKind::Recess { size: [width, height] } => {
            root.insert((Shape::block(width, height, 0.01).corner(0.025), paint));
        }
        PartKind::Key { size, style, ref legend } => {
            let (cap, top, travel) = key_cap(size, style);
            root.insert((cap, paint, Travel::of(travel)));
            if let Some(legend) = legend {
                entities.label = spawn_child(&mut root, (legend.clone(), paint.ink(), at(0.0, 0.0, top + 0.002)));
            }
        }
        PartKind::Tile { size } => {
            root.insert((Shape::block(size, size, TILE_HEIGHT), paint, NotShadowCaster));
        }
        PartKind::Screen { size: [width, height] } => _ = root.insert(screen(width, height)),
        PartKind::Display { size: [width, height], ref label } => {
            let glow = at(0.0, 0.0, GLASS + 0.002).with_scale(vec3(width, height, 1.0));
            root.insert(screen(width, height)).with_child((Shape::Halo { radius: 0.5 }, paint.glow(), glow));
            entities.label = spawn_child(&mut root, (label.clone(), paint, at(0.0, 0.0, GLASS)));
            entities.body = entities.label;
        }
        PartKind::Lamp { radius } => {
            root.insert((Shape::disc(1.3 * radius, 0.02), palette::GUNMETAL));
            entities.body = spawn_child(&mut root, (Shape::dome(radius), paint, at(0.0, 0.0, 0.015)));
        }
        PartKind::BarLamp { size: [width, height] } => _ = root.insert((Shape::block(width, height, 0.02), paint)),
        PartKind::Wire { length, stripe, lift } => {
            let number = part.control.map_or(0, |control| control.0.into());
            root.insert(wire(number, length, paint, stripe, lift));
        }
        PartKind::FixedWire { size } => _ = root.insert(fixed_wire(size, paint)),
        PartKind::ColorName { ref text, width } => {
            root.insert((ColorName, Shape::block(width, 0.065, 0.002).corner(0.015), Paint::Lit(theme::NIGHT)));
            let label = Label::new(text, 0.04).no_wider_than(width - 0.015);
            entities.label = spawn_child(&mut root, (label, paint, at(0.0, 0.0, 0.004)));
        }
        PartKind::Text(ref label) => _ = root.insert((label.clone(), paint)),
        PartKind::Counter { ref label, digits } => {
            let unlit = Label { text: "8".repeat(digits), ..label.clone() };
            let behind = at(0.0, 0.0, -0.001) * transform;
            root.insert((label.clone(), paint)).commands().spawn((
                ChildOf(parent),
                unlit,
                Paint::Lit(0x251a0b),
                behind,
            ));
        }
        PartKind::Block { size: [width, height], depth, corner, bevel, wall } => {
            let shape = Shape::block(width, height, depth);
            let shape = corner.map_or(shape, |radius| shape.corner(radius));
            let shape = bevel.map_or(shape, |radius| shape.bevel(radius));
            root.insert((wall.map_or(shape, |thickness| shape.hollow(thickness)), paint));
        }
        PartKind::Rod { length, radius } => {
            root.insert((Shape::rod(Vec3::NEG_Y * length / 2.0, Vec3::Y * length / 2.0, radius), paint));
        }
        PartKind::Glow { radius } => _ = root.insert((Shape::Halo { radius }, paint)),
    }
    entities
}

fn spawn_child(parent: &mut EntityCommands, bundle: impl Bundle) -> Entity {
    let child_of = ChildOf(parent.id());
    parent.commands().spawn((child_of, bundle)).id()
}

/// Returns the shape of a key, the height of its top, and how far it sinks.
fn key_cap([width, height]: [f32; 2], style: KeyStyle) -> (Shape, f32, f32) {
    match style {
        KeyStyle::Standard => (Shape::block(width, height, KEY_HEIGHT).corner(0.02), KEY_HEIGHT, 0.03),
        KeyStyle::Low => (Shape::block(width, height, 0.05).corner(0.02), 0.05, 0.025),
        KeyStyle::Pad => (Shape::block(width, height, 0.07).corner(0.04).bevel(0.02), 0.07, 0.035),
        KeyStyle::Round => (Shape::disc(width / 2.0, 0.13).bevel(0.04), 0.13, 0.06),
    }
}

/// Returns the plate that a face is built on. Its top is at `z` = 0.
pub fn plate(paint: Paint) -> impl Bundle {
    (Shape::block(1.0, 1.0, 0.05).corner(0.03), paint, at(0.0, 0.0, -0.05), Pickable::default())
}

/// Returns dark glass in a metal rim. What it shows goes at `z` = [`GLASS`].
pub fn screen(width: f32, height: f32) -> impl Bundle {
    let rim = (Shape::block(width, height, 0.026).corner(0.016).hollow(0.011), palette::GUNMETAL);
    (Shape::block(width - 0.01, height - 0.01, 0.012), palette::GLASS, children![rim])
}

/// Returns a screw whose slot is turned by an angle that depends on its place.
pub fn screw(place: Transform) -> impl Bundle {
    let rotation = Quat::from_rotation_z(place.translation.x * 37.0 + place.translation.y * 11.0);
    let slot = (Shape::block(0.034, 0.007, 0.002), palette::INK, at(0.0, 0.0, 0.0095));
    (Shape::disc(0.02, 0.01), palette::STEEL, place.with_rotation(rotation), children![slot])
}

fn terminal() -> impl Bundle {
    (Shape::disc(0.034, 0.05), palette::BRASS)
}

/// Returns two halves inside an invisible box that takes the press. `number` varies the way that they bend.
fn wire(number: usize, length: f32, paint: Paint, stripe: Option<Paint>, lift: f32) -> impl Bundle {
    let half = |side: f32| {
        let sway = side * [0.055, -0.045, 0.035, -0.055, 0.05, -0.04][number % 6];
        let inward = -side * length / 2.0;
        let middle = vec3(inward, 0.0, 0.06 + lift);
        let points =
            [Vec3::ZERO, vec3(inward * 0.15, 0.0, 0.08 + lift), vec3(inward * 0.55, sway, 0.06 + lift), middle];
        let curve = CubicSegment::new_bezier(points);
        let band = |along: f32| Shape::rod(curve.position(along), curve.position(along + 0.1), 0.0215);
        let bands = stripe.into_iter().flat_map(|paint| [0.25, 0.48, 0.68, 0.86].map(|along| (band(along), paint)));
        let core = (Shape::rod(middle, middle + (middle - points[2]).normalize() * 0.022, 0.009), palette::BRASS);
        let details = Children::spawn(bands.chain([core]).collect::<Vec<_>>());
        let place = at(-inward, 0.0, 0.04);
        let when_cut = place.with_rotation(Quat::from_rotation_y(side * 0.62) * Quat::from_rotation_z(0.1));
        (WireHalf { when_cut }, Shape::Cord { points, radius: 0.02 }, paint, place, details)
    };
    // The keyboard's cursor aims at one end, because two wires that cross have the same middle.
    let aim = Aim(vec3(-length / 2.0, 0.0, 0.0));
    (Shape::block(length, 0.1, 0.11 + lift), aim, PressSound(Sound::Cut), children![half(-1.0), half(1.0)])
}

fn fixed_wire([width, height]: [f32; 2], paint: Paint) -> impl Bundle {
    let x = width / 2.0;
    let points = [vec3(-x, 0.0, 0.04), vec3(-x, height, 0.14), vec3(x, -height, 0.14), vec3(x, 0.0, 0.04)];
    let terminals = children![(terminal(), at(-x, 0.0, 0.0)), (terminal(), at(x, 0.0, 0.0))];
    (Shape::Cord { points, radius: 0.02 }, paint, terminals)
}
