//! The whole game with no window, on a clock that the test turns.

use std::{
    path::PathBuf,
    time::{Duration, Instant},
};

use bevy::{
    audio::AudioPlugin,
    ecs::schedule::SingleThreadedExecutor,
    gilrs::GilrsPlugin,
    log::LogPlugin,
    prelude::*,
    render::{RenderPlugin, settings::WgpuSettings},
    time::TimeUpdateStrategy,
    window::PrimaryWindow,
    winit::WinitPlugin,
};
use jiff::civil::{Date, date};
use snake::{
    Language, Launch, Phase, Screen, SnakePlugin,
    game::{Outcome, Rules, Run},
};

use super::{BoardState, Folder, LOOPBACK, painted};

/// Every test plays on this date, and so gets the same daily challenge.
pub const TODAY: Date = date(2026, 12, 31);

pub struct Player {
    pub app: App,
    pub window: Entity,
    /// After the app, so that the game has finished writing before the folder goes.
    folder: Option<Folder>,
}

impl Player {
    pub fn at_menu() -> Self {
        Self::open(&Folder::new(), Launch::Menu)
    }

    pub fn playing(rules: &Rules, seed: u64) -> Self {
        Self::playing_in(&Folder::new(), rules, seed)
    }

    pub fn playing_in(folder: &Folder, rules: &Rules, seed: u64) -> Self {
        Self::open(
            folder,
            Launch::Play(snake::GameChoice::from(rules.clone()).seeded(seed)),
        )
    }

    pub fn open(folder: &Folder, launch: Launch) -> Self {
        Self::speaking(Some(Language::English), folder, launch)
    }

    pub fn speaking(language: Option<Language>, folder: &Folder, launch: Launch) -> Self {
        Self {
            folder: Some(folder.clone()),
            ..Self::at_path(folder.to_path_buf(), language, launch)
        }
    }

    pub fn at_path(data_dir: PathBuf, language: Option<Language>, launch: Launch) -> Self {
        let mut game = SnakePlugin::new(data_dir);
        (game.language, game.launch) = (language, launch);
        game.bind = LOOPBACK.parse().ok();
        Self::of_game(game)
    }

    pub fn of_game(mut game: SnakePlugin) -> Self {
        game.today.get_or_insert(TODAY);
        let no_graphics = WgpuSettings {
            backends: None,
            ..default()
        };
        let engine = DefaultPlugins
            .set(RenderPlugin {
                render_creation: no_graphics.into(),
                ..default()
            })
            .disable::<WinitPlugin>()
            .disable::<LogPlugin>()
            .disable::<AudioPlugin>()
            .disable::<GilrsPlugin>();

        let mut app = App::new();
        app.add_plugins((engine, game, painted::plugin));
        // The real window does this too, and it is far quicker.
        for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
            schedule.set_executor(SingleThreadedExecutor::new());
        }
        app.finish();
        app.cleanup();
        let world = app.world_mut();
        let window = world
            .query_filtered::<Entity, With<PrimaryWindow>>()
            .single(world)
            .unwrap();
        let mut player = Self {
            app,
            window,
            folder: None,
        };
        player.set_frame_length(Duration::from_millis(20));
        // This is how a real window opens.
        player.set_focus(false);
        player.set_focus(true);
        player.frames(1);
        player
    }

    /// Closes the window as its button does, and waits for the game to finish writing.
    pub fn close(mut self) -> Folder {
        self.send(bevy::window::WindowCloseRequested {
            window: self.window,
        });
        while self.app.should_exit().is_none() {
            self.frames(1);
        }
        self.folder.clone().unwrap_or_else(Folder::new)
    }

    pub fn set_frame_length(&mut self, length: Duration) {
        self.app
            .insert_resource(TimeUpdateStrategy::ManualDuration(length));
    }

    pub fn frames(&mut self, count: usize) {
        (0..count).for_each(|_| self.app.update());
    }

    pub fn wait_ms(&mut self, milliseconds: u64) {
        let now = |player: &Self| player.app.world().resource::<Time<Real>>().elapsed();
        let until = now(self) + Duration::from_millis(milliseconds);
        while now(self) < until {
            self.frames(1);
        }
    }

    #[track_caller]
    pub fn wait_until(&mut self, mut is_done: impl FnMut(&mut Self) -> bool) {
        // Some work happens on another thread, which takes real time however quick the frames are.
        let began = Instant::now();
        for _ in (0..).take_while(|&frame| frame < 5000 || began.elapsed().as_secs() < 30) {
            if is_done(self) {
                return;
            }
            self.frames(1);
        }
        panic!("it never happened; the screen shows {:?}", self.texts());
    }

    /// Lets the snake take `count` steps, or as many as the run has left.
    pub fn steps(&mut self, count: u64) {
        let last = self.run().steps + count;
        self.wait_until(|player| player.run().steps >= last || player.outcome().is_some());
    }

    /// Lets the run end, and waits until the result has been shown and takes any input.
    pub fn wait_for_result(&mut self) {
        self.wait_until(|player| player.phase() == Some(Phase::Ended));
        self.wait_ms(500);
        self.wait_for_shows();
    }

    /// Waits until stars, rewards, cards and the like have come to rest.
    pub fn wait_for_shows(&mut self) {
        self.wait_until(|player| !player.has_entity("Show"));
    }

    pub fn has_entity(&mut self, name: &str) -> bool {
        let world = self.app.world_mut();
        let mut names = world.query::<&Name>();
        names.iter(world).any(|own| own.as_str() == name)
    }

    pub fn send(&mut self, message: impl Message) {
        self.app.world_mut().write_message(message);
    }

    pub fn board(&mut self) -> BoardState {
        BoardState::of(self.app.world_mut())
    }

    pub fn run(&self) -> &Run {
        self.app.world().resource()
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.run().outcome
    }

    pub fn screen(&self) -> Screen {
        *self.app.world().resource::<State<Screen>>().get()
    }

    pub fn phase(&self) -> Option<Phase> {
        self.app
            .world()
            .get_resource::<State<Phase>>()
            .map(|phase| *phase.get())
    }
}
