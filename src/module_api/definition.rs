//! One kind of module: its data file, parsed and validated, and its rules behind one type.

use std::{any::Any, sync::Arc, time::Duration};

use serde::Deserialize;
use serde_json::Value;

use super::{
    erased::{AnyRulebook, IS_EXPERT_PAGE},
    face,
    known_edgework::{AnswerError, KnownEdgework},
    rulebook::{Appendix, RuleErrors, Rulebook},
    speaker::Speaker,
};
use crate::{
    bomb::{Bomb, DealContext, Edgework, Limits, Mode, ModuleInfo, ModuleInstance, Role, Slot, TimeLimit},
    document::{Block, drawing::Drawing},
    language::Vocabulary,
    random::{RuleSeed, Seed, SeededRng},
    text::{Diagnostic, printable, quote, yaml},
};

pub const MAX_ID_BYTES: usize = 40;

/// Returns whether `id` can name a module and its folder.
pub fn is_valid_id(id: &str) -> bool {
    id.len() <= MAX_ID_BYTES && id.bytes().all(|byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'-'))
}

/// Returns whether DMG text could name a module by `id`.
fn is_valid_game_id(id: &str) -> bool {
    !id.trim().is_empty() && printable(id) == id && !id.contains(['"', '\'', ',', '+'])
}

