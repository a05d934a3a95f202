//! Datagrams, over UDP or in a test.

use std::io::ErrorKind;
use std::net::{SocketAddr, UdpSocket};

use examples::Failure;

/// Fits the packets of any real network, so that none is split.
pub const MAX_PACKET: usize = 1200;

/// Sends and receives packets, and never blocks. Any of them may be lost, late or false.
pub trait Socket {
    fn send(&mut self, packet: &[u8], to: SocketAddr);
    fn receive(&mut self) -> Option<(SocketAddr, Vec<u8>)>;
}

pub fn bind(address: SocketAddr) -> Result<UdpSocket, Failure> {
    let socket =
        UdpSocket::bind(address).map_err(|error| format!("cannot bind to {address}: {error}"))?;
    socket.set_nonblocking(true)?;
    Ok(socket)
}

impl Socket for UdpSocket {
    /// A packet that cannot be sent is one more lost packet, and a lasting silence is reported.
    fn send(&mut self, packet: &[u8], to: SocketAddr) {
        let _ = self.send_to(packet, to);
    }

    fn receive(&mut self) -> Option<(SocketAddr, Vec<u8>)> {
        // Windows fails on a packet that is longer than the buffer, so any fits this.
        let mut buffer = [0; 1 << 16];
        loop {
            match self.recv_from(&mut buffer) {
                Ok((length, from)) => return Some((from, buffer[..length].into())),
                // Windows reports here that an earlier packet found nobody.
                Err(error) if error.kind() == ErrorKind::ConnectionReset => {}
                Err(_) => return None,
            }
        }
    }
}
