//! How far a long saved run has been brought back.

use crate::{
    flow::{CancelResuming, Resuming},
    game::Run,
    ui::prelude::*,
};

pub(super) fn plugin(app: &mut App) {
    add_panel(app, Panel::Page(Page::Resuming), show);
}

fn show(mut overlay: Overlay, mut commands: Commands, resuming: If<Res<Resuming>>, run: Res<Run>) {
    let done = run.steps as f32 / resuming.last_step().max(1) as f32;
    overlay.panel(|menu| {
        menu.space(menu.room() * 0.25);
        menu.heading(menu.brush.words.get("resuming"));
        let bar = menu.strip(40.0).shrink2(vec2(8.0, 0.0));
        menu.track(bar, done);
        menu.centred(format!("{:.0}%", done * 100.0), 17.0, menu.brush.look.muted);
        menu.space(12.0);
        if menu.cancel() {
            commands.trigger(CancelResuming);
        }
    });
}
