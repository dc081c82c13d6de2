//! One thing has the keyboard at a time, and input is applied in the order in which it was given.

use bevy_egui::egui::accesskit::Role;

use super::tour::{cut_wires, tour};
use crate::{
    app::{
        scene::Cursor,
        state::{FocusedSlot, KeyboardOwner, Overlay, Screen, Settings},
        testing::TestWindow,
    },
    bomb::Slot,
    random::Seed,
    trainer::{DrillKind, DrillOptions},
};

const BOMB: (&str, u64) = ("shoddy-chess,wires*2", 3);

/// Everything that a key on the bomb could change.
fn state_of_bomb(window: &TestWindow) -> impl PartialEq + std::fmt::Debug + use<> {
    let bomb = window.session().bomb();
    let view = (*window.get::<FocusedSlot>(), *window.get::<Overlay>(), window.get::<Settings>().pin_edgework);
    (bomb.log().len(), bomb.strikes().len(), window.screen(), window.phase(), view)
}

fn with_open_board() -> TestWindow {
    let mut window = TestWindow::new();
    window.start_bomb(BOMB.0, BOMB.1);
    cut_wires(&mut window, BOMB, 1..=2);
    window.press("c");
    window
}

/// Returns the pieces that the player has put on the module's board.
fn placed(window: &TestWindow) -> Vec<String> {
    let bomb = window.session().bomb();
    let board = bomb.module(Slot(0)).module.describe(&bomb.state());
    board.split('[').skip(1).map(|cell| cell[..3].trim().to_owned()).collect()
}

#[test]
fn typing_into_any_field_of_any_screen_never_reaches_the_bomb() {
    // These are the keys of every intent and shortcut. The `z` in front makes the line mean nothing to any field.
    let keys: Vec<char> = "fencmsltwp?!/qrbx12345678 ←→".chars().collect();
    let (mut rng, mut typed_into) = (Seed(15).stream("typing", 0), Vec::new());
    tour(&mut TestWindow::new(), |window, stop| {
        let is_field = |role| matches!(role, Role::TextInput | Role::MultilineTextInput | Role::SpinButton);
        let ids: Vec<_> =
            window.widgets().into_iter().filter(|widget| is_field(widget.role) && widget.place.enabled).collect();
        let focused = window.egui().memory(|memory| memory.focused());
        for id in ids.into_iter().map(|widget| widget.place.id) {
            let field = window.widgets().into_iter().find(|widget| widget.place.id == id).unwrap();
            let (pixel, before) = (window.pixel_of(&field), state_of_bomb(window));
            let line: String = rng.shuffled(&keys).into_iter().filter(|key| !"←→".contains(**key)).collect();
            // The click and all the keys arrive in one frame.
            window.send_click(pixel);
            window.send_keys(&format!("z{line}←→"));
            window.settle();
            assert_eq!(*window.get::<KeyboardOwner>(), KeyboardOwner::TextField, "{}: {}", stop.name, field.label);
            window.press(&format!("\n\n{}", "⌫".repeat(line.len() + 3)));
            assert_eq!(state_of_bomb(window), before, "{}: {} got {line}", stop.name, field.label);
            typed_into.push(stop.name);
        }
        // The tour goes on with the keyboard where it had left it.
        window.egui().memory_mut(|memory| match focused {
            Some(id) => memory.request_focus(id),
            None => memory.stop_text_input(),
        });
        window.settle();
    });
    for screen in
        ["the open board", "the command bar", "the real thing", "the bot expert", "the bot defuser", "Free play"]
    {
        assert!(typed_into.contains(&screen), "{screen} had no field");
    }
}

#[test]
fn the_number_goes_to_the_scratchpad_however_quickly_it_is_typed() {
    for keys in ["cs70\n", "w70\n", "nnw70\n\n"] {
        let mut window = TestWindow::new();
        window.start_bomb(BOMB.0, BOMB.1);
        window.press(keys);
        let number = window.session().game().trainer.as_ref().unwrap().pad.sheet().number;
        assert_eq!((number, window.session().bomb().log().len()), ("70".parse().ok(), 0), "{keys}");
    }
}

#[test]
fn only_an_arrow_puts_the_cursor_on_a_part() {
    let mut window = TestWindow::new();
    window.start_bomb(BOMB.0, BOMB.1);
    window.press("c\n\nn\n");
    assert_eq!((window.get::<Cursor>().0, window.session().bomb().log().len()), (None, 0));
    // The cursor does not wait on its part while the keys are used elsewhere.
    window.press("↓w⎋\n");
    assert_eq!(window.session().bomb().log().len(), 0);
    window.press("c↓\n");
    assert_eq!(window.session().bomb().strikes().len(), 1);
}

#[test]
fn only_space_brings_the_next_stage_of_a_drill() {
    let mut window = TestWindow::new();
    window.start_drill(DrillOptions::new(DrillKind::RealThing));
    window.skip(2);
    window.press("e4\n\n\n");
    assert_eq!(window.session().bomb().log().len(), 0);
    window.press(" ");
    assert_eq!(window.session().bomb().log().len(), 1);
}

#[test]
fn a_click_waits_for_the_shortcut_before_it() {
    let mut window = with_open_board();
    let square = window.pixel_of_part("d4");
    window.send_keys("3");
    window.send_click(square);
    window.settle();
    assert_eq!(placed(&window), ["WP3"]);
    window.send_keys("4⌫");
    window.send_click(square);
    window.settle();
    window.skip(2);
    assert_eq!(placed(&window), [""; 0]);
}

#[test]
fn no_click_is_lost_between_the_panel_and_the_module() {
    let mut window = with_open_board();
    window.choose("Scratchpad");
    let (button, squares) = (window.pixel_of_control("Paper"), ["d4", "e5"].map(|name| window.pixel_of_part(name)));
    for (key, square) in ["r", "q"].into_iter().zip(squares) {
        window.send_click(button);
        window.send_keys(key);
        window.send_click(square);
    }
    window.settle();
    assert_eq!(placed(&window), ["WQ", "WR1"]);
}

#[test]
fn a_gamepad_alone_starts_a_mission_and_works_a_module() {
    use bevy::prelude::GamepadButton::*;
    let mut window = TestWindow::new();
    window.press_buttons(&[DPadDown, DPadRight, DPadRight, South]);
    assert_eq!(window.screen(), Screen::Bombs);
    window.press_buttons(&[DPadDown, DPadDown, South, South]);
    window.wait_for_clock();
    window.press_buttons(&[RightTrigger, South]);
    assert_eq!(window.session().bomb().log().len(), 0);
    window.press_buttons(&[DPadDown, South]);
    assert_eq!(window.session().bomb().log().iter().filter_map(|done| done.action.pressed()).count(), 1);
}

#[test]
fn the_boss_key_visits_both_bosses_and_goes_back() {
    let mut window = TestWindow::new();
    window.start_bomb("shoddy-chess,wires*2,forget-me-not", 3);
    let visits = ["n", "c", "c", "c"].map(|key| {
        window.press(key);
        window.get::<FocusedSlot>().0
    });
    assert_eq!(visits, [1, 3, 0, 1].map(|slot| Some(Slot(slot))));
}
