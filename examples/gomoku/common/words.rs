//! The state of a game in a few words.

use gomoku_core::bot::Threats;
use gomoku_core::game::Entry;
use gomoku_core::{Action, Game, Opening, Point, Seat, Stage};

use super::puzzles::{Goal, SOLVER};
use super::table::{Hint, Table};

/// What to call the player in `seat`.
pub fn player(seat: Seat, bot_seat: Option<Seat>) -> &'static str {
    match (bot_seat, seat) {
        (Some(bot), _) if bot == seat => "bot",
        (Some(_), _) => "you",
        (None, Seat::First) => "player 1",
        (None, Seat::Second) => "player 2",
    }
}

/// Whether the clock of `seat` should be shown as a warning.
pub fn is_short_of_time(game: &Game, seat: Seat) -> bool {
    let clock = game
        .clock(seat)
        .filter(|_| game.seat_to_act() == Some(seat));
    clock.is_some_and(|clock| clock.main().saturating_add(clock.period()).as_secs() < 10)
}

/// What the seat to act is to do.
pub fn task(game: &Game) -> String {
    let color = game.to_move();
    let forbidden = game.rules().forbidden_points(game.board(), color);
    match game.stage() {
        None if forbidden == game.board().empty_points() => {
            format!("{color} has only forbidden points: pass")
        }
        None => format!("{color} to move"),
        Some(Stage::Place { zone, .. }) => format!("place a {color} stone {zone}"),
        Some(stage) => stage.to_string(),
    }
}

/// Who did what in the latest turn.
pub fn last_turn(game: &Game, bot_seat: Option<Seat>) -> Option<String> {
    let (seat, action) = match *game.history().last()? {
        Entry::Place { seat, point, .. } => (seat, Action::Place(point)),
        Entry::Pass { seat, .. } => (seat, Action::Pass),
        Entry::Decide { seat, action, .. } => (seat, action),
        _ => return None,
    };
    Some(format!("{}: {}", player(seat, bot_seat), describe(action)))
}

/// Why the point under the cursor is forbidden, or else the hint, or how a puzzle stands.
pub fn remark(table: &Table, cursor: Option<Point>) -> String {
    let foul = cursor.and_then(|point| foul(table.game(), point));
    match (foul, table.hint()) {
        (_, Hint::Wanted) => "looking for a hint...".into(),
        (Some(foul), _) => foul,
        (None, Hint::Found(action)) => format!("hint: {}", describe(*action)),
        (None, Hint::None) => puzzle(table).unwrap_or_default(),
    }
}

fn puzzle(table: &Table) -> Option<String> {
    let (Goal { threats, moves }, game) = (table.goal()?, table.game());
    let used = game.moves_played().count().div_ceil(2) as u32;
    let means = if threats == Threats::Vcf {
        "fours (VCF)"
    } else {
        "threes and fours (VCT)"
    };
    Some(match game.winning_seat() {
        _ if table.is_composing() && game.board().size() < 12 => {
            "composing a puzzle; a small board may have none...".into()
        }
        _ if table.is_composing() => "composing a puzzle...".into(),
        Some(SOLVER) if used <= moves => "solved! a new game is the next puzzle".into(),
        Some(SOLVER) => {
            format!("that took {used} moves, and {moves} are enough: undo to try again")
        }
        _ if used >= moves || game.is_over() => {
            format!("not solved in {moves} moves: undo to try again")
        }
        _ if used == 0 => format!("puzzle: make five in {moves} moves, by {means}"),
        _ => format!("puzzle: {used} of {moves} moves played"),
    })
}

fn foul(game: &Game, point: Point) -> Option<String> {
    let (rules, board, color) = (game.rules(), game.board(), game.to_move());
    let is_open = !game.is_over() && board.empty_points().contains(point);
    let foul = rules.foul(board, point, color).filter(|_| is_open)?;
    let causes = rules.foul_stones(board, point, color).into_iter();
    let causes: Vec<_> = causes.map(|stone| stone.to_string()).collect();
    let causes = causes.join(" ");
    let verdict = if rules.foul_loses() {
        "loses"
    } else {
        "is forbidden"
    };
    Some(format!(
        "{point} {verdict} for {color}: {foul} with {causes}"
    ))
}

/// What it means to defer in `opening`.
pub fn deferring(opening: Opening) -> &'static str {
    match opening {
        Opening::Swap2 => "defer: place two more",
        Opening::Taraguchi10 => "defer: offer ten moves",
        _ => "defer",
    }
}

pub(super) fn describe(action: Action) -> String {
    match action {
        Action::Place(point) => point.to_string(),
        Action::Offer(point) => format!("offer {point}"),
        Action::Choose(color) => format!("take {color}"),
        Action::Declare(count) => format!("declare {count}"),
        other => format!("{other:?}").to_lowercase(),
    }
}
