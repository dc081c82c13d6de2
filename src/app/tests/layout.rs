//! Every control of every screen can be reached, at each size of the window and of the interface.

use bevy_egui::egui::{Rect, WidgetRect, pos2};
use itertools::Itertools;

use super::tour::{Stop, tour};
use crate::app::{
    scene::FreeArea,
    state::Phase,
    testing::{TestWindow, Widget},
};

/// Widgets may stray by this many points, which rounding to pixels accounts for.
const TOLERANCE: f32 = 1.0;

fn is_whole(place: &WidgetRect, window: Rect) -> bool {
    place.interact_rect.intersect(window).expand(TOLERANCE).contains_rect(place.rect)
}

fn overlap(a: Rect, b: Rect) -> bool {
    a.intersect(b).shrink(TOLERANCE).is_positive()
}

/// Returns what is wrong with the screen as it stands.
fn faults(test: &mut TestWindow, pinned: &[&str]) -> Vec<String> {
    let window = test.egui().content_rect();
    let widgets = test.widgets();
    let mut faults = Vec::new();

    for label in pinned {
        if !widgets.iter().any(|widget| widget.label.starts_with(label) && is_whole(&widget.place, window)) {
            faults.push(format!("{label:?} is not in view"));
        }
    }
    // Labels that wrap around each other in one paragraph share their bounding boxes.
    let is_control = |widget: &Widget| widget.place.sense.interactive();
    for (a, b) in widgets.iter().tuple_combinations() {
        let may_share = a.place.layer_id == b.place.layer_id && !is_control(a) && !is_control(b);
        if !may_share && overlap(a.place.interact_rect, b.place.interact_rect) {
            faults.push(format!("{:?} and {:?} cover each other", a.label, b.label));
        }
    }
    if test.phase() == Some(Phase::Ticking) && !test.session().has_bot_defuser() {
        let [min, max] = [test.get::<FreeArea>().0.min, test.get::<FreeArea>().0.max];
        let bomb = Rect::from_min_max(window.lerp_inside([min.x, min.y]), window.lerp_inside([max.x, max.y]));
        faults.extend((bomb.size().min_elem() < 150.0).then(|| format!("the bomb has only {:?}", bomb.size())));
        let covering = widgets.iter().filter(|widget| is_control(widget) && overlap(widget.place.interact_rect, bomb));
        faults.extend(covering.map(|widget| format!("{:?} covers the bomb", widget.label)));
    }
    for Widget { label, place, .. } in widgets.iter().filter(|widget| !is_whole(&widget.place, window)) {
        // A paragraph may be taller than its list, so only its middle has to come into view.
        let is_reachable = test.scroll_to(place.id).is_some_and(|place| {
            let middle = Rect::from_min_max(pos2(place.rect.left(), place.rect.center().y), place.rect.right_center());
            is_whole(&WidgetRect { rect: if place.sense.interactive() { place.rect } else { middle }, ..place }, window)
        });
        faults.extend((!is_reachable).then(|| format!("{label:?} is clipped or off the screen at {:?}", place.rect)));
    }
    faults
}

fn assert_everything_fits(size: [u32; 2], ui_scale: u16) {
    let mut found = Vec::new();
    tour(&mut TestWindow::with_size(size, ui_scale), |window, Stop { name, pinned }| {
        found.extend(faults(window, pinned).into_iter().map(|fault| format!("{name}: {fault}")));
    });
    assert!(found.is_empty(), "{}", found.join("\n"));
}

#[test]
fn everything_fits_at_1280_by_720() {
    assert_everything_fits([1280, 720], 100);
}

#[test]
fn everything_fits_at_1280_by_720_enlarged() {
    assert_everything_fits([1280, 720], 150);
}

#[test]
fn everything_fits_at_1920_by_1080() {
    assert_everything_fits([1920, 1080], 100);
}

#[test]
fn everything_fits_at_1920_by_1080_enlarged() {
    assert_everything_fits([1920, 1080], 150);
}

#[test]
fn a_screen_that_does_not_fit_is_found_out() {
    let faults = faults(&mut TestWindow::with_size([640, 360], 300), &[]);
    assert!(faults.iter().any(|fault| fault.contains("cover each other")), "{faults:?}");
}
