//! A minute of popping groups, with the bot for hints.

mod view;

use bevy::prelude::*;
use bevy::tasks::{AsyncComputeTaskPool, Task, futures::check_ready};
use stars_core::{Action, Bot, Cell, Game, Plan, Rules, Strength};

use crate::controls::Controls;
use crate::cursor::{self, Cursor, Picked};
use crate::shell::{self, PLAY_AGAIN, PlayState, Seed};

pub struct StarsPlugin;

impl Plugin for StarsPlugin {
    fn build(&self, app: &mut App) {
        let playing = || in_state(PlayState::Playing);
        let play = (pop, start_thinking, show_hint.run_if(playing())).chain();
        app.add_plugins((shell::plugin, cursor::plugin, view::plugin))
            .add_message::<StarsMessage>()
            .add_systems(Startup, start)
            .add_systems(PLAY_AGAIN, start)
            .add_systems(FixedUpdate, (run_clock, end).chain().run_if(playing()))
            .add_systems(Update, play.before(view::Draw));
    }
}

#[derive(Component, Deref, DerefMut)]
#[require(Transform, Visibility)]
pub struct Stars(pub Game);

/// An event of the engine, for the systems that animate and play sounds.
#[derive(Message, Clone)]
pub struct StarsMessage(pub stars_core::Event);

#[derive(Component)]
struct Thinking(Task<Option<Plan>>);

fn start(mut commands: Commands, mut seed: ResMut<Seed>) {
    let game = Game::new(Rules::timed(), seed.take());
    let cursor = Cursor::new(game.board().width(), game.board().height());
    commands.spawn((Stars(game), cursor, DespawnOnExit(PlayState::Over)));
}

/// Bevy's virtual time bounds a long frame, so no `FrameClock` is needed.
fn run_clock(
    time: Res<Time>,
    mut stars: Single<&mut Stars>,
    mut messages: MessageWriter<StarsMessage>,
) {
    let events = stars.advance(time.delta());
    messages.write_batch(events.into_iter().map(StarsMessage));
}

fn pop(
    mut commands: Commands,
    mut picks: MessageReader<Picked>,
    game: Single<(Entity, &mut Stars)>,
    mut messages: MessageWriter<StarsMessage>,
) {
    let (entity, mut stars) = game.into_inner();
    for &Picked(x, y) in picks.read() {
        // A group that is too small is refused, at no cost.
        if let Ok(events) = stars.apply(Action::Pop(Cell::new(x, y))) {
            messages.write_batch(events.into_iter().map(StarsMessage));
            // Dropping the task drops its hint, which is for a board that is gone.
            commands.entity(entity).remove::<Thinking>();
        }
    }
}

fn start_thinking(
    mut commands: Commands,
    mut controls: Controls,
    state: Res<State<PlayState>>,
    game: Single<(Entity, &Stars)>,
) {
    let (entity, stars) = *game;
    let presses = controls.presses(&[(KeyCode::Tab, GamepadButton::North, ())]);
    if !presses.is_empty() && *state == PlayState::Playing {
        let copy = stars.0.clone();
        let search = async move { Bot::new(&copy, Strength::Expert).finish() };
        let task = AsyncComputeTaskPool::get().spawn(search);
        commands.entity(entity).insert(Thinking(task));
    }
}

fn show_hint(mut commands: Commands, game: Single<(Entity, &mut Thinking, &mut Cursor)>) {
    let (entity, mut thinking, mut cursor) = game.into_inner();
    let Some(plan) = check_ready(&mut thinking.0) else {
        return;
    };
    commands.entity(entity).remove::<Thinking>();
    if let Some(Action::Pop(cell)) = plan.map(|plan| plan.action()) {
        cursor.cell = IVec2::new(cell.x().into(), cell.y().into());
    }
}

fn end(stars: Single<&Stars>, mut next: ResMut<NextState<PlayState>>) {
    if stars.is_over() {
        next.set(PlayState::Over);
    }
}
