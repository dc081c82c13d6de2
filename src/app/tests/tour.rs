//! A walk through every screen, for the tests that must hold on all of them.

use crate::{
    app::{
        round::{ChosenPartner, PlayerInput},
        state::{Phase, Screen},
        testing::TestWindow,
    },
    session::Input,
    station::{self, BindScope, Station},
    testing::{answer, plan},
    trainer::{DrillKind, DrillOptions, Swap},
};

/// A screen, and the controls that must be in view on it without scrolling.
pub struct Stop {
    pub name: &'static str,
    pub pinned: &'static [&'static str],
}

/// Solves the Wires modules in `slots` of the bomb that was started with these modules and this seed.
pub fn cut_wires(window: &mut TestWindow, (modules, seed): (&str, u64), slots: std::ops::RangeInclusive<usize>) {
    for slot in slots {
        let wire = &answer(&plan(modules, seed), window.session().bomb(), slot)["cut"];
        window.app.world_mut().write_message(PlayerInput(Input::Line(format!("{} cut {wire}", slot + 1))));
        window.skip(4);
    }
    window.skip(4);
}

pub fn give_up(window: &mut TestWindow) {
    ["Pause", "Give up", "Yes, give up"].into_iter().for_each(|label| window.choose(label));
}

/// Goes through the game by its own controls, and calls `visit` on each screen.
pub fn tour(window: &mut TestWindow, mut visit: impl FnMut(&mut TestWindow, Stop)) {
    let mut stop = |window: &mut TestWindow, name, pinned| visit(window, Stop { name, pinned });
    stop(window, "the menu", &["Course", "Missions", "With a bot", "Quit"]);
    bomb(window, &mut stop);
    course(window, &mut stop);
    drills(window, &mut stop);
    partners(window, &mut stop);
    paperwork(window, &mut stop);
    chess(window, &mut stop);
}

