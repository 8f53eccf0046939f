//! Pictures in menus. Each is rendered at the size at which it is shown, and kept as a texture.

use std::hash::Hash;

use bevy::{
    math::{UVec2, Vec2},
    platform::collections::HashMap,
    prelude::{Alpha, ColorToPacked, Result, Single, warn},
};
use bevy_egui::{
    EguiContext,
    egui::{
        Align2, Color32, ColorImage, Id, Pos2, Rect, Shape, Stroke, TextureHandle,
        emath::GuiRounding, epaint::RectShape, pos2, vec2,
    },
};
use jiff::civil::Date;

use super::Brush;
use crate::{
    game::{Cell, Direction, Expedition, Maze, Mode, Rules},
    graphics::BoardPlan,
    levels::JourneyWorld,
    player::progress::{Reward, Skin},
    theme::{
        ThemeColour,
        art::{self, Pixmap},
    },
};

/// The textures, in egui's memory. A picture that could not be rendered is not tried again.
type Textures = HashMap<Id, Option<TextureHandle>>;

/// A new theme or layout needs other pictures.
pub(in crate::ui) fn forget_pictures(mut egui: Single<&mut EguiContext>) {
    egui.get_mut()
        .data_mut(|data| data.remove::<Textures>(Id::NULL));
}

