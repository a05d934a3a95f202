//! A bad network in memory: it delays, loses and reorders packets, and keeps a copy of each.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::net::SocketAddr;
use std::ops::RangeInclusive;
use std::rc::Rc;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::socket::{MAX_PACKET, Socket};

#[derive(Clone)]
pub struct Packet {
    pub from: usize,
    pub to: usize,
    pub bytes: Vec<u8>,
}

pub struct Network {
    /// The share of packets that are lost.
    pub loss: f64,
    /// The turns that a packet takes.
    pub delay: RangeInclusive<u32>,
    /// An end that neither sends nor receives.
    pub cut_off: Option<usize>,
    /// All that was sent.
    pub log: Vec<Packet>,
    in_flight: Vec<(u32, Packet)>,
    inboxes: Vec<VecDeque<Packet>>,
    rng: Xoshiro256PlusPlus,
}

/// The name of an end. No real socket has a part in these tests.
pub fn address(end: usize) -> SocketAddr {
    SocketAddr::from(([127, 0, 0, 1], end as u16))
}

impl Network {
    pub fn new() -> Rc<RefCell<Self>> {
        Rc::new(RefCell::new(Self {
            loss: 0.1,
            delay: 1..=6,
            cut_off: None,
            log: Vec::new(),
            in_flight: Vec::new(),
            inboxes: Vec::new(),
            rng: Xoshiro256PlusPlus::seed_from_u64(7),
        }))
    }

    /// A socket at a new end. Ends are numbered from 0.
    pub fn plug(network: &Rc<RefCell<Self>>) -> Box<dyn Socket> {
        let inboxes = &mut network.borrow_mut().inboxes;
        inboxes.push(VecDeque::new());
        Box::new(End(network.clone(), inboxes.len() - 1))
    }

    /// Delivers `packet` at once, from whatever end it names.
    pub fn deliver(&mut self, packet: Packet) {
        if let Some(inbox) = self.inboxes.get_mut(packet.to) {
            inbox.push_back(packet);
        }
    }

    /// Delivers `packet` in the next turn, to an end that need not exist yet.
    pub fn send_ahead(&mut self, packet: Packet) {
        self.in_flight.push((1, packet));
    }

    /// Delivers what is due.
    pub fn turn(&mut self) {
        for (turns, packet) in std::mem::take(&mut self.in_flight) {
            match turns {
                ..=1 => self.deliver(packet),
                _ => self.in_flight.push((turns - 1, packet)),
            }
        }
    }
}

struct End(Rc<RefCell<Network>>, usize);

impl Socket for End {
    fn send(&mut self, bytes: &[u8], to: SocketAddr) {
        assert!(bytes.len() <= MAX_PACKET);
        let network = &mut *self.0.borrow_mut();
        let (from, to, bytes) = (self.1, to.port().into(), bytes.into());
        let packet = Packet { from, to, bytes };
        network.log.push(packet.clone());
        let is_cut = [Some(from), Some(to)].contains(&network.cut_off);
        if !is_cut && !network.rng.random_bool(network.loss) {
            let turns = network.rng.random_range(network.delay.clone());
            network.in_flight.push((turns, packet));
        }
    }

    fn receive(&mut self) -> Option<(SocketAddr, Vec<u8>)> {
        let packet = self.0.borrow_mut().inboxes[self.1].pop_front()?;
        Some((address(packet.from), packet.bytes))
    }
}
