//! Changing a preset's options.

use super::{Foul, Opening, Rules, RulesError, WinRule};
use crate::board::{Board, Color};

/// Rules that are being changed, from [`Rules::to_builder`]. Nothing is checked until
/// [`build`](Self::build).
///
/// With the `serde` feature it deserializes from a hand-written file, which names a preset and any
/// options by the names of these methods. A name that is misspelt is an error.
///
/// ```
/// # #[cfg(feature = "serde")] {
/// use gomoku_core::RulesBuilder;
///
/// let builder: RulesBuilder = toml::from_str("preset = 'freestyle'\nsize = 19")?;
/// assert_eq!(builder.build()?.size(), 19);
/// # }
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[must_use]
pub struct RulesBuilder {
    draft: Rules,
}

impl RulesBuilder {
    pub(super) fn new(draft: Rules) -> Self {
        Self { draft }
    }

    /// The number of points along a side of the board, from 5 to 26.
    pub fn size(mut self, size: u8) -> Self {
        self.draft.size = size;
        self
    }

    /// Whether a player may take back a move.
    pub fn allow_undo(mut self, allowed: bool) -> Self {
        self.draft.allow_undo = allowed;
        self
    }

    /// Which runs win for black.
    pub fn black_win(mut self, rule: WinRule) -> Self {
        self.draft.win_rules[Color::Black as usize] = rule;
        self
    }

    /// Which runs win for white.
    pub fn white_win(mut self, rule: WinRule) -> Self {
        self.draft.win_rules[Color::White as usize] = rule;
        self
    }

    /// The kinds of move that black is forbidden, in place of the preset's.
    pub fn black_fouls(self, fouls: impl IntoIterator<Item = Foul>) -> Self {
        self.fouls(Color::Black, fouls)
    }

    /// The kinds of move that white is forbidden, in place of the preset's.
    pub fn white_fouls(self, fouls: impl IntoIterator<Item = Foul>) -> Self {
        self.fouls(Color::White, fouls)
    }

    fn fouls(mut self, color: Color, fouls: impl IntoIterator<Item = Foul>) -> Self {
        let forbidden = &mut self.draft.fouls[color as usize];
        forbidden.fill(false);
        for foul in fouls {
            forbidden[foul as usize] = true;
        }
        self
    }

    /// See [`Rules::five_cancels_three`].
    pub fn five_cancels_three(mut self, cancels: bool) -> Self {
        self.draft.five_cancels_three = cancels;
        self
    }

    /// Whether a foul is played and loses the game, instead of being refused.
    pub fn foul_loses(mut self, loses: bool) -> Self {
        self.draft.foul_loses = loses;
        self
    }

    /// Whether a player may pass.
    pub fn allow_pass(mut self, allowed: bool) -> Self {
        self.draft.allow_pass = allowed;
        self
    }

    /// How many stones must be on the board before a player may pass.
    pub fn moves_before_pass(mut self, moves: u8) -> Self {
        self.draft.moves_before_pass = moves;
        self
    }

    /// How the game starts.
    pub fn opening(mut self, opening: Opening) -> Self {
        self.draft.opening = opening;
        self
    }

    /// Checks the options and gives the rules.
    ///
    /// # Errors
    ///
    /// If the size is out of range or too small for the opening, or an overline would both win and
    /// be forbidden.
    pub fn build(self) -> Result<Rules, RulesError> {
        let Rules { size, opening, .. } = self.draft;
        Board::check_size(size.into()).map_err(|_| RulesError::Size { size })?;
        if size < opening.min_size() {
            return Err(RulesError::BoardTooSmall { opening });
        }
        for color in Color::ALL {
            let forbidden = self.draft.forbids(color, Foul::Overline);
            if forbidden && self.draft.win_rule(color).overline_wins() {
                return Err(RulesError::ForbiddenWin { color });
            }
        }
        Ok(self.draft)
    }
}
