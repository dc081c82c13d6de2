//! The mazes for a rule seed.

use serde_json::{Value, json};

use super::{Cell, Rules, SIZE, cells, neighbor};
use crate::module_api::prelude::*;

const MAZES: usize = 9;
/// The neighbours of a cell are listed as left, right, up and down.
const DIRECTION_ORDER: [usize; 4] = [2, 3, 0, 1];

pub fn tables(_: &Rules, mut rng: RuleRng) -> Value {
    let mut ring_places = Vec::from_iter(cells().map(|[row, column]| [column, row]));
    let mazes = [(); MAZES].map(|()| maze(&mut rng, &mut ring_places));
    json!({ "mazes": mazes })
}

/// Carves a maze depth first, and returns it as text.
fn maze(rng: &mut RuleRng, ring_places: &mut Vec<Cell>) -> String {
    let mut text = [['#'; 2 * SIZE + 1]; 2 * SIZE + 1];
    let mut put_between = |a: Cell, b: Cell, sign| text[a[1] + b[1] - 1][a[0] + b[0] - 1] = sign;
    // The site throws these draws away.
    (0..60).for_each(|_| _ = rng.draw());
    let mut path = vec![[(); 2].map(|()| 1 + rng.below(SIZE))];
    let mut visited = path.clone();
    while let Some(&cell) = path.last() {
        put_between(cell, cell, '.');
        let neighbors = DIRECTION_ORDER.into_iter().filter_map(|direction| neighbor(cell, direction));
        match &Vec::from_iter(neighbors.filter(|next| !visited.contains(next)))[..] {
            [] => _ = path.pop(),
            unvisited => {
                let next = rng.pick(unvisited);
                put_between(cell, next, ' ');
                path.push(next);
                visited.push(next);
            }
        }
    }
    for ring in [(); 2].map(|()| rng.take(ring_places)) {
        put_between(ring, ring, 'O');
    }
    text.iter().flat_map(|row| row.iter().chain(&['\n'])).collect()
}
