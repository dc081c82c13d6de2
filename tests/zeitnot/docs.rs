//! Runs the commands that the docs show.

use std::{
    fs,
    io::{BufRead, BufReader},
    path::Path,
    process::Stdio,
};

use crate::process::{Home, KillOnDrop, output_of};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

fn pages() -> Vec<(std::path::PathBuf, String)> {
    let files = [Path::new(ROOT).to_owned(), Path::new(ROOT).join("docs")].map(|folder| fs::read_dir(folder).unwrap());
    let paths = files.into_iter().flatten().map(|entry| entry.unwrap().path());
    let pages = paths.filter(|path| path.extension().is_some_and(|extension| extension == "md"));
    pages.map(|path| (path.clone(), fs::read_to_string(path).unwrap())).collect()
}

/// Splits a command line as a shell does, and changes it to use any free port and no window.
fn arguments(line: &str) -> Vec<String> {
    let words = shlex::split(line).unwrap().into_iter();
    let mut words: Vec<_> = words.map(|word| word.replace("tests/", &format!("{ROOT}/tests/"))).collect();
    if let Some(index) = words.iter().position(|word| word == "--port") {
        words[index + 1] = "0".to_owned();
    }
    if ["play", "drill", "course"].contains(&words[0].as_str()) && !line.contains("--text") {
        words.push("--text".to_owned());
    }
    words
}

#[test]
fn every_command_in_a_shell_block_works() {
    let pages = pages();
    let blocks = pages.iter().flat_map(|(_, text)| text.split("```sh\n").skip(1));
    // The commands of one block share a home, because one may need what an earlier one wrote.
    let blocks: Vec<_> = blocks.map(|block| (block.split("```").next().unwrap(), Home::new())).collect();
    let commands = blocks
        .iter()
        .flat_map(|(block, home)| block.lines().filter_map(move |line| Some((line.strip_prefix("zeitnot ")?, home))));
    assert!(commands.clone().count() > 20);
    for (line, home) in commands {
        fs::create_dir_all(&home.path).unwrap();
        let mut command = home.command("");
        command.args(arguments(line.split(" >").next().unwrap())).current_dir(&home.path);
        if line.starts_with("station") {
            let mut station = KillOnDrop(command.stdout(Stdio::piped()).spawn().unwrap());
            let mut lines = BufReader::new(station.0.stdout.take().unwrap()).lines().map_while(Result::ok);
            assert!(lines.any(|line| line.contains("http://127.0.0.1:")), "{line}");
        } else {
            let output = output_of(command, if line.starts_with("expert") { "wires red blue blue\n" } else { "" });
            assert!(output.code == Some(0) && !output.stdout.is_empty(), "{line}: {}", output.stderr);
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
