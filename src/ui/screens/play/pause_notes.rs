//! What the pause menu says of a solo run: how it stands, the rules in force, and the keys.

use super::{
    feats::FeatStanding,
    gauges::Gauge,
    meters::{self, goal_picture},
    pops::HudPops,
    run_prompts::level_hint,
    run_status::RunStatus,
};
use crate::{
    game::{CardExpedition, Speed, Twist, card_expedition::Gift},
    theme::art,
    ui::{
        prelude::*,
        widgets::{Brush, KeyHint},
    },
};

const NAME_HEIGHT: f32 = 60.0;
const LOWEST_NAME_HEIGHT: f32 = 48.0;
/// The gauge takes at most this share of the line that it has with the name.
const GAUGE_SHARE: f32 = 0.55;
const PICTURE: f32 = 26.0;
const TILE: egui::Vec2 = vec2(30.0, 20.0);
/// The words of a note start this far from its left edge.
const INDENT: f32 = 36.0;
const NOTE_SIZE: f32 = 14.5;
const NOTE_GAP: f32 = 14.0;
const KEYS_GAP: f32 = 14.0;
/// Of more twists than this, there is room only for the names.
const MOST_TWISTS_EXPLAINED: usize = 4;

pub(super) struct RunNotes {
    name: String,
    /// The points or the moves, unless the run is for stars.
    gauge: Option<Gauge>,
    /// The most needed come first, since a small window has no room for all.
    notes: Vec<Note>,
    keys: Vec<KeyHint<'static>>,
}

struct Note {
    /// A file in `assets/art`.
    picture: String,
    picture_size: egui::Vec2,
    text: String,
}

impl Note {
    fn new(picture: String, text: String) -> Self {
        Self {
            picture,
            picture_size: egui::Vec2::splat(PICTURE),
            text,
        }
    }

    fn with_icon(icon: &str, text: String) -> Self {
        Self::new(format!("icons/{icon}"), text)
    }

    fn with_tile(tile: &str, text: String) -> Self {
        Self {
            picture_size: TILE,
            ..Self::new(format!("tiles/{tile}"), text)
        }
    }

    fn about_twist(twist: Twist, words: &Words) -> Self {
        Self::with_tile(
            &format!("twist-{}", twist.name()),
            words.variant("about-twist", twist),
        )
    }

    fn height(&self, menu: &Menu, width: f32) -> f32 {
        let lines = menu
            .brush
            .text(&self.text)
            .size(NOTE_SIZE)
            .wrapped(width - INDENT);
        lines.size().y.max(PICTURE) + NOTE_GAP * menu.squeeze.powi(2)
    }

    fn show(self, brush: &Brush, place: egui::Rect) {
        let middle = place.left_center() + vec2(PICTURE / 2.0, 0.0);
        brush.picture(
            egui::Rect::from_center_size(middle, self.picture_size),
            &self.picture,
            3.0,
        );
        let lines = brush
            .text(self.text)
            .size(NOTE_SIZE)
            .wrapped(place.width() - INDENT);
        let corner = place.left_center() + vec2(INDENT, -lines.size().y / 2.0);
        lines.at(corner);
    }
}

impl RunNotes {
    pub(super) fn new(brush: &Brush, status: &RunStatus, speed: &Speed) -> Self {
        let words = brush.words;
        let mut notes = standing(brush, status);
        notes.extend(match status.card_expedition.as_deref() {
            Some(expedition) => card_expedition_notes(expedition, words),
            None => rule_notes(status, words),
        });
        let is_for_stars = status.level_for_stars().is_some() && !status.is_puzzle();
        Self {
            name: words.marking_assists(status.name(words), status.session.with_assists),
            gauge: (!is_for_stars).then(|| meters::points_or_moves(status, words)),
            notes,
            keys: keys(status, speed),
        }
    }

    /// The height that all of it needs in a column of `width`.
    pub(super) fn height(&self, menu: &Menu, width: f32) -> f32 {
        let notes: f32 = self.notes.iter().map(|it| it.height(menu, width)).sum();
        name_height(menu) + notes + KEYS_GAP + menu.height_of_keys(&self.keys) + 2.0
    }

    pub(super) fn show(self, menu: &mut Menu, pops: &mut HudPops) {
        let line = menu.strip(name_height(menu));
        let mut room = line;
        if let Some(gauge) = self.gauge {
            room.max.x -= gauge.width(&menu.brush).min(line.width() * GAUGE_SHARE);
            gauge.show(menu, pops, line.with_min_x(room.right()));
        }
        let name = menu.brush.text(self.name).size(18.0).bold();
        // A long name takes two lines.
        let name = name.fit(room.width() * 1.6).wrapped(room.width());
        let corner = room.left_center() - vec2(0.0, name.size().y / 2.0);
        name.at(corner);
        for note in self.notes {
            let height = note.height(menu, line.width());
            if height <= menu.room() {
                let place = menu.strip(height);
                note.show(&menu.brush, place);
            }
        }
        menu.space((menu.room() - menu.height_of_keys(&self.keys) - 2.0).max(0.0));
        menu.key_reminders(&self.keys);
    }
}

