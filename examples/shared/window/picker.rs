//! A choice among named values, such as rules.

use super::page;

/// One of several named values. [`Controls::picker`](super::Controls::picker) draws it.
#[derive(Debug)]
pub struct Picker<T> {
    options: Vec<(String, T)>,
    chosen: usize,
    /// Where the page keeps the choice.
    key: Option<&'static str>,
}

impl<T> Picker<T> {
    /// Chooses the first of `options`, of which there must be one.
    pub fn new(options: impl IntoIterator<Item = (impl Into<String>, T)>) -> Self {
        let named = options
            .into_iter()
            .map(|(name, value)| (name.into(), value));
        Self {
            options: named.collect(),
            chosen: 0,
            key: None,
        }
    }

    /// Takes the choice that the page keeps under `key`, and keeps each later one there.
    #[must_use]
    pub fn remembered(mut self, key: &'static str) -> Self {
        let kept = page::read(key);
        let found = self
            .options
            .iter()
            .position(|(name, _)| Some(name) == kept.as_ref());
        (self.chosen, self.key) = (found.unwrap_or(self.chosen), Some(key));
        self
    }

    /// Chooses the first value that `is_wanted`, and says whether there is one.
    pub fn choose(&mut self, is_wanted: impl Fn(&T) -> bool) -> bool {
        let found = self.options.iter().position(|(_, value)| is_wanted(value));
        self.step(found.map_or(0, |index| index as isize - self.chosen as isize));
        found.is_some()
    }

    /// The name of what is chosen.
    pub fn name(&self) -> &str {
        &self.options[self.chosen].0
    }

    /// What is chosen.
    pub fn value(&self) -> &T {
        &self.options[self.chosen].1
    }

    /// Moves the choice on or back, round the ends.
    pub fn step(&mut self, by: isize) {
        let count = self.options.len() as isize;
        self.chosen = (self.chosen as isize + by).rem_euclid(count) as usize;
        if let Some(key) = self.key.filter(|_| by != 0) {
            page::write(key, self.name());
        }
    }
}
