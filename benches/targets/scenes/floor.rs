//! The floor: Bevy and egui as they come, without multisampling, showing two words.

use bevy::{
    app::PluginGroupBuilder, prelude::*, render::pipelined_rendering::PipelinedRenderingPlugin,
};
use bevy_egui::{EguiContexts, EguiPlugin, EguiPrimaryContextPass, egui};

pub fn app() -> App {
    blank(DefaultPlugins.build())
}

/// For timing the engine's systems as the game runs them: between frames, not beside them.
pub fn unpipelined() -> App {
    blank(DefaultPlugins.build().disable::<PipelinedRenderingPlugin>())
}

fn blank(engine: PluginGroupBuilder) -> App {
    let mut app = App::new();
    app.add_plugins((engine, EguiPlugin::default()));
    app.add_systems(Startup, |mut commands: Commands| {
        commands.spawn((Camera2d, Msaa::Off));
    });
    app.add_systems(EguiPrimaryContextPass, label_both_halves);
    app
}

/// The words lie where `Display::wait_for_picture` looks.
fn label_both_halves(mut egui: EguiContexts) -> Result {
    let painter = egui.ctx_mut()?.layer_painter(egui::LayerId::background());
    for x in [320.0, 960.0] {
        painter.text(
            egui::pos2(x, 360.0),
            egui::Align2::CENTER_CENTER,
            "floor",
            egui::FontId::proportional(32.0),
            egui::Color32::WHITE,
        );
    }
    Ok(())
}
