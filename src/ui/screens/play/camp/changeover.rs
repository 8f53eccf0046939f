//! The show between two offers: what was taken flies to the snake, a new world is named, and cards are dealt.

use super::{
    super::dealing::Dealing,
    offer::{Offering, Spot},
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
const REPLAY_DELAY: f32 = 0.7;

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
pub(super) struct Changeover {
    /// The expedition before a choice that sends a card to the snake, and that choice's number.
    pub(super) taken: Option<(Expedition, u8)>,
    pub(super) postcard: Option<Postcard>,
    /// A shop's cards stay on the table.
    pub(super) dealing: Option<Dealing>,
    follows_board: bool,
}

impl Changeover {
    /// Whether the board is still to be seen.
    pub(super) fn is_waiting(&self, moment: &Moment) -> bool {
        self.follows_board && moment.seconds().is_none()
    }

    fn new(before: Option<(Expedition, u8)>, now: Offering) -> Self {
        let was = before.as_ref().and_then(|(it, _)| Offering::of(it));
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
    Some(Offering::of(expedition)?.option(number)?.choice)
}

fn goes_to_snake(choice: Choice) -> bool {
    matches!(
        choice,
        Choice::Take(_)
            | Choice::Upgrade(_)
            | Choice::GiveUp(_)
            | Choice::Heal { .. }
            | Choice::Polish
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
    changeovers: Query<Entity, With<Changeover>>,
) {
    let is_in_view = matches!(panel.get(), Panel::Choosing | Panel::Viewer);
    let offering = expedition.as_deref().and_then(Offering::of);
    let when = Some((session.id, run.steps));
    if !is_in_view || last.when != when {
        for changeover in &changeovers {
            commands.entity(changeover).try_despawn();
        }
    }
    let Some(offering) = offering else {
        return;
    };
    if !is_in_view || last.when == when {
        return;
    }
    let follows_on = last.when.map(|(id, step)| (id, step + 1)) == when;
    if !follows_on {
        last.expedition = None;
    }
    let before = last.expedition.replace(offering.expedition.clone());
    last.when = when;
    // At speed, the next choice would be made before the cards had been turned over.
    if playback.0 <= 1.0 {
        let before = before.map(|it| (it, last.answer));
        begin(&mut commands, before, offering, *panel == Panel::Viewer);
    }
}

fn begin(
    commands: &mut Commands,
    before: Option<(Expedition, u8)>,
    now: Offering,
    is_replay: bool,
) {
    let mut sounds = before.as_ref().map_or_else(Vec::new, |(before, number)| {
        sounds_of_choice(before, *number, now)
    });
    let changeover = Changeover::new(before, now);
    sounds.extend(changeover.postcard.map(|it| (0.0, it.fanfare())));
    sounds.extend(changeover.dealing.into_iter().flat_map(Dealing::sounds));
    let mut moment = Moment::lasting(changeover.end());
    if is_replay && changeover.follows_board {
        moment = moment.delayed(REPLAY_DELAY);
    }
    // The viewer's keys are for its own controls, which are always in view.
    let choices_at = if is_replay { 0.0 } else { changeover.end() };
    let follows_steering = changeover.follows_board && !is_replay;
    let mut show = commands.spawn((changeover, Show { choices_at }, moment, Soundtrack(sounds)));
    if follows_steering {
        show.insert(AfterSteering);
    }
}

/// Each fanfare starts early by the time of its hit.
fn sounds_of_choice(before: &Expedition, number: u8, now: Offering) -> Vec<(f32, Sound)> {
    let Some((offering, option)) =
        Offering::of(before).and_then(|it| Some((it, it.option(number)?)))
    else {
        return Vec::new();
    };
    let mut sounds = Vec::new();
    if option.choice != Choice::Reroll && now.expedition.coins < before.coins {
        sounds.push((0.0, Sound::Moment("buy")));
    }
    let is_stronger = match option.choice {
        Choice::Take(charm) | Choice::Upgrade(charm) if before.level_of(charm) > 0 => true,
        Choice::Polish => true,
        choice => offering.change(choice).completes(before).is_some(),
    };
    sounds.push(match option.choice {
        _ if now.is_swap() => return sounds,
        _ if is_stronger => (FLY.end() - 0.3, Sound::Fanfare("level-up")),
        Choice::Reroll => (0.0, Sound::Moment("reroll")),
        Choice::Skip { .. } => (0.0, Sound::Moment("coin")),
        Choice::Take(_) | Choice::GiveUp(_) => (0.0, Sound::Moment("take")),
        choice if goes_to_snake(choice) && offering.spot_of(choice) == Spot::Card => {
            (0.0, Sound::Fanfare("rest"))
        }
        _ => return sounds,
    });
    sounds
}
