//! What the screens show and do.

use super::tour::{cut_wires, give_up};
use crate::{
    app::{
        scene::FreeArea,
        state::{Phase, Screen},
        testing::TestWindow,
    },
    mission::daily_mission,
    testing::{answer, fail, plan},
    trainer::{DrillKind, DrillOptions},
};

const BOMB: (&str, u64) = ("shoddy-chess,wires*3", 3);

#[test]
fn a_game_is_given_up_only_after_a_question_and_can_be_saved_instead() {
    let mut window = TestWindow::new();
    window.start_bomb(BOMB.0, BOMB.1);
    cut_wires(&mut window, BOMB, 1..=1);
    window.choose("Pause");
    window.choose("Give up");
    assert_eq!((window.phase(), window.session().is_over()), (Some(Phase::Paused), false));
    window.choose("Save and go to the menu");
    assert_eq!((window.screen(), window.history.summaries(9, &mut fail).len()), (Screen::Menu, 0));
    window.choose("Resume your bomb");
    assert_eq!((window.phase(), window.session().bomb().solved()), (Some(Phase::Paused), 1));
    window.choose("Resume");
    give_up(&mut window);
    assert_eq!((window.screen(), window.history.summaries(9, &mut fail).len()), (Screen::Debrief, 1));
}

#[test]
fn a_stage_is_noted_beside_the_manual_of_the_module_at_hand() {
    let mut window = TestWindow::new();
    window.start_bomb(BOMB.0, BOMB.1);
    window.press("nw81\n⎋");
    cut_wires(&mut window, BOMB, 1..=1);
    assert!(window.shows("Stage 1: g3 to note"));
    window.press("wg3\n");
    assert!(window.shows("Stage 1: g3 noted") && window.labels().contains(&"Wires".to_owned()));
    window.press("⎋lm");
    assert!(window.shows("Contents"));
}

#[test]
fn the_hint_for_the_board_waits_for_the_board() {
    let mut window = TestWindow::new();
    window.start_bomb(BOMB.0, BOMB.1);
    let shows_board_hint = |window: &mut TestWindow| {
        window.press("c");
        window.choose("Manual");
        let handling = window.session().bomb().modules().next().unwrap().1.info.handling.clone();
        window.shows(&handling)
    };
    cut_wires(&mut window, BOMB, 1..=1);
    assert!(!shows_board_hint(&mut window));
    cut_wires(&mut window, BOMB, 2..=3);
    assert!(shows_board_hint(&mut window));
}

#[test]
fn a_captured_piece_is_marked_in_the_queue_and_in_the_list() {
    let mut window = TestWindow::new();
    window.start_bomb(BOMB.0, BOMB.1);
    window.press("s81\ne2e4\nd7d5\ne4d5\n");
    assert!(window.shows("3. d5  WP5 ×BP4") && window.shows("captured P4"), "{:?}", window.labels());
}

#[test]
fn the_edgework_is_pinned_as_one_line() {
    let mut window = TestWindow::new();
    window.start_bomb(BOMB.0, BOMB.1);
    let line = window.session().bomb().edgework().to_string();
    assert!(!window.shows(&line));
    window.press("p");
    assert!(window.shows(&line));
}

#[test]
fn the_real_thing_has_a_clock_and_a_wrong_answer_spoils_the_first_game() {
    let mut window = TestWindow::new();
    window.start_drill(DrillOptions::new(DrillKind::RealThing));
    window.skip(65);
    let seconds = window.session().bomb().now().as_secs();
    assert!(window.shows(&format!("01:{:02}", seconds - 60)));

    window.start_drill(DrillOptions::new(DrillKind::FirstGame));
    for keys in ["31\n", " ", "p2\np1\n", " ", "p2\n", " ", "p7\n", " ", "a7\n", " "] {
        window.press(keys);
        window.skip(3);
    }
    window.press("splace wp1 a4 wp7 g3 bp2 b6 bp1 a5\nsubmit\n");
    assert!(window.shows("Defused") && !window.shows("left"), "{:?}", window.labels());
    window.wait_for("Go on to");
    assert!(window.shows("Finished") && !window.history.summaries(1, &mut fail)[0].clean);
}

