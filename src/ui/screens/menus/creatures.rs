//! The page of How to play on creatures: the three verbs, each shown on the board, and how each creature is beaten.

use crate::{
    flow::{Lesson, ShowLesson, ShownLesson},
    game::Species,
    levels::all_species,
    player::assists::Buttons,
    theme::art,
    ui::{prelude::*, widgets::Row},
};

const PICTURE: f32 = 52.0;
const PADDING: egui::Vec2 = vec2(10.0, 6.0);
const NAME_HEIGHT: f32 = 22.0;

pub(super) fn plugin(app: &mut App) {
    add_panel(app, Panel::Page(Page::Creatures), show);
}

fn show(
    mut overlay: Overlay,
    mut commands: Commands,
    shown: Res<ShownLesson>,
    settings: Res<Settings>,
    mut cast: Local<Option<Vec<Species>>>,
) {
    let cast = cast.get_or_insert_with(all_species);
    // With one button the focus moves by itself, and would cut every lesson short.
    let follows_focus = settings.assists.steering != Buttons::One;
    overlay.panel(|menu| {
        menu.heading(menu.brush.words.get("help-creatures"));
        menu.list(menu.height_of(1), |menu| {
            for &lesson in Lesson::VARIANTS {
                let is_shown = lesson == shown.lesson;
                let row = lesson_card(menu, lesson, is_shown);
                let is_chosen = menu.choose_if(row.is_chosen());
                if is_chosen || (follows_focus && row.is_focused && !is_shown) {
                    commands.trigger(ShowLesson { lesson, is_chosen });
                }
            }
            for species in cast.iter() {
                creature_card(menu, &species.name);
            }
        });
        if menu.back() {
            commands.trigger(GoBack);
        }
    });
}

fn lesson_card(menu: &mut Menu, lesson: Lesson, is_shown: bool) -> Row {
    let words = menu.brush.words;
    let name = words.variant("lesson", lesson);
    let about = words.variant("about-lesson", lesson);
    let (row, picture) = card(menu, Sense::CLICK, &name, &about);
    row.describe(egui::WidgetType::Button, &name, "", true);
    row.explain(&about);
    let icon = if is_shown { "icons/eye" } else { "icons/play" };
    menu.brush.picture(picture.shrink(8.0), icon, 0.0);
    if is_shown {
        menu.brush.outline(row.rect, 3.0, menu.brush.look.chart());
    }
    row
}

/// A new creature may have no picture and no line yet.
fn creature_card(menu: &mut Menu, species: &str) {
    let words = menu.brush.words;
    let name = words.creature(species);
    let about = words.find(&format!("beat-{species}")).unwrap_or_default();
    let (row, place) = card(menu, Sense::hover(), &name, &about);
    let label = format!("{name}. {about}");
    row.describe(egui::WidgetType::Label, &label, "", true);
    let picture = format!("creatures/{species}/side-1");
    if art::exists(&picture) {
        menu.brush.picture(place, &picture, 0.0);
    }
}

/// A name over as many lines as `about` needs. Returns the row, and the place for its picture.
fn card(menu: &mut Menu, sense: Sense, name: &str, about: &str) -> (Row, egui::Rect) {
    let indent = PICTURE + PADDING.x;
    let width = menu.ui.max_rect().width() - indent - 2.0 * PADDING.x;
    let lines = menu.brush.silent().text(about).size(15.0).wrapped(width);
    let text_height = NAME_HEIGHT + lines.size().y;
    let row = menu.row(text_height.max(PICTURE) + 2.0 * PADDING.y, sense);
    menu.brush.plate(row.rect, menu.brush.look.panel);

    let inside = row.rect.shrink2(PADDING);
    let corner = inside.left_center() + vec2(indent, -text_height / 2.0);
    let name = menu.brush.silent().text(name).size(17.0).bold();
    name.fit(width).at(corner, Align2::LEFT_TOP);
    lines.at(corner + vec2(0.0, NAME_HEIGHT));
    let picture = Align2::LEFT_CENTER.align_size_within_rect(vec2(PICTURE, PICTURE), inside);
    (row, picture)
}
