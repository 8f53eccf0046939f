//! A friend's challenge: their snake, their result over the friends' table, and a gold button to beat it.

mod card;
mod offer;
mod table;

use bevy_egui::egui::Rect;

use self::{
    offer::{Offer, Offers},
    table::Table,
};
use crate::{
    audio::Soundtrack,
    flow::{BringBackFriend, Challenge, Finding, Race, RemoveFriend, WatchReplay},
    moment::Moment,
    replay::Replay,
    ui::{
        prelude::*,
        screens::{
            friends::FriendTables,
            staging::{Celebration, Occasion},
        },
        show::{Show, Showing},
        widgets::{Brush, Mood, Portrait, split},
    },
};

const ENTRANCE_SECONDS: f32 = 0.9;
const BUTTON_GAP: f32 = 10.0;
/// A small button has at most this share of its line.
const WIDEST_BUTTON: f32 = 0.4;
/// The note under the snake: how far its middle is below the foot, and its size.
const NOTE: (f32, egui::Vec2) = (82.0, vec2(460.0, 84.0));

pub(super) fn plugin(app: &mut App) {
    add_panel(app, Panel::Page(Page::Challenge), show);
    app.add_systems(OnEnter(Page::Challenge), begin);
}

#[derive(Component)]
#[require(DespawnOnExit::<Page>(Page::Challenge))]
struct Entrance;

/// The snake springs up as in a celebration, which here needs no iris.
fn begin(mut commands: Commands) {
    let start = Celebration::IRIS.end();
    commands.spawn((
        Entrance,
        Show::default(),
        Moment::lasting(start + ENTRANCE_SECONDS).delayed(-start),
        Soundtrack(vec![(start, Sound::Moment("wear"))]),
    ));
}

fn show(
    mut overlay: Overlay,
    mut commands: Commands,
    challenge: Res<Challenge>,
    tables: FriendTables,
    offers: Offers,
    entrance: Showing<Entrance>,
    mut table: Table,
    mut last_shown: Local<u64>,
) {
    let scene = Celebration::new(&overlay.layout);
    let moment = entrance.moment();
    let run = &challenge.run;
    let offer = offers.of(&challenge);
    overlay.panel(|menu| {
        if std::mem::replace(&mut *last_shown, run.id) != run.id {
            menu.focus_on(0);
        }
        // Nobody has won yet, so no confetti bursts out.
        scene.paint_scene(&menu.brush, Occasion::Win, &Moment::past());
        scene
            .snake_brush(&menu.brush, &moment)
            .portrait(scene.snake_area(), portrait(&challenge));
        if let Some(note) = offer.note(run, menu.brush.words) {
            write_note(&menu.brush, &scene, note);
        }
        scene.pop_in(menu, &moment, |menu| {
            let table_area = card::paint(&menu.brush, &scene, &challenge, &tables.scores, &moment);
            let [gold, line] = scene.buttons();
            menu.put_next_rows(vec![gold], true);
            if challenge.finding.is_refusal() {
                let back = menu.label("back", "back");
                if menu.gold_button(back, String::new(), gold.height())
                    || menu.pressed(Action::Back)
                {
                    commands.trigger(GoBack);
                }
                return;
            }
            gold_button(menu, &mut commands, &challenge, offer);
            small_buttons(menu, &mut commands, line, &challenge, offer);
            menu.within(table_area, |menu| {
                table.show(menu, run, &tables, scene.unit);
            });
        });
    });
}

fn portrait(challenge: &Challenge) -> Portrait {
    let mood = if challenge.finding.is_refusal() {
        Mood::Dizzy
    } else {
        Mood::Happy
    };
    Portrait {
        gaze: vec2(0.8, 0.0),
        ..Portrait::new(challenge.run.sender().outfit(), mood)
    }
}

fn write_note(brush: &Brush, scene: &Celebration, (icon, note): (&str, String)) {
    let (down, size) = NOTE;
    let middle = scene.foot + vec2(0.0, down * scene.unit);
    let slab = Rect::from_center_size(middle, size * scene.unit);
    let inside = brush.slab(slab, brush.look.panel);
    let inside = inside.shrink2(vec2(12.0, 3.0) * scene.unit);
    let icon = brush.icon(inside.left_center(), 44.0 * scene.unit, icon);
    let room = inside.with_min_x(icon.right() + 10.0 * scene.unit);
    brush.write_in(room, &note, 18.0 * scene.unit, brush.look.text);
}

fn gold_button(menu: &mut Menu, commands: &mut Commands, challenge: &Challenge, offer: Offer) {
    let words = menu.brush.words;
    let replay = &challenge.run.replay;
    let height = menu.row_height;
    match offer {
        Offer::NotYet(day) => {
            let label = words.with("opens-on", [("date", words.day(day).into())]);
            menu.button(Button::new(Label::new("lock", label)).disabled_if(true));
        }
        Offer::WatchOnly => {
            if menu.gold_button(menu.label("film", "watch"), String::new(), height) {
                commands.trigger(WatchReplay(replay.clone()));
            }
        }
        Offer::Waiting | Offer::InEditor => {
            menu.button(Button::new(menu.label("flag", "beat-it")).disabled_if(true));
        }
        Offer::Race { .. } => {
            if menu.gold_button(menu.label("flag", "beat-it"), String::new(), height) {
                commands.trigger(Race(replay_to_play(challenge)));
            }
        }
    }
}

/// The player's own run is raced as a plain ghost, and shared as their own.
fn replay_to_play(challenge: &Challenge) -> Replay {
    let mut replay = challenge.run.replay.clone();
    if challenge.finding == Finding::Own {
        replay.sender = None;
    }
    replay
}

fn small_buttons(
    menu: &mut Menu,
    commands: &mut Commands,
    line: Rect,
    challenge: &Challenge,
    offer: Offer,
) {
    let is_kept = challenge.finding == Finding::Kept;
    let is_removed = challenge.finding == Finding::Removed;
    let count = 1 + usize::from(offer.has_watch()) + usize::from(is_kept || is_removed);
    let share = (count as f32 * WIDEST_BUTTON).min(1.0);
    let line = line.scale_from_center2(vec2(share, 1.0));
    menu.put_next_rows(split(line, &vec![1.0; count], BUTTON_GAP), true);
    if offer.has_watch() && menu.button(menu.label("film", "watch")) {
        commands.trigger(WatchReplay(replay_to_play(challenge)));
    }
    if menu.button(menu.label("back", "back")) || menu.pressed(Action::Back) {
        commands.trigger(GoBack);
    }
    if is_kept && menu.button(menu.label("bin", "remove")) {
        commands.trigger(RemoveFriend);
    }
    if is_removed && menu.button(menu.label("undo", "bring-back")) {
        commands.trigger(BringBackFriend);
    }
}
