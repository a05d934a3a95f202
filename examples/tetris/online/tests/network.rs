//! A bad network on loopback: a relay that delays, loses and reorders packets.

use std::net::{SocketAddr, UdpSocket};
use std::ops::RangeInclusive;
use std::thread;
use std::time::Duration;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::link::{Link, MAX_PACKET, Socket};
use crate::terms::{Terms, Wishes};

const ANY_PORT: &str = "127.0.0.1:0";

/// A link and its terms, or the complaint.
pub type Greeting = Result<(Link, Terms), String>;

pub fn socket() -> Socket {
    Socket::bind(ANY_PORT.parse().unwrap()).unwrap()
}

pub struct Network {
    /// The share of packets that are lost.
    pub loss: f64,
    /// The turns that a packet takes.
    pub delay: RangeInclusive<u32>,
    pub lost: u32,
    pub overtaken: u32,
    relay: UdpSocket,
    ends: [SocketAddr; 2],
    /// The turns left, the receiver and the bytes, in the order of sending.
    in_flight: Vec<(u32, SocketAddr, Vec<u8>)>,
    rng: Xoshiro256PlusPlus,
}

impl Network {
    /// Lets a host and a guest greet each other through a new network.
    pub fn connect(wishes: [Wishes; 2], loss: f64) -> (Self, [Greeting; 2]) {
        let ([host, guest], [host_wishes, guest_wishes]) = ([socket(), socket()], wishes);
        let relay = UdpSocket::bind(ANY_PORT).unwrap();
        relay.set_nonblocking(true).unwrap();
        let address = relay.local_addr().unwrap();
        let mut network = Self {
            loss,
            delay: 1..=6,
            lost: 0,
            overtaken: 0,
            relay,
            ends: [&host, &guest].map(|end| end.address().unwrap()),
            in_flight: Vec::new(),
            rng: Xoshiro256PlusPlus::seed_from_u64(7),
        };
        let greetings = thread::scope(|scope| {
            let hosting = scope.spawn(|| Link::host(host, host_wishes).map_err(|e| e.to_string()));
            let joining =
                scope.spawn(|| Link::join(guest, address, guest_wishes).map_err(|e| e.to_string()));
            while !(hosting.is_finished() && joining.is_finished()) {
                thread::sleep(Duration::from_millis(1));
                network.turn();
            }
            [hosting, joining].map(|side| side.join().unwrap())
        });
        (network, greetings)
    }

    pub fn host_address(&self) -> SocketAddr {
        self.ends[0]
    }

    /// Takes in what has been sent, and delivers what is due.
    pub fn turn(&mut self) {
        let mut buffer = [0; MAX_PACKET];
        while let Ok((length, from)) = self.relay.recv_from(&mut buffer) {
            if self.rng.random_bool(self.loss) {
                self.lost += 1;
                continue;
            }
            let to = self.ends[usize::from(from == self.ends[0])];
            let delay = self.rng.random_range(self.delay.clone());
            let slower = self
                .in_flight
                .iter()
                .filter(|sent| sent.1 == to && sent.0 > delay);
            self.overtaken += slower.count() as u32;
            self.in_flight.push((delay, to, buffer[..length].into()));
        }
        self.in_flight.retain_mut(|(turns, to, bytes)| {
            *turns -= 1;
            if *turns == 0 {
                self.relay.send_to(bytes, *to).unwrap();
            }
            *turns > 0
        });
    }
}
