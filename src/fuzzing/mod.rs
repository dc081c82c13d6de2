//! Entry points into each parser, for the targets in `fuzz/`. Any panic is a finding. Only `cargo fuzz` and the tests
//! build this.

use std::{io::Cursor, sync::LazyLock, time::Duration};

use crate::{
    bomb::Edgework,
    bots::Expert,
    chess::{Position, Rules},
    clueless::uci::Engine,
    game::{Game, GameSpec, PartnerRole},
    import::{dmg, log::Rounds, report::RoundReport},
    language::EdgeworkLine,
    manual::Page,
    mission::{Mission, MissionFile, Plan, Roster},
    module_api::{Catalog, KnownEdgework},
    random::Seed,
    session::{Clock, Session},
    terminal::{TextGame, render},
    text::{Lines, Named},
    trainer::ScratchpadLevel,
};

static CATALOG: LazyLock<Catalog> = LazyLock::new(Catalog::built_in);

/// Splits off the first byte, which picks among several ways to read the rest.
fn split(bytes: &[u8]) -> (usize, String) {
    bytes
        .split_first()
        .map_or((0, String::new()), |(&first, rest)| (first.into(), String::from_utf8_lossy(rest).into()))
}

/// Reads DMG text, or a mission in YAML.
pub fn dmg(bytes: &[u8]) {
    let (first, text) = split(bytes);
    let file =
        if first % 4 == 0 { MissionFile::read(&text, &CATALOG) } else { dmg::read(&text, "", &CATALOG, &|_| None) };
    for plan in file.into_iter().map(|file| file.series().plan()) {
        assert_eq!(Plan::from_code(&plan.code(), &CATALOG).map(|back| back.code()), Ok(plan.code()));
    }
}

/// Reads a log of the real game.
pub fn log(bytes: &[u8]) {
    for round in Rounds::new(Lines::decoding(Cursor::new(bytes.to_vec()))).flatten() {
        let report = RoundReport::new(round, &CATALOG);
        report.json();
        let reviews =
            (0..report.analyses.len()).map(|index| crate::terminal::retell_in_full(&report.debrief(index, &CATALOG)));
        assert!(!reviews.chain([render(&report.blocks(&CATALOG))]).any(|text| text.contains('\u{1b}')));
    }
}

/// Types lines at a bomb with every module, alone or with either bot.
pub fn commands(bytes: &[u8]) {
    static PLAN: LazyLock<Plan> =
        LazyLock::new(|| Mission { strikes: 9, ..Mission::of(Roster::listed(CATALOG.defs().cloned())) }.plan(Seed(1)));
    let (first, text) = split(bytes);
    let game = Game::new(GameSpec::Bomb(PLAN.clone()), &CATALOG)
        .with_scratchpad_level(ScratchpadLevel::ALL[first / 4 % 3])
        .with_partner(PartnerRole::ALL.get(first % 4).copied());
    let mut game = TextGame::new(Session::new(game).with_clock(Clock::Skipping));
    for line in text.lines() {
        game.advance(Duration::from_secs(1));
        assert!(!game.run(line).unwrap_or_default().contains('\u{1b}'));
    }
    game.closing(None);
}

/// Says lines to the bot expert, and reads them as edgework. One that is not understood must change nothing and give no advice.
pub fn speech(bytes: &[u8]) {
    let mut expert = Expert::new(&CATALOG);
    for line in String::from_utf8_lossy(bytes).lines() {
        let (before, reply) = (expert.hear("recap").say, expert.hear(line));
        assert!(!reply.say.contains('\u{1b}'));
        assert!(reply.understood || (reply.commands.is_empty() && expert.hear("recap").say == before));
        if let Ok(EdgeworkLine { edgework, .. }) = EdgeworkLine::read(line) {
            assert!(edgework.to_string().parse::<Edgework>().is_ok());
        }
    }
    expert.sheets();
}

/// Reads a bomb code as it is typed, and also as the numbers of a code whose checksum is right.
pub fn code(bytes: &[u8]) {
    for code in [String::from_utf8_lossy(bytes).into(), crate::mission::encode_bytes(bytes.to_vec())] {
        for plan in Plan::from_code(&code, &CATALOG).into_iter().filter(|plan| plan.modules.len() < 30) {
            plan.casing(&plan.build());
        }
    }
}

fn position(first: usize, fen: &str) -> Option<Position> {
    Position::from_fen(fen, if first.is_multiple_of(2) { Rules::STANDARD } else { Rules::SHODDY }).ok()
}

/// Reads a position, whose every move must then be playable.
pub fn fen(bytes: &[u8]) {
    let (first, text) = split(bytes);
    for position in position(first, &text).into_iter() {
        crate::chess::perft(&position, 2);
        position.moves().into_iter().for_each(|mv| assert_eq!(position.read_move(&position.san(mv)), Ok(mv)));
    }
}

/// Reads moves as players write them, one to a line.
pub fn san(bytes: &[u8]) {
    let (first, text) = split(bytes);
    let mut position = position(first, "r3k2r/pP1pqpb1/bn2pnp1/2pPN3/1p2P3/2N2Q1p/P1PBBPPP/R3K2R w KQkq c6")
        .expect("a sound position");
    for line in text.lines() {
        position = position.read_move(line).map_or(position, |mv| position.after(mv));
    }
}

/// Reads what a chess program says to the engine.
pub fn uci(bytes: &[u8]) {
    let mut engine = Engine::new();
    String::from_utf8_lossy(bytes).lines().take(8).for_each(|line| _ = engine.handle_line(line));
}

/// Reads a user's tables for any module. Tables that pass their checks must deal, and must have an answer.
pub fn tables(bytes: &[u8]) {
    let (first, text) = split(bytes);
    let Ok(def) = CATALOG.read_module(
        CATALOG.defs().nth(first % (CATALOG.defs().count() + 1)).map_or("level-crossing", |def| &def.info.id),
        &text,
        None,
    ) else {
        return;
    };
    assert!(!render(&Page::of_module(&def).blocks).contains('\u{1b}'));
    let plan = Mission::of(Roster::listed([def.clone()])).plan(Seed(1));
    let bomb = plan.build();
    bomb.modules().for_each(|(_, instance)| {
        assert!(def.solution_commands(instance, KnownEdgework::of(bomb.edgework())).is_some())
    });
    crate::session::simulate(&plan, &CATALOG);
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The fuzzer starts from these files, and each thing that it has found is kept among them.
    #[test]
    fn no_kept_input_panics_its_target() {
        let targets = [
            ("dmg", dmg as fn(&[u8])),
            ("log", log),
            ("commands", commands),
            ("speech", speech),
            ("code", code),
            ("fen", fen),
            ("san", san),
            ("uci", uci),
            ("tables", tables),
        ];
        for (name, target) in targets {
            let files = std::fs::read_dir(format!("{}/fuzz/inputs/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap();
            assert!(files.map(|file| target(&std::fs::read(file.unwrap().path()).unwrap())).count() > 0, "{name}");
        }
    }
}
