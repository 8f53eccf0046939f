//! Slides the board to its new place when a menu opens beside it, by moving the camera.

use bevy::prelude::*;

use super::{DrawSet, Layout};
use crate::{activity::Activity, flow::Phase, player::settings::Settings};

const SLIDE_SECONDS: f32 = 0.2;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Slide>();
    app.add_systems(
        Update,
        (start_slide, move_camera).chain().in_set(DrawSet::Animate),
    );
}

#[derive(Resource, Default)]
pub(crate) struct Slide {
    /// Where the floor was, while the board is on its way.
    from: Option<Rect>,
    /// How long the slide has gone on. It is below 0 while the board waits.
    seconds: f32,
    /// Where the floor is seen in this frame, while the board is on its way.
    seen: Option<Rect>,
}

impl Slide {
    /// At the end of a run the board waits this long, so that the crash can be seen.
    pub(crate) const WAIT_SECONDS: f32 = 0.25;

    pub(crate) fn is_over(slide: Res<Self>) -> bool {
        slide.from.is_none()
    }

    /// Where the floor and its walls are seen in this frame.
    pub(super) fn board(&self, layout: &Layout) -> Option<Rect> {
        let floor = self.seen.or(layout.floor)?;
        Some(floor.inflate(layout.wall))
    }
}

fn start_slide(
    mut slide: ResMut<Slide>,
    layout: Res<Layout>,
    phase: Option<Res<State<Phase>>>,
    settings: Res<Settings>,
    mut last_in_play: Local<Option<Layout>>,
) {
    let before = last_in_play.take();
    if phase.is_some() {
        *last_in_play = Some(*layout);
    }
    if !layout.is_changed() {
        return;
    }
    *slide = Slide::default();
    // The board jumps when the window is resized, and slides only to make room in it.
    if let Some(before) = before
        && before.window == layout.window
        && before.floor != layout.floor
        && !settings.reduced_motion
    {
        slide.from = before.floor;
    }
    if phase.is_some_and(|phase| phase.is_changed() && *phase == Phase::Ended) {
        slide.seconds = -Slide::WAIT_SECONDS;
    }
}

fn move_camera(
    mut camera: Single<&mut Transform, With<Camera>>,
    mut slide: ResMut<Slide>,
    mut activity: ResMut<Activity>,
    layout: Res<Layout>,
    time: Res<Time>,
) {
    let mut transform = Transform::default();
    match slide.from.zip(layout.floor) {
        Some((from, to)) if slide.seconds < SLIDE_SECONDS => {
            let share = EaseFunction::SmoothStep.sample_clamped(slide.seconds / SLIDE_SECONDS);
            let seen = Rect {
                min: from.min.lerp(to.min, share),
                max: from.max.lerp(to.max, share),
            };
            slide.seen = Some(seen);
            let scale = to.width() / seen.width();
            let shift = layout.in_view(to.center()) - layout.in_view(seen.center()) * scale;
            transform.translation = shift.extend(0.0);
            transform.scale = Vec3::new(scale, scale, 1.0);
            slide.seconds += time.delta_secs();
            activity.keep_animating();
        }
        _ => *slide = Slide::default(),
    }
    camera.set_if_neq(transform);
}
