//! A tab of How to play: a large card for each verb, and then how each creature and each boss is beaten.

use super::{NamedCard, named_cards};
use crate::{
    flow::Lesson,
    game::{BossRules, Species},
    theme::art,
    ui::{prelude::*, widgets::Brush},
};

const PADDING: f32 = 8.0;
const CREATURE_PICTURE: f32 = 60.0;
const BOSS_PICTURE: f32 = 80.0;
/// A lesson's picture is this share as high as it is wide.
const PICTURE_SHAPE: f32 = 0.43;
const NAME_SIZE: f32 = 32.0;
const ABOUT_SIZE: f32 = 15.0;
const PLAY_ICON: f32 = 28.0;

/// Returns the lesson that was chosen.
pub(super) fn show(
    menu: &mut Menu,
    cast: &[Species],
    bosses: &[BossRules],
    can_watch: bool,
) -> Option<Lesson> {
    let chosen = lesson_cards(menu, can_watch);
    let words = menu.brush.words;
    let cards = cast.iter().map(|it| creature_card(words, &it.name));
    named_cards(menu, &Vec::from_iter(cards), CREATURE_PICTURE);
    menu.subheading(words.get("help-bosses"));
    let cards = bosses.iter().map(|it| boss_card(words, it));
    named_cards(menu, &Vec::from_iter(cards), BOSS_PICTURE);
    chosen
}

fn lesson_cards(menu: &mut Menu, can_watch: bool) -> Option<Lesson> {
    let words = menu.brush.words;
    let count = Lesson::VARIANTS.len();
    let width = menu.ui.max_rect().width() / count as f32 - 4.0 * PADDING;
    let picture_height = (width * PICTURE_SHAPE).floor();
    let about_height = |&lesson: &Lesson| {
        let about = menu.brush.text(words.variant("about-lesson", lesson));
        about.size(ABOUT_SIZE).wrapped(width).size().y
    };
    let tallest = Lesson::VARIANTS
        .iter()
        .map(about_height)
        .fold(0.0, f32::max);
    menu.columns(
        count,
        picture_height + NAME_SIZE * 0.85 + tallest + 2.0 * PADDING,
    );

    let mut chosen = None;
    for &lesson in Lesson::VARIANTS {
        let name = words.variant("lesson", lesson);
        let about = words.variant("about-lesson", lesson);
        let row = menu.row(0.0, Sense::CLICK);
        row.explain(&about);
        let brush = menu.brush.silent();
        let mut face = row.rect;
        if can_watch {
            row.describe(egui::WidgetType::Button, &name, "", true);
            face = brush.button_slab(&row, menu.brush.theme.menus.panel);
        } else {
            row.describe(egui::WidgetType::Label, &name, "", true);
            brush.tray(face, row.is_focused);
        }
        let inside = face.shrink(PADDING);
        let picture = inside.with_max_y(inside.top() + picture_height);
        lesson_picture(&brush, picture, lesson);
        if can_watch {
            play_mark(&brush, picture);
        }
        let name = brush.headline(name, NAME_SIZE).fit(width);
        name.at(picture.center_bottom(), Align2::CENTER_CENTER);
        let about = brush.text(about).size(ABOUT_SIZE).wrapped_centred(width);
        about.at(picture.center_bottom() + vec2(0.0, NAME_SIZE * 0.75));
        if menu.choose_if(can_watch && row.is_chosen()) {
            chosen = Some(lesson);
        }
    }
    chosen
}

pub(super) fn lesson_picture(brush: &Brush, place: egui::Rect, lesson: Lesson) {
    let name = serde_variant::to_variant_name(&lesson).unwrap_or_default();
    let radius = brush.radius(place) * 0.6;
    brush.picture(place, &format!("guide/lesson-{name}"), radius);
}

fn play_mark(brush: &Brush, picture: egui::Rect) {
    let size = egui::Vec2::splat(PLAY_ICON + 8.0);
    let plate = Align2::LEFT_TOP.align_size_within_rect(size, picture.shrink(5.0));
    brush.plate(plate, brush.theme.menus.panel);
    brush.icon(plate.left_center() + vec2(4.0, 0.0), PLAY_ICON, "play");
}

/// A new creature may have no picture and no line yet.
fn creature_card(words: &Words, species: &str) -> NamedCard {
    NamedCard {
        picture: format!("creatures/{species}/side-1"),
        name: words.creature(species),
        about: words
            .find(&format!("how-to-beat-{species}"))
            .unwrap_or_default(),
    }
}

fn boss_card(words: &Words, boss: &BossRules) -> NamedCard {
    let lines =
        (0..BossRules::PHASES).map(|it| format!("{}. {}", it + 1, words.boss_advice(boss, it)));
    NamedCard {
        picture: art::boss_portrait(&boss.name),
        name: words.boss(&boss.name),
        about: Vec::from_iter(lines).join("\n"),
    }
}
