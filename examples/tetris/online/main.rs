//! Tetris over UDP for two to four players and their spectators, behind a join code.

mod app;
mod code;
mod guest;
mod host;
mod messages;
mod round;
mod secure;
mod series;
mod side;
mod socket;
mod terms;
#[cfg(test)]
mod tests;

use std::io::{self, IsTerminal, Write};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::process::ExitCode;
use std::thread;
use std::time::Duration;

use clap::Parser;
use examples::tetris::lineup::Lineup;
use examples::tetris::settings::Tuning;
use examples::tetris::settings_file::SettingsFile;
use examples::{Failure, terminal};
use tetris_core::Strength;

use crate::app::Online;
use crate::code::Code;
use crate::guest::Guest;
use crate::host::Host;
use crate::messages::{MAX_PLAYERS, Request};
use crate::secure::{Call, Switchboard};
use crate::series::Series;
use crate::side::Side;
use crate::terms::Wishes;

const HOME: &str = "127.0.0.1:7878";
const HEADLESS_FRAME: Duration = Duration::from_millis(16);

/// Tetris for two to four over the network. One player hosts and is shown a join code. The others
/// add --join, and are asked for it.
#[derive(Parser)]
#[command(name = "tetris_online")]
struct Options {
    /// Join the host at this address and port, instead of hosting
    #[arg(long, value_name = "ADDRESS", num_args = 0..=1, default_missing_value = HOME)]
    join: Option<SocketAddr>,

    /// The host's join code, in place of being asked. Other users of this machine can see it
    #[arg(long, requires = "join")]
    code: Option<Code>,

    /// Join as a spectator, at any time
    #[arg(long, requires = "join", conflicts_with_all = ["bot", "rules", "seed", "seconds"])]
    watch: bool,

    /// This side's own address and port; 0.0.0.0:PORT opens it to other machines
    /// [default: 127.0.0.1:7878, or any loopback port with --join]
    #[arg(long, value_name = "ADDRESS")]
    bind: Option<SocketAddr>,

    /// How many players the host waits for, itself included
    #[arg(long, default_value_t = 2, conflicts_with = "join")]
    #[arg(value_parser = clap::value_parser!(u8).range(2..=i64::from(MAX_PLAYERS)))]
    players: u8,

    /// How many rounds win the match
    #[arg(long, value_name = "N", default_value_t = 1, conflicts_with = "join")]
    #[arg(value_parser = clap::value_parser!(u8).range(1..=99))]
    first_to: u8,

    #[command(flatten)]
    wishes: Wishes,

    /// Let a bot play this side: easy, medium (the default), hard or expert
    #[arg(long, value_name = "STRENGTH")]
    bot: Option<Option<Strength>>,

    /// How many keys the bot presses in a second
    #[arg(long, default_value_t = 5, requires = "bot")]
    #[arg(value_parser = clap::value_parser!(u16).range(1..=30))]
    pace: u16,

    /// Draw nothing and print the result, as a bot or a spectator does without a terminal
    #[arg(long)]
    headless: bool,

    #[command(flatten)]
    settings: SettingsFile,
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

    fn open(&self, tuning: Tuning) -> Result<Box<dyn Side>, Failure> {
        let (socket, wishes) = (
            Box::new(socket::bind(self.own_address()?)?),
            self.wishes.clone(),
        );
        if let Some(host) = self.join {
            let code = self.code.clone().map_or_else(ask_for_code, Ok)?;
            println!("Calling {host}");
            let tuning = (!self.watch).then_some(tuning);
            let guest = Guest::new(Call::new(socket, host, &code)?, Request { tuning, wishes });
            return Ok(Box::new(guest));
        }
        let code = Code::draw()?;
        let (address, others) = (socket.local_addr()?, self.players - 1);
        println!("Waiting on {address} for {others} more to --join\nJoin code: {code}");
        let series = Series::new(self.players, self.first_to, wishes, terminal::fresh_seed());
        let host = Host::new(Switchboard::new(socket, code), series, tuning);
        Ok(Box::new(host))
    }
}

fn ask_for_code() -> Result<Code, Failure> {
    print!("The host's join code: ");
    io::stdout().flush()?;
    let mut line = String::new();
    io::stdin().read_line(&mut line)?;
    Ok(line.parse()?)
}

fn main() -> ExitCode {
    examples::exit(run(&Options::parse()))
}

fn run(options: &Options) -> Result<(), Failure> {
    let shown = !options.headless && io::stdin().is_terminal() && io::stdout().is_terminal();
    if !shown && options.bot.is_none() && !options.watch {
        return Err("a person needs a terminal to play; --bot plays without one".into());
    }
    let settings = options.settings.read()?;
    let lineup = Lineup {
        own_bot: options.bot.map(Option::unwrap_or_default),
        presses_per_second: options.pace,
        ..Lineup::default()
    };
    let mut online = Online::new(options.open(settings.tuning)?, settings.keys, lineup);
    // The first round waits on the plain screen, where the code can be copied with the mouse.
    run_unseen(&mut online, |side| side.round().is_some());
    if let (Some(round), None) = (online.side.round(), &online.fault) {
        println!("Playing {}", round.deal());
        match shown {
            true => terminal::run(&mut online)?,
            false => run_unseen(&mut online, |side| side.may_leave()),
        }
    }
    report(online)
}

fn run_unseen(online: &mut Online, is_done: fn(&dyn Side) -> bool) {
    while online.fault.is_none() && !is_done(&*online.side) {
        thread::sleep(HEADLESS_FRAME);
        online.step();
        online
            .side
            .take_notes()
            .iter()
            .for_each(|note| println!("{note}"));
    }
}

fn report(online: Online) -> Result<(), Failure> {
    match (online.result(), online.side.round(), online.fault) {
        (Some(result), Some(round), _) => {
            let (ticks, checksum) = (round.known().ticks(), round.known().checksum());
            println!("{result} after {ticks} ticks. Checksum {checksum:016x}");
        }
        (_, _, Some(fault)) => return Err(fault),
        _ => println!("You left the match"),
    }
    Ok(())
}
