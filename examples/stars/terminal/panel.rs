//! The panel beside the board: the level, the news and the keys.

use examples::capitalized;
use examples::stars::{name_of, piece_of};
use examples::terminal::key_help;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Paragraph, Wrap};
use stars_core::{Kind, Piece, PowerUp};

use crate::faces::{Face, look};
use crate::scene::{View, three_stars};

impl View<'_> {
    pub fn news(&self) -> Paragraph<'static> {
        let title = self.stage.map_or("STARS", |stage| &stage.title).to_owned();
        let mut lines = vec![title.bold().yellow().into(), self.origin().dim().into()];
        lines.extend(self.level());
        lines.extend(
            self.game
                .moves_left()
                .map(|left| format!("Moves left: {left}").into()),
        );
        lines.extend(self.goals());
        lines.extend([Line::default(), self.aim().unwrap_or_default()]);
        lines.extend(self.scene.notices.iter().map(|notice| notice.line()));
        let tip = self
            .stage
            .filter(|_| self.game.score() == 0 && self.scene.notices.is_empty());
        lines.extend(tip.map(|stage| {
            stage
                .level
                .tip()
                .replace(char::is_control, " ")
                .cyan()
                .into()
        }));
        Paragraph::new(lines).wrap(Wrap { trim: false })
    }

    /// A line for each, and one for the stars that a win would have now.
    fn goals(&self) -> Vec<Line<'static>> {
        let (rules, mut lines) = (self.game.rules(), Vec::new());
        for (index, goal) in rules.goals().iter().enumerate() {
            let Some(piece) = piece_of(goal.target()) else {
                continue;
            };
            let left = match self.scene.animation.goal_left(index) {
                0 => "   ✓".green(),
                left => format!("{left:>4}").bold(),
            };
            lines.push(Line::from(vec![
                icon(piece),
                left,
                format!(" {}", name_of(rules, piece)).dim(),
            ]));
        }
        if !lines.is_empty() {
            let next = rules
                .star_scores()
                .iter()
                .find(|&&total| total > self.game.score());
            let next = next
                .map(|total| format!("  next at {total}"))
                .unwrap_or_default();
            lines.push(Line::from(vec![
                three_stars(rules.stars(self.game.score())).yellow(),
                next.dim(),
            ]));
        }
        lines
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

    /// What the group under the cursor would score, or what else is there.
    fn aim(&self) -> Option<Line<'static>> {
        let (board, rules, at) = (self.game.board(), self.game.rules(), self.cursor);
        let cover = board
            .cover(at)
            .map(|cover| Piece::Obstacle(cover.obstacle()));
        let piece = board.piece(at).or(cover).filter(|_| self.is_aiming())?;
        let words = match (self.game.group_at(at).zip(self.game.points_at(at)), cover) {
            (Some((group, points)), _) => format!("{} tiles, {points} points", group.size()),
            (None, Some(cover)) => capitalized(name_of(rules, cover)),
            (None, None) if matches!(piece, Piece::Tile(_)) => return None,
            (None, None) => capitalized(name_of(rules, piece)),
        };
        Some(Line::from(vec![icon(piece), " ".into(), words.into()]))
    }
}

fn icon(piece: Piece) -> Span<'static> {
    let face = Face::of(piece);
    face.text(3).fg(face.ink).bg(face.ground)
}

/// Each kind after the digit that paints it.
fn palette(kinds: u8) -> String {
    let entry = |kind: Kind| format!("{}{}", kind.index() + 1, look(kind).0);
    let entries: Vec<String> = (0..kinds).filter_map(Kind::new).map(entry).collect();
    entries.join(if kinds > 6 { "" } else { " " })
}
