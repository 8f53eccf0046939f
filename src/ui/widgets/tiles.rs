//! Widgets that sit side by side: tiles with a picture, and tabs.

use bevy_egui::egui::{Align2, Rect, Sense, WidgetType, vec2};

use super::{Brush, Label, Menu, menu::ROW_GAP, split};
use crate::audio::Sound;

const GAP: f32 = 16.0;
const PADDING: f32 = 9.0;

#[derive(Default)]
pub(in crate::ui) struct PictureTile {
    /// The name of a file in `assets/art/tiles`.
    pub(in crate::ui) picture: String,
    pub(in crate::ui) label: String,
    pub(in crate::ui) about: String,
    /// This is written in the picture's corner.
    pub(in crate::ui) badge: String,
    /// This is written large in the middle of the picture.
    pub(in crate::ui) numeral: String,
    /// The tile leads to an unfinished run, and says so.
    pub(in crate::ui) can_continue: bool,
    /// A tile that is on has a thick border and a tick.
    pub(in crate::ui) is_on: bool,
    /// It still takes the focus, so that its reason can be scrolled to and read.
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
        let about_height = |(_, tile): &(T, PictureTile)| {
            self.brush
                .text(&tile.about)
                .size(13.5)
                .wrapped(width - 3.0 * PADDING)
                .size()
                .y
        };
        let words = tiles
            .iter()
            .filter(|it| !it.1.about.is_empty())
            .map(about_height)
            .fold(0.0, f32::max)
            + 30.0 * self.squeeze
            + 2.0 * PADDING;
        let height = (height / tiles.len().div_ceil(columns) as f32 - ROW_GAP - 4.0)
            .clamp(words + width * 0.52, words + width * 0.86)
            .floor();
        let mut chosen = None;
        for line in tiles.chunks(columns) {
            // A short last line is centred.
            let places = self.places(&vec![1.0; columns], height);
            let shift = (places[columns - 1].right() - places[line.len() - 1].right()) / 2.0;
            for (column, (rect, (value, tile))) in places.into_iter().zip(line).enumerate() {
                if self.tile(rect.translate(vec2(shift, 0.0)), tile, words, column == 0) {
                    chosen = Some(*value);
                }
            }
            self.strip(4.0);
        }
        chosen
    }

    fn tile(
        &mut self,
        rect: Rect,
        tile: &PictureTile,
        words_height: f32,
        starts_line: bool,
    ) -> bool {
        let row = self.widget(rect, Sense::CLICK, starts_line);
        row.describe(
            WidgetType::Button,
            &tile.label,
            &if tile.can_continue {
                self.brush.words.get("continue")
            } else {
                tile.badge.clone()
            },
            !tile.is_disabled,
        );
        row.explain(&tile.about);
        if tile.is_on {
            row.set_on(true);
        }
        let (brush, look) = (self.brush.silent(), self.brush.look);
        let (fill, ink, faint) = match row.is_focused {
            _ if tile.is_disabled => (look.button, look.muted, look.muted),
            true => (look.accent, look.on_accent, look.on_accent),
            false => (look.panel, look.text, look.muted),
        };
        brush.slab(rect, fill);
        let picture = rect
            .shrink(PADDING)
            .with_max_y(rect.bottom() - words_height);
        let mut faded = brush.clone();
        faded
            .painter
            .multiply_opacity(if tile.is_disabled { 0.3 } else { 1.0 });
        faded.picture(
            picture,
            &format!("tiles/{}", tile.picture),
            brush.radius(rect) * 0.6,
        );
        if tile.is_on {
            brush.outline(rect, 6.0, look.chart());
            let tick = picture.right_top() + vec2(-20.0, 20.0);
            brush
                .painter
                .circle(tick, 21.0, look.panel, (3.0, look.chart()));
            brush.icon(tick - vec2(15.0, 0.0), 30.0, "tick");
        }
        if !tile.numeral.is_empty() {
            brush.numeral(picture, &tile.numeral);
        }
        if !tile.badge.is_empty() {
            let badge = brush
                .text(&tile.badge)
                .size(14.0)
                .bold()
                .fit(picture.width() - 24.0);
            let plate = Align2::RIGHT_TOP
                .align_size_within_rect(vec2(badge.width() + 16.0, 24.0), picture.shrink(4.0));
            brush.plate(plate, look.panel);
            badge.at(plate.center(), Align2::CENTER_CENTER);
        }
        if tile.can_continue {
            continue_mark(&brush, picture);
        }
        // A narrow tile needs all its width for the words.
        let indent = if picture.width() < 80.0 {
            0.0
        } else {
            PADDING / 2.0
        };
        let (corner, width) = (
            picture.left_bottom() + vec2(indent, 5.0),
            picture.width() - 2.0 * indent,
        );
        brush
            .text(&tile.label)
            .size(23.0 * self.squeeze)
            .bold()
            .colour(ink)
            .fit(width)
            .at(corner, Align2::LEFT_TOP);
        let about = brush
            .text(&tile.about)
            .size(13.5)
            .colour(faint)
            .wrapped(width);
        about.at(corner + vec2(0.0, 30.0 * self.squeeze));
        self.sound_if(row.is_chosen() && !tile.is_disabled, Sound::MenuChoose)
    }

    /// A row of tabs, each with its value. Left, Right and a click change the one that is `open`.
    pub(in crate::ui) fn tabs<T: Copy + PartialEq>(&mut self, tabs: &[(T, Label)], open: &mut T) {
        let row = self.row(self.row_height, Sense::CLICK);
        let places = split(row.rect, &vec![1.0; tabs.len()], 4.0);
        let before = tabs.iter().position(|(tab, _)| tab == open).unwrap_or(0);
        let clicked = row
            .click
            .and_then(|x| places.iter().position(|it| it.x_range().contains(x)));
        let index = clicked
            .or(row.wants_next_value().then_some((before + 1) % tabs.len()))
            .unwrap_or(before.saturating_add_signed(row.nudge() as isize))
            .min(tabs.len() - 1);
        self.sound_if(index != before, Sound::MenuMove);
        *open = tabs[index].0;
        let names: Vec<_> = tabs.iter().map(|(_, label)| label.text.as_str()).collect();
        row.describe(
            WidgetType::RadioGroup,
            &names.join(", "),
            names[index],
            true,
        );
        let look = self.brush.look;
        for ((tab, label), place) in tabs.iter().zip(places) {
            let is_lit = tab == open && row.is_focused;
            let (fill, ink) = if is_lit {
                (look.accent, look.on_accent)
            } else {
                (look.button, look.text)
            };
            self.brush.plate(place, fill);
            if tab == open {
                // The open tab is marked by shape too.
                self.brush
                    .outline(place, 3.0, if is_lit { look.text } else { look.chart() });
            }
            self.draw_label(place.shrink2(vec2(12.0, 0.0)), label, 16.0, ink);
        }
    }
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
