//! Shares the window between the board and the panel.

use bevy::{prelude::*, window::PrimaryWindow};

use super::{Panel, screens::title_demo_area};
use crate::{
    flow::{EditedLevel, Page},
    game::Rules,
    graphics::{BoardPlan, DrawSet, Layout},
    settings::Settings,
};

/// The window that all sizes in points are meant for. A larger one magnifies them.
const DESIGN_SIZE: Vec2 = Vec2::new(1280.0, 720.0);
/// Text stays readable in a small window.
const SMALLEST_FIT: f32 = 0.8;
/// Every screen fits in this many points, so the zoom never leaves fewer.
const LEAST_ROOM: Vec2 = Vec2::new(640.0, 360.0);
const LARGEST_TILES: Vec2 = Vec2::new(1160.0, 1000.0);
const PAGE_WIDTH: f32 = 540.0;
const TALLEST_PANEL: f32 = 680.0;
/// Beside a menu, a board with less room than this is left out.
const NARROWEST_BOARD: f32 = 220.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, arrange.in_set(DrawSet::Arrange));
}

fn arrange(
    mut layout: ResMut<Layout>,
    mut plan: ResMut<BoardPlan>,
    window: Single<&Window, With<PrimaryWindow>>,
    panel: Res<State<Panel>>,
    rules: Res<Rules>,
    settings: Res<Settings>,
    edited: Option<Res<EditedLevel>>,
) {
    plan.set_if_neq(match edited.filter(|_| *panel == Panel::Editor) {
        Some(edited) => BoardPlan::of_maze(&edited.draft.level().maze),
        None => BoardPlan::of(&rules),
    });
    let empty = empty_layout(
        window.size(),
        window.scale_factor(),
        settings.interface_scale,
    );
    layout.set_if_neq(divide(empty, *panel.get(), &plan));
}

fn empty_layout(window: Vec2, scale_factor: f32, interface_scale: i32) -> Layout {
    let fit = (window / DESIGN_SIZE).min_element().max(SMALLEST_FIT);
    let zoom = (fit * interface_scale as f32 / 100.0).min((window / LEAST_ROOM).min_element());
    // The zoom moves in steps, because each new zoom makes egui draw all its glyphs again.
    let zoom = ((zoom * 20.0 + 0.01).floor() / 20.0).max(0.25);
    Layout {
        zoom,
        pixel: 1.0 / (zoom * scale_factor),
        // A minimised window may report no size at all.
        window: (window / zoom).max(LEAST_ROOM),
        ..default()
    }
}

fn divide(empty: Layout, panel: Panel, plan: &BoardPlan) -> Layout {
    let margin = if empty.window.x < 900.0 { 16.0 } else { 24.0 };
    let room = Rect::from_corners(Vec2::ZERO, empty.window).inflate(-margin);
    let centred = |most: Vec2| Rect::from_center_size(room.center(), room.size().min(most));
    let menu_alone = |most| Layout {
        panel: centred(most),
        is_dimmed: true,
        ..empty
    };
    let (size, gap) = match panel {
        Panel::Title => {
            let layout = menu_alone(LARGEST_TILES);
            return layout.with_floor(plan, title_demo_area(layout.panel));
        }
        _ if panel.is_made_of_tiles() => return menu_alone(LARGEST_TILES),
        Panel::Page(Page::Custom | Page::Levels | Page::Party | Page::Settings)
            if room.width() - PAGE_WIDTH - 2.0 * margin >= NARROWEST_BOARD =>
        {
            (Vec2::new(PAGE_WIDTH, TALLEST_PANEL), 2.0 * margin)
        }
        Panel::Page(_) => return menu_alone(Vec2::new(PAGE_WIDTH, TALLEST_PANEL)),
        _ => (
            Vec2::new((empty.window.x * 0.3).clamp(236.0, 310.0), TALLEST_PANEL),
            margin * 1.2,
        ),
    };
    let beside = empty.with_board(
        plan,
        Rect {
            max: room.max - Vec2::X * (size.x + gap),
            ..room
        },
    );
    let below = Vec2::new(room.width().min(420.0), (room.height() * 0.42).max(330.0));
    let above = empty.with_board(
        plan,
        Rect {
            max: room.max - Vec2::Y * (below.y + gap),
            ..room
        },
    );
    let is_stacked = room.height() > 1.5 * below.y && above.cell > beside.cell;
    let board = if is_stacked { above } else { beside }
        .framed()
        .unwrap_or_default()
        .size();

    // The board and the panel stay together in the middle, however wide or tall the window is.
    let (axis, size) = if is_stacked {
        (Vec2::Y, below)
    } else {
        (Vec2::X, size.min(room.size()))
    };
    let axis = if matches!(panel, Panel::Page(_)) {
        -axis
    } else {
        axis
    };
    let place = |own: Vec2, other: Vec2| {
        Rect::from_center_size(room.center() + axis * (other + gap) / 2.0, own)
    };
    let board_area = Rect::from_center_size(
        room.center() - axis * (size + gap) / 2.0,
        board + empty.pixel / 2.0,
    );
    Layout {
        panel: place(size, board),
        ..empty.with_board(plan, board_area)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Mode, Size};

    #[test]
    fn the_whole_board_and_the_hud_fit_in_the_window_and_never_meet() {
        for pixels in [
            [640, 480],
            [1280, 720],
            [700, 1400],
            [900, 900],
            [3840, 2160],
            [3440, 500],
        ] {
            for [width, height] in [[4, 4], [27, 25], [64, 48], [256, 256], [256, 4], [4, 256]] {
                for scale in [100, 200] {
                    let mut plan = BoardPlan::of(&Mode::Classic.rules());
                    plan.size = Size::new(width, height);
                    let empty = empty_layout(UVec2::from(pixels).as_vec2(), 1.0, scale);
                    let layout = divide(empty, Panel::Hud, &plan);
                    let board = layout.framed().expect("the board is always shown in play");
                    let window = Rect::from_corners(Vec2::ZERO, layout.window);
                    assert_eq!(
                        window.union(board).union(layout.panel),
                        window,
                        "{layout:?}"
                    );
                    assert!(board.intersect(layout.panel).is_empty(), "{layout:?}");
                }
            }
        }
    }
}
