//! Shares the window between the board and the panel.

mod menus;
mod play;

use bevy::{prelude::*, window::PrimaryWindow};

use self::menus::divide;
use super::Panel;
use crate::{
    flow::EditedLevel,
    game::{ClosingWalls, Rules, Run},
    graphics::{BoardPlan, DrawSet, Layout},
    player::settings::Settings,
};

/// The wide and the square window that all sizes in points are meant for. A larger one magnifies them.
const DESIGN_SIZES: [Vec2; 2] = [Vec2::new(1280.0, 720.0), Vec2::new(1000.0, 900.0)];
/// Text stays readable in a small window.
const SMALLEST_FIT: f32 = 0.8;
/// Every screen fits in this many points, so the zoom never leaves fewer.
const LEAST_ROOM: Vec2 = Vec2::new(640.0, 360.0);
/// The zoom moves by one part in this many, because each new zoom makes egui draw all its glyphs again.
const ZOOM_STEPS: f32 = 20.0;
const SMALLEST_ZOOM: f32 = 0.25;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, arrange.in_set(DrawSet::Arrange));
}

fn arrange(
    mut layout: ResMut<Layout>,
    mut plan: ResMut<BoardPlan>,
    window: Single<&Window, With<PrimaryWindow>>,
    panel: Res<State<Panel>>,
    rules: Res<Rules>,
    run: Res<Run>,
    settings: Res<Settings>,
    edited: Option<Res<EditedLevel>>,
) {
    plan.set_if_neq(match edited {
        Some(edited) if *panel == Panel::Editor => BoardPlan::of_maze(&edited.draft.level().maze),
        _ => {
            let mut plan = BoardPlan::of(&rules);
            plan.closed_rings =
                ClosingWalls::of(&rules, &run).map_or(0, ClosingWalls::closed_rings);
            plan
        }
    });
    let empty = empty_layout(
        window.size(),
        window.scale_factor(),
        settings.interface_scale,
    );
    layout.set_if_neq(divide(empty, *panel.get(), &plan));
}

/// A layout with its zoom chosen, and nothing in it yet.
fn empty_layout(window: Vec2, scale_factor: f32, interface_scale: i32) -> Layout {
    let fits = DESIGN_SIZES.map(|design| (window / design).min_element());
    let fit = fits.into_iter().fold(SMALLEST_FIT, f32::max);
    let wanted = fit * interface_scale as f32 / 100.0;
    let largest = (window / LEAST_ROOM).min_element();
    // The small addition keeps a zoom that is exactly on a step from being rounded down.
    let steps = (wanted.min(largest) * ZOOM_STEPS + 0.01).floor();
    let zoom = (steps / ZOOM_STEPS).max(SMALLEST_ZOOM);
    Layout {
        zoom,
        pixel: 1.0 / (zoom * scale_factor),
        // A minimised window may report no size at all.
        window: (window / zoom).max(LEAST_ROOM),
        ..default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        flow::Page,
        game::{Mode, Size},
    };

    #[test]
    fn a_page_and_the_editor_stay_put_whatever_the_shape_of_the_board() {
        let panels = [Size::new(4, 64), Size::new(64, 4)].map(|size| {
            let mut plan = BoardPlan::of(&Mode::Classic.rules());
            plan.size = size;
            let empty = empty_layout(DESIGN_SIZES[0], 1.0, 100);
            [Panel::Page(Page::Custom), Panel::Editor].map(|it| divide(empty, it, &plan).panel)
        });
        assert_eq!(panels[0], panels[1]);
    }

    #[test]
    fn the_whole_board_and_the_hud_fit_in_the_window_and_pausing_moves_nothing() {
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
                    for panel in [Panel::Pause, Panel::Question] {
                        assert_eq!(divide(empty, panel, &plan).framed(), Some(board));
                    }
                }
            }
        }
    }
}
