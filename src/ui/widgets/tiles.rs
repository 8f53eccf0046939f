//! Large buttons with a picture and a name, laid out in a grid.

use bevy_egui::egui::{Align2, Rect, Sense, StrokeKind, WidgetType, pos2, vec2};

use super::{Brush, Menu, Row};
use crate::theme::ThemeColour;

const GAP: f32 = 16.0;
/// How much further than a button a tile rises under the focus.
const LIFT: f32 = 5.0;
const DISABLED_OPACITY: f32 = 0.55;
/// A tile's height as a share of its width, at the least and at the most.
const LOWEST: f32 = 0.42;
const TALLEST: f32 = 0.76;
/// A lower tile would have no picture to speak of.
const LEAST_HEIGHT: f32 = 64.0;
/// On a lower tile, a headline's outline would clog its letters.
const LOWEST_FOR_HEADLINE: f32 = 90.0;
const MARK_HEIGHT: f32 = 22.0;

#[derive(Default)]
pub(in crate::ui) struct PictureTile {
    /// The name of a file in `assets/art/tiles`.
    pub(in crate::ui) picture: String,
    pub(in crate::ui) label: String,
    /// The line for the page's [caption](Menu::tile_caption), while the tile has the focus.
    pub(in crate::ui) about: String,
    /// Text for the picture's corner.
    pub(in crate::ui) badge: String,
    /// Large text for the middle of the picture.
    pub(in crate::ui) numeral: String,
    /// The tile leads to an unfinished run, and says so in place of its badge.
    pub(in crate::ui) can_continue: bool,
    /// A tile that is on has a thick border and a tick.
    pub(in crate::ui) is_on: bool,
    /// A disabled tile still takes the focus, so that its reason can be read.
    pub(in crate::ui) is_disabled: bool,
    /// How far it is turned clockwise, in degrees. A plain theme keeps it straight.
    pub(in crate::ui) tilt: f32,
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
    pub(in crate::ui) const CAPTION_HEIGHT: f32 = 42.0;

    /// The height that `count` tiles take in lines of `columns`, when they are offered `room`.
    pub(in crate::ui) fn tiles_height(&self, count: usize, columns: usize, room: f32) -> f32 {
        let lines = count.div_ceil(columns) as f32;
        let width = (self.ui.max_rect().width() + GAP) / columns as f32 - GAP;
        let height = (room / lines - GAP).clamp(width * LOWEST, width * TALLEST);
        (height.max(LEAST_HEIGHT).floor() + GAP) * lines
    }

    /// Lays `tiles` out in lines of `columns`, in `room` if that is enough. Returns the one chosen.
    pub(in crate::ui) fn tiles<T: Copy>(
        &mut self,
        tiles: &[(T, PictureTile)],
        columns: usize,
        room: f32,
    ) -> Option<T> {
        let area = self.strip(self.tiles_height(tiles.len(), columns, room));
        let lines = tiles.len().div_ceil(columns);
        let step = vec2(area.width() + GAP, area.height()) / vec2(columns as f32, lines as f32);
        let size = (step - vec2(GAP, GAP)).floor();
        let mut places = Vec::new();
        for (line, on_line) in tiles.chunks(columns).enumerate() {
            // A short last line is centred. The gap above each line is mostly for a tile to rise into.
            let indent = (columns - on_line.len()) as f32 / 2.0;
            for column in 0..on_line.len() {
                let offset = step * vec2(column as f32 + indent, line as f32);
                let corner = area.min + offset + vec2(0.0, GAP * 0.7);
                places.push(Rect::from_min_size(corner, size));
            }
        }
        self.tiles_at(tiles, &places)
    }

    /// Puts each of `tiles` in its place. Returns the one chosen.
    pub(in crate::ui) fn tiles_at<T: Copy>(
        &mut self,
        tiles: &[(T, PictureTile)],
        places: &[Rect],
    ) -> Option<T> {
        let mut chosen = None;
        let mut line_top = None;
        for ((value, tile), &place) in tiles.iter().zip(places) {
            let starts_line = line_top.replace(place.top()) != Some(place.top());
            if self.focus_is_next() {
                self.output.caption.clone_from(&tile.about);
            }
            if self.tile(place, tile, starts_line) {
                chosen = Some(*value);
            }
        }
        chosen
    }

    /// Says what the tile that has the focus is about. A screen reader has that from the tile.
    pub(in crate::ui) fn tile_caption(&mut self) {
        let strip = self.strip(Self::CAPTION_HEIGHT);
        if self.output.caption.is_empty() {
            return;
        }
        let brush = self.brush.silent();
        let room = strip.width() - 32.0;
        let text = || brush.text(&self.output.caption).bold();
        let size = if text().width() <= room { 17.0 } else { 12.5 };
        let lines = text().size(size).wrapped_centred(room);
        let plate = vec2(lines.size().x + 32.0, (lines.size().y + 4.0).max(32.0));
        let plate = Rect::from_center_size(strip.center(), plate);
        brush.plate(plate, brush.look.panel);
        lines.around(plate.center());
    }

