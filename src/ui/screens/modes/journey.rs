//! The Journey: its map, and a card for the level that is chosen.

use super::{
    journey_card::LevelCard, journey_land::paint_land, journey_map::Map, journey_trip::Trip,
};
use crate::{
    activity::Activity,
    flow::{ContinueRun, LeaveBoard, ScreenStack, Session, SessionStarted},
    levels::{JourneyLevel, journey_levels},
    moment::Moment,
    storage::SavedRun,
    ui::{
        names::{star_total, stars},
        prelude::*,
        screens::{play::GoToMap, staging::Postcard},
    },
};

/// The map scrolls at this many times its remaining way in a second.
const SCROLL_SPEED: f32 = 12.0;
/// A touchpad scrolls by this many points for one notch of a wheel.
const POINTS_PER_NOTCH: f32 = 30.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(remember_level).add_observer(go_to_map);
    app.add_systems(OnEnter(Page::Journey), open);
    add_panel(app, Panel::Page(Page::Journey), (scroll, show).chain());
}

#[derive(Resource)]
struct Chosen {
    index: usize,
    /// The stop that is in the middle of the window, on its way to the chosen one.
    in_view: f32,
}

/// The index of the level that was played or travelled to last, since the game was opened.
#[derive(Resource)]
struct LastPlayed(usize);

/// The level at which the map is about to open.
#[derive(Resource)]
struct GoingOnTo(usize);

/// A level that was pasted on another page has no map under it.
fn go_to_map(level: On<GoToMap>, mut commands: Commands, stack: Res<ScreenStack>) {
    commands.insert_resource(GoingOnTo(level.0));
    commands.trigger(LeaveBoard);
    if !stack.holds(Page::Journey) {
        commands.trigger(OpenPage(Page::Journey));
    }
}

fn remember_level(_: On<SessionStarted>, mut commands: Commands, session: Res<Session>) {
    if let Some(index) = JourneyLevel::find(&session.game.rules) {
        commands.insert_resource(LastPlayed(index));
    }
}

/// The map opens where the player was, or one stop on if they have just won their way there.
fn open(
    mut commands: Commands,
    progress: Res<Progress>,
    last: Option<Res<LastPlayed>>,
    going_on: Option<Res<GoingOnTo>>,
    saved_runs: Res<SavedRuns>,
) {
    let is_won = |index| {
        journey_levels()
            .get(index)
            .is_none_or(|it| progress.stars_of(it) > 0)
    };
    let unfinished: Vec<_> = saved_runs
        .latest_first()
        .filter_map(journey_index)
        .collect();
    let index = match (last.as_deref(), unfinished.first()) {
        (Some(&LastPlayed(last)), _) if unfinished.contains(&last) => last,
        (Some(&LastPlayed(last)), _) if is_won(last) && !is_won(last + 1) => last + 1,
        (Some(&LastPlayed(last)), _) => last,
        (None, Some(&left)) => left,
        (None, None) => progress.next_stage(),
    };
    let index = going_on.map_or(index, |it| it.0);
    if last.is_some_and(|last| last.0 + 1 == index) {
        Trip::travel(&mut commands, index);
        commands.insert_resource(LastPlayed(index));
    }
    commands.remove_resource::<GoingOnTo>();
    commands.insert_resource(Chosen {
        index,
        in_view: index as f32,
    });
}

fn scroll(
    mut chosen: ResMut<Chosen>,
    mut activity: ResMut<Activity>,
    settings: Res<Settings>,
    time: Res<Time>,
) {
    let way = chosen.index as f32 - chosen.in_view;
    if settings.reduced_motion || way.abs() < 0.01 {
        chosen.in_view = chosen.index as f32;
    } else {
        chosen.in_view += way * (SCROLL_SPEED * time.delta_secs()).min(1.0);
        activity.keep_animating();
    }
}

