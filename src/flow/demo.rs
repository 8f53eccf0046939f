//! The autopilot playing beside the menu.

use bevy::prelude::*;

use super::{
    GameChoice, Page, PlaybackRate, Resuming, Screen, Session, fast_forward::fast_forward,
    random_seed, session::LoadBoard,
};
use crate::{
    activity::Activity,
    autopilot::{Autopilot, Rival},
    game::{self, Mode, Rules, Run, Seat, Size, Steering, Strength},
    player::settings::Settings,
};

/// These are played before the first picture, so that there is a snake worth looking at.
const HEAD_START_STEPS: u64 = 24;
/// Every game is shown at this pace, which a few frames a second can draw.
const STEP_MS: f32 = 150.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Demo>().add_observer(show_demo);
    app.add_systems(
        OnEnter(Screen::Title),
        show_title_demo.run_if(not(resource_exists::<Resuming>)),
    );
    app.add_systems(Update, keep_demo_going.run_if(in_state(Screen::Title)));
}

#[derive(Resource, Default)]
pub(super) struct Demo {
    pub(super) is_playing: bool,
}

/// Starts a demo of this game.
#[derive(Event)]
pub(crate) struct ShowDemo(pub(crate) GameChoice);

fn show_demo(demo: On<ShowDemo>, mut commands: Commands) {
    let (rules, seed) = (&demo.0.rules, random_seed());
    // A level or a twist could be over by the end of a long head start.
    let head_start = match rules.maze().is_none() && rules.twists.is_empty() {
        true => HEAD_START_STEPS.min((rules.size.area() / rules.foods) as u64),
        false => 4,
    };
    let rival = |seat| Steering::new(Rival::new(Strength::Normal, seed, Seat(seat)));
    let steering = match rules.snakes() {
        1 => vec![Steering::new(Autopilot::default())],
        snakes => (0..snakes).map(rival).collect(),
    };
    let game = demo.0.clone();
    commands.trigger(LoadBoard {
        game,
        seed,
        steering,
    });
    commands.queue(move |world: &mut World| {
        fast_forward(world, head_start);
        game::clear_messages(world);
    });
    commands.insert_resource(PlaybackRate(rules.pace.start_ms as f32 / STEP_MS));
}

/// A board that is small enough to be read in the title's tile.
pub(crate) fn title_rules() -> Rules {
    let classic = Mode::Classic.rules();
    classic
        .clone()
        .centred(Size::new(10, 6), Some(4))
        .unwrap_or(classic)
}

pub(super) fn show_title_demo(mut commands: Commands) {
    commands.trigger(ShowDemo(title_rules().into()));
}

fn keep_demo_going(
    mut commands: Commands,
    mut demo: ResMut<Demo>,
    activity: Res<Activity>,
    settings: Res<Settings>,
    time: Res<Time>,
    run: Res<Run>,
    session: Res<Session>,
    page: Res<State<Page>>,
    mut seconds_over: Local<f32>,
) {
    let is_shown = matches!(
        page.get(),
        Page::Closed | Page::Custom | Page::Party | Page::Online | Page::Wardrobe
    );
    demo.is_playing = is_shown && activity.is_player_present() && !settings.reduced_motion;
    let is_over = demo.is_playing && run.outcome.is_some();
    *seconds_over = (*seconds_over + time.delta_secs()) * f32::from(is_over);
    if *seconds_over > 1.0 {
        commands.trigger(ShowDemo(session.game.clone()));
    }
}