    fn tile(&mut self, place: Rect, tile: &PictureTile, starts_line: bool) -> bool {
        let mut row = self.widget_without_ring(place, Sense::CLICK, starts_line);
        let value = if tile.can_continue {
            self.brush.words.get("continue")
        } else {
            tile.badge.clone()
        };
        row.describe(WidgetType::Button, &tile.label, &value, !tile.is_disabled);
        row.explain(&tile.about);
        if tile.is_on {
            row.set_on(true);
        }
        if !row.is_pressed {
            row.rect = place.translate(vec2(0.0, -LIFT * row.lift));
        }
        let brush = self.brush.silent();
        brush.tilted(tile.tilt, row.rect.center(), || {
            paint_tile(&brush, &row, tile)
        });
        self.choose_if(row.is_chosen() && !tile.is_disabled)
    }
}

fn paint_tile(brush: &Brush, row: &Row, tile: &PictureTile) {
    if row.is_focused {
        brush.focus_ring(row.rect);
    }
    let colours = brush.button_colours(row.is_focused && !tile.is_disabled);
    let face = brush.button_slab(row, colours.fill);
    let padding = (face.width() * 0.04).clamp(4.0, 8.0).round();
    let size = label_size(face);
    // A headline can be read over the picture's foot. Plain words need a strip of their own.
    let has_headline =
        !brush.theme.is_plain() && !tile.is_disabled && row.rect.height() >= LOWEST_FOR_HEADLINE;
    let foot = size * if has_headline { 0.95 } else { 1.45 };
    let picture = face
        .shrink(padding)
        .with_max_y(face.bottom() - foot.round());
    paint_picture(brush, picture, brush.radius(face) * 0.6, tile);
    if tile.is_on {
        brush.outline(face, 5.0, brush.look.chart());
        tick_mark(brush, picture);
    }

    let width = face.width() - 2.0 * padding;
    if has_headline {
        let middle = pos2(face.center().x, face.bottom() - size * 0.85);
        let label = brush.headline(&tile.label, size).fit(width);
        label.at(middle, Align2::CENTER_CENTER);
    } else {
        let ink = if tile.is_disabled {
            colours.faint
        } else {
            colours.ink
        };
        plain_label(brush, face.with_min_y(picture.bottom()), &tile.label, ink);
    }
}

/// Sizes go in steps, since egui keeps a set of glyphs for each.
fn label_size(face: Rect) -> f32 {
    let wanted = (face.height() * 0.21).min(face.width() * 0.16);
    (wanted.clamp(16.0, 32.0) / 2.0).floor() * 2.0
}

fn plain_label(brush: &Brush, strip: Rect, label: &str, ink: ThemeColour) {
    let label = brush.text(label).size(strip.height() * 0.6).bold();
    label
        .colour(ink)
        .fit(strip.width() - 10.0)
        .at(strip.center(), Align2::CENTER_CENTER);
}

fn paint_picture(brush: &Brush, picture: Rect, radius: f32, tile: &PictureTile) {
    let opacity = if tile.is_disabled {
        DISABLED_OPACITY
    } else {
        1.0
    };
    let faded = brush.faded(opacity);
    faded.picture(picture, &format!("tiles/{}", tile.picture), radius);
    if !brush.theme.is_plain() {
        let edge = (1.5, brush.look.text);
        faded
            .painter
            .rect_stroke(picture, radius, edge, StrokeKind::Middle);
    }
    if !tile.numeral.is_empty() {
        brush.numeral(picture, &tile.numeral);
    }
    if tile.can_continue {
        continue_mark(brush, picture);
    } else if !tile.badge.is_empty() {
        badge_mark(brush, picture, &tile.badge);
    }
}

fn tick_mark(brush: &Brush, picture: Rect) {
    let middle = picture.right_top() + vec2(-15.0, 15.0);
    brush
        .painter
        .circle(middle, 17.0, brush.look.panel, (3.0, brush.look.chart()));
    brush.icon(middle - vec2(12.0, 0.0), 24.0, "tick");
}

/// Paints a plate of `width` across the top edge of a tile's `picture`, so that it hides little of it.
fn corner_plate(brush: &Brush, picture: Rect, width: f32) -> Rect {
    let size = vec2(width, MARK_HEIGHT);
    let plate = Align2::RIGHT_CENTER.anchor_size(picture.right_top() - vec2(3.0, 1.0), size);
    brush.plate(plate, brush.look.panel);
    plate
}

fn badge_mark(brush: &Brush, picture: Rect, badge: &str) {
    let text = brush.text(badge).size(13.0).bold();
    let text = text.fit(picture.width() - 20.0);
    let plate = corner_plate(brush, picture, text.width() + 14.0);
    text.at(plate.center(), Align2::CENTER_CENTER);
}

/// The mark has the word too, if there is room.
fn continue_mark(brush: &Brush, picture: Rect) {
    const ICON: f32 = 16.0;
    let word = brush.text(brush.words.get("continue")).size(13.0).bold();
    let whole_width = ICON + word.width() + 16.0;
    let has_room = whole_width <= picture.width() * 0.7;
    let width = if has_room { whole_width } else { ICON + 10.0 };
    let plate = corner_plate(brush, picture, width);
    let icon = brush.icon(plate.left_center() + vec2(5.0, 0.0), ICON, "play");
    if has_room {
        word.at(icon.right_center() + vec2(3.0, 0.0), Align2::LEFT_CENTER);
    }
}