fn name_height(menu: &Menu) -> f32 {
    (NAME_HEIGHT * menu.squeeze).max(LOWEST_NAME_HEIGHT)
}

/// Why the run sets no record, what is left of the goal, and what earns stars.
fn standing(brush: &Brush, status: &RunStatus) -> Vec<Note> {
    let words = brush.words;
    let mut notes = Vec::new();
    if let Some(reason) = status.mark(words) {
        notes.push(Note::with_icon(
            "robot",
            words.named("so-no-record", reason),
        ));
    }
    if let Some((boss, kind)) = status.living_boss() {
        let advice = words.boss_advice(kind, boss.phase);
        let text = words.with(
            "phase-and-advice",
            [
                ("number", (boss.phase + 1).into()),
                ("advice", advice.into()),
            ],
        );
        notes.push(Note::new(art::boss_portrait(&kind.name), text));
    } else if let Some((goal, [reached, needed])) = status.goal() {
        let name = words.goal(goal, &status.session.game.rules);
        let left = needed.saturating_sub(reached);
        let text = words.with(
            "goal-to-go",
            [("goal", name.into()), ("count", left.into())],
        );
        notes.push(Note::new(goal_picture(goal, brush), text));
    }
    for feat in status.feats(words).into_iter().flatten() {
        let is_gold = feat.is_held || feat.standing == FeatStanding::Met;
        let icon = if is_gold {
            brush.gold_star()
        } else {
            "star-empty"
        };
        notes.push(Note::with_icon(icon, feat.line(words)));
    }
    if let Some(hearts) = status.hearts() {
        notes.push(Note::with_icon(
            "heart",
            words.counted("hearts", hearts.left),
        ));
    }
    notes
}

/// The twists in force, and the level's hint.
fn rule_notes(status: &RunStatus, words: &Words) -> Vec<Note> {
    let twists = &status.twists();
    let mut notes = Vec::new();
    if twists.len() > MOST_TWISTS_EXPLAINED {
        notes.push(Note::with_icon("dice", words.about_twists(twists)));
    } else {
        notes.extend(twists.iter().map(|&it| Note::about_twist(it, words)));
    }
    let hint = level_hint(status, words);
    // A boss's hint is about its first phase.
    if !hint.is_empty() && status.boss().is_none() {
        notes.push(Note::with_icon("bulb", hint));
    }
    notes
}

/// The cards that are held, and what is new on this stage.
fn card_expedition_notes(expedition: &CardExpedition, words: &Words) -> Vec<Note> {
    let Some(latest) = expedition.cards.last() else {
        return vec![Note::with_icon("bulb", words.get("first-stage"))];
    };
    let cards = expedition.cards.iter();
    let gifts = Vec::from_iter(cards.clone().map(|it| words.get(&it.gift.id())));
    let prices = Vec::from_iter(cards.map(|it| words.get(&Gift::Twist(it.price).id())));
    let names = [
        ("gifts", gifts.join(", ").into()),
        ("prices", prices.join(", ").into()),
    ];
    let held = Note::with_tile(&latest.gift.id(), words.with("cards-held", names));
    let news = match expedition.boss() {
        Some(boss) => Note::new(
            format!("items/{}", boss.name()),
            words.get(&format!("about-{}", boss.name())),
        ),
        None => Note::about_twist(latest.price, words),
    };
    vec![held, news]
}

/// The keys that work during this run, and have no button in the menu.
fn keys(status: &RunStatus, speed: &Speed) -> Vec<KeyHint<'static>> {
    let mut hints: Vec<KeyHint> = Vec::new();
    if status.is_puzzle() {
        hints.push(("action-undo", &[Action::Undo]));
        hints.push(("action-redo", &[Action::Redo]));
        hints.push(("puzzle-hint", &[Action::Hint]));
    } else {
        if speed.has_keys() || status.is_watching() {
            hints.push(("faster-slower", &[Action::Faster, Action::Slower]));
        }
        hints.push(("action-hint", &[Action::Hint]));
    }
    let autopilot = if status.is_on_autopilot() {
        "take-the-controls"
    } else {
        "action-autopilot"
    };
    hints.push((autopilot, &[Action::Autopilot]));
    hints.push(("action-pause", &[Action::Pause]));
    hints
}
