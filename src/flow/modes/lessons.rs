//! The short loops that show each verb in How to play. Each is a level and a script, in `assets/lessons`.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::{
    activity::Activity,
    assets,
    flow::{
        navigation::Page,
        session::{Clock, ClockSet, GameChoice, LoadBoard, PlaybackRate},
        sets::ModeSet,
    },
    game::{Run, Steering},
    levels::Level,
    player::settings::Settings,
    replay::{Moves, Script},
};

/// A lesson is slower than play, so that there is time to see why it works.
const STEP_MS: f32 = 220.0;
/// Its first and last pictures each stay in view this long.
const STILL_SECONDS: f32 = 0.7;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ShownLesson>().add_observer(show_lesson);
    app.add_systems(OnEnter(Page::Creatures), show_first_lesson);
    app.add_systems(
        RunFixedMainLoop,
        play_on.run_if(is_watched).in_set(ClockSet::BeforeSteps),
    );
    app.add_systems(
        Update,
        repeat_when_over.run_if(is_watched).in_set(ModeSet::Lessons),
    );
}

/// Each names a file and some messages.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, VariantArray)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Lesson {
    #[default]
    Bite,
    Block,
    Coil,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct LessonFile {
    level: String,
    moves: String,
}

impl Lesson {
    fn read(self) -> Result<(GameChoice, Moves)> {
        let path = format!("lessons/{}.toml", serde_variant::to_variant_name(&self)?);
        let file: LessonFile = toml::from_str(assets::text(&path)?)?;
        let level: Level = file.level.parse()?;
        let game = GameChoice::on_level(level.rules(1)?, &level);
        Ok((game, file.moves.parse()?))
    }
}

/// Puts a lesson on the board, at its start.
#[derive(Event, Default)]
pub(crate) struct ShowLesson {
    pub(crate) lesson: Lesson,
    /// With reduced motion, a lesson plays only when the player has chosen it, and only once.
    pub(crate) is_chosen: bool,
}

#[derive(Resource, Default)]
pub(crate) struct ShownLesson {
    pub(crate) lesson: Lesson,
    is_chosen: bool,
    /// How long it has stood at its start, or at its end.
    seconds_still: f32,
}

fn show_first_lesson(mut commands: Commands) {
    commands.trigger(ShowLesson::default());
}

fn show_lesson(show: On<ShowLesson>, mut commands: Commands) -> Result {
    commands.insert_resource(ShownLesson {
        lesson: show.lesson,
        is_chosen: show.is_chosen,
        seconds_still: 0.0,
    });
    let (game, moves) = show.lesson.read()?;
    let rate = PlaybackRate(game.rules.pace.start_ms as f32 / STEP_MS);
    commands.trigger(LoadBoard {
        game,
        seed: 0,
        steering: vec![Steering::new(Script::new(moves))],
    });
    commands.insert_resource(rate);
    Ok(())
}

fn is_watched(
    page: Res<State<Page>>,
    shown: Res<ShownLesson>,
    activity: Res<Activity>,
    settings: Res<Settings>,
) -> bool {
    let may_move = shown.is_chosen || !settings.reduced_motion;
    *page == Page::Creatures && activity.is_player_present() && may_move
}

fn play_on(mut clock: ResMut<Clock>, shown: Res<ShownLesson>, run: Res<Run>) {
    if run.steps > 0 || shown.seconds_still > STILL_SECONDS {
        clock.play_until(u64::MAX);
    }
}

fn repeat_when_over(
    mut commands: Commands,
    mut shown: ResMut<ShownLesson>,
    mut activity: ResMut<Activity>,
    time: Res<Time>,
    run: Res<Run>,
) {
    let is_over = run.outcome.is_some();
    if run.steps > 0 && !is_over {
        shown.seconds_still = 0.0;
        return;
    }
    activity.keep_animating();
    shown.seconds_still += time.delta_secs();
    if is_over && shown.seconds_still > STILL_SECONDS {
        commands.trigger(ShowLesson {
            lesson: shown.lesson,
            is_chosen: false,
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        game::{Cell, Creature, CreatureNews, Grid, Happening, Outcome, Verb},
        replay::{Pilot, Simulation},
    };

    /// All that befalls the lesson's creature, besides its steps and the bites that it lives through.
    fn happenings(lesson: Lesson) -> Result<Vec<Happening>> {
        let (game, moves) = lesson.read()?;
        let mut game = Simulation::new(game.rules, 0, [Pilot::Script(moves)])?;
        let mut all = Vec::new();
        while game.step() {
            let world = game.world_mut();
            let mut messages = world.resource_mut::<Messages<CreatureNews>>();
            for news in messages.drain().collect::<Vec<_>>() {
                if news.happening == Happening::Blocked {
                    assert_is_stopped_by_body(world, news.creature, news.cell);
                }
                all.push(news.happening);
            }
        }
        let outcome = game.world_mut().resource::<Run>().outcome;
        assert_eq!(outcome, Some(Outcome::Won), "{lesson:?}");
        all.retain(|it| !matches!(it, Happening::Moved | Happening::Hurt(Verb::Bite)));
        Ok(all)
    }

    fn assert_is_stopped_by_body(world: &World, creature: Entity, cell: Cell) {
        let facing = world.get::<Creature>(creature).expect("it lives").facing;
        assert!(world.resource::<Grid>().is_segment(cell.towards(facing)));
    }

    #[test]
    fn each_lesson_shows_its_verb() -> Result {
        use Happening::*;
        assert_eq!(happenings(Lesson::Bite)?, [Died(Verb::Bite)]);
        assert_eq!(
            happenings(Lesson::Block)?,
            [WoundUp, Charged, Blocked, Died(Verb::Bite)]
        );
        assert_eq!(happenings(Lesson::Coil)?, [Died(Verb::Coil)]);
        Ok(())
    }
}
