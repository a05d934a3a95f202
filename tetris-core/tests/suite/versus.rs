//! Matches: garbage between two games, fairness and the result.

use proptest::prelude::*;
use tetris_core::{
    Action, ActionError, Button, Edit, EditError, EndCause, Event, Events, Goal, Handling, Input,
    Match, MatchStatus, MatchStep, Outcome, Recorder, Rules, Seat, Setup, Status,
};

use crate::generate::{self, Step, config};
use crate::helpers::position;
use Seat::{First, Second};

const DROP: Input = Input::NONE.with(Button::HardDrop);
const IDLE: Input = Input::NONE;

/// Each O that is dropped straight clears two lines, `doubles` times, and never the whole field.
fn well(doubles: usize) -> Setup {
    let rows = "####..####/".repeat(2 * doubles) + "#########.";
    position(&rows, &"O".repeat(doubles + 3))
}

pub fn duel(rules: Rules, doubles: [usize; 2]) -> Match {
    Match::with_setups(rules, doubles.map(well), 5).unwrap()
}

fn strike(duel: &mut Match, inputs: [Input; 2]) -> [Events; 2] {
    duel.tick([IDLE; 2]);
    duel.tick(inputs)
}

fn incoming(duel: &Match) -> [u32; 2] {
    Seat::ALL.map(|player| duel.game(player).incoming_lines())
}

fn statuses(duel: &Match) -> [Status; 2] {
    Seat::ALL.map(|player| duel.game(player).status())
}

fn ended(cause: EndCause) -> Status {
    Status::Over(crate::helpers::ended(cause))
}

#[test]
fn an_attack_queues_and_rises_on_a_lock_without_a_clear() {
    let mut duel = duel(Rules::guideline(), [3, 0]);
    let [_, news] = strike(&mut duel, [DROP, IDLE]);
    assert!(matches!(
        news.iter().as_slice(),
        [Event::IncomingChanged { lines: 1, .. }]
    ));
    strike(&mut duel, [DROP, IDLE]);
    duel.apply(First, Action::HardDrop).unwrap();
    assert_eq!(incoming(&duel), [0, 1 + 1 + 2]);
    strike(&mut duel, [IDLE, DROP]);
    assert_eq!(incoming(&duel), [0, 0]);
    assert_eq!(duel.game(Second).board().column_height(0), 1 + 4);
}

#[test]
fn attacks_of_one_tick_cross_and_later_ones_cancel() {
    let mut duel = duel(Rules::guideline(), [3, 3]);
    strike(&mut duel, [DROP; 2]);
    assert_eq!(incoming(&duel), [1, 1]);
    strike(&mut duel, [DROP, IDLE]);
    assert_eq!(incoming(&duel), [0, 1]);
    strike(&mut duel, [DROP, IDLE]);
    assert_eq!(incoming(&duel), [0, 3]);
}

#[test]
fn equal_play_stays_equal_and_is_a_draw() {
    for name in Rules::preset_names() {
        let rules = Rules::preset(name).unwrap().to_builder().width(10);
        let mut duel = duel(rules.build().unwrap(), [4, 4]);
        for tick in 0..100_000 {
            duel.tick([[DROP, IDLE][tick % 2]; 2]);
            assert_eq!(duel.game(First), duel.game(Second));
            if duel.is_over() {
                break;
            }
        }
        assert_eq!(duel.status(), MatchStatus::Draw, "{name}");
    }
}

#[test]
fn both_get_the_same_pieces_at_their_own_pace() {
    let mut duel = Match::new(Rules::guideline(), 9);
    let mut deal = |player| {
        duel.edit(player, Edit::QueueGarbage(2)).unwrap();
        let pieces = (0..6).map(|_| {
            duel.apply(player, Action::HardDrop).unwrap();
            Vec::from_iter(duel.game(player).preview())
        });
        (Vec::from_iter(pieces), duel.game(player).board().clone())
    };
    assert_eq!(deal(First), deal(Second));
}

#[test]
fn each_has_their_own_handling() {
    let setups = [Handling::new(2, 0), Handling::new(30, 5)];
    let setups = setups.map(|handling| position("-", "T").handling(handling));
    let mut duel = Match::with_setups(Rules::guideline(), setups, 0).unwrap();
    for _ in 0..5 {
        duel.tick([Button::Left.into(); 2]);
    }
    let column = |player| duel.game(player).piece().unwrap().corner().x();
    assert_eq!(Seat::ALL.map(column), [0, 2]);
    duel.apply(Second, Action::SetHandling(Handling::new(7, 1)))
        .unwrap();
    let handlings = Seat::ALL.map(|player| duel.game(player).handling());
    assert_eq!(handlings, [Handling::new(2, 0), Handling::new(7, 1)]);
}

