//! Games of the network against random boards, and the values that they teach.
//!
//! A long search joins tiles that a narrow beam would give up, because it finds the one order of
//! pops that frees them. So that the network learns to value such tiles, the narrow beam of training
//! may buy that luck: it can hammer lone tiles away, for a price.

use game_support::Deal;
use stars_core::solver::training::{Choice, Network, Position, Practice, STAKES, Sight};
use stars_core::{Action, Game, Rules};

/// The boards that a beam keeps after each pop.
const WIDTH: usize = 2;
/// How much of a surprise is handed back to the board before: the lambda of TD(lambda).
const TRUST: f32 = 0.7;
/// One lone tile in so many may be hammered.
const HAMMER_ODDS: u32 = 4;

/// A board, and what it turned out to be worth.
pub struct Lesson {
    pub sight: Sight,
    pub value: f32,
    /// The points that count as an error of 1, which is more where more is at stake.
    pub unit: f32,
}

/// A board that a beam searched.
struct Visit {
    sight: Sight,
    /// Of each pop: its points, and what is expected to follow.
    choices: Vec<Choice>,
    score: f32,
    /// The visit before, and which of its choices led here.
    from: Option<(usize, usize)>,
}

fn seed(deal: &mut Deal) -> u64 {
    u64::from(deal.below(u32::MAX)) << 32 | u64::from(deal.below(u32::MAX))
}

/// Plays a board, and often its later part again with fresh roles for the kinds.
/// Returns what the first game was worth.
///
/// The `hammer_price` is that on a full board, in a lesson's units. It rises as the board empties
/// and leaves a search fewer ways.
pub fn play(
    rules: &Rules,
    network: &Network,
    hammer_price: f32,
    deal: &mut Deal,
    lessons: &mut Vec<Lesson>,
) -> f32 {
    let mut game = Game::new(rules.clone(), seed(deal));
    let (mut practice, start) = Practice::new(&game, network, seed(deal));
    let (sight, _) = practice.study(&start, || false);
    let unit = (sight.stakes.iter().sum::<f32>() + 10.0) / 100.0;
    let price = |tiles: usize| {
        let emptiness = sight.tile_count as f32 / tiles as f32;
        hammer_price * unit * emptiness * emptiness
    };
    let visits = search((practice, start), price, deal);
    let (worth, line) = best_game(&visits);
    teach(visits, unit, lessons);
    let kept = deal.below(line.len().max(1) as u32) as usize;
    if deal.below(2) == 0 {
        for &pop in &line[..kept] {
            // The real game has no hammer, so the second search starts at the first blow.
            if game.apply(pop).is_err() {
                break;
            }
        }
        let later = Practice::new(&game, network, seed(deal));
        teach(search(later, price, deal), unit, lessons);
    }
    worth
}

/// What it is worth to stop on a board. A narrow beam seldom clears one, and would learn nothing
/// from the real bonus. A wide beam clears those on which a narrow one leaves few tiles.
fn end_worth(sight: &Sight) -> f32 {
    sight.stakes[STAKES - 1] * (120.0 / (40.0 + sight.tile_count as f32) - 2.0)
}

/// The boards of a narrow beam from `start`, in the order of their depth. `price` is the hammer's,
/// by the number of tiles.
fn search(
    (mut practice, start): (Practice, Position),
    price: impl Fn(usize) -> f32,
    deal: &mut Deal,
) -> Vec<Visit> {
    let mut visits: Vec<Visit> = Vec::new();
    let mut beam = vec![(start, 0.0, None)];
    while !beam.is_empty() {
        let (mut offers, first_visit) = (Vec::new(), visits.len());
        for (place, &(ref position, score, from)) in beam.iter().enumerate() {
            let (sight, mut choices) = practice.study(position, || deal.below(HAMMER_ODDS) == 0);
            for blow in choices.iter_mut().filter(|choice| choice.size == 1) {
                blow.points = -price(sight.tile_count);
            }
            let worths = choices.iter().map(|choice| score + worth(choice));
            offers.extend(worths.enumerate().map(|(at, worth)| (worth, place, at)));
            visits.push(Visit {
                sight,
                choices,
                score,
                from,
            });
        }
        offers.sort_by(|a, b| b.0.total_cmp(&a.0));
        // A poor pop now and then shows the network what it is right to avoid.
        if offers.len() > WIDTH && deal.below(4) == 0 {
            let any = WIDTH + deal.below((offers.len() - WIDTH) as u32) as usize;
            offers.swap(WIDTH - 1, any);
        }
        let mut next: Vec<(Position, f32, _)> = Vec::new();
        for (_, place, at) in offers {
            let ((position, score, _), visit) = (&beam[place], first_visit + place);
            let choice = visits[visit].choices[at];
            let after = practice.after(position, choice);
            if next.iter().all(|known| known.0 != after) {
                next.push((after, score + choice.points, Some((visit, at))));
            }
            if next.len() == WIDTH {
                break;
            }
        }
        beam = next;
    }
    visits
}

fn worth(choice: &Choice) -> f32 {
    choice.points + choice.promise
}

fn best_game(visits: &[Visit]) -> (f32, Vec<Action>) {
    let total = |visit: &Visit| visit.score + end_worth(&visit.sight);
    let ends = visits.iter().filter(|visit| visit.choices.is_empty());
    let best = ends.max_by(|a, b| total(a).total_cmp(&total(b)));
    let best = best.expect("the deepest board has no pop");
    let way = std::iter::successors(best.from, |&(visit, _)| visits[visit].from);
    let pop = |(visit, at): (usize, usize)| Action::Pop(visits[visit].choices[at].cell);
    let mut line: Vec<Action> = way.map(pop).collect();
    line.reverse();
    (total(best), line)
}

/// A board is worth its best pop, corrected by how the pops that were followed turned out.
fn teach(mut visits: Vec<Visit>, unit: f32, lessons: &mut Vec<Lesson>) {
    // Of each visit's pops that were followed: the best worth as expected, and as found.
    let mut followed = vec![[f32::MIN; 2]; visits.len()];
    while let Some(visit) = visits.pop() {
        let [expected, found] = followed[visits.len()];
        let best = visit.choices.iter().map(worth).reduce(f32::max);
        let value = best.unwrap_or(end_worth(&visit.sight)) + TRUST * (found - expected);
        if let Some((before, at)) = visit.from {
            let (choice, [expected, found]) = (visits[before].choices[at], followed[before]);
            followed[before] = [
                expected.max(worth(&choice)),
                found.max(choice.points + value),
            ];
        }
        let sight = visit.sight;
        lessons.push(Lesson { sight, value, unit });
    }
}
