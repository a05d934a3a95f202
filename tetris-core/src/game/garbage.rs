//! Incoming attacks: they queue, are cancelled, and rise.

use core::fmt;

use super::{Event, Events, Game, Outcome};
use crate::chance::{Deal, Purpose};
use crate::rules::{GarbageRule, MAX_RISE};

/// The most attacks that are kept apart. Any more join the newest.
pub(crate) const MAX_ATTACKS: usize = 16;

/// The holes of the garbage rows that rose together.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Holes {
    /// Two columns to a byte, so that an event stays small.
    columns: [u8; MAX_RISE as usize / 2],
    rows: u8,
}

impl Holes {
    /// The empty column of each row, in the order in which they came in: the last is on the floor.
    pub fn iter(self) -> impl ExactSizeIterator<Item = u8> {
        (0..self.rows).map(move |row| self.columns[usize::from(row / 2)] >> (row % 2 * 4) & 0xF)
    }

    /// The caller keeps to the limits of a rise and of a board.
    fn push(&mut self, column: u8) {
        self.columns[usize::from(self.rows / 2)] |= column << (self.rows % 2 * 4);
        self.rows += 1;
    }
}

impl fmt::Debug for Holes {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_list().entries(self.iter()).finish()
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Holes {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.iter())
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Holes {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Checked(Option<Holes>);

        impl FromIterator<u8> for Checked {
            fn from_iter<T: IntoIterator<Item = u8>>(columns: T) -> Self {
                Self(
                    columns
                        .into_iter()
                        .try_fold(Holes::default(), |mut holes, column| {
                            (holes.rows < MAX_RISE && column <= 0xF).then(|| holes.push(column))?;
                            Some(holes)
                        }),
                )
            }
        }

        let Checked(holes) = crate::set_serde::deserialize(deserializer)?;
        holes.ok_or_else(|| serde::de::Error::custom("expected at most 20 columns below 16"))
    }
}

/// The attacks that wait, and where the holes have got to.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Garbage {
    /// The lines of each, oldest first, and then zeros.
    attacks: [u16; MAX_ATTACKS],
    /// Whether a part of the oldest attack has risen.
    pub(crate) begun: bool,
    /// The hole of the last row that rose.
    pub(crate) hole: Option<u8>,
    /// How many holes have come from the seed.
    pub(crate) drawn: u64,
}

impl Garbage {
    pub(crate) fn with_attacks(attacks: impl Iterator<Item = u16>) -> Self {
        let mut garbage = Self::default();
        attacks.for_each(|lines| garbage.queue(lines));
        garbage
    }

    pub(crate) fn attacks(&self) -> impl Iterator<Item = u16> {
        self.attacks.into_iter().take_while(|&lines| lines > 0)
    }

    #[inline]
    pub(crate) fn is_empty(&self) -> bool {
        self.attacks[0] == 0
    }

    pub(super) fn queue(&mut self, lines: u16) {
        let slot = self.attacks().count().min(MAX_ATTACKS - 1);
        self.attacks[slot] = self.attacks[slot].saturating_add(lines);
    }

    /// Takes up to `lines` off the oldest attack, and returns how many it took.
    fn take(&mut self, lines: u8) -> u8 {
        let taken = self.attacks[0].min(lines.into());
        self.attacks[0] -= taken;
        if self.is_empty() {
            self.attacks.rotate_left(1);
            self.begun = false;
        }
        taken as u8
    }

    /// Cancels queued lines one for one, and returns what is left of `attack`.
    #[inline]
    pub(super) fn cancel(&mut self, mut attack: u8) -> u8 {
        while attack > 0 && !self.is_empty() {
            attack -= self.take(attack);
        }
        attack
    }

    /// Takes a row off a queue that is not empty, and returns its hole.
    fn next_hole(&mut self, rule: &GarbageRule, width: u8, seed: u64) -> u8 {
        let mut deal = Deal::new(seed, Purpose::GarbageHoles, self.drawn);
        let chance = if self.begun {
            rule.move_within()
        } else {
            rule.move_between()
        };
        let hole = match self.hole {
            None => deal.below(width.into()) as u8,
            Some(hole) if deal.below(chance.denominator()) < chance.numerator() => {
                (hole + 1 + deal.below(u32::from(width) - 1) as u8) % width
            }
            Some(hole) => hole,
        };
        self.drawn = self.drawn.saturating_add(1);
        self.hole = Some(hole);
        self.begun = true;
        self.take(1);
        hole
    }
}

impl Game {
    /// The lines of each attack that waits to rise, oldest first. Up to 16 are kept apart; any
    /// more join the newest.
    pub fn incoming(&self) -> impl Iterator<Item = u16> {
        self.state.garbage.attacks()
    }

    /// How many lines wait to rise.
    pub fn incoming_lines(&self) -> u32 {
        self.incoming().map(u32::from).sum()
    }

    pub(super) fn report_incoming(&self, events: &mut Events) {
        let lines = self.incoming_lines();
        events.push(Event::IncomingChanged { lines });
    }

    /// Lets queued rows rise, up to the cap. Returns whether the game goes on.
    #[cold]
    pub(super) fn raise_garbage(&mut self, events: &mut Events) -> bool {
        let (rule, state) = (self.rules.garbage(), &mut self.state);
        let (mut holes, mut fits) = (Holes::default(), true);
        while fits && holes.rows < rule.cap() && !state.garbage.is_empty() {
            let hole = state
                .garbage
                .next_hole(rule, self.rules.width(), state.supply.seed);
            holes.push(hole);
            fits = state.board.add_garbage(1, hole) == Ok(false);
        }
        events.push(Event::GarbageRose { holes });
        self.report_incoming(events);
        if !fits {
            self.end(Outcome::TopOut, events);
        }
        fits
    }
}
