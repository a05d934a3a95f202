//! Plumbing that the example frontends share.

pub mod terminal;
