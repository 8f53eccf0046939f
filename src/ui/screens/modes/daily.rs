//! The daily challenge's card, beside a calendar of medals.

use jiff::{ToSpan, ZonedDateTime, civil::Date};

use crate::{
    flow::{DailyTargets, Targets, Today},
    player::{friends::Contest, progress::Medal},
    ui::{names::medal_icon, prelude::*, screens::friends::FriendTables, widgets::split},
};

const TILE_SHAPE: egui::Vec2 = vec2(1.5, 1.0);
/// The picture of a day that is still to come is this faint.
const COMING_OPACITY: f32 = 0.45;

pub(super) fn plugin(app: &mut App) {
    add_panel(app, Panel::Page(Page::Daily), (follow_day, show).chain());
}

#[derive(Resource)]
struct DailyCard {
    day: Date,
    /// The first day of the month that the calendar shows.
    month: Date,
}

/// Moves on to the next challenge, since the page may be open at midnight.
fn follow_day(mut commands: Commands, card: Option<Res<DailyCard>>, today: Res<Today>) {
    let day = today.date;
    if card.is_none_or(|card| card.day != day) {
        let month = day.first_of_month();
        commands.insert_resource(DailyCard { day, month });
    }
}

fn show(
    mut overlay: Overlay,
    mut commands: Commands,
    mut card: ResMut<DailyCard>,
    progress: Res<Progress>,
    scores: Res<Scores>,
    targets: Res<DailyTargets>,
    saved_runs: Res<SavedRuns>,
    tables: FriendTables,
) {
    let game = GameChoice::daily(card.day);
    let saved = saved_runs.of(&game.rules, game.daily);
    overlay.panel(|menu| {
        let words = menu.brush.words;
        menu.heading(words.game(&game));
        let halves = split(
            menu.strip(menu.room() - menu.height_of(1) - 4.0),
            &[1.15, 1.0],
            24.0,
        );
        menu.within(halves[0], |menu| {
            describe(menu, &game.rules, card.day, targets.of(card.day), &scores);
            menu.space(menu.room() - menu.gold_height() - 14.0);
            let label = if scores.days.contains_key(&card.day) {
                "play-again"
            } else {
                "play"
            };
            if menu.gold_play(label, String::new(), saved) {
                commands.trigger(PlayOrContinue(game.clone()));
            }
        });
        menu.within(halves[1], |menu| {
            calendar(menu, &mut card, &progress, &scores)
        });
        menu.space(4.0);
        foot(menu, &mut commands, &game, &tables);
    });
}

/// The friends who have played today are between Back and Paste.
fn foot(menu: &mut Menu, commands: &mut Commands, game: &GameChoice, tables: &FriendTables) {
    let contest = Contest {
        rules: &game.rules,
        daily: game.daily,
    };
    let Some(friends) = tables.strip(contest) else {
        return menu.foot_with_paste(commands);
    };
    let width = friends.full_width().min(menu.ui.max_rect().width() * 0.6);
    menu.page_foot(&[Menu::SMALL, width, Menu::SMALL]);
    if menu.back() {
        commands.trigger(GoBack);
    }
    friends.button(menu, commands);
    menu.paste_button(commands);
}

fn describe(menu: &mut Menu, rules: &Rules, day: Date, targets: Option<Targets>, scores: &Scores) {
    let words = menu.brush.words;
    let look = menu.brush.look;
    twist_pictures(menu, rules);
    let about = menu.strip((96.0 * menu.squeeze).max(68.0));
    let size = if menu.squeeze < 0.8 { 13.0 } else { 16.0 };
    let twists = words.about_twists(&rules.twists);
    menu.brush.text(twists).size(size).within(about);
    medal_targets(menu, targets, scores.best_of_day(day));
    menu.centred(best_of_day(day, scores, words), 20.0, look.record);
    menu.centred(time_until_next(words), 15.0, look.muted);
}

/// The pictures get the room that the words leave, if that is enough.
fn twist_pictures(menu: &mut Menu, rules: &Rules) {
    let spare = menu.room() - 310.0 * menu.squeeze - 30.0;
    if spare > 50.0 {
        let places = menu.places(&vec![1.0; rules.twists.len()], spare.min(220.0) - 10.0);
        for (twist, place) in rules.twists.iter().zip(places) {
            let picture = egui::Rect::from_center_size(
                place.center(),
                TILE_SHAPE * (place.size() / TILE_SHAPE).min_elem(),
            );
            menu.brush.picture(
                picture,
                &format!("tiles/twist-{}", twist.name()),
                menu.brush.radius(picture),
            );
            menu.brush.outline(picture, 2.0, menu.brush.look.text);
            let name = menu.brush.words.variant("twist", twist);
            let name = menu.brush.headline(name, 26.0 * menu.squeeze);
            name.fit(picture.width()).at(
                picture.center_bottom() - vec2(0.0, 18.0),
                Align2::CENTER_CENTER,
            );
        }
    }
}

