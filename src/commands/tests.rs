use super::{held::Selection, question::Question, *};
use crate::{
    bomb::{Bomb, Slot},
    testing::plan,
};

fn bomb() -> Bomb {
    plan("wires,button,whos-on-first,wire-sequence", 1).build()
}

#[test]
fn camera_words_before_a_command_leave_the_command() {
    let cut = || Command::Module { slot: Slot(0), line: "cut 2".to_owned() };
    for prefix in ["zoom", "ZOOM 5", "superzoom 2 0.5 .5", "tilt", "tilt top left", "zoom tiltul", "tilt -45"] {
        assert_eq!(parse(&format!("!1 {prefix} cut 2"), &bomb()), Ok(cut()), "{prefix}");
    }
}

#[test]
fn a_tilt_has_its_direction() {
    let directions =
        [("", 180), ("u", 0), ("right", 90), ("top left", 315), ("left-down", 225), ("br", 135), ("-90", 270)];
    for (words, degrees) in directions {
        assert_eq!(parse(&format!("!2 tilt {words}"), &bomb()), Ok(Command::Tilt { slot: Some(Slot(1)), degrees }));
        assert_eq!(parse(&format!("!bomb tilt {words}"), &bomb()), Ok(Command::Tilt { slot: None, degrees }));
    }
}

#[test]
fn claims_and_views_only_look() {
    let lines =
        ["!2 cv", "!2 claim view pin", "!2 unview", "!2 zoom 10", "!claim 2", "!claimview !2", "!zoom 2", "view 2"];
    for line in lines {
        assert_eq!(parse(line, &bomb()), Ok(Command::Look(Some(Slot(1)))), "{line}");
    }
    for line in ["!claim any", "!claimall", "!unclaim 1,2", "!claims"] {
        assert_eq!(parse(line, &bomb()), Ok(Command::Ask(Question::Claims)), "{line}");
    }
    assert!(parse("!claim 9", &bomb()).is_err());
}

#[test]
fn any_edge_gives_the_edgework() {
    for line in ["edgework top left", "!bomb edgework rb", "!edgework 45", "!edgework-45", "!Edgework Right Top"] {
        assert_eq!(parse(line, &bomb()), Ok(Command::Ask(Question::Edgework)), "{line}");
    }
}

#[test]
fn a_call_selects_from_the_queue() {
    let calls = [
        ("!call", Selection::FirstUnnamed),
        ("!call now", Selection::FirstUnnamed),
        ("!callall", Selection::AllUnnamed),
        ("!callall force", Selection::All),
        ("!call last wire", Selection::First("last wire".to_owned())),
    ];
    for (line, selection) in calls {
        assert_eq!(parse(line, &bomb()), Ok(Command::Queue(QueueCommand::Call(selection))), "{line}");
    }
}

#[test]
fn only_a_command_that_can_be_called_is_queued() {
    let nested = "q ".repeat(100_000);
    for line in ["q !9 cut 1", "q !call", "q !bomb q !1 cut 1", "q explode", "q all !1 cut 1", "q snip", &nested] {
        assert!(parse(line, &bomb()).is_err(), "{line}");
    }
}

#[test]
fn no_module_acts_on_a_word_that_only_looks() {
    let catalog = crate::module_api::Catalog::built_in();
    for def in catalog.defs() {
        let bomb = plan(&format!("{},wires*2", def.info.id), 1).build();
        for verb in ["cycle", "highlight", "show", "look", ""] {
            for argument in ["1", "2", "3", "1 2", "a1"] {
                let line = format!("{verb} {argument}");
                let steps = bomb.module(Slot(0)).module.parse(crate::bomb::Words::new(&line), &bomb.state());
                assert_eq!(steps.unwrap_or_default(), [], "{} {line}", def.info.id);
            }
        }
    }
}
