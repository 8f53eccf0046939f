//! Shares the HUD's strip out: plates at both ends, buttons at the right, and a name in what is left.

use bevy_egui::egui::{Rect, WidgetInfo, WidgetType};

use super::{gauges::Gauge, pops::HudPops};
use crate::{controls::Press, flow::Session, ui::prelude::*};

const GAP: f32 = 8.0;
/// However many plates there are, the name has this share of the strip.
const NAME_SHARE: f32 = 0.24;
/// The seats of a match need more of it.
const ROUND_SHARE: f32 = 0.13;
/// With this much room on both sides of the strip's middle, the name is centred on the board.
const NAME_REACH: f32 = 110.0;
const WIDEST_SEAT: f32 = 230.0;
/// A button is as wide as it is tall, but takes no more than this share of the strip.
const TOOL_SHARE: f32 = 0.062;
const DISABLED_OPACITY: f32 = 0.3;

/// A button for the mouse and for screen readers. It takes no focus, since the arrow keys steer.
#[derive(Clone, Copy)]
pub(super) struct Tool {
    pub(super) icon: &'static str,
    pub(super) message: &'static str,
    pub(super) action: Action,
    pub(super) is_enabled: bool,
}

impl Tool {
    pub(super) const PAUSE: Self = Self::new("pause", "action-pause", Action::Pause);

    /// An online round cannot be paused, only left.
    pub(super) fn out_of_round(session: &Session) -> Self {
        if session.policy().can_pause {
            Self::PAUSE
        } else {
            Self::new("door", "leave-party", Action::EndRun)
        }
    }

    pub(super) const fn new(icon: &'static str, message: &'static str, action: Action) -> Self {
        Self {
            icon,
            message,
            action,
            is_enabled: true,
        }
    }

    /// Returns whether it was clicked.
    fn show(self, menu: &Menu, place: Rect) -> bool {
        let brush = &menu.brush;
        let id = menu.ui.id().with(self.icon);
        let response = menu.ui.interact(place, id, Sense::CLICK);
        response.widget_info(|| {
            WidgetInfo::labeled(
                WidgetType::Button,
                self.is_enabled,
                brush.words.get(self.message),
            )
        });
        let fill = if response.hovered() && self.is_enabled {
            brush.look.button
        } else {
            brush.look.panel
        };
        let sink = if response.is_pointer_button_down_on() {
            3.0
        } else {
            0.0
        };
        let face = brush.slab(place.with_min_y(place.top() + sink), fill);
        let side = (place.width() * 0.64).round();
        let opacity = if self.is_enabled {
            1.0
        } else {
            DISABLED_OPACITY
        };
        let left = face.center() - vec2(side / 2.0, 0.0);
        brush.faded(opacity).icon(left, side, self.icon);
        response.clicked()
    }
}

pub(super) struct Strip {
    whole: Rect,
    free: Rect,
}

impl Strip {
    pub(super) fn of(menu: &Menu) -> Self {
        let whole = menu.ui.max_rect();
        Self { whole, free: whole }
    }

    /// Puts `tools` at the right. Returns the press of the one that was clicked.
    pub(super) fn tools(&mut self, menu: &Menu, tools: &[Tool]) -> Option<Press> {
        let width = self.whole.height().min(self.whole.width() * TOOL_SHARE);
        let mut clicked = None;
        for tool in tools.iter().rev() {
            if tool.show(menu, self.take_right(width.round())) {
                clicked = Some(Press::click(tool.action));
            }
        }
        clicked
    }

    /// Puts a plate under each gauge. They all get narrower if the name needs the room.
    pub(super) fn gauges(
        &mut self,
        menu: &Menu,
        pops: &mut HudPops,
        left: Vec<Gauge>,
        right: Vec<Gauge>,
    ) {
        let brush = &menu.brush;
        let gaps = GAP * (left.len() + right.len()) as f32;
        let room = self.free.width() - self.whole.width() * NAME_SHARE - gaps;
        let wanted: f32 = left.iter().chain(&right).map(|it| it.width(brush)).sum();
        let share = (room / wanted).min(1.0);
        for gauge in left {
            let place = self.take_left((gauge.width(brush) * share).round());
            gauge.show(menu, pops, brush.slab(place, brush.look.panel));
        }
        for gauge in right.into_iter().rev() {
            let place = self.take_right((gauge.width(brush) * share).round());
            gauge.show(menu, pops, brush.slab(place, brush.look.panel));
        }
    }

    /// A place for each of `count` seats, half of them on each side of the name.
    pub(super) fn seats(&mut self, count: usize) -> Vec<Rect> {
        let room = self.free.width() - self.whole.width() * ROUND_SHARE;
        let width = (room / count as f32 - GAP).min(WIDEST_SEAT).floor();
        let mut places = Vec::from_iter((0..count.div_ceil(2)).map(|_| self.take_left(width)));
        let right = Vec::from_iter((0..count / 2).map(|_| self.take_right(width)));
        places.extend(right.into_iter().rev());
        places
    }

    pub(super) fn width(&self) -> f32 {
        self.whole.width()
    }

    /// The room that is left for the name.
    pub(super) fn middle(&self) -> Rect {
        let middle = self.whole.center();
        let reach = (middle.x - self.free.left()).min(self.free.right() - middle.x);
        if reach < NAME_REACH {
            return self.free;
        }
        Rect::from_center_size(middle, vec2(2.0 * reach, self.whole.height()))
    }

    pub(super) fn take_left(&mut self, width: f32) -> Rect {
        let place = self.free.with_max_x(self.free.left() + width);
        self.free.min.x = place.right() + GAP;
        place
    }

    pub(super) fn take_right(&mut self, width: f32) -> Rect {
        let place = self.free.with_min_x(self.free.right() - width);
        self.free.max.x = place.left() - GAP;
        place
    }
}
