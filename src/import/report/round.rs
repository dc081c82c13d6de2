//! One round of a log, with a debrief for each of its Shoddy Chess games.

use itertools::Itertools;
use serde_json::{Value, json};

use super::files::labelled_item;
use crate::{
    bomb::Mode,
    debrief::Debrief,
    document::Block,
    game::GameSpec,
    import::log::{LoggedBomb, LoggedLimits, Placement, Results, Round, Rules},
    manual::Page,
    mission::Mission,
    module_api::Catalog,
    random::Seed,
    text::{capitalised, count, join},
    trainer::{Finding, GameAnalysis},
};

/// Lists names with their counts, as in `Wires ×3, Maze`.
fn tally(names: &[String]) -> String {
    let counts = names.iter().counts();
    let entry = |name: &String| if counts[name] > 1 { format!("{name} ×{}", counts[name]) } else { name.clone() };
    names.iter().unique().map(entry).join(", ")
}

/// Describes results, as in `exploded with 02:10 left, 2 of 3 strikes, 1 module solved`.
fn results_in_words(Results { ending, strikes, strike_limit, solved, clock }: Results, mode: Mode) -> String {
    let clock = clock.map_or(String::new(), |clock| {
        if mode == Mode::Zen { format!(" after {clock}") } else { format!(" with {clock} left") }
    });
    let strikes = match (strikes, strike_limit.filter(|_| mode.limits_strikes())) {
        (None, _) => "its own strikes are not logged".to_owned(),
        (Some(0), _) => "no strike".to_owned(),
        (Some(strikes), Some(limit)) => format!("{strikes} of {}", count(limit as usize, "strike")),
        (Some(strikes), None) => count(strikes as usize, "strike"),
    };
    let solved =
        solved.map_or("its own solves are not logged".to_owned(), |solved| count(solved, "module") + " solved");
    format!("{ending}{clock}, {strikes}, {solved}")
}

pub struct RoundReport {
    pub round: Round,
    pub analyses: Vec<GameAnalysis>,
}

impl RoundReport {
    pub fn new(round: Round, catalog: &Catalog) -> Self {
        let analyses = round.games.iter().enumerate().map(|(index, game)| {
            let swap = round.is_swapped(index, catalog);
            let mut analysis = GameAnalysis::of_annotated(
                catalog.rules::<Rules>().annotate_logged(game.number(swap), swap, &game.moves),
                &game.submitted,
            );
            let false_alarms = game.false_alarms.iter().map(|&stage| Finding {
                stage: Some(stage.min(analysis.annotated.stages.len())),
                text: format!("!!! was pressed at stage {stage}, while both kings lived."),
            });
            let alarms: Vec<_> = false_alarms
                .chain(game.alarm_was_missed.then(|| Finding::of_missed_alarm(&analysis.annotated)))
                .collect();
            analysis.findings.splice(0..0, alarms);
            analysis
        });
        Self { analyses: analyses.collect(), round }
    }

    pub fn blocks(&self, catalog: &Catalog) -> Vec<Block> {
        let round = &self.round;
        let mission = round.mission.as_ref().map_or(String::new(), |name| format!(": {name}"));
        let mode =
            if round.mode == Mode::Normal { String::new() } else { format!(" It was played in {} mode.", round.mode) };
        let mut blocks = vec![
            Block::heading(format!("Round {}{mission}", round.number)),
            Block::text(format!("{}.{mode}", capitalised(&results_in_words(round.results, round.mode)))),
        ];
        let name = |id: &str| round.module_name(id, catalog).to_owned();
        for (number, bomb) in (1..).zip(&round.bombs) {
            let limits = bomb.limits.map(|LoggedLimits { seconds, strikes }| {
                format!("{}:{:02}, {}, ", seconds / 60, seconds % 60, count(strikes as usize, "strike"))
            });
            let title = if round.bombs.len() > 1 { format!("Bomb {number}") } else { "Bomb".to_owned() };
            let names: Vec<_> = bomb.modules.iter().map(|module| name(&module.id)).collect();
            blocks.push(labelled_item(&title, limits.unwrap_or_default() + &count(names.len(), "module")));
            if round.bombs.len() > 1 {
                blocks.push(labelled_item("Result", results_in_words(bomb.results, round.mode)));
            }
            blocks.push(labelled_item("Edgework", edgework_line(bomb)));
            blocks.push(labelled_item("Modules", tally(&names)));
        }
        let strike_log = join(
            round.strike_log.iter().map(|strike| format!("{} at {}", name(&strike.module_id), strike.clock)),
            ", ",
        );
        blocks.extend((!strike_log.is_empty()).then(|| labelled_item("Struck", strike_log)));
        blocks.extend(
            round
                .rule_seed
                .map(|seed| labelled_item("Rule seed", format!("{seed}, so the manual's rules did not apply"))),
        );
        blocks.extend(
            round
                .is_truncated
                .then(|| Block::text("This round holds more than Zeitnot keeps, so some of it is left out.")),
        );
        blocks
    }

