//! What most screens need.

pub(super) use bevy::prelude::*;
pub(super) use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{self, Align2, Sense, pos2, vec2},
};
pub(super) use strum::VariantArray;

pub(super) use crate::{
    audio::Sound,
    controls::PressQueue,
    flow::{
        GameChoice, GoBack, OpenPage, Page, PlayOrContinue, SessionKind, ShowDemo, StartGame,
        if_policy,
    },
    game::Rules,
    player::{bindings::Action, progress::Progress, scores::Scores, settings::Settings},
    storage::{DataDir, SavedRuns},
    text::language::Words,
    ui::{
        Panel, UiLayer, UiSet,
        screens::add_panel,
        widgets::{Button, Label, Menu, Overlay, PictureTile, square},
    },
};
