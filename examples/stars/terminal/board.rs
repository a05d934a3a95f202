//! Draws the pieces, and the chains that run through them.

use examples::stars::{HANG_TIME, Sprite};
use ratatui::Frame;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style, Stylize};
use ratatui::text::{Line, Text};
use stars_core::Cell;

use crate::faces::{Face, HIGHLIGHT, INK};
use crate::notice::Notice;
use crate::scene::{View, within};

const FLOOR: Color = Color::Indexed(240);
const FIRE: Color = Color::Indexed(214);
/// How often a second a booster that is about to fire changes its look.
const BLINKS: f32 = 14.0;

impl View<'_> {
    pub fn draw_pieces(&self, frame: &mut Frame, area: Rect) {
        let (animation, board) = (&self.scene.animation, self.scene.animation.board());
        let mut put = |cell, text: &dyn Fn(u16) -> Text<'static>| {
            if let Some(place) = self.scene.layout.tile(cell) {
                frame.render_widget(text(place.width), within(area, place));
            }
        };
        // A piece covers these, so they show only where there is none.
        for cell in board.cells() {
            let is_floor = self.game.rules().board().is_some() && !board.is_gap(cell);
            let signs = [' ', if is_floor { '·' } else { ' ' }, ' '];
            let face = Face {
                signs,
                ink: FLOOR,
                ground: Color::Reset,
            };
            let face = board.cover(cell).map_or(face, |cover| face.under(cover));
            match self.is_aiming() && cell == self.cursor {
                true => put(cell, &|width| {
                    face.between('[', ']').text(width).bold().into()
                }),
                false => put(cell, &|width| face.text(width).fg(face.ink).into()),
            }
        }
        let lit = if self.is_aiming() {
            self.game.cells_at(self.cursor)
        } else {
            Vec::new()
        };
        let untouched = animation.bursts().iter().copied().filter(|it| it.age < 0.0);
        for sprite in animation
            .pieces()
            .map(|(_, sprite)| sprite)
            .chain(untouched)
        {
            let cell = sprite.nearest_cell();
            put(cell, &|width| {
                self.piece(sprite, lit.contains(&cell), width)
            });
        }
        for cell in board.cells().filter(|&cell| !board.is_gap(cell)) {
            if animation.waves().iter().any(|wave| wave.glow(cell) > 0.2) {
                put(cell, &|_| Text::from("▓▓▓\n▀▀▀").fg(FIRE));
            }
        }
        for burst in animation
            .bursts()
            .iter()
            .filter(|it| (0.0..HANG_TIME).contains(&it.age))
        {
            let colour = Face::of(burst.piece).ground;
            put(burst.nearest_cell(), &|_| {
                Text::from("\\|/\n/|\\").fg(colour).bold()
            });
        }
        for &fuse in animation.fuses() {
            let is_lit = (fuse.age * BLINKS) as u32 % 2 == 0;
            put(fuse.nearest_cell(), &|width| {
                self.piece(fuse, is_lit, width)
            });
        }
    }

    /// A face, and half a row under it where the layout has the room.
    fn piece(&self, sprite: Sprite, lit: bool, width: u16) -> Text<'static> {
        let (cell, plain): (Cell, _) = (sprite.nearest_cell(), Face::of(sprite.piece));
        let cover = self.scene.animation.board().cover(cell);
        let covered = cover.map_or(plain, |cover| plain.under(cover));
        let aimed = self.replay.is_none() && cell == self.cursor;
        let refused = matches!(self.scene.notices[..], [Notice::Refused(at, _)] if at == cell);
        let face = match (aimed, lit) {
            (true, _) if refused => covered.between('×', '×'),
            (true, _) => covered.between('[', ']'),
            (false, true) if covered.signs[2] == ' ' => covered.between('·', '·'),
            (false, _) => covered,
        };
        let style = match (aimed, lit) {
            (_, true) => Style::new().fg(INK).bg(HIGHLIGHT),
            (true, false) => Style::new().fg(face.ground).bg(INK).bold(),
            (false, false) => Style::new().fg(face.ink).bg(face.ground),
        };
        Text::from(vec![
            Line::styled(face.text(width), style),
            "▀▀▀".fg(face.ground).into(),
        ])
    }
}
