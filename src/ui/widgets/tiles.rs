//! Large buttons with a picture, laid out in a grid.

use bevy_egui::egui::{Align2, Rect, Sense, WidgetType, vec2};

use super::{Brush, Menu, menu::ROW_GAP};
use crate::theme::ThemeColour;

const GAP: f32 = 16.0;
const PADDING: f32 = 9.0;
/// Lines of tiles are this much further apart than rows are.
const EXTRA_LINE_GAP: f32 = 4.0;
const LABEL_HEIGHT: f32 = 30.0;
const ABOUT_SIZE: f32 = 13.5;
const DISABLED_OPACITY: f32 = 0.3;
// The height of a tile's picture, as a share of the tile's width.
const LOWEST_PICTURE: f32 = 0.52;
const TALLEST_PICTURE: f32 = 0.86;

#[derive(Default)]
pub(in crate::ui) struct PictureTile {
    /// The name of a file in `assets/art/tiles`.
    pub(in crate::ui) picture: String,
    pub(in crate::ui) label: String,
    pub(in crate::ui) about: String,
    /// Text for the picture's corner.
    pub(in crate::ui) badge: String,
    /// Large text for the middle of the picture.
    pub(in crate::ui) numeral: String,
    /// The tile leads to an unfinished run, and says so.
    pub(in crate::ui) can_continue: bool,
    /// A tile that is on has a thick border and a tick.
    pub(in crate::ui) is_on: bool,
    /// A disabled tile still takes the focus, so that its reason can be scrolled to and read.
    pub(in crate::ui) is_disabled: bool,
}

impl PictureTile {
    pub(in crate::ui) fn new(picture: impl Into<String>, label: String, about: String) -> Self {
        Self {
            picture: picture.into(),
            label,
            about,
            ..Self::default()
        }
    }
}

