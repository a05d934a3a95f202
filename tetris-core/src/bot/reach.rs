//! The moves that the buttons can make in time. A copy of the game is played forward, so gravity,
//! lock rules and handling count exactly as they will, and no rule is written here again.

use alloc::collections::{BTreeMap, VecDeque};
use alloc::vec;
use alloc::vec::Vec;

use super::position::Choice;
use crate::board::{MAX_WIDTH, Placement, Turn};
use crate::game::{Action, Button, Event, Game, Input};
use crate::rules::{Move, Spin};

/// The ticks of soft drop that a survey plays out. Beyond them it finds no more tucks.
const MAX_HELD_TICKS: u32 = 30_000;
/// This bounds the rest of its work. The routes with the fewest presses are found first.
const MAX_SPOTS: usize = 400;

/// One press of a button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Gesture {
    Tap(Button),
    /// A shift and a turn in one tick.
    TapBoth(Button, Button),
    /// Soft drop, until the piece has landed.
    Land,
    /// Soft drop, until the piece locks. It ends where the piece lands, so it is never played out.
    Lock,
}

/// What the driver expects to see in a tick, and what it presses then.
#[derive(Clone, Copy, Debug)]
pub(super) struct Frame {
    pub(super) piece: Option<Placement>,
    pub(super) input: Input,
}

/// A gesture, and the index of the spot from which it is made.
type Link = (usize, Gesture);

/// Where the piece can be when the next press is due.
struct Spot {
    game: Game,
    holds: bool,
    index: usize,
}

/// The rows in which a press has left the piece, by hold, spin, orientation and column.
#[derive(Default)]
struct Seen([[[[u64; MAX_WIDTH]; 4]; 3]; 2]);

impl Seen {
    fn rows(&mut self, holds: bool, place: Move) -> &mut u64 {
        let piece = place.placement();
        let columns = &mut self.0[usize::from(holds)][place.spin() as usize];
        &mut columns[piece.orientation() as usize][usize::from(piece.corner().x())]
    }

    fn contains(&mut self, holds: bool, place: Move) -> bool {
        *self.rows(holds, place) >> place.placement().corner().y() & 1 == 1
    }

    /// Returns whether `game` has a piece, and in a new place.
    fn insert(&mut self, holds: bool, game: &Game) -> bool {
        game.piece().is_some_and(|piece| {
            let place = Move::new(piece, game.spin());
            let is_new = !self.contains(holds, place);
            *self.rows(holds, place) |= 1 << piece.corner().y();
            is_new
        })
    }
}

/// Every lock that can be brought about from one moment of a game, and how.
#[derive(Clone, Debug)]
pub(super) struct Reach {
    start: Game,
    rest: u32,
    /// The way to each spot; `None` for the start.
    links: Vec<Option<Link>>,
    endings: BTreeMap<Choice, Link>,
}

impl Reach {
    /// Tries every order of presses, with `rest` ticks after each.
    pub(super) fn survey(start: Game, rest: u32, may_hold: bool) -> Self {
        let (mut links, mut endings) = (vec![None], BTreeMap::new());
        let mut seen = Seen::default();
        seen.insert(false, &start);
        let gestures = gestures(&start, rest, may_hold);
        let mut spots = VecDeque::from([Spot {
            game: start.clone(),
            holds: false,
            index: 0,
        }]);
        let mut held_ticks = 0;
        while let Some(from) = spots.pop_front() {
            let falls_to = from
                .game
                .landing()
                .filter(|&to| Some(to) != from.game.piece());
            let falls_to = falls_to.map(|to| Move::new(to, Spin::None));
            for &gesture in &gestures {
                let holds = from.holds || gesture == Gesture::Tap(Button::Hold);
                // A drop is long to play out, and most end where another has ended.
                let is_known = falls_to.is_some_and(|target| match gesture {
                    Gesture::Land => held_ticks >= MAX_HELD_TICKS || seen.contains(holds, target),
                    Gesture::Tap(Button::HardDrop) => {
                        endings.contains_key(&Choice { holds, target })
                    }
                    Gesture::Lock | Gesture::Tap(_) | Gesture::TapBoth(..) => false,
                });
                if is_known {
                    continue;
                }
                let mut game = from.game.clone();
                let count = |_| held_ticks += u32::from(gesture == Gesture::Land);
                let mut locked = perform(&mut game, gesture, count);
                if locked.is_none() {
                    if links.len() == MAX_SPOTS || !seen.insert(holds, &game) {
                        continue;
                    }
                    locked = idle(&mut game, rest, drop);
                }
                let link = (from.index, gesture);
                if let Some(target) = locked {
                    endings.entry(Choice { holds, target }).or_insert(link);
                } else {
                    let index = links.len();
                    links.push(Some(link));
                    spots.push_back(Spot { game, holds, index });
                }
            }
        }
        Self {
            start,
            rest,
            links,
            endings,
        }
    }

