//! The best boards found at one stage of a game, each once.

use alloc::collections::BinaryHeap;
use alloc::vec;
use alloc::vec::Vec;
use core::cmp::Reverse;

use super::columns::{Columns, KINDS, Lane};
use crate::board::Cell;

/// The last pop on the way to a board, and where the trail has the one before.
#[derive(Clone, Copy, Debug)]
pub(super) struct Footprint {
    pub(super) previous: u32,
    pub(super) cell: Cell,
}

/// A board and the best way to it.
#[derive(Clone, Copy, Debug)]
pub(super) struct Node<L, const N: usize> {
    pub(super) board: Columns<L, N>,
    pub(super) score: u64,
    pub(super) counts: [u16; KINDS],
    pub(super) footprint: Footprint,
}

impl<L, const N: usize> Node<L, N> {
    #[inline]
    pub(super) fn tiles(&self) -> usize {
        self.counts.iter().sum::<u16>().into()
    }
}

/// The nodes of a finished layer. The best come first, and so raise the floors ahead early.
#[derive(Clone, Debug)]
pub(super) struct Queue<L, const N: usize> {
    nodes: Vec<Node<L, N>>,
    /// Values and indices.
    ranking: BinaryHeap<(i64, u32)>,
}

impl<L: Lane, const N: usize> Queue<L, N> {
    /// A single node, of no known value.
    pub(super) fn of(node: Node<L, N>) -> Self {
        Self {
            nodes: vec![node],
            ranking: [(0, 0)].into(),
        }
    }

    #[inline]
    pub(super) fn pop(&mut self) -> Option<(i64, Node<L, N>)> {
        let (value, index) = self.ranking.pop()?;
        Some((value, self.nodes[index as usize]))
    }
}

impl<L, const N: usize> From<Layer<L, N>> for Queue<L, N> {
    fn from(layer: Layer<L, N>) -> Self {
        Self {
            ranking: layer.tags.iter().map(|tag| tag.value).zip(0..).collect(),
            nodes: layer.nodes,
        }
    }
}

/// What is looked at far more often than its node. Places count from 1, and 0 is none.
#[derive(Clone, Copy, Debug)]
struct Tag {
    value: i64,
    digest: u32,
    /// The place of the next node in the same chain.
    next: u32,
}

#[derive(Clone, Debug)]
pub(super) struct Layer<L, const N: usize> {
    nodes: Vec<Node<L, N>>,
    tags: Vec<Tag>,
    /// By digest, the place of the first node in each chain.
    chains: Vec<u32>,
    /// Values and indices, worst on top. A value is too low after a better way was found.
    ranking: BinaryHeap<Reverse<(i64, u32)>>,
}

impl<L: Lane, const N: usize> Layer<L, N> {
    /// The memory for each node that there is room for.
    pub(super) const NODE_BYTES: usize = size_of::<(Node<L, N>, Tag, (i64, u32))>();

    pub(super) fn new() -> Self {
        Self {
            nodes: Vec::new(),
            tags: Vec::new(),
            chains: Vec::new(),
            ranking: BinaryHeap::new(),
        }
    }

    /// The value of the node that holds a `niche`.
    #[inline]
    fn holder(&self, niche: u32) -> Option<i64> {
        let mut place = *self.chains.get(self.chain_of(niche))?;
        loop {
            let tag = self.tags.get((place as usize).wrapping_sub(1))?;
            if tag.digest == niche {
                return Some(tag.value);
            }
            place = tag.next;
        }
    }

    /// The value that a node must pass to enter, if its `niche` is taken or there is no more `room`.
    #[inline]
    pub(super) fn floor(&self, room: usize, niche: Option<u32>) -> Option<i64> {
        let worst = self.ranking.peek().filter(|_| self.nodes.len() >= room);
        let holder = niche.and_then(|niche| self.holder(niche));
        holder.or(worst.map(|worst| worst.0.0))
    }

    /// Takes in a node that passes the [`floor`](Self::floor). The `room` may grow up to `width`.
    /// Of the nodes with one board, or with one `niche`, only the best stays.
    pub(super) fn insert(
        &mut self,
        node: &Node<L, N>,
        value: i64,
        niche: Option<u32>,
        room: usize,
        width: usize,
    ) {
        if self.chains.is_empty() {
            self.chains = vec![0; width];
        }
        let digest = niche.unwrap_or_else(|| node.board.digest());
        let chain = self.chain_of(digest);
        let mut place = self.chains[chain] as usize;
        while let Some(index) = place.checked_sub(1) {
            let tag = &mut self.tags[index];
            if tag.digest == digest && (niche.is_some() || self.nodes[index].board == node.board) {
                if (value, node.score) > (tag.value, self.nodes[index].score) {
                    (self.nodes[index], tag.value) = (*node, value);
                }
                return;
            }
            place = tag.next as usize;
        }

        let mut tag = Tag {
            value,
            digest,
            next: 0,
        };
        let index = if self.nodes.len() < room {
            let (index, spare) = (self.nodes.len(), room - self.nodes.len());
            self.nodes.reserve_exact(spare);
            self.tags.reserve_exact(spare);
            self.ranking.reserve_exact(spare);
            self.nodes.push(*node);
            self.tags.push(tag);
            self.ranking.push(Reverse((value, index as u32)));
            index
        } else if let Some(index) = self.displace_worst(value) {
            self.unchain(index);
            self.nodes[index] = *node;
            index
        } else {
            return;
        };
        tag.next = self.chains[chain];
        self.tags[index] = tag;
        self.chains[chain] = index as u32 + 1;
    }

    fn chain_of(&self, digest: u32) -> usize {
        ((u64::from(digest) * self.chains.len() as u64) >> 32) as usize
    }

    /// Gives the rank of the worst node to a newcomer of `value` if that is better, and returns
    /// the index to put it at.
    fn displace_worst(&mut self, value: i64) -> Option<usize> {
        loop {
            let mut worst = self.ranking.peek_mut()?;
            let Reverse((ranked, index)) = *worst;
            let actual = self.tags[index as usize].value;
            if ranked >= value {
                return None;
            } else if actual == ranked {
                worst.0.0 = value;
                return Some(index as usize);
            }
            worst.0.0 = actual;
        }
    }

    fn unchain(&mut self, index: usize) {
        let Tag { digest, next, .. } = self.tags[index];
        let chain = self.chain_of(digest);
        let mut link = &mut self.chains[chain];
        while *link as usize != index + 1 {
            let following = *link as usize - 1;
            link = &mut self.tags[following].next;
        }
        *link = next;
    }
}
