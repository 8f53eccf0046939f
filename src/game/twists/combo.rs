//! Quick meals build a multiplier.

use super::prelude::*;

const TOP_MULTIPLIER: u32 = 5;
const RAISED: &str = "combo";

pub(super) const INFO: TwistInfo = TwistInfo {
    sounds: &[RAISED],
    ..TwistInfo::new("combo", build)
};

fn build(twist: &mut TwistBuilder) {
    twist
        .add_set_up(add_combos)
        .add(Step::Scoring, (multiply_meals, run_down).chain())
        .snapshot_component::<Combo>();
}

#[derive(Component, Reflect, Clone, Copy, Debug)]
pub(crate) struct Combo {
    /// What the next meal is multiplied by.
    pub(crate) multiplier: u32,
    /// The moves in which that meal must come.
    pub(crate) moves_left: u32,
    pub(crate) window: u32,
}

/// On an open board, about three foods in four are within the window.
fn add_combos(mut commands: Commands, snakes: Query<Entity, With<Body>>, rules: Res<Rules>) {
    let window = (rules.size.width + rules.size.height) as u32 / 2;
    for snake in &snakes {
        commands.entity(snake).insert(Combo {
            multiplier: 1,
            moves_left: 0,
            window,
        });
    }
}

fn multiply_meals(
    mut meals: MessageReader<Ate>,
    mut awards: MessageMutator<Awarded>,
    mut combos: Query<&mut Combo>,
    mut sounds: MessageWriter<SoundCue>,
) -> Result {
    let meals: Vec<_> = meals.read().map(|meal| meal.cell).collect();
    for award in awards
        .read()
        .filter(|it| it.points > 0 && meals.contains(&it.cell))
    {
        let mut combo = combos.get_mut(award.snake)?;
        award.points *= i64::from(combo.multiplier);
        sounds.write_batch((combo.multiplier > 1).then_some(SoundCue(RAISED)));
        // The move that reached this meal is counted next.
        (combo.multiplier, combo.moves_left) =
            ((combo.multiplier + 1).min(TOP_MULTIPLIER), combo.window + 1);
    }
    Ok(())
}

fn run_down(mut combos: Query<(&mut Combo, &PlannedMove)>) {
    for (mut combo, _) in combos
        .iter_mut()
        .filter(|(_, planned)| planned.target.is_some())
    {
        combo.moves_left = combo.moves_left.saturating_sub(1);
        if combo.moves_left == 0 {
            combo.multiplier = 1;
        }
    }
}
