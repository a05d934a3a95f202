//! How pieces look in three columns. No two differ by colour alone.

use ratatui::style::Color;
use stars_core::{Booster, Cover, Kind, Obstacle, Piece};

const LOOKS: [(char, u8); Kind::COUNT as usize] = [
    ('★', 220),
    ('●', 203),
    ('▲', 77),
    ('■', 69),
    ('◆', 177),
    ('+', 51),
    ('♥', 208),
    ('▼', 246),
    ('♣', 218),
];
pub const INK: Color = Color::Indexed(16);
pub const HIGHLIGHT: Color = Color::Indexed(231);
const SLATE: Color = Color::Indexed(238);

#[derive(Clone, Copy)]
pub struct Face {
    /// The middle one is the last to make way for a cursor or a cover.
    pub signs: [char; 3],
    pub ink: Color,
    pub ground: Color,
}

pub fn look(kind: Kind) -> (char, Color) {
    let (shape, colour) = LOOKS[usize::from(kind.index())];
    (shape, Color::Indexed(colour))
}

impl Face {
    pub fn of(piece: Piece) -> Self {
        let face = |signs, ink, ground| Self { signs, ink, ground };
        match piece {
            Piece::Tile(kind) => face([' ', look(kind).0, ' '], INK, look(kind).1),
            Piece::Booster(Booster::Rocket) => face(['◄', '═', '►'], HIGHLIGHT, SLATE),
            Piece::Booster(Booster::UprightRocket) => face([' ', '║', '↕'], HIGHLIGHT, SLATE),
            Piece::Booster(Booster::ColorBomb(kind)) => {
                face(['«', look(kind).0, '»'], look(kind).1, SLATE)
            }
            Piece::Obstacle(obstacle) => Self::of_obstacle(obstacle),
            _ => face(['‹', '☼', '›'], HIGHLIGHT, SLATE),
        }
    }

    /// Most show their sign in a level file, with their kind before it and their hit points after.
    fn of_obstacle(obstacle: Obstacle) -> Self {
        let (mut signs, ground) = match obstacle.sign() {
            'x' => (['▏', '╳', '▕'], 137),
            's' => (['▒'; 3], 250),
            'w' => (['┴', '┬', '┴'], 60),
            'o' | 'c' => ([' ', 'O', ' '], 218),
            'd' => ([' ', 'd', '>'], 229),
            'v' => ([' ', 'v', ' '], 37),
            'p' => (['*', 'p', '*'], 205),
            sign => ([' ', sign, ' '], 152),
        };
        let mut ground = Color::Indexed(ground);
        if let Some(kind) = obstacle.kind() {
            (signs[0], ground) = look(kind);
        }
        signs[2] = hit_points(obstacle).unwrap_or(signs[2]);
        Self {
            signs,
            ink: INK,
            ground,
        }
    }

    pub fn under(self, cover: Cover) -> Self {
        let (left, right) = if cover.is_tight() {
            ('╫', '╫')
        } else {
            ('(', ')')
        };
        self.between(left, hit_points(cover.obstacle()).unwrap_or(right))
    }

    pub fn between(self, left: char, right: char) -> Self {
        Self {
            signs: [left, self.signs[1], right],
            ..self
        }
    }

    /// Its signs, without the first in a place of less than three columns.
    pub fn text(&self, columns: u16) -> String {
        self.signs[usize::from(columns < 3)..].iter().collect()
    }
}

fn hit_points(obstacle: Obstacle) -> Option<char> {
    let hp = obstacle.hp();
    (hp > 1).then(|| char::from_digit(hp.into(), 10).unwrap_or('+'))
}
