//! Modules and tables from a user's folder.

use std::fs;

use super::checks::{GUIDE, check_module};
use crate::{
    mission::{Mission, Plan, Roster},
    module_api::Catalog,
    random::Seed,
    store::TempStore,
};

/// Returns the guide's first code block in `language`.
fn block(language: &str) -> &'static str {
    GUIDE.split_once(&format!("```{language}\n")).unwrap().1.split_once("```").unwrap().0
}

/// Returns the catalog with one more folder, and the errors found in it.
fn with_folder(id: &str, data: &str) -> (Catalog, Vec<String>) {
    let scratch = TempStore::new();
    let modules = scratch.0.folder("modules").unwrap();
    fs::create_dir_all(modules.join(id)).unwrap();
    fs::write(modules.join(id).join("module.yaml"), data).unwrap();
    fs::write(modules.join(id).join("manual.md"), block("markdown")).unwrap();
    let (mut catalog, mut errors) = (Catalog::built_in(), Vec::new());
    catalog.add_folders(&modules, &mut |file| {
        errors.extend(file.lines().map(|line| line.split_once("module.yaml:").unwrap().1.to_owned()))
    });
    (catalog, errors)
}

fn code(catalog: &Catalog, modules: &str) -> String {
    Mission::of(Roster::parse(modules, catalog).unwrap()).plan(Seed(1)).code()
}

#[test]
fn the_example_in_the_guide_loads_and_is_solved() {
    assert!(block("yaml").lines().count() < 40);
    let (catalog, errors) = with_folder("level-crossing", block("yaml"));
    assert_eq!(errors, [""; 0]);
    check_module(catalog.find("level-crossing").unwrap());
}

#[test]
fn each_error_in_a_module_is_given_with_its_line() {
    for (valid, broken, words) in [
        ("  seconds:", "  secnds:", "did you mean seconds?"),
        ("name: Level Crossing", "name: ' '", "needs a name"),
        ("  seconds:", "  game_id: \"\\e[31mX\"\n  seconds:", "printable"),
        ("signal = green", "signal = grean", "did you mean green?"),
        ("train > 6", "trian > 6", "did you mean train?"),
        ("[BELL, BELL]", "[BELL, BEL]", "did you mean BELL?"),
        ("at: [0.22, 0.12]", "at: [0.9, 0.12]", "leaves the face"),
    ] {
        let line = 1 + block("yaml").lines().position(|line| line.contains(valid)).unwrap();
        let (catalog, errors) = with_folder("level-crossing", &block("yaml").replacen(valid, broken, 1));
        assert!(
            errors.len() == 1 && errors[0].starts_with(&format!("{line}: ")) && errors[0].contains(words),
            "{errors:?}"
        );
        assert!(catalog.find("level-crossing").is_err());
    }
    let (_, errors) =
        with_folder("level-crossing", &block("yaml").replace("- then: [DOWN]", "- {when: [lit BOB], then: [DOWN]}"));
    assert!(errors[0].contains("some cases are left unanswered"), "{errors:?}");
}

#[test]
fn a_code_says_which_data_it_needs_and_an_old_code_keeps_the_built_in_tables() {
    let (plain, data) = (Catalog::built_in(), include_str!("../../../modules/shoddy-chess/module.yaml"));
    let (own, errors) = with_folder("shoddy-chess", &data.replace("P7", "PX").replace("P1", "P7").replace("PX", "P1"));
    assert_eq!(errors, [""; 0]);
    let [old_code, own_code] = [&plain, &own].map(|catalog| code(catalog, "shoddy-chess,wires*20"));
    let game = |code: &str, catalog: &Catalog| {
        let plan = Plan::from_code(code, catalog).map_err(|error| error.to_string())?;
        Ok::<_, String>(plan.modules[0].seen(plan.build().module(crate::bomb::Slot(0))))
    };
    assert_eq!(game(&old_code, &own), game(&old_code, &plain));
    assert_ne!(game(&own_code, &own).unwrap(), game(&old_code, &own).unwrap());
    assert!(game(&own_code, &plain).unwrap_err().contains("needs the module folder 'shoddy-chess'"));

    let (_, errors) = with_folder("shoddy-chess", &data.replacen(" P5 ", " ", 1));
    assert!(errors[0].contains("P5 is missing from this queue"), "{errors:?}");
}

#[test]
fn tables_that_could_steer_a_terminal_are_refused() {
    for (id, rules) in [
        ("venting-gas", r#"{questions: [{text: "\e[2J", weight: 1, answer: "yes"}]}"#),
        ("morse-code", r#"{words: {"\e": 3505}, letters: {"\e": "."}}"#),
    ] {
        let (_, errors) = with_folder(id, &format!("version: 1\nrules: {rules}"));
        assert!(matches!(&errors[..], [only] if only.starts_with("2: ") && only.contains("control")), "{errors:?}");
    }
}

#[test]
fn a_key_given_twice_is_refused_as_it_leaves_the_rules_in_doubt() {
    let (_, errors) = with_folder("level-crossing", &block("yaml").replace("    train:", "    train: [1]\n    train:"));
    assert!(errors[0].contains("duplicate entry"), "{errors:?}");
}

#[test]
fn comments_and_line_ends_do_not_change_a_modules_code() {
    let windows = format!("\u{feff}# mine\n\n{}", block("yaml")).replace('\n', "\r\n");
    let [clean, other] =
        [block("yaml"), &windows].map(|data| code(&with_folder("level-crossing", data).0, "level-crossing"));
    assert_eq!(clean, other);
}

#[cfg(unix)]
#[test]
fn a_link_out_of_the_folder_is_not_followed() {
    let scratch = TempStore::new();
    let folder = scratch.0.folder("level-crossing").unwrap();
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join("module.yaml"), block("yaml")).unwrap();
    fs::write(folder.with_file_name("private.md"), "private").unwrap();
    std::os::unix::fs::symlink("../private.md", folder.join("manual.md")).unwrap();
    assert!(Catalog::built_in().read_folder(&folder).err().unwrap().to_string().contains("may not read outside"));
}
