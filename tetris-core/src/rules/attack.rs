//! Versus play: the lines that a clear sends.

use alloc::vec::Vec;

use super::{Clear, Ramp, RulesError, Spin};
use game_support::Checksum;

const MAX_COMBO_STEPS: usize = 64;

/// One line, in the fixed point that attacks are worked out in.
const LINE: u64 = 1 << 32;

/// The attacks of one lock, each of which is cancelled and travels by itself: the three parts of a
/// surge, the main attack and that of a perfect clear.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Salvo(pub(crate) [u8; 5]);

impl Salvo {
    /// The place of the main attack.
    pub(crate) const MAIN: usize = 3;

    /// The lines of each attack that has any, in order. An attack has at most 255.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = u16> {
        self.0.into_iter().filter(|&lines| lines > 0).map(u16::from)
    }

    /// The lines of them all.
    #[inline]
    pub fn total(self) -> u16 {
        self.0.into_iter().map(u16::from).sum()
    }
}

game_support::fields! {
    /// How many lines of garbage a clear sends. By default none.
    #[derive(Hash)]
    pub struct AttackTable(off = Self::default()) {
        format_1(7) {
            /// The lines sent for clearing 1, 2, 3 and 4 lines.
            plain, with_plain: [u8; 4] = [0; 4],
            /// The lines sent in their place for a mini spin with 0, 1 and 2 lines.
            mini, with_mini: Option<[u8; 3]> = None,
            /// The lines sent in their place for a full spin with 0, 1, 2 and 3 lines.
            spin, with_spin: Option<[u8; 4]> = None,
            /// The lines added when back-to-back.
            back_to_back, with_back_to_back: u8 = 0,
            /// The lines added to a clear at combo 0, 1, 2 and so on: up to 64 entries, of which the
            /// last holds for all higher.
            combo, with_combo: Vec<u8> = Vec::new(),
            /// The lines added for a perfect clear.
            perfect, with_perfect: u8 = 0,
            /// Whether a perfect clear sends those lines alone, in place of the whole attack.
            perfect_replaces, with_perfect_replaces: bool = false,
        }
        later {
            /// The lines sent for a full spin with 4 lines or more.
            spin_quad, with_spin_quad: Option<u8> = None,
            /// Whether each step of the combo adds a quarter of the attack. From combo 2 a clear
            /// then sends at least ln(1 + 1.25 combo) lines.
            combo_multiplier, with_combo_multiplier: bool = false,
            /// Back-to-back chaining: whether the bonus grows with the chain, to 2, 3, 4 and 5
            /// times from 3, 8, 24 and 67 difficult clears.
            chaining, with_chaining: bool = false,
            /// Back-to-back charging: a clear that ends a chain of at least this length releases a
            /// surge of one line fewer than the chain was long, as three attacks.
            surge, with_surge: Option<u16> = None,
            /// Whether a perfect clear counts as difficult for back-to-back.
            perfect_is_difficult, with_perfect_is_difficult: bool = false,
            /// Whether the lines of a perfect clear are an attack of their own.
            perfect_separate, with_perfect_separate: bool = false,
            /// The lines added when a spin or a clear of four lines removes a row of garbage.
            garbage_bonus, with_garbage_bonus: u8 = 0,
            /// Margin time: what is added to a factor of 1 on all attacks, as the game goes on.
            margin, with_margin: Option<Ramp> = None,
        }
    }
}

impl AttackTable {
    /// The lines that `clear` sends before any cancelling, up to 255: without a surge, and before
    /// margin time.
    #[inline]
    pub fn lines(&self, clear: Clear) -> u8 {
        let [main, perfect] = self.main_and_perfect(clear, |lines| lines / LINE);
        main.saturating_add(perfect)
    }

    /// The lines of the surge that `clear` releases, before margin time.
    #[inline]
    pub fn surge_lines(&self, clear: Clear) -> u16 {
        match (self.surge, clear.chain_ended()) {
            (Some(least), chain) if chain >= least => chain.saturating_sub(1),
            _ => 0,
        }
    }

    /// All that `clear` sends after so many `ticks` of a game, before any cancelling.
    #[inline]
    pub fn salvo(&self, clear: Clear, ticks: u64) -> Salvo {
        let is_plain = self.margin.is_none() && self.surge.is_none() && !self.perfect_separate;
        match is_plain {
            true => Salvo([0, 0, 0, self.lines(clear), 0]),
            false => self.salvo_in_parts(clear, ticks),
        }
    }

