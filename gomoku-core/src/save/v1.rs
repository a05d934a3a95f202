//! Version 1 of the save format. Its fields are fixed, and its enums grow only at the end.

use serde::{Deserialize, Serialize, Serializer};

use super::LoadError;
use super::values::Rows;
use super::wire::{Format, List};
use crate::rules::Allowance;
use crate::{Action, Color, Edit, Entry, Foul, Game, Opening, Point, Rules, Seat, Setup, WinRule};

/// Leaves ample room for the moves that can follow the last point that the host sets.
const MAX_HISTORY: usize = 2 * Game::EDITABLE_HISTORY;

/// Each kind of foul once.
const MAX_FOULS: usize = Foul::ALL.len();

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SaveV1 {
    rules: RulesV1,
    start: StartV1,
    history: List<EntryV1, MAX_HISTORY>,
    /// Follows from the rest. It shows a reader the position, and exposes a damaged history.
    board: Rows,
}

impl Format for SaveV1 {
    const NAME: &'static str = "gomoku-save";
}

impl SaveV1 {
    pub(super) fn new(game: &Game) -> Self {
        Self {
            rules: RulesV1::new(game.rules()),
            start: StartV1::new(&game.at_start()),
            history: List(game.history().iter().map(EntryV1::new).collect()),
            board: Rows::new(game.board()),
        }
    }

    pub(super) fn load(self) -> Result<Game, LoadError> {
        let rules = self.rules.load()?;
        let mut game = Game::with_setup(rules, self.start.load()?).map_err(LoadError::Setup)?;
        let (length, mut allowance) = (self.history.0.len(), Allowance::for_a_file());
        for (index, entry) in self.history.0.into_iter().enumerate() {
            if index + 1 == length && game.rules().foul_loses() {
                // Only the last entry can be a foul that lost, so it is never taken on trust.
                allowance = Allowance::for_a_file();
            }
            entry.play(&mut game, index, &mut allowance)?;
        }
        if *game.board() != self.board.load().map_err(LoadError::Board)? {
            return Err(LoadError::BoardMismatch);
        }
        Ok(game)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct RulesV1 {
    size: u8,
    allow_undo: bool,
    #[serde(with = "WinRuleV1")]
    black_win: WinRule,
    #[serde(with = "WinRuleV1")]
    white_win: WinRule,
    black_fouls: List<Foul, MAX_FOULS>,
    white_fouls: List<Foul, MAX_FOULS>,
    five_cancels_three: bool,
    foul_loses: bool,
    allow_pass: bool,
    moves_before_pass: u8,
    #[serde(serialize_with = "by_name")]
    opening: Opening,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "WinRule")]
enum WinRuleV1 {
    FiveOrMore,
    ExactlyFive,
    UnblockedFive,
    UnblockedFiveOrMore,
}

fn by_name<S: Serializer>(opening: &Opening, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(opening)
}

impl RulesV1 {
    fn new(rules: &Rules) -> Self {
        Self {
            size: rules.size(),
            allow_undo: rules.allow_undo(),
            black_win: rules.win_rule(Color::Black),
            white_win: rules.win_rule(Color::White),
            black_fouls: List(rules.fouls(Color::Black).collect()),
            white_fouls: List(rules.fouls(Color::White).collect()),
            five_cancels_three: rules.five_cancels_three(),
            foul_loses: rules.foul_loses(),
            allow_pass: rules.allow_pass(),
            moves_before_pass: rules.moves_before_pass(),
            opening: rules.opening(),
        }
    }

    fn load(&self) -> Result<Rules, LoadError> {
        let builder = Rules::freestyle()
            .to_builder()
            .size(self.size)
            .allow_undo(self.allow_undo)
            .black_win(self.black_win)
            .white_win(self.white_win)
            .black_fouls(self.black_fouls.0.iter().copied())
            .white_fouls(self.white_fouls.0.iter().copied())
            .five_cancels_three(self.five_cancels_three)
            .foul_loses(self.foul_loses)
            .allow_pass(self.allow_pass)
            .moves_before_pass(self.moves_before_pass)
            .opening(self.opening);
        builder.build().map_err(LoadError::Rules)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StartV1 {
    /// Absent when the board is empty.
    board: Option<Rows>,
    to_move: Color,
    black_seat: Seat,
    skip_opening: bool,
}

impl StartV1 {
    fn new(start: &Game) -> Self {
        let has_stones = !start.board().is_empty();
        Self {
            board: has_stones.then(|| Rows::new(start.board())),
            to_move: start.to_move(),
            black_seat: start.seat_of(Color::Black),
            skip_opening: start.skips_opening(),
        }
    }

    fn load(&self) -> Result<Setup, LoadError> {
        let mut setup = Setup::new()
            .to_move(self.to_move)
            .black_seat(self.black_seat);
        if self.skip_opening {
            setup = setup.skip_opening();
        }
        Ok(match &self.board {
            Some(board) => setup.board(board.load().map_err(LoadError::Board)?),
            None => setup,
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
enum EntryV1 {
    Place(Point),
    Resign(Seat),
    Edit(Edit),
    Pass,
    Choose(Color),
    Defer,
    Declare(u8),
    Offer(Point),
}

impl EntryV1 {
    fn new(entry: &Entry) -> Self {
        match *entry {
            Entry::Place { point, .. } => Self::Place(point),
            Entry::Resign { seat } => Self::Resign(seat),
            Entry::Edit { ref edit } => Self::Edit(edit.clone()),
            Entry::Pass { .. } => Self::Pass,
            Entry::Decide { action, .. } => match action {
                Action::Choose(color) => Self::Choose(color),
                Action::Declare(count) => Self::Declare(count),
                Action::Offer(point) => Self::Offer(point),
                Action::Defer => Self::Defer,
                Action::Place(_) | Action::Undo | Action::Resign | Action::Pass => {
                    unreachable!("{action:?} is no decision")
                }
            },
        }
    }

    fn play(
        self,
        game: &mut Game,
        index: usize,
        allowance: &mut Allowance,
    ) -> Result<(), LoadError> {
        let (seat, action) = match self {
            Self::Edit(edit) => {
                let refused = |cause| LoadError::Edit { index, cause };
                return game.edit(edit).map(drop).map_err(refused);
            }
            Self::Resign(seat) => (Some(seat), Action::Resign),
            Self::Place(point) => (None, Action::Place(point)),
            Self::Pass => (None, Action::Pass),
            Self::Choose(color) => (None, Action::Choose(color)),
            Self::Defer => (None, Action::Defer),
            Self::Declare(count) => (None, Action::Declare(count)),
            Self::Offer(point) => (None, Action::Offer(point)),
        };
        let refused = |cause| LoadError::Action { index, cause };
        let played = game.apply_within(seat, action, allowance);
        played.map(drop).map_err(refused)
    }
}
