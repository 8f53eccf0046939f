//! When points are won, they float up and sparks fly.

use bevy::prelude::*;

use super::meals::relish;
use crate::{
    flow::{Arrived, BoardJumped, Screen},
    game::{Awarded, BoardLaidOut, PlayerOne, Rules},
    graphics::{
        DrawSet, centre, floor_rect,
        tools::{
            heads::{HeadPlace, HeadPlaces},
            moments::{Cues, Fleeting, MomentSet, Pops},
            sparks::{burst, mint_and_white, wake},
        },
    },
    levels::JourneyLevel,
    moment::Moment,
    theme::Theme,
};

/// Points this near to a head are for its bite. The head is known as it was a frame ago.
const BITE_REACH: f32 = 1.9;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<WaitingAwards>();
    app.add_observer(forget_awards::<BoardLaidOut>);
    app.add_observer(forget_awards::<BoardJumped>);
    app.add_systems(
        Update,
        spawn_points.after(MomentSet::Show).in_set(DrawSet::Animate),
    );
}

/// The points for a coil wait here for their creature's pop.
#[derive(Resource, Default)]
struct WaitingAwards(Vec<Awarded>);

impl WaitingAwards {
    /// What one snake wins on one cell is shown as one sum.
    fn add(&mut self, award: Awarded) {
        let is_alike = |it: &&mut Awarded| it.snake == award.snake && it.cell == award.cell;
        match self.0.iter_mut().find(is_alike) {
            Some(earlier) => earlier.points += award.points,
            None => self.0.push(award),
        }
    }
}

fn forget_awards<E: Event>(_: On<E>, mut waiting: ResMut<WaitingAwards>) {
    waiting.0.clear();
}

/// Points that were won or health that was lost, which the UI writes over the board.
#[derive(Component)]
pub(crate) struct FloatingPoints {
    pub(crate) place: Vec2,
    /// Where they float to from there, in heights of their type.
    pub(crate) drift: Vec2,
    pub(crate) points: i64,
    pub(crate) kind: PointsKind,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum PointsKind {
    /// These are mint.
    Meal,
    /// These are white, which shows on a loop's floor.
    Other,
    /// An expedition has many of these, so they are small.
    Damage,
}

impl FloatingPoints {
    pub(crate) const SECONDS: f32 = 0.85;

    pub(in crate::graphics) fn over(place: Vec2, points: i64) -> Self {
        Self {
            place,
            drift: Vec2::new(0.0, -1.45),
            points,
            kind: PointsKind::Other,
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
            kind: if points > 0 {
                PointsKind::Meal
            } else {
                PointsKind::Other
            },
        }
    }
}

fn spawn_points(
    mut commands: Commands,
    mut awards: Cues<Arrived<Awarded>>,
    rules: Res<Rules>,
    player_one: Query<(), With<PlayerOne>>,
    screen: Res<State<Screen>>,
    theme: Res<Theme>,
    pops: Pops,
    heads: Res<HeadPlaces>,
    mut waiting: ResMut<WaitingAwards>,
) {
    let is_demo = *screen == Screen::Title;
    for award in awards.read() {
        waiting.add(award.0);
    }
    for Awarded {
        snake,
        cell,
        points,
    } in waiting
        .0
        .extract_if(.., |award| !pops.is_still_to_come(award.cell))
    {
        let place = centre(cell);
        let is_eater =
            |it: &HeadPlace| it.snake == snake && it.position.distance(place) < BITE_REACH;
        let eater = heads.nearest(place).filter(is_eater);
        let has_points =
            !rules.is_party() && rules.kit().is_none() && JourneyLevel::find(&rules).is_none();
        if !is_demo && has_points && player_one.contains(snake) {
            let floating = match eater {
                Some(head) => FloatingPoints::behind(head, floor_rect(&rules).center(), points),
                None => FloatingPoints::over(place, points),
            };
            commands.spawn((floating, Moment::lasting(FloatingPoints::SECONDS), Fleeting));
        }
        if let Some(head) = eater
            && points > 0
        {
            commands.spawn(relish(place, head.facing));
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
