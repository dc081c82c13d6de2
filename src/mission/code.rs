//! Bomb codes: a whole [`Plan`] in a line that can be read aloud. `docs/formats.md` gives the layout.

use std::sync::LazyLock;

use data_encoding::{Encoding, Specification};
use itertools::Itertools;

use super::{Plan, roster::MAX_MODULES};
use crate::{
    bomb::{Edgework, Holder, Indicator, IndicatorLabel, Limits, Mode, Port, TimeLimit, Widget},
    module_api::{Catalog, ModuleDef},
    random::{RuleSeed, Seed},
    text::{Named, join, quote},
};

const PREFIX: &str = "Z1";
const GROUP_LENGTH: usize = 5;
const MAX_WORDS_AFTER: usize = 20;
const CHECKSUM: crc::Crc<u32> = crc::Crc::<u32>::new(&crc::CRC_24_OPENPGP);
const CHECKSUM_BYTES: usize = 3;

/// Marks an option, as no module has this code. One of the keys below follows it.
const OPTION: u64 = 0;
const MODE: u64 = 1;
const WIDGETS: u64 = 2;
const FRONT_ONLY: u64 = 3;
const USER_MODULE: u64 = 4;
const EDGEWORK: u64 = 5;
/// Its value is the index of a module that stands in for a boss.
const NO_STAGE: u64 = 6;
const RULE_SEED: u64 = 7;
const SOLO_STAGES: u64 = 8;

/// Crockford's alphabet, which has no letters that look like digits and reads them as those digits.
static BASE32: LazyLock<Encoding> = LazyLock::new(|| {
    let mut specification = Specification::new();
    specification.symbols.push_str("0123456789ABCDEFGHJKMNPQRSTVWXYZ");
    specification.translate.from.push_str("OIL");
    specification.translate.to.push_str("011");
    specification.encoding().expect("32 different symbols")
});

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum CodeError {
    #[error("{} is not a bomb code; codes start with {PREFIX}-", quote(.0))]
    NotACode(String),
    #[error("the bomb code {} is mistyped or cut short", quote(.0))]
    Damaged(String),
    #[error("the bomb code {} needs a newer release of Zeitnot", quote(.0))]
    TooNew(String),
    #[error("this bomb needs the module folder {} with the rules {fingerprint:08x}, which you do not have", quote(.id))]
    NeedsData { id: String, fingerprint: u32 },
}

impl Plan {
    pub fn code(&self) -> String {
        let mut numbers = vec![self.seed.0, self.limits.time.seconds().into(), self.limits.strikes.into()];
        let mut option =
            |key, value: u64, default| numbers.extend([OPTION, key, value].into_iter().filter(|_| value != default));
        option(MODE, self.limits.mode as u64, Mode::Normal as u64);
        option(WIDGETS, self.widgets.into(), Edgework::DEFAULT_WIDGETS.into());
        option(FRONT_ONLY, self.front_only.into(), 0);
        option(RULE_SEED, self.rule_seed.number().into(), RuleSeed::ORDINARY.number().into());
        option(SOLO_STAGES, self.solo_stages.unwrap_or(0) as u64, 0);
        if let Some(edgework) = &self.edgework {
            let widgets: Vec<_> = edgework.widgets().map(encode_widget).collect();
            numbers.extend([OPTION, EDGEWORK, widgets.len() as u64].into_iter().chain(widgets));
        }
        for slot in self.modules.iter().positions(|def| def.stands_in_for_boss) {
            numbers.extend([OPTION, NO_STAGE, slot as u64]);
        }
        for run in self.modules.chunk_by(|a, b| a.info.id == b.info.id) {
            let (ModuleDef { info, fingerprint, .. }, repeats) = (&run[0], run.len() > 1);
            if let Some(fingerprint) = *fingerprint {
                numbers.extend([OPTION, USER_MODULE, info.id.len() as u64]);
                numbers.extend(info.id.bytes().map(u64::from).chain([fingerprint.into(), run.len() as u64]));
            } else {
                numbers.push(u64::from(info.code) << 1 | u64::from(repeats));
                numbers.extend(repeats.then_some(run.len() as u64));
            }
        }
        encode_numbers(&numbers)
    }

