//! The kinds of module that a bomb can carry, behind one type.

use std::{any::Any, sync::Arc};

use serde::Deserialize;
use serde_json::Value;

use super::rulebook::{Rulebook, Unanswerable};
use crate::{
    bomb::{Edgework, ModuleInfo, Mounted, Setting},
    dice::Dice,
    page::Block,
    text::UnknownWord,
    yaml,
};

#[derive(Clone)]
pub struct Catalog(Vec<Kind>);

impl Catalog {
    /// # Panics
    /// If the embedded data is faulty, which the tests rule out.
    pub fn built_in() -> Self {
        Self(super::built_in().into_iter().map(|kind| kind.unwrap_or_else(|fault| panic!("{fault}"))).collect())
    }

    pub fn kinds(&self) -> impl Iterator<Item = &Kind> {
        self.0.iter()
    }

    /// Finds a module by its id, however the case and the gaps in it are written.
    pub fn find(&self, word: &str) -> Result<&Kind, UnknownWord> {
        let squeeze = |name: &str| name.replace(['-', '_', ' '], "").to_lowercase();
        let wanted = squeeze(word);
        self.kinds()
            .find(|kind| squeeze(&kind.info.id) == wanted)
            .ok_or_else(|| UnknownWord::new(word, "a module", self.kinds().map(|kind| &kind.info.id)))
    }

    /// The rules of one module as their own type.
    ///
    /// # Panics
    /// If that module is not in the registry.
    pub fn rules<R: Rulebook>(&self) -> &R {
        self.kind_and_rules().1
    }

    /// # Panics
    /// If that module is not in the registry.
    pub fn kind_and_rules<R: Rulebook>(&self) -> (&Kind, &R) {
        let found = self.kinds().find_map(|kind| Some((kind, (kind.rules.as_ref() as &dyn Any).downcast_ref()?)));
        found.expect("a registered module")
    }
}

/// One kind of module. Cheap to clone.
#[derive(Clone)]
pub struct Kind {
    pub info: Arc<ModuleInfo>,
    /// Its manual page as Markdown, with `{{name}}` where a [`Self::figure`] goes.
    pub manual: Arc<str>,
    rules: Arc<dyn AnyRulebook>,
}

#[derive(Debug, thiserror::Error)]
#[error("modules/{id}/module.yaml: {fault}")]
pub struct BadData {
    id: String,
    fault: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct DataFile<R> {
    version: u32,
    module: ModuleInfo,
    rules: R,
}

const DATA_VERSION: u32 = 1;

impl Kind {
    pub(super) fn load<R: Rulebook>(id: &str, data: &str, manual: &str) -> Result<Self, BadData> {
        let bad = |fault| BadData { id: id.to_owned(), fault };
        let file: DataFile<R> = yaml::parse(data).map_err(|error| bad(error.to_string()))?;
        if file.version != DATA_VERSION {
            return Err(bad(format!("version is {}, and this release reads version {DATA_VERSION}", file.version)));
        }
        if file.module.id != id {
            return Err(bad("module.id is not the name of its folder".to_owned()));
        }
        Ok(Self { info: Arc::new(file.module), manual: manual.into(), rules: Arc::new(file.rules) })
    }

    pub fn deal(&self, setting: &Setting, dice: Dice) -> Mounted {
        self.rules.clone().mount(self.info.clone(), setting, dice)
    }

    /// [`Rulebook::seen`] as JSON. `None` if the module is of another kind.
    pub fn seen(&self, mounted: &Mounted) -> Option<Value> {
        self.rules.seen_json(mounted)
    }

    /// [`Rulebook::answer`] from and to JSON.
    pub fn answer(&self, seen: &Value, edgework: Option<&Edgework>) -> Result<Value, Unanswerable> {
        self.rules.answer_json(seen, edgework)
    }

    pub fn figure(&self, name: &str) -> Option<Vec<Block>> {
        self.rules.blocks(name)
    }
}

/// A [`Rulebook`] with its types erased.
trait AnyRulebook: Any + Send + Sync {
    fn mount(self: Arc<Self>, info: Arc<ModuleInfo>, setting: &Setting, dice: Dice) -> Mounted;
    fn seen_json(&self, mounted: &Mounted) -> Option<Value>;
    fn answer_json(&self, seen: &Value, edgework: Option<&Edgework>) -> Result<Value, Unanswerable>;
    fn blocks(&self, name: &str) -> Option<Vec<Block>>;
}

impl<R: Rulebook> AnyRulebook for R {
    fn mount(self: Arc<Self>, info: Arc<ModuleInfo>, setting: &Setting, dice: Dice) -> Mounted {
        Mounted { info, module: Box::new(self.deal(setting, dice)) }
    }

    fn seen_json(&self, mounted: &Mounted) -> Option<Value> {
        serde_json::to_value(R::seen(mounted.downcast()?)).ok()
    }

    fn answer_json(&self, seen: &Value, edgework: Option<&Edgework>) -> Result<Value, Unanswerable> {
        let seen = serde_path_to_error::deserialize(seen).map_err(|error| match error.path().iter().len() {
            0 => Unanswerable::because(format!("seen: {}", error.inner())),
            _ => Unanswerable::because(format!("seen.{error}")),
        })?;
        serde_json::to_value(self.answer(&seen, edgework)?).map_err(Unanswerable::because)
    }

    fn blocks(&self, name: &str) -> Option<Vec<Block>> {
        self.figure(name)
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

    fn assert_refused<R: Rulebook>(id: &str, edits: &[(&str, &str, &str)]) {
        let data = std::fs::read_to_string(format!("{}/modules/{id}/module.yaml", env!("CARGO_MANIFEST_DIR"))).unwrap();
        for (good, bad, message) in edits {
            assert!(data.contains(good), "{good}");
            let fault = Kind::load::<R>(id, &data.replacen(good, bad, 1), "").err().expect(bad).to_string();
            assert!(fault.starts_with(&format!("modules/{id}/module.yaml: ")) && fault.contains(message), "{fault}");
        }
    }

    #[test]
    fn faulty_queues_are_refused_with_their_place() {
        assert_refused::<shoddy_chess::Rules>(
            "shoddy-chess",
            &[
                ("R2 P2 Q P1", "R2 P2 Q Q", "rules.queues[1]: Q is in this queue twice at line"),
                ("R2 P2 Q P1", "R2 P2 Q", "rules.queues[1]: P1 is missing from this queue at line"),
                ("R2 P2 Q P1", "R2 P9 Q P1", "rules.queues[1]: 'P9' is not a piece"),
                ("    - R2 P2 Q P1", "    # ", "invalid length 9"),
                ("version: 1", "version: 2", "version is 2"),
                ("swapped_by", "swaped_by", "unknown field `swaped_by`"),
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