#[test]
fn a_pause_holds_for_both_and_a_forfeit_ends_the_match() {
    let mut duel = Match::new(Rules::guideline(), 0);
    let events = duel.apply(Second, Action::Pause).unwrap();
    assert_eq!(
        <[Events; 2]>::from(events).map(Vec::from_iter),
        [[Event::Paused]; 2]
    );
    assert_eq!(duel.status(), MatchStatus::Paused);
    assert_eq!(duel.apply(First, Action::Left), Err(ActionError::Paused));
    duel.apply(First, Action::Resume).unwrap();
    assert_eq!(statuses(&duel), [Status::Playing; 2]);

    duel.edit(First, Edit::End(EndCause::Forfeit)).unwrap();
    assert_eq!(duel.status(), MatchStatus::Won(Second));
    assert_eq!(
        statuses(&duel),
        [EndCause::Forfeit, EndCause::Won].map(ended)
    );
    assert_eq!(
        duel.edit(Second, Edit::AddScore(1)),
        Err(EditError::GameOver)
    );
    assert_eq!(duel.tick([DROP; 2]), <[Events; 2]>::default());
}

#[test]
fn the_first_to_the_goal_wins_and_the_score_breaks_a_tie() {
    let race = Rules::guideline()
        .to_builder()
        .goal(Goal::Pieces(1))
        .build()
        .unwrap();
    for (doubles, inputs, status) in [
        ([0, 1], [DROP, IDLE], MatchStatus::Won(First)),
        ([0, 1], [DROP, DROP], MatchStatus::Won(Second)),
        ([1, 1], [DROP, DROP], MatchStatus::Draw),
    ] {
        let mut duel = duel(race.clone(), doubles);
        duel.tick(inputs);
        assert_eq!(duel.status(), status);
    }
}

#[test]
fn reaching_the_goal_ends_the_match_and_the_other_game_as_lost() {
    let race = Rules::guideline().to_builder().goal(Goal::Pieces(1));
    let mut duel = duel(race.build().unwrap(), [0, 0]);
    duel.tick([IDLE; 2]);
    assert_eq!((duel.is_over(), duel.ticks()), (false, 1));
    assert_eq!(duel.status().to_string(), "playing");
    duel.tick([DROP, IDLE]);
    duel.tick([IDLE; 2]);
    assert_eq!((duel.is_over(), duel.ticks()), (true, 2));
    assert_eq!(
        statuses(&duel),
        [Status::Over(Outcome::GoalReached), ended(EndCause::Lost)]
    );
    assert_eq!(duel.status().to_string(), "over: the first seat wins");
}

#[test]
fn a_start_without_room_is_lost_at_once() {
    let full = position(&"#########./".repeat(20), "T");
    let duel = Match::with_setups(Rules::guideline(), [full, Setup::new()], 0).unwrap();
    assert_eq!(
        statuses(&duel),
        [Status::Over(Outcome::BlockOut), ended(EndCause::Won)]
    );
    let narrow = [Setup::new(), position("#...", "")];
    assert!(Match::with_setups(Rules::guideline(), narrow, 0).is_err());
}

#[test]
fn a_clone_and_a_tick_allocate_nothing() {
    let mut duel = duel(Rules::guideline(), [6, 5]);
    let used = allocation_counter::measure(|| {
        for _ in 0..40 {
            duel = duel.clone();
            strike(&mut duel, [DROP; 2]);
        }
    });
    assert_eq!(used.count_total, 0);
    assert_ne!(duel.status(), MatchStatus::Playing);
}

#[test]
fn reseeding_hides_the_seed_of_both_games() {
    let no_preview = Rules::basic();
    let alike = |seed| Match::with_setups(no_preview.clone(), [0, 1].map(well), seed).unwrap();
    assert_ne!(alike(1), alike(2));
    assert_eq!(alike(1).reseed(3), alike(2).reseed(3));
}

#[test]
fn it_is_drawn_side_by_side() {
    let rules = Rules::basic()
        .to_builder()
        .width(4)
        .height(4)
        .build()
        .unwrap();
    let setups = [position("#...", "I"), position("-", "O")];
    let text = Match::with_setups(rules, setups, 0).unwrap().to_string();
    let rows: Vec<_> = text
        .lines()
        .map(|row| Vec::from_iter(row.split_whitespace()))
        .collect();
    assert_eq!(rows[3], ["#i..", "...."]);
    assert_eq!(text.matches("score").count(), 2);
}

