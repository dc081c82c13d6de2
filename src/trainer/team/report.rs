//! Writes the verdicts on each expert's sheet, with a table of what was shown and what was written.

use itertools::Itertools;

use super::{
    alignment::{Row, align},
    log::{ExpertSheet, PlayedGame, SheetLog},
    verdict::{BotSeat, ErrorKind, TeamError, judge},
};
use crate::{
    document::{Block, Table},
    modules::shoddy_chess::{AnnotatedGame, StartNumber},
    text::join,
    trainer::Sheet,
};

const MAX_LISTED_ERRORS: usize = 8;

/// Compares each sheet that has something on it with the game that it is most like.
pub fn team_report(games: &[PlayedGame], log: &SheetLog, bot: Option<BotSeat>) -> Vec<Block> {
    let written = log.last.iter().filter(|last| !last.sheet.is_blank()).sorted_by_key(|last| last.expert).collect_vec();
    let has_several = !written.iter().map(|last| last.expert).all_equal();
    let report = |last: &&ExpertSheet| {
        let game = games.iter().rev().max_by_key(|game| likeness(&game.annotated, &last.sheet))?;
        let owner =
            if has_several { format!("expert {}'s tracker", last.expert) } else { "shown and written".to_owned() };
        let heading = Block::heading(format!("Shoddy Chess {}: {owner}", game.annotated.seen.number));
        Some([vec![heading], sheet_report(game, last, log, bot)].concat())
    };
    written.iter().filter_map(report).flatten().collect()
}

fn likeness(game: &AnnotatedGame, sheet: &Sheet) -> usize {
    let agreeing = game.seen.coordinates.0.iter().zip(&sheet.notes).filter(|&(&shown, note)| note.0 == Some(shown));
    agreeing.count() + 2 * usize::from(sheet.number == Some(game.seen.number))
}

fn sheet_report(game: &PlayedGame, last: &ExpertSheet, log: &SheetLog, bot: Option<BotSeat>) -> Vec<Block> {
    let (annotated, truth) = (&game.annotated, game.annotated.end().board());
    let at_end = judge(annotated, &last.sheet, None, bot);
    let (mut errors, mut at_first_strike, mut was_offline) = (Vec::new(), None, last.is_offline);
    for (index, board) in game.submitted.iter().enumerate().filter(|&(_, board)| *board != truth) {
        let sheets = log.at(game.slot, index).unwrap_or_default();
        match sheets.iter().find(|then| (then.expert, then.id) == (last.expert, last.id)) {
            Some(then) => {
                errors.extend(judge(annotated, &then.sheet, Some(board), bot));
                at_first_strike = at_first_strike.or(Some(then));
                was_offline |= then.is_offline;
            }
            None => {
                let text = format!("There is no record of this tracker from when board {} was submitted.", index + 1);
                errors.push(TeamError { kind: ErrorKind::Unknown, stage: None, text });
            }
        }
    }
    errors.extend(at_end.iter().cloned());
    let errors = errors.into_iter().unique_by(|error| error.text.clone()).collect_vec();

    let (followed, stages) = (last.sheet.notes.len(), annotated.stages.len());
    let agreement = match followed < stages {
        _ if errors.iter().any(|error| error.stage.is_some()) => None,
        true => Some(format!("The tracker is right as far as it goes: {followed} of {stages} stages.")),
        false => Some("The tracker's list agrees with the module at every stage.".to_owned()),
    };
    let item = |error: &TeamError| {
        let later =
            if error.stage.is_some() && !at_end.contains(error) { " It was changed after the strike." } else { "" };
        Block::item("•", format!("{}. ", error.kind), format!("{}{later}", error.text))
    };
    let tabled = at_first_strike.filter(|then| then.sheet != last.sheet);
    let notes = [
        (errors.len() > MAX_LISTED_ERRORS).then_some("The table has the other errors."),
        was_offline.then_some("This expert's page was not connected then, so it may have had more on it."),
        tabled.map(|_| "The table shows the tracker as it stood at the first wrong board."),
    ];
    let notes = Some(join(notes.into_iter().flatten(), " ")).filter(|notes| !notes.is_empty());
    (agreement.map(Block::text).into_iter())
        .chain(errors.iter().take(MAX_LISTED_ERRORS).map(item))
        .chain(notes.map(Block::text))
        .chain([Block::Table(table(annotated, &tabled.unwrap_or(last).sheet))])
        .collect()
}

fn table(game: &AnnotatedGame, sheet: &Sheet) -> Table {
    let errors = judge(game, sheet, None, None);
    let verdict = |stage: usize, is_extra: bool| {
        let is_here =
            |error: &&TeamError| error.stage == Some(stage) && (error.kind == ErrorKind::ExtraMove) == is_extra;
        errors.iter().find(is_here).map(|error| error.kind.to_string()).unwrap_or_default()
    };
    let opening = |number: Option<StartNumber>, swap| {
        number.map(|number| if swap { format!("{number}, swapped") } else { number.to_string() }).unwrap_or_default()
    };
    let shown = |index: usize| format!("{} {}", game.stages[index].to, game.stages[index].choice.piece);
    let written = |index: usize| {
        join(
            [sheet.notes[index].to_string()].into_iter().chain(sheet.moves.get(index).map(|mv| mv.piece.to_string())),
            " ",
        )
    };
    let number = [
        "Number".to_owned(),
        opening(Some(game.seen.number), game.seen.swap),
        opening(sheet.number, sheet.swap),
        verdict(0, false),
    ];
    let rows = align(&game.seen.coordinates.0, &sheet.notes).into_iter().map(|row| match row {
        Row::Both { shown: index, written: note } => {
            [(index + 1).to_string(), shown(index), written(note), verdict(index + 1, false)]
        }
        Row::LeftOut { shown: index } => {
            [(index + 1).to_string(), shown(index), String::new(), verdict(index + 1, false)]
        }
        Row::Extra { before, written: note } => {
            [String::new(), String::new(), written(note), verdict(before + 1, true)]
        }
    });
    Table::new(["Stage", "Shown", "Written", "Verdict"], [number].into_iter().chain(rows))
}
