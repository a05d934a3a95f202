//! PopStar, SameGame, and other games that the options express.

use stars_core::{
    EndBonus, Event, Game, Levels, Outcome, PowerUp, Rules, RulesBuilder, RulesError, Scoring,
    Status,
};

use crate::fixtures::{board, game_with, pop, popstar, samegame};

fn tatham(kinds: u8, offset: u16) -> RulesBuilder {
    let scoring = Scoring::Square { factor: 1, offset };
    samegame()
        .kinds(kinds)
        .scoring(scoring)
        .end_bonus(EndBonus::Off)
}

fn cleared_score(rules: RulesBuilder, rows: &str, moves: &[(u8, u8)]) -> u64 {
    let mut game = game_with(rules, rows, 1);
    for &(x, y) in moves {
        game.apply(pop(x, y)).unwrap();
    }
    assert_eq!(game.status(), Status::Over(Outcome::Cleared));
    game.score()
}

#[test]
fn popstar_has_its_stated_figures() {
    let rules = Rules::popstar();
    assert_eq!(
        (
            rules.width(),
            rules.height(),
            rules.kinds(),
            rules.min_group()
        ),
        (10, 10, 5, 2)
    );
    assert_eq!(
        (rules.refill(), rules.collapse(), rules.time_limit()),
        (false, true, None)
    );
    assert_eq!(
        [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11].map(|left| rules.end_points(left)),
        [
            2000, 1980, 1920, 1820, 1680, 1500, 1280, 1020, 720, 380, 0, 0
        ]
    );
    assert_eq!(
        [1, 2, 6].map(|level| rules.target(level)),
        [1000, 3000, 11_000].map(Some)
    );
    assert!(PowerUp::all().all(|each| rules.stock(each) == 3));

    let mut game = game_with(popstar(), &["AAAAAAAAAA"; 10].join("/"), 1);
    game.apply(pop(9, 9)).unwrap();
    assert_eq!(game.score(), 52_000);
}

#[test]
fn samegame_has_its_stated_figures() {
    let rules = Rules::samegame();
    assert_eq!(
        (
            rules.width(),
            rules.height(),
            rules.kinds(),
            rules.min_group()
        ),
        (15, 15, 5, 2)
    );
    assert_eq!([2, 3, 10].map(|size| rules.points(size)), [0, 1, 64]);
    assert_eq!([0, 1, 225].map(|left| rules.end_points(left)), [1000, 0, 0]);
    assert_eq!(
        (rules.target(1), rules.move_limit(), rules.time_limit()),
        (None, None, None)
    );
}

#[test]
fn the_options_express_tathams_same_game() {
    assert_eq!(cleared_score(tatham(3, 2), "ABB/ACC", &[(0, 0); 3]), 0);
    assert_eq!(cleared_score(tatham(3, 1), "ABB/ACC", &[(0, 0); 3]), 3);
    let moves = [(3, 3), (3, 0), (2, 1), (0, 1), (0, 0), (0, 0), (0, 0)];
    assert_eq!(
        cleared_score(tatham(3, 2), "BABAB/BAABB/CBCAC/CACBA/BBABC", &moves),
        53
    );
}

#[test]
fn the_options_express_swell_foop() {
    for (width, height) in [(6, 5), (15, 10), (20, 15)] {
        let rules = samegame()
            .width(width)
            .height(height)
            .kinds(3)
            .build()
            .unwrap();
        assert_eq!(Game::new(rules, 1).status(), Status::Playing);
    }
    assert_eq!(
        cleared_score(samegame().kinds(2), "ABBBBA", &[(1, 0), (0, 0)]),
        1004
    );
}

#[test]
fn tables_read_back_and_reach_beyond_their_ends() {
    let scoring = Scoring::Table(vec![1, 4, 6]);
    let bonus = EndBonus::Table(vec![50, 20]);
    let levels = Levels::Table {
        targets: vec![1000, 2500],
        step: 3000,
    };
    let builder = popstar().scoring(scoring.clone()).end_bonus(bonus.clone());
    let rules = builder.levels(levels.clone()).build().unwrap();
    assert_eq!(
        (rules.scoring(), rules.end_bonus(), rules.levels()),
        (&scoring, &bonus, &levels)
    );
    assert_eq!(
        [0, 1, 3, usize::MAX].map(|size| rules.points(size)),
        [0, 1, 6, 6]
    );
    assert_eq!(
        [0, 1, usize::MAX].map(|left| rules.end_points(left)),
        [50, 20, 0]
    );
    assert_eq!(
        [0, 1, 2, 4].map(|level| rules.target(level)),
        [None, Some(1000), Some(2500), Some(8500)]
    );
}

#[test]
fn a_table_can_have_a_bonus_for_every_count_of_tiles_on_the_largest_board() {
    let rules = popstar().end_bonus(EndBonus::Table((0..=32 * 32).collect()));
    assert_eq!(rules.build().unwrap().end_points(32 * 32), 1024);
}

#[test]
fn options_that_cannot_be_played_are_refused() {
    for table in [Vec::new(), vec![0; Rules::MAX_TABLE_LEN + 1]] {
        for builder in [
            popstar().scoring(Scoring::Table(table.clone())),
            popstar().end_bonus(EndBonus::Table(table.clone())),
            popstar().levels(Levels::Table {
                targets: table,
                step: 0,
            }),
        ] {
            assert!(matches!(
                builder.build(),
                Err(RulesError::TableLength { .. })
            ));
        }
    }
    assert_eq!(
        popstar().move_limit(0).build(),
        Err(RulesError::ZeroMoveLimit)
    );
    for builder in [
        samegame().refill(true),
        samegame().collapse(false),
        samegame().min_group(3),
    ] {
        assert_eq!(
            builder.clearable(true).build(),
            Err(RulesError::NotClearable)
        );
    }
}

#[test]
fn columns_slide_if_the_rules_say_so_and_before_a_refill() {
    let after = |rules| {
        let mut game = game_with(rules, "BAAC/CAAC", 1);
        let events = game.apply(pop(1, 0)).unwrap();
        let slide = |event| match event {
            Event::Slid { from_x, to_x, .. } => Some((from_x, to_x)),
            _ => None,
        };
        (
            game.board().clone(),
            events.into_iter().filter_map(slide).collect::<Vec<_>>(),
        )
    };
    assert_eq!(after(samegame()), (board("BC../CC.."), vec![(3, 1)]));
    assert_eq!(
        after(samegame().collapse(false)),
        (board("B..C/C..C"), Vec::new())
    );
    let (refilled, slides) = after(samegame().refill(true));
    assert_eq!((refilled.tile_count(), slides), (8, vec![(3, 1)]));
}
