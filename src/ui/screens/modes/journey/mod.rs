//! The Journey's map: four drawn worlds with a stop for each level, and a card for the one that is chosen.

mod arrival;
mod atlas;
mod boss;
mod card;
mod conquest;
mod header;
mod input;
mod land;
mod layers;
mod standing;
mod stops;
mod trip;
mod view;
mod ways;

use bevy_egui::egui::Pos2;

#[cfg(feature = "dev_tools")]
pub(crate) use self::arrival::reload_map;
use self::{
    atlas::Atlas, card::LevelCard, header::Header, input::Request, layers::Layers,
    standing::MapStanding, trip::Trip, view::View,
};
use crate::{
    flow::ContinueRun,
    levels::journey_levels,
    player::friends::Contest,
    ui::{prelude::*, screens::friends::FriendTables},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((arrival::plugin, conquest::plugin, land::plugin));
    add_panel(app, Panel::Page(Page::Journey), show);
}

/// The state of the map while it is open. A stop is its level's index in the Journey.
#[derive(Resource)]
struct Visit {
    chosen: usize,
    /// The stop that the snake is at or bound for. It does not follow the choice onto a locked one.
    snake: usize,
    /// The place in the middle of the view, once the map has been drawn.
    middle: Option<Pos2>,
    /// The mouse has moved the map, which stays there until a stop is chosen.
    is_roaming: bool,
    /// Whether the last click was on a stop.
    has_clicked_stop: bool,
    /// The seconds for which decoration has been moving.
    clock: f32,
}

impl Visit {
    fn at(stop: usize) -> Self {
        Self {
            chosen: stop,
            snake: stop,
            middle: None,
            is_roaming: false,
            has_clicked_stop: false,
            clock: 0.0,
        }
    }

    fn choose(&mut self, stop: usize) {
        self.chosen = stop;
        self.is_roaming = false;
    }
}

fn show(
    mut overlay: Overlay,
    mut commands: Commands,
    mut visit: ResMut<Visit>,
    mut layers: Layers,
    atlas: Res<Atlas>,
    standing: MapStanding,
    tables: FriendTables,
) {
    overlay.panel(|menu| {
        let header = Header::new(menu, &standing.progress);
        let card_area = LevelCard::place(menu);
        let middle = visit.middle.unwrap_or_default();
        let mut view = View::new(menu, header.line, card_area, middle);
        view.covers.extend(header.covers());

        // The map is one widget, whose value is the level.
        let before = visit.chosen;
        let row = menu.widget_with_four_ways(view.window, Sense::CLICK);
        let request = visit.steer(menu, &row, &view, &atlas, &standing);
        let stop = visit.chosen;
        input::describe(&row, &menu.brush, stop, &atlas, &standing);
        let card = LevelCard {
            stop,
            standing: &standing,
        };
        view.covers.extend(card.tab_room(card_area));
        let friends = tables.strip(Contest {
            rules: &journey_levels()[stop].rules,
            daily: None,
        });
        let friends = friends.map(|it| (card.friends_room(card_area, it.full_width()), it));
        view.covers.extend(friends.as_ref().map(|&(room, _)| room));

        layers.pan(&mut visit, input::shove(menu, &view), &mut view);
        layers.paint(&menu.brush, &mut visit, &view, &standing, row.is_focused);
        header.paint(menu, &standing.progress);
        let play_button = menu.next_widget();
        let plays = card.show(menu, card_area) || request == Some(Request::Play);
        let goes_back = menu.back();
        if let Some((room, friends)) = friends {
            menu.put_next_rows(vec![room], true);
            friends.button(menu, &mut commands);
        }
        let worlds = menu.next_widget();
        if let Some(world) = header.choose_world(menu, journey_levels()[stop].world, &standing) {
            visit.choose(standing.way_into(world));
        }
        match request {
            Some(Request::FocusAbove) => menu.focus_on(worlds),
            Some(Request::FocusBelow) => menu.focus_on(play_button),
            Some(Request::Play) | None => {}
        }

        let has_left = request.is_some_and(|it| it != Request::Play);
        menu.sound_if(has_left || visit.chosen != before, Sound::MenuMove);
        if visit.chosen != visit.snake && standing.is_open(visit.chosen) {
            Trip::hop(&mut commands, visit.snake, visit.chosen);
            visit.snake = visit.chosen;
        }
        if goes_back {
            commands.trigger(GoBack);
        } else if menu.sound_if(plays && standing.is_open(stop), Sound::MenuChoose) {
            play(&mut commands, stop, &standing);
        }
    });
}

fn play(commands: &mut Commands, stop: usize, standing: &MapStanding) {
    if let Some(saved) = standing.saved_run(stop) {
        commands.trigger(ContinueRun(saved.id()));
        return;
    }
    let game = GameChoice::journey(stop);
    commands.trigger(StartGame::new(game, SessionKind::Solo));
}
