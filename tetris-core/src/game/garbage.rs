//! Incoming attacks: they queue, are cancelled, and rise.

use core::fmt;

use crate::chance::{Purpose, Seed};
use crate::rules::{GarbageRule, MAX_RISE};

/// The most attacks that are kept apart. Any more join the newest.
const MAX_ATTACKS: usize = 16;

/// The holes of the garbage rows that rose together.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Holes {
    /// Two columns to a byte, so that an event stays small.
    columns: [u8; MAX_RISE as usize / 2],
    pub(super) rows: u8,
}

impl Holes {
    /// The empty column of each row, in the order in which they came in: the last is on the floor.
    pub fn iter(self) -> impl ExactSizeIterator<Item = u8> {
        (0..self.rows).map(move |row| self.columns[usize::from(row / 2)] >> (row % 2 * 4) & 0xF)
    }

    /// The caller keeps to the limits of a rise and of a board.
    pub(super) fn push(&mut self, column: u8) {
        self.columns[usize::from(self.rows / 2)] |= column << (self.rows % 2 * 4);
        self.rows += 1;
    }
}

impl fmt::Debug for Holes {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.debug_list().entries(self.iter()).finish()
    }
}

crate::wire::as_list!(
    Holes,
    [u8; MAX_RISE as usize],
    |holes| holes.iter().collect(),
    |columns| {
        let mut holes = Self::default();
        for column in columns {
            (column <= 0xF)
                .then(|| holes.push(column))
                .ok_or("expected columns below 16")?;
        }
        Ok(holes)
    }
);

/// The lines of each attack, oldest first, and then zeros.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Attacks([u16; MAX_ATTACKS]);

impl Attacks {
    pub(crate) fn iter(self) -> impl Iterator<Item = u16> {
        self.0.into_iter().take_while(|&lines| lines > 0)
    }

    fn next_slot(self) -> usize {
        self.iter().count().min(MAX_ATTACKS - 1)
    }

    pub(super) fn push(&mut self, lines: u16) {
        let slot = self.next_slot();
        self.0[slot] = self.0[slot].saturating_add(lines);
    }
}

impl FromIterator<u16> for Attacks {
    fn from_iter<T: IntoIterator<Item = u16>>(lines: T) -> Self {
        let mut attacks = Self::default();
        lines.into_iter().for_each(|lines| attacks.push(lines));
        attacks
    }
}

crate::wire::as_list!(
    Attacks,
    [u16; 1024],
    |attacks| attacks.iter().collect(),
    |lines| Ok(Self::from_iter(lines))
);

game_support::fields! {
    /// The attacks that wait, and where the holes have got to.
    pub(crate) struct Garbage {
        format_1(4) {
            attacks: Attacks = Attacks::default(),
            /// Whether a part of the oldest attack has risen.
            begun: bool = false,
            /// The hole of the last row that rose.
            hole: Option<u8> = None,
            /// How many holes have come from the seed.
            drawn: u64 = 0,
        }
        later {
            /// The first tick in which each attack can rise, under rules in which garbage travels.
            due: [u32; MAX_ATTACKS] = [0; MAX_ATTACKS],
            /// The lines sent during the opener phase.
            sent: u32 = 0,
            /// The hole of the last row of cheese.
            cheese_hole: Option<u8> = None,
            cheese_drawn: u64 = 0,
        }
    }
}

impl Garbage {
    #[inline]
    pub(crate) fn is_empty(&self) -> bool {
        self.attacks.0[0] == 0
    }

    /// Queues an attack of at least one line in tick number `now`.
    pub(super) fn queue(&mut self, lines: u8, now: u64, travel: u16) {
        if travel > 0 {
            let due = now.saturating_add(travel.into());
            self.due[self.attacks.next_slot()] = due.try_into().unwrap_or(u32::MAX);
        }
        self.attacks.push(lines.into());
    }

    /// Whether the oldest attack can rise in tick number `now`.
    #[inline]
    pub(super) fn is_due(&self, now: u64) -> bool {
        !self.is_empty() && u64::from(self.due[0]) <= now
    }

    pub(super) fn lines(&self) -> u32 {
        self.attacks.iter().map(u32::from).sum()
    }

    /// Takes up to `lines` off the oldest attack, and returns how many it took.
    fn take(&mut self, lines: u16) -> u16 {
        let taken = self.attacks.0[0].min(lines);
        self.attacks.0[0] -= taken;
        if self.is_empty() {
            self.attacks.0.rotate_left(1);
            self.due[0] = 0;
            self.due.rotate_left(1);
            self.begun = false;
        }
        taken
    }

    /// Cancels queued lines, and returns what is left of `attack`.
    pub(super) fn cancel(&mut self, attack: u8, is_opener: bool) -> u8 {
        let queued = self.lines();
        let mut strength = u16::from(attack) << u8::from(is_opener && queued >= self.sent);
        while strength > 0 && !self.is_empty() {
            strength -= self.take(strength);
        }
        let left = u32::from(attack).saturating_sub(queued);
        self.sent = self.sent.saturating_add(left * u32::from(is_opener));
        left as u8
    }

    /// The hole of the next row of cheese: never that of the last, nor the `floor`'s.
    pub(super) fn next_cheese_hole(&mut self, floor: Option<u8>, width: u8, seed: Seed) -> u8 {
        let taken = [floor, self.cheese_hole];
        let mut columns = (0..width).filter(|&x| !taken.contains(&Some(x)));
        let mut deal = seed.deal(Purpose::CheeseHoles, self.cheese_drawn);
        let ticket = deal.below(columns.clone().count() as u32);
        let hole = columns.nth(ticket as usize).unwrap_or(0);
        self.cheese_drawn = self.cheese_drawn.saturating_add(1);
        *self.cheese_hole.insert(hole)
    }

    /// Takes a row off a queue that is not empty, and returns its hole.
    pub(super) fn next_hole(&mut self, rule: &GarbageRule, width: u8, seed: Seed) -> u8 {
        let mut deal = seed.deal(Purpose::GarbageHoles, self.drawn);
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
