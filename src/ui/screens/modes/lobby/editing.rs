//! Does what a card's buttons ask for, and remembers it in the settings.

use bevy::ecs::system::SystemParam;

use super::{
    cards::{Card, Change},
    plan::Plan,
    seats::Lobby,
};
use crate::{
    game::Seat,
    player::{
        progress::{Hat, Reward, Skin, free_colour},
        settings::PartySetUp,
    },
    seating::Person,
    ui::{prelude::*, typing::Typing},
};

/// A name that is being typed, and which of this machine's people it is for.
pub(in crate::ui) struct TypedName<'a> {
    person: usize,
    name: &'a str,
    typing: &'a Typing,
}

impl TypedName<'_> {
    pub(super) fn on(&self, card: &Card) -> Option<(&str, &Typing)> {
        let is_theirs = card.changes.contains(&Change::Rename(self.person));
        is_theirs.then_some((self.name, self.typing))
    }
}

#[derive(SystemParam)]
pub(in crate::ui) struct SeatEditor<'w, 's> {
    pub(in crate::ui) commands: Commands<'w, 's>,
    pub(in crate::ui) lobby: ResMut<'w, Lobby>,
    pub(in crate::ui) settings: ResMut<'w, Settings>,
    pub(super) progress: Res<'w, Progress>,
    typing: Option<ResMut<'w, Typing>>,
    presses: ResMut<'w, PressQueue>,
}

impl SeatEditor<'_, '_> {
    /// Takes the keys that are typed for a name. Returns whose it is and the name, if it has changed.
    pub(in crate::ui) fn type_name(&mut self) -> Option<(usize, String)> {
        let typing = self.typing.as_mut()?;
        let person = self.lobby.named;
        let profile = self.lobby.profile_of(person);
        let mut name = self.settings.party.names[profile].clone();
        let longest = PartySetUp::LONGEST_NAME;
        typing.edit(
            &mut self.commands,
            &mut name,
            longest,
            &mut self.presses,
            &self.settings,
        );
        if name == self.settings.party.names[profile] {
            return None;
        }
        self.settings.party.names[profile].clone_from(&name);
        Some((person, name))
    }

    pub(in crate::ui) fn typed(&self) -> Option<TypedName<'_>> {
        let person = self.lobby.named;
        Some(TypedName {
            person,
            name: &self.settings.party.names[self.lobby.profile_of(person)],
            typing: self.typing.as_deref()?,
        })
    }

    /// Stores `set_up`, without marking the settings as changed on every frame.
    pub(in crate::ui) fn keep(&mut self, set_up: PartySetUp) {
        if set_up != self.settings.party {
            self.settings.party = set_up;
        }
    }

    /// Makes a `change` to one of this machine's `people`, in a lobby with these `cards`.
    pub(in crate::ui) fn change_person(
        &mut self,
        change: Change,
        people: &mut [Person],
        cards: &[Card],
    ) {
        match change {
            Change::Rename(index) => {
                self.lobby.named = index;
                Typing::start(&mut self.commands);
            }
            Change::Recolour(index) => {
                let person = &mut people[index];
                let profile = self.lobby.profile_of(index);
                (person.colour, person.skin) = self.next_colour(person, cards);
                self.settings.party.colours[profile] = person.colour;
                match profile.checked_sub(1) {
                    None => self.settings.outfit.skin = person.skin,
                    Some(friend) => self.settings.party.skins[friend] = person.skin,
                }
            }
            Change::NextHat(index) => {
                let person = &mut people[index];
                let profile = self.lobby.profile_of(index);
                let is_unlocked = |&hat: &Hat| self.progress.has_unlocked(Reward::Hat(hat));
                person.hat = next_of(Hat::VARIANTS, person.hat, is_unlocked);
                match profile.checked_sub(1) {
                    None => self.settings.outfit.hat = person.hat,
                    Some(friend) => self.settings.party.hats[friend] = person.hat,
                }
            }
            Change::SwitchTeam(index) => {
                people[index].team = people[index].team.other();
                let profile = self.lobby.profile_of(index);
                self.lobby.teams[profile] = people[index].team;
            }
            _ => {}
        }
    }

    /// The six plain snakes come first, and then the skins. Another person's colour is passed over, and a rival gives way.
    fn next_colour(&self, person: &Person, cards: &[Card]) -> (usize, Skin) {
        let plain = (0..Seat::MOST).map(|colour| (colour, Skin::Plain));
        let with_colour = |&skin: &Skin| Some((skin.nearest_colour()?, skin));
        let all = Vec::from_iter(plain.chain(Skin::VARIANTS.iter().filter_map(with_colour)));
        next_of(&all, (person.colour, person.skin), |&(colour, skin)| {
            let has_it = |card: &Card| !card.looks.is_rival && card.looks.colour == colour;
            let is_free = colour == person.colour || !cards.iter().any(has_it);
            is_free && self.progress.has_unlocked(Reward::Skin(skin))
        })
    }

    /// Makes a `change` to the rivals among the `cards`. The others stay who they are.
    pub(in crate::ui) fn change_rivals(&mut self, change: Change, cards: &[Card], plan: &Plan) {
        let rivals = cards.iter().filter(|card| card.looks.is_rival);
        let mut colours = Vec::from_iter(rivals.map(|card| card.looks.colour));
        match (change, plan.fewer_rivals()) {
            (Change::AddRival | Change::AddAlly, _) => {
                self.settings.party.ask_for_rivals(plan.more_rivals());
            }
            (Change::SwapRival(rival), _) => {
                let is_taken = |colour| cards.iter().any(|card| card.looks.colour == colour);
                colours[rival] = free_colour(colours[rival], is_taken);
            }
            (Change::RemoveRival(rival), Some(fewer)) => {
                colours.remove(rival);
                self.settings.party.ask_for_rivals(fewer);
            }
            _ => return,
        }
        self.settings.party.rival_colours[..colours.len()].copy_from_slice(&colours);
    }
}

/// The first of `all` after `current` that is wanted, going round at the end.
fn next_of<T: Copy + PartialEq>(all: &[T], current: T, is_wanted: impl Fn(&T) -> bool) -> T {
    let next = all
        .iter()
        .position(|&it| it == current)
        .map_or(0, |index| index + 1);
    let mut in_turn = all[next..].iter().chain(&all[..next]).copied();
    in_turn.find(is_wanted).unwrap_or(current)
}
