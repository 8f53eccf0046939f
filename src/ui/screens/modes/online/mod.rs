//! The screens of an online party.

mod hosting;
mod joining;
mod lobby;
mod name_field;
mod round;

use super::seats::Lobby;
use crate::{
    controls::PlayerInput,
    flow::Online,
    online::{Person, Reason, Role},
    player::progress::Skin,
    text::cause::{Cause, brief},
    ui::{notices::Notices, prelude::*},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        hosting::plugin,
        joining::plugin,
        lobby::plugin,
        name_field::plugin,
        round::plugin,
    ));
    // Its notices may come before or after another of the same frame.
    app.add_systems(
        Update,
        announce_news
            .in_set(UiSet::Screens)
            .ambiguous_with(UiSet::Screens),
    );
}

impl Lobby {
    /// Those who are seated at this machine. The first wears the skin from the wardrobe.
    fn online_people(&self, settings: &Settings, skin: Skin) -> Vec<(PlayerInput, Person)> {
        let person = |index: usize| Person {
            name: settings.party.names[index].clone(),
            colour: settings.party.colours[index],
            skin: if index == 0 { skin } else { Skin::Plain },
        };
        let people = self.people.iter().enumerate();
        people.map(|(at, &input)| (input, person(at))).collect()
    }
}

impl Words {
    fn name_or_none(&self, name: &str) -> String {
        match name {
            "" => self.get("no-name"),
            name => name.to_owned(),
        }
    }

    fn people(&self, people: &[Person]) -> String {
        let names: Vec<_> = people
            .iter()
            .map(|it| self.name_or_none(&it.name))
            .collect();
        names.join(", ")
    }

    fn asks_to_join(&self, people: &[Person]) -> String {
        self.with("asks-to-join", [("name", self.people(people).into())])
    }

    fn reason(&self, reason: &Reason) -> String {
        let name = serde_variant::to_variant_name(reason).unwrap_or_default();
        let id = format!("reason-{name}");
        match reason {
            Reason::Version { host, guest } => self.with(
                &id,
                [("host", host), ("guest", guest)]
                    .map(|(name, it)| (name, brief(&format!("{it:.20}")).into())),
            ),
            Reason::BadRules(cause) | Reason::NoNetwork(cause) => {
                self.with(&id, [("cause", Cause::technical(cause).shown(self).into())])
            }
            _ => self.get(&id),
        }
    }
}

/// The lobby shows its own news, and a round shows who is waiting.
fn announce_news(
    mut online: If<ResMut<Online>>,
    mut notices: ResMut<Notices>,
    words: Res<Words>,
    panel: Res<State<Panel>>,
    mut last_said: Local<Option<String>>,
) {
    let mut news = online
        .party
        .local_peer()
        .ending()
        .map(|it| words.reason(it));
    if let Role::Host(host) = &mut online.party.role {
        for (people, reason) in host.dropped.drain(..) {
            let (name, reason) = (words.people(&people), words.reason(&reason));
            notices.say(match people.is_empty() {
                true => reason,
                false => words.with(
                    "dropped",
                    [("name", name.into()), ("reason", reason.into())],
                ),
            });
        }
        let newcomer = host.newcomers().next().filter(|_| *panel != Panel::Hud);
        news = news.or(newcomer.map(|(_, hello)| words.asks_to_join(&hello.people)));
    }
    if let Some(text) = news.clone().filter(|_| news != *last_said)
        && *panel != Panel::Page(Page::Online)
    {
        notices.say(text);
    }
    *last_said = news;
}