    /// Reads a code, which may be pasted with quotes, other dashes or words around it.
    pub fn from_code(text: &str, catalog: &Catalog) -> Result<Self, CodeError> {
        let damaged = || CodeError::Damaged(text.to_owned());
        let too_new = || CodeError::TooNew(text.to_owned());
        let upper = text.to_ascii_uppercase();
        let groups = upper.split(|c: char| !c.is_alphanumeric()).filter(|group| !group.is_empty());
        let groups: Vec<_> = groups.skip_while(|group| !matches!(group.as_bytes(), [b'Z', b'1'..=b'9', ..])).collect();
        match groups.concat().as_bytes() {
            [b'Z', b'1', ..] => {}
            [b'Z', _, _, ..] => return Err(too_new()),
            _ => return Err(CodeError::NotACode(text.to_owned())),
        }
        // The checksum tells where the code ends and the rest of a sentence begins.
        let mut ends = (1..=groups.len()).rev().take(MAX_WORDS_AFTER + 1);
        let numbers =
            ends.find_map(|end| decode_numbers(&groups[..end].concat()[PREFIX.len()..])).ok_or_else(damaged)?;
        let [seed, seconds, strikes, ref runs @ ..] = numbers[..] else { return Err(damaged()) };

        let time = TimeLimit::from_seconds(seconds).ok_or_else(damaged)?;
        let strikes = u8::try_from(strikes).ok().filter(|&strikes| strikes > 0).ok_or_else(damaged)?;
        let limits = Limits { time, strikes, mode: Mode::Normal };
        let mut plan = Self {
            seed: Seed(seed),
            limits,
            modules: Vec::new(),
            widgets: Edgework::DEFAULT_WIDGETS,
            front_only: false,
            edgework: None,
            rule_seed: RuleSeed::ORDINARY,
            solo_stages: None,
        };

        let (mut rest, mut stand_ins) = (runs.iter().copied(), Vec::new());
        while let Some(run) = rest.next() {
            let mut next = || rest.next().ok_or_else(damaged);
            let (def, count) = if run == OPTION {
                match (next()?, next()?) {
                    (USER_MODULE, length) => {
                        let id = (0..length)
                            .map(|_| next().map(|byte| char::from(byte as u8)))
                            .collect::<Result<String, _>>()?;
                        let fingerprint = next()? as u32;
                        let def = catalog.defs().find(|def| def.info.id == id && def.fingerprint == Some(fingerprint));
                        (def.ok_or(CodeError::NeedsData { id, fingerprint })?, next()?)
                    }
                    (EDGEWORK, length) => {
                        let widgets = (0..length).map(|_| next()).collect::<Result<Vec<_>, _>>()?;
                        plan.edgework = Some(decode_edgework(&widgets).ok_or_else(damaged)?);
                        continue;
                    }
                    (NO_STAGE, slot) => {
                        stand_ins.push(usize::try_from(slot).map_err(|_| damaged())?);
                        continue;
                    }
                    (key, value) => {
                        plan.set_option(key, value).ok_or_else(too_new)?;
                        continue;
                    }
                }
            } else {
                let def = catalog.originals().find(|def| u64::from(def.info.code) == run >> 1).ok_or_else(too_new)?;
                (def, if run & 1 == 1 { next()? } else { 1 })
            };
            if count > (MAX_MODULES - plan.modules.len()) as u64 {
                return Err(damaged());
            }
            plan.modules.extend(std::iter::repeat_n(def.clone(), count as usize));
        }
        for slot in stand_ins {
            plan.modules.get_mut(slot).ok_or_else(damaged)?.stands_in_for_boss = true;
        }
        let rule_seed = plan.rule_seed;
        if plan.modules.is_empty() { Err(damaged()) } else { Ok(plan.with_rule_seed(rule_seed)) }
    }

