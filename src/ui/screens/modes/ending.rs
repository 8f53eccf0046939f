//! The end of the Journey, and the credits.

use crate::ui::{names::star_total, prelude::*};

pub(super) fn plugin(app: &mut App) {
    add_panel(app, Panel::Page(Page::Ending), show);
}

fn show(mut overlay: Overlay, mut commands: Commands, progress: Res<Progress>) {
    overlay.panel(|menu| {
        let words = menu.brush.words;
        let look = menu.brush.look;
        let area = menu.strip(menu.room() - menu.height_of(1) - 150.0 * menu.squeeze - 100.0);
        let height = area.height().min(area.width() / 2.0);
        let picture = egui::Rect::from_center_size(area.center(), vec2(2.0, 1.0) * height);
        menu.brush
            .picture(picture, "ending", menu.brush.radius(picture));
        menu.centred(words.get("ending-heading"), 38.0, look.text);
        menu.centred(star_total(&progress), 24.0, look.record);
        for line in [
            "ending-story",
            "credits-game",
            "credits-made-with",
            "credits-thanks",
        ] {
            menu.centred(words.get(line), 16.0, look.muted);
        }
        menu.rows_at_bottom(1);
        if menu.back() {
            commands.trigger(GoBack);
        }
    });
}
