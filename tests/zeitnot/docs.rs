//! Runs the commands that the docs show.

use std::{
    fs,
    io::{BufRead, BufReader},
    path::Path,
    process::Stdio,
};

use crate::process::{Home, Running, finish};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

fn pages() -> Vec<(std::path::PathBuf, String)> {
    let files = [Path::new(ROOT).to_owned(), Path::new(ROOT).join("docs")].map(|folder| fs::read_dir(folder).unwrap());
    let paths = files.into_iter().flatten().map(|entry| entry.unwrap().path());
    let pages = paths.filter(|path| path.extension().is_some_and(|extension| extension == "md"));
    pages.map(|path| (path.clone(), fs::read_to_string(path).unwrap())).collect()
}

/// As a shell would split them, with any free port, and in the terminal in place of the window.
fn arguments(line: &str) -> Vec<String> {
    let pieces = line.split(" #").next().unwrap().split('"').enumerate();
    let words =
        pieces.flat_map(|(index, piece)| if index % 2 == 1 { vec![piece] } else { piece.split_whitespace().collect() });
    let mut words: Vec<_> = words.map(|word| word.replace("tests/", &format!("{ROOT}/tests/"))).collect();
    if let Some(index) = words.iter().position(|word| word == "--port") {
        words[index + 1] = "0".to_owned();
    }
    if ["play", "drill"].contains(&words[0].as_str()) && !line.contains("--text") {
        words.push("--text".to_owned());
    }
    words
}

#[test]
fn every_command_in_a_shell_block_works() {
    let pages = pages();
    let blocks = pages.iter().flat_map(|(_, text)| text.split("```sh\n").skip(1));
    let lines = blocks.flat_map(|block| block.split("```").next().unwrap().lines());
    let lines: Vec<_> = lines.filter_map(|line| line.strip_prefix("zeitnot ")).collect();
    assert!(lines.len() > 20);
    for line in lines {
        let home = Home::new();
        fs::create_dir_all(&home.0).unwrap();
        let mut command = home.command("");
        command.args(arguments(line.split(" >").next().unwrap())).current_dir(&home.0);
        if line.starts_with("station") {
            let mut station = Running(command.stdout(Stdio::piped()).spawn().unwrap());
            let mut said = BufReader::new(station.0.stdout.take().unwrap()).lines().map_while(Result::ok);
            assert!(said.any(|line| line.contains("http://127.0.0.1:")), "{line}");
        } else {
            let finished = finish(command, "");
            assert!(finished.code == Some(0) && !finished.out.is_empty(), "{line}: {}", finished.errors);
        }
    }
}

#[test]
fn every_link_leads_to_a_file() {
    for (path, text) in pages() {
        let targets = text.split("](").skip(1).map(|rest| rest.split([')', '#']).next().unwrap());
        for target in targets.filter(|target| !target.starts_with("http")) {
            assert!(path.with_file_name("").join(target).exists(), "{target} in {}", path.display());
        }
    }
}