/// One kind of module. It is cheap to clone.
#[derive(Clone)]
pub struct ModuleDef {
    pub info: Arc<ModuleInfo>,
    /// The manual page as Markdown, with `{{name}}` where a [`Self::manual_figure`] goes.
    pub manual: Arc<str>,
    pub vocabulary: Arc<Vocabulary>,
    /// A checksum of the rules, if a user wrote them. Bomb codes carry it.
    pub fingerprint: Option<u32>,
    /// Whether it takes the place of a boss of the real game, so that its solve gives Zeitnot's boss no stage.
    pub stands_in_for_boss: bool,
    rule_seed: RuleSeed,
    rules: Arc<dyn AnyRulebook>,
    /// The rules as the data file has them, whatever the rule seed.
    ordinary_rules: Arc<dyn AnyRulebook>,
    parse_data: fn(&str) -> Result<ParsedData, Vec<Diagnostic>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a module, with version, module and rules")]
struct DataFile<R> {
    #[serde(rename = "version")]
    _version: yaml::Version<1>,
    module: Option<ModuleInfo>,
    vocabulary: Option<Vocabulary>,
    rules: R,
}

struct ParsedData {
    info: Option<ModuleInfo>,
    vocabulary: Option<Vocabulary>,
    rules: Arc<dyn AnyRulebook>,
}

fn parse_data<R: Rulebook>(data: &str) -> Result<ParsedData, Vec<Diagnostic>> {
    if IS_EXPERT_PAGE {
        let DataFile::<R> { module, vocabulary, rules, .. } =
            yaml::from_json(&yaml::as_json(data)?).expect("it is valid");
        return Ok(ParsedData { info: module, vocabulary, rules: Arc::new(rules) });
    }
    let yaml::Parsed { value, errors: mut diagnostics, text } = yaml::read::<DataFile<R>>(data);
    let Some(DataFile { module, vocabulary, rules, .. }) = value else { return Err(diagnostics) };
    let mut errors = RuleErrors::default();
    rules.validate(&mut errors);
    diagnostics.extend(yaml::locate_all(errors.0, &text));
    if diagnostics.is_empty() {
        Ok(ParsedData { info: module, vocabulary, rules: Arc::new(rules) })
    } else {
        Err(diagnostics)
    }
}

fn error_at(data: &str, key: &str, message: impl ToString) -> Vec<Diagnostic> {
    vec![Diagnostic::at_key(key, message).located(data)]
}

/// Returns a checksum of the rules in a user's data file, which comments and formatting do not change.
///
/// Text from the rules reaches the terminal in many ways, so control characters are refused here.
fn fingerprint(data: &str) -> Result<u32, Vec<Diagnostic>> {
    let json = yaml::as_json(data)?;
    if let Some(text) = find_unprintable(&json["rules"]) {
        return Err(error_at(data, "rules", format!("{} has a control character in it", quote(text))));
    }
    let rules = format!("{}{}", json["rules"], json["module"]["points"]);
    Ok(crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(rules.as_bytes()))
}

fn find_unprintable(json: &Value) -> Option<&str> {
    // Line breaks are allowed, because a maze is one string of several lines.
    let is_unprintable = |text: &&str| text.split('\n').any(|line| printable(line) != line);
    match json {
        Value::String(text) => Some(text.as_str()).filter(is_unprintable),
        Value::Array(items) => items.iter().find_map(find_unprintable),
        Value::Object(fields) => {
            let key = fields.keys().map(String::as_str).find(is_unprintable);
            key.or_else(|| fields.values().find_map(find_unprintable))
        }
        Value::Null | Value::Bool(_) | Value::Number(_) => None,
    }
}

impl ModuleDef {
    /// Loads a module from the text of its `module.yaml` and its `manual.md`.
    pub fn load<R: Rulebook>(id: &str, data: &str, manual: &str) -> Result<Self, Vec<Diagnostic>> {
        let ParsedData { info, vocabulary, rules } = parse_data::<R>(data)?;
        let mut info = info.ok_or_else(|| error_at(data, "version", "the module section is missing"))?;
        if info.id != id || !is_valid_id(id) {
            let message =
                format!("the id must be the folder's name: up to {MAX_ID_BYTES} lowercase letters, digits and dashes");
            return Err(error_at(data, "module.id", message));
        }
        if R::IS_USER_DEFINED {
            if info.role != Role::Regular || info.code != 0 {
                return Err(error_at(data, "module", "a user's module has the role regular, and no code"));
            }
            if !info.name.contains(|c: char| !c.is_whitespace() && !c.is_control()) {
                return Err(error_at(data, "module.name", "the module needs a name"));
            }
            if info.game_id.as_deref().is_some_and(|id| !is_valid_game_id(id)) {
                let message = "an id of the real game is printable text without quotes, commas or plus signs";
                return Err(error_at(data, "module.game_id", message));
            }
            let texts = [&mut info.name, &mut info.handling].into_iter().chain(&mut info.first_of_all);
            texts.chain(&mut info.shortcuts).chain(&mut info.commands).for_each(|text| *text = printable(text));
            if info.commands.is_empty() {
                info.commands.push("press KEY".to_owned());
            }
        }
        let vocabulary = Arc::new(vocabulary.unwrap_or_default().with_names(&info.id, &info.name));
        let fingerprint = R::IS_USER_DEFINED.then(|| fingerprint(data)).transpose()?;
        Ok(Self {
            info: Arc::new(info),
            manual: manual.into(),
            vocabulary,
            fingerprint,
            stands_in_for_boss: false,
            rule_seed: RuleSeed::ORDINARY,
            ordinary_rules: rules.clone(),
            rules,
            parse_data: parse_data::<R>,
        })
    }

    /// Returns the same module with a user's tables and page.
    ///
    /// In `data`, a `module` section is ignored and a vocabulary adds words.
    pub fn with_tables(&self, data: &str, manual: &str) -> Result<Self, Vec<Diagnostic>> {
        let ParsedData { vocabulary, rules, .. } = (self.parse_data)(data)?;
        let vocabulary = Arc::new(Vocabulary::clone(&self.vocabulary).extended(vocabulary.unwrap_or_default()));
        let (fingerprint, ordinary_rules) = (Some(fingerprint(data)?), rules.clone());
        Ok(Self { vocabulary, manual: manual.into(), fingerprint, rules, ordinary_rules, ..self.clone() })
    }

