//! The show between two offers: what was taken flies to the snake, a new world is named, and cards are dealt.

use super::{
    super::dealing::Dealing,
    offer::{Spot, Table},
};
use crate::{
    audio::Soundtrack,
    flow::{PlaybackRate, Session},
    game::{
        ChoiceMade, Expedition, Run,
        expedition::{Choice, Offer},
    },
    levels::JourneyWorld,
    moment::{Beat, Moment},
    ui::{
        prelude::*,
        screens::staging::Postcard,
        show::{AfterSteering, Show},
    },
};

pub(super) const FLY: Beat = Beat::lasting(0.5).eased(EaseFunction::SineInOut);
pub(super) const LAND: Beat = FLY.then(0.35).eased(EaseFunction::CubicOut);
/// In a replay, the board that was cleared stays in view for so many seconds.
const LAST_LOOK: f32 = 0.7;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LastOffer>().add_observer(note_choice);
    app.add_systems(Update, follow_camp.in_set(UiSet::Screens));
}

/// The offer that was last on the screen, which the rules forget as soon as it is answered.
#[derive(Resource, Default)]
struct LastOffer {
    /// Its session and its step.
    when: Option<(u64, u64)>,
    expedition: Option<Expedition>,
    answer: u8,
}

#[derive(Component)]
pub(super) struct Turn {
    /// The expedition before a choice that sends a card to the snake, and that choice's number.
    pub(super) taken: Option<(Expedition, u8)>,
    pub(super) postcard: Option<Postcard>,
    /// A shop's cards stay on the table.
    pub(super) dealing: Option<Dealing>,
    follows_board: bool,
}

impl Turn {
    /// Whether the board is still to be seen.
    pub(super) fn is_waiting(&self, moment: &Moment) -> bool {
        self.follows_board && moment.seconds().is_none()
    }

    fn new(before: Option<(Expedition, u8)>, now: Table) -> Self {
        let was = before.as_ref().and_then(|(it, _)| Table::of(it));
        let is_new_world = was.is_some_and(|it| it.expedition.world != now.expedition.world);
        let is_same_shop = now.is_shop() && was.is_some_and(|it| it.camp.offer != Offer::Fork);
        let follows_board = before.is_none();
        let taken = before.filter(|(before, number)| {
            !now.is_swap() && choice_of(before, *number).is_some_and(goes_to_snake)
        });
        let start = match (is_new_world, &taken) {
            (true, _) => Postcard::LEAVE.end(),
            (false, Some(_)) => LAND.end(),
            (false, None) => 0.0,
        };
        let cards = now.count_of_cards();
        Self {
            taken,
            postcard: is_new_world.then(|| Postcard(JourneyWorld::nth(now.expedition.world))),
            dealing: (!is_same_shop).then_some(Dealing { cards, start }),
            follows_board,
        }
    }

    fn end(&self) -> f32 {
        self.dealing.map_or(LAND.end(), Dealing::end)
    }
}

fn choice_of(expedition: &Expedition, number: u8) -> Option<Choice> {
    Some(Table::of(expedition)?.option(number)?.choice)
}

fn goes_to_snake(choice: Choice) -> bool {
    matches!(
        choice,
        Choice::Take(_)
            | Choice::Upgrade(_)
            | Choice::GiveUp(_)
            | Choice::Heal { .. }
            | Choice::NewHeart
            | Choice::Shed { .. }
    )
}

fn note_choice(choice: On<ChoiceMade>, mut last: ResMut<LastOffer>) {
    last.answer = choice.0;
}

fn follow_camp(
    mut commands: Commands,
    mut last: ResMut<LastOffer>,
    expedition: Option<Res<Expedition>>,
    session: Res<Session>,
    run: Res<Run>,
    panel: Res<State<Panel>>,
    playback: Res<PlaybackRate>,
    turns: Query<Entity, With<Turn>>,
) {
    let is_in_view = matches!(panel.get(), Panel::Cards | Panel::Viewer);
    let table = expedition.as_deref().and_then(Table::of);
    let when = Some((session.id, run.steps));
    if !is_in_view || last.when != when {
        for turn in &turns {
            commands.entity(turn).try_despawn();
        }
    }
    let Some(table) = table else {
        return;
    };
    if !is_in_view || last.when == when {
        return;
    }
    let follows_on = last.when.map(|(id, step)| (id, step + 1)) == when;
    let mut before = last.expedition.replace(table.expedition.clone());
    before.take_if(|_| !follows_on);
    last.when = when;
    // At speed, the next choice would be made before the cards had been turned over.
    if playback.0 <= 1.0 {
        let before = before.map(|it| (it, last.answer));
        begin(&mut commands, before, table, *panel == Panel::Viewer);
    }
}

fn begin(commands: &mut Commands, before: Option<(Expedition, u8)>, now: Table, is_replay: bool) {
    let mut sounds = before.as_ref().map_or_else(Vec::new, |(before, number)| {
        sounds_of_choice(before, *number, now)
    });
    let turn = Turn::new(before, now);
    sounds.extend(turn.postcard.map(|it| (0.0, it.fanfare())));
    sounds.extend(turn.dealing.into_iter().flat_map(Dealing::sounds));
    let mut moment = Moment::lasting(turn.end());
    if is_replay && turn.follows_board {
        moment = moment.delayed(LAST_LOOK);
    }
    // The viewer's keys are for its own controls, which are always in view.
    let choices_at = if is_replay { 0.0 } else { turn.end() };
    let follows_steering = turn.follows_board && !is_replay;
    let mut show = commands.spawn((turn, Show { choices_at }, moment, Soundtrack(sounds)));
    if follows_steering {
        show.insert(AfterSteering);
    }
}

/// Each fanfare starts early by the time of its hit.
fn sounds_of_choice(before: &Expedition, number: u8, now: Table) -> Vec<(f32, Sound)> {
    let Some((table, option)) = Table::of(before).and_then(|it| Some((it, it.option(number)?)))
    else {
        return Vec::new();
    };
    let mut sounds = Vec::new();
    if option.choice != Choice::Reroll && now.expedition.coins < before.coins {
        sounds.push((0.0, Sound::Moment("buy")));
    }
    let is_stronger = match option.choice {
        Choice::Take(charm) | Choice::Upgrade(charm) if before.level_of(charm) > 0 => true,
        choice => table.change(choice).completes(before).is_some(),
    };
    sounds.push(match option.choice {
        _ if now.is_swap() => return sounds,
        _ if is_stronger => (FLY.end() - 0.3, Sound::Fanfare("level-up")),
        Choice::Reroll => (0.0, Sound::Moment("reroll")),
        Choice::Skip { .. } => (0.0, Sound::Moment("coin")),
        Choice::Take(_) | Choice::GiveUp(_) => (0.0, Sound::Moment("take")),
        choice if goes_to_snake(choice) && table.spot_of(choice) == Spot::Card => {
            (0.0, Sound::Fanfare("rest"))
        }
        _ => return sounds,
    });
    sounds
}
