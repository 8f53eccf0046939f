//! Windows that play themselves, and print what they find as lines of JSON.

mod endurance;
mod floor;
mod frame_times;
mod key_to_picture;
mod step_rate;
mod stopwatch;

use std::{env, fs, io, process::Command};

use bevy::{
    input::{
        ButtonState,
        gamepad::{GamepadConnection, GamepadConnectionEvent},
        keyboard::{Key, KeyboardInput, NativeKey},
    },
    prelude::*,
    window::RequestRedraw,
};
use clap::ValueEnum;
use serde::Serialize;
use snake::{
    GameChoice, Language, Launch, Phase, SnakePlugin,
    game::{Body, Mode, Rules, Run},
};

pub use self::{frame_times::FrameTimes, step_rate::StepRate};

#[derive(Clone, Copy, ValueEnum)]
pub enum Scene {
    Floor,
    TimedFloor,
    TimedPause,
    FloorSystems,
    WithGamepad,
    NearlyFull,
    TenThousand,
    KeyToPicture,
    Restarts,
    MillionSteps,
    Paced30,
    Paced60,
    Paced144,
}

impl Scene {
    pub const VARIABLE: &str = "SNAKE_BENCH_SCENE";

    pub fn command(self) -> io::Result<Command> {
        let mut command = Command::new(env::current_exe()?);
        if let Some(value) = self.to_possible_value() {
            command.env(Self::VARIABLE, value.get_name());
        }
        Ok(command)
    }

    pub fn run(self) -> AppExit {
        let classic = Mode::Classic.rules();

        match self {
            Self::Floor => floor::app().run(),
            Self::TimedFloor => floor::app().add_plugins(frame_times::plugin).run(),
            Self::TimedPause => play(classic)
                .add_plugins(frame_times::plugin)
                .add_systems(First, stay_awake_in_pause)
                .run(),
            Self::FloorSystems => floor::unpipelined()
                .add_plugins((frame_times::plugin, stopwatch::plugin))
                .run(),
            Self::WithGamepad => play(classic).add_systems(Startup, plug_in_gamepad).run(),
            Self::NearlyFull => play(classic).add_plugins(frame_times::at_length(645)).run(),
            Self::TenThousand => play(frame_times::ten_thousand())
                .add_plugins(frame_times::plugin)
                .add_systems(Startup, |world: &mut World| tap(world, KeyCode::ArrowDown))
                .run(),
            Self::KeyToPicture => play(classic).add_plugins(key_to_picture::plugin).run(),
            Self::Restarts => play(classic).add_plugins(endurance::restarts).run(),
            Self::MillionSteps => play(endurance::roomy()).add_plugins(endurance::steps).run(),
            Self::Paced30 => step_rate::app(30).run(),
            Self::Paced60 => step_rate::app(60).run(),
            Self::Paced144 => step_rate::app(144).run(),
        }
    }
}

/// A person's run, which is recorded and saved as any other is.
fn play(rules: Rules) -> App {
    // The display's rate would hide how long a frame takes.
    fs::create_dir_all("data")
        .and_then(|()| fs::write("data/settings.toml", "frame_limit = 1000"))
        .expect("the scene's folder is writable");
    let mut game = SnakePlugin::new("data");
    game.language = Some(Language::English);
    game.launch = Launch::Play(GameChoice::from(rules).seeded(1));
    game.into_app()
}

fn announce(finding: impl Serialize) {
    println!("{}", serde_json::json!(finding));
}

fn tap(world: &mut World, key_code: KeyCode) {
    world.write_message_batch([ButtonState::Pressed, ButtonState::Released].map(|state| {
        KeyboardInput {
            key_code,
            logical_key: Key::Unidentified(NativeKey::Unidentified),
            state,
            text: None,
            repeat: false,
            window: Entity::PLACEHOLDER,
        }
    }));
}

/// There is no phase until the first frame's state transitions.
fn phase(world: &World) -> Phase {
    world
        .get_resource::<State<Phase>>()
        .map_or(Phase::Waiting, |phase| *phase.get())
}

fn steps(world: &World) -> u64 {
    world.resource::<Run>().steps
}

/// Takes `count` steps at once, without waiting for the clock.
fn run_steps(world: &mut World, count: usize) {
    for _ in 0..count {
        world.run_schedule(FixedUpdate);
    }
}

fn length(world: &mut World) -> usize {
    world.query::<&Body>().iter(world).map(Body::length).sum()
}

/// Hands a waiting snake to the autopilot, at the fastest speed. Says whether it is on its way.
fn engage_autopilot(world: &mut World) -> bool {
    match phase(world) {
        Phase::Waiting => {
            for _ in 0..5 {
                tap(world, KeyCode::F3);
            }
            tap(world, KeyCode::KeyT);
            false
        }
        Phase::Moving => true,
        other => panic!("the run should be under way, and is {other:?}"),
    }
}

fn stay_awake_in_pause(world: &mut World) {
    world.write_message(RequestRedraw);
    if phase(world) == Phase::Waiting && world.contains_resource::<State<Phase>>() {
        tap(world, KeyCode::Space);
    }
}

fn plug_in_gamepad(mut commands: Commands) {
    let connection = GamepadConnection::Connected {
        name: "Simulated".into(),
        vendor_id: None,
        product_id: None,
    };
    let gamepad = commands.spawn_empty().id();
    commands.write_message(GamepadConnectionEvent::new(gamepad, connection));
}
