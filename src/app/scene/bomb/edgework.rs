//! The widgets on the sides: the serial number, batteries, indicators and port plates.

use bevy::prelude::*;

use crate::{
    bomb::{Holder, Indicator, Port, Widget},
    kit3d::{GLASS, Label, Paint, Shape, at, palette, screen, screw},
};

const TOP: f32 = 0.025;

pub fn build(mount: &mut ChildSpawnerCommands, widget: Widget) {
    let base = match widget {
        Widget::Serial(_) => Paint::Matte(0xf0ebdd),
        Widget::Holder(_) => palette::RUBBER,
        Widget::Indicator(_) => Paint::Enamel(0x8c2a24),
        Widget::Plate(_) => palette::STEEL,
    };
    mount.spawn((Shape::block(0.9, 0.42, TOP).corner(0.03), base));
    mount.spawn((at(0.0, 0.0, TOP), Visibility::default())).with_children(|top| match widget {
        Widget::Serial(serial) => {
            top.spawn((Shape::block(0.84, 0.12, 0.002), Paint::Matte(0xb3261e), at(0.0, 0.125, 0.0)));
            top.spawn((Label::stencil("SERIAL No.", 0.066), palette::PRINT, at(0.0, 0.125, 0.005)));
            top.spawn((Label::new(serial, 0.17).no_wider_than(0.82), palette::INK, at(0.0, -0.07, 0.003)));
        }
        Widget::Holder(Holder::OneD) => battery(top, 0.0, 0.15, "D"),
        Widget::Holder(Holder::TwoAa) => [-0.095, 0.095].into_iter().for_each(|y| battery(top, y, 0.078, "AA")),
        Widget::Indicator(indicator) => indicator_light(top, indicator),
        Widget::Plate(ports) => {
            ports.iter().for_each(|&kind| port(top, kind));
            top.spawn(screw(at(-0.41, -0.17, 0.0)));
            top.spawn(screw(at(0.41, 0.17, 0.0)));
        }
    });
}

/// Adds a battery. It is sunk into its holder, so that the case can stand on that side.
fn battery(holder: &mut ChildSpawnerCommands, y: f32, radius: f32, size: &str) {
    const HEIGHT: f32 = 0.07;
    let along = |x| vec3(x, y, HEIGHT - radius);
    holder.spawn((Shape::rod(along(-0.34), along(0.12), radius), Paint::Gloss(0x2b62b8)));
    holder.spawn((Shape::rod(along(0.12), along(0.33), radius), palette::BRASS));
    holder.spawn((Label::new(size, 0.07), palette::PRINT, at(-0.11, y, HEIGHT + 0.003)));
    holder.spawn((Label::new("+", 0.08), palette::INK, at(0.225, y, HEIGHT + 0.003)));
    for x in [-0.365, 0.355] {
        holder.spawn((Shape::block(0.03, 1.2 * radius, 0.06), palette::STEEL, at(x, y, 0.0)));
    }
}

fn indicator_light(top: &mut ChildSpawnerCommands, Indicator { label, lit }: Indicator) {
    const BULB_X: f32 = -0.29;
    top.spawn((screen(0.54, 0.28, palette::GLASS), at(0.13, 0.0, 0.0)));
    top.spawn((Label::new(label, 0.15).no_wider_than(0.46), palette::CHALK, at(0.13, 0.0, GLASS)));
    top.spawn((Shape::disc(0.105, 0.02), palette::STEEL, at(BULB_X, 0.0, 0.0)));
    let bulb = if lit { Paint::Lit(0xfffbe8) } else { palette::LAMP_OFF };
    top.spawn((Shape::disc(0.08, 0.06).bevel(0.05), bulb, at(BULB_X, 0.0, 0.0)));
    if lit {
        top.spawn((Shape::Halo { radius: 0.26 }, bulb.haze(), at(BULB_X, 0.0, 0.065)));
    }
}

fn port(plate: &mut ChildSpawnerCommands, kind: Port) {
    for socket in kind.sockets() {
        let ([x, y], [width, height]) = (socket.at, socket.size);
        plate.spawn((
            Shape::block(width + 0.024, height + 0.024, 0.02).corner(socket.corner + 0.012),
            palette::GUNMETAL,
            at(x, y, 0.0),
        ));
        plate.spawn((
            Shape::block(width, height, 0.035).corner(socket.corner),
            Paint::Gloss(socket.color),
            at(x, y, 0.0),
        ));
        for [x, y] in socket.pins() {
            plate.spawn((Shape::disc(socket.pin_radius(), 0.002), Paint::Matte(socket.pin_color()), at(x, y, 0.035)));
        }
    }
}
