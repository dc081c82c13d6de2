//! Reads the squares of a chess board, and the cells of a grid.

use super::{
    english::{Common, common, skip_fillers},
    form::Choices,
    words::{Gap, Word, as_typed, split},
};
use crate::chess::{File, NotASquare, Rank, Square, parse_square};

/// Offers the squares of a board with so many files and ranks, in the order in which a board is drawn.
pub fn square_choices(title: impl ToString, files: usize, ranks: usize) -> Choices<Square> {
    let rank = |&rank: &Rank| File::ALL[..files].iter().map(move |&file| Square::new(file, rank));
    Choices::new(title, Rank::ALL[..ranks].iter().rev().flat_map(rank)).in_columns(files)
}

/// Reads squares as people type and say them: `h4 A6`, `echo four` or `1. h4 2. a6`. A `?` gives `None`.
///
/// The list ends after the first error.
pub fn read_squares(text: &str) -> Vec<Result<Option<Square>, NotASquare>> {
    let words = split(text);
    let (mut rest, mut squares) = (&words[..], Vec::new());
    while let [first, after @ ..] = rest {
        let length = match after {
            [rank, ..] if first.letter().is_some() && rank.is_digits() && !rank.follows_pause() => 2,
            _ if first.is("?") && first.gap > Gap::None => 1,
            // A number is skipped only if it is that of the next stage.
            [_, ..]
                if first.is("stage")
                    || first.is("then")
                    || first.is("and")
                    || first.number() == Some(squares.len() + 1) =>
            {
                rest = after;
                continue;
            }
            _ => 1 + after.iter().take_while(|word| word.gap <= Gap::Hyphen).count(),
        };
        let (square, after) = rest.split_at(length);
        let standard: String = square.iter().map(|word| word.text.as_str()).collect();
        match parse_square(&standard).or_else(|_| parse_square(&as_typed(square))) {
            Err(_) if standard == "?" => squares.push(Ok(None)),
            Err(error) => return squares.into_iter().chain([Err(error)]).collect(),
            Ok(square) => squares.push(Ok(Some(square))),
        }
        rest = after;
    }
    squares
}

#[derive(Clone, Copy, PartialEq)]
enum Axis {
    Column,
    Row,
}

/// Rewrites each cell that is given by its axes, such as `row 2, column 1` or `the top left corner`, as its column and
/// then its row. The grid has `SIZE` of each.
pub fn cells_in_order<const SIZE: usize>(words: &[Word]) -> Vec<Word> {
    let (mut result, mut rest) = (Vec::new(), words);
    while let [first, after @ ..] = rest {
        let by_axes = || {
            let (axis, number, after) = coordinate(rest, SIZE)?;
            let (other_axis, other, after) =
                coordinate(after, SIZE).or_else(|| coordinate(skip_fillers(after), SIZE))?;
            (axis != other_axis)
                .then_some((if axis == Axis::Column { [number, other] } else { [other, number] }, after))
        };
        // `from the top left corner` says how the cells are counted.
        let is_origin = result.iter().rev().take(2).any(|word: &Word| word.is("from"));
        rest = match corner(rest, SIZE).filter(|_| !is_origin).or_else(by_axes) {
            Some((mut cell, after)) => {
                let after = corrected(&mut cell, after, SIZE).unwrap_or(after);
                result.extend(
                    cell.iter().zip([first.gap, Gap::Space]).map(|(number, gap)| Word::new(&number.to_string(), gap)),
                );
                after
            }
            None => {
                result.push(first.clone());
                after
            }
        };
    }
    result
}

/// Carries out a correction of one axis of `cell`, such as `no, row 5`, and returns the words after it.
fn corrected<'a>(cell: &mut [usize; 2], words: &'a [Word], size: usize) -> Option<&'a [Word]> {
    let length =
        common(words).filter(|found| found.meanings.contains(&Common::Correction) || words[0].is("no"))?.length;
    let (axis, number, rest) = coordinate(skip_fillers(&words[length..]), size)?;
    coordinate(rest, size).is_none().then(|| {
        cell[usize::from(axis == Axis::Row)] = number;
        rest
    })
}

/// Reads a side of the grid as its column or its row.
fn side(word: &Word, size: usize) -> Option<(Axis, usize)> {
    match word.text.as_str() {
        "left" | "leftmost" => Some((Axis::Column, 1)),
        "right" | "rightmost" => Some((Axis::Column, size)),
        "top" | "upper" => Some((Axis::Row, 1)),
        "bottom" | "lower" => Some((Axis::Row, size)),
        _ => None,
    }
}

/// Reads `top left corner`, and returns the words that follow too.
fn corner(words: &[Word], size: usize) -> Option<([usize; 2], &[Word])> {
    let [first, second, corner, rest @ ..] = words else { return None };
    match (side(first, size)?, side(second, size)?) {
        ((Axis::Row, row), (Axis::Column, column)) if corner.is("corner") => Some(([column, row], rest)),
        _ => None,
    }
}

/// Reads `top row`, `last column`, `far left` or `second from the right`.
fn coordinate_from_side(words: &[Word], size: usize) -> Option<(Axis, usize, &[Word])> {
    let [first, second, rest @ ..] = words else { return None };
    let line = [("column", Axis::Column), ("row", Axis::Row)].into_iter().find(|(name, _)| second.is(name));
    if let Some((_, axis)) = line {
        let place = side(first, size).filter(|&(own, _)| own == axis).map(|(_, place)| place);
        return Some((axis, place.or(first.is("last").then_some(size))?, rest));
    }
    if first.is("far") || first.is("very") {
        return side(second, size).map(|(axis, place)| (axis, place, rest));
    }
    let count = first.ordinal().filter(|count| second.is("from") && (1..=size).contains(count))?;
    let (origin, rest) = skip_fillers(rest).split_first()?;
    side(origin, size).map(|(axis, edge)| (axis, if edge == 1 { count } else { size + 1 - count }, rest))
}

/// Reads `column 3`, `third column` or `3 across`, and returns the words that follow too.
fn coordinate(words: &[Word], size: usize) -> Option<(Axis, usize, &[Word])> {
    if let Some(found) = coordinate_from_side(words, size) {
        return Some(found);
    }
    let axis = |word: &Word| match word.text.as_str() {
        "column" | "col" | "x" | "across" | "over" => Some(Axis::Column),
        "row" | "y" | "down" => Some(Axis::Row),
        _ => None,
    };
    let (first, rest) = words.split_first()?;
    let is_lettered = |word: &Word| {
        axis(first) == Some(Axis::Column) && word.letter().is_some() && !rest.get(1).is_some_and(Word::is_digits)
    };
    if let Some(letter) = rest.first().filter(|word| is_lettered(word)).and_then(Word::letter) {
        return Some((Axis::Column, usize::from(letter as u8 - b'a') + 1, &rest[1..]));
    }
    // `across` is a filler too.
    let (second, rest) = if rest.first().and_then(axis).is_some() { rest } else { skip_fillers(rest) }.split_first()?;
    match (axis(first), axis(second)) {
        (Some(axis), None) => Some((axis, second.number()?, rest)),
        (None, Some(axis)) if !matches!(&*second.text, "across" | "over" | "down") => {
            Some((axis, first.ordinal()?, rest))
        }
        (None, Some(axis)) => Some((axis, first.number()?, rest)),
        _ => None,
    }
}
