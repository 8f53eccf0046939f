//! Royale's hazards, which close in from a random side by one row or column at a time.

use bevy::prelude::*;

use crate::game::{
    Cell, RandomStream, Rules, Run, Size, SnapshotApp, Step, run::PartOfRun, twists::TwistBuilder,
};

pub(super) fn build(twist: &mut TwistBuilder) {
    twist
        .add_set_up(spawn_safe_area)
        .add(Step::Upkeep, shrink)
        .snapshot_component::<SafeArea>();
}

/// The part of the floor that is no hazard.
#[derive(Component, Reflect, Clone, Debug)]
#[reflect(opaque)]
#[require(Name::new("Safe area"), PartOfRun)]
pub(crate) struct SafeArea {
    /// The columns or rows of hazard on the left, the right, the top and the bottom.
    margins: [i32; 4],
    size: Size,
    random: RandomStream,
}

impl SafeArea {
    pub(crate) fn is_hazard(&self, cell: Cell) -> bool {
        let ([left, right, top, bottom], size) = (self.margins, self.size);
        let is_inside = (left..size.width - right).contains(&cell.x)
            && (top..size.height - bottom).contains(&cell.y);
        size.contains(cell) && !is_inside
    }

    /// The health that it costs to enter `cell` with no food on it, beyond the usual 1.
    pub(crate) fn damage(&self, cell: Cell, rules: &Rules) -> i32 {
        let battle = rules.battle.filter(|_| self.is_hazard(cell));
        battle.map_or(0, |battle| battle.hazard_damage.into())
    }
}

fn spawn_safe_area(mut commands: Commands, rules: Res<Rules>, run: Res<Run>) {
    commands.spawn(SafeArea {
        margins: [0; 4],
        size: rules.size,
        random: RandomStream::new(run.seed, "hazards"),
    });
}

fn shrink(mut area: Single<&mut SafeArea>, rules: Res<Rules>, run: Res<Run>) {
    let is_due = |steps: u32| run.steps.is_multiple_of(steps.into());
    if rules.battle.is_some_and(|it| is_due(it.steps_per_shrink)) {
        let side = area.random.below(4);
        area.margins[side] += 1;
    }
}
