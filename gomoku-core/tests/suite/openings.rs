//! Each opening, turn by turn, and what it refuses.

use gomoku_core::game::{EditError, SetupError};
use gomoku_core::{
    Action, ActionError, Board, Color, Edit, Game, Opening, Point, Rules, RulesError, Seat, Setup,
    Stage,
};

use crate::play::{place, point, points};
use crate::twin::all_points;
use crate::twin_game::State;

/// One way through each branch of each opening. A turn starts with the seat that takes it, `1` or
/// `2`; `+` marks an offer and `=` a number declared.
pub const SCRIPTS: &[(Opening, &str)] = &[
    (Opening::Pro, "1h8 2a1 1k8"),
    (Opening::LongPro, "1h8 2h9 1h4"),
    (Opening::Swap, "1a1 1o15 1c7 2black"),
    (Opening::Swap2, "1a1 1o15 1c7 2defer 2d4 2e9 1white"),
    (Opening::Swap2, "1a1 1o15 1c7 2white"),
    (Opening::Rif, "1h8 1h9 1h10 2black 1h11 2+g9 2+a1 1g9"),
    (
        Opening::Soosyrv8,
        "1h8 1i9 1j10 2black 1b2 1=3 2white 1+a1 1+a2 1+a3 2a2",
    ),
    (
        Opening::Taraguchi10,
        "1h8 2black 1g7 2white 1g8 2black 1k11 2black 2l12 1black",
    ),
    (
        Opening::Taraguchi10,
        "1h8 2white 2g7 1black 1f6 2black 1k9 2defer \
         2+a1 2+a2 2+a3 2+a4 2+a5 2+a6 2+a7 2+a8 2+a9 2+a10 1a7",
    ),
];

pub fn turns(script: &str) -> impl Iterator<Item = (Seat, Action)> {
    script.split_whitespace().map(|word| {
        let (seat, action) = word.split_at(1);
        let action = match action {
            "black" => Action::Choose(Color::Black),
            "white" => Action::Choose(Color::White),
            "defer" => Action::Defer,
            _ if action.starts_with('+') => Action::Offer(point(&action[1..])),
            _ if action.starts_with('=') => Action::Declare(action[1..].parse().unwrap()),
            _ => place(action),
        };
        (Seat::ALL[usize::from(seat == "2")], action)
    })
}

pub fn renju_with(opening: Opening) -> Rules {
    Rules::renju()
        .to_builder()
        .opening(opening)
        .build()
        .unwrap()
}

fn opened(opening: Opening, script: &str) -> Game {
    let mut game = Game::new(renju_with(opening));
    for (seat, action) in turns(script) {
        game.apply_as(seat, action).unwrap();
    }
    game
}

fn choices(game: &Game) -> Vec<Action> {
    let is_choice = |action: &Action| !matches!(action, Action::Undo | Action::Resign);
    game.legal_actions().filter(is_choice).collect()
}

#[test]
fn each_turn_falls_to_one_seat_and_can_be_undone_or_started_from() {
    for (opening, script) in SCRIPTS {
        let mut game = opened(*opening, "");
        let mut earlier = Vec::new();
        for (seat, action) in turns(script) {
            assert!(game.stage().is_some(), "{script}");
            assert_eq!(game.seat_to_act(), Some(seat), "{script}: {action:?}");
            let by_opponent = game.check_as(seat.opponent(), action);
            assert!(matches!(by_opponent, Err(ActionError::WrongSeat { .. })));
            assert!(matches!(
                game.check(Action::Pass),
                Err(ActionError::WrongStage { .. })
            ));
            let copy = Game::with_setup(game.rules().clone(), game.to_setup());
            assert_eq!(copy.as_ref(), Ok(&game));
            earlier.push((seat, game.clone()));
            game.apply_as(seat, action).unwrap();
        }
        assert_eq!((game.stage(), game.offers()), (None, &[][..]), "{script}");
        assert_eq!(game.to_move(), Color::White);
        let copy = Game::with_setup(game.rules().clone(), game.to_setup()).unwrap();
        assert_eq!(State::of(&copy), State::of(&game));
        for (seat, before) in earlier.into_iter().rev() {
            assert_eq!(game.undo_count(seat), Ok(1));
            game.apply(Action::Undo).unwrap();
            assert_eq!(game, before);
        }
    }
}