trait Visit: FnMut(&mut TestWindow, &'static str, &'static [&'static str]) {}
impl<F: FnMut(&mut TestWindow, &'static str, &'static [&'static str])> Visit for F {}

fn bomb(window: &mut TestWindow, stop: &mut impl Visit) {
    let bomb = ("shoddy-chess,wires*3", 3);
    window.start_bomb(bomb.0, bomb.1);
    window.press("p");
    stop(window, "a whole bomb", &["Pause", "Contents", "Your notes"]);
    window.press("cs");
    stop(window, "the blank scratchpad", &["9", "Hint", "Assist"]);
    window.press("81\n⎋");
    cut_wires(window, bomb, 1..=1);
    window.press("wg2g3\n⎋n");
    stop(window, "the manual and the strip", &["Contents", "Stage 2"]);
    window.choose("Contents");
    stop(window, "the manual's contents", &["Wires"]);
    window.press("l");
    stop(window, "the list", &["Stage 2"]);
    window.press("t");
    stop(window, "the command bar", &["help"]);
    window.press("⎋");
    cut_wires(window, bomb, 2..=3);
    window.press("c↓");
    stop(window, "the open board", &["Undo", "Stage 2"]);
    window.choose("Pause");
    stop(window, "the pause", &["Resume", "Save and go to the menu", "Give up"]);
    window.choose("Settings");
    stop(window, "the settings", &["Close"]);
    window.choose("Voice");
    stop(window, "the voice's settings", &["Close"]);
    window.choose("Keys");
    stop(window, "the keys", &["Close"]);
    window.choose("Close");
    window.choose("Give up");
    stop(window, "the question", &["Yes, give up"]);
    window.choose("No, keep playing");
    window.press("t1 submit\n⎋");
    give_up(window);
    stop(window, "the debrief", &["New bomb", "Menu"]);
    for tab in ["Modules", "Stage by stage", "Final boards", "The round"] {
        window.choose(tab);
        stop(window, tab, &["New bomb", "Menu"]);
    }
    window.choose("Menu");
}

fn course(window: &mut TestWindow, stop: &mut impl Visit) {
    window.choose("Course");
    stop(window, "the course", &["Start", "I know this", "Worked example", "Back"]);
    window.choose("Start");
    window.wait_for_clock();
    stop(window, "a worked example", &["Next", "The scratchpad's board", "The number"]);
    give_up(window);
    stop(window, "the debrief of an exercise", &["Go on", "Course", "Menu"]);
    window.choose("Menu");
}

fn drills(window: &mut TestWindow, stop: &mut impl Visit) {
    window.choose("Drills");
    for kind in ["Who moves?", "One situation"] {
        window.choose(kind);
        stop(window, kind, &["Start", "Back"]);
    }
    window.start_drill(DrillOptions::new(DrillKind::FirstGame));
    stop(window, "the first game", &["Next", "The scratchpad's board", "The number"]);
    window.press("31\n");
    window.skip(2);
    window.press(" ");
    window.skip(2);
    stop(window, "a question of the first game", &["Next", "The scratchpad's board", "The piece"]);
    window.start_drill(DrillOptions { swap: Swap::On, ..DrillOptions::new(DrillKind::RealThing) });
    stop(window, "the real thing", &["Next", "Paper"]);
    window.start_drill(DrillOptions::new(DrillKind::Rebuild));
    window.skip(3);
    stop(window, "a rebuild", &["Pause", "The scratchpad's board"]);
    window.skip(1000);
    assert_eq!(window.phase(), Some(Phase::Ending));
    stop(window, "the explosion", &[]);
    window.run_until("the debrief", |window| window.screen() == Screen::Debrief);
    window.settle();
    stop(window, "a drill's debrief", &["Another drill"]);
    window.choose("Menu");
}

fn partners(window: &mut TestWindow, stop: &mut impl Visit) {
    window.choose("With a bot");
    stop(window, "the lobby", &["Start", "Back"]);
    window.choose("Start");
    window.wait_for_clock();
    stop(window, "the bot expert", &["Pause"]);
    window.choose("Pause");
    window.choose("Save and go to the menu");
    stop(window, "the menu with a game to resume", &["Resume your bomb"]);
    window.choose("With a bot");
    // The lobby's own button would open this station to the network.
    let station = Station::open(&window.history.catalog, BindScope::ThisMachine, None, station::Phase::Waiting);
    window.app.insert_resource(ChosenPartner::Expert(station.unwrap()));
    window.settle();
    stop(window, "the invitation", &["Start", "Share the clock"]);
    window.choose("I am the expert");
    stop(window, "the expert's lobby", &["Start"]);
    window.choose("Use a browser instead");
    stop(window, "the station's address", &["Back"]);
    window.choose("Use this window instead");
    window.choose("Start");
    window.wait_for_clock();
    stop(window, "the bot defuser", &["Say what to do", "Edgework", "Contents"]);
    give_up(window);
    window.choose("Menu");
}

fn paperwork(window: &mut TestWindow, stop: &mut impl Visit) {
    window.choose("Missions");
    stop(window, "the missions", &["Start", "Back"]);
    for tab in ["My missions", "One module", "Free play", "Bomb code"] {
        window.choose(tab);
        stop(window, tab, &["Back"]);
    }
    window.choose("Back");
    window.choose("Progress");
    window.wait_for("Latest games");
    stop(window, "the progress", &["Back"]);
    for tab in ["Best times", "Modules"] {
        window.choose(tab);
        stop(window, tab, &["Back"]);
    }
    window.choose("Back");
    window.choose("Open file");
    stop(window, "the import", &["Back", "Browse"]);
    window.press(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/community/two-bombs.log\n"));
    stop(window, "a log", &["Back", "Debrief Shoddy Chess"]);
    window.choose("Back");
}

fn chess(window: &mut TestWindow, stop: &mut impl Visit) {
    window.choose("Play chess");
    window.choose("White");
    stop(window, "the levels", &["Menu"]);
    window.choose("How to play chess");
    stop(window, "the rules of chess", &["Close"]);
    window.choose("Close");
    window.press("1");
    stop(window, "a match", &["Hint", "Flip", "Save and leave"]);
    window.press("xx");
    stop(window, "a finished match", &["Earlier", "Play again", "Levels"]);
}
