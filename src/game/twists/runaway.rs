//! The food runs away, though more slowly than a snake.

use super::prelude::*;

const STEPS_PER_HOP: u64 = 3;
/// A food flees from a head that is this near, and otherwise wanders.
const FLEES_WITHIN: u32 = 6;
/// A head this near scares it stiff, so that a well-aimed bite never misses.
const FREEZES_WITHIN: u32 = 2;

pub(super) const INFO: TwistInfo = TwistInfo::new("runaway", build);

fn build(twist: &mut TwistBuilder) {
    twist.add(
        Step::Upkeep,
        hop.run_if(|run: Res<Run>| run.steps.is_multiple_of(STEPS_PER_HOP)),
    );
}

/// There may be thousands of foods, so the loop allocates nothing and reuses each [`Hop`].
fn hop(
    mut commands: Commands,
    mut food: Query<(&mut Cell, Entity, Option<&mut Hop>), (With<Food>, Without<Segment>)>,
    heads: Heads,
    mut grid: ResMut<Grid>,
    mut random: ResMut<TwistRandom>,
    rules: Res<Rules>,
    run: Res<Run>,
) {
    let (grid, random) = (&mut *grid, random.of(Twist::Runaway));
    let heads: Vec<_> = heads.cells().collect();
    let safety = |cell: Cell| {
        let nearest = heads.iter().map(|head| head.distance(cell)).min();
        nearest.unwrap_or(0).min(FLEES_WITHIN)
    };
    let mut food: Vec<_> = food.iter_mut().collect();
    for index in by_cell(food.iter().map(|(cell, ..)| **cell), rules.size) {
        let (cell, entity, last_hop) = &mut food[index];
        let from = **cell;
        if safety(from) <= FREEZES_WITHIN {
            continue;
        }
        let (mut ways, mut count, mut safest) = ([(Direction::Up, from); 4], 0, 0);
        for way in Direction::ALL {
            let next = rules.neighbour(from, way);
            if grid.is_free(next) {
                let safety = safety(next);
                if safety > safest {
                    (count, safest) = (0, safety);
                }
                ways[count] = (way, next);
                count += usize::from(safety == safest);
            }
        }
        if let Some(&(direction, next)) = random.pick(&ways[..count]) {
            grid.vacate(from);
            grid.occupy(next, Occupant::Food(*entity));
            **cell = next;
            let hop = Hop {
                direction,
                step: run.steps,
            };
            match last_hop {
                Some(last_hop) => **last_hop = hop,
                None => _ = commands.entity(*entity).insert(hop),
            }
        }
    }
}

/// The indices of `cells`, in the order of the cells. Plain numbers sort several times faster.
fn by_cell(cells: impl Iterator<Item = Cell>, size: Size) -> Vec<usize> {
    // A board has at most 2^16 cells, so a cell's rank and its index share one `u32`.
    let key = |(index, cell): (u32, Cell)| ((cell.x * size.height + cell.y) as u32) << 16 | index;
    let mut keys: Vec<_> = (0..).zip(cells).map(key).collect();
    keys.sort_unstable();
    keys.into_iter()
        .map(|key| (key & 0xffff) as usize)
        .collect()
}
