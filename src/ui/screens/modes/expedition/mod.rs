//! Where an expedition begins: what it is, and the choice of rank and of snake.

mod collection;

use bevy_egui::egui::WidgetType;

use crate::{
    game::{Rank, expedition::Breed},
    levels::catalogue,
    ui::{
        prelude::*,
        widgets::{Brush, Row},
    },
};

const RANK_NOTE_HEIGHT: f32 = 30.0;
const SNAKE_HEIGHT: f32 = 116.0;
const CAPTION_HEIGHT: f32 = 40.0;
/// With less room, the page does without its picture.
const LOWEST_SCENE: f32 = 70.0;
const LOCKED_OPACITY: f32 = 0.3;

pub(super) fn plugin(app: &mut App) {
    add_panel(app, Panel::Page(Page::Expedition), show);
    add_panel(app, Panel::Page(Page::Charms), collection::show);
}

#[derive(Default)]
struct Picked {
    rank: Option<Rank>,
    snake: Option<&'static Breed>,
}

fn show(
    mut overlay: Overlay,
    mut commands: Commands,
    progress: Res<Progress>,
    scores: Res<Scores>,
    settings: Res<Settings>,
    saved_runs: Res<SavedRuns>,
    mut picked: Local<Picked>,
) {
    let open = progress.highest_open_rank();
    let mut unfinished = saved_runs.latest_first();
    let left_at = unfinished.find_map(|saved| saved.replay.rules.rank());
    let rank = picked.rank.or(left_at).unwrap_or(open);
    let saved = saved_runs.of(&rank.rules(), None);
    let last_played = scores.latest.iter().find_map(|run| breed_of(&run.rules));
    let breed = match saved {
        Some(saved) => breed_of(&saved.replay.rules),
        None => picked.snake.or(last_played),
    };
    let Some(breed) = breed.or(catalogue().breeds.first()) else {
        return;
    };
    overlay.panel(|menu| {
        let words = menu.brush.words;
        menu.heading(words.get("expedition"));
        let for_snakes = (SNAKE_HEIGHT + CAPTION_HEIGHT) * menu.squeeze + 10.0;
        let below = menu.gold_height() + menu.height_of(2) + RANK_NOTE_HEIGHT + for_snakes + 16.0;
        introduce(menu, menu.room() - below, breed);
        let best = scores.best(&rank.rules(), settings.assists.are_on());
        let best = best.first().map(|best| words.best(best.end.score));
        if rank > open && saved.is_none() {
            menu.columns(1, menu.gold_height());
            let reason = words.with("rank-locked", [("rank", (rank.0 - 1).into())]);
            menu.button(Button::new(Label::new("lock", reason)).disabled_if(true));
        } else if menu.gold_play("set-out", best.unwrap_or_default(), saved) {
            // The highest open rank is not remembered, so that after a win the next one is on offer.
            picked.rank.take_if(|rank| *rank == open);
            commands.trigger(PlayOrContinue(rank.rules_for(&breed.name).into()));
        }
        picked.rank = choose_rank(menu, rank).or(picked.rank);
        picked.snake = choose_snake(menu, breed, saved.is_some(), &progress).or(picked.snake);
        menu.space(menu.room() - menu.height_of(1));
        foot(menu, &mut commands, &progress);
    });
}

fn breed_of(rules: &Rules) -> Option<&'static Breed> {
    let name = &rules.expedition.as_ref()?.snake;
    catalogue().breeds.iter().find(|breed| breed.name == *name)
}

/// Says what an expedition is, beside the snake at its camp.
fn introduce(menu: &mut Menu, height: f32, breed: &Breed) {
    let about = menu.brush.words.get("about-charm-expedition");
    if height < LOWEST_SCENE {
        return menu.brush.say(about);
    }
    let area = menu.strip(height).shrink2(vec2(0.0, 4.0));
    let brush = &menu.brush;
    let mut ink = brush.look.text;
    if !brush.theme.is_plain() {
        brush.picture(area, "camp/night", brush.radius(area));
        ink = brush.theme.pale();
    }
    brush.outline(area, 2.0, brush.look.text);
    let side = (area.height() - 8.0).min(area.width() * 0.26).round();
    let mut right = area.right_bottom() - vec2(12.0, 4.0);
    let snake = format!("camp/snake-{}", breed.name);
    for (picture, share) in [("camp/fire-1", 0.5), (&snake, 1.0), ("camp/tent", 0.66)] {
        let size = egui::Vec2::splat((side * share).round());
        let place = Align2::RIGHT_BOTTOM.anchor_size(right, size);
        brush.picture(place, picture, 0.0);
        right.x -= size.x * 0.92;
    }
    brush.write_in(
        area.with_max_x(right.x).shrink2(vec2(20.0, 6.0)),
        &about,
        19.0,
        ink,
    );
}

