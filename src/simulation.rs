//! The game's own systems with no window and no clock, stepped by hand.

use bevy::prelude::*;

use crate::{
    autopilot::{self, Autopilot, Rival, Strength},
    game::{self, Body, Outcome, Rules, RulesError, Run, Score, StartRun, end_run},
    replay::{self, Ending, Moves, Recording, Replay, Script, Summary, player_one, snakes},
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
}

/// One run, without a window.
pub struct Simulation {
    app: App,
    snake: Entity,
    last_step: u64,
}

impl Simulation {
    /// Lays out the board, with a pilot for each snake. A snake that has none goes straight on.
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
        let world = app.world_mut();
        StartRun { rules, seed }.apply(world);
        let mut last_step = u64::MAX;
        for ((seat, snake), pilot) in snakes(world).into_iter().zip(pilots) {
            let mut snake = world.entity_mut(snake);
            match pilot {
                Pilot::Script(moves) => {
                    last_step = last_step.min(moves.steps());
                    snake.insert(Script::new(moves))
                }
                Pilot::Autopilot => snake.insert(Autopilot),
                Pilot::Rival(strength) => snake.insert(Rival::new(strength, seed, seat)),
            };
        }
        Self {
            snake: player_one(world).id(),
            app,
            last_step,
        }
    }

    /// Stops the run after `steps` at the latest.
    pub fn limit_steps(&mut self, steps: u64) {
        self.last_step = self.last_step.min(steps);
    }

    /// Plays one step. Returns `false`, having done nothing, once the run or the script is over.
    pub fn step(&mut self) -> bool {
        let run = self.app.world().resource::<Run>();
        let goes_on = run.outcome.is_none() && run.steps < self.last_step;
        if goes_on {
            game::step(self.app.world_mut());
        }
        goes_on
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
        self.app.world_mut()
    }

    pub(crate) fn meals(&mut self) -> u32 {
        let snake = self.snake();
        self.app
            .world()
            .get::<Score>(snake)
            .map_or(0, |score| score.meals)
    }

    /// Call this before the first step to get a [`replay`](Self::replay) later.
    pub fn record(&mut self) {
        for (_, snake) in snakes(self.world_mut()) {
            self.world_mut()
                .entity_mut(snake)
                .insert(Recording::default());
        }
    }

    /// The run so far, if it is being recorded.
    pub fn replay(&mut self) -> Option<Replay> {
        let end = self.summary();
        let snakes = snakes(self.world_mut());
        let world = self.app.world();
        let moves = snakes
            .into_iter()
            .map(|(_, snake)| world.get(snake).map(Recording::moves));
        Some(Replay {
            rules: world.resource::<Rules>().clone(),
            seed: world.resource::<Run>().seed,
            moves: moves.collect::<Option<_>>()?,
            end,
            assisted: world.get::<Autopilot>(self.snake).is_some(),
            details: None,
        })
    }

    /// Seeking gives the snake a new entity, so the remembered one may be gone.
    fn snake(&mut self) -> Entity {
        if self.app.world().get::<Body>(self.snake).is_none() {
            self.snake = player_one(self.world_mut()).id();
        }
        self.snake
    }
}
