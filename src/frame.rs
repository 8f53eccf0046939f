//! The order of our systems within a frame. The order within a step is in `game`.

use bevy::{prelude::*, window::ExitSystems};
use bevy_egui::EguiPreUpdateSet;

use crate::{
    activity::Activity,
    audio::PlayAudio,
    controls::{ReadControls, TakePresses},
    flow::FlowSet,
    graphics::DrawSet,
    storage::StoreChanges,
    ui::UiSet,
    window::ManageWindow,
};

pub(crate) fn plugin(app: &mut App) {
    // All of this comes before the states change and the steps are played. So a key counts for
    // the step of its own frame, and an old screen never acts on a new board.
    app.configure_sets(
        PreUpdate,
        (
            ReadControls,
            FlowSet::SeatPlayers,
            FlowSet::PreparePresses,
            UiSet::Shortcuts,
            TakePresses,
            UiSet::Screens,
            FlowSet::Session,
            FlowSet::Modes,
            FlowSet::OpenFiles,
        )
            .chain(),
    );
    // Some of these take the whole world, egui's input included.
    app.configure_sets(
        PreUpdate,
        FlowSet::Session.after(EguiPreUpdateSet::BeginPass),
    );
    app.configure_sets(
        Update,
        (
            ManageWindow,
            FlowSet::Session,
            FlowSet::Modes,
            FlowSet::Rewards,
            UiSet::Fonts,
            UiSet::KeyLabels,
            DrawSet::Arrange,
            UiSet::Style,
            UiSet::Screens,
            UiSet::Notices,
            UiSet::Focus,
            DrawSet::Animate,
            // Each painter writes only its own pictures, and names any painter that it reads from.
            DrawSet::Paint.ambiguous_with(DrawSet::Paint),
            PlayAudio,
        )
            .chain(),
    );
    // A round is counted before its match is saved, and all is saved in the frame in which the game is closed.
    app.configure_sets(
        Last,
        (
            ExitSystems,
            FlowSet::Modes,
            FlowSet::CountRound,
            FlowSet::Session,
            StoreChanges,
        )
            .chain(),
    );
    // Systems ask for another frame in any order, with the same result.
    app.allow_ambiguous_resource::<Activity>();
}