fn choose_rank(menu: &mut Menu, rank: Rank) -> Option<Rank> {
    let words = menu.brush.words;
    let numbers = [("rank", rank.0.into()), ("all", Rank::LAST.0.into())];
    let nudge = menu.stepper(words.get("difficulty"), words.with("rank-of", numbers));
    menu.centred(
        words.rules_in_brief(&rank.rules()),
        16.0,
        menu.brush.look.text,
    );
    // The ranks count from 1, and go round.
    let index = (i32::from(rank.0) - 1 + nudge).rem_euclid(Rank::LAST.0.into());
    (nudge != 0).then_some(Rank(index as u8 + 1))
}

/// A run that `is_saved` keeps the snake that it set out with.
fn choose_snake(
    menu: &mut Menu,
    current: &Breed,
    is_saved: bool,
    progress: &Progress,
) -> Option<&'static Breed> {
    let words = menu.brush.words;
    let mut caption = words.about_breed(current);
    let mut chosen = None;
    menu.columns(
        catalogue().breeds.len(),
        (SNAKE_HEIGHT * menu.squeeze).round(),
    );
    for breed in catalogue().breeds {
        let is_open = progress.meets_unlock(&breed.name, breed.unlock.as_ref());
        let is_on = breed.name == current.name;
        let about = if !is_open {
            words.how_to_open(breed.unlock.as_ref(), progress)
        } else if is_saved && !is_on {
            words.get("snake-after-this-run")
        } else {
            words.about_breed(breed)
        };
        let row = menu.row(0.0, Sense::CLICK);
        let can_choose = is_open && !is_saved;
        row.describe(WidgetType::Button, &words.breed(breed), &about, can_choose);
        row.set_on(is_on);
        paint_snake(&menu.brush.silent(), &row, breed, is_open, is_on);
        if row.is_focused {
            caption = about;
        }
        if menu.choose_if(row.is_chosen() && can_choose) {
            chosen = Some(breed);
        }
    }
    let strip = menu.strip(CAPTION_HEIGHT * menu.squeeze);
    let brush = menu.brush.silent();
    let size = brush.size_to_fit(&caption, 16.0, strip.size());
    let lines = brush.text(caption).size(size).bold();
    lines.wrapped_centred(strip.width()).around(strip.center());
    chosen
}

fn paint_snake(brush: &Brush, row: &Row, breed: &Breed, is_open: bool, is_on: bool) {
    let colours = brush.button_colours(row.is_focused && is_open);
    let mut face = row.rect;
    if is_open {
        face = brush.button_slab(row, colours.fill);
    } else {
        brush.plate(face, brush.look.button);
    }
    let room = face.shrink(4.0);
    let size = (row.rect.height() * 0.14).clamp(12.0, 16.0).round();
    let top = brush.caption(room, &brush.words.breed(breed), size, colours.ink);
    let picture = room.with_max_y(top);
    let place = square(picture.center(), picture.size().min_elem().floor());
    let faded = brush.faded(if is_open { 1.0 } else { LOCKED_OPACITY });
    faded.picture(place, &format!("camp/snake-{}", breed.name), 0.0);
    let corner = square(face.right_top() + vec2(-18.0, 18.0), 24.0);
    if is_on {
        brush.outline(face, 4.0, brush.look.chart());
        brush.picture(corner, "icons/tick", 0.0);
    } else if !is_open {
        brush.picture(corner, "icons/lock", 0.0);
    }
}

fn foot(menu: &mut Menu, commands: &mut Commands, progress: &Progress) {
    menu.page_foot(&[Menu::SMALL, 1.4 * Menu::SMALL]);
    if menu.back() {
        commands.trigger(GoBack);
    }
    let open = catalogue()
        .charms
        .iter()
        .filter(|it| progress.meets_unlock(&it.name, it.unlock.as_ref()));
    let count = format!("{} / {}", open.count(), catalogue().charms.len());
    let label = Label::with_picture("charms/family-coil".into(), menu.brush.words.get("charms"));
    if menu.button(Button::new(label).aside(count)) {
        commands.trigger(OpenPage(Page::Charms));
    }
}
