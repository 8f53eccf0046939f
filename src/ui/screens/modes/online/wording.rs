//! An online party's people and endings, in the player's language.

use crate::{
    online::{Person, Reason},
    text::{
        cause::{Cause, brief},
        language::Words,
    },
};

impl Words {
    pub(super) fn name_or_none(&self, name: &str) -> String {
        match name {
            "" => self.get("no-name"),
            name => name.to_owned(),
        }
    }

    pub(super) fn people(&self, people: &[Person]) -> String {
        let names: Vec<_> = people
            .iter()
            .map(|it| self.name_or_none(&it.name))
            .collect();
        names.join(", ")
    }

    pub(super) fn asks_to_join(&self, people: &[Person]) -> String {
        self.named("asks-to-join", self.people(people))
    }

    pub(super) fn reason(&self, reason: &Reason) -> String {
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
