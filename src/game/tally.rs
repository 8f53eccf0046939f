//! Counts what player one does on a board. The Journey's feats are limits on these counts, and achievements read some.

use bevy::prelude::*;
use serde::Deserialize;
use strum::EnumCount;

use crate::game::{
    board::{
        Body, BossNews, Coiled, Contacts, Crash, Creature, CreatureNews, Deed, Grid, Happening,
        Heading, HeartLost, LastMove, PendingGrowth, PlayerOne, Ripe, Run, SnapshotApp, Verb,
    },
    extras::Extras,
    rules::{Rules, Seat, Tile},
    step::{PlannedMove, Score, StepSet},
};

/// A kill goes on a streak if it comes within this many steps of the last.
const STREAK_STEPS: u64 = 15;

pub(super) fn build(extras: &mut Extras) {
    extras
        .add_set_up(start_tally)
        .add_last(StepSet::Collision, count_move)
        .add_last(
            StepSet::Difficulty,
            (count_creatures, count_boss, count_coils, count_totals).chain_ignore_deferred(),
        )
        .snapshot_component::<Tally>();
}

/// Something that is counted. All but the length can only rise.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, EnumCount, strum::IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Count {
    Steps,
    Turns,
    LeftTurns,
    RightTurns,
    Meals,
    RipeMeals,
    Length,
    /// Loops that squeezed something.
    Coils,
    /// The most creatures, lanterns and foods that one loop squeezed.
    BestCoil,
    /// Creatures that a bite killed, and bites that hurt a boss.
    Bitten,
    /// Creatures that a coil killed, and coils that hurt a boss.
    Squeezed,
    /// The most kills in a quick row.
    BestStreak,
    /// Charges that set off.
    Charges,
    /// Charges that ran into the snake's body.
    Blocks,
    Snips,
    /// Foods that a creature ate.
    Thefts,
    /// Steps onto ice.
    Ice,
    /// Steps onto quicksand.
    Quicksand,
    Tunnels,
    /// Rivals that crashed into the snake.
    RivalsStopped,
    HeartsLost,
}

/// Each [`Count`] so far. Player one's snake has this wherever [`Rules::keeps_tally`].
#[derive(Component, Reflect, Clone, Debug, Default)]
pub(crate) struct Tally {
    counts: [u32; Count::COUNT],
    streak: Streak,
}

/// Kills in a quick row.
#[derive(Reflect, Clone, Copy, Debug, Default)]
pub(crate) struct Streak {
    kills: u32,
    last_kill: u64,
}

impl Streak {
    /// Returns how long the streak now is.
    pub(crate) fn add_kill(&mut self, step: u64) -> u32 {
        if step > self.last_kill + STREAK_STEPS {
            self.kills = 0;
        }
        self.kills += 1;
        self.last_kill = step;
        self.kills
    }
}

impl Tally {
    pub(crate) fn get(&self, count: Count) -> u32 {
        self.counts[count as usize]
    }

    fn set(&mut self, count: Count, value: u32) {
        self.counts[count as usize] = value;
    }

    fn add(&mut self, count: Count) {
        self.set(count, self.get(count) + 1);
    }

    fn add_if(&mut self, count: Count, has_happened: bool) {
        if has_happened {
            self.add(count);
        }
    }

    fn raise(&mut self, count: Count, value: u32) {
        self.set(count, self.get(count).max(value));
    }

    fn add_kill(&mut self, verb: Verb, step: u64) {
        self.add_if(Count::Bitten, verb == Verb::Bite);
        self.add_if(Count::Squeezed, verb == Verb::Coil);
        let streak = self.streak.add_kill(step);
        self.raise(Count::BestStreak, streak);
    }
}

fn start_tally(mut commands: Commands, snake: Single<Entity, With<PlayerOne>>) {
    commands.entity(*snake).insert(Tally::default());
}

