//! Shares the window between the board and the panel beside it.

use bevy::{prelude::*, window::PrimaryWindow};

use super::DrawSet;
use crate::{
    flow::{EditedLevel, Page, Screen},
    game::{Rules, Size},
    settings::Settings,
    theme::{Theme, WallStyle},
};

/// The window that all sizes in points are meant for. A larger one magnifies them.
const DESIGN_SIZE: Vec2 = Vec2::new(1280.0, 720.0);
/// Text stays readable in a small window.
const SMALLEST_FIT: f32 = 0.8;
/// Every screen fits in this many points, so the zoom never leaves fewer.
const LEAST_ROOM: Vec2 = Vec2::new(640.0, 360.0);
const TITLE_WIDTH: f32 = 350.0;
const PAGE_WIDTH: f32 = 540.0;
const TALLEST_PANEL: f32 = 680.0;
/// Beside a menu, a board with less room than this is left out.
const NARROWEST_BOARD: f32 = 220.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Layout>();
    app.add_systems(Update, arrange.in_set(DrawSet::Arrange));
}

/// Where things go, in points from the window's top left corner.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Layout {
    /// Logical pixels in a point.
    pub(crate) zoom: f32,
    pub(crate) window: Vec2,
    pub(crate) panel: Rect,
    /// `None` when a menu needs the whole window.
    pub(crate) floor: Option<Rect>,
    /// The side of a cell.
    pub(crate) cell: f32,
    /// The thickness of the ring of walls.
    pub(super) wall: f32,
    /// The side of a pixel of the screen.
    pub(super) pixel: f32,
}

impl Layout {
    /// Where a point of the board is in the window.
    pub(crate) fn locate(&self, on_board: Vec2) -> Option<Vec2> {
        self.floor.map(|floor| floor.min + on_board * self.cell)
    }
}

enum PanelSide {
    /// A menu of this width, left of the board.
    Menu(f32),
    /// The HUD and its like, right of the board.
    Hud,
}

fn arrange(
    mut layout: ResMut<Layout>,
    window: Single<&Window, With<PrimaryWindow>>,
    screen: Res<State<Screen>>,
    page: Res<State<Page>>,
    rules: Res<Rules>,
    settings: Res<Settings>,
    theme: Res<Theme>,
    edited: Option<Res<EditedLevel>>,
) {
    let panel = match (screen.get(), page.get()) {
        (Screen::Title, Page::Closed) => PanelSide::Menu(TITLE_WIDTH),
        (_, Page::Closed) => PanelSide::Hud,
        _ => PanelSide::Menu(PAGE_WIDTH),
    };
    let zoom = zoom(window.size(), settings.interface_scale);
    let pixel = 1.0 / (zoom * window.scale_factor());
    // A minimised window may report no size at all.
    let size = (window.size() / zoom).max(LEAST_ROOM);
    let draft = edited.filter(|_| *screen == Screen::Editor);
    let board = draft.map_or(rules.size, |edited| edited.draft.level().maze.size());
    let shared = divide_window(size, pixel, &panel, board, theme.board.wall_style);
    layout.set_if_neq(Layout { zoom, ..shared });
}

fn zoom(window: Vec2, interface_scale: i32) -> f32 {
    let fit = (window / DESIGN_SIZE).min_element().max(SMALLEST_FIT);
    let zoom = (fit * interface_scale as f32 / 100.0).min((window / LEAST_ROOM).min_element());
    // The zoom moves in steps, because each new zoom makes egui draw all its glyphs again.
    ((zoom * 20.0 + 0.01).floor() / 20.0).max(0.25)
}

fn divide_window(
    window: Vec2,
    pixel: f32,
    panel: &PanelSide,
    board: Size,
    walls: WallStyle,
) -> Layout {
    let margin = if window.x < 900.0 { 14.0 } else { 20.0 };
    let (panel_width, gap) = match *panel {
        PanelSide::Menu(width) => (
            width,
            (window.x - 800.0).clamp(0.0, 480.0) / 8.0 + margin + 8.0,
        ),
        PanelSide::Hud => ((window.x * 0.3).clamp(236.0, 338.0), margin * 1.4),
    };
    let room = window - 2.0 * margin - Vec2::new(panel_width + gap + 8.0, 0.0);
    let panel_at = |left: f32| {
        let size = Vec2::new(panel_width, room.y.min(TALLEST_PANEL));
        Rect::from_center_size(Vec2::new(left + panel_width / 2.0, window.y / 2.0), size)
    };
    let menu_alone = Layout {
        window,
        pixel,
        panel: panel_at((window.x - panel_width) / 2.0),
        ..default()
    };
    if room.x < NARROWEST_BOARD {
        return menu_alone;
    }

    let cells = Vec2::new(board.width as f32, board.height as f32);
    let roughly = (room / (cells + 2.0)).min_element();
    let wall = match walls {
        WallStyle::Solid => (roughly * 0.56).clamp(7.0, 14.0),
        WallStyle::Hollow => roughly.max(3.0),
    };
    let exact = ((room - 2.0 * wall) / cells).min_element();
    // Whole pixels keep the tiles even, but would waste too much room on a huge board.
    let cell = if exact > 6.0 * pixel {
        (exact / pixel).floor() * pixel
    } else {
        exact
    };
    let framed = cells * cell + 2.0 * wall;

    let left = (window.x - framed.x - gap - panel_width) / 2.0;
    let (board_left, panel_left) = match panel {
        PanelSide::Menu(_) => (left + panel_width + gap, left),
        PanelSide::Hud => (left, left + framed.x + gap),
    };
    let corner =
        ((Vec2::new(board_left, (window.y - framed.y) / 2.0) + wall) / pixel).round() * pixel;
    let floor = Some(Rect::from_corners(corner, corner + cells * cell));
    Layout {
        panel: panel_at(panel_left.round()),
        floor,
        cell,
        wall,
        ..menu_alone
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_whole_board_fits_beside_the_hud_with_square_cells() {
        for pixels in [
            [640, 480],
            [1280, 720],
            [700, 1400],
            [3840, 2160],
            [3440, 500],
        ] {
            for [width, height] in [[4, 4], [27, 25], [64, 48], [256, 256], [256, 4], [4, 256]] {
                for (scale, walls) in [(100, WallStyle::Solid), (200, WallStyle::Hollow)] {
                    let pixels = UVec2::from(pixels).as_vec2();
                    let zoom = zoom(pixels, scale);
                    let layout = divide_window(
                        pixels / zoom,
                        1.0 / zoom,
                        &PanelSide::Hud,
                        Size::new(width, height),
                        walls,
                    );
                    let floor = layout.floor.expect("the board is always shown in play");
                    let framed = floor.inflate(layout.wall);
                    assert!(
                        framed.min.min_element() >= 0.0 && framed.max.y <= layout.window.y,
                        "{layout:?}"
                    );
                    assert!(
                        framed.max.x < layout.panel.min.x && layout.panel.max.x <= layout.window.x
                    );
                    assert!(
                        (floor.width() / width as f32 - floor.height() / height as f32).abs()
                            < 1e-3
                    );
                }
            }
        }
    }
}
