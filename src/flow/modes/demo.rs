//! The autopilot playing beside a page of the menu.

use bevy::prelude::*;

use crate::{
    activity::Activity,
    autopilot::{Autopilot, Rival},
    flow::{
        navigation::{Page, Screen},
        session::{
            CancelResuming, Clock, ClockSet, GameChoice, LoadBoard, PlaybackRate, Resuming,
            SeatLooks, Session, fast_forward, random_seed,
        },
        sets::ModeSet,
    },
    game::{self, Mode, Rules, Run, Seat, Size, Steering, Strength},
    player::settings::Settings,
};

/// These steps are played before the first picture, so that there is a snake worth looking at.
const HEAD_START_STEPS: u64 = 24;
/// A level or a twist could be over by the end of a long head start.
const SHORT_HEAD_START_STEPS: u64 = 4;
/// A demo that has ended stays in view this long.
const LAST_LOOK_SECONDS: f32 = 1.0;
/// Every game is shown at this pace, which a few frames a second can draw.
const STEP_MS: f32 = 150.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(show_demo).add_observer(take_back_board);
    app.add_systems(
        OnEnter(Screen::Title),
        show_usual_demo.run_if(not(resource_exists::<Resuming>)),
    );
    app.add_systems(
        OnExit(Page::Creatures),
        drop_preview.run_if(in_state(Screen::Title)),
    );
    app.add_systems(
        RunFixedMainLoop,
        play_on.run_if(is_watched).in_set(ClockSet::BeforeSteps),
    );
    app.add_systems(
        Update,
        restart_when_over.run_if(is_watched).in_set(ModeSet::Demo),
    );
}

/// Starts a demo of this game.
#[derive(Event)]
pub(crate) struct ShowDemo(pub(crate) GameChoice);

fn show_demo(demo: On<ShowDemo>, mut commands: Commands) {
    let rules = &demo.0.rules;
    let seed = random_seed();
    let head_start = head_start(rules);
    let rival = |seat| Steering::new(Rival::of_colour(Strength::Normal, seed, Seat(seat), seat));
    let steering = match rules.snakes() {
        1 => vec![Steering::new(Autopilot::default())],
        snakes => (0..snakes).map(rival).collect(),
    };
    commands.trigger(LoadBoard {
        game: demo.0.clone(),
        seed,
        steering,
    });
    if rules.has_several_snakes() {
        commands.insert_resource(SeatLooks::of_rivals(rules.snakes()));
    }
    commands.queue(move |world: &mut World| {
        fast_forward(world, head_start);
        game::clear_messages(world);
    });
    commands.insert_resource(PlaybackRate(rules.pace.start_ms as f32 / STEP_MS));
}

fn head_start(rules: &Rules) -> u64 {
    if rules.maze().is_some() || !rules.twists.is_empty() {
        return SHORT_HEAD_START_STEPS;
    }
    // A board that is thick with food fills up quickly.
    let cells_per_food = rules.size.area() / rules.foods;
    HEAD_START_STEPS.min(cells_per_food as u64)
}

/// The board for the pages that have no game of their own to show. It is small, so that the snake is large.
fn usual_rules() -> Rules {
    let classic = Mode::Classic.rules();
    let small = classic.clone().centred(Size::new(10, 6), Some(4));
    small.unwrap_or(classic)
}

fn show_usual_demo(mut commands: Commands) {
    commands.trigger(ShowDemo(usual_rules().into()));
}

/// A page may have left its own game on the board.
pub(crate) fn drop_preview(mut commands: Commands, shown: Option<Res<Rules>>) {
    if shown.is_some_and(|shown| *shown != usual_rules()) {
        commands.run_system_cached(show_usual_demo);
    }
}

fn take_back_board(_: On<CancelResuming>, mut commands: Commands) {
    commands.run_system_cached(show_usual_demo);
}

/// Whether a demo is in view, of someone who does not mind it moving.
fn is_watched(
    screen: Res<State<Screen>>,
    page: Res<State<Page>>,
    activity: Res<Activity>,
    settings: Res<Settings>,
) -> bool {
    let has_demo = matches!(page.get(), Page::Custom | Page::Party | Page::Online);
    *screen == Screen::Title && has_demo && activity.is_player_present() && !settings.reduced_motion
}

fn play_on(mut clock: ResMut<Clock>) {
    clock.play_until(u64::MAX);
}

fn restart_when_over(
    mut commands: Commands,
    time: Res<Time>,
    run: Res<Run>,
    session: Res<Session>,
    looks: Res<SeatLooks>,
    mut seconds_over: Local<f32>,
) {
    if run.outcome.is_none() {
        *seconds_over = 0.0;
        return;
    }
    *seconds_over += time.delta_secs();
    if *seconds_over > LAST_LOOK_SECONDS {
        commands.trigger(ShowDemo(session.game.clone()));
        // A lobby may have dressed the snakes as its cards.
        commands.insert_resource(looks.clone());
    }
}
