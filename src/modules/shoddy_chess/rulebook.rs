//! Deals the module, and lets the bots talk about it: first the number, then a square for each stage, then the board.

use super::{
    dictation, figures,
    noted::{Coordinates, MAX_STAGES, NotedGame, Seen, SquareCall},
    orders,
    possible_games::SolveError,
    queues::StartNumber,
    rules::{Answer, Rules},
    state::ShoddyChess,
};
use crate::{
    chess::{File, Rank, Square, color_name},
    module_api::{Appendix, Misreadable, prelude::*},
};

#[derive(Clone, Copy)]
pub enum Report {
    Number { number: StartNumber, swap: bool },
    Stage(SquareCall),
    BoardIsOpen,
}

impl NotedGame {
    /// Returns what the bot expert has written down, or `None` if it has not heard the number.
    pub fn from_reports(reports: &[Report]) -> Option<Self> {
        let &Report::Number { number, swap } = reports.first()? else { return None };
        let calls =
            reports.iter().filter_map(|&report| if let Report::Stage(call) = report { Some(call) } else { None });
        Some(Self { number, swap, coordinates: calls.collect() })
    }
}

impl Rules {
    /// Plays up to `stages` random moves. Returns `None` in the rare game in which a side is left without a move.
    fn try_deal(&self, swap: bool, stages: usize, rng: &mut SeededRng) -> Option<Seen> {
        let number = StartNumber::deal(rng);
        let mut game = self.start(number, swap);
        let mut squares = Vec::new();
        while squares.len() < stages && game.dead_king().is_none() {
            let turn = game.turn()?;
            let mv = game.choose(&turn, rng);
            game.play(&turn, mv);
            squares.push(mv.to);
        }
        Some(Seen { number, swap, coordinates: Coordinates(squares) })
    }

    /// Returns a game that fits `noted`, with its answer and whatever is uncertain about that.
    fn best_guess(&self, noted: &NotedGame) -> Result<(Seen, Answer, Option<String>), AnswerError> {
        // Most lists are whole and right, and need no search.
        if let Some(squares) = noted.coordinates.iter().map(|call| call.0).collect()
            && let seen = (Seen { number: noted.number, swap: noted.swap, coordinates: Coordinates(squares) })
            && let Ok(answer) = self.follow(&seen)
        {
            return Ok((seen, answer, None));
        }
        let possible = self.possible_games(noted).map_err(|error| self.explain_error(noted, &error))?;
        let answer = self.follow(&possible.example).map_err(AnswerError::impossible)?;
        Ok((possible.example.clone(), answer, possible.doubts()))
    }

    /// Explains why `noted` cannot be solved, with the likeliest corrections.
    fn explain_error(&self, noted: &NotedGame, error: &SolveError) -> AnswerError {
        let repairs = if matches!(error, SolveError::Impossible(_)) { self.repairs(noted, 0) } else { Vec::new() };
        if repairs.is_empty() {
            return AnswerError::impossible(error);
        }
        AnswerError::impossible(format!("{error}. Perhaps {}", join(repairs.iter().take(3), "; or ")))
    }
}

impl Rulebook for Rules {
    type Puzzle = ShoddyChess;
    type Seen = Seen;
    type Answer = Answer;
    type Report = Report;

    const MAX_REPORTS: usize = MAX_STAGES + 1;
    /// The number is report 0, so that the report of each stage has that stage's number.
    const FIRST_REPORT_NUMBER: usize = 0;

    fn deal(self: Arc<Self>, context: &DealContext, mut rng: SeededRng) -> ShoddyChess {
        let swap = self.swapped_by.iter().any(|id| context.carries(id));
        let counted = context.counted_modules();
        let seen = (0..1000).find_map(|_| self.try_deal(swap, counted.saturating_sub(1), &mut rng));
        let seen = seen.expect("hardly any game leaves a side without a move");
        let answer = self.follow(&seen).expect("the expert can follow a dealt game");
        ShoddyChess::new(seen, answer, counted)
    }

    fn seen(module: &ShoddyChess) -> Seen {
        module.seen.clone()
    }

    fn answer(&self, seen: &Seen, _: KnownEdgework) -> Result<Answer, AnswerError> {
        self.follow(seen).map_err(AnswerError::impossible)
    }

    fn solution_commands(answer: &Answer) -> Vec<String> {
        answer.dead_king.map(|_| "!!!".to_owned()).into_iter().chain(board_commands(answer)).collect()
    }

    fn manual_figure(&self, name: &str) -> Option<Vec<Block>> {
        figures::figure(self, name)
    }

    fn appendix(&self) -> Option<Appendix> {
        Some(Appendix { id: "tracking-sheet", title: "Tracking sheet", blocks: figures::tracking_sheet(self) })
    }

