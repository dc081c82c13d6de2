use std::collections::BTreeSet;

use cozy_chess::util::{display_uci_move, parse_uci_move};

use super::*;
use crate::{random::Seed, testing::check};

/// The five standard test positions, with the counts of Stockfish 15.1.
const PUBLISHED: [(&str, &[u64]); 5] = [
    ("rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1", &[20, 400, 8902, 197281, 4865609, 119060324]),
    ("r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1", &[48, 2039, 97862, 4085603, 193690690]),
    ("8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1", &[14, 191, 2812, 43238, 674624, 11030083]),
    ("r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1", &[6, 264, 9467, 422333, 15833292]),
    ("rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ - 1 8", &[44, 1486, 62379, 2103487, 89941194]),
];

fn moves(fen: &str, rules: Rules) -> BTreeSet<String> {
    Position::from_fen(fen, rules).unwrap().moves().iter().map(Move::to_string).collect()
}

#[test]
fn perft_agrees_with_the_published_counts() {
    for (fen, counts) in PUBLISHED {
        let position = Position::from_fen(fen, Rules::STANDARD).unwrap();
        for (depth, &count) in (1..).zip(counts) {
            assert_eq!(perft(&position, depth), count, "{fen} at depth {depth}");
        }
    }
}

#[test]
fn random_games_agree_with_cozy_chess_move_for_move() {
    for (seed, (fen, _)) in (0..200).zip(PUBLISHED.iter().cycle()) {
        let mut rng = Seed(seed).stream("game", 0);
        let mut ours = Position::from_fen(fen, Rules::STANDARD).unwrap();
        let mut theirs: cozy_chess::Board = fen.parse().unwrap();
        // cozy-chess stops counting quiet moves at 100.
        for _ in 0..99 {
            assert_eq!(ours.to_string(), theirs.to_string());
            let mut expected = BTreeSet::new();
            theirs.generate_moves(|moves| {
                expected.extend(moves.into_iter().map(|mv| display_uci_move(&theirs, mv).to_string()));
                false
            });
            assert_eq!(moves(&ours.to_string(), Rules::STANDARD), expected, "{ours}");
            if expected.is_empty() {
                break;
            }
            let mv = *rng.pick(&ours.moves());
            ours = ours.after(mv);
            theirs.play(parse_uci_move(&theirs, &mv.to_string()).unwrap());
        }
    }
}

#[test]
fn shoddy_positions_survive_fen_up_to_the_captured_king() {
    let mut endings = 0;
    for seed in 0..50 {
        let mut rng = Seed(seed).stream("game", 0);
        let mut position = Position::start(Rules::SHODDY);
        while position.count_moves() > 0 && position.move_number < 200 {
            position = position.after(*rng.pick(&position.moves()));
            assert_eq!(Position::from_fen(&position.to_string(), Rules::SHODDY), Ok(position));
        }
        endings += usize::from(position.king(position.turn()).is_none());
    }
    assert!(endings > 25, "only {endings} games ended in a captured king");
}

#[test]
fn shoddy_rules_drop_castling_en_passant_and_underpromotion() {
    let fen = "4k3/1P6/8/3pP3/8/8/8/R3K2R w KQ d6";
    let lost: Vec<_> = moves(fen, Rules::STANDARD).difference(&moves(fen, Rules::SHODDY)).cloned().collect();
    assert_eq!(lost, ["b7b8b", "b7b8n", "b7b8r", "e1c1", "e1g1", "e5d6"]);
}

#[test]
fn shoddy_rules_know_no_pins_and_no_check() {
    let fen = "3rr2k/8/8/8/8/8/4N3/4K3 w";
    assert_eq!(Vec::from_iter(moves(fen, Rules::STANDARD)), ["e1f1", "e1f2"]);
    assert_eq!(moves(fen, Rules::SHODDY).len(), 6 + 4);
}

#[test]
fn capturing_the_king_ends_the_game() {
    let position = Position::from_fen("r3k3/8/8/8/8/8/8/K3R3 w", Rules::SHODDY).unwrap();
    let end = position.after("e1e8".parse().unwrap());
    assert_eq!((end.king(Color::Black), end.moves()), (None, vec![]));
}

#[test]
fn a_bad_fen_gives_its_error() {
    use FenError::*;
    for (fen, error) in [
        ("", FieldCount(0)),
        ("8/8/8/8/8/8/8/8 w", KingCount { color: Color::White, kings: 0 }),
        ("k7/8/8/8/8/8/K7 w", RankCount(7)),
        ("k8/8/8/8/8/8/8/K7 w", RankLength(Rank::Eighth)),
        ("k7/8/8/8/8/8/8/K6x w", NotAPiece { rank: Rank::First, letter: 'x' }),
        ("k7/8/8/8/8/8/8/K7 x", Turn("x".to_owned())),
        ("k7/8/8/8/8/8/8/K7 w K", CastlingPieces('K')),
        ("k7/8/8/8/8/8/8/K7 w - e6", EnPassant("e6".to_owned())),
        ("k7/8/8/8/8/8/8/K7 w - - -1", Counter("-1".to_owned())),
        ("k6P/8/8/8/8/8/8/K7 w", PawnOnEdge(Square::H8)),
        ("k6R/8/8/8/8/8/8/K7 w", CheckOutOfTurn(Color::Black)),
    ] {
        assert_eq!(Position::from_fen(fen, Rules::STANDARD), Err(error), "{fen}");
    }
}

#[test]
fn a_position_is_read_as_programs_and_books_write_it() {
    let board = "4k3/8/8/8/8/8/8/R3K2R b";
    for (text, rest) in [
        (format!(r#"{board} KQ - bm Kd7; id "test 1";"#), "KQ - 0 1"),
        (format!("{board} Q - hmvc 7; fmvn 31;"), "Q - 7 31"),
        (format!("{board} - - 3 9 ;D1 5 ;D2 130"), "- - 3 9"),
        (format!(r#"[FEN "{board} K – 0 0"]"#), "K - 0 1"),
        (format!("`{board} HA -`"), "KQ - 0 1"),
    ] {
        assert_eq!(Position::from_fen(&text, Rules::STANDARD).unwrap().to_string(), format!("{board} {rest}"));
    }
    let stale = Position::from_fen_dropping_stale_rights(&format!("{board} KQkq e3 0 1"), Rules::STANDARD);
    assert_eq!(stale.unwrap().to_string(), format!("{board} KQ - 0 1"));
}

#[test]
fn a_mistyped_fen_is_refused_or_playable() {
    check((0..5usize, 0..70usize, "[kqrbnpKQRBNP1-9/ é-]{0,2}"), |(which, at, typo)| {
        let mut fen = PUBLISHED[which].0.to_owned();
        let at = at % fen.len();
        fen.replace_range(at..=at, &typo);
        for rules in [Rules::STANDARD, Rules::SHODDY] {
            if let Ok(position) = Position::from_fen(&fen, rules) {
                assert_eq!(Position::from_fen(&position.to_string(), rules), Ok(position));
                assert_eq!(
                    perft(&position, 2),
                    position.moves().iter().map(|&mv| position.after(mv).moves().len() as u64).sum::<u64>()
                );
            }
        }
    });
}

#[test]
fn squares_are_read_whole_in_either_case() {
    assert_eq!(parse_square("E4"), Ok(Square::E4));
    for word in ["e44", "e", "i4", "e9", "é4", ""] {
        assert!(parse_square(word).is_err(), "{word}");
    }
}
