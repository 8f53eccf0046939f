//! A fox chases the nearest head. It is slower than a snake, and cannot pass a body.

use std::collections::{BTreeSet, VecDeque};

use super::prelude::*;

/// The cell that it will go to is marked for all of these steps.
const STEPS_PER_MOVE: u64 = 3;
/// It arrives at least this far from every head.
const ARRIVES_BEYOND: u32 = 6;
/// The most cells that it searches for a way, which bounds its time on the largest board.
const MOST_CELLS_SEARCHED: usize = 150;
/// It yips as it comes this near.
const YIPS_AT: u32 = 3;

const YIP: &str = "hunter";

const FOX: Item = Item {
    contact: Contact::Solid(Outcome::Hunter),
    picture: "hunter",
    sound: None,
};

pub(super) const INFO: TwistInfo = TwistInfo {
    items: &[FOX],
    sounds: &[YIP],
    ..TwistInfo::new("hunter", build)
};

fn build(twist: &mut TwistBuilder) {
    let is_due = |run: Res<Run>| run.steps.is_multiple_of(STEPS_PER_MOVE);
    twist
        .require(strike::build)
        .add_set_up(spawn_hunter)
        .add(
            Step::Upkeep,
            (spawn_hunter, pounce, aim).chain().run_if(is_due),
        )
        .snapshot_component::<Hunter>();
}

/// It has a [`Strike`] on the cell that it will go to next.
#[derive(Component, Reflect, Clone, Copy, Debug)]
struct Hunter;

/// It leaves a crowded board, and comes back if the closing arena has taken it.
fn spawn_hunter(
    mut board: BoardCommands,
    hunters: Query<(Entity, &Cell), With<Hunter>>,
    heads: Heads,
    mut random: ResMut<TwistRandom>,
    rules: Res<Rules>,
) {
    if board.grid.is_crowded() {
        board.despawn_all(hunters.iter().map(|(hunter, &cell)| (hunter, cell)));
    } else if hunters.is_empty() {
        let too_near = heads.surroundings(&rules);
        let is_far =
            |cell: &Cell| heads.distance(*cell) >= ARRIVES_BEYOND && !too_near.contains(cell);
        if let Some(cell) = random
            .of(Twist::Hunter)
            .pick_where(board.grid.free_cells(), is_far)
        {
            board.spawn_item(cell, FOX, Hunter);
        }
    }
}

fn pounce(
    mut board: BoardCommands,
    hunter: Single<(&Cell, &Strike), With<Hunter>>,
    heads: Heads,
    rules: Res<Rules>,
    run: Res<Run>,
) {
    let (&from, to) = (hunter.0, hunter.1.cells[0]);
    if let Some(direction) = rules
        .direction_between(from, to)
        .filter(|_| board.grid.is_free(to))
    {
        board.hop(
            from,
            to,
            Hop {
                direction,
                step: run.steps,
            },
        );
        if heads.distance(to) == YIPS_AT {
            board.play(YIP);
        }
    }
}

/// Takes the first step of the shortest way to the free cell that is nearest to a head.
fn aim(
    mut commands: Commands,
    hunter: Single<(Entity, &Cell), With<Hunter>>,
    heads: Heads,
    grid: Res<Grid>,
    rules: Res<Rules>,
    run: Res<Run>,
) {
    let (hunter, &from) = *hunter;
    let mut seen = BTreeSet::new();
    let mut frontier = VecDeque::from(Direction::ALL.map(|way| [rules.neighbour(from, way); 2]));
    let reachable = std::iter::from_fn(|| {
        loop {
            let [cell, first] = frontier.pop_front()?;
            if grid.is_free(cell) && seen.insert(cell) {
                frontier.extend(Direction::ALL.map(|way| [rules.neighbour(cell, way), first]));
                return Some([cell, first]);
            }
        }
    });
    match reachable
        .take(MOST_CELLS_SEARCHED)
        .min_by_key(|&[cell, _]| heads.distance(cell))
    {
        Some([_, first]) => commands.entity(hunter).insert(Strike::after(
            STEPS_PER_MOVE,
            &run,
            vec![first],
            Outcome::Hunter,
        )),
        None => commands.entity(hunter).remove::<Strike>(),
    };
}
