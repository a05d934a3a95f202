//! Renju against the bot, on the clock.

mod view;

use std::time::Duration;

use bevy::prelude::*;
use bevy::tasks::{AsyncComputeTaskPool, Task, futures::check_ready};
use gomoku_core::{Action, ActionError, Bot, Game, Plan, Point, Rules, Seat};
use gomoku_core::{Strength, TimeControl};

use crate::controls::Controls;
use crate::cursor::{self, Cursor, Picked};
use crate::shell::{self, PLAY_AGAIN, PlayState, Seed};

pub const PLAYER: Seat = Seat::First;
pub const BOT: Seat = Seat::Second;

pub struct GomokuPlugin;

impl Plugin for GomokuPlugin {
    fn build(&self, app: &mut App) {
        let playing = || in_state(PlayState::Playing);
        let turns = (start_thinking, play_plan, end).chain().run_if(playing());
        app.add_plugins((shell::plugin, cursor::plugin, view::plugin))
            .add_message::<GomokuMessage>()
            .add_systems(Startup, start)
            .add_systems(PLAY_AGAIN, start)
            .add_systems(FixedUpdate, run_clock.run_if(playing()))
            .add_systems(Update, (place, undo, turns).chain().before(view::Draw));
    }
}

#[derive(Component)]
#[require(Transform, Visibility)]
pub struct Gomoku {
    pub game: Game,
    /// Why the player's last try was refused.
    pub refusal: Option<ActionError>,
}

/// An event of the engine, for the systems that animate and play sounds.
#[derive(Message, Clone)]
pub struct GomokuMessage(pub gomoku_core::Event);

#[derive(Component)]
struct Thinking(Task<Option<Plan>>);

fn start(mut commands: Commands) -> Result {
    let clock = TimeControl::fischer(Duration::from_secs(300), Duration::from_secs(3));
    let game = Game::new(Rules::renju().to_builder().clock(clock).build()?);
    let cursor = Cursor::new(game.board().size(), game.board().size());
    let refusal = None;
    let gomoku = Gomoku { game, refusal };
    commands.spawn((gomoku, cursor, DespawnOnExit(PlayState::Over)));
    Ok(())
}

fn run_clock(
    time: Res<Time>,
    mut gomoku: Single<&mut Gomoku>,
    mut messages: MessageWriter<GomokuMessage>,
) {
    let events = gomoku.game.advance(time.delta());
    messages.write_batch(events.into_iter().map(GomokuMessage));
}

fn place(
    mut picks: MessageReader<Picked>,
    mut gomoku: Single<&mut Gomoku>,
    mut messages: MessageWriter<GomokuMessage>,
) {
    for &Picked(x, y) in picks.read() {
        let action = gomoku.game.action_at(Point::new(x, y));
        // The engine refuses a taken point, a forbidden one, and a move in the bot's turn.
        let played = gomoku.game.apply_as(PLAYER, action);
        gomoku.refusal = played.as_ref().err().cloned();
        messages.write_batch(played.into_iter().flatten().map(GomokuMessage));
    }
}

fn undo(
    mut commands: Commands,
    mut controls: Controls,
    state: Res<State<PlayState>>,
    game: Single<(Entity, &mut Gomoku)>,
    mut messages: MessageWriter<GomokuMessage>,
) -> Result {
    let (entity, mut gomoku) = game.into_inner();
    for () in controls.presses(&[(KeyCode::Backspace, GamepadButton::East, ())]) {
        if *state == PlayState::Playing
            && let Ok(count) = gomoku.game.undo_count(PLAYER)
        {
            // Dropping the task drops its answer, which is for a position that is gone.
            commands.entity(entity).remove::<Thinking>();
            gomoku.refusal = None;
            for _ in 0..count {
                let events = gomoku.game.apply(Action::Undo)?;
                messages.write_batch(events.into_iter().map(GomokuMessage));
            }
        }
    }
    Ok(())
}

fn start_thinking(
    mut commands: Commands,
    mut seed: ResMut<Seed>,
    game: Single<(Entity, &Gomoku), Without<Thinking>>,
) {
    let (entity, gomoku) = *game;
    if gomoku.game.seat_to_act() == Some(BOT) {
        let (copy, seed) = (gomoku.game.clone(), seed.take());
        let search = async move { Bot::with_seed(&copy, Strength::Medium, seed).finish() };
        let task = AsyncComputeTaskPool::get().spawn(search);
        commands.entity(entity).insert(Thinking(task));
    }
}

fn play_plan(
    mut commands: Commands,
    game: Single<(Entity, &mut Gomoku, &mut Thinking)>,
    mut messages: MessageWriter<GomokuMessage>,
) {
    let (entity, mut gomoku, mut thinking) = game.into_inner();
    let Some(plan) = check_ready(&mut thinking.0) else {
        return;
    };
    commands.entity(entity).remove::<Thinking>();
    // It is refused only if the bot's time ran out meanwhile.
    if let Some(Ok(events)) = plan.map(|plan| gomoku.game.apply_as(BOT, plan.action())) {
        gomoku.refusal = None;
        messages.write_batch(events.into_iter().map(GomokuMessage));
    }
}

fn end(gomoku: Single<&Gomoku>, mut next: ResMut<NextState<PlayState>>) {
    if gomoku.game.is_over() {
        next.set(PlayState::Over);
    }
}
