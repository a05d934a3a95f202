//! A game of your own on `tetris-core`: a score table, a puzzle, a power-up and a handling menu.
//! All of it is recorded, and the replay plays it again.

use std::error::Error;

use tetris_core::{
    Action, AfterQueue, Button, Edit, Event, Events, Game, Goal, Handling, Input, Outcome, Piece,
    Playback, Policy, Recorder, Replay, Rules, Scoring, Setup, Status, Turn,
};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// No piece reaches the hole in the lowest row, so only the power-up can empty this field.
const PUZZLE: &str = "
    ####..####
    ####..####
    .#########
    .#########
    .#########
    .#########
    #######.##";

fn main() -> Result<()> {
    let start = puzzle()?;
    println!("Empty the field with an O and an I:\n{start}\n");
    let mut recorder = Recorder::new(start.clone());

    let events = recorder.apply(Action::HardDrop)?;
    reward(&mut recorder, &events)?;

    println!("In the pause menu, the player makes held keys slide at once.");
    recorder.apply(Action::Pause)?;
    recorder.apply(Action::SetHandling(Handling::new(2, 0)))?;
    recorder.apply(Action::Resume)?;

    recorder.apply(Action::Rotate(Turn::Clockwise))?;
    for _ in 0..4 {
        recorder.tick(Input::from(Button::Left));
    }
    let events = recorder.tick(Input::from(Button::HardDrop));
    reward(&mut recorder, &events)?;

    let game = recorder.game();
    assert_eq!(game.status(), Status::Over(Outcome::GoalReached));
    assert_eq!(game.score(), 4 + 64);
    println!("Solved, with {} points.", game.score());

    // The replay holds the rules, the puzzle and the edits, so playing it needs none of this code.
    let file = serde_json::to_string(recorder.replay())?;
    let replay: Replay = serde_json::from_str(&file)?;
    replay.verify_with(&start, Policy::new().allow_steps(|_, _| true))?;
    let mut playback = Playback::new(replay);
    while playback.step()?.is_some() {}
    assert_eq!(playback.game(), game);
    println!("The replay, with its pause and its edit, ends in the same game.");
    Ok(())
}

fn puzzle() -> Result<Game> {
    let rules = Rules::guideline()
        .to_builder()
        .height(10)
        .scoring(Scoring::new([1, 4, 16, 64]))
        .goal(Goal::EmptyField)
        .build()?;
    let setup = Setup::new()
        .board(PUZZLE.parse()?)
        .queue([Piece::O, Piece::I])
        .after_queue(AfterQueue::End);
    Ok(Game::with_setup(rules, setup, 0)?)
}

/// The twist: clearing exactly two lines sets off a drill that removes the lowest row.
fn reward(recorder: &mut Recorder, events: &Events) -> Result<()> {
    for event in events {
        if let Event::Locked { lines, points, .. } = *event {
            println!("{lines} lines are worth {points} points.");
            if lines == 2 {
                recorder.edit(Edit::RemoveRow(0))?;
                println!("The drill removes the lowest row:\n{}\n", recorder.game());
            }
        }
    }
    Ok(())
}
