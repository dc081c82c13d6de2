//! Plays a match against CLUELESS in the terminal.

use std::{io::Write, time::Duration};

use strum::VariantNames;

use super::{
    TerminalError,
    prompt::{Prompt, PromptInput},
    render, warn,
};
use crate::{
    chess::{BitBoard, Color, File, Rank, Square, letter, piece_name, side_name},
    clueless::{Level, Match, MatchArchive, MatchAutosave, MatchOptions, Results, turning_points},
    document::{Block, Diagram, Table},
    manual::Page,
    text::{is_plain, join, list, quote},
};

const HELP: [[&str; 2]; 8] = [
    ["e4, Nf3, O-O, e2e4", "a move; e8=N promotes to something other than a queen"],
    ["moves", "every legal move"],
    ["hint", "a good move"],
    ["back", "takes your last move back"],
    ["board, fen, pgn", "the position, and the game so far"],
    ["rules", "how to play chess"],
    ["resign", "gives the game up"],
    ["quit", "leaves; the game is saved, and offered next time"],
];

/// What can be typed in place of a move.
#[derive(Clone, Copy, PartialEq, strum::EnumString, strum::VariantNames)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
enum Command {
    #[strum(to_string = "help", serialize = "?")]
    Help,
    Moves,
    Hint,
    #[strum(to_string = "back", serialize = "undo", serialize = "take back", serialize = "takeback")]
    Back,
    Board,
    Fen,
    Pgn,
    Rules,
    Resign,
    #[strum(to_string = "resume", serialize = "r", serialize = "yes", serialize = "y")]
    Resume,
    #[strum(to_string = "quit", serialize = "exit", serialize = "\u{1b}")]
    Quit,
}

/// What a typed line led to.
enum Response {
    Reply(String),
    GameChanged,
}

/// Returns the next line that is not blank, or `None` when the player leaves.
fn ask(out: &mut Prompt, prompt: &str) -> Result<Option<String>, TerminalError> {
    loop {
        match out.listen(prompt, Duration::MAX)? {
            PromptInput::Line(line) if line.is_empty() => {}
            PromptInput::NotText => writeln!(out, "Not done: that line is not UTF-8 text")?,
            PromptInput::Line(line) if line.parse() != Ok(Command::Quit) => {
                return Ok(Some(line));
            }
            _ => return Ok(None),
        }
    }
}

pub fn play(
    archive: &MatchArchive,
    level: Option<Level>,
    options: MatchOptions,
    out: &mut dyn Write,
) -> Result<(), TerminalError> {
    let out = &mut Prompt::new(out);
    out.completions = Command::VARIANTS.iter().map(|&name| name.to_owned()).collect();
    let chosen = match level {
        Some(level) => Some((Match::new(level, options), archive.autosave())),
        None => choose_match(archive, options, out)?,
    };
    let Some((mut played, autosave)) = chosen else { return Ok(()) };
    writeln!(
        out,
        "Level {}, {}. You play {}. Type help for the commands.",
        played.level,
        played.level.name(),
        side_name(played.human)
    )?;
    play_moves(&mut played, autosave, out)?;
    if let (Some(verdict), Some(ending)) = (played.verdict(), played.ending()) {
        let points = turning_points(&played).into_iter().map(|point| point.text);
        let advice = Results::of(&archive.ended(&mut warn), played.variant).advice();
        let words: Vec<_> =
            [format!("{verdict}. {ending}")].into_iter().chain(points).chain([advice]).map(Block::text).collect();
        writeln!(out, "{}\n\n{}", render(&words), played.pgn().trim_end())?;
    }
    Ok(())
}

fn choose_match(
    archive: &MatchArchive,
    options: MatchOptions,
    out: &mut Prompt,
) -> Result<Option<(Match, MatchAutosave)>, TerminalError> {
    let results = Results::of(&archive.ended(&mut warn), options.variant);
    let row = |level: Level| {
        [
            format!("{level} {}", level.name()),
            results.score(level).map_or(level.character().to_owned(), |score| score.to_string()),
        ]
    };
    writeln!(
        out,
        "{}",
        render(&[Block::Table(Table::new(["Level", ""], Level::all().rev().map(row))), Block::text(results.advice())])
    )?;
    let saved = archive.resume(&mut warn);
    match &saved {
        Some((played, _)) => writeln!(
            out,
            "A game at level {} is saved at move {}. Type resume, or a level for a new game.",
            played.level,
            played.game.position().move_number()
        )?,
        None => writeln!(out, "Type a level, or rules.")?,
    }
    while let Some(line) = ask(out, "level")? {
        match (line.parse(), line.parse::<Level>()) {
            (Ok(Command::Resume), _) if saved.is_some() => return Ok(saved),
            (Ok(Command::Rules), _) => writeln!(out, "{}", render(&Page::of_chess().blocks))?,
            (_, Ok(level)) => {
                saved.into_iter().filter_map(|(played, autosave)| autosave.abandon(&played).err()).for_each(warn);
                return Ok(Some((Match::new(level, options), archive.autosave())));
            }
            (_, Err(error)) => writeln!(out, "Not done: {error}")?,
        }
    }
    Ok(None)
}

