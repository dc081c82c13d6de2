//! The shortest way to the goal.

use std::{collections::BTreeMap, sync::Arc};

use serde::{Deserialize, Serialize};

use super::{Cell, DIRECTIONS, Maze, Walls, beside, cells};
use crate::{document::theme, module_api::rulebook::*};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Rules {
    mazes: Vec<Walls>,
}

#[derive(Serialize, Deserialize)]
pub struct Seen {
    pub(super) markers: Vec<Cell>,
    pub(super) start: Cell,
    pub(super) goal: Cell,
}

#[derive(Serialize)]
pub struct Answer {
    pub(super) moves: String,
}

impl Walls {
    /// The shortest way to every cell that can be reached.
    fn ways_from(&self, start: Cell) -> BTreeMap<Cell, String> {
        let mut ways = BTreeMap::from([(start, String::new())]);
        let mut frontier = std::collections::VecDeque::from([start]);
        while let Some(cell) = frontier.pop_front() {
            for (direction, name) in DIRECTIONS.iter().enumerate() {
                if let Some(next) =
                    beside(cell, direction).filter(|&next| !self.part(cell, next) && !ways.contains_key(&next))
                {
                    ways.insert(next, ways[&cell].clone() + &name[..1]);
                    frontier.push_back(next);
                }
            }
        }
        ways
    }
}

impl Rules {
    fn find(&self, markers: &[Cell]) -> Option<&Walls> {
        self.mazes
            .iter()
            .find(|maze| !markers.is_empty() && markers.iter().all(|marker| maze.markers().contains(marker)))
    }
}

impl Rulebook for Rules {
    type Module = Maze;
    type Seen = Seen;
    type Answer = Answer;

    fn validate(&self) -> Vec<Diagnostic> {
        let is_sound = |maze: &Walls| {
            maze.ways_from([1, 1]).len() == cells().count()
                && self.find(&maze.markers()).is_some_and(|found| std::ptr::eq(found, maze))
        };
        let unsound = (1..).zip(&self.mazes).filter(|(_, maze)| !is_sound(maze));
        let faults = unsound
            .map(|(number, _): (usize, _)| format!("maze {number} needs rings of its own, and a way to every cell"));
        faults
            .chain(self.mazes.is_empty().then(|| "there is no maze".to_owned()))
            .map(|cause| Diagnostic::at("mazes:", cause))
            .collect()
    }

    fn deal(self: Arc<Self>, _: &DealContext, mut rng: SeededRng) -> Maze {
        let (walls, light) = (rng.pick(&self.mazes).clone(), *rng.pick(&cells().collect::<Vec<_>>()));
        let far: Vec<_> =
            cells().filter(|cell| cell[0].abs_diff(light[0]).max(cell[1].abs_diff(light[1])) >= 2).collect();
        Maze { walls, light, goal: *rng.pick(&far) }
    }

    fn seen(module: &Maze) -> Seen {
        Seen { markers: module.walls.markers(), start: module.light, goal: module.goal }
    }

    fn answer(&self, seen: &Seen, _: KnownEdgework) -> Result<Answer, AnswerError> {
        let maze = self.find(&seen.markers).ok_or_else(|| AnswerError::because("no maze has these markers"))?;
        let moves = cells().find(|&cell| cell == seen.start).and_then(|start| maze.ways_from(start).remove(&seen.goal));
        moves.map(|moves| Answer { moves }).ok_or_else(|| AnswerError::because("columns and rows go from 1 to 6"))
    }

    fn solution_commands(&self, _: &Seen, answer: &Answer) -> Vec<String> {
        vec![format!("move {}", answer.moves)]
    }

    #[cfg(test)]
    fn wrong_commands(&self, seen: &Seen, _: &Answer, rng: &mut SeededRng) -> Option<Vec<String>> {
        let is_wall = |&direction: &usize| {
            beside(seen.start, direction).is_some_and(|next| self.find(&seen.markers).unwrap().part(seen.start, next))
        };
        rng.shuffled(0..4).into_iter().find(is_wall).map(|direction| vec![format!("move {}", DIRECTIONS[direction])])
    }

    fn drawing(&self) -> Drawing {
        let place = |cell: Cell| [0.098 * cell[0] as f32 - 0.363, 0.323 - 0.098 * cell[1] as f32];
        let arrows = [('▲', [-0.02, 0.385]), ('▼', [-0.02, -0.425]), ('◀', [-0.425, -0.02]), ('▶', [0.385, -0.02])];
        Drawing::face()
            .rimmed([-0.02; 2], [0.66; 2], theme::GLASS)
            .each(arrows, |face, _, (arrow, at)| face.key(at, [0.12; 2], arrow))
            .each(self.mazes[0].markers(), |face, _, ring| {
                face.disc(place(ring), 0.046, theme::LAMP_GREEN).disc(place(ring), 0.033, theme::GLASS)
            })
            .each(cells(), |face, _, cell| face.disc(place(cell), 0.011, theme::DARK_SQUARE))
            .slab(place([2, 5]), [0.05; 2], 0.0, theme::CHALK)
            .text(place([5, 1]), 0.09, '▲', theme::LAMP_RED)
    }

    fn manual_figure(&self, name: &str) -> Option<Vec<Block>> {
        (name == "mazes").then(|| vec![Block::Mazes(self.mazes.iter().map(|maze| maze.0.clone()).collect())])
    }
}
