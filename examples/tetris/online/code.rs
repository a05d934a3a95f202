//! The join code: the secret that the host shows, and that everyone else types.

use std::fmt::{self, Write};
use std::str::FromStr;

use examples::Failure;

/// Crockford's base 32, which has no two signs that look alike.
const SIGNS: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
/// 100 bits: whoever records a handshake can try codes at leisure, so there must be too many.
const LENGTH: usize = 20;
const GROUP: usize = 5;

#[derive(Clone, PartialEq, Eq)]
pub struct Code([u8; LENGTH]);

impl Code {
    /// A new code from the system's generator. A host never chooses its own.
    pub fn draw() -> Result<Self, Failure> {
        let mut bytes = [0; LENGTH];
        getrandom::fill(&mut bytes).map_err(|error| format!("cannot draw a join code: {error}"))?;
        Ok(Self(
            bytes.map(|byte| SIGNS[usize::from(byte) % SIGNS.len()]),
        ))
    }

    /// The pre-shared key of the handshake, which derives the real keys from it.
    pub fn key(&self) -> [u8; 32] {
        let mut key = [0; 32];
        key[..LENGTH].copy_from_slice(&self.0);
        key
    }
}

/// Reads a code as people type it: in either case, with any spaces or dashes, and O for 0.
impl FromStr for Code {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let sign = |typed: char| match typed.to_ascii_uppercase() {
            'O' => Ok(b'0'),
            'I' | 'L' => Ok(b'1'),
            upper => (SIGNS
                .iter()
                .copied()
                .find(|&sign| char::from(sign) == upper))
            .ok_or_else(|| format!("a join code has no {typed:?}")),
        };
        let typed = text.chars().filter(|typed| typed.is_alphanumeric());
        let signs = typed.map(sign).collect::<Result<Vec<_>, _>>()?;
        let count = signs.len();
        let complaint =
            |_| format!("a join code has {LENGTH} letters and digits, and this has {count}");
        signs.try_into().map(Self).map_err(complaint)
    }
}

impl fmt::Display for Code {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        for (place, &sign) in self.0.iter().enumerate() {
            if place > 0 && place % GROUP == 0 {
                formatter.write_char('-')?;
            }
            formatter.write_char(sign.into())?;
        }
        Ok(())
    }
}