    /// Returns a one-line summary of the game at `index`.
    pub fn summary(&self, index: usize) -> String {
        let (annotated, game) = (&self.analyses[index].annotated, &self.round.games[index]);
        let number = game.number(annotated.seen.swap).map_or("not logged".to_owned(), |number| number.to_string());
        let swap = if annotated.seen.swap { " (swapped)" } else { "" };
        let (stages, boards) = (count(annotated.stages.len(), "stage"), count(game.submitted.len(), "board"));
        let state = if game.is_solved { "solved" } else { "not solved" };
        let remark = match game.moves.get(annotated.stages.len()) {
            Some(_) => " The log's next move cannot be made, so the game is followed no further.",
            None if annotated.uses_logged_movers => {
                " Today's rules do not give these moves, so the log's own movers are followed, and it cannot be drilled."
            }
            None => "",
        };
        format!("Number {number}{swap}, {stages}, {boards} submitted, {state}.{remark}")
    }

    /// Shows each wrong submission but the last beside the correct board.
    pub fn earlier_boards(&self, index: usize) -> Vec<Block> {
        let correct_board = self.analyses[index].annotated.end().board();
        let mut wrong: Vec<_> =
            (1..).zip(&self.round.games[index].submitted).filter(|&(_, &board)| board != correct_board).collect();
        wrong.pop();
        let pair = |(number, board): (u8, &Placement)| {
            let marked = board.differences(&correct_board);
            Block::Boards(vec![
                correct_board.diagram("The true board", marked),
                board.diagram(format!("Submission {number}"), marked),
            ])
        };
        wrong.into_iter().map(pair).collect()
    }

    /// Builds the debrief of the game at `index`. Its "Same bomb again" deals the log's bomb, or a default bomb if the
    /// log has none.
    pub fn debrief(&self, index: usize, catalog: &Catalog) -> Debrief {
        let default_mission = || Mission::usual(catalog, Mission::DEFAULT_SIZE);
        let mission =
            self.round.as_mission(catalog).map_or_else(|_| default_mission(), |mut file| file.missions.swap_remove(0));
        let page = Page { title: "From the log".to_owned(), blocks: vec![Block::text(self.summary(index))] };
        let (spec, won) = (GameSpec::Bomb(mission.plan(Seed::fresh())), Some(self.round.games[index].is_solved));
        let timeline = [self.earlier_boards(index), self.blocks(catalog)].concat();
        Debrief {
            spec,
            page,
            won,
            is_clean: false,
            analyses: vec![self.analyses[index].clone()],
            timeline,
            figures: None,
            misreadings: Vec::new(),
            team_games: Vec::new(),
            digit_games: Vec::new(),
            partner: None,
            exercise: None,
        }
    }

    /// Returns a JSON line for each bomb, and then a `solve --batch` case for each game.
    pub fn json(&self) -> Vec<Value> {
        let round = &self.round;
        let bombs = (1..).zip(&round.bombs).map(|(number, bomb): (usize, _)| {
            let mut edgework = json!(bomb.edgework);
            edgework["serial"] = json!(bomb.has_serial.then_some(bomb.edgework.serial));
            json!({
                "kind": "bomb", "round": round.number, "bomb": number, "mission": round.mission, "result": bomb.results.ending,
                "seconds": bomb.limits.map(|limits| limits.seconds), "strike_limit": bomb.limits.map(|limits| limits.strikes),
                "mode": round.mode, "strikes": bomb.results.strikes, "solved": bomb.results.solved, "edgework": edgework,
                "modules": bomb.modules.iter().map(|module| &module.id).collect::<Vec<_>>(),
            })
        });
        let games = self.analyses.iter().zip(&round.games).map(|(GameAnalysis { annotated, findings, .. }, game)| {
            json!({
                "kind": "game", "round": round.number, "module": "shoddy-chess",
                "seen": annotated.seen, "answer": annotated.answer(),
                "own_movers": annotated.uses_logged_movers, "submitted": game.submitted, "solved": game.is_solved,
                "mistakes": findings.iter().map(|finding| &finding.text).collect::<Vec<_>>(),
            })
        });
        bombs.chain(games).collect()
    }
}

fn edgework_line(bomb: &LoggedBomb) -> String {
    let line = bomb.edgework.to_string();
    let line = if bomb.has_serial {
        line
    } else {
        line.replace(&bomb.edgework.serial.to_string(), "the rest is not logged").replace("0B 0H // ", "")
    };
    if bomb.modded_widgets > 0 { format!("{line}, and {}", count(bomb.modded_widgets, "modded widget")) } else { line }
}
