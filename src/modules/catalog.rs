//! The kinds of module that a bomb can carry, behind one type.

use std::{any::Any, sync::Arc};

use serde::Deserialize;
use serde_json::Value;

use super::{
    custom,
    erased::{AnyRulebook, Speaker},
    talk::{Briefing, Rulebook, Talk, Unanswerable},
};
use crate::{
    bomb::{ModuleInfo, Mounted, Role, Setting},
    dice::Dice,
    fault::Fault,
    page::Block,
    sketch::Sketch,
    text::{UnknownWord, printable},
    yaml,
};

#[derive(Clone)]
pub struct Catalog {
    kinds: Vec<Kind>,
    /// The built-in modules with their own tables, for codes and games that were made with those.
    originals: Vec<Kind>,
}

impl Catalog {
    /// # Panics
    /// If the embedded data is faulty, which the tests rule out.
    pub fn built_in() -> Self {
        let kinds: Vec<_> =
            super::built_in().into_iter().map(|kind| kind.unwrap_or_else(|faults| panic!("{faults:?}"))).collect();
        Self { originals: kinds.clone(), kinds }
    }

    /// In place of the module with its id, if there is one.
    pub(super) fn add(&mut self, kind: Kind) {
        match self.kinds.iter_mut().find(|known| known.info.id == kind.info.id) {
            Some(known) => *known = kind,
            None => self.kinds.push(kind),
        }
    }

    /// With the tables that one bomb was dealt from, which may not be the user's.
    pub fn with<'a>(&self, kinds: impl IntoIterator<Item = &'a Kind>) -> Self {
        let mut catalog = self.clone();
        kinds.into_iter().for_each(|kind| catalog.add(kind.clone()));
        catalog
    }

    pub fn originals(&self) -> impl Iterator<Item = &Kind> {
        self.originals.iter()
    }

    pub fn kinds(&self) -> impl Iterator<Item = &Kind> {
        self.kinds.iter()
    }

    /// Finds a module by its id or name, however the case and the gaps in it are written.
    pub fn find(&self, word: &str) -> Result<&Kind, UnknownWord> {
        let wanted = squeeze(word);
        self.kinds()
            .find(|kind| squeeze(&kind.info.id) == wanted || squeeze(&kind.info.name) == wanted)
            .ok_or_else(|| UnknownWord::new(word, "a module", self.kinds().map(|kind| &kind.info.id)))
    }

    /// By the whole id that the real game has for it, or by ours. `MemoryV2` is another module than `Memory`.
    pub fn find_by_game_id(&self, id: &str) -> Option<&Kind> {
        self.kinds().find(|kind| kind.info.id_in_game().eq_ignore_ascii_case(id) || kind.info.id == id)
    }

    /// The module that `words` start with, by its id, its name or a telling first word, and how many words that takes.
    pub fn find_at_start(&self, words: &[&str]) -> Option<(&Kind, usize)> {
        let whole = (1..=words.len().min(4))
            .rev()
            .find_map(|length| Some((self.find(&words[..length].concat()).ok()?, length)));
        whole.or_else(|| {
            let first = format!("{}-", squeeze(words.first()?));
            let mut fitting = self.kinds().filter(|kind| kind.info.id.starts_with(&first));
            fitting.next().filter(|_| fitting.next().is_none()).map(|kind| (kind, 1))
        })
    }

    /// The rules of one module as their own type.
    ///
    /// # Panics
    /// If that module is not in the registry.
    pub fn rules<R: Rulebook>(&self) -> &R {
        self.kinds().find_map(Kind::rules).expect("a registered module")
    }
}

fn squeeze(name: &str) -> String {
    name.replace(['-', '_', ' ', '\'', '’', ':'], "").to_lowercase()
}

