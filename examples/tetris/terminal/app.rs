//! The title screen and the game, and the way from one to the other.

use std::time::Duration;

use examples::GIVE_UP;
use examples::terminal::{self, App, Record, Recorded, UserInput};
use examples::tetris::keys::Help;
use examples::tetris::play::Play;
use examples::tetris::settings::Settings;
use examples::tetris::table::Table;
use examples::tetris::terminal::keys;

use examples::tetris::terminal::view::{self, Captions};
use ratatui::Frame;
use ratatui::crossterm::event::KeyCode;
use ratatui::layout::{Rect, Size};
use tetris_core::{Seat, Status};

use crate::guest::Guest;
use crate::title::{self, Title};

const ALWAYS: [(&str, &str); 3] = [("Esc P", "pause"), ("N M", "new, menu"), ("Q", "quit")];

pub struct Tetris {
    title: Title,
    settings: Settings,
    chosen_seed: Option<u64>,
    /// `None` on the title screen.
    play: Option<Play>,
    /// That of the game in play; not known for a loaded one.
    seed: Option<u64>,
    /// A loaded game stands still until a key is pressed.
    waiting: bool,
    replaced: Option<Table>,
    /// Plays in place of our own bot.
    pub guest: Option<Guest>,
}

impl Tetris {
    pub fn new(title: Title, settings: Settings, chosen_seed: Option<u64>) -> Self {
        Self {
            title,
            settings,
            chosen_seed,
            play: None,
            seed: None,
            waiting: false,
            replaced: None,
            guest: None,
        }
    }

    /// Goes on with a saved game, in the mode that the title screen has.
    pub fn load(&mut self, table: Table) {
        self.show(Some(table));
        self.waiting = self
            .play
            .as_ref()
            .is_some_and(|it| it.game().status() == Status::Playing);
    }

    pub fn new_game(&mut self) {
        let seed = self.chosen_seed.unwrap_or_else(terminal::fresh_seed);
        self.show(Some(self.title.mode().deal(seed, self.settings.tuning)));
        self.seed = Some(seed);
    }

    fn show(&mut self, table: Option<Table>) {
        self.replaced = self.play.take().map(Play::into_table);
        let (lineup, trains) = (self.title.lineup, self.title.mode().trains_finesse);
        self.play = table.map(|table| Play::new(table, lineup, trains));
        self.waiting = false;
        if let (Some(guest), Some(play)) = (&mut self.guest, &mut self.play) {
            guest.join(play);
        }
    }

    fn help(&self) -> Vec<Help> {
        let mode = self.title.mode();
        let mut help = match self.title.lineup.own_bot {
            None => self.settings.keys.help(&mode.rules, mode.players > 2),
            Some(_) => Vec::new(),
        };
        help.extend(ALWAYS.map(|(keys, effect)| (keys.into(), effect)));
        help
    }

    fn captions<'a>(&self, play: &'a Play) -> Captions<'a> {
        let guest = self.guest.as_ref().filter(|it| it.is_in(play));
        let name = |seat| match self.title.lineup.bot(seat) {
            Some(_) if seat > 0 && guest.is_some() => guest.map_or("", Guest::name).into(),
            Some(strength) => format!("{strength} bot"),
            None if self.title.mode().players == 1 => self.title.mode().name.into(),
            None => "you".into(),
        };
        let mut banner = match (play.arena().verdict(Seat::First), play.game().status()) {
            (Some((headline, detail)), _) => vec![headline.into(), detail, "N: new game".into()],
            (_, Status::Paused) => vec!["Paused".into(), "Esc resumes".into()],
            _ if self.waiting => vec!["Loaded".into(), "Press a key".into()],
            _ => vec![],
        };
        let second = banner.len().min(1);
        banner.splice(second..second, guest.into_iter().flat_map(Guest::forfeit));
        banner.retain(|line: &String| !line.is_empty());
        Captions {
            names: (0..play.followers().len()).map(name).collect(),
            followers: play.followers(),
            has_stats: true,
            figure: self.seed.map(|seed| ("Seed", seed.to_string())),
            help: self.help(),
            banner,
            viewpoint: Seat::First,
            hint: play.hint(),
        }
    }
}

impl Recorded for Tetris {
    fn recording(&self) -> Option<Record<'_>> {
        Some(match self.play.as_ref()?.table() {
            Table::Solo(recorder) => Record::new(recorder.game(), recorder.replay()),
            Table::Versus(recorder) => Record::new(recorder.game(), recorder.replay()),
        })
    }

    fn take_replaced(&mut self) -> Option<Record<'static>> {
        Some(match self.replaced.take()? {
            Table::Solo(old) => Record::new(old.game().clone(), old.into_replay()),
            Table::Versus(old) => Record::new(old.game().clone(), old.into_replay()),
        })
    }
}

impl App for Tetris {
    const HELD_KEYS: bool = true;

    fn size(&self) -> Size {
        match &self.play {
            Some(play) => view::size(play.arena().rules(), play.followers().len()),
            None => title::SIZE,
        }
    }

    fn is_at_stake(&self) -> bool {
        self.play.as_ref().is_some_and(Play::is_at_stake)
    }

    fn question(&self, key: KeyCode) -> Option<&'static str> {
        (matches!(key, KeyCode::Char('n' | 'm')) && self.is_at_stake()).then_some(GIVE_UP)
    }

    /// Where the terminal reports releases, keys hold buttons and the game repeats them. Elsewhere
    /// each stroke is one action, and the keyboard does the repeating.
    fn input(&mut self, input: UserInput) {
        let command = |key| keys::command(&self.settings.keys, key);
        match (&mut self.play, input.pressed()) {
            (_, Some(KeyCode::Char('n'))) | (None, Some(KeyCode::Enter)) => self.new_game(),
            (None, Some(key)) => self.title.input(key),
            (None, None) => {}
            (Some(_), Some(KeyCode::Char('m'))) => self.show(None),
            (Some(_), pressed) if self.waiting => self.waiting = pressed.is_none(),
            (Some(play), Some(KeyCode::Esc | KeyCode::Char('p'))) => play.toggle_pause(),
            (Some(play), _) => match input {
                UserInput::Key(key) => command(key).into_iter().for_each(|it| play.strike(it)),
                UserInput::KeyDown(key) => command(key).into_iter().for_each(|it| play.press(it)),
                UserInput::KeyUp(key) => command(key).into_iter().for_each(|it| play.release(it)),
                UserInput::Interrupted => play.interrupt(),
                _ => {}
            },
        }
    }

    fn update(&mut self, elapsed: Duration) {
        match &mut self.play {
            None => self.title.shown_for += elapsed,
            Some(_) if self.waiting => {}
            Some(play) => {
                play.update(elapsed);
                self.guest
                    .iter_mut()
                    .for_each(|guest| guest.update(play, elapsed));
            }
        }
    }

    fn draw(&self, frame: &mut Frame, area: Rect) {
        match &self.play {
            None => self.title.draw(frame, area, &self.help()),
            Some(play) => view::draw(frame, area, play.arena(), &self.captions(play)),
        }
    }
}
