//! The title: one scene, with the player's snake, one gold action and a tile for each way to play.

mod next_game;
mod places;
mod scenery;
mod snake;
mod tiles;

use bevy_egui::egui::LayerId;

use self::{
    next_game::{NextGame, PlayHistory},
    places::TitlePlaces,
    scenery::Scenery,
    snake::TitleSnake,
    tiles::title_tiles,
};
use crate::{
    activity::Activity,
    flow::{ScreenStack, drop_preview},
    game::Mode,
    ui::{prelude::*, rectangles::whole_window, widgets::split},
};

/// The buttons in the corner: each one's icon, message and page. The one with no page quits.
const CORNER: [(&str, &str, Option<Page>); 4] = [
    ("hanger", "wardrobe", Some(Page::Wardrobe)),
    ("cup", "scores", Some(Page::Scores)),
    ("cog", "settings", Some(Page::Settings)),
    ("door", "quit", None),
];

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((scenery::plugin, snake::plugin));
    app.add_systems(OnEnter(Panel::Title), drop_preview);
    add_panel(app, Panel::Title, (snake::blink, show).chain());
}

fn show(
    mut overlay: Overlay,
    mut commands: Commands,
    mut scenery: Option<ResMut<Scenery>>,
    mut snake: ResMut<TitleSnake>,
    mut activity: ResMut<Activity>,
    history: PlayHistory,
    settings: Res<Settings>,
    time: Res<Time>,
) {
    let places = TitlePlaces::in_window(whole_window(&overlay.layout));
    let next = history.next_game();
    overlay.panel(|menu| {
        // The scene stands still while the buttons slide in.
        let mut scene = menu.brush.silent();
        scene.painter = menu.ui.ctx().layer_painter(LayerId::background());
        if let Some(scenery) = &mut scenery
            && !scene.theme.is_plain()
        {
            scenery.paint(&scene, &places, &mut activity);
        }
        scene.picture(places.logo, "logo", 0.0);
        snake.paint(&scene, places.snake);

        let places = places.with_buttons_moved(menu.ui.max_rect().min.to_vec2());
        if gold_action(menu, places.gold, &next) {
            next.start(&mut commands);
        }
        let tiles = title_tiles(&history, menu.brush.words);
        if let Some(page) = menu.tiles_at(&tiles, &places.tiles) {
            open(page, &settings, &mut commands);
        }
        corner_buttons(menu, places.corner, &mut commands);

        if let Some(focus) = menu.focused_area() {
            let seconds = (!settings.reduced_motion).then(|| time.delta_secs());
            if snake.look_at(focus.center(), places.snake, seconds) {
                activity.keep_animating();
            }
        }
    });
}

fn gold_action(menu: &mut Menu, place: egui::Rect, next: &NextGame) -> bool {
    let (label, line) = next.label_and_line(menu.brush.words);
    menu.put_next_rows(vec![place], true);
    menu.gold_button(label, line, place.height())
}

/// Quick play opens with the focus on the mode that was chosen last.
fn open(page: Page, settings: &Settings, commands: &mut Commands) {
    commands.trigger(OpenPage(page));
    if page == Page::QuickPlay
        && let Some(tile) = Mode::all().position(|mode| mode == settings.mode)
    {
        commands.queue(move |world: &mut World| {
            *world.resource_mut::<ScreenStack>().focus() = tile;
        });
    }
}

fn corner_buttons(menu: &mut Menu, line: egui::Rect, commands: &mut Commands) {
    let gap = (line.width() - line.height() * CORNER.len() as f32) / (CORNER.len() - 1) as f32;
    let places = split(line, &[1.0; CORNER.len()], gap);
    menu.put_next_rows(places.clone(), true);
    for ((icon, id, page), place) in CORNER.into_iter().zip(places) {
        if menu.focus_is_next() {
            name_tag(menu, place, line.right(), id);
        }
        if menu.icon_button(menu.label(icon, id), false).is_none() {
            continue;
        }
        if let Some(page) = page {
            commands.trigger(OpenPage(page));
        } else {
            commands.write_message(AppExit::Success);
        }
    }
}

/// Writes the message `id` under a `button`, and no further right than `limit`.
fn name_tag(menu: &Menu, button: egui::Rect, limit: f32, id: &str) {
    let brush = menu.brush.silent();
    let name = brush.text(brush.words.get(id)).size(17.0).bold();
    let size = vec2(name.width() + 24.0, 30.0);
    let tag = Align2::CENTER_TOP.anchor_size(button.center_bottom() + vec2(0.0, 12.0), size);
    let tag = tag.translate(vec2((limit - tag.right()).min(0.0), 0.0));
    brush.plate(tag, brush.look.panel);
    name.at(tag.center(), Align2::CENTER_CENTER);
}
