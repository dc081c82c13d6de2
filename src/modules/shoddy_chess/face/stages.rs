//! The first panel: the stage counter, the `!!!` key and the large display.

use bevy::prelude::*;

use super::{Key, STRIP_HEIGHT, STRIP_Y, ShoddyChess, View, strip_key};
use crate::kit3d::{GLASS, Label, Paint, Sound, Views, at, palette, screen};

#[derive(Component)]
pub enum Readout {
    Counter,
    Display,
    Replay,
}

pub fn build(panel: &mut ChildSpawnerCommands) {
    const COUNTER_X: f32 = -0.235;
    const DISPLAY_Y: f32 = -0.075;
    panel.spawn((screen(0.44, STRIP_HEIGHT), at(COUNTER_X, STRIP_Y, 0.0)));
    panel.spawn((Label::segments("8888", 0.075), Paint::Lit(0x251a0b), at(COUNTER_X, STRIP_Y, GLASS - 0.001)));
    let counter = (Label::segments("", 0.075), palette::LAMP_AMBER, at(COUNTER_X, STRIP_Y, GLASS));
    panel.spawn((Name::new("counter"), Readout::Counter, counter));

    panel.spawn(strip_key("!!!", Key::Alarm, 0.16, 0.28, palette::RED, (Label::new("!!!", 0.065), palette::CHALK)));

    panel.spawn((screen(0.91, 0.76), at(0.0, DISPLAY_Y, 0.0)));
    let display = (Label::new("", 0.34), palette::CHALK, at(0.0, DISPLAY_Y, GLASS));
    panel.spawn((Name::new("display"), Readout::Display, display));
    let replay = (Label::new("", 0.04), palette::LAMP_AMBER, at(0.0, DISPLAY_Y + 0.3, GLASS));
    panel.spawn((Name::new("replay"), Readout::Replay, replay));
}

pub fn write_readouts(
    views: Views<ShoddyChess>,
    mut readouts: Query<(Entity, &Readout, &mut Label)>,
    mut sounds: MessageWriter<Sound>,
) {
    for (part, readout, mut label) in &mut readouts {
        let Some(View::Stages { counter, display, replay }) = views.of(part).map(|front| &front.view) else { continue };
        let text = match readout {
            Readout::Counter => counter,
            Readout::Display => display,
            Readout::Replay if *replay => "REPLAY",
            Readout::Replay => "",
        };
        Label::write(label.reborrow(), text);
        if matches!(readout, Readout::Counter) && label.is_changed() && !label.is_added() {
            sounds.write(Sound::Chirp);
        }
    }
}
