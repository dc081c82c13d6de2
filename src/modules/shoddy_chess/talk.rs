//! The number, a square for each stage, and at last the board.

use super::{NotedGame, Rules, Seen, ShoddyChess, SolveError, SquareCall, dictation};
use crate::{
    bomb::BombState,
    chess::{File, color_name},
    module_api::talk::*,
    text::join,
};

const BOARD: &str = "board";
const UNREAD: &str = "?";

impl Talk for Rules {
    /// So that the report of a stage has that stage's number.
    const FIRST_REPORT: usize = 0;

    /// Once the board is called for, the defuser has nothing new to read.
    fn in_view(module: &ShoddyChess, state: &BombState) -> Option<Seen> {
        let mut seen = module.played();
        seen.coordinates.0.truncate(module.stage_shown(state.now));
        (!module.is_board_called()).then_some(seen)
    }

    fn describe(seen: &Seen) -> String {
        match seen.coordinates.0.last() {
            Some(square) => format!("stage {}: {square}", seen.coordinates.0.len()),
            None if seen.swap => format!("the number is {}, and there is a chess module on the bomb", seen.number),
            None => format!("the number is {}", seen.number),
        }
    }

    fn describe_rest(module: &ShoddyChess, state: &BombState) -> String {
        module.describe_board(state.now)
    }

    fn form(&self, heard: usize) -> Option<Vec<Field>> {
        if heard == 0 {
            let swap =
                Field::new("Chess or Lousy Chess on the bomb", ["swap"]).also(["chess module"]).shown_as(["yes"]);
            return Some(vec![Field::new("Number", 0..=9).times(2..=2), swap.also(["yes"]).times(0..=1)]);
        }
        let letters = File::ALL.map(|file| file.to_string()).into_iter().chain([UNREAD, BOARD].map(str::to_owned));
        let spoken =
            ["alpha", "bravo", "charlie", "delta", "echo", "foxtrot", "golf", "hotel", "missed", "board is open"];
        let square = Field::new(format!("Square of stage {heard}"), letters).also(spoken);
        (heard <= super::noted::MAX_STAGES).then(|| vec![square, Field::new("Its digit", 1..=8).times(0..=1)])
    }

    fn advise(&self, told: &[Report], _: KnownEdgework) -> Result<Advice, AnswerError> {
        let is_board_open = told[told.len() - 1].0[0] == [BOARD];
        let heard = NotedGame::from_reports(told)?;
        let possible = self.possible_games(&heard).map_err(|unsolved| self.doubt(&heard, &unsolved))?;
        let answer = self.follow(&possible.example).map_err(AnswerError::because)?;
        if !is_board_open && answer.dead_king.is_none() {
            return Ok(Advice::new(acknowledge(&heard), []));
        }
        let doubts = possible.doubts().map_or(String::new(), |doubts| format!(" I am guessing at {doubts}."));
        let order = dictation::order(&answer);
        let dictation = join(order.iter().map(|(square, piece)| format!("{piece} on {square}")), ", ");
        let rebuild = format!("Place {dictation}. Then press a king.{doubts}");
        let commands = self.solution_commands(&possible.example, &answer);
        Ok(match answer.dead_king.filter(|_| !is_board_open) {
            Some(color) => {
                Advice::new(format!("The {} king has fallen. Press !!! now! {rebuild}", color_name(color)), commands)
            }
            None => Advice::new(rebuild, commands.into_iter().filter(|command| command != "!!!")),
        })
    }
}

fn acknowledge(heard: &NotedGame) -> String {
    const NEXT: &str = "Read me each square, and say when the board opens.";
    match heard.coordinates.len() {
        0 if heard.swap => format!("Got it, swapped. {NEXT}"),
        0 => format!("Got it. If the bomb carries Chess or Lousy Chess, say: fix {} swap. {NEXT}", heard.number),
        stage => format!("Stage {stage} is noted. Go on."),
    }
}

impl Rules {
    fn doubt(&self, heard: &NotedGame, unsolved: &SolveError) -> AnswerError {
        let repairs = if matches!(unsolved, SolveError::Impossible(_)) { self.repairs(heard, 0) } else { Vec::new() };
        let guesses = join(repairs.iter().take(3), "; or ");
        AnswerError::because(if guesses.is_empty() {
            unsolved.to_string()
        } else {
            format!("{unsolved}. Perhaps {guesses}")
        })
    }
}

impl NotedGame {
    /// What the bot expert has written down.
    pub fn from_reports(told: &[Report]) -> Result<Self, AnswerError> {
        let (first, stages) = told.split_first().ok_or_else(|| AnswerError::because("I still need the number"))?;
        let calls = stages.iter().map(|report| report.0.concat().concat()).filter(|call| call != BOARD);
        Ok(Self {
            number: first.0[0].concat().parse().map_err(AnswerError::because)?,
            swap: !first.0[1].is_empty(),
            coordinates: calls
                .map(|call| call.parse::<SquareCall>())
                .collect::<Result<_, _>>()
                .map_err(AnswerError::because)?,
        })
    }
}
