//! Other people's crates, each given its input in its own form before the timing starts.

use imageproc::image::{GrayImage, Luma};
use imageproc::region_labelling::{Connectivity, connected_components};
use pathfinding::prelude::dfs_reach;
use stars_core::{Board, Cell};

use crate::plain::Grid;

/// Beyond the compared work, `pathfinding` allocates a stack and a hash set on each call.
pub fn group_size(grid: &Grid<15, 15>, cell: Cell) -> usize {
    dfs_reach((cell.x(), cell.y()), |&(x, y)| grid.linked(x, y)).count()
}

/// A pixel for each cell, with 0 for an empty one.
pub fn image_of(board: &Board) -> GrayImage {
    GrayImage::from_fn(board.width().into(), board.height().into(), |x, y| {
        let tile = board.get(Cell::new(x as u8, y as u8));
        Luma([tile.map_or(0, |kind| kind.index() + 1)])
    })
}

/// The sizes of all groups. Beyond the compared work, `imageproc` labels the groups that are too
/// small to pop, and allocates its labels and its union-find forest on each call.
pub fn group_sizes(image: &GrayImage) -> impl Iterator<Item = usize> {
    let labels = connected_components(image, Connectivity::Four, Luma([0]));
    let (mut sizes, mut last_label) = ([0_u8; 256], 0);
    for &label in labels.as_raw() {
        sizes[label as usize] += 1;
        last_label = last_label.max(label as usize);
    }
    (1..=last_label).map(move |label| sizes[label].into())
}
