//! What a player may see.

use alloc::vec::Vec;

use super::{Game, Outcome, Phase, Status};
use crate::board::{Board, Piece, Placement, Rows};
use crate::rules::{Grade, Handling, Ratio, Rules, Spin, Streak, Targeting};

/// Each name is a getter of `Game`, whose value the view keeps. A value under `plain` needs a
/// default, which a view from a release that did not have it takes.
macro_rules! view {
    (
        required { $($required:ident: $required_type:ty,)* }
        plain { $($plain:ident: $plain_type:ty,)* }
        lists { $($list:ident: $item:ty,)* }
    ) => {
        game_support::described! {
            /// What a player may see of a game, from [`Game::view`]: all that a client needs to
            /// draw it. It holds no seed, no piece beyond the preview and no garbage hole that is
            /// to come.
            #[derive(Clone, Debug, PartialEq, Eq)]
            pub struct View {
                rules: Rules,
                board: Board,
                $($required: $required_type,)*
                $(
                    #[serde(default, skip_serializing_if = "game_support::wire::is_default")]
                    $plain: $plain_type,
                )*
                $(
                    #[serde(
                        default,
                        skip_serializing_if = "Vec::is_empty",
                        deserialize_with = "crate::wire::bounded::<64, _, _>"
                    )]
                    $list: Vec<$item>,
                )*
            }
        }

        impl View {
            $(view!(@get $required: $required_type);)*
            $(view!(@get $plain: $plain_type);)*
            $(
                #[doc = concat!("As [`Game::", stringify!($list), "`].")]
                pub fn $list(&self) -> impl Iterator<Item = $item> {
                    self.$list.iter().copied()
                }
            )*
        }

        impl Game {
            /// What the player may see. A clone or a save knows every future piece, so a server
            /// sends this to its clients.
            pub fn view(&self) -> View {
                View {
                    rules: self.rules().clone(),
                    board: self.board().clone(),
                    $($required: self.$required(),)*
                    $($plain: self.$plain(),)*
                    $($list: self.$list().collect(),)*
                }
            }
        }
    };
    (@get $name:ident: $type:ty) => {
        #[doc = concat!("As [`Game::", stringify!($name), "`].")]
        pub fn $name(&self) -> $type {
            self.$name
        }
    };
}

view! {
    required {
        status: Status,
        phase_progress: Ratio,
        handling: Handling,
        gravity: Ratio,
        targeting: Targeting,
    }
    plain {
        is_over: bool,
        outcome: Option<Outcome>,
        phase: Option<Phase>,
        piece: Option<Placement>,
        landing: Option<Placement>,
        spin: Spin,
        lock_resets_left: Option<u8>,
        held: Option<Piece>,
        can_hold: bool,
        streak: Streak,
        incoming_lines: u32,
        score: u64,
        lines: u32,
        level: u32,
        pieces_locked: u64,
        ticks: u64,
        travelling_lines: u32,
        garbage_rows_cleared: u32,
        grade: Option<Grade>,
        shows_ghost: bool,
        clearing_rows: Rows,
    }
    lists {
        preview: Piece,
        incoming: u16,
        travel_left: u16,
    }
}

impl View {
    /// As [`Game::rules`].
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// As [`Game::board`].
    pub fn board(&self) -> &Board {
        &self.board
    }
}