/// One kind of module. Cheap to clone.
#[derive(Clone)]
pub struct Kind {
    pub info: Arc<ModuleInfo>,
    /// Its manual page as Markdown, with `{{name}}` where a [`Self::figure`] goes.
    pub manual: Arc<str>,
    /// Of a user's rules. Bomb codes carry it.
    pub fingerprint: Option<u32>,
    rules: Arc<dyn AnyRulebook>,
    read_data: fn(&str) -> Loaded,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a module, with version, module and rules")]
struct DataFile<R> {
    version: u32,
    module: Option<ModuleInfo>,
    rules: R,
}

const DATA_VERSION: u32 = 1;

/// Stands for the rules in a data file, whatever its layout.
fn fingerprint(data: &str) -> u32 {
    let data = yaml::as_json(data);
    crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC)
        .checksum(format!("{}{}", data["rules"], data["module"]["points"]).as_bytes())
}

/// The `module` section, if there is one, and the rules.
type Loaded = Result<(Option<ModuleInfo>, Arc<dyn AnyRulebook>), Vec<Fault>>;

fn read_data<R: Talk>(data: &str) -> Loaded {
    let (file, mut faults) = yaml::parse::<DataFile<R>>(data);
    let Some(DataFile { version, module, rules }) = file else { return Err(faults) };
    let wrong_version = format!("the version is {version}, and this release reads version {DATA_VERSION}");
    let others =
        (version != DATA_VERSION).then(|| Fault::at("version:", wrong_version)).into_iter().chain(rules.faults());
    faults.extend(others.map(|fault| fault.located(data)));
    if faults.is_empty() { Ok((module, Arc::new(rules))) } else { Err(faults) }
}

impl Kind {
    pub(super) fn load<R: Talk>(id: &str, data: &str, manual: &str) -> Result<Self, Vec<Fault>> {
        let (info, rules) = read_data::<R>(data)?;
        let fault = |clue, cause| vec![Fault::at(clue, cause).located(data)];
        let mut info = info.ok_or_else(|| fault("version:", "the module section is missing"))?;
        let is_custom = (rules.as_ref() as &dyn Any).is::<custom::Rules>();
        if info.id != id || id.len() > 40 || !id.bytes().all(|sign| sign.is_ascii_alphanumeric() || sign == b'-') {
            return Err(fault("id:", "the id must be the folder's name: up to 40 small letters, digits and dashes"));
        } else if is_custom && (info.role != Role::Regular || info.code != 0) {
            return Err(fault("module:", "a user's module has the role regular, and no code"));
        }
        if is_custom {
            let texts = [&mut info.name, &mut info.handling]
                .into_iter()
                .chain(&mut info.first_of_all)
                .chain(&mut info.commands);
            texts.for_each(|text| *text = printable(text));
            info.commands.extend(info.commands.is_empty().then(|| "press KEY".to_owned()));
        }
        let fingerprint = is_custom.then(|| fingerprint(data));
        Ok(Self { info: Arc::new(info), manual: manual.into(), fingerprint, rules, read_data: read_data::<R> })
    }

    /// The same module with a user's tables and page. A `module` section in `data` is not used.
    pub(super) fn with_tables(&self, data: &str, manual: &str) -> Result<Self, Vec<Fault>> {
        let (_, rules) = (self.read_data)(data)?;
        Ok(Self { manual: manual.into(), fingerprint: Some(fingerprint(data)), rules, ..self.clone() })
    }

    /// Its tables may be a user's all the same.
    pub fn is_built_in(&self) -> bool {
        self.info.code != 0
    }

    /// As their own type, if it is of that kind.
    pub fn rules<R: Rulebook>(&self) -> Option<&R> {
        (self.rules.as_ref() as &dyn Any).downcast_ref()
    }

    pub fn deal(&self, setting: &Setting, dice: Dice) -> Mounted {
        self.rules.clone().mount(self.info.clone(), setting, dice)
    }

    /// [`Rulebook::seen`] as JSON. `None` if the module is of another kind.
    pub fn seen(&self, mounted: &Mounted) -> Option<Value> {
        self.rules.seen_json(mounted)
    }

    /// [`Rulebook::answer`] from and to JSON.
    pub fn answer(&self, seen: &Value, bomb: Briefing) -> Result<Value, Unanswerable> {
        self.rules.answer_json(seen, bomb)
    }

