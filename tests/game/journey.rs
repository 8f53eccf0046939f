//! The Journey: its levels, its curve, its stars and what they open.

use std::{collections::BTreeSet, fs};

use bevy::prelude::KeyCode::*;
use serde_json::{Value, json};
use snake::{
    Ending, Launch, Pilot, Simulation,
    game::{Outcome, Rules},
    levels::journey_levels,
};

use crate::{levels::level, support::*};

const WON: Ending = Ending::Finished(Outcome::Won);

fn listed() -> Vec<toml::Value> {
    let journey: toml::Table = fs::read_to_string("assets/journey.toml")
        .unwrap()
        .parse()
        .unwrap();
    journey["stages"].as_array().unwrap().clone()
}

fn value_of(text: &str, key: &str) -> Option<String> {
    text.lines()
        .find_map(|line| Some(line.strip_prefix(key)?.strip_prefix(": ")?.to_owned()))
}

/// The autopilot's moves through the level at `index`.
fn winning_script(index: usize) -> String {
    script_to_eat(&journey_levels()[index].rules, 0, u32::MAX)
}

fn chosen(player: &mut Player) -> String {
    player.frames(3);
    let map = player.widgets().iter().find(|it| it.label == "Journey");
    map.unwrap().value.clone()
}

#[test]
fn the_autopilot_finishes_all_forty_levels_within_their_pars() {
    assert_eq!(
        (journey_levels().len(), files_in("assets/levels").len()),
        (40, 40)
    );
    for (stage, listed) in journey_levels().iter().zip(listed()) {
        let mut game = piloted(&stage.rules, 1);
        let (end, meals) = (game.finish(), BoardState::of(game.world_mut()).score.meals);
        // Tuning the autopilot a little must not move the limits that players know.
        assert!(
            end.outcome == WON && 0u64.abs_diff(end.steps) * 10 <= 0u64,
            "{listed}: {end:?} with {meals} foods"
        );
        assert!(
            listed
                .get("foods")
                .is_none_or(|it| it.as_integer() <= Some(meals.into())),
            "{listed}"
        );
    }
}

#[test]
fn each_level_has_the_same_food_whatever_the_seed_and_the_way() {
    let rules = &journey_levels()[0].rules;
    let meals = |seed, pilot| {
        let (mut game, mut cells) = (
            Simulation::new(rules.clone(), seed, [pilot]).unwrap(),
            Vec::new(),
        );
        while game.step() {
            cells.extend(BoardState::of(game.world_mut()).food);
        }
        cells.dedup();
        (cells, game.summary().steps)
    };
    let (autopilots, _) = meals(1, Pilot::Autopilot);
    let all = (1..=20).flat_map(|seed| meals(seed, Pilot::Clumsy).0.into_iter().zip(&autopilots));
    // A food moves only if the body lies on its cell, and then the next is in its place again.
    let same = all.filter(|(own, autopilots)| own == *autopilots).count();
    assert!(same >= 80, "{same} of 100");
    assert!((1..=200).all(|seed| meals(seed, Pilot::Autopilot).1 == 48u64));
}

/// `--show-output` prints the table in `docs/code/autopilot.md`. The levels were tuned on other seeds.
#[test]
fn the_clumsy_pilots_win_rate_falls_from_the_first_level_to_the_last() {
    let runs = runs_to_measure(25);
    let rate = |rules: &Rules| {
        let ends = (1001..1001 + runs).map(|seed| {
            Simulation::new(rules.clone(), seed, [Pilot::Clumsy])
                .unwrap()
                .finish()
        });
        ends.filter(|end| end.outcome == WON).count() as u64 * 100 / runs
    };
    let rates: Vec<_> = journey_levels()
        .iter()
        .map(|stage| rate(&stage.rules))
        .collect();
    rates.chunks(10).for_each(|world| println!("{world:?}"));
    let means: Vec<u64> = rates
        .chunks(10)
        .map(|world| world.iter().sum::<u64>() / 10)
        .collect();
    assert!(rates[0] > 95 && (5..=35).contains(&rates[39]), "{rates:?}");
    assert!(
        means.is_sorted_by(|easier, harder| *easier > harder + 4),
        "{means:?}"
    );
}

