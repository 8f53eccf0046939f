//! Who is at this machine. People join by pressing something.

use super::plan::{Plan, Planner};
use crate::{
    controls::{Device, PlayerInput},
    game::Seat,
    player::{bindings::Context, progress::Outfit, settings::PartySetUp},
    seating::{Person, Team, dress_apart},
    ui::{prelude::*, typing::Typing},
};

const MOST_PEOPLE: usize = PartySetUp::MOST_PEOPLE;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Lobby>();
    app.add_systems(OnEnter(Page::Party), open);
    for page in [Page::Host, Page::Join] {
        app.add_systems(OnEnter(page), (open, seat_owner).chain());
    }
    for page in [Page::Party, Page::Online] {
        app.add_systems(OnExit(page), |mut commands: Commands| {
            Typing::stop(&mut commands)
        });
    }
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
#[derive(Resource)]
pub(in crate::ui) struct Lobby {
    pub(super) people: Vec<PlayerInput>,
    /// Which of the settings' names and outfits each person has, and then those that are free.
    /// The first of the settings' is the owner's, who wears the wardrobe's outfit.
    profiles: [usize; MOST_PEOPLE],
    /// The team of each profile.
    pub(super) teams: [Team; MOST_PEOPLE],
    /// The person whose name is typed, while one is.
    pub(super) named: usize,
    pub(super) planner: Planner,
}

impl Default for Lobby {
    fn default() -> Self {
        Self {
            people: Vec::new(),
            profiles: std::array::from_fn(|person| person),
            teams: std::array::from_fn(|person| Team::of_seat(Seat(person))),
            named: 0,
            planner: default(),
        }
    }
}

impl Lobby {
    /// Those who are seated at this machine, dressed apart, with what each steers by.
    pub(in crate::ui) fn dressed_people(
        &self,
        settings: &Settings,
        progress: &Progress,
    ) -> Vec<(PlayerInput, Person)> {
        let set_up = &settings.party;
        let person = |&profile: &usize| {
            let outfit = match profile.checked_sub(1) {
                None => settings.outfit,
                Some(friend) => Outfit {
                    skin: set_up.skins[friend],
                    hat: set_up.hats[friend],
                    ..default()
                },
            };
            let Outfit { skin, hat, .. } = outfit.unlocked(progress);
            Person {
                name: set_up.names[profile].clone(),
                colour: set_up.colours[profile],
                skin,
                hat,
                team: self.teams[profile],
            }
        };
        let mut people = Vec::from_iter(self.profiles[..self.people.len()].iter().map(person));
        dress_apart(&mut people);
        self.people.iter().copied().zip(people).collect()
    }

    /// The match for some people, each of whom would like one of `teams`.
    pub(in crate::ui) fn plan(&mut self, set_up: &PartySetUp, teams: &[Team]) -> Plan {
        self.planner.plan(set_up, teams)
    }

    /// The game of the lobby that was last shown, with whatever has been chosen since.
    pub(in crate::ui) fn game(&mut self, set_up: &PartySetUp) -> Option<GameChoice> {
        self.planner.plan_again(set_up)?.game
    }

    /// The side of the keyboard that is still free, if one is.
    pub(super) fn free_keys(&self) -> Option<PlayerInput> {
        let is_free =
            |side: &PlayerInput| !self.people.contains(side) && self.people.len() < MOST_PEOPLE;
        [0, 1].map(PlayerInput::Keys).into_iter().find(is_free)
    }

    pub(super) fn profile_of(&self, person: usize) -> usize {
        self.profiles[person]
    }

    /// Those who stay keep their names, outfits and teams.
    pub(super) fn leave(&mut self, person: usize) {
        self.people.remove(person);
        self.profiles[person..].rotate_left(1);
        self.profiles[self.people.len()..].sort_unstable();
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
}

fn open(mut lobby: ResMut<Lobby>, device: Res<Device>, folder: Res<DataDir>) {
    if lobby.people.is_empty() {
        lobby.people.push(match *device {
            Device::Keyboard => PlayerInput::Keys(0),
            Device::Gamepad(gamepad) => PlayerInput::Gamepad(gamepad),
        });
    }
    lobby.planner = Planner::new(&folder);
}

/// The pages for hosting and joining ask for the owner's name, so someone must have it.
fn seat_owner(mut lobby: ResMut<Lobby>) {
    let seated = lobby.people.len();
    if lobby.profiles.get(seated) == Some(&0) {
        lobby.profiles.swap(0, seated);
        lobby.profiles[seated..].sort_unstable();
    }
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
    let is_unplugged =
        |&input: &PlayerInput| matches!(input, PlayerInput::Gamepad(it) if !gamepads.contains(it));
    while let Some(person) = lobby.people.iter().position(is_unplugged) {
        lobby.leave(person);
    }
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
            Some(seat) if is_back && seat > 0 => lobby.leave(seat),
            _ => return true,
        }
        sounds.write(Sound::MenuChoose);
        false
    });
}
