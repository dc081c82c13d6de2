//! What a rule seed changes in the manual: some tables, and a note on every page.

use std::collections::BTreeMap;

use serde::Serialize;

use super::html;
use crate::{
    module_api::{Catalog, ModuleDef},
    random::RuleSeed,
    text::list,
};

/// Returns the name of a module's page in the address of the web manual.
pub(super) fn page_id(def: &ModuleDef) -> String {
    format!("module-{}", def.info.id)
}

/// Says whether the module follows the rule seed, unless that is the ordinary one.
pub(super) fn module_note(def: &ModuleDef) -> Option<String> {
    match def.rule_seed() {
        seed if seed.is_ordinary() => None,
        seed if def.follows_rule_seed() => Some(format!("These are the tables for rule seed {seed}.")),
        seed => Some(format!("Rule seed {seed} does not change this module in Zeitnot.")),
    }
}

/// Says which modules follow the rule seed, unless that is the ordinary one.
pub(super) fn general_note(catalog: &Catalog) -> Option<String> {
    let names = catalog.defs().filter(|def| def.follows_rule_seed()).map(|def| &def.info.name);
    let text = format!("Rule seed {} changes {}. It changes no other module.", catalog.rule_seed(), list(names, "and"));
    (!catalog.rule_seed().is_ordinary()).then_some(text)
}

/// All that a web manual needs to change to another rule seed. It takes no Markdown parser to make.
#[derive(Serialize)]
pub struct SeededManual {
    rule_seed: RuleSeed,
    /// The note for every page that is not a module's.
    note: Option<String>,
    pages: BTreeMap<String, SeededPage>,
}

#[derive(Serialize)]
struct SeededPage {
    note: Option<String>,
    /// The HTML of the page's figures in order, if they follow the seed. Every seed gives as many tables.
    figures: String,
}

impl SeededManual {
    pub fn new(catalog: &Catalog) -> Self {
        let page = |def: &ModuleDef| {
            let names = def.manual.lines().filter_map(|line| line.trim().strip_prefix("{{")?.strip_suffix("}}"));
            let figures =
                names.filter(|_| def.follows_rule_seed()).filter_map(|name| def.manual_figure(name)).flatten();
            let figures = html::blocks(&Vec::from_iter(figures)).into_string();
            (page_id(def), SeededPage { note: module_note(def), figures })
        };
        let mut pages = BTreeMap::new();
        pages.extend(catalog.defs().map(page));
        Self { rule_seed: catalog.rule_seed(), note: general_note(catalog), pages }
    }
}