    /// The commands that solve a newly dealt module.
    pub fn script(&self, mounted: &Mounted, bomb: Briefing) -> Option<Vec<String>> {
        self.rules.script_for(mounted, bomb)
    }

    #[cfg(test)]
    pub fn blunder(&self, mounted: &Mounted, bomb: Briefing, dice: &mut Dice) -> Option<Vec<String>> {
        self.rules.blunder_for(mounted, bomb, dice)
    }

    pub fn figure(&self, name: &str) -> Option<Vec<Block>> {
        self.rules.blocks(name)
    }

    pub fn sketch(&self) -> Sketch {
        self.rules.drawing()
    }

    pub fn speaker(&self) -> &dyn Speaker {
        self.rules.speaker()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::modules::{button, keypad, shoddy_chess, wires};

    #[test]
    fn no_two_modules_share_a_number_in_bomb_codes() {
        let catalog = Catalog::built_in();
        let codes: HashSet<_> = catalog.kinds().map(|kind| kind.info.code).collect();
        assert_eq!(codes.len(), catalog.kinds().count());
    }

    #[test]
    fn an_id_is_found_however_it_is_written() {
        let catalog = Catalog::built_in();
        for word in ["shoddy-chess", "Shoddy Chess", "SHODDY_CHESS", "shoddychess"] {
            assert_eq!(catalog.find(word).unwrap().info.id, "shoddy-chess");
        }
        assert_eq!(catalog.find("wirs").err().unwrap().to_string(), "'wirs' is not a module; did you mean wires?");
    }

    fn assert_refused<R: Talk>(id: &str, edits: &[(&str, &str, &str)]) {
        let data = std::fs::read_to_string(format!("{}/modules/{id}/module.yaml", env!("CARGO_MANIFEST_DIR"))).unwrap();
        for (good, bad, message) in edits {
            assert!(data.contains(good), "{good}");
            let fault = Kind::load::<R>(id, &data.replacen(good, bad, 1), "").err().expect(bad);
            assert!(fault.len() == 1 && fault[0].line.is_some() && fault[0].cause.contains(message), "{fault:?}");
        }
    }

    #[test]
    fn faulty_queues_are_refused_with_their_place() {
        assert_refused::<shoddy_chess::Rules>(
            "shoddy-chess",
            &[
                ("R2 P2 Q P1", "R2 P2 Q Q", "rules.queues[1]: Q is in this queue twice"),
                ("R2 P2 Q P1", "R2 P2 Q", "rules.queues[1]: P1 is missing from this queue"),
                ("R2 P2 Q P1", "R2 P9 Q P1", "rules.queues[1]: 'P9' is not a piece"),
                ("    - R2 P2 Q P1", "    # ", "invalid length 9"),
                ("version: 1", "version: 2", "version is 2"),
                ("swapped_by", "swaped_by", "did you mean swapped_by?"),
            ],
        );
    }

    #[test]
    fn rules_that_could_leave_a_module_without_an_answer_are_refused() {
        assert_refused::<wires::Rules>(
            "wires",
            &[
                ("[red = 0], then: 2", "[red = 0], then: 4", "3 wires have no wire 4"),
                ("[blue > 1], then: last blue", "[blue > 1], then: last red", "there may be no red wire"),
                ("[red = 0]", "[green = 0]", "'green' is not a colour"),
                ("      - { then: 3 }\n", "", "the last rule must have no condition"),
            ],
        );
        assert_refused::<button::Rules>("button", &[("blue: 4", "blue: 14", "a blue strip needs a digit")]);
        assert_refused::<keypad::Rules>(
            "keypad",
            &[
                ("[six, euro, tracks, ae,", "[smiley, bt, dragon, ae,", "columns 5 and 6 share four glyphs"),
                ("[six, euro, tracks,", "[six, six, tracks,", "column 6 has six twice"),
                ("[six, euro, tracks,", "[six, euro, trucks,", "'trucks' is not a glyph"),
            ],
        );
    }
}
