//! Reads the whole edgework of a bomb from one line, in the usual notation or in a player's own words.

use itertools::Itertools;

use super::{CellSize, Fact, Term, Token, corrected, modded, read_edgework, tokens};
use crate::{
    bomb::{Edgework, EdgeworkError, Indicator, IndicatorLabel, Port},
    language::{
        error::{NotUnderstood, check_length},
        words::{Word, split},
    },
    text::{join, printable, without_fences},
};

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct EdgeworkLine {
    pub edgework: Edgework,
    /// The widgets that only mods have, which are not in `edgework`.
    pub modded: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum EdgeworkLineError {
    #[error(transparent)]
    Edgework(#[from] EdgeworkError),
    #[error(transparent)]
    Words(#[from] NotUnderstood),
    #[error("'{0}' does not say exactly what is on the bomb; write as in 3B 2H // CAR *FRK // [Parallel] // AB1CD2")]
    Inexact(Fact),
}

impl EdgeworkLine {
    pub fn read(line: &str) -> Result<Self, EdgeworkLineError> {
        check_length(line)?;
        let as_it_is = line.parse().map(|edgework| Self { edgework, modded: Vec::new() });
        as_it_is.or_else(|_| {
            let modded::Stripped { line, modded } = modded::strip(&without_fences(line));
            Ok(Self { edgework: line.parse().or_else(|_| in_own_words(&line))?, modded })
        })
    }

    /// Returns a sentence that names the modded widgets, if there were any.
    pub fn warning(&self) -> Option<String> {
        let names = printable(&join(&self.modded, ", "));
        (!names.is_empty()).then(|| format!("Zeitnot has no modded widgets, so it leaves out: {names}"))
    }
}

fn in_own_words(line: &str) -> Result<Edgework, EdgeworkLineError> {
    let (outside, mut plates) = Edgework::split_off_plates(&line.replace(['(', '{'], "[").replace([')', '}'], "]"))?;
    // The first word tells the reader that the line lists all that there is.
    let words = split(&format!("edgework; {outside}"));
    let tokens = corrected(tokens(&words, None)?)?.into_iter().map(|(token, _)| token).collect_vec();
    if !tokens.iter().any(|token| matches!(token, Token::Serial(_))) {
        return Err(EdgeworkError::NoSerial.into());
    }
    let (mut serial, mut batteries, mut holders, mut cells) = (None, None, None, None::<(u8, u8)>);
    let (mut indicators, mut loose_ports) = (Vec::new(), Vec::new());
    for fact in read_edgework(&words, None)? {
        match fact {
            Fact::Serial(found) => serial = Some(found),
            Fact::Batteries(fewest, most) if fewest == most => batteries = Some(most),
            Fact::Holders(count) => holders = Some(count),
            Fact::Cells(size, count) => {
                let (all, held) = cells.unwrap_or_default();
                let own_holders = if size == CellSize::Aa { count / 2 } else { count };
                cells = Some((all.saturating_add(count), held.saturating_add(own_holders)));
            }
            Fact::Lit(label, lit) if lit || !is_denied(label, &tokens) => indicators.push(Indicator { label, lit }),
            Fact::Port(port, true) => loose_ports.push(port),
            Fact::Batteries(..) | Fact::Strikes(_) => return Err(EdgeworkLineError::Inexact(fact)),
            _ => {}
        }
    }
    let on_plate =
        |kind: &[Port]| loose_ports.iter().copied().filter(|port| kind.contains(port)).sorted().collect_vec();
    plates.extend(Port::PLATES.into_iter().map(on_plate).filter(|ports| !ports.is_empty()));
    plates.resize(plate_count(plates.len(), &words, &tokens), Vec::new());
    let (batteries, holders) = (batteries.or(cells.map(|cells| cells.0)), holders.or(cells.map(|cells| cells.1)));
    Ok(Edgework::from_parts(serial, batteries, holders, indicators, plates)?)
}

/// Returns whether the line says that there is no such indicator, as `no CAR` does.
fn is_denied(label: IndicatorLabel, tokens: &[Token]) -> bool {
    let mut clauses = tokens.split(|&token| token == Token::Comma);
    clauses.any(|clause| clause.iter().skip_while(|&&token| token != Token::Not).contains(&Token::Indicator(label)))
}

/// Returns how many plates there are: those `with_ports`, and any that are only counted or called empty.
fn plate_count(with_ports: usize, words: &[Word], tokens: &[Token]) -> usize {
    let counted = tokens.windows(2).find_map(|pair| match *pair {
        [Token::Number(count), Token::Term(Term::Plates)] => Some(usize::from(count)),
        _ => None,
    });
    let empty = words.windows(2).filter(|pair| pair[1].is("empty")).map(|pair| pair[0].number().unwrap_or(1));
    (with_ports + empty.sum::<usize>()).max(counted.unwrap_or(0))
}

#[cfg(test)]
mod tests {
    use super::*;

    const USUAL: &str = "3B 2H // CAR *FRK // [Parallel] // XK4TP7";

    #[test]
    fn the_ways_in_which_players_write_it_give_the_same_edgework() {
        for line in [
            "3B2H // CAR *FRK // [Parallel] // XK4TP7",
            "3b/2h | car frk* | (parallel) | xk4tp7",
            "`3 B 2 H; CAR, *FRK; [Parallel]; XK4-TP7`",
            "Edgework: 3 in 2, unlit CAR, lit FRK, parallel port, serial XK4TP7.",
            "SN: XK4TP7\r\nBatteries: 3\r\nHolders: 2\r\nUnlit: CAR\r\nLit: FRK\r\nPorts: Parallel",
            "2 AA, 1 D, CAR is unlit, freak is lit, no BOB, parallel, xray kilo four tango papa seven",
            "three batteries in two holders // CAR *FRK // [Parallel] // XK4TP7",
        ] {
            let read = EdgeworkLine::read(line).unwrap_or_else(|error| panic!("{line}: {error}"));
            assert_eq!((read.edgework.to_string().as_str(), read.warning()), (USUAL, None), "{line}");
        }
    }

    #[test]
    fn loose_ports_go_on_as_few_plates_as_the_line_allows() {
        for (ports, plates) in [
            ("ports dvi, parallel, rca", "[Parallel] [DVI, RCA]"),
            ("parallel port, empty plate", "[Parallel] [Empty]"),
            ("2 plates, ps/2", "[PS2] [Empty]"),
        ] {
            let read = EdgeworkLine::read(&format!("XK4TP7, {ports}")).unwrap();
            assert_eq!(read.edgework.to_string(), format!("0B 0H // {plates} // XK4TP7"));
        }
    }

    #[test]
    fn modded_widgets_are_left_out_and_named() {
        for (usual, other, modded) in [
            ("// XK", "// 902210, 113355 // XK", &["902210", "113355"][..]),
            ("// XK", "// 9:45pm // 3.5V // XK", &["9:45pm", "3.5V"]),
            ("// XK", "// Tuesday(Green) 12-29 // Mar - 2011 // XK", &["Tuesday(Green)", "12-29", "Mar", "2011"]),
            ("[Parallel]", "[HDMI, Parallel, USB]", &["HDMI", "USB"]),
            ("*FRK", "*FRK(Red) *???", &["the colour of FRK", "*???"]),
            ("3B 2H", "3B2H // 902210", &["902210"]),
        ] {
            let read =
                EdgeworkLine::read(&USUAL.replace(usual, other)).unwrap_or_else(|error| panic!("{other}: {error}"));
            assert_eq!(read.edgework.to_string(), USUAL, "{other}");
            assert_eq!(read.modded, modded);
        }
    }

    #[test]
    fn a_line_that_leaves_the_bomb_open_or_cannot_be_is_refused() {
        for (line, error) in [
            ("3B2H // *FRK", EdgeworkError::NoSerial.into()),
            ("3B1H XK4TP7", EdgeworkError::BatteryMismatch { batteries: 3, holders: 1 }.into()),
            ("3B2H [DVI, Serial] XK4TP7", EdgeworkError::MixedPlate.into()),
            ("XK4TP7, more than 2 batteries", EdgeworkLineError::Inexact(Fact::Batteries(3, u8::MAX))),
            ("XK4TP7 XK4TP8", NotUnderstood::Ambiguous(["serial XK4TP7".into(), "serial XK4TP8".into()]).into()),
        ] {
            assert_eq!(EdgeworkLine::read(line), Err(error), "{line}");
        }
    }
}