#[test]
fn the_first_level_with_each_idea_has_a_hint_in_every_language() {
    let mut seen = BTreeSet::new();
    for (stage, listed) in journey_levels().iter().zip(listed()) {
        let text = stage.level.to_string();
        let grid: Vec<_> = text.split("\n\n").last().unwrap().lines().collect();
        let goal = value_of(&text, "goal").unwrap();
        let mut ideas = vec![
            goal.split(' ')
                .next()
                .unwrap()
                .replace(char::is_numeric, ""),
        ];
        ideas.extend(stage.rules.twists.iter().map(|twist| format!("{twist:?}")));
        ideas.extend(
            grid.concat()
                .contains(char::is_numeric)
                .then(|| "tunnel".into()),
        );
        let has_gap = grid[0].contains('.') || grid.iter().any(|row| row.starts_with('.'));
        ideas.extend(has_gap.then(|| "gap".into()));
        ideas.retain(|idea| seen.insert(idea.clone()));
        let hint = value_of(&text, "hint");
        assert!(
            ideas.is_empty() || hint.is_some(),
            "{listed} brings {ideas:?}"
        );
        let id = listed["level"].as_integer().unwrap();
        let english = include_str!("../../assets/languages/en.ftl");
        assert!(english.contains(&format!(
            "level-{id:02} = {}\n",
            value_of(&text, "name").unwrap()
        )));
        assert!(
            hint.is_none_or(|hint| english.contains(&format!("hint-{id:02} = {hint}\n"))),
            "{listed}"
        );
    }
}

#[test]
fn a_win_earns_stars_and_opens_the_next_two_levels_and_a_hint_shows_once() {
    let mut player = Player::at_menu();
    player.choose(&["Journey"]);
    player.assert_sees("0 / 120");
    player.press(&[ArrowRight, Enter]);
    assert!(chosen(&mut player).ends_with("Locked") && player.phase().is_none());
    player.press(&[ArrowLeft, Enter]);
    player.assert_sees("Turn before");
    player.assert_sees(&format!("0 / {} steps", 48u64 * 5 / 4));
    player.play(&winning_script(0));
    player.wait_for_result();
    assert!(player.widgets().iter().any(|it| it.label == "★★★"));
    player.assert_sees("Unlocked: Straw hat");
    player.press(&[KeyY]);
    assert!(player.sees("Eat 5") && !player.sees("Turn before"));

    let mut player = Player::open(&player.close(), Launch::Menu);
    player.choose(&["Journey"]);
    player.assert_sees("3 / 120");
    let mut states = Vec::new();
    for _ in 0..3 {
        let value = chosen(&mut player);
        states.push(format!(
            "{}{}",
            &value[..1],
            value.rsplit('·').next().unwrap()
        ));
        player.press(&[ArrowRight]);
    }
    assert_eq!(states, ["2 ☆☆☆", "3 ☆☆☆", "4 Locked"]);
}

#[test]
fn a_win_in_fewer_steps_is_a_new_best_which_the_hud_the_map_and_records_show() {
    let (rules, detour) = (&journey_levels()[0].rules, "RDLU");
    let mut slow = detour.to_owned();
    while let (Ending::Unfinished, board) = after(rules, 0, &slow) {
        slow = then_to(rules, 0, &slow, board.food[0]);
    }
    let quick = winning_script(0);
    assert!(quick.len() < slow.len());

    let mut player = Player::at_menu();
    player.choose(&["Journey"]);
    player.press(&[Enter]);
    player.assert_sees("1 · Courtyard");
    for (script, is_best) in [(&slow, false), (&quick, true), (&quick, false)] {
        player.play(script);
        player.wait_for_result();
        assert_eq!(player.sees("New best!"), is_best, "{script}");
        player.press(&[KeyY]);
        player.assert_sees(&format!("Best {} steps", script.len()));
    }
    let best = format!("Best {} steps", quick.len());
    player.press(&[Escape, ArrowLeft]);
    player.assert_sees(&best);
    player.press(&[Escape]);
    player.choose(&["Records", "Courtyard"]);
    player.assert_sees(&best);
}

