//! A level's stars with their names, in a row on a wide card and in a column on a narrow one.

use bevy_egui::egui::{Pos2, Rect, Vec2, pos2, vec2};

use super::{Brush, text::Paragraph};

const STAR: f32 = 24.0;
const INDENT: f32 = STAR + 5.0;
const NAME_SIZE: f32 = 15.0;
/// In a row each star has at least this width, in which its name may take two lines.
const NARROWEST_IN_A_ROW: f32 = 130.0;
const GAP: Vec2 = vec2(16.0, 4.0);

pub(in crate::ui) struct NamedStar {
    pub(in crate::ui) name: String,
    pub(in crate::ui) is_earned: bool,
}

/// Stars that have been laid out, and are waiting to be painted.
pub(super) struct StarList {
    entries: Vec<Entry>,
    pub(super) size: Vec2,
}

struct Entry {
    star: NamedStar,
    name: Paragraph,
    /// It is measured from the list's corner.
    place: Rect,
}

impl StarList {
    pub(super) fn new(brush: &Brush, stars: Vec<NamedStar>, widest: f32) -> Self {
        let text = |star: &NamedStar| brush.silent().text(&star.name).size(NAME_SIZE).bold();
        let on_one_line: f32 = stars
            .iter()
            .map(|it| INDENT + text(it).width() + GAP.x)
            .sum();
        let share = (widest + GAP.x) / stars.len().max(1) as f32 - GAP.x;
        let is_row = share >= NARROWEST_IN_A_ROW;
        let width = if is_row && on_one_line - GAP.x > widest {
            share
        } else {
            widest
        };
        let mut list = Self {
            entries: Vec::new(),
            size: Vec2::ZERO,
        };
        let mut corner = pos2(0.0, GAP.y);
        for star in stars {
            let name = text(&star).wrapped(width - INDENT);
            let size = vec2(INDENT + name.size().x, name.size().y.max(STAR));
            let place = Rect::from_min_size(corner, size);
            if is_row {
                corner.x = place.right() + GAP.x;
            } else {
                corner.y = place.bottom() + GAP.y;
            }
            list.size = list
                .size
                .max(vec2(place.right(), place.bottom() + 2.0 * GAP.y));
            list.entries.push(Entry { star, name, place });
        }
        if is_row {
            for entry in &mut list.entries {
                entry.place.max.y = list.size.y - 2.0 * GAP.y;
            }
        }
        list
    }

    /// Paints it centred under `top`.
    pub(super) fn paint(self, brush: &Brush, top: Pos2) {
        for Entry { star, name, place } in self.entries {
            let left = place.left_center() + vec2(top.x - self.size.x / 2.0, top.y);
            let (icon, id) = if star.is_earned {
                ("star", "star-earned")
            } else {
                ("star-empty", "star-to-earn")
            };
            brush.icon(left, STAR, icon);
            brush.say(brush.words.named(id, star.name));
            let corner = left + vec2(INDENT, -name.size().y / 2.0);
            name.at(corner);
        }
    }
}