    fn tell(module: &ShoddyChess, state: &BombState) -> String {
        let (Seen { number, swap, coordinates }, stage) = (&module.seen, module.stage_shown(state.now));
        match stage.checked_sub(1) {
            _ if module.is_board_called() => module.describe_board(state.now),
            Some(index) => format!("stage {stage}: {}", coordinates.0[index]),
            None if *swap => format!("the number is {number}, and there is a chess module on the bomb"),
            None => format!("the number is {number}"),
        }
    }

    fn form(&self, index: usize) -> Form<Report> {
        if index == 0 { number_form() } else { stage_form(index) }
    }

    fn order_form(&self, _: &ShoddyChess) -> Form<Vec<String>> {
        orders::form()
    }

    fn misreadable(module: &ShoddyChess, state: &BombState) -> Option<Misreadable> {
        let stage = module.stage_shown(state.now);
        let square = *module.seen.coordinates.0.get(stage.checked_sub(1)?).filter(|_| !module.is_board_called())?;
        let neighbors =
            [(-1, 0), (1, 0), (0, -1), (0, 1)].into_iter().filter_map(|(files, ranks)| square.try_offset(files, ranks));
        Some(Misreadable {
            stage,
            shown: square.to_string(),
            lookalikes: neighbors.map(|square| square.to_string()).collect(),
        })
    }

    fn adjust_for(&self, first: &Report, other_id: &str) -> Option<Report> {
        let &Report::Number { number, swap: false } = first else { return None };
        self.is_swapped_by(other_id).then_some(Report::Number { number, swap: true })
    }

    fn advise(&self, report: &Report, earlier: &[Report], _: KnownEdgework) -> Result<Advice, AnswerError> {
        let noted = NotedGame::from_reports(&[earlier, &[*report]].concat());
        let noted = noted.ok_or_else(|| AnswerError::impossible("I still need the number"))?;
        let (seen, answer, doubts) = self.best_guess(&noted)?;
        let rebuild = || {
            let placements =
                dictation::order(&answer).into_iter().map(|(square, piece)| format!("{piece} on {square}"));
            let doubts = doubts.as_ref().map_or(String::new(), |doubts| format!(" I am guessing at {doubts}."));
            format!("Place {}. Then press a king.{doubts}", join(placements, ", "))
        };
        let last_move = answer.movers.last().zip(seen.coordinates.0.last());
        let reason = match last_move {
            Some((piece, square)) => format!(
                "at stage {}, {piece} was the next in its queue that could move, and it went to {square}",
                answer.movers.len()
            ),
            None => "the two digits choose the queues in which White's and Black's pieces take their turns".to_owned(),
        };
        let advice = match (report, answer.dead_king) {
            (Report::BoardIsOpen, _) if answer.movers.is_empty() => {
                Advice::new("I have heard no square yet. What were they?", [])
            }
            (Report::BoardIsOpen, _) => Advice::new(rebuild(), board_commands(&answer)),
            (_, Some(color)) => {
                let say = format!("The {} king has fallen. Press !!! now! {}", color_name(color), rebuild());
                Advice::new(say, Self::solution_commands(&answer))
            }
            (_, None) => Advice::new(acknowledge(&noted), []),
        };
        Ok(advice.because(reason))
    }
}

/// Returns the commands that fill in the open board and submit it.
fn board_commands(answer: &Answer) -> impl Iterator<Item = String> + use<> {
    let placements = join(dictation::order(answer).into_iter().map(|(square, piece)| format!("{piece} {square}")), " ");
    let place = (!placements.is_empty()).then(|| format!("place {}", placements.to_lowercase()));
    place.into_iter().chain((!answer.movers.is_empty()).then(|| "submit".to_owned()))
}

fn acknowledge(noted: &NotedGame) -> String {
    const NEXT: &str = "Read me each square, and say when the board opens.";
    match noted.coordinates.len() {
        0 if noted.swap => format!("Got it, swapped. {NEXT}"),
        0 => format!("Got it. If the bomb also has Chess or Lousy Chess, say so. {NEXT}"),
        stage => format!("Stage {stage} is noted. Go on."),
    }
}

fn number_form() -> Form<Report> {
    let digits = Choices::new("Number", 0..=9).joined_by("").array();
    (digits.and(Choices::flag("Chess or Lousy Chess on the bomb", "swap")))
        .map(|(digits, swap)| Report::Number { number: StartNumber::from_digits(digits), swap })
}

fn stage_form(stage: usize) -> Form<Report> {
    let squares =
        Rank::ALL.into_iter().rev().flat_map(|rank| File::ALL.map(|file| SquareCall(Some(Square::new(file, rank)))));
    let calls = squares.chain([SquareCall(None)]).map(|call| (call.to_string(), Report::Stage(call)));
    let calls = Choices::with_words(
        format!("Square of stage {stage}"),
        calls.chain([("board".to_owned(), Report::BoardIsOpen)]),
    );
    calls.in_columns(File::NUM).list(1..=MAX_STAGES).shaped(Shape::Stages).map(|reports| reports[0])
}
