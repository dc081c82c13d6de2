//! Figures and plots for the past games of one kind. A drill is measured in stages, and a bomb in modules.

use bevy_egui::egui::*;
use egui_plot::{GridInput, GridMark, Line, Plot, Points};

use crate::{
    app::ui::{
        theme,
        widgets::{self, Half, Inks, page},
    },
    debrief::minutes,
    history::{GameKind, Progress, Summary},
    kit3d::Typeface,
    text::{Named, count},
    trainer::Situation,
};

const LISTED_GAMES: usize = 50;
const PLOTTED_GAMES: usize = 200;

/// Draws the page, and returns the id of the game that was clicked.
pub fn show(ui: &mut Ui, group: &Progress) -> Option<String> {
    let mut clicked = None;
    widgets::two_columns(ui, |ui, half| match half {
        Half::First => plots(ui, group),
        Half::Second => {
            if !group.situations.is_empty() {
                accuracy(ui, group);
            }
            clicked = game_list(ui, group);
        }
    });
    clicked
}

/// Returns how far a game got, and the word for one step of that.
fn length(game: &Summary) -> (usize, &'static str) {
    if matches!(game.kind, GameKind::Bomb(_)) { (game.solved, "module") } else { (game.stages, "stage") }
}

fn plots(ui: &mut Ui, group: &Progress) {
    let Some((_, unit)) = group.games.first().map(length) else { return };
    let games = || (1u32..).map(f64::from).zip(&group.games);
    let longest: Vec<_> = (games())
        .scan(0, |longest, (number, game)| {
            *longest = (*longest).max(if game.clean { length(game).0 } else { 0 });
            Some([number, *longest as f64])
        })
        .collect();
    ui.horizontal(|ui| {
        page::figure(ui, &group.games.len().to_string(), "played");
        page::figure(ui, &group.games.iter().filter(|game| game.clean).count().to_string(), "clean");
        page::figure(
            ui,
            &longest.last().map_or(0.0, |point| point[1]).to_string(),
            &format!("{unit}s in the longest clean game"),
        );
    });
    let paces = games().filter(|(_, game)| length(game).0 > 0);
    let paces = paces.map(|(number, game)| [number, game.seconds / length(game).0 as f64]);
    plot(ui, &format!("Seconds per {unit}, game by game"), paces.collect(), Inks::of(ui).accent);
    plot(ui, "Longest clean game so far", longest, Inks::of(ui).good);
}

/// Returns about four marks at round whole numbers, so that an axis has labels however short it is.
fn whole_marks(GridInput { bounds: (low, high), .. }: GridInput) -> Vec<GridMark> {
    let steps = (0..9).flat_map(|power| [1.0, 2.0, 5.0].map(|digit| digit * 10f64.powi(power)));
    let step_size = steps.into_iter().find(|step| (high - low) / step <= 5.0).unwrap_or(high - low);
    let values = ((low.max(0.0) / step_size).ceil() as u32..).map(|index| f64::from(index) * step_size);
    values.take_while(|&value| value <= high).map(|value| GridMark { value, step_size }).collect()
}

fn plot(ui: &mut Ui, title: &str, mut points: Vec<[f64; 2]>, color: Color32) {
    points.drain(..points.len().saturating_sub(PLOTTED_GAMES));
    let Some(&[first, _]) = points.first() else { return };
    page::heading(ui, title);
    let whole = |mark: GridMark, _: &_| mark.value.to_string();
    let axes = [egui_plot::AxisHints::new_x(), egui_plot::AxisHints::new_y().min_thickness(30.0)];
    let [x_axis, y_axis] = axes.map(|axis| axis.formatter(whole).label_spacing(8.0..=10.0));
    let frame = Plot::new(title).height(200.0).sense(Sense::hover()).grid_color(Inks::of(ui).line);
    let frame = frame.include_y(0.0).include_y(4.0).include_x(first).include_x(first + 9.0);
    let frame = frame
        .custom_x_axes(vec![x_axis])
        .custom_y_axes(vec![y_axis])
        .x_grid_spacer(whole_marks)
        .y_grid_spacer(whole_marks);
    frame.allow_zoom(false).allow_scroll(false).allow_axis_zoom_drag(false).show(ui, |plot| {
        plot.line(Line::new(title, points.clone()).color(color).width(2.0));
        plot.points(Points::new(title, points).color(color).radius(3.0));
    });
}

fn accuracy(ui: &mut Ui, group: &Progress) {
    let inks = Inks::of(ui);
    page::heading(ui, "Accuracy in Shoddy Chess");
    let situations = Situation::ALL.iter().map(|&situation| (Some(situation), situation.title()));
    for (situation, title) in [(None, "Plain move")].into_iter().chain(situations) {
        let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 15.0), Sense::hover());
        let write = |at, align, text: &str, color| {
            ui.painter().text(at, align, text, theme::font(Typeface::Sans, theme::SMALL), color)
        };
        let tally = group.situations.get(&situation);
        let share = tally.map_or(0.0, |tally| tally.right as f32 / tally.met as f32);
        let color = match share {
            0.9.. => inks.good,
            0.7.. => inks.accent,
            _ => inks.bad,
        };
        let score = tally.map_or("not seen".to_owned(), |tally| format!("{} of {}", tally.right, tally.met));
        write(rect.left_center(), Align2::LEFT_CENTER, title, inks.text);
        page::bar(ui, Rect::from_min_max(rect.min + vec2(165.0, 2.0), rect.max - vec2(90.0, 2.0)), share, color);
        write(rect.right_center(), Align2::RIGHT_CENTER, &score, if tally.is_some() { inks.text } else { inks.muted });
    }
}

fn game_list(ui: &mut Ui, group: &Progress) -> Option<String> {
    page::heading(ui, "Latest games");
    widgets::use_small_buttons(ui);
    let is_clicked = |game: &&Summary| {
        let ((steps, unit), time) = (length(game), minutes(std::time::Duration::from_secs_f64(game.seconds)));
        let result = format!("{} in {time}, {}, {}", count(steps, unit), count(game.strikes, "strike"), game.verdict());
        ui.add(Button::new(game.local_time()).right_text(result).min_size(vec2(ui.available_width(), 0.0))).clicked()
    };
    group.games.iter().rev().take(LISTED_GAMES).filter(is_clicked).last().map(|game| game.id.clone())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_axis_of_any_length_has_several_whole_marks() {
        let marks = |bounds| {
            whole_marks(GridInput { bounds, base_step_size: 0.1 }).iter().map(|mark| mark.value).collect::<Vec<_>>()
        };
        assert_eq!(marks((-0.2, 4.2)), [0.0, 1.0, 2.0, 3.0, 4.0]);
        assert_eq!(marks((-9.0, 190.0)), [0.0, 50.0, 100.0, 150.0]);
    }
}
