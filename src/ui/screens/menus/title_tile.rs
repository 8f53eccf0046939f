//! The top of the title: where the logo goes, and the large tile through which the demo shows.

use bevy_egui::egui::{StrokeKind, WidgetType};

use crate::ui::prelude::*;

const LOGO_SHAPE: Vec2 = Vec2::new(500.0, 220.0);
/// The width of the tile's rim round the demo.
const FRAME: f32 = 14.0;

pub(super) fn is_tall(panel: Rect) -> bool {
    panel.height() > 0.8 * panel.width()
}

/// The places of the logo and of the large tile: side by side, or one above the other in a tall window.
pub(super) fn top_places(panel: Rect) -> [Rect; 2] {
    let at = |left: f32, top: f32, size: Vec2| {
        Rect::from_corners(
            panel.min + Vec2::new(left, top),
            panel.min + Vec2::new(left, top) + size,
        )
    };
    let (width, height) = panel.size().into();
    let logo_in = |room: Rect| {
        Rect::from_center_size(
            room.center(),
            LOGO_SHAPE * (room.size() / LOGO_SHAPE).min_element(),
        )
    };
    if is_tall(panel) {
        let size = Vec2::new(width, height * 0.2);
        [
            logo_in(at(0.0, 0.0, size * Vec2::new(1.0, 0.9))),
            at(0.0, size.y, size),
        ]
    } else {
        let height = (height * 0.39).min(width * 0.23);
        [
            logo_in(at(0.0, 0.0, Vec2::new(width * 0.43, height))),
            at(width * 0.46, 4.0, Vec2::new(width * 0.54, height)),
        ]
    }
}

/// Where the autopilot's board shows through the large tile.
pub(in crate::ui) fn title_demo_area(panel: Rect) -> Rect {
    let inside = top_places(panel)[1].inflate(-FRAME);
    let width = (inside.height() * 10.0 / 6.0).min(inside.width() * 0.63);
    Rect::from_corners(
        inside.min,
        Vec2::new(inside.min.x + width, inside.max.y - 4.0),
    )
}

/// The board is under the overlay, so this tile is painted round a `hole`.
pub(super) fn large_tile(
    menu: &mut Menu,
    rect: egui::Rect,
    hole: egui::Rect,
    label: String,
    about: String,
) -> bool {
    let row = menu.widget(rect, Sense::CLICK, true);
    row.describe(WidgetType::Button, &label, &about, true);
    let brush = menu.brush.silent();
    let look = menu.brush.look;
    let (fill, ink) = if row.is_focused {
        (look.accent, look.on_accent)
    } else {
        (look.panel, look.text)
    };
    // This rounds the hole's corners.
    brush.painter.rect_stroke(
        hole.shrink(1.0),
        brush.radius(rect) * 0.6,
        (6.0, fill),
        StrokeKind::Outside,
    );
    let band = rect.with_min_y(hole.top()).with_max_y(hole.bottom());
    for piece in [
        rect.with_max_y(hole.top()),
        rect.with_min_y(hole.bottom()),
        band.with_max_x(hole.left()),
        band.with_min_x(hole.right()),
    ] {
        let mut clipped = brush.clone();
        clipped.painter.shrink_clip_rect(piece);
        clipped.slab(rect, fill);
    }

    let caption = rect.shrink(FRAME).with_min_x(hole.right() + 1.5 * FRAME);
    let label = brush
        .text(label)
        .size(caption.height() * 0.3)
        .bold()
        .colour(ink)
        .fit(caption.width());
    label.at(caption.lerp_inside(vec2(0.0, 0.42)), Align2::LEFT_BOTTOM);
    let about = brush
        .text(about)
        .size(21.0 * menu.squeeze)
        .bold()
        .colour(ink)
        .fit(caption.width());
    about.at(caption.lerp_inside(vec2(0.0, 0.44)), Align2::LEFT_TOP);
    if row.is_focused {
        brush.keycaps(
            caption.right_bottom() - vec2(0.0, 15.0),
            &[brush.keys.first(Action::Confirm)],
        );
    }
    menu.sound_if(row.is_chosen(), Sound::MenuChoose)
}