fn show(
    mut overlay: Overlay,
    mut commands: Commands,
    mut chosen: ResMut<Chosen>,
    progress: Res<Progress>,
    scores: Res<Scores>,
    settings: Res<Settings>,
    saved_runs: Res<SavedRuns>,
    trips: Query<(&Trip, &Moment)>,
    postcards: Query<(&Postcard, &Moment)>,
) {
    let unfinished: Vec<_> = saved_runs
        .latest_first()
        .filter_map(journey_index)
        .collect();
    let is_open = |index| {
        settings.all_levels_open || progress.has_opened(index) || unfinished.contains(&index)
    };
    overlay.panel(|menu| {
        let words = menu.brush.words;
        let whole = menu.ui.max_rect();
        let card = LevelCard::place(menu);
        let area = whole
            .with_min_y(whole.top() + 56.0 * menu.squeeze)
            .with_max_y(card.top());
        let map = Map::new(area, chosen.in_view);

        // The map is one widget, whose value is the level.
        let row = menu.widget_without_ring(area, Sense::CLICK, true);
        let input = MapInput {
            click: row.click,
            wants_next: row.wants_next_value(),
            nudge: row.nudge(),
            confirms: row.action == Some(Action::Confirm),
        };
        let (index, mut plays) = follow_input(menu, input, map, chosen.index, is_open);
        let left = chosen.index;
        if menu.sound_if(left != index, Sound::MenuMove) {
            Trip::hop(&mut commands, left, index);
        }
        chosen.index = index;
        let stop = &journey_levels()[index];
        let name = words.numbered_level(index);
        let state = if is_open(index) {
            stars(progress.stars_of(stop))
        } else {
            words.get("locked")
        };
        row.describe(
            egui::WidgetType::Slider,
            &words.get("journey"),
            &format!("{name} · {state}"),
            true,
        );

        paint_land(&menu.brush, map);
        map.paint_path(&menu.brush);
        map.paint_ring(&menu.brush, index);
        for (each, stop) in journey_levels().iter().enumerate() {
            map.paint_stop(
                &menu.brush.silent(),
                each,
                is_open(each).then(|| progress.stars_of(stop)),
                each == index && row.is_focused,
            );
            if unfinished.contains(&each) {
                map.paint_unfinished(&menu.brush, each);
            }
        }
        match trips.iter().find(|(trip, _)| trip.leads_to(left)) {
            Some((trip, moment)) => {
                map.paint_snake(&menu.brush, trip.stop(moment), trip.leads_back())
            }
            None => map.paint_snake(&menu.brush, left as f32, false),
        }
        for (postcard, moment) in &postcards {
            postcard.paint(&menu.brush, map.room_beside(index), moment);
        }
        menu.heading(words.get("journey"));
        paint_star_total(menu, whole, &progress);

        let saved = saved_runs
            .latest_first()
            .find(|it| journey_index(it) == Some(index));
        let level = LevelCard {
            index,
            is_open: is_open(index),
            fewest_steps: scores.fewest_steps(&stop.rules, settings.assists.are_on()),
            saved,
        };
        plays |= level.show(menu, card);
        if menu.back() {
            commands.trigger(GoBack);
        } else if menu.sound_if(plays && is_open(index), Sound::MenuChoose) {
            match saved {
                Some(saved) => commands.trigger(ContinueRun(saved.id())),
                None => {
                    let game = GameChoice::on_level(stop.rules.clone(), &stop.level);
                    commands.trigger(StartGame::new(game, SessionKind::Solo));
                }
            }
        }
    });
}

/// What the player has done to the map in one frame.
struct MapInput {
    /// Where it was clicked, across the window.
    click: Option<f32>,
    wants_next: bool,
    nudge: i32,
    confirms: bool,
}

/// Returns the stop that is chosen after this frame's input, and whether the player has asked to play it.
fn follow_input(
    menu: &Menu,
    input: MapInput,
    map: Map,
    chosen: usize,
    is_open: impl Fn(usize) -> bool,
) -> (usize, bool) {
    let last = journey_levels().len() - 1;
    if let Some(x) = input.click {
        // The map has moved under the pointer since the first click of two.
        let is_double = menu.ui.input(|it| {
            it.pointer
                .button_double_clicked(egui::PointerButton::Primary)
        });
        let clicked = if is_double { chosen } else { map.stop_at(x) };
        return (clicked, clicked == chosen);
    }
    if input.wants_next {
        // A switch goes round the open levels.
        let has_next = chosen < last && is_open(chosen + 1);
        return (if has_next { chosen + 1 } else { 0 }, false);
    }
    let nudged = chosen.saturating_add_signed((input.nudge + wheel_notches(menu)) as isize);
    (nudged.min(last), input.confirms)
}

fn paint_star_total(menu: &Menu, whole: egui::Rect, progress: &Progress) {
    let slab = Align2::RIGHT_TOP.align_size_within_rect(vec2(150.0, 54.0 * menu.squeeze), whole);
    menu.brush.slab(slab, menu.brush.look.panel);
    let total = star_total(progress);
    let brush = menu.brush.silent();
    let left = slab.left_center() + vec2(6.0, -2.0);
    let star = brush.icon(left, slab.height() * 0.8, "star");
    let room = slab.with_min_x(star.right()).shrink2(vec2(6.0, 0.0));
    let count = brush
        .text(total.trim_start_matches(['★', ' ']))
        .size(22.0)
        .bold();
    count
        .fit(room.width())
        .at(room.center() - vec2(0.0, 2.0), Align2::CENTER_CENTER);
    menu.brush.say(total);
}

/// The place in the Journey of the level that a run was saved on.
fn journey_index(saved: &SavedRun) -> Option<usize> {
    JourneyLevel::find(&saved.replay.rules)
}

fn wheel_notches(menu: &Menu) -> i32 {
    let notch = |event: &egui::Event| match event {
        egui::Event::MouseWheel { unit, delta, .. } => {
            let per_notch = if *unit == egui::MouseWheelUnit::Point {
                POINTS_PER_NOTCH
            } else {
                1.0
            };
            -((delta.x + delta.y) / per_notch).round() as i32
        }
        _ => 0,
    };
    menu.ui.input(|input| input.events.iter().map(notch).sum())
}
