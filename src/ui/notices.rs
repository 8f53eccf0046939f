//! Short messages that come and go, one at a time, and keep off the floor during play.

use std::collections::VecDeque;

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Align2, Order, vec2},
};

use super::{
    Panel, UiLayer, UiSet,
    fonts::LanguageHasNoFont,
    key_labels::KeyLabels,
    problems::describe_by_kind,
    screen_reader::announce,
    spots::{Side, Spots},
    widgets::{Overlay, to_egui},
};
use crate::{
    activity::Activity,
    flow::{HelpWarning, Session},
    graphics::Layout,
    player::settings::Settings,
    storage::StorageProblem,
    text::{language::Words, terminal::Escaped},
};

const WIDEST: f32 = 520.0;
const PADDING: egui::Vec2 = vec2(14.0, 8.0);
const SMALLEST: egui::Vec2 = vec2(150.0, 50.0);
/// A notice in the HUD's strip hides the whole name there, and not a part of it.
const NARROWEST_IN_STRIP: f32 = 280.0;
const TEXT_SIZE: f32 = 15.0;
/// A notice stays for a second, and then for as long as it takes to read at this rate.
const BYTES_READ_PER_SECOND: f32 = 16.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Notices>();
    app.add_systems(
        Update,
        (
            announce_missing_font.run_if(on_message::<LanguageHasNoFont>),
            announce_problems,
            announce_muting,
            warn_of_help,
            expire,
        )
            .chain()
            .in_set(UiSet::Notices),
    );
    app.add_systems(EguiPrimaryContextPass, show.in_set(UiLayer::Notices));
}

#[derive(Resource, Default)]
pub(super) struct Notices {
    waiting: VecDeque<String>,
    /// How long the first notice has been shown.
    seconds: f32,
    /// A count that goes up when the same words must be spoken again.
    repeats: u32,
}

impl Notices {
    /// Shows `text` at once, ahead of the notices that are waiting.
    pub(super) fn say_now(&mut self, text: String) {
        self.waiting.push_front(text);
        self.repeats += 1;
        self.seconds = 0.0;
    }

    pub(super) fn withdraw(&mut self, text: &str) {
        self.waiting.retain(|it| it != text);
    }

    /// Shows `text` in its turn, unless it is waiting already.
    pub(super) fn say(&mut self, text: String) {
        if self.waiting.front() == Some(&text) {
            self.seconds = 0.0;
        } else if !self.waiting.contains(&text) {
            self.waiting.push_back(text);
        }
    }
}

fn announce_missing_font(mut notices: ResMut<Notices>, words: Res<Words>) {
    notices.say(words.get("notice-no-font"));
}

fn announce_problems(
    mut problems: MessageReader<StorageProblem>,
    mut notices: ResMut<Notices>,
    words: Res<Words>,
) {
    let problems: Vec<_> = problems.read().collect();
    for problem in &problems {
        warn!("{}", Escaped(problem));
    }
    for text in describe_by_kind(&problems, &words) {
        notices.say(text);
    }
}

fn warn_of_help(
    mut warnings: MessageReader<HelpWarning>,
    mut notices: ResMut<Notices>,
    words: Res<Words>,
    keys: Res<KeyLabels>,
    session: Res<Session>,
    mut said: Local<String>,
) {
    for &HelpWarning(action) in warnings.read() {
        *said = words.with(
            "notice-help",
            [("key", keys.first(action).to_owned().into())],
        );
        notices.say(said.clone());
    }
    if !session.sets_records() && !said.is_empty() {
        notices.withdraw(&std::mem::take(&mut *said));
    }
}

fn announce_muting(
    settings: Res<Settings>,
    words: Res<Words>,
    mut notices: ResMut<Notices>,
    mut was_muted: Local<Option<bool>>,
) {
    let has_changed = was_muted.is_some_and(|was_muted| was_muted != settings.muted);
    *was_muted = Some(settings.muted);
    if has_changed {
        let [on, off] = ["notice-sound-on", "notice-sound-off"].map(|id| words.get(id));
        notices.withdraw(&on);
        notices.withdraw(&off);
        notices.say_now(if settings.muted { off } else { on });
    }
}