impl Menu<'_> {
    /// Lays `tiles` out in lines of `columns`, in `height` if that is enough. Returns the one chosen.
    pub(in crate::ui) fn tiles<T: Copy>(
        &mut self,
        tiles: &[(T, PictureTile)],
        columns: usize,
        height: f32,
    ) -> Option<T> {
        let width = (self.ui.max_rect().width() + GAP) / columns as f32 - GAP;
        let words_height = self.words_height(tiles, width);
        let lines = tiles.len().div_ceil(columns);
        let tile_height = (height / lines as f32 - ROW_GAP - EXTRA_LINE_GAP)
            .clamp(
                words_height + width * LOWEST_PICTURE,
                words_height + width * TALLEST_PICTURE,
            )
            .floor();
        let mut chosen = None;
        for line in tiles.chunks(columns) {
            // A short last line is centred.
            let places = self.places(&vec![1.0; columns], tile_height);
            let shift = (places[columns - 1].right() - places[line.len() - 1].right()) / 2.0;
            for (column, (value, tile)) in line.iter().enumerate() {
                let place = places[column].translate(vec2(shift, 0.0));
                if self.tile(place, tile, words_height, column == 0) {
                    chosen = Some(*value);
                }
            }
            self.strip(EXTRA_LINE_GAP);
        }
        chosen
    }

    /// The height under each picture, which is what the wordiest of `tiles` needs.
    fn words_height<T>(&self, tiles: &[(T, PictureTile)], width: f32) -> f32 {
        let mut tallest = 0.0_f32;
        for (_, tile) in tiles.iter().filter(|(_, tile)| !tile.about.is_empty()) {
            let about = self.brush.text(&tile.about).size(ABOUT_SIZE);
            tallest = tallest.max(about.wrapped(width - 3.0 * PADDING).size().y);
        }
        tallest + LABEL_HEIGHT * self.squeeze + 2.0 * PADDING
    }

    fn tile(
        &mut self,
        rect: Rect,
        tile: &PictureTile,
        words_height: f32,
        starts_line: bool,
    ) -> bool {
        let row = self.widget(rect, Sense::CLICK, starts_line);
        let value = if tile.can_continue {
            self.brush.words.get("continue")
        } else {
            tile.badge.clone()
        };
        row.describe(WidgetType::Button, &tile.label, &value, !tile.is_disabled);
        row.explain(&tile.about);

        let brush = self.brush.silent();
        let look = brush.look;
        let (fill, ink, faint) = if tile.is_disabled {
            (look.button, look.muted, look.muted)
        } else if row.is_focused {
            (look.accent, look.on_accent, look.on_accent)
        } else {
            (look.panel, look.text, look.muted)
        };
        brush.slab(rect, fill);
        let picture = rect
            .shrink(PADDING)
            .with_max_y(rect.bottom() - words_height);
        let opacity = if tile.is_disabled {
            DISABLED_OPACITY
        } else {
            1.0
        };
        let name = format!("tiles/{}", tile.picture);
        brush
            .faded(opacity)
            .picture(picture, &name, brush.radius(rect) * 0.6);
        if tile.is_on {
            row.set_on(true);
            brush.outline(rect, 6.0, look.chart());
            tick_mark(&brush, picture);
        }
        if !tile.numeral.is_empty() {
            brush.numeral(picture, &tile.numeral);
        }
        if !tile.badge.is_empty() {
            badge_mark(&brush, picture, &tile.badge);
        }
        if tile.can_continue {
            continue_mark(&brush, picture);
        }
        self.tile_words(picture, tile, ink, faint);
        self.choose_if(row.is_chosen() && !tile.is_disabled)
    }

    /// Writes a tile's label, and what it is about, under its `picture`.
    fn tile_words(&self, picture: Rect, tile: &PictureTile, ink: ThemeColour, faint: ThemeColour) {
        // A narrow tile needs all its width for the words.
        let indent = if picture.width() < 80.0 {
            0.0
        } else {
            PADDING / 2.0
        };
        let corner = picture.left_bottom() + vec2(indent, 5.0);
        let width = picture.width() - 2.0 * indent;
        let brush = self.brush.silent();
        let label = brush.text(&tile.label).size(23.0 * self.squeeze).bold();
        label.colour(ink).fit(width).at(corner, Align2::LEFT_TOP);
        let about = brush.text(&tile.about).size(ABOUT_SIZE).colour(faint);
        about
            .wrapped(width)
            .at(corner + vec2(0.0, LABEL_HEIGHT * self.squeeze));
    }
}

fn tick_mark(brush: &Brush, picture: Rect) {
    let middle = picture.right_top() + vec2(-20.0, 20.0);
    brush
        .painter
        .circle(middle, 21.0, brush.look.panel, (3.0, brush.look.chart()));
    brush.icon(middle - vec2(15.0, 0.0), 30.0, "tick");
}

fn badge_mark(brush: &Brush, picture: Rect, badge: &str) {
    let text = brush
        .text(badge)
        .size(14.0)
        .bold()
        .fit(picture.width() - 24.0);
    let size = vec2(text.width() + 16.0, 24.0);
    let plate = Align2::RIGHT_TOP.align_size_within_rect(size, picture.shrink(4.0));
    brush.plate(plate, brush.look.panel);
    text.at(plate.center(), Align2::CENTER_CENTER);
}

/// A plate at the foot of a tile's `picture`. It has the word too, if there is room.
fn continue_mark(brush: &Brush, picture: Rect) {
    const ICON: f32 = 20.0;
    let word = brush.text(brush.words.get("continue")).size(14.0).bold();
    let whole_width = ICON + word.width() + 18.0;
    let has_room = whole_width <= picture.width() - 8.0;
    let width = if has_room { whole_width } else { ICON + 10.0 };
    let plate = Align2::LEFT_BOTTOM.align_size_within_rect(vec2(width, 26.0), picture.shrink(4.0));
    brush.plate(plate, brush.look.panel);
    let icon = brush.icon(plate.left_center() + vec2(5.0, 0.0), ICON, "play");
    if has_room {
        word.at(icon.right_center() + vec2(4.0, 0.0), Align2::LEFT_CENTER);
    }
}
