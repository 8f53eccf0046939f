//! The game's own systems with no window and no clock, stepped by hand.

use bevy::{ecs::system::SystemState, prelude::*};

use crate::{
    autopilot::{self, Autopilot, Clumsy, Rival},
    game::{
        self, AllMovesAreIn, Board, BoardView, Body, Controller, Outcome, Rules, RulesError, Run,
        Score, Seat, Snake, StartRun, Steering, Strength, end_run, snakes,
    },
    replay::{self, Ending, Moves, Recording, Replay, Script, Summary},
};

/// Who steers in a [`Simulation`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Pilot {
    /// These moves, until they run out.
    Script(Moves),
    /// The autopilot, until the run ends.
    Autopilot,
    /// A computer rival, until the run ends.
    Rival(Strength),
    /// A pilot with a person's limits, until the run ends. The seed decides its mistakes.
    Clumsy,
}

/// One run, without a window.
pub struct Simulation {
    app: App,
    snake: Entity,
    last_step: u64,
    /// Bevy takes a schedule out of the world to run it, and putting it back each time is a seventh of a step.
    step_schedule: Option<Schedule>,
}

impl Simulation {
    /// Lays out the board, with a pilot for each snake. A snake that has none goes straight on,
    /// unless it is one of a level's rivals. A level's own seed takes the place of `seed` on the board.
    ///
    /// # Errors
    /// If the rules cannot be played.
    pub fn new(
        rules: Rules,
        seed: u64,
        pilots: impl IntoIterator<Item = Pilot>,
    ) -> Result<Self, RulesError> {
        rules.validate()?;
        Ok(Self::of_valid_rules(rules, seed, pilots))
    }

    /// Stands at the start of `replay`, ready to play it.
    pub fn of_replay(replay: &Replay) -> Self {
        let scripts = replay.moves.iter().cloned().map(Pilot::Script);
        Self::of_valid_rules(replay.rules.clone(), replay.seed, scripts)
    }

    pub(crate) fn of_valid_rules(
        rules: Rules,
        seed: u64,
        pilots: impl IntoIterator<Item = Pilot>,
    ) -> Self {
        let mut app = App::new();
        app.add_plugins((game::plugin, replay::plugin, autopilot::plugin));
        let (mut last_step, mut pilots) = (u64::MAX, pilots.into_iter());
        let steering = |seat| match pilots.next() {
            Some(Pilot::Script(moves)) => {
                last_step = last_step.min(moves.steps());
                Steering::new(Script::new(moves))
            }
            Some(Pilot::Autopilot) => Steering::new(Autopilot::default()),
            Some(Pilot::Clumsy) => Steering::new(Clumsy::new(seed)),
            None => autopilot::default_steering(&rules, seed, Seat(seat)),
            Some(Pilot::Rival(strength)) => Steering::new(Rival::new(strength, seed, Seat(seat))),
        };
        let steering = (0..rules.snakes()).map(steering).collect();
        StartRun {
            rules,
            seed,
            steering,
        }
        .apply(app.world_mut());
        Self {
            snake: snakes(app.world_mut())[0],
            app,
            last_step,
            step_schedule: None,
        }
    }

    /// Gives the snake in `seat`, if there is one, to a controller of your own.
    pub fn set_controller(&mut self, Seat(seat): Seat, controller: impl Controller + Clone) {
        let world = self.world_mut();
        if let Some(&snake) = snakes(world).get(seat) {
            world.entity_mut(snake).insert(Steering::new(controller));
        }
    }

    /// Stops the run after `steps` at the latest.
    pub fn limit_steps(&mut self, steps: u64) {
        self.last_step = self.last_step.min(steps);
    }

    /// Plays one step. Returns `false`, having done nothing, once the run or the script is over,
    /// or while a [`Controller`] is not ready.
    pub fn step(&mut self) -> bool {
        let world = self.app.world_mut();
        if world.resource::<Run>().steps >= self.last_step {
            return false;
        }
        let take_out = || {
            world
                .resource_mut::<Schedules>()
                .remove(FixedUpdate)
                .unwrap_or_default()
        };
        self.step_schedule.get_or_insert_with(take_out).run(world);
        world.resource::<AllMovesAreIn>().0 || game::step_between_boards(self.world_mut())
    }

    /// Plays every step that is left.
    pub fn finish(&mut self) -> Summary {
        while self.step() {}
        self.summary()
    }

