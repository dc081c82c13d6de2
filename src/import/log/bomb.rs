//! One bomb as the log describes it.

use super::{
    entry::{Entry, Tag},
    limits::{clean_name, push_if_room},
    results::Results,
    tweaks::Notice,
};
use crate::{
    bomb::{Edgework, Holder, Indicator, Port, Widget},
    import::{adapt::Adapter, missing::MissingModule},
    mission::{
        Mission, Roster,
        roster::{Draw, RosterError},
    },
    module_api::Catalog,
    random::Seed,
    text::words,
};

/// The id of each solvable classic module, and the tag of its lines. Any other module goes by the class in its
/// `Selected` line.
const CLASSIC_TAGS: [(&str, &str); 11] = [
    ("Wires", "WireSetComponent"),
    ("BigButton", "ButtonComponent"),
    ("Keypad", "KeypadComponent"),
    ("Simon", "SimonComponent"),
    ("WhosOnFirst", "WhosOnFirstComponent"),
    ("Memory", "MemoryComponent"),
    ("Morse", "MorseCodeComponent"),
    ("Venn", "VennWireComponent"),
    ("WireSequence", "WireSequenceComponent"),
    ("Maze", "InvisibleWallsComponent"),
    ("Password", "PasswordComponent"),
];

#[derive(Clone, Copy)]
pub struct LoggedLimits {
    pub seconds: u64,
    pub strikes: u64,
}

pub struct LoggedModule {
    /// The id that the real game has for the module.
    pub id: String,
    /// The game's class for it, which is the tag of the line that says it is solved.
    pub(super) component: String,
}

impl LoggedModule {
    fn is_needy(&self) -> bool {
        self.component.contains("Needy")
    }
}

/// Why the bombs of a round cannot be played.
#[derive(Debug, thiserror::Error)]
pub enum ReplayError {
    #[error("the log does not say what was on the bomb")]
    NoBomb,
    #[error("the log stops before it lists the modules")]
    NoModules,
    #[error(transparent)]
    Roster(#[from] RosterError),
}

pub struct LoggedBomb {
    pub limits: Option<LoggedLimits>,
    front_only: bool,
    pub modules: Vec<LoggedModule>,
    /// The edgework, whose serial number is made up unless `has_serial` is true.
    pub edgework: Edgework,
    pub has_serial: bool,
    pub modded_widgets: usize,
    pub results: Results,
    /// The description that Tweaks gives of the bomb.
    pub(super) tweaks_info: Option<Notice>,
}

impl LoggedBomb {
    pub(super) fn new(game_seed: &str) -> Self {
        let edgework = Edgework::deal(0, &mut Seed(0).stream(game_seed, 0));
        Self {
            limits: None,
            front_only: false,
            modules: Vec::new(),
            edgework,
            has_serial: false,
            modded_widgets: 0,
            results: Results::default(),
            tweaks_info: None,
        }
    }

    pub(super) fn has_serial(&self, serial: &str) -> bool {
        serial.parse() == Ok(self.edgework.serial)
    }

    /// Returns whether Tweaks lists the module with this id and instance number on the bomb.
    pub(super) fn has_instance(&self, id: &str, instance: u64) -> bool {
        self.tweaks_info.as_ref().and_then(|info| info.ids.get(id)).is_some_and(|listed| listed.contains(&instance))
    }

    pub(super) fn module_name(&self, id: &str) -> Option<&str> {
        self.tweaks_info.as_ref()?.display_names.get(id).map(String::as_str).filter(|name| !name.is_empty())
    }

    pub(super) fn solvable(&self) -> usize {
        self.modules.iter().filter(|module| !module.is_needy()).count()
    }

    /// Reads one entry. Returns `None` if it is of no interest or is cut short.
    pub(super) fn read(&mut self, Entry { tag, text, .. }: Entry) -> Option<()> {
        let value = text.split_once(": ").map_or("", |(_, value)| value);
        match (tag, &words(value).collect::<Vec<_>>()[..]) {
            (Tag::BombGenerator, ["Time:", seconds, "NumStrikes:", strikes, "FrontFaceOnly:", front_only, ..]) => {
                self.limits = Some(LoggedLimits {
                    seconds: seconds.split('.').next()?.parse().ok()?,
                    strikes: strikes.parse().ok()?,
                });
                self.front_only = front_only.eq_ignore_ascii_case("true");
            }
            (Tag::BombGenerator, _) => {
                let (id, component) = text.strip_prefix("Selected ")?.split_once(" (")?;
                let class = component.rsplit(['(', '.']).next()?.trim_end_matches(')');
                let class = CLASSIC_TAGS.into_iter().find(|&(classic, _)| classic == id).map_or(class, |(_, tag)| tag);
                push_if_room(&mut self.modules, LoggedModule { id: clean_name(id), component: clean_name(class) });
            }
            (Tag::BatteryWidget, ["1"]) => self.edgework.add(Widget::Holder(Holder::OneD)),
            (Tag::BatteryWidget, ["2"]) => self.edgework.add(Widget::Holder(Holder::TwoAa)),
            (Tag::IndicatorWidget, [state @ ("lit" | "unlit"), label, ..]) => {
                self.edgework.add(Widget::Indicator(Indicator { label: label.parse().ok()?, lit: *state == "lit" }));
            }
            (Tag::PortWidget, ["0"]) => self.edgework.add(Widget::Plate(&[])),
            (Tag::PortWidget, names @ [_, ..]) if names.len() <= 6 => {
                self.edgework
                    .add(Widget::Plate(&names.iter().map(|name| Port::read(name).ok()).collect::<Option<Vec<_>>>()?));
            }
            (Tag::WidgetGenerator, ["ModWidget", ..]) => self.modded_widgets += 1,
            _ => {}
        }
        Some(())
    }

    pub(super) fn mission(&self, catalog: &Catalog, adapter: &mut Adapter) -> Result<Mission, ReplayError> {
        let mut pool = |module @ LoggedModule { id, .. }: &LoggedModule| match catalog.find_by_game_id(id) {
            Some(def) => adapter.pool(1, vec![def.clone()], &[], Draw::Independent),
            None => {
                let missing = if module.is_needy() { MissingModule::Needy } else { MissingModule::solvable(id) };
                adapter.warn_replaced(self.module_name(id).unwrap_or(id));
                adapter.pool(1, Vec::new(), &[missing], Draw::Independent)
            }
        };
        if self.modules.is_empty() {
            return Err(ReplayError::NoModules);
        }
        let default = Mission::of(Roster::new(self.modules.iter().map(&mut pool).collect())?);
        Ok(Mission {
            time: self.limits.map(|limits| adapter.time(limits.seconds)),
            strikes: self
                .limits
                .map_or(default.strikes, |limits| adapter.at_most(u8::MAX, limits.strikes.max(1), "strike")),
            front_only: self.front_only,
            edgework: Some(self.edgework.clone()),
            ..default
        })
    }
}
