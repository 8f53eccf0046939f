//! A random stream for each twist, so that no twist can change a run that does not have it.

use std::collections::BTreeMap;

use bevy::prelude::*;

use crate::game::{
    board::{Run, SetUp, SetUpBoard, SnapshotApp},
    random::RandomStream,
    rules::Twist,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(SetUpBoard, seed_streams.in_set(SetUp::Snakes));
    app.snapshot_resource::<TwistRandom>();
}

#[derive(Resource, Clone)]
pub(super) struct TwistRandom {
    seed: u64,
    streams: BTreeMap<&'static str, RandomStream>,
}

impl TwistRandom {
    pub(super) fn of(&mut self, twist: Twist) -> &mut RandomStream {
        self.named(twist.name())
    }

    /// The stream of something that several twists share.
    pub(super) fn named(&mut self, name: &'static str) -> &mut RandomStream {
        self.streams
            .entry(name)
            .or_insert_with(|| RandomStream::new(self.seed, name))
    }
}

fn seed_streams(mut commands: Commands, run: Res<Run>) {
    commands.insert_resource(TwistRandom {
        seed: run.board_seed(),
        streams: BTreeMap::new(),
    });
}
