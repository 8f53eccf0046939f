//! Confetti over the board for the champion of a match. Any other win has confetti on its own screen.

use bevy::prelude::*;
use rand::{random, random_range};

use crate::{
    flow::{CurrentMatch, Phase},
    game::Rules,
    graphics::{
        floor_rect,
        tools::{
            moments::allows_motion,
            sparks::{Spark, spray},
        },
    },
    theme::Theme,
};

const PIECES: usize = 240;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Phase::Ended), spawn_confetti.run_if(allows_motion));
}

fn spawn_confetti(
    mut commands: Commands,
    rules: Res<Rules>,
    theme: Res<Theme>,
    current: CurrentMatch,
) {
    if !current.get().is_some_and(|it| it.has_champion_here()) {
        return;
    }
    let floor = floor_rect(&rules);
    let scale = floor.size().max_element();
    let colours = [
        theme.gold(),
        theme.food.colour,
        theme.board.portal,
        theme.snake.head,
    ];
    let mut confetti = Vec::new();
    for colour in colours.iter().cycle().take(PIECES) {
        let side = if random() { 1.0 } else { -1.0 };
        confetti.push(Spark {
            start: Vec2::new(floor.center().x - side * floor.half_size().x, floor.max.y),
            velocity: Vec2::new(
                side * random_range(0.2..2.4),
                -random_range::<f32, _>(1.2..3.6),
            ) * floor.size(),
            gravity: floor.height() * 1.1,
            radius: scale * random_range(0.005..0.011),
            colour: colour.0,
            seconds: random_range(1.4..2.4),
        });
    }
    commands.spawn((Name::new("Confetti"), spray(confetti)));
}
