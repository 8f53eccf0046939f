//! When sparks fly and points float: at a meal, under a boss's blow, and for a triumph.

use std::f32::consts::TAU;

use bevy::prelude::*;
use rand::{random, random_range};

use crate::{
    flow::{Arrived, CurrentMatch, Phase, PlaybackRate, Screen},
    game::{Awarded, Outcome, PlayerOne, Rules, Run, Struck},
    graphics::{
        DrawSet, centre, floor_rect,
        tools::{
            heads::{HeadPlace, HeadPlaces},
            moments::{Fleeting, MomentSet, Pops},
            sparks::{Spark, burst, mint_and_white, spray, wake},
        },
    },
    moment::Moment,
    player::{scores::Ranking, settings::Settings},
    theme::Theme,
};

const CONFETTI_FOR_TRIUMPH: usize = 240;
const CONFETTI_FOR_NEW_BEST: usize = 100;
/// Points this near to a head are for its bite. The head is known as it was a frame ago.
const BITE_REACH: f32 = 1.9;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Phase::Ended), spawn_confetti.run_if(allows_motion));
    app.add_systems(
        Update,
        (spawn_points, spawn_dust.run_if(allows_motion))
            .chain()
            .after(MomentSet::Show)
            .in_set(DrawSet::Animate),
    );
}

/// Points that were won or health that was lost, which the UI writes over the board.
#[derive(Component)]
pub(crate) struct FloatingPoints {
    pub(crate) place: Vec2,
    /// Where they float to from there, in heights of their type.
    pub(crate) drift: Vec2,
    pub(crate) points: i64,
    /// A meal's are mint. The rest are white, which shows on a loop's floor.
    pub(crate) is_meal: bool,
}

impl FloatingPoints {
    pub(crate) const SECONDS: f32 = 0.85;

    pub(in crate::graphics) fn over(place: Vec2, points: i64) -> Self {
        Self {
            place,
            drift: Vec2::new(0.0, -1.45),
            points,
            is_meal: false,
        }
    }

    /// They go back from the head, and to the side of the body on which there is `room`.
    fn behind(head: HeadPlace, room: Vec2, points: i64) -> Self {
        let across = head.facing.perp();
        let aside = across * across.dot(room - head.position).signum();
        Self {
            place: head.position + (aside * 0.6 - head.facing) * head.radius,
            // A number is wider than it is tall.
            drift: (aside - head.facing * 0.8) * Vec2::new(1.4, 1.0),
            points,
            is_meal: points > 0,
        }
    }
}

pub(in crate::graphics) fn allows_motion(settings: Res<Settings>) -> bool {
    !settings.reduced_motion
}

fn spawn_points(
    mut commands: Commands,
    mut awards: MessageReader<Arrived<Awarded>>,
    rules: Res<Rules>,
    player_one: Query<(), With<PlayerOne>>,
    playback: Res<PlaybackRate>,
    screen: Res<State<Screen>>,
    theme: Res<Theme>,
    pops: Pops,
    heads: Res<HeadPlaces>,
    mut waiting: Local<Vec<Awarded>>,
) {
    let is_demo = *screen == Screen::Title;
    if !is_demo && !playback.shows_effects() {
        awards.clear();
    }
    // The points for a coil wait for their creature's pop.
    waiting.extend(awards.read().map(|award| award.0));
    for Awarded {
        snake,
        cell,
        points,
    } in waiting.extract_if(.., |award| !pops.is_still_to_come(award.cell))
    {
        let place = centre(cell);
        let is_eater =
            |it: &HeadPlace| it.snake == snake && it.position.distance(place) < BITE_REACH;
        let eater = heads.nearest(place).filter(is_eater);
        if !is_demo && !rules.is_party() && player_one.contains(snake) {
            let floating = match eater {
                Some(head) => FloatingPoints::behind(head, floor_rect(&rules).center(), points),
                None => FloatingPoints::over(place, points),
            };
            commands.spawn((floating, Moment::lasting(FloatingPoints::SECONDS), Fleeting));
        }
        let colours = if points < 0 {
            [theme.food.poison.0; 2]
        } else {
            mint_and_white(&theme)
        };
        match eater {
            Some(head) => commands.spawn(wake(place, head.facing, colours)),
            None => commands.spawn(burst(place, colours)),
        };
    }
}

fn spawn_dust(
    mut commands: Commands,
    mut blows: MessageReader<Struck>,
    playback: Res<PlaybackRate>,
    theme: Res<Theme>,
) {
    if !playback.shows_effects() {
        blows.clear();
    }
    for blow in blows.read() {
        let puff = |&cell| Spark {
            start: centre(cell),
            velocity: Vec2::from_angle(random_range(0.0..TAU)) * random_range(1.0..3.0),
            gravity: 0.0,
            radius: random_range(0.2..0.36),
            colour: theme.menus.danger.mix(theme.gold(), random()).0,
            seconds: random_range(0.2..0.35),
        };
        commands.spawn(spray(blow.0.iter().map(puff).collect()));
    }
}

fn spawn_confetti(
    mut commands: Commands,
    ranking: Res<Ranking>,
    run: Res<Run>,
    rules: Res<Rules>,
    theme: Res<Theme>,
    current: CurrentMatch,
) {
    let is_triumph = match current.get() {
        Some(current) => current.has_champion_here(),
        None => run.outcome == Some(Outcome::Won),
    };
    let is_new_best = current.get().is_none() && matches!(*ranking, Ranking::NewBest { .. });
    let pieces = if is_triumph {
        CONFETTI_FOR_TRIUMPH
    } else if is_new_best {
        CONFETTI_FOR_NEW_BEST
    } else {
        return;
    };
    let floor = floor_rect(&rules);
    let scale = floor.size().max_element();
    let colours = [
        theme.gold(),
        theme.food.colour,
        theme.board.portal,
        theme.snake.head,
    ];
    let mut confetti = Vec::new();
    for colour in colours.iter().cycle().take(pieces) {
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
