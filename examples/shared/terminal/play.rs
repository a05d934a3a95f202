//! Plays games whose saves and replays go to files.

use std::borrow::Borrow;

use game_support::replay::{Recordable, Replay};
use serde::Serialize;

use super::app::App;
use super::session::Session;
use crate::Failure;
use crate::files::Files;

/// A game on the screen that is recorded.
pub trait Recorded: App {
    /// The game on the screen, unless none has been started.
    fn recording(&self) -> Option<Record<'_>>;

    /// The game that the last input replaced with another, if it did.
    fn take_replaced(&mut self) -> Option<Record<'static>>;
}

/// A game of any kind with its replay, ready for the files.
#[allow(missing_debug_implementations, reason = "it is mostly a closure")]
pub struct Record<'a> {
    is_over: bool,
    /// Whether nothing has been played.
    is_blank: bool,
    write: Box<Writer<'a>>,
}

/// Writes the game, and its replay if told to.
type Writer<'a> = dyn Fn(&Files, bool) -> Result<(), Failure> + 'a;

impl<'a> Record<'a> {
    pub fn new<G: Recordable + Serialize>(
        game: impl Borrow<G> + 'a,
        replay: impl Borrow<Replay<G>> + 'a,
    ) -> Self
    where
        Replay<G>: Serialize,
    {
        Self {
            is_over: game.borrow().is_over(),
            is_blank: replay.borrow().end() == Default::default(),
            write: Box::new(move |files, with_replay| match with_replay {
                true => files.store(game.borrow(), replay.borrow()),
                false => files.save(game.borrow()),
            }),
        }
    }
}

/// Plays `app` until the player quits. The files are written whenever a game ends or is replaced,
/// and on every way out.
pub fn play(app: &mut impl Recorded, files: &Files) -> Result<(), Failure> {
    let mut session = Session::open(app, files.keep_a_game())?;
    let mut archive = Archive::new(files.clone());
    let mut played = Ok(true);
    while let Ok(true) = played {
        played = session.step(app);
        archive.follow(app);
    }
    let stored = archive.close(app);
    drop(session);
    stored.and(played.map(drop))
}

struct Archive {
    files: Files,
    has_earlier_games: bool,
    was_over: bool,
    /// Play goes on after a failure to write a game that is gone, and this is reported at the end.
    lost: Result<(), Failure>,
}

impl Archive {
    fn new(files: Files) -> Self {
        Self {
            files,
            has_earlier_games: false,
            was_over: false,
            lost: Ok(()),
        }
    }

    fn follow(&mut self, app: &mut impl Recorded) {
        if let Some(replaced) = app.take_replaced().filter(|record| !record.is_blank) {
            if let Err(failure) = (replaced.write)(&self.files, true) {
                self.lost = Err(failure);
            }
            self.files.record_another();
            self.has_earlier_games = true;
        }
        let ended = app
            .recording()
            .filter(|record| record.is_over && !record.is_blank);
        if let (Some(ended), false) = (&ended, self.was_over) {
            // A failure here comes again, and is reported, when the game leaves the screen.
            let _ = (ended.write)(&self.files, true);
        }
        self.was_over = ended.is_some();
    }

    fn close(self, app: &impl Recorded) -> Result<(), Failure> {
        let store =
            |last: Record| (last.write)(&self.files, !(self.has_earlier_games && last.is_blank));
        app.recording().map_or(Ok(()), store).and(self.lost)
    }
}

#[cfg(test)]
mod tests {
    use std::fs;

    use clap::{Args, Command, FromArgMatches};
    use gomoku_core::{Action, Game, Recorder, Rules};
    use ratatui::layout::{Rect, Size};

    use super::*;
    use crate::terminal::UserInput;

    struct Desk(Recorder, Option<Recorder>);

    impl App for Desk {
        fn size(&self) -> Size {
            Size::ZERO
        }

        fn input(&mut self, _: UserInput) {}

        fn draw(&self, _: &mut ratatui::Frame, _: Rect) {}
    }

    impl Recorded for Desk {
        fn recording(&self) -> Option<Record<'_>> {
            Some(Record::new(self.0.game(), self.0.replay()))
        }

        fn take_replaced(&mut self) -> Option<Record<'static>> {
            let old = self.1.take()?;
            Some(Record::new(old.game().clone(), old.into_replay()))
        }
    }

    #[test]
    fn each_game_is_written_at_its_end_and_none_over_another() {
        let folder = tempfile::tempdir().unwrap();
        let path = |name| folder.path().join(name);
        let inputs = |name| {
            let replay: Replay<Game> = serde_json::from_slice(&fs::read(path(name)).ok()?).ok()?;
            Some(replay.end().inputs())
        };
        fs::write(path("game-2.json"), "of another day").unwrap();
        let command = Files::augment_args(Command::new("game"));
        let words = ["game".into(), "--record".into(), path("game.json")];
        let mut archive =
            Archive::new(Files::from_arg_matches(&command.get_matches_from(words)).unwrap());
        let fresh = || Recorder::new(Game::new(Rules::freestyle()));
        let (mut desk, stone) = (Desk(fresh(), None), Action::Place("h8".parse().unwrap()));
        desk.0.apply(stone).unwrap();
        desk.0.apply(Action::Resign).unwrap();
        archive.follow(&mut desk);
        assert_eq!(inputs("game.json"), Some(2));
        for moves in [&[][..], &[stone], &[]] {
            desk = Desk(fresh(), Some(desk.0));
            archive.follow(&mut desk);
            moves
                .iter()
                .for_each(|&action| drop(desk.0.apply(action).unwrap()));
        }
        archive.close(&desk).unwrap();
        assert_eq!(
            [inputs("game.json"), inputs("game-3.json")],
            [Some(2), Some(1)]
        );
        assert_eq!(fs::read(path("game-2.json")).unwrap(), b"of another day");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 3);
    }
}
