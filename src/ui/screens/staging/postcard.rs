//! A new world's picture and name, which land like a postcard and then shrink away.

use bevy_egui::egui::Rect;

use crate::{
    levels::JourneyWorld,
    moment::{Beat, Moment},
    ui::{
        prelude::*,
        screen_reader::announce,
        widgets::{Brush, Pose},
    },
};

const PICTURE: egui::Vec2 = vec2(640.0, 240.0);
const BORDER: f32 = 12.0;
const TILT_DEGREES: f32 = -2.0;

#[derive(Component, Clone, Copy)]
pub(in crate::ui::screens) struct Postcard(pub(in crate::ui::screens) JourneyWorld);

impl Postcard {
    pub(in crate::ui::screens) const LAND: Beat =
        Beat::lasting(0.4).delayed(0.8).eased(EaseFunction::BackOut);
    const NAME: Beat = Beat::lasting(0.2)
        .delayed(1.05)
        .eased(EaseFunction::QuadraticIn);
    pub(in crate::ui::screens) const LEAVE: Beat = Self::NAME
        .then(0.35)
        .delayed(1.9)
        .eased(EaseFunction::BackIn);

    /// Played from the start of the moment, it has its hit as the name lands.
    pub(in crate::ui::screens) fn fanfare(self) -> Sound {
        Sound::Fanfare(match self.0 {
            JourneyWorld::Meadow => "world-meadow",
            JourneyWorld::Dunes => "world-dunes",
            JourneyWorld::Frost => "world-frost",
            JourneyWorld::Night => "world-night",
        })
    }

    /// Paints it in the middle of `area`, as large as fits up to its own size.
    pub(in crate::ui::screens) fn paint(self, brush: &Brush, area: Rect, moment: &Moment) {
        let name = brush.words.variant("world", self.0);
        announce(brush.painter.ctx(), "world", &name);
        if !moment.has_begun(Self::LAND) {
            return;
        }
        let scale = (area.shrink(2.0 * BORDER).size() / PICTURE).min_elem();
        let picture = Rect::from_center_size(area.center(), PICTURE * scale.min(1.0));
        let landed = moment.movement(Self::LAND);
        let mut pose = Pose::default().scaled(0.5.lerp(1.0, landed), picture.center());
        if !brush.theme.is_plain() {
            pose = pose.turned(14.0.lerp(TILT_DEGREES, landed), picture.center());
        }
        if moment.has_begun(Self::LEAVE) {
            pose = pose.scaled(1.0 - moment.movement(Self::LEAVE), picture.center());
        }
        brush.silent().as_one_piece(pose, |brush| {
            let card = picture.expand(BORDER);
            let lip = f32::from(brush.look.lip);
            brush.slab(card.with_max_y(card.bottom() + lip), brush.look.panel);
            let mut middle = picture.center();
            if !brush.theme.is_plain() {
                let view = format!("results/world-{}", self.0.name());
                brush.picture(picture, &view, brush.radius(picture) * 0.6);
                middle.y -= picture.height() * 0.24;
            }
            let name = brush
                .stamping(moment, Self::NAME, middle)
                .headline(name, picture.height() * 0.36);
            name.jaunty()
                .fit(picture.width())
                .at(middle, Align2::CENTER_CENTER);
        });
    }
}
