//! The Rust module in `docs/writing-a-module.md`. It is compiled here, and is not in the registry.

#[path = "example/traffic_light.rs"]
mod traffic_light;

use super::checks::{GUIDE, bomb_with, check_expert, check_talk};
use crate::{
    bomb::{Control, Slot},
    bots::Expert,
    document::{Block, drawing::Mark},
    language::EdgeworkQuestion,
    manual::Page,
    module_api::{Catalog, ModuleDef},
    testing::command,
};

const SOURCE: &str = include_str!("example/traffic_light.rs");
const DATA: &str = include_str!("example/module.yaml");
const MANUAL: &str = include_str!("example/manual.md");

fn example() -> ModuleDef {
    ModuleDef::load::<traffic_light::Rules>("traffic-light", DATA, MANUAL).unwrap()
}

#[test]
fn the_guide_prints_the_three_files_that_are_compiled_here() {
    let tutorial = GUIDE.split_once("## In Rust").unwrap().1;
    let blocks = |language: &str| -> Vec<&str> {
        tutorial.split(&format!("```{language}\n")).skip(1).map(|rest| rest.split_once("```").unwrap().0).collect()
    };
    assert_eq!(blocks("rust").join("\n"), SOURCE);
    assert_eq!([blocks("yaml"), blocks("markdown")], [[DATA], [MANUAL]]);
    assert!([SOURCE, DATA, MANUAL].concat().lines().count() <= 105);
    assert!(Catalog::built_in().find("traffic-light").is_err());
}

#[test]
fn the_example_is_solved_by_its_expert_and_by_the_bots() {
    check_expert(&example(), 100);
    check_talk(&example());
}

#[test]
fn exactly_one_of_the_examples_named_keys_solves_it_and_the_others_strike() {
    for seed in 0..20 {
        let outcomes = [0, 1, 2].map(|control| {
            let mut bomb = bomb_with(&example(), seed);
            let name = bomb.module(Slot(0)).module.control_name(Control(control)).unwrap();
            command(&mut bomb, 0, &format!("press {}", name.to_lowercase()));
            (bomb.solved(), bomb.strikes().len())
        });
        assert_eq!(itertools::sorted(outcomes).collect::<Vec<_>>(), [(0, 1), (0, 1), (1, 0)]);
    }
}

#[test]
fn the_bot_expert_asks_for_the_serial_number_before_it_answers() {
    let mut expert = Expert::new(&Catalog::built_in().with([&example()]));
    assert_eq!(expert.hear("traffic light: it is red").commands, [""; 0]);
    assert_eq!(expert.asked(), Some(EdgeworkQuestion::LastDigit));
    assert_eq!(expert.hear("AB3CD5").commands, ["press GO"]);
}

#[test]
fn the_examples_page_has_its_face_and_its_table() {
    let blocks = Page::of_module(&example()).blocks;
    let [Block::Drawings(faces), Block::Paragraph(_), Block::Table(table)] = &blocks[..] else { panic!("{blocks:?}") };
    let texts =
        faces[0].marks.iter().filter_map(|mark| if let Mark::Text { text, .. } = mark { Some(text) } else { None });
    assert_eq!(texts.collect::<Vec<_>>(), ["STOP", "WAIT", "GO"]);
    assert_eq!(table.rows[0], ["red".into(), "GO".into(), "WAIT".into()]);
}

#[cfg(feature = "gui")]
#[test]
fn the_example_is_solved_on_its_3d_face() {
    super::checks::check_face(&example(), crate::kit3d::add_layout::<traffic_light::TrafficLight>);
}
