//! The UDP socket. It is our own, because the one in ggrs listens on every interface and carries
//! nothing but ggrs's messages.

use std::io::{self, ErrorKind};
use std::net::{SocketAddr, UdpSocket};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::{Duration, Instant};

use examples::{Failure, terminal};
use ggrs::{Message, NonBlockingSocket};
use serde::{Deserialize, Serialize};
use tetris_core::Seat;

use crate::terms::{Offer, Terms, Wishes};

/// Starts every packet, to tell it from those of other programs and other versions.
const PROTOCOL: &[u8] = b"tetris1";
pub const MAX_PACKET: usize = 2048;
/// How often to send a packet that nothing will answer.
const COPIES: usize = 5;
const CALL_EVERY: Duration = Duration::from_millis(50);
const CALL_FOR: Duration = Duration::from_secs(10);

#[derive(Serialize, Deserialize)]
enum Packet {
    Hello(Wishes),
    Welcome(Offer),
    Busy,
    Rollback(Message),
    Notice(Notice),
}

/// What ggrs has no message for.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub enum Notice {
    /// The match is over, on confirmed inputs.
    Finished {
        checksum: u64,
    },
    Desync,
    Quit,
}

/// The line to the other player.
#[derive(Clone)]
pub struct Link {
    socket: Arc<Socket>,
    remote: SocketAddr,
    /// Only the host has one. It answers every hello, as a welcome may be lost.
    offer: Option<Offer>,
}

impl Link {
    /// Waits for a guest, however long it takes.
    pub fn host(socket: Socket, wishes: Wishes) -> Result<(Self, Terms), Failure> {
        let (remote, guest) = loop {
            match socket.receive() {
                Some((from, Packet::Hello(guest))) => break (from, guest),
                Some(_) => {}
                None => thread::sleep(CALL_EVERY),
            }
        };
        let spare_seed = terminal::fresh_seed();
        let offer = Offer { wishes, spare_seed };
        for _ in 0..COPIES {
            socket.send(&Packet::Welcome(offer.clone()), remote)?;
        }
        let terms = Terms::agree(&offer, &guest)?;
        Ok((Self::new(socket, remote, Some(offer)), terms))
    }

    /// Calls `host` until it answers, for a while.
    pub fn join(
        socket: Socket,
        host: SocketAddr,
        wishes: Wishes,
    ) -> Result<(Self, Terms), Failure> {
        let started = Instant::now();
        while started.elapsed() < CALL_FOR {
            let called = socket.send(&Packet::Hello(wishes.clone()), host);
            called.map_err(|error| format!("cannot reach {host}: {error}"))?;
            thread::sleep(CALL_EVERY);
            while let Some((from, packet)) = socket.receive() {
                match packet {
                    Packet::Welcome(offer) if from == host => {
                        let terms = Terms::agree(&offer, &wishes)?;
                        return Ok((Self::new(socket, host, None), terms));
                    }
                    Packet::Busy if from == host => {
                        return Err(format!("the host at {host} is already in a match").into());
                    }
                    _ => {}
                }
            }
        }
        Err(format!("no host answers at {host}").into())
    }

    fn new(socket: Socket, remote: SocketAddr, offer: Option<Offer>) -> Self {
        Self {
            socket: Arc::new(socket),
            remote,
            offer,
        }
    }

    /// The seat on this side. The host has the first.
    pub fn seat(&self) -> Seat {
        match self.offer {
            Some(_) => Seat::First,
            None => Seat::Second,
        }
    }

    pub fn notify(&self, notice: Notice) {
        for _ in 0..COPIES {
            self.post(&Packet::Notice(notice), self.remote);
        }
    }

    /// A socket for ggrs to keep, and the notices that come in when ggrs reads it.
    pub fn split(&self) -> (impl NonBlockingSocket<()> + use<>, Receiver<Notice>) {
        let (link, (notices, inbox)) = (self.clone(), mpsc::channel());
        (RollbackSocket { link, notices }, inbox)
    }

    /// A packet that cannot be sent is one more lost packet, and ggrs reports a lasting silence.
    fn post(&self, packet: &Packet, to: SocketAddr) {
        let _ = self.socket.send(packet, to);
    }
}

struct RollbackSocket {
    link: Link,
    notices: Sender<Notice>,
}

/// A link has one other end, so ggrs needs no address for it.
impl NonBlockingSocket<()> for RollbackSocket {
    fn send_to(&mut self, message: &Message, _: &()) {
        self.link
            .post(&Packet::Rollback(message.clone()), self.link.remote);
    }

    fn receive_all_messages(&mut self) -> Vec<((), Message)> {
        let (link, mut messages) = (&self.link, Vec::new());
        while let Some((from, packet)) = link.socket.receive() {
            match (packet, from == link.remote, &link.offer) {
                (Packet::Rollback(message), true, _) => messages.push(((), message)),
                (Packet::Notice(notice), true, _) => _ = self.notices.send(notice),
                (Packet::Hello(_), true, Some(offer)) => {
                    link.post(&Packet::Welcome(offer.clone()), from);
                }
                (Packet::Hello(_), false, _) => link.post(&Packet::Busy, from),
                _ => {}
            }
        }
        messages
    }
}

/// Sends and receives packets, and never blocks.
pub struct Socket(UdpSocket);

impl Socket {
    pub fn bind(address: SocketAddr) -> Result<Self, Failure> {
        let bound = UdpSocket::bind(address);
        let socket = bound.map_err(|error| format!("cannot bind to {address}: {error}"))?;
        socket.set_nonblocking(true)?;
        Ok(Self(socket))
    }

    pub fn address(&self) -> io::Result<SocketAddr> {
        self.0.local_addr()
    }

    fn send(&self, packet: &Packet, to: SocketAddr) -> Result<(), Failure> {
        let bytes = postcard::to_extend(packet, PROTOCOL.to_vec())?;
        self.0.send_to(&bytes, to)?;
        Ok(())
    }

    /// The next packet that waits, skipping whatever is not one.
    fn receive(&self) -> Option<(SocketAddr, Packet)> {
        let mut buffer = [0; MAX_PACKET];
        loop {
            match self.0.recv_from(&mut buffer) {
                Ok((length, from)) => {
                    let body = buffer[..length].strip_prefix(PROTOCOL);
                    if let Some(Ok(packet)) = body.map(postcard::from_bytes) {
                        return Some((from, packet));
                    }
                }
                // Windows reports here that an earlier packet found nobody.
                Err(error) if error.kind() == ErrorKind::ConnectionReset => {}
                Err(_) => return None,
            }
        }
    }
}
