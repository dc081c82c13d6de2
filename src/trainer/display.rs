//! What the module's display shows, for a front end that repeats it beside the scratchpad.

use super::Trainer;
use crate::{
    bomb::{Bomb, Module, Slot},
    modules::shoddy_chess::{ShoddyChess, View},
};

/// The stage that the module shows. Stage 0 is its number.
#[derive(Debug, PartialEq)]
pub struct ShownStage {
    pub stage: usize,
    pub text: String,
    /// Whether the scratchpad has an entry for this stage, right or wrong.
    pub is_noted: bool,
}

impl Trainer {
    /// Returns the stage on the module that the scratchpad follows, or `None` once that has gone on to its board.
    pub fn shown_stage(&self, bomb: &Bomb) -> Option<ShownStage> {
        let sheet = self.pad.sheet();
        let modules = bomb.modules().filter_map(|(_, instance)| instance.downcast::<ShoddyChess>());
        let unsolved = modules.filter(|module| !module.is_solved());
        let module = unsolved.min_by_key(|module| Some(module.played().number) != sheet.number)?;
        let View::Stages { display, replay: false, .. } = module.view(bomb.now()) else { return None };
        let stage = module.stage_shown(bomb.now());
        let is_noted = if stage == 0 { sheet.number.is_some() } else { sheet.notes.len() >= stage };
        Some(ShownStage { stage, text: display, is_noted })
    }

    /// Whether the module in `slot` is the trainer's, and shows its stages and not its board.
    pub fn shows_stages(bomb: &Bomb, slot: Slot) -> bool {
        let module = bomb.module(slot).downcast::<ShoddyChess>();
        module.is_some_and(|module| matches!(module.view(bomb.now()), View::Stages { .. }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        module_api::Catalog,
        testing::{cut_right_wire, plan},
    };

    #[test]
    fn the_shown_stage_follows_the_module_and_knows_what_is_noted() {
        let plan = plan("shoddy-chess,wires*4", 3);
        let (mut bomb, mut trainer) = (plan.build(), Trainer::new(None, &Catalog::built_in()));
        let shown = |stage, text: &str, is_noted| Some(ShownStage { stage, text: text.to_owned(), is_noted });
        assert_eq!(trainer.shown_stage(&bomb), shown(0, "81", false));
        trainer.apply(trainer.parse("81").unwrap(), &mut bomb);
        assert_eq!(trainer.shown_stage(&bomb), shown(0, "81", true));

        cut_right_wire(&plan, &mut bomb, 1);
        bomb.settle();
        assert_eq!(trainer.shown_stage(&bomb), shown(1, "g3", false));
        (2..=4).for_each(|slot| cut_right_wire(&plan, &mut bomb, slot));
        bomb.settle();
        assert_eq!((trainer.shown_stage(&bomb), Trainer::shows_stages(&bomb, Slot(0))), (None, false));
    }
}
