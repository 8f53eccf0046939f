//! Short messages that come and go, one at a time, and never cover the board during play.

use std::collections::VecDeque;

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, Order, vec2},
};

use super::{
    Panel, UiLayer, UiSet,
    fonts::LanguageHasNoFont,
    key_labels::KeyLabels,
    problems::describe_by_kind,
    screen_reader::announce,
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
const PADDING: f32 = 14.0;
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

fn show(mut overlay: Overlay, notices: Res<Notices>, panel: Res<State<Panel>>) {
    let Some(text) = notices.waiting.front() else {
        return;
    };
    let (area, align) = place_for_notice(&overlay.layout, *panel.get());
    let bottom = overlay.layout.window.y - PADDING / 2.0;
    let brush = overlay.brush(Order::Tooltip);
    announce(brush.painter.ctx(), ("notice", notices.repeats), text);
    let lines = brush
        .text(text)
        .size(15.0)
        .wrapped(area.width().min(WIDEST) - 2.0 * PADDING);
    let card = align.align_size_within_rect(lines.size() + vec2(2.0, 1.6) * PADDING, to_egui(area));
    // A description of a crowded board may be taller than its room.
    let card = card.translate(vec2(0.0, (bottom - card.bottom()).min(0.0)));
    brush.plate(card, brush.look.button);
    brush.outline(card, 2.0, brush.look.record);
    let corner = card.center() - lines.size() / 2.0;
    lines.at(corner);
}

/// The room that a notice may use, and where in that room it goes.
fn place_for_notice(layout: &Layout, panel: Panel) -> (Rect, Align2) {
    if panel == Panel::Hud && layout.has_prompts_beside() {
        (layout.prompts, Align2::CENTER_BOTTOM)
    } else if panel == Panel::Hud {
        (layout.prompts, Align2::CENTER_TOP)
    } else if let Some(board) = layout.framed()
        && board.width() > WIDEST
    {
        // Beside a menu the board is still, and the menu's words matter more.
        (board, Align2::CENTER_TOP)
    } else {
        // A page's heading is at the left.
        let window = Rect::from_corners(Vec2::ZERO, layout.window);
        (window.inflate(-12.0), Align2::RIGHT_TOP)
    }
}
