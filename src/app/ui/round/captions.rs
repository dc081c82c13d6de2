//! Captions for everything that a sound announces.

use bevy::prelude::*;
use bevy_egui::egui::{self, text::LayoutJob};
use itertools::Itertools;

use crate::{
    app::{
        round::{BombEvent, LiveBomb},
        ui::theme,
    },
    bomb::{Bomb, Event, ModuleInstance, Role},
    kit3d::{BombSystems, Typeface},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<LatestCaption>().add_systems(Update, update_caption.in_set(BombSystems::Present));
}

const SECONDS_SHOWN: f32 = 3.0;
const MAX_NEEDY: usize = 3;

#[derive(Resource, Default)]
pub struct LatestCaption {
    text: String,
    color: egui::Color32,
    seconds_left: f32,
}

fn update_caption(
    time: Res<Time<Real>>,
    bomb: LiveBomb,
    mut events: MessageReader<BombEvent>,
    mut caption: ResMut<LatestCaption>,
) {
    caption.seconds_left -= time.delta_secs();
    let name = |slot| &bomb.module(slot).info.name;
    for event in events.read() {
        let (text, color) = match event.0 {
            Event::Struck(slot) => (format!("✖ Strike on {}", name(slot)), theme::BAD),
            Event::Solved(slot) => {
                let is_open_boss = |other: &&ModuleInstance| other.info.role == Role::Boss && !other.module.is_solved();
                let bosses = bomb.modules().map(|(_, other)| other).filter(is_open_boss).map(|boss| &boss.info.name);
                let boss_note = match bosses.unique().collect_vec()[..] {
                    _ if !bomb.module(slot).info.gives_stage() => String::new(),
                    [] => String::new(),
                    [boss] => format!("  ·  {boss} advances"),
                    _ => "  ·  The bosses advance".to_owned(),
                };
                (format!("✔ {} solved{boss_note}", name(slot)), theme::GOOD)
            }
            Event::Ended(_) => continue,
        };
        *caption = LatestCaption { text, color, seconds_left: SECONDS_SHOWN };
    }
}

/// Returns one line with the needy modules that are counting down, the most urgent first, and then the latest caption.
pub fn line(bomb: &Bomb, latest: &LatestCaption) -> LayoutJob {
    let mut awake: Vec<_> = bomb
        .modules()
        .filter_map(|(_, instance)| Some((instance.module.countdown(&bomb.state())?.as_secs(), &instance.info.name)))
        .collect();
    awake.sort();
    let awake = awake
        .into_iter()
        .take(MAX_NEEDY)
        .map(|(left, name)| (format!("⚠ {name} {left} s"), if left < 5 { theme::BAD } else { theme::AMBER }));
    let mut job = LayoutJob::default();
    for (text, color) in awake.chain((latest.seconds_left > 0.0).then(|| (latest.text.clone(), latest.color))) {
        let format = egui::TextFormat::simple(theme::font(Typeface::Bold, theme::SMALL), color);
        job.append(&text, if job.is_empty() { 0.0 } else { 14.0 }, format);
    }
    job
}
