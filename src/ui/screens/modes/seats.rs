//! Who sits where in a party. People join by pressing something, and rivals fill the other seats.

use crate::{
    controls::{Device, PlayerInput},
    flow::Participant,
    game::Seat,
    levels::{Level, PartyPlan, arenas, built_in_name, journey_levels},
    player::{
        bindings::Context,
        progress::{Skin, free_colour},
        settings::PartySetUp,
    },
    standings::MatchSeat,
    ui::{prelude::*, typing::Typing},
};

const MOST_PEOPLE: usize = PartySetUp::MOST_PEOPLE;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Lobby>();
    for page in [Page::Party, Page::Host, Page::Join] {
        app.add_systems(OnEnter(page), open);
    }
    app.add_systems(OnExit(Page::Party), |mut commands: Commands| {
        Typing::stop(&mut commands)
    });
    app.add_systems(
        PreUpdate,
        let_people_join
            .in_set(UiSet::Screens)
            // The editor is never open over the lobby.
            .ambiguous_with(UiSet::Screens)
            .run_if(in_state(Page::Party).and_then(not(resource_exists::<Typing>))),
    );
}

/// Who has joined, and where they could play. What they have chosen is in the [`Settings`].
#[derive(Resource, Default)]
pub(super) struct Lobby {
    pub(super) people: Vec<PlayerInput>,
    /// Every level with two starts or more.
    pub(super) levels: Vec<LevelChoice>,
    /// The person whose name is typed, while one is.
    pub(super) named: usize,
}

pub(super) struct LevelChoice {
    /// What the settings remember it by.
    pub(super) id: String,
    pub(super) level: Level,
    pub(super) seats: usize,
}

impl Lobby {
    /// The index of the chosen level, or of the first if that one has gone.
    pub(super) fn level_index(&self, set_up: &PartySetUp) -> usize {
        let is_chosen = |level: &LevelChoice| level.id == set_up.arena;
        self.levels.iter().position(is_chosen).unwrap_or(0)
    }

    /// People come first. There are always two snakes, and never more than the level seats.
    fn participants(&self, set_up: &PartySetUp) -> Vec<Participant> {
        let rivals = std::iter::repeat(Participant::Rival(set_up.strength));
        let level = self.levels.get(self.level_index(set_up));
        let count = (self.people.len() + set_up.rivals)
            .clamp(2, level.map_or(Seat::MOST, |level| level.seats))
            .max(self.people.len());
        let people = self.people.iter().copied().map(Participant::Person);
        people.chain(rivals).take(count).collect()
    }

    /// The first seat wears `skin` with the first colour.
    pub(super) fn seats(
        &self,
        set_up: &PartySetUp,
        skin: Skin,
        words: &Words,
    ) -> Vec<MatchSeat<Participant>> {
        let mut seats = Vec::<MatchSeat<Participant>>::new();
        for (index, participant) in self.participants(set_up).into_iter().enumerate() {
            let is_person = index < self.people.len();
            let wanted = if is_person {
                set_up.colours[index]
            } else {
                index
            };
            let colour = free_colour(wanted, |colour| seats.iter().any(|it| it.colour == colour));
            let name = if is_person {
                words.person(&set_up.names[index], index)
            } else {
                words.rival(colour)
            };
            let wears_skin = index == 0 && colour == 0;
            seats.push(MatchSeat {
                colour,
                skin: if wears_skin { skin } else { Skin::Plain },
                ..MatchSeat::new(Seat(index), participant, name)
            });
        }
        seats
    }

    /// The side of the keyboard that is still free, if one is.
    pub(super) fn free_keys(&self) -> Option<PlayerInput> {
        let is_free =
            |side: &PlayerInput| !self.people.contains(side) && self.people.len() < MOST_PEOPLE;
        [0, 1].map(PlayerInput::Keys).into_iter().find(is_free)
    }

    pub(super) fn seat(&mut self, input: PlayerInput) {
        self.people.push(input);
        // The first seat starts on the left, where WASD is on the keyboard too.
        let position = |side| {
            self.people
                .iter()
                .position(|&it| it == PlayerInput::Keys(side))
        };
        if let Some(arrows) = position(0)
            && let Some(wasd) = position(1)
            && arrows < wasd
        {
            self.people.swap(arrows, wasd);
        }
    }

    /// `None` if the level has too few starts for everyone.
    pub(super) fn game(&self, set_up: &PartySetUp) -> Option<GameChoice> {
        self.game_for(self.participants(set_up).len(), set_up)
    }

    pub(super) fn game_for(&self, snakes: usize, set_up: &PartySetUp) -> Option<GameChoice> {
        let choice = self.levels.get(self.level_index(set_up))?;
        let plan = PartyPlan {
            kind: set_up.rule,
            teams: set_up.teams,
            level: &choice.level,
            twists: &set_up.twists,
            snakes,
        };
        let (rules, level) = plan.first_round().ok()?;
        Some(GameChoice::on_level(rules, level))
    }
}

fn open(mut lobby: ResMut<Lobby>, device: Res<Device>, folder: Res<DataDir>) {
    if lobby.people.is_empty() {
        lobby.people.push(match *device {
            Device::Keyboard => PlayerInput::Keys(0),
            Device::Gamepad(gamepad) => PlayerInput::Gamepad(gamepad),
        });
    }
    // The Journey's newer levels are made for their creatures and goals, which a party has no use for.
    let plain_levels = journey_levels().iter().filter(|it| it.released.is_some());
    let built_in = arenas()
        .iter()
        .chain(plain_levels.map(|it| &it.level))
        .filter_map(|level| Some((built_in_name(&level.maze, None)?, level.clone())));
    let own = folder.level_files().into_iter().filter_map(|path| {
        let name = path.file_name()?.to_string_lossy().to_lowercase();
        Some((name, Level::load(&path).ok()?))
    });
    let with_seats = |(id, level): (String, Level)| {
        let seats = level.maze.starts().count().min(Seat::MOST);
        (seats >= 2).then_some(LevelChoice { id, level, seats })
    };
    lobby.levels = built_in.chain(own).filter_map(with_seats).collect();
}

/// A new gamepad's first press only seats it. Keys move through the menu, and seat nobody.
/// Back takes a guest's gamepad out again.
fn let_people_join(
    mut lobby: ResMut<Lobby>,
    mut presses: ResMut<PressQueue>,
    mut sounds: MessageWriter<Sound>,
    settings: Res<Settings>,
    gamepads: Query<&Gamepad>,
) {
    lobby.people.retain(
        |&input| !matches!(input, PlayerInput::Gamepad(gamepad) if !gamepads.contains(gamepad)),
    );
    presses.retain(|press| {
        let Some(input @ PlayerInput::Gamepad(_)) = press.input(&settings) else {
            return true;
        };
        if press.repeat {
            return true;
        }
        let is_back = press.action(&settings, Context::Menu) == Some(Action::Back);
        match lobby.people.iter().position(|&seated| seated == input) {
            None if !is_back && lobby.people.len() < MOST_PEOPLE => lobby.seat(input),
            Some(seat) if is_back && seat > 0 => {
                lobby.people.remove(seat);
            }
            _ => return true,
        }
        sounds.write(Sound::MenuChoose);
        false
    });
}
