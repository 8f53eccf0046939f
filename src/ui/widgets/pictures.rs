//! Pictures in menus: icons, stars and hearts, and the thumbnails of games and levels.

use bevy_egui::egui::{self, Align2, Pos2, Rect, vec2};
use jiff::civil::Date;

use super::Brush;
use crate::{
    game::{BossRules, CardExpedition, Maze, Mode, Rules},
    graphics::BoardPlan,
    levels::JourneyWorld,
    theme::art,
};

/// The size at which the pictures in `assets/art/tiles` are drawn.
const TILE_SIZE: egui::Vec2 = vec2(240.0, 160.0);

impl Brush<'_> {
    /// Fills `rect` with the picture `assets/art/NAME.svg`.
    pub(in crate::ui) fn picture(&self, rect: Rect, name: &str, radius: f32) {
        self.texture(rect, name, radius, |size| {
            art::render(name, size, self.theme)
        });
    }

    /// The same, with its `snake` parts in the colour of the snake with this number.
    pub(in crate::ui) fn picture_in_colour(&self, rect: Rect, name: &str, colour: usize) {
        self.texture(rect, (name, colour), 0.0, |size| {
            art::render(name, size, &self.theme.for_snake(colour))
        });
    }

    /// The picture `assets/art/icons/NAME.svg`, from `left` on. Returns the room that it took.
    pub(in crate::ui) fn icon(&self, left: Pos2, side: f32, name: &str) -> Rect {
        let rect = Align2::LEFT_CENTER.anchor_size(left, vec2(side, side));
        let name = if name == "star" {
            self.gold_star()
        } else {
            name
        };
        self.picture(rect, &format!("icons/{name}"), 0.0);
        rect
    }

    /// The icon for a star that has been earned. In shades of one colour, the usual one would look empty.
    pub(in crate::ui) fn gold_star(&self) -> &'static str {
        if self.theme.pictures.monochrome {
            "star-solid"
        } else {
            "star"
        }
    }

    /// Three stars that fill the height of `area`, of which `earned` are gold.
    pub(in crate::ui) fn stars(&self, area: Rect, earned: u8) {
        let side = area.height();
        for star in 0..3 {
            let left = area.center() + vec2((f32::from(star) - 1.5) * side, 0.0);
            let name = if star < earned { "star" } else { "star-empty" };
            self.icon(left, side, name);
        }
    }

    /// Paints them from `left` on, and returns where they end.
    pub(in crate::ui) fn card_expedition_hearts(
        &self,
        left: Pos2,
        side: f32,
        expedition: &CardExpedition,
    ) -> f32 {
        self.row_of_hearts(left, side, expedition.hearts, expedition.most_hearts())
    }

    /// So many `full` hearts, and then empty ones up to `most`. Returns where they end.
    pub(in crate::ui) fn row_of_hearts(
        &self,
        mut left: Pos2,
        side: f32,
        full: u32,
        most: u32,
    ) -> f32 {
        for heart in 0..most {
            let name = if heart < full { "heart" } else { "heart-empty" };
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
        let tile = if daily.is_some() {
            "daily".into()
        } else if rules.is_expedition() {
            "expedition".into()
        } else if rules.is_party() {
            "party".into()
        } else if let Some(maze) = rules.maze() {
            self.maze(
                rect,
                maze,
                rules.boss(),
                world.unwrap_or_else(|| JourneyWorld::of(rules)),
            );
            return;
        } else if let Some(mode) = Mode::with_rules(rules) {
            format!("mode-{}", mode.name())
        } else if let Some(twist) = rules.twists.last() {
            format!("twist-{}", twist.name())
        } else {
            "custom".into()
        };
        self.picture(rect, &format!("tiles/{tile}"), self.radius(rect) * 0.6);
        if let Some(day) = daily {
            self.numeral(rect, &day.day().to_string());
        }
    }

    /// Writes on the calendar's page, in the daily challenge's picture.
    pub(super) fn numeral(&self, picture: Rect, text: &str) {
        let scale = (picture.size() / TILE_SIZE).max_elem();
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
    pub(in crate::ui) fn maze(
        &self,
        area: Rect,
        maze: &Maze,
        boss: Option<&BossRules>,
        world: JourneyWorld,
    ) {
        let cells = vec2(maze.size().width as f32, maze.size().height as f32);
        let rect = Rect::from_center_size(area.center(), cells * (area.size() / cells).min_elem());
        let key = (maze.rows(), boss.map(|it| it.name.clone()), world as u8);
        self.texture(rect, key, 0.0, |size| {
            BoardPlan::of_maze(maze).thumbnail(size, boss, &self.theme.in_world(world))
        });
    }

    pub(in crate::ui) fn tunnel_digit(&self, middle: Pos2, digit: u8, side: f32) {
        self.silent()
            .text(digit.to_string())
            .size((side * 0.5).min(40.0))
            .bold()
            .colour(self.theme.picture_ink())
            .at(middle, Align2::CENTER_CENTER);
    }
}
