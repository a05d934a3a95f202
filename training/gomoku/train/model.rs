//! The parameters that are fitted, by Adam, and the file of weights that they come to.
//!
//! Most classes are rare, and the roles are much alike. So a row is a sum of parts that others
//! share: one for each of its shapes, one for each pair of them and one for the class, and the same
//! again for a role with fouls. A role's head is likewise the first role's plus its own.

use std::iter::zip;

use gomoku_core::bot::training::{
    CLASSES, FEATURE_ONE, HEAD, INPUTS, LOGIT, ROLES, ROW, SHAPES, classes, is_quiet,
};

use crate::common::Dice;
use crate::network::{BY_DISTANCE, Loss, Network, Row, add_scaled};
use crate::samples::Sample;

pub const BATCH: usize = 512;
/// The parts of rows that one role has: shapes, then pairs, then classes.
const PARTS: usize = SHAPES + SHAPES * SHAPES + CLASSES;

/// Parameters with Adam's running means of their gradient and of its square.
struct Group<const N: usize> {
    values: [f32; N],
    gradient: [f32; N],
    mean: [f32; N],
    square: [f32; N],
    /// How fast they learn, and how strongly they are drawn to 0.
    pace: f32,
    decay: f32,
}

impl<const N: usize> Group<N> {
    fn new(values: [f32; N], pace: f32, decay: f32) -> Self {
        Self {
            values,
            gradient: [0.0; N],
            mean: [0.0; N],
            square: [0.0; N],
            pace,
            decay,
        }
    }

    fn update(&mut self, rate: f32) {
        // Keeps the means of parameters that are never used from the slow, denormal range.
        const TINY: f32 = 1e-12;
        let rate = rate * self.pace;
        for index in 0..N {
            let gradient = self.gradient[index] + TINY;
            self.mean[index] += 0.1 * (gradient - self.mean[index]);
            self.square[index] += 0.005 * (gradient * gradient - self.square[index]);
            let step = self.mean[index] / (self.square[index].sqrt() + 0.003);
            self.values[index] -= rate * (step + self.decay * self.values[index]);
        }
        self.gradient = [0.0; N];
    }
}

pub struct Model {
    parts: Vec<Group<ROW>>,
    heads: Vec<Group<HEAD>>,
    /// For each class, its parts within a role and whether it is quiet.
    recipes: Vec<([usize; 11], bool)>,
    network: Network,
    gradient: Network,
}

impl Model {
    /// Random, but for a liking for strong shapes that gets the first games going.
    pub fn new(dice: &mut Dice) -> Self {
        let mut random = |most: f32| most * (dice.below(2001) as f32 / 1000.0 - 1.0);
        let part = |index: usize| match (index / PARTS, index % PARTS) {
            (0, shape @ ..SHAPES) => {
                let strength = shape as f32 / SHAPES as f32;
                let values = std::array::from_fn(|place| {
                    if place < INPUTS {
                        random(0.5 * strength * strength)
                    } else {
                        3.0 * strength
                    }
                });
                Group::new(values, 0.5, 0.0)
            }
            (role, part) => {
                let is_class = part >= PARTS - CLASSES;
                let (pace, decay) = if is_class { (1.0, 0.15) } else { (0.7, 0.03) };
                Group::new(
                    [0.0; ROW],
                    if role == 0 { pace } else { pace / 2.0 },
                    if role == 0 { decay } else { 3.0 * decay },
                )
            }
        };
        let parts = (0..ROLES * PARTS).map(part).collect();
        let first = std::array::from_fn(|place| {
            if place < BY_DISTANCE {
                random(0.2)
            } else {
                0.0
            }
        });
        let mut heads = vec![Group::new(first, 1.0, 0.01)];
        heads.extend((1..ROLES).map(|_| Group::new([0.0; HEAD], 0.3, 0.2)));
        let recipe = |(class, shapes): (usize, [u8; 4])| {
            let [a, b, c, d] = shapes.map(usize::from);
            let pair = |high: usize, low: usize| SHAPES + high * SHAPES + low;
            let parts = [
                a,
                b,
                c,
                d,
                pair(a, b),
                pair(a, c),
                pair(a, d),
                pair(b, c),
                pair(b, d),
                pair(c, d),
                PARTS - CLASSES + class,
            ];
            (parts, is_quiet(shapes))
        };
        let zeros = Network {
            rows: vec![[0.0; ROW]; ROLES * CLASSES],
            heads: vec![[0.0; HEAD]; ROLES],
        };
        Self {
            parts,
            heads,
            recipes: classes().enumerate().map(recipe).collect(),
            network: zeros.clone(),
            gradient: zeros,
        }
    }

