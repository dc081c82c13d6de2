use proptest::{collection::vec, prelude::any, sample::select};

use super::{error::DmgError::*, settings::Keyword, *};
use crate::{
    bomb::{Limits, Mode, TimeLimit},
    mission::{Mission, MissionFile, Plan, Roster},
    module_api::Catalog,
    random::Seed,
    testing::check,
    text::{Diagnostic, Named, join},
};

fn read_text(text: &str) -> Result<MissionFile, Vec<Diagnostic>> {
    read(text, "file", &Catalog::built_in(), &|_| None)
}

fn ids(plan: &Plan) -> String {
    join(plan.modules.iter().map(|def| &def.info.id), " ")
}

/// Describes each bomb by its time, strikes, widgets and modules.
fn bombs(text: &str) -> Vec<String> {
    let summary = |plan: Plan| format!("{} {} {} {}", plan.limits.time, plan.limits.strikes, plan.widgets, ids(&plan));
    read_text(text).unwrap().series().plans(1).map(summary).collect()
}

#[test]
fn every_form_of_the_grammar_is_read() {
    assert_eq!(
        bombs("4:00 2*(Wires Maze) (1X 9:00 Memory)"),
        ["4:00 3 5 wires maze", "4:00 3 5 wires maze", "9:00 1 5 memory"]
    );
    assert_eq!(
        bombs("TIME:1:75 2 ; Venn STRIKES!4 widgets:0 NeedyKnob"),
        ["2:15 4 0 complicated-wires complicated-wires knob"]
    );
    assert_eq!(
        bombs("/* a ***/Wires // Maze\n'Simon' “Morse” NeedyKnob /* Memory"),
        ["8:00 3 5 wires simon-says morse-code knob"]
    );
    assert_eq!(
        bombs("(Wires 5X) 1:00:00 (Maze 2:00) (Keypad,\n Keypad+Keypad"),
        ["2:00 5 5 wires", "2:00 3 5 maze", "60:00 3 5 keypad"]
    );
    assert!(bombs("48*Wires")[0].starts_with("96:00 4 5 "));
}

#[test]
fn settings_mean_what_they_mean_to_the_real_mod() {
    assert_eq!(
        bombs("3:00 (Wires) 1:30 5X (Maze) (2X Keypad)"),
        ["3:00 3 5 wires", "1:30 5 5 maze", "1:30 2 5 keypad"]
    );
    assert_eq!(bombs("room:cave, default,  portal_room Wires"), ["2:00 3 5 wires"]);
    assert_eq!(bombs("Maze 3*NeedyKnob"), ["8:00 3 5 maze knob knob knob"]);
    assert!(read_text("frontonly:true nopacing:on Wires").unwrap().missions[0].front_only);
    let twice = Diagnostic::at_position(1, 14, RepeatedSetting(Keyword::Time));
    assert_eq!(read_text("(Wires) 3:00 1:00 (Maze)").err().unwrap(), [twice]);
}

#[test]
fn a_time_or_a_count_in_another_form_is_not_taken_for_a_module() {
    let only_error = |word: &str, error| {
        assert_eq!(read_text(&format!("Wires {word}")).err().unwrap(), [Diagnostic::at_position(1, 7, error)]);
    };
    for word in ["10m", "1h30m", "90s", "5.00", "minutes"] {
        only_error(word, Duration(word.to_owned()));
    }
    for word in ["x3", "3xMaze", "Mazex2", "2×Maze"] {
        only_error(word, MisplacedCount(word.to_owned()));
    }
    assert_eq!(read_text("3x3Grid 3DMaze 64 X01 minecraftCipher").unwrap().series().plan().modules.len(), 5);
}

#[test]
fn bosses_and_needy_modules_give_no_stage_and_the_code_keeps_that() {
    let catalog = Catalog::built_in();
    let file =
        read_text("ShoddyChessModule 2*forgetThis SouvenirModule,SouvenirModule desertBus 3*Wires quiz").unwrap();
    for seed in 0..10 {
        let plan = Plan::from_code(&file.missions[0].plan(Seed(seed)).code(), &catalog).unwrap();
        let stages = crate::testing::answer(&plan, &plan.build(), 0)["movers"].as_array().unwrap().len();
        assert_eq!((plan.modules.len(), plan.build().solvable(), stages), (9, 8, 3));
        let session = crate::session::simulate(&plan, &catalog);
        assert_eq!((session.bomb().solved(), session.bomb().strikes()), (8, &[][..]), "seed {seed}");
    }
}

#[test]
fn printed_text_asks_nothing_that_the_real_mod_refuses() {
    let mut catalog = Catalog::built_in();
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/module-v1/module.yaml");
    let own = catalog.read_module("level-crossing", &std::fs::read_to_string(folder).unwrap(), None).unwrap();
    catalog.add(own);
    for (modules, size) in [("knob*2", 3), ("level-crossing*2,maze", 3)] {
        let plan = Mission::of(Roster::parse(modules, &catalog).unwrap()).plan(Seed(1));
        let mut text = Vec::new();
        write([plan].into_iter(), &mut text).unwrap();
        let text = String::from_utf8(text).unwrap();
        let file = read_text(&text).unwrap();
        assert_eq!((file.warnings.len(), file.missions[0].roster.len(), text.contains("mode:")), (0, size, false));
    }
}