/// A notice stays for as long as it takes to read, and only counts time when it can be seen.
fn expire(mut notices: ResMut<Notices>, mut activity: ResMut<Activity>, time: Res<Time>) {
    let Some(text) = notices.waiting.front() else {
        return;
    };
    if !activity.is_player_present() {
        return;
    }
    let reading_seconds = 1.0 + text.len() as f32 / BYTES_READ_PER_SECOND;
    activity.keep_animating();
    notices.seconds += time.delta_secs();
    if notices.seconds > reading_seconds {
        notices.waiting.pop_front();
        notices.seconds = 0.0;
    }
}

fn show(mut overlay: Overlay, notices: Res<Notices>, panel: Res<State<Panel>>, mut spots: Spots) {
    let Some(text) = notices.waiting.front() else {
        return;
    };
    let layout = *overlay.layout;
    let brush = overlay.brush(Order::Tooltip);
    announce(brush.painter.ctx(), ("notice", notices.repeats), text);
    let wrap = |width: f32| {
        let text = brush.text(text).size(TEXT_SIZE).bold();
        text.wrapped(width - 2.0 * PADDING.x)
    };
    let size_within = |width: f32| (wrap(width).size() + 2.0 * PADDING).max(SMALLEST);
    let (card, width) = if *panel == Panel::Hud {
        place_in_play(&layout, &mut spots, size_within)
    } else {
        let (area, align) = room_by_menu(&layout, *panel.get());
        let card = align.align_size_within_rect(size_within(WIDEST), to_egui(area));
        (card, WIDEST)
    };
    let face = brush.slab(card, brush.look.panel);
    let lines = wrap(width);
    let corner = face.center() - lines.size() / 2.0;
    lines.at(corner);
}

/// Over the scenery, or else in the HUD's strip. Returns the card, and the width that it was given.
fn place_in_play(
    layout: &Layout,
    spots: &mut Spots,
    size_within: impl Fn(f32) -> egui::Vec2,
) -> (egui::Rect, f32) {
    if let Some(room) = spots.scenery(Side::Right) {
        let size = size_within(room.width());
        if size.y <= room.height() {
            let card = Align2::CENTER_BOTTOM.align_size_within_rect(size, room);
            return (card, room.width());
        }
    }
    let strip = to_egui(layout.panel);
    for width in [WIDEST, strip.width()] {
        let size = size_within(width).max(vec2(NARROWEST_IN_STRIP, 0.0));
        if strip.top() + size.y <= spots.floor().top() {
            let card = Align2::CENTER_TOP.align_size_within_rect(size, strip);
            return (card, width);
        }
    }
    // Only a long description is too tall for the strip.
    let room = spots.under_strip();
    let ends = [Align2::CENTER_BOTTOM, Align2::CENTER_TOP];
    let card = spots.off_the_heads(size_within(strip.width()), room, &ends);
    (card, strip.width())
}

/// The room that a notice may use while a menu is open, and where in that room it goes.
fn room_by_menu(layout: &Layout, panel: Panel) -> (Rect, Align2) {
    let window = Rect::from_corners(Vec2::ZERO, layout.window).inflate(-12.0);
    if matches!(panel, Panel::Pause | Panel::Question) {
        (window, Align2::CENTER_TOP)
    } else if panel == Panel::Title {
        // The title's buttons are at the right.
        (window, Align2::LEFT_TOP)
    } else if let Some(board) = layout.framed()
        && board.width() > WIDEST
    {
        // Beside a menu the board is still, and the menu's words matter more.
        (board, Align2::CENTER_TOP)
    } else {
        // A page's heading is at the left.
        (window, Align2::RIGHT_TOP)
    }
}
