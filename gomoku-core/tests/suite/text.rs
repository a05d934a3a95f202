//! Points, boards and games as text.

use gomoku_core::board::BoardError;
use gomoku_core::{Action, Board, Point};

use crate::generate::{self, on_every_size};
use crate::play::{played_under, point, sized};
use crate::twin::all_points;

#[test]
fn every_point_prints_and_parses_in_either_case() {
    for at in all_points(Board::MAX_SIZE) {
        assert_eq!(point(&at.to_string()), at);
        assert_eq!(point(&at.to_string().to_uppercase()), at);
    }
    assert_eq!(point("a1"), Point::new(0, 0));
    assert_eq!(point("z26"), Point::new(25, 25));
    assert_eq!(format!("{:>4}", point("i9")), "  i9");
    assert_eq!(Point::new(255, 255).to_string(), "(255, 255)");
    assert_eq!(point("(0, 26)"), Point::new(0, 26));
}

#[test]
fn other_text_is_no_point() {
    for text in [
        "", "h", "8", "88", "8h", "h0", "h08", "h27", "h264", "h+8", " h8", "é8", "{1", "h8h9",
        "(7, 7)",
    ] {
        assert!(text.parse::<Point>().is_err(), "{text}");
    }
}

#[test]
fn every_board_prints_and_parses() {
    on_every_size(generate::board, |board| {
        let text = board.to_string();
        assert_eq!(text.parse().as_ref(), Ok(&board));
        assert_eq!(
            text.replace('\n', " \r\n\r\n\t").to_lowercase().parse(),
            Ok(board)
        );
    });
}

#[test]
fn a_bad_board_is_refused_with_its_place() {
    let with_last_row = |row| format!("{}{row}", ".....\n".repeat(4)).parse::<Board>();
    assert!(matches!(with_last_row(""), Err(BoardError::Size { .. })));
    assert!(matches!(
        with_last_row("......"),
        Err(BoardError::RaggedRow { row: 5, .. })
    ));
    assert!(matches!(
        with_last_row("..é.."),
        Err(BoardError::UnknownSymbol {
            row: 5,
            column: 3,
            symbol: 'é',
            ..
        })
    ));
    assert!(matches!(
        ".....\n".repeat(261).parse::<Board>(),
        Err(BoardError::Size { .. })
    ));
}

#[test]
fn a_game_draws_itself_with_the_top_row_first() {
    let game = played_under(sized(5), "a1b5e2");
    assert_eq!(
        game.board().to_string(),
        ".O...\n.....\n.....\n....X\nX...."
    );
    let picture = [
        " 5 . O . . .",
        " 4 . . . . .",
        " 3 . . . . .",
        " 2 . . . . X",
        " 1 X . . . .",
        "   a b c d e",
        "white to move",
    ];
    assert_eq!(game.to_string(), picture.join("\n"));
}

#[test]
fn debug_output_names_the_stones() {
    let game = played_under(sized(5), "a1b5e2");
    let expected = "Board { size: 5, black: {a1, e2}, white: {b5}, blocked: {} }";
    assert_eq!(format!("{:?}", game.board()), expected);
}

#[test]
fn the_status_says_whether_and_how_the_game_ended() {
    let mut game = played_under(sized(5), "a1");
    assert_eq!(game.status().to_string(), "playing");
    game.apply(Action::Resign).unwrap();
    assert_eq!(game.status().to_string(), "over: black wins by resignation");
}
