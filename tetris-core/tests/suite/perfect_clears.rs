//! The perfect-clear finder, held to published figures and to a search that prunes nothing.

use std::collections::BTreeSet;

use proptest::collection::vec;
use proptest::prelude::*;
use tetris_core::perfect::{ParsePatternError, PerfectClearError};
use tetris_core::{
    Action, Board, Game, Move, Pattern, PerfectClears, Piece, Placement, Rules, Setup,
};

use crate::generate;
use crate::helpers::{guideline, pieces};

fn board(rows: &str) -> Board {
    rows.replace(' ', "/").parse().unwrap()
}

fn chance(field: &str, rows: u8, hold: &str, pattern: &str) -> (u32, u32) {
    let rules = guideline().allow_hold(hold != "off").build().unwrap();
    let mut finder = PerfectClears::new(&rules, &board(field), rows).unwrap();
    finder
        .chance(Piece::from_name(hold), &pattern.parse().unwrap())
        .unwrap()
}

// The figures are those that the tests of knewjade's solution-finder assert. It credits the first
// three to Nilgiri, and the two without hold to fullfool_14.
#[test]
fn four_pieces_have_the_published_chances() {
    let published = [
        ("#####....# ######...# #######..# ######...#", 4, "", 514),
        ("#####..... ######.... #######... ######....", 4, "I", 711),
        ("######.... ######.... ######.... ######....", 4, "T", 744),
        ("###....### ###.....## ####...###", 3, "", 434),
    ];
    for (field, rows, hold, solved) in published {
        assert_eq!(chance(field, rows, hold, "*p4"), (solved, 840), "{field}");
    }
}

#[test]
fn six_pieces_have_the_published_chances() {
    let field = "#......... #...#..... #######... ######....";
    assert_eq!(chance(field, 4, "", "*p7"), (4736, 5040));
    assert_eq!(chance(field, 4, "off", "*p7"), (727, 5040));
    let field = "#........# #........# ##......## ######..##";
    assert_eq!(chance(field, 4, "off", "*p7"), (1439, 5040));
}

#[test]
fn six_rows_have_the_published_chance() {
    let field = "##........ ##........ ###......# #######..# ######...# #######.##";
    assert_eq!(chance(field, 6, "", "*p7"), (5038, 5040));
}

/// Each piece with its columns and its rows of the first field.
type Layout = BTreeSet<(Piece, BTreeSet<(u8, u8)>)>;

#[derive(Clone)]
struct Laying {
    board: Board,
    /// The first numbers of the rows that are left.
    rows: Vec<u8>,
    layout: Layout,
}

impl Laying {
    fn with(&self, placement: Placement) -> Option<Self> {
        let mut next = self.clone();
        let cell =
            |cell: tetris_core::Cell| Some((cell.x(), *self.rows.get(usize::from(cell.y()))?));
        let cells = placement.cells().map(cell).collect::<Option<_>>()?;
        next.layout.insert((placement.piece(), cells));
        next.board.place(placement).unwrap();
        for (y, gone) in next.board.clear_full_rows().iter().zip(0..) {
            next.rows.remove(usize::from(y - gone));
        }
        Some(next)
    }

    fn search(
        &self,
        rules: &Rules,
        hold: Option<Piece>,
        queue: &[Piece],
        found: &mut BTreeSet<Layout>,
    ) {
        if self.rows.is_empty() {
            found.insert(self.layout.clone());
            return;
        }
        let mut play = |piece, hold, queue| {
            let moves = rules.moves(&self.board, piece).into_iter();
            for next in moves.filter_map(|one| self.with(one.placement())) {
                next.search(rules, hold, queue, found);
            }
        };
        match (hold, queue) {
            (Some(held), []) => play(held, None, &[][..]),
            (Some(held), &[first, ref rest @ ..]) => play(held, Some(first), rest),
            (None, &[first, second, ref rest @ ..]) if rules.allow_hold() => {
                play(second, Some(first), rest)
            }
            _ => {}
        }
        if let &[first, ref rest @ ..] = queue {
            play(first, hold, rest);
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: generate::config().cases / 4, ..generate::config() })]

    #[test]
    fn all_solutions_are_those_of_a_plain_search(
        (width, rows) in prop::sample::select(&[(4_u8, 4_u8), (4, 5), (6, 2), (5, 4), (8, 2), (4, 6), (6, 4)]),
        dropped in vec((generate::piece(), any::<prop::sample::Index>()), 2),
        queues in vec(vec(generate::piece(), 4..6), 2),
        holds: bool,
    ) {
        let rules = guideline().width(width).allow_hold(holds).build().unwrap();
        let mut start = Laying { board: rules.empty_board(), rows: (0..rows).collect(), layout: Layout::new() };
        for &(piece, pick) in &dropped[..usize::from(width * rows / 4).saturating_sub(4)] {
            let moves = rules.moves(&start.board, piece).into_iter();
            let inside: Vec<_> = moves.filter_map(|one| start.with(one.placement())).collect();
            prop_assume!(!inside.is_empty());
            start = pick.get(&inside).clone();
        }
        start.layout.clear();
        let mut finder = PerfectClears::new(&rules, &start.board, start.rows.len() as u8).unwrap();
        for queue in queues {
            let mut expected = BTreeSet::new();
            start.search(&rules, None, &queue, &mut expected);
            let pattern: Pattern = String::from_iter(queue.iter().map(|piece| piece.letter())).parse().unwrap();
            prop_assert_eq!(finder.chance(None, &pattern), Ok((u32::from(!expected.is_empty()), 1)));
            finder.set_queue(None, &queue).unwrap();
            let lay = |moves: &Vec<Move>| {
                moves.iter().fold(start.clone(), |laid, one| laid.with(one.placement()).unwrap()).layout
            };
            let mut found: Vec<_> = finder.finish().iter().map(lay).collect();
            found.sort();
            prop_assert_eq!(found, Vec::from_iter(expected));
        }
    }
}