    pub(super) fn choices(&self) -> impl Iterator<Item = Choice> {
        self.endings.keys().copied()
    }

    /// Adds the ticks that lead to `choice`, if it is one of the choices. Returns whether the last
    /// goes on until the piece locks.
    pub(super) fn script(&self, choice: Choice, frames: &mut Vec<Frame>) -> bool {
        let last = self.endings.get(&choice).copied();
        let route: Vec<_> = core::iter::successors(last, |&(from, _)| self.links[from]).collect();
        let mut game = self.start.clone();
        for &(_, gesture) in route.iter().rev() {
            if perform(&mut game, gesture, |frame| frames.push(frame)).is_none() {
                idle(&mut game, self.rest, |frame| frames.push(frame));
            }
        }
        matches!(last, Some((_, Gesture::Lock)))
    }
}

fn gestures(game: &Game, rest: u32, may_hold: bool) -> Vec<Gesture> {
    let lock = match game.check(Action::HardDrop) {
        Ok(()) => Gesture::Tap(Button::HardDrop),
        Err(_) => Gesture::Lock,
    };
    let half_turns = game.rules().rotation_system().allows(Turn::Half);
    let taps = [
        (Button::Hold, may_hold),
        (Button::RotateClockwise, true),
        (Button::RotateAnticlockwise, true),
        (Button::RotateHalf, half_turns),
        (Button::Left, true),
        (Button::Right, true),
    ];
    let taps = taps.into_iter().filter(|&(_, is_useful)| is_useful);
    let taps = taps.map(|(button, _)| Gesture::Tap(button));
    let mut gestures: Vec<_> = [lock].into_iter().chain(taps).collect();
    let speed = game.gravity();
    let falls_between_presses =
        speed.numerator().saturating_mul(rest.saturating_add(1)) >= speed.denominator();
    if falls_between_presses {
        for turn in [Button::RotateClockwise, Button::RotateAnticlockwise] {
            let shifts = [Button::Left, Button::Right];
            gestures.extend(shifts.map(|shift| Gesture::TapBoth(shift, turn)));
        }
    }
    gestures.push(Gesture::Land);
    gestures
}

/// Returns the move, if the piece locks. Nothing is played after that.
fn perform(game: &mut Game, gesture: Gesture, mut note: impl FnMut(Frame)) -> Option<Move> {
    match gesture {
        Gesture::Tap(button) => return tick(game, button.into(), &mut note),
        Gesture::TapBoth(shift, turn) => {
            return tick(game, Input::from(shift).with(turn), &mut note);
        }
        Gesture::Lock => {
            let (piece, input) = (game.piece(), Button::SoftDrop.into());
            note(Frame { piece, input });
            let spin = if game.landing() == piece {
                game.spin()
            } else {
                Spin::None
            };
            return Some(Move::new(game.landing()?, spin));
        }
        Gesture::Land => {}
    }
    for _ in 0..MAX_HELD_TICKS {
        if game.landing() == game.piece() {
            break;
        }
        if let Some(locked) = tick(game, Button::SoftDrop.into(), &mut note) {
            return Some(locked);
        }
    }
    None
}

/// Lets `ticks` pass with no button held, or fewer if the piece locks: then it returns the move.
pub(super) fn idle(game: &mut Game, ticks: u32, mut note: impl FnMut(Frame)) -> Option<Move> {
    (0..ticks).find_map(|_| tick(game, Input::NONE, &mut note))
}

fn tick(game: &mut Game, input: Input, note: &mut impl FnMut(Frame)) -> Option<Move> {
    let piece = game.piece();
    note(Frame { piece, input });
    game.tick(input).iter().find_map(|event| match *event {
        Event::Locked { piece, spin, .. } => Some(Move::new(piece, spin)),
        _ => None,
    })
}
