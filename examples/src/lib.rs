//! Plumbing that the example frontends share.

pub mod terminal;

/// Compiles and runs the code in the manual.
#[cfg(doctest)]
mod manual {
    #[doc = include_str!("../../README.md")]
    struct Readme;
}