#[test]
fn a_first_solution_from_the_empty_field_plays_in_a_game() {
    for (rules, seed) in [
        (Rules::guideline(), 1),
        (Rules::league(), 2),
        (Rules::guideline(), 3),
    ] {
        let dealer = Game::new(rules.to_builder().preview(10).build().unwrap(), seed);
        let falling = dealer.piece().unwrap().piece();
        let queue: Vec<_> = [falling].into_iter().chain(dealer.preview()).collect();
        let mut finder = PerfectClears::new(&rules, &rules.empty_board(), 4).unwrap();
        finder.set_queue(None, &queue).unwrap();
        let mut game = Game::with_setup(rules, Setup::new().queue(queue), 0).unwrap();
        for &target in finder.first().unwrap() {
            if game.piece().unwrap().piece() != target.placement().piece() {
                game.apply(Action::Hold).unwrap();
            }
            game.apply(Action::Place(target)).unwrap();
        }
        assert_eq!((game.lines(), game.board().is_empty()), (4, true));
    }
}

#[test]
fn a_field_or_a_queue_that_cannot_be_searched_is_refused() {
    let new = |field, rows| PerfectClears::new(&Rules::nes(), &board(field), rows);
    let cause = |field, rows| new(field, rows).unwrap_err().to_string();
    assert_eq!(
        cause("##........", 7),
        "a perfect clear is searched in 1 to 6 rows, not 7"
    );
    assert_eq!(
        cause("##........", 2),
        "2 rows have 18 empty cells, which pieces of four cannot fill"
    );
    assert_eq!(
        cause("##........ ##........", 1),
        "the stack is 2 rows high, so clearing 1 cannot empty it"
    );
    assert_eq!(cause("##..", 1), "the field must be 10 columns wide, not 4");
    let mut finder = new("##........", 1).unwrap();
    assert_eq!(
        finder.set_queue(Some(Piece::I), &[]),
        Err(PerfectClearError::NoHold)
    );
    assert!(finder.set_queue(None, &[Piece::L3]).is_err());
    finder.set_queue(None, &[Piece::I]).unwrap();
    assert_eq!((finder.step(), finder.first()), (false, None));
}

#[test]
fn a_pattern_lists_each_of_its_queues_once() {
    let queues = |text: &str| Vec::from_iter(text.parse::<Pattern>().unwrap().queues());
    assert_eq!(queues("t, [sz]!"), [pieces("TZS"), pieces("TSZ")]);
    assert_eq!(queues("[^IOLJT]I"), [pieces("ZI"), pieces("SI")]);
    for (text, count) in [
        ("*p7", 5040),
        ("*!", 5040),
        ("**", 49),
        ("*P2,[TIO]p2", 252),
    ] {
        assert_eq!(BTreeSet::from_iter(queues(text)).len(), count, "{text}");
    }
    let cause = |text: &str| text.parse::<Pattern>().unwrap_err();
    assert!(matches!(
        cause("T,X"),
        ParsePatternError::Symbol {
            at: 3,
            symbol: 'X',
            ..
        }
    ));
    assert!(matches!(
        cause("T[SZ"),
        ParsePatternError::Unclosed { at: 2, .. }
    ));
    for text in ["*p8", "*p", "*p0", "[]", "*p99999999999999999999"] {
        assert!(
            matches!(cause(text), ParsePatternError::Count { .. }),
            "{text}"
        );
    }
    assert!(matches!(cause("*!*!"), ParsePatternError::TooLarge { .. }));
    assert_eq!(cause(" , "), ParsePatternError::Empty);
}
