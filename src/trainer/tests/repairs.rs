use super::*;
use crate::{
    chess::{File, Square},
    modules::shoddy_chess::{NotedGame, SolveError, SquareCall},
};

fn heard(number: &str, swap: bool, squares: &str) -> NotedGame {
    NotedGame { number: number.parse().unwrap(), swap, coordinates: SquareCall::read_all(squares).unwrap() }
}

#[test]
fn a_misheard_letter_is_located_and_its_repair_offered() {
    let rules = rules();
    let (mut impossible, mut offered, mut first) = (0, 0, 0);
    for seed in 0..200 {
        let mut rng = Seed(seed).stream("mishearing", 0);
        let truth = NotedGame::from(&annotated(&rules, 5 + rng.below(56), seed).seen);
        let mut garbled = truth.clone();
        let index = rng.below(truth.coordinates.len());
        let square = truth.coordinates[index].0.unwrap();
        let file = File::index((square.file() as usize + 1 + rng.below(7)) % 8);
        garbled.coordinates[index] = SquareCall(Some(Square::new(file, square.rank())));
        if let Err(SolveError::Impossible(error)) = rules.possible_games(&garbled) {
            assert!(error.stage > index);
            let rank = rules.repairs(&garbled, 0).iter().position(|repair| repair.repaired == truth);
            impossible += 1;
            offered += usize::from(rank.is_some());
            first += usize::from(rank == Some(0));
        }
    }
    // `docs/practice.md` states these figures.
    assert_eq!((impossible, offered, first), (197, 197, 193));
}

#[test]
fn each_kind_of_error_has_its_repair() {
    let rules = rules();
    for (garbled, repair) in [
        (heard("34", false, "h4 a6 e4 g6 e2"), "the digits are swapped by a chess module"),
        (heard("43", true, "h4 a6 e4 g6 e2"), "the digits are not swapped"),
        (heard("48", false, "h4 a6 e4 g6 e2"), "the number is 43, not 48"),
        (heard("43", false, "h4 a6 d4 g6 e2"), "stage 3 is e4, not d4"),
        (heard("43", false, "h4 a6 a6 e4 g6 e2"), "stage 2 was said twice"),
        (heard("43", false, "h4 a6 c1 e4 g6 e2"), "stage 3, c1, does not belong"),
        (heard("43", false, "h4 e4 g6 e2"), "a5 was left out before stage 2"),
        (heard("43", false, "a4 a6 d4 ? e2"), "stage 1 is h4, not a4, and stage 3 is e4, not d4"),
    ] {
        assert_eq!(rules.repairs(&garbled, 0)[0].to_string(), repair);
    }
}

#[test]
fn an_unread_stage_leaves_options_unless_the_rest_settles_it() {
    let rules = rules();
    let open = heard("43", false, "h4 a6 ? g6 e2");
    let answer = rules.possible_games(&open).unwrap().to_json(&rules, &open);
    assert_eq!(answer["options"], serde_json::json!({"WP5": ["e4", "e3"]}));
    assert_eq!((&answer["board"]["h4"], &answer["board"]["e4"]), (&"WP8".into(), &serde_json::Value::Null));
    // The king has only e2 to go to.
    assert_eq!(rules.possible_games(&heard("43", false, "h4 a6 e4 g6 ?")).unwrap().doubts(), None);
    assert!(matches!(rules.possible_games(&heard("43", false, &"? ".repeat(200))), Err(SolveError::TooOpen(1))));
}

#[test]
fn a_list_that_was_too_open_is_solved_once_its_squares_are_given() {
    let rules = rules();
    let truth = NotedGame::from(&annotated(&rules, 40, 1).seen);
    let mut unread = NotedGame { coordinates: vec![SquareCall(None); 40], ..truth.clone() };
    for _ in 0..500 {
        assert!(matches!(rules.possible_games(&unread), Err(SolveError::TooOpen(1))));
        unread.coordinates.push(SquareCall(None));
    }
    assert_eq!(NotedGame::from(&rules.possible_games(&truth).unwrap().example), truth);
}

/// Plays the longest game that can be noted, capturing only when it has to.
pub fn longest_game(rules: &Rules, seed: u64) -> Option<NotedGame> {
    let (mut noted, mut rng) = (heard("43", false, ""), Seed(seed).stream("quiet moves", 0));
    let mut game = rules.start(noted.number, noted.swap);
    for _ in 0..MAX_NOTED_STAGES {
        let turn = game.turn()?;
        let quiet = Vec::from_iter(turn.moves.iter().filter(|mv| game.board()[mv.to].is_none()).copied());
        let mv = *rng.pick(if quiet.is_empty() { &turn.moves } else { &quiet });
        game.play(&turn, mv);
        noted.coordinates.push(SquareCall(Some(mv.to)));
    }
    Some(noted)
}

#[test]
fn a_mistake_at_the_end_of_the_longest_game_is_repaired() {
    let rules = rules();
    let truth = (0..).find_map(|seed| longest_game(&rules, seed)).unwrap();
    let mut garbled = truth.clone();
    garbled.coordinates.remove(950);
    assert!(rules.repairs(&garbled, 0).iter().any(|repair| repair.repaired == truth));
}
