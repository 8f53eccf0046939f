//! Biting yourself cuts the tail off there, and its points.

use bevy::prelude::*;

use super::TwistInfo;
use crate::game::{
    board::{BoardCommands, Body, Occupant, PendingGrowth, Speed},
    cell::Cell,
    extras::Extras,
    rules::{Rules, Seat, TailRule},
    step::{Awarded, PlannedMove, StepSet},
};

const CUT: &str = "snip";

pub(super) const INFO: TwistInfo = TwistInfo {
    sounds: &[CUT],
    ..TwistInfo::new(build)
};

fn build(extras: &mut Extras) {
    extras.add_last(StepSet::Movement, cut_bitten_tails);
}

/// The tail goes before Collision, which then finds the cell free.
fn cut_bitten_tails(
    mut board: BoardCommands,
    mut snakes: Query<(Entity, &Seat, &mut Body, &PendingGrowth, &PlannedMove)>,
    cells: Query<&Cell>,
    rules: Res<Rules>,
    speed: Res<Speed>,
) -> Result {
    for (snake, _, mut body, pending, planned) in snakes.iter_mut().sort::<&Seat>() {
        let Some(cell) = planned.target else {
            continue;
        };
        let Some(Occupant::Segment(bitten)) = board.grid.get(cell) else {
            continue;
        };
        let is_leaving = bitten == body.tail() && rules.tail == TailRule::Free && pending.0 == 0;
        if is_leaving || board.grid.can_cross(cell) {
            continue;
        }
        // Only the snake's own body can be cut, and never at the head.
        let Some(kept @ 1..) = body.segments().iter().position(|&it| it == bitten) else {
            continue;
        };
        let lost = (body.length() - kept) as i64;
        board.cut_tail(&mut body, kept, &cells)?;
        board.commands.write_message(Awarded {
            snake,
            cell,
            points: -lost * i64::from(speed.food_points()),
        });
        board.play(CUT);
    }
    Ok(())
}