/// Rules, two starts, a seed and steps, legal and not.
pub type Script = (Rules, [Setup; 2], u64, Vec<MatchStep>);

pub fn scripts() -> impl Strategy<Value = Script> {
    let wild = generate::rules().prop_flat_map(|rules| {
        let setup = || generate::start(rules.clone()).prop_map(|start| start.game().to_setup());
        let steps = [generate::steps(&rules), generate::steps(&rules)].prop_map(interleaved);
        (Just(rules.clone()), [setup(), setup()], any::<u64>(), steps)
    });
    // Random moves seldom clear lines, so these drop into wells.
    let tick = any::<[bool; 2]>().prop_map(|drops| MatchStep::Ticks {
        inputs: drops.map(|drops| if drops { DROP } else { IDLE }),
        count: 1,
    });
    let wells = [0..8_usize, 0..8].prop_map(|doubles| doubles.map(well));
    let fierce = (
        Just(Rules::guideline()),
        wells,
        any::<u64>(),
        prop::collection::vec(tick, 80),
    );
    prop_oneof![wild, fierce]
}

fn interleaved([one, two]: [Vec<Step>; 2]) -> Vec<MatchStep> {
    let mut steps = Vec::new();
    for pair in one.into_iter().zip(two) {
        let mut inputs = [IDLE; 2];
        for (player, step) in [(First, pair.0), (Second, pair.1)] {
            match step {
                Step::Apply(action) => steps.push(MatchStep::Action(player, action)),
                Step::Edit(edit) => steps.push(MatchStep::Edit(player, edit)),
                Step::Tick(input) => inputs[player as usize] = input,
            }
        }
        steps.push(MatchStep::Ticks { inputs, count: 1 });
    }
    steps
}

pub fn recorder(rules: &Rules, setups: [Setup; 2], seed: u64) -> Recorder<Match> {
    Recorder::new(Match::with_setups(rules.clone(), setups, seed).unwrap())
}

fn swapped<T>([one, two]: [T; 2]) -> [T; 2] {
    [two, one]
}

fn mirrored(step: MatchStep) -> MatchStep {
    match step {
        MatchStep::Action(player, action) => MatchStep::Action(player.opponent(), action),
        MatchStep::Edit(player, edit) => MatchStep::Edit(player.opponent(), edit),
        MatchStep::Ticks { inputs, count } => MatchStep::Ticks {
            inputs: swapped(inputs),
            count,
        },
        _ => unreachable!("no other step is generated"),
    }
}

proptest! {
    #![proptest_config(config())]

    #[test]
    fn swapping_the_players_swaps_the_result((rules, setups, seed, steps) in scripts()) {
        let mut mirror = recorder(&rules, swapped(setups.clone()), seed);
        let mut recorder = recorder(&rules, setups, seed);
        for step in steps {
            prop_assert_eq!(recorder.play(&step).map(<[Events; 2]>::from).map(swapped), mirror.play(&mirrored(step)).map(<[Events; 2]>::from));
            let (duel, mirror) = (recorder.game(), mirror.game());
            prop_assert_eq!([duel.game(First), duel.game(Second)], [mirror.game(Second), mirror.game(First)]);
            prop_assert_eq!(mirror.status(), match duel.status() {
                MatchStatus::Won(player) => MatchStatus::Won(player.opponent()),
                status => status,
            });
        }
    }

    #[test]
    fn a_tick_is_two_single_ticks_and_then_the_attacks((rules, setups, seed, steps) in scripts()) {
        let mut recorder = recorder(&rules, setups, seed);
        for step in steps {
            let before = recorder.game().clone();
            if recorder.play(&step).is_err() {
                prop_assert_eq!(recorder.game(), &before);
            }
            let duel = recorder.game();
            let (MatchStep::Ticks { inputs, .. }, MatchStatus::Playing) = (step, duel.status()) else {
                continue;
            };
            let mut games = Seat::ALL.map(|player| before.game(player).clone());
            let events = [0, 1].map(|index| games[index].tick(inputs[index]));
            let attacks = |events: &Events| events.iter().any(|event| matches!(event, Event::Attacked { .. }));
            if rules.garbage().crossing_cancels() && events.iter().all(attacks) {
                continue;
            }
            for (game, events) in games.iter_mut().zip(swapped(events)) {
                for event in events {
                    if let Event::Attacked { sent, .. } = event {
                        sent.iter().for_each(|lines| _ = game.edit(Edit::QueueGarbage(lines as u8)).unwrap());
                    }
                }
            }
            prop_assert_eq!(games.each_ref(), [duel.game(First), duel.game(Second)]);
        }
    }
}
