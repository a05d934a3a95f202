//! Guideline tetris against the bot.

mod view;

use bevy::input::{ButtonState, InputSystems};
use bevy::prelude::*;
use bevy::tasks::{AsyncComputeTaskPool, Task, futures::check_ready};
use tetris_core::{Bot, Button, Input, Match, MatchEvents, Plan, Rules, Seat, Strength, TapLatch};

use crate::controls::{Binding, Controls};
use crate::shell::{self, PLAY_AGAIN, PlayState, Seed};

pub const PLAYER: Seat = Seat::First;
pub const BOT: Seat = Seat::Second;
const BOT_TICKS_PER_PIECE: u64 = 75;

#[rustfmt::skip]
const BINDINGS: [Binding<Button>; 7] = [
    (KeyCode::ArrowLeft, GamepadButton::DPadLeft, Button::Left),
    (KeyCode::ArrowRight, GamepadButton::DPadRight, Button::Right),
    (KeyCode::ArrowDown, GamepadButton::DPadDown, Button::SoftDrop),
    (KeyCode::Space, GamepadButton::DPadUp, Button::HardDrop),
    (KeyCode::ArrowUp, GamepadButton::East, Button::RotateClockwise),
    (KeyCode::KeyZ, GamepadButton::South, Button::RotateAnticlockwise),
    (KeyCode::KeyC, GamepadButton::LeftTrigger, Button::Hold),
];

pub struct TetrisPlugin;

impl Plugin for TetrisPlugin {
    fn build(&self, app: &mut App) {
        let play = (tick, start_thinking, play_plan, end).chain();
        app.add_plugins((shell::plugin, view::plugin))
            .add_message::<TetrisMessage>()
            .add_systems(Startup, start)
            .add_systems(PLAY_AGAIN, start)
            .add_systems(OnEnter(PlayState::Playing), forget_buttons)
            .add_systems(PreUpdate, read_buttons.after(InputSystems))
            .add_systems(FixedUpdate, play.run_if(in_state(PlayState::Playing)));
    }
}

#[derive(Component, Deref, DerefMut)]
#[require(Buttons, Transform, Visibility)]
pub struct Tetris(pub Match);

/// An event of the engine, for the systems that animate and play sounds.
#[derive(Message, Clone)]
pub struct TetrisMessage {
    pub seat: Seat,
    pub event: tetris_core::Event,
}

/// `FixedUpdate` runs any number of times in a frame, often none, so it would miss `just_pressed` or
/// see it twice. The latch is fed once a frame, and gives each press to one tick.
#[derive(Component, Default, Deref, DerefMut)]
struct Buttons(TapLatch);

#[derive(Component)]
struct Thinking {
    task: Task<Option<Plan>>,
    /// Tells which piece the plan is for.
    pieces_locked: u64,
    due_tick: u64,
}

fn start(mut commands: Commands, mut seed: ResMut<Seed>, mut time: ResMut<Time<Fixed>>) {
    let rules = Rules::guideline();
    time.set_timestep(rules.tick_duration());
    let tetris = Tetris(Match::new(rules, seed.take()));
    commands.spawn((tetris, DespawnOnExit(PlayState::Over)));
}

fn read_buttons(mut controls: Controls, mut buttons: Single<&mut Buttons>) {
    for (button, state) in controls.changes(&BINDINGS) {
        match state {
            ButtonState::Pressed => buttons.press(button),
            ButtonState::Released => buttons.release(button),
        }
    }
}

/// A button that went down in a pause must not act after it.
fn forget_buttons(mut buttons: Single<&mut Buttons>) {
    **buttons = Buttons::default();
}

fn tick(game: Single<(&mut Tetris, &mut Buttons)>, mut messages: MessageWriter<TetrisMessage>) {
    let (mut tetris, mut buttons) = game.into_inner();
    let events = tetris.tick_all(&[buttons.next_input(), Input::NONE]);
    report(events, &mut messages);
}

fn start_thinking(mut commands: Commands, game: Single<(Entity, &Tetris), Without<Thinking>>) {
    let (entity, tetris) = *game;
    let copy = tetris.game(BOT).clone();
    let (pieces_locked, due_tick) = (copy.pieces_locked(), copy.ticks() + BOT_TICKS_PER_PIECE);
    let search = async move { Bot::new(&copy, Strength::Medium).finish() };
    commands.entity(entity).insert(Thinking {
        task: AsyncComputeTaskPool::get().spawn(search),
        pieces_locked,
        due_tick,
    });
}

fn play_plan(
    mut commands: Commands,
    game: Single<(Entity, &mut Tetris, &mut Thinking)>,
    mut messages: MessageWriter<TetrisMessage>,
) {
    let (entity, mut tetris, mut thinking) = game.into_inner();
    let own = tetris.game(BOT);
    let is_stale = own.pieces_locked() != thinking.pieces_locked;
    // From halfway down, a fast piece would soon be past the place that the plan has for it.
    let halfway = own.rules().height() / 2;
    let is_low = own.piece().is_some_and(|at| at.corner().y() < halfway);
    if own.ticks() < thinking.due_tick && !is_low && !is_stale {
        return;
    }
    let Some(plan) = check_ready(&mut thinking.task) else {
        return;
    };
    commands.entity(entity).remove::<Thinking>();
    // The game went on meanwhile. If it refuses the plan, the bot thinks again.
    for action in plan.filter(|_| !is_stale).iter().flat_map(Plan::actions) {
        let Ok(events) = tetris.apply(BOT, action) else {
            break;
        };
        report(events, &mut messages);
    }
}

fn end(tetris: Single<&Tetris>, mut next: ResMut<NextState<PlayState>>) {
    if tetris.is_over() {
        next.set(PlayState::Over);
    }
}

fn report(events: MatchEvents, messages: &mut MessageWriter<TetrisMessage>) {
    for (seat, own) in [PLAYER, BOT].into_iter().zip(events) {
        messages.write_batch(own.into_iter().map(|event| TetrisMessage { seat, event }));
    }
}
