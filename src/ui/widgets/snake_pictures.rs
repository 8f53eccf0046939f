//! Small snakes in menus: a seat's colours, the wardrobe's rewards, and a level's start.

use std::f32::consts::TAU;

use bevy::color::ColorToPacked;
use bevy_egui::egui::{Pos2, Rect, Shape, Stroke, Vec2, vec2};

use super::{Brush, Pose, square};
use crate::{
    autopilot::Character,
    game::Direction,
    graphics::unit,
    player::progress::{Hat, Reward, Skin},
    theme::{ThemeColour, art},
};

/// The snake that marks a start is this many cells long, and is made of so many discs.
const START_LENGTH: f32 = 1.6;
const START_DISCS: u8 = 24;
/// The frame of the pictures in `assets/art/snakes`, and where the head is in it.
const FRAME: Vec2 = vec2(200.0, 100.0);
const HEAD: Vec2 = vec2(148.0, 47.0);
/// In that frame, the side of a hat's picture, and how far behind the head its middle is.
const HAT_SIDE: f32 = 99.0;
const HAT_SET_BACK: f32 = 20.0;

impl Brush<'_> {
    /// One of the theme's six snakes, as large as fits in `area`.
    pub(in crate::ui) fn snake_sample(&self, area: Rect, colour: usize) {
        // The first keeps its gold diamonds, as it does on the board.
        let has_gold = colour == 0 && !self.theme.is_plain();
        let marking = if has_gold { None } else { Some(colour) };
        self.snake(area, self.theme.snake.colours(colour)[0], marking);
    }

    /// A snake as it looks in a match, where a skin changes its colour but not its markings.
    pub(in crate::ui) fn seated_snake(&self, area: Rect, colour: usize, skin: Skin) {
        match skin {
            Skin::Plain => self.snake_sample(area, colour),
            _ => self.snake(area, self.theme.skin(skin).0[0], Some(colour)),
        }
    }

    /// Puts `hat` on the snake that has been painted in `area`.
    pub(in crate::ui) fn snakes_hat(&self, area: Rect, hat: Hat) {
        if hat == Hat::None {
            return;
        }
        let frame = frame_in(area);
        let scale = frame.width() / FRAME.x;
        let middle = frame.min + (HEAD - vec2(HAT_SET_BACK, 0.0)) * scale;
        let [_, name] = Reward::Hat(hat).names();
        // A hat is drawn for a snake that heads down.
        let turned = self.posed(Pose::default().turned(-90.0, middle));
        turned.picture(
            square(middle, HAT_SIDE * scale),
            &format!("hats/worn/{name}"),
            0.0,
        );
    }

    /// The rival who has this one of the theme's snakes, as large as fits in `area`.
    pub(in crate::ui) fn rival_snake(&self, area: Rect, colour: usize) {
        let name = format!("rivals/{}/card", Character::of_colour(colour).id());
        self.texture(frame_in(area), &name, 0.0, |size| {
            let colours = self.theme.snake.colours(colour);
            art::render(&name, size, &self.theme.with_snake(colours, Some(colour)))
        });
    }

    /// The picture of something from the wardrobe, in the middle of `area`.
    pub(in crate::ui) fn reward(&self, area: Rect, reward: Reward) {
        let side = area.size().min_elem().floor();
        let square = Rect::from_center_size(area.center(), Vec2::splat(side));
        match (reward, reward.picture()) {
            (_, Some(picture)) => self.picture(square, &picture, 0.0),
            (Reward::Skin(skin), _) => {
                let ([colour, _], marking) = self.theme.skin(skin);
                self.snake(area, colour, marking);
            }
            (Reward::Fruit(_), _) => self.picture(square, &self.theme.local_food_picture(), 0.0),
            (Reward::Hat(_), _) => self.picture(square, "icons/hanger", 0.0),
        }
    }

    /// With no `marking` it has gold diamonds.
    fn snake(&self, area: Rect, skin: ThemeColour, marking: Option<usize>) {
        self.texture(frame_in(area), (skin.to_u8_array(), marking), 0.0, |size| {
            // The picture takes its three colours from a theme.
            let mut theme = self.theme.with_snake([skin; 2], marking);
            theme.pictures.ink = Some(skin.outline());
            theme.pictures.paper = Some(theme.snake.marking);
            let name = format!("snakes/{}", marking.unwrap_or(0) + 1);
            art::render(&name, size, &theme)
        });
    }

    /// A head with a short tail, which shows where a snake starts and which way it faces.
    pub(in crate::ui) fn start_mark(
        &self,
        middle: Pos2,
        heading: Direction,
        side: f32,
        colour: usize,
    ) {
        let ahead = Vec2::from(unit(heading).to_array()) * side;
        let [skin, _] = self.theme.snake.colours(colour);
        let edge = Stroke::new(1.5, skin.outline());
        // The whole outline goes under the whole body, so that its discs join into one shape.
        for (fill, swell) in [(skin.outline(), edge.width), (skin, 0.0)] {
            for disc in 0..=START_DISCS {
                let share = f32::from(disc) / f32::from(START_DISCS);
                let wave = ahead.rot90() * (share * TAU).sin() * 0.16;
                let at = middle - ahead * share * START_LENGTH + wave;
                let radius = side * (0.32 - 0.24 * share * share);
                self.painter.circle_filled(at, radius + swell, fill);
            }
        }
        let fork = middle + ahead * 0.58;
        let tongue = (side * 0.07, self.theme.threat());
        for across in [-0.1, 0.1] {
            let tip = fork + ahead * 0.14 + ahead.rot90() * across;
            self.painter
                .add(Shape::line(vec![middle, fork, tip], tongue));
        }
        self.painter.circle(middle, side * 0.44, skin, edge);
        for across in [-0.22, 0.22] {
            let eye = middle + ahead * 0.12 + ahead.rot90() * across;
            self.painter
                .circle(eye, side * 0.19, self.theme.snake.eye, edge);
            self.painter
                .circle_filled(eye + ahead * 0.07, side * 0.09, self.theme.snake.pupil);
        }
    }
}

/// The largest place for a snake's picture in `area`.
fn frame_in(area: Rect) -> Rect {
    let height = area.height().min(area.width() / 2.0).floor();
    Rect::from_center_size(area.center(), vec2(2.0, 1.0) * height)
}
