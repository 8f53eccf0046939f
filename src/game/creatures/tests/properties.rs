//! What holds on any level.

use std::collections::{BTreeMap, BTreeSet};

use proptest::{prelude::*, test_runner::RngSeed};

use super::*;
use crate::game::{
    BoardView, Controller, Crash, Direction, Food, Move, RandomStream, Ripe, Rules, Seat, Species,
    Speed, Tile, Twist, creatures::lane_cells,
};

/// Steers at random, but into nothing solid while it has a choice.
#[derive(Clone)]
struct Wanderer(RandomStream);

impl Controller for Wanderer {
    fn next_move(&mut self, board: &BoardView) -> Option<Move> {
        let ways = board.last_move().ways_on();
        let safe: Vec<_> = ways.filter(|&way| board.room(way) > 0).collect();
        Some(
            self.0
                .pick(&safe)
                .map_or(Move::Straight, |&way| Move::Steer(way)),
        )
    }
}

/// A level with open edges, a tunnel and up to three snakes, strewn with these `marks`.
fn any_level(marks: &'static str) -> impl Strategy<Value = Rules> {
    let tiles = prop::sample::select(Vec::from_iter(marks.chars()));
    let grid = (5..=12_usize, 5..=12_usize).prop_flat_map(move |(width, height)| {
        let tiles = prop::collection::vec(tiles.clone(), width * height - 5);
        let all = tiles.prop_map(|tiles| [tiles, vec!['>', '^', '<', '1', '1']].concat());
        (Just(width), all.prop_shuffle())
    });
    (grid, 1..=3_usize).prop_filter_map("unplayable", |((width, tiles), snakes)| {
        let rows: Vec<_> = tiles.chunks(width).map(String::from_iter).collect();
        let level: Level = rows.join("\n").parse().ok()?;
        let mut rules = level.rules(snakes).ok()?;
        rules.twists.insert(Twist::Coil);
        Some(rules)
    })
}

fn wandering(rules: &Rules, seed: u64) -> Room {
    let mut game = Simulation::new(rules.clone(), seed, []).expect("playable");
    for seat in 0..rules.snakes() {
        let random = RandomStream::new(seed, &format!("seat {seat}"));
        game.set_controller(Seat(seat), Wanderer(random));
    }
    // A party's walls have not begun to close by then.
    game.limit_steps(60);
    Room(game)
}

/// The coil rule as it is written, with a flood fill of the whole board.
fn squeezed_by_the_book(rules: &Rules, bodies: &[Vec<Cell>]) -> BTreeSet<Cell> {
    let is_open = |cell: &Cell| {
        !matches!(rules.tile(*cell), Tile::Wall | Tile::Tunnel(_))
            && !bodies.iter().any(|body| body.contains(cell))
    };
    let beside = |cell: Cell| {
        let neighbours = Direction::ALL.map(|way| rules.size.neighbour(cell, way, rules.edges));
        neighbours.into_iter().filter(is_open)
    };
    let part_of = |start: Cell| {
        let mut part = BTreeSet::new();
        let mut waiting = vec![start];
        while let Some(cell) = waiting.pop() {
            if part.insert(cell) {
                waiting.extend(beside(cell));
            }
        }
        part
    };
    let mut squeezed = BTreeSet::new();
    for body in bodies {
        let parts: Vec<_> = beside(body[0]).map(part_of).collect();
        for part in &parts {
            if part.len() <= 36 && parts.iter().any(|other| other.len() > part.len()) {
                squeezed.extend(part);
            }
        }
    }
    squeezed
}

impl Room {
    fn living_bodies(&mut self) -> Vec<Vec<Cell>> {
        let world = self.0.world_mut();
        let mut bodies = world.query_filtered::<&Body, Without<Crash>>();
        let cell = |&segment: &Entity| *world.get::<Cell>(segment).expect("a cell");
        let cells = |body: &Body| body.segments().iter().map(cell).collect();
        bodies.iter(world).map(cells).collect()
    }

    /// The cells of all that a coil would change: sleepers, and food that is not ripe.
    fn unsqueezed(&mut self) -> BTreeSet<Cell> {
        let ripe = self.cells_with::<Ripe>();
        let things = [self.cells_with::<Food>(), self.cells_with::<Creature>()].concat();
        things.into_iter().filter(|it| !ripe.contains(it)).collect()
    }

    fn creatures(&mut self) -> BTreeMap<u16, (Cell, Creature, Species)> {
        let world = self.0.world_mut();
        let mut creatures = world.query::<(&Cell, &Creature, &Species)>();
        let all = creatures.iter(world);
        all.map(|(&cell, &it, species)| (it.number, (cell, it, species.clone())))
            .collect()
    }
}

fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 32,
        ..default()
    }
}

#[test]
fn the_coil_squeezes_what_a_flood_fill_of_the_whole_board_would() {
    let things_squeezed = std::cell::Cell::new(0);
    proptest!(seeded(250), |(rules in any_level("........###****z"), seed in any::<u64>())| {
        let mut room = wandering(&rules, seed);
        let mut before = room.unsqueezed();
        while room.0.step() {
            let bodies = room.living_bodies();
            let after = room.unsqueezed();
            let is_uneaten = |cell: &&Cell| !bodies.iter().any(|body| body[0] == **cell);
            let changed: Vec<_> = before.difference(&after).filter(is_uneaten).collect();
            let floor = squeezed_by_the_book(&rules, &bodies);
            prop_assert_eq!(&changed, &Vec::from_iter(before.intersection(&floor)));
            things_squeezed.set(things_squeezed.get() + changed.len());
            before = after;
        }
    });
    assert!(things_squeezed.get() > 200, "{things_squeezed:?}");
}

#[test]
fn a_dangerous_creature_goes_only_where_it_has_shown_for_long_enough() {
    let moves_seen = std::cell::Cell::new(0);
    let marks = "........................................##~%*bhpcmf";
    proptest!(seeded(150), |(rules in any_level(marks), seed in any::<u64>())| {
        let mut room = wandering(&rules, seed);
        let step_ms = room.0.world_mut().resource::<Speed>().step_ms();
        let mut before = room.creatures();
        while room.0.step() {
            let after = room.creatures();
            for (number, (to, now, _)) in &after {
                let (from, then, _) = &before[number];
                if to == from || now.health < then.health || now.is_away() {
                    continue;
                }
                let shown = match then.doing {
                    Doing::Stepping(way) => vec![rules.neighbour(*from, way)],
                    Doing::Tunnelling(exit) => vec![exit],
                    _ => lane_cells(*from, then, &rules),
                };
                prop_assert!(shown.contains(to), "{:?} went to {:?}", then, to);
                let is_under_way = matches!(then.doing, Doing::Charging { .. });
                prop_assert!(is_under_way || u32::from(then.duration) * step_ms >= 600);
                moves_seen.set(moves_seen.get() + 1);
            }
            before = after;
        }
    });
    assert!(moves_seen.get() > 500, "{moves_seen:?}");
}