    /// Returns `None` if this release does not know the key or the value.
    fn set_option(&mut self, key: u64, value: u64) -> Option<()> {
        match key {
            MODE => self.limits.mode = *Mode::ALL.get(usize::try_from(value).ok()?)?,
            WIDGETS => self.widgets = u8::try_from(value).ok().filter(|&widgets| widgets <= Edgework::MAX_WIDGETS)?,
            FRONT_ONLY => self.front_only = value == 1,
            RULE_SEED => self.rule_seed = value.try_into().ok()?,
            SOLO_STAGES => self.solo_stages = Some((1..=MAX_MODULES).find(|&stages| stages as u64 == value)?),
            _ => return None,
        }
        Some(())
    }
}

/// Encodes a widget as a number. Except for the serial number, the two lowest bits give its kind.
fn encode_widget(widget: Widget) -> u64 {
    match widget {
        Widget::Serial(serial) => u64::from_str_radix(&serial.to_string(), 36).expect("six letters and digits"),
        Widget::Holder(holder) => (holder as u64) << 2,
        Widget::Indicator(Indicator { label, lit }) => (label as u64) << 3 | u64::from(lit) << 2 | 1,
        Widget::Plate(ports) => ports.iter().fold(2, |number, &port| number | 4 << port as u8),
    }
}

fn decode_edgework(numbers: &[u64]) -> Option<Edgework> {
    let (serial, widgets) = numbers.split_first()?;
    let characters = (0..6).rev().filter_map(|place| char::from_digit((serial / 36u64.pow(place) % 36) as u32, 36));
    let mut edgework = Edgework::with_serial_only(characters.collect::<String>().parse().ok()?);
    for number in widgets {
        let ports: Vec<_> = Port::ALL.iter().copied().filter(|&port| number & 4 << port as u8 != 0).collect();
        edgework.add(match number & 3 {
            0 => Widget::Holder(*[Holder::OneD, Holder::TwoAa].get((number >> 2) as usize)?),
            1 => Widget::Indicator(Indicator {
                label: *IndicatorLabel::ALL.get((number >> 3) as usize)?,
                lit: number & 4 != 0,
            }),
            2 => Widget::Plate(&ports),
            _ => return None,
        });
    }
    Some(edgework)
}

fn checksum(bytes: &[u8]) -> [u8; CHECKSUM_BYTES] {
    let [_, sum @ ..] = CHECKSUM.checksum(bytes).to_be_bytes();
    sum
}

fn encode_numbers(numbers: &[u64]) -> String {
    let mut bytes = Vec::new();
    for &number in numbers {
        leb128::write::unsigned(&mut bytes, number).expect("a Vec takes any bytes");
    }
    encode_bytes(bytes)
}

pub fn encode_bytes(mut bytes: Vec<u8>) -> String {
    bytes.extend(checksum(&bytes));
    let symbols = BASE32.encode(&bytes);
    format!("{PREFIX}-{}", join(symbols.as_bytes().chunks(GROUP_LENGTH).map(String::from_utf8_lossy), "-"))
}

fn decode_numbers(symbols: &str) -> Option<Vec<u64>> {
    let bytes = BASE32.decode(symbols.as_bytes()).ok()?;
    let (mut rest, _) = bytes.split_last_chunk().filter(|(body, sum)| checksum(body) == **sum)?;
    std::iter::from_fn(|| (!rest.is_empty()).then(|| leb128::read::unsigned(&mut rest).ok())).collect()
}

#[cfg(test)]
mod tests {
    use proptest::{collection::vec, prelude::any};

    use super::*;
    use crate::{
        mission::{Mission, Roster},
        testing::check,
    };

