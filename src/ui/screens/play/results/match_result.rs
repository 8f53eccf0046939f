//! The standings after a round of any match, and a whole screen once it has a champion.

use std::cmp::Reverse;

use bevy::ecs::system::SystemParam;
use bevy_egui::egui::Rect;

use super::{
    Announcement,
    ceremony::{Ceremony, Proceedings},
    choices::small_buttons,
    side_card::{CrashSite, FreeSide, SLIDE_IN, write_headline},
    team_result,
};
use crate::{
    audio::Soundtrack,
    flow::{Exit, Match, MatchKind, SeatLook, Session, StartRound, WatchLastRun},
    game::Run,
    graphics::Layout,
    moment::{Beat, Moment},
    standings::{MatchLength, RoundResult, Side},
    ui::{
        prelude::*,
        screens::{
            play::standings::{Snakes, list_standings},
            staging::{Celebration, Occasion},
        },
        show::{Show, Showing},
    },
};

const WINNER: Beat = SLIDE_IN.then(0.4).eased(EaseFunction::BackOut);
/// The height that a seat's line has if there is room.
const LINE_HEIGHT: f32 = 68.0;
/// A team has its bosses in place of the standings.
const BOSSES_HEIGHT: f32 = 100.0;
const LEAST_PORTRAIT: f32 = 110.0;
const LARGEST_PORTRAIT: f32 = 260.0;
const PADDING: f32 = 16.0;
/// A round's card is shrunk in less room than this.
const ROOMY_HEIGHT: f32 = 560.0;
const HEADING_HEIGHT: f32 = 76.0;
const GOLD_HEIGHT: f32 = 84.0;
const SMALL_BUTTONS_HEIGHT: f32 = 56.0;
/// The room for the standings beside a champion.
const STANDINGS_TOP: f32 = 176.0;
const STANDINGS: egui::Vec2 = vec2(500.0, 340.0);
/// The podium stays this long, unless it is skipped, and then the awards follow.
const PODIUM_SECONDS: f32 = 5.0;
/// A rival who has won calls once the fanfare has been heard.
const CALL_AT: f32 = SLIDE_IN.end() + 0.9;

pub(super) fn begin(mut commands: Commands, current: Res<Match>) {
    let (choices_at, mut length, sound) = match current.champion() {
        Some(_) => (Celebration::CARD.start(), PODIUM_SECONDS, "reward"),
        None => (SLIDE_IN.end(), WINNER.end(), "star-1"),
    };
    let mut sounds = Soundtrack::default();
    if let Some(side) = current.round_winner() {
        sounds.0.push((SLIDE_IN.end(), Sound::Fanfare(sound)));
        // A team that has a person in it is cheered for by the fanfare alone.
        let rivals = current
            .seats_of(side)
            .map(|it| SeatLook::of(it).character());
        if let Some([rival, ..]) = rivals.collect::<Option<Vec<_>>>().as_deref() {
            sounds.0.push((CALL_AT, Sound::Party(rival.id())));
            length = length.max(CALL_AT);
        }
    }
    commands.insert_resource(Proceedings::BeforeAwards);
    let moment = Moment::lasting(length);
    commands.spawn((Announcement, Show { choices_at }, moment, sounds));
}

#[derive(SystemParam)]
pub(super) struct MatchResult<'w, 's> {
    commands: Commands<'w, 's>,
    current: Res<'w, Match>,
    session: Res<'w, Session>,
    snakes: Snakes<'w, 's>,
    run: Res<'w, Run>,
    announcement: Showing<'w, 's, Announcement>,
    ceremony: Ceremony<'w, 's>,
}

pub(super) fn show(mut overlay: Overlay, mut result: MatchResult, site: CrashSite) {
    let layout = *overlay.layout;
    overlay.panel(|menu| match result.current.champion() {
        _ if result.ceremony.is_open(&result.current) => result.give_awards(menu, &layout),
        Some(side) => result.honour_champion(menu, &layout, side),
        None => result.show_round(menu, site.free_side(&layout)),
    });
}

impl MatchResult<'_, '_> {
    fn give_awards(&mut self, menu: &mut Menu, layout: &Layout) {
        let line = self.headline(menu.brush.words);
        let choices = self.ceremony.show(menu, layout, &self.current, &line);
        choices.pop_in(menu, |menu, gold, line| self.buttons(menu, gold, line));
    }

