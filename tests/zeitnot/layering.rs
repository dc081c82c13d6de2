//! The structure of `src/`: which files may import which, and what they may name.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use itertools::Itertools;

/// The folders of `src/`. Each may import only those after it.
const LAYERS: &[&str] = &[
    "cli",
    "web",
    "app",
    "terminal",
    "station",
    "session",
    "history",
    "import",
    "debrief",
    "game",
    "bots",
    "voice",
    "trainer",
    "commands",
    "manual",
    "mission",
    "modules",
    "kit3d",
    "module_api",
    "language",
    "clueless",
    "bomb",
    "document",
    "chess",
    "store",
    "random",
    "text",
];
const CRATE_ROOTS: [&str; 2] = ["lib.rs", "main.rs"];
/// Files and folders with these names are compiled only by tests and fuzzers.
const TEST_ONLY: [&str; 3] = ["fuzzing", "testing", "tests"];
const MAX_FILES_NAMING_SHODDY_CHESS: usize = 6;

/// A Rust file of the crate.
struct SourceFile {
    /// The path inside `src/`.
    path: String,
    /// The text without its `#[cfg(test)]` items.
    text: String,
    /// The tokens of `text`, without comments and literals.
    tokens: Vec<String>,
}

impl SourceFile {
    fn new(path: &str, source: &str) -> Self {
        let text = without_test_items(source);
        Self { path: path.to_owned(), tokens: tokenize(&text), text }
    }

    /// Returns the path of the module that this file defines, from the crate's root.
    fn module(&self) -> Vec<&str> {
        self.path.trim_end_matches(".rs").split('/').filter(|segment| *segment != "mod").collect()
    }

    fn is_in(&self, folder: &str) -> bool {
        self.path.strip_prefix(folder).is_some_and(|rest| rest.starts_with('/'))
    }

    /// Returns every path that the file names, in a `use` or in an expression or type.
    fn paths(&self) -> Vec<NamedPath<'_>> {
        let (mut tokens, mut paths, mut is_in_use) = (&self.tokens[..], Vec::new(), false);
        while let [first, second, ..] = tokens {
            is_in_use = first == "use" || (is_in_use && first != ";");
            tokens = match is_word(first) && second == "::" {
                true => parse_path_tree(tokens, Vec::new(), is_in_use, &mut paths),
                false => &tokens[1..],
            };
        }
        paths
    }
}

struct NamedPath<'a> {
    segments: Vec<&'a str>,
    /// The name that a `use` gives to this path.
    imported_as: Option<&'a str>,
}

/// Reads one path, or a tree such as `a::{b, c::d as e}`, into `paths`. Returns the tokens after it.
fn parse_path_tree<'a>(
    tokens: &'a [String],
    mut segments: Vec<&'a str>,
    is_in_use: bool,
    paths: &mut Vec<NamedPath<'a>>,
) -> &'a [String] {
    let (first, mut rest) = tokens.split_first().unwrap();
    if first == "{" {
        while rest[0] != "}" {
            rest = if rest[0] == "," { &rest[1..] } else { parse_path_tree(rest, segments.clone(), is_in_use, paths) };
        }
        return &rest[1..];
    }
    if first != "self" {
        segments.push(first);
    }
    let (name, rest) = match rest {
        [colons, rest @ ..] if colons == "::" => return parse_path_tree(rest, segments, is_in_use, paths),
        [keyword, alias, rest @ ..] if keyword == "as" => (Some(alias.as_str()), rest),
        _ => (segments.last().copied(), rest),
    };
    paths.push(NamedPath { segments, imported_as: name.filter(|_| is_in_use) });
    rest
}

/// Removes `#[cfg(test)]` items. It relies on rustfmt to end an item at the indent where it starts.
fn without_test_items(source: &str) -> String {
    let (mut lines, mut kept) = (source.lines(), Vec::new());
    while let Some(line) = lines.next() {
        if let Some(indent) = line.strip_suffix("#[cfg(test)]").filter(|indent| indent.trim().is_empty()) {
            let is_level = |line: &str| line.strip_prefix(indent).is_some_and(|rest| !rest.starts_with([' ', '/']));
            lines.find(|line| is_level(line) && line.ends_with([';', '}', ',']));
        } else {
            kept.push(line);
        }
    }
    kept.join("\n")
}