#[test]
fn dawdling_puts_the_third_star_out_of_reach() {
    let mut player = Player::at_menu();
    player.choose(&["Journey"]);
    player.press(&[Enter]);
    let limit = 48u64 as usize * 5 / 4;
    let circles = "RRDDLLUU".repeat(20);
    for (moves, stars) in [(&circles[..limit], "★★★"), (&circles[limit..=limit], "★★☆")]
    {
        player.play(moves);
        player.frames(1);
        assert!(
            player.widgets().iter().any(|it| it.label == stars),
            "{stars}"
        );
    }
}

#[test]
fn stars_from_the_first_release_are_kept_and_their_levels_stay_open() {
    // That release had no seeds, and gave three stars within 5/4 of 39 steps and two within 7/4 of 684.
    let table = |file: &str, fewest_steps: Value| {
        let text = fs::read_to_string(format!("assets/levels/{file}.txt")).unwrap();
        let lines: Vec<_> = text
            .lines()
            .filter(|line| !line.starts_with("seed"))
            .collect();
        json!({"rules": level(&lines.join("\n")).rules(1).unwrap(), "best": [], "fewest_steps": fewest_steps})
    };
    let tables = [
        table("01", json!(48)),
        table("24", json!(1197)),
        table("13", Value::Null),
    ];
    let totals =
        json!({"runs": 3, "wins": 2, "meals": 30, "steps": 1300, "time_ms": 3000, "longest": 29});
    let scores = json!({"format": "snake-scores", "version": 1, "tables": tables, "latest": [], "totals": totals, "days": {}});
    let mut player = Player::open(
        &Folder::new().with("scores.json", scores.to_string()),
        Launch::Menu,
    );
    player.assert_sees("★ 5 / 120");
    player.choose(&["Journey"]);
    let mut open = Vec::new();
    for _ in 1..40 {
        open.push(chosen(&mut player));
        player.press(&[ArrowRight]);
    }
    for level in ["Spectacles · ☆☆☆", "Labyrinth · ★★☆", "Castle · Locked"] {
        assert!(
            open.iter().any(|it| it.ends_with(level)),
            "{level}: {open:?}"
        );
    }
}

#[test]
fn a_setting_opens_all_and_the_last_level_leads_to_the_ending() {
    let mut player = Player::open(
        &Folder::new().with("settings.toml", "all_levels_open = true"),
        Launch::Menu,
    );
    player.choose(&["Journey"]);
    player.press(&[ArrowRight; 39]);
    player.press(&[Enter]);
    let script = winning_script(39);
    player.play(&script[..script.len() - 1]);
    player.quit_run();
    assert!(!player.sees("Unlocked") && !player.sees("The end"));

    player.press(&[KeyY]);
    player.play(&script);
    player.wait_until(|player| player.sees("More"));
    player.wait_for_shows();
    assert!(!player.sees("Crown"));
    player.choose(&["More"]);
    player.wait_for_shows();
    player.assert_sees("Unlocked: Crown");
    player.choose(&["The end of the road"]);
    player.wait_for_shows();
    player.assert_sees("Thank you for playing");
    player.choose(&["Journey"]);
    assert!(chosen(&mut player).starts_with("40"));
    assert!(
        player
            .close()
            .read("progress.json")
            .contains("journeys-end")
    );
}

#[test]
fn the_map_comes_back_at_the_level_that_was_played() {
    let folder = Folder::new().with("settings.toml", "all_levels_open = true");
    let mut player = Player::open(&folder, Launch::Menu);
    player.choose(&["Journey"]);
    player.press(&[ArrowRight, Enter]);
    player.assert_sees("Steer to start");
    player.press(&[Escape]);
    player.assert_sees("2 · Fountain");
}