    fn honour_champion(&mut self, menu: &mut Menu, layout: &Layout, side: Side) {
        let scene = Celebration::new(layout);
        let moment = self.announcement.moment();
        if moment.seconds().is_none() {
            return;
        }
        scene.paint_scene(&menu.brush, Occasion::Victory, &moment);
        scene.paint_victors(&menu.brush, &self.looks_of(side), &moment);
        scene.pop_in(menu, &moment, |menu| {
            let brush = menu.brush.clone();
            let headline = self.headline(brush.words);
            scene.write_headline(&brush, [&headline, &self.place(brush.words)], &moment);
            let room = scene.band(STANDINGS_TOP, STANDINGS);
            let height = (self.list_height() + 2.0 * PADDING).min(room.height());
            let plate = Rect::from_center_size(room.center(), vec2(room.width(), height));
            menu.brush.slab(plate, menu.brush.look.panel);
            self.list(menu, plate.shrink(PADDING * scene.unit));
            let [gold, line] = scene.buttons();
            if self.ceremony.is_due(&self.current) {
                self.ceremony.offer(menu, gold, &self.current, &moment);
            } else {
                self.buttons(menu, gold, line);
            }
        });
    }

    fn show_round(&mut self, menu: &mut Menu, side: FreeSide) {
        let moment = self.announcement.moment();
        let words = menu.brush.words;
        let scale = (side.room.height() / ROOMY_HEIGHT).min(1.0);
        let heading = HEADING_HEIGHT * scale;
        let gold = GOLD_HEIGHT * scale;
        let small = SMALL_BUTTONS_HEIGHT * scale;
        let around_list = heading + gold + small + 2.0 * PADDING;
        let card_height = (around_list + self.list_height()).min(side.room.height());
        let spare = (side.room.height() - card_height).min(LARGEST_PORTRAIT);
        let winner = self.current.round_winner();
        let has_portrait = winner.is_some() && spare >= LEAST_PORTRAIT;
        let above = if has_portrait { spare } else { 0.0 };
        let whole = side.place(card_height + above, 1.0);
        let card = whole.with_min_y(whole.top() + above);
        side.slide_in(menu, &moment, |menu| {
            let brush = menu.brush.clone();
            brush.slab(card, brush.look.panel);
            let inside = card.shrink(PADDING);
            if let Some(winner) = winner
                && has_portrait
            {
                let area = whole.with_max_y(inside.top());
                let springing = brush.popping(&moment, WINNER, area.center_bottom());
                springing.cheering_group(area, &self.looks_of(winner));
            }
            let (top, rest) = inside.split_top_bottom_at_y(inside.top() + heading);
            let (first, second) = top.split_top_bottom_at_fraction(0.68);
            write_headline(&brush, first, &self.headline(words), brush.theme.shine());
            let place = brush.text(self.place(words)).size(16.0 * scale);
            place
                .colour(brush.look.muted)
                .at(second.center(), Align2::CENTER_CENTER);
            let (list, buttons) = rest.split_top_bottom_at_y(rest.bottom() - gold - small);
            self.list(menu, list);
            let (gold, small) = buttons.split_top_bottom_at_y(buttons.top() + gold);
            self.buttons(menu, gold.shrink2(vec2(0.0, 11.0 * scale)), small);
        });
    }

    fn looks_of(&self, side: Side) -> Vec<SeatLook> {
        self.current.seats_of(side).map(SeatLook::of).collect()
    }

    fn headline(&self, words: &Words) -> String {
        team_result::headline(&self.current, &self.run, words)
            .unwrap_or_else(|| headline(&self.current, words))
    }

    fn place(&self, words: &Words) -> String {
        team_result::worlds_won(&self.current, words)
            .unwrap_or_else(|| words.place_in_match(&self.current, self.run.steps))
    }

    fn is_team(&self) -> bool {
        self.current.game.rules.together().is_some()
    }

    /// More than four seats go into two columns.
    fn list_height(&self) -> f32 {
        match self.current.seats.len() {
            _ if self.is_team() => BOSSES_HEIGHT,
            seats @ ..=4 => LINE_HEIGHT * seats as f32,
            seats => LINE_HEIGHT * seats.div_ceil(2) as f32,
        }
    }