fn play_moves(played: &mut Match, mut autosave: MatchAutosave, out: &mut Prompt) -> Result<(), TerminalError> {
    let mut save = |played: &Match| autosave.save(played, warn);
    loop {
        let mut is_saved = save(played);
        if let Some(mv) = played.reply() {
            let before = *played.game.position();
            let taken = before.captured(mv);
            writeln!(
                out,
                "CLUELESS plays {}{}.",
                before.numbered_san(mv),
                taken.map_or(String::new(), |piece| format!(", taking your {}", piece_name(piece)))
            )?;
            played.game.play(mv);
            is_saved = save(played);
        }
        writeln!(out, "\n{}\n", board(played))?;
        if played.ending().is_some() {
            return Ok(());
        }
        played.warning().iter().try_for_each(|warning| writeln!(out, "{warning}"))?;
        loop {
            let Some(line) = ask(out, &format!("move {}", played.game.position().move_number()))? else {
                return Ok(writeln!(out, "The game is {}.", if is_saved { "saved" } else { "not saved" })?);
            };
            let was_aided = played.is_aided;
            let Response::Reply(reply) = run_line(played, &line) else { break };
            if played.is_aided != was_aided {
                is_saved = save(played);
            }
            writeln!(out, "{reply}")?;
        }
    }
}

fn run_line(played: &mut Match, line: &str) -> Response {
    let position = *played.game.position();
    Response::Reply(match line.parse() {
        Ok(Command::Help) => render(&[Block::Table(Table::new(["Type", "For"], HELP))]),
        Ok(Command::Rules) => render(&Page::of_chess().blocks),
        Ok(Command::Board) => board(played),
        Ok(Command::Fen) => position.to_string(),
        Ok(Command::Pgn) => played.pgn().trim_end().to_owned() + "\n",
        Ok(Command::Moves) => {
            render(&[Block::text(join(position.moves().into_iter().map(|mv| position.san(mv)), " "))])
        }
        Ok(Command::Hint) => {
            played.is_aided = true;
            let hint = played.best_move().map(|mv| format!("Try {}, from {} to {}.", position.san(mv), mv.from, mv.to));
            hint.unwrap_or_default()
        }
        Ok(Command::Back) if !played.can_take_back() => {
            format!("Not done: {} has no move of yours to take back", quote(line))
        }
        Ok(Command::Back) => {
            played.take_back();
            return Response::GameChanged;
        }
        Ok(Command::Resign) => {
            played.has_resigned = true;
            return Response::GameChanged;
        }
        Ok(Command::Resume | Command::Quit) | Err(_) => match position.read_move(line) {
            Ok(mv) => {
                played.game.play(mv);
                return Response::GameChanged;
            }
            Err(error) => format!("Not done: {error}"),
        },
    })
}

/// Draws the board from the player's side, with White in capitals and the last move in brackets.
fn board(played: &Match) -> String {
    let position = played.game.position();
    let last = played.game.moves().next_back().map(|(_, mv)| mv.to);
    let (mut ranks, mut files) = (Rank::ALL, File::ALL);
    if played.human == Color::White {
        ranks.reverse()
    } else {
        files.reverse()
    }
    let cell = |square: Square| {
        let symbol = position.fen_char_on(square).unwrap_or('.');
        if last == Some(square) { format!("[{symbol}]") } else { format!(" {symbol} ") }
    };
    let rows =
        ranks.map(|rank| format!("{rank} {}", files.map(|file| cell(Square::new(file, rank))).concat().trim_end()));
    let taken = [("You have taken", played.human), ("You have lost", !played.human)].into_iter().filter_map(
        |(words, color)| {
            let pieces = played.taken_by(color);
            (!pieces.is_empty()).then(|| format!("{words}: {}.", list(pieces.into_iter().map(letter), "and")))
        },
    );
    if is_plain() {
        return join([Diagram::of_position("", position, BitBoard::EMPTY).in_words()].into_iter().chain(taken), "\n");
    }
    join(rows.into_iter().chain([format!(" {}", files.map(|file| format!("  {file}")).concat())]).chain(taken), "\n")
}
