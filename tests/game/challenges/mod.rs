//! A friend's run as a challenge. These games have no clipboard, so a code comes in a dropped text file.

mod fairness;
mod sending;
mod tables;

use std::time::Duration;

use serde_json::{Value, json};
use snake::{
    Launch,
    game::{Mode, Rules},
};

use crate::{sharing::packed, support::*};

const KEPT: &str = "Checked, and kept";

fn open(folder: &Folder) -> Player {
    let mut player = Player::open(folder, Launch::Menu);
    player.set_frame_length(Duration::from_millis(50));
    player
}

/// The fields of a code, for a run of `script` by someone called `name`.
fn run_by(name: &str, rules: &Rules, seed: u64, script: &str) -> Value {
    let end = scripted(rules, seed, script).finish();
    json!([
        rules,
        seed,
        [script],
        end,
        false,
        null,
        [name, "tiger", "cap"]
    ])
}

fn classic_by(name: &str, meals: u32) -> Value {
    let rules = Mode::Classic.rules();
    run_by(name, &rules, 7, &script_to_eat(&rules, 7, meals))
}

fn friend_files(folder: &Folder) -> usize {
    if folder.join("friends").exists() {
        files_of_type(folder.join("friends"), "json").len()
    } else {
        0
    }
}

impl Player {
    /// Waits until the code has been checked.
    fn receive_code(&mut self, code: &str) {
        let chat = Folder::new().with("message.txt", format!("Beat this! {code}"));
        self.drop_file(chat.join("message.txt"));
        self.wait_for_check();
    }

    fn receive(&mut self, run: &Value) {
        self.receive_code(&packed(run.to_string().as_bytes()));
    }

    fn wait_for_check(&mut self) {
        self.wait_until(|player| !player.sees("Playing the run to check it"));
        self.wait_for_shows();
    }

    fn has_button(&self, label: &str) -> bool {
        self.widgets().iter().any(|it| it.label == label)
    }

    /// What a screen reader gets for the widget with this label.
    fn value_of(&self, label: &str) -> &str {
        let widget = self.widgets().iter().find(|it| it.label == label);
        &widget
            .unwrap_or_else(|| panic!("no {label:?} in {:?}", self.widgets()))
            .value
    }
}
