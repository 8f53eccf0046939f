//! What a step costs on an expedition's fullest board.

use std::time::{Duration, Instant};

use serde_json::json;
use snake::{Pilot, Simulation, game::Rules, levels::whole_expedition};

use crate::{
    Result,
    report::{Figure::Time, Report, Target::AtMost},
};

const FULLEST_STEP: Duration = Duration::from_micros(200);
/// These cover the most cells, and four of them earn a family's bonus.
const CHARMS: [&str; 6] = ["frost", "quills", "spines", "whip", "embers", "shock-wave"];

pub fn charms(report: &mut Report) -> Result {
    report.row(
        "step on an expedition's fullest board, with six charms",
        Time(step_wearing(&CHARMS.repeat(3))?),
        (Time(step_wearing(&[])?), "no charms"),
        AtMost(Time(FULLEST_STEP)),
    );
    Ok(())
}

/// The last world comes first, with a snake at its longest, and creatures that keep coming and hardly die.
fn fullest_board(charms: &[&str]) -> Result<Rules> {
    let mut rules = json!(whole_expedition()?);
    let kit = &mut rules["charm_expedition"]["kit"];
    kit["breed"]["charms"] = json!(charms);
    kit["breed"]["length"] = kit["breed"]["longest"].clone();
    let mut land = kit["lands"][3].take();
    land["route"] = kit["lands"][0]["route"].take();
    land["waves"] = json!([255, 255, 255]);
    for health in land["health"]
        .as_object_mut()
        .ok_or("no health")?
        .values_mut()
    {
        *health = 255.into();
    }
    kit["lands"] = json!([land]);
    Ok(serde_json::from_value(rules)?)
}

/// A pilot's runs are played again, so that its own time does not count.
fn step_wearing(charms: &[&str]) -> Result<Duration> {
    let mut time = Duration::ZERO;
    let mut steps = 0;
    for seed in 0..10 {
        let mut game = Simulation::new(fullest_board(charms)?, seed, [Pilot::Clumsy])?;
        game.record();
        game.limit_steps(1000);
        game.finish();
        let mut again = Simulation::of_replay(&game.replay().ok_or("nothing was recorded")?);
        // The first step also builds the schedule.
        again.step();
        let started = Instant::now();
        steps += again.finish().steps as u32 - 1;
        time += started.elapsed();
    }
    Ok(time / steps)
}
