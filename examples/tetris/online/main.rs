//! Two-player tetris over UDP, with rollback by `ggrs`.

mod app;
mod link;
mod peer;
mod rollback;
mod terms;
#[cfg(test)]
mod tests;

use std::io::{self, IsTerminal};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::process::ExitCode;
use std::thread;
use std::time::Duration;

use clap::Parser;
use examples::tetris::terminal::pace;
use examples::{Failure, terminal};
use tetris_core::Strength;

use crate::app::Online;
use crate::link::{Link, Socket};
use crate::peer::{Ending, Peer};
use crate::terms::{Terms, Wishes};

const HOME: &str = "127.0.0.1:7878";
const HEADLESS_FRAME: Duration = Duration::from_millis(4);

/// Tetris for two over the network. One player hosts, and the other adds --join.
#[derive(Parser)]
#[command(name = "tetris_online")]
struct Options {
    /// Join the host at this address and port, instead of hosting
    #[arg(long, value_name = "ADDRESS", num_args = 0..=1, default_missing_value = HOME)]
    join: Option<SocketAddr>,

    /// This side's own address and port; 0.0.0.0:PORT opens it to other machines
    /// [default: 127.0.0.1:7878, or any loopback port with --join]
    #[arg(long, value_name = "ADDRESS")]
    bind: Option<SocketAddr>,

    #[command(flatten)]
    wishes: Wishes,

    /// Let a bot play this side: easy, medium (the default), hard or expert
    #[arg(long, value_name = "STRENGTH")]
    bot: Option<Option<Strength>>,

    /// How many keys the bot presses in a second
    #[arg(long, default_value_t = 5, requires = "bot")]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=30))]
    pace: u16,

    /// Draw nothing and print the result, as a bot does without a terminal
    #[arg(long, requires = "bot")]
    headless: bool,
}

impl Options {
    /// Loopback, unless another address is given.
    fn own_address(&self) -> Result<SocketAddr, Failure> {
        let Some(host) = self.join else {
            return Ok(self.bind.unwrap_or(HOME.parse()?));
        };
        let (loopback, anywhere): (IpAddr, _) = match host {
            SocketAddr::V4(_) => (Ipv4Addr::LOCALHOST.into(), "0.0.0.0:0"),
            SocketAddr::V6(_) => (Ipv6Addr::LOCALHOST.into(), "[::]:0"),
        };
        let own = self.bind.unwrap_or(SocketAddr::new(loopback, 0));
        if host.ip().is_unspecified() {
            Err(format!(
                "{} names no machine; give the host's own address",
                host.ip()
            )
            .into())
        } else if own.ip().is_loopback() && !host.ip().is_loopback() {
            Err(format!("{host} is out of reach from loopback; add --bind {anywhere}").into())
        } else {
            Ok(own)
        }
    }

    fn connect(&self) -> Result<(Link, Terms), Failure> {
        let (socket, wishes) = (Socket::bind(self.own_address()?)?, self.wishes.clone());
        if let Some(host) = self.join {
            println!("Calling {host}");
            Link::join(socket, host, wishes)
        } else {
            println!("Waiting on {} for a player to --join", socket.address()?);
            Link::host(socket, wishes)
        }
    }
}

fn main() -> ExitCode {
    examples::exit(run(&Options::parse()))
}

fn run(options: &Options) -> Result<(), Failure> {
    let shown = !options.headless && io::stdin().is_terminal() && io::stdout().is_terminal();
    if !shown && options.bot.is_none() {
        return Err("a person needs a terminal to play; --bot plays without one".into());
    }
    let (link, terms) = options.connect()?;
    let game = terms.deal()?;
    println!("You have {}: {terms}", link.seat());
    let strength = options.bot.map(Option::unwrap_or_default);
    let bot = strength.map(|strength| pace::driver(strength, game.rules(), options.pace));
    let mut online = Online::new(Peer::new(link, game)?, terms.seed(), bot);
    if shown {
        terminal::run(&mut online)?;
    } else {
        while online.ending()?.is_none() {
            thread::sleep(HEADLESS_FRAME);
            online.step();
        }
    }
    report(&online)
}

fn report(online: &Online) -> Result<(), Failure> {
    let (timeline, seat) = (online.peer().timeline(), online.peer().seat());
    let (game, rollbacks) = (timeline.game(), timeline.rollbacks());
    let ticks = game.ticks();
    match online.ending()? {
        Some(Ending::Desync) => {
            let advice = "do both sides run the same version?";
            return Err(format!("the games went out of sync by tick {ticks}; {advice}").into());
        }
        Some(ending @ Ending::Result(_)) => println!(
            "{} after {ticks} ticks and {rollbacks} rollbacks. Checksum {:016x}",
            app::headline(ending, seat),
            game.checksum(),
        ),
        Some(ending) => println!("{}", app::headline(ending, seat)),
        None => println!("You left the match"),
    }
    Ok(())
}
