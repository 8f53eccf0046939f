//! Shares the window between the board and the panel.

use bevy::{prelude::*, window::PrimaryWindow};

use super::{Panel, screens::title_demo_area};
use crate::{
    flow::{EditedLevel, Page},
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
const LARGEST_TILES: Vec2 = Vec2::new(1160.0, 1000.0);
const PAGE_WIDTH: f32 = 540.0;
const TALLEST_PANEL: f32 = 680.0;
/// Beside a menu, a board with less room than this is left out.
const NARROWEST_BOARD: f32 = 220.0;

const WIDE_PAGE: Vec2 = Vec2::new(940.0, 680.0);
const BAR_HEIGHT: f32 = 60.0;
const BAR_GAP: f32 = 10.0;
const NARROWEST_BAR: f32 = 660.0;
/// Prompts get a column of this width or a strip of this height, whichever costs the board less.
const PROMPT_ROOM: Vec2 = Vec2::new(236.0, 96.0);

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
    plan.set_if_neq(match edited.filter(|_| *panel == Panel::Editor) {
        Some(edited) => BoardPlan::of_maze(&edited.draft.level().maze),
        None => {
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

fn empty_layout(window: Vec2, scale_factor: f32, interface_scale: i32) -> Layout {
    let fits = DESIGN_SIZES.map(|design| (window / design).min_element());
    let fit = fits.into_iter().fold(SMALLEST_FIT, f32::max);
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
        Panel::Page(Page::Journey) => {
            return Layout {
                panel: room,
                ..empty
            };
        }
        Panel::Cards => return menu_alone(WIDE_PAGE),
        _ if panel.is_made_of_tiles() => return menu_alone(LARGEST_TILES),
        Panel::Page(
            Page::Custom
            | Page::Levels
            | Page::Party
            | Page::Online
            | Page::Settings
            | Page::Accessibility
            | Page::Wardrobe,
        ) if room.width() - PAGE_WIDTH - 2.0 * margin >= NARROWEST_BOARD => {
            (Vec2::new(PAGE_WIDTH, TALLEST_PANEL), 2.0 * margin)
        }
        Panel::Page(Page::Scores | Page::Help | Page::Daily | Page::Ending) => {
            return menu_alone(WIDE_PAGE);
        }
        Panel::Hud => return for_play(empty, plan),
        // The board stays where it is if it can, so that the player finds the head again.
        Panel::Pause | Panel::Question
            if let layout = for_play(empty, plan)
                && layout.has_prompts_beside() =>
        {
            let (Rect { min, max }, rows) = (layout.prompts, centred(Vec2::splat(TALLEST_PANEL)));
            let panel = Rect::new(min.x, rows.min.y, max.x, rows.max.y);
            return Layout { panel, ..layout };
        }
        Panel::Result => (
            Vec2::new((empty.window.x * 0.34).clamp(280.0, 430.0), TALLEST_PANEL),
            margin * 1.2,
        ),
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
    let below = match panel {
        Panel::Page(_) => size,
        _ => Vec2::new(room.width().min(460.0), (room.height() * 0.48).max(330.0)),
    };
    let above = empty.with_board(
        plan,
        Rect {
            max: room.max - Vec2::Y * (below.y + gap),
            ..room
        },
    );
    // These can change the board's shape, and must not slide away from the pointer when they do.
    let is_page = matches!(panel, Panel::Page(_));
    let stays_put = is_page || panel == Panel::Editor;
    let is_better_above = if stays_put {
        room.height() > room.width()
    } else {
        above.cell > beside.cell
    };
    let is_stacked = room.height() > 1.5 * below.y && is_better_above;
    let board = match (stays_put, is_stacked) {
        (true, true) => room.size() - Vec2::Y * (below.y + gap),
        (true, false) => (room.size() - Vec2::X * (size.x + gap)).min(LARGEST_TILES),
        (false, true) => above.framed().unwrap_or_default().size(),
        (false, false) => beside.framed().unwrap_or_default().size(),
    };

    // The board and the panel stay together in the middle, however wide or tall the window is.
    let (axis, size) = if is_stacked {
        (Vec2::Y, below)
    } else {
        (Vec2::X, size.min(room.size()))
    };
    let axis = if is_page { -axis } else { axis };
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

/// A slim bar lies along the top of the board, which takes nearly all the rest.
fn for_play(empty: Layout, plan: &BoardPlan) -> Layout {
    let room = Rect::from_corners(Vec2::ZERO, empty.window).inflate(-12.0);
    let top = room.min + Vec2::Y * (BAR_HEIGHT + BAR_GAP);
    let leaving = |axis: Vec2| {
        let corner = room.max - axis * (PROMPT_ROOM + BAR_GAP);
        empty.with_board(plan, Rect::from_corners(top, corner))
    };
    let (beside, above) = (leaving(Vec2::X), leaving(Vec2::Y));
    let has_column = beside.cell >= above.cell;
    let mut layout = if has_column { beside } else { above };
    if has_column && let Some(board) = layout.framed() {
        // The board is as near the middle as the column allows.
        let free = room.max.x - PROMPT_ROOM.x - BAR_GAP - board.max.x;
        let shift =
            ((room.center().x - board.center().x).min(free) / layout.pixel).floor() * layout.pixel;
        layout.floor = layout.floor.map(|floor| floor.translate(Vec2::X * shift));
    }
    let board = layout.framed().unwrap_or_default();
    let width = board.width().max(NARROWEST_BAR).min(room.width());
    let left = (board.center().x - width / 2.0).max(room.min.x);
    let band = |top: f32, height: f32| Rect::new(left, top, left + width, top + height);
    let column = board.max.x + BAR_GAP;
    Layout {
        panel: band(board.min.y - BAR_GAP - BAR_HEIGHT, BAR_HEIGHT),
        prompts: match has_column {
            true => Rect::new(
                column,
                board.min.y,
                room.max.x.min(column + 280.0),
                room.max.y,
            ),
            false => band(board.max.y + BAR_GAP, PROMPT_ROOM.y),
        },
        ..layout
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::{Mode, Size};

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
    fn the_whole_board_the_hud_and_the_prompts_fit_in_the_window_and_never_meet() {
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
                    for panel in [Panel::Hud, Panel::Pause, Panel::Result] {
                        let layout = divide(empty, panel, &plan);
                        let board = layout.framed().expect("the board is always shown in play");
                        let window = Rect::from_corners(Vec2::ZERO, layout.window);
                        for other in [layout.panel, layout.prompts] {
                            assert_eq!(window.union(board).union(other), window, "{layout:?}");
                            assert!(board.intersect(other).is_empty(), "{layout:?}");
                        }
                    }
                }
            }
        }
    }
}