fn is_word_char(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

fn is_word(token: &str) -> bool {
    token.starts_with(is_word_char)
}

/// Splits code into words, `::`, `->` and single characters. Line comments and strings are left out.
fn tokenize(code: &str) -> Vec<String> {
    let (mut rest, mut tokens) = (code.trim_start(), Vec::new());
    while let Some(first) = rest.chars().next() {
        let through = |start: usize, end: &str| rest[start..].find(end).map_or(rest.len(), |at| start + at + end.len());
        let fixed = ["::", "->", r#"'"'"#, r#"'\"'"#].into_iter().find(|token| rest.starts_with(token));
        let (length, is_kept) = match fixed {
            Some(token) => (token.len(), true),
            None if rest.starts_with("//") => (through(0, "\n"), false),
            None if rest.starts_with("r#\"") => (through(3, "\"#"), false),
            None if rest.starts_with("r\"") => (through(2, "\""), false),
            None if first == '"' => (string_length(rest), false),
            None if is_word_char(first) => (rest.find(|next| !is_word_char(next)).unwrap_or(rest.len()), true),
            None => (first.len_utf8(), true),
        };
        tokens.extend(is_kept.then(|| rest[..length].to_owned()));
        rest = rest[length..].trim_start();
    }
    tokens
}

/// Returns the length of the string literal at the start of `code`, with its quotes.
fn string_length(code: &str) -> usize {
    let mut characters = code.char_indices().skip(1);
    while let Some((at, character)) = characters.next() {
        match character {
            '\\' => _ = characters.next(),
            '"' => return at + 1,
            _ => {}
        }
    }
    code.len()
}

/// Reads every file that goes into the game, so not those of tests and fuzzers.
fn read_crate() -> Vec<SourceFile> {
    fn read_folder(root: &Path, folder: &str, files: &mut Vec<SourceFile>) {
        let names = fs::read_dir(root.join(folder)).unwrap().map(|entry| entry.unwrap().file_name());
        for name in names.map(|name| name.into_string().unwrap()).sorted() {
            let path = format!("{folder}{name}");
            if !folder.is_empty() && TEST_ONLY.contains(&name.trim_end_matches(".rs")) {
                continue;
            } else if name.ends_with(".rs") {
                files.push(SourceFile::new(&path, &fs::read_to_string(root.join(&path)).unwrap()));
            } else if root.join(&path).is_dir() && !TEST_ONLY.contains(&name.as_str()) {
                read_folder(root, &format!("{path}/"), files);
            }
        }
    }
    let mut files = Vec::new();
    read_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), "", &mut files);
    assert!(files.len() > LAYERS.len(), "the source was not found");
    files
}

fn planted(files: &[(&str, &str)]) -> Vec<SourceFile> {
    files.iter().map(|(path, source)| SourceFile::new(path, source)).collect()
}

#[track_caller]
fn assert_none(rule: &str, offenders: &[String]) {
    assert!(offenders.is_empty(), "{rule}:\n{}", offenders.join("\n"));
}

/// Returns the layers above its own that a file imports.
fn upward_imports(file: &SourceFile) -> Vec<&'static str> {
    let module = file.module();
    let rank = LAYERS.iter().position(|layer| module[0] == *layer);
    let rank = rank.unwrap_or_else(|| panic!("{} is in no layer", file.path));
    let (paths, to_root) = (file.paths(), vec!["super"; module.len()]);
    let from_root = paths.iter().filter_map(|NamedPath { segments, .. }| {
        segments.strip_prefix(&["crate"]).or(segments.strip_prefix(&to_root[..]))?.first().copied()
    });
    let imported: BTreeSet<_> = from_root.collect();
    LAYERS[..rank].iter().copied().filter(|layer| imported.contains(layer)).collect()
}

#[test]
fn imports_point_only_downward() {
    let files = read_crate();
    let layered = files.iter().filter(|file| !CRATE_ROOTS.contains(&file.path.as_str()));
    let offenders =
        layered.flat_map(|file| upward_imports(file).into_iter().map(|layer| format!("{} uses {layer}", file.path)));
    assert_none("these imports point upward", &offenders.collect_vec());
}

