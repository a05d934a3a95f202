//! Lines between the host and its guests that only the join code opens.
//!
//! The cryptography is the Noise protocol's, by `snow`. A handshake that is keyed with the code
//! gives each line keys of its own, one for each direction. Every later packet is sealed with them
//! and numbered, and counts only if its number is higher than any before.

use std::net::SocketAddr;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use snow::{Builder, HandshakeState, StatelessTransportState};

use crate::code::Code;
use crate::socket::{MAX_PACKET, Socket};

const NOISE: &str = "Noise_NNpsk0_25519_ChaChaPoly_BLAKE2s";
/// Starts every packet, to tell it from those of other programs and other versions.
const PROTOCOL: &[u8] = b"tetris2";
/// A flood of packets delays those that wait, and never the frame.
const PACKETS_PER_CALL: usize = 1024;
/// Only someone with the code can use one up.
const MAX_LINES: usize = 4096;

/// The number of a guest's line. It is never given again.
pub type LineId = u16;

#[derive(Serialize, Deserialize)]
enum Packet<'a> {
    Hello(&'a [u8]),
    Welcome(&'a [u8]),
    /// Anyone can send this, so it only words the error of a call that fails anyway.
    WrongCode,
    Sealed {
        line: LineId,
        number: u64,
        body: &'a [u8],
    },
}

impl<'a> Packet<'a> {
    fn read(bytes: &'a [u8]) -> Option<Self> {
        postcard::from_bytes(bytes.strip_prefix(PROTOCOL)?).ok()
    }

    fn send(&self, socket: &mut dyn Socket, to: SocketAddr) {
        let bytes = postcard::to_extend(self, PROTOCOL.to_vec());
        socket.send(&bytes.expect("a vector has room"), to);
    }
}

fn handshake(code: &Code, is_host: bool) -> Result<HandshakeState, snow::Error> {
    let key = code.key();
    let builder = Builder::new(NOISE.parse()?)
        .prologue(PROTOCOL)?
        .psk(0, &key)?;
    match is_host {
        true => builder.build_responder(),
        false => builder.build_initiator(),
    }
}

/// What a call of `snow` writes into a buffer.
fn written(
    write: impl FnOnce(&mut [u8]) -> Result<usize, snow::Error>,
) -> Result<Vec<u8>, snow::Error> {
    let mut buffer = [0; MAX_PACKET];
    let length = write(&mut buffer)?;
    Ok(buffer[..length].into())
}

struct Line {
    id: LineId,
    keys: StatelessTransportState,
    sent: u64,
    highest_received: u64,
}

impl Line {
    fn new(id: LineId, finished: HandshakeState) -> Result<Self, snow::Error> {
        Ok(Self {
            id,
            keys: finished.into_stateless_transport_mode()?,
            sent: 0,
            highest_received: 0,
        })
    }

    fn send(&mut self, socket: &mut dyn Socket, to: SocketAddr, message: &impl Serialize) {
        self.sent += 1;
        let (line, number) = (self.id, self.sent);
        let plain = postcard::to_stdvec(message).expect("a message is plain data");
        let body = written(|out| self.keys.write_message(number, &plain, out));
        let body = &body.expect("a message fits a packet");
        Packet::Sealed { line, number, body }.send(socket, to);
    }

    /// Each message says all that is still unanswered, so one that comes late is not missed.
    fn open<T: DeserializeOwned>(&mut self, number: u64, body: &[u8]) -> Option<T> {
        if number <= self.highest_received {
            return None;
        }
        let plain = written(|out| self.keys.read_message(number, body, out)).ok()?;
        self.highest_received = number;
        postcard::from_bytes(&plain).ok()
    }
}

/// The host's end of every line.
pub struct Switchboard {
    socket: Box<dyn Socket>,
    code: Code,
    /// By id. They stay after their guests have left, so that a replay opens no new one.
    callers: Vec<Caller>,
}

struct Caller {
    hello: Vec<u8>,
    welcome: Vec<u8>,
    line: Line,
    /// Where its first sealed packet came from. A hello can be a replay, so it proves nothing.
    address: Option<SocketAddr>,
}

impl Switchboard {
    pub fn new(socket: Box<dyn Socket>, code: Code) -> Self {
        let callers = Vec::new();
        Self {
            socket,
            code,
            callers,
        }
    }

    pub fn code(&self) -> &Code {
        &self.code
    }

    pub fn send(&mut self, line: LineId, message: &impl Serialize) {
        let caller = &mut self.callers[usize::from(line)];
        if let Some(address) = caller.address {
            caller.line.send(&mut *self.socket, address, message);
        }
    }

    /// Answers hellos, and gives the genuine messages that have come.
    pub fn receive<T: DeserializeOwned>(&mut self) -> Vec<(LineId, T)> {
        let mut messages = Vec::new();
        for _ in 0..PACKETS_PER_CALL {
            let Some((from, bytes)) = self.socket.receive() else {
                break;
            };
            match Packet::read(&bytes) {
                Some(Packet::Hello(hello)) => self.greet(from, hello),
                Some(Packet::Sealed { line, number, body }) => {
                    let caller = self.callers.get_mut(usize::from(line));
                    let Some(caller) = caller.filter(|it| it.address.is_none_or(|own| own == from))
                    else {
                        continue;
                    };
                    if let Some(message) = caller.line.open(number, body) {
                        caller.address = Some(from);
                        messages.push((line, message));
                    }
                }
                _ => {}
            }
        }
        messages
    }

    /// A welcome may be lost, so the same hello gets the same one again.
    fn greet(&mut self, from: SocketAddr, hello: &[u8]) {
        let is_known = self.callers.iter().any(|caller| caller.hello == hello);
        if !is_known && self.callers.len() < MAX_LINES {
            match self.accept(hello) {
                Ok(caller) => self.callers.push(caller),
                Err(_) => return Packet::WrongCode.send(&mut *self.socket, from),
            }
        }
        if let Some(caller) = self.callers.iter().find(|caller| caller.hello == hello) {
            Packet::Welcome(&caller.welcome).send(&mut *self.socket, from);
        }
    }

    fn accept(&self, hello: &[u8]) -> Result<Caller, snow::Error> {
        let (mut noise, id) = (handshake(&self.code, true)?, self.callers.len() as LineId);
        written(|out| noise.read_message(hello, out))?;
        Ok(Caller {
            hello: hello.into(),
            welcome: written(|out| noise.write_message(&id.to_le_bytes(), out))?,
            line: Line::new(id, noise)?,
            address: None,
        })
    }
}

/// A guest's end of its line.
pub struct Call {
    socket: Box<dyn Socket>,
    host: SocketAddr,
    hello: Vec<u8>,
    handshake: Option<HandshakeState>,
    line: Option<Line>,
    /// Whether anything said that the code is wrong.
    pub was_rebuffed: bool,
}

impl Call {
    pub fn new(
        socket: Box<dyn Socket>,
        host: SocketAddr,
        code: &Code,
    ) -> Result<Self, snow::Error> {
        let mut noise = handshake(code, false)?;
        // As long as a welcome, so that the host is of no use for multiplying traffic.
        let padding = [0; size_of::<LineId>()];
        Ok(Self {
            socket,
            host,
            hello: written(|out| noise.write_message(&padding, out))?,
            handshake: Some(noise),
            line: None,
            was_rebuffed: false,
        })
    }

    pub fn host(&self) -> SocketAddr {
        self.host
    }

    /// Until the line is open, this sends a hello instead.
    pub fn send(&mut self, message: &impl Serialize) {
        match &mut self.line {
            Some(line) => line.send(&mut *self.socket, self.host, message),
            None => Packet::Hello(&self.hello).send(&mut *self.socket, self.host),
        }
    }

    /// The genuine messages that have come. A host with several addresses may answer from any.
    pub fn receive<T: DeserializeOwned>(&mut self) -> Vec<T> {
        let mut messages = Vec::new();
        for _ in 0..PACKETS_PER_CALL {
            let Some((_, bytes)) = self.socket.receive() else {
                break;
            };
            match (Packet::read(&bytes), &mut self.line) {
                (Some(Packet::Sealed { number, body, .. }), Some(line)) => {
                    messages.extend(line.open(number, body))
                }
                (Some(Packet::Welcome(welcome)), None) => self.line = self.finish(welcome),
                (Some(Packet::WrongCode), None) => self.was_rebuffed = true,
                _ => {}
            }
        }
        messages
    }

    /// A false welcome leaves the handshake as it was.
    fn finish(&mut self, welcome: &[u8]) -> Option<Line> {
        let noise = self.handshake.as_mut()?;
        let id = written(|out| noise.read_message(welcome, out)).ok()?;
        Line::new(
            LineId::from_le_bytes(id.try_into().ok()?),
            self.handshake.take()?,
        )
        .ok()
    }
}
