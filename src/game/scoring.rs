//! Scoring: meals become points, and the run may be over.

use bevy::prelude::*;

use super::{
    Ate, Body, Cell, Crash, Grid, Outcome, PlayerOne, Rules, Seat, Segment, SnapshotApp, Speed,
    Step, Twists, Wall, end_run,
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Awarded>().add_message::<Died>();
    app.add_systems(
        FixedUpdate,
        (
            award_meals.before(Twists(Step::Scoring)),
            (add_up_points, announce_deaths, judge_run)
                .chain()
                .after(Twists(Step::Scoring)),
        )
            .in_set(Step::Scoring),
    );
    app.snapshot_component::<Score>();
}

/// What a snake has earned.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Score {
    /// The score itself.
    pub points: u64,
    /// The number of foods eaten.
    pub meals: u32,
}

/// A snake won or lost points on `cell`.
#[derive(Message, Clone, Copy, Debug)]
pub(crate) struct Awarded {
    pub(crate) snake: Entity,
    pub(crate) cell: Cell,
    pub(crate) points: i64,
}

/// A snake died on `cell`, and no twist saved it.
#[derive(Message, Clone, Copy, Debug)]
pub(crate) struct Died {
    pub(crate) cell: Cell,
    pub(crate) seat: Seat,
}

fn award_meals(
    mut meals: MessageReader<Ate>,
    mut scores: Query<&mut Score>,
    mut awards: MessageWriter<Awarded>,
    speed: Res<Speed>,
) -> Result {
    for &Ate { snake, cell, .. } in meals.read() {
        scores.get_mut(snake)?.meals += 1;
        awards.write(Awarded {
            snake,
            cell,
            points: speed.food_points().into(),
        });
    }
    Ok(())
}

fn add_up_points(mut awards: MessageReader<Awarded>, mut scores: Query<&mut Score>) -> Result {
    for award in awards.read() {
        let mut score = scores.get_mut(award.snake)?;
        score.points = score.points.saturating_add_signed(award.points);
    }
    Ok(())
}

fn announce_deaths(crashes: Query<(&Crash, &Seat), Added<Crash>>, mut deaths: MessageWriter<Died>) {
    deaths.write_batch(crashes.iter().map(|(crash, &seat)| Died {
        cell: crash.cell,
        seat,
    }));
}

fn judge_run(
    mut commands: Commands,
    player_one: Single<(&Score, Option<&Crash>), With<PlayerOne>>,
    living: Query<(), (With<Body>, Without<Crash>)>,
    (grid, rules): (Res<Grid>, Res<Rules>),
    loose_pieces: Query<(), (With<Cell>, Without<Segment>, Without<Wall>)>,
) {
    let (score, crash) = *player_one;
    let is_over = if rules.is_party() {
        living.count() <= 1
    } else {
        let is_full = grid.free_cells().is_empty() && loose_pieces.is_empty();
        crash.is_some() || is_full || rules.goal().is_some_and(|goal| score.meals >= goal)
    };
    if is_over {
        commands.queue(end_run(crash.map_or(Outcome::Won, |crash| crash.cause)));
    }
}
