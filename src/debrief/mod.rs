//! The account of a whole game once it is over: how it ended, what went wrong, and where the time went.

mod figures;
mod misreadings;
mod outcome;
mod timeline;

pub use figures::{Figures, ModuleFigures};
pub use timeline::minutes;

use crate::{
    bomb::Outcome,
    bots::Misreading,
    document::Block,
    game::{Game, GameSpec, PartnerRole},
    manual::Page,
    text::{count, list},
    trainer::{
        BotSeat, Drill, Exercise, GameAnalysis, PlayedGame, Sheet, SheetLog, forget_me_not::DigitGame, team_report,
    },
};

pub struct Debrief {
    pub spec: GameSpec,
    pub page: Page,
    /// Whether the player won, or `None` if the game was abandoned.
    pub won: Option<bool>,
    /// Whether the game was won with no strike and no wrong answer.
    pub is_clean: bool,
    /// The trainer's analysis of each Shoddy Chess module that reached a stage.
    pub analyses: Vec<GameAnalysis>,
    /// The times of the solves and strikes. A drill has none.
    pub timeline: Vec<Block>,
    /// The bomb in numbers. A drill and an imported round have none.
    pub figures: Option<Figures>,
    /// The squares that the bot defuser read out wrongly.
    pub misreadings: Vec<Misreading>,
    /// Each game of Shoddy Chess, if the player had a partner.
    pub team_games: Vec<PlayedGame>,
    /// Each game of Forget Me Not.
    pub digit_games: Vec<DigitGame>,
    pub partner: Option<PartnerRole>,
    pub exercise: Option<Exercise>,
}

impl Debrief {
    pub fn new(game: &Game) -> Self {
        let (bomb, trainer) = (&game.bomb, game.trainer.as_ref());
        let won = game.is_over().then(|| bomb.outcome().is_none_or(|outcome| outcome == Outcome::Defused));
        let has_wrong_answer = trainer.is_some_and(|trainer| trainer.answers.iter().any(|answer| !answer.right));
        let is_clean = won == Some(true) && bomb.strikes().is_empty() && !has_wrong_answer;
        let analyses = trainer.map(|trainer| trainer.analyse(bomb)).unwrap_or_default();

        let mut page = Page::of_game(bomb, !game.is_drill());
        if let Some(summary) = trainer.and_then(|trainer| trainer.drill_summary(bomb, &analyses)) {
            page.blocks[0] = Block::text(summary);
        }
        if let (Some(drill), Some(true)) = (game.spec.drill(), won) {
            page.title = if is_clean { "Clean" } else { "Finished" }.to_owned();
            page.blocks.extend(drill.closing_advice().iter().copied().map(Block::text));
        }
        let assists = game.assists();
        if assists.scratchpad.is_some() || assists.hints > 0 {
            let level = assists.scratchpad.map(|level| format!("the scratchpad at {level} level"));
            let hints = (assists.hints > 0).then(|| count(assists.hints as usize, "hint"));
            page.blocks.insert(1, Block::text(format!("Help used: {}.", list(level.into_iter().chain(hints), "and"))));
        }
        let digit_games = DigitGame::all_on(bomb);
        page.blocks.extend(digit_games.iter().flat_map(DigitGame::account));
        let timeline = if game.is_drill() { Vec::new() } else { timeline::blocks(bomb) };
        let figures = (!game.is_drill()).then(|| Figures::of(bomb));
        Self {
            spec: game.spec.clone(),
            page,
            won,
            is_clean,
            analyses,
            timeline,
            figures,
            misreadings: game.misreadings.clone(),
            team_games: game.partner.map(|_| PlayedGame::all_on(bomb, game.catalog.rules())).unwrap_or_default(),
            digit_games,
            partner: game.partner,
            exercise: game.exercise(),
        }
    }

    /// Says how the game ended and what went wrong.
    pub fn account(&self) -> Vec<Block> {
        self.page.blocks.iter().cloned().chain(self.analyses.iter().flat_map(GameAnalysis::account)).collect()
    }

    /// Lists the squares that the bot defuser misread. The experts' sheets show which ones they put right.
    pub fn misread_squares(&self, log: &SheetLog) -> Vec<Block> {
        misreadings::blocks(&self.misreadings, &Vec::from_iter(log.last.iter().map(|last| Sheet::clone(&last.sheet))))
    }

    /// Compares the experts' sheets with what the module showed, and adds the timeline.
    pub fn for_team(&self, log: &SheetLog) -> Vec<Block> {
        let bot = match self.partner {
            Some(PartnerRole::BotExpert) => Some(BotSeat::Expert),
            Some(PartnerRole::BotDefuser) => Some(BotSeat::Defuser),
            Some(PartnerRole::Expert) | None => None,
        };
        let digits = self.digit_games.iter().flat_map(|game| game.compared_with(&log.digit_notes)).collect();
        [self.misread_squares(log), team_report(&self.team_games, log, bot), digits, self.timeline.clone()].concat()
    }

    /// Makes a drill that plays an analysed game again from `stage`. Returns `None` if today's rules cannot play it.
    pub fn again_from(&self, analysis: &GameAnalysis, stage: usize) -> Option<Drill> {
        let game = &analysis.annotated;
        let queues = Some(game.end().queues().fingerprint());
        (!game.uses_logged_movers && !game.seen.coordinates.0.is_empty())
            .then(|| Drill::again_from(game.seen.clone(), queues, stage, self.spec.drill()))
    }
}
