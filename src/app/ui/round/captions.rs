//! Captions for everything that a sound announces, and the banner at the end of a round.

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui};

use super::side_panel::SidePanel;
use crate::{
    app::{
        round::{BombEvent, LiveBomb, in_drill},
        state::{Phase, Settings},
        ui::{UiSystems, theme, widgets},
    },
    bomb::{Event, Outcome, Role},
    kit3d::{BombSystems, Typeface},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<LatestCaption>().add_systems(Update, update_caption.in_set(BombSystems::Present));
    let drawing = (
        draw_captions.run_if(in_state(Phase::Ticking).and_then(not(in_drill))),
        draw_banner.run_if(in_state(Phase::Ending)),
    );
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
    (bomb, panel, caption): (LiveBomb, Res<SidePanel>, Res<LatestCaption>),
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
    let middle = (context.content_rect().width() - panel.width()) / 2.0;
    egui::Area::new("captions".into())
        .pivot(egui::Align2::CENTER_TOP)
        .fixed_pos([middle, 52.0])
        .interactable(false)
        .show(context, |ui| {
            ui.horizontal(|ui| {
                for (text, color) in lines {
                    widgets::card()
                        .inner_margin(egui::vec2(10.0, 3.0))
                        .show(ui, |ui| ui.label(theme::bold(text, theme::SMALL).color(color)));
                }
            });
        });
    Ok(())
}

fn draw_banner(
    mut contexts: EguiContexts,
    (time, bomb, settings): (Res<Time<Real>>, LiveBomb, Res<Settings>),
    phase: Res<State<Phase>>,
    mut age: Local<f32>,
) -> Result {
    *age = if phase.is_changed() { 0.0 } else { *age + time.delta_secs() };
    let (title, line, color) = match bomb.outcome() {
        Some(Outcome::Defused) if bomb.solvable() == 0 => ("SURVIVED", String::new(), theme::GOOD),
        Some(Outcome::Defused) => ("DEFUSED", bomb.time_in_words(), theme::GOOD),
        Some(loss) => ("BOOM", loss.to_string(), theme::BAD),
        None => return Ok(()),
    };
    let context = contexts.ctx_mut()?;
    let (window, painter) = (context.content_rect(), context.layer_painter(egui::LayerId::background()));
    // The banner fades in late, so that the explosion is seen first.
    let shown = if settings.reduced_motion { 1.0 } else { ((*age - 0.5) / 0.3).clamp(0.0, 1.0) };
    let band = egui::Rect::from_center_size(window.center(), egui::vec2(window.width(), 150.0));
    painter.rect_filled(band, 0, theme::NIGHT.gamma_multiply(0.85 * shown));
    for (y, text, size, color) in [(-16.0, title, 72.0, color), (46.0, &line, 20.0, theme::TEXT)] {
        let font = theme::font(Typeface::Bold, size);
        let at = band.center() + egui::vec2(0.0, y);
        painter.text(at, egui::Align2::CENTER_CENTER, text, font, color.gamma_multiply(shown));
    }
    Ok(())
}