#[test]
fn the_name_the_mode_and_the_seed_are_taken() {
    let file = read_text("/**\n * Night\n * Two lines\n ***/mode:zen missionseed:7 ALL_VANILLA").unwrap();
    assert_eq!(
        (&*file.name, &*file.about, file.seed, file.missions[0].mode),
        ("Night", "Two lines", Some(Seed(7)), Mode::Zen)
    );
    assert_eq!(read_text("////Day\n/// a\n/// b\nWires").unwrap().about, "a b");
    assert_eq!(read_text("Wires").unwrap().name, "file");
}

#[test]
fn a_pool_that_avoids_repeats_leaves_what_later_pools_need() {
    for seed in 0..30 {
        let plan = |text| ids(&read_text(text).unwrap().missions[0].plan(Seed(seed)));
        assert_eq!(plan("!Wires,Maze !Wires,Simon Simon"), "maze wires simon-says");
        assert_eq!(plan("!(Wires,Maze !Wires)"), "maze wires");
    }
}

#[test]
fn modules_that_we_lack_are_replaced_by_classic_ones_and_named_once() {
    let file = read_text(
        "SouvenirModule 14 40*ALL_MODS factoryMaze Wires//x \"Color Decoding\" 14 NeedyVentV2 hud:on room:a,b ruleseed:1",
    )
    .unwrap();
    assert_eq!(
        file.warnings,
        [
            "classic modules must stand in for those that Zeitnot lacks: SouvenirModule, 14, ALL_MODS, factoryMaze, Wires//x, Color Decoding, NeedyVentV2",
            "Zeitnot does not model: hud, room",
        ]
    );
    let plan = file.series().plan();
    assert_eq!((plan.modules.len(), plan.build().solvable()), (47, 46));
    assert!(!ids(&plan).contains("chess"));
}

#[test]
fn every_error_is_given_at_once_with_its_line_and_column() {
    let text = "0:00 strikes:abc 3X 4X\n(mode:zen Wires,NeedyKnob) ) Maze\n(0*Wires ALL_MODS,Maze profile:x é\"open\n4000000000*Wires widget:3";
    let bad_value = |keyword: Keyword, value| Setting(keyword.read(Some(value)).unwrap_err());
    let expected = [
        (1, 1, bad_value(Keyword::Time, "0:00")),
        (1, 6, bad_value(Keyword::Strikes, "abc")),
        (1, 21, RepeatedSetting(Keyword::Strikes)),
        (2, 1, NothingSolvable),
        (2, 2, MissionSettingInBomb(Keyword::Mode)),
        (2, 28, UnmatchedBracket),
        (2, 30, ModuleOutsideBombs),
        (3, 2, ZeroCount),
        (3, 10, GroupInList("ALL_MODS".to_owned())),
        (3, 24, NoSuchProfile("x".to_owned())),
        (3, 34, UnclosedQuote),
        (4, 1, TooManyModules),
    ];
    let expected = expected.map(|(line, column, error)| Diagnostic::at_position(line, column, error));
    assert_eq!(read_text(text).err().unwrap(), expected);
}

#[test]
fn printed_bombs_read_back_as_the_same_mission() {
    let catalog = Catalog::built_in();
    let defs: Vec<_> = catalog.defs().collect();
    let bomb = (1..360_000u64, 1..=255u8, 0..20u8, any::<bool>(), vec(0..defs.len(), 0..60));
    check((select(Mode::ALL), vec(bomb, 1..4)), |(mode, bombs)| {
        let plans = bombs.iter().map(|&(seconds, strikes, widgets, front_only, ref picks)| Plan {
            seed: Seed(1),
            rule_seed: Default::default(),
            solo_stages: None,
            limits: Limits { time: TimeLimit::from_seconds(seconds).unwrap(), strikes, mode },
            modules: picks.iter().chain(&[1]).map(|&pick| defs[pick].clone()).collect(),
            widgets,
            front_only,
            edgework: None,
        });
        let mut text = Vec::new();
        write(plans.clone(), &mut text).unwrap();
        let file = read(&String::from_utf8(text).unwrap(), "", &catalog, &|_| None).unwrap();
        assert_eq!(file.warnings, [""; 0]);
        assert!(file.missions.iter().map(|mission| mission.plan(Seed(1)).code()).eq(plans.map(|plan| plan.code())));
    });
}

#[test]
fn no_text_panics_the_reader_or_the_bombs_that_it_gives() {
    let catalog = Catalog::built_in();
    let pieces = "( ) ! * ; , + \" ' “ / // /* */ : 0 3 99999999999999999999 X Wires NeedyKnob ALL_MODS time mode zen profile é \u{1b} \n";
    check(vec(select(pieces.split(' ').chain([" "; 9]).collect::<Vec<_>>()), 0..14), |pieces| {
        match read(&pieces.concat(), "", &catalog, &|_| None) {
            Ok(file) => assert!(file.series().plan().build().solvable() > 0),
            Err(errors) => assert!(!errors.is_empty() && errors.iter().all(|error| !error.cause.contains('\u{1b}'))),
        }
    });
}
