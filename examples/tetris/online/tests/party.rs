//! A host and its guests, played by bots, on a network in memory.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use examples::tetris::settings::Tuning;
use tetris_core::{Driver, Game, Input, Strength};

use super::network::{Network, address};
use crate::code::Code;
use crate::guest::Guest;
use crate::host::Host;
use crate::messages::{Request, Stage, Standing};
use crate::round::Round;
use crate::secure::{Call, Switchboard};
use crate::series::Series;
use crate::side::Side;
use crate::terms::Wishes;

/// Just over a tick of most rules.
pub const TURN: Duration = Duration::from_millis(17);
/// Turns a hang into a failure.
const MOST_TURNS: u32 = 20_000;

pub struct Member {
    pub side: Box<dyn Side>,
    pub buttons: Box<dyn FnMut(&Game) -> Input>,
    /// Its buttons in every tick that it played.
    pub pressed: Vec<Input>,
    pub fault: Option<String>,
    /// Whether its program stands still.
    pub is_frozen: bool,
}

impl Member {
    pub fn round(&self) -> &Round {
        self.side.round().unwrap()
    }

    pub fn ticks_known(&self) -> usize {
        self.side.round().map_or(0, |round| round.rows().len())
    }
}

pub struct Party {
    pub network: Rc<RefCell<Network>>,
    pub code: Code,
    /// The host first.
    pub members: Vec<Member>,
}

pub fn lasting(seconds: u32) -> Wishes {
    let seconds = Some(seconds);
    Wishes {
        seconds,
        ..Wishes::default()
    }
}

impl Party {
    /// A host that waits.
    pub fn new(players: u8, first_to: u8, wishes: Wishes) -> Self {
        let (network, code) = (Network::new(), Code::draw().unwrap());
        let lines = Switchboard::new(Network::plug(&network), code.clone());
        let series = Series::new(players, first_to, wishes, 7);
        let members = Vec::new();
        let mut party = Self {
            network,
            code,
            members,
        };
        party.add(Host::new(lines, series, Tuning::default()));
        party
    }

    /// Every seat taken in turn, and the first round under way.
    pub fn playing(players: u8, first_to: u8, wishes: Wishes) -> Self {
        let mut party = Self::new(players, first_to, wishes);
        (1..players).for_each(|_| _ = party.join(Some(Tuning::default()), Wishes::default()));
        party.play_until(|party| party.members[0].ticks_known() > 30);
        party
    }

    fn add(&mut self, side: impl Side + 'static) {
        let mut bot = Driver::new(Strength::Easy, 3 + self.members.len() as u8);
        self.members.push(Member {
            side: Box::new(side),
            buttons: Box::new(move |game| bot.input(game)),
            pressed: Vec::new(),
            fault: None,
            is_frozen: false,
        });
    }

    /// Adds a guest, and goes on until it is in or has given up. Returns why it has.
    pub fn call(&mut self, code: &Code, request: Request) -> Option<String> {
        let call = Call::new(Network::plug(&self.network), address(0), code).unwrap();
        self.add(Guest::new(call, request));
        let is_answered = |guest: &Member| guest.side.standing().is_some() || guest.fault.is_some();
        self.play_until(|party| party.members.last().is_some_and(is_answered));
        self.members.pop_if(|guest| guest.fault.is_some())?.fault
    }

    pub fn join(&mut self, tuning: Option<Tuning>, wishes: Wishes) -> Option<String> {
        self.call(&self.code.clone(), Request { tuning, wishes })
    }

    pub fn standing(&self) -> &Standing {
        self.members[0].side.standing().unwrap()
    }

    pub fn turn(&mut self) {
        for member in self
            .members
            .iter_mut()
            .filter(|it| it.fault.is_none() && !it.is_frozen)
        {
            let played = member.side.update(TURN, &mut |game| {
                let input = (member.buttons)(game);
                member.pressed.push(input);
                input
            });
            member.fault = played.err().map(|fault| fault.to_string());
        }
        self.network.borrow_mut().turn();
    }

    pub fn play_until(&mut self, is_done: impl Fn(&Self) -> bool) {
        for _ in 0..MOST_TURNS {
            if is_done(self) {
                return;
            }
            self.turn();
        }
        panic!("stuck at {:?}", self.standing());
    }

    /// Plays until all who are still there know the same result, and gives the winner.
    pub fn finish(&mut self) -> Option<u8> {
        self.play_until(|party| party.present().all(|member| member.side.may_leave()));
        let Stage::Decided { winner } = self.standing().stage else {
            panic!("undecided")
        };
        for member in self.present() {
            assert_eq!(member.round().known(), self.members[0].round().known());
            assert_eq!(member.side.standing().unwrap().stage, self.standing().stage);
        }
        winner
    }

    fn present(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(|member| member.fault.is_none())
    }

    /// Finishes a match of one round, and checks it against the same buttons with no network.
    pub fn finish_as_offline(&mut self) {
        self.finish();
        let mut offline = self.members[0].round().deal().start().unwrap();
        while !offline.is_over() {
            let players = self.members.iter().filter(|it| it.side.seat().is_some());
            let tick = offline.ticks() as usize;
            offline.tick_all(&Vec::from_iter(players.map(|player| player.pressed[tick])));
        }
        for member in &self.members {
            assert_eq!((&member.fault, member.round().known()), (&None, &offline));
            for (follower, game) in member.round().followers().iter().zip(offline.games()) {
                assert_eq!(
                    follower.stats().pieces(),
                    game.pieces_locked(),
                    "each event comes once"
                );
            }
        }
    }
}
