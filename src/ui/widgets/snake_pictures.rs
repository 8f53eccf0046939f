//! Small snakes in menus: a seat's colours, the wardrobe's rewards, and a level's start.

use bevy::color::ColorToPacked;
use bevy_egui::egui::{Pos2, Rect, Shape, Stroke, Vec2, vec2};

use super::Brush;
use crate::{
    game::Direction,
    graphics::unit,
    player::progress::{Reward, Skin},
    theme::{ThemeColour, art},
};

impl Brush<'_> {
    /// One of the theme's six snakes, as large as fits in `area`.
    pub(in crate::ui) fn snake_sample(&self, area: Rect, colour: usize) {
        self.snake(area, self.theme.snake.colours(colour)[0], Some(colour));
    }

    /// A snake as it looks in a match, where a skin changes its colour but not its markings.
    pub(in crate::ui) fn seated_snake(&self, area: Rect, colour: usize, skin: Skin) {
        match skin {
            Skin::Plain => self.snake_sample(area, colour),
            _ => self.snake(area, self.theme.skin(skin).0[0], Some(colour)),
        }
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
        let height = area.height().min(area.width() / 2.0).floor();
        let rect = Rect::from_center_size(area.center(), vec2(2.0, 1.0) * height);
        self.texture(rect, (skin.to_u8_array(), marking), 0.0, |size| {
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
        let tip = middle - ahead * 0.9;
        let tail = vec![
            middle + ahead.rot90() * 0.36,
            middle - ahead.rot90() * 0.36,
            tip,
        ];
        self.painter.add(Shape::convex_polygon(tail, skin, edge));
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
