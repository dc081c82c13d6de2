//! Tries out a user's module before it is dealt to a player.
//!
//! A module's own checks find the mistakes that its author thought of. This finds the rest: it deals the module on
//! many seeds, asks the solver, and types the answer as a player would.

use std::time::Duration;

use crate::{
    bomb::{Bomb, CommandError, Role, Slot, TimeLimit},
    commands::StepRunner,
    mission::{Mission, Plan, Roster},
    module_api::{AnswerError, Catalog, KnownEdgework, ModuleDef},
    random::Seed,
    text::quote,
};

const SEEDS: u64 = 300;
/// The module under test comes first on its bomb.
const TESTED: Slot = Slot(0);
/// The most modules that a boss is given to follow.
const MAX_FOLLOWED: u64 = 12;

#[derive(Debug, thiserror::Error)]
#[error("these rules deal a module that cannot be played: with seed {}, {cause}", .seed.0)]
pub struct PlaytestError {
    seed: Seed,
    cause: Failure,
}

#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error("the expert finds no answer: {0}")]
    NoAnswer(#[from] AnswerError),
    #[error("the answer {} is refused: {error}", quote(.command))]
    Refused { command: String, error: CommandError },
    #[error("the answer {} gives a strike. {}", quote(.commands), .cause.trim_end_matches('.'))]
    Strike { commands: String, cause: String },
    #[error("the answer {} does not solve it", quote(.0))]
    Unsolved(String),
}

/// Returns the first seed on which the expert's answer does not handle the module cleanly.
pub fn playtest(def: &ModuleDef, catalog: &Catalog) -> Result<(), PlaytestError> {
    let filler = catalog.originals().find(|def| def.info.role == Role::Regular).expect("there are built-in modules");
    (0..SEEDS).map(Seed).try_for_each(|seed| {
        let followed = if def.info.role == Role::Boss { 2 + seed.0 % (MAX_FOLLOWED - 1) } else { 0 };
        let modules = [def.clone()].into_iter().chain((0..followed).map(|_| filler.clone()));
        let mission = Mission { time: Some(TimeLimit::MAX), ..Mission::of(Roster::listed(modules)) };
        play(&mission.plan(seed)).map_err(|cause| PlaytestError { seed, cause })
    })
}

fn play(plan: &Plan) -> Result<(), Failure> {
    let mut bomb = ready_bomb(plan, plan.modules.len() - 1)?;
    let deadline = countdown(&bomb).map(|left| bomb.now() + left);
    let commands = answer(plan, &mut bomb, TESTED)?.join(", ");
    // A needy module may be judged only when its countdown ends.
    deadline.into_iter().for_each(|deadline| bomb.advance_to(deadline));

    let tested = bomb.module(TESTED);
    match bomb.strikes() {
        [strike, ..] => Err(Failure::Strike { commands, cause: strike.cause.clone() }),
        [] if tested.info.role.is_solvable() && !tested.module.is_solved() => Err(Failure::Unsolved(commands)),
        [] => Ok(()),
    }
}

/// Returns the bomb at the moment when the tested module wants its answer: after at most `solves` other modules, and
/// with a needy module awake.
fn ready_bomb(plan: &Plan, solves: usize) -> Result<Bomb, Failure> {
    let mut bomb = plan.build();
    for slot in 1..=solves {
        answer(plan, &mut bomb, Slot(slot))?;
        // A boss whose game has ended early strikes at the next solve, so its answer was due before that one.
        if !bomb.strikes().is_empty() {
            return ready_bomb(plan, slot - 1);
        }
    }
    if let Some((wakeup, _)) = bomb.next_wakeup().filter(|_| plan.modules[TESTED.0].info.role == Role::Needy) {
        bomb.advance_to(wakeup);
    }
    Ok(bomb)
}

fn countdown(bomb: &Bomb) -> Option<Duration> {
    bomb.module(TESTED).module.countdown(&bomb.state())
}

/// Types the expert's answer into a module, up to the first strike, and returns the commands that were typed.
fn answer(plan: &Plan, bomb: &mut Bomb, slot: Slot) -> Result<Vec<String>, Failure> {
    let (def, instance) = (&plan.modules[slot.0], bomb.module(slot));
    let edgework = KnownEdgework::of(bomb.edgework());
    let Some(commands) = def.solution_commands(instance, edgework) else {
        def.answer(&def.seen(instance).unwrap_or_default(), edgework)?;
        return Ok(Vec::new());
    };
    let mut typed = Vec::new();
    for command in commands {
        bomb.settle();
        let refused = |error| Failure::Refused { command: command.clone(), error };
        let mut runner = StepRunner::parse(slot, &command, bomb).map_err(refused)?;
        while let Some(then) = runner.run(bomb) {
            bomb.advance_to(then);
        }
        typed.push(command);
        if runner.has_struck() {
            break;
        }
    }
    Ok(typed)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn with_tables(id: &str, rules: &str) -> Result<(), Failure> {
        let catalog = Catalog::built_in();
        let def = catalog.read_module(id, &format!("version: 1\nrules: {rules}"), None).unwrap();
        playtest(&def, &catalog).map_err(|error| error.cause)
    }

    #[test]
    fn every_built_in_module_passes() {
        let catalog = Catalog::built_in();
        for def in catalog.defs() {
            playtest(def, &catalog).unwrap_or_else(|error| panic!("{}: {error}", def.info.id));
        }
    }

    #[test]
    fn an_answer_that_strikes_is_found() {
        let questions = r#"{questions: [{text: GO, weight: 9, answer: "yes"}, {text: go, weight: 1, answer: "no"}]}"#;
        assert!(matches!(with_tables("venting-gas", questions), Err(Failure::Strike { .. })));
    }

    #[test]
    fn an_answer_that_cannot_be_typed_is_found() {
        assert!(with_tables("capacitor-discharge", "{seconds: 60, recovery: 1}").is_ok());
        let refused = with_tables("capacitor-discharge", "{seconds: 61, recovery: 1}");
        assert!(matches!(refused, Err(Failure::Refused { command, .. }) if command == "hold 61"));
    }
}
