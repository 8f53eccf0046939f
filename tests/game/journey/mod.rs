//! The Journey: its levels, its stars, the way through it, and what it teaches.

mod achievements;
mod hearts;
mod levels;
mod paths;
mod stars;

use std::{fs, time::Duration};

use serde_json::{Value, json};
use snake::{
    Ending,
    game::Outcome,
    levels::{JourneyLevel, journey_levels},
};

use crate::support::*;

const WON: Ending = Ending::Finished(Outcome::Won);

/// A level as `journey.toml` lists it.
struct Listed {
    level: &'static JourneyLevel,
    /// The kind of its path.
    kind: String,
    feats: Vec<toml::Value>,
}

fn listed() -> Vec<Listed> {
    let text = fs::read_to_string("assets/journey.toml").unwrap();
    let journey: toml::Table = text.parse().unwrap();
    let mut all = Vec::new();
    for path in journey["path"].as_array().unwrap() {
        for entry in path["levels"].as_array().unwrap() {
            all.push(Listed {
                level: &journey_levels()[all.len()],
                kind: path["kind"].as_str().unwrap().to_owned(),
                feats: entry["feats"].as_array().unwrap().clone(),
            });
        }
    }
    all
}

impl Listed {
    /// The most steps that its third star allows, if that is what it asks.
    fn most_steps(&self) -> Option<usize> {
        let feat = &self.feats[1];
        let most = feat.get("at_most")?.as_integer()? as usize;
        (feat["of"].as_str() == Some("steps")).then_some(most)
    }
}

/// The stored runs of `level`, which between them earn all its stars.
pub fn stored_runs(level: &JourneyLevel) -> Vec<String> {
    let text = fs::read_to_string("tests/game/journey_runs.txt").unwrap();
    let start = format!("{} ", level.id);
    let own = text.lines().filter_map(|line| line.strip_prefix(&start));
    own.map(String::from).collect()
}

/// The stars that `script` earns on the real systems.
pub fn stars_of_run(level: &JourneyLevel, script: &str) -> [bool; 3] {
    let mut game = scripted(&level.rules, 0, script);
    if game.finish().outcome != WON {
        return [false; 3];
    }
    level.stars_in(game.world_mut())
}

/// A data folder in which levels, by their numbers, have their first so many stars.
pub fn with_stars(stars: Value) -> Folder {
    let progress = json!({"format": "snake-progress", "version": 1, "stars": stars, "achievements": {}, "medals": {}});
    Folder::new().with("progress.json", progress.to_string())
}

/// Plays `script` on `level`, and waits for the result.
pub fn after_playing(folder: &Folder, level: &JourneyLevel, script: &str) -> Player {
    let mut player = Player::playing_in(folder, &level.rules, 0);
    player.set_frame_length(Duration::from_millis(70));
    player.play(script);
    player.wait_for_result();
    player
}

/// Whether a screen reader is given `text`.
fn is_said(player: &Player, text: &str) -> bool {
    let mut said = player
        .nodes()
        .iter()
        .flat_map(|it| [it.value(), it.label()])
        .flatten();
    said.any(|it| it.contains(text))
}
