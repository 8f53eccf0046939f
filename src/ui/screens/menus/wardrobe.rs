//! The wardrobe and the achievements. The demo beside it wears what is chosen.

use crate::{
    player::progress::{Achievement, Reward, Unlock},
    ui::prelude::*,
};

const COLUMNS: usize = 4;
const NOTE_HEIGHT: f32 = 44.0;
const LOCKED_OPACITY: f32 = 0.45;

pub(super) fn plugin(app: &mut App) {
    add_panel(app, Panel::Page(Page::Wardrobe), show);
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Tab {
    #[default]
    Skins,
    Hats,
    Fruits,
    Achievements,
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
    overlay.panel(|menu| {
        let words = menu.brush.words;
        menu.heading(words.get("wardrobe"));
        let tabs = [
            (Tab::Skins, "skins"),
            (Tab::Hats, "hats"),
            (Tab::Fruits, "fruits"),
            (Tab::Achievements, "achievements"),
        ];
        menu.tabs(&tabs.map(|(tab, id)| (tab, words.get(id).into())), &mut tab);
        let earned = Achievement::VARIANTS
            .iter()
            .filter(|&&it| progress.has_earned(it))
            .count();
        let mut note = match *tab {
            Tab::Achievements => words.with(
                "achievement-count",
                [
                    ("count", earned.into()),
                    ("all", Achievement::VARIANTS.len().into()),
                ],
            ),
            _ => words.get("about-wardrobe"),
        };
        menu.list(menu.height_of(1) + NOTE_HEIGHT, |menu| {
            for (index, reward) in Reward::all().filter(|&it| Tab::of(it) == *tab).enumerate() {
                if index % COLUMNS == 0 {
                    menu.columns(COLUMNS, 102.0);
                }
                if menu.focus_is_next() && !progress.has_unlocked(reward) {
                    let [has, needs] = progress.towards(reward);
                    note = format!("{}  {has} / {needs}", words.unlock(reward));
                }
                if reward_button(menu, reward, &progress) {
                    settings.outfit = settings.outfit.with(reward);
                }
            }
            if *tab == Tab::Achievements {
                for &achievement in Achievement::VARIANTS {
                    achievement_row(menu, achievement, &progress);
                }
            }
        });
        menu.note(note, NOTE_HEIGHT);
        if menu.back() {
            commands.trigger(GoBack);
        }
    });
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
    let (row, [ink, _]) = menu.blank_button(
        &Button::new(words.reward(reward))
            .aside(state)
            .disabled_if(is_locked),
    );
    let brush = menu.brush.silent();
    let inside = row.rect.shrink(9.0);
    let name = brush
        .text(words.reward(reward))
        .size(14.0)
        .bold()
        .colour(ink)
        .fit(inside.width());
    let name = name.at(inside.center_bottom(), Align2::CENTER_BOTTOM);
    let mut faded = brush.clone();
    if is_locked {
        faded.painter.multiply_opacity(LOCKED_OPACITY);
    }
    faded.reward(inside.with_max_y(name.top() - 2.0), reward);
    if is_worn {
        brush.outline(row.rect, 3.0, brush.look.chart());
    }
    if is_worn || is_locked {
        brush.icon(
            row.rect.right_top() + vec2(-30.0, 18.0),
            24.0,
            if is_worn { "tick" } else { "lock" },
        );
    }
    menu.sound_if(row.is_chosen() && !is_locked, Sound::MenuChoose)
}

/// The row does nothing, but takes the focus so that keys and gamepads can scroll the list.
fn achievement_row(menu: &mut Menu, achievement: Achievement, progress: &Progress) {
    let row = menu.row(74.0, Sense::hover());
    let [name, how] = menu.brush.words.achievement(achievement);
    let counts = [progress.best_count(achievement), achievement.target()];
    row.describe(
        egui::WidgetType::ProgressIndicator,
        &name,
        &format!("{} / {}", counts[0], counts[1]),
        true,
    );
    row.explain(&how);
    let reward = Reward::all().find(|it| it.unlock() == Unlock::Earn(achievement));
    let mut brush = menu.brush.silent();
    let mut inside = row.rect.shrink(9.0);
    brush.plate(row.rect, brush.look.panel);
    if let Some(reward) = reward {
        brush.reward(inside.with_min_x(inside.right() - 50.0), reward);
    }
    inside.max.x -= 58.0;
    let picture = brush.goal_card(inside, name, how, Some(counts));
    if !progress.has_earned(achievement) {
        brush.painter.multiply_opacity(LOCKED_OPACITY);
    }
    brush.picture(
        picture,
        &format!("achievements/{}", achievement.name()),
        0.0,
    );
}
