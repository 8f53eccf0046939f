//! The friends' table of a challenge's game. Choosing a friend makes theirs the run to beat.

use bevy::ecs::system::SystemParam;
use bevy_egui::egui::{Align, Rect, WidgetType, style::ScrollAnimation};

use crate::{
    flow::ShowFriend,
    player::friends::{FriendRun, Placing},
    ui::{prelude::*, screens::friends::FriendTables, widgets::Brush},
};

/// The lines share the table's room, but are no lower and no higher than these, in units.
const LINE_HEIGHTS: (f32, f32) = (36.0, 64.0);
/// A line has this gap, in points, for its focus ring.
const LINE_GAP: f32 = 10.0;
/// A short table is filled up to this many lines with free places.
const FEWEST_LINES: usize = 3;
const MEDALS: [&str; 3] = ["medal-gold", "medal-silver", "medal-bronze"];

#[derive(SystemParam)]
pub(super) struct Table<'w, 's> {
    commands: Commands<'w, 's>,
    /// The id of the run whose line was last brought into view.
    scrolled_to: Local<'s, u64>,
}

impl Table<'_, '_> {
    pub(super) fn show(
        &mut self,
        menu: &mut Menu,
        shown: &FriendRun,
        tables: &FriendTables,
        unit: f32,
    ) {
        let placings = tables.friends.table(shown.contest(), &tables.scores);
        let (lowest, highest) = LINE_HEIGHTS;
        let height = menu.room() / placings.len().max(FEWEST_LINES) as f32 - LINE_GAP;
        let height = height.clamp(lowest * unit, highest * unit).floor();
        menu.list(0.0, |menu| {
            for placing in &placings {
                let is_chosen = line(menu, placing, shown, height);
                let Some(run) = placing.friend else {
                    continue;
                };
                if run.id == shown.id && *self.scrolled_to != run.id {
                    *self.scrolled_to = run.id;
                    menu.ui
                        .scroll_to_cursor_animation(Some(Align::Center), ScrollAnimation::none());
                }
                if is_chosen {
                    self.commands.trigger(ShowFriend(run.clone()));
                    menu.focus_on(0);
                }
            }
            for _ in placings.len()..FEWEST_LINES {
                free_place(menu, height, unit);
            }
        });
    }
}

fn free_place(menu: &mut Menu, height: f32, unit: f32) {
    let place = menu.places(&[1.0], height)[0];
    menu.brush.outline(place, 2.0, menu.brush.look.button);
    let text = menu.faint(menu.brush.words.get("free-place"));
    text.size(16.0 * unit)
        .at(place.center(), Align2::CENTER_CENTER);
}

/// Returns whether a friend's line was chosen.
fn line(menu: &mut Menu, placing: &Placing, shown: &FriendRun, height: f32) -> bool {
    let words = menu.brush.words;
    let [name, result] = words.placing(placing, &shown.replay.rules);
    let row = menu.row(height, Sense::CLICK);
    let is_friend = placing.friend.is_some();
    let spoken = words.marking_assists(result.clone(), placing.with_assists);
    row.describe(WidgetType::Button, &name, &spoken, is_friend);

    let brush = menu.brush.silent();
    brush.tray(row.rect, row.is_focused);
    if placing.friend.is_some_and(|run| run.id == shown.id) {
        row.set_on(true);
        brush.outline(row.rect, 2.5, brush.look.chart());
    }
    let inside = row.rect.shrink2(vec2(height * 0.2, 0.0));
    let (rank, rest) = inside.split_left_right_at_x(inside.left() + height * 0.8);
    if placing.mark.is_some() {
        paint_rank(&brush, rank, placing.rank);
    }
    let room = brush.head_of(placing, rest.with_min_x(rest.left() + height * 0.12));
    let size = height * 0.3 + 6.0;
    let result = brush.text(result).size(size).bold();
    let result = result.fit(room.width() * 0.5);
    let taken = result.at(room.right_center(), Align2::RIGHT_CENTER);
    let mut room = room.with_max_x(taken.left() - 8.0);
    if placing.with_assists {
        let note = brush.text(words.get("had-assists"));
        let note = note.size(size * 0.6).colour(brush.look.muted);
        let note = note.fit(room.width() * 0.55);
        room.max.x = note.at(room.right_center(), Align2::RIGHT_CENTER).left() - 4.0;
    }
    let name = brush.text(name).size(size).heavy().fit(room.width());
    name.at(room.left_center(), Align2::LEFT_CENTER);
    menu.choose_if(row.is_chosen() && is_friend)
}

/// In shades of one colour, the medals would all look alike.
fn paint_rank(brush: &Brush, place: Rect, rank: usize) {
    match MEDALS.get(rank - 1) {
        Some(medal) if !brush.theme.is_plain() => {
            brush.icon(place.left_center(), place.width() * 0.9, medal);
        }
        _ => {
            let number = brush.text(rank.to_string()).size(place.width() * 0.55);
            number.bold().at(place.center(), Align2::CENTER_CENTER);
        }
    }
}
