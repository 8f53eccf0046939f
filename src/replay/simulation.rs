//! The game's own systems with no window and no clock, stepped by hand.

use bevy::{ecs::system::SystemState, prelude::*};

use crate::{
    autopilot::{self, Autopilot, Clumsy, Rival, Taste},
    game::{
        self, Board, BoardView, Body, Controller, Outcome, Rules, RulesError, Run, Score, Seat,
        SnakeData, StartRun, Steering, Strength, end_run, snakes,
    },
    puzzle::solve,
    replay::{self, Ending, Moves, Recording, Replay, Script, Summary},
};

/// Who steers in a [`Simulation`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Pilot {
    /// These moves, until they run out.
    Script(Moves),
    /// The autopilot, until the run ends. In a puzzle it plays a shortest win, or with none makes no move.
    Autopilot,
    /// A computer rival, until the run ends.
    Rival(Strength),
    /// The rival who has this colour in a party, with its habits. It serves to measure them.
    #[doc(hidden)]
    Character(Strength, usize),
    /// A pilot with a person's limits, until the run ends. The seed decides its mistakes.
    Clumsy,
    /// The clumsy pilot, with this taste in an expedition's charms. It serves to measure them.
    #[doc(hidden)]
    Picky(Taste),
    /// A pilot that only chases food, and never means to use a verb. It serves the tests.
    #[doc(hidden)]
    Forager,
    /// A pilot that only keeps out of harm's way. It serves the tests.
    #[doc(hidden)]
    Survivor,
}

impl Pilot {
    fn into_steering(self, rules: &Rules, seed: u64, seat: Seat) -> Steering {
        match self {
            Self::Script(moves) => Steering::new(Script::new(moves)),
            Self::Autopilot if rules.is_puzzle() => {
                Steering::new(Autopilot::on_route(solve(rules).unwrap_or_default()))
            }
            Self::Autopilot => Steering::new(Autopilot::default()),
            Self::Rival(strength) => Steering::new(Rival::new(strength, seed, seat)),
            Self::Character(strength, colour) => {
                Steering::new(Rival::of_colour(strength, seed, seat, colour))
            }
            Self::Clumsy => Steering::new(Clumsy::new(seed)),
            Self::Picky(taste) => Steering::new(Clumsy::picky(seed, taste)),
            Self::Forager => Steering::new(Clumsy::forager(seed)),
            Self::Survivor => Steering::new(Clumsy::survivor(seed)),
        }
    }
}

/// One run, without a window.
pub struct Simulation {
    app: App,
    snake: Entity,
    last_step: u64,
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
    #[doc(hidden)]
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
        let mut pilots = pilots.into_iter();
        let mut last_step = u64::MAX;
        let mut steering = Vec::new();
        for seat in (0..rules.snakes()).map(Seat) {
            let pilot = pilots.next();
            if let Some(Pilot::Script(moves)) = &pilot {
                last_step = last_step.min(moves.steps());
            }
            steering.push(match pilot {
                Some(pilot) => pilot.into_steering(&rules, seed, seat),
                None => autopilot::default_steering(&rules, seed, seat),
            });
        }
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
        world.resource::<Run>().steps < self.last_step && game::play_step(world)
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

    /// Shows `look` the board as the snake in `seat` sees it. There must be such a seat.
    pub(crate) fn view<T>(&mut self, Seat(seat): Seat, look: impl FnOnce(&BoardView) -> T) -> T {
        let world = self.world_mut();
        let snake = snakes(world)[seat];
        let mut state = SystemState::<(Board, Query<SnakeData>)>::new(world);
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
    #[doc(hidden)]
    pub fn record(&mut self) {
        for snake in snakes(self.world_mut()) {
            self.world_mut()
                .entity_mut(snake)
                .insert(Recording::default());
        }
    }

    /// The run so far, if it is being recorded.
    #[doc(hidden)]
    pub fn replay(&mut self) -> Option<Replay> {
        let snake = self.snake();
        let world = self.app.world();
        Some(Replay {
            used_autopilot: world.get::<Steering>(snake)?.is::<Autopilot>(),
            ..Replay::of_recordings(world)?
        })
    }

    /// Player one's snake. Seeking gives it a new entity, so the remembered one may be gone.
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
        levels::{arenas, journey_levels},
    };

    const SNAPSHOT_STEP: u64 = 60;

    /// Each combination of components that an entity of the run has.
    fn archetypes(world: &mut World) -> BTreeSet<Vec<usize>> {
        let mut run = world.query_filtered::<EntityRef, Or<(With<Cell>, With<Body>)>>();
        let components = |entity: EntityRef| {
            let ids = entity.archetype().iter_components().map(|id| id.index());
            ids.collect::<BTreeSet<_>>().into_iter().collect()
        };
        run.iter(world).map(components).collect()
    }

    fn assert_plays_on_from_a_snapshot(rules: Rules) {
        let name = format!("{:?} for {} snakes", rules.twists, rules.snakes());
        let rival = Pilot::Rival(Strength::Normal);
        let pilots = [Pilot::Autopilot, rival.clone(), rival];
        let mut game = Simulation::new(rules, 1, pilots).expect(&name);
        game.record();
        game.limit_steps(200);
        game::play_until(game.world_mut(), SNAPSHOT_STEP);
        let snapshot = Snapshot::take(game.world_mut());
        let before = archetypes(game.world_mut());
        let end = game.finish();
        let replay = game.replay().expect("it is being recorded");
        assert!(
            end.steps > SNAPSHOT_STEP,
            "{name} leaves nothing to play on"
        );

        snapshot.restore(game.world_mut());
        assert_eq!(game.summary().steps, SNAPSHOT_STEP, "{name}");
        let after = archetypes(game.world_mut());
        assert_eq!(after, before, "{name} lacks a `snapshot_component`");
        assert_eq!(game.finish(), end, "{name}");
        assert_eq!(game.replay(), Some(replay), "{name}");
    }

    fn with_only(twist: Twist, rules: Rules) -> Rules {
        let twists = [twist].into();
        Rules { twists, ..rules }
    }

    #[test]
    fn a_solo_run_plays_on_from_a_snapshot_as_it_did_the_first_time() {
        for &twist in Twist::all() {
            assert_plays_on_from_a_snapshot(with_only(twist, Mode::Arcade.rules()));
        }
    }

    #[test]
    fn a_boss_fight_plays_on_from_a_snapshot() {
        let levels = journey_levels().iter();
        for level in levels.filter(|it| it.rules.boss().is_some()) {
            assert_plays_on_from_a_snapshot(level.rules.at_boss_phase(1));
        }
    }

    #[test]
    fn a_party_plays_on_from_a_snapshot_under_every_twist_that_it_may_have() {
        let solo_only = [Twist::Fog, Twist::Zen, Twist::Blitz, Twist::Mirror];
        for &twist in Twist::all() {
            let rules = with_only(twist, arenas()[0].rules(3).expect("valid"));
            if solo_only.contains(&twist) {
                assert!(rules.validate().is_err(), "{twist:?}");
            } else {
                assert_plays_on_from_a_snapshot(rules);
            }
        }
    }
}
