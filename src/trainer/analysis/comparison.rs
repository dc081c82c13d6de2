//! What Shoddy Chess showed, beside what an expert wrote down.
//!
//! A team can go wrong in three ways: the expert writes down another square than the module showed, the expert moves
//! the wrong piece, or the defuser enters another board than the expert has.

use crate::{
    document::{Block, Table},
    modules::shoddy_chess::{AnnotatedGame, Placement},
    text::list,
    trainer::{GameAnalysis, Sheet},
};

#[derive(Debug, Clone, Copy, PartialEq, strum::Display)]
enum ErrorKind {
    #[strum(to_string = "Misheard call")]
    MisheardCall,
    #[strum(to_string = "Wrong move")]
    WrongMove,
    #[strum(to_string = "Wrong entry")]
    WrongEntry,
}

/// Compares each sheet that has something on it with the game that it is most like.
pub fn blocks(analyses: &[GameAnalysis], sheets: &[Sheet]) -> Vec<Block> {
    let compare = |sheet: &Sheet| {
        let likeness = |analysis: &&GameAnalysis| {
            let seen = &analysis.annotated.seen;
            let agreeing = seen.coordinates.0.iter().zip(&sheet.notes).filter(|&(&shown, note)| note.0 == Some(shown));
            agreeing.count() + 2 * usize::from(sheet.number == Some(seen.number))
        };
        let analysis = analyses.iter().rev().max_by_key(likeness)?;
        Some(compare(&analysis.annotated, sheet, analysis.wrong_board.as_ref()))
    };
    sheets
        .iter()
        .filter(|sheet| sheet.number.is_some() || !sheet.notes.is_empty())
        .filter_map(compare)
        .flatten()
        .collect()
}

fn compare(annotated: &AnnotatedGame, sheet: &Sheet, wrong_board: Option<&Placement>) -> Vec<Block> {
    let seen = &annotated.seen;
    let opening = |number: String, swap: bool| if swap { number + ", swapped" } else { number };
    let shown = opening(seen.number.to_string(), seen.swap);
    let written = opening(sheet.number.map_or("nothing".to_owned(), |number| number.to_string()), sheet.swap);
    let is_right = sheet.number.is_some_and(|number| number.cursors(sheet.swap) == annotated.after(0).cursors());
    let mut errors = Vec::from_iter(
        (!is_right)
            .then(|| (ErrorKind::MisheardCall, format!("The number was {shown}, and the expert wrote {written}."))),
    );
    let label = |error: Option<&(ErrorKind, String)>| error.map(|(kind, _)| kind.to_string()).unwrap_or_default();
    let mut rows = vec![["Number".to_owned(), shown, written, String::new(), String::new(), label(errors.first())]];

    for (stage, truth) in annotated.numbered().take(sheet.notes.len().max(sheet.moves.len())) {
        let (note, moved) = (sheet.notes.get(stage - 1), sheet.moves.get(stage - 1));
        let misheard = note.and_then(|note| note.0).filter(|&note| note != truth.to);
        // After the first error, a move that differs only follows from that error.
        let wrong_move = moved.filter(|mv| errors.is_empty() && (mv.piece, mv.to) != (truth.choice.piece, truth.to));
        let error = match (misheard, wrong_move) {
            (Some(note), _) => Some((
                ErrorKind::MisheardCall,
                format!("Stage {stage} showed {}, and the expert wrote {note}.", truth.to),
            )),
            (_, Some(mv)) => Some((
                ErrorKind::WrongMove,
                format!("At stage {stage} the expert moved {} to {}. {}", mv.piece, mv.to, truth.sentence()),
            )),
            _ => None,
        };
        rows.push([
            stage.to_string(),
            truth.to.to_string(),
            note.map(ToString::to_string).unwrap_or_default(),
            truth.choice.piece.to_string(),
            moved.map(|mv| mv.piece.to_string()).unwrap_or_default(),
            label(error.as_ref()),
        ]);
        errors.extend(error.filter(|_| errors.is_empty()));
    }

    let truth = annotated.end().board();
    let entered_wrongly = wrong_board.map(|board| board.differences(&truth) - sheet.board.differences(&truth));
    errors.extend(entered_wrongly.filter(|squares| !squares.is_empty()).map(|squares| {
        (
            ErrorKind::WrongEntry,
            format!("The expert's board was right on {}, but the submitted one was not.", list(squares, "and")),
        )
    }));
    let followed = rows.len() - 1;
    let verdict = match annotated.stages.len() {
        _ if !errors.is_empty() => None,
        stages if followed < stages => {
            Some(format!("The expert's notes are right as far as they go: {followed} of {stages} stages."))
        }
        _ => Some("The expert's notes agree with the module at every stage.".to_owned()),
    };
    let errors = errors.into_iter().map(|(kind, text)| Block::item("•", format!("{kind}. "), text));
    let table = Table::new(["Stage", "Shown", "Written", "Mover", "Expert's", ""], rows);
    let heading = Block::heading(format!("Shoddy Chess {}: shown and written", seen.number));
    [heading].into_iter().chain(verdict.map(Block::text)).chain(errors).chain([Block::Table(table)]).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        chess::Square::*,
        module_api::Catalog,
        modules::shoddy_chess::Rules,
        trainer::{Scratchpad, ScratchpadLevel},
    };

    /// The verdicts on the game `43 h4 a6`, whose movers are WP8 and BP1.
    fn verdicts(write: impl FnOnce(&mut Scratchpad), submitted: Option<Placement>) -> Vec<String> {
        let catalog = Catalog::built_in();
        let rules: &Rules = catalog.rules();
        let annotated =
            rules.annotate(&serde_json::from_str(r#"{"number":"43","coordinates":["h4 a6"]}"#).unwrap()).unwrap();
        let mut pad = Scratchpad::new(rules, None);
        pad.set_level(ScratchpadLevel::Paper);
        pad.set_number("43".parse().unwrap(), false);
        pad.move_piece(H2, H4);
        write(&mut pad);
        let leads = compare(&annotated, pad.sheet(), submitted.as_ref()).into_iter().filter_map(|block| match block {
            Block::Item { spans, .. } => Some(spans[0].text.clone()),
            _ => None,
        });
        leads.collect()
    }

    #[test]
    fn a_misheard_call_a_wrong_move_and_a_wrong_entry_are_told_apart() {
        assert_eq!(verdicts(|pad| pad.move_piece(A7, A6), None), [""; 0]);
        assert_eq!(verdicts(|pad| pad.move_piece(B7, B6), None), ["Misheard call. "]);
        assert_eq!(verdicts(|pad| pad.move_piece(B8, A6), None), ["Wrong move. "]);
        assert_eq!(verdicts(|pad| pad.move_piece(A7, A6), Some(Placement::start())), ["Wrong entry. "]);
    }
}
