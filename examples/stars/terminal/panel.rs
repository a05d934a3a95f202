//! The panel beside the board: the level, the news and the keys.

use examples::terminal::key_help;
use ratatui::style::Stylize;
use ratatui::text::Line;
use ratatui::widgets::{Paragraph, Wrap};
use stars_core::{Kind, PowerUp};

use crate::view::{View, look};

/// The rows above the keys.
pub const NEWS_ROWS: u16 = 10;

impl View<'_> {
    pub fn news(&self) -> Paragraph<'static> {
        let mut lines = vec!["STARS".bold().yellow().into(), self.origin().dim().into()];
        lines.extend(self.level());
        let moves_left = self.game.moves_left();
        lines.extend(moves_left.map(|left| format!("Pops left: {left}").into()));
        lines.extend([Line::default(), self.aim().unwrap_or_default()]);
        lines.extend(self.scene.notices.iter().map(|notice| notice.line()));
        Paragraph::new(lines).wrap(Wrap { trim: true })
    }

    pub fn keys(&self) -> Vec<Line<'static>> {
        if let Some(caption) = self.replay {
            return key_help(caption.keys);
        }
        let rules = self.game.rules();
        let has = |power_up| rules.stock(power_up) > 0 || self.game.stock(power_up) > 0;
        let stocked = |name, power_up| format!("{name} ({} left)", self.game.stock(power_up));
        let digits = format!("1-{}", rules.kinds());
        let keys = [
            ("mouse", "aim, click to pop", true),
            ("arrows", "aim", true),
            ("space", "pop", true),
            ("h", "hint", true),
            ("u", "undo", rules.allow_undo()),
            (
                "r",
                &stocked("remove", PowerUp::Remove),
                has(PowerUp::Remove),
            ),
            (
                "s",
                &stocked("shuffle", PowerUp::Shuffle),
                has(PowerUp::Shuffle),
            ),
            (
                &digits,
                &stocked("paint", PowerUp::Paint),
                has(PowerUp::Paint),
            ),
            ("", &palette(rules.kinds()), has(PowerUp::Paint)),
            ("p", "pause", rules.allow_pause()),
            ("n", "new game", true),
            ("q", "quit", true),
        ];
        let offered = keys.into_iter().filter(|&(.., offered)| offered);
        key_help(
            &offered
                .map(|(key, effect, _)| (key, effect))
                .collect::<Vec<_>>(),
        )
    }

    fn level(&self) -> Option<Line<'static>> {
        let target = self.game.target()?;
        let text = format!("Level {}, target {target}", self.game.level()).bold();
        let met = self.game.score() >= target;
        Some(if met {
            Line::from(vec![text.green(), " ✓".green()])
        } else {
            text.into()
        })
    }

    fn origin(&self) -> String {
        match (self.replay, self.seed) {
            (Some(caption), _) => format!("Replay {}", caption.progress),
            (None, Some(seed)) => format!("Seed {seed}"),
            (None, None) => "Saved game".into(),
        }
    }

    /// What the group under the cursor would score.
    fn aim(&self) -> Option<Line<'static>> {
        let group = self
            .game
            .group_at(self.cursor)
            .filter(|_| self.is_aiming())?;
        let points = self.game.points_at(self.cursor)?;
        let (shape, colour) = look(group.kind());
        let worth = format!(" {} tiles, {points} points", group.size());
        Some(Line::from(vec![shape.to_string().fg(colour), worth.into()]))
    }
}

/// Each kind after the digit that paints it.
fn palette(kinds: u8) -> String {
    let entry = |kind: Kind| format!("{}{}", kind.index() + 1, look(kind).0);
    let entries: Vec<String> = (0..kinds).filter_map(Kind::new).map(entry).collect();
    entries.join(if kinds > 6 { "" } else { " " })
}
