//! Each worn charm is a bead on its segment, which swells when the charm works.

use std::f32::consts::PI;

use bevy::{ecs::system::SystemParam, prelude::*};

use crate::{
    flow::CharmWorked,
    game::{
        Expedition,
        expedition::{CharmId, PowerSource},
    },
    graphics::{
        pieces::{decals::Decals, pictures::Picture},
        snake::SegmentPlaces,
        tools::{
            heads::HeadPlaces,
            layers::Layer,
            moments::{Cues, Fleeting},
        },
    },
    moment::{Beat, Moment},
    theme::art,
};

/// A pulse is never cut short by the next, so that a busy bead does not flicker.
const PULSE: Beat = Beat::lasting(0.4).eased(EaseFunction::QuadraticOut);
/// The side of a bead in cells, and the share by which it swells.
const SIDE: f32 = 0.76;
const SWELL: f32 = 0.55;
const ON_BODY: f32 = Layer::Snakes.depth() + 0.05;

/// Its entity also has a [`Moment`].
#[derive(Component)]
pub(crate) struct Pulse(PowerSource);

/// Which charms have just worked, for the beads on the snake and those in the HUD.
#[derive(SystemParam)]
pub(crate) struct Pulses<'w, 's>(Query<'w, 's, (&'static Pulse, &'static Moment), With<Fleeting>>);

impl Pulses<'_, '_> {
    fn of(&self, charm: CharmId) -> Option<&Moment> {
        let pulse = self
            .0
            .iter()
            .find(|(it, _)| it.0 == PowerSource::Charm(charm));
        pulse.map(|(_, moment)| moment)
    }

    /// This rises from 0 to 1 and falls again. With reduced motion it stays at 0.
    pub(crate) fn swelling(&self, charm: CharmId) -> f32 {
        self.of(charm)
            .map_or(0.0, |it| (PI * it.movement(PULSE)).sin())
    }

    /// This fades from 1 to 0.
    pub(crate) fn glow(&self, charm: CharmId) -> f32 {
        self.of(charm).map_or(0.0, |it| 1.0 - it.fraction())
    }
}

pub(super) fn begin_pulses(
    mut commands: Commands,
    mut worked: Cues<CharmWorked>,
    pulses: Query<&Pulse>,
) {
    let mut pulsing = Vec::from_iter(pulses.iter().map(|it| it.0));
    for &CharmWorked { source, .. } in worked.read() {
        if !pulsing.contains(&source) {
            pulsing.push(source);
            let moment = Moment::lasting(PULSE.end());
            commands.spawn((Name::new("Pulse"), Pulse(source), moment, Fleeting));
        }
    }
}

/// Each bead that the body has room for, with its place.
pub(super) fn places(
    expedition: &Expedition,
    spine: &SegmentPlaces,
) -> impl Iterator<Item = (CharmId, Vec2)> {
    let beads = expedition.beads(spine.0.len());
    // A snake unrolls at the start of a stage. Until then, its later segments are all on its tail.
    let unrolled = beads.filter(|&(_, index)| spine.0[index] != spine.0[index - 1]);
    unrolled.map(|(worn, index)| (worn.charm, spine.0[index]))
}

pub(super) fn add_beads(
    mut decals: ResMut<Decals>,
    expedition: If<Res<Expedition>>,
    spine: Res<SegmentPlaces>,
    heads: Res<HeadPlaces>,
    pulses: Pulses,
) {
    for (charm, place) in places(&expedition, &spine) {
        let room = heads.clearance(Rect::from_center_size(place, Vec2::ZERO));
        let swelling = pulses.swelling(charm);
        let side = SIDE * (1.0 + SWELL * swelling) * room;
        let picture = art::bead(&expedition.kit.charm(charm).name);
        // A swollen bead lies over its neighbours.
        let at = Transform::from_translation(place.extend(ON_BODY + 0.01 * swelling));
        decals.add(Picture::Large(picture, 1), at.with_scale(Vec3::splat(side)));
    }
}
