//! The offsets that a turn tries. States are 0, R, 2 and L, counted clockwise as 0 to 3.

use tetris_core::RotationSystem;

use super::grid::Spot;

/// Every test but the first, which is no offset.
pub fn later_tests(
    system: RotationSystem,
    letter: char,
    from: usize,
    to: usize,
) -> &'static [Spot] {
    let is_half = (from + 2) % 4 == to;
    match (system, letter) {
        (RotationSystem::Basic | RotationSystem::Nes, _)
        | (RotationSystem::Ars, 'I')
        | (_, 'O') => &[],
        (RotationSystem::Ars, _) => &[(1, 0), (-1, 0)],
        (RotationSystem::SrsPlus, 'I') if is_half => &half(from)[..1],
        (RotationSystem::SrsPlus, _) if is_half => half(from),
        (RotationSystem::SrsPlus, 'I') => symmetric_i(from, to),
        (RotationSystem::Srs, 'I') => srs_i(from, to),
        (RotationSystem::Srs | RotationSystem::SrsPlus, _) => srs(from, to),
        _ => panic!("the twin does not know {system:?}"),
    }
}

fn srs(from: usize, to: usize) -> &'static [Spot] {
    match (from, to) {
        (_, 1) => &[(-1, 0), (-1, 1), (0, -2), (-1, -2)],
        (1, _) => &[(1, 0), (1, -1), (0, 2), (1, 2)],
        (_, 3) => &[(1, 0), (1, 1), (0, -2), (1, -2)],
        _ => &[(-1, 0), (-1, -1), (0, 2), (-1, 2)],
    }
}

fn srs_i(from: usize, to: usize) -> &'static [Spot] {
    match (from, to) {
        (0, 1) | (3, 2) => &[(-2, 0), (1, 0), (-2, -1), (1, 2)],
        (1, 0) | (2, 3) => &[(2, 0), (-1, 0), (2, 1), (-1, -2)],
        (1, 2) | (0, 3) => &[(-1, 0), (2, 0), (-1, 2), (2, -1)],
        _ => &[(1, 0), (-2, 0), (1, -2), (-2, 1)],
    }
}

fn symmetric_i(from: usize, to: usize) -> &'static [Spot] {
    match (from, to) {
        (0, 1) => &[(1, 0), (-2, 0), (-2, -1), (1, 2)],
        (0, 3) => &[(-1, 0), (2, 0), (2, -1), (-1, 2)],
        (1, 0) => &[(-1, 0), (2, 0), (-1, -2), (2, 1)],
        (3, 0) => &[(1, 0), (-2, 0), (1, -2), (-2, 1)],
        (1, 2) => &[(-1, 0), (2, 0), (-1, 2), (2, -1)],
        (3, 2) => &[(1, 0), (-2, 0), (1, 2), (-2, -1)],
        (2, 1) => &[(-2, 0), (1, 0), (-2, 1), (1, -2)],
        _ => &[(2, 0), (-1, 0), (2, 1), (-1, -2)],
    }
}

fn half(from: usize) -> &'static [Spot] {
    match from {
        0 => &[(0, 1), (1, 1), (-1, 1), (1, 0), (-1, 0)],
        2 => &[(0, -1), (-1, -1), (1, -1), (-1, 0), (1, 0)],
        1 => &[(1, 0), (1, 2), (1, 1), (0, 2), (0, 1)],
        _ => &[(-1, 0), (-1, 2), (-1, 1), (0, 2), (0, 1)],
    }
}