#[test]
fn an_upward_import_is_found_however_it_is_written() {
    let cases: [(&str, &[&str]); 8] = [
        ("use crate::cli::run;", &["cli"]),
        ("use crate::{\n    app::{Screen, manual},\n    random::Seed,\n    mission,\n};", &["app", "mission"]),
        ("fn deal() -> crate::mission::Plan {}", &["mission"]),
        ("use super::super::modules::Kind;", &["modules"]),
        ("use super::modules;\nuse crate::{bomb::Slot, text::count};", &[]),
        ("/// See [`crate::cli`].\nfn deal() {}", &[]),
        (r#"fn f() { g('"', "\"crate::app", r"\", crate::cli::run) }"#, &["cli"]),
        ("#[cfg(test)]\nmod tests {\n    use crate::cli;\n\n    fn a() {}\n}\nuse crate::app;", &["app"]),
    ];
    for (source, layers) in cases {
        assert_eq!(upward_imports(&SourceFile::new("bomb/game.rs", source)), layers, "{source}");
    }
}

/// The paths that each module names.
type PathsByModule<'a> = BTreeMap<Vec<&'a str>, Vec<NamedPath<'a>>>;

/// Returns the module that defines what `segments` names in `module`. Re-exports are followed.
fn defining_module<'a>(modules: &PathsByModule<'a>, module: &[&'a str], segments: &[&'a str]) -> Vec<&'a str> {
    let (mut module, mut segments, mut followed) = (module.to_vec(), segments.to_vec(), BTreeSet::new());
    while !segments.is_empty() {
        let name = segments.remove(0);
        let child = [&module[..], &[name]].concat();
        let import = modules.get(&module).into_iter().flatten().find(|path| path.imported_as == Some(name));
        match (name, import) {
            ("crate", _) => module.clear(),
            ("super", _) => _ = module.pop(),
            _ if modules.contains_key(&child) => module = child,
            (_, Some(import)) if followed.insert(child) => segments = [&import.segments[..], &segments].concat(),
            _ => break,
        }
    }
    module
}

/// Returns every import that is part of a cycle. Imports between a module and those inside it are not counted.
fn cyclic_imports(files: &[SourceFile]) -> Vec<String> {
    let modules: PathsByModule = files.iter().map(|file| (file.module(), file.paths())).collect();
    let mut imports = BTreeMap::<String, BTreeSet<String>>::new();
    for (module, paths) in &modules {
        let targets = paths.iter().map(|path| defining_module(&modules, module, &path.segments));
        let unrelated = targets.filter(|target| !target.starts_with(module) && !module.starts_with(target));
        imports.insert(module.join("::"), unrelated.map(|target| target.join("::")).collect());
    }
    let reaches = |start: &String, goal: &String| {
        let (mut pending, mut visited) = (vec![start], BTreeSet::new());
        while let Some(module) = pending.pop() {
            pending.extend(imports.get(module).into_iter().flatten().filter(|next| visited.insert(*next)));
        }
        visited.contains(goal)
    };
    let pairs = imports.iter().flat_map(|(module, targets)| targets.iter().map(move |target| (module, target)));
    pairs.filter(|(module, target)| reaches(target, module)).map(|(from, to)| format!("{from} uses {to}")).collect()
}

#[test]
fn no_files_import_each_other_in_a_cycle() {
    assert_none("these imports are part of a cycle", &cyclic_imports(&read_crate()));
}

#[test]
fn a_cycle_is_found_through_a_re_export_but_a_parent_and_its_child_are_no_cycle() {
    let with_clock = |clock| {
        planted(&[
            ("bomb/mod.rs", "pub use game::Bomb as Game;\npub use self::mode::Mode;\npub struct Slot;"),
            ("bomb/game.rs", "use super::{Slot, mode::{self, Mode}};"),
            ("bomb/mode.rs", "fn speed() -> u8 { crate::bomb::clock::speed() }"),
            ("bomb/clock.rs", clock),
        ])
    };
    assert_eq!(cyclic_imports(&with_clock("use super::Slot;\nuse std::time::Duration;")), [""; 0]);
    assert_eq!(
        cyclic_imports(&with_clock("use super::Game;")),
        ["bomb::clock uses bomb::game", "bomb::game uses bomb::mode", "bomb::mode uses bomb::clock"]
    );
}

fn paths_where(files: &[SourceFile], is_offender: impl Fn(&SourceFile) -> bool) -> Vec<String> {
    files.iter().filter(|file| is_offender(file)).map(|file| file.path.clone()).collect()
}

