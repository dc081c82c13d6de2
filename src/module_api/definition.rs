//! One kind of module: its data file read and checked, and its rules behind one type.

use std::{any::Any, sync::Arc};

use serde::Deserialize;
use serde_json::Value;

use super::{
    erased::{AnyRulebook, Speaker},
    talk::{AnswerError, KnownEdgework, Rulebook, Talk},
};
use crate::{
    bomb::{DealContext, ModuleInfo, ModuleInstance, Role},
    document::{Block, drawing::Drawing},
    random::SeededRng,
    text::{Diagnostic, printable, quote, yaml},
};

/// One kind of module. Cheap to clone.
#[derive(Clone)]
pub struct ModuleDef {
    pub info: Arc<ModuleInfo>,
    /// Its manual page as Markdown, with `{{name}}` where a [`Self::manual_figure`] goes.
    pub manual: Arc<str>,
    /// Of a user's rules. Bomb codes carry it.
    pub fingerprint: Option<u32>,
    rules: Arc<dyn AnyRulebook>,
    read_data: fn(&str) -> Loaded,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a module, with version, module and rules")]
struct DataFile<R> {
    #[serde(rename = "version")]
    _version: yaml::Version<1>,
    module: Option<ModuleInfo>,
    rules: R,
}

/// Stands for the rules in a user's data file, whatever its layout.
///
/// Their words reach the terminal in many ways, so any that could steer one is refused here.
fn fingerprint(text: &str) -> Result<u32, Vec<Diagnostic>> {
    let data = yaml::as_json(text)?;
    if let Some(word) = find_unprintable(&data["rules"]) {
        return Err(vec![
            Diagnostic::at("rules:", format!("{} has a control character in it", quote(word))).located(text),
        ]);
    }
    let rules = format!("{}{}", data["rules"], data["module"]["points"]);
    Ok(crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(rules.as_bytes()))
}

fn find_unprintable(data: &Value) -> Option<&str> {
    // A maze is one text of several lines.
    let is_unprintable = |text: &&str| text.split('\n').any(|line| printable(line) != line);
    match data {
        Value::String(text) => Some(text.as_str()).filter(is_unprintable),
        Value::Array(items) => items.iter().find_map(find_unprintable),
        Value::Object(fields) => fields
            .keys()
            .map(String::as_str)
            .find(is_unprintable)
            .or_else(|| fields.values().find_map(find_unprintable)),
        Value::Null | Value::Bool(_) | Value::Number(_) => None,
    }
}

/// The `module` section, if there is one, and the rules.
type Loaded = Result<(Option<ModuleInfo>, Arc<dyn AnyRulebook>), Vec<Diagnostic>>;

fn read_data<R: Talk>(data: &str) -> Loaded {
    let (file, mut faults) = yaml::parse::<DataFile<R>>(data);
    let Some(DataFile { module, rules, .. }) = file else { return Err(faults) };
    faults.extend(rules.validate().into_iter().map(|fault| fault.located(data)));
    if faults.is_empty() { Ok((module, Arc::new(rules))) } else { Err(faults) }
}

impl ModuleDef {
    pub fn load<R: Talk>(id: &str, data: &str, manual: &str) -> Result<Self, Vec<Diagnostic>> {
        let (info, rules) = read_data::<R>(data)?;
        let fault = |clue, cause| vec![Diagnostic::at(clue, cause).located(data)];
        let mut info = info.ok_or_else(|| fault("version:", "the module section is missing"))?;
        let is_custom = R::IS_USER_DEFINED;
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
        let fingerprint = is_custom.then(|| fingerprint(data)).transpose()?;
        Ok(Self { info: Arc::new(info), manual: manual.into(), fingerprint, rules, read_data: read_data::<R> })
    }

    /// The same module with a user's tables and page. A `module` section in `data` is not used.
    pub fn with_tables(&self, data: &str, manual: &str) -> Result<Self, Vec<Diagnostic>> {
        let (_, rules) = (self.read_data)(data)?;
        Ok(Self { manual: manual.into(), fingerprint: Some(fingerprint(data)?), rules, ..self.clone() })
    }

    /// Its tables may be a user's all the same.
    pub fn is_built_in(&self) -> bool {
        self.info.code != 0
    }

    /// As their own type, if it is of that kind.
    pub fn rules<R: Rulebook>(&self) -> Option<&R> {
        (self.rules.as_ref() as &dyn Any).downcast_ref()
    }

    pub fn deal(&self, context: &DealContext, rng: SeededRng) -> ModuleInstance {
        self.rules.clone().mount(self.info.clone(), context, rng)
    }

    /// [`Rulebook::seen`] as JSON. `None` if the module is of another kind.
    pub fn seen(&self, instance: &ModuleInstance) -> Option<Value> {
        self.rules.seen_json(instance)
    }

    /// [`Rulebook::answer`] from and to JSON.
    pub fn answer(&self, seen: &Value, bomb: KnownEdgework) -> Result<Value, AnswerError> {
        self.rules.answer_json(seen, bomb)
    }

    /// The commands that solve a newly dealt module.
    pub fn solution_commands(&self, instance: &ModuleInstance, bomb: KnownEdgework) -> Option<Vec<String>> {
        self.rules.solution_commands_for(instance, bomb)
    }

    #[cfg(test)]
    pub fn wrong_commands(
        &self,
        instance: &ModuleInstance,
        bomb: KnownEdgework,
        rng: &mut SeededRng,
    ) -> Option<Vec<String>> {
        self.rules.wrong_commands_for(instance, bomb, rng)
    }

    pub fn manual_figure(&self, name: &str) -> Option<Vec<Block>> {
        self.rules.blocks(name)
    }

    pub fn drawing(&self) -> Drawing {
        self.rules.drawing()
    }

    pub fn speaker(&self) -> &dyn Speaker {
        self.rules.speaker()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::modules::{button, keypad, shoddy_chess, wires};

    fn assert_refused<R: Talk>(id: &str, edits: &[(&str, &str, &str)]) {
        let data = std::fs::read_to_string(format!("{}/modules/{id}/module.yaml", env!("CARGO_MANIFEST_DIR"))).unwrap();
        for (good, bad, message) in edits {
            assert!(data.contains(good), "{good}");
            let fault = ModuleDef::load::<R>(id, &data.replacen(good, bad, 1), "").err().expect(bad);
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
                ("version: 1", "version: 2", "reads version 1, not '2'"),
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
