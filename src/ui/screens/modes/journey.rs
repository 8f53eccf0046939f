//! The Journey: its map, and a card for the level that is chosen.

use super::journey_map::Map;
use crate::{
    activity::Activity,
    flow::{ContinueRun, Session, SessionStarted},
    levels::{JourneyLevel, JourneyWorld, journey_levels},
    storage::SavedRun,
    ui::{
        names::{star_total, stars},
        prelude::*,
        widgets::split,
    },
};

/// The map covers this share of its remaining way in a second's sixtieth.
const SCROLL_SPEED: f32 = 0.2;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(remember_level);
    app.add_systems(OnEnter(Page::Journey), open);
    add_panel(app, Panel::Page(Page::Journey), (scroll, show).chain());
}

#[derive(Resource)]
struct Chosen {
    index: usize,
    /// The stop that is in the middle of the window, on its way to the chosen one.
    in_view: f32,
}

/// The index of the level that was played last, since the game was opened.
#[derive(Resource)]
struct LastPlayed(usize);

fn remember_level(_: On<SessionStarted>, mut commands: Commands, session: Res<Session>) {
    if let Some((index, _)) = JourneyLevel::find(&session.game.rules) {
        commands.insert_resource(LastPlayed(index));
    }
}

/// The map opens where the player was, or one stop on if they have just won their way there.
fn open(
    mut commands: Commands,
    progress: Res<Progress>,
    last: Option<Res<LastPlayed>>,
    saved_runs: Res<SavedRuns>,
) {
    let is_won = |index| {
        journey_levels()
            .get(index)
            .is_none_or(|it| progress.stars_of(it) > 0)
    };
    let unfinished: Vec<_> = saved_runs.latest_first().filter_map(stage_of).collect();
    let index = match (last.as_deref(), unfinished.first()) {
        (Some(&LastPlayed(last)), _) if unfinished.contains(&last) => last,
        (Some(&LastPlayed(last)), _) => last + usize::from(is_won(last) && !is_won(last + 1)),
        (None, Some(&left)) => left,
        (None, None) => progress.next_stage(),
    };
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
        chosen.in_view += way * (SCROLL_SPEED * 60.0 * time.delta_secs()).min(1.0);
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
) {
    let unfinished: Vec<_> = saved_runs.latest_first().filter_map(stage_of).collect();
    let is_open = |index| {
        settings.all_levels_open || progress.has_opened(index) || unfinished.contains(&index)
    };
    overlay.panel(|menu| {
        let (words, whole) = (menu.brush.words, menu.ui.max_rect());
        let card = Align2::CENTER_BOTTOM.align_size_within_rect(
            vec2(whole.width().min(900.0), (164.0 * menu.squeeze).max(112.0)),
            whole,
        );
        let area = whole
            .with_min_y(whole.top() + 56.0 * menu.squeeze)
            .with_max_y(card.top());
        let map = Map::new(area, chosen.in_view);

        // The map is one widget, whose value is the level.
        let row = menu.widget_without_ring(area, Sense::CLICK, true);
        let next = Some(chosen.index + 1).filter(|&it| it < journey_levels().len() && is_open(it));
        let next = row.wants_next_value().then_some(next.unwrap_or(0));
        // The map has moved under the pointer since the first click of two.
        let is_double = menu.ui.input(|it| {
            it.pointer
                .button_double_clicked(egui::PointerButton::Primary)
        });
        let clicked = row.click.map(|x| {
            if is_double {
                chosen.index
            } else {
                map.stop_at(x)
            }
        });
        let mut plays =
            row.action == Some(Action::Confirm) && next.is_none() || clicked == Some(chosen.index);
        let nudged = chosen
            .index
            .saturating_add_signed((row.nudge() + wheel_notches(menu)) as isize);
        let index = clicked
            .or(next)
            .unwrap_or(nudged)
            .min(journey_levels().len() - 1);
        menu.sound_if(
            std::mem::replace(&mut chosen.index, index) != index,
            Sound::MenuMove,
        );
        let stage = &journey_levels()[index];
        let name = words.numbered_level(index);
        let state = if is_open(index) {
            stars(progress.stars_of(stage))
        } else {
            words.get("locked")
        };
        row.describe(
            egui::WidgetType::Slider,
            &words.get("journey"),
            &format!("{name} · {state}"),
            true,
        );

        map.paint_ground(&menu.brush);
        map.paint_path(&menu.brush);
        map.paint_marker(&menu.brush, index);
        for (each, stage) in journey_levels().iter().enumerate() {
            map.paint_stop(
                &menu.brush.silent(),
                each,
                is_open(each).then(|| progress.stars_of(stage)),
                each == index && row.is_focused,
            );
            if unfinished.contains(&each) {
                map.paint_unfinished(&menu.brush, each);
            }
        }
        menu.heading(words.get("journey"));
        let total =
            Align2::RIGHT_TOP.align_size_within_rect(vec2(150.0, 54.0 * menu.squeeze), whole);
        menu.brush.slab(total, menu.brush.look.panel);
        let stars = menu
            .brush
            .text(star_total(&progress))
            .size(20.0)
            .bold()
            .fit(total.width() - 16.0);
        stars.at(total.center() - vec2(0.0, 2.0), Align2::CENTER_CENTER);

        menu.brush.slab(card, menu.brush.look.panel);
        let places = split(
            card.shrink(13.0).with_max_y(card.bottom() - 18.0),
            &[1.0, 2.3, 1.15],
            16.0,
        );
        menu.brush.maze(
            places[0],
            &stage.level.maze,
            JourneyWorld::of_level(&stage.level),
        );
        let best = scores.fewest_steps(&stage.rules, settings.assists.are_on());
        describe_stage(menu, places[1], index, best, is_open(index));
        let (top, bottom) = places[2].split_top_bottom_at_fraction(0.5);
        menu.put_next_rows(vec![top.with_max_y(top.bottom() - 5.0)], true);
        let saved = saved_runs
            .latest_first()
            .find(|it| stage_of(it) == Some(index));
        let mut play = menu.play_or_continue("play", saved);
        if is_open(index) && (row.is_focused || menu.focus_is_next()) {
            play = play.key(menu.brush.keys.first(Action::Confirm));
        }
        plays |= menu.button(play.disabled_if(!is_open(index)));
        menu.put_next_rows(vec![bottom.with_min_y(bottom.top() + 5.0)], true);
        if menu.back() {
            commands.trigger(GoBack);
        } else if menu.sound_if(plays && is_open(index), Sound::MenuChoose) {
            match saved {
                Some(saved) => commands.trigger(ContinueRun(saved.id())),
                None => {
                    let game = GameChoice::on_level(stage.rules.clone(), &stage.level);
                    commands.trigger(StartGame::new(game, SessionKind::Solo));
                }
            }
        }
    });
}

