//! The wardrobe. The player's snake stands beside it, and tries on whatever has the focus.

use super::fitting_room;
use crate::{
    player::progress::{Reward, Unlock},
    ui::{prelude::*, widgets::Brush},
};

const NARROWEST_BUTTON: f32 = 104.0;
const BUTTON_HEIGHT: f32 = 126.0;
const FOOT_HEIGHT: f32 = 76.0;
const LOCKED_OPACITY: f32 = 0.62;

pub(super) fn plugin(app: &mut App) {
    add_panel(app, Panel::Page(Page::Wardrobe), show);
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    Skins,
    Hats,
    Fruits,
}

impl Tab {
    fn of(reward: Reward) -> Self {
        match reward {
            Reward::Skin(_) => Self::Skins,
            Reward::Hat(_) => Self::Hats,
            Reward::Fruit(_) => Self::Fruits,
        }
    }
}

fn show(
    mut overlay: Overlay,
    mut commands: Commands,
    mut settings: ResMut<Settings>,
    progress: Res<Progress>,
    mut tab: Local<Tab>,
) {
    let free_room = fitting_room::free_room(&overlay.layout);
    overlay.panel(|menu| {
        let words = menu.brush.words;
        menu.heading(words.get("wardrobe"));
        let tabs = [
            (Tab::Skins, menu.label("palette", "skins")),
            (Tab::Hats, menu.label("crown", "hats")),
            (
                Tab::Fruits,
                Label::with_picture(menu.brush.theme.food_picture(), words.get("fruits")),
            ),
        ];
        menu.tabs(&tabs, &mut tab);
        let mut tried = None;
        menu.list(menu.height_of(1) + FOOT_HEIGHT, |menu| {
            let columns = (menu.ui.max_rect().width() / NARROWEST_BUTTON) as usize;
            for (index, reward) in Reward::all().filter(|&it| Tab::of(it) == *tab).enumerate() {
                if index % columns == 0 {
                    menu.columns(columns, BUTTON_HEIGHT * menu.squeeze);
                }
                if menu.focus_is_next() {
                    tried = Some(reward);
                }
                if reward_button(menu, reward, &progress) {
                    settings.outfit = settings.outfit.with(reward);
                }
            }
        });
        match tried.filter(|&reward| !progress.has_unlocked(reward)) {
            Some(locked) => how_to_earn(menu, locked, &progress),
            None => menu.tip(words.get("about-wardrobe"), FOOT_HEIGHT),
        }
        if menu.back() {
            commands.trigger(GoBack);
        }
        fitting_room::paint(&menu.brush.silent(), free_room, tried);
    });
}

fn how_to_earn(menu: &mut Menu, reward: Reward, progress: &Progress) {
    let area = menu.strip(FOOT_HEIGHT).shrink2(vec2(0.0, 4.0));
    let brush = &menu.brush;
    let words = brush.words;
    brush.tray(area, false);
    let counts = Some(progress.towards(reward));
    let inside = area.shrink2(vec2(10.0, 6.0));
    let place = brush.goal_card(inside, words.get("locked"), words.unlock(reward), counts);
    let picture = match reward.unlock() {
        Unlock::Earn(achievement) => format!("achievements/{}", achievement.name()),
        Unlock::Stars(_) | Unlock::Free => "icons/star".into(),
    };
    brush.picture(place, &picture, 0.0);
}

fn reward_button(menu: &mut Menu, reward: Reward, progress: &Progress) -> bool {
    let words = menu.brush.words;
    let outfit = menu.brush.theme.outfit;
    let is_worn = outfit.with(reward) == outfit;
    let is_locked = !progress.has_unlocked(reward);
    let state = if is_worn {
        words.get("worn")
    } else if is_locked {
        words.get("locked")
    } else {
        String::new()
    };
    let button = Button::new(words.reward(reward)).aside(state);
    let (row, [ink, _]) = menu.blank_button(&button.disabled_if(is_locked));
    let brush = menu.brush.silent();
    let inside = row.rect.shrink(6.0);
    let name_top = brush.caption(inside, &words.reward(reward), 14.0, ink);
    let picture = inside.with_max_y(name_top);
    if is_locked {
        row.explain(&words.unlock(reward));
        brush.faded(LOCKED_OPACITY).reward(picture, reward);
        corner_icon(&brush, inside, "lock");
    } else {
        brush.reward(picture, reward);
    }
    if is_worn {
        corner_icon(&brush, inside, "tick");
    }
    menu.choose_if(row.is_chosen() && !is_locked)
}

fn corner_icon(brush: &Brush, area: egui::Rect, icon: &str) {
    const SIDE: f32 = 26.0;
    brush.icon(area.right_top() + vec2(-SIDE, SIDE / 2.0), SIDE, icon);
}
