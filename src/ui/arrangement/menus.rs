//! The layout for each panel: a menu alone, or a menu next to the board.

use bevy::prelude::*;

use super::play::{for_pause, for_play};
use crate::{
    flow::Page,
    graphics::{BoardPlan, Layout},
    ui::Panel,
};

const LARGEST_TILES: Vec2 = Vec2::new(1160.0, 1000.0);
const QUICK_PLAY: Vec2 = Vec2::new(900.0, 1120.0);
const TALLEST_PANEL: f32 = 680.0;
const TALLEST_VIEWER: f32 = 540.0;
const PAGE: Vec2 = Vec2::new(540.0, TALLEST_PANEL);
/// This is wide enough for six seats side by side.
const PARTY_WIDTH: f32 = 780.0;
/// Beside a menu, a board with less room than this is left out.
const NARROWEST_BOARD: f32 = 220.0;
const TALL_PAGE: Vec2 = Vec2::new(940.0, 960.0);
const WIDE_PAGE: Vec2 = Vec2::new(940.0, TALLEST_PANEL);

/// Puts `panel` and the board into an `empty` layout.
pub(super) fn divide(empty: Layout, panel: Panel, plan: &BoardPlan) -> Layout {
    let margin = if empty.window.x < 900.0 { 16.0 } else { 24.0 };
    let room = Room {
        empty,
        plan,
        area: Rect::from_corners(Vec2::ZERO, empty.window).inflate(-margin),
        margin,
    };
    let is_portrait = empty.window.y > empty.window.x;
    match panel {
        Panel::Title => Layout {
            panel: Rect::from_corners(Vec2::ZERO, empty.window),
            ..empty
        },
        Panel::Page(Page::QuickPlay) => room.menu_alone(QUICK_PLAY),
        Panel::Page(Page::Scores | Page::Help) if is_portrait => room.menu_alone(TALL_PAGE),
        Panel::Page(Page::Journey | Page::Ending | Page::Challenge) => Layout {
            panel: room.area,
            ..empty
        },
        Panel::Choosing
        | Panel::Page(
            Page::Scores | Page::Help | Page::Daily | Page::Expedition | Page::Charms | Page::Deeds,
        ) => room.menu_alone(WIDE_PAGE),
        Panel::Page(Page::Creatures) => room.for_lessons(),
        Panel::Page(Page::Wardrobe) => room.for_wardrobe(),
        Panel::Page(Page::Party | Page::Online) if room.fits_board_beside(PARTY_WIDTH) => {
            room.for_page(PARTY_WIDTH)
        }
        Panel::Page(Page::Party | Page::Online) if is_portrait => {
            room.menu_alone(TALL_PAGE.with_x(PARTY_WIDTH))
        }
        Panel::Page(Page::Party | Page::Online) => room.menu_alone(PAGE.with_x(PARTY_WIDTH)),
        Panel::Page(page) if previews_board(page) && room.fits_board_beside(PAGE.x) => {
            room.for_page(PAGE.x)
        }
        Panel::Page(_) if panel.is_made_of_tiles() => room.menu_alone(LARGEST_TILES),
        Panel::Page(_) => room.menu_alone(PAGE),
        Panel::Hud | Panel::Result => for_play(empty, plan),
        Panel::Pause | Panel::Question => for_pause(empty, plan),
        Panel::Viewer => room.for_viewer(),
        Panel::Editor => room.for_editor(),
    }
}

/// Whether the page shows its choices on a board.
fn previews_board(page: Page) -> bool {
    matches!(
        page,
        Page::Custom | Page::Levels | Page::Settings | Page::Accessibility
    )
}

/// The window inside its margin, and the board that may have to share it.
struct Room<'a> {
    empty: Layout,
    plan: &'a BoardPlan,
    area: Rect,
    margin: f32,
}

/// One way to put a panel next to the board.
#[derive(Clone, Copy)]
struct Split {
    /// The way from the board to the panel.
    axis: Vec2,
    panel: Vec2,
    gap: f32,
}