#[test]
fn every_choice_is_listed() {
    for (opening, script, count) in [
        (Opening::Pro, "", 1),
        (Opening::Pro, "1h8", 224),
        (Opening::Pro, "1h8 2h9", 200),
        (Opening::LongPro, "1h8 2h9", 176),
        (Opening::Swap, "1a1 1a2 1a3", 2),
        (Opening::Swap2, "1a1 1a2 1a3", 3),
        (Opening::Rif, "1h8", 8),
        (Opening::Rif, "1h8 1h9", 23),
        (Opening::Rif, "1h8 1h9 1h10 2white 2h11", 221),
        (Opening::Rif, "1h8 1h9 1h10 2white 2h11 1+g9", 219),
        (Opening::Rif, "1h8 1h9 1h10 2white 2h11 1+g9 1+g8", 2),
        (Opening::Soosyrv8, "1h8 1h9 1h10 2white 2h11", 8),
        (
            Opening::Taraguchi10,
            "1h8 2white 2h9 1black 1h10 2white",
            46,
        ),
        (
            Opening::Taraguchi10,
            "1h8 2white 2h9 1black 1h10 2white 2h11 1black",
            77,
        ),
    ] {
        assert_eq!(choices(&opened(opening, script)).len(), count, "{script}");
    }
}

#[test]
fn offers_are_symmetric_about_the_centroid_of_the_stones() {
    for (stones, offer, images) in [
        ("1h8 1h9 1h10 2white 2h11", "g9", "i9"),
        ("1h8 1h9 1i9 2white 2i8", "g8", "h7j9i10"),
        ("1h8 1h9 1i8 2white 2i9", "g8", "j8"),
        ("1h8 1h9 1j9 2white 2j8", "g8", "k9"),
        ("1h8 1h9 1i10 2white 2a1", "g8", ""),
    ] {
        let game = opened(Opening::Rif, &format!("{stones} 1+{offer}"));
        let is_image = |&at: &Point| match game.check(Action::Offer(at)) {
            Err(ActionError::SymmetricOffer { offer: of, .. }) => of == point(offer),
            _ => false,
        };
        assert_eq!(
            all_points(15).filter(is_image).collect::<Vec<_>>(),
            points(images)
        );
    }
}

#[test]
fn refusals_name_their_cause() {
    let four = "1h8 1h9 1h10 2white 2h11";
    for (opening, script, message) in [
        (Opening::Free, "1black".into(), "no opening is under way"),
        (Opening::Pro, "1h9".into(), "h9 is not on the centre"),
        (
            Opening::Pro,
            "1h8 2h9 1j10".into(),
            "j10 is not outside the central 5 x 5",
        ),
        (
            Opening::Swap,
            "1a1 1a2 1a3 2defer".into(),
            "the opening asks to choose a colour",
        ),
        (
            Opening::Rif,
            format!("{four} 1g9"),
            "the opening asks to offer 2 fifth moves",
        ),
        (Opening::Rif, format!("{four} 1+h8"), "h8 is occupied"),
        (
            Opening::Rif,
            format!("{four} 1+g9 1+g9"),
            "g9 is on offer already",
        ),
        (
            Opening::Rif,
            format!("{four} 1+g9 1+g8 2i9"),
            "i9 is not on offer",
        ),
        (
            Opening::Soosyrv8,
            format!("{four} 2=0"),
            "the number of offers is 0, but must be from 1 to 8",
        ),
    ] {
        let script: String = script;
        let mut game = opened(opening, "");
        let refusal = turns(&script).find_map(|(_, action)| game.apply(action).err());
        assert_eq!(refusal.unwrap().to_string(), message);
    }
    let set = Edit::SetStone {
        point: point("h8"),
        stone: Some(Color::White),
    };
    assert_eq!(
        opened(Opening::Pro, "").edit(set),
        Err(EditError::InOpening)
    );
}