    /// Returns the same module under another rule seed.
    pub fn with_rule_seed(&self, rule_seed: RuleSeed) -> Self {
        let changes_tables = self.follows_rule_seed() && !rule_seed.is_ordinary();
        let seeded = changes_tables.then(|| self.ordinary_rules.seeded(rule_seed)).flatten();
        Self { rule_seed, rules: seeded.unwrap_or_else(|| self.ordinary_rules.clone()), ..self.clone() }
    }

    pub fn rule_seed(&self) -> RuleSeed {
        self.rule_seed
    }

    /// Returns whether a rule seed changes the tables. It never changes those that a user wrote.
    pub fn follows_rule_seed(&self) -> bool {
        self.fingerprint.is_none() && self.ordinary_rules.follows_rule_seed()
    }

    /// Returns whether the module ships with Zeitnot, even if a user has replaced its tables.
    pub fn is_built_in(&self) -> bool {
        self.info.code != 0
    }

    /// Returns the rules as their own type, or `None` if this is another kind of module.
    pub fn rules<R: Rulebook>(&self) -> Option<&R> {
        (self.rules.as_ref() as &dyn Any).downcast_ref()
    }

    pub fn deal(&self, context: &DealContext, rng: SeededRng) -> ModuleInstance {
        ModuleInstance { info: self.info_on_bomb(), module: self.rules.clone().deal_boxed(context, rng) }
    }

    /// Returns what a bomb knows of the module. The name of a boss's stand-in tells the player that it gives no stage.
    pub fn info_on_bomb(&self) -> Arc<ModuleInfo> {
        if !self.stands_in_for_boss {
            return self.info.clone();
        }
        let name = format!("{} (no stage)", self.info.name);
        Arc::new(ModuleInfo { name, is_ignored_by_bosses: true, ..ModuleInfo::clone(&self.info) })
    }

    /// Returns [`Rulebook::seen`] as JSON, or `None` if `instance` is another kind of module.
    pub fn seen(&self, instance: &ModuleInstance) -> Option<Value> {
        self.rules.seen_json(instance)
    }

    /// Runs [`Rulebook::answer`] on JSON.
    pub fn answer(&self, seen: &Value, edgework: KnownEdgework) -> Result<Value, AnswerError> {
        self.rules.answer_json(seen, edgework)
    }

    /// Returns the commands that solve a newly dealt module.
    pub fn solution_commands(&self, instance: &ModuleInstance, edgework: KnownEdgework) -> Option<Vec<String>> {
        self.rules.solve(instance, edgework)
    }

    pub fn manual_figure(&self, name: &str) -> Option<Vec<Block>> {
        self.rules.figure(name)
    }

    pub fn appendix(&self) -> Option<Appendix> {
        self.rules.appendix_page()
    }

    pub fn speaker(&self) -> &dyn Speaker {
        self.rules.as_ref()
    }

    /// Draws the face of a sample module for the manual.
    pub fn drawing(&self) -> Drawing {
        let bomb = self.sample_bomb();
        let instance = bomb.module(Slot(0));
        let layout = self.rules.layout(instance).expect("these rules dealt the module");
        face::draw(&layout, instance.module.as_ref(), &bomb.state())
    }

    /// Returns a bomb with only this module, a little way into a game, so that lamps are lit and needy modules awake.
    fn sample_bomb(&self) -> Bomb {
        const ELAPSED: Duration = Duration::from_millis(22_700);
        let mut rng = Seed(3).stream("sample", 0);
        let edgework = Edgework::deal(5, &mut rng);
        // A boss has no puzzle unless it is told of other modules to follow.
        let regular = Arc::new(ModuleInfo { role: Role::Regular, ..ModuleInfo::clone(&self.info) });
        let others = vec![regular; if self.info.role == Role::Boss { 2 } else { 0 }];
        let instance = self.deal(&DealContext::new(&edgework, &others), rng);
        let time = TimeLimit::from_seconds(300).expect("five minutes is a valid limit");
        let mut bomb = Bomb::new(edgework, Limits { time, strikes: 3, mode: Mode::Normal }, vec![instance]);
        bomb.advance_to(ELAPSED);
        bomb
    }
}
