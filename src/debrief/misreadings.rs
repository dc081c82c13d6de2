//! Shows each square that the bot defuser misread, and whether the expert caught it.

use crate::{
    bots::Misreading,
    document::{Block, Table},
    text::count,
    trainer::Sheet,
};

/// What became of a misread square.
#[derive(Debug, Clone, Copy, PartialEq, strum::Display)]
enum Outcome {
    #[strum(to_string = "caught: you had it read again")]
    ReadAgain,
    #[strum(to_string = "caught: you corrected it yourself")]
    Corrected,
    #[strum(to_string = "not caught")]
    Missed,
}

fn outcome(misreading: &Misreading, sheets: &[Sheet]) -> Outcome {
    let noted = |sheet: &Sheet| Some(sheet.heard()?.coordinates.get(misreading.stage.checked_sub(1)?)?.to_string());
    if misreading.was_read_again {
        Outcome::ReadAgain
    } else if sheets.iter().filter_map(noted).any(|square| square == misreading.shown) {
        Outcome::Corrected
    } else {
        Outcome::Missed
    }
}

pub fn blocks(misreadings: &[Misreading], sheets: &[Sheet]) -> Vec<Block> {
    if misreadings.is_empty() {
        return Vec::new();
    }
    let caught = misreadings.iter().filter(|misreading| outcome(misreading, sheets) != Outcome::Missed).count();
    let row = |misreading: &Misreading| {
        let Misreading { stage, said, shown, .. } = misreading;
        [stage.to_string(), said.clone(), shown.clone(), outcome(misreading, sheets).to_string()]
    };
    vec![
        Block::Heading("Misread squares".to_owned()),
        Block::text(format!("The bot misread {}, and you caught {caught}.", count(misreadings.len(), "square"))),
        Block::Table(Table::new(["Stage", "It said", "It was", "Outcome"], misreadings.iter().map(row))),
    ]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        module_api::Catalog,
        modules::shoddy_chess::{NotedGame, SquareCall},
    };

    #[test]
    fn a_misreading_is_caught_by_a_second_reading_or_by_the_right_square_on_a_sheet() {
        let catalog = Catalog::built_in();
        let sheet = |squares| {
            let (number, coordinates) = ("43".parse().unwrap(), SquareCall::read_all(squares).unwrap());
            [Sheet::following(NotedGame { number, swap: false, coordinates }, catalog.rules())]
        };
        let missed = Misreading { slot: 0, stage: 2, shown: "a6".into(), said: "a5".into(), was_read_again: false };
        assert_eq!(outcome(&missed, &sheet("h4 a5")), Outcome::Missed);
        assert_eq!(outcome(&missed, &[]), Outcome::Missed);
        assert_eq!(outcome(&missed, &sheet("h4 a6")), Outcome::Corrected);
        assert_eq!(outcome(&Misreading { was_read_again: true, ..missed }, &[]), Outcome::ReadAgain);
    }
}