/// Plays every choice up to the offers. Each offer uses up one class of points, so from there one
/// way stands for all.
fn assert_never_stuck(game: &mut Game) {
    let Some(stage) = game.stage() else { return };
    let mut actions = choices(game);
    assert!(!actions.is_empty(), "{game}");
    match stage {
        Stage::Declare { most, .. } => actions = vec![Action::Declare(most)],
        Stage::Choose {
            may_defer: true, ..
        } => actions = vec![Action::Defer],
        Stage::Choose { .. } | Stage::Offer { .. } | Stage::Keep => actions.truncate(1),
        // Of the 8 second moves, one beside the centre and one on a diagonal, on either side.
        Stage::Place { .. } if actions.len() == 8 => {
            actions = [0, 1, 6, 7].map(|at| actions[at]).into()
        }
        _ => {}
    }
    for action in actions {
        game.apply(action).unwrap();
        assert_never_stuck(game);
        game.apply(Action::Undo).unwrap();
    }
}

#[test]
fn each_opening_has_its_smallest_board() {
    assert_eq!(
        Vec::from_iter(Opening::all().map(Opening::min_size)),
        [5, 6, 8, 5, 5, 5, 6, 7]
    );
}

#[test]
fn an_opening_is_refused_on_a_board_where_it_could_get_stuck() {
    for opening in Opening::all() {
        let sized = |size| renju_with(opening).to_builder().size(size).build();
        for size in Board::MIN_SIZE..opening.min_size() {
            assert!(matches!(sized(size), Err(RulesError::BoardTooSmall { .. })));
        }
        // The swaps ask only for five empty points.
        if !matches!(opening, Opening::Swap | Opening::Swap2) {
            assert_never_stuck(&mut Game::new(sized(opening.min_size()).unwrap()));
        }
    }
}

#[test]
fn the_picture_of_an_opening_says_who_is_to_do_what() {
    let caption = |script| {
        let picture = opened(Opening::Rif, script).to_string();
        picture.lines().last().unwrap().to_owned()
    };
    assert_eq!(
        caption("1h8 1h9 1h10"),
        "the second seat is to choose a colour"
    );
    assert_eq!(
        caption("1h8 1h9 1h10 2white 2h11 1+g9"),
        "the first seat is to offer 1 fifth move; on offer: [g9]"
    );
}

#[test]
fn a_setup_fits_the_opening_or_skips_it() {
    let start = |setup| Game::with_setup(renju_with(Opening::Rif), setup);
    let within = opened(Opening::Rif, "1h8 1h9").to_setup();
    for setup in [
        Setup::new().stone(point("a1"), Color::Black),
        Setup::new().to_move(Color::White),
        within.clone().stone(point("a1"), Color::Black),
    ] {
        assert!(matches!(
            start(setup.clone()),
            Err(SetupError::Opening { .. })
        ));
        assert_eq!(start(setup.skip_opening()).unwrap().stage(), None);
    }
    let (skipped, kept) = (start(Setup::new().skip_opening()), start(Setup::new()));
    assert_ne!(skipped.unwrap().checksum(), kept.unwrap().checksum());
    let second = start(Setup::new().black_seat(Seat::Second)).unwrap();
    assert_eq!(second.seat_to_act(), Some(Seat::Second));
    let plain = Game::with_setup(Rules::renju(), within).unwrap();
    assert_eq!(
        (plain.board().empty_points().len(), plain.history()),
        (223, &[][..])
    );
}

#[test]
fn names_parse_back() {
    for opening in Opening::all() {
        assert_eq!(opening.to_string().parse(), Ok(opening));
    }
    assert_eq!("Taraguchi10".parse(), Ok(Opening::Taraguchi10));
    let refusal = "swap3".parse::<Opening>().unwrap_err();
    assert!(refusal.to_string().contains("swap2"));
}