    /// Plays the rest of `replay`. Quitting is no move, so only that is taken on trust.
    pub(crate) fn finish_as(&mut self, replay: &Replay) -> Summary {
        self.finish();
        if replay.end.outcome == Ending::Finished(Outcome::Quit) {
            end_run(Outcome::Quit).apply(self.world_mut());
        }
        self.summary()
    }

    /// Where the run stands.
    pub fn summary(&mut self) -> Summary {
        let snake = self.snake();
        let world = self.app.world();
        let (body, score) = world.entity(snake).components::<(&Body, &Score)>();
        Summary::new(world.resource(), body, score)
    }

    /// The entities and resources of the run.
    pub fn world_mut(&mut self) -> &mut World {
        if let Some(schedule) = self.step_schedule.take() {
            self.app.add_schedule(schedule);
        }
        self.app.world_mut()
    }

    /// Shows `look` the board as the snake in `seat` sees it. There must be such a seat.
    pub(crate) fn view<T>(&mut self, Seat(seat): Seat, look: impl FnOnce(&BoardView) -> T) -> T {
        let world = self.world_mut();
        let (snake, mut state) = (
            snakes(world)[seat],
            SystemState::<(Board, Query<Snake>)>::new(world),
        );
        let (board, snakes) = state.get(world).expect("a run is on the board");
        look(&board.seen_by(snakes.get(snake).expect("it was just found")))
    }

    /// The run alone, which unlike an `App` can be kept in a resource.
    pub(crate) fn into_world(mut self) -> World {
        std::mem::take(self.world_mut())
    }

    pub(crate) fn score(&mut self) -> Score {
        let snake = self.snake();
        self.app.world().get(snake).copied().unwrap_or_default()
    }

    /// Call this before the first step to get a [`replay`](Self::replay) later.
    pub fn record(&mut self) {
        for snake in snakes(self.world_mut()) {
            self.world_mut()
                .entity_mut(snake)
                .insert(Recording::default());
        }
    }

    /// The run so far, if it is being recorded.
    pub fn replay(&mut self) -> Option<Replay> {
        let (snake, world) = (self.snake(), self.app.world());
        Some(Replay {
            used_autopilot: world.get::<Steering>(snake)?.is::<Autopilot>(),
            ..Replay::of_recordings(world)?
        })
    }

    /// Seeking gives the snake a new entity, so the remembered one may be gone.
    fn snake(&mut self) -> Entity {
        if self.app.world().get::<Body>(self.snake).is_none() {
            self.snake = snakes(self.world_mut())[0];
        }
        self.snake
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::{
        game::{Cell, Mode, Snapshot, Twist},
        levels::arenas,
    };

    /// Each combination of components that an entity of the run has.
    fn archetypes(world: &mut World) -> BTreeSet<Vec<usize>> {
        let mut run = world.query_filtered::<EntityRef, Or<(With<Cell>, With<Body>)>>();
        let components = |entity: EntityRef| {
            let ids = entity.archetype().iter_components().map(|id| id.index());
            ids.collect::<BTreeSet<_>>().into_iter().collect()
        };
        run.iter(world).map(components).collect()
    }

    #[test]
    fn a_run_plays_on_from_a_snapshot_as_it_did_the_first_time() {
        let party = arenas()[0].rules(3).expect("valid");
        for (&twist, rules) in Twist::all()
            .iter()
            .flat_map(|twist| [(twist, Mode::Arcade.rules()), (twist, party.clone())])
        {
            assert_eq!(serde_json::json!(twist), twist.name());
            let twists = [twist].into();
            let rival = Pilot::Rival(Strength::Normal);
            let pilots = [Pilot::Autopilot, rival.clone(), rival];
            let Ok(mut game) = Simulation::new(Rules { twists, ..rules }, 1, pilots) else {
                continue;
            };
            game.record();
            game.limit_steps(200);
            game::step_until(game.world_mut(), 60);
            let (snapshot, before) = (
                Snapshot::take(game.world_mut()),
                archetypes(game.world_mut()),
            );
            let first_time = (game.finish(), game.replay());

            snapshot.restore(game.world_mut());
            let forgotten = "lacks a `snapshot_component`";
            assert_eq!(
                archetypes(game.world_mut()),
                before,
                "{twist:?} {forgotten}"
            );
            assert_eq!((game.finish(), game.replay()), first_time, "{twist:?}");
        }
    }
}
