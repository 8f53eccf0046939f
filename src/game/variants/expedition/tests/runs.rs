//! Whole runs: their boards, their routes, and what they earn.

use std::collections::BTreeSet;

use super::{names, rules_with};
use crate::{
    autopilot::Autopilot,
    game::{
        Direction, Expedition, Rank, Rules, Seat, Snapshot, Tile,
        expedition::{Kit, Route, StopKind},
        play_until,
    },
    levels::{all_breeds, new_expedition},
    player::progress::{Achievement, Progress},
    replay::{Pilot, Replay, Script, Simulation},
};

fn assert_is_fair(rules: &Rules) {
    let maze = rules.maze().expect("a board");
    let reach = maze.reach(1);
    let is_way = |cell| !matches!(maze.tile(cell), Tile::Wall | Tile::Lantern);
    for (cell, tile) in maze.tiles().filter(|(_, tile)| tile.is_floor()) {
        let ways = maze.exits(cell).filter(|&it| is_way(it)).count();
        assert!(
            reach[maze.size().index(cell)] && ways >= 2,
            "{:#?}",
            maze.rows()
        );
        let leaves_room = |way| rules.cells_ahead(cell, way).take(2).all(is_way);
        assert!(
            tile == Tile::Floor
                || Direction::ALL.into_iter().all(leaves_room)
                || matches!(tile, Tile::Start(_))
        );
    }
    assert!(rules.twists.len() <= 2 && (1..=4).contains(&rules.cast().len()));
}

fn assert_every_stop_is_on_a_way(route: &Route) {
    for rows in route.rows.windows(2) {
        assert!(rows[0].iter().all(|stop| !stop.leads_to.is_empty()));
        let reached = BTreeSet::from_iter(rows[0].iter().flat_map(|stop| stop.leads_to.clone()));
        assert_eq!(reached, (0..rows[1].len()).collect());
    }
}

#[test]
fn whatever_is_chosen_every_board_is_fair_and_the_way_leads_to_the_last_boss() {
    let breeds = all_breeds();
    assert_eq!(breeds.len(), 5);
    for seed in 0..30 {
        let rank = Rank(1 + seed as u8 % 6);
        let snake = &breeds[seed as usize % 5].name;
        let rules = new_expedition(rank, snake, |_, unlock| unlock.is_none() || seed % 2 == 0)
            .expect(snake);
        let mut expedition = Expedition::new(rank, rules.kit().expect("a kit").clone(), seed);
        let mut whim = expedition.random("whim");
        while expedition.world < 3 || !expedition.route.is_at(StopKind::Boss) {
            let rules = expedition.stage_rules();
            assert_eq!(
                rules.boss().is_some(),
                expedition.route.is_at(StopKind::Boss)
            );
            if rules.boss().is_none() {
                assert_is_fair(&rules);
            }
            assert_every_stop_is_on_a_way(&expedition.route);
            expedition.earn(30);
            expedition.make_camp();
            while let Some(camp) = &expedition.camp {
                expedition.choose(whim.below(camp.options.len()) as u8);
            }
        }
    }
}

#[test]
fn a_run_plays_on_from_any_snapshot_as_it_did_the_first_time() {
    let rules = rules_with(Rank::FIRST, |kit| {
        kit.breed.charms = names("venom quills frost thorns embers frenzy");
        kit.lands[0]
            .health
            .values_mut()
            .for_each(|health| *health = 12);
    });
    let mut game = Simulation::new(rules, 2, [Pilot::Clumsy]).expect("playable");
    game.limit_steps(400);
    let snapshots = [60, 150, 290].map(|step| {
        play_until(game.world_mut(), step);
        Snapshot::take(game.world_mut())
    });
    let finish = |game: &mut Simulation| {
        let end = game.finish();
        let expedition = game.world_mut().resource::<Expedition>();
        (
            end,
            expedition.stage,
            expedition.coins,
            expedition.record.clone(),
        )
    };
    let end = finish(&mut game);
    assert!(end.1 > 1);
    for snapshot in snapshots {
        snapshot.restore(game.world_mut());
        assert_eq!(finish(&mut game), end);
    }
}

/// One world, with one beetle before its boss, and a strong snake.
fn shorten(kit: &mut Kit) {
    kit.lands.truncate(1);
    let land = &mut kit.lands[0];
    land.route.truncate(1);
    land.troops = vec![names("beetle")];
    land.waves = vec![1];
    land.boss_health = 50;
    kit.breed.charms = names(&"quills frost whip moult glare spit ".repeat(3));
}

/// A short run in which the autopilot wins, and loses no heart but the one that it may be made to lose first.
fn clean_win(rank: Rank, crashes_first: bool, seed: u64) -> Option<Replay> {
    let mut game = Simulation::new(rules_with(rank, shorten), seed, []).expect("playable");
    game.record();
    if crashes_first {
        game.set_controller(Seat(0), Script::new("DD".parse().expect("a script")));
        play_until(game.world_mut(), 2);
    }
    game.set_controller(Seat(0), Autopilot::default());
    let has_won = game.finish().is_win();
    let lost = game.world_mut().resource::<Expedition>().record.hearts_lost;
    let mut replay = game.replay()?;
    replay.used_autopilot = false;
    (has_won && lost == usize::from(crashes_first)).then_some(replay)
}

#[test]
fn a_win_earns_the_achievements_and_a_lost_heart_only_some() {
    use Achievement::*;
    let earned = |rank: Rank, crashes_first: bool| {
        let replay = (1..20).find_map(|seed| clean_win(rank, crashes_first, seed));
        let mut progress = Progress::default();
        progress.add_run(&replay.expect("some seed is won cleanly"));
        [GiantSlayer, Explorer, Unscathed, Summit].map(|it| progress.has_earned(it))
    };
    assert_eq!(earned(Rank::LAST, false), [true; 4]);
    assert_eq!(earned(Rank::FIRST, true), [true, true, false, false]);
}
