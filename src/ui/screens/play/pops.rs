//! Notices when a figure of the HUD changes, so that it can pop.

use std::f32::consts::PI;

use bevy::ecs::system::SystemParam;

use crate::{
    activity::Activity,
    flow::Screen,
    game::Seat,
    graphics::Fleeting,
    moment::{Beat, Moment},
    ui::{prelude::*, widgets::Pose},
};

const POP: Beat = Beat::lasting(0.3).eased(EaseFunction::QuadraticOut);
/// A figure grows by this share at the height of its pop.
const SWELL: f32 = 0.3;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Readout {
    Score,
    Goal,
    Moves,
    Medal,
    Race,
    Combo,
    Coins,
    Waves,
    Cleared,
    Advice,
    Time,
    Rate,
    Feat(usize),
    Hearts,
    BrokenHeart,
    RivalHearts,
    Speed,
    Boss,
    BossHealth,
    Length(Seat),
    Fruit(Seat),
    Lead(Seat),
}

/// The value that a figure had last. Its [`Moment`] started when it got that value.
#[derive(Component)]
struct Shown {
    figure: Readout,
    value: i64,
}

#[derive(SystemParam)]
pub(super) struct HudPops<'w, 's> {
    commands: Commands<'w, 's>,
    shown: Query<'w, 's, (&'static mut Shown, &'static mut Moment), Without<Fleeting>>,
    screen: Res<'w, State<Screen>>,
    activity: ResMut<'w, Activity>,
}

impl HudPops<'_, '_> {
    /// The pose of a figure at `middle`, which swells for a moment whenever its `value` changes.
    pub(super) fn pose(&mut self, figure: Readout, value: i64, middle: egui::Pos2) -> Pose {
        Pose::default().scaled(self.scale(figure, value), middle)
    }

    /// How swollen a figure is. Ask only once in a frame, or a new figure is remembered twice.
    pub(super) fn scale(&mut self, figure: Readout, value: i64) -> f32 {
        let moment = self.since_change(figure, value, POP.end());
        if moment.is_over() {
            return 1.0;
        }
        1.0 + SWELL * (PI * moment.movement(POP)).sin()
    }

    /// A moment of `seconds` that starts whenever `value` changes. A figure's first value is no change.
    pub(super) fn since_change(&mut self, figure: Readout, value: i64, seconds: f32) -> Moment {
        self.since(figure, value, seconds, i64::ne)
    }

    /// The same, for a moment that the first value starts too.
    pub(super) fn since_new(&mut self, figure: Readout, value: i64, seconds: f32) -> Moment {
        if self.shown.iter().any(|(it, _)| it.figure == figure) {
            return self.since_change(figure, value, seconds);
        }
        let fresh = Moment::lasting(seconds);
        self.remember(Shown { figure, value }, fresh.clone());
        self.activity.keep_animating();
        fresh
    }

    fn remember(&mut self, shown: Shown, moment: Moment) {
        let owner = DespawnOnExit(*self.screen.get());
        self.commands.spawn((shown, moment, owner));
    }

    /// As `since_change`, for a moment that starts only when `value` falls.
    pub(super) fn since_fall(&mut self, figure: Readout, value: i64, seconds: f32) -> Moment {
        self.since(figure, value, seconds, i64::lt)
    }

    /// `starts` is given the new value, and then the old.
    fn since(
        &mut self,
        figure: Readout,
        value: i64,
        seconds: f32,
        starts: fn(&i64, &i64) -> bool,
    ) -> Moment {
        let mut fresh = Moment::lasting(seconds);
        let known = self.shown.iter_mut().find(|(it, _)| it.figure == figure);
        let Some((mut shown, mut moment)) = known else {
            fresh.skip();
            self.remember(Shown { figure, value }, fresh.clone());
            return fresh;
        };
        if shown.value != value {
            if !starts(&value, &shown.value) {
                fresh.skip();
            }
            shown.value = value;
            *moment = fresh;
            self.activity.keep_animating();
        }
        moment.clone()
    }
}