    #[inline(never)]
    fn salvo_in_parts(&self, clear: Clear, ticks: u64) -> Salvo {
        let whole_lines = |lines: u64| match self.margin {
            Some(margin) => with_margin(lines, margin, ticks),
            None => lines / LINE,
        };
        let [main, perfect] = self.main_and_perfect(clear, whole_lines);
        let surge = whole_lines(u64::from(self.surge_lines(clear)) * LINE);
        let third = (surge + 1) / 3;
        let [third, rest] = [third, surge - 2 * third].map(saturated);
        Salvo(match self.perfect_separate {
            true => [third, third, rest, main, perfect],
            false => [third, third, rest, main.saturating_add(perfect), 0],
        })
    }

    #[inline]
    fn main_and_perfect(&self, clear: Clear, whole_lines: impl Fn(u64) -> u64) -> [u8; 2] {
        let bonus = u64::from(clear.earns_garbage_bonus()) * u64::from(self.garbage_bonus);
        let main = match clear.perfect_clear() && self.perfect_replaces {
            true => 0,
            false => whole_lines(self.exact_main(clear)) + bonus,
        };
        let perfect = u64::from(clear.perfect_clear()) * u64::from(self.perfect);
        [saturated(main), saturated(whole_lines(perfect * LINE))]
    }

    #[inline]
    fn exact_main(&self, clear: Clear) -> u64 {
        let mini = self.mini.as_ref().map(|table| &table[..]);
        let full = self.spin.as_ref().map(|table| &table[..]);
        let base = match self.spin_quad {
            Some(lines) if clear.lines() >= 4 && clear.spin() == Spin::Full => lines,
            _ => clear.look_up(&self.plain, mini, full),
        };
        let bonus = match clear.chain_continued() {
            0 => 0,
            chain @ 2.. if self.chaining => {
                let log = logarithm(5 + 4 * u64::from(chain), 5);
                ((4 + 2 * (log / LINE)) * LINE + log) / 3
            }
            _ => LINE,
        };
        let mut lines = u64::from(base) * LINE + u64::from(self.back_to_back) * bonus;
        let combo = u64::from(clear.combo());
        if self.combo_multiplier {
            lines = lines * (4 + combo) / 4;
            if combo >= 2 {
                lines = lines.max(logarithm(4 + 5 * combo, 4));
            }
        }
        let step = self.combo.get(usize::from(clear.combo()));
        let step = step.or(self.combo.last()).filter(|_| clear.lines() > 0);
        lines + step.map_or(0, |&step| u64::from(step) * LINE)
    }

    pub(super) fn check(&self) -> Result<(), RulesError> {
        if self.combo.len() > MAX_COMBO_STEPS {
            return Err(RulesError::Attack);
        }
        self.margin.map_or(Ok(()), Ramp::check)
    }

    pub(super) fn add_to(&self, sum: &mut Checksum) {
        sum.add_list(self.plain)
            .add_list(self.mini.into_iter().flatten())
            .add_list(self.spin.into_iter().flatten())
            .add(self.back_to_back)
            .add_list(self.combo.iter().copied())
            .add(self.perfect)
            .add(self.perfect_replaces);
        self.add_later(sum);
    }
}

#[inline]
fn saturated(lines: u64) -> u8 {
    lines.try_into().unwrap_or(u8::MAX)
}

/// The whole lines in `lines` times the factor of the moment.
fn with_margin(lines: u64, margin: Ramp, ticks: u64) -> u64 {
    let added = margin.numerator_at(ticks);
    if added == 0 {
        return lines / LINE;
    }
    let parts = u128::from(margin.per_tick().denominator());
    let whole = u128::from(lines).saturating_mul(parts + added) / (parts * u128::from(LINE));
    whole.min(u32::MAX.into()) as u64
}

/// The natural logarithm of `above / below`, which is at least 1, in units of [`LINE`]. Each
/// squaring gives one more bit of the logarithm to base 2.
fn logarithm(above: u64, mut below: u64) -> u64 {
    const LN_2: u128 = 2_977_044_472;
    let mut bits = 0_u64;
    while above >= 2 * below {
        below *= 2;
        bits += 1;
    }
    let mut rest = (above << 31) / below;
    for _ in 0..32 {
        rest = (rest * rest) >> 31;
        let bit = rest >> 32;
        rest >>= bit;
        bits = 2 * bits + bit;
    }
    ((u128::from(bits) * LN_2) >> 32) as u64
}
