//! ggrs's sync test, which rolls back on every frame and compares the checksums.

use ggrs::{GgrsError, GgrsRequest, SessionBuilder};
use tetris_core::{Driver, Edit, Match, Rules, Seat, Strength};

use crate::peer::rollback_ticks;
use crate::rollback::{Timeline, Versus};

const FRAMES: u32 = 2000;
const FAULTY_FRAME: i32 = 300;

/// `meddle` sees each request before it is served.
fn sync_test(rules: Rules, meddle: impl Fn(&GgrsRequest<Versus>)) -> Result<Timeline, GgrsError> {
    let mut session = SessionBuilder::<Versus>::new()
        .with_max_prediction_window(rollback_ticks(&rules) + 1)
        .with_check_distance(rollback_ticks(&rules))
        .start_synctest_session()?;
    let mut timeline = Timeline::new(Match::new(rules, 7));
    let mut bots = [3, 4].map(|pace| Driver::new(Strength::Medium, pace));
    for _ in 0..FRAMES {
        for (bot, seat) in bots.iter_mut().zip(Seat::ALL) {
            session.add_local_input(seat as usize, bot.input(timeline.game().game(seat)))?;
        }
        for request in session.advance_frame()? {
            meddle(&request);
            timeline.serve(request);
        }
    }
    Ok(timeline)
}

#[test]
fn every_preset_plays_the_same_after_a_rollback() {
    for name in Rules::preset_names() {
        let timeline = sync_test(Rules::preset(name).unwrap(), |_| {}).expect(name);
        assert!(timeline.rollbacks() > u64::from(FRAMES) / 2, "{name}");
        assert!(timeline.game().game(Seat::First).lines() > 0, "{name}");
    }
}

#[test]
fn a_planted_difference_is_caught() {
    let add_a_point = |request: &GgrsRequest<Versus>| {
        if let GgrsRequest::LoadGameState {
            cell,
            frame: FAULTY_FRAME,
        } = request
        {
            let mut game = cell.load().unwrap();
            game.edit(Seat::Second, Edit::AddScore(1)).unwrap();
            cell.save(FAULTY_FRAME, Some(game), None);
        }
    };
    match sync_test(Rules::guideline(), add_a_point).err() {
        Some(GgrsError::MismatchedChecksum {
            mismatched_frames, ..
        }) => {
            assert_eq!(mismatched_frames[0], FAULTY_FRAME + 1);
        }
        other => panic!("{other:?}"),
    }
}
