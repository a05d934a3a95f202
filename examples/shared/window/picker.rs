//! A choice among named values, such as rules.

/// One of several named values. [`Controls::picker`](super::Controls::picker) draws it.
#[derive(Debug)]
pub struct Picker<T> {
    options: Vec<(String, T)>,
    chosen: usize,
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
        }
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
    }
}
