//! Imports point only downward.

use std::{
    fs,
    path::{Path, PathBuf},
};

/// Each may use those after it.
const LAYERS: [&str; 24] = [
    "cli",
    "app",
    "terminal",
    "station",
    "session",
    "history",
    "import",
    "debrief",
    "game",
    "bots",
    "trainer",
    "commands",
    "manual",
    "mission",
    "modules",
    "module_api",
    "kit3d",
    "clueless",
    "bomb",
    "document",
    "chess",
    "store",
    "text",
    "random",
];
/// The crate's roots, and what only tests and fuzzers compile.
const EXEMPT: [&str; 5] = ["lib", "main", "fuzzing", "testing", "tests"];

fn sources(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths
        .filter(|path| !EXEMPT.iter().any(|name| path.file_stem().is_some_and(|stem| stem == *name)))
        .flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] })
        .filter(|path| path.extension().is_some_and(|extension| extension == "rs"))
        .collect()
}

/// Without comment lines and `#[cfg(test)]` items. It relies on rustfmt to end an item at the indent where it starts.
fn shipped_code(source: &str) -> String {
    let (mut lines, mut code) = (source.lines(), Vec::new());
    while let Some(line) = lines.next() {
        if let Some(indent) = line.strip_suffix("#[cfg(test)]").filter(|indent| indent.trim().is_empty()) {
            let is_level = |line: &str| line.strip_prefix(indent).is_some_and(|rest| !rest.starts_with([' ', '/']));
            lines.find(|line| is_level(line) && line.ends_with([';', '}', ',']));
        } else if !line.trim_start().starts_with("//") {
            code.push(line);
        }
    }
    code.join("\n")
}

fn first_name(path: &str) -> &str {
    path.trim_start().split(|sign: char| !sign.is_alphanumeric() && sign != '_').next().unwrap()
}

/// The names that follow `root`, alone or in a group.
fn names_after<'a>(root: &str, code: &'a str) -> Vec<&'a str> {
    let mut names = Vec::new();
    for rest in code.split(root).skip(1) {
        names.push(first_name(rest));
        let mut depth = 0;
        for (at, sign) in rest.char_indices() {
            depth += i32::from(sign == '{') - i32::from(sign == '}');
            match (depth, sign) {
                (..=0, _) => break,
                (1, '{' | ',') => names.push(first_name(&rest[at + 1..])),
                _ => {}
            }
        }
    }
    names.retain(|name| !name.is_empty());
    names
}

/// The layers above its own that a file names. `path` starts inside `src`.
fn upward_imports(path: &Path, source: &str) -> Vec<&'static str> {
    let module = path.with_extension("");
    let steps: Vec<_> = module.iter().filter(|step| *step != "mod").collect();
    let rank = LAYERS.iter().position(|layer| steps[0] == *layer);
    let rank = rank.unwrap_or_else(|| panic!("{} is in no layer", path.display()));
    let code = shipped_code(source);
    let names = [names_after("crate::", &code), names_after(&"super::".repeat(steps.len()), &code)].concat();
    LAYERS[..rank].iter().copied().filter(|layer| names.contains(layer)).collect()
}

#[test]
fn imports_point_only_downward() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let files = sources(&root);
    assert!(files.len() > LAYERS.len(), "{files:?}");
    let mut faults = Vec::new();
    for file in &files {
        let path = file.strip_prefix(&root).unwrap();
        let layers = upward_imports(path, &fs::read_to_string(file).unwrap());
        faults.extend(layers.iter().map(|layer| format!("src/{} uses {layer}", path.display())));
    }
    assert!(faults.is_empty(), "these imports point upward:\n{}", faults.join("\n"));
}

#[test]
fn an_upward_import_is_found_however_it_is_written() {
    let cases: [(&str, &[&str]); 7] = [
        ("use crate::cli::run;", &["cli"]),
        ("use crate::{\n    app::{Screen, manual},\n    dice::Dice,\n    mission,\n};", &["app", "mission"]),
        ("fn deal() -> crate::mission::Plan {}", &["mission"]),
        ("use super::super::modules::Kind;", &["modules"]),
        ("use super::modules;\nuse crate::{bomb::Slot, text::count};", &[]),
        ("/// See [`crate::cli`].\nfn deal() {}", &[]),
        ("#[cfg(test)]\nmod tests {\n    use crate::cli;\n\n    fn a() {}\n}\nuse crate::app;", &["app"]),
    ];
    for (source, layers) in cases {
        assert_eq!(upward_imports(Path::new("bomb/game.rs"), source), layers, "{source}");
    }
}