impl Room<'_> {
    fn menu_alone(&self, largest: Vec2) -> Layout {
        Layout {
            panel: self.centred(largest),
            is_dimmed: true,
            ..self.empty
        }
    }

    fn fits_board_beside(&self, page_width: f32) -> bool {
        self.area.width() - page_width - 2.0 * self.margin >= NARROWEST_BOARD
    }

    /// A page comes before its board: to the left of it, or above it.
    fn for_page(&self, width: f32) -> Layout {
        let gap = 2.0 * self.margin;
        let beside = Split {
            axis: Vec2::NEG_X,
            panel: PAGE.with_x(width).min(self.area.size()),
            gap,
        };
        let stacked = Split {
            axis: Vec2::NEG_Y,
            panel: PAGE,
            gap,
        };
        self.whatever_the_board(beside, stacked)
    }

    /// A lesson is on the board, so in a narrow window it is the page that gives way.
    fn for_lessons(&self) -> Layout {
        self.for_page(PAGE.x.min(self.area.width() / 2.0))
    }

    /// The player's snake stands where a board would be.
    fn for_wardrobe(&self) -> Layout {
        Layout {
            panel: self.for_page(PAGE.x.min(self.area.width() * 0.68)).panel,
            ..self.empty
        }
    }

    fn for_editor(&self) -> Layout {
        self.whatever_the_board(self.beside(self.side_panel_width()), self.below())
    }

    fn for_viewer(&self) -> Layout {
        let layout = self.for_run(self.side_panel_width());
        let size = layout.panel.size().min(Vec2::splat(TALLEST_VIEWER));
        Layout {
            panel: Rect::from_center_size(layout.panel.center(), size),
            ..layout
        }
    }

    /// The panel goes beside the board or below it, whichever leaves the larger cells.
    fn for_run(&self, panel_width: f32) -> Layout {
        let board_with = |split| {
            let left = Rect::from_corners(self.area.min, self.area.min + self.left_by(split));
            self.empty.with_board(self.plan, left)
        };
        let beside = self.beside(panel_width);
        let below = self.below();
        let is_better_below = board_with(below).cell > board_with(beside).cell;
        let split = if self.can_stack(below) && is_better_below {
            below
        } else {
            beside
        };
        self.place(split, board_with(split).framed().unwrap_or_default().size())
    }

    /// For a panel that can change the board's shape, and must not slide away from the pointer when it does.
    fn whatever_the_board(&self, beside: Split, stacked: Split) -> Layout {
        if self.can_stack(stacked) && self.area.height() > self.area.width() {
            self.place(stacked, self.left_by(stacked))
        } else {
            self.place(beside, self.left_by(beside).min(LARGEST_TILES))
        }
    }

    /// The board and the panel stay together in the middle, however wide or tall the window is.
    fn place(&self, split: Split, board: Vec2) -> Layout {
        let board_middle = self.area.center() - split.axis * (split.panel + split.gap) / 2.0;
        let panel_middle = self.area.center() + split.axis * (board + split.gap) / 2.0;
        // Without the half pixel, rounding could cost the board a pixel in every cell.
        let board_area = Rect::from_center_size(board_middle, board + self.empty.pixel / 2.0);
        Layout {
            panel: Rect::from_center_size(panel_middle, split.panel),
            ..self.empty.with_board(self.plan, board_area)
        }
    }

    fn side_panel_width(&self) -> f32 {
        (self.empty.window.x * 0.3).clamp(236.0, 310.0)
    }

    fn beside(&self, width: f32) -> Split {
        Split {
            axis: Vec2::X,
            panel: Vec2::new(width, TALLEST_PANEL).min(self.area.size()),
            gap: 1.2 * self.margin,
        }
    }

    fn below(&self) -> Split {
        Split {
            axis: Vec2::Y,
            panel: Vec2::new(
                self.area.width().min(460.0),
                (self.area.height() * 0.48).max(330.0),
            ),
            gap: 1.2 * self.margin,
        }
    }

    fn can_stack(&self, split: Split) -> bool {
        self.area.height() > 1.5 * split.panel.y
    }

    /// The size of the room that `split` leaves for the board.
    fn left_by(&self, split: Split) -> Vec2 {
        self.area.size() - split.axis.abs() * (split.panel + split.gap)
    }

    fn centred(&self, largest: Vec2) -> Rect {
        Rect::from_center_size(self.area.center(), self.area.size().min(largest))
    }
}