/// A plate for each medal, which is ringed once the day's `best` has earned it.
fn medal_targets(menu: &mut Menu, targets: Option<Targets>, best: Option<u64>) {
    let words = menu.brush.words;
    let look = menu.brush.look;
    let tint = if menu.brush.theme.is_plain() {
        0.0
    } else {
        0.35
    };
    let places = menu.places(&[1.0; 3], 66.0 * menu.squeeze);
    for (index, place) in places.into_iter().enumerate() {
        let medal = Targets::RANKS[index].0;
        let brush = &menu.brush;
        brush.slab(place, look.panel.mix(brush.theme.shine(), tint));
        let icon = brush.icon(
            place.left_center() + vec2(2.0, -2.0),
            (place.height() * 0.95).min(place.width() * 0.45),
            &medal_icon(medal),
        );
        let Some((_, target)) = targets.map(|it| it.0[index]) else {
            continue;
        };
        if best >= Some(target) {
            brush.outline(place, 3.0, look.chart());
        }
        let figure = brush
            .text(target.to_string())
            .size(24.0)
            .bold()
            .fit(place.right() - icon.right() - 12.0);
        figure.at(icon.right_center() + vec2(4.0, 0.0), Align2::LEFT_CENTER);
        menu.describe_picture(
            place,
            &format!("{} {target}", words.variant("medal", medal)),
        );
    }
}

fn best_of_day(day: Date, scores: &Scores, words: &Words) -> String {
    let Some(best) = scores.best_of_day(day) else {
        return words.get("not-played");
    };
    let best_without_assists = scores.days.get(&day).copied();
    words.marking_assists(
        words.with("best-today", [("score", best.into())]),
        Some(best) > best_without_assists,
    )
}

fn time_until_next(words: &Words) -> String {
    let now = ZonedDateTime::now();
    let midnight = now.tomorrow().and_then(|it| it.start_of_day());
    let minutes = midnight.map_or(0, |it| now.duration_until(&it).as_mins() + 1);
    words.with(
        "next-daily",
        [
            ("hours", (minutes / 60).into()),
            ("minutes", (minutes % 60).into()),
        ],
    )
}

fn calendar(menu: &mut Menu, card: &mut DailyCard, progress: &Progress, scores: &Scores) {
    let words = menu.brush.words;
    let name = words.with(
        "month",
        [
            ("year", card.month.year().to_string().into()),
            ("month", card.month.month().into()),
        ],
    );
    let nudge = menu.stepper(menu.label("calendar", "calendar"), name);
    card.month = card
        .month
        .saturating_add(nudge.months())
        .min(card.day.first_of_month());
    for (weekday, place) in (1..).zip(menu.places(&[1.0; 7], 12.0)) {
        let name = menu
            .faint(words.with("weekday", [("day", weekday.into())]))
            .size(13.0);
        name.at(place.center(), Align2::CENTER_CENTER);
    }
    let grid = menu.strip((menu.room() - 30.0).min(menu.ui.max_rect().width()));
    let first = card.month.weekday().to_monday_zero_offset();
    let weeks = (f32::from(first + card.month.days_in_month()) / 7.0).ceil();
    let size = grid.size() / vec2(7.0, weeks);
    for (place, day) in (first..).zip(
        card.month
            .series(1.day())
            .take(card.month.days_in_month() as usize),
    ) {
        let corner = grid.min + size * vec2((place % 7).into(), (place / 7).into());
        let cell = egui::Rect::from_min_size(corner, size).shrink(2.0);
        paint_day(
            menu,
            cell,
            day,
            card.day,
            progress.medals.get(&day).copied(),
        );
    }
    let streak = scores.streak(card.day);
    if streak > 0 {
        menu.centred(
            words.with("streak", [("days", streak.into())]),
            16.0,
            menu.brush.look.record,
        );
    }
}

/// A day shows its twist, under its number and its medal.
fn paint_day(menu: &Menu, cell: egui::Rect, day: Date, today: Date, medal: Option<Medal>) {
    let brush = &menu.brush;
    let (fill, ink) = if day == today {
        (brush.look.accent, brush.look.on_accent)
    } else {
        (brush.look.panel, brush.look.text)
    };
    brush.plate(cell, fill);
    let (top, below) = cell.split_top_bottom_at_y(cell.top() + (cell.height() * 0.32).max(14.0));
    if !brush.theme.is_plain()
        && let Some(twist) = GameChoice::daily(day).rules.twists.last()
    {
        let opacity = if day > today { COMING_OPACITY } else { 1.0 };
        let picture = below.shrink(3.0);
        let tile = format!("tiles/twist-{}", twist.name());
        brush
            .faded(opacity)
            .picture(picture, &tile, brush.radius(picture) * 0.6);
    }
    if day == today {
        brush.outline(cell, 3.0, brush.look.chart());
    }
    let number = brush
        .text(day.day().to_string())
        .size((top.height() * 0.7).max(11.0));
    number
        .bold()
        .colour(ink)
        .at(top.center() + vec2(0.0, 2.0), Align2::CENTER_CENTER);
    let Some(medal) = medal else {
        return;
    };
    let side = (below.size().min_elem() * 0.9).floor();
    let left = cell.right_bottom() - vec2(side + 1.0, side / 2.0 + 2.0);
    brush.icon(left, side, &medal_icon(medal));
    let spoken = format!(
        "{} {}",
        brush.words.day(day),
        brush.words.variant("medal", medal)
    );
    menu.describe_picture(cell, &spoken);
}
