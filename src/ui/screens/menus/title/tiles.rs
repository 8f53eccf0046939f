//! What the title's five tiles say.

use jiff::civil::Date;

use super::next_game::PlayHistory;
use crate::{
    levels::JourneyLevel,
    storage::SavedRun,
    ui::{names::star_total, prelude::*},
};

/// Each tile's page, the name of its picture and of its message, and its tilt in degrees.
const TILES: [(Page, &str, f32); 5] = [
    (Page::Journey, "journey", -2.0),
    (Page::Expedition, "expedition", 1.5),
    (Page::QuickPlay, "quick-play", -1.0),
    (Page::Party, "party", 1.5),
    (Page::Daily, "daily", -1.5),
];

pub(super) fn title_tiles(history: &PlayHistory, words: &Words) -> [(Page, PictureTile); 5] {
    let today = history.today.date;
    TILES.map(|(page, id, tilt)| {
        let mut tile = PictureTile::new(id, words.get(id), String::new());
        tile.tilt = tilt;
        let mut unfinished = history.saved_runs.latest_first();
        tile.can_continue = unfinished.any(|saved| page_of(saved, today) == Some(page));
        match page {
            Page::Journey if history.progress.total_stars() > 0 => {
                tile.badge = star_total(&history.progress);
            }
            Page::Party => tile.can_continue = history.saved_match.0.is_some(),
            Page::Daily => {
                tile.numeral = today.day().to_string();
                let streak = history.scores.streak(today);
                if streak > 0 {
                    tile.badge = words.with("streak", [("days", streak.into())]);
                }
            }
            _ => {}
        }
        (page, tile)
    })
}

/// The tile that leads to `saved`. An earlier day's challenge has none.
fn page_of(saved: &SavedRun, today: Date) -> Option<Page> {
    let rules = &saved.replay.rules;
    if let Some(day) = saved.daily() {
        (day == today).then_some(Page::Daily)
    } else if rules.is_expedition() {
        Some(Page::Expedition)
    } else if JourneyLevel::find(rules).is_some() {
        Some(Page::Journey)
    } else {
        Some(Page::QuickPlay)
    }
}
