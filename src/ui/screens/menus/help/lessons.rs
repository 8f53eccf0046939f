//! The page on which each of the three verbs is played on the board.

use super::creatures::lesson_picture;
use crate::{
    flow::{Lesson, ShowLesson, ShownLesson},
    player::assists::Buttons,
    ui::{prelude::*, widgets::Row},
};

const PADDING: f32 = 10.0;
const NAME_HEIGHT: f32 = 38.0;
const TALLEST_CARD: f32 = 170.0;
/// The picture takes this share of a card's width.
const PICTURE_SHARE: f32 = 0.45;

pub(super) fn plugin(app: &mut App) {
    add_panel(app, Panel::Page(Page::Creatures), show);
}

/// The lesson that the page is to open at.
#[derive(Resource)]
pub(super) struct WantedLesson(pub(super) Lesson);

fn show(
    mut overlay: Overlay,
    mut commands: Commands,
    shown: Res<ShownLesson>,
    settings: Res<Settings>,
    wanted: Option<Res<WantedLesson>>,
) {
    // With one button the focus moves by itself, and would cut every lesson short.
    let follows_focus = settings.assists.steering != Buttons::One;
    overlay.panel(|menu| {
        let wanted = wanted.map(|wanted| wanted.0);
        if let Some(lesson) = wanted {
            menu.focus_on(lesson as usize);
            commands.remove_resource::<WantedLesson>();
        }
        menu.heading(menu.brush.words.get("help-creatures"));
        menu.list(menu.height_of(1), |menu| {
            let height = menu.room() / Lesson::VARIANTS.len() as f32 - PADDING - 1.0;
            for &lesson in Lesson::VARIANTS {
                let is_shown = lesson == shown.lesson;
                let row = lesson_card(menu, lesson, is_shown, height.min(TALLEST_CARD));
                let is_chosen = menu.choose_if(row.is_chosen()) || wanted == Some(lesson);
                if is_chosen || (follows_focus && row.is_focused && !is_shown) {
                    commands.trigger(ShowLesson { lesson, is_chosen });
                }
            }
        });
        if menu.back() {
            commands.trigger(GoBack);
        }
    });
}

/// The card is higher than `height` if its words need that.
fn lesson_card(menu: &mut Menu, lesson: Lesson, is_shown: bool, height: f32) -> Row {
    let words = menu.brush.words;
    let name = words.variant("lesson", lesson);
    let about = words.variant("about-lesson", lesson);
    let brush = menu.brush.silent();
    let width = menu.ui.max_rect().width() * (1.0 - PICTURE_SHARE) - 3.0 * PADDING;
    let size = 17.0 * menu.squeeze.max(0.8);
    let colours = brush.button_colours(menu.focus_is_next());
    let lines = brush.text(&about).size(size).colour(colours.ink);
    let lines = lines.wrapped(width);
    let words_height = NAME_HEIGHT + lines.size().y;

    let row = menu.row(height.max(words_height + 3.0 * PADDING), Sense::CLICK);
    row.describe(egui::WidgetType::Button, &name, "", true);
    row.explain(&about);
    let inside = brush.button_slab(&row, colours.fill).shrink(PADDING);
    let picture = inside.with_max_x(inside.right() - width - PADDING);
    let picture_height = picture.height().min(picture.width() * 0.7);
    let picture = picture.shrink2(vec2(0.0, (picture.height() - picture_height) / 2.0));
    lesson_picture(&brush, picture, lesson);
    let corner = inside.right_center() - vec2(width, words_height / 2.0);
    let name = brush.text(name).size(26.0).heavy().colour(colours.ink);
    name.fit(width).at(corner, Align2::LEFT_TOP);
    lines.at(corner + vec2(0.0, NAME_HEIGHT));
    if is_shown {
        brush.icon(picture.left_top() + vec2(6.0, 20.0), 28.0, "eye");
    }
    row
}