#[test]
fn a_mission_of_the_users_is_briefed_played_and_gets_a_best_time() {
    let mut window = TestWindow::new();
    let folder = window.history.archive.store.folder("missions").unwrap();
    std::fs::create_dir_all(&folder).unwrap();
    std::fs::write(folder.join("a.yaml"), "version: 1\nname: Snip\ntime: \"4:30\"\nstrikes: 2\nmodules: [wires]\n")
        .unwrap();
    std::fs::write(folder.join("b.yaml"), "version: 1\nname: Typo\nmodules: [wirez]\n").unwrap();
    ["Missions", "My missions", "Snip"].into_iter().for_each(|label| window.choose(label));
    assert!(window.shows("4:30") && window.shows("wirez") && window.screen() == Screen::Bombs);
    window.choose("Start");
    window.wait_for_clock();
    window.skip(70);
    let session = window.session();
    let wire = answer(session.game().spec.plan().unwrap(), session.bomb(), 0)["cut"].clone();
    window.press(&format!("t1 cut {wire}\n"));
    let time = crate::debrief::minutes(window.session().bomb().now());
    window.wait_for("New bomb");
    window.choose("Missions");
    window.wait_for(&format!("Best: {time} in normal mode"));
}

#[test]
fn the_daily_bomb_names_its_day_and_has_a_result_to_share() {
    let mut window = TestWindow::new();
    window.choose("Missions");
    window.choose(&daily_mission(&window.history.catalog).name);
    window.choose("Start");
    window.wait_for_clock();
    give_up(&mut window);
    assert!(window.shows("Share the result"));
    window.choose("New bomb");
    window.wait_for_clock();
    give_up(&mut window);
    assert!(!window.shows("Share the result"));
}

#[test]
fn the_bot_defuser_does_as_it_is_told_and_the_expert_cannot_touch_the_bomb() {
    let mut window = TestWindow::new();
    for label in ["With a bot", "I am the expert", "Choose another bomb", "One module", "Wires", "Start", "Start"] {
        window.choose(label);
    }
    window.wait_for_clock();
    window.press("⎋n↓\n\n");
    assert_eq!(window.session().bomb().log().len(), 0);
    let session = window.session();
    let wire = answer(session.game().spec.plan().unwrap(), session.bomb(), 0)["cut"].clone();
    window.press(&format!("t1 cut {wire}\n"));
    assert_eq!(window.session().bomb().solved(), 1);
}

#[test]
fn chess_is_played_in_the_chosen_colour_flipped_and_stepped_through() {
    let mut window = TestWindow::new();
    ["Play chess", "Black"].into_iter().for_each(|label| window.choose(label));
    window.press("1");
    window.wait_for("Your move");
    let is_black_below = |window: &mut TestWindow| {
        let widgets = window.widgets();
        let height = |label| widgets.iter().find(|widget| widget.label == label).unwrap().place.rect.top();
        height("e8, king") > height("e1, king")
    };
    assert!(is_black_below(&mut window));
    window.press("f");
    assert!(!is_black_below(&mut window));

    let empty_in_whites_camp = |window: &mut TestWindow| {
        window.labels().iter().filter(|label| label.ends_with("1, empty") || label.ends_with("2, empty")).count()
    };
    window.press("xx←");
    assert_eq!(empty_in_whites_camp(&mut window), 0);
    window.press("→");
    assert_eq!(empty_in_whites_camp(&mut window), 1);
}

#[test]
fn asking_for_the_manual_never_hides_it() {
    let mut window = TestWindow::new();
    window.start_bomb(BOMB.0, BOMB.1);
    window.press("tmanual wires\n");
    assert!(window.shows("Contents") && window.labels().contains(&"Wires".to_owned()));
}

#[test]
fn a_solve_is_captioned_without_moving_the_bomb() {
    let mut window = TestWindow::with_size([1280, 720], 150);
    window.start_bomb(BOMB.0, BOMB.1);
    window.press("t");
    let top = window.get::<FreeArea>().0.min.y;
    let wire = answer(&plan(BOMB.0, BOMB.1), window.session().bomb(), 1)["cut"].clone();
    window.press(&format!("2 cut {wire}\n"));
    assert!(window.shows("Wires solved"));
    assert_eq!(window.get::<FreeArea>().0.min.y, top);
}

#[test]
fn fresh_rules_deals_a_bomb_under_another_rule_seed_and_its_manual_says_so() {
    let mut window = TestWindow::new();
    window.choose("Fresh rules");
    window.wait_for_clock();
    let rule_seed = window.session().game().spec.plan().unwrap().rule_seed;
    assert!(!rule_seed.is_ordinary());
    window.press("n");
    window.wait_for(&format!("tables for rule seed {rule_seed}"));
}

#[test]
fn the_drills_offer_forget_me_not() {
    let mut window = TestWindow::new();
    ["Drills", "Forget Me Not", "Start"].into_iter().for_each(|label| window.choose(label));
    window.wait_for_clock();
    assert_eq!(window.session().game().spec.plan().unwrap().solo_stages, Some(10));
}