/// The place in the Journey of the level that a run was saved on.
fn stage_of(saved: &SavedRun) -> Option<usize> {
    JourneyLevel::find(&saved.replay.rules).map(|(index, _)| index)
}

fn wheel_notches(menu: &Menu) -> i32 {
    let notch = |event: &egui::Event| match event {
        egui::Event::MouseWheel { unit, delta, .. } => {
            let lines = if *unit == egui::MouseWheelUnit::Point {
                30.0
            } else {
                1.0
            };
            -((delta.x + delta.y) / lines).round() as i32
        }
        _ => 0,
    };
    menu.ui.input(|input| input.events.iter().map(notch).sum())
}

fn describe_stage(
    menu: &mut Menu,
    area: egui::Rect,
    index: usize,
    fewest_steps: Option<u64>,
    is_open: bool,
) {
    let (brush, words, stage) = (&menu.brush, menu.brush.words, &journey_levels()[index]);
    let best = fewest_steps.map(|steps| words.best_steps(steps));
    let best = brush
        .text(best.unwrap_or_default())
        .size(15.0)
        .bold()
        .colour(brush.look.record)
        .fit(area.width() * 0.4)
        .at(
            area.right_top() + vec2(0.0, 17.0 * menu.squeeze),
            Align2::RIGHT_CENTER,
        );
    let name = brush
        .text(words.numbered_level(index))
        .size(28.0 * menu.squeeze)
        .bold()
        .fit(best.left() - area.left() - 8.0)
        .at(area.left_top(), Align2::LEFT_TOP);
    let goal = stage
        .rules
        .goal()
        .map(|goal| words.goal(goal, &stage.rules));
    let terms = [
        goal.unwrap_or_default(),
        words.star_limits(stage.star_limits),
    ]
    .join(" · ");
    let terms = brush
        .text(terms)
        .bold()
        .fit(area.width())
        .at(area.left_bottom(), Align2::LEFT_BOTTOM);
    let about = match words.hint(stage) {
        _ if !is_open => words.get("about-locked"),
        hint if hint.is_empty() && !stage.rules.twists.is_empty() => {
            words.twists(&stage.rules.twists)
        }
        hint if hint.is_empty() => words.variant("world", JourneyWorld::of_level(&stage.level)),
        hint => hint,
    };
    menu.within(
        area.with_min_y(name.bottom()).with_max_y(terms.top()),
        |menu| menu.note(about, menu.room()),
    );
}
