//! The bosses of stages 5 and 10. Each sits in the middle, and strikes the floor in a pattern that repeats.

use bevy::prelude::*;

use super::{Expedition, Rank, boards::SIZE};
use crate::game::{
    Body, Cell, Grid, Outcome, PlayerOne, Run, SnapshotApp, SoundCue, Step, Strike, Struck,
    run::PartOfRun, strike, twists::TwistBuilder,
};

pub(super) const STRUCK: &str = "strike";
/// The scorpion's bands are this many cells wide.
const BAND: i32 = 3;

pub(super) fn build(twist: &mut TwistBuilder) {
    twist
        .require(strike::build)
        .add_last(Step::Upkeep, attack)
        .snapshot_component::<Attack>();
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Boss {
    /// Sweeps the board in bands: from top to bottom, and then from left to right.
    Scorpion,
    /// Dives at the head's row and column, then beats the edges, dives again, and beats the middle.
    Owl,
}

impl Expedition {
    pub(crate) fn boss(&self) -> Option<Boss> {
        Boss::of_stage(self.stage)
    }
}

impl Boss {
    /// The middle of the three by three walls that it sits on.
    pub(crate) const PLACE: Cell = Cell::new(SIZE.width / 2, SIZE.height / 2);

    pub(crate) fn of_stage(stage: u32) -> Option<Self> {
        match stage {
            5 => Some(Self::Scorpion),
            Expedition::STAGES => Some(Self::Owl),
            _ => None,
        }
    }

    /// The name of its picture in `assets/art/items`, and of its messages.
    pub(crate) fn name(self) -> &'static str {
        self.into()
    }

    /// The steps from a blow's announcement to its fall. There is time to cross any of its patterns.
    fn warning(self) -> u64 {
        match self {
            Self::Scorpion => 9,
            Self::Owl => 11,
        }
    }

    /// Whether its blow with this `number` covers `cell`, with the snake's head on `head`.
    fn covers(self, number: i32, cell: Cell, head: Cell) -> bool {
        const ROWS: i32 = (SIZE.height - 2) / BAND;
        const COLUMNS: i32 = (SIZE.width - 2) / BAND;
        // The last column is left over, and joins the last band.
        let band = |place: i32, bands: i32| ((place - 1) / BAND).min(bands - 1);
        match self {
            Self::Scorpion => match number % (ROWS + COLUMNS) {
                row @ ..ROWS => band(cell.y, ROWS) == row,
                column => band(cell.x, COLUMNS) == column - ROWS,
            },
            Self::Owl => match number % 4 {
                1 => SIZE.ring(cell) <= 3,
                3 => SIZE.ring(cell) > 3,
                _ => cell.x.abs_diff(head.x) <= 1 || cell.y.abs_diff(head.y) <= 1,
            },
        }
    }
}

/// The boss's blow with this number. It has a [`Strike`].
#[derive(Component, Reflect, Clone, Copy, Debug)]
#[require(Name::new("Attack"), PartOfRun)]
struct Attack(i32);

fn attack(
    mut commands: Commands,
    attacks: Query<(Entity, &Attack, &Strike)>,
    snake: Single<&Body, With<PlayerOne>>,
    cells: Query<&Cell>,
    expedition: Res<Expedition>,
    grid: Res<Grid>,
    run: Res<Run>,
) -> Result {
    let Some(boss) = expedition.boss() else {
        return Ok(());
    };
    let number = match attacks.single() {
        Ok((.., strike)) if strike.step > run.steps => return Ok(()),
        Ok((fallen, attack, strike)) => {
            commands.write_message(Struck(strike.cells.clone()));
            commands.write_message(SoundCue(STRUCK));
            commands.entity(fallen).despawn();
            attack.0 + 1
        }
        Err(_) => 0,
    };
    if !run.is_board_over() {
        let head = *cells.get(snake.head())?;
        let covered = SIZE
            .cells()
            .filter(|&cell| grid.is_floor(cell) && boss.covers(number, cell, head));
        let warning = boss.warning() - 2 * u64::from(expedition.rank >= Rank::QUICK_BOSSES);
        commands.spawn((
            Attack(number),
            Strike::after(warning, &run, covered.collect(), Outcome::Boss),
        ));
    }
    Ok(())
}
