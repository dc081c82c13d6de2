//! One bomb as the log tells of it.

use super::{push, short};
use crate::{
    bomb::{Edgework, Holder, Indicator, Port, Widget},
    import::adapt::Adapter,
    mission::{Mission, Roster, roster::Draw},
    module_api::Catalog,
    random::Seed,
    text::words,
};

pub struct LoggedBomb {
    /// The seconds and the strike limit.
    pub limits: Option<(u64, u64)>,
    front_only: bool,
    /// Each id, and whether it is needy.
    pub modules: Vec<(String, bool)>,
    /// Its serial number is made up, unless the log has one.
    pub edgework: Edgework,
    pub has_serial: bool,
    pub modded_widgets: usize,
}

impl LoggedBomb {
    pub(super) fn new(game_seed: &str) -> Self {
        let edgework = Edgework::deal(0, &mut Seed(0).stream(game_seed, 0));
        Self { limits: None, front_only: false, modules: Vec::new(), edgework, has_serial: false, modded_widgets: 0 }
    }

    /// `None` for a line that is of no interest, or cut short.
    pub(super) fn read(&mut self, tag: &str, text: &str) -> Option<()> {
        let value = text.split_once(": ").map_or("", |(_, value)| value);
        match (tag, &words(value).collect::<Vec<_>>()[..]) {
            ("BombGenerator", ["Time:", seconds, "NumStrikes:", strikes, "FrontFaceOnly:", front_only, ..]) => {
                self.limits = Some((seconds.split('.').next()?.parse().ok()?, strikes.parse().ok()?));
                self.front_only = front_only.eq_ignore_ascii_case("true");
            }
            ("BombGenerator", _) => {
                let (id, component) = text.strip_prefix("Selected ")?.split_once(" (")?;
                push(&mut self.modules, Some((short(id), component.rsplit('(').next()?.contains("Needy"))));
            }
            ("BatteryWidget", ["1"]) => self.edgework.add(Widget::Holder(Holder::OneD)),
            ("BatteryWidget", ["2"]) => self.edgework.add(Widget::Holder(Holder::TwoAa)),
            ("IndicatorWidget", [state @ ("lit" | "unlit"), label, ..]) => {
                self.edgework.add(Widget::Indicator(Indicator { label: label.parse().ok()?, lit: *state == "lit" }));
            }
            ("PortWidget", ["0"]) => self.edgework.add(Widget::Plate(&[])),
            ("PortWidget", names @ [_, ..]) if names.len() <= 6 => {
                self.edgework
                    .add(Widget::Plate(&names.iter().map(|name| Port::read(name).ok()).collect::<Option<Vec<_>>>()?));
            }
            ("WidgetGenerator", ["ModWidget", ..]) => self.modded_widgets += 1,
            _ => {}
        }
        Some(())
    }

    pub(super) fn mission(&self, catalog: &Catalog, adapter: &mut Adapter) -> Result<Mission, String> {
        let mut pool = |(id, is_needy): &(String, bool)| match catalog.find_by_game_id(id) {
            Some(def) => adapter.pool(1, vec![def.clone()], &[], Draw::Independent),
            None => {
                adapter.replace(id);
                adapter.pool(1, Vec::new(), &[*is_needy], Draw::Independent)
            }
        };
        if self.modules.is_empty() {
            return Err("the log stops before it lists the modules".to_owned());
        }
        let usual =
            Mission::of(Roster::new(self.modules.iter().map(&mut pool).collect()).map_err(|error| error.to_string())?);
        Ok(Mission {
            time: self.limits.map(|(seconds, _)| adapter.time(seconds)),
            strikes: self
                .limits
                .map_or(usual.strikes, |(_, strikes)| adapter.at_most(u8::MAX, strikes.max(1), "strike")),
            front_only: self.front_only,
            edgework: Some(self.edgework.clone()),
            ..usual
        })
    }
}
