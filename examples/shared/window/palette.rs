//! The colours of every window.

use macroquad::color::Color;

/// Behind everything.
pub const BACKGROUND: Color = Color::from_hex(0x151826);
/// Cards.
pub const PANEL: Color = Color::from_hex(0x222739);
/// Behind a board.
pub const WELL: Color = Color::from_hex(0x0c0e17);
/// Borders and buttons.
pub const LINE: Color = Color::from_hex(0x363d58);
/// Text.
pub const TEXT: Color = Color::from_hex(0xf1f3fa);
/// Labels and hints.
pub const MUTED: Color = Color::from_hex(0x9aa3c0);
/// What should catch the eye.
pub const ACCENT: Color = Color::from_hex(0xffc857);

pub const RED: Color = Color::from_hex(0xf0525f);
pub const ORANGE: Color = Color::from_hex(0xf8923c);
pub const YELLOW: Color = Color::from_hex(0xf7d44a);
pub const GREEN: Color = Color::from_hex(0x52cf76);
pub const CYAN: Color = Color::from_hex(0x3fcfe6);
pub const BLUE: Color = Color::from_hex(0x4a7df5);
pub const PURPLE: Color = Color::from_hex(0xab6bf0);
pub const PINK: Color = Color::from_hex(0xf57fc0);
pub const GREY: Color = Color::from_hex(0x7d859e);