impl Brush<'_> {
    /// Fills `rect` with the picture `assets/art/NAME.svg`.
    pub(in crate::ui) fn picture(&self, rect: Rect, name: &str, radius: f32) {
        self.texture(rect, name, radius, |size| {
            art::render(name, size, self.theme)
        });
    }

    /// The picture `assets/art/icons/NAME.svg`, from `left` on. Returns the room that it took.
    pub(in crate::ui) fn icon(&self, left: Pos2, side: f32, name: &str) -> Rect {
        let rect = Align2::LEFT_CENTER.anchor_size(left, vec2(side, side));
        // In shades of one colour, a gold star would look like an empty one.
        let name = match name {
            "star" if self.theme.pictures.monochrome => "star-solid",
            name => name,
        };
        self.picture(rect, &format!("icons/{name}"), 0.0);
        rect
    }

    /// Three stars that fill the height of `area`, of which `earned` are gold.
    pub(in crate::ui) fn stars(&self, area: Rect, earned: u8) {
        let side = area.height();
        for star in 0..3 {
            let left = area.center() + vec2((f32::from(star) - 1.5) * side, 0.0);
            self.icon(
                left,
                side,
                if star < earned { "star" } else { "star-empty" },
            );
        }
    }

    /// An expedition's hearts, from `left` on. Returns where they end.
    pub(in crate::ui) fn hearts(&self, mut left: Pos2, side: f32, expedition: &Expedition) -> f32 {
        for heart in 0..expedition.most_hearts() {
            let name = if heart < expedition.hearts {
                "heart"
            } else {
                "heart-empty"
            };
            left.x = self.icon(left, side, name).right();
        }
        left.x
    }

    /// The picture that stands for a game: its level, or its mode's tile.
    pub(in crate::ui) fn game_picture(
        &self,
        rect: Rect,
        rules: &Rules,
        daily: Option<Date>,
        world: Option<JourneyWorld>,
    ) {
        let tile = match (rules.maze(), Mode::with_rules(rules)) {
            _ if daily.is_some() => "daily".into(),
            _ if rules.expedition.is_some() => "expedition".into(),
            _ if rules.is_party() => "party".into(),
            (Some(maze), _) => {
                return self.maze(rect, maze, world.unwrap_or_else(|| JourneyWorld::of(rules)));
            }
            (_, Some(mode)) => format!("mode-{}", mode.name()),
            _ => rules
                .twists
                .last()
                .map_or("custom".into(), |it| format!("twist-{}", it.name())),
        };
        self.picture(rect, &format!("tiles/{tile}"), self.radius(rect) * 0.6);
        if let Some(day) = daily {
            self.numeral(rect, &day.day().to_string());
        }
    }

    /// Writes on the calendar's page, in the daily challenge's picture.
    pub(super) fn numeral(&self, picture: Rect, text: &str) {
        let scale = (picture.size() / vec2(240.0, 160.0)).max_elem();
        let numeral = self
            .silent()
            .text(text)
            .size(54.0 * scale)
            .bold()
            .colour(self.theme.on_picture());
        numeral.at(
            picture.center() + vec2(0.0, 14.0 * scale),
            Align2::CENTER_CENTER,
        );
    }

    /// Paints `maze` in its world, as large as fits in `area`.
    pub(in crate::ui) fn maze(&self, area: Rect, maze: &Maze, world: JourneyWorld) {
        let cells = vec2(maze.size().width as f32, maze.size().height as f32);
        let rect = Rect::from_center_size(area.center(), cells * (area.size() / cells).min_elem());
        self.texture(rect, (maze.rows(), world as u8), 0.0, |size| {
            let (mut picture, theme) = (art::blank(size)?, self.theme.in_world(world));
            BoardPlan::of_maze(maze).paint(
                &mut picture,
                Vec2::ZERO,
                size.x as f32 / cells.x,
                0.0,
                &theme,
            )?;
            Ok(picture)
        });
    }

    /// One of the theme's six snakes, as large as fits in `area`.
    pub(in crate::ui) fn snake_sample(&self, area: Rect, colour: usize) {
        self.snake(area, self.theme.snake.colours(colour)[0], Some(colour));
    }

    /// The same as it looks in a match, where a skin changes its colour but not its markings.
    pub(in crate::ui) fn seated_snake(&self, area: Rect, colour: usize, skin: Skin) {
        match skin {
            Skin::Plain => self.snake_sample(area, colour),
            _ => self.snake(area, self.theme.skin(skin).0[0], Some(colour)),
        }
    }

    /// The picture of something from the wardrobe, in the middle of `area`.
    pub(in crate::ui) fn reward(&self, area: Rect, reward: Reward) {
        let square = Rect::from_center_size(
            area.center(),
            Vec2::splat(area.size().min_elem().floor())
                .to_array()
                .into(),
        );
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
            let mut theme = self.theme.clone();
            let ink = theme.snake.marking;
            (theme.snake.head, theme.pictures.ink) = (skin, Some(skin.outline()));
            theme.pictures.paper = Some(marking.map_or(theme.gold(), |_| {
                skin.mix(ThemeColour(ink.with_alpha(1.0)), ink.alpha)
            }));
            art::render(
                &format!("snakes/{}", marking.unwrap_or(0) + 1),
                size,
                &theme,
            )
        });
    }

    pub(in crate::ui) fn tunnel_digit(&self, middle: Pos2, digit: u8, side: f32) {
        let ink = self.theme.pictures.ink.unwrap_or(self.theme.board.tiles[0]);
        self.silent()
            .text(digit.to_string())
            .size((side * 0.5).min(40.0))
            .bold()
            .colour(ink)
            .at(middle, Align2::CENTER_CENTER);
    }

    fn texture(
        &self,
        rect: Rect,
        key: impl Hash + std::fmt::Debug,
        radius: f32,
        render: impl FnOnce(UVec2) -> Result<Pixmap>,
    ) {
        let (egui, scale) = (self.painter.ctx(), self.painter.pixels_per_point());
        // Rounding the size apart from the place keeps it the same while a panel slides.
        let rect = Rect::from_min_size(
            rect.min.round_to_pixels(scale),
            rect.size().round_to_pixels(scale),
        );
        if !rect.is_positive() || !self.painter.clip_rect().intersects(rect) {
            return;
        }
        let size = (Vec2::new(rect.width(), rect.height()) * scale)
            .round()
            .as_uvec2();
        let id = Id::new((key, size));
        let known = egui.data_mut(|data| {
            data.get_temp_mut_or_default::<Textures>(Id::NULL)
                .get(&id)
                .cloned()
        });
        let texture = known.unwrap_or_else(|| {
            let texture = render(size)
                .map_err(|error| warn!("{error}"))
                .ok()
                .map(|mut picture| {
                    if self.theme.pictures.monochrome {
                        art::make_monochrome(
                            &mut picture,
                            self.theme.menus.text,
                            self.theme.menus.panel,
                        );
                    }
                    let size = [picture.width() as usize, picture.height() as usize];
                    egui.load_texture(
                        "picture",
                        ColorImage::from_rgba_premultiplied(size, picture.data()),
                        Default::default(),
                    )
                });
            egui.data_mut(|data| {
                data.get_temp_mut_or_default::<Textures>(Id::NULL)
                    .insert(id, texture.clone())
            });
            texture
        });
        if let Some(texture) = texture {
            let whole = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));
            self.painter.add(
                RectShape::filled(rect, radius, Color32::WHITE).with_texture(texture.id(), whole),
            );
        }
    }

    pub(in crate::ui) fn start_mark(
        &self,
        middle: Pos2,
        heading: Direction,
        side: f32,
        colour: usize,
    ) {
        let ahead = Cell::new(0, 0).towards(heading);
        let (ahead, skin) = (
            vec2(ahead.x as f32, ahead.y as f32) * side,
            self.theme.snake.colours(colour)[0],
        );
        let (edge, tip) = (Stroke::new(1.5, skin.outline()), middle - ahead * 0.9);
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
