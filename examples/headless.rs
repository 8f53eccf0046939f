//! Plays a game with no window, and reads its entities: `cargo run --example headless`.

use snake::{
    Pilot, Simulation,
    game::{Cell, Food, Mode, RulesError, Twist},
};

fn main() -> Result<(), RulesError> {
    let mut rules = Mode::Arcade.rules();
    rules.twists.insert(Twist::Poison);

    // The rules, the seed and the moves fix a run, so this prints the same every time.
    let mut game = Simulation::new(rules, 7, [Pilot::Autopilot])?;
    for _ in 0..200 {
        game.step();
    }

    // A simulation is an ordinary Bevy world.
    let world = game.world_mut();
    for (cell, _) in world.query::<(&Cell, &Food)>().iter(world) {
        println!("After 200 steps there is food at {}, {}.", cell.x, cell.y);
    }

    let end = game.finish();
    println!(
        "The run ended as {:?}, with {} points.",
        end.outcome, end.score
    );
    Ok(())
}