    #[test]
    fn every_plan_comes_back_from_its_code() {
        let catalog = Catalog::built_in();
        let defs: Vec<_> = catalog.defs().collect();
        let plans = (any::<u64>(), 1..360_000u64, 1..=255u8, vec(0..defs.len(), 1..=MAX_MODULES));
        check(plans, |(seed, seconds, strikes, picks)| {
            let limits = Limits {
                time: TimeLimit::from_seconds(seconds).unwrap(),
                strikes,
                mode: Mode::ALL[seconds as usize % 4],
            };
            let plan = Plan {
                seed: Seed(seed),
                limits,
                modules: picks.iter().map(|&n| defs[n].clone()).collect(),
                widgets: strikes % 20,
                front_only: seed % 2 == 0,
                edgework: (seed % 3 == 0).then(|| Edgework::deal(strikes % 20, &mut Seed(seed).stream("test", 0))),
                rule_seed: if seed % 5 == 0 { (seed >> 33).try_into().unwrap() } else { RuleSeed::ORDINARY },
                solo_stages: (seed % 7 == 0).then_some(strikes.into()),
            };
            let retyped = plan.code().to_lowercase().replace('-', " ").replace('0', "o");
            let back = Plan::from_code(&retyped, &catalog).unwrap();
            assert_eq!(
                (back.seed, back.limits, back.widgets, back.front_only, &back.edgework),
                (plan.seed, plan.limits, plan.widgets, plan.front_only, &plan.edgework)
            );
            assert_eq!((back.rule_seed, back.solo_stages), (plan.rule_seed, plan.solo_stages));
            assert!(back.modules.iter().all(|def| def.rule_seed() == plan.rule_seed));
            assert!(back.modules.iter().map(|def| &def.info).eq(plan.modules.iter().map(|def| &def.info)));
        });
    }

    #[test]
    fn a_code_is_read_as_it_is_pasted() {
        let catalog = Catalog::built_in();
        let code = Mission::usual(&catalog, 11).plan(Seed(5)).code();
        for pasted in [
            format!("`{code}`"),
            format!("Bomb {code}."),
            format!("“{}”", code.replace('-', "–")),
            format!("Try **{code}**, it’s a hard one!"),
            format!("```\n{}\n```", code.replace('-', "\u{200b}\u{2011}")),
        ] {
            assert_eq!(Plan::from_code(&pasted, &catalog).unwrap().code(), code, "{pasted}");
        }
    }

    #[test]
    fn no_single_typo_gives_another_bomb() {
        let catalog = Catalog::built_in();
        let code = Mission::of(Roster::usual(&catalog, None, 11, 1, |_| true).unwrap()).plan(Seed(123_456_789)).code();
        for (at, right) in code.char_indices().filter(|&(_, symbol)| symbol != '-') {
            assert!(Plan::from_code(&code[..at], &catalog).is_err());
            for wrong in BASE32.specification().symbols.chars().filter(|&symbol| symbol != right) {
                let mistyped = format!("{}{wrong}{}", &code[..at], &code[at + 1..]);
                assert!(Plan::from_code(&mistyped, &catalog).is_err(), "{mistyped}");
            }
        }
    }

    #[test]
    fn a_well_formed_code_cannot_ask_for_the_impossible() {
        let read = |numbers: &[u64]| Plan::from_code(&encode_numbers(numbers), &Catalog::built_in()).err();
        assert_eq!(read(&[1, 60, 3, 4]), None);
        for numbers in [
            &[1, 0, 3, 4][..],
            &[1, 60, 0, 4],
            &[1, 60, 3],
            &[1, 60, 3, 5],
            &[1, 60, 3, 5, u64::MAX],
            &[1, 60, 3, 0, 6, 1, 4],
        ] {
            assert!(matches!(read(numbers), Some(CodeError::Damaged(_))), "{numbers:?}");
        }
        assert!(matches!(read(&[1, 60, 3, 9000]), Some(CodeError::TooNew(_))));
    }
}