    /// Sums the parts of the heads, and of the rows that are `used`.
    fn assemble(&mut self, used: &[bool]) {
        for index in (0..ROLES * CLASSES).filter(|&index| used[index]) {
            let (role, class) = (index / CLASSES, index % CLASSES);
            let (parts, is_quiet) = self.recipes[class];
            let mut row: Row = if role == 0 {
                [0.0; ROW]
            } else {
                self.network.rows[class]
            };
            parts.iter().for_each(|part| {
                add_scaled(&mut row, &self.parts[role * PARTS + part].values, 1.0)
            });
            if is_quiet {
                row[..INPUTS].fill(0.0);
            }
            self.network.rows[index] = row;
        }
        for (role, head) in self.network.heads.iter_mut().enumerate() {
            *head = self.heads[0].values;
            add_scaled(head, &self.heads[role].values, f32::from(role > 0));
        }
    }

    /// One step of descent on `batch`, whose loss before it is added to `loss`.
    pub fn learn(&mut self, batch: &[&Sample], rate: f32, loss: &mut Loss) {
        let mut used = vec![false; ROLES * CLASSES];
        for sample in batch {
            for (role, class) in sample
                .points
                .iter()
                .flat_map(|point| zip(sample.roles, point.classes))
            {
                used[usize::from(class)] = true;
                used[usize::from(role) * CLASSES + usize::from(class)] = true;
            }
        }
        self.assemble(&used);
        batch
            .iter()
            .for_each(|sample| self.network.learn(sample, &mut self.gradient, loss));

        // The first role's rows come last, when they have the other roles' gradient too.
        let mut touched = vec![false; ROLES * PARTS];
        for index in (0..ROLES * CLASSES).rev().filter(|&index| used[index]) {
            let (role, class) = (index / CLASSES, index % CLASSES);
            let (parts, is_quiet) = self.recipes[class];
            let mut row = std::mem::replace(&mut self.gradient.rows[index], [0.0; ROW]);
            if is_quiet {
                row[..INPUTS].fill(0.0);
            }
            if role > 0 {
                add_scaled(&mut self.gradient.rows[class], &row, 1.0);
            }
            for part in parts.map(|part| role * PARTS + part) {
                add_scaled(&mut self.parts[part].gradient, &row, 1.0);
                touched[part] = true;
            }
        }
        for (role, head) in self.gradient.heads.iter_mut().enumerate() {
            add_scaled(&mut self.heads[0].gradient, head, 1.0);
            add_scaled(&mut self.heads[role].gradient, head, f32::from(role > 0));
            head.fill(0.0);
        }
        zip(&mut self.parts, touched)
            .filter(|&(_, touched)| touched)
            .for_each(|(part, _)| part.update(rate));
        self.heads.iter_mut().for_each(|head| head.update(rate));
    }

    /// The loss on `samples`, which changes nothing.
    pub fn test<'a>(&mut self, samples: impl Iterator<Item = &'a Sample>) -> Loss {
        self.assemble(&[true; ROLES * CLASSES]);
        let (mut loss, mut unused) = (Loss::default(), self.gradient.clone());
        samples.for_each(|sample| self.network.learn(sample, &mut unused, &mut loss));
        loss
    }

    /// The file that the crate embeds.
    pub fn weights_file(&mut self) -> Vec<u8> {
        self.assemble(&[true; ROLES * CLASSES]);
        let mut bytes = Vec::new();
        let mut write = |values: &[f32], one: i32| {
            bytes.extend(
                values
                    .iter()
                    .flat_map(|value| ((value * one as f32).round() as i16).to_le_bytes()),
            );
        };
        for (rows, head) in zip(self.network.rows.chunks(CLASSES), &self.network.heads) {
            for row in rows {
                write(&row[..INPUTS], FEATURE_ONE);
                write(&row[INPUTS..], LOGIT);
            }
            write(head, LOGIT);
        }
        bytes
    }
}
