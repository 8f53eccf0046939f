//! A small plate for each achievement that a run has earned. They are stamped in turn.

use bevy::ecs::system::SystemParam;
use bevy_egui::egui::Rect;

use super::Announcement;
use crate::{
    audio::Soundtrack,
    flow::{Phase, ProgressBefore, Session},
    moment::{Beat, Moment},
    player::progress::Achievement,
    ui::{
        prelude::*,
        show::{Show, Showing},
        widgets::Brush,
    },
};

const STAMP: Beat = Beat::lasting(0.2).eased(EaseFunction::QuadraticIn);
const REST: Beat = STAMP.then(0.1);
pub(super) const GAP: f32 = 4.0;
/// More rows would cover the snake, so the earlier achievements then share the first, as pictures.
const MOST_ROWS: usize = 4;

/// They are found on another thread, so the list may grow while the result is showing.
#[derive(Resource, Default)]
pub(super) struct NewAchievements {
    all: Vec<Achievement>,
    stamped: usize,
}

/// Marks the show of the latest stamp.
#[derive(Component)]
#[require(Show, DespawnOnExit::<Phase>(Phase::Ended))]
pub(super) struct Stamping;

pub(super) fn forget(mut new: ResMut<NewAchievements>) {
    *new = default();
}

pub(super) fn collect(
    mut new: ResMut<NewAchievements>,
    before: Res<ProgressBefore>,
    now: Res<Progress>,
    session: Res<Session>,
) {
    if !session.sets_records() {
        return;
    }
    for &achievement in Achievement::VARIANTS {
        let is_new = now.has_earned(achievement) && !before.0.has_earned(achievement);
        if is_new && !new.all.contains(&achievement) {
            new.all.push(achievement);
        }
    }
}

pub(super) fn stamp_next(
    mut commands: Commands,
    mut new: ResMut<NewAchievements>,
    announcement: Query<(), With<Announcement>>,
    stamping: Query<(), With<Stamping>>,
) {
    if announcement.is_empty() && stamping.is_empty() && new.stamped < new.all.len() {
        new.stamped += 1;
        let sounds = Soundtrack(vec![(STAMP.end(), Sound::Moment("count-end"))]);
        commands.spawn((Stamping, Moment::lasting(REST.end()), sounds));
    }
}

#[derive(SystemParam)]
pub(super) struct Stamps<'w, 's> {
    new: Res<'w, NewAchievements>,
    stamping: Showing<'w, 's, Stamping>,
}

impl Stamps<'_, '_> {
    /// The rows that the plates take.
    pub(super) fn count(&self) -> usize {
        self.new.all.len().min(MOST_ROWS)
    }

    pub(super) fn say(&self, brush: &Brush) {
        for &achievement in &self.new.all {
            brush.say(line(achievement, brush.words));
        }
    }

    /// The first plate lies in `first` by `anchor`, and the others go under it.
    pub(super) fn paint(&self, brush: &Brush, first: Rect, anchor: Align2) {
        let brush = brush.silent();
        let height = first.height();
        let beside_text = height + 16.0;
        let stamped = &self.new.all[..self.new.stamped];
        let (unnamed, named) = if stamped.len() > MOST_ROWS {
            stamped.split_at(stamped.len() - (MOST_ROWS - 1))
        } else {
            stamped.split_at(0)
        };
        let first_row = usize::from(!unnamed.is_empty());
        paint_pictures(&brush, first, anchor, unnamed);
        for (index, &achievement) in named.iter().enumerate() {
            let moment = if index + 1 == named.len() {
                self.stamping.moment()
            } else {
                Moment::past()
            };
            let text = brush.text(line(achievement, brush.words));
            let text = text
                .size(height * 0.42)
                .bold()
                .fit(first.width() - beside_text);
            let room = first.translate(vec2(0.0, (first_row + index) as f32 * (height + GAP)));
            let plate =
                anchor.align_size_within_rect(vec2(text.width() + beside_text, height), room);
            brush.stamp_piece(&moment, STAMP, plate.center(), |brush| {
                brush.plate(plate, brush.look.button);
                let square = plate.with_max_x(plate.left() + height);
                brush.picture(square.shrink(3.0), &achievement.picture(), 0.0);
                text.at(square.right_center() + vec2(4.0, 0.0), Align2::LEFT_CENTER);
            });
        }
    }
}

/// They overlap if `room` is too narrow for them all.
fn paint_pictures(brush: &Brush, room: Rect, anchor: Align2, achievements: &[Achievement]) {
    let side = room.height();
    let count = achievements.len() as f32;
    let pitch = side.min((room.width() - side) / count);
    let row = anchor.align_size_within_rect(vec2(side + pitch * (count - 1.0), side), room);
    for (index, achievement) in achievements.iter().enumerate() {
        let corner = row.min + vec2(pitch * index as f32, 0.0);
        let square = Rect::from_min_size(corner, egui::Vec2::splat(side));
        brush.picture(square, &achievement.picture(), 0.0);
    }
}

fn line(achievement: Achievement, words: &Words) -> String {
    let [name, _] = words.achievement(achievement);
    words.named("earned", name)
}