fn names_shoddy_chess_from_outside(file: &SourceFile) -> bool {
    !file.is_in("modules/shoddy_chess") && !file.is_in("trainer") && file.text.contains("shoddy_chess")
}

#[test]
fn few_files_outside_its_module_and_the_trainer_name_shoddy_chess() {
    let files = paths_where(&read_crate(), names_shoddy_chess_from_outside);
    assert!(files.len() <= MAX_FILES_NAMING_SHODDY_CHESS, "{} files name it:\n{}", files.len(), files.join("\n"));
}

#[test]
fn a_file_that_names_shoddy_chess_is_found() {
    let source = "use crate::modules::shoddy_chess::Key;";
    let paths = ["app/hud.rs", "trainer/coach.rs", "modules/shoddy_chess/face.rs", "modules/mod.rs"];
    let files = planted(&paths.map(|path| (path, source)));
    assert_eq!(paths_where(&files, names_shoddy_chess_from_outside), ["app/hud.rs", "modules/mod.rs"]);
}

fn is_bomb_file_naming_drill_or_chess(file: &SourceFile) -> bool {
    file.is_in("bomb") && ["drill", "chess"].iter().any(|word| file.text.to_lowercase().contains(word))
}

#[test]
fn the_bomb_names_no_drill_and_no_chess() {
    assert_none("these files name a drill or chess", &paths_where(&read_crate(), is_bomb_file_naming_drill_or_chess));
}

#[test]
fn a_drill_or_chess_in_the_bomb_is_found_in_code_and_in_comments() {
    let files = planted(&[
        ("bomb/game.rs", "enum Action { DrillCue }"),
        ("bomb/module.rs", "/// Only Shoddy Chess does this."),
        ("bomb/clock.rs", "struct Clock;"),
        ("trainer/mod.rs", "mod drill;"),
    ]);
    assert_eq!(paths_where(&files, is_bomb_file_naming_drill_or_chess), ["bomb/game.rs", "bomb/module.rs"]);
}

fn is_loose(file: &SourceFile) -> bool {
    !file.path.contains('/') && !CRATE_ROOTS.contains(&file.path.as_str())
}

#[test]
fn only_the_crate_roots_lie_directly_in_src() {
    assert_none("these files belong in a folder", &paths_where(&read_crate(), is_loose));
}

#[test]
fn a_loose_file_is_found() {
    let files = planted(&["lib.rs", "main.rs", "yaml.rs", "text/yaml.rs"].map(|path| (path, "")));
    assert_eq!(paths_where(&files, is_loose), ["yaml.rs"]);
}

/// Returns whether the generic arguments that `tokens` starts with end in a `String` after a comma.
fn last_argument_is_string(tokens: &[String]) -> bool {
    let mut depth = 0;
    let arguments = tokens.iter().take_while(|token| {
        depth += i32::from(*token == "<") - i32::from(*token == ">");
        depth > 0
    });
    arguments.cloned().collect::<String>().trim_end_matches(',').ends_with(",String")
}

fn has_string_error(SourceFile { tokens, .. }: &SourceFile) -> bool {
    let is_alias =
        |window: &[String]| window == ["type", "Err", "=", "String"] || window == ["type", "Error", "=", "String"];
    let mut results = tokens.iter().positions(|token| token == "Result");
    tokens.windows(4).any(is_alias) || results.any(|at| last_argument_is_string(&tokens[at + 1..]))
}

#[test]
fn no_error_is_a_string() {
    assert_none("these files use String as an error type", &paths_where(&read_crate(), has_string_error));
}

#[test]
fn a_string_error_is_found_however_it_is_written() {
    for (source, expected) in [
        ("fn f() -> Result<(), String> {}", true),
        ("fn f() -> Result<\n    Vec<impl Fn(u8) -> u8>,\n    String,\n> {}", true),
        ("let all = rows.collect::<Result<Vec<_>, String>>();", true),
        ("impl FromStr for Slot { type Err = String; }", true),
        ("fn f() -> Result<String, ParseError> {}", false),
        ("fn f() -> Result<BTreeMap<u8, String>, ParseError> {}", false),
        ("fn f() -> io::Result<String> {}", false),
    ] {
        assert_eq!(has_string_error(&SourceFile::new("text/mod.rs", source)), expected, "{source}");
    }
}