/// This runs just before the move is made, while what lies on its cell is still there to ask.
fn count_move(
    snake: Single<(&mut Tally, &Body, &Heading, &LastMove, &PlannedMove)>,
    ripe: Query<(), With<Ripe>>,
    contacts: Contacts,
    rules: Res<Rules>,
) -> Result {
    let (mut tally, body, &Heading(way), &LastMove(last_way), planned) = snake.into_inner();
    let Some(target) = planned.target else {
        return Ok(());
    };
    tally.add_if(Count::Turns, way != last_way);
    tally.add_if(Count::LeftTurns, way == last_way.left());
    tally.add_if(Count::RightTurns, way == last_way.right());
    tally.add_if(Count::Ice, contacts.grid.is_ice(target, &rules));
    tally.add_if(Count::Quicksand, rules.tile(target) == Tile::Quicksand);

    let head = *contacts.cells.get(body.head())?;
    let ahead = rules.size.neighbour(head, way, rules.edges);
    tally.add_if(Count::Tunnels, matches!(rules.tile(ahead), Tile::Tunnel(_)));
    let met = contacts.grid.entity_on(target);
    tally.add_if(Count::RipeMeals, met.is_some_and(|it| ripe.contains(it)));
    Ok(())
}

fn count_creatures(
    mut tally: Single<&mut Tally>,
    mut news: MessageReader<CreatureNews>,
    creatures: Query<&Creature>,
    grid: Res<Grid>,
    rules: Res<Rules>,
    run: Res<Run>,
) {
    for news in news.read() {
        match news.happening {
            Happening::Died(verb) => tally.add_kill(verb, run.steps),
            Happening::Charged => tally.add(Count::Charges),
            Happening::Snipped(_) => tally.add(Count::Snips),
            Happening::Stole(_) => tally.add(Count::Thefts),
            Happening::Blocked => {
                tally.add_if(Count::Blocks, has_hit_body(news, &creatures, &grid, &rules));
            }
            _ => {}
        }
    }
}

fn count_boss(mut tally: Single<&mut Tally>, mut news: MessageReader<BossNews>) {
    for &BossNews(deed) in news.read() {
        match deed {
            Deed::Charged => tally.add(Count::Charges),
            Deed::Blocked { by_snake } => tally.add_if(Count::Blocks, by_snake),
            Deed::Snipped(_) => tally.add(Count::Snips),
            Deed::Hurt { verb, .. } => {
                tally.add_if(Count::Bitten, verb == Some(Verb::Bite));
                tally.add_if(Count::Squeezed, verb == Some(Verb::Coil));
            }
            _ => {}
        }
    }
}

/// Whether it was a snake's body that stopped the charge that `news` tells of.
fn has_hit_body(
    news: &CreatureNews,
    creatures: &Query<&Creature>,
    grid: &Grid,
    rules: &Rules,
) -> bool {
    creatures.get(news.creature).is_ok_and(|charger| {
        let mut lane = rules.cells_ahead(news.cell, charger.facing);
        let hit = lane.find(|&cell| !grid.is_food(cell));
        hit.is_some_and(|cell| grid.is_segment(cell))
    })
}

fn count_coils(snake: Single<(Entity, &mut Tally)>, mut coils: MessageReader<Coiled>) {
    let (snake, mut tally) = snake.into_inner();
    for coil in coils.read().filter(|coil| coil.snake == snake) {
        tally.add(Count::Coils);
        tally.raise(Count::BestCoil, coil.squeezed.len() as u32);
    }
}

fn count_totals(
    snake: Single<(Entity, &mut Tally, &Body, &PendingGrowth, &Score)>,
    mut losses: MessageReader<HeartLost>,
    crashes: Query<&Crash>,
    run: Res<Run>,
) {
    let (snake, mut tally, body, pending, score) = snake.into_inner();
    tally.set(Count::Steps, run.steps as u32);
    tally.set(Count::Meals, score.meals);
    tally.set(Count::Length, (body.length() + pending.0) as u32);
    let stopped = crashes.iter().filter(|crash| crash.by == Some(Seat(0)));
    tally.set(Count::RivalsStopped, stopped.count() as u32);
    for loss in losses.read() {
        tally.add_if(Count::HeartsLost, loss.snake == snake);
    }
}
