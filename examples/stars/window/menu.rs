//! The choice of a mode, and of a level.

use examples::stars::{Course, Stage};
use examples::window::{Picker, page};
use stars_core::{Level, Rules};

/// The page's keys for the text of a level file that has just been opened, and for the one in use.
const OPENED: &str = "opened";
const OWN_LEVEL: &str = "own level";

pub struct Menu {
    /// `None` stands for the levels.
    pub mode: Picker<Option<Rules>>,
    pub level: Picker<usize>,
    course: Course,
}

impl Menu {
    /// With levels of the player's `own`, it starts on the first of them.
    pub fn new(mut own: Vec<Level>) -> Self {
        let is_fresh = !own.is_empty();
        if !is_fresh {
            own.extend(page::read(OWN_LEVEL).and_then(|text| text.parse().ok()));
        }
        let course = Course::new(own);
        let titles = course.stages().iter().map(|stage| stage.title.clone());
        let mut menu = Self {
            mode: Picker::new([
                ("Levels", None),
                ("Timed", Some(Rules::timed())),
                ("Timed, easy", Some(Rules::timed_easy())),
                ("PopStar", Some(Rules::popstar())),
                ("SameGame", Some(Rules::samegame())),
                ("Blast", Some(Rules::blast())),
            ])
            .remembered("mode"),
            level: Picker::new(titles.zip(0..)).remembered("level"),
            course,
        };
        if is_fresh {
            menu.choose_level(0);
        }
        menu
    }

    /// The menu with the level file that the player has just opened on the page, if they have.
    pub fn with_opened_level() -> Option<Self> {
        let text = page::read(OPENED)?;
        page::write(OPENED, "");
        let level = text
            .parse()
            .inspect_err(|cause| page::tell(&format!("This is no level: {cause}")));
        let menu = Self::new(vec![level.ok()?]);
        page::write(OWN_LEVEL, &text);
        Some(menu)
    }

    pub fn stage(&self) -> Option<&Stage> {
        let stage = &self.course.stages()[*self.level.value()];
        self.mode.value().is_none().then_some(stage)
    }

    pub fn rules(&self) -> &Rules {
        let level = &self.course.stages()[*self.level.value()].level;
        self.mode.value().as_ref().unwrap_or(level.rules())
    }

    pub fn title(&self) -> &str {
        self.stage().map_or(self.mode.name(), |stage| &stage.title)
    }

    /// The level that a win leads to.
    pub fn next_level(&self) -> Option<usize> {
        self.stage().and(self.course.after(*self.level.value()))
    }

    pub fn choose_level(&mut self, index: usize) {
        self.mode.choose(Option::is_none);
        self.level.choose(|&level| level == index);
    }

    /// Turns the pickers to `rules`.
    pub fn choose(&mut self, rules: &Rules) {
        if self.rules() != rules && !self.mode.choose(|mode| mode.as_ref() == Some(rules)) {
            self.course
                .find(rules)
                .inspect(|&index| self.choose_level(index));
        }
    }
}