    fn list(&self, menu: &mut Menu, area: Rect) {
        if self.is_team() {
            return team_result::show_bosses(&menu.brush, area, &self.current);
        }
        let mut ranking = self.current.ranking();
        if self.current.game.rules.fruit_race().is_some() {
            // A round's list goes by its fruit. The match's goes by wins first.
            let is_over = self.current.champion().is_some();
            ranking.sort_by_key(|seat| {
                let wins = is_over.then(|| self.current.wins_of(&self.current.seats[seat.0]));
                let snake = self.snakes.iter().find(|it| it.seat == seat);
                Reverse((wins, snake.map(|it| it.score.points)))
            });
        }
        menu.within(area, |menu| {
            list_standings(menu, area.height(), &self.current, &self.snakes, &ranking);
        });
    }

    fn buttons(&mut self, menu: &mut Menu, gold: Rect, line: Rect) {
        if self.current.has_next_round() {
            menu.put_next_rows(vec![gold], true);
            if next_round_button(menu, &self.current) {
                self.commands.trigger(StartRound);
            }
        }
        let exit = match self.session.policy().exit {
            Exit::Desktop => "quit",
            _ => "party",
        };
        let mut small = vec![("film", "replay"), ("door", exit)];
        if let Some(switch) = self.ceremony.switch_label(&self.current) {
            small.insert(0, switch);
        }
        small_buttons(menu, line, &small);
        self.ceremony.switch_button(menu, &self.current);
        if menu.button(menu.label("film", "replay")) {
            self.commands.trigger(WatchLastRun);
        }
        let leaves = menu.button(menu.label("door", exit));
        if leaves || menu.pressed(Action::No) || menu.pressed(Action::Back) {
            // A team that goes home beaten gets its awards on the way out.
            if self.ceremony.is_due(&self.current) {
                self.ceremony.open(&self.current);
            } else {
                self.commands.trigger(GoBack);
            }
        }
    }
}

/// Battlesnake calls a round a game.
fn headline(current: &Match, words: &Words) -> String {
    let is_series = matches!(current.length, MatchLength::Rounds(_));
    match current.result() {
        Some(RoundResult::Won(side)) => {
            let id = if current.champion().is_some() {
                "wins-the-match"
            } else if is_series {
                "wins-the-game"
            } else {
                "wins-the-round"
            };
            words.named(id, name_of(side, current, words))
        }
        Some(RoundResult::Drawn) => words.get("round-drawn"),
        Some(RoundResult::Lost) => words.get("game-over"),
        Some(RoundResult::Abandoned) | None if is_series => words.get("game-abandoned"),
        Some(RoundResult::Abandoned) | None => words.get("round-abandoned"),
    }
}

/// Where two teams play, the first is the Sun and the second the Moon.
fn name_of(side: Side, current: &Match, words: &Words) -> String {
    let names = Vec::from_iter(current.seats_of(side).map(|seat| seat.name.as_str()));
    match side {
        _ if names.len() == 1 || names.len() == current.seats.len() => names.join(", "),
        Side(0) => words.get("winning-team-sun"),
        Side(_) => words.get("winning-team-moon"),
    }
}

/// Returns whether the button was chosen. On a machine that cannot start a round, it says why.
fn next_round_button(menu: &mut Menu, current: &Match) -> bool {
    let reason_to_wait = match current.kind {
        MatchKind::Local | MatchKind::Bots | MatchKind::Hosted => None,
        MatchKind::Joined => Some("waiting-for-host"),
        MatchKind::Disconnected => Some("party-is-over"),
    };
    if let Some(id) = reason_to_wait {
        menu.button(Button::new(menu.label("clock", id)).disabled_if(true));
        return false;
    }
    let id = match current.length {
        MatchLength::Rounds(_) => "next-game",
        MatchLength::FirstTo(_) if current.champion().is_some() => "rematch",
        MatchLength::FirstTo(_) => "next-round",
    };
    let label = menu
        .brush
        .words
        .get(team_result::way_on(current).unwrap_or(id));
    menu.gold_button(label, String::new(), menu.row_height) || menu.pressed(Action::Yes)
}
