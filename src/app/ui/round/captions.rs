//! Captions for everything that a sound announces.

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui};

use super::insets::{Insets, MARGIN};
use crate::{
    app::{
        round::{BombEvent, LiveBomb, bot_has_bomb, in_drill},
        state::Phase,
        ui::{UiSystems, theme, widgets},
    },
    bomb::{Event, Role},
    kit3d::BombSystems,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<LatestCaption>().add_systems(Update, update_caption.in_set(BombSystems::Present));
    let drawing = draw_captions.run_if(in_state(Phase::Ticking).and_then(not(in_drill)).and_then(not(bot_has_bomb)));
    app.add_systems(EguiPrimaryContextPass, drawing.in_set(UiSystems::Overlays));
}

const SECONDS_SHOWN: f32 = 3.0;
const MAX_NEEDY: usize = 3;

#[derive(Resource, Default)]
struct LatestCaption {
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
                let boss = bomb
                    .modules()
                    .find(|(_, other)| other.info.role == Role::Boss && !other.module.is_solved())
                    .filter(|_| bomb.module(slot).info.gives_stage());
                let boss_note = boss.map_or(String::new(), |(_, boss)| format!("  ·  {} advances", boss.info.name));
                (format!("✔ {} solved{boss_note}", name(slot)), theme::GOOD)
            }
            Event::Ended(_) => continue,
        };
        *caption = LatestCaption { text, color, seconds_left: SECONDS_SHOWN };
    }
}

fn draw_captions(
    mut contexts: EguiContexts,
    (bomb, insets, caption): (LiveBomb, Res<Insets>, Res<LatestCaption>),
) -> Result {
    let mut awake: Vec<_> = bomb
        .modules()
        .filter_map(|(_, instance)| Some((instance.module.countdown(&bomb.state())?.as_secs(), &instance.info.name)))
        .collect();
    awake.sort();
    let awake = awake
        .into_iter()
        .take(MAX_NEEDY)
        .map(|(left, name)| (format!("⚠ {name}  {left} s"), if left < 5 { theme::BAD } else { theme::AMBER }));
    let lines = (caption.seconds_left > 0.0).then(|| (caption.text.clone(), caption.color)).into_iter().chain(awake);
    let context = contexts.ctx_mut()?;
    // The captions stand in a corner, and let clicks through.
    let area = egui::Area::new("captions".into()).fixed_pos([MARGIN, insets.top + 4.0]).interactable(false);
    area.show(context, |ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        for (text, color) in lines {
            let caption = egui::Label::new(theme::bold(text, theme::SMALL).color(color)).extend();
            widgets::card().inner_margin(egui::vec2(8.0, 2.0)).show(ui, |ui| ui.add(caption));
        }
    });
    Ok(())
}
